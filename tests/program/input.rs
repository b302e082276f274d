//! Stray input edits nothing, and the terminal is treated as its kind and its shell expect.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::keys::*;
use crate::pty::{ANY_OF_256_COLOURS, Pty};
use crate::sandbox::{CLEAN, Sandbox, assert_contains, assert_lacks, assert_starts_with};

/// Has no symmetry, so that a stray flip or mirror would show.
const LOPSIDED: &str = "WWWWWWWW\nWP.W...W\nW*...WGW\nWWWWWWWW\n";

#[test]
fn no_sequence_after_esc_runs_as_keys() {
    // Sequences without their leading ESC, set apart by spaces.
    let moves = "[A [B [C [D OA OB OC OD [H [F OH OF [1~ [4~ [7~ [8~ [7$ [5~ [6~ [1;5C [1;3D Oc [Z";
    let mouse_reports = "[<35;10;5M [<0;70;22m [<64;10;5M [<65;10;5M [67;10;5M [MC*%";
    let focus_and_unused_keys = "[I [O [E OQ OR [[B [12~ [23~ [24~ [29~";
    let terminals_answers = "[?62;4c [12;40R ]11;rgb:0/0/0\x07 P>|x\x1b\\";
    // F1 in two spellings, F4 and F5.
    let screens = [("OP", "Help:"), ("[[A", "Help:"), ("OS", "Rules for"), ("[15~", "TEST PLAY")];
    let sandbox = Sandbox::with_map(LOPSIDED);
    let mut pty = Pty::edit(&sandbox, "map.txt");

    for group in [moves, mouse_reports, focus_and_unused_keys, terminals_answers] {
        for sequence in group.split(' ') {
            pty.types(&[ESC, ESC, sequence]);
        }
    }
    for (sequence, title) in screens {
        pty.types(&[ESC, ESC, sequence]).sees(title);
        pty.types(&[ESC]).loses(title);
    }

    pty.types(&[ESC, SAVE]).sees("Saved");
    pty.types(&[UNDO]).sees("Nothing to undo");
    assert_eq!(sandbox.read("map.txt"), LOPSIDED);
}

#[test]
fn a_sequence_whose_rest_comes_late_does_not_run_as_keys() {
    let rest_of_a_mouse_report = "[<35;10;5M";
    let sandbox = Sandbox::with_map(LOPSIDED);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    // The end of the selection shows that the ESC has been taken for a key.
    pty.types(&[SELECT]).sees("selecting");
    pty.types(&[ESC]).loses("selecting");

    pty.types(&[rest_of_a_mouse_report, DOWN]).sees("2:1");
    pty.types(&[OPTION_RIGHT]).sees("2:3");

    pty.types(&[UNDO]).sees("Nothing to undo");
}

#[test]
fn pasted_text_is_a_block_and_never_commands() {
    let sandbox = Sandbox::with_map("WWWWWWWW\nWP.....W\nW......W\nW.....GW\nWWWWWWWW\n");
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&[PASTE_START, "kill this, quit", QUIT, PASTE_END]).sees("Not pasted");
    pty.types(&[DOWN, "2", RIGHT, PASTE_START, "W*\r*W", PASTE_END]).sees("Pasted 2x2");
    pty.types(&[QUIT, PASTE_START, ANSWER_DISCARD, PASTE_END, ANSWER_SAVE]).exits(0);
    assert_eq!(sandbox.read("map.txt"), "WWWWWWWW\nWPW*...W\nW.*W...W\nW.....GW\nWWWWWWWW\n");
}

#[test]
fn a_burst_of_keys_loses_none() {
    let sandbox = Sandbox::with_map(&format!("PG{}\n", ".".repeat(900)));
    let burst = [RIGHT, POWER_PILL].concat().repeat(800);
    Pty::edit(&sandbox, "map.txt").types(&[RIGHT, &burst, SAVE, QUIT]).exits(0);
    assert_eq!(sandbox.read("map.txt"), format!("PG{}{}\n", "*".repeat(800), ".".repeat(100)));
}

#[test]
fn a_stopped_editor_gives_the_terminal_back_keeps_its_work_and_goes_on() {
    let sandbox = Sandbox::with_map(CLEAN);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&[POWER_PILL]).sees("[modified]");

    pty.signal("TSTP").until("the shell's terminal", |pty| pty.is_restored() && pty.is_stopped());
    let recovery_folder = sandbox.path(".state/pacmaze/recovery");
    let mode = recovery_folder.metadata().unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o700, "only the owner may look in");
    assert_eq!(recovery_folder.read_dir().unwrap().count(), 2, "the work and its lock");

    pty.signal("CONT").sees("[modified]");
    pty.types(&[SAVE, QUIT]).exits(0);
    assert_starts_with(&sandbox.read("map.txt"), "*");
}

#[test]
fn a_dumb_terminal_is_refused() {
    let sandbox = Sandbox::empty();
    for arguments in ["TERM=dumb", "TERM=dumb play"] {
        let last_screen = Pty::start(&sandbox, arguments).exits(2);
        assert!(last_screen.contains("TERM is dumb"), "{arguments}: {last_screen}");
    }
}

#[test]
fn the_linux_console_gets_sixteen_colours() {
    let bright_yellow_on_black = "\x1b[93m\x1b[40m";
    let sandbox = Sandbox::empty();
    let output = Pty::edit(&sandbox, "TERM=linux").raw_text();
    assert_contains(&output, bright_yellow_on_black);
    assert_lacks(&output, ANY_OF_256_COLOURS);
}

#[test]
fn a_read_only_map_says_so_at_once() {
    let sandbox = Sandbox::with_map(CLEAN);
    let set_mode =
        |mode| fs::set_permissions(sandbox.path("map.txt"), Permissions::from_mode(mode)).unwrap();
    set_mode(0o444);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.sees("map.txt [read-only]");
    set_mode(0o644);
    pty.loses("[read-only]");
}
