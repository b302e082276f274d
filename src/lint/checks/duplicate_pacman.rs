use super::{Analysis, Check, Detect, Findings, Level, duplicates};
use crate::map::Tile;

pub(super) const CHECK: Check = Check {
    code: "duplicate-pacman",
    level: Level::Error,
    summary: "more than one `P`",
    explanation: "There is one Pac-Man, so there is one place for him to start. --unsafe-fixes keeps the \
        first P and makes the others pills.",
    example: || "WWWWWWWW\nWPP...GW\nWWWWWWWW\n".into(),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, found: &mut Findings) {
    if let Some(fault) = duplicates(
        map,
        Tile::Pacman,
        "keep the `P` where Pac-Man should start, and replace the others",
    ) {
        found.add(fault);
    }
}
