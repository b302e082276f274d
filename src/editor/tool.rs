//! The drawing tools. Each turns two cells into the cells to paint.

use super::Mirror;
use crate::map::draft::{Draft, Tile};
use crate::map::grid::{Bits, Edges, Pos, Rect};

/// What the next stroke is drawn with.
pub(crate) struct Toolbox {
    pub tool: Tool,
    pub brush: Tile,
    pub mirror: Mirror,
}

/// In the order of the sidebar's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub(crate) enum Tool {
    Pen,
    Rectangle,
    Line,
    Box,
    Fill,
    Select,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self { tool: Tool::Pen, brush: Tile::Wall, mirror: Mirror::Off }
    }
}

impl Tool {
    /// The cells that a gesture from `anchor` to `cursor` covers.
    pub(super) fn cells(self, draft: &Draft, anchor: Pos, cursor: Pos) -> Vec<Pos> {
        match self {
            Self::Pen | Self::Line => anchor.line_to(cursor).collect(),
            Self::Rectangle => Rect::between(anchor, cursor).outline().collect(),
            Self::Box | Self::Select => Rect::between(anchor, cursor).positions().collect(),
            Self::Fill => flood_fill(draft, cursor),
        }
    }
}

/// The cells connected to `start` that have its tile. The fill does not wrap at the edges.
fn flood_fill(draft: &Draft, start: Pos) -> Vec<Pos> {
    let (size, wanted) = (draft.size(), draft.cell(start));
    let is_alike = |pos: &Pos| draft.cell(*pos) == wanted;
    let alike = Bits::from_cells(size, size.positions().filter(is_alike));
    alike.reachable_from(&[start], Edges::Stop).iter().collect()
}
