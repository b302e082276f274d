//! The map in the editor, with its marks and rulers.

use super::EditScreen;
use crate::editor::{Axis, even_size};
use crate::grid::{Grid, Pos, Rect, Size};
use crate::lint::Severity;
use crate::map::Tile;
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
        let cell = self.cells_in_view();
        let is_open = |pos| cell(pos).is_some_and(|ch| ch != Tile::Wall.symbol());
        self.view.board.draw(canvas, |pos| {
            let fault =
                [(&checked.errors, Severity::Error), (&checked.warnings, Severity::Warning)]
                    .into_iter()
                    .find(|(cells, _)| cells.contains(pos));
            if pos == editor.cursor() {
                return Sprite::cursor(
                    cell(pos),
                    fault.map_or('<', |(_, severity)| NOTHING.with_fault(severity).text[1]),
                );
            }
            let sprite = match cell(pos).and_then(Tile::from_symbol) {
                Some(Tile::Wall) => Sprite::wall(surroundings(pos, is_open), theme::NAVY, look),
                Some(tile) => Sprite::tile(tile, look),
                None if cell(pos).is_none() && pos.x >= width => NOTHING,
                None => Sprite::stray(cell(pos)),
            };
            match (layers.iter().find(|layer| layer.cells.contains(pos)), fault) {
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
            if (x == 0 || (x + 1).is_multiple_of(5)) && at + number.len() <= top.size.width {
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
            sprite.text[1] = if unicode { '┊' } else { '|' };
        }
        if y == Some(pos.y) {
            sprite.style = sprite.style.underlined();
        }
        sprite
    }

    /// The cells on screen and those around them, read once: a row with odd characters is slow to index.
    fn cells_in_view(&self) -> impl Fn(Pos) -> Option<char> + use<> {
        let (draft, visible) = (self.editor.draft(), self.view.board.visible());
        let origin =
            Pos::new(visible.origin.x.saturating_sub(1), visible.origin.y.saturating_sub(1));
        let window =
            Rect { origin, size: Size::new(visible.size.width + 2, visible.size.height + 2) };
        let mut cells = Grid::filled(window.size, None);
        for y in (0..window.size.height).filter(|y| origin.y + y < draft.rows().len()) {
            let row = draft.cells(origin.y + y).skip(origin.x).take(window.size.width);
            row.enumerate().for_each(|(x, ch)| cells[Pos::new(x, y)] = Some(ch));
        }
        move |pos| cells[window.relative(pos)?]
    }
}
