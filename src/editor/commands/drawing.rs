//! Painting, and drawing with the tools.

use crate::editor::cursor::Motion;
use crate::editor::{Driver, EditResult, Editor, Gesture, Mirror, Overlay, Tool, refuse};
use crate::map::dialect::{Dialect, quote};
use crate::map::draft::{Cell, Draft, Ink, Tile};
use crate::map::grid::{Pos, Rect};
use crate::support::next_variant;
use crate::support::text::count;

/// Paints the shape being drawn, the selection, or the cell under the cursor.
pub(super) fn paint(editor: &mut Editor, tile: Tile) -> EditResult {
    require_tile(editor, tile)?;
    if !tile.is_start() {
        editor.toolbox.brush = tile;
    }
    match editor.gesture() {
        Some(Gesture::Stroke) => {
            draw(editor, vec![editor.cursor.pos], tile);
            return Ok(());
        }
        Some(Gesture::Shape(_)) if !tile.is_start() => preview(editor),
        _ => {
            editor.finish_gesture();
            let cells = match editor.cursor.selection {
                Some(selected) => selected.positions().collect(),
                None => vec![editor.cursor.pos],
            };
            draw(editor, cells, tile);
        }
    }
    editor.finish_gesture();
    editor.after_change();
    Ok(())
}

/// Replaces every `old` tile in the selection or, if there is none, in the map.
pub(crate) fn replace_tiles(editor: &mut Editor, old: Tile, new: Tile) {
    editor.attempt(|editor| {
        require_tile(editor, new)?;
        let selection = editor.cursor.selection;
        let cells = editor.draft().find(Cell::Tile(old));
        let cells = cells.filter(|pos| selection.is_none_or(|area| area.contains(*pos)));
        let cells = Vec::from_iter(cells.map(|pos| (pos, new.into())));
        if cells.is_empty() || old == new {
            return refuse(format!("There is no {} to change there", old.noun()));
        }
        editor.commit(&Mirror::Off.paint(editor.draft(), &cells))?;
        editor.inform(format!(
            "Changed {} from {} to {}",
            count(cells.len(), "cell"),
            old.noun(),
            new.noun()
        ));
        Ok(())
    });
}

/// Chooses the tile that tools paint with, without painting.
pub(crate) fn choose_brush(editor: &mut Editor, tile: Tile) {
    editor.toolbox.brush = editor.draft().dialect().nearest(tile);
    if editor.toolbox.tool == Tool::Select {
        choose_tool(editor, Tool::Pen);
    }
    preview(editor);
}

/// Chooses a tool, without starting to draw.
pub(crate) fn choose_tool(editor: &mut Editor, tool: Tool) {
    if let Some(Gesture::Shape(_)) = editor.gesture() {
        editor.document.cancel();
    }
    editor.finish_gesture();
    editor.toolbox.tool = tool;
    editor.cursor.selection = None;
}

/// Starts drawing with `tool` at the cursor, or finishes if that tool is already drawing.
pub(super) fn use_tool(editor: &mut Editor, tool: Tool) {
    let is_down = matches!(
        editor.gesture,
        Some((Gesture::Stroke | Gesture::Shape(_) | Gesture::Select(_), Driver::Keys))
    );
    if is_down && editor.toolbox.tool == tool {
        editor.finish_gesture();
    } else {
        choose_tool(editor, tool);
        begin_gesture(editor, Driver::Keys);
    }
}

pub(super) fn confirm(editor: &mut Editor) -> EditResult {
    match (editor.gesture(), editor.toolbox.tool) {
        (Some(_), _) => editor.finish_gesture(),
        (None, Tool::Pen) => paint(editor, editor.toolbox.brush)?,
        (None, _) => begin_gesture(editor, Driver::Keys),
    }
    Ok(())
}

/// Drops the gesture, the selection or the overlay. A pen stroke is kept, and undo removes it.
pub(super) fn cancel(editor: &mut Editor) {
    match editor.gesture.take() {
        Some((Gesture::Stroke, _)) => editor.document.commit(),
        Some(_) => editor.document.cancel(),
        None if editor.cursor.selection.is_none() => editor.overlays.shown = Overlay::Off,
        None => {}
    }
    editor.after_change();
}

pub(super) fn cycle_mirror(editor: &mut Editor) {
    editor.toolbox.mirror = next_variant(editor.toolbox.mirror);
    editor.inform(format!("Mirror: {}", editor.toolbox.mirror.into_str()));
    preview(editor);
}

pub(super) fn move_by(editor: &mut Editor, motion: Motion, count: usize) {
    if let Some((_, Driver::Shift)) = editor.gesture {
        editor.gesture = None;
    }
    move_to(editor, motion.repeated(count, editor.draft(), editor.cursor.pos));
}

/// Moves the cursor, and the gesture with it.
pub(super) fn move_to(editor: &mut Editor, pos: Pos) {
    let from = editor.cursor.pos;
    editor.cursor.jump_to(pos);
    match editor.gesture() {
        Some(Gesture::Stroke) if from != pos => {
            draw(editor, from.line_to(pos).skip(1).collect(), editor.toolbox.brush);
        }
        _ => preview(editor),
    }
}

pub(super) fn begin_gesture(editor: &mut Editor, driver: Driver) {
    let here = editor.cursor.pos;
    let gesture = match editor.toolbox.tool {
        Tool::Pen => Gesture::Stroke,
        Tool::Select => Gesture::Select(here),
        _ => Gesture::Shape(here),
    };
    editor.gesture = Some((gesture, driver));
    editor.cursor.jump_to(here);
    if editor.toolbox.tool == Tool::Pen {
        draw(editor, vec![here], editor.toolbox.brush);
    }
    preview(editor);
}

/// Shows the gesture as it would be if it ended now.
pub(super) fn preview(editor: &mut Editor) {
    let here = editor.cursor.pos;
    match &editor.gesture {
        Some((Gesture::Shape(anchor), _)) => {
            editor.document.cancel();
            let cells = editor.toolbox.tool.cells(editor.draft(), *anchor, here);
            draw(editor, cells, editor.toolbox.brush);
        }
        Some((Gesture::Float(floating), _)) => {
            editor.document.cancel();
            let (place, cells) = floating.put_down(here, editor.draft());
            editor.cursor.pos = floating.grip.offset(place.origin);
            editor.cursor.selection = Some(place);
            editor.extend(&editor.toolbox.mirror.paint(editor.draft(), &cells));
        }
        Some((Gesture::Select(anchor), _)) => {
            editor.cursor.selection = Some(Rect::between(*anchor, here));
        }
        Some((Gesture::Stroke | Gesture::Fix(_) | Gesture::Suggestion(_), _)) | None => {}
    }
}

/// Adds painted cells to the open change. A start tile is painted only at the cursor.
fn draw(editor: &mut Editor, cells: Vec<Pos>, tile: Tile) {
    let cells = if tile.is_start() { vec![editor.cursor.pos] } else { cells };
    if tile.is_start() && editor.is_dragging() {
        // Dragging a start tile must not leave a trail of pills.
        editor.document.cancel();
    }
    let ink = match cells[..] {
        [pos] if editor.gesture.is_none() => ink_over(editor.draft(), pos, tile),
        _ => tile.into(),
    };
    let cells: Vec<(Pos, Ink)> = cells.into_iter().map(|pos| (pos, ink)).collect();
    editor.extend(&editor.toolbox.mirror.paint(editor.draft(), &cells));
}

/// Ghosts and fruit differ by their symbols, so painting one over itself gives the next kind.
fn ink_over(draft: &Draft, pos: Pos, tile: Tile) -> Ink {
    let (dialect, legend) = (draft.dialect(), draft.dialect().legend());
    let has_kinds = matches!(tile, Tile::Den | Tile::Other) && dialect.most_of(tile).is_none();
    if !has_kinds || draft.tile(pos) != Some(tile) {
        return tile.into();
    }
    let next = legend.symbols(tile).find(|symbol| Some(*symbol) > draft.symbol(pos));
    Ink { tile, symbol: next.or(legend.first(tile)) }
}

/// Refuses a symbol that the maze's file could not hold.
pub(super) fn require_writable(editor: &Editor, ink: Ink) -> EditResult {
    let legend = editor.draft().dialect().legend();
    let symbol = ink.symbol.or(legend.first(ink.tile)).map_or("", |symbol| legend.text(symbol));
    match editor.document.room.objection_to(symbol) {
        Some(cause) => refuse(format!("Cannot write {} here, because {cause}", quote(symbol))),
        None => Ok(()),
    }
}

fn require_tile(editor: &Editor, tile: Tile) -> EditResult {
    require_writable(editor, tile.into())?;
    let dialect = editor.draft().dialect();
    if !dialect.has(tile) {
        let (name, key) = (dialect.name(), tile.key());
        let way_out = match Dialect::built_in(name) {
            Some(_) => "",
            None => "; to add one, list it in pacmaze.toml and open the file again",
        };
        return refuse(format!("The {name} dialect has no `{key}` tile{way_out}"));
    }
    Ok(())
}
