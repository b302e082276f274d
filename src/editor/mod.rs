//! The editor without a terminal or files: keys and pointer moves in, a changed map out.
//!
//! An [`Editor`] holds the [`Document`] (the maze, its history and its problems), the [`Cursor`],
//! the [`Toolbox`] and the [`Overlays`]. A [`Key`] is looked up in the table of [`Action`]s, and
//! the functions in [`commands`] carry the action out. An action that needs a screen or a file is
//! returned to the caller as a [`Request`]. While the author is drawing or moving something, a
//! [`Gesture`] keeps one change open, and that change becomes one undo step. [`Work`] is the
//! unsaved state that goes into a recovery file.

mod actions;
mod blank;
mod block;
mod checked;
pub(crate) mod commands;
mod cursor;
mod document;
mod gesture;
mod hints;
mod key;
mod mirror;
mod overlay;
mod search;
mod stretch;
mod tool;
mod work;

pub(crate) use actions::{Action, ActionInfo, Menu, Request, Side, Turn};
pub(crate) use blank::{BLANK_SIDES, blank_map};
pub(crate) use document::Document;
pub(crate) use hints::{activity, hints};
pub(crate) use key::Key;
pub(crate) use mirror::{Axis, Mirror, even_size};
pub(crate) use overlay::{Mark, Overlay};
pub(crate) use search::find as find_actions;
pub(crate) use stretch::Anchor;
pub(crate) use tool::Tool;
pub(crate) use work::{Fingerprint, UnsavedMaze, Work};

use block::Block;
use cursor::Cursor;
use gesture::{Driver, Gesture};
use overlay::Overlays;
use tool::Toolbox;

use crate::lint::{Diagnostic, Linter};
use crate::map::draft::{Draft, Edit};
use crate::map::grid::Pos;

const NO_MAP_LEFT: &str = "That would leave no map";

pub(crate) struct Editor {
    pub document: Document,
    pub cursor: Cursor,
    pub toolbox: Toolbox,
    pub overlays: Overlays,
    pub notice: Option<Notice>,
    /// The digits typed before an action.
    pub count: Option<usize>,
    gesture: Option<(Gesture, Driver)>,
    clipboard: Option<Block>,
    last_redraw: Option<commands::LastRedraw>,
}

/// A line for the author, until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Info(String),
    /// A warning: something to know about, although nothing failed.
    Caution(String),
    Refusal(String),
}

/// Why a command was not carried out, in words for the author.
struct Refusal(String);

type EditResult<T = ()> = Result<T, Refusal>;

fn refuse<T>(reason: impl Into<String>) -> EditResult<T> {
    Err(Refusal(reason.into()))
}

impl Editor {
    pub fn new(draft: Draft, linter: Linter) -> Self {
        Self {
            document: Document::new(&draft, linter),
            cursor: Cursor::default(),
            toolbox: Toolbox::default(),
            overlays: Overlays::default(),
            notice: None,
            count: None,
            gesture: None,
            clipboard: None,
            last_redraw: None,
        }
    }

    /// Starts on another map, keeping the clipboard. Returns the document that was open.
    pub fn open(&mut self, draft: Draft, linter: Linter) -> Document {
        let fresh = Self { clipboard: self.clipboard.take(), ..Self::new(draft, linter) };
        std::mem::replace(self, fresh).document
    }

    /// Switches to another maze of the same file, and returns the document that was open.
    pub fn turn_to(&mut self, document: Document) -> Document {
        self.finish_gesture();
        let left = std::mem::replace(&mut self.document, document);
        self.last_redraw = None;
        self.overlays.forget_maze();
        self.after_change();
        left
    }

    pub fn draft(&self) -> &Draft {
        self.document.draft()
    }

    /// The problem to show in detail, and its index among the document's.
    pub fn shown_problem(&self) -> Option<(usize, &Diagnostic)> {
        let problems = self.document.problems();
        let chosen = self.cursor.chosen_problem.filter(|index| *index < problems.len());
        let index = chosen.or_else(|| self.document.problem_at(self.cursor.pos)).unwrap_or(0);
        Some((index, problems.get(index)?))
    }

    /// The cells that the previewed fix or suggestion has painted, in reading order.
    pub fn fixed_cells(&self) -> &[Pos] {
        match self.gesture() {
            Some(Gesture::Fix(offer)) => offer.fix().change.cells(),
            Some(Gesture::Suggestion(suggested)) => &suggested.cells,
            _ => &[],
        }
    }

    /// What to put on the system's clipboard.
    pub fn copied_text(&self) -> Option<String> {
        self.clipboard.as_ref().map(Block::to_text)
    }

    pub fn is_dragging(&self) -> bool {
        matches!(self.gesture, Some((_, Driver::Mouse)))
    }

    pub fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Info(text.into()));
    }

    pub fn caution(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Caution(text.into()));
    }

    pub fn refuse(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Refusal(text.into()));
    }

    /// Runs a command, and tells the author if it is refused.
    fn attempt<T>(&mut self, command: impl FnOnce(&mut Self) -> EditResult<T>) -> Option<T> {
        command(self).map_err(|Refusal(reason)| self.refuse(reason)).ok()
    }

    fn gesture(&self) -> Option<&Gesture> {
        self.gesture.as_ref().map(|(gesture, _)| gesture)
    }

    /// Ends the gesture, and commits what it has drawn as one undo step.
    fn finish_gesture(&mut self) {
        if let Some((Gesture::Float(_), _)) = self.gesture.take() {
            self.cursor.selection = None;
        }
        self.document.commit();
    }

    /// Adds an edit to the change that is being made.
    fn extend(&mut self, edit: &Edit) {
        self.document.extend(edit, self.cursor.pos);
        // In a broken map, painting one cell can change which lines are rows.
        self.cursor.pos = self.draft().size().clamp(self.cursor.pos);
    }

    /// Adds `edit` and commits the open change as one undo step, unless it would leave no cells.
    fn commit(&mut self, edit: &Edit) -> EditResult {
        self.extend(edit);
        let is_empty = self.draft().size().area() == 0;
        if is_empty {
            self.document.cancel();
        }
        self.document.commit();
        self.after_change();
        if is_empty { refuse(NO_MAP_LEFT) } else { Ok(()) }
    }

    /// Updates the cursor, the overlays and the brush after the document has changed.
    fn after_change(&mut self) {
        let draft = self.document.draft();
        self.cursor.jump_to(draft.size().clamp(self.cursor.pos));
        self.overlays.forget_places_unless_on(draft.size());
        // Undo, or a save in another dialect, may have taken the brush's tile away.
        self.toolbox.brush = draft.dialect().nearest(self.toolbox.brush);
    }
}

#[cfg(test)]
mod tests;
