//! The moves that a search has tried, as a tree of parent pointers. A state then holds one index
//! instead of all the moves that led to it.

use crate::game::engine::{Input, Moves};

/// For each branch but the root, the branch that it grew from and the input that was added.
#[derive(Default)]
pub(super) struct MoveTree(Vec<(Branch, Input)>);

/// A sequence of moves from the start, as an index into the tree's list, counted from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Branch(u32);

impl Branch {
    /// No moves.
    pub const ROOT: Self = Self(0);
}

impl MoveTree {
    pub fn extend(&mut self, branch: Branch, input: Input) -> Branch {
        self.0.push((branch, input));
        Branch(self.0.len() as u32)
    }

    pub fn moves(&self, mut branch: Branch) -> Moves {
        let mut inputs = Vec::new();
        while branch != Branch::ROOT {
            let (earlier, input) = self.0[branch.0 as usize - 1];
            inputs.push(input);
            branch = earlier;
        }
        inputs.reverse();
        Moves(inputs)
    }
}
