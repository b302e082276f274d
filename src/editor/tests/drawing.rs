//! Painting with keys: tiles, tools, mirrors and tunnels.

use super::{FIELD, after_keys, assert_edit, keys, open_draft, press};
use crate::editor::blank_map;
use crate::map::draft::Draft;
use crate::map::grid::Size;

#[test]
fn tile_keys_paint_under_the_cursor_and_starts_move() {
    assert_edit("WPG.", "3→W", "WPGW");
    assert_edit("WPG.", "9→p", "W.GP");
    assert_edit("WPG.", "g", "GP..");
    assert_edit("WPG.", "<End>←*", "WP*.");
}

#[test]
fn the_pen_draws_until_it_is_lifted() {
    assert_edit(FIELD, "d2→↓d→", "WWW.. ..W.. ..... .....");
}

#[test]
fn a_shape_is_finished_by_enter_by_a_tile_or_by_its_own_key() {
    // A line, an outline and a box.
    assert_edit(FIELD, "↓l4→<Enter>", "..... WWWWW ..... .....");
    assert_edit(FIELD, "r3→2↓*", "****. *..*. ****. .....");
    assert_edit(FIELD, "→R→2↓R", ".WW.. .WW.. .WW.. .....");
}

#[test]
fn a_fill_stops_at_other_tiles() {
    assert_edit("..W.. ..W.. WWW..", "f*", "**W.. **W.. WWW..");
}

#[test]
fn escape_or_undo_drops_a_shape() {
    assert_edit(FIELD, "r4→3↓<Esc>w", "..... ..... ..... ....W");
    // The outline begins on a wall. The undo drops it, and not the wall painted before it.
    assert_edit("..W", "w<End>ru", "W.W");
}

#[test]
fn mirrors_work_at_odd_and_even_sizes() {
    // One `m` mirrors left and right, two top and bottom, and three both.
    assert_edit(FIELD, "md2→d", "WWWWW ..... ..... .....");
    assert_edit(".... .... ....", "mmm→w", ".WW. .... .WW.");
    assert_edit("..... .....", "mm→*", ".*... .*...");
}

#[test]
fn mirrors_neither_double_a_start_nor_paint_over_one() {
    assert_edit("WWWW .PG.", "mp", "PWW. ..G.");
    assert_edit("WWWW .PG.", "mg", "GWWW .P..");
    assert_edit("..PG", "md→d", "WWPG");
}

#[test]
fn a_half_is_mirrored_from_the_cursors_side() {
    assert_edit("W*P.... WW.G...", "|", "W*P..*W WW.G.WW");
    assert_edit("W*P... WW..G*", "<End>|", "..P... *...G*");
    assert_edit("WGWW *...", "|", "WGWW *..*");
    assert_edit("W*... ..... ....P", "mmm|", "W*.*W ..... W*.*P");
}

#[test]
fn a_tunnel_opens_both_edges_as_far_as_a_corridor() {
    assert_edit("WWWWWW WPGWWW WWWWWW", "↓=", "WWWWWW .PG... WWWWWW");
    assert_edit("WWWWW WP.GW WWWWW", "2→=", "WW.WW WP.GW WW.WW");
}

#[test]
fn undoing_to_the_saved_state_clears_modified() {
    let mut editor = after_keys(FIELD, "w→w");
    editor.document.mark_saved();

    let steps = [("u", true), ("<Ctrl-Y>", false), ("→w", true), ("u", false), ("u*", true)];
    for (keys, is_modified) in steps {
        press(&mut editor, keys);
        assert_eq!(editor.document.is_modified(), is_modified, "after {keys}");
    }
}

#[test]
fn the_built_in_maze_takes_117_keys() {
    let sequence = concat!(
        // Mirror on, the den in its place, and all else wall.
        "m12↓13→g11↑12←fw",
        // The top quarter, and down the long corridor.
        ".d11→4↓→12←4↑7↓5→7↑25↓d",
        // Over the den, and the tunnel.
        "21↑3→d3↓3→3↓→4←3↓9←d",
        // Under the den, and the bottom loop.
        "9→d3↓4→4←3↓8←3↓2→3↓3→5←3↓12→←3↑3←3↑3←7→p←3↑3←d",
        // The power pills.
        "8←17↑*20↓*",
    );
    // Ctrl-N and Enter make the new map.
    assert_eq!(2 + keys(sequence).len(), 117, "the manual gives this number");
    let mut editor = open_draft(blank_map(Size::new(28, 31)));

    press(&mut editor, sequence);

    assert_eq!(editor.draft().text(), Draft::built_in().text());
}
