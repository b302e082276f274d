//! No lost work: signals, recovery, and files that change under the editor.

use std::fs;

use crate::pty::*;
use crate::sandbox::{CLEAN, EASY, Sandbox};

const EDITED: &str = "*WWWWWW\nWP...GW\nWWWWWWW\n";
const OFFER: &str = "Recover unsaved work";

fn recovery_files(sandbox: &Sandbox) -> usize {
    let entries = fs::read_dir(sandbox.path(".state/pacmaze/recovery")).into_iter().flatten();
    entries
        .filter(|entry| {
            entry.as_ref().unwrap().path().extension().is_some_and(|extension| extension == "json")
        })
        .count()
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_work() {
    for (signal, status) in [("TERM", 143), ("HUP", 129)] {
        let sandbox = Sandbox::with(&[("map.txt", CLEAN)]);
        let said = Pty::edit(&sandbox, "map.txt")
            .types(&["*"])
            .sees("[modified]")
            .signal(signal)
            .exits(status);
        assert!(said.contains("`pacmaze edit map.txt` offers to recover it"));
        assert_eq!(sandbox.read("map.txt"), CLEAN);
        Pty::start(&sandbox, "edit ./map.txt").sees(OFFER).types(&["\r", SAVE, QUIT]).exits(0);
        assert_eq!((&*sandbox.read("map.txt"), recovery_files(&sandbox)), (EDITED, 0));
    }
}

#[test]
fn an_untitled_map_outlives_a_kill_even_with_the_pen_down() {
    let sandbox = Sandbox::with(&[]);
    let mut killed = Pty::edit(&sandbox, "");
    killed
        .types(&["*d", RIGHT, RIGHT])
        .until("the recovery file", |_| recovery_files(&sandbox) == 1);
    drop(killed);
    Pty::start(&sandbox, "").sees(OFFER).types(&[ESC]).loses(OFFER).types(&[QUIT]).exits(0);
    Pty::start(&sandbox, "").sees(OFFER).types(&["\r", SAVE, "a.txt\r", QUIT]).exits(0);
    assert!(sandbox.read("a.txt").starts_with("***WW"));
}

#[test]
fn recovered_work_is_reachable_whatever_became_of_the_file_and_does_not_overwrite_it_unasked() {
    for (replacement, keys) in [(EASY, SAVE), ("Dear reader,\n", "\x13map.txt\r")] {
        let sandbox = Sandbox::with(&[("first.txt", EASY), ("map.txt", CLEAN)]);
        let mut pty = Pty::edit(&sandbox, "first.txt");
        assert!(
            pty.types(&["\x0fmap.txt\r*"])
                .sees("[modified]")
                .signal("TERM")
                .exits(143)
                .contains("edit map.txt")
        );
        sandbox.write("map.txt", replacement);
        // Arrows and Enter, pressed blindly, delete nothing.
        Pty::start(&sandbox, "map.txt").sees(OFFER).types(&[RIGHT, RIGHT, "\r\r", QUIT]).exits(0);
        let mut pty = Pty::start(&sandbox, "map.txt");
        pty.sees(OFFER).types(&["\r", keys]).sees("Overwrite it?").types(&["o"]).sees("Saved");
        assert_eq!(sandbox.read("map.txt"), EDITED);
    }
}

#[test]
fn two_editors_leave_each_others_recovery_alone() {
    let sandbox = Sandbox::with(&[("map.txt", CLEAN)]);
    let mut first = Pty::edit(&sandbox, "map.txt");
    first.types(&["*"]).until("its file", |_| recovery_files(&sandbox) == 1);
    let mut second = Pty::edit(&sandbox, "map.txt");
    second
        .types(&["."])
        .until("a second file", |_| recovery_files(&sandbox) == 2)
        .types(&[QUIT, "d"])
        .exits(0);
    assert_eq!(recovery_files(&sandbox), 1);
    first.types(&[UNDO]).until("none", |_| recovery_files(&sandbox) == 0);
}

#[test]
fn an_unmodified_map_reloads_undoably_and_a_modified_one_asks() {
    let sandbox = Sandbox::with(&[("real/map.txt", CLEAN)]);
    std::os::unix::fs::symlink("real/map.txt", sandbox.path("link.txt")).unwrap();
    let replace = |text| {
        sandbox.write("real/new", text);
        fs::rename(sandbox.path("real/new"), sandbox.path("real/map.txt")).unwrap();
    };
    let mut pty = Pty::edit(&sandbox, "link.txt");
    replace(EASY);
    pty.sees("Reloaded").sees("8x3").types(&[UNDO]).sees("7x3").sees("[modified]");
    replace(EDITED);
    pty.sees("Changed on disk").types(&["r\r"]).loses("Changed on disk");
    pty.types(&[SAVE]).sees("Overwrite it?").types(&["o"]).sees("Saved");
    assert_eq!(sandbox.read("real/map.txt"), CLEAN);
    assert!(sandbox.path("link.txt").is_symlink());
}

#[test]
fn saving_asks_about_a_change_that_no_watcher_saw() {
    let sandbox = Sandbox::with(&[("a/map.txt", CLEAN), ("b/keep", "")]);
    fs::hard_link(sandbox.path("a/map.txt"), sandbox.path("b/twin.txt")).unwrap();
    let mut pty = Pty::edit(&sandbox, "a/map.txt");
    pty.types(&["*"]).sees("[modified]");
    sandbox.write("b/twin.txt", EASY);
    pty.types(&[SAVE]).sees("Overwrite it?");
    assert_eq!(sandbox.read("a/map.txt"), EASY);
    pty.types(&["o"]).sees("Saved");
    assert_eq!(sandbox.read("b/twin.txt"), EDITED);
}

#[test]
fn a_file_that_goes_or_turns_to_junk_does_not_take_the_map_with_it() {
    let sandbox = Sandbox::with(&[("a/map.txt", CLEAN)]);
    let mut pty = Pty::edit(&sandbox, "a/map.txt");
    sandbox.write("a/map.txt", "\0\0\0\0\0\0");
    pty.sees("no longer a map").sees("[modified]");
    fs::remove_dir_all(sandbox.path("a")).unwrap();
    pty.sees("gone from disk")
        .types(&[QUIT])
        .sees("Unsaved changes")
        .types(&["s"])
        .sees("the folder a does not");
    pty.types(&["b.txt\r"]).exits(0);
    assert_eq!(sandbox.read("b.txt"), CLEAN);
}

#[test]
fn the_editor_follows_the_settings_file() {
    let sandbox = Sandbox::with(&[("map.txt", CLEAN)]);
    let mut pty = Pty::edit(&sandbox, "map.txt --allow dead-end");
    pty.sees("No problems");
    sandbox.write("pacmaze.toml", "pedantic = true");
    pty.sees("1 problem").sees("no-power-pills");
}

/// The first release wrote the fixture.
#[test]
fn a_recovery_file_of_version_1_is_recovered_whole() {
    let record = include_str!("fixtures/recovery-1.json");
    let sandbox = Sandbox::with(&[(".state/pacmaze/recovery/1-1.json", record)]);
    Pty::start(&sandbox, "").sees(OFFER).types(&["\r", SAVE, "a.txt\r", QUIT]).exits(0);
    assert_eq!(sandbox.read("a.txt"), "*WWWWWW\nW..G..W\nW..P..W\nWWWWWWW\n");
}
