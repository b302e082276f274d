//! Where the author is on the map, and the ways to move from there.

use crate::map::draft::{Draft, Tile};
use crate::map::grid::{Direction, Pos, Rect};

#[derive(Default)]
pub(crate) struct Cursor {
    pub pos: Pos,
    pub selection: Option<Rect>,
    /// The problem that was jumped to, until the map changes or the cursor moves.
    pub chosen_problem: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Step(Direction),
    /// To the end of the wall or the corridor ahead.
    Jump(Direction),
    Edge(Direction),
}

impl Cursor {
    /// Drops the selection and the chosen problem, even if the cursor is already at `pos`.
    pub(super) fn jump_to(&mut self, pos: Pos) {
        *self = Self { pos, ..Self::default() };
    }
}

impl Motion {
    /// The position after making this motion `count` times from `pos`.
    pub(super) fn repeated(self, count: usize, draft: &Draft, mut pos: Pos) -> Pos {
        for _ in 0..count {
            pos = match self {
                Self::Step(way) => draft.size().step_inside(pos, way).unwrap_or(pos),
                Self::Edge(way) => draft.size().to_edge(pos, way),
                Self::Jump(way) => end_of_run(draft, pos, way),
            };
        }
        pos
    }
}

/// The last of the walls, or of the open cells, that begin one step from `pos`.
fn end_of_run(draft: &Draft, pos: Pos, way: Direction) -> Pos {
    let is_wall = |pos| draft.tile(pos) == Some(Tile::Wall);
    let mut end = draft.size().step_inside(pos, way).unwrap_or(pos);
    while let Some(next) = draft.size().step_inside(end, way)
        && is_wall(next) == is_wall(end)
    {
        end = next;
    }
    end
}
