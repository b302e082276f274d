//! The sidebar, with its palette, legend and problems, and the details of one problem.

use super::EditScreen;
use super::findings::Summary;
use super::view::{DETAILS_HEIGHT, Target, WIDE_SIDEBAR};
use crate::editor::{Action, Mark, Overlay, Request, Tool};
use crate::grid::Rect;
use crate::lint::Severity;
use crate::named::Named;
use crate::report::{Detail, Human, Source};
use crate::text::count;
use crate::tui::canvas::Canvas;
use crate::tui::sprites::{NOTHING, Sprite, symbol_label};
use crate::tui::theme::{self, Style};

/// The rows that the list of problems keeps when details share the sidebar.
const SHORTEST_LIST: usize = 3;
const TOOL_ROWS: usize = 4;
const SIDEBAR_DETAILS: usize = 13;

impl EditScreen {
    pub(super) fn draw_sidebar(&mut self, canvas: &mut Canvas, area: Rect) {
        let is_wide = area.size.width + 1 >= WIDE_SIDEBAR;
        let below = |area: Rect, rows: usize| {
            Rect::new(
                area.origin.x,
                area.origin.y + rows,
                area.size.width,
                area.size.height.saturating_sub(rows),
            )
        };
        let brushes = self.draw_brushes(canvas, area);
        let area = if is_wide {
            self.draw_tools(
                canvas,
                Rect::new(
                    area.origin.x + 21,
                    area.origin.y,
                    area.size.width - 21,
                    area.size.height,
                ),
            );
            below(area, brushes.max(TOOL_ROWS))
        } else {
            let tools = below(area, brushes + 1);
            heading(canvas, below(area, brushes), "Tools", theme::FAINT);
            self.draw_tools(canvas, tools);
            below(tools, TOOL_ROWS)
        };
        let area = below(area, self.draw_legend(canvas, area));
        let area = below(area, self.draw_findings(canvas, area));
        let has_details = is_wide && !self.view.hides_details && !self.editor.problems().is_empty();
        let longest = if has_details {
            area.size.height.saturating_sub(DETAILS_HEIGHT + 2).max(SHORTEST_LIST)
        } else {
            area.size.height.saturating_sub(1)
        };
        let details = below(area, self.draw_problems(canvas, area, longest));
        if has_details {
            self.draw_details(
                canvas,
                details,
                if details.size.height >= SIDEBAR_DETAILS { Detail::Panel } else { Detail::Brief },
            );
        }
    }

    /// The shown problem as miette renders it, under a rule that names it and offers its keys.
    pub(super) fn draw_details(&mut self, canvas: &mut Canvas, area: Rect, detail: Detail) {
        let Some((_, found)) = self.editor.shown_problem() else {
            return;
        };
        let source = Source { name: &self.disk.origin.name(), text: self.editor.draft().text() };
        let text = Human { appearance: canvas.appearance, width: area.size.width }
            .diagnostic(source, found, detail);
        let mut lines = text.lines();
        let mut rule = canvas.line(area, 0);
        rule.text("─ ", theme::RULE).ansi(lines.next().unwrap_or_default()).skip(2);
        let fix = found.fixes.first().map(|_| (Action::Fix, "Fix"));
        for (action, label) in fix.into_iter().chain([
            (Action::Ask(Request::Explain), "Explain"),
            (Action::Ask(Request::ToggleDetails), "Hide"),
        ]) {
            self.view
                .targets
                .push((rule.hint(&action.key().to_string(), label), Target::Action(action)));
        }
        rule.pad('─', theme::RULE);
        // Where the help would be cut short, the snippet's closing rule makes way for it.
        let is_cramped = lines.clone().count() >= area.size.height;
        let lines = lines.filter(|line| {
            !(is_cramped && ["────", "----"].iter().any(|rule| line.ends_with(rule)))
        });
        for (y, line) in lines.enumerate() {
            canvas.line(area, 1 + y).ansi(line);
        }
    }

    /// The dialect's tiles, each with its symbol unless that is its letter. Returns the rows used.
    fn draw_brushes(&mut self, canvas: &mut Canvas, area: Rect) -> usize {
        let (legend, look) = (self.editor.draft().dialect().legend(), canvas.appearance);
        for (y, tile) in legend.tiles().enumerate() {
            canvas.line(area, y).skip(1).sprite(Sprite::tile(tile, look));
            let slot = Rect::new(area.origin.x + 3, area.origin.y + y, 14, 1);
            button(canvas, slot, Action::Paint(tile), tile == self.editor.brush());
            let symbol = legend.first(tile).map(|symbol| legend.text(symbol));
            if let Some(symbol) = symbol.filter(|symbol| **symbol != tile.symbol().to_string()) {
                let label = format!("{:>3.3}", symbol_label(symbol, look));
                canvas.line(area, y).skip(17).text(&label, theme::FAINT);
            }
            let target = Rect::new(area.origin.x, slot.origin.y, 20, 1);
            self.view.targets.push((target, Target::Brush(tile)));
        }
        legend.tiles().count()
    }

    /// In two columns.
    fn draw_tools(&mut self, canvas: &mut Canvas, area: Rect) {
        let tools = [Tool::Pen, Tool::Rectangle, Tool::Line, Tool::Box, Tool::Fill, Tool::Select];
        let buttons =
            tools.map(|tool| (Action::Use(tool), tool == self.editor.tool(), Target::Tool(tool)));
        let others = [Action::CycleOverlay, Action::CycleMirror]
            .map(|action| (action, false, Target::Action(action)));
        for (index, (action, is_chosen, target)) in buttons
            .into_iter()
            .chain(others)
            .enumerate()
            .filter(|(index, _)| index / 2 < area.size.height)
        {
            let slot = Rect::new(area.origin.x + index % 2 * 10, area.origin.y + index / 2, 10, 1);
            button(canvas, slot, action, is_chosen);
            self.view.targets.push((slot, target));
        }
    }

    /// Returns the rows used, as the others below do.
    fn draw_legend(&self, canvas: &mut Canvas, area: Rect) -> usize {
        if self.editor.overlay() == Overlay::Off {
            return 0;
        }
        heading(canvas, area, self.editor.overlay().name(), theme::HEADING);
        let layers = self.editor.layers();
        let marks: Vec<Mark> =
            layers.iter().map(|layer| layer.mark).filter(|mark| mark.is_in_legend()).collect();
        for (y, mark) in marks.iter().enumerate() {
            canvas
                .line(area, 1 + y)
                .skip(1)
                .sprite(NOTHING.with_mark(*mark))
                .skip(1)
                .text(mark.meaning(), theme::TEXT);
        }
        if marks.is_empty() {
            let is_route = self.editor.overlay() == Overlay::Route;
            let lack = if is_route { " none yet" } else { " needs even rows" };
            canvas.line(area, 1).text(lack, theme::FAINT);
        }
        1 + marks.len().max(1)
    }

    fn draw_findings(&mut self, canvas: &mut Canvas, area: Rect) -> usize {
        let Some(Summary { title, style, lines }) = self.findings.summary() else {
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
        self.view.targets.push((whole, Target::Action(Action::Ask(Request::ShowWin))));
        1 + rows.len()
    }

    fn draw_problems(&mut self, canvas: &mut Canvas, area: Rect, longest: usize) -> usize {
        let report = &self.editor.document().checked().report;
        let Some((shown, _)) = self.editor.shown_problem() else {
            // Beside a map that cannot be won, "No problems" would be false comfort.
            match self.findings.is_bad() {
                true => heading(canvas, area, "Checks pass", theme::FAINT),
                false => heading(canvas, area, "No problems", theme::GOOD),
            }
            return 1;
        };
        let errors = report.count(Severity::Error);
        let title = format!(
            "{}: {}",
            count(errors + report.count(Severity::Warning), "problem"),
            Action::NextProblem.key()
        );
        heading(canvas, area, &title, if errors > 0 { theme::ERROR } else { theme::WARNING });
        let rows = longest.min(report.diagnostics.len());
        let first = shown.saturating_sub(rows / 2).min(report.diagnostics.len() - rows);
        for (y, (index, found)) in
            report.diagnostics.iter().enumerate().skip(first).take(rows).enumerate()
        {
            let (mark, style) = problem_mark(found.severity());
            let style = if index == shown { style.reversed() } else { style };
            let mut line = canvas.line(area, 1 + y);
            line.text(&format!(" {mark} {:18}", found.code()), style);
            if let Some(span) = found.spans().first().filter(|_| line.room() > 10) {
                line.skip(1)
                    .text(&self.editor.draft().nearest_cell(span).to_string(), theme::FAINT);
            }
            if 1 + y < area.size.height {
                self.view.targets.push((
                    Rect::new(area.origin.x, area.origin.y + 1 + y, area.size.width, 1),
                    Target::Problem(index),
                ));
            }
        }
        1 + rows
    }
}

/// `line` in one row or else in two, parted after its punctuation if it has any.
fn in_rows(line: &str, width: usize) -> Vec<&str> {
    let pause = line.find(": ").or(line.find(", ")).map(|at| at + 1);
    match pause.or(line.rfind(' ')).filter(|_| line.len() > width) {
        Some(at) => vec![&line[..at], &line[at + 1..]],
        None => vec![line],
    }
}

pub(super) fn problem_mark(severity: Severity) -> (&'static str, Style) {
    if severity == Severity::Error { ("!", theme::ERROR) } else { ("?", theme::WARNING) }
}

fn heading(canvas: &mut Canvas, area: Rect, title: &str, style: Style) {
    canvas.line(area, 0).text("─ ", theme::RULE).text(title, style).skip(1).pad('─', theme::RULE);
}

fn button(canvas: &mut Canvas, slot: Rect, action: Action, is_chosen: bool) {
    let (key, name) =
        if is_chosen { (theme::CHOSEN.bold(), theme::CHOSEN) } else { (theme::KEY, theme::TEXT) };
    let entry = action.entry();
    canvas
        .line(slot, 0)
        .text(" ", name)
        .text(&entry.keys[0].to_string(), key)
        .text(" ", name)
        .text(entry.name, name)
        .pad(' ', name);
}
