//! Which of lint's problems a change has added, and which it has removed.

use std::collections::BTreeMap;

use super::Comparison;
use crate::lint::Diagnostic;
use crate::map::draft::Draft;
use crate::map::grid::Pos;

pub(crate) struct Problem {
    pub diagnostic: Diagnostic,
    /// The problem's cells, in the maze that has the problem.
    pub cells: Vec<Pos>,
}

impl Problem {
    pub fn new(diagnostic: Diagnostic, draft: &Draft) -> Self {
        let runs = diagnostic.spans().iter().filter_map(|span| draft.run(span));
        let cells = runs.flat_map(|run| run.x.map(move |x| Pos::new(x, run.y))).collect();
        Self { diagnostic, cells }
    }
}

/// The added and the removed problems. Two problems are the same if they have the same code and the
/// same cells, allowing for inserted and deleted lines.
pub(crate) fn came_and_went(
    comparison: &Comparison,
    old: Vec<Problem>,
    new: Vec<Problem>,
) -> (Vec<Problem>, Vec<Problem>) {
    let rows = comparison.rows.new_places();
    let columns = comparison.columns.new_places();
    // `None` if its row or its column was deleted.
    let moved = |pos: &Pos| {
        let x = columns.get(pos.x).copied().flatten()?;
        let y = rows.get(pos.y).copied().flatten()?;
        Some(Pos::new(x, y))
    };
    let mut unmatched: BTreeMap<_, Vec<Problem>> = BTreeMap::new();
    for problem in old {
        let cells: Vec<Option<Pos>> = problem.cells.iter().map(moved).collect();
        unmatched.entry((problem.diagnostic.code(), cells)).or_default().push(problem);
    }
    let mut came = Vec::new();
    for problem in new {
        let key = (problem.diagnostic.code(), problem.cells.iter().copied().map(Some).collect());
        let counterpart = unmatched.get_mut(&key).and_then(Vec::pop);
        if counterpart.is_none() {
            came.push(problem);
        }
    }
    (came, unmatched.into_values().flatten().collect())
}
