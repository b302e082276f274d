//! What the mouse can hit on the frame that was last drawn.

use crate::app::tui::canvas::LineWriter;
use crate::editor::{Action, Tool};
use crate::map::draft::Tile;
use crate::map::grid::{Pos, Rect};

#[derive(Default)]
pub(super) struct ClickTargets(Vec<(Rect, ClickTarget)>);

#[derive(Clone, Copy, Debug)]
pub(super) enum ClickTarget {
    Board,
    Brush(Tile),
    Tool(Tool),
    Problem(usize),
    Action(Action),
}

impl ClickTargets {
    pub fn at(&self, pos: Pos) -> Option<ClickTarget> {
        self.0.iter().find(|(area, _)| area.contains(pos)).map(|(_, target)| *target)
    }

    pub fn add(&mut self, area: Rect, target: ClickTarget) {
        self.0.push((area, target));
    }

    /// Writes an action's key and `label`, and makes them clickable.
    pub fn hint(&mut self, line: &mut LineWriter, action: Action, label: &str) {
        self.add(line.hint(&action.key().to_string(), label), ClickTarget::Action(action));
    }
}
