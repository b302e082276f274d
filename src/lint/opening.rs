//! The fewest walls to open between Pac-Man and what is sealed off from him.

use super::fix::{Change, Fix, Safety};
use crate::map::draft::Tile;
use crate::map::grid::{Bits, Direction, Grid, Ground, Pos};
use crate::map::terrain::Terrain;
use crate::support::text::{list, thousands};

/// A title names this many walls, and counts the rest.
const MOST_NAMED: usize = 4;

/// A shortest-path search (Dial's algorithm) from every cell that Pac-Man can reach, in which only
/// walls have a cost. It runs only as far as it is asked to.
pub(super) struct Openings<'a> {
    terrain: &'a Terrain,
    ground: &'a Ground,
    reachable: &'a Bits,
    /// For each cell that the search has reached, the direction that leads back.
    back: Grid<Option<Direction>>,
    /// The queue: one bucket of cells for each number of walls on the way to them.
    queues: Vec<Vec<Pos>>,
    cost: usize,
}

impl<'a> Openings<'a> {
    pub fn new(terrain: &'a Terrain, ground: &'a Ground, reachable: &'a Bits) -> Self {
        Self {
            terrain,
            ground,
            reachable,
            back: Grid::filled(terrain.size(), None),
            queues: vec![reachable.iter().collect()],
            cost: 0,
        }
    }

    /// The fix that joins `target` to the rest, by painting `tile`.
    pub fn fix(&mut self, target: Pos, tile: Tile) -> Option<Fix> {
        while self.back[target].is_none() {
            let from = self.next_cell()?;
            self.go_on_from(from);
        }
        let size = self.terrain.size();
        let (mut walls, mut pos) = (Vec::new(), target);
        while let Some(way) = self.back[pos] {
            walls.push(pos);
            pos = size.step(pos, way);
        }
        walls.retain(|pos| !self.ground.contains(*pos));
        Some(open_walls(self.terrain, walls, tile))
    }

    fn next_cell(&mut self) -> Option<Pos> {
        loop {
            match self.queues.get_mut(self.cost)?.pop() {
                Some(pos) => return Some(pos),
                None => self.cost += 1,
            }
        }
    }

    /// A cell costs the same from every side, so the first way to it is a cheapest.
    fn go_on_from(&mut self, from: Pos) {
        for way in Direction::ALL {
            let Some(to) = self.ground.edges.step(self.ground.size(), from, way) else {
                continue;
            };
            if self.reachable.contains(to) || self.back[to].is_some() {
                continue;
            }
            self.back[to] = Some(way.opposite());
            let cost = self.cost + self.cost_of(to);
            if self.queues.len() <= cost {
                self.queues.resize(cost + 1, Vec::new());
            }
            self.queues[cost].push(to);
        }
    }

    fn cost_of(&self, pos: Pos) -> usize {
        let (open, size) = (self.ground, self.terrain.size());
        let is_border = |way| size.to_edge(pos, way) == pos && open.neighbour(pos, way).is_none();
        if open.contains(pos) {
            0
        } else if Direction::ALL.into_iter().any(is_border) || self.terrain.doors.contains(pos) {
            // A hole in the border would be a new fault, and a door is there on purpose, so both
            // cost more than a wall.
            size.width + size.height
        } else if self.terrain.is_mirrored() && size.mirror_x(pos) != pos {
            2
        } else {
            1
        }
    }
}

/// The fix that opens `walls` and, in a symmetric maze, their mirror images.
pub(super) fn open_walls(terrain: &Terrain, mut walls: Vec<Pos>, tile: Tile) -> Fix {
    if terrain.is_mirrored() {
        let images: Vec<Pos> = walls.iter().map(|pos| terrain.size().mirror_x(*pos)).collect();
        walls.extend(images.into_iter().filter(|pos| !terrain.open.contains(*pos)));
    }
    walls.sort();
    walls.dedup();
    let mut places: Vec<String> = walls.iter().take(MOST_NAMED).map(Pos::to_string).collect();
    if walls.len() > MOST_NAMED {
        places.push(format!("{} more", thousands(walls.len() - MOST_NAMED)));
    }
    let noun = if walls.len() == 1 { "wall" } else { "walls" };
    let how = if tile == Tile::Door { " for ghosts only" } else { "" };
    Fix {
        safety: Safety::Unsafe,
        title: format!("open the {noun} at {}{how}", list(&places)),
        change: Change::Paint(walls, tile),
    }
}
