//! The editor without a terminal or files: keys and pointer moves in, a changed map out.

mod actions;
mod block;
mod document;
mod drawing;
mod hints;
mod key;
mod mirror;
mod motion;
mod overlay;
mod problems;
mod resize;
mod route;
mod selection;
mod structure;
mod tool;

pub(crate) use actions::{Action, Entry, Menu, Request, Turn};
pub(crate) use document::Document;
pub(crate) use key::Key;
pub(crate) use mirror::{Axis, Mirror, even_size};
pub(crate) use overlay::{Mark, Overlay};
pub(crate) use resize::Anchor;
pub(crate) use structure::{BLANK_SIDES, blank_map};
pub(crate) use tool::Tool;

use block::Block;
use drawing::{Driver, Gesture};
use overlay::Overlays;
use structure::Part;

use crate::grid::{Pos, Rect};
use crate::lint::Linter;
use crate::map::{Draft, Edit, MAX_SIDE, Span, Tile, lines};
use crate::named::{Listed, Named};

const INTERRUPT: Key = Key::Ctrl('c');

pub(crate) struct Editor {
    document: Document,
    cursor: Pos,
    /// The digits typed before an action.
    count: Option<usize>,
    tool: Tool,
    brush: Tile,
    mirror: Mirror,
    gesture: Option<(Gesture, Driver)>,
    selection: Option<Rect>,
    clipboard: Option<Block>,
    /// The problem that was jumped to, until the map or the cursor changes.
    chosen_problem: Option<usize>,
    overlays: Overlays,
    notice: Option<Notice>,
}

/// A line for the author, until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Info(String),
    /// Neither good news nor a fault.
    Caution(String),
    Refusal(String),
}

impl Editor {
    pub fn new(draft: Draft, linter: Linter) -> Self {
        Self {
            document: Document::new(draft.vouched(), linter),
            cursor: Pos::default(),
            count: None,
            tool: Tool::Pen,
            brush: Tile::Wall,
            mirror: Mirror::Off,
            gesture: None,
            selection: None,
            clipboard: None,
            chosen_problem: None,
            overlays: Overlays::default(),
            notice: None,
        }
    }

    /// Starts on another map, keeping the clipboard.
    pub fn open(&mut self, draft: Draft, linter: Linter) {
        *self = Self { clipboard: self.clipboard.take(), ..Self::new(draft, linter) };
    }

    /// Handles a key. What needs a screen or a file comes back as a request.
    pub fn press(&mut self, key: Key) -> Option<Request> {
        if let Key::Char(ch) = key
            && let Some(digit) = ch.to_digit(10)
        {
            self.count = Some((self.count.unwrap_or(0) * 10 + digit as usize).min(MAX_SIDE))
                .filter(|count| *count > 0);
            return None;
        }
        let key = key.by_place();
        if key == INTERRUPT {
            return self.copy_or_quit();
        }
        let action = Action::of(key);
        if action.is_none() {
            self.count = None;
            self.refuse(match key {
                Key::Char(ch) if ch.is_alphabetic() && !ch.is_ascii() => {
                    format!("{key} does nothing: keys go by Latin, Cyrillic or Greek layouts only")
                }
                _ => format!(
                    "{key} does nothing; {} lists the keys",
                    Action::Ask(Request::Help).key()
                ),
            });
        }
        self.perform(action?)
    }

    /// The selection stays, so that pressing twice from habit does not quit.
    fn copy_or_quit(&mut self) -> Option<Request> {
        let Some(selection) = self.selection else {
            return self.perform(Action::Ask(Request::Quit));
        };
        let request = self.perform(Action::Copy);
        self.selection = Some(selection);
        request
    }

    pub fn perform(&mut self, action: Action) -> Option<Request> {
        let count = self.count.take().unwrap_or(1);
        self.notice = None;
        self.release();
        if !action.keeps_gesture() {
            self.finish_gesture();
        }
        match action {
            Action::Move(motion) => self.move_by(motion, count),
            Action::Extend(way) => self.extend_selection(way, count),
            Action::Paint(tile) => self.paint(tile),
            Action::Use(tool) => self.use_tool(tool),
            Action::Confirm => self.confirm(),
            Action::Cancel => self.cancel(),
            Action::Undo => {
                for _ in 0..count {
                    self.undo();
                }
            }
            Action::Redo => {
                for _ in 0..count {
                    self.redo();
                }
            }
            Action::SelectAll => self.selection = Some(self.whole_map()),
            Action::Copy => return self.copy(),
            Action::Cut => return self.cut(),
            Action::Paste => self.paste(),
            Action::MoveSelection => self.lift_selection(Driver::Keys),
            Action::Flip(axis) => self.flip(axis),
            Action::CycleMirror => self.cycle_mirror(),
            Action::MirrorHalf => self.mirror_half(),
            Action::Tunnel => self.open_tunnel(),
            Action::Insert(part) => self.insert(part, count),
            Action::Delete(Part::Cell) if self.selection.is_some() => self.clear_selection(),
            Action::Delete(part) => self.delete(part, count),
            Action::NextProblem => self.jump_to_problem(1),
            Action::PreviousProblem => self.jump_to_problem(-1),
            Action::Turn(way) => return self.turn(way),
            Action::Fix => self.offer_fix(),
            Action::CycleOverlay => self.overlays.cycle(),
            Action::Ask(request) => return Some(request),
        }
        None
    }

    /// Makes the map the same as `draft`, as one undo: a reload, or recovered work.
    pub fn replace(&mut self, draft: &Draft) {
        self.finish_gesture();
        self.commit(self.draft().change_to(draft));
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn document_mut(&mut self) -> &mut Document {
        &mut self.document
    }

    pub fn draft(&self) -> &Draft {
        self.document.draft()
    }

    pub fn cursor(&self) -> Pos {
        self.cursor
    }

    /// To the cell at a line and column of the file, or the nearest, in whichever maze that is.
    pub fn go_to(&mut self, line: usize, column: usize) {
        let mazes = self.draft().read_as(self.draft().dialect()).drafts;
        let has_begun = |maze: &Draft| maze.rows().first().is_some_and(|it| it.line.number <= line);
        let number = mazes.iter().rposition(has_begun).map_or(1, |index| index + 1);
        if number != self.draft().number().maze {
            self.go_to_maze(number);
        }
        let draft = self.draft();
        let Some(found) = lines(draft.text()).take(line.max(1)).last() else {
            return;
        };
        let mut places = draft.text()[found.start..found.end].char_indices();
        let byte =
            places.nth(column.saturating_sub(1)).map_or(found.end, |(at, _)| found.start + at);
        if let Some(span) = Span::locate(draft.text(), byte..byte + usize::from(byte < found.end)) {
            self.cursor = draft.nearest_cell(&span);
        }
    }

    pub fn count(&self) -> Option<usize> {
        self.count
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn brush(&self) -> Tile {
        self.brush
    }

    pub fn mirror(&self) -> Mirror {
        self.mirror
    }

    pub fn selection(&self) -> Option<Rect> {
        self.selection
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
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

    /// Applies an edit as one undo, unless it would leave nothing to put the cursor on.
    fn commit(&mut self, edit: Edit) {
        self.document.extend(&edit, self.cursor);
        if self.draft().size().area() == 0 {
            self.document.cancel();
            self.refuse("That would leave no map");
        }
        self.document.commit();
        self.after_change();
    }

    fn undo(&mut self) {
        // A gesture is the last change, even while it has changed nothing.
        if self.gesture.take().is_some() && !self.document.has_open_change() {
            return self.after_change();
        }
        match self.document.undo() {
            Some(cursor) => self.cursor = cursor,
            None => self.refuse("Nothing to undo"),
        }
        self.after_change();
    }

    fn redo(&mut self) {
        match self.document.redo() {
            Some(cursor) => self.cursor = cursor,
            None => self.refuse("Nothing to redo"),
        }
        self.after_change();
    }

    fn after_change(&mut self) {
        self.cursor = self.draft().size().clamp(self.cursor);
        self.overlays.keep_places_if_on(self.draft().size());
        // Undo, or a save in another dialect, may have taken the brush's tile away.
        self.brush = self.draft().dialect().nearest(self.brush);
        (self.selection, self.chosen_problem) = (None, None);
    }

    fn turn(&mut self, way: Turn) -> Option<Request> {
        let number = self.draft().number();
        match way {
            Turn::On if number.maze < number.of => self.go_to_maze(number.maze + 1),
            Turn::Back if number.maze > 1 => self.go_to_maze(number.maze - 1),
            _ => return Some(Request::Turn(way)),
        }
        None
    }

    /// From the file's last maze to its first, or back.
    pub fn turn_round(&mut self, way: Turn) {
        self.go_to_maze(if way == Turn::On { 1 } else { self.draft().number().of });
    }

    fn go_to_maze(&mut self, number: usize) {
        let other = self.draft().maze_in(self.draft().dialect(), number);
        if !other.can_be_edited() {
            return self.refuse(format!("Maze {number} cannot be edited; lint says why"));
        }
        self.document.turn_to(&other, self.cursor);
        self.overlays.forget_places();
        self.after_change();
    }

    fn cycle_mirror(&mut self) {
        self.mirror = self.mirror.cycled();
        self.inform(format!("Mirror: {}", self.mirror.name()));
        self.preview();
    }

    fn whole_map(&self) -> Rect {
        Rect { origin: Pos::default(), size: self.draft().size() }
    }
}

#[cfg(test)]
mod tests;
