//! Being told when files may have changed.
//!
//! A watch on a file dies with the first save by rename, and one on a folder when the folder
//! is recreated. So folders are watched, and armed again after every event. Callers compare
//! contents, which also ignores their own saves.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer};

use super::save::{folder_of, link_chain};

/// Long enough for a save to be one event. The debouncer also drops reads, which would wake us.
const SETTLE: Duration = Duration::from_millis(50);

pub(crate) struct Watcher {
    debouncer: Debouncer<RecommendedWatcher>,
    armed: BTreeSet<PathBuf>,
    interest: Arc<Mutex<Interest>>,
}

#[derive(Clone, Default, PartialEq)]
struct Interest {
    /// Paths whose every change matters, with the folders that lead to them.
    paths: BTreeSet<PathBuf>,
    /// Folders in which maps, settings and further folders matter.
    trees: Vec<PathBuf>,
}

impl Watcher {
    /// `on_change` is called on another thread. Answer it with [`Self::watch`], and then look.
    pub fn new(on_change: impl Fn() + Send + 'static) -> io::Result<Self> {
        let interest = Arc::<Mutex<Interest>>::default();
        let shared = Arc::clone(&interest);
        let debouncer = new_debouncer(SETTLE, move |batch: DebounceEventResult| {
            let interest = shared.lock().unwrap_or_else(PoisonError::into_inner);
            let is_news = match batch {
                Ok(DebouncedEventBatch::Events(events)) => {
                    events.iter().any(|event| interest.covers(&event.path))
                }
                // An error, or lost events, may hide a change.
                _ => true,
            };
            if is_news {
                on_change();
            }
        })
        .map_err(io::Error::other)?;
        Ok(Self { debouncer, armed: BTreeSet::new(), interest })
    }

    /// Watches these files and folders, and no others, whether or not they exist yet.
    pub fn watch(&mut self, targets: &[PathBuf]) -> io::Result<()> {
        loop {
            let interest = Interest::new(targets);
            self.arm(interest.clone())?;
            // A folder made while the watches were down would never be noticed.
            if Interest::new(targets) == interest {
                return Ok(());
            }
        }
    }

    fn arm(&mut self, interest: Interest) -> io::Result<()> {
        let in_tree = |folder: &Path| interest.trees.iter().any(|tree| folder.starts_with(tree));
        let holders: BTreeSet<PathBuf> = interest
            .paths
            .iter()
            .map(|path| folder_of(path).to_owned())
            .filter(|folder| !in_tree(folder))
            .collect();
        let trees = interest.trees.clone();
        *self.interest.lock().unwrap_or_else(PoisonError::into_inner) = interest;

        let watcher = self.debouncer.watcher();
        for folder in std::mem::take(&mut self.armed) {
            let _ = watcher.unwatch(&folder);
        }
        let mut outcome = Ok(());
        let folders = holders.into_iter().map(|folder| (folder, RecursiveMode::NonRecursive));
        for (folder, mode) in
            folders.chain(trees.into_iter().map(|tree| (tree, RecursiveMode::Recursive)))
        {
            match watcher.watch(&folder, mode) {
                Ok(()) => _ = self.armed.insert(folder),
                Err(error) if matches!(error.kind, notify::ErrorKind::MaxFilesWatch) => {
                    outcome = Err(io::Error::other(error))
                }
                // It has just gone, or is a folder on the way that may not be listed.
                Err(_) => {}
            }
        }
        outcome
    }
}

impl Interest {
    fn new(targets: &[PathBuf]) -> Self {
        let mut interest = Self::default();
        for path in targets
            .iter()
            .filter_map(|target| std::path::absolute(target).ok())
            .flat_map(|path| link_chain(&path))
        {
            interest.trees.extend(path.canonicalize().ok().filter(|real| real.is_dir()));
            // Events name the real folder, and any folder on the way may be a link that is
            // repointed.
            interest.paths.extend(path.ancestors().filter_map(|step| {
                Some(folder_of(step).canonicalize().ok()?.join(step.file_name()?))
            }));
        }
        interest
    }

    fn covers(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default();
        let matters = super::is_map_name(path)
            || name == super::CONFIG_NAME
            || name == ".gitignore"
            || name == ".ignore"
            || !path.is_file();
        self.paths.contains(path) || matters && self.trees.iter().any(|tree| path.starts_with(tree))
    }
}
