//! The one view of a map, for the editor and for play. It draws only the cells on screen.

use super::canvas::Canvas;
use super::sprites::{NOTHING, Sprite, Surroundings};
use super::theme::Style;
use crate::grid::{Direction, Pos, Rect, Size};
use crate::report::Appearance;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Zoom {
    /// Two characters a cell.
    #[default]
    Normal,
    /// Two cells a character, one above the other.
    Compact,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Board {
    pub zoom: Zoom,
    /// The first cell shown.
    scroll: Pos,
    /// Where it is on the screen, and the size of the map.
    area: Rect,
    map: Size,
}

impl Zoom {
    /// The characters that `cells` take.
    pub fn extent(self, cells: Size) -> Size {
        match self {
            Self::Normal => Size::new(2 * cells.width, cells.height),
            Self::Compact => Size::new(cells.width, cells.height.div_ceil(2)),
        }
    }

    /// The cells that fit in `characters`.
    fn capacity(self, characters: Size) -> Size {
        match self {
            Self::Normal => Size::new(characters.width / 2, characters.height),
            Self::Compact => Size::new(characters.width, 2 * characters.height),
        }
    }
}

impl Board {
    /// Tells whether the terminal can show the other zoom.
    pub fn toggle_zoom(&mut self, look: Appearance) -> bool {
        self.zoom = if self.zoom == Zoom::Normal && look.color && look.unicode {
            Zoom::Compact
        } else {
            Zoom::Normal
        };
        look.color && look.unicode
    }

    pub fn place(&mut self, area: Rect, map: Size) {
        (self.area, self.map) = (area, map);
        let shown = self.visible().size;
        self.scroll = Pos::new(
            self.scroll.x.min(map.width - shown.width),
            self.scroll.y.min(map.height - shown.height),
        );
    }

    /// Scrolls as little as keeps `margin` cells in view around `pos`.
    pub fn follow(&mut self, pos: Pos, margin: usize) {
        let axis = |scroll: usize, at: usize, shown: usize| {
            let margin = margin.min(shown.saturating_sub(1) / 2);
            scroll.max((at + margin + 1).saturating_sub(shown)).min(at.saturating_sub(margin))
        };
        let shown = self.visible().size;
        self.scroll = Pos::new(
            axis(self.scroll.x, pos.x, shown.width),
            axis(self.scroll.y, pos.y, shown.height),
        );
        self.place(self.area, self.map);
    }

    pub fn scroll(&mut self, way: Direction, cells: usize) {
        self.scroll =
            (0..cells).fold(self.scroll, |at, _| self.map.step_inside(at, way).unwrap_or(at));
        self.place(self.area, self.map);
    }

    /// The cells on screen.
    pub fn visible(&self) -> Rect {
        let room = self.zoom.capacity(self.area.size);
        Rect {
            origin: self.scroll,
            size: Size::new(room.width.min(self.map.width), room.height.min(self.map.height)),
        }
    }

    /// The characters that show cells.
    pub fn frame(&self) -> Rect {
        Rect { origin: self.area.origin, size: self.zoom.extent(self.visible().size) }
    }

    /// The cell at a place on the screen; past an edge, the next one beyond that edge.
    pub fn cell_at(&self, screen: Pos) -> Pos {
        let (origin, shown) = (self.area.origin, self.visible().size);
        let before = self.zoom.capacity(Size::new(
            screen.x.saturating_sub(origin.x),
            screen.y.saturating_sub(origin.y),
        ));
        let x = (self.scroll.x + before.width.min(shown.width))
            .saturating_sub(usize::from(screen.x < origin.x));
        let y = (self.scroll.y + before.height.min(shown.height))
            .saturating_sub(usize::from(screen.y < origin.y));
        self.map.clamp(Pos::new(x, y))
    }

    /// Where a cell that is on screen is drawn.
    pub fn place_of(&self, cell: Pos) -> Pos {
        let (x, y) = (cell.x.saturating_sub(self.scroll.x), cell.y.saturating_sub(self.scroll.y));
        if self.zoom == Zoom::Normal { Pos::new(2 * x, y) } else { Pos::new(x, y / 2) }
            .offset(self.area.origin)
    }

    pub fn draw(&self, canvas: &mut Canvas, sprite: impl Fn(Pos) -> Sprite) {
        let visible = self.visible();
        for cell in visible.positions() {
            let at = self.place_of(cell);
            if self.zoom == Zoom::Normal {
                let Sprite { text, style, .. } = sprite(cell);
                canvas.put(at, text[0], style);
                canvas.put(Pos::new(at.x + 1, at.y), text[1], style);
            } else if (cell.y - self.scroll.y).is_multiple_of(2) {
                let below =
                    Some(Pos::new(cell.x, cell.y + 1)).filter(|below| visible.contains(*below));
                canvas.put(
                    at,
                    '▀',
                    Style::new(sprite(cell).pixel).on(below.map_or(NOTHING, &sprite).pixel),
                );
            }
        }
    }
}

/// Beyond the map's edge nothing is open.
pub(super) fn surroundings(pos: Pos, is_open: impl Fn(Pos) -> bool) -> Surroundings {
    [0, 1, 2].map(|dy| {
        [0, 1, 2].map(|dx| {
            pos.x + dx > 0 && pos.y + dy > 0 && is_open(Pos::new(pos.x + dx - 1, pos.y + dy - 1))
        })
    })
}
