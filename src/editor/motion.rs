//! Moving the cursor.

use super::Editor;
use super::drawing::{Driver, Gesture};
use crate::grid::{Direction, Pos};
use crate::map::{Draft, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Step(Direction),
    /// To the end of the wall or the corridor ahead.
    Jump(Direction),
    Edge(Direction),
}

impl Motion {
    fn from(self, draft: &Draft, pos: Pos) -> Pos {
        let size = draft.size();
        match self {
            Self::Step(way) => size.step_inside(pos, way).unwrap_or(pos),
            Self::Edge(way) => size.to_edge(pos, way),
            Self::Jump(way) => {
                let is_wall = |pos: &Pos| draft.tile(*pos) == Some(Tile::Wall);
                let first = Self::Step(way).from(draft, pos);
                let ahead = std::iter::successors(Some(first), |pos| size.step_inside(*pos, way));
                ahead.take_while(|pos| is_wall(pos) == is_wall(&first)).last().unwrap_or(first)
            }
        }
    }
}

impl Editor {
    pub(super) fn move_by(&mut self, motion: Motion, count: usize) {
        self.gesture.take_if(|(_, driver)| *driver == Driver::Shift);
        self.move_to((0..count).fold(self.cursor, |pos, _| motion.from(self.draft(), pos)));
    }

    pub(super) fn extend_selection(&mut self, way: Direction, count: usize) {
        if self.gesture.is_none() {
            self.gesture = Some((Gesture::Select(self.cursor), Driver::Shift));
        }
        self.move_to(
            (0..count).fold(self.cursor, |pos, _| Motion::Step(way).from(self.draft(), pos)),
        );
    }
}
