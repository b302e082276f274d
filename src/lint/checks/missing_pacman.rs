use super::{Analysis, Check, Detect, Diagnostic, Findings, Level};
use crate::map::Tile;

pub(super) const CHECK: Check = Check {
    code: "missing-pacman",
    level: Level::Error,
    summary: "no `P`",
    explanation: "P marks the cell where Pac-Man starts, and a map needs exactly one. He starts there \
        facing left.",
    example: || "WWWWWWW\nW....GW\nWWWWWWW\n".into(),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, found: &mut Findings) {
    if map.starts(Tile::Pacman).all().next().is_none() {
        found.add(Diagnostic::new(
            "the map has no Pac-Man",
            "put one `P` where Pac-Man should start",
        ));
    }
}
