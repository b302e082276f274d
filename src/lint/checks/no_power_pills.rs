use super::{Analysis, Check, Detect, Diagnostic, Findings, Level, Terrain};
use crate::map::{Row, Tile, likely_tile};

pub(super) const CHECK: Check = Check {
    code: "no-power-pills",
    level: Level::Pedantic,
    summary: "no `*`",
    explanation: "Power pills are Pac-Man's only way to turn on the ghosts. The arcade maze has four, \
        one towards each corner.",
    example: || "WWWWWWW\nWP...GW\nWWWWWWW\n".into(),
    detect: Detect::Terrain(detect),
};

fn detect(_: &Terrain, map: &Analysis, found: &mut Findings) {
    let draft = map.draft;
    let has_one = |(y, row): (usize, &Row)| match row.tiles(draft.text()) {
        Some(tiles) => tiles.contains(&b'*'),
        None => draft.cells(y).any(|ch| likely_tile(ch) == Some(Tile::PowerPill)),
    };
    if !draft.rows().iter().enumerate().any(has_one) {
        found.add(Diagnostic::new("the map has no power pill", "put a `*` towards each corner"));
    }
}
