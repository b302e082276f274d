//! The moves that a search has tried, as a tree that is only ever climbed.

use crate::engine::{Input, Moves};

#[derive(Default)]
pub(super) struct Lineage(Vec<(Line, Input)>);

/// Some moves from the start. The default is none.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line(u32);

impl Lineage {
    pub fn extend(&mut self, line: Line, input: Input) -> Line {
        self.0.push((line, input));
        Line(self.0.len() as u32)
    }

    pub fn moves(&self, mut line: Line) -> Moves {
        let mut inputs = Vec::new();
        while let Some(index) = line.0.checked_sub(1) {
            let (earlier, input) = self.0[index as usize];
            inputs.push(input);
            line = earlier;
        }
        inputs.reverse();
        Moves(inputs)
    }
}
