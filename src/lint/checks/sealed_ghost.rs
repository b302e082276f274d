use super::{Analysis, Check, Detect, Diagnostic, Findings, Level, Terrain};
use crate::lint::opening::Openings;

pub(super) const CHECK: Check = Check {
    code: "sealed-ghost",
    level: Level::Warning,
    summary: "no way from `G` to `P`",
    explanation: "Ghosts walk the same corridors as Pac-Man and pass through no door. If walls part the \
        den from him, they never get to him and nothing can end the game but a win.",
    example: || "WWWWWWWW\nWP...WGW\nWWWWWWWW\n".into(),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, found: &mut Findings) {
    let Some(reachable) = terrain.reachable() else {
        return;
    };
    // Of several dens, one that is not sealed may be the one that stays.
    if !terrain.dens.is_empty() && !terrain.dens.iter().any(|den| reachable.contains(*den)) {
        let fault = Diagnostic::new(
            "the ghosts have no way to Pac-Man",
            "open a way from the den to the corridors",
        );
        let fix = Openings::new(terrain, reachable).fix(terrain.dens[0]);
        found.add(fault.at(map.spans(terrain.dens.iter().copied()), "sealed in").offering(fix));
    }
}
