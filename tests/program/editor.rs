//! Opening, drawing and saving in the editor.

use crate::keys::*;
use crate::pty::{Mouse, Pty};
use crate::sandbox::{CLEAN, EASY, Sandbox, assert_starts_with};

const FIELD: &str = "WWWWWWWW\nWP.....W\nW......W\nW.....GW\nWWWWWWWW\n";
const CLEAR_SCREEN: &str = "\x1b[2J";

/// Where a cell of a small map is on the screen.
fn cell(row: usize, column: usize) -> (usize, usize) {
    (2 + 2 * column, 2 + row)
}

#[test]
fn a_map_is_broken_mended_played_saved_and_linted() {
    let sandbox = Sandbox::with_map(EASY);
    let mut pty = Pty::edit(&sandbox, "edit map.txt");

    // A wall over Pac-Man.
    pty.types(&[DOWN, "4", RIGHT, WALL]);
    pty.sees("error[missing-pacman]").sees("put one `P`").sees("[modified]");
    pty.types(&[F5]).sees("Cannot play with 1 error: the map has no Pac-Man");
    pty.types(&[UNDO]).loses("missing-pacman").loses("[modified]");

    // A wall over the farthest pill.
    pty.types(&["3", LEFT, WALL, F5]).sees("TEST PLAY").sees("Pills   2");
    pty.types(&[LEFT, LEFT]).sees("You win");
    pty.types(&[ESC]).sees("[modified]").sees("2:2").sees("he walked here");
    pty.types(&[SAVE]).sees("Saved map.txt");
    pty.types(&[QUIT]).exits(0);

    assert_eq!(sandbox.read("map.txt"), "WWWWWWWW\nWW..PWGW\nWWWWWWWW\n");
    sandbox.run("lint map.txt").succeeds();
    assert!(!pty.raw_text().contains(CLEAR_SCREEN), "the screen is never cleared");
}

#[test]
fn a_broken_map_opens_whole_and_saves_as_it_was() {
    // A title, mixed line ends, a byte that is not UTF-8, an ESC and uneven rows.
    let bytes = b"Title\r\nWWWWW\nWP\x85GW \rW\x1bW\r\n\r\n";
    let sandbox = Sandbox::empty();
    sandbox.write("map.txt", bytes);

    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.sees("stray-line").sees("uneven-row");
    pty.types(&[EXPLAIN]).sees("titles or comments");
    pty.types(&[ESC]).loses("titles or comments");
    pty.types(&[DOWN, POWER_PILL, UNDO, SAVE]).sees("Saved");
    pty.types(&[QUIT]).exits(0);

    assert_eq!(sandbox.read_bytes("map.txt"), bytes);
}

#[test]
fn a_file_that_is_no_map_is_refused_and_left_alone() {
    let sandbox = Sandbox::with(&[("notes.txt", "Dear reader,\n")]);
    let last_screen = Pty::start(&sandbox, "edit notes.txt").exits(1);
    assert!(last_screen.contains("not-a-map"), "{last_screen}");
    assert_eq!(sandbox.read("notes.txt"), "Dear reader,\n");
}

#[test]
fn the_editor_needs_a_terminal() {
    let sandbox = Sandbox::with_map(CLEAN);
    sandbox.run("edit map.txt").fails(2, "needs a terminal");
    sandbox.run("").fails(2, "needs a terminal");
}

#[test]
fn a_misspelt_subcommand_is_not_taken_for_a_new_map() {
    Sandbox::empty().run("lnit").fails(2, "did you mean `pacmaze lint`?");
}

#[test]
fn a_file_opens_at_the_place_after_its_name() {
    let sandbox = Sandbox::with(&[("a.txt", CLEAN), ("b.txt:2", EASY)]);
    Pty::start(&sandbox, "edit a.txt:2:4").sees(" a.txt ").sees(" 2:4 ");
    Pty::start(&sandbox, "a.txt:3:2:").sees(" 3:2 ");
    // Unless a file has that very name.
    Pty::edit(&sandbox, "b.txt:2").sees("b.txt:2").sees("8x3");
}

#[test]
fn quitting_asks_and_an_untitled_map_gets_a_name() {
    let sandbox = Sandbox::empty();
    let mut pty = Pty::edit(&sandbox, "");
    pty.types(&[POWER_PILL, CTRL_C]).sees("Save the changes to untitled?");
    pty.types(&[ANSWER_CANCEL]).loses("Save the changes");

    pty.types(&[QUIT, ENTER, "gone/a.txt", ENTER]);
    pty.sees("the folder gone does not").sees("gone/a.txt");
    pty.types(&["a.txt", ENTER]).exits(0);

    assert_starts_with(&sandbox.read("a.txt"), "*WWW");
}

#[test]
fn file_names_are_completed() {
    let sandbox = Sandbox::with(&[("levels/one.txt", CLEAN), ("levels/other.txt", EASY)]);
    let mut pty = Pty::edit(&sandbox, "");
    pty.types(&[OPEN, "l", TAB, TAB]).sees("levels/o").sees("one.txt").sees("other.txt");
    pty.types(&["t", TAB, ENTER]).sees("1:1  8x3");
}

#[test]
fn save_as_refuses_the_name_of_a_picture() {
    let sandbox = Sandbox::with_map(EASY);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&[SAVE_AS, "a.png", ENTER]).sees("A map is saved as text");
}

#[test]
fn the_mouse_picks_tiles_tools_and_menus_and_draws() {
    let sandbox = Sandbox::with_map(FIELD);
    let mut pty = Pty::edit(&sandbox, "map.txt");

    // A stroke of wall whose release is lost: the hover ends it, so the last drag draws nothing.
    pty.mouse(Mouse::Press, cell(3, 2)).mouse(Mouse::Drag, cell(3, 6));
    pty.mouse(Mouse::Hover, cell(2, 6)).mouse(Mouse::Drag, cell(2, 7));

    // A line of power pills, of which only the last position counts.
    pty.clicks("Power pill").clicks("Line");
    pty.mouse(Mouse::Press, cell(2, 4)).mouse(Mouse::Drag, cell(4, 4));
    pty.mouse(Mouse::Drag, cell(2, 6)).mouse(Mouse::Release, cell(2, 6));

    pty.clicks("File").clicks("Save     ").sees("Saved");
    assert_eq!(sandbox.read("map.txt"), "WWWWWWWW\nWP.***.W\nWWWWWW.W\nW.....GW\nWWWWWWWW\n");

    // Each gesture is one undo.
    pty.types(&[UNDO, UNDO, SAVE, QUIT]).exits(0);
    assert_eq!(sandbox.read("map.txt"), FIELD);
}

#[test]
fn a_copy_goes_to_the_terminals_clipboard() {
    // OSC 52, with "WW\nW.\n" in base 64.
    let set_clipboard = "\x1b]52;c;V1cKVy4K\x07";
    let sandbox = Sandbox::with_map(EASY);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&[SELECT, DOWN, RIGHT, CTRL_C]).sees("Copied 2x2");
    assert!(pty.raw_text().contains(set_clipboard));
}

#[test]
fn an_action_is_found_by_part_of_its_name() {
    let sandbox = Sandbox::with_map(CLEAN);
    let mut pty = Pty::start(&sandbox, "edit map.txt:2:4");
    pty.sees(" 2:4 ").types(&[FIND_ACTION, "ins col"]).sees("Insert column");
    pty.types(&[ENTER]).sees("[modified]").loses("Find action:");
}

#[test]
fn new_maps_are_bordered_or_generated() {
    let sandbox = Sandbox::empty();
    let mut pty = Pty::edit(&sandbox, "edit new.txt");
    pty.sees("new.txt [new]");

    pty.types(&[NEW, TAB, "3", ENTER]).sees("Width must be a number from 4 to 1,024");
    pty.types(&[BACKSPACE, "5", TAB, "6", ENTER]).sees("5x6");
    pty.types(&[RESIZE, "7", ENTER]).sees("7x6");

    // The fields are the kind of map, the width, the height, the tunnels and the seed.
    pty.types(&[NEW_MAZE, ANSWER_DISCARD, TAB, "21", TAB, "15", TAB, TAB, "7", ENTER]);
    pty.sees("Generated from seed 7");
    // The new maze keeps the name that was given on the command line.
    pty.types(&[SAVE]).sees("Saved new.txt");
    assert_eq!(sandbox.read("new.txt"), sandbox.run("generate --size 21x15 --seed 7").stdout);

    // Once that file exists, a new map must not take its place.
    pty.types(&[NEW, ENTER]).sees("untitled");
}

#[test]
fn tiles_are_replaced_and_the_map_is_rotated() {
    let sandbox = Sandbox::with_map("WWWWWWW\nWP.*.GW\nWWWWWWW\n");
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&[DOWN, RIGHT, RIGHT, "%"])
        .sees("Replace tiles in the whole map")
        .types(&[TAB, RIGHT, RIGHT, ENTER]);
    pty.sees("Changed 2 cells from pill to power pill");
    pty.types(&["\x01", "~"]).sees("3x7").types(&[SAVE]).sees("Saved");
    assert_eq!(sandbox.read("map.txt"), "WWW\nWPW\nW*W\nW*W\nW*W\nWGW\nWWW\n");
}

#[test]
fn the_export_form_writes_what_the_name_says_and_replaces_no_other_work() {
    let sandbox =
        Sandbox::with(&[("map.txt", "WWWWWWWW\nW...PWGW\nWWWWWWWW\n"), ("art.svg", "<svg/>")]);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.sees("shortest win");
    for name in ["a.png", "a.tmx", "a.gif"] {
        pty.types(&["E"])
            .sees("The name decides")
            .types(&[name, ENTER])
            .sees(&format!("Wrote {name}"));
    }
    assert!(sandbox.read_bytes("a.png").starts_with(b"\x89PNG"));
    assert!(sandbox.read_bytes("a.gif").starts_with(b"GIF89a"));
    assert_eq!(sandbox.run("convert a.tmx").stdout, sandbox.read("map.txt"));
    assert!(sandbox.path("pacmaze-tiles.png").exists());

    pty.types(&["E"])
        .sees("The name decides")
        .types(&["art.svg", ENTER])
        .sees("not a picture from");
    assert_eq!(sandbox.read("art.svg"), "<svg/>");
}

#[test]
fn undo_survives_going_to_the_next_map_and_back() {
    let map = "WWWWWWW\nWP...GW\nWWWWWWW\n";
    let sandbox = Sandbox::with(&[("1.txt", map), ("2.txt", map)]);
    let mut pty = Pty::edit(&sandbox, "1.txt");
    pty.types(&[DOWN, RIGHT, RIGHT, "*", SAVE]).sees("Saved").types(&["]"]).sees("2.txt");
    pty.types(&["["]).sees("1.txt").types(&["u"]).sees("[modified]").types(&[SAVE]).sees("Saved");
    assert_eq!(sandbox.read("1.txt"), map);

    // The history is of no use once someone else has changed the map.
    pty.types(&["*", SAVE]).sees("Saved").types(&["]"]).sees("2.txt");
    sandbox.write("1.txt", "WWWWWW\nWP..GW\nWWWWWW\n");
    pty.types(&["["]).sees("6x3").types(&["u"]).sees("Nothing to undo");
}

#[test]
fn a_small_map_fills_a_large_terminal_and_ctrl_wheel_zooms() {
    let sandbox = Sandbox::with_map("WWWWWWW\nWP...GW\nWWWWWWW\n");
    let mut pty = Pty::edit(&sandbox, "map.txt");
    // The ruler above the map shows how wide a cell is.
    pty.sees("1       5").resize(120, 40).sees("1           2           3");
    pty.types(&["\x1b[<81;10;5M"]).sees("1       2       3");
    pty.types(&["\x1b[<80;10;5M"]).sees("1           2           3");
}

#[test]
fn a_generated_maze_is_not_dropped_on_quitting_without_a_question() {
    let sandbox = Sandbox::empty();
    let mut pty = Pty::edit(&sandbox, "edit map.txt");
    pty.types(&[NEW_MAZE]).sees("New map").types(&[ENTER]).sees("Generated from seed");
    // Trying another is no reason to ask.
    pty.types(&[NEW_MAZE]).sees("New map").types(&[ESC, QUIT]).sees("Save the changes");
    pty.types(&["s"]).exits(0);
    sandbox.run("lint map.txt").succeeds();
}

#[test]
fn help_lists_only_the_tiles_of_the_dialect() {
    let sandbox = Sandbox::empty();
    let mut native = Pty::edit(&sandbox, "edit map.txt");
    native.types(&["?"]).sees("Move the ghosts' start");
    assert!(!native.screen().contains("Paint a door"));
    Pty::edit(&sandbox, "edit map.txt --dialect extended").types(&["?"]).sees("Paint a door");
}

#[test]
fn a_legend_is_reopened_and_corrected_in_its_table() {
    let table = "[dialects.mine] # ours\nfiles = ['map.txt']\nwall = ['#']\npill = ['.', 'o']\n\
                 pacman = ['P']\nghost = ['G']\n";
    let sandbox =
        Sandbox::with(&[("map.txt", "#######\n#P..oG#\n#######\n"), ("pacmaze.toml", table)]);
    let mut pty = Pty::edit(&sandbox, "map.txt");
    pty.types(&["M"]).sees("Is this legend right?").types(&[END, "*", ENTER]);
    pty.sees("Change [dialects.mine]").types(&[ENTER]).sees("Power pill");
    assert_eq!(sandbox.read("pacmaze.toml"), table.replace(", 'o'", "") + "power = [\"o\"]\n");
}
