//! Writing the `files` patterns that cover some level files, and the levels that will follow them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use globset::Glob;

use super::paths::{absolute, folder_of};
use super::{Found, natural_order, search};

/// How freely a pattern may match the names of files that do not exist yet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coverage {
    /// Names that differ from a covered one only in their numbers.
    NumberedNames,
    /// Any name with the same extension in the same folder.
    WholeFolders,
}

/// The `files` to cover with patterns, for a settings file in the folder `home`.
pub(super) struct Covering<'a> {
    pub files: &'a [PathBuf],
    pub home: &'a Path,
    pub coverage: Coverage,
    /// Whether a file that is not among `files` must stay unmatched.
    pub is_off_limits: &'a dyn Fn(&Path) -> bool,
}

impl Covering<'_> {
    /// The widest patterns that match all of the files, and nothing that is off limits.
    pub fn patterns(&self) -> Vec<String> {
        let by_folder = grouped(self.files.iter().map(PathBuf::as_path), |path| {
            (absolute(folder_of(path)), dot_extension(path))
        });
        let mut patterns = Vec::new();
        for files in by_folder {
            let prefix = prefix(files[0], self.home);
            let names = self.name_patterns(&files, &self.others_in_reach(files[0], &prefix));
            patterns.extend(names.into_iter().map(|name| at_start(prefix.clone() + &name)));
        }
        patterns
    }

    /// Patterns for the names of `files`, which share a folder and an extension.
    fn name_patterns(&self, files: &[&Path], others: &[PathBuf]) -> Vec<String> {
        let extension = escaped(&dot_extension(files[0]));
        let any_name = vec![format!("*{extension}")];
        let may_take_folder = self.coverage == Coverage::WholeFolders && !extension.is_empty();
        if may_take_folder && files.len() > 1 && self.fits(&any_name, files, others) {
            return any_name;
        }
        let patterns_of = |series: Vec<&Path>| {
            let mut choices = wildcards(&series, &extension).into_iter();
            let literals = || series.iter().map(|path| escaped(&name(path))).collect();
            choices.find(|patterns| self.fits(patterns, &series, others)).unwrap_or_else(literals)
        };
        grouped(files.iter().copied(), series_of).into_iter().flat_map(patterns_of).collect()
    }

    /// Whether `patterns` match all `files`, fewer `others` than that, and nothing off limits.
    fn fits(&self, patterns: &[String], files: &[&Path], others: &[PathBuf]) -> bool {
        let globs = patterns.iter().filter_map(|pattern| Glob::new(pattern).ok());
        let matchers: Vec<_> = globs.map(|glob| glob.compile_matcher()).collect();
        let matches = |path: &Path| matchers.iter().any(|matcher| matcher.is_match(name(path)));
        let caught: Vec<&PathBuf> = others.iter().filter(|other| matches(other)).collect();
        files.iter().all(|file| matches(file))
            && caught.len() < files.len()
            && !caught.iter().any(|other| (self.is_off_limits)(other))
    }

    /// The files that are not to be covered, but that a pattern for the folder of `file` could
    /// match. Without a folder in front of it, a pattern matches at any depth.
    fn others_in_reach(&self, file: &Path, prefix: &str) -> Vec<PathBuf> {
        let mut others = files_beside(file);
        if prefix.is_empty() {
            let below =
                search(&[self.home.to_owned()], &mut |path| path.extension() == file.extension());
            let met = below.into_iter().filter(|(_, found)| matches!(found, Found::Met));
            others.extend(met.map(|(path, _)| path));
        }
        let mut seen: BTreeSet<PathBuf> = self.files.iter().map(|path| absolute(path)).collect();
        others.retain(|other| seen.insert(absolute(other)));
        others
    }
}

/// The pattern that names `file` itself, in a settings file in `home`.
pub(super) fn literal(file: &Path, home: &Path) -> String {
    at_start(prefix(file, home) + &escaped(&name(file)))
}

/// The other files in the folder of `file` that have its extension and are not hidden.
pub(crate) fn files_beside(file: &Path) -> Vec<PathBuf> {
    let entries = folder_of(file).read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .map(|entry| file.with_file_name(entry.file_name()))
        .filter(|path| path.extension() == file.extension() && path != file)
        .filter(|path| !name(path).starts_with('.') && path.is_file())
        .collect();
    paths.sort_by_cached_key(|path| natural_order(path));
    paths
}

/// Whether two names differ only in their numbers, or both begin with one, as `1-hook.txt` does.
pub(super) fn are_like_named(one: &Path, other: &Path) -> bool {
    series_of(one) == series_of(other)
}

/// What the names of a numbered series of files have in common.
fn series_of(file: &Path) -> String {
    let name = name(file).to_lowercase();
    if name.starts_with(is_digit) { String::new() } else { name.replace(is_digit, "") }
}

/// Sets of patterns for a numbered `series` of files, the widest first.
fn wildcards(series: &[&Path], extension: &str) -> Vec<Vec<String>> {
    // The digit in `Game3D.java` numbers nothing, unless there is a `Game4D.java` too.
    let is_numbered = |stem: &String| {
        stem.starts_with(is_digit)
            || stem.ends_with(is_digit)
            || series.len() > 1 && stem.contains(is_digit)
    };
    let stems = series.iter().filter_map(|path| path.file_stem());
    let Some(stem) = stems.map(|stem| stem.to_string_lossy().into_owned()).find(is_numbered) else {
        return Vec::new();
    };
    let start = escaped(stem.split(is_digit).next().unwrap_or_default());
    let with = |number: &str| format!("{start}{number}{extension}");
    let mut choices = vec![vec![with("[0-9]*")], vec![with("[0-9]"), with("[0-9][0-9]")]];
    // Without an extension, `level*` would match a folder called `levels` too.
    if !start.is_empty() && !extension.is_empty() {
        choices.insert(0, vec![with("*")]);
    }
    choices
}

/// The path from `home` to the folder of `file`, ending in a slash. Empty unless it is below
/// `home`.
fn prefix(file: &Path, home: &Path) -> String {
    let folder = absolute(folder_of(file));
    let steps = folder.strip_prefix(absolute(home)).unwrap_or(Path::new("")).iter();
    steps.map(|step| escaped(&step.to_string_lossy()) + "/").collect()
}

fn escaped(name: &str) -> String {
    globset::escape(name).replace('\\', r"\\")
}

/// Escapes the two characters that are special only at the start of a pattern.
fn at_start(pattern: String) -> String {
    if pattern.starts_with(['!', '#']) { format!("\\{pattern}") } else { pattern }
}

fn grouped<'a, K: Ord>(
    files: impl Iterator<Item = &'a Path>,
    key: impl Fn(&Path) -> K,
) -> Vec<Vec<&'a Path>> {
    let mut groups = BTreeMap::<K, Vec<&Path>>::new();
    for file in files {
        groups.entry(key(file)).or_default().push(file);
    }
    groups.into_values().collect()
}

fn name(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn dot_extension(file: &Path) -> String {
    file.extension().map(|text| format!(".{}", text.to_string_lossy())).unwrap_or_default()
}

fn is_digit(ch: char) -> bool {
    ch.is_ascii_digit()
}
