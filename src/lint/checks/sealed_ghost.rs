use super::unreachable_pills::WALLED_IN;
use super::{Analysis, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Terrain};
use crate::lint::opening::Openings;
use crate::map::draft::Tile;
use crate::map::grid::Pos;

pub(super) const CHECK: Check = Check {
    code: "sealed-ghost",
    level: CheckLevel::Warning,
    summary: "no way from `G` to `P`",
    explanation: "Ghosts walk the same corridors as Pac-Man, and through doors where a dialect has \
        them. If walls separate a den from Pac-Man, its ghosts can never reach him. \
        --unsafe-fixes opens the fewest walls that let them out, as a door if there is such a \
        tile.",
    example: ("native", || "WWWWWWWW\nWP...WGW\nWWWWWWWW\n".into()),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, findings: &mut CheckOutput) {
    let (dens, Some(reachable)) = (&terrain.dens.cells, terrain.reachable()) else {
        return;
    };
    if dens.iter().all(|den| reachable.contains(*den)) {
        return;
    }
    let Some(open_to_ghosts) = terrain.open_to_ghosts() else {
        return;
    };
    let sealed: Vec<Pos> =
        dens.iter().copied().filter(|den| !open_to_ghosts.contains(*den)).collect();
    // With too many dens, the author may keep one that is not sealed.
    let has_too_many = map.dialect.most_of(Tile::Den).is_some_and(|most| dens.len() > most);
    if sealed.is_empty() || has_too_many && sealed.len() < dens.len() {
        return;
    }
    let who = if sealed.len() == dens.len() { "the ghosts" } else { "some ghosts" };
    let way_out = if map.dialect.has(Tile::Door) { Tile::Door } else { map.dialect.blank() };
    let fix = Openings::new(terrain, &terrain.open, &open_to_ghosts).fix(sealed[0], way_out);
    let is_walled_in = !terrain.pills.is_empty() && terrain.pills.and(reachable).is_empty();
    let help = if is_walled_in { WALLED_IN } else { "open a way from the den to the corridors" };
    let fault = Diagnostic::new(format!("{who} have no way to Pac-Man"), help);
    findings.add(fault.at(map.spans(sealed), "sealed in").offering(fix));
}
