//! The two bottom lines: the status, and under it a notice, a problem or hints.

use unicode_width::UnicodeWidthStr;

use super::details::problem_mark;
use crate::app::tui::canvas::Canvas;
use crate::app::tui::edit::targets::ClickTargets;
use crate::app::tui::theme;
use crate::app::workspace::Workspace;
use crate::editor::{self, Action, Mirror, Notice, Request};
use crate::lint::Diagnostic;
use crate::map::grid::Rect;
use crate::support::text::visible;

const LONGEST_NOTICE: usize = 4;
/// Facts are dropped from the status line until this many columns of the file's name fit.
const NAME_ROOM: usize = 12;

pub(super) fn draw(
    canvas: &mut Canvas,
    workspace: &Workspace,
    problem: Option<&Diagnostic>,
    targets: &mut ClickTargets,
) {
    let size = canvas.size();
    let last_line = Rect::new(0, size.height - 1, size.width, 1);
    let mut height = 1;
    if let Some(notice) = &workspace.editor.notice {
        height = draw_notice(canvas, notice);
    } else if let Some(problem) = problem {
        draw_problem(canvas, last_line, problem, targets);
    } else {
        let mut line = canvas.line(last_line, 0);
        for (action, label) in editor::hints(&workspace.editor) {
            targets.hint(&mut line, action, label);
        }
    }
    draw_status(canvas, Rect::new(0, size.height - 1 - height, size.width, 1), workspace);
}

/// A long notice grows upwards. Returns the number of lines that it takes.
fn draw_notice(canvas: &mut Canvas, notice: &Notice) -> usize {
    let (text, style) = match notice {
        Notice::Info(text) => (text, theme::GOOD),
        Notice::Caution(text) => (text, theme::WARNING),
        Notice::Refusal(text) => (text, theme::ERROR),
    };
    let size = canvas.size();
    let mut lines = textwrap::wrap(text, size.width);
    lines.truncate(LONGEST_NOTICE);
    let area = Rect::new(0, size.height - lines.len(), size.width, lines.len());
    for (y, line) in lines.iter().enumerate() {
        canvas.line(area, y).text(line, style).pad(' ', theme::TEXT);
    }
    lines.len()
}

fn draw_problem(canvas: &mut Canvas, area: Rect, problem: &Diagnostic, targets: &mut ClickTargets) {
    let (mark, style) = problem_mark(problem.severity());
    let hints = [(Action::NextProblem, "More"), (Action::Ask(Request::Help), "Help")];
    let hints_width: usize =
        hints.iter().map(|(action, label)| format!("{} {label}  ", action.key()).len()).sum();
    let message = Rect::new(0, area.origin.y, area.size.width - hints_width, 1);
    canvas.line(message, 0).text(mark, style).skip(1).text(problem.message(), style);
    let mut line = canvas.line(area, 0);
    line.skip(message.size.width + 2);
    for (action, label) in hints {
        targets.hint(&mut line, action, label);
    }
}

fn draw_status(canvas: &mut Canvas, area: Rect, workspace: &Workspace) {
    let (name, state) = (workspace.file.origin.name(), file_state(workspace));
    let room = area.size.width.saturating_sub(name.width().min(NAME_ROOM) + state.len() + 3);
    let mut facts = facts(workspace);
    while facts.len() > 1 && facts.join("  ").width() > room {
        facts.pop();
    }
    let facts = facts.join("  ") + " ";
    let facts_at = area.size.width.saturating_sub(facts.width());
    canvas.fill(area, ' ', theme::BAR);
    let name_area = Rect::new(1, area.origin.y, facts_at.saturating_sub(state.len() + 2), 1);
    let end = canvas.line(name_area, 0).text(&name, theme::BAR.bold()).at.x;
    canvas.line(area, 0).skip(end).text(&state, theme::BAR.on(theme::YELLOW));
    canvas.line(area, 0).skip(facts_at).text(&facts, theme::BAR);
}

fn file_state(workspace: &Workspace) -> String {
    let mut state = String::new();
    if workspace.file.is_read_only {
        state += " [read-only]";
    }
    if workspace.has_unsaved_work() {
        state += " [modified]";
    } else if workspace.file.is_new() {
        state += " [new]";
    }
    state
}

fn facts(workspace: &Workspace) -> Vec<String> {
    let (editor, draft) = (&workspace.editor, workspace.editor.draft());
    let mut facts = Vec::new();
    facts.extend(editor.count.map(|count| format!("count {count}")));
    facts.extend(editor::activity(editor));
    if editor.toolbox.mirror != Mirror::Off {
        facts.push(format!("mirror {}", editor.toolbox.mirror.into_str()));
    }
    let dialect = visible(draft.dialect().name());
    facts.push(match workspace.number().filter(|number| number.of > 1) {
        None => format!("{dialect:.14}"),
        Some(number) => format!("{dialect:.14}, maze {}/{}", number.maze, number.of),
    });
    facts.push(editor.cursor.pos.to_string());
    facts.push(draft.size().to_string());
    facts.push(workspace.rules.setup().name().to_owned());
    facts
}
