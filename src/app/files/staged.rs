//! The new version of a file, written to a hidden file beside the old one and then renamed.
//!
//! The hidden name is always the same, so the next save finds what a killed save left. A running
//! save holds a lock on the file, which distinguishes the two cases.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::paths::folder_of;

/// How long to wait for another save of the same file.
const ATTEMPTS: u32 = 1000;
const PAUSE: Duration = Duration::from_millis(5);
/// Leaves room for the suffix in a name of at most 255 bytes.
const LONGEST_NAME: usize = 200;

/// Removed when dropped, unless it was renamed.
pub(super) struct Staged {
    /// Dropped first, while the lock is still held.
    path: RemovedOnDrop,
    file: File,
}

struct RemovedOnDrop(Option<PathBuf>);

impl Staged {
    pub fn beside(target: &Path) -> io::Result<Self> {
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        let name = &name[..name.floor_char_boundary(LONGEST_NAME)];
        let path = folder_of(target).join(format!(".{name}.pacmaze-new"));
        for _ in 0..ATTEMPTS {
            match File::create_new(&path) {
                Ok(file) if lock_if_at(&file, &path) => {
                    return Ok(Self { file, path: RemovedOnDrop(Some(path)) });
                }
                Ok(_) => {}
                Err(error) if error.kind() == ErrorKind::AlreadyExists => clear_or_wait(&path)?,
                Err(error) => return Err(error),
            }
        }
        Err(io::Error::other("another program is saving it"))
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes)?;
        self.file.sync_all()
    }

    pub fn rename_to(self, target: &Path) -> io::Result<()> {
        // Windows may refuse to rename an open file; elsewhere the lock is kept to the end.
        let _lock = cfg!(unix).then_some(self.file);
        let mut path = self.path;
        if let Some(staged) = &path.0 {
            fs::rename(staged, target)?;
        }
        path.0 = None;
        // So that the rename outlasts a power cut, where a folder can be synced at all.
        let _ = File::open(folder_of(target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Drop for RemovedOnDrop {
    fn drop(&mut self) {
        if let Some(path) = &self.0 {
            let _ = fs::remove_file(path);
        }
    }
}

/// Removes a staged file that a killed save left, or waits a moment for a save that is going on.
fn clear_or_wait(path: &Path) -> io::Result<()> {
    let opened = match path.symlink_metadata() {
        Ok(metadata) if metadata.is_file() => File::open(path).map(Some),
        Ok(_) => Ok(None),
        Err(error) => Err(error),
    };
    let removed = match opened {
        Ok(Some(file)) if lock_if_at(&file, path) => fs::remove_file(path),
        Ok(Some(_)) => {
            std::thread::sleep(PAUSE);
            Ok(())
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        // No save of ours can be using a file that we cannot open.
        Ok(None) | Err(_) => fs::remove_file(path),
    };
    removed
        .map_err(|error| io::Error::new(error.kind(), format!("{} is in the way", path.display())))
}

/// Locks `file`, and tells whether `path` still names it. Only then may `path` be used or removed.
fn lock_if_at(file: &File, path: &Path) -> bool {
    // A file system without locks must not make saving impossible.
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && is_at(file, path)
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    matches!((file.metadata(), path.metadata()), (Ok(open), Ok(named)) if open.ino() == named.ino())
}

#[cfg(not(unix))]
fn is_at(_: &File, path: &Path) -> bool {
    path.exists()
}
