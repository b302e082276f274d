use super::{Analysis, Check, Detect, Diagnostic, Findings, Level, Terrain};
use crate::text::count;

pub(super) const CHECK: Check = Check {
    code: "ghost-too-close",
    level: Level::Warning,
    summary: "`G` is at most 2 moves from `P`",
    explanation: "Ghosts that start this near can catch Pac-Man before the player has had a fair chance \
        to get away. Moves are counted along corridors and through the wrapping edges.",
    example: || "WWWWWWW\nWP.G..W\nWWWWWWW\n".into(),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, found: &mut Findings) {
    let (&[start], &[den]) = (&terrain.pacmen[..], &terrain.dens[..]) else {
        return;
    };
    let touches_den = |pos| terrain.neighbours(pos).any(|next| next == den);
    let moves = if touches_den(start) {
        1
    } else if terrain
        .neighbours(start)
        .any(|next| !terrain.unknown.contains(next) && touches_den(next))
    {
        2
    } else {
        return;
    };
    let fault = Diagnostic::new(
        format!("the ghosts start only {} from Pac-Man", count(moves, "move")),
        "put `G` and `P` at least 3 moves apart",
    );
    found.add(fault.at(map.spans([den]), "too close"));
}
