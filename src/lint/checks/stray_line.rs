use super::{
    Analysis, Change, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Mixture, Safety,
};
use crate::map::draft::{Line, Span, StrayKind, Tile};

pub(super) const CHECK: Check = Check {
    code: "stray-line",
    level: CheckLevel::Error,
    summary: "a blank line inside the map; a title, comment or code fence; a second map",
    explanation: "A map file holds the rows of one map and nothing else: it has no titles or \
        comments. Blank lines before and after the map are fine. --fix removes blank lines \
        inside it, and --unsafe-fixes drops a code fence or up to three lines of text. A file \
        of several maps is never fixed.",
    example: ("native", || "Level one\nWWWWWWW\nWP...GW\nWWWWWWW\n".into()),
    detect: Detect::Lines(detect),
};

/// A longer line may matter to its author, so deleting it is never automatic.
const MOST_LINES_TO_DROP: usize = 3;

fn detect(map: &Analysis, findings: &mut CheckOutput) {
    match map.mixture() {
        None => detect_in_one_map(map, findings),
        Some(Mixture::SeveralMaps(first_rows)) => findings.add(
            Diagnostic::new("the file holds several maps", "give each a file of its own")
                .at(first_rows.iter().cloned(), "another starts here"),
        ),
        Some(Mixture::Conflict(_)) => {}
    }
}

fn detect_in_one_map(map: &Analysis, findings: &mut CheckOutput) {
    use StrayKind::{Above, Below, Fence, Gap, Inside};
    for kind in [Gap, Fence, Above, Inside, Below] {
        let strays = map.draft.layout().strays.iter().filter(|stray| stray.kind == kind);
        let lines: Vec<Line> = strays.map(|stray| stray.line).collect();
        if lines.is_empty() {
            continue;
        }
        let spans: Vec<Span> = lines.iter().map(|line| line.whole(map.draft.text())).collect();
        let title = if kind == Gap { "delete the blank line" } else { "delete the text" };
        findings.add(fault(kind, spans).fixed_by(safety(map, kind, &lines), title, Change::Delete));
    }
}

fn fault(kind: StrayKind, spans: Vec<Span>) -> Diagnostic {
    let text = |message| {
        let help = "a map file holds only rows: move this to another file, or delete it";
        (message, help, "not a row")
    };
    let (message, help, label) = match kind {
        StrayKind::Gap => {
            ("a blank line splits the map", "delete it; a file holds one map", "blank line")
        }
        StrayKind::Fence => {
            let help = "delete it, and keep only the rows";
            ("a code fence was pasted with the map", help, "code fence")
        }
        StrayKind::Above => text("there is a title or comment above the map"),
        StrayKind::Below => text("there is a comment below the map"),
        StrayKind::Inside | StrayKind::Conflict => text("there is a comment inside the map"),
    };
    Diagnostic::new(message, help).at(spans, label)
}

fn safety(map: &Analysis, kind: StrayKind, lines: &[Line]) -> Safety {
    match kind {
        // In a game's own file, automatic fixes change only cells.
        StrayKind::Gap if map.draft.is_scanned() => Safety::Lossy,
        StrayKind::Gap => Safety::Safe,
        _ if lines.len() > MOST_LINES_TO_DROP => Safety::Lossy,
        _ if lines.iter().any(|line| is_row(map, line)) => Safety::Lossy,
        _ => Safety::Unsafe,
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
