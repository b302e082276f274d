//! The one way that a file is written: so that an interruption loses neither version.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use atomic_write_file::AtomicWriteFile;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes through symbolic links, and keeps the file's permissions and hard links.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let metadata = match fs::metadata(path) {
        Ok(metadata) => Some(metadata),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    // An atomic write replaces a link, not what the link points at.
    let target = link_chain(path).last().unwrap_or_else(|| path.to_owned());
    match metadata {
        None if !folder_of(&target).is_dir() => Err(io::Error::new(
            ErrorKind::NotFound,
            format!("the folder {} does not exist", folder_of(&target).display()),
        )),
        None => replace(&target, bytes),
        // A device, such as /dev/stdout, must not be replaced by a file.
        Some(metadata) if !metadata.is_file() => fs::write(path, bytes),
        // Replacing needs no permission on the file itself, so that is checked here.
        Some(metadata) if metadata.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"))
        }
        Some(metadata) => {
            let file = File::options().write(true).open(&target)?;
            if has_other_names(&metadata) {
                overwrite(file, &target, bytes)
            } else {
                replace(&target, bytes)
            }
        }
    }
}

/// `path`, and then each path that the one before it is a link to.
pub(super) fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::iter::successors(Some(path.to_owned()), |link| {
        Some(folder_of(link).join(link.read_link().ok()?))
    })
    .take(MOST_LINKS)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Replacing a hard-linked file would part it from its other names, so it is rewritten in
/// place, with a copy of both versions beside it until that is done.
fn overwrite(file: File, path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Two paths in one `lint --fix` can lead to the same file, and so to the same copies.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let [old, new] = ["old", "new"].map(|version| {
        path.with_added_extension(format!("pacmaze-{}-{version}", std::process::id()))
    });
    let remove_copies = || [&old, &new].into_iter().for_each(|copy| _ = fs::remove_file(copy));
    let copied = fs::copy(path, &old)
        .and_then(|_| File::open(&old)?.sync_all())
        .and_then(|()| replace(&new, bytes));
    copied.inspect_err(|_| remove_copies())?;
    let written = (&file)
        .write_all(bytes)
        .and_then(|()| file.set_len(bytes.len() as u64))
        .and_then(|()| file.sync_all());
    written.map_err(|error| {
        io::Error::new(
            error.kind(),
            format!("{}; the earlier version is in {}", super::cause(&error), old.display()),
        )
    })?;
    remove_copies();
    Ok(())
}

#[cfg(unix)]
fn has_other_names(metadata: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(metadata) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn links_and_permissions_survive() {
        let folder = tempfile::tempdir().unwrap();
        let [real, twin, first, second] =
            ["real", "twin", "first", "second"].map(|name| folder.path().join(name));
        symlink("second", &first).unwrap();
        symlink("real", &second).unwrap();
        save(&first, b"through a dangling chain").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        save(&first, b"replaced").unwrap();
        assert_eq!(fs::read(&real).unwrap(), b"replaced");
        fs::hard_link(&real, &twin).unwrap();
        save(&first, b"short").unwrap();
        assert_eq!(fs::read(&twin).unwrap(), b"short");
        assert!(first.is_symlink() && second.is_symlink());
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4, "no copy is left behind");
    }

    #[test]
    fn failures_name_their_cause_and_change_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("map.txt");
        fs::write(&path, "kept").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
        assert_eq!(save(&path, b"new").unwrap_err().to_string(), "the file is read-only");
        assert_eq!(fs::read(&path).unwrap(), b"kept");
        assert!(
            save(&folder.path().join("gone/map.txt"), b"new")
                .unwrap_err()
                .to_string()
                .ends_with("gone does not exist")
        );
        assert_eq!(save(folder.path(), b"new").unwrap_err().kind(), ErrorKind::IsADirectory);
    }
}
