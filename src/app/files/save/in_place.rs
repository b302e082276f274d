//! Rewriting a file where it is, when a new file cannot be renamed over it.

use std::fs::{self, DirBuilder, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rustc_hash::FxBuildHasher;

use crate::app::files::cause;
use crate::app::files::paths::state_folder;
use crate::app::files::staged::Staged;

/// Leaves room for a hash and a suffix in a name of at most 255 bytes.
const LONGEST_NAME: usize = 150;

/// Where the old version of `path` is kept while the file is rewritten.
pub(super) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("pacmaze-old")
}

/// Rewrites `file`, which is open at `path`. Until that is done, `backup` holds the old version.
pub(super) fn overwrite(
    mut file: File,
    path: &Path,
    backup: &Path,
    bytes: &[u8],
) -> io::Result<()> {
    // A backup left by another user may be removable although it is not writable.
    let _ = fs::remove_file(backup);
    copy_durably(path, backup).inspect_err(|_| _ = fs::remove_file(backup))?;
    file.write_all(bytes)
        .and_then(|()| file.set_len(bytes.len() as u64))
        .and_then(|()| file.sync_all())
        .map_err(|error| {
            let (cause, backup) = (cause(&error), backup.display());
            io::Error::new(error.kind(), format!("{cause}; the earlier version is in {backup}"))
        })?;
    let _ = fs::remove_file(backup);
    Ok(())
}

/// For a file in a folder that takes no new files. Meanwhile both versions are kept in the user's
/// state folder or, for a user without one, in a temporary folder.
pub(super) fn overwrite_with_backup_elsewhere(
    file: File,
    path: &Path,
    bytes: &[u8],
) -> io::Result<()> {
    // Every save of the file uses the same name, so that concurrent saves take turns, and so that
    // the next save removes what a killed save left.
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let hash = FxBuildHasher.hash_one(path.canonicalize()?);
    let name = format!("{hash:016x}-{}", &name[..name.floor_char_boundary(LONGEST_NAME)]);
    let stage_in = |folder: &Path| {
        let mut staged = Staged::beside(&folder.join(&name))?;
        staged.write(bytes)?;
        io::Result::Ok((staged, backup_of(&folder.join(&name))))
    };
    if let Some(Ok((_staged, backup))) = backup_folder().as_deref().map(stage_in) {
        return overwrite(file, path, &backup, bytes);
    }
    let folder = temporary_folder().map_err(|error| {
        let message = "its folder is not writable, and there is no other place for a backup";
        io::Error::new(error.kind(), message)
    })?;
    let outcome =
        stage_in(&folder).and_then(|(_staged, backup)| overwrite(file, path, &backup, bytes));
    // This fails, as it should, if the backup is still needed.
    let _ = fs::remove_dir(folder);
    outcome
}

/// The copy is synced through the handle that made it, since its permissions may not let us open it
/// again: they are those of a file that may be another user's.
fn copy_durably(from: &Path, to: &Path) -> io::Result<()> {
    let mut original = File::open(from)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut copy = options.write(true).create_new(true).open(to)?;
    io::copy(&mut original, &mut copy)?;
    copy.set_permissions(original.metadata()?.permissions())?;
    copy.sync_all()
}

fn backup_folder() -> Option<PathBuf> {
    let folder = state_folder()?.join("saving");
    owner_only().recursive(true).create(&folder).ok().map(|()| folder)
}

fn temporary_folder() -> io::Result<PathBuf> {
    let random = RandomState::new().hash_one(std::process::id());
    let folder = std::env::temp_dir().join(format!("pacmaze-{random:016x}"));
    owner_only().create(&folder).map(|()| folder)
}

/// Makes folders that only their owner can look in.
fn owner_only() -> DirBuilder {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
}
