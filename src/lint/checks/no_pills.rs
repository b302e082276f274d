use super::{Analysis, Check, Detect, Diagnostic, Findings, Level, Terrain};
use crate::map::{Cell, Tile};

pub(super) const CHECK: Check = Check {
    code: "no-pills",
    level: Level::Warning,
    summary: "nothing to eat",
    explanation: "With no pill and no power pill, the game is won before the first move. Only the \
        survival rules, which ignore pills, make a game of such a map.",
    example: ("native", || "WWWW\nWPGW\nWWWW\n".into()),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, findings: &mut Findings) {
    let has_pills = map.dialect.has(Tile::Pill) || map.dialect.has(Tile::PowerPill);
    // Bad symbols may yet be mended into pills.
    let may_yet =
        || !terrain.unknown.is_empty() || map.draft.find(Cell::Meant(Tile::Floor)).next().is_some();
    if terrain.pills.is_empty() && has_pills && !may_yet() {
        findings.add(Diagnostic::new(
            "there is nothing to eat, so the game is won at once",
            format!("lay pills ({}) along the corridors", map.dialect.quote(Tile::Pill)),
        ));
    }
}
