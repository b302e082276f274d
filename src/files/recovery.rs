//! Unsaved work, kept in the user's state folder until it is saved or given up.
//!
//! Each editor has a file of its own, `NAME.json`, and holds a lock on `NAME.lock` for as long
//! as it runs. A file whose lock can be taken is an orphan, and is offered for recovery.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::save::{folder_of, link_chain, replace};
use crate::dialect::Dialect;
use crate::map::{Draft, Encoding};

/// The format of [`Record`], as `docs/editor.md` describes it. Every version must stay readable.
const VERSION: u32 = 2;
/// Enough for a native map, and so still written for one: an earlier release can then recover it.
const NATIVE_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    /// The map's absolute path; `None` for an untitled one.
    path: Option<String>,
    /// The [`fingerprint`] of the file that the work started from, if there was one.
    base: Option<String>,
    encoding: Encoding,
    text: String,
    /// Since version 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    maze: Option<MazeRecord>,
}

/// Which maze of `text` was open.
#[derive(Serialize, Deserialize)]
struct MazeRecord {
    number: usize,
    dialect: String,
    /// That dialect as a table of `pacmaze.toml`, which may have changed by the next time.
    settings: String,
}

/// One editor's recovery file. It is written on a thread, so that a slow disk delays no key.
pub(crate) struct Recovery {
    file: Option<PathBuf>,
    writer: Option<(Sender<Job>, JoinHandle<()>)>,
}

enum Job {
    /// Writes the record or, with none, removes the file.
    Keep(Option<Record>),
    /// Removes an orphan, unless the write before failed.
    Adopt(Box<Orphan>),
    /// Drops the sender, which tells whoever waits that the jobs before are done.
    Signal(Sender<()>),
}

/// The work of an editor that is gone. No other editor offers it while this is held.
pub(crate) struct Orphan {
    pub draft: Draft,
    pub written: SystemTime,
    base: Option<String>,
    file: PathBuf,
    _lock: File,
}

impl Recovery {
    /// `on_failure` is called, on another thread, when the file cannot be written.
    pub fn new(on_failure: impl Fn(io::Error) + Send + 'static) -> Self {
        let base = etcetera::choose_base_strategy().ok();
        Self::in_folder(
            base.map(|base| {
                base.state_dir().unwrap_or_else(|| base.data_dir()).join("pacmaze").join("recovery")
            }),
            on_failure,
        )
    }

    pub fn in_folder(
        folder: Option<PathBuf>,
        on_failure: impl Fn(io::Error) + Send + 'static,
    ) -> Self {
        let started = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
        let file =
            folder.map(|folder| folder.join(format!("{started}-{}.json", std::process::id())));
        let (jobs, queue) = mpsc::channel();
        let own = file.clone();
        let writer = std::thread::spawn(move || work(queue, own.as_deref(), on_failure));
        Self { file, writer: Some((jobs, writer)) }
    }

    pub fn keep(&self, map: Option<&Path>, base: Option<&[u8]>, draft: &Draft) {
        let maze = draft.is_scanned().then(|| MazeRecord {
            number: draft.number().maze,
            dialect: draft.dialect().name().to_owned(),
            settings: draft.dialect().to_table(&[]),
        });
        self.send(Job::Keep(Some(Record {
            version: if maze.is_some() { VERSION } else { NATIVE_VERSION },
            maze,
            path: map.map(identity),
            base: base.map(fingerprint),
            encoding: draft.encoding(),
            text: draft.text().to_owned(),
        })));
    }

    pub fn clear(&self) {
        self.send(Job::Keep(None));
    }

    /// Call after [`Self::keep`]: the orphan goes only once its work is safe in our own file.
    pub fn adopt(&self, orphan: Orphan) {
        self.send(Job::Adopt(Box::new(orphan)));
    }

    /// Waits until what was asked for so far is on disk.
    pub fn wait(&self) {
        let (done, waiting) = mpsc::channel();
        self.send(Job::Signal(done));
        let _ = waiting.recv();
    }

    /// Waits for the writing to end, and tells whether there is a file.
    pub fn finish(&mut self) -> bool {
        if let Some((jobs, writer)) = self.writer.take() {
            drop(jobs);
            let _ = writer.join();
        }
        self.file.as_ref().is_some_and(|file| file.exists())
    }

    /// The newest work on `map` that an editor left behind. Files of a later version are left
    /// alone.
    pub fn orphan(&self, map: Option<&Path>) -> Option<Orphan> {
        let entries = fs::read_dir(folder_of(self.file.as_ref()?)).ok()?;
        let files = entries
            .filter_map(|entry| Some(entry.ok()?.path()))
            .filter(|file| file.extension().is_some_and(|extension| extension == "json"));
        let wanted = map.map(identity);
        let orphans = files.filter_map(|file| {
            let record: Record = serde_json::from_slice(&fs::read(&file).ok()?).ok()?;
            if !(NATIVE_VERSION..=VERSION).contains(&record.version) || record.path != wanted {
                return None;
            }
            let written = file.metadata().and_then(|metadata| metadata.modified()).ok()?;
            Some(Orphan {
                draft: read(record.text, record.encoding, record.maze)?,
                written,
                base: record.base,
                _lock: take_lock(&file).ok()?,
                file,
            })
        });
        orphans.max_by_key(|orphan| orphan.written)
    }

    fn send(&self, job: Job) {
        if let Some((jobs, _)) = &self.writer {
            let _ = jobs.send(job);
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

    pub fn started_from(&self, file: &[u8]) -> bool {
        self.base == Some(fingerprint(file))
    }

    /// Tells whether the file is gone.
    pub fn discard(self) -> bool {
        remove(&self.file);
        !self.file.exists()
    }
}

/// The writing thread.
fn work(jobs: Receiver<Job>, file: Option<&Path>, on_failure: impl Fn(io::Error)) {
    let mut lock = None;
    let mut is_safe = true;
    for job in jobs {
        match job {
            Job::Keep(record) => {
                let outcome = keep(file, record, &mut lock);
                is_safe = outcome.is_ok();
                if let Err(error) = outcome {
                    on_failure(error);
                }
            }
            Job::Adopt(orphan) if is_safe => {
                orphan.discard();
            }
            Job::Adopt(_) => {}
            Job::Signal(done) => drop(done),
        }
    }
}

fn read(text: String, encoding: Encoding, maze: Option<MazeRecord>) -> Option<Draft> {
    let file = Draft::new(text, encoding);
    let Some(maze) = maze else {
        return Some(file);
    };
    Some(file.maze_in(&Dialect::from_settings(&maze.settings, &maze.dialect).ok()?, maze.number))
}

fn keep(file: Option<&Path>, record: Option<Record>, lock: &mut Option<File>) -> io::Result<()> {
    let Some(record) = record else {
        // The lock is held until the file is gone, so that nobody takes it for an orphan.
        if let (Some(_held), Some(file)) = (lock.take(), file) {
            remove(file);
        }
        return Ok(());
    };
    let file = file.ok_or_else(|| io::Error::other("there is no home folder"))?;
    create_private_folder(folder_of(file))?;
    if lock.is_none() {
        *lock = Some(take_lock(file)?);
    }
    replace(file, &serde_json::to_vec(&record)?)
}

/// Unsaved work is for its author's eyes only, also in a folder that an earlier release made.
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

/// FNV-1a, which unlike the standard library's hash is the same in every release.
fn fingerprint(bytes: &[u8]) -> String {
    let hash = bytes.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}

/// The same for every way to name a file, whether or not it exists.
fn identity(map: &Path) -> String {
    let target = link_chain(map).last().unwrap_or_else(|| map.to_owned());
    let folder = folder_of(&target)
        .canonicalize()
        .or_else(|_| std::path::absolute(folder_of(&target)))
        .unwrap_or_default();
    folder.join(target.file_name().unwrap_or_default()).to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn recovery(folder: &Path) -> Recovery {
        Recovery::in_folder(Some(folder.to_owned()), |error| panic!("{error}"))
    }

    /// Untitled work, begun from a file that held `a`.
    const VERSION_1: &str = concat!(
        r#"{"version":1,"path":null,"base":"af63dc4c8601ec8c","#,
        r#""encoding":"utf16-le","text":"PG\r\n"}"#
    );
    const LATER_VERSION: &str =
        r#"{"version":3,"path":null,"encoding":"utf8","text":"from the future"}"#;

    #[test]
    fn version_1_files_open_whole_and_later_versions_are_left_alone() {
        let in_utf16 = b"\xff\xfeP\0G\0\r\0\n\0";
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.json"), VERSION_1).unwrap();
        fs::write(folder.path().join("b.json"), LATER_VERSION).unwrap();

        let orphan = recovery(folder.path()).orphan(None).unwrap();
        assert_eq!(orphan.draft.to_bytes(), in_utf16);
        assert!(orphan.started_from(b"a"));
        assert!(!orphan.started_from(b"b"));

        orphan.discard();
        assert!(recovery(folder.path()).orphan(None).is_none());
        assert!(folder.path().join("b.json").exists());
    }

    #[test]
    fn work_is_offered_for_its_own_map_and_to_one_editor() {
        let folder = tempfile::tempdir().unwrap();
        let map = folder.path().join("map.txt");
        recovery(folder.path()).keep(Some(&map), None, &Draft::from_bytes("PG"));
        let (first, second) = (recovery(folder.path()), recovery(folder.path()));

        assert!(first.orphan(None).is_none(), "it was offered for an untitled map");
        let orphan = first.orphan(Some(&folder.path().join("./map.txt"))).unwrap();
        assert_eq!(orphan.draft.text(), "PG");
        assert!(second.orphan(Some(&map)).is_none(), "it was offered twice");
    }
}
