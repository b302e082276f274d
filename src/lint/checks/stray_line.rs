use super::{Analysis, Check, Detect, Diagnostic, Findings, Level, Safety, delete};
use crate::map::{Span, StrayKind};

pub(super) const CHECK: Check = Check {
    code: "stray-line",
    level: Level::Error,
    summary: "a blank line inside the map; a title, comment or code fence",
    explanation: "A map file holds rows and nothing else: it has no titles or comments. Blank lines \
        before and after the map are fine. --fix removes blank lines inside it, and --unsafe- \
        fixes drops a code fence or up to three lines of text.",
    example: || "Level one\nWWWWWWW\nWP...GW\nWWWWWWW\n".into(),
    detect: Detect::Text(detect),
};

/// Longer text may be worth more to its author than a clean report.
const MOST_LINES_TO_DROP: usize = 3;

fn detect(map: &Analysis, found: &mut Findings) {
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
        let spans: Vec<Span> = strays.map(|stray| stray.line.whole(map.draft.text())).collect();
        let lines = spans.len();
        if lines == 0 {
            continue;
        }
        if kind == StrayKind::Gap && map.holds_several_maps() {
            // No fix: joining them would lead the other fixes to wall one up.
            found.add(
                Diagnostic::new("the file holds several maps", "give each a file of its own")
                    .at(spans, "the next starts below"),
            );
            continue;
        }
        let fault = Diagnostic::new(message, help).at(spans, label);
        found.add(match kind {
            StrayKind::Gap => fault.fixed_by(Safety::Safe, "delete the blank line", delete),
            _ if lines <= MOST_LINES_TO_DROP => {
                fault.fixed_by(Safety::Unsafe, "delete the text", delete)
            }
            _ => fault,
        });
    }
}
