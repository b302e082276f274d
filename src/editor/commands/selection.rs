//! Selecting, copying, cutting, pasting, moving, flipping and rotating blocks.

use super::drawing::{move_to, preview, require_writable};
use super::structure::require_size;
use crate::editor::cursor::Motion;
use crate::editor::gesture::{Floating, emptied};
use crate::editor::{
    Action, Axis, Block, Driver, EditResult, Editor, Gesture, Mirror, Request, Tool, refuse,
};
use crate::map::dialect::Dialect;
use crate::map::draft::{Draft, MAX_SIDE, lines};
use crate::map::grid::{Direction, Pos, Rect, Size};
use crate::support::text::count;

pub(super) fn extend(editor: &mut Editor, way: Direction, count: usize) {
    if editor.gesture.is_none() {
        editor.gesture = Some((Gesture::Select(editor.cursor.pos), Driver::Shift));
    }
    move_to(editor, Motion::Step(way).repeated(count, editor.draft(), editor.cursor.pos));
}

pub(super) fn select_all(editor: &mut Editor) {
    editor.cursor.selection = Some(whole(editor.draft()));
}

pub(super) fn copy(editor: &mut Editor) -> EditResult<Request> {
    let selected = require_selection(editor)?;
    editor.clipboard = Some(Block::copy(editor.draft(), selected));
    editor.cursor.selection = None;
    editor.inform(format!("Copied {}; {} pastes it", selected.size, Action::Paste.key()));
    Ok(Request::CopyOut)
}

pub(super) fn cut(editor: &mut Editor) -> EditResult<Request> {
    let selected = require_selection(editor)?;
    let request = copy(editor)?;
    editor.cursor.selection = Some(selected);
    clear(editor)?;
    Ok(request)
}

pub(super) fn clear(editor: &mut Editor) -> EditResult {
    let cells = emptied(editor.draft(), require_selection(editor)?);
    editor.commit(&editor.toolbox.mirror.paint(editor.draft(), &cells))
}

/// Shows the editor's own clipboard at the cursor, as a block that can still be moved.
pub(super) fn paste(editor: &mut Editor) -> EditResult {
    let Some(copied) = &editor.clipboard else {
        let [select, copy] = [Action::Use(Tool::Select), Action::Copy].map(Action::key);
        return refuse(format!("Nothing to paste: {select} selects, and {copy} copies"));
    };
    let (size, map) = (copied.size(), editor.draft().size());
    if size.width > map.width || size.height > map.height {
        return refuse(format!("Not pasted: the copy is {size}, and the map only {map}"));
    }
    let block = copied.suited_to(editor.draft().dialect());
    float(editor, Floating { block, grip: Pos::default(), hole: None }, Driver::Keys);
    Ok(())
}

/// Text from the terminal lands at the cursor as a block of map. The map grows to hold it.
pub(crate) fn paste_text(editor: &mut Editor, text: &str) {
    editor.count = None;
    editor.finish_gesture();
    editor.attempt(|editor| {
        let block = pasted_block(editor, text)?.suited_to(editor.draft().dialect());
        let (size, cells) = (block.size(), Vec::from_iter(block.cells_at(editor.cursor.pos)));
        cells.iter().try_for_each(|(_, ink)| require_writable(editor, *ink))?;
        grow_to_hold(editor, size)?;
        editor.inform(match size.area() - cells.len() {
            0 => format!("Pasted {size}"),
            holes => format!("Pasted {size}, except for {} without a tile", count(holes, "cell")),
        });
        editor.commit(&Mirror::Off.paint(editor.draft(), &cells))
    });
}

/// Picks the selection up, so that it follows the cursor until it is put down.
pub(super) fn lift(editor: &mut Editor, driver: Driver) -> EditResult {
    let selected = require_selection(editor)?;
    let block = whole_block(editor.draft(), selected)?;
    let grip = selected.relative(editor.cursor.pos).unwrap_or_default();
    editor.cursor.pos = grip.offset(selected.origin);
    float(editor, Floating { block, grip, hole: Some(selected) }, driver);
    Ok(())
}

pub(super) fn flip(editor: &mut Editor, axis: Axis) -> EditResult {
    if let Some((Gesture::Float(floating), _)) = &mut editor.gesture {
        floating.block = floating.block.flipped(axis);
        preview(editor);
        return Ok(());
    }
    editor.finish_gesture();
    let selected = require_selection(editor)?;
    let flipped = whole_block(editor.draft(), selected)?.flipped(axis);
    let cells: Vec<_> = flipped.cells_at(selected.origin).collect();
    editor.commit(&editor.toolbox.mirror.paint(editor.draft(), &cells))?;
    editor.cursor.selection = Some(selected);
    editor.inform("Flipped the selection");
    Ok(())
}

/// A square turns where it is, and the whole map changes its size to suit. Any other selection
/// would cover new cells, so it is picked up, for the author to put down.
pub(super) fn rotate(editor: &mut Editor) -> EditResult {
    let map = editor.draft().size();
    let require_room = |block: &Block| match block.size() {
        size if size.width <= map.width && size.height <= map.height => Ok(()),
        size => refuse(format!("Not rotated: it would be {size}, and the map is only {map}")),
    };
    if let Some((Gesture::Float(floating), _)) = &mut editor.gesture {
        let block = floating.block.rotated();
        require_room(&block)?;
        floating.grip = block.size().clamp(floating.grip);
        floating.block = block;
        preview(editor);
        return Ok(());
    }
    editor.finish_gesture();
    let selected = require_selection(editor)?;
    let block = whole_block(editor.draft(), selected)?.rotated();
    if block.size() != selected.size && selected.size != map {
        require_room(&block)?;
        editor.cursor.pos = selected.origin;
        float(editor, Floating { block, grip: Pos::default(), hole: Some(selected) }, Driver::Keys);
        return Ok(());
    }
    if block.size() != selected.size {
        require_size(editor, block.size())?;
        editor.extend(&editor.draft().resize(block.size()));
    }
    let cells = Vec::from_iter(block.cells_at(selected.origin));
    editor.commit(&editor.toolbox.mirror.paint(editor.draft(), &cells))?;
    editor.cursor.selection = Some(Rect { size: block.size(), ..selected });
    editor.inform("Rotated the selection");
    Ok(())
}

fn float(editor: &mut Editor, floating: Floating, driver: Driver) {
    editor.gesture = Some((Gesture::Float(floating), driver));
    preview(editor);
}

/// Parses pasted text. If the text matches the editor's own clipboard, that block is used instead,
/// since it has the exact symbol of every cell.
fn pasted_block(editor: &Editor, text: &str) -> EditResult<Block> {
    let rows = |text: &str| Vec::from_iter(lines(text).map(|line| line.text(text).to_owned()));
    if let Some(own) = editor.clipboard.as_ref().filter(|own| rows(&own.to_text()) == rows(text)) {
        return Ok(own.clone());
    }
    let pasted = read_pasted(text, editor.draft().dialect())?;
    Ok(Block::copy(&pasted, whole(&pasted)))
}

/// Pasted rows in the map's own dialect or, failing that, in the letters of the tiles.
fn read_pasted(text: &str, dialect: &Dialect) -> EditResult<Draft> {
    let native = Draft::from_bytes(text);
    if dialect != native.dialect() {
        for dialect in [dialect, &Dialect::extended()] {
            let draft = native.maze_in(dialect, 1);
            if draft.is_scanned() && draft.obstacle().is_none() && draft.is_all_tiles() {
                return Ok(draft);
            }
        }
    }
    let draft = native.taken_as_a_map();
    if draft.obstacle().is_some() {
        return refuse("Not pasted: that text is not rows of this map's tiles, or is too large");
    }
    Ok(draft)
}

/// Makes room for a block of this size at the cursor.
fn grow_to_hold(editor: &mut Editor, block: Size) -> EditResult {
    let (old, at) = (editor.draft().size(), editor.cursor.pos);
    let new = Size::new(old.width.max(at.x + block.width), old.height.max(at.y + block.height));
    if new.width.max(new.height) > MAX_SIDE {
        return refuse(format!(
            "Not pasted: the map would be {new}, and the most is {MAX_SIDE}x{MAX_SIDE}"
        ));
    }
    require_size(editor, new)?;
    let growth = if new.width > old.width {
        editor.draft().resize(new)
    } else {
        editor.draft().append_rows(new.height - old.height)
    };
    editor.extend(&growth);
    Ok(())
}

/// Copies `rect` to move, flip or rotate it. Refuses if a character that is not a tile would be
/// lost.
fn whole_block(draft: &Draft, rect: Rect) -> EditResult<Block> {
    let block = Block::copy(draft, rect);
    if block.cells_at(rect.origin).count() < rect.size.area() {
        return refuse("Fix the stray characters and short rows here first, or they would be lost");
    }
    Ok(block)
}

pub(super) fn require_selection(editor: &Editor) -> EditResult<Rect> {
    let [select, all] = [Action::Use(Tool::Select), Action::SelectAll].map(Action::key);
    match editor.cursor.selection {
        Some(selected) => Ok(selected),
        None => refuse(format!(
            "Nothing is selected: {select} starts a selection, and {all} selects all"
        )),
    }
}

fn whole(draft: &Draft) -> Rect {
    Rect { origin: Pos::default(), size: draft.size() }
}
