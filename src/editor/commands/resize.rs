//! Giving a map another size, while it keeps its border, its tunnels and its starts.

use super::structure::{dig, require_size};
use crate::editor::stretch::{Side, Stretch};
use crate::editor::{Anchor, EditResult, Editor, Mirror, NO_MAP_LEFT, refuse};
use crate::map::draft::{Draft, Edit, Ink, Tile};
use crate::map::grid::{Direction, Pos, Size};

/// Resizes the map in one undo step.
pub(crate) fn resize(editor: &mut Editor, size: Size, anchor: Anchor) {
    editor.finish_gesture();
    if editor.attempt(|editor| try_resize(editor, size, anchor)).is_none() {
        editor.document.cancel();
    }
}

fn try_resize(editor: &mut Editor, size: Size, anchor: Anchor) -> EditResult {
    require_size(editor, size)?;
    // Short rows are filled up first, so that every row has every column.
    editor.extend(&editor.draft().resize(editor.draft().size()));
    let before = editor.draft().clone();
    let [rows, columns] = Stretch::both(&before, size, anchor);
    stretch(editor, &rows)?;
    stretch(editor, &columns)?;

    let mut notes = vec![format!("Resized to {size}")];
    notes.extend(restore_tunnels_and_starts(editor, &before, &rows, &columns));
    for stretch in [&rows, &columns] {
        for side in [Side::Near, Side::Far] {
            editor.extend(&editor.draft().reshape_walls(stretch.seam(side, size).positions()));
        }
    }
    editor.commit(&Edit::default())?;
    if editor.document.room.is_among_other_text && size != before.size() {
        notes.push("the game may state its size elsewhere too".into());
    }
    editor.inform(notes.join("; "));
    Ok(())
}

fn stretch(editor: &mut Editor, stretch: &Stretch) -> EditResult {
    // The far side first, since the near side's change would move it.
    for side in [Side::Far, Side::Near] {
        let expected = stretch.size_after(editor.draft().size(), side);
        editor.extend(&stretch.edit(editor.draft(), side));
        // The remaining text may parse as different rows: a lone `.`, for example, is not a row.
        if editor.draft().size() != expected {
            return refuse(NO_MAP_LEFT);
        }
    }
    Ok(())
}

/// Restores what the resize cut from the map `before`, and returns a note for each repair.
fn restore_tunnels_and_starts(
    editor: &mut Editor,
    before: &Draft,
    rows: &Stretch,
    columns: &Stretch,
) -> Vec<String> {
    let moved = |pos: Pos| Pos::new(columns.place_of(pos.x), rows.place_of(pos.y));
    let mut notes = Vec::new();
    for stretch in [rows, columns] {
        for old_mouth in stretch.tunnels(before) {
            let mouth = editor.draft().size().to_edge(moved(old_mouth), stretch.first_edge);
            let cells = tunnel_openings(editor.draft(), mouth, stretch.first_edge);
            if !cells.is_empty() {
                editor.extend(&Mirror::Off.paint(editor.draft(), &cells));
                notes.push(format!("dug through to the tunnel at {mouth}"));
            }
        }
    }
    let is_cut = |pos: &Pos| rows.is_cut(pos.y) || columns.is_cut(pos.x);
    for pos in before.size().positions().filter(is_cut) {
        if let Some(start) = before.ink(pos).filter(|ink| ink.tile.is_start())
            && let Some(place) = free_cell_near(editor.draft(), moved(pos))
        {
            editor.extend(&Mirror::Off.paint(editor.draft(), &[(place, start)]));
            let article = if start.tile == Tile::Pacman { "" } else { "the " };
            notes.push(format!("moved {article}{} to {place}", start.tile.noun()));
        }
    }
    notes
}

/// The cells to paint to open a tunnel at both its ends, each as far as a corridor.
fn tunnel_openings(draft: &Draft, mouth: Pos, edge: Direction) -> Vec<(Pos, Ink)> {
    let size = draft.size();
    let mut cells = Vec::new();
    for edge in [edge, edge.opposite()] {
        let (outermost, inward) = (size.to_edge(mouth, edge), edge.opposite());
        // An open edge with wall behind it is no tunnel yet.
        let from = match draft.tile(outermost) {
            Some(Tile::Wall) => Some(outermost),
            _ => size.step_inside(outermost, inward),
        };
        if let Some(from) = from {
            cells.extend(dig(draft, size, from, inward));
        }
    }
    cells
}

/// The nearest corridor cell or, if there is none, the nearest cell that is not a start.
fn free_cell_near(draft: &Draft, place: Pos) -> Option<Pos> {
    let cost = |pos: &Pos| {
        let is_corridor = matches!(draft.tile(*pos), Some(Tile::Pill | Tile::Floor));
        (!is_corridor, pos.x.abs_diff(place.x) + pos.y.abs_diff(place.y))
    };
    let is_free = |pos: &Pos| !draft.tile(*pos).is_some_and(Tile::is_start);
    draft.size().positions().filter(is_free).min_by_key(cost)
}
