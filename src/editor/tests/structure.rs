//! Changing the size of a map: by a row, a column or a cell, or all at once.

use strum::IntoEnumIterator;

use super::{assert_edit, open, open_draft, press};
use crate::editor::{Anchor, Notice, blank_map, commands};
use crate::game::maze::Maze;
use crate::lint::lint;
use crate::map::draft::Draft;
use crate::map::grid::Size;
use crate::testing::{draft, letters};

/// The draft at another size. Also asserts that one undo takes that back.
#[track_caller]
fn resized(draft: &Draft, size: Size, anchor: Anchor) -> Draft {
    let mut editor = open_draft(draft.clone());
    commands::resize(&mut editor, size, anchor);
    let resized = editor.draft().clone();

    press(&mut editor, "u");
    assert_eq!(editor.draft().text(), draft.text(), "after undoing {size} at {anchor:?}");
    resized
}

#[test]
fn rows_and_columns_are_deleted_or_repeated_without_their_starts() {
    assert_edit("WPW WGW", "2i", "WPW W.W W.W WGW");
    assert_edit("WPW W*G", "→I", "WP.W W**G");
    assert_edit("WPW W*G ...", "↓9k", "WPW");
    assert_edit("WPW W*G", "2K", "W G");
}

#[test]
fn a_long_row_loses_a_cell_and_a_short_one_gains_one() {
    assert_edit("WWW WP.G WWW", "↓2→<Del>", "WWW WPG WWW");
    assert_edit("WWW W* WPG", "↓→+", "WWW W** WPG");
}

#[test]
fn no_edit_empties_a_map_or_changes_the_length_of_an_even_row() {
    assert_edit("WPG", "k3K<Del>+", "WPG");
}

#[test]
fn a_new_map_stays_a_bordered_field_at_any_size_and_anchor() {
    let blank = blank_map(Size::new(28, 31));
    for anchor in Anchor::iter() {
        for size in [Size::new(21, 19), Size::new(9, 5), Size::new(40, 33)] {
            let map = resized(&blank, size, anchor);

            let case = format!("{size} at {}:\n{}", anchor.into_str(), map.text());
            let border_cells = 2 * (size.width + size.height) - 4;
            assert_eq!(map.size(), size, "{case}");
            assert_eq!(map.text().matches('W').count(), border_cells, "{case}");
            assert!(Maze::new(&map).is_ok(), "{case}");
        }
    }
}

#[test]
fn a_resized_maze_keeps_its_tunnels_and_starts() {
    let map = draft("WWWWWWW WP.W.GW W.WWW.W ....... WWWWWWW");
    let cases = [
        (9, 6, Anchor::TopLeft, "WWWWWWWWW WP.W.GWWW W.WWW.WWW ......... WWWWWWWWW WWWWWWWWW"),
        (9, 5, Anchor::Centre, "WWWWWWWWW WWP.W.GWW WW.WWW.WW ......... WWWWWWWWW"),
        (5, 5, Anchor::Right, "WWWWW WWPGW WWW.W ..... WWWWW"),
        (7, 4, Anchor::Top, "WWWWWWW WP.W.GW ..WWW.. WWWWWWW"),
    ];
    for (width, height, anchor, expected) in cases {
        let resized = resized(&map, Size::new(width, height), anchor);
        assert_eq!(letters(&resized), expected, "{anchor:?}");
    }
}

#[test]
fn the_built_in_maze_grows_without_a_problem_and_shrinks_with_its_tunnel_at_any_anchor() {
    for anchor in Anchor::iter() {
        let larger = resized(&Draft::built_in(), Size::new(33, 36), anchor);
        assert!(lint(&larger).is_empty(), "{anchor:?}:\n{}", larger.text());

        let smaller = resized(&Draft::built_in(), Size::new(19, 12), anchor);
        let mouths = Maze::new(&smaller).unwrap().tunnels().len();
        assert_eq!(mouths, 2, "{anchor:?}:\n{}", smaller.text());
    }
}

#[test]
fn a_resize_copies_no_stray_character() {
    let map = draft("WWWWWWW WP..x.W W.....W W...G.W WWWWWWW");
    let larger = resized(&map, Size::new(9, 9), Anchor::Centre);
    assert_eq!(larger.text().matches('x').count(), 1);
}

#[test]
fn a_resize_says_what_it_dug_and_moved() {
    let mut editor = open("WWWWWWW WP.W..W W.WWW.W ...G... WWWWWWW");

    commands::resize(&mut editor, Size::new(7, 4), Anchor::Top);

    let news = "Resized to 7x4; dug through to the tunnel at 3:1; moved the ghost den to 2:3";
    assert_eq!(editor.notice, Some(Notice::Info(news.into())));
}
