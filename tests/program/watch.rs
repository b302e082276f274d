//! `lint --watch`.

use std::fs;

use crate::pty::Pty;
use crate::sandbox::{CLEAN, EASY, Sandbox};

#[test]
fn a_file_is_followed_through_renames_links_and_a_recreated_folder() {
    let sandbox = Sandbox::with(&[("real/map.txt", CLEAN)]);
    sandbox.symlink("link.txt", "real/map.txt");
    let mut pty = Pty::start(&sandbox, "lint --watch link.txt --format short");
    pty.sees("no problems");

    sandbox.write_by_rename("real/map.txt", EASY);
    pty.sees("sealed-ghost");
    sandbox.write_by_rename("real/map.txt", CLEAN);
    pty.sees("no problems");

    fs::remove_dir_all(sandbox.path("real")).unwrap();
    pty.sees("does not exist");
    sandbox.write("real/map.txt", EASY);
    pty.sees("sealed-ghost");
    sandbox.write("real/map.txt", CLEAN);
    pty.sees("no problems");
}

#[test]
fn a_folder_takes_in_new_files_and_fixing_does_not_loop() {
    let sandbox = Sandbox::with(&[("maps/a.txt", CLEAN)]);
    let mut pty = Pty::start(&sandbox, "lint --watch --fix maps");
    pty.sees("Checked 1 map");
    sandbox.write("maps/deep/b.map", CLEAN.to_lowercase());
    pty.sees("Fixed 3 faults. Checked 2 maps: no problems");
    sandbox.write("maps/pacmaze.toml", "deny = ['no-power-pills']");
    pty.sees("2 errors");
    assert_eq!(sandbox.read("maps/deep/b.map"), CLEAN);
    assert_eq!(pty.raw_text().matches("Checked").count(), 3, "a fix must not set off a report");
}
