//! Drawing with the mouse.

use super::{FIELD, open, press};
use crate::editor::{Editor, Tool, commands};
use crate::map::draft::Tile;
use crate::map::grid::Pos;
use crate::testing::rows;

/// Presses the button on the first `(x, y)`, drags over them all, and lets go.
fn stroke(editor: &mut Editor, cells: &[(usize, usize)]) {
    let (first_x, first_y) = cells[0];
    commands::click(editor, Pos::new(first_x, first_y));
    for &(x, y) in cells {
        commands::drag(editor, Pos::new(x, y));
    }
    commands::release(editor);
}

#[test]
fn a_fast_drag_leaves_no_gaps_and_a_lost_release_paints_no_more() {
    let mut editor = open(FIELD);

    // A key stands for the release that never came.
    commands::click(&mut editor, Pos::new(0, 0));
    commands::drag(&mut editor, Pos::new(40, 0));
    press(&mut editor, "↓");
    commands::drag(&mut editor, Pos::new(0, 3));
    assert_eq!(editor.draft().text(), rows("WWWWW ..... ..... ....."));

    // So does another click.
    commands::click(&mut editor, Pos::new(0, 2));
    commands::click(&mut editor, Pos::new(4, 2));
    assert_eq!(editor.draft().text(), rows("WWWWW ..... W...W ....."));

    press(&mut editor, "3u");
    assert_eq!(editor.draft().text(), rows(FIELD));
}

#[test]
fn the_mouse_drags_starts_shapes_and_selections() {
    let mut editor = open("P.... WWWWW .....");

    commands::choose_brush(&mut editor, Tile::Pacman);
    stroke(&mut editor, &[(0, 1), (1, 1), (1, 2)]);
    assert_eq!(editor.draft().text(), rows("..... WWWWW .P..."));

    commands::choose_brush(&mut editor, Tile::PowerPill);
    press(&mut editor, "l");
    stroke(&mut editor, &[(3, 0), (4, 0)]);
    assert_eq!(editor.draft().text(), rows("...** WWWWW .P..."));

    // One stroke selects the line, and the next moves it.
    commands::choose_tool(&mut editor, Tool::Select);
    stroke(&mut editor, &[(3, 0), (4, 0)]);
    stroke(&mut editor, &[(3, 0), (0, 0)]);
    assert_eq!(editor.draft().text(), rows("**... WWWWW .P..."));
}
