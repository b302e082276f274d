use super::{
    Analysis, Change, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Safety, Terrain,
};
use crate::map::draft::Tile;
use crate::map::grid::{Direction, Edges};

pub(super) const CHECK: Check = Check {
    code: "open-edge",
    level: CheckLevel::Warning,
    summary: "Pac-Man can walk off a map that does not wrap",
    explanation: "In this dialect the edges do not wrap, so an opening in the border leads off \
        the map, which many games cannot handle. If the game does wrap, leave `wrap = false` out \
        of its table.",
    example: ("berkeley", || "%%%%%%%\n.P...G%\n%%%%%%%\n".into()),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, findings: &mut CheckOutput) {
    if terrain.open.edges == Edges::Wrap {
        return;
    }
    for (way, edge) in Direction::ALL.into_iter().zip(super::EDGES) {
        for opening in super::stretches(&terrain.openings(way)) {
            let message = format!("Pac-Man can walk off the {edge} edge");
            let fault = Diagnostic::new(message, "close the opening with wall")
                .at(map.spans(opening.iter().copied()), "leads off the map");
            let close = Change::Paint(opening.to_vec(), Tile::Wall);
            findings.add(if super::holds_a_start(map, opening) {
                fault
            } else {
                fault.fixed_by(Safety::Lossy, "close the opening", close)
            });
        }
    }
}
