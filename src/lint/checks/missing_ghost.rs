use super::{Analysis, Check, Detect, Diagnostic, Findings, Level};
use crate::map::Tile;

pub(super) const CHECK: Check = Check {
    code: "missing-ghost",
    level: Level::Error,
    summary: "no `G`",
    explanation: "G marks the cell where the ghosts start, and a map needs exactly one. Under the arcade \
        rules, eaten ghosts also return there.",
    example: || "WWWWWWW\nWP....W\nWWWWWWW\n".into(),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, found: &mut Findings) {
    if map.starts(Tile::Den).all().next().is_none() {
        found.add(Diagnostic::new(
            "the map has no ghost den",
            "put one `G` where the ghosts should start",
        ));
    }
}
