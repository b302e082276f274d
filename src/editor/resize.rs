//! Giving a map another size, while it keeps its border, its tunnels and its starts.

use std::ops::Range;

use super::structure::LINE_IN_THE_WAY;
use super::{Editor, Mirror};
use crate::grid::{Direction, Pos, Rect, Size};
use crate::map::{Cell, Draft, Edit, Ink, Tile};

/// The part of the map that stays where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Anchor {
    Centre,
    #[strum(serialize = "top left")]
    TopLeft,
    Top,
    #[strum(serialize = "top right")]
    TopRight,
    Right,
    #[strum(serialize = "bottom right")]
    BottomRight,
    Bottom,
    #[strum(serialize = "bottom left")]
    BottomLeft,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hold {
    Start,
    Middle,
    End,
}

/// What happens along one axis. Lines come and go just inside the border.
struct Stretch {
    /// The first and the last edge that lines lie along.
    sides: [Direction; 2],
    old: usize,
    new: usize,
    /// For each side: how many lines come or go there, and whether a border stays outside them.
    counts: [usize; 2],
    borders: [usize; 2],
}

impl Anchor {
    fn across(self) -> Hold {
        match self {
            Self::TopLeft | Self::Left | Self::BottomLeft => Hold::Start,
            Self::Top | Self::Centre | Self::Bottom => Hold::Middle,
            Self::TopRight | Self::Right | Self::BottomRight => Hold::End,
        }
    }

    fn down(self) -> Hold {
        match self {
            Self::TopLeft | Self::Top | Self::TopRight => Hold::Start,
            Self::Left | Self::Centre | Self::Right => Hold::Middle,
            Self::BottomLeft | Self::Bottom | Self::BottomRight => Hold::End,
        }
    }
}

impl Editor {
    /// One undo.
    pub fn resize(&mut self, size: Size, anchor: Anchor) {
        self.finish_gesture();
        if !self.allows_size(size) {
            return;
        }
        // Short rows are filled up first, so that every row has every column.
        self.extend_by(self.draft().resize(self.draft().size()));
        let before = self.draft().clone();
        let rows =
            Stretch::new(&before, [Direction::Up, Direction::Down], size.height, anchor.down());
        let columns =
            Stretch::new(&before, [Direction::Left, Direction::Right], size.width, anchor.across());
        let loses_a_line = |side: usize| {
            rows.new < rows.old && rows.counts[side] > 0 && before.would_lose_a_line(rows.cut(side))
        };
        if loses_a_line(0) || loses_a_line(1) {
            self.document.cancel();
            return self.refuse(LINE_IN_THE_WAY);
        }
        if self.stretch(&rows).and_then(|()| self.stretch(&columns)).is_none() {
            self.document.cancel();
            return self.refuse("That would leave no map");
        }
        let moved = |pos: Pos| Pos::new(columns.place_of(pos.x), rows.place_of(pos.y));
        let mut news = vec![format!("Resized to {size}")];
        for stretch in [&rows, &columns] {
            for mouth in stretch.tunnels(&before).map(moved) {
                if self.dig_in(stretch.sides, mouth) > 0 {
                    news.push(format!(
                        "dug through to the tunnel at {}",
                        size.to_edge(mouth, stretch.sides[0])
                    ));
                }
            }
        }
        let is_lost = |pos: &Pos| rows.is_cut(pos.y) || columns.is_cut(pos.x);
        for pos in before.size().positions().filter(is_lost) {
            if let Some(start) = before.ink(pos).filter(|ink| ink.tile.is_start())
                && let Some(place) = self.put_near(moved(pos), start)
            {
                news.push(format!("moved the {} to {place}", start.tile.noun()));
            }
        }
        let seams = [&rows, &columns].map(|stretch| [0, 1].map(|side| stretch.seam(side, size)));
        self.reshape(Edit::default(), seams.as_flattened());
        if self.draft().has_company() && size != before.size() {
            news.push("the game may state its size elsewhere too".into());
        }
        self.inform(news.join("; "));
    }

    /// `None` if the text is then read as other rows than were meant, as a lone `.` is.
    fn stretch(&mut self, stretch: &Stretch) -> Option<()> {
        // The far side first, since the near side's change would move it.
        for side in [1, 0] {
            let expected = stretch.size_after(self.draft().size(), side);
            self.extend_by(stretch.edit(self.draft(), side));
            (self.draft().size() == expected).then_some(())?;
        }
        Some(())
    }

    fn extend_by(&mut self, edit: Edit) {
        self.document.extend(&edit, self.cursor);
    }

    /// Opens both edges in line with `mouth`, each as far as a corridor. Returns the cells dug.
    fn dig_in(&mut self, sides: [Direction; 2], mouth: Pos) -> usize {
        let (draft, size) = (self.draft(), self.draft().size());
        let is_wall = |pos: &Pos| draft.tile(*pos) == Some(Tile::Wall);
        let mut cells = Vec::new();
        for side in sides {
            let mut at = Some(size.to_edge(mouth, side));
            let mut has_dug = false;
            // An open edge with wall behind it is no tunnel yet.
            while let Some(pos) = at.filter(|pos| is_wall(pos) || !has_dug) {
                cells.extend(is_wall(&pos).then(|| (pos, draft.dialect().blank().into())));
                (at, has_dug) = (size.step_inside(pos, side.opposite()), true);
            }
        }
        self.extend_by(Mirror::Off.paint(draft, &cells));
        cells.len()
    }

    /// On the nearest cell of corridor or, if there is none, of anything but another start.
    fn put_near(&mut self, place: Pos, start: Ink) -> Option<Pos> {
        let draft = self.draft();
        let cost = |pos: &Pos| {
            let is_corridor = matches!(draft.tile(*pos), Some(Tile::Pill | Tile::Floor));
            (!is_corridor, pos.x.abs_diff(place.x) + pos.y.abs_diff(place.y))
        };
        let free =
            draft.size().positions().filter(|pos| !draft.tile(*pos).is_some_and(Tile::is_start));
        let pos = free.min_by_key(cost)?;
        self.extend_by(Mirror::Off.paint(draft, &[(pos, start)]));
        Some(pos)
    }
}

impl Stretch {
    fn new(draft: &Draft, sides: [Direction; 2], new: usize, hold: Hold) -> Self {
        let size = draft.size();
        let old = if sides[0].is_vertical() { size.height } else { size.width };
        let change = old.abs_diff(new);
        let at_start = match hold {
            Hold::Start => 0,
            Hold::Middle => change / 2,
            Hold::End => change,
        };
        let has_border = |side| {
            let walls = size.edge(side).filter(|pos| draft.tile(*pos) == Some(Tile::Wall));
            old.min(new) >= 3 && 2 * walls.count() > size.edge(side).count()
        };
        let borders = sides.map(|side| usize::from(has_border(side)));
        Self { sides, old, new, counts: [at_start, change - at_start], borders }
    }

    /// The lines that go at one side, if the map shrinks.
    fn cut(&self, side: usize) -> Range<usize> {
        let (count, border) = (self.counts[side], self.borders[side]);
        if side == 0 {
            border..border + count
        } else {
            self.old - border - count..self.old - border
        }
    }

    fn is_cut(&self, line: usize) -> bool {
        self.new < self.old && (self.cut(0).contains(&line) || self.cut(1).contains(&line))
    }

    /// Where a line is afterwards; for one that is cut, the nearest inside the border.
    fn place_of(&self, line: usize) -> usize {
        let shifted = if self.new < self.old {
            line.saturating_sub(self.counts[0])
        } else {
            line + self.counts[0]
        };
        shifted.clamp(self.borders[0], self.new - 1 - self.borders[1])
    }

    fn size_after(&self, size: Size, side: usize) -> Size {
        let count = self.counts[side];
        let changed =
            |lines: usize| if self.new < self.old { lines - count } else { lines + count };
        match self.sides[0].is_vertical() {
            true => Size::new(size.width, changed(size.height)),
            false => Size::new(changed(size.width), size.height),
        }
    }

    fn edit(&self, draft: &Draft, side: usize) -> Edit {
        let (count, rows) = (self.counts[side], 0..draft.size().height);
        match (self.new < self.old, self.sides[0].is_vertical()) {
            _ if count == 0 => Edit::default(),
            (true, true) => draft.delete_rows(self.cut(side)),
            (true, false) => draft.delete_columns(self.cut(side), rows),
            (false, true) => draft.repeat_row(self.line_to_repeat(draft, side), count),
            (false, false) => draft.repeat_column(self.line_to_repeat(draft, side), count, rows),
        }
    }

    /// An open field grows. A maze gets a thicker border, through which its tunnels go on.
    fn line_to_repeat(&self, draft: &Draft, side: usize) -> usize {
        let line = |inward: usize| if side == 0 { inward } else { self.old - 1 - inward };
        let size = draft.size();
        let is_open = |line: usize| {
            let cells = match self.sides[0].is_vertical() {
                true => Rect::new(0, line, size.width, 1),
                false => Rect::new(line, 0, 1, size.height),
            };
            // All but the border that crosses it, which may have grown already.
            let walls = cells.positions().map(|pos| draft.tile(pos) == Some(Tile::Wall));
            let inside: Vec<bool> = walls.skip_while(|is_wall| *is_wall).collect();
            let is_sound = cells.positions().all(|pos| draft.cell(pos).is_some_and(Cell::is_valid));
            is_sound && inside.is_sorted() && !inside.is_empty()
        };
        let is_field =
            self.borders[side] == 1 && is_open(line(1)) && is_open(line(2.min(self.old - 2)));
        line(usize::from(is_field))
    }

    /// One mouth of each tunnel that goes through the borders on both sides.
    fn tunnels(&self, draft: &Draft) -> impl Iterator<Item = Pos> {
        let size = draft.size();
        let is_open = move |pos| draft.tile(pos) != Some(Tile::Wall);
        size.edge(self.sides[0]).filter(move |pos| {
            self.borders == [1, 1] && is_open(*pos) && is_open(size.to_edge(*pos, self.sides[1]))
        })
    }

    /// The cells at one side whose walls may need other shapes, in a map of the new `size`.
    fn seam(&self, side: usize, size: Size) -> Rect {
        let grown = if self.new > self.old { self.counts[side] } else { 0 };
        let lines = if self.counts[side] == 0 { 0 } else { (grown + 2).min(self.new) };
        let first = if side == 0 { 0 } else { self.new - lines };
        match self.sides[0].is_vertical() {
            true => Rect::new(0, first, size.width, lines),
            false => Rect::new(first, 0, lines, size.height),
        }
    }
}
