use super::starts::missing;
use super::{Analysis, Check, CheckLevel, CheckOutput, Detect};
use crate::map::draft::Tile;

pub(super) const CHECK: Check = Check {
    code: "missing-pacman",
    level: CheckLevel::Error,
    summary: "no `P`",
    explanation: "P marks the cell where Pac-Man starts, and a map needs exactly one. He starts \
        there facing left.",
    example: ("native", || "WWWWWWW\nW....GW\nWWWWWWW\n".into()),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, findings: &mut CheckOutput) {
    findings.extend(missing(map, Tile::Pacman, "Pac-Man"));
}
