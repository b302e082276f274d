//! Applying fixes until none is left.

use super::{Diagnostic, Linter, Safety};
use crate::map::{Draft, Edit};

/// One fix can uncover the next, or overlap it and have to wait; real maps settle in three rounds.
const MAX_ROUNDS: usize = 50;
/// More than a report holds, so that a map with half a million faults settles too.
const FIXES_A_ROUND: usize = 30_000;

/// Applies every fix that is no bolder than `boldest`, and returns how many that was.
pub(crate) fn fix(draft: &mut Draft, linter: &Linter, boldest: Safety) -> usize {
    let linter = Linter { limit: FIXES_A_ROUND, ..linter.clone() };
    let mut fixed = 0;
    for _ in 0..MAX_ROUNDS {
        let found = linter.check(draft).diagnostics;
        // Safe fixes go before guesses, and errors before warnings: mending one can change the next.
        let turn = |found: &Diagnostic| {
            found
                .fix
                .filter(|fix| fix.safety <= boldest)
                .map(|fix| (fix.safety, !found.is_format_error()))
        };
        let first = found.iter().filter_map(turn).min();
        let due = found.iter().filter(|found| first.is_some() && turn(found) == first);
        let (edit, merged) = Edit::merge(due.filter_map(|found| found.edit(draft)));
        if edit.is_empty() {
            break;
        }
        draft.apply(&edit);
        fixed += merged;
    }
    fixed
}
