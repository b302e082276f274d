//! The overlays that show where ghosts can go, and how soon, under the chosen rules.

use super::{Layer, Mark};
use crate::editor::Document;
use crate::game::engine::patrolled_cells;
use crate::game::rules::{Character, Rules, STEP, Ticks};
use crate::map::grid::{Bits, Flood, Ground, Pos};
use crate::map::terrain::Terrain;

/// Ghosts that behave alike, and so can be followed together.
struct Pack {
    character: Character,
    /// The soonest that they can leave their starts.
    release: Ticks,
    starts: Vec<Pos>,
}

/// The cells in play that no ghost can ever enter.
pub(super) fn unpatrolled(document: &Document, rules: &Rules) -> Option<Vec<Layer>> {
    let terrain = Terrain::of(document.draft())?;
    let mut cells = terrain.in_play().cells;
    for Pack { character, starts, .. } in packs(&terrain, rules) {
        let is_predictable =
            character.only_bounces() && !character.is_stopped_by_doors && !rules.frightened.reverse;
        cells =
            cells.without(&if character.pace.speed() + character.frightened_pace.speed() == 0.0 {
                Bits::from_cells(terrain.size(), starts)
            } else if is_predictable {
                patrolled_cells(&terrain.open, &starts)
            } else {
                terrain.open.reachable_from(&starts)
            });
    }
    Some(vec![Layer { mark: Mark::NoGhosts, cells }])
}

/// Whether Pac-Man or a ghost can reach each cell first, by shortest paths at their usual speeds.
pub(super) fn race(document: &Document, rules: &Rules) -> Option<Vec<Layer>> {
    let terrain = Terrain::of(document.draft())?;
    let (open, walkable) = (&terrain.open, terrain.walkable());
    let mut pacman = flood(walkable, &terrain.pacmen.cells);
    let with_flood = |pack: Pack| Some((flood(open, &pack.starts)?, pack));
    let mut packs = Vec::from_iter(packs(&terrain, rules).into_iter().filter_map(with_flood));
    let mut pacman_first = Layer::empty(Mark::PacmanFirst, open.size());
    let mut ghosts_first = Layer::empty(Mark::GhostsFirst, open.size());
    for pos in open.cells.iter() {
        let by_pacman = pacman.as_mut().and_then(|flood| flood.distance(walkable, pos));
        let arrivals =
            packs.iter_mut().filter_map(|(flood, pack)| pack.steps(flood.distance(open, pos)?));
        match (by_pacman, arrivals.reduce(f64::min)) {
            (None, None) => {}
            (Some(by_pacman), by_ghosts)
                if by_ghosts.is_none_or(|steps| (by_pacman as f64) < steps) =>
            {
                pacman_first.cells.insert(pos)
            }
            // A tie goes to the ghosts, since they would catch Pac-Man there.
            _ => ghosts_first.cells.insert(pos),
        }
    }
    Some(vec![pacman_first, ghosts_first])
}

impl Pack {
    /// The steps from the beginning until these ghosts can have made so many `moves`.
    fn steps(&self, moves: usize) -> Option<f64> {
        let walking = if moves == 0 { 0.0 } else { moves as f64 / self.character.pace.speed() };
        walking.is_finite().then(|| self.release as f64 / STEP as f64 + walking)
    }
}

fn packs(terrain: &Terrain, rules: &Rules) -> Vec<Pack> {
    let (starts, level) =
        (terrain.ghost_starts(), rules.at_level(rules.level, terrain.pills.len()));
    let count = rules.count_ghosts(terrain.own_ghosts(&starts));
    let mut packs: Vec<Pack> = Vec::new();
    for (index, start) in starts.cells.iter().cycle().take(count).enumerate() {
        let (character, release) = (*level.character(index), level.earliest_release(index));
        match packs.iter_mut().find(|pack| (pack.character, pack.release) == (character, release)) {
            Some(pack) => pack.starts.push(*start),
            None => packs.push(Pack { character, release, starts: vec![*start] }),
        }
    }
    packs
}

fn flood(ground: &Ground, starts: &[Pos]) -> Option<Flood> {
    let (first, others) = starts.split_first()?;
    let mut flood = Flood::new(ground, *first);
    for start in others {
        flood.add_origin(*start);
    }
    Some(flood)
}
