use super::{Analysis, Change, Check, Detect, Diagnostic, Findings, Level, Mixture, Safety};
use crate::map::{Line, Span, StrayKind, Tile};

pub(super) const CHECK: Check = Check {
    code: "stray-line",
    level: Level::Error,
    summary: "a blank line inside the map; a title, comment or code fence; a second map",
    explanation: "A map file holds the rows of one map and nothing else: it has no titles or \
        comments. Blank lines before and after the map are fine. --fix removes blank lines \
        inside it, and --unsafe-fixes drops a code fence or up to three lines of text. A file \
        of several maps is never fixed.",
    example: ("native", || "Level one\nWWWWWWW\nWP...GW\nWWWWWWW\n".into()),
    detect: Detect::Lines(detect),
};

/// Longer text may be worth more to its author than a clean report.
const MOST_LINES_TO_DROP: usize = 3;

fn detect(map: &Analysis, found: &mut Findings) {
    match map.mixture() {
        None => detect_in_one_map(map, found),
        Some(Mixture::SeveralMaps(first_rows)) => found.add(
            Diagnostic::new("the file holds several maps", "give each a file of its own")
                .at(first_rows.iter().cloned(), "another starts here"),
        ),
        Some(Mixture::Conflict(_)) => {}
    }
}

fn detect_in_one_map(map: &Analysis, found: &mut Findings) {
    let no_text = "a map file holds only rows: move this to another file, or delete it";
    let kinds = [
        (
            StrayKind::Gap,
            "a blank line splits the map",
            "delete it; a file holds one map",
            "blank line",
        ),
        (
            StrayKind::Fence,
            "a code fence was pasted with the map",
            "delete it, and keep only the rows",
            "code fence",
        ),
        (StrayKind::Above, "there is a title or comment above the map", no_text, "not a row"),
        (StrayKind::Inside, "there is a comment inside the map", no_text, "not a row"),
        (StrayKind::Below, "there is a comment below the map", no_text, "not a row"),
    ];
    for (kind, message, help, label) in kinds {
        let strays = map.draft.layout().strays.iter().filter(|stray| stray.kind == kind);
        let lines: Vec<Line> = strays.map(|stray| stray.line).collect();
        if lines.is_empty() {
            continue;
        }
        let spans: Vec<Span> = lines.iter().map(|line| line.whole(map.draft.text())).collect();
        let (safety, title) = if kind == StrayKind::Gap {
            // In a game's own file, fixes touch only cells.
            (
                if map.draft.is_scanned() { Safety::Shown } else { Safety::Safe },
                "delete the blank line",
            )
        } else if lines.len() > MOST_LINES_TO_DROP || lines.iter().any(|line| is_row(map, line)) {
            (Safety::Shown, "delete the text")
        } else {
            (Safety::Unsafe, "delete the text")
        };
        let fault = Diagnostic::new(message, help).at(spans, label);
        found.add(fault.fixed_by(safety, title, Change::Delete));
    }
}

/// Whether a line of text may be a row that words were typed into.
fn is_row(map: &Analysis, line: &Line) -> bool {
    let text = line.text(map.draft.text()).trim();
    let ends = [Tile::Wall.symbol(), Tile::Pill.symbol()];
    text.starts_with(ends)
        && text.ends_with(ends)
        && text.chars().count() >= map.draft.layout().width
}
