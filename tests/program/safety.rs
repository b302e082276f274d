//! No lost work: signals, recovery, and files that change under the editor.

use std::fs;

use crate::keys::*;
use crate::pty::{ENDED_BY_SIGHUP, ENDED_BY_SIGTERM, Pty};
use crate::sandbox::{CLEAN, EASY, Sandbox, assert_contains, assert_starts_with};

/// [`CLEAN`] with a power pill where the cursor starts.
const EDITED: &str = "*WWWWWW\nWP...GW\nWWWWWWW\n";
const OFFER: &str = "Recover unsaved work";

fn count_recovery_files(sandbox: &Sandbox) -> usize {
    let Ok(entries) = fs::read_dir(sandbox.path(".state/pacmaze/recovery")) else {
        return 0;
    };
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")).count()
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_work() {
    for (signal, status) in [("TERM", ENDED_BY_SIGTERM), ("HUP", ENDED_BY_SIGHUP)] {
        let sandbox = Sandbox::with_map(CLEAN);
        let mut pty = Pty::edit(&sandbox, "map.txt");
        pty.types(&[POWER_PILL]).sees("[modified]");

        let last_screen = pty.signal(signal).exits(status);
        assert_contains(&last_screen, "`pacmaze edit map.txt` offers to recover it");
        assert_eq!(sandbox.read("map.txt"), CLEAN, "{signal}");

        Pty::start(&sandbox, "edit ./map.txt").sees(OFFER).types(&[ENTER, SAVE, QUIT]).exits(0);
        assert_eq!(sandbox.read("map.txt"), EDITED, "{signal}");
        assert_eq!(count_recovery_files(&sandbox), 0, "{signal}");
    }
}

#[test]
fn an_untitled_map_outlives_a_kill_even_with_the_pen_down() {
    let sandbox = Sandbox::empty();
    let mut killed = Pty::edit(&sandbox, "");
    killed.types(&[POWER_PILL, PEN, RIGHT, RIGHT]);
    killed.until("the recovery file", |_| count_recovery_files(&sandbox) == 1);
    drop(killed);

    // Passing over the offer keeps the work for the next time.
    Pty::start(&sandbox, "").sees(OFFER).types(&[ESC]).loses(OFFER).types(&[QUIT]).exits(0);
    Pty::start(&sandbox, "").sees(OFFER).types(&[ENTER, SAVE, "a.txt", ENTER, QUIT]).exits(0);

    assert_starts_with(&sandbox.read("a.txt"), "***WW");
}

#[test]
fn recovered_work_is_reachable_whatever_became_of_the_file_and_does_not_overwrite_it_unasked() {
    // Work on a file that is no map any more comes back untitled, so its save needs a name.
    let save_with_name = [SAVE, "map.txt", ENTER].concat();
    for (replacement, save) in [(EASY, SAVE), ("Dear reader,\n", &save_with_name)] {
        let sandbox = Sandbox::with(&[("first.txt", EASY), ("map.txt", CLEAN)]);
        let mut pty = Pty::edit(&sandbox, "first.txt");
        pty.types(&[OPEN, "map.txt", ENTER, POWER_PILL]).sees("[modified]");
        let last_screen = pty.signal("TERM").exits(ENDED_BY_SIGTERM);
        assert_contains(&last_screen, "edit map.txt");
        sandbox.write("map.txt", replacement);

        // Arrows and Enter, pressed blindly, delete nothing.
        let mut pty = Pty::start(&sandbox, "map.txt");
        pty.sees(OFFER).types(&[RIGHT, RIGHT, ENTER, ENTER, QUIT]).exits(0);

        let mut pty = Pty::start(&sandbox, "map.txt");
        pty.sees(OFFER).types(&[ENTER, save]);
        if replacement == EASY {
            pty.sees("Overwrite it?").types(&[ANSWER_OVERWRITE]).sees("Saved");
            assert_eq!(sandbox.read("map.txt"), EDITED);
        } else {
            pty.sees("Cannot save map.txt").types(&["new.txt", ENTER]).sees("Saved");
            assert_eq!(sandbox.read("map.txt"), replacement);
            assert_eq!(sandbox.read("new.txt"), EDITED);
        }
    }
}

#[test]
fn two_editors_leave_each_others_recovery_alone() {
    let sandbox = Sandbox::with_map(CLEAN);
    let mut first = Pty::edit(&sandbox, "map.txt");
    first.types(&[POWER_PILL]).until("its file", |_| count_recovery_files(&sandbox) == 1);
    let mut second = Pty::edit(&sandbox, "map.txt");
    second.types(&[PILL]).until("a second file", |_| count_recovery_files(&sandbox) == 2);

    second.types(&[QUIT, ANSWER_DISCARD]).exits(0);
    assert_eq!(count_recovery_files(&sandbox), 1);

    first.types(&[UNDO]).until("no file", |_| count_recovery_files(&sandbox) == 0);
}

#[test]
fn an_unmodified_map_reloads_undoably_and_a_modified_one_asks() {
    let sandbox = Sandbox::with(&[("real/map.txt", CLEAN)]);
    sandbox.symlink("link.txt", "real/map.txt");
    let mut pty = Pty::edit(&sandbox, "link.txt");

    sandbox.write_by_rename("real/map.txt", EASY);
    pty.sees("Reloaded").sees("8x3");
    pty.types(&[UNDO]).sees("7x3").sees("[modified]");

    sandbox.write_by_rename("real/map.txt", EDITED);
    // Keys that were meant for the map do not make the question reload it.
    pty.sees("Changed on disk").types(&["r", ENTER]).loses("Changed on disk");
    pty.types(&[SAVE]).sees("Overwrite it?");
    pty.types(&[ANSWER_OVERWRITE]).sees("Saved");
    assert_eq!(sandbox.read("real/map.txt"), CLEAN);
    assert!(sandbox.path("link.txt").is_symlink());
}

#[test]
fn saving_asks_about_a_change_that_no_watcher_saw() {
    // The editor watches `a`, so it hears nothing of a write through a hard link in `b`.
    let sandbox = Sandbox::with(&[("a/map.txt", CLEAN), ("b/keep", "")]);
    fs::hard_link(sandbox.path("a/map.txt"), sandbox.path("b/twin.txt")).unwrap();
    let mut pty = Pty::edit(&sandbox, "a/map.txt");
    pty.types(&[POWER_PILL]).sees("[modified]");
    sandbox.write("b/twin.txt", EASY);

    pty.types(&[SAVE]).sees("Overwrite it?");
    assert_eq!(sandbox.read("a/map.txt"), EASY);

    pty.types(&[ANSWER_OVERWRITE]).sees("Saved");
    assert_eq!(sandbox.read("b/twin.txt"), EDITED);
}

#[test]
fn a_file_that_goes_or_turns_to_junk_does_not_take_the_map_with_it() {
    let sandbox = Sandbox::with(&[("a/map.txt", CLEAN)]);
    let mut pty = Pty::edit(&sandbox, "a/map.txt");

    sandbox.write("a/map.txt", "\0\0\0\0\0\0");
    pty.sees("no longer a map").sees("[modified]");
    fs::remove_dir_all(sandbox.path("a")).unwrap();
    pty.sees("gone from disk");

    pty.types(&[QUIT]).sees("Unsaved changes");
    pty.types(&[ANSWER_SAVE]).sees("the folder a does not");
    pty.types(&["b.txt", ENTER]).exits(0);
    assert_eq!(sandbox.read("b.txt"), CLEAN);
}

#[test]
fn the_editor_follows_the_settings_file() {
    let sandbox = Sandbox::with_map(CLEAN);
    let mut pty = Pty::edit(&sandbox, "map.txt --allow dead-end");
    pty.sees("No problems");
    sandbox.write("pacmaze.toml", "pedantic = true");
    pty.sees("1 problem").sees("no-power-pills");
}

/// The fixture is a recovery file that the first release wrote.
#[test]
fn a_recovery_file_of_version_1_is_recovered_whole() {
    let record = include_str!("fixtures/recovery-1.json");
    let sandbox = Sandbox::with(&[(".state/pacmaze/recovery/1-1.json", record)]);
    Pty::start(&sandbox, "").sees(OFFER).types(&[ENTER, SAVE, "a.txt", ENTER, QUIT]).exits(0);
    assert_eq!(sandbox.read("a.txt"), "*WWWWWW\nW..G..W\nW..P..W\nWWWWWWW\n");
}
