use super::{Analysis, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Terrain};
use crate::map::grid::Ground;
use crate::support::text::count;

pub(super) const CHECK: Check = Check {
    code: "open-area",
    level: CheckLevel::Pedantic,
    summary: "2x2 open cells",
    explanation: "Pac-Man mazes are made of corridors one cell wide. In an open area ghosts are \
        easy to walk around, and clearing the pills is a chore. Each area is reported once.",
    example: ("native", || "WWWWWWW\nWP...GW\nW*.WWWW\nWWWWWWW\n".into()),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, findings: &mut CheckOutput) {
    let in_play = terrain.in_play();
    let areas = Ground { cells: in_play.cells.without(&terrain.unknown), ..in_play }.open_areas();
    areas.clone().for_each_region(&areas, terrain.open.edges, |region| {
        findings.add_with(|| {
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
