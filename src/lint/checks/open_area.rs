use super::{Analysis, Check, Detect, Diagnostic, Findings, Level, Terrain};
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::text::count;

pub(super) const CHECK: Check = Check {
    code: "open-area",
    level: Level::Pedantic,
    summary: "2x2 open cells",
    explanation: "Pac-Man mazes are made of corridors one cell wide. In an open area ghosts are easy to \
        walk around, and clearing the pills is a chore. Each area is reported once.",
    example: || "WWWWWWW\nWP...GW\nW*.WWWW\nWWWWWWW\n".into(),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, found: &mut Findings) {
    let size = terrain.size();
    let open = terrain.open.without(&terrain.unknown);
    let pairs = open.and(&open.beside(Right));
    let mut corners = pairs.and(&pairs.beside(Down));
    // Cells on opposite edges are neighbours, but nobody sees them as one area.
    size.edge(Right).chain(size.edge(Down)).for_each(|pos| corners.remove(pos));
    let tops = corners.or(&corners.beside(Left));
    let areas = tops.or(&tops.beside(Up));
    areas.clone().for_each_region(&areas, |region| {
        found.add_with(|| {
            let runs = areas.runs_in(region);
            let message = format!(
                "{} form an open area",
                count(runs.iter().map(|run| run.x.len()).sum(), "cell")
            );
            Diagnostic::new(message, "add walls until the corridors are one cell wide")
                .at(map.spans(runs), "wider than a corridor")
        });
    });
}
