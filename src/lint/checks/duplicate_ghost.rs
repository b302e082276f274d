use super::starts::repeated;
use super::{Analysis, Check, CheckLevel, CheckOutput, Detect};
use crate::map::draft::Tile;

pub(super) const CHECK: Check = Check {
    code: "duplicate-ghost",
    level: CheckLevel::Error,
    summary: "more than one `G`",
    explanation: "In a native map every ghost starts on the same cell, so one G serves them all; \
        the rules decide how many ghosts there are. Most other dialects allow any number. \
        --unsafe-fixes keeps the first G and makes the others pills.",
    example: ("native", || "WWWWWWWW\nWP...GGW\nWWWWWWWW\n".into()),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, findings: &mut CheckOutput) {
    let cells = &map.starts(Tile::Den).exact;
    if cells.len() > 1 && map.dialect.most_of(Tile::Den) == Some(1) {
        findings.extend(repeated(map, &map.dialect.quote(Tile::Den), cells, "all the ghosts"));
    }
}
