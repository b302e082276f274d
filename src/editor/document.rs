//! The one maze being edited, its history, and what the checks say of it.

use std::cell::OnceCell;

use super::checked::Checked;
use crate::lint::{Diagnostic, Linter};
use crate::map::draft::{Draft, Edit, Room};
use crate::map::grid::Pos;

/// The saved revision of a maze that was never saved. No history leads to it.
const NEVER: u64 = u64::MAX;

pub(crate) struct Document {
    /// Only the maze: see [`Draft::alone`].
    draft: Draft,
    /// What the maze's file allows. It is no part of the history.
    pub room: Room,
    linter: Linter,
    /// Filled when first asked for, so that a burst of keys is checked once.
    checked: OnceCell<Checked>,
    done: Vec<HistoryStep>,
    undone: Vec<HistoryStep>,
    /// The change in progress. It is already applied to the draft, so a preview shows exactly what
    /// it does.
    open: Option<HistoryStep>,
    /// Which state of the history this is. Undo and redo lead back to earlier numbers.
    revision: u64,
    saved_revision: u64,
    /// The maze as it was opened or last saved.
    saved: Draft,
    /// Goes up whenever the text changes, by undo too.
    version: u64,
}

/// The edits that lead from one revision to the one before or after it.
struct HistoryStep {
    /// These are applied from last to first.
    edits: Vec<Edit>,
    leads_to: u64,
    cursor: Pos,
}

impl Document {
    /// Takes the maze of `found`, and leaves the rest of its file behind.
    pub fn new(found: &Draft, linter: Linter) -> Self {
        let draft = found.alone().taken_as_a_map();
        Self {
            room: found.room(),
            saved: draft.clone(),
            draft,
            linter,
            checked: OnceCell::new(),
            done: Vec::new(),
            undone: Vec::new(),
            open: None,
            revision: 0,
            saved_revision: 0,
            version: 0,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn is_modified(&self) -> bool {
        self.open.is_some() || self.saved_revision != self.revision
    }

    /// Makes a new maze count as unsaved work even before its first edit.
    pub fn mark_unsaved(&mut self) {
        self.saved_revision = NEVER;
    }

    /// Whether this maze was marked unsaved, and nothing has been drawn on it.
    pub fn is_untouched(&self) -> bool {
        self.saved_revision == NEVER && self.open.is_none() && self.done.is_empty()
    }

    pub fn mark_saved(&mut self) {
        self.commit();
        self.saved_revision = self.revision;
        self.saved = self.draft.clone();
    }

    /// This document, undone or redone to where it was last saved. `None` if it has no history to
    /// keep, or if the saved state is no longer in it.
    pub fn back_at_saved(mut self) -> Option<Self> {
        self.commit();
        let step = if self.descends_from(self.saved_revision) { Self::undo } else { Self::redo };
        while self.is_modified() {
            step(&mut self)?;
        }
        (!self.done.is_empty() || !self.undone.is_empty()).then_some(self)
    }

    /// The maze as it was opened or last saved.
    pub(super) fn saved(&self) -> &Draft {
        &self.saved
    }

    /// Names the present state of the history, for [`Self::descends_from`].
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// False if the step that led to `revision` has been undone.
    pub fn descends_from(&self, revision: u64) -> bool {
        self.revision == revision || self.done.iter().any(|change| change.leads_to == revision)
    }

    pub fn linter(&self) -> &Linter {
        &self.linter
    }

    pub fn set_linter(&mut self, linter: Linter) {
        if self.linter != linter {
            self.linter = linter;
            self.checked.take();
        }
    }

    pub fn checked(&self) -> &Checked {
        self.checked.get_or_init(|| Checked::of(&self.draft, &self.linter))
    }

    pub fn problems(&self) -> &[Diagnostic] {
        &self.checked().report.diagnostics
    }

    /// The index of the first problem that covers a cell.
    pub(super) fn problem_at(&self, pos: Pos) -> Option<usize> {
        self.checked().severity_at(pos)?;
        self.problems().iter().position(|problem| {
            let mut runs = problem.spans().iter().filter_map(|span| self.draft.run(span));
            runs.any(|run| run.y == pos.y && run.x.contains(&pos.x))
        })
    }

    /// One of the problems, with all its places.
    pub(super) fn whole_problem(&self, index: usize) -> Diagnostic {
        self.linter.check(&self.draft).diagnostics.swap_remove(index)
    }

    pub(super) fn has_open_change(&self) -> bool {
        self.open.is_some()
    }

    /// Adds an edit to the open change, opening one at `cursor` if need be.
    pub(super) fn extend(&mut self, edit: &Edit, cursor: Pos) {
        if !edit.is_empty() {
            let inverse = self.apply(edit);
            self.open
                .get_or_insert(HistoryStep { edits: Vec::new(), leads_to: self.revision, cursor })
                .edits
                .push(inverse);
        }
    }

    /// Makes the open change one step of history.
    pub(super) fn commit(&mut self) {
        if let Some(change) = self.open.take() {
            self.done.push(change);
            self.undone.clear();
            self.revision = self.version;
        }
    }

    /// Takes the open change back, leaving no trace.
    pub(super) fn cancel(&mut self) {
        if let Some(change) = self.open.take() {
            self.travel(change);
        }
    }

    /// Returns where the cursor was for the change, if there was one.
    pub(super) fn undo(&mut self) -> Option<Pos> {
        self.commit();
        let change = self.done.pop()?;
        let back = self.travel(change);
        self.undone.push(back);
        self.undone.last().map(|change| change.cursor)
    }

    pub(super) fn redo(&mut self) -> Option<Pos> {
        let change = self.undone.pop()?;
        let back = self.travel(change);
        self.done.push(back);
        self.done.last().map(|change| change.cursor)
    }

    /// Applies a change, and returns the one that leads back.
    fn travel(&mut self, change: HistoryStep) -> HistoryStep {
        let edits = change.edits.iter().rev().map(|edit| self.apply(edit)).collect();
        HistoryStep {
            edits,
            leads_to: std::mem::replace(&mut self.revision, change.leads_to),
            cursor: change.cursor,
        }
    }

    fn apply(&mut self, edit: &Edit) -> Edit {
        self.version += 1;
        self.checked.take();
        self.draft.apply(edit)
    }
}
