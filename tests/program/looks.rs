//! Zooms, and what stays on the screen.

use crate::pty::*;
use crate::sandbox::{CLEAN, EASY, Sandbox};

const CORRIDOR: &str = "WWWWWWWWW\nWG.....PW\nWWWWWWWWW\n";

#[test]
fn play_picks_the_largest_zoom_that_fits_until_one_is_chosen() {
    let sandbox = Sandbox::with(&[("map.txt", CORRIDOR)]);
    let mut pty = Pty::start(&sandbox, "NO_COLOR=1 play map.txt --ghosts 2");
    pty.sees("█►██►█").sees("█▀2→▀█").resize(160, 50).sees("██  B→P→  ██");
    pty.types(&["zzzz"]).sees("▒▒2→· ").sees(">◗").resize(80, 24).sees("▒▒2→· ");
    Pty::start(&sandbox, "play map.txt --ascii --ghosts 1").sees("##B>. ").sees(">)");
}

#[test]
fn the_editor_zooms_in_and_the_mouse_reaches_every_row_at_every_zoom() {
    let sandbox = Sandbox::with(&[]);
    let mut pty = Pty::edit(&sandbox, "");
    pty.types(&["Z"]).sees("┏").mouse(0, (4 + 4 * 3, 3 + 2 * 5 + 1), 'M').sees(" 6:4 ");
    pty.types(&["zz"]).sees("lower row").mouse(0, (10, 5), 'M').sees(" 5:7 ");
    pty.mouse(16, (10, 5), 'M').sees(" 6:7 ").mouse(32, (12, 6), 'M').sees(" 8:9 ");
    pty.mouse(1, (10, 3), 'M').sees(" 2:7 ");
}

#[test]
fn a_turn_can_be_walked_undone_and_a_finished_game_offers_only_what_works() {
    let sandbox = Sandbox::with(&[("map.txt", CORRIDOR)]);
    let mut pty = Pty::start(&sandbox, "play map.txt --ghosts 0");
    pty.types(&[" w"]).sees("You win").sees("Turn 6").sees("u Undo").loses("Move").loses("Walk");
    pty.types(&["u"])
        .sees("Turn    1")
        .sees("w Walk")
        .types(&["\x7f"])
        .sees("Turn    0")
        .loses("Undo");
    assert!(pty.types(&["цq"]).exits(0).contains("--moves 5L"));
}

#[test]
fn whoever_caught_him_stays_on_the_screen() {
    let sandbox = Sandbox::with(&[("map.txt", "WWWWWWWWWWWW\nWP.......G.W\nWWWWWWWWWWWW\n")]);
    let mut pty = Pty::start(&sandbox, "play map.txt --rules arcade --ascii --moves 60. --show");
    pty.sees("Pills   8").types(&[" "]).sees("Paused");
    pty.types(&[&".".repeat(60)]).sees("Game Over").sees("got you");
    let state = sandbox.run("play map.txt --rules arcade --moves 60. --trace").out;
    let caught = state.lines().position(|line| line.contains(r#""lives":2"#)).unwrap();
    let mut pty = Pty::start(
        &sandbox,
        &format!("play map.txt --rules arcade --ascii --moves {caught}. --show"),
    );
    pty.sees("End of the moves").sees("Lives   2").sees("##P<").sees("pinky   2:2");
}

#[test]
fn a_warning_takes_one_line_and_leaves_the_map_alone() {
    let sandbox = Sandbox::with(&[]);
    let mut pty = Pty::edit(&sandbox, "");
    pty.sees("\n20 ").types(&[DOWN, "2", RIGHT, "w", "2", RIGHT, "w"]);
    pty.sees("? 1 pill cannot be reached").sees("F8 More");
    assert!(pty.screen().contains("\n20 ") && !pty.screen().contains("help:"));
    pty.types(&["n"]).sees("warning[unreachable-pills]").sees("help:");
}

#[test]
fn a_copy_goes_to_the_terminals_clipboard() {
    let sandbox = Sandbox::with(&[("map.txt", EASY)]);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&["s", DOWN, RIGHT, "\x03"]).sees("Copied 2x2");
    // "WW\nW.\n"
    assert!(String::from_utf8_lossy(&pty.raw).contains("\x1b]52;c;V1cKVy4K\x07"));
}

#[test]
fn an_action_is_found_by_name_and_a_file_opens_at_a_place() {
    let sandbox = Sandbox::with(&[("a.txt", CLEAN), ("b.txt:2", EASY)]);
    let mut pty = Pty::start(&sandbox, "edit a.txt:2:4");
    pty.sees(" a.txt ").sees(" 2:4 ").types(&["/ins col"]).sees("Insert column").types(&["\r"]);
    pty.sees("[modified]").loses("Find action:");
    Pty::start(&sandbox, "a.txt:3:2:").sees(" 3:2 ");
    Pty::edit(&sandbox, "b.txt:2").sees("b.txt:2").sees("8x3");
}
