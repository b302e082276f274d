use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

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

/// Only root can give a file away; anyone else tests that their own ownership is kept.
#[test]
fn the_owner_and_the_group_survive() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.txt");
    fs::write(&path, "old").unwrap();
    let _ = std::os::unix::fs::chown(&path, Some(12_345), Some(23_456));
    let owners = || fs::metadata(&path).map(|metadata| (metadata.uid(), metadata.gid())).unwrap();
    let before = owners();
    save(&path, b"new").unwrap();
    assert_eq!((owners(), fs::read(&path).unwrap()), (before, b"new".to_vec()));
}

#[cfg(target_os = "linux")]
#[test]
fn an_access_list_is_neither_lost_nor_gained() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};
    // Version 2; then tag, permissions and id of the owner, user 12345, the group, mask and others.
    let entries =
        [(1, 6, u32::MAX), (2, 6, 12_345), (4, 4, u32::MAX), (16, 6, u32::MAX), (32, 0, u32::MAX)];
    let mut list = 2_u32.to_le_bytes().to_vec();
    for (tag, permissions, id) in entries {
        list.extend([tag, 0, permissions, 0].into_iter().chain(id.to_le_bytes()));
    }
    let folder = tempfile::tempdir().unwrap();
    let [listed, plain] = ["listed", "plain"].map(|name| folder.path().join(name));
    fs::write(&listed, "old").and_then(|()| fs::write(&plain, "old")).unwrap();
    if setxattr(&listed, "system.posix_acl_access", &list, XattrFlags::empty()).is_err() {
        return eprintln!("skipped: this file system has no access lists");
    }
    let list_of = |path: &Path| {
        save(path, b"new").unwrap();
        let mut buffer = [0; 256];
        let length = getxattr(path, "system.posix_acl_access", &mut buffer[..]).ok()?;
        Some(buffer[..length].to_vec())
    };
    assert_eq!(list_of(&listed), Some(list.clone()));
    setxattr(folder.path(), "system.posix_acl_default", &list, XattrFlags::empty()).unwrap();
    assert_eq!(list_of(&plain), None);
}

#[test]
fn what_a_killed_save_left_is_cleared_by_the_next() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["map.txt", ".map.txt.pacmaze-new", "map.txt.pacmaze-old"] {
        fs::write(folder.path().join(name), "left behind").unwrap();
    }
    save(&folder.path().join("map.txt"), b"new").unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn saves_of_one_file_take_turns() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("m".repeat(255));
    std::thread::scope(|scope| {
        for byte in *b"WPG." {
            scope.spawn(move || (0..10).for_each(|_| replace(path, &[byte; 5000]).unwrap()));
        }
    });
    let bytes = fs::read(path).unwrap();
    assert_eq!(bytes, [bytes[0]; 5000]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
