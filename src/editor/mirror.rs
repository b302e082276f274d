//! Painting with symmetry, and with one `P` and one `G`.

use super::Editor;
use crate::grid::{Pos, Size};
use crate::map::{Draft, Edit, Patch, Tile};
use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mirror {
    Off,
    LeftRight,
    TopBottom,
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
    pub(super) fn paint(self, draft: &Draft, cells: &[(Pos, Tile)]) -> Edit {
        let cells = cells.iter().filter(|(pos, _)| draft.size().contains(*pos));
        let mut patch = Patch::default();
        for start in [Tile::Pacman, Tile::Den]
            .into_iter()
            .filter(|start| cells.clone().any(|(_, tile)| tile == start))
        {
            draft.find(start).for_each(|old| patch.put(old, Tile::Pill));
        }
        for &(pos, tile) in cells.clone() {
            for image in self.images(draft, pos) {
                // An image never covers a start. The den has none: its pocket is often off centre.
                let there = draft.tile(image);
                let shows = match tile {
                    Tile::Den => false,
                    Tile::Pacman => there == Some(Tile::Wall),
                    _ => !there.is_some_and(Tile::is_start),
                };
                if shows {
                    patch.put(image, tile.copied());
                }
            }
        }
        cells.for_each(|(pos, tile)| patch.put(*pos, *tile));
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
        for (pos, tile) in source.filter_map(|pos| Some((pos, draft.tile(pos)?))) {
            let keeps = |image: &Pos| {
                draft.tile(*image).is_some_and(Tile::is_start)
                    || tile == Tile::Den && size.crow_distance(pos, *image) == 1
            };
            mirror
                .images(draft, pos)
                .filter(|image| !keeps(image))
                .for_each(|image| patch.put(image, tile.copied()));
        }
        self.commit(draft.paint(&patch));
        self.inform(format!("Mirrored the cursor's side {}", mirror.name()));
    }
}

impl Named for Mirror {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::Off, "off"),
        (Self::LeftRight, "left-right"),
        (Self::TopBottom, "top-bottom"),
        (Self::Both, "both ways"),
    ];
}
