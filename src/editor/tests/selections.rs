//! Selections, and the blocks that are pasted or moved.

use super::{FIELD, after_keys, assert_edit, assert_refused, press};
use crate::editor::commands;
use crate::testing::rows;

#[test]
fn a_selection_is_copied_cut_deleted_moved_or_filled() {
    assert_edit("W*... ..... .....", "s→y2↓<Ctrl-V>→<Enter>", "W*... ..... ..W*.");
    assert_edit("W*.WW", "<Shift-Right>x", "...WW");
    assert_edit("WWWW WPGW", "s2→<Del>", "...W WPGW");
    assert_edit("WP... *....", "s→↓v3→<Enter>", "...WP ...*.");
    assert_edit(FIELD, "s→↓w", "WW... WW... ..... .....");
}

#[test]
fn a_selection_or_a_pasted_block_is_flipped() {
    assert_edit("W*P.G", "s2→h", "P*W.G");
    assert_edit("WP *G", "<Ctrl-A>H", "*G WP");
    assert_edit("W*...", "s→y2→<Ctrl-V>h<Enter>", "W*.*W");
}

#[test]
fn a_pasted_or_moved_block_stops_at_every_edge_and_comes_straight_back() {
    assert_edit("*.PG. .....", "s→y<End><Ctrl-V><Enter>", "*.P*. .....");
    assert_edit("WP... *G...", "s→↓v9→9↓<Enter>", "...WP ...*G");
    assert_edit("WP... *G...", "→↓s←↑v9→←<Enter>", "..WP. ..*G.");
    assert_edit("...WP ...*G", "3→s→↓v9←9↑→<Enter>", ".WP.. .*G..");
}

#[test]
fn broken_rows_lose_nothing_to_a_flip_or_a_move() {
    assert_edit("W?P.W W.G", "<Ctrl-A>h<Ctrl-A>v", "W?P.W W.G");
}

#[test]
fn text_pasted_below_uneven_rows_leaves_them_as_they_are() {
    let mut editor = after_keys("WWW WPG.W WWW", "<PgDn>");

    commands::paste_text(&mut editor, "W.W\nW*W");

    assert_eq!(editor.draft().text(), rows("WWW WPG.W W.W W*W"));
}

#[test]
fn pasted_text_is_a_block_that_grows_the_map_unless_it_is_prose() {
    let mut editor = after_keys("WPW WGW", "→↓");

    commands::paste_text(&mut editor, "```\r  *p.\r  .x.\r```");
    assert_eq!(editor.draft().text(), rows("W.WW W*P. W.W."));

    commands::paste_text(&mut editor, "quit the editor");
    assert_refused(&editor, "not rows of this map's tiles");

    press(&mut editor, "u");
    assert_eq!(editor.draft().text(), rows("WPW WGW"));
}
