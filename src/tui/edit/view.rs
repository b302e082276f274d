//! The editor's layout, its two bottom lines, and what the mouse can hit.

use unicode_width::UnicodeWidthStr;

use super::EditScreen;
use super::panels::problem_mark;
use crate::editor::{Action, Mirror, Notice, Request, Tool};
use crate::grid::{Pos, Rect};
use crate::lint::Severity;
use crate::map::Tile;
use crate::named::Named;
use crate::report::Detail;
use crate::tui::board::{Board, Half};
use crate::tui::canvas::Canvas;
use crate::tui::theme;

/// With the 28-column maze and its row numbers, this makes 80.
const NARROW_SIDEBAR: usize = 21;
/// From this width, a problem's details fit in the sidebar and take no rows from the map.
pub(super) const WIDE_SIDEBAR: usize = 44;
const WIDEST_SIDEBAR: usize = 70;
pub(super) const DETAILS_HEIGHT: usize = 8;
const CURSOR_MARGIN: usize = 2;

#[derive(Default)]
pub(super) struct View {
    pub board: Board,
    /// Off after the mouse has scrolled or painted, until the next key.
    pub follows_cursor: bool,
    /// That of the press which began a drag.
    pub half: Half,
    pub hides_details: bool,
    /// Whether the details are under the map. Fixed during a drag, so the map holds still.
    details_below: bool,
    pub targets: Vec<(Rect, Target)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    Board,
    Brush(Tile),
    Tool(Tool),
    Problem(usize),
    Action(Action),
}

impl View {
    pub fn target_at(&self, pos: Pos) -> Option<Target> {
        self.targets.iter().find(|(rect, _)| rect.contains(pos)).map(|(_, target)| *target)
    }
}

impl EditScreen {
    pub(super) fn draw_editor(&mut self, canvas: &mut Canvas) {
        let (size, map) = (canvas.size(), self.editor.draft().size());
        let gutter = map.height.to_string().len().max(2) + 1;
        let spare = size.width.saturating_sub(gutter + self.view.board.zoom.extent(map).width + 1);
        let sidebar = match size.width {
            0..60 => 0,
            _ if spare >= WIDE_SIDEBAR => spare.min(WIDEST_SIDEBAR),
            130.. => WIDE_SIDEBAR,
            _ => NARROW_SIDEBAR,
        };
        let (width, body) = (size.width - sidebar, size.height - 2);
        if !self.editor.is_dragging() {
            self.view.details_below = sidebar < WIDE_SIDEBAR
                && body >= 2 * DETAILS_HEIGHT
                && !self.view.hides_details
                && self.has_pressing_problem();
        }
        let details = if self.view.details_below { DETAILS_HEIGHT.min(body - 2) } else { 0 };
        self.view.board.place(Rect::new(gutter, 1, width - gutter, body - 1 - details), map);
        if self.view.follows_cursor {
            self.view.board.follow(self.editor.cursor(), CURSOR_MARGIN);
        }
        self.view.targets = vec![(self.view.board.frame(), Target::Board)];
        self.draw_map(canvas);
        self.draw_rulers(canvas);
        if details > 0 {
            self.draw_details(canvas, Rect::new(0, body - details, width, details), Detail::Brief);
        }
        if sidebar > 0 {
            canvas.fill(Rect::new(width, 0, 1, body), '│', theme::RULE);
            self.draw_sidebar(canvas, Rect::new(width + 1, 0, sidebar - 1, body));
        }
        self.draw_status(canvas, Rect::new(0, body, size.width, 1));
        let last_line = Rect::new(0, body + 1, size.width, 1);
        let has_details = sidebar >= WIDE_SIDEBAR || details > 0 || self.view.hides_details;
        if has_details
            || self.editor.notice().is_some()
            || !self.draw_problem_line(canvas, last_line)
        {
            self.draw_hints(canvas, last_line);
        }
    }

    /// Warnings come and go while drawing, and must not make the map jump.
    fn has_pressing_problem(&self) -> bool {
        self.editor.has_jumped_to_a_problem()
            || self.editor.problems().first().is_some_and(|it| it.severity() == Severity::Error)
    }

    /// The shown problem in the place of the hints. Tells whether there is one.
    fn draw_problem_line(&mut self, canvas: &mut Canvas, area: Rect) -> bool {
        let Some((_, found)) = self.editor.shown_problem() else {
            return false;
        };
        let (mark, style) = problem_mark(found.severity());
        let hints = [(Action::NextProblem, "More"), (Action::Ask(Request::Help), "Help")];
        let keys: usize =
            hints.iter().map(|(it, label)| it.key().to_string().len() + label.len() + 3).sum();
        let message = Rect::new(0, area.origin.y, area.size.width - keys, 1);
        canvas.line(message, 0).text(mark, style).skip(1).text(found.message(), style);
        let mut line = canvas.line(area, 0);
        line.skip(message.size.width + 2);
        for (action, label) in hints {
            self.view
                .targets
                .push((line.hint(&action.key().to_string(), label), Target::Action(action)));
        }
        true
    }

    fn draw_status(&self, canvas: &mut Canvas, area: Rect) {
        let editor = &self.editor;
        let state = match self.disk.origin.file() {
            _ if self.has_unsaved_work() => " [modified]",
            Some(_) if self.disk.ours.is_none() => " [new]",
            _ => "",
        };
        let state = format!("{}{state}", if self.disk.is_read_only { " [read-only]" } else { "" });
        let mirror =
            (editor.mirror() != Mirror::Off).then(|| format!("mirror {}", editor.mirror().name()));
        let doing =
            [editor.count().map(|count| format!("count {count}")), editor.activity(), mirror];
        let (dialect, number) = (editor.draft().dialect(), editor.draft().number());
        let maze = if number.of > 1 {
            format!(", maze {}/{}", number.maze, number.of)
        } else {
            String::new()
        };
        let facts = [
            format!("{:.14}{maze}", crate::text::visible(dialect.name())),
            editor.cursor().to_string(),
            editor.draft().size().to_string(),
            self.rules.setup().rule_set.name().to_owned(),
        ];
        let right = doing.into_iter().flatten().chain(facts).collect::<Vec<_>>().join("  ") + " ";
        let right_at = area.size.width.saturating_sub(right.width());
        canvas.fill(area, ' ', theme::BAR);
        let name_area = Rect::new(1, area.origin.y, right_at.saturating_sub(state.len() + 2), 1);
        let end = canvas.line(name_area, 0).text(&self.disk.origin.name(), theme::BAR.bold()).at.x;
        canvas.line(area, 0).skip(end).text(&state, theme::BAR.on(theme::YELLOW));
        canvas.line(area, 0).skip(right_at).text(&right, theme::BAR);
    }

    /// A notice takes the hints' place until the next key. A long one grows upwards.
    fn draw_hints(&mut self, canvas: &mut Canvas, area: Rect) {
        let (text, style) = match self.editor.notice() {
            Some(Notice::Info(text)) => (text, theme::GOOD),
            Some(Notice::Caution(text)) => (text, theme::WARNING),
            Some(Notice::Refusal(text)) => (text, theme::ERROR),
            None => {
                let mut line = canvas.line(area, 0);
                for (action, label) in self.editor.hints() {
                    self.view.targets.push((
                        line.hint(&action.key().to_string(), label),
                        Target::Action(action),
                    ));
                }
                return;
            }
        };
        let lines = textwrap::wrap(text, area.size.width);
        let lines = &lines[..lines.len().min(4)];
        if lines.len() > 1 {
            self.draw_status(canvas, Rect::new(0, area.origin.y - lines.len(), area.size.width, 1));
        }
        let block = Rect::new(0, area.origin.y + 1 - lines.len(), area.size.width, lines.len());
        for (y, line) in lines.iter().enumerate() {
            canvas.line(block, y).text(line, style).pad(' ', theme::TEXT);
        }
    }
}
