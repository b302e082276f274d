//! Which paths git's ignore rules and `.ignore` files exclude.
//!
//! [`Ignores`] holds the rules for one folder. In a [`Repository`] they are git's: a file is left
//! out if a pattern matches it, unless git tracks it. git itself is never run, since it may not be
//! installed, and since a repository's configuration can make it run any other program.
//!
//! The `ignore` crate only matches the patterns. Its own walk cannot say what it left out, and
//! knows neither the index nor a repository's configuration.

mod git_config;
mod index;
mod regular_file;
mod repository;
mod syntax;

use std::fs::FileType;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use repository::Repository;
use syntax::Case;
pub(super) use syntax::spell_out_classes;

/// The names in a folder that decide what is ignored in it.
pub(super) const RULE_NAMES: [&str; 3] = [".git", ".gitignore", ".ignore"];

/// The rules that apply in one folder. In each list, later patterns override earlier ones.
#[derive(Clone, Default)]
pub(super) struct Ignores {
    repository: Option<Rc<Repository>>,
    git: Vec<Rc<Gitignore>>,
    /// From `.ignore`, which outranks git's files.
    plain: Vec<Rc<Gitignore>>,
    /// git ignores this folder, so only the files that it tracks there count.
    is_tracked_only: bool,
}

impl Ignores {
    /// The rules that `folder`, an absolute path, inherits from the folders above it.
    pub fn above(folder: &Path) -> Self {
        let mut ancestors: Vec<&Path> = folder.ancestors().skip(1).collect();
        let mut ignores = Self::default();
        let current = Path::new(".").canonicalize().unwrap_or_default();
        while let Some(above) = ancestors.pop() {
            ignores = ignores.entering(above, |name| above.join(name).exists());
            // Outside a repository, a `.gitignore` counts only from the current folder down.
            if ignores.repository.is_none() && !above.starts_with(&current) {
                ignores.git.clear();
            }
        }
        ignores
    }

    /// The rules inside `folder`. `holds` tells whether the folder has an entry of a given name.
    pub fn entering(&self, folder: &Path, holds: impl Fn(&str) -> bool) -> Self {
        let mut inside = self.clone();
        if holds(".git") {
            let repository = Repository::at(folder);
            let read = |file: &PathBuf| syntax::read(file, folder, repository.case).map(Rc::new);
            inside.git = repository.exclude_files.iter().filter_map(read).collect();
            inside.repository = Some(Rc::new(repository));
            inside.is_tracked_only = false;
        }
        if holds(".gitignore") {
            let file = folder.join(".gitignore");
            // git does not follow a link here.
            if !file.is_symlink() {
                let case = inside.repository.as_ref().map_or(Case::Exact, |found| found.case);
                inside.git.extend(syntax::read(&file, folder, case).map(Rc::new));
            }
        }
        if holds(".ignore") && folder.join(".ignore").is_file() {
            let mut builder = GitignoreBuilder::new(folder);
            // A mistake in an ignore file is not ours to report.
            let _ = builder.add(folder.join(".ignore"));
            inside.plain.extend(builder.build().ok().map(Rc::new));
        }
        inside
    }

    /// Whether `path`, an entry of this folder, is searched, and for a folder, how far.
    pub fn admission(&self, path: &Path, kind: FileType) -> Admission {
        let strongest_match = |lists: &[Rc<Gitignore>]| {
            let mut matches = lists.iter().rev().map(|list| list.matched(path, kind.is_dir()));
            matches.find(|found| !found.is_none()).map(|found| found.is_ignore())
        };
        let is_hidden =
            || path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_tracked = || self.repository.as_ref().is_some_and(|found| found.tracks(path));
        if let Some(is_ignored) = strongest_match(&self.plain) {
            return if is_ignored { Admission::Excluded } else { Admission::Whole };
        }
        match if self.is_tracked_only { Some(true) } else { strongest_match(&self.git) } {
            // A `!` pattern brings in even a hidden name.
            Some(false) => Admission::Whole,
            _ if is_hidden() => Admission::Excluded,
            None => Admission::Whole,
            Some(true) if is_tracked() => Admission::TrackedOnly,
            Some(true) => Admission::Excluded,
        }
    }

    /// The rules that a subfolder inherits, or `None` if that subfolder is excluded.
    pub fn passed_down(&self, admission: Admission) -> Option<Self> {
        let is_tracked_only = admission == Admission::TrackedOnly;
        (admission != Admission::Excluded).then(|| Self { is_tracked_only, ..self.clone() })
    }

    /// The files of the enclosing repository that affect what is ignored.
    pub fn repository_files(&self) -> Vec<PathBuf> {
        self.repository.as_ref().map(|repository| repository.files()).unwrap_or_default()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Admission {
    Whole,
    /// git ignores the path, but tracks it or a file below it.
    TrackedOnly,
    Excluded,
}
