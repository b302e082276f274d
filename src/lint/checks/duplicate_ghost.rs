use super::{Analysis, Check, Detect, Findings, Level, duplicates};
use crate::map::Tile;

pub(super) const CHECK: Check = Check {
    code: "duplicate-ghost",
    level: Level::Error,
    summary: "more than one `G`",
    explanation: "Every ghost starts on the same cell, so one G serves them all; how many ghosts there \
        are is a matter of the rules, not of the map. --unsafe-fixes keeps the first G and \
        makes the others pills.",
    example: || "WWWWWWWW\nWP...GGW\nWWWWWWWW\n".into(),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, found: &mut Findings) {
    if let Some(fault) = duplicates(
        map,
        Tile::Den,
        "keep the `G` where all the ghosts should start, and replace the others",
    ) {
        found.add(fault);
    }
}
