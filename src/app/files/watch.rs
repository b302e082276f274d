//! Notification that files may have changed.
//!
//! A watch on a file is lost when the file is saved by renaming, and a watch on a folder is lost
//! when the folder is recreated. So we watch folders, and renew the watches after every event.
//! Callers compare the contents to find real changes, which also filters out their own saves.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer};

use super::ignores::RULE_NAMES;
use super::paths::{folder_of, link_chain};
use super::search::Reach;
use super::sets::may_be_map;
use super::{SETTINGS_NAME, SettingsCache};

/// Long enough for a save to be one event. The debouncer also drops reads, which would wake us.
const SETTLE: Duration = Duration::from_millis(50);
/// These systems watch a whole tree for the price of one watch. Others need one for each folder,
/// from a limited supply, so there only the folders that are searched get one.
const WATCHES_TREES: bool = cfg!(any(windows, target_os = "macos"));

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
    folders: BTreeSet<PathBuf>,
}

impl Watcher {
    /// `on_change` runs on another thread. After it, call [`Self::watch`] and then read the files.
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

    /// Watches these files and folders, and no others, whether or not they exist yet. A folder is
    /// watched as far down as it would be searched.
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
        let watches = interest.watches();
        *self.interest.lock().unwrap_or_else(PoisonError::into_inner) = interest;

        let watcher = self.debouncer.watcher();
        for folder in std::mem::take(&mut self.armed) {
            let _ = watcher.unwatch(&folder);
        }
        let mut outcome = Ok(());
        for (folder, mode) in watches {
            match watcher.watch(&folder, mode) {
                Ok(()) => _ = self.armed.insert(folder),
                Err(error) if matches!(error.kind, notify::ErrorKind::MaxFilesWatch) => {
                    outcome = Err(io::Error::other(error))
                }
                // The folder was just deleted, or is an ancestor that we may not list.
                Err(_) => {}
            }
        }
        outcome
    }
}

impl Interest {
    fn new(targets: &[PathBuf]) -> Self {
        let absolute = targets.iter().filter_map(|target| std::path::absolute(target).ok());
        let mut paths: Vec<PathBuf> = absolute.flat_map(|path| link_chain(&path)).collect();
        let mut reach = Reach::default();
        let real = BTreeSet::from_iter(paths.iter().filter_map(|path| path.canonicalize().ok()));
        for folder in real.iter().filter(|real| real.is_dir()) {
            reach.add(folder);
        }
        paths.extend(reach.rule_files);
        // Events name the real folder, and any folder on the way may be a link that is repointed.
        let steps = BTreeSet::from_iter(paths.iter().flat_map(|path| path.ancestors()));
        let real_step =
            |step: &Path| Some(folder_of(step).canonicalize().ok()?.join(step.file_name()?));
        Self { paths: steps.into_iter().filter_map(real_step).collect(), folders: reach.folders }
    }

    /// The folders to watch, each with its mode.
    fn watches(&self) -> BTreeMap<PathBuf, RecursiveMode> {
        let holders = self.paths.iter().map(|path| folder_of(path));
        let is_in_tree =
            |folder: &Path| folder.ancestors().skip(1).any(|above| self.folders.contains(above));
        let mut watches = BTreeMap::new();
        for folder in holders.chain(self.folders.iter().map(PathBuf::as_path)) {
            if !WATCHES_TREES || !is_in_tree(folder) {
                let is_tree = WATCHES_TREES && self.folders.contains(folder);
                let mode =
                    if is_tree { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
                watches.insert(folder.to_owned(), mode);
            }
        }
        watches
    }

    fn covers(&self, path: &Path) -> bool {
        self.paths.contains(path) || self.folders.contains(folder_of(path)) && may_matter(path)
    }
}

/// Whether a change to `path`, in a folder that is searched, may change what a search finds.
fn may_matter(path: &Path) -> bool {
    !path.is_file()
        || path.ends_with(SETTINGS_NAME)
        || RULE_NAMES.iter().any(|name| path.ends_with(name))
        || may_be_map(path, &mut SettingsCache::default())
}
