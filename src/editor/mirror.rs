//! Painting with symmetry, and with no more starts than the dialect allows.

use crate::map::draft::{Cell, Draft, Edit, Ink, Patch, Tile};
use crate::map::grid::{Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(const_into_str, serialize_all = "lowercase")]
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
        match axis {
            Axis::LeftRight => matches!(self, Self::LeftRight | Self::Both),
            Axis::TopBottom => matches!(self, Self::TopBottom | Self::Both),
        }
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
                // A mirror image never covers a start. A den is not mirrored at all, since its
                // pocket is often off centre, and the image of Pac-Man's start only removes a wall.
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

    /// The edit that copies the half, or quarter, that `cursor` is in onto the rest.
    pub(super) fn copy_side(self, draft: &Draft, cursor: Pos) -> Edit {
        let size = even_size(draft);
        let cursor = size.clamp(cursor);
        let is_source = |pos: &Pos| {
            let mut axes = [Axis::LeftRight, Axis::TopBottom].into_iter();
            axes.all(|axis| !self.has(axis) || is_in_half_of(size, axis, *pos, cursor))
        };
        let mut patch = Patch::default();
        for pos in size.positions().filter(is_source) {
            let Some(ink) = draft.ink(pos) else {
                continue;
            };
            for image in self.images(draft, pos) {
                let is_start = draft.tile(image).is_some_and(Tile::is_start);
                // A den right beside the axis would otherwise open a hole in its pocket.
                let is_beside_den = ink.tile == Tile::Den && size.crow_distance(pos, image) == 1;
                if !is_start && !is_beside_den {
                    patch.put(image, image_of(draft, ink));
                }
            }
        }
        draft.paint(&patch)
    }

    fn images(self, draft: &Draft, pos: Pos) -> impl Iterator<Item = Pos> {
        let size = even_size(draft);
        let (across, down) = (self.has(Axis::LeftRight), self.has(Axis::TopBottom));
        let is_inside = size.contains(pos);
        let images = [
            (is_inside && across).then(|| size.mirror_x(pos)),
            (is_inside && down).then(|| size.mirror_y(pos)),
            (is_inside && across && down).then(|| size.mirror_y(size.mirror_x(pos))),
        ];
        images.into_iter().flatten()
    }
}

/// The existing starts to remove so that the `new` ones stay within the dialect's limit. Starts
/// with the same symbol are removed first, and then the nearest.
fn displaced(draft: &Draft, start: Tile, new: &[(Pos, Ink)]) -> Vec<Pos> {
    let (Some(most), Some((near, _))) = (draft.dialect().most_of(start), new.first()) else {
        return Vec::new();
    };
    let is_start = |pos: &&Pos| {
        draft.symbol(**pos).is_some_and(|symbol| draft.dialect().legend().tile(symbol) == start)
    };
    let repeated = draft.layout().overlooked.iter().filter(is_start).copied();
    let mut old: Vec<Pos> = draft.find(Cell::Tile(start)).chain(repeated).collect();
    old.sort_by_key(|pos| {
        let is_replaced = |(at, ink): &(Pos, Ink)| {
            at == pos || ink.symbol.is_some() && ink.symbol == draft.symbol(*pos)
        };
        (!new.iter().any(is_replaced), pos.x.abs_diff(near.x) + pos.y.abs_diff(near.y))
    });
    old.truncate((old.len() + new.len()).saturating_sub(most));
    old
}

/// The ink for a mirror image. A start is mirrored as an empty corridor cell.
fn image_of(draft: &Draft, ink: Ink) -> Ink {
    if ink.tile.is_start() { draft.dialect().blank().into() } else { ink }
}

/// The size that the map has, or will have once its rows are even.
pub(crate) fn even_size(draft: &Draft) -> Size {
    Size::new(draft.layout().width, draft.rows().len())
}

/// Whether two cells are on the same side of `axis`. One on the axis itself is on both.
fn is_in_half_of(size: Size, axis: Axis, pos: Pos, other: Pos) -> bool {
    let side = |pos: Pos| pos.cmp(&axis.image(size, pos));
    side(pos).is_eq() || side(pos).is_gt() == side(other).is_gt()
}
