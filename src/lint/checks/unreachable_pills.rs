use super::{Analysis, Check, Detect, Diagnostic, Findings, Level, Safety, Terrain, paint};
use crate::map::Tile;
use crate::text::count;

pub(super) const CHECK: Check = Check {
    code: "unreachable-pills",
    level: Level::Warning,
    summary: "pills that Pac-Man cannot reach, so the map cannot be won",
    explanation: "A board is cleared when every pill is eaten, so one pill behind walls makes the map \
        impossible to win. Ways through the wrapping edges count. Each sealed region is \
        reported once; --unsafe-fixes walls up its pills.",
    example: || "WWWWWWWWWW\nWP...GW..W\nWWWWWWWWWW\n".into(),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, found: &mut Findings) {
    let Some(reachable) = terrain.reachable() else {
        return;
    };
    // Then the fault is his cell, and walling up the pills would wipe out the map.
    let walled_in = terrain.pacmen.iter().all(|start| terrain.neighbours(*start).next().is_none());
    terrain.open.without(reachable).for_each_region(&terrain.pills, |region| {
        found.add_with(|| {
            let runs = terrain.pills.runs_in(region);
            let message = format!(
                "{} cannot be reached, so the map cannot be won",
                count(runs.iter().map(|run| run.x.len()).sum(), "pill")
            );
            if walled_in {
                return Diagnostic::new(message, "`P` has walls on all four sides: open a way out")
                    .at(map.spans(runs), "sealed off");
            }
            Diagnostic::new(message, "open a way in, or fill the region with wall")
                .at(map.spans(runs), "sealed off")
                .fixed_by(Safety::Unsafe, "wall up the pills", |draft, spans| {
                    paint(draft, spans, Tile::Wall)
                })
        });
    });
}
