use super::{Analysis, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Terrain};
use crate::support::text::count;

pub(super) const CHECK: Check = Check {
    code: "asymmetric",
    level: CheckLevel::Pedantic,
    summary: "walls that do not mirror left to right",
    explanation: "The classic mazes are mirror images left to right, so a wall with no mirror \
        image is often a mistake. The den and its mirror cell are left out, because a map of even \
        width has no middle column to put it on.",
    example: ("native", || "WWWWWWW\nWP...*W\nW.WW..W\nW....GW\nWWWWWWW\n".into()),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, findings: &mut CheckOutput) {
    let differing = terrain.asymmetry();
    if !differing.is_empty() {
        let message = format!(
            "the left and right halves differ in {} of cells",
            count(differing.len() / 2, "pair")
        );
        let fault =
            Diagnostic::new(message, "make each pair alike, or mirror one half onto the other");
        findings.add(fault.at(map.spans(differing.runs()), "differs from its mirror cell"));
    }
}
