use super::starts::{each_ghost, missing};
use super::{Analysis, Check, CheckLevel, CheckOutput, Detect, Diagnostic};
use crate::map::draft::Tile;

pub(super) const CHECK: Check = Check {
    code: "missing-ghost",
    level: CheckLevel::Error,
    summary: "no `G`",
    explanation: "G marks the cell where the ghosts start, and a map needs exactly one. Under the \
        arcade rules, eaten ghosts also return there.",
    example: ("native", || "WWWWWWW\nWP....W\nWWWWWWW\n".into()),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, findings: &mut CheckOutput) {
    if let Some(fault) = missing(map, Tile::Den, "the ghosts") {
        findings.add(fault);
        return;
    }
    for (symbol, _) in each_ghost(map).iter().filter(|(_, cells)| cells.is_empty()) {
        let help = format!("each ghost has a start of its own: put one {symbol} near the others");
        findings.add(Diagnostic::new(format!("the map has no start for ghost {symbol}"), help));
    }
}
