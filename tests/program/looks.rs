//! Zooms, sizes and colours, and what stays on the screen.

use crate::keys::*;
use crate::pty::{ANY_OF_256_COLOURS, Mouse, Pty};
use crate::sandbox::{Sandbox, assert_lacks};

const CORRIDOR: &str = "WWWWWWWWW\nWG.....PW\nWWWWWWWWW\n";

/// The start of the line that shows this row of the map.
fn row_label(row: usize) -> String {
    format!("\n{row:2} ")
}

#[test]
fn play_picks_the_largest_zoom_that_fits_until_one_is_chosen() {
    let sandbox = Sandbox::with_map(CORRIDOR);
    let mut pty = Pty::start(&sandbox, "NO_COLOR=1 play map.txt --ghosts 2");
    // Each text is a piece of the two ghosts, or of Pac-Man, as one zoom draws them.
    pty.sees("█►██►█").sees("█▀2→▀█");
    pty.resize(160, 50).sees("██  B→P→  ██");
    pty.types(&[ZOOM_OUT; 4]).sees("▒▒2→· ").sees(">◗");
    pty.resize(80, 24).sees("▒▒2→· ");
}

#[test]
fn play_in_ascii_has_two_characters_a_cell() {
    let sandbox = Sandbox::with_map(CORRIDOR);
    Pty::start(&sandbox, "play map.txt --ascii --ghosts 1").sees("##B>. ").sees(">)");
}

#[test]
fn the_editor_zooms_in_and_the_mouse_reaches_every_row_at_every_zoom() {
    let sandbox = Sandbox::empty();
    let mut pty = Pty::edit(&sandbox, "");

    // A cell is now four columns by two lines; this is the lower line of row 6.
    pty.types(&[ZOOM_IN]).sees("┏");
    pty.mouse(Mouse::Press, (16, 14)).sees(" 6:4 ");

    // A line now has two rows. Ctrl or the middle button picks the lower one.
    pty.types(&[ZOOM_OUT; 2]).sees("To paint the lower one");
    pty.mouse(Mouse::Press, (10, 5)).sees(" 5:7 ");
    pty.mouse(Mouse::CtrlPress, (10, 5)).sees(" 6:7 ");
    pty.mouse(Mouse::Drag, (12, 6)).sees(" 8:9 ");
    pty.mouse(Mouse::MiddlePress, (10, 3)).sees(" 2:7 ");
}

#[test]
fn the_board_scrolls_and_the_compact_zoom_shows_it_all() {
    let over_the_board = (12, 7);
    let sandbox = Sandbox::empty();
    let mut pty = Pty::edit(&sandbox, "");
    pty.sees(&row_label(20));
    pty.mouse(Mouse::WheelDown, over_the_board).sees(&row_label(23)).loses(&row_label(3));
    pty.types(&["30", DOWN]).sees(&row_label(31));
    pty.types(&[ZOOM_OUT]).sees(&(row_label(1) + "▀")).sees(&(row_label(31) + "▀"));
}

#[test]
fn every_screen_survives_any_size() {
    // The keys that open each screen, a text that only it shows, and the keys that close it.
    let screens: [(&[&str], &str, &[&str]); 6] = [
        (&[ZOOM_OUT], "▀", &[ZOOM_OUT]),
        (&[HELP], "Help:", &[ESC]),
        (&[MENU], "Save as", &[F10, F10]),
        (&[NEW], "New map", &[ESC]),
        (&[PLAY], "TEST PLAY", &[ESC]),
        (&[POWER_PILL, "q"], "Unsaved", &[ANSWER_CANCEL]),
    ];
    let sandbox = Sandbox::empty();
    let mut pty = Pty::edit(&sandbox, "");
    for (open, sign, close) in screens {
        pty.types(open).sees(sign);
        for (columns, rows) in [(1, 1), (2, 30), (200, 1), (41, 13), (61, 19), (140, 50)] {
            let bytes_before = pty.raw.len();
            let frame = format!("a frame of {sign:?} at {columns}x{rows}");
            pty.resize(columns, rows).until(&frame, |pty| pty.raw.len() > bytes_before);
        }
        pty.resize(80, 24).sees(sign);
        pty.types(close).loses(sign).sees("F1 Help");
    }
}

#[test]
fn no_colour_and_ascii_are_honoured() {
    let sandbox = Sandbox::with_map("WWWWW\nWPéGW\nWWWWW\n");
    for arguments in ["NO_COLOR=1 LC_ALL=C map.txt", "--color never --ascii map.txt"] {
        let mut pty = Pty::edit(&sandbox, arguments);
        pty.sees("##P ?!G ##");
        pty.types(&[ZOOM_OUT]).sees("the smallest need colour too");
        pty.types(&[HELP]).sees("Help:");
        assert!(pty.raw.is_ascii(), "{arguments}");
        assert!(!pty.raw_text().contains(ANY_OF_256_COLOURS), "{arguments}");
    }
}

#[test]
fn the_ghost_that_caught_pacman_stays_on_the_screen() {
    let sandbox = Sandbox::with_map("WWWWWWWWWWWW\nWP.......G.W\nWWWWWWWWWWWW\n");
    let show_waiting = |steps: usize| {
        let command = format!("play map.txt --rules arcade --ascii --moves {steps}. --show");
        Pty::start(&sandbox, &command)
    };

    // At the end of the game.
    let mut pty = show_waiting(60);
    pty.sees("Pills   8").types(&[SPACE]).sees("Paused");
    pty.types(&[STEP; 60]).sees("Game Over").sees("got you");

    // At the loss of the first life.
    let trace = sandbox.run("play map.txt --rules arcade --moves 60. --trace").stdout;
    let first_capture = trace.lines().position(|state| state.contains(r#""lives":2"#)).unwrap();
    let mut pty = show_waiting(first_capture);
    pty.sees("End of the moves").sees("Lives   2").sees("##P<").sees("Pinky got you");
}

#[test]
fn a_warning_takes_one_line_and_leaves_the_map_alone() {
    let last_row_shown = row_label(20);
    let sandbox = Sandbox::empty();
    let mut pty = Pty::edit(&sandbox, "");
    pty.sees(&last_row_shown);

    // Two walls, with a pill between them.
    pty.types(&[DOWN, "2", RIGHT, WALL, "2", RIGHT, WALL]);
    pty.sees("? 1 pill cannot be reached").sees("F8 More");
    assert!(pty.screen().contains(&last_row_shown), "{}", pty.screen());
    assert_lacks(&pty.screen(), "help:");

    pty.types(&[NEXT_PROBLEM]).sees("warning[unreachable-pills]").sees("help:");
}
