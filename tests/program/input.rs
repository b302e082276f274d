//! Stray input edits nothing, and the terminal is treated as its kind and its shell expect.

use crate::pty::*;
use crate::sandbox::{CLEAN, Sandbox};

const LOPSIDED: &str = "WWWWWWWW\nWP.W...W\nW*...WGW\nWWWWWWWW\n";

#[test]
fn no_sequence_after_esc_runs_as_keys() {
    let moves = "[A [B [C [D OA OB OC OD [H [F OH OF [1~ [4~ [7~ [8~ [7$ [5~ [6~ [1;5C [1;3D Oc [Z";
    let mouse = "[<35;10;5M [<0;70;22m [<64;10;5M [<65;10;5M [67;10;5M [MC*%";
    let others =
        "[I [O [E OQ OR [[B [12~ [23~ [24~ [29~ [?62;4c [12;40R ]11;rgb:0/0/0\x07 P>|x\x1b\\";
    let sandbox = Sandbox::with(&[("map.txt", LOPSIDED)]);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    for sequence in [moves, mouse, others].join(" ").split(' ') {
        pty.types(&[ESC, ESC, sequence]);
    }
    let screens = [("OP", "Help:"), ("[[A", "Help:"), ("OS", "Rules for"), ("[15~", "TEST PLAY")];
    for (sequence, sign) in screens {
        pty.types(&[ESC, ESC, sequence]).sees(sign).types(&[ESC]).loses(sign);
    }
    pty.types(&[ESC, SAVE]).sees("Saved").types(&[UNDO]).sees("Nothing to undo");
    assert_eq!(sandbox.read("map.txt"), LOPSIDED);
}

#[test]
fn a_sequence_that_comes_late_is_still_one() {
    let sandbox = Sandbox::with(&[("map.txt", LOPSIDED)]);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&["s"]).sees("selecting").types(&[ESC]).loses("selecting");
    pty.types(&["[<35;10;5M", DOWN]).sees("2:1").types(&["\x1bf"]).sees("2:3");
    pty.types(&[UNDO]).sees("Nothing to undo");
}

#[test]
fn a_stopped_editor_gives_the_terminal_back_keeps_its_work_and_goes_on() {
    let sandbox = Sandbox::with(&[("map.txt", CLEAN)]);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&["*"]).sees("[modified]").signal("TSTP");
    pty.until("the shell's terminal", |pty| pty.is_restored() && pty.is_stopped());
    let folder = sandbox.path(".state/pacmaze/recovery");
    let mode = std::os::unix::fs::MetadataExt::mode(&folder.metadata().unwrap());
    assert_eq!((mode & 0o777, folder.read_dir().unwrap().count()), (0o700, 2));
    pty.signal("CONT").sees("[modified]").types(&[SAVE, QUIT]).exits(0);
    assert!(sandbox.read("map.txt").starts_with('*'));
}

#[test]
fn a_dumb_terminal_is_refused_and_the_linux_console_gets_sixteen_colours() {
    let sandbox = Sandbox::with(&[]);
    for arguments in ["TERM=dumb", "TERM=dumb play"] {
        assert!(Pty::start(&sandbox, arguments).exits(2).contains("TERM is dumb"));
    }
    let raw = String::from_utf8_lossy(&Pty::edit(&sandbox, "TERM=linux").raw).into_owned();
    assert!(raw.contains(";93;40m") && !raw.contains(";5;"));
}

#[test]
fn a_read_only_map_says_so_at_once() {
    let sandbox = Sandbox::with(&[("map.txt", CLEAN)]);
    let set_mode = |mode| {
        let permissions = std::os::unix::fs::PermissionsExt::from_mode(mode);
        std::fs::set_permissions(sandbox.path("map.txt"), permissions).unwrap();
    };
    set_mode(0o444);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.sees("map.txt [read-only]");
    set_mode(0o644);
    pty.loses("[read-only]");
}
