//! The one view of a map, for the editor and for play. It draws only the cells on screen.

use super::canvas::Canvas;
use super::sprites::{NOTHING, Sprite, Surroundings, draw_large};
use super::theme::Style;
use crate::app::report::Appearance;
use crate::map::draft::Tile;
use crate::map::grid::{Direction, Pos, Rect, Size};

/// From the smallest to the largest.
const ZOOMS: [Zoom; 6] =
    [Zoom::Compact, Zoom::Normal, Zoom::Large(2), Zoom::Large(3), Zoom::Large(4), Zoom::Large(6)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Zoom {
    /// Each character shows two cells, one above the other.
    Compact,
    /// Each cell takes two characters.
    #[default]
    Normal,
    /// Each cell takes this many lines, and twice as many columns.
    Large(usize),
}

/// Which of the two cells in a character of the compact zoom the pointer means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Half {
    #[default]
    Upper,
    Lower,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Board {
    pub zoom: Zoom,
    /// The first cell shown.
    scroll: Pos,
    /// The board's place on the screen.
    area: Rect,
    map: Size,
}

impl Zoom {
    /// The largest zoom at which `map` fits in `room`, or else the smallest that the terminal has.
    pub fn fitting(map: Size, room: Size, look: Appearance) -> Self {
        let largest = Self::all(look).rfind(|zoom| zoom.fits(map, room));
        largest.or(Self::all(look).next()).unwrap_or_default()
    }

    pub fn fits(self, map: Size, room: Size) -> bool {
        let wanted = self.extent(map);
        wanted.width <= room.width && wanted.height <= room.height
    }

    /// The next larger zoom, if the terminal can show one.
    pub fn larger(self, look: Appearance) -> Option<Self> {
        Self::all(look).find(|zoom| *zoom > self)
    }

    /// The next smaller zoom, if the terminal can show one. The compact zoom wraps to the normal
    /// one.
    pub fn smaller(self, look: Appearance) -> Option<Self> {
        let smaller = Self::all(look).rfind(|zoom| *zoom < self);
        smaller.or((self == Self::Compact).then_some(Self::Normal))
    }

    /// The characters that `cells` take.
    pub fn extent(self, cells: Size) -> Size {
        match self.lines_per_cell() {
            Some(lines) => Size::new(2 * lines * cells.width, lines * cells.height),
            None => Size::new(cells.width, cells.height.div_ceil(2)),
        }
    }

    /// The cells that fit in `characters`.
    pub fn capacity(self, characters: Size) -> Size {
        match self.lines_per_cell() {
            Some(lines) => Size::new(characters.width / (2 * lines), characters.height / lines),
            None => Size::new(characters.width, 2 * characters.height),
        }
    }

    fn lines_per_cell(self) -> Option<usize> {
        match self {
            Self::Compact => None,
            Self::Normal => Some(1),
            Self::Large(lines) => Some(lines),
        }
    }

    fn all(look: Appearance) -> impl DoubleEndedIterator<Item = Self> {
        ZOOMS.into_iter().filter(move |zoom| match zoom {
            Self::Compact => look.unicode && look.color,
            Self::Normal => true,
            Self::Large(_) => look.unicode,
        })
    }
}

impl Board {
    pub fn place(&mut self, area: Rect, map: Size) {
        self.area = area;
        self.map = map;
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
        for _ in 0..cells {
            self.scroll = self.map.step_inside(self.scroll, way).unwrap_or(self.scroll);
        }
        self.place(self.area, self.map);
    }

    /// The cells on screen.
    pub fn visible(&self) -> Rect {
        let room = self.zoom.capacity(self.area.size);
        let width = room.width.max(1).min(self.map.width);
        let height = room.height.max(1).min(self.map.height);
        Rect { origin: self.scroll, size: Size::new(width, height) }
    }

    /// The characters that show cells.
    pub fn frame(&self) -> Rect {
        Rect { origin: self.area.origin, size: self.zoom.extent(self.visible().size) }
    }

    /// The cell at a position on the screen. A position outside the board gives the next cell
    /// beyond that edge, so that dragging there scrolls.
    pub fn cell_at(&self, screen: Pos, half: Half) -> Pos {
        let (origin, shown) = (self.area.origin, self.visible().size);
        let before = self.zoom.capacity(Size::new(
            screen.x.saturating_sub(origin.x),
            screen.y.saturating_sub(origin.y),
        ));
        let x = (self.scroll.x + before.width.min(shown.width))
            .saturating_sub(usize::from(screen.x < origin.x));
        let y = (self.scroll.y + before.height.min(shown.height))
            .saturating_sub(usize::from(screen.y < origin.y));
        let is_lower = self.zoom == Zoom::Compact && half == Half::Lower;
        self.map.clamp(Pos::new(x, y + usize::from(is_lower)))
    }

    /// Where a cell that is on screen is drawn.
    pub fn place_of(&self, cell: Pos) -> Pos {
        let (x, y) = (cell.x.saturating_sub(self.scroll.x), cell.y.saturating_sub(self.scroll.y));
        let before = self.zoom.extent(Size::new(x, y));
        let line = if self.zoom == Zoom::Compact { y / 2 } else { before.height };
        Pos::new(before.width, line).offset(self.area.origin)
    }

    pub fn draw(&self, canvas: &mut Canvas, sprite: impl Fn(Pos) -> Sprite) {
        let visible = self.visible();
        for cell in visible.positions() {
            let at = self.place_of(cell);
            match self.zoom {
                Zoom::Normal => {
                    let Sprite { text, style, .. } = sprite(cell);
                    canvas.put(at, text[0], style);
                    canvas.put(Pos::new(at.x + 1, at.y), text[1], style);
                }
                Zoom::Large(lines) => {
                    draw_large(canvas, Rect::new(at.x, at.y, 2 * lines, lines), sprite(cell));
                }
                Zoom::Compact if (cell.y - self.scroll.y).is_multiple_of(2) => {
                    let below = Pos::new(cell.x, cell.y + 1);
                    let lower = if visible.contains(below) { sprite(below) } else { NOTHING };
                    canvas.put(at, '▀', Style::new(sprite(cell).pixel).on(lower.pixel));
                }
                Zoom::Compact => {}
            }
        }
    }
}

/// Which cells around `pos` are open. Cells beyond the map's edge count as closed.
pub(super) fn surroundings(pos: Pos, is_open: impl Fn(Pos) -> bool) -> Surroundings {
    let mut open = Surroundings::default();
    for (dy, row) in open.iter_mut().enumerate() {
        for (dx, cell) in row.iter_mut().enumerate() {
            // `pos` itself is in the middle, at 1 and 1.
            if let (Some(x), Some(y)) = ((pos.x + dx).checked_sub(1), (pos.y + dy).checked_sub(1)) {
                *cell = is_open(Pos::new(x, y));
            }
        }
    }
    open
}

/// The tile at `pos`, which is written as `symbol`. A wall's outline follows the `tile`s around it.
pub(super) fn tile_sprite(
    pos: Pos,
    tile: impl Fn(Pos) -> Option<Tile>,
    symbol: Option<&str>,
    look: Appearance,
) -> Sprite {
    let is_open = |pos| tile(pos).is_some_and(|tile| tile != Tile::Wall);
    match tile(pos) {
        Some(Tile::Wall) => Sprite::wall(surroundings(pos, is_open), look),
        Some(Tile::Other) => other_sprite(symbol, look),
        Some(tile) => Sprite::tile(tile, look),
        None => NOTHING,
    }
}

/// Fruit or a portal shows its own symbol, if that is one character.
pub(super) fn other_sprite(symbol: Option<&str>, look: Appearance) -> Sprite {
    match symbol.and_then(|symbol| symbol.parse().ok()) {
        Some(ch) => Sprite::other(ch),
        None => Sprite::tile(Tile::Other, look),
    }
}
