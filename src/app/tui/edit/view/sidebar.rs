//! The sidebar, with its palette, legend, findings and problems.
//!
//! Each part draws itself at the top of an area, and returns the rows that it used.

use strum::IntoEnumIterator;

use super::details::{self, DETAILS_HEIGHT, DetailsPanel, problem_mark};
use super::summary::{Summary, summary};
use crate::app::report::Detail;
use crate::app::tui::canvas::Canvas;
use crate::app::tui::edit::targets::{ClickTarget, ClickTargets};
use crate::app::tui::sprites::{NOTHING, Sprite, symbol_label};
use crate::app::tui::theme::{self, Style};
use crate::app::workspace::Workspace;
use crate::editor::{Action, Editor, Mark, Overlay, Request, Tool};
use crate::lint::Severity;
use crate::map::grid::Rect;
use crate::support::text::count;

/// From this width, a problem's details fit in the sidebar and take no rows from the map.
pub(super) const WIDE_SIDEBAR: usize = 44;
const BUTTON_WIDTH: usize = 10;
const BRUSHES_WIDTH: usize = 20;
/// The rows that the list of problems keeps when details share the sidebar.
const SHORTEST_LIST: usize = 3;
/// From this height, details show the lines around a problem too.
const ROOMY_DETAILS: usize = 13;

pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    workspace: &Workspace,
    panel: DetailsPanel,
    targets: &mut ClickTargets,
) {
    let Workspace { editor, findings, .. } = workspace;
    let is_wide = area.size.width + 1 >= WIDE_SIDEBAR;
    let brushes = draw_brushes(canvas, area, editor, targets);
    if is_wide {
        let tools = draw_tools(canvas, right_of(area, BRUSHES_WIDTH + 1), editor, targets);
        area = below(area, brushes.max(tools));
    } else {
        heading(canvas, below(area, brushes), "Tools", theme::FAINT);
        area = below(area, brushes + 1);
        area = below(area, draw_tools(canvas, area, editor, targets));
    }
    area = below(area, draw_legend(canvas, area, editor));
    area = below(area, draw_findings(canvas, area, workspace, targets));
    if editor.document.problems().is_empty() {
        // Beside a map that cannot be won, "No problems" would be false comfort.
        if findings.found_no_win() {
            heading(canvas, area, "Checks pass", theme::FAINT);
        } else {
            heading(canvas, area, "No problems", theme::GOOD);
        }
    } else if is_wide && panel == DetailsPanel::Wanted {
        let longest = area.size.height.saturating_sub(DETAILS_HEIGHT + 2).max(SHORTEST_LIST);
        area = below(area, draw_problems(canvas, area, editor, longest, targets));
        let detail = if area.size.height >= ROOMY_DETAILS { Detail::Panel } else { Detail::Brief };
        details::draw(canvas, area, workspace, detail, targets);
    } else {
        draw_problems(canvas, area, editor, area.size.height.saturating_sub(1), targets);
    }
}

/// The dialect's tiles, each with its symbol unless that is its letter.
fn draw_brushes(
    canvas: &mut Canvas,
    area: Rect,
    editor: &Editor,
    targets: &mut ClickTargets,
) -> usize {
    let (legend, look) = (editor.draft().dialect().legend(), canvas.appearance);
    for (y, tile) in legend.tiles().enumerate() {
        canvas.line(area, y).skip(1).sprite(Sprite::tile(tile, look));
        let slot = Rect::new(area.origin.x + 3, area.origin.y + y, 14, 1);
        button(canvas, slot, Action::Paint(tile), Action::Paint(editor.toolbox.brush));
        let symbol = legend.first(tile).map(|symbol| legend.text(symbol));
        if let Some(symbol) = symbol.filter(|symbol| **symbol != tile.symbol().to_string()) {
            let label = format!("{:>3.3}", symbol_label(symbol, look));
            canvas.line(area, y).skip(BRUSHES_WIDTH - 3).text(&label, theme::FAINT);
        }
        let row = Rect::new(area.origin.x, slot.origin.y, BRUSHES_WIDTH, 1);
        targets.add(row, ClickTarget::Brush(tile));
    }
    legend.tiles().count()
}

/// Draws the tools' buttons in two columns.
fn draw_tools(
    canvas: &mut Canvas,
    area: Rect,
    editor: &Editor,
    targets: &mut ClickTargets,
) -> usize {
    let mut buttons =
        Vec::from_iter(Tool::iter().map(|tool| (Action::Use(tool), ClickTarget::Tool(tool))));
    for action in [Action::CycleOverlay, Action::CycleMirror] {
        buttons.push((action, ClickTarget::Action(action)));
    }
    for (y, pair) in buttons.chunks(2).enumerate().take(area.size.height) {
        for (x, (action, target)) in pair.iter().enumerate() {
            let slot =
                Rect::new(area.origin.x + x * BUTTON_WIDTH, area.origin.y + y, BUTTON_WIDTH, 1);
            button(canvas, slot, *action, Action::Use(editor.toolbox.tool));
            targets.add(slot, *target);
        }
    }
    buttons.len().div_ceil(2)
}

fn draw_legend(canvas: &mut Canvas, area: Rect, editor: &Editor) -> usize {
    let overlay = editor.overlays.shown;
    if overlay == Overlay::Off {
        return 0;
    }
    heading(canvas, area, overlay.into_str(), theme::HEADING);
    let layers = editor.overlays.layers(&editor.document);
    let marks: Vec<Mark> =
        layers.iter().map(|layer| layer.mark).filter(|mark| mark.is_in_legend()).collect();
    for (y, mark) in marks.iter().enumerate() {
        let mut line = canvas.line(area, 1 + y);
        line.skip(1).sprite(NOTHING.with_mark(*mark)).skip(1).text(mark.meaning(), theme::TEXT);
    }
    if marks.is_empty() {
        let lack = if overlay == Overlay::Route { " none yet" } else { " needs even rows" };
        canvas.line(area, 1).text(lack, theme::FAINT);
    }
    1 + marks.len().max(1)
}

fn draw_findings(
    canvas: &mut Canvas,
    area: Rect,
    workspace: &Workspace,
    targets: &mut ClickTargets,
) -> usize {
    let Some(Summary { title, style, lines }) = summary(&workspace.findings) else {
        return 0;
    };
    heading(canvas, area, title, style);
    let rows: Vec<&str> =
        lines.iter().flat_map(|line| in_rows(line, area.size.width - 1)).collect();
    for (y, row) in rows.iter().enumerate() {
        canvas.line(area, 1 + y).skip(1).text(row, theme::TEXT);
    }
    let height = area.size.height.min(1 + rows.len());
    let whole = Rect::new(area.origin.x, area.origin.y, area.size.width, height);
    targets.add(whole, ClickTarget::Action(Action::Ask(Request::ShowWin)));
    1 + rows.len()
}

/// Lists at most `longest` problems, around the one that is shown.
fn draw_problems(
    canvas: &mut Canvas,
    area: Rect,
    editor: &Editor,
    longest: usize,
    targets: &mut ClickTargets,
) -> usize {
    let report = &editor.document.checked().report;
    let errors = report.count(Severity::Error);
    let total = count(errors + report.count(Severity::Warning), "problem");
    let title = format!("{total}: {}", Action::NextProblem.key());
    heading(canvas, area, &title, if errors > 0 { theme::ERROR } else { theme::WARNING });
    let shown = editor.shown_problem().map_or(0, |(index, _)| index);
    let rows = longest.min(report.diagnostics.len());
    let first = shown.saturating_sub(rows / 2).min(report.diagnostics.len() - rows);
    for (y, index) in (1..).zip(first..first + rows) {
        let problem = &report.diagnostics[index];
        let (mark, style) = problem_mark(problem.severity());
        let style = if index == shown { style.reversed() } else { style };
        let mut line = canvas.line(area, y);
        line.text(&format!(" {mark} {:18}", problem.code()), style);
        if line.room() > 10
            && let Some(span) = problem.spans().first()
        {
            line.skip(1).text(&editor.draft().nearest_cell(span).to_string(), theme::FAINT);
        }
        if y < area.size.height {
            let row = Rect::new(area.origin.x, area.origin.y + y, area.size.width, 1);
            targets.add(row, ClickTarget::Problem(index));
        }
    }
    1 + rows
}

/// Breaks a `line` that is too long into two rows, after a colon or a comma if it has one.
fn in_rows(line: &str, width: usize) -> Vec<&str> {
    let pause = line.find(": ").or(line.find(", ")).map(|at| at + 1);
    match pause.or(line.rfind(' ')).filter(|_| line.len() > width) {
        Some(at) => vec![&line[..at], &line[at + 1..]],
        None => vec![line],
    }
}

fn heading(canvas: &mut Canvas, area: Rect, title: &str, style: Style) {
    canvas.line(area, 0).text("─ ", theme::RULE).text(title, style).skip(1).pad('─', theme::RULE);
}

/// The button is highlighted if its `action` is the `chosen` one.
fn button(canvas: &mut Canvas, slot: Rect, action: Action, chosen: Action) {
    let (key, name) = if action == chosen {
        (theme::CHOSEN.bold(), theme::CHOSEN)
    } else {
        (theme::KEY, theme::TEXT)
    };
    let mut line = canvas.line(slot, 0);
    line.text(" ", name).text(&action.key().to_string(), key);
    line.text(" ", name).text(action.entry().name, name).pad(' ', name);
}

fn below(area: Rect, rows: usize) -> Rect {
    let height = area.size.height.saturating_sub(rows);
    Rect::new(area.origin.x, area.origin.y + rows, area.size.width, height)
}

fn right_of(area: Rect, columns: usize) -> Rect {
    Rect::new(area.origin.x + columns, area.origin.y, area.size.width - columns, area.size.height)
}
