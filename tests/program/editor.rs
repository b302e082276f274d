use crate::pty::*;
use crate::sandbox::{CLEAN, EASY, Sandbox};

const FIELD: &str = "WWWWWWWW\nWP.....W\nW......W\nW.....GW\nWWWWWWWW\n";

/// Where a cell of a small map is on the screen.
fn cell(row: usize, column: usize) -> (usize, usize) {
    (2 + 2 * column, 2 + row)
}

#[test]
fn a_map_is_broken_mended_played_saved_and_linted() {
    let sandbox = Sandbox::with(&[("map.txt", EASY)]);
    let mut pty = Pty::edit(&sandbox, "edit map.txt");
    pty.types(&[DOWN, "4", RIGHT, "w"])
        .sees("error[missing-pacman]")
        .sees("put one `P`")
        .sees("[modified]");
    pty.types(&[F5]).sees("Cannot play with 1 error: the map has no Pac-Man");
    pty.types(&[UNDO]).loses("missing-pacman").loses("[modified]");
    pty.types(&["3", LEFT, "w", F5]).sees("TEST PLAY").sees("Pills   2");
    pty.types(&[LEFT, LEFT]).sees("You win");
    pty.types(&[ESC]).sees("[modified]").sees("2:2").sees("he walked here");
    pty.types(&[SAVE]).sees("Saved map.txt").types(&[QUIT]).exits(0);
    assert_eq!(sandbox.read("map.txt"), "WWWWWWWW\nWW..PWGW\nWWWWWWWW\n");
    assert_eq!(sandbox.run("lint map.txt").status, 0);
    assert!(!pty.raw.windows(4).any(|bytes| bytes == b"\x1b[2J"), "the screen is never cleared");
}

#[test]
fn a_broken_map_opens_whole_and_saves_as_it_was() {
    let bytes = b"Title\r\nWWWWW\nWP\x85GW \rW\x1bW\r\n\r\n";
    let sandbox = Sandbox::with(&[]);
    sandbox.write("map.txt", bytes);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.sees("stray-line")
        .sees("uneven-row")
        .types(&["e"])
        .sees("titles or comments")
        .types(&[ESC])
        .loses("titles or comments");
    pty.types(&[DOWN, "*", UNDO, SAVE]).sees("Saved").types(&[QUIT]).exits(0);
    assert_eq!(std::fs::read(sandbox.path("map.txt")).unwrap(), bytes);
}

#[test]
fn what_is_no_map_is_refused_and_no_terminal_is_a_bad_call() {
    let sandbox = Sandbox::with(&[("notes.txt", "Dear reader,\n"), ("map.txt", CLEAN)]);
    assert!(Pty::start(&sandbox, "edit notes.txt").exits(1).contains("not-a-map"));
    assert_eq!(sandbox.read("notes.txt"), "Dear reader,\n");
    sandbox.run("edit map.txt").fails(2, "needs a terminal");
    sandbox.run("").fails(2, "needs a terminal");
    sandbox.run("lnit").fails(2, "did you mean `pacmaze lint`?");
}

#[test]
fn quitting_asks_and_an_untitled_map_gets_a_name() {
    let sandbox = Sandbox::with(&[]);
    let mut pty = Pty::edit(&sandbox, "");
    pty.types(&["*", "\x03"])
        .sees("Save the changes to untitled?")
        .types(&["c"])
        .loses("Save the changes");
    pty.types(&[QUIT, "\r", "gone/a.txt\r"]).sees("the folder gone does not");
    pty.sees("gone/a.txt").types(&["a.txt\r"]).exits(0);
    assert!(sandbox.read("a.txt").starts_with("*WWW"));
}

#[test]
fn file_names_are_completed() {
    let sandbox = Sandbox::with(&[("levels/one.txt", CLEAN), ("levels/other.txt", EASY)]);
    let mut pty = Pty::edit(&sandbox, "");
    pty.types(&["\x0f", "l\t\t"])
        .sees("levels/o")
        .sees("one.txt")
        .sees("other.txt")
        .types(&["t\t\r"])
        .sees("1:1  8x3");
    pty.types(&["S", "a.png\r"]).sees("A map is saved as text");
}

#[test]
fn pasted_text_is_a_block_and_never_commands() {
    let sandbox = Sandbox::with(&[("map.txt", FIELD)]);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&["\x1b[200~kill this, quit\x11\x1b[201~"]).sees("Not pasted");
    pty.types(&[DOWN, "2", RIGHT, "\x1b[200~W*\r*W\x1b[201~"]).sees("Pasted 2x2");
    pty.types(&[QUIT, "\x1b[200~d\x1b[201~", "s"]).exits(0);
    assert_eq!(sandbox.read("map.txt"), "WWWWWWWW\nWPW*...W\nW.*W...W\nW.....GW\nWWWWWWWW\n");
}

#[test]
fn the_mouse_picks_tiles_tools_and_menus_and_draws() {
    let sandbox = Sandbox::with(&[("map.txt", FIELD)]);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    // The release is lost: the next report is a move with no button.
    pty.mouse(0, cell(3, 2), 'M').mouse(32, cell(3, 6), 'M').mouse(35, cell(2, 6), 'M').mouse(
        32,
        cell(2, 7),
        'M',
    );
    pty.clicks("Power pill").clicks("Line");
    pty.mouse(0, cell(2, 4), 'M').mouse(32, cell(4, 4), 'M').mouse(32, cell(2, 6), 'M').mouse(
        0,
        cell(2, 6),
        'm',
    );
    pty.clicks("File").clicks("Save     ").sees("Saved");
    assert_eq!(sandbox.read("map.txt"), "WWWWWWWW\nWP.***.W\nWWWWWW.W\nW.....GW\nWWWWWWWW\n");
    pty.types(&[UNDO, UNDO, SAVE, QUIT]).exits(0);
    assert_eq!(sandbox.read("map.txt"), FIELD);
}

#[test]
fn the_board_scrolls_and_the_compact_zoom_shows_it_all() {
    let mut pty = Pty::edit(&Sandbox::with(&[]), "");
    pty.sees("\n20 ").mouse(65, cell(5, 5), 'M').sees("\n23 ").loses("\n 3 ");
    pty.types(&["30", DOWN]).sees("\n31 ").types(&["z"]).sees("\n 1 ▀").sees("\n31 ▀");
}

#[test]
fn a_burst_of_keys_loses_none() {
    let sandbox = Sandbox::with(&[("map.txt", &format!("PG{}\n", ".".repeat(900)))]);
    let burst = [RIGHT, "*"].concat().repeat(800);
    Pty::edit(&sandbox, "map.txt").types(&[RIGHT, &burst, SAVE, QUIT]).exits(0);
    assert_eq!(sandbox.read("map.txt"), format!("PG{}{}\n", "*".repeat(800), ".".repeat(100)));
}

#[test]
fn every_screen_survives_any_size() {
    let sandbox = Sandbox::with(&[]);
    let mut pty = Pty::edit(&sandbox, "");
    let screens = [
        ("z", "z", "▀"),
        ("?", ESC, "Help:"),
        (":", "\x1b[21~\x1b[21~", "Save as"),
        ("\x0e", ESC, "New map"),
        ("t", ESC, "TEST PLAY"),
        ("*q", "c", "Unsaved"),
    ];
    for (open, close, sign) in screens {
        pty.types(&[open]).sees(sign);
        for (columns, rows) in [(1, 1), (2, 30), (200, 1), (41, 13), (61, 19), (140, 50)] {
            let before = pty.raw.len();
            pty.resize(columns, rows).until("a frame", |pty| pty.raw.len() > before);
        }
        pty.resize(80, 24).sees(sign).types(&[close]).loses(sign).sees("F1 Help");
    }
}

#[test]
fn no_colour_and_ascii_are_honoured() {
    let sandbox = Sandbox::with(&[("map.txt", "WWWWW\nWPéGW\nWWWWW\n")]);
    for arguments in ["NO_COLOR=1 LC_ALL=C map.txt", "--color never --ascii map.txt"] {
        let mut pty = Pty::edit(&sandbox, arguments);
        pty.sees("##P ?!G ##")
            .types(&["z"])
            .sees("needs colour and Unicode")
            .types(&["?"])
            .sees("Help:");
        assert!(pty.raw.is_ascii() && !String::from_utf8_lossy(&pty.raw).contains(";5;"));
    }
}

#[test]
fn new_maps_are_bordered_or_generated() {
    let sandbox = Sandbox::with(&[]);
    let mut pty = Pty::edit(&sandbox, "edit new.txt");
    pty.sees("new.txt [new]")
        .types(&["\x0e", "\t", "3\r"])
        .sees("Width must be a number from 4 to 1,024");
    pty.types(&["\x7f5\t6\r"]).sees("5x6").types(&["\x12", "7\r"]).sees("7x6");
    pty.types(&["\x07", "d", "\t21\t15\t\t7\r"])
        .sees("Generated from seed 7")
        .types(&[SAVE, "maze.txt\r"])
        .sees("Saved");
    assert_eq!(sandbox.read("maze.txt"), sandbox.run("generate --size 21x15 --seed 7").out);
    assert!(!sandbox.path("new.txt").exists());
}

#[test]
fn test_play_keeps_its_rules_and_rewinds_out_of_a_death() {
    let sandbox = Sandbox::with(&[("map.txt", CLEAN)]);
    let mut pty = Pty::edit(&sandbox, "edit map.txt --seed 5");
    pty.types(&["c", RIGHT, "\r"]).sees("F5 now plays by the arcade rules");
    pty.types(&["t"])
        .sees("Ready!")
        .sees("Seed    5")
        .types(&["....."])
        .sees("Step    5")
        .sees("Lives   2");
    pty.types(&[","])
        .sees("Step    4")
        .sees("Lives   3")
        .types(&["r"])
        .sees("Ready!")
        .types(&["R"])
        .loses("Seed    5 ");
    pty.types(&[".....", ESC]).sees("caught here");
    pty.types(&[DOWN, "3", RIGHT, "T"])
        .sees("TEST PLAY  arcade")
        .types(&["zzz"])
        .sees("· · >◗")
        .types(&[ESC])
        .sees("2:4")
        .types(&[QUIT])
        .exits(0);
}

#[test]
fn bots_run_in_the_background_and_their_win_can_be_watched() {
    let sandbox = Sandbox::with(&[("map.txt", EASY)]);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&["b"])
        .sees("It can be won with seed 0, shortest win: 3 steps")
        .sees("0.00 deaths a game")
        .sees("bot won 200 of 200")
        .sees("·$·←·←P←")
        .types(&["o"])
        .sees("no ghost comes");
    pty.types(&["V"]).sees("REPLAY").sees("You win").types(&[ESC]).sees("Winnable");
    pty.types(&[DOWN, "2", RIGHT, "w"]).loses("Winnable").types(&["b"]).sees("It cannot be won");
    pty.sees("1 pill to blame").sees("·X");
}

#[test]
fn a_puzzles_par_follows_each_edit_unasked() {
    let sandbox = Sandbox::with(&[("map.txt", EASY)]);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.sees("with seed 0").sees(" 3 steps").types(&[DOWN, RIGHT, "w"]).sees(" 2 steps");
    pty.types(&["2", RIGHT, "w"]).sees("Not winnable").types(&["u"]).sees(" 2 steps");
}

#[test]
fn a_won_test_play_is_measured_against_par_and_is_a_proof() {
    let sandbox = Sandbox::with(&[("map.txt", EASY)]);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.sees(" 3 steps").types(&["t", " ", " ", LEFT, LEFT, LEFT]).sees("5 steps: 2 over par (3)");
    pty.types(&[ESC]).sees("You won in 5 steps: 2 over par (3)");
    // A game with another seed has a par of its own.
    pty.types(&["t", "R", LEFT, LEFT, LEFT]).sees("You win").types(&[ESC]);
    pty.sees("You won in 3 steps: level with par").loses("with seed 0 ").sees("Winnable");
    // A game from the cursor is no game on this map.
    pty.types(&[DOWN, "3", RIGHT, "T", LEFT, LEFT, RIGHT, RIGHT, RIGHT, RIGHT]).sees("You win");
    pty.types(&[ESC]).sees("F5 Play").sees(" 3 steps");
}
