//! Stray input edits nothing, and the terminal is treated as its kind and its shell expect.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use data_encoding::BASE64;

use crate::keys::*;
use crate::pty::{ANY_OF_256_COLOURS, Pty};
use crate::sandbox::{CLEAN, Sandbox, assert_contains, assert_lacks, assert_starts_with};

/// Has no symmetry, so that a stray flip or mirror would show.
const LOPSIDED: &str = "WWWWWWWW\nWP.W...W\nW*...WGW\nWWWWWWWW\n";
/// Turns on the kitty keyboard protocol, with unambiguous escape codes and base-layout keys.
const KITTY_PUSH: &str = "\x1b[>5u";
const KITTY_POP: &str = "\x1b[<u";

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
            pty.types(&[ESC_BYTE, ESC_BYTE, sequence]);
        }
    }
    for (sequence, title) in screens {
        pty.types(&[ESC_BYTE, ESC_BYTE, sequence]).sees(title);
        pty.types(&[ESC_BYTE]).loses(title);
    }

    pty.types(&[ESC_BYTE, SAVE]).sees("Saved");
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
    pty.types(&[ESC_BYTE]).loses("selecting");

    pty.types(&[rest_of_a_mouse_report, DOWN]).sees("2:1");
    pty.types(&[OPTION_RIGHT]).sees("2:3");

    pty.types(&[UNDO]).sees("Nothing to undo");
}

#[test]
fn no_unbound_chord_edits_the_map() {
    let sandbox = Sandbox::with_map(LOPSIDED);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&[DOWN, "2", RIGHT]).sees("2:3");
    for ch in "kKiIw*Pg=|+ \r".chars() {
        // Alt, Ctrl-Alt, Super, Hyper and Meta in kitty's form, and Alt in the older ones.
        for modifiers in [3, 7, 9, 17, 33] {
            pty.types(&[&format!("\x1b[{};{modifiers}u", u32::from(ch))]);
        }
        pty.types(&[&format!("\x1b[27;3;{}~\x1b{ch}", u32::from(ch))]);
    }
    let shift_insert = "\x1b[2;2~";
    pty.types(&[shift_insert, ESC_BYTE, "k"]).sees("Alt-k does nothing");
    pty.types(&[UNDO]).sees("Nothing to undo");
}

#[test]
fn an_unbound_chord_answers_no_question() {
    let sandbox = Sandbox::with_map(CLEAN);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&[POWER_PILL, QUIT]).sees("Unsaved");
    let meta_d = "\x1b[100;33u";
    pty.types(&[meta_d, ESC_BYTE, ANSWER_DISCARD, ANSWER_SAVE]).exits(0);
    assert_starts_with(&sandbox.read("map.txt"), "*");
}

#[test]
fn shortcuts_work_by_their_base_key_on_any_layout() {
    let (thai_ctrl_s, hebrew_ctrl_q) = ("\x1b[3627::115;5u", "\x1b[47::113;5u");
    let sandbox = Sandbox::with_map(CLEAN);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    assert_contains(&pty.raw_text(), KITTY_PUSH);
    pty.types(&[POWER_PILL, thai_ctrl_s, hebrew_ctrl_q]).exits(0);
    assert_starts_with(&sandbox.read("map.txt"), "*");
}

#[test]
fn the_jumps_that_terminal_app_can_send_keep_the_shape() {
    let sandbox = Sandbox::with_map("PWWW\n....\n....\n....\nWWWG\n");
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&[JUMP_RIGHT]).sees("1:4");
    pty.types(&[LEFT, LINE, OPTION_DOWN, POWER_PILL, SAVE, QUIT]).exits(0);
    assert_eq!(sandbox.read("map.txt"), "PW*W\n..*.\n..*.\n..*.\nWWWG\n");
}

#[test]
fn under_tmux_esc_and_an_arrow_are_two_keys() {
    let sandbox = Sandbox::empty();
    let mut pty = Pty::edit(&sandbox, "TERM=tmux-256color");
    pty.types(&[SELECT]).sees("selecting");
    pty.types(&[ESC_BYTE, DOWN]).loses("selecting").sees("2:1");
}

#[test]
fn a_copy_passes_through_gnu_screen_in_short_pieces() {
    let maze = pacmaze::Draft::built_in();
    let request = format!("\x1b]52;c;{}\x07", BASE64.encode(maze.text().as_bytes()));
    let sandbox = Sandbox::empty();
    let output_of_a_copy = |environment| {
        let mut pty = Pty::edit(&sandbox, environment);
        pty.types(&[SELECT_ALL, COPY, QUIT]).exits(0);
        pty.raw_text()
    };
    for in_screen in ["TERM=screen", "TERM=xterm STY=1.pts", "TERM=screen STY=1.pts TMUX=outer"] {
        let output = output_of_a_copy(in_screen);
        let strings = output.split("\x1bP").skip(1);
        let pieces = Vec::from_iter(strings.map(|rest| rest.split_once("\x1b\\").unwrap().0));
        assert!(pieces.iter().all(|piece| piece.len() < 256), "{in_screen}");
        assert_eq!(pieces.concat(), request, "{in_screen}");
    }
    for elsewhere in ["", "TERM=screen TMUX=inner"] {
        assert_contains(&output_of_a_copy(elsewhere), &request);
    }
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
fn kittys_flags_are_popped_as_often_as_they_are_pushed() {
    let count = |pty: &Pty, code| pty.raw_text().matches(code).count();
    let sandbox = Sandbox::empty();
    let mut pty = Pty::edit(&sandbox, "");
    for (signal, pushes) in [("STOP", 2), ("TSTP", 3), ("STOP", 4)] {
        pty.signal(signal).until("the stop", |pty| pty.is_stopped());
        pty.signal("CONT").until("a push", |pty| count(pty, KITTY_PUSH) == pushes);
        assert_eq!(count(&pty, KITTY_POP), pushes - 1, "after SIG{signal}");
    }
    pty.sees("1:1").types(&[QUIT]).exits(0);
    assert_eq!(count(&pty, KITTY_POP), count(&pty, KITTY_PUSH));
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
