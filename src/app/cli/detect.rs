//! `pacmaze detect`: guesses a game's dialect, and prints or writes its table of settings.

use std::path::{Path, PathBuf};

use super::console::{display_name, read};
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::app::files::{self, Coverage, Family, FileKind, Settings};
use crate::app::report;
use crate::lint::{Diagnostic, Linter, NOT_A_MAP};
use crate::map::dialect::{Dialect, quote};
use crate::map::draft::Draft;
use crate::support::text::{count, list, shell_path, visible, visible_path};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze detect src/board.py
  pacmaze detect src/board.py --write
  pacmaze detect levels --write")]
pub(super) struct Args {
    /// Source code, a level file, a folder of level files, or `-` for standard input
    path: PathBuf,
    /// Add the table to pacmaze.toml instead of printing it
    #[arg(long)]
    write: bool,
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    if args.write { write(args, console) } else { print(args, console) }?;
    Ok(ExitStatus::Fine)
}

/// Prints a table for the current folder's settings. Errors in those settings are ignored.
fn print(args: &Args, console: &Console) -> Result<(), Failure> {
    let settings = Settings::around(None).unwrap_or_default();
    // A second table for a built-in dialect would be an error, so such files get a guessed one.
    let taken: Vec<Dialect> = settings.tables().iter().map(|own| own.dialect.clone()).collect();
    let family = args.family(&taken, console)?;
    let dialect = show(&family, &settings, console);
    let replaced = files::dialect_in_settings(&family.first);
    if let Some(old) = &replaced {
        let name = visible(old.name());
        console.remark(&format!(
            "note: [dialects.{name}] already has this file; the later table takes precedence"
        ));
    }
    let covered = free_for(replaced.as_ref(), &family.members);
    let patterns = files::patterns_for(&covered, &dialect, Path::new("."), args.coverage());
    remark_on_coverage(args, &family, &covered, &dialect, console);
    console.print(
        files::table(&dialect, &patterns) + &requirements(&family, &dialect, &patterns, &settings),
    )
}

/// Makes the nearest settings cover the family. A table that is there already is never replaced,
/// since its author may have corrected it.
fn write(args: &Args, console: &Console) -> Result<(), Failure> {
    if args.path == Path::new("-") {
        let help = "name the file itself, or leave out --write to print the table";
        return Err(Failure::call("a table cannot cover standard input", help));
    }
    let family = args.family(&[], console)?;
    let settings = console.settings(&family.first)?;
    let settings_path = files::settings_for(&family.first, &settings);
    let (shown, home) = (visible_path(&settings_path), settings_path.with_file_name("."));
    let unwritable = |error| Failure::unwritable(&settings_path, &error);

    let uncovered = free_for(None, &family.members);
    if uncovered.is_empty() {
        let name = files::dialect_in_settings(&family.first).map(|old| visible(old.name()));
        console.remark(&format!(
            "{shown} already has [dialects.{}] for {}, so nothing was written. To guess again, \
            delete that table.",
            name.unwrap_or_default(),
            report::some_paths(&family.members)
        ));
    } else if let Some(old) = table_to_extend(&family, &uncovered, &settings) {
        let covered = free_for(Some(&old), &family.members);
        let patterns = files::patterns_for(&covered, &old, &home, args.coverage());
        let added =
            files::extend_table(old.name(), &patterns, &settings_path).map_err(unwritable)?;
        let name = visible(old.name());
        console.remark(&format!("Added {} to [dialects.{name}] in {shown}.", quoted(&added)));
    } else {
        let dialect = show(&family, &settings, console);
        let patterns = files::patterns_for(&uncovered, &dialect, &home, args.coverage());
        remark_on_coverage(args, &family, &uncovered, &dialect, console);
        let required = requirements(&family, &dialect, &patterns, &settings);
        files::add_tables(&(files::table(&dialect, &patterns) + &required), &settings_path)
            .map_err(unwritable)?;
        let name = visible(dialect.name());
        console
            .remark(&format!("\nAdded [dialects.{name}] to {shown}, for {}.", quoted(&patterns)));
        if !required.is_empty() {
            console
                .remark("Its [per-file-require] table makes lint fail a level that lacks a ghost.");
        }
    }
    Ok(())
}

impl Args {
    fn coverage(&self) -> Coverage {
        let is_folder = self.path != Path::new("-") && self.path.is_dir();
        if is_folder { Coverage::WholeFolders } else { Coverage::NumberedNames }
    }

    /// The level files that belong with the path, in a dialect that is not among the `unwanted`.
    fn family(&self, unwanted: &[Dialect], console: &Console) -> Result<Family, Failure> {
        let path = &self.path;
        if self.coverage() == Coverage::WholeFolders {
            path.read_dir().map_err(|error| Failure::unreadable(path, &error))?;
            return Family::of_folder(path, unwanted)
                .ok_or_else(|| console.refuse(path, "", vec![no_grid()], ExitStatus::BadMap));
        }
        let file = read(path)?;
        Family::of_file(path, file.clone(), unwanted).ok_or_else(|| {
            console.refuse(path, file.text(), vec![why_no_maze(&file)], ExitStatus::BadMap)
        })
    }
}

/// Tables with the numbers of ghosts that all levels of the family have. A built-in dialect has its
/// own checks for those.
fn requirements(
    family: &Family,
    dialect: &Dialect,
    patterns: &[String],
    settings: &Settings,
) -> String {
    if matches!(family.kind, FileKind::BuiltIn(_)) {
        return String::new();
    }
    let files = family.members.iter().filter_map(|path| files::read_map(path).ok());
    let mazes = Vec::from_iter(files.flat_map(|file| file.read_as(dialect).drafts));
    files::ghost_requirements(&mazes, patterns, settings)
}

/// Draws the family's first maze as it was understood, and returns the dialect.
fn show(family: &Family, settings: &Settings, console: &Console) -> Dialect {
    let (dialect, guess) = match &family.kind {
        FileKind::BuiltIn(dialect) => (dialect.clone(), None),
        FileKind::Guessed(guess) => {
            (guess.dialect(&files::fresh_name(&family.first, settings)), Some(guess))
        }
    };
    let mazes = family.file.read_as(&dialect);
    let name = visible(&display_name(&family.first));
    console.remark(&report::detection(&name, &mazes.drafts, guess, console.err()));
    for (symbol, path) in &family.typos {
        console.remark(&format!(
            "note: left out {}, which occurs only once, in {}; unless it is a typo, add it to \
            the table",
            quote(symbol),
            visible_path(path)
        ));
    }
    dialect
}

/// The `paths` that no table covers yet, and those that the table of `dialect` covers.
fn free_for(dialect: Option<&Dialect>, paths: &[PathBuf]) -> Vec<PathBuf> {
    let is_free =
        |path: &&PathBuf| files::dialect_in_settings(path).is_none_or(|own| Some(&own) == dialect);
    paths.iter().filter(is_free).cloned().collect()
}

/// The dialect of a table that covers some of the family, if the other files are valid in it too.
fn table_to_extend(family: &Family, uncovered: &[PathBuf], settings: &Settings) -> Option<Dialect> {
    if let FileKind::BuiltIn(dialect) = &family.kind
        && settings.tables().iter().any(|own| own.dialect == *dialect)
    {
        return Some(dialect.clone());
    }
    let dialect = family.members.iter().find_map(|path| files::dialect_in_settings(path))?;
    uncovered.iter().all(|path| reads_in(path, &dialect)).then_some(dialect)
}

/// Says which files the table covers, and which files with a maze it does not.
fn remark_on_coverage(
    args: &Args,
    family: &Family,
    covered: &[PathBuf],
    dialect: &Dialect,
    console: &Console,
) {
    if covered.len() > 1 {
        let (number, names) = (count(covered.len(), "file"), report::some_paths(covered));
        console.remark(&format!("note: the table covers {number} that read alike: {names}"));
    }
    let outsiders = free_for(None, &family.outsiders);
    if !outsiders.is_empty() {
        let names = report::some_paths(&outsiders);
        console.remark(&format!("note: the table leaves out mazes in another dialect: {names}"));
    }
    if args.coverage() == Coverage::NumberedNames && args.path != Path::new("-") {
        let mut alike = free_for(None, &files::files_beside(&args.path));
        alike.retain(|path| !covered.contains(path) && !outsiders.contains(path));
        alike.retain(|path| reads_in(path, dialect));
        if !alike.is_empty() {
            let parent = args.path.parent().filter(|parent| *parent != "");
            console.remark(&format!(
                "note: {} would read in this dialect too; `pacmaze detect {} --write` covers the \
                whole folder",
                report::some_paths(&alike),
                shell_path(parent.unwrap_or(Path::new(".")))
            ));
        }
    }
}

fn reads_in(path: &Path, dialect: &Dialect) -> bool {
    files::read_map(path).is_ok_and(|file| files::reads_in(&file, dialect))
}

fn quoted(patterns: &[String]) -> String {
    list(&patterns.iter().map(|pattern| format!("`{}`", visible(pattern))).collect::<Vec<_>>())
}

fn why_no_maze(file: &Draft) -> Diagnostic {
    if file.is_whole() { no_grid() } else { Linter::default().check(file).diagnostics.remove(0) }
}

fn no_grid() -> Diagnostic {
    Diagnostic::new(
        "found no grid that looks like a maze",
        "if the file holds a grid of characters or numbers, say what they mean, as in `pacmaze \
         lint FILE --legend '1=W,0=.'`; an engine's scene, layers, bit masks and lists of \
         rectangles cannot be read",
    )
    .coded(NOT_A_MAP, crate::Severity::Error)
}
