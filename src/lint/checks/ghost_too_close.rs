use super::{Analysis, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Terrain};
use crate::map::draft::Tile;
use crate::map::grid::Pos;
use crate::map::terrain::StartOrigin;
use crate::support::text::count;

pub(super) const CHECK: Check = Check {
    code: "ghost-too-close",
    level: CheckLevel::Warning,
    summary: "`G` is at most 2 moves from `P`",
    explanation: "Ghosts that start this near can catch Pac-Man before the player has had a fair \
        chance to get away. Moves are counted along corridors and through the wrapping edges.",
    example: ("native", || "WWWWWWW\nWP.G..W\nWWWWWWW\n".into()),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, findings: &mut CheckOutput) {
    let (&[start], dens) = (&terrain.pacmen.cells[..], &terrain.dens.cells) else {
        return;
    };
    // If there are too many ghost starts, the one that the author keeps may be far enough away. A
    // start that pacmaze picked is not the author's mistake either.
    let is_settled = map.dialect.most_of(Tile::Den).is_none_or(|most| dens.len() <= most);
    if !is_settled || terrain.pacmen.origin == StartOrigin::Picked {
        return;
    }
    let next = |pos| terrain.open.exits(pos).map(|(_, to)| to);
    let near: Vec<Pos> = next(start).collect();
    let known = near.iter().filter(|pos| !terrain.unknown.contains(**pos));
    let further: Vec<Pos> = known.flat_map(|pos| next(*pos)).collect();
    for den in dens.iter().filter(|den| near.contains(den) || further.contains(den)) {
        let moves = count(if near.contains(den) { 1 } else { 2 }, "move");
        let [ghost, pacman] = [Tile::Den, Tile::Pacman].map(|tile| map.dialect.quote(tile));
        let fault = Diagnostic::new(
            format!("the ghosts start only {moves} from Pac-Man"),
            format!("put {ghost} and {pacman} at least 3 moves apart"),
        );
        findings.add(fault.at(map.spans([*den]), "too close"));
    }
}
