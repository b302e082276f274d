//! The map in the editor, with its marks and rulers.

use super::EditScreen;
use crate::editor::{Axis, even_size};
use crate::grid::{Pos, Rect};
use crate::lint::Severity;
use crate::map::{Cell, Draft, Tile};
use crate::report::Appearance;
use crate::tui::board::{Zoom, surroundings};
use crate::tui::canvas::Canvas;
use crate::tui::sprites::{NOTHING, Sprite};
use crate::tui::theme::{self, Style};

const AXIS: Style = Style::new(theme::MAGENTA).bold();

impl EditScreen {
    pub(super) fn draw_map(&self, canvas: &mut Canvas) {
        let (editor, look) = (&self.editor, canvas.appearance);
        let (checked, layers, width) =
            (editor.document().checked(), editor.layers(), editor.draft().layout().width);
        let draft = editor.draft();
        let tile = |pos| {
            if let Cell::Tile(tile) = draft.cell(pos)? { Some(tile) } else { Some(Tile::Floor) }
        };
        self.view.board.draw(canvas, |pos| {
            let fault =
                [(&checked.errors, Severity::Error), (&checked.warnings, Severity::Warning)]
                    .into_iter()
                    .find(|(cells, _)| cells.contains(pos));
            let start = checked.unwritten.iter().find(|(at, ..)| *at == pos);
            let sprite = match (draft.cell(pos), start) {
                (Some(Cell::Tile(_)), Some((_, start, _))) => Sprite::unwritten(*start, look),
                (Some(Cell::Tile(Tile::Other)), _) => {
                    tile_sprite(pos, tile, draft.spelling(pos).as_deref(), look)
                }
                (Some(Cell::Tile(_)), _) => tile_sprite(pos, tile, None, look),
                (None, _) if pos.x >= width => NOTHING,
                _ => Sprite::stray(character(draft, pos)),
            };
            match (layers.iter().find(|layer| layer.cells.contains(pos)), fault) {
                _ if pos == editor.cursor() => {
                    sprite.under_cursor(character(draft, pos), fault.map(|(_, severity)| severity))
                }
                _ if editor.selection().is_some_and(|rect| rect.contains(pos)) => sprite.selected(),
                _ if editor.fixed_cells().binary_search(&pos).is_ok() => sprite.fixed(),
                (_, Some((_, Severity::Error))) => sprite.with_fault(Severity::Error),
                (Some(layer), _) => sprite.with_mark(layer.mark),
                (None, Some((_, severity))) => sprite.with_fault(severity),
                (None, None) => self.with_axes(sprite, pos, look.unicode),
            }
        });
    }

    /// Row and column numbers, with the cursor's lit and the mirror's axes pointed at.
    pub(super) fn draw_rulers(&self, canvas: &mut Canvas) {
        let (board, cursor) = (&self.view.board, self.editor.cursor());
        let (visible, frame) = (board.visible(), board.frame());
        let (axis_x, axis_y) = self.axes();
        let top = Rect::new(0, 0, frame.origin.x + frame.size.width, 1);
        for x in visible.origin.x..visible.origin.x + visible.size.width {
            let at = board.place_of(Pos::new(x, visible.origin.y)).x;
            let number = (x + 1).to_string();
            let has_number = x == 0 || (x + 1).is_multiple_of(5) || board.zoom > Zoom::Normal;
            if has_number && at + number.len() <= top.size.width {
                canvas
                    .line(top, 0)
                    .skip(at)
                    .text(&number, if x == cursor.x { theme::KEY } else { theme::FAINT });
            }
        }
        if let Some(x) = axis_x.filter(|x| visible.contains(Pos::new(*x, visible.origin.y))) {
            let between = board.zoom == Zoom::Normal
                && even_size(self.editor.draft()).width.is_multiple_of(2);
            canvas.put(
                Pos::new(board.place_of(Pos::new(x, 0)).x + usize::from(between), 0),
                '▾',
                AXIS,
            );
        }
        for y in (visible.origin.y..visible.origin.y + visible.size.height).rev() {
            let (line, digits) = (
                Rect::new(0, board.place_of(Pos::new(0, y)).y, frame.origin.x, 1),
                frame.origin.x - 1,
            );
            canvas.line(line, 0).text(
                &format!("{:digits$}", y + 1),
                if y == cursor.y { theme::KEY } else { theme::FAINT },
            );
            if axis_y == Some(y) {
                canvas.put(Pos::new(digits, line.origin.y), '▸', AXIS);
            }
        }
    }

    /// The column and the row that an axis runs through, or just after.
    fn axes(&self) -> (Option<usize>, Option<usize>) {
        let (mirror, size) = (self.editor.mirror(), even_size(self.editor.draft()));
        let middle = |axis, length: usize| mirror.has(axis).then_some(length.saturating_sub(1) / 2);
        (middle(Axis::LeftRight, size.width), middle(Axis::TopBottom, size.height))
    }

    fn with_axes(&self, mut sprite: Sprite, pos: Pos, unicode: bool) -> Sprite {
        let (x, y) = self.axes();
        if x == Some(pos.x) {
            sprite = sprite.signed(if unicode { '┊' } else { '|' });
        }
        if y == Some(pos.y) {
            sprite.style = sprite.style.underlined();
        }
        sprite
    }
}

/// The tile at `pos`, which is written as `symbol`. A wall's outline follows the `tile`s around it.
pub(super) fn tile_sprite(
    pos: Pos,
    tile: impl Fn(Pos) -> Option<Tile>,
    symbol: Option<&str>,
    look: Appearance,
) -> Sprite {
    let is_open = |pos| tile(pos).is_some_and(|tile| tile != Tile::Wall);
    match (tile(pos), symbol.and_then(|symbol| symbol.parse().ok())) {
        (Some(Tile::Wall), _) => Sprite::wall(surroundings(pos, is_open), look),
        (Some(Tile::Other), Some(ch)) => Sprite::other(ch),
        (Some(tile), _) => Sprite::tile(tile, look),
        (None, _) => NOTHING,
    }
}

/// A cell's own symbol if that is one character, and otherwise its tile's letter.
fn character(draft: &Draft, pos: Pos) -> Option<char> {
    let own = draft.spelling(pos).and_then(|symbol| symbol.parse().ok());
    own.or_else(|| Some(draft.cell(pos)?.likely().map_or('?', Tile::symbol)))
}
