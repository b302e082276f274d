//! Copying a file's metadata: owner, group, mode, access control list and extended attributes.

use std::fs::File;
use std::io;

/// Copies the metadata of `old` to `new`. An error means that `new` must not be renamed over `old`.
#[cfg(target_os = "linux")]
pub(super) fn copy(old: &File, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    // If the rest fails, the copy is at least no easier to read than the original.
    let _ = new.set_permissions(std::fs::Permissions::from_mode(0o600));
    let (wanted, given) = (old.metadata()?, new.metadata()?);
    if wanted.nlink() > 1 {
        return Err(io::Error::other("it has other names"));
    }
    // A file that is mounted on its own, as in a container, cannot be renamed over.
    if wanted.dev() != given.dev() {
        return Err(io::ErrorKind::CrossesDevices.into());
    }
    if (wanted.uid(), wanted.gid()) != (given.uid(), given.gid()) {
        fchown(new, Some(wanted.uid()), Some(wanted.gid()))?;
    }
    copy_extended(old, new)?;
    new.set_permissions(wanted.permissions())
}

/// Other systems keep access lists where only unsafe code could copy them.
#[cfg(not(target_os = "linux"))]
pub(super) fn copy(old: &File, new: &File) -> io::Result<()> {
    new.set_permissions(old.metadata()?.permissions())?;
    Err(io::ErrorKind::Unsupported.into())
}

/// Includes the access control list. A list that `new` inherited from its folder is removed.
#[cfg(target_os = "linux")]
fn copy_extended(old: &File, new: &File) -> io::Result<()> {
    use rustix::fs::{XattrFlags, fremovexattr, fsetxattr};

    let (wanted, given) = (extended(old)?, extended(new)?);
    for name in given.keys().filter(|name| !wanted.contains_key(*name)) {
        fremovexattr(new, name)?;
    }
    for (name, value) in wanted.iter().filter(|(name, value)| given.get(*name) != Some(value)) {
        fsetxattr(new, name, value, XattrFlags::empty())?;
    }
    Ok(())
}

#[cfg(target_os = "linux")]
fn extended(file: &File) -> io::Result<std::collections::BTreeMap<Vec<u8>, Vec<u8>>> {
    use rustix::fs::{fgetxattr, flistxattr};

    /// Linux's limit on a list of names, and on a value.
    const LONGEST: usize = 64 << 10;
    let (mut names, mut value) = (vec![0; LONGEST], vec![0; LONGEST]);
    let length = match flistxattr(file, &mut names[..]) {
        Err(rustix::io::Errno::NOTSUP) => 0,
        listed => listed?,
    };
    let mut attributes = std::collections::BTreeMap::new();
    for name in names[..length].split(|byte| *byte == 0).filter(|name| !name.is_empty()) {
        let length = fgetxattr(file, name, &mut value[..])?;
        attributes.insert(name.to_vec(), value[..length].to_vec());
    }
    Ok(attributes)
}
