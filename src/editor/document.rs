//! The draft being edited, its history, and what the checks say of it.

use std::cell::OnceCell;

use crate::grid::{Bits, Pos};
use crate::lint::{Diagnostic, Linter, Report, Severity};
use crate::map::{Cell, Draft, Edit, Tile};
use crate::terrain::{Origin, unwritten_starts};

/// Finding every place of a symbol that fills a large map would hold up each key.
const MOST_PLACES: usize = 2000;

pub(crate) struct Document {
    draft: Draft,
    linter: Linter,
    /// Filled when first asked for, so that a burst of keys is checked once.
    checked: OnceCell<Checked>,
    done: Vec<Change>,
    undone: Vec<Change>,
    /// The change being made. It is already in the draft, so a preview is the very edit.
    open: Option<Change>,
    /// Names the state that history is at; undo and redo bring names back.
    revision: u64,
    saved_revision: u64,
    /// The file as it was opened or last saved.
    saved: Draft,
    /// Goes up whenever the text changes.
    version: u64,
}

/// The way from one revision to the one next to it.
struct Change {
    /// To apply last to first.
    edits: Vec<Edit>,
    leads_to: u64,
    cursor: Pos,
}

pub(crate) struct Checked {
    pub report: Report,
    pub errors: Bits,
    pub warnings: Bits,
    /// Starts that the grid does not show.
    pub unwritten: Vec<(Pos, Tile, Origin)>,
}

impl Document {
    pub(super) fn new(draft: Draft, linter: Linter) -> Self {
        Self {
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

    pub fn mark_saved(&mut self) {
        self.commit();
        (self.saved_revision, self.saved) = (self.revision, self.draft.clone());
    }

    /// This maze as it was when the file was opened or last saved.
    pub(super) fn saved(&self) -> Draft {
        match self.saved.number().maze == self.draft.number().maze {
            true => self.saved.clone(),
            false => self.saved.maze_in(self.saved.dialect(), self.draft.number().maze),
        }
    }

    pub fn set_linter(&mut self, linter: Linter) {
        (self.linter, self.checked) = (linter, OnceCell::new());
    }

    pub fn checked(&self) -> &Checked {
        self.checked.get_or_init(|| {
            let report = self.linter.with_most_places(MOST_PLACES).check(&self.draft);
            let cells = |severity| {
                let mut cells = Bits::new(self.draft.size());
                let spans = report
                    .diagnostics
                    .iter()
                    .filter(|found| found.severity() == severity)
                    .flat_map(|found| found.spans());
                for run in spans.filter_map(|span| self.draft.run(span)) {
                    cells.insert_run(&run);
                }
                cells
            };
            let errors = cells(Severity::Error).or(&self.bad_cells());
            Checked {
                errors,
                warnings: cells(Severity::Warning),
                unwritten: unwritten_starts(&self.draft),
                report,
            }
        })
    }

    /// One of the report's problems, with all its places.
    pub(super) fn whole_problem(&self, index: usize) -> Diagnostic {
        self.linter.check(&self.draft).diagnostics.swap_remove(index)
    }

    fn bad_cells(&self) -> Bits {
        let mut cells = Bits::new(self.draft.size());
        let rows = self.draft.rows().iter().enumerate();
        for (y, _) in rows.filter(|(_, row)| row.tiles(self.draft.text()).is_none()) {
            cells.set_row_where(y, self.draft.codes(y), Cell::is_invalid_code);
        }
        cells
    }

    pub(super) fn has_open_change(&self) -> bool {
        self.open.is_some()
    }

    /// Adds an edit to the open change, opening one at `cursor` if need be.
    pub(super) fn extend(&mut self, edit: &Edit, cursor: Pos) {
        if !edit.is_empty() {
            let inverse = self.apply(edit);
            self.open
                .get_or_insert(Change { edits: Vec::new(), leads_to: self.revision, cursor })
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

    /// Goes to another maze of the same text. That modifies nothing, but it is a step of history,
    /// so that undo leads back to the maze that it is about to change.
    pub(super) fn turn_to(&mut self, other: &Draft, cursor: Pos) {
        self.commit();
        let revision = self.revision;
        self.extend(&self.draft.change_to(other), cursor);
        self.commit();
        self.revision = revision;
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

    fn travel(&mut self, change: Change) -> Change {
        let edits = change.edits.iter().rev().map(|edit| self.apply(edit)).collect();
        Change {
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
