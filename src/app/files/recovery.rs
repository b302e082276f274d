//! Unsaved work, kept in the user's state folder until it is saved or given up.
//!
//! Each editor has a file of its own, `NAME.json`, and holds a lock on `NAME.lock` for as long
//! as it runs. A file whose lock can be taken is an orphan, and is offered for recovery.

mod record;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{SystemTime, UNIX_EPOCH};

use super::paths::{absolute, folder_of, link_chain, state_folder};
use super::save::replace;
use crate::editor::Work;
use record::RecoveryRecord;

/// One editor's recovery file. It is written on a thread, so that a slow disk delays no key.
pub(crate) struct Recovery {
    file: Option<PathBuf>,
    writer: Option<(Sender<RecoveryTask>, JoinHandle<()>)>,
}

enum RecoveryTask {
    /// Writes the work on the map with this [`canonical_name`].
    Keep(Option<String>, Box<Work>),
    Clear,
    /// Removes an orphan, unless the write before failed.
    Adopt(Box<Orphan>),
    /// Drops the sender, which tells the waiting thread that all earlier tasks are done.
    Signal(Sender<()>),
}

/// Work left by an editor that has exited. No other editor offers it while this value exists.
pub(crate) struct Orphan {
    pub work: Work,
    pub written: SystemTime,
    file: PathBuf,
    _lock: File,
}

impl Recovery {
    /// `on_failure` is called, on another thread, when the file cannot be written.
    pub fn new(on_failure: impl Fn(io::Error) + Send + 'static) -> Self {
        Self::in_folder(state_folder().map(|folder| folder.join("recovery")), on_failure)
    }

    pub fn in_folder(
        folder: Option<PathBuf>,
        on_failure: impl Fn(io::Error) + Send + 'static,
    ) -> Self {
        let started = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        let file =
            folder.map(|folder| folder.join(format!("{started}-{}.json", std::process::id())));
        let (tasks, queue) = mpsc::channel();
        let own = file.clone();
        let writer = std::thread::spawn(move || run_tasks(queue, own.as_deref(), on_failure));
        Self { file, writer: Some((tasks, writer)) }
    }

    pub fn keep(&self, map: Option<&Path>, work: Work) {
        self.send(RecoveryTask::Keep(map.map(canonical_name), Box::new(work)));
    }

    pub fn clear(&self) {
        self.send(RecoveryTask::Clear);
    }

    /// Call after [`Self::keep`]. The orphan is deleted only if its work was written to our file.
    pub fn adopt(&self, orphan: Orphan) {
        self.send(RecoveryTask::Adopt(Box::new(orphan)));
    }

    /// Waits until what was asked for so far is on disk.
    pub fn wait(&self) {
        let (done, waiting) = mpsc::channel();
        self.send(RecoveryTask::Signal(done));
        let _ = waiting.recv();
    }

    /// Waits for the writing to end, and tells whether there is a file.
    pub fn finish(&mut self) -> bool {
        if let Some((tasks, writer)) = self.writer.take() {
            drop(tasks);
            let _ = writer.join();
        }
        self.file.as_ref().is_some_and(|file| file.exists())
    }

    /// The newest work on `map` that an editor left. Files in a newer format are skipped.
    pub fn orphan(&self, map: Option<&Path>) -> Option<Orphan> {
        let entries = fs::read_dir(folder_of(self.file.as_ref()?)).ok()?;
        let files = entries
            .filter_map(|entry| Some(entry.ok()?.path()))
            .filter(|file| file.extension().is_some_and(|extension| extension == "json"));
        let wanted = map.map(canonical_name);
        let orphans = files.filter_map(|file| {
            let record: RecoveryRecord = serde_json::from_slice(&fs::read(&file).ok()?).ok()?;
            let work = Some(record).filter(|record| record.path == wanted)?.into_work()?;
            let written = file.metadata().and_then(|metadata| metadata.modified()).ok()?;
            Some(Orphan { work, written, _lock: take_lock(&file).ok()?, file })
        });
        orphans.max_by_key(|orphan| orphan.written)
    }

    fn send(&self, task: RecoveryTask) {
        if let Some((tasks, _)) = &self.writer {
            let _ = tasks.send(task);
        }
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.finish();
    }
}

impl Orphan {
    pub fn file(&self) -> &Path {
        &self.file
    }

    /// Deletes the recovery file, and returns whether that succeeded.
    pub fn discard(self) -> bool {
        remove(&self.file);
        !self.file.exists()
    }
}

/// The body of the writing thread.
fn run_tasks(tasks: Receiver<RecoveryTask>, file: Option<&Path>, on_failure: impl Fn(io::Error)) {
    let mut lock = None;
    let mut is_written = true;
    for task in tasks {
        match task {
            RecoveryTask::Clear => {
                // The lock is held until the file is gone, so that nobody takes it for an orphan.
                if let (Some(_held), Some(file)) = (lock.take(), file) {
                    remove(file);
                }
            }
            RecoveryTask::Keep(map, work) => {
                let outcome = keep(file, &RecoveryRecord::new(map, &work), &mut lock);
                is_written = outcome.is_ok();
                if let Err(error) = outcome {
                    on_failure(error);
                }
            }
            RecoveryTask::Adopt(orphan) if is_written => {
                orphan.discard();
            }
            RecoveryTask::Adopt(_) => {}
            RecoveryTask::Signal(done) => drop(done),
        }
    }
}

fn keep(file: Option<&Path>, record: &RecoveryRecord, lock: &mut Option<File>) -> io::Result<()> {
    let file = file.ok_or_else(|| io::Error::other("there is no home folder"))?;
    create_private_folder(folder_of(file))?;
    if lock.is_none() {
        *lock = Some(take_lock(file)?);
    }
    replace(file, &serde_json::to_vec(record)?)
}

/// Only the owner may read unsaved work, so the mode is set even if the folder already exists.
fn create_private_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // Where the file system has no modes, keeping the work matters more.
    #[cfg(unix)]
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    Ok(())
}

fn take_lock(file: &Path) -> io::Result<File> {
    let lock = File::options()
        .create(true)
        .truncate(false)
        .write(true)
        .open(file.with_extension("lock"))?;
    match lock.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
        // On a file system without locks, offering too much is better than keeping nothing.
        Ok(()) | Err(fs::TryLockError::Error(_)) => Ok(lock),
    }
}

fn remove(file: &Path) {
    let _ = fs::remove_file(file);
    let _ = fs::remove_file(file.with_extension("lock"));
}

/// One name for a file, however its path is spelled and whether or not it exists.
fn canonical_name(map: &Path) -> String {
    let target = link_chain(map).last().unwrap_or_else(|| map.to_owned());
    let folder = absolute(folder_of(&target));
    folder.join(target.file_name().unwrap_or_default()).to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editor::{Fingerprint, UnsavedMaze};
    use crate::map::draft::Draft;

    fn recovery(folder: &Path) -> Recovery {
        Recovery::in_folder(Some(folder.to_owned()), |error| panic!("{error}"))
    }

    /// Untitled work, begun from a file that held `a`.
    const VERSION_1: &str = concat!(
        r#"{"version":1,"path":null,"base":"af63dc4c8601ec8c","#,
        r#""encoding":"utf16-le","text":"PG\r\n"}"#
    );
    const LATER_VERSION: &str =
        r#"{"version":4,"path":null,"encoding":"utf8","text":"from the future"}"#;

    #[test]
    fn version_1_files_open_whole_and_later_versions_are_left_alone() {
        let in_utf16 = b"\xff\xfeP\0G\0\r\0\n\0";
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.json"), VERSION_1).unwrap();
        fs::write(folder.path().join("b.json"), LATER_VERSION).unwrap();

        let orphan = recovery(folder.path()).orphan(None).unwrap();
        let maze = &orphan.work.mazes[0];
        assert_eq!(maze.draft.to_bytes(), in_utf16);
        assert_eq!(maze.base, Some(Fingerprint::of(&Draft::from_bytes("a"))));
        assert_ne!(maze.base, Some(Fingerprint::of(&Draft::from_bytes("b"))));

        orphan.discard();
        assert!(recovery(folder.path()).orphan(None).is_none());
        assert!(folder.path().join("b.json").exists());
    }

    #[test]
    fn work_is_offered_for_its_own_map_and_to_one_editor() {
        let folder = tempfile::tempdir().unwrap();
        let map = folder.path().join("map.txt");
        let maze = UnsavedMaze { number: None, base: None, draft: Draft::from_bytes("PG") };
        recovery(folder.path()).keep(Some(&map), Work { host: None, mazes: vec![maze] });
        let (first, second) = (recovery(folder.path()), recovery(folder.path()));

        assert!(first.orphan(None).is_none(), "it was offered for an untitled map");
        let orphan = first.orphan(Some(&folder.path().join("./map.txt"))).unwrap();
        assert_eq!(orphan.work.mazes[0].draft.text(), "PG");
        assert!(second.orphan(Some(&map)).is_none(), "it was offered twice");
    }
}
