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

#[cfg(target_os = "linux")]
#[test]
fn only_the_folders_that_are_searched_are_watched() {
    let sandbox = Sandbox::with(&[("maps/a.txt", CLEAN), ("maps/.gitignore", "build/")]);
    sandbox.symlink("maps/link", "../elsewhere");
    for folder in ["elsewhere", "maps/build", "maps/.cache", "maps/.git"] {
        for number in 0..100 {
            fs::create_dir_all(sandbox.path(&format!("{folder}/{number}"))).unwrap();
        }
    }
    let mut pty = Pty::start(&sandbox, "lint --watch maps");
    pty.sees("Checked 1 map").sees("Watching");
    assert!((1..30).contains(&pty.count_watches()), "{} watches", pty.count_watches());

    sandbox.write("maps/build/7/b.txt", CLEAN);
    sandbox.write("maps/.gitignore", "");
    pty.sees("Checked 2 maps");
    sandbox.write("maps/build/8/new/deeper/c.txt", CLEAN);
    pty.sees("Checked 3 maps");
    sandbox.write("maps/build/8/new/deeper/c.txt", EASY);
    pty.sees("sealed-ghost");
}

#[test]
fn ignore_rules_above_the_folder_are_followed() {
    let files = [(".git/info/exclude", ""), ("maps/a.txt", CLEAN), ("maps/old/b.txt", CLEAN)];
    let sandbox = Sandbox::with(&files);
    let mut pty = Pty::start(&sandbox, "lint --watch maps");
    pty.sees("Checked 2 maps");
    sandbox.write(".git/info/exclude", "old/");
    pty.sees("Checked 1 map");
    sandbox.write(".gitignore", "!old/");
    pty.sees("Checked 2 maps");
}

#[test]
fn a_new_file_that_a_dialect_covers_is_noticed() {
    let settings = "[dialects.jpacman]\nfiles = ['levels/']";
    let board = "#######\n#P...G#\n#######\n";
    let sandbox = Sandbox::with(&[("pacmaze.toml", settings), ("levels/one", board)]);
    let mut pty = Pty::start(&sandbox, "lint --watch");
    pty.sees("Checked 1 map");
    sandbox.write("levels/two", board);
    pty.sees("Checked 2 maps");
}
