use std::ops::Range;

use super::{Analysis, Change, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Safety};
use crate::map::dialect::Loader;
use crate::map::draft::{Draft, Encoding, Line, Row, Span, lines};

pub(super) const CHECK: Check = Check {
    code: "unloadable",
    level: CheckLevel::Error,
    summary: "a level file that its own game would crash on or misread",
    explanation: "Berkeley's projects, JPacman and pacman4console read a level file from its \
        first byte, so they cannot handle a title or a byte-order mark. The first two treat every \
        line as a row, even a blank one, and JPacman treats every space as a cell. pacman4console \
        needs white space between its numbers. Only lint reports this: the other commands read \
        such a file as it was meant. --fix corrects all of this except lines of text, which \
        --unsafe-fixes removes.",
    example: ("berkeley", || "%%%%%%%\n%P.o.G%\n%%%%%%%\n\n".into()),
    detect: Detect::LevelFile(detect),
};

/// Longer text may matter to its author, so deleting it is never automatic.
const MOST_LINES_TO_DROP: usize = 3;

fn detect(map: &Analysis, findings: &mut CheckOutput) {
    let draft = map.draft;
    if draft.number().maze > 1 {
        let message = format!("{} reads only one maze from a file", map.dialect.name());
        let fault = Diagnostic::new(message, "give each maze a file of its own");
        findings.add(fault.at([draft.rows()[0].line.whole(draft.text())], "another starts here"));
        return;
    }
    findings.extend(encoding(draft));
    findings.extend(separators(draft));
    if map.dialect.spec().loader == Loader::ExactLines {
        findings.extend(margins(draft));
    }
    if draft.number().of == 1 {
        let (blank, text) = other_lines(draft).partition(|line| line.is_blank(draft.text()));
        findings.extend(blank_lines(draft, blank));
        findings.extend(text_lines(draft, text));
    }
}

fn encoding(draft: &Draft) -> Option<Diagnostic> {
    let cause = match draft.encoding() {
        Encoding::Utf8 | Encoding::Windows1252 => return None,
        Encoding::Utf8Bom | Encoding::Windows1252Bom => "begins with a byte-order mark",
        Encoding::Utf16Le | Encoding::Utf16Be => "is in UTF-16",
    };
    let message = format!("the file {cause}, which {} cannot read", draft.dialect().name());
    let fault = Diagnostic::new(message, "save it as UTF-8 without a byte-order mark");
    let change = Change::Rewrite(draft.text().into());
    Some(fault.fixed_by(Safety::Safe, "save it as plain UTF-8", change))
}

/// What stands between the cells of a row must be what the game expects there.
fn separators(draft: &Draft) -> Option<Diagnostic> {
    let (text, name) = (draft.text(), draft.dialect().name());
    let has_numbers = draft.dialect().spec().loader == Loader::Numbers;
    let is_wrong = |gap: &Range<usize>| match &text[gap.clone()] {
        "" => has_numbers,
        gap => !has_numbers || !gap.trim().is_empty(),
    };
    let wrong: Vec<Range<usize>> = draft.rows().iter().flat_map(gaps).filter(is_wrong).collect();
    let first = Span::locate(text, wrong.first()?.clone());
    let (message, title, separator) = if has_numbers {
        (format!("{name} needs white space between its numbers"), "put a space between cells", " ")
    } else {
        (format!("{name} takes every character for a cell"), "remove the separators", "")
    };
    let mut changes: Vec<_> = wrong.into_iter().map(|gap| (gap, separator)).collect();
    // A comma or a semicolon may follow the last cell of a row too.
    let tails = draft.rows().iter().map(|row| row.bytes.end..row.line.end.max(row.bytes.end));
    let is_mark = |tail: &Range<usize>| matches!(text[tail.clone()].trim(), "," | ";");
    changes.extend(tails.filter(is_mark).map(|tail| (tail, "")));
    let fault = Diagnostic::new(message, format!("{title}, in every row")).at(first, "here");
    Some(fault.fixed_by(Safety::Safe, title, rewrite(draft, changes)))
}

fn gaps(row: &Row) -> impl Iterator<Item = Range<usize>> {
    (1..row.written()).map(|x| row.place(x - 1).end..row.place(x).start)
}

/// Anything before or after a row on its line, which makes it longer than the others.
fn margins(draft: &Draft) -> Option<Diagnostic> {
    let text = draft.text();
    let around = |row: &Row| {
        let margins = [row.line.start..row.bytes.start, row.bytes.end..row.line.end];
        margins.map(|bytes| (!bytes.is_empty()).then(|| row.line.span(text, bytes)))
    };
    let spans: Vec<Span> = draft.rows().iter().flat_map(around).flatten().collect();
    let is_space = spans.iter().all(|span| text[span.bytes.clone()].trim().is_empty());
    let (noun, safety) =
        if is_space { ("white space", Safety::Safe) } else { ("text", Safety::Unsafe) };
    let message = format!("{} takes the {noun} beside a row for cells", draft.dialect().name());
    deletion(draft, (message, noun), spans, safety)
}

/// The lines that are no rows, and that the game would read all the same.
fn other_lines(draft: &Draft) -> impl Iterator<Item = Line> {
    let (text, rows) = (draft.text(), draft.rows());
    let is_in_maze = |line: &Line| {
        let above = rows.partition_point(|row| row.bytes.end < line.start);
        rows.get(above).is_some_and(|row| row.bytes.start <= line.end)
    };
    // A game of numbers skips blank lines, and stops reading after its maze and its trailer.
    let end = rows[rows.len() - 1].bytes.end;
    let has_numbers = draft.dialect().spec().loader == Loader::Numbers;
    let is_read = move |line: &Line| !has_numbers || line.start < end && !line.is_blank(text);
    lines(text).filter(move |line| !is_in_maze(line)).filter(is_read)
}

fn blank_lines(draft: &Draft, lines: Vec<Line>) -> Option<Diagnostic> {
    let message = format!("{} takes a blank line for a row, and crashes", draft.dialect().name());
    let spans = lines.iter().map(|line| line.whole(draft.text())).collect();
    deletion(draft, (message, "blank line"), spans, Safety::Safe)
}

fn text_lines(draft: &Draft, lines: Vec<Line>) -> Option<Diagnostic> {
    let message = format!("{} would read this text as part of the maze", draft.dialect().name());
    // A line that begins and ends as the border does may be a damaged row.
    let is_like_a_row = |line: &Line| {
        let first_cell = &draft.text()[draft.rows()[0].place(0)];
        let text = line.text(draft.text()).trim();
        text.starts_with(first_cell) && text.ends_with(first_cell)
    };
    let may_matter = lines.len() > MOST_LINES_TO_DROP || lines.iter().any(is_like_a_row);
    let spans = lines.iter().map(|line| line.whole(draft.text())).collect();
    deletion(
        draft,
        (message, "text"),
        spans,
        if may_matter { Safety::Lossy } else { Safety::Unsafe },
    )
}

/// A fault that is mended by deleting its `spans`, each of which is a `noun`.
fn deletion(
    draft: &Draft,
    (message, noun): (String, &'static str),
    spans: Vec<Span>,
    safety: Safety,
) -> Option<Diagnostic> {
    spans.first()?;
    let change = rewrite(draft, spans.iter().map(|span| (span.bytes.clone(), "")).collect());
    let title = format!("delete the {noun}");
    let help = "a level file holds its rows and nothing else";
    Some(Diagnostic::new(message, help).at(spans, noun).fixed_by(safety, &title, change))
}

fn rewrite(draft: &Draft, mut changes: Vec<(Range<usize>, &str)>) -> Change {
    changes.sort_by_key(|(bytes, _)| bytes.start);
    let (mut text, mut copied) = (String::new(), 0);
    for (bytes, new) in changes {
        text.extend([&draft.text()[copied..bytes.start], new]);
        copied = bytes.end;
    }
    Change::Rewrite(draft.encoding().encode(&(text + &draft.text()[copied..])))
}
