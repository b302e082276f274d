use super::{Analysis, Check, Detect, Diagnostic, Findings, Level, Terrain};
use crate::grid::{Direction, Pos};

pub(super) const CHECK: Check = Check {
    code: "blocked-tunnel",
    level: Level::Warning,
    summary: "an open edge cell whose far side is wall",
    explanation: "Edges wrap: leaving on one side comes back on the other. An opening in the border \
        looks like a tunnel, but with a wall on the far side it leads nowhere.",
    example: || "WWWWWWW\n.P...GW\nWWWWWWW\n".into(),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, found: &mut Findings) {
    let size = terrain.size();
    for (way, edge) in Direction::ALL.into_iter().zip(["top", "bottom", "left", "right"]) {
        let is_blocked = |pos: &Pos| {
            terrain.open.contains(*pos)
                && !terrain.unknown.contains(*pos)
                && !terrain.open.contains(size.step(*pos, way))
        };
        let blocked: Vec<Pos> = size.edge(way).filter(is_blocked).collect();
        for opening in blocked.chunk_by(|a, b| a.x + a.y + 1 == b.x + b.y) {
            let far = size.step(opening[0], way);
            let help = format!(
                "open the far side, at row {} column {}, or close this one with wall",
                far.row(),
                far.column()
            );
            let fault =
                Diagnostic::new(format!("this opening in the {edge} edge wraps into a wall"), help);
            found.add(fault.at(map.spans(opening.iter().copied()), "leads nowhere"));
        }
    }
}
