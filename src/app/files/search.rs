//! Finding the maps in folders.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, FileType};
use std::io;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::ignores::{Admission, Ignores, RULE_NAMES};
use super::paths::folder_of;

/// An ignored folder is looked through, to count its maps, as far as this many entries.
const MOST_IGNORED_ENTRIES: usize = 2000;

type Wanted<'a> = &'a mut dyn FnMut(&Path) -> bool;

#[derive(Debug)]
pub(crate) enum Found {
    /// Named by the user, so it is checked whatever it holds.
    Named,
    /// Met in a folder, so it is skipped unless it looks like a map.
    Met,
    /// Hidden or ignored, so it is only counted.
    Ignored,
    /// A link to a folder, or an ignored folder that is too large to look through.
    Unsearched,
    Unreadable(io::Error),
}

/// The files that `paths` stand for, each once however it was reached. Besides those with a map's
/// name, a folder yields the files that are `wanted`.
pub(crate) fn search(paths: &[PathBuf], wanted: Wanted) -> Vec<(PathBuf, Found)> {
    let mut files = Vec::new();
    search_each(paths, wanted, &mut |path, found| files.push((path, found)));
    files
}

/// Like [`search`], but visits each file. Given one folder, it does so as soon as the file is
/// found, and leaves the ignored files for last. Otherwise the order is that of the paths.
pub(crate) fn search_each(
    paths: &[PathBuf],
    wanted: Wanted,
    visit: &mut dyn FnMut(PathBuf, Found),
) {
    let (mut seen, mut held_back) = (FxHashSet::default(), Vec::new());
    let mut visit_once = |item: DirItem| {
        if seen.insert(item.real.into_os_string()) {
            visit(item.shown, item.found);
        }
    };
    // A later item may be a more direct way to the same file, or come earlier in path order.
    let mut on_item = |item: DirItem| match item.found {
        Found::Met | Found::Unreadable(_) if paths.len() == 1 => visit_once(item),
        _ => held_back.push(item),
    };
    for path in paths {
        let real = real_path(path);
        if path.is_dir() && path != "-" {
            SearchedFolder::named(path, real).walk(&mut on_item, wanted, &mut 0);
        } else {
            // `./-` is a file, and must not become standard input.
            let shown = if path.file_name() == Some("-".as_ref()) { path } else { &plain(path) };
            on_item(DirItem { shown: shown.clone(), real, found: Found::Named });
        }
    }
    drop_repeats(&mut held_back);
    held_back.sort_by(|a, b| a.shown.cmp(&b.shown));
    held_back.into_iter().for_each(visit_once);
}

/// What a search of one folder depends on.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Reach {
    /// The folders whose maps are checked: none that is hidden, ignored or behind a link.
    pub folders: BTreeSet<PathBuf>,
    /// The files outside those folders that have a say in what is ignored.
    pub rule_files: BTreeSet<PathBuf>,
}

impl Reach {
    /// Adds the search of `top`, a canonical path.
    pub fn add(&mut self, top: &Path) {
        let above =
            top.ancestors().skip(1).flat_map(|above| RULE_NAMES.map(|name| above.join(name)));
        self.rule_files.extend(above);
        let mut waiting = vec![(top.to_owned(), Ignores::above(top))];
        while let Some((folder, inherited)) = waiting.pop() {
            let names = list(&folder).unwrap_or_default();
            let holds = |wanted: &str| names.iter().any(|(name, _)| name == wanted);
            let ignores = inherited.entering(&folder, holds);
            if folder == top || holds(".git") {
                self.rule_files.extend(ignores.repository_files());
            }
            for (name, kind) in names.iter().filter(|(name, kind)| kind.is_dir() && name != ".git")
            {
                let inner = joined(&folder, name);
                let passed_down = ignores.passed_down(ignores.admission(&inner, *kind));
                waiting.extend(passed_down.map(|ignores| (inner, ignores)));
            }
            self.folders.insert(folder);
        }
    }
}

/// Of the ways by which one file was reached, the most direct is kept.
fn drop_repeats(entries: &mut Vec<DirItem>) {
    entries.sort_by_key(|entry| match entry.found {
        Found::Named => 0,
        Found::Met | Found::Unreadable(_) => 1,
        Found::Ignored | Found::Unsearched => 2,
    });
    let mut seen = FxHashSet::default();
    entries.retain(|entry| seen.insert(entry.real.clone().into_os_string()));
}

pub(crate) fn is_map_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        extension.eq_ignore_ascii_case("txt") || extension.eq_ignore_ascii_case("map")
    })
}

/// The names in `folder` that begin with `start`, sorted, with a slash after a folder's.
pub(crate) fn names_in(folder: &Path, start: &str) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| {
        Some(entry.file_name().into_string().ok()? + if entry.path().is_dir() { "/" } else { "" })
    });
    let mut names: Vec<String> = names
        .filter(|name| name.starts_with(start) && name.starts_with('.') == start.starts_with('.'))
        .collect();
    names.sort();
    names
}

struct DirItem {
    /// As the user would name it.
    shown: PathBuf,
    /// The same for every way to name it.
    real: PathBuf,
    found: Found,
}

struct SearchedFolder {
    /// Empty for the current folder.
    shown: PathBuf,
    real: PathBuf,
    /// `None` inside an ignored folder.
    ignores: Option<Ignores>,
}

impl SearchedFolder {
    /// A folder that the user names is searched even if it is ignored.
    fn named(path: &Path, real: PathBuf) -> Self {
        Self { shown: plain(path), ignores: Some(Ignores::above(&real)), real }
    }

    /// `looked_at` counts the entries of the ignored folder that this is in, if it is in one.
    fn walk(&self, on_item: &mut dyn FnMut(DirItem), wanted: Wanted, looked_at: &mut usize) {
        let names = match list(&self.real) {
            Ok(names) => names,
            Err(_) if self.ignores.is_none() => return,
            Err(error) => {
                on_item(self.as_entry(Found::Unreadable(error)));
                return;
            }
        };
        let holds = |wanted: &str| names.iter().any(|(name, _)| name == wanted);
        let ignores = self.ignores.as_ref().map(|above| above.entering(&self.real, holds));
        if ignores.is_none() {
            *looked_at += names.len();
            if *looked_at > MOST_IGNORED_ENTRIES {
                return;
            }
        }
        for (name, kind) in &names {
            let shown = joined(&self.shown, name);
            let is_wanted = !kind.is_dir() && (is_map_name(&shown) || wanted(&shown));
            if name == ".git" || kind.is_file() && !is_wanted {
                continue;
            }
            let real = joined(&self.real, name);
            let admission =
                ignores.as_ref().map_or(Admission::Excluded, |rules| rules.admission(&real, *kind));
            let found = if admission == Admission::Excluded { Found::Ignored } else { Found::Met };
            if kind.is_file() {
                on_item(DirItem { shown, real, found });
            } else if kind.is_symlink() {
                if let Some(entry) = link(shown, found)
                    && (is_wanted || matches!(entry.found, Found::Unsearched))
                {
                    on_item(entry);
                }
            } else if kind.is_dir() {
                let ignores = ignores.as_ref().and_then(|rules| rules.passed_down(admission));
                let inner = Self { shown, real, ignores };
                if self.ignores.is_some() && inner.ignores.is_none() {
                    inner.walk_ignored(on_item, wanted);
                } else {
                    inner.walk(on_item, wanted, looked_at);
                }
            }
        }
    }

    fn walk_ignored(&self, on_item: &mut dyn FnMut(DirItem), wanted: Wanted) {
        let (mut items, mut looked_at) = (Vec::new(), 0);
        self.walk(&mut |item| items.push(item), wanted, &mut looked_at);
        if looked_at > MOST_IGNORED_ENTRIES {
            items = vec![self.as_entry(Found::Unsearched)];
        }
        items.into_iter().for_each(on_item);
    }

    fn as_entry(&self, found: Found) -> DirItem {
        DirItem { shown: self.shown.clone(), real: self.real.clone(), found }
    }
}

fn list(folder: &Path) -> io::Result<Vec<(OsString, FileType)>> {
    let describe = |entry: fs::DirEntry| Ok((entry.file_name(), entry.file_type()?));
    let entries = fs::read_dir(folder)?.map(|entry| describe(entry?));
    let mut names: Vec<(OsString, FileType)> = entries.collect::<io::Result<_>>()?;
    names.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
    Ok(names)
}

/// A link to a folder is not followed, so that a loop cannot trap the search. A dangling one is
/// kept, to be reported; one to a pipe would block the reader.
fn link(shown: PathBuf, found: Found) -> Option<DirItem> {
    let found = match (shown.metadata(), found) {
        (Ok(target), Found::Met) if target.is_dir() => Found::Unsearched,
        (Ok(target), _) if !target.is_file() => return None,
        (_, found) => found,
    };
    Some(DirItem { real: real_path(&shown), shown, found })
}

/// The same as `join`, which allocates twice.
fn joined(folder: &Path, name: &OsString) -> PathBuf {
    let mut path = PathBuf::with_capacity(folder.as_os_str().len() + 1 + name.len());
    path.push(folder);
    path.push(name);
    path
}

fn real_path(path: &Path) -> PathBuf {
    if path == "-" {
        return path.to_owned();
    }
    if let Ok(real) = path.canonicalize() {
        return real;
    }
    // The file does not exist, but its folder may.
    match (folder_of(path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => path.to_owned(),
    }
}

/// Without a leading `./`.
fn plain(path: &Path) -> PathBuf {
    path.strip_prefix(".").unwrap_or(path).to_owned()
}

/// `path` as a diff names it: through any link, and from the current folder if it is below that.
pub(crate) fn from_here(path: &Path) -> PathBuf {
    let here = real_path(Path::new("."));
    real_path(path).strip_prefix(here).unwrap_or(path).to_owned()
}
