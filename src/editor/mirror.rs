//! Painting with symmetry, and with no more starts than the dialect allows.

use super::Editor;
use crate::grid::{Pos, Size};
use crate::map::{Cell, Draft, Edit, Ink, Patch, Tile};
use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Mirror {
    Off,
    #[strum(serialize = "left-right")]
    LeftRight,
    #[strum(serialize = "top-bottom")]
    TopBottom,
    #[strum(serialize = "both ways")]
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    LeftRight,
    TopBottom,
}

impl Axis {
    pub(super) fn image(self, size: Size, pos: Pos) -> Pos {
        match self {
            Self::LeftRight => size.mirror_x(pos),
            Self::TopBottom => size.mirror_y(pos),
        }
    }
}

impl Mirror {
    pub fn has(self, axis: Axis) -> bool {
        matches!(
            (self, axis),
            (Self::Both, _)
                | (Self::LeftRight, Axis::LeftRight)
                | (Self::TopBottom, Axis::TopBottom)
        )
    }

    /// The edit that paints `cells` and their images. A start among them moves the existing one.
    pub(super) fn paint(self, draft: &Draft, cells: &[(Pos, Ink)]) -> Edit {
        let cells = cells.iter().filter(|(pos, _)| draft.size().contains(*pos));
        let mut patch = Patch::default();
        for start in [Tile::Pacman, Tile::Den] {
            let new: Vec<_> = cells.clone().filter(|(_, ink)| ink.tile == start).copied().collect();
            for old in displaced(draft, start, &new) {
                patch.put(old, draft.dialect().blank());
            }
        }
        for &(pos, ink) in cells.clone() {
            for image in self.images(draft, pos) {
                // An image never covers a start. The den has none: its pocket is often off centre.
                let there = draft.tile(image);
                let shows = match ink.tile {
                    Tile::Den => false,
                    Tile::Pacman => there == Some(Tile::Wall),
                    _ => !there.is_some_and(Tile::is_start),
                };
                if shows {
                    patch.put(image, image_of(draft, ink));
                }
            }
        }
        for (pos, ink) in cells {
            patch.put(*pos, *ink);
        }
        draft.paint(&patch)
    }

    fn images(self, draft: &Draft, pos: Pos) -> impl Iterator<Item = Pos> {
        let size = even_size(draft);
        let image = move |pos: Option<Pos>, axis| {
            pos.filter(|pos| self.has(axis) && size.contains(*pos)).map(|pos| axis.image(size, pos))
        };
        let across = image(Some(pos), Axis::LeftRight);
        [across, image(Some(pos), Axis::TopBottom), image(across, Axis::TopBottom)]
            .into_iter()
            .flatten()
    }
}

/// The starts that have to go to make room for `new` ones: those of the same symbols, and then
/// the nearest.
fn displaced(draft: &Draft, start: Tile, new: &[(Pos, Ink)]) -> Vec<Pos> {
    let (Some(most), Some((near, _))) = (draft.dialect().most_of(start), new.first()) else {
        return Vec::new();
    };
    let mut old: Vec<Pos> = draft.find(Cell::Tile(start)).collect();
    old.sort_by_key(|pos| {
        let is_replaced = |(at, ink): &(Pos, Ink)| {
            at == pos || ink.symbol.is_some() && ink.symbol == draft.symbol(*pos)
        };
        (!new.iter().any(is_replaced), pos.x.abs_diff(near.x) + pos.y.abs_diff(near.y))
    });
    old.truncate((old.len() + new.len()).saturating_sub(most));
    old
}

/// A mirror brings no second start.
fn image_of(draft: &Draft, ink: Ink) -> Ink {
    if ink.tile.is_start() { draft.dialect().blank().into() } else { ink }
}

/// The size that the map has, or will have once its rows are even.
pub(crate) fn even_size(draft: &Draft) -> Size {
    Size::new(draft.layout().width, draft.rows().len())
}

impl Editor {
    /// Copies the cursor's half, or quarter, onto the rest; left-right unless a mirror is on.
    pub(super) fn mirror_half(&mut self) {
        let mirror = if self.mirror == Mirror::Off { Mirror::LeftRight } else { self.mirror };
        let (draft, size) = (self.draft(), even_size(self.draft()));
        let cursor = size.clamp(self.cursor);
        let same_side = |pos: Pos, axis: Axis| {
            let side = |pos: Pos| pos.cmp(&axis.image(size, pos));
            !mirror.has(axis) || side(pos).is_eq() || side(pos).is_gt() == side(cursor).is_gt()
        };
        let source = size
            .positions()
            .filter(|pos| same_side(*pos, Axis::LeftRight) && same_side(*pos, Axis::TopBottom));
        let mut patch = Patch::default();
        for (pos, ink) in source.filter_map(|pos| Some((pos, draft.ink(pos)?))) {
            let keeps = |image: &Pos| {
                draft.tile(*image).is_some_and(Tile::is_start)
                    || ink.tile == Tile::Den && size.crow_distance(pos, *image) == 1
            };
            for image in mirror.images(draft, pos).filter(|image| !keeps(image)) {
                patch.put(image, image_of(draft, ink));
            }
        }
        self.commit(draft.paint(&patch));
        self.inform(format!("Mirrored the cursor's side {}", mirror.name()));
    }
}
