use super::{
    Analysis, Change, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Safety, Terrain,
};
use crate::lint::opening::Openings;
use crate::map::draft::Tile;
use crate::map::grid::Pos;
use crate::support::text::count;

pub(super) const CHECK: Check = Check {
    code: "unreachable-pills",
    level: CheckLevel::Warning,
    summary: "pills that Pac-Man cannot reach, so the map cannot be won",
    explanation: "A board is cleared when every pill is eaten, so one pill behind walls makes the \
        map impossible to win. Ways through the wrapping edges count. Power pills are left out in \
        a dialect whose game is won without eating them. Each sealed region is reported once; \
        --unsafe-fixes opens the fewest walls that let Pac-Man in.",
    example: ("native", || "WWWWWWWWWW\nWP...GW..W\nWWWWWWWWWW\n".into()),
    detect: Detect::Terrain(detect),
};

/// The advice when Pac-Man can reach no pill at all.
pub(super) const WALLED_IN: &str = "Pac-Man's start is walled in; open a way out of it";

/// A map in more pieces than this is noise, and no guess would make a maze of it.
const MOST_REGIONS_TO_OPEN: usize = 1000;

fn detect(terrain: &Terrain, map: &Analysis, findings: &mut CheckOutput) {
    let Some(reachable) = terrain.reachable() else {
        return;
    };
    if terrain.pills.is_subset_of(reachable) {
        return;
    }
    let (mut regions, mut all) = (Vec::new(), 0);
    let walkable = terrain.walkable();
    walkable.cells.without(reachable).for_each_region(&terrain.pills, walkable.edges, |region| {
        all += 1;
        if regions.len() < findings.limit {
            regions.push(terrain.pills.runs_in(region));
        }
    });
    findings.omitted += all - regions.len();
    let mut openings =
        (all <= MOST_REGIONS_TO_OPEN).then(|| Openings::new(terrain, walkable, reachable));
    let pills_in_reach = terrain.pills.and(reachable).len();
    let help = if pills_in_reach == 0 { WALLED_IN } else { "open a way to them" };
    for runs in regions {
        let pills = runs.iter().map(|run| run.x.len()).sum();
        let message =
            format!("{} cannot be reached, so the map cannot be won", count(pills, "pill"));
        let first = Pos::new(runs[0].x.start, runs[0].y);
        let fault = Diagnostic::new(message, help).at(map.spans(runs), "sealed off").offering(
            openings.as_mut().and_then(|openings| openings.fix(first, map.dialect.blank())),
        );
        // When Pac-Man is the one sealed in, walling up the pills would wipe out the map.
        findings.add(if pills < pills_in_reach {
            fault.fixed_by(Safety::Lossy, "wall up the pills", Change::Write(Tile::Wall))
        } else {
            fault
        });
    }
}
