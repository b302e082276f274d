//! The layout of the editor's screen.
//!
//! [`View`] divides the canvas among the [`map`], the [`sidebar`], the [`details`] of a problem and
//! the [`bottom`] lines. Each part records in [`ClickTargets`] what the mouse can hit there.

mod bottom;
mod details;
mod map;
mod sidebar;
mod summary;

use details::{DETAILS_HEIGHT, DetailsPanel};
use sidebar::WIDE_SIDEBAR;

use super::targets::{ClickTarget, ClickTargets};
use crate::app::report::{Appearance, Detail};
use crate::app::tui::board::{Board, Half, Zoom};
use crate::app::tui::canvas::Canvas;
use crate::app::tui::theme;
use crate::app::workspace::Workspace;
use crate::editor::Editor;
use crate::lint::Severity;
use crate::map::grid::{Pos, Rect, Size};

/// With the arcade's 28-column maze and its row numbers, this fills 80 columns.
const NARROW_SIDEBAR: usize = 21;
const WIDEST_SIDEBAR: usize = 70;
/// A screen with at least this many columns has a wide sidebar.
const WIDE_SCREEN: usize = 130;
/// On a screen with at least this many lines, a small map is enlarged.
const LARGE_SCREEN: usize = 28;
const CURSOR_MARGIN: usize = 2;

#[derive(Default)]
pub(super) struct View {
    pub board: Board,
    /// Off after the mouse has scrolled or painted, until the next key.
    pub follows_cursor: bool,
    /// The half of a character that was pressed at the start of the current drag.
    pub half: Half,
    pub details: DetailsPanel,
    pub targets: ClickTargets,
    /// Whether the details are under the map. Fixed during a drag, so the map holds still.
    details_below: bool,
    /// The screen and the map that the zoom was fitted to. It is left alone once the author zooms.
    fitted_to: Option<(Size, Size)>,
    is_zoom_chosen: bool,
    /// A cell to bring to the middle at the next frame.
    centre: Option<Pos>,
}

impl View {
    pub fn choose_zoom(&mut self, zoom: Zoom) {
        (self.board.zoom, self.is_zoom_chosen) = (zoom, true);
    }

    pub fn zoom_around(&mut self, cell: Pos, zoom: Zoom) {
        self.choose_zoom(zoom);
        self.centre = Some(cell);
    }

    /// On a large terminal, enlarges a small map as far as leaves room for the sidebar and the
    /// details.
    fn fit_zoom(&mut self, screen: Size, map: Size, look: Appearance) {
        if self.is_zoom_chosen || self.fitted_to.replace((screen, map)) == Some((screen, map)) {
            return;
        }
        let sidebar = if screen.width >= WIDE_SCREEN { WIDE_SIDEBAR } else { NARROW_SIDEBAR };
        let details = if sidebar < WIDE_SIDEBAR { DETAILS_HEIGHT } else { 0 };
        let room = Size::new(
            screen.width.saturating_sub(sidebar + 4),
            screen.height.saturating_sub(3 + details),
        );
        let is_large = screen.height >= LARGE_SCREEN;
        let fitting = if is_large { Zoom::fitting(map, room, look) } else { Zoom::Normal };
        self.board.zoom = fitting.max(Zoom::Normal);
    }

    pub fn draw(&mut self, canvas: &mut Canvas, workspace: &Workspace) {
        let (size, editor) = (canvas.size(), &workspace.editor);
        let map_size = editor.draft().size();
        if !editor.is_dragging() {
            self.fit_zoom(size, map_size, canvas.appearance);
        }
        let gutter = map_size.height.to_string().len().max(2) + 1;
        let sidebar = sidebar_width(size.width, gutter + self.board.zoom.extent(map_size).width);
        let (width, body) = (size.width - sidebar, size.height - 2);
        if !editor.is_dragging() {
            self.details_below = sidebar < WIDE_SIDEBAR
                && body >= 2 * DETAILS_HEIGHT
                && self.details == DetailsPanel::Wanted
                && needs_details(editor);
        }
        let below = if self.details_below { DETAILS_HEIGHT.min(body - 2) } else { 0 };
        self.board.place(Rect::new(gutter, 1, width - gutter, body - 1 - below), map_size);
        if let Some(cell) = self.centre.take() {
            self.board.follow(cell, usize::MAX / 2);
        }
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
            sidebar::draw(canvas, area, workspace, self.details, &mut self.targets);
        }
        // The last line shows the problem, unless its details are visible or the author hid them.
        let has_details =
            sidebar >= WIDE_SIDEBAR || below > 0 || self.details == DetailsPanel::Hidden;
        let problem = if has_details { None } else { editor.shown_problem() };
        bottom::draw(canvas, workspace, problem.map(|(_, problem)| problem), &mut self.targets);
    }
}

/// The sidebar's width, including its dividing line, beside a map that needs `map` columns.
fn sidebar_width(screen: usize, map: usize) -> usize {
    let spare = screen.saturating_sub(map + 1);
    match screen {
        0..60 => 0,
        _ if spare >= WIDE_SIDEBAR => spare.min(WIDEST_SIDEBAR),
        WIDE_SCREEN.. => WIDE_SIDEBAR,
        _ => NARROW_SIDEBAR,
    }
}

/// Whether the details should open. Warnings come and go while drawing, so a warning opens them
/// only if the author has chosen it; otherwise the map would keep jumping.
fn needs_details(editor: &Editor) -> bool {
    let first = editor.document.problems().first();
    editor.cursor.chosen_problem.is_some()
        || first.is_some_and(|problem| problem.severity() == Severity::Error)
}
