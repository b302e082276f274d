use super::{
    Analysis, Change, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Safety, Terrain,
};
use crate::lint::opening::open_walls;
use crate::map::draft::Tile;
use crate::map::grid::{Direction, Edges, Pos};

pub(super) const CHECK: Check = Check {
    code: "blocked-tunnel",
    level: CheckLevel::Warning,
    summary: "an open edge cell whose far side is wall",
    explanation: "Edges wrap, so whoever leaves on one side comes back on the other. An opening \
        in the border looks like a tunnel, but with a wall on the far side it leads nowhere. \
        --unsafe-fixes opens the far side, and digs inwards until it meets a corridor.",
    example: ("native", || "WWWWWWW\n.P...GW\nWWWWWWW\n".into()),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, findings: &mut CheckOutput) {
    let (size, walkable) = (terrain.size(), terrain.walkable());
    if walkable.edges == Edges::Stop {
        return;
    }
    for (way, edge) in Direction::ALL.into_iter().zip(super::EDGES) {
        let mut blocked = terrain.openings(way);
        blocked.retain(|pos| !walkable.contains(size.step(*pos, way)));
        for opening in super::stretches(&blocked) {
            let far = size.step(opening[0], way);
            let help = format!(
                "open the far side, at row {} column {}, or close this one with wall",
                far.row(),
                far.column()
            );
            let fault =
                Diagnostic::new(format!("this opening in the {edge} edge wraps into a wall"), help);
            let walls = opening.iter().flat_map(|mouth| far_side(terrain, *mouth, way)).collect();
            let mut fix = open_walls(terrain, walls, terrain.dialect.blank());
            if fix.change.cells().iter().any(|pos| terrain.doors.contains(*pos)) {
                // That would let Pac-Man into the ghosts' house.
                fix.safety = Safety::Lossy;
            }
            let fault =
                fault.at(map.spans(opening.iter().copied()), "leads nowhere").offering(Some(fix));
            findings.add(if super::holds_a_start(map, opening) {
                fault
            } else {
                fault.fixed_by(Safety::Lossy, "close this side", Change::Write(Tile::Wall))
            });
        }
    }
}

/// The walls from the far edge inwards, up to the first that touches a corridor.
fn far_side(terrain: &Terrain, mouth: Pos, way: Direction) -> Vec<Pos> {
    let size = terrain.size();
    let is_on_edge = |pos: Pos, side: Direction| size.to_edge(pos, side) == pos;
    // From a corner, digging on would take away a whole side of the border.
    let is_corner = Direction::ALL.into_iter().filter(|side| is_on_edge(mouth, *side)).count() > 1;
    let touches_corridor = |pos: Pos| {
        let mut around = Direction::ALL.into_iter().filter_map(|side| size.step_inside(pos, side));
        around.any(|next| terrain.matters(next) || terrain.unknown.contains(next))
    };
    let mut pos = size.step(mouth, way);
    let mut walls = vec![pos];
    while !is_corner && !touches_corridor(pos) {
        pos = size.step(pos, way);
        walls.push(pos);
    }
    walls.retain(|pos| !terrain.walkable().contains(*pos));
    walls
}
