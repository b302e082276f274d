use super::{Analysis, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Terrain};
use crate::map::dialect::PowerPills;
use crate::map::draft::{Cell, Tile};

pub(super) const CHECK: Check = Check {
    code: "no-pills",
    level: CheckLevel::Warning,
    summary: "nothing to eat",
    explanation: "With no pill and no power pill, the game is won before the first move. Power \
        pills do not count in a dialect whose game is won without eating them. Only the survival \
        rules, which ignore pills, make a game of such a map.",
    example: ("native", || "WWWW\nWPGW\nWWWW\n".into()),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, findings: &mut CheckOutput) {
    let needs_power = map.dialect.spec().power_pills == PowerPills::Needed;
    let has_pills = map.dialect.has(Tile::Pill) || needs_power && map.dialect.has(Tile::PowerPill);
    // Invalid symbols may become pills when they are fixed.
    let may_yet =
        || !terrain.unknown.is_empty() || map.draft.find(Cell::Meant(Tile::Floor)).next().is_some();
    if terrain.pills.is_empty() && has_pills && !may_yet() {
        let message = if terrain.optional_power.is_empty() {
            "there is nothing to eat, so the game is won at once"
        } else {
            "there are no pills, and power pills do not count towards a win in this dialect"
        };
        findings.add(Diagnostic::new(
            message,
            format!("lay pills ({}) along the corridors", map.dialect.quote(Tile::Pill)),
        ));
    }
}
