//! The fewest walls to open between Pac-Man and what is sealed off from him.

use super::Terrain;
use super::fix::{Change, Fix, Safety};
use crate::grid::{Bits, Direction, Grid, Pos};
use crate::map::Tile;
use crate::text::{list, thousands};

/// A title names this many walls, and counts the rest.
const MOST_NAMED: usize = 4;

/// A search outwards from all that Pac-Man can reach, in which only walls cost anything.
/// It goes no further than it is asked to.
pub(super) struct Openings<'a> {
    terrain: &'a Terrain,
    reachable: &'a Bits,
    /// For each cell that the search has come to, the way back.
    back: Grid<Option<Direction>>,
    /// The cells to go on from, by the number of walls on the way to them.
    queues: Vec<Vec<Pos>>,
    cost: usize,
}

impl<'a> Openings<'a> {
    pub fn new(terrain: &'a Terrain, reachable: &'a Bits) -> Self {
        Self {
            terrain,
            reachable,
            back: Grid::filled(terrain.size(), None),
            queues: vec![reachable.iter().collect()],
            cost: 0,
        }
    }

    /// The fix that lets Pac-Man get to `target`.
    pub fn fix(&mut self, target: Pos) -> Option<Fix> {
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
        walls.retain(|pos| !self.terrain.open.contains(*pos));
        Some(open_walls(self.terrain, walls))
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
            let to = self.terrain.size().step(from, way);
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
        let (open, size) = (&self.terrain.open, self.terrain.size());
        let is_border = |way| size.to_edge(pos, way) == pos && !open.contains(size.step(pos, way));
        if open.contains(pos) {
            0
        } else if Direction::ALL.into_iter().any(is_border) {
            // A hole in the border would be a new fault, so it is the last resort.
            size.width + size.height
        } else if self.terrain.is_mirrored() && size.mirror_x(pos) != pos {
            2
        } else {
            1
        }
    }
}

/// The fix that opens `walls` and, in a mirrored maze, their images.
pub(super) fn open_walls(terrain: &Terrain, mut walls: Vec<Pos>) -> Fix {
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
    Fix {
        safety: Safety::Unsafe,
        title: format!("open the {noun} at {}", list(&places)),
        change: Change::Paint(walls, Tile::Pill),
    }
}
