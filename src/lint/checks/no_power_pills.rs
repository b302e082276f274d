use super::{Analysis, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Terrain};
use crate::map::draft::{Cell, Tile};

pub(super) const CHECK: Check = Check {
    code: "no-power-pills",
    level: CheckLevel::Pedantic,
    summary: "no `*`",
    explanation: "Power pills are Pac-Man's only way to turn on the ghosts. The arcade maze has \
        four, one towards each corner.",
    example: ("native", || "WWWWWWW\nWP...GW\nWWWWWWW\n".into()),
    detect: Detect::Terrain(detect),
};

fn detect(_: &Terrain, map: &Analysis, findings: &mut CheckOutput) {
    let has = |cell: fn(Tile) -> Cell| map.draft.find(cell(Tile::PowerPill)).next().is_some();
    if map.dialect.has(Tile::PowerPill) && !has(Cell::Tile) && !has(Cell::Meant) {
        let help = format!("put a {} towards each corner", map.dialect.quote(Tile::PowerPill));
        findings.add(Diagnostic::new("the map has no power pill", help));
    }
}
