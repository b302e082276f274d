//! The shown problem as miette renders it, under a heading with its name and its keys.

use crate::app::report::{Detail, Human, Source};
use crate::app::tui::canvas::Canvas;
use crate::app::tui::edit::targets::ClickTargets;
use crate::app::tui::theme::{self, Style};
use crate::app::workspace::Workspace;
use crate::editor::{Action, Request};
use crate::lint::Severity;
use crate::map::grid::Rect;

pub(super) const DETAILS_HEIGHT: usize = 8;

/// Whether the author wants to see the details of problems.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum DetailsPanel {
    #[default]
    Wanted,
    Hidden,
}

impl DetailsPanel {
    pub fn toggle(&mut self) {
        *self = if *self == Self::Wanted { Self::Hidden } else { Self::Wanted };
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    workspace: &Workspace,
    detail: Detail,
    targets: &mut ClickTargets,
) {
    let Some((_, problem)) = workspace.editor.shown_problem() else {
        return;
    };
    let (_, style) = problem_mark(problem.severity());
    let mut rule = canvas.line(area, 0);
    rule.text("─ ", theme::RULE).text(&problem.heading(), Style { bold: false, ..style }).skip(2);
    if !problem.fixes.is_empty() {
        targets.hint(&mut rule, Action::Fix, "Fix");
    }
    targets.hint(&mut rule, Action::Ask(Request::Explain), "Explain");
    targets.hint(&mut rule, Action::Ask(Request::ToggleDetails), "Hide");
    rule.pad('─', theme::RULE);

    let draft = workspace.editor.draft();
    // In another dialect the editor has only the maze, so the lines are its rows, not the file's.
    let name = if draft.is_scanned() { "this maze".into() } else { workspace.file.origin.name() };
    let source = Source { name: &name, text: draft.text() };
    let human = Human { appearance: canvas.appearance, width: area.size.width };
    let height = area.size.height.saturating_sub(1);
    for (y, line) in human.panel(source, problem, detail, height).iter().enumerate() {
        canvas.line(area, 1 + y).ansi(line);
    }
}

pub(super) fn problem_mark(severity: Severity) -> (&'static str, Style) {
    match severity {
        Severity::Error => ("!", theme::ERROR),
        Severity::Warning => ("?", theme::WARNING),
    }
}
