//! Saving a writable map in a folder that is not writable.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Output};

use crate::sandbox::{CLEAN, PROGRAM, Sandbox, assert_contains};

const NOBODY: u32 = 65_534;

/// Has a map to fix in the folder `locked`, and the empty folders `state` and `temporary`.
struct Locked(Sandbox);

impl Locked {
    fn new(map: &str) -> Self {
        let locked = Self(Sandbox::with(&[("locked/map.txt", map)]));
        // Another user may not be able to reach the build folder, so the program is copied. If this
        // process wrote the copy, another test's child could inherit the open file, and running the
        // copy would then fail with "text file busy".
        let copied = Command::new("cp").arg(PROGRAM).arg(locked.0.path("pacmaze")).status();
        assert!(copied.unwrap().success());
        for folder in ["state", "temporary"] {
            fs::create_dir(locked.0.path(folder)).unwrap();
            locked.set_mode(folder, 0o777);
        }
        for (name, mode) in
            [("", 0o755), ("pacmaze", 0o755), ("locked/map.txt", 0o666), ("locked", 0o555)]
        {
            locked.set_mode(name, mode);
        }
        assert!(!locked.shell("touch locked/new").status.success(), "the folder is writable");
        locked
    }

    fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.0.path(name), Permissions::from_mode(mode)).unwrap();
    }

    /// Permissions do not bind root, so root runs the script as another user.
    fn shell(&self, script: &str) -> Output {
        let mut shell = Command::new("sh");
        if self.0.root().metadata().unwrap().uid() == 0 {
            shell.uid(NOBODY).gid(NOBODY);
        }
        shell.env("XDG_STATE_HOME", self.0.path("state")).env("TMPDIR", self.0.path("temporary"));
        shell.current_dir(self.0.root()).args(["-c", script]).output().unwrap()
    }

    fn count_files(&self, folder: &str) -> usize {
        self.0.path(folder).read_dir().unwrap().count()
    }
}

impl Drop for Locked {
    /// So that the folder can be removed.
    fn drop(&mut self) {
        self.set_mode("locked", 0o755);
    }
}

#[test]
fn the_map_is_saved_and_no_copy_is_left() {
    let locked = Locked::new(&CLEAN.to_lowercase());
    let output = locked.shell("./pacmaze lint --fix locked");
    assert!(output.status.success(), "{output:?}");
    assert_eq!(locked.0.read("locked/map.txt"), CLEAN);
    assert_eq!(locked.count_files("state/pacmaze/saving"), 0);
}

#[test]
fn a_user_without_a_state_folder_can_save_too() {
    let locked = Locked::new(&CLEAN.to_lowercase());
    locked.set_mode("state", 0o555);
    let output = locked.shell("./pacmaze lint --fix locked");
    assert!(output.status.success(), "{output:?}");
    assert_eq!(locked.0.read("locked/map.txt"), CLEAN);
    assert_eq!(locked.count_files("temporary"), 0);
}

#[test]
fn the_map_is_not_touched_until_its_old_version_is_safe() {
    // The limit on a file's size lets the fixed map be written, but not a copy of the old one.
    let padded = CLEAN.replace('\n', &format!("{}\n", " ".repeat(900)));
    let locked = Locked::new(&padded);
    let output = locked.shell("trap '' XFSZ; ulimit -f 1; ./pacmaze lint --fix locked");
    assert_contains(&String::from_utf8_lossy(&output.stderr), "file too large");
    assert_eq!(locked.0.read("locked/map.txt"), padded);

    locked.set_mode("state", 0o000);
    locked.set_mode("temporary", 0o555);
    let output = locked.shell("./pacmaze lint --fix locked");
    locked.set_mode("state", 0o755);
    assert_contains(&String::from_utf8_lossy(&output.stderr), "no other place for a backup");
    assert_eq!(locked.0.read("locked/map.txt"), padded);
}
