//! The only way that a file is written. Its metadata is kept, and an interruption loses neither the
//! old version nor the new one.

mod in_place;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::attributes;
use super::paths::{folder_of, link_chain};
use super::staged::Staged;

/// Writes through symbolic links, and keeps the file's owner, permissions and hard links.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let metadata = match fs::metadata(path) {
        Ok(metadata) => Some(metadata),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    // A rename replaces a link, not what the link points at.
    let target = link_chain(path).last().unwrap_or_else(|| path.to_owned());
    match metadata {
        None if !folder_of(&target).is_dir() => Err(io::Error::new(
            ErrorKind::NotFound,
            format!("the folder {} does not exist", folder_of(&target).display()),
        )),
        None => replace(&target, bytes),
        // A device, such as /dev/stdout, must not be replaced by a file.
        Some(metadata) if !metadata.is_file() => fs::write(path, bytes),
        Some(metadata) if metadata.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"))
        }
        Some(_) => update(&target, bytes),
    }
}

/// Whether a save would be refused. The file is not opened, since watchers take that for a change.
pub(crate) fn is_read_only(path: &Path) -> bool {
    let Ok(metadata) = path.metadata() else {
        return false;
    };
    #[cfg(unix)]
    if rustix::fs::access(path, rustix::fs::Access::WRITE_OK).is_err() {
        return true;
    }
    metadata.permissions().readonly()
}

/// Atomically replaces whatever is at `path` with a new file.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut staged = Staged::beside(path)?;
    staged.write(bytes)?;
    staged.rename_to(path)
}

fn update(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename needs no permission on the file itself, so opening it is what checks that.
    let file = File::options().write(true).open(path)?;
    let mut staged = match Staged::beside(path) {
        Err(error) if takes_no_new_files(&error) => {
            return in_place::overwrite_with_backup_elsewhere(file, path, bytes);
        }
        staged => staged?,
    };
    let can_stand_in = attributes::copy(&file, staged.file()).is_ok();
    staged.write(bytes)?;
    let backup = in_place::backup_of(path);
    if !can_stand_in {
        return in_place::overwrite(file, path, &backup, bytes);
    }
    drop(file);
    staged.rename_to(path)?;
    // An earlier save that was killed may have left a backup.
    let _ = fs::remove_file(backup);
    Ok(())
}

/// The folder is not writable, or the file is mounted on its own in a read-only file system.
fn takes_no_new_files(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
}

#[cfg(all(test, unix))]
mod tests;
