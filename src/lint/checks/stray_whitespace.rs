use super::{Analysis, Change, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Safety};
use crate::map::draft::Span;
use crate::support::text::count;

pub(super) const CHECK: Check = Check {
    code: "stray-whitespace",
    level: CheckLevel::Error,
    summary: "spaces or tabs after whole rows, or an indented map",
    explanation: "Every character of a row is a cell, so white space before or after it makes the \
        row longer in a way that nobody can see. It usually comes with a map pasted from a web \
        page or from source code. --fix removes it.",
    example: ("native", || "WWWWWWW\nWP...GW  \nWWWWWWW\n".into()),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, findings: &mut CheckOutput) {
    if map.draft.is_scanned() {
        return;
    }
    let (text, rows) = (map.draft.text(), map.draft.rows());
    let indented = rows.iter().filter(|row| row.line.start < row.bytes.start);
    let before: Vec<Span> =
        indented.map(|row| row.line.span(text, row.line.start..row.bytes.start)).collect();
    if !before.is_empty() {
        let message = match before.len() {
            all if all == rows.len() => "the map is indented".into(),
            1 => "a row is indented".into(),
            some => format!("{} are indented", count(some, "row")),
        };
        let fault =
            Diagnostic::new(message, "start each row at the left margin").at(before, "white space");
        findings.add(fault.fixed_by(Safety::Safe, "remove the indentation", Change::Delete));
    }
    let trailed = rows.iter().filter(|row| row.bytes.end < row.line.end);
    let after: Vec<Span> =
        trailed.map(|row| row.line.span(text, row.bytes.end..row.line.end)).collect();
    if !after.is_empty() {
        let message = format!("there is white space after {}", count(after.len(), "row"));
        let fault =
            Diagnostic::new(message, "end each row with its last tile").at(after, "white space");
        findings.add(fault.fixed_by(Safety::Safe, "remove the white space", Change::Delete));
    }
}
