//! Which paths `.gitignore` and `.ignore` exclude.
//!
//! The `ignore` crate's own walk cannot say what it left out, and either needs a repository or
//! reads `.gitignore` files above one, which git does not. So only its patterns are used.

use std::path::Path;
use std::rc::Rc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

/// The patterns that hold in one folder, the weakest first.
#[derive(Clone, Default)]
pub(super) struct Ignores {
    git: Vec<Rc<Gitignore>>,
    /// From `.ignore`, which outranks git's files.
    plain: Vec<Rc<Gitignore>>,
}

impl Ignores {
    /// What `folder`, an absolute path, takes from the folders above it.
    pub fn above(folder: &Path) -> Self {
        let mut ancestors: Vec<&Path> = folder.ancestors().skip(1).collect();
        let mut ignores = Self::default();
        // Outside a repository, a `.gitignore` counts only from the current folder down.
        let is_in_repository = ancestors.iter().any(|above| above.join(".git").exists());
        let current = Path::new(".").canonicalize().unwrap_or_default();
        while let Some(above) = ancestors.pop() {
            ignores = ignores.entering(above, |name| above.join(name).exists());
            if !is_in_repository && !above.starts_with(&current) {
                ignores.git.clear();
            }
        }
        ignores
    }

    /// The patterns inside `folder`, which `holds` the names in it.
    pub fn entering(&self, folder: &Path, holds: impl Fn(&str) -> bool) -> Self {
        let read = |name: &str| {
            let mut builder = GitignoreBuilder::new(folder);
            // A mistake in an ignore file is not ours to report.
            let _ = builder.add(folder.join(name));
            builder.build().ok().map(Rc::new)
        };
        let mut inside = self.clone();
        if holds(".git") {
            inside.git = vec![Rc::new(GitignoreBuilder::new(folder).build_global().0)];
            inside.git.extend(read(".git/info/exclude"));
        }
        if holds(".gitignore") {
            inside.git.extend(read(".gitignore"));
        }
        if holds(".ignore") {
            inside.plain.extend(read(".ignore"));
        }
        inside.git.retain(|patterns| !patterns.is_empty());
        inside
    }

    /// Whether a pattern excludes `path` or, where none speaks of it, it is hidden.
    pub fn exclude(&self, path: &Path, kind: std::fs::FileType) -> bool {
        let strongest_first = self.plain.iter().rev().chain(self.git.iter().rev());
        let mut verdicts = strongest_first.map(|patterns| patterns.matched(path, kind.is_dir()));
        match verdicts.find(|verdict| !verdict.is_none()) {
            Some(verdict) => verdict.is_ignore(),
            None => path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")),
        }
    }
}
