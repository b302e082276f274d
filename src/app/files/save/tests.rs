use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

use super::*;

fn count_files(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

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

    assert!(first.is_symlink());
    assert!(second.is_symlink());
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(count_files(folder.path()), 4, "no copy is left behind");
}

#[test]
fn a_read_only_file_a_missing_folder_and_a_folder_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.txt");
    fs::write(&path, "kept").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
    let refusal = |name| save(&folder.path().join(name), b"new").unwrap_err();

    assert_eq!(refusal("map.txt").to_string(), "the file is read-only");
    assert_eq!(fs::read(&path).unwrap(), b"kept");
    assert!(refusal("gone/map.txt").to_string().ends_with("gone does not exist"));
    assert_eq!(refusal(".").kind(), ErrorKind::IsADirectory);
}

/// Only root can give a file away; anyone else tests that their own ownership is kept.
#[test]
fn the_owner_and_the_group_survive() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.txt");
    fs::write(&path, "old").unwrap();
    let (other_user, other_group) = (12_345, 23_456);
    let _ = std::os::unix::fs::chown(&path, Some(other_user), Some(other_group));
    let owners = || fs::metadata(&path).map(|metadata| (metadata.uid(), metadata.gid())).unwrap();
    let owners_before = owners();

    save(&path, b"new").unwrap();

    assert_eq!(owners(), owners_before);
    assert_eq!(fs::read(&path).unwrap(), b"new");
}

/// An access list that lets one more user read and write, as Linux keeps it in an attribute.
#[cfg(target_os = "linux")]
fn access_list() -> Vec<u8> {
    const VERSION: u32 = 2;
    const NO_ID: u32 = u32::MAX;
    // A tag, permissions as in a mode, and an id.
    let entries: [(u16, u16, u32); 5] = [
        (1, 6, NO_ID),  // the owner
        (2, 6, 12_345), // another user
        (4, 4, NO_ID),  // the group
        (16, 6, NO_ID), // the mask
        (32, 0, NO_ID), // all others
    ];
    let mut list = VERSION.to_le_bytes().to_vec();
    for (tag, permissions, id) in entries {
        list.extend(tag.to_le_bytes());
        list.extend(permissions.to_le_bytes());
        list.extend(id.to_le_bytes());
    }
    list
}

#[cfg(target_os = "linux")]
#[test]
fn an_access_list_is_neither_lost_nor_gained() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};
    const OWN_LIST: &str = "system.posix_acl_access";
    const LIST_FOR_NEW_FILES: &str = "system.posix_acl_default";
    let list_of = |path: &Path| {
        let mut buffer = [0; 256];
        let length = getxattr(path, OWN_LIST, &mut buffer[..]).ok()?;
        Some(buffer[..length].to_vec())
    };
    let folder = tempfile::tempdir().unwrap();
    let [listed, plain] = ["listed", "plain"].map(|name| folder.path().join(name));
    fs::write(&listed, "old").unwrap();
    fs::write(&plain, "old").unwrap();
    if setxattr(&listed, OWN_LIST, &access_list(), XattrFlags::empty()).is_err() {
        eprintln!("skipped: this file system has no access lists");
        return;
    }

    save(&listed, b"new").unwrap();
    assert_eq!(list_of(&listed), Some(access_list()));

    setxattr(folder.path(), LIST_FOR_NEW_FILES, &access_list(), XattrFlags::empty()).unwrap();
    save(&plain, b"new").unwrap();
    assert_eq!(list_of(&plain), None);
}

#[test]
fn what_a_killed_save_left_is_cleared_by_the_next() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["map.txt", ".map.txt.pacmaze-new", "map.txt.pacmaze-old"] {
        fs::write(folder.path().join(name), "left behind").unwrap();
    }
    save(&folder.path().join("map.txt"), b"new").unwrap();
    assert_eq!(count_files(folder.path()), 1);
}

#[test]
fn saves_of_one_file_take_turns() {
    let folder = tempfile::tempdir().unwrap();
    let longest_name = "m".repeat(255);
    let path = &folder.path().join(longest_name);

    std::thread::scope(|scope| {
        for tile in *b"WPG." {
            scope.spawn(move || {
                for _ in 0..10 {
                    replace(path, &[tile; 5000]).unwrap();
                }
            });
        }
    });

    let bytes = fs::read(path).unwrap();
    assert_eq!(bytes, [bytes[0]; 5000], "the file is one whole save");
    assert_eq!(count_files(folder.path()), 1);
}
