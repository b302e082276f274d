//! Changing a map's shape: its rows, columns, halves and tunnels.

use crate::editor::actions::Part;
use crate::editor::{Action, EditResult, Editor, Mirror, NO_MAP_LEFT, even_size, refuse};
use crate::map::draft::{Draft, Edit, Ink, MAX_SIDE, Tile};
use crate::map::grid::{Direction, Edges, Pos, Rect, Size};

/// The scanner would not find a grid with a shorter side again in a file that holds other text.
const SMALLEST_AMONG_TEXT: usize = 3;

pub(super) fn insert_rows(editor: &mut Editor, count: usize) -> EditResult {
    let (draft, size, y) = (editor.draft(), editor.draft().size(), editor.cursor.pos.y);
    require_size(editor, Size::new(size.width, size.height + count))?;
    let edit = draft.repeat_row(y, count);
    reshape(editor, &edit, Rect::new(0, y, size.width, count + 1))
}

pub(super) fn insert_columns(editor: &mut Editor, count: usize) -> EditResult {
    let (draft, size, x) = (editor.draft(), editor.draft().size(), editor.cursor.pos.x);
    require_size(editor, Size::new(size.width + count, size.height))?;
    let edit = draft.repeat_column(x, count, 0..size.height);
    reshape(editor, &edit, Rect::new(x, 0, count + 1, size.height))
}

/// Lengthens the cursor's row, but only if that row is too short.
pub(super) fn insert_cells(editor: &mut Editor, count: usize) -> EditResult {
    let (draft, Pos { x, y }) = (editor.draft(), editor.cursor.pos);
    let length = draft.rows()[y].len;
    if length + count > draft.size().width {
        let key = Action::Insert(Part::Column).key();
        return refuse(format!("This row is not missing that many cells; {key} inserts a column"));
    }
    editor.commit(&draft.repeat_column(x.min(length.saturating_sub(1)), count, y..y + 1))
}

pub(super) fn delete_rows(editor: &mut Editor, count: usize) -> EditResult {
    let (draft, size, y) = (editor.draft(), editor.draft().size(), editor.cursor.pos.y);
    let rows = y..size.height.min(y + count);
    require_size(editor, Size::new(size.width, size.height - rows.len()))?;
    let edit = draft.delete_rows(rows);
    editor.inform(format!("Deleted at row {}; {} undoes that", y + 1, Action::Undo.key()));
    reshape(editor, &edit, Rect::new(0, y.saturating_sub(1), size.width, 2))
}

pub(super) fn delete_columns(editor: &mut Editor, count: usize) -> EditResult {
    let (draft, size, x) = (editor.draft(), editor.draft().size(), editor.cursor.pos.x);
    if x == 0 && draft.rows().iter().any(|row| row.written() <= count) {
        return refuse("That would leave a row with no cells");
    }
    let columns = x..size.width.min(x + count);
    require_size(editor, Size::new(size.width - columns.len(), size.height))?;
    let edit = draft.delete_columns(columns, 0..size.height);
    editor.inform(format!("Deleted at column {}; {} undoes that", x + 1, Action::Undo.key()));
    reshape(editor, &edit, Rect::new(x.saturating_sub(1), 0, 2, size.height))
}

/// Shortens the cursor's row, but only if that row is too long.
pub(super) fn delete_cells(editor: &mut Editor, count: usize) -> EditResult {
    let (draft, Pos { x, y }) = (editor.draft(), editor.cursor.pos);
    let length = draft.rows()[y].len;
    if draft.rows().iter().all(|row| row.len + count > length) {
        let [pill, column] =
            [Action::Paint(Tile::Pill), Action::Delete(Part::Column)].map(Action::key);
        return refuse(format!(
            "Nothing is selected, and this row is not too long; {pill} clears a cell, and \
             {column} deletes a column"
        ));
    }
    editor.commit(&draft.delete_columns(x..draft.size().width.min(x + count), y..y + 1))
}

/// Copies the cursor's half, or quarter, onto the rest; left-right unless a mirror is on.
pub(super) fn mirror_half(editor: &mut Editor) -> EditResult {
    let mirror = match editor.toolbox.mirror {
        Mirror::Off => Mirror::LeftRight,
        chosen => chosen,
    };
    editor.commit(&mirror.copy_side(editor.draft(), editor.cursor.pos))?;
    editor.inform(format!("Mirrored the cursor's side {}", mirror.into_str()));
    Ok(())
}

/// Removes walls inwards from the nearest edge and from the opposite one, up to a corridor.
pub(super) fn open_tunnel(editor: &mut Editor) -> EditResult {
    let (draft, size) = (editor.draft(), even_size(editor.draft()));
    if draft.dialect().spec().edges == Edges::Stop {
        return refuse("This dialect has no tunnels: its edges do not wrap");
    }
    let cursor = size.clamp(editor.cursor.pos);
    let to_a_side = cursor.x.min(size.mirror_x(cursor).x);
    let to_top_or_bottom = cursor.y.min(size.mirror_y(cursor).y);
    let (edge, line) = if to_a_side <= to_top_or_bottom {
        (Direction::Left, format!("row {}", cursor.row()))
    } else {
        (Direction::Up, format!("column {}", cursor.column()))
    };
    let mut cells = Vec::new();
    for edge in [edge, edge.opposite()] {
        cells.extend(dig(draft, size, size.to_edge(cursor, edge), edge.opposite()));
    }
    editor.commit(&editor.toolbox.mirror.paint(draft, &cells))?;
    editor.inform(format!("Opened a tunnel in {line}"));
    Ok(())
}

/// The cells to paint to open the run of walls that begins at `from`.
pub(super) fn dig(draft: &Draft, size: Size, from: Pos, way: Direction) -> Vec<(Pos, Ink)> {
    let ahead = std::iter::successors(Some(from), |pos| size.step_inside(*pos, way));
    let walls = ahead.take_while(|pos| draft.tile(*pos) == Some(Tile::Wall));
    walls.map(|pos| (pos, draft.dialect().blank().into())).collect()
}

pub(super) fn require_size(editor: &Editor, size: Size) -> EditResult {
    let (draft, room) = (editor.draft(), &editor.document.room);
    let dialect = draft.dialect();
    let smallest = if room.is_among_other_text { SMALLEST_AMONG_TEXT } else { 1 };
    if size.width.max(size.height) > MAX_SIDE {
        refuse(format!("A map is at most {MAX_SIDE}x{MAX_SIDE}"))
    } else if dialect.spec().size == Some(draft.size()) && size != draft.size() {
        refuse(format!("{} loads only maps of {}", dialect.name(), draft.size()))
    } else if size.height != draft.size().height && room.has_fixed_height {
        refuse("Each row has code of its own, so add or delete rows in a text editor")
    } else if size.width.min(size.height) < smallest {
        refuse(NO_MAP_LEFT)
    } else {
        Ok(())
    }
}

/// Applies `edit` and updates the wall symbols in `seam`, in one undo step.
fn reshape(editor: &mut Editor, edit: &Edit, seam: Rect) -> EditResult {
    editor.extend(edit);
    editor.commit(&editor.draft().reshape_walls(seam.positions()))?;
    if editor.document.room.is_among_other_text && !edit.is_empty() {
        let size = editor.draft().size();
        editor.inform(format!("The maze is now {size}; the game may state its size elsewhere too"));
    }
    Ok(())
}
