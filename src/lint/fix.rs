//! Fixes, which are data, and applying them until none is left.

use super::{Diagnostic, Linter};
use crate::map::draft::{Draft, Edit, Patch, Tile};
use crate::map::grid::Pos;

/// One fix can uncover the next, or overlap it and have to wait. Real maps settle in a few rounds,
/// and each round fixes something, so this limit only guards against a bug.
const MAX_ROUNDS: usize = 200;
/// More than a report holds, so that a map with thousands of faults settles too.
const FIXES_A_ROUND: usize = 30_000;
/// Up to this many sealed regions are opened one at a time, since opening one often makes the next
/// cheaper to reach.
const MOST_IN_TURN: usize = 40;

/// One way to mend a fault.
#[derive(Clone, Debug)]
pub(crate) struct Fix {
    pub safety: Safety,
    /// What it does, in the imperative: "open the wall at 5:7".
    pub title: String,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub(crate) enum Safety {
    /// Cannot change what the author meant.
    Safe,
    /// A guess, which loses no pill and no row.
    Unsafe,
    /// May lose something, so it is only ever offered to an author who sees the result.
    Lossy,
}

/// What a fix does. It becomes an [`Edit`] on demand: the editor checks after every key, and a
/// fault can have half a million places.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    /// Deletes the text at the diagnostic's places.
    Delete,
    /// Writes a tile on every cell of the diagnostic's places.
    Write(Tile),
    /// Writes one tile on the first of those cells, and another on the rest.
    WriteFirst(Tile, Tile),
    /// Paints cells anywhere in the map.
    Paint(Vec<Pos>, Tile),
    /// Gives the file these bytes, in which the maze has to be found anew.
    Rewrite(Vec<u8>),
}

impl Change {
    fn is_rewrite(&self) -> bool {
        matches!(self, Self::Rewrite(_))
    }

    /// The cells that it paints, other than the diagnostic's own.
    pub fn cells(&self) -> &[Pos] {
        if let Self::Paint(cells, _) = self { cells } else { &[] }
    }
}

/// The edit that applies these fixes to `draft`, which must be the draft that their faults were
/// found in. Either they all delete text, or they all paint cells, or there is only one.
pub(crate) fn edit(draft: &Draft, fixes: &[(&Diagnostic, &Fix)]) -> Edit {
    let mut patch = Patch::default();
    for (fault, fix) in fixes {
        let cells = || {
            let runs = fault.spans().iter().filter_map(|span| draft.run(span));
            runs.flat_map(|run| run.x.map(move |x| Pos::new(x, run.y)))
        };
        match &fix.change {
            Change::Delete => {
                return Edit::delete(fixes.iter().flat_map(|(fault, _)| fault.spans()));
            }
            Change::Rewrite(bytes) => {
                return draft.change_to(&draft.counterpart_in(&Draft::from_bytes(bytes.clone())));
            }
            Change::Write(tile) => {
                for pos in cells() {
                    patch.put(pos, *tile);
                }
            }
            Change::WriteFirst(first, rest) => {
                for pos in cells() {
                    patch.put(pos, *rest);
                }
                if let Some(pos) = cells().next() {
                    patch.put(pos, *first);
                }
            }
            Change::Paint(cells, tile) => {
                for pos in cells {
                    patch.put(*pos, *tile);
                }
            }
        }
    }
    draft.paint(&patch)
}

/// Fixes some mazes of one file. Returns them as they are in the fixed file, and how many fixes
/// that took. A maze that could not be found again once it is fixed is left as it was.
pub(crate) fn fix_all(drafts: &[Draft], linter: &Linter, riskiest: Safety) -> (Vec<Draft>, usize) {
    let mut file = drafts[0].clone();
    let mut fixes = 0;
    for draft in drafts {
        let mut maze = if fixes == 0 { draft.clone() } else { draft.counterpart_in(&file) };
        let more = fix(&mut maze, linter, riskiest);
        if more > 0 && maze.reads_back() {
            file = maze;
            fixes += more;
        }
    }
    if fixes == 0 {
        return (drafts.to_vec(), 0);
    }
    let mut fixed = file.read_as(drafts[0].dialect()).drafts;
    fixed.retain(|maze| drafts.iter().any(|draft| draft.number().maze == maze.number().maze));
    (fixed, fixes)
}

/// Applies every fix that is no riskier than `riskiest`, and returns how many there were.
pub(super) fn fix(draft: &mut Draft, linter: &Linter, riskiest: Safety) -> usize {
    let linter = Linter { limit: FIXES_A_ROUND, ..linter.clone() };
    let mut fixed = 0;
    for _ in 0..MAX_ROUNDS {
        let diagnostics = linter.check(draft).diagnostics;
        let due = next_fixes(&diagnostics, riskiest);
        let edit = edit(draft, &due);
        if edit.is_empty() {
            break;
        }
        draft.apply(&edit);
        if !draft.is_scanned() {
            // With its stray bytes gone, the file may read as another encoding on the next run.
            *draft = Draft::from_bytes(draft.to_bytes());
        }
        fixed += due.len();
    }
    fixed
}

/// While an error without a fix remains, the walls may not be what the author meant. So no wall is
/// opened automatically.
pub(super) fn hold_back_openings(diagnostics: &mut [Diagnostic]) {
    if diagnostics.iter().any(|fault| fault.automatic_fix().is_none() && fault.is_format_error()) {
        for fault in diagnostics.iter_mut().filter(|fault| !fault.is_format_error()) {
            for fix in fault.fixes.iter_mut().filter(|fix| !fix.change.is_rewrite()) {
                fix.safety = Safety::Lossy;
            }
        }
    }
}

/// The fixes for one round. Safe ones go before guesses, errors before warnings, and deletions
/// before painting, since mending one can change the next.
pub(super) fn next_fixes(diagnostics: &[Diagnostic], riskiest: Safety) -> Vec<(&Diagnostic, &Fix)> {
    let rank = |(fault, fix): &(&Diagnostic, &Fix)| {
        (fix.safety, !fault.is_format_error(), !matches!(fix.change, Change::Delete))
    };
    let mut due: Vec<_> = diagnostics
        .iter()
        .filter_map(|fault| Some((fault, fault.automatic_fix()?)))
        .filter(|(_, fix)| fix.safety <= riskiest)
        .collect();
    let first = due.iter().map(rank).min();
    due.retain(|offer| Some(rank(offer)) == first);
    if let Some(rewrite) = due.iter().find(|(_, fix)| fix.change.is_rewrite()) {
        return vec![*rewrite];
    }
    let are_openings = due.iter().all(|(fault, _)| !fault.is_format_error());
    if are_openings && due.len() <= MOST_IN_TURN {
        due.sort_by_key(|(_, fix)| fix.change.cells().len());
        due.truncate(1);
    }
    due
}
