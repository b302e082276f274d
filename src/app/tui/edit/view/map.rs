//! The map in the editor, with its marks and rulers.

use crate::app::report::Appearance;
use crate::app::tui::board::{Board, Zoom, other_sprite, surroundings};
use crate::app::tui::canvas::Canvas;
use crate::app::tui::sprites::{NOTHING, Sprite};
use crate::app::tui::theme::{self, Style};
use crate::editor::{Axis, Editor, even_size};
use crate::lint::Severity;
use crate::map::draft::{Cell, Draft, Tile};
use crate::map::grid::{Pos, Rect};

const AXIS: Style = Style::new(theme::MAGENTA).bold();

/// The column and the row that the mirror's axes run through, or just after.
#[derive(Clone, Copy)]
struct Axes {
    x: Option<usize>,
    y: Option<usize>,
}

pub(super) fn draw(canvas: &mut Canvas, board: &Board, editor: &Editor) {
    let (look, axes) = (canvas.appearance, Axes::of(editor));
    let (checked, layers) = (editor.document.checked(), editor.overlays.layers(&editor.document));
    board.draw(canvas, |pos| {
        let sprite = cell_sprite(editor, pos, look);
        let severity = checked.severity_at(pos);
        if pos == editor.cursor.pos {
            sprite.under_cursor(character(editor.draft(), pos), severity)
        } else if editor.cursor.selection.is_some_and(|selected| selected.contains(pos)) {
            sprite.selected()
        } else if editor.fixed_cells().binary_search(&pos).is_ok() {
            sprite.fixed()
        } else if severity == Some(Severity::Error) {
            sprite.with_fault(Severity::Error)
        } else if let Some(layer) = layers.iter().find(|layer| layer.cells.contains(pos)) {
            sprite.with_mark(layer.mark)
        } else if let Some(severity) = severity {
            sprite.with_fault(severity)
        } else {
            axes.drawn_over(sprite, pos, look)
        }
    });
    draw_column_numbers(canvas, board, editor, axes);
    draw_row_numbers(canvas, board, editor, axes);
}

/// A cell with no mark on it.
fn cell_sprite(editor: &Editor, pos: Pos, look: Appearance) -> Sprite {
    let draft = editor.draft();
    match (draft.cell(pos), editor.document.checked().unwritten_start_at(pos)) {
        (Some(Cell::Tile(_)), Some(start)) => Sprite::unwritten(start, look),
        (Some(Cell::Tile(Tile::Wall)), None) => {
            Sprite::wall(surroundings(pos, |pos| draft.has_other_than_wall(pos)), look)
        }
        (Some(Cell::Tile(Tile::Other)), None) => other_sprite(draft.spelling(pos).as_deref(), look),
        (Some(Cell::Tile(tile)), None) => Sprite::tile(tile, look),
        (None, _) if pos.x >= draft.layout().width => NOTHING,
        _ => Sprite::stray(character(draft, pos)),
    }
}

fn draw_column_numbers(canvas: &mut Canvas, board: &Board, editor: &Editor, axes: Axes) {
    let (visible, frame) = (board.visible(), board.frame());
    let columns = visible.origin.x..visible.origin.x + visible.size.width;
    let place_of = |x| board.place_of(Pos::new(x, visible.origin.y)).x;
    let ruler = Rect::new(0, 0, frame.origin.x + frame.size.width, 1);
    for x in columns.clone() {
        let number = (x + 1).to_string();
        let has_number = x == 0 || (x + 1).is_multiple_of(5) || board.zoom > Zoom::Normal;
        if has_number && place_of(x) + number.len() <= ruler.size.width {
            let style = if x == editor.cursor.pos.x { theme::KEY } else { theme::FAINT };
            canvas.line(ruler, 0).skip(place_of(x)).text(&number, style);
        }
    }
    if let Some(x) = axes.x.filter(|x| columns.contains(x)) {
        let is_between_cells =
            board.zoom == Zoom::Normal && even_size(editor.draft()).width.is_multiple_of(2);
        canvas.put(Pos::new(place_of(x) + usize::from(is_between_cells), 0), '▾', AXIS);
    }
}

fn draw_row_numbers(canvas: &mut Canvas, board: &Board, editor: &Editor, axes: Axes) {
    let (visible, digits) = (board.visible(), board.frame().origin.x - 1);
    // The compact zoom has two rows on a line. Going upwards leaves the upper row's number.
    for y in (visible.origin.y..visible.origin.y + visible.size.height).rev() {
        let line = Rect::new(0, board.place_of(Pos::new(0, y)).y, digits + 1, 1);
        let style = if y == editor.cursor.pos.y { theme::KEY } else { theme::FAINT };
        canvas.line(line, 0).text(&format!("{:digits$}", y + 1), style);
        if axes.y == Some(y) {
            canvas.put(Pos::new(digits, line.origin.y), '▸', AXIS);
        }
    }
}

impl Axes {
    fn of(editor: &Editor) -> Self {
        let (mirror, size) = (editor.toolbox.mirror, even_size(editor.draft()));
        let middle = |axis, length: usize| mirror.has(axis).then_some(length.saturating_sub(1) / 2);
        Self { x: middle(Axis::LeftRight, size.width), y: middle(Axis::TopBottom, size.height) }
    }

    fn drawn_over(self, mut sprite: Sprite, pos: Pos, look: Appearance) -> Sprite {
        if self.x == Some(pos.x) {
            sprite = sprite.signed(if look.unicode { '┊' } else { '|' });
        }
        if self.y == Some(pos.y) {
            sprite.style = sprite.style.underlined();
        }
        sprite
    }
}

/// A cell's own symbol if that is one character, and otherwise its tile's letter.
fn character(draft: &Draft, pos: Pos) -> Option<char> {
    match draft.spelling(pos).and_then(|symbol| symbol.parse().ok()) {
        Some(own) => Some(own),
        None => Some(draft.cell(pos)?.likely().map_or('?', Tile::symbol)),
    }
}
