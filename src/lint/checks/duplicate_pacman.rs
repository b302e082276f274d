use super::starts::repeated;
use super::{Analysis, Check, CheckLevel, CheckOutput, Detect};
use crate::map::draft::Tile;

pub(super) const CHECK: Check = Check {
    code: "duplicate-pacman",
    level: CheckLevel::Error,
    summary: "more than one `P`",
    explanation: "There is one Pac-Man, so there is one place for him to start. --unsafe-fixes \
        keeps the first P and makes the others pills.",
    example: ("native", || "WWWWWWWW\nWPP...GW\nWWWWWWWW\n".into()),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, findings: &mut CheckOutput) {
    let cells = &map.starts(Tile::Pacman).exact;
    if cells.len() > 1 {
        findings.extend(repeated(map, &map.dialect.quote(Tile::Pacman), cells, "Pac-Man"));
    }
}
