//! The layout of the editor's screen.

mod bottom;
mod details;
mod map;
mod sidebar;
mod targets;

pub(super) use map::tile_sprite;
pub(super) use targets::ClickTarget;
use targets::ClickTargets;

use super::findings::Findings;
use crate::app::report::Detail;
use crate::app::tui::board::{Board, Half};
use crate::app::tui::canvas::Canvas;
use crate::app::tui::theme::{self, Style};
use crate::app::workspace::Workspace;
use crate::editor::Editor;
use crate::lint::Severity;
use crate::map::grid::Rect;

/// With the 28-column maze and its row numbers, this makes 80.
const NARROW_SIDEBAR: usize = 21;
/// From this width, a problem's details fit in the sidebar and take no rows from the map.
const WIDE_SIDEBAR: usize = 44;
const WIDEST_SIDEBAR: usize = 70;
const DETAILS_HEIGHT: usize = 8;
const CURSOR_MARGIN: usize = 2;

#[derive(Default)]
pub(super) struct View {
    pub board: Board,
    /// Off after the mouse has scrolled or painted, until the next key.
    pub follows_cursor: bool,
    /// That of the press which began a drag.
    pub half: Half,
    pub hides_details: bool,
    pub targets: ClickTargets,
    /// Whether the details are under the map. Fixed during a drag, so the map holds still.
    details_below: bool,
}

impl View {
    pub fn draw(&mut self, canvas: &mut Canvas, workspace: &Workspace, findings: &Findings) {
        let (size, editor) = (canvas.size(), &workspace.editor);
        let map_size = editor.draft().size();
        let gutter = map_size.height.to_string().len().max(2) + 1;
        let sidebar = sidebar_width(size.width, gutter + self.board.zoom.extent(map_size).width);
        let (width, body) = (size.width - sidebar, size.height - 2);
        if !editor.is_dragging() {
            self.details_below = sidebar < WIDE_SIDEBAR
                && body >= 2 * DETAILS_HEIGHT
                && !self.hides_details
                && has_pressing_problem(editor);
        }
        let below = if self.details_below { DETAILS_HEIGHT.min(body - 2) } else { 0 };
        self.board.place(Rect::new(gutter, 1, width - gutter, body - 1 - below), map_size);
        if self.follows_cursor {
            self.board.follow(editor.cursor.pos, CURSOR_MARGIN);
        }
        self.targets = ClickTargets::default();
        self.targets.add(self.board.frame(), ClickTarget::Board);

        map::draw(canvas, &self.board, editor);
        if below > 0 {
            let area = Rect::new(0, body - below, width, below);
            details::draw(canvas, area, workspace, Detail::Brief, &mut self.targets);
        }
        if sidebar > 0 {
            canvas.fill(Rect::new(width, 0, 1, body), '│', theme::RULE);
            let area = Rect::new(width + 1, 0, sidebar - 1, body);
            sidebar::draw(canvas, area, workspace, findings, self);
        }
        // A problem whose details are neither on show nor hidden by choice gets the last line.
        let has_details = sidebar >= WIDE_SIDEBAR || below > 0 || self.hides_details;
        let problem = if has_details { None } else { editor.shown_problem() };
        bottom::draw(canvas, workspace, problem.map(|(_, problem)| problem), &mut self.targets);
    }
}

/// With its rule, beside a map that would like to be `map` columns wide.
fn sidebar_width(screen: usize, map: usize) -> usize {
    let spare = screen.saturating_sub(map + 1);
    match screen {
        0..60 => 0,
        _ if spare >= WIDE_SIDEBAR => spare.min(WIDEST_SIDEBAR),
        130.. => WIDE_SIDEBAR,
        _ => NARROW_SIDEBAR,
    }
}

/// Warnings come and go while drawing, and must not make the map jump.
fn has_pressing_problem(editor: &Editor) -> bool {
    let first = editor.document.problems().first();
    editor.cursor.chosen_problem.is_some()
        || first.is_some_and(|problem| problem.severity() == Severity::Error)
}

fn problem_mark(severity: Severity) -> (&'static str, Style) {
    match severity {
        Severity::Error => ("!", theme::ERROR),
        Severity::Warning => ("?", theme::WARNING),
    }
}
