//! Going to another maze of the file, or to a line of it.

use crate::editor::{Editor, Outcome, Request, Turn, refuse};
use crate::map::{Draft, Span, lines};

/// To the cell at a line and column of the file, or the nearest, in whichever maze that is.
pub(crate) fn go_to_line(editor: &mut Editor, line: usize, column: usize) {
    let mazes = editor.draft().read_as(editor.draft().dialect()).drafts;
    let has_begun = |maze: &Draft| maze.rows().first().is_some_and(|row| row.line.number <= line);
    let number = mazes.iter().rposition(has_begun).map_or(1, |index| index + 1);
    if number != editor.draft().number().maze {
        editor.attempt(|editor| go_to_maze(editor, number));
    }
    if let Some(span) = character_at(editor.draft().text(), line, column) {
        editor.cursor.pos = editor.draft().nearest_cell(&span);
    }
}

/// From the file's last maze to its first, or back.
pub(crate) fn turn_round(editor: &mut Editor, way: Turn) {
    let number = match way {
        Turn::Next => 1,
        Turn::Previous => editor.draft().number().of,
    };
    editor.attempt(|editor| go_to_maze(editor, number));
}

/// Asks for another file if this one has no further maze that way.
pub(super) fn turn(editor: &mut Editor, way: Turn) -> Outcome<Option<Request>> {
    let number = editor.draft().number();
    match way {
        Turn::Next if number.maze < number.of => go_to_maze(editor, number.maze + 1)?,
        Turn::Previous if number.maze > 1 => go_to_maze(editor, number.maze - 1)?,
        _ => return Ok(Some(Request::Turn(way))),
    }
    Ok(None)
}

fn go_to_maze(editor: &mut Editor, number: usize) -> Outcome {
    let other = editor.draft().maze_in(editor.draft().dialect(), number);
    if !other.can_be_edited() {
        return refuse(format!("Maze {number} cannot be edited; lint says why"));
    }
    editor.document.turn_to(&other, editor.cursor.pos);
    editor.overlays.forget_places();
    editor.after_change();
    Ok(())
}

/// A line or a column past the end means the end.
fn character_at(text: &str, line: usize, column: usize) -> Option<Span> {
    let line = lines(text).take(line.max(1)).last()?;
    let bytes = match line.text(text).char_indices().nth(column.saturating_sub(1)) {
        Some((offset, ch)) => line.start + offset..line.start + offset + ch.len_utf8(),
        None => line.end..line.end,
    };
    Some(line.span(text, bytes))
}
