use super::starts::missing;
use super::{Analysis, Check, Detect, Findings, Level};
use crate::map::Tile;

pub(super) const CHECK: Check = Check {
    code: "missing-pacman",
    level: Level::Error,
    summary: "no `P`",
    explanation: "P marks the cell where Pac-Man starts, and a map needs exactly one. He starts \
        there facing left.",
    example: ("native", || "WWWWWWW\nW....GW\nWWWWWWW\n".into()),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, findings: &mut Findings) {
    findings.extend(missing(map, Tile::Pacman, "Pac-Man"));
}
