use std::path::{Path, PathBuf};

use super::console::{display_name, read};
use super::{Console, Outcome, Status};
use crate::dialect::{Dialect, Guess, Likeness, guess};
use crate::files::{self, Folder};
use crate::lint::{Diagnostic, Linter, NOT_A_MAP};
use crate::map::Draft;
use crate::report;
use crate::text::visible;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze detect src/board.py
  pacmaze detect src/board.py >> pacmaze.toml")]
pub(super) struct Args {
    /// Source code, a level file or the like, or `-` for standard input
    file: PathBuf,
}

pub(super) fn run(args: &Args, console: &Console) -> Outcome {
    let path = &args.file;
    let file = read(path)?;
    // The table is for the current folder's settings, whose mistakes are not this command's.
    let folder = Folder::around(None).unwrap_or_default();
    let Some((dialect, guess)) = identify(&file, path, &folder) else {
        let fault = no_grid(&file);
        return Err(console.refuse(path, file.text(), vec![fault], Status::BadMap));
    };
    let mazes = file.read_as(&dialect);
    let name = visible(&display_name(path));
    console.remark(&report::detection(&name, &mazes.drafts, guess.as_ref(), console.err()));
    if let Some(own) = folder.table_for(&files::from_here(path)) {
        let known = visible(own.dialect.name());
        console.remark(&format!(
            "note: [dialects.{known}] already has this file; the later table counts"
        ));
    }
    console.print(files::table(&dialect, path, Path::new(".")))?;
    Ok(Status::Fine)
}

/// A built-in dialect needs no guess. But if the settings have its table already, a second one of
/// that name would be an error, so the file then gets a guessed dialect of its own.
fn identify(file: &Draft, path: &Path, folder: &Folder) -> Option<(Dialect, Option<Guess>)> {
    let known =
        files::interpret(file.clone(), path, None, Some(Likeness::Close)).drafts.swap_remove(0);
    let has_table = folder.tables().iter().any(|own| own.dialect == *known.dialect());
    if known.obstacle().is_none() && known.is_all_tiles() && !has_table {
        return Some((known.dialect().clone(), None));
    }
    if !file.is_whole() {
        return None;
    }
    let guess = guess(file.text())?;
    Some((guess.dialect(&files::fresh_name(path, folder)), Some(guess)))
}

fn no_grid(file: &Draft) -> Diagnostic {
    if !file.is_whole() {
        return Linter::default().check(file).diagnostics.swap_remove(0);
    }
    Diagnostic::new(
        "found no grid that looks like a maze",
        "if it holds one grid of characters or numbers, say what they are, as in `pacmaze lint \
        FILE --legend '1=W,0=.'`; an engine's scene, layers, bit masks and lists of rectangles \
        cannot be read",
    )
    .coded(NOT_A_MAP, crate::Severity::Error)
}
