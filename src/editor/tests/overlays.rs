//! What is laid over the map.

use super::{open, press};
use crate::editor::{Editor, Overlay, commands};
use crate::game::engine::{Game, Recording};
use crate::game::rules::Rules;

/// The cells of each layer that is shown, as `row:column` with spaces between them.
fn layers(editor: &Editor) -> Vec<String> {
    let layers = editor.overlays.layers(&editor.document);
    let cells = layers.iter().map(|layer| layer.cells.iter().map(|pos| pos.to_string()));
    cells.map(|cells| Vec::from_iter(cells).join(" ")).collect()
}

#[test]
fn overlays_come_in_turn_and_mark_the_right_cells() {
    let mut editor = open("WWWWWWWWW WG....W.W WWW.WWWWW WWWPWWWWW WWWWWWWWW");
    let overlays: [(Overlay, &[&str]); 6] = [
        (Overlay::Unreachable, &["2:8"]),
        (Overlay::DeadEnds, &["2:6 4:4"]),
        (Overlay::Race, &["3:4 4:4", "2:2 2:3 2:4 2:5 2:6"]),
        (Overlay::Unpatrolled, &["2:8 3:4 4:4"]),
        // Nothing has changed since the last save.
        (Overlay::Unsaved, &[""]),
        (Overlay::Off, &[]),
    ];
    for (overlay, expected) in overlays {
        press(&mut editor, "o");

        assert_eq!(editor.overlays.shown, overlay);
        assert_eq!(layers(&editor), expected, "{overlay:?}");
    }
}

#[test]
fn a_recorded_overlay_outlives_painting_but_not_a_new_row() {
    let mut editor = open("WP.W W.GW");
    let game = Game::new(&commands::maze(&mut editor).unwrap(), &Rules::turns(), 0);
    editor.overlays.show_trail(Recording::new(game).trail());

    press(&mut editor, "*");
    assert_eq!(layers(&editor).len(), 2);

    press(&mut editor, "i");
    assert_eq!(layers(&editor).len(), 0);
}
