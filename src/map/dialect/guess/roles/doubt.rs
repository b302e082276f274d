//! Decides whether a guessed role is sure or doubtful. A role is sure if the symbol's cells allow
//! hardly any other reading, or if their positions agree with the usual meaning of the character.
//! The character alone proves nothing.

use super::{FEW, FEWEST_WALL_SHAPES, MOST_CELLS_OF_A_RARE_WALL, Roles};
use crate::map::dialect::Tile;
use crate::map::dialect::guess::shapes::{around, diagonal};

/// As many as the arcade maze has.
const USUAL_POWER_PILLS: usize = 4;

impl Roles<'_> {
    /// Every symbol must have its role before this is asked.
    pub(super) fn is_sure(&self, index: usize, tile: Tile) -> bool {
        let is_usual = self.usual(index) == Some(tile);
        match tile {
            Tile::Wall => self.is_surely_wall(index),
            Tile::Pill => self.is_surely_pill(index),
            // Games also write walls, pills and fruit as `*`, so only a round letter counts.
            Tile::PowerPill => {
                matches!(self.text(index), "o" | "O")
                    && self.count(index) > 1
                    && self.has_sure_pill()
            }
            Tile::Floor => self.has_sure_pill() && (is_usual || self.is_surely_floor(index)),
            Tile::Pacman => is_usual && self.is_only_possible_pacman(index),
            Tile::Den => is_usual && self.cells(index).and(&self.corridors).is_empty(),
            // A grid cannot show whether a door stops Pac-Man, and some games let him through.
            Tile::Door | Tile::Other => false,
        }
    }

    /// A wall lines the corridors. A symbol that does not may be the void around the maze, one
    /// in the middle may be the ghosts' house, and a rare one may be anything.
    fn is_surely_wall(&self, index: usize) -> bool {
        let lining = around(&self.corridors).or(&diagonal(&self.corridors));
        let along_corridors = |index: usize| self.cells(index).and(&lining).len();
        if self.walls().max_by_key(|wall| along_corridors(*wall)) == Some(index) {
            return true;
        }
        let count = self.count(index);
        let is_a_shape = self.walls().count() >= FEWEST_WALL_SHAPES;
        let is_common = count > if is_a_shape { MOST_CELLS_OF_A_RARE_WALL } else { FEW };
        let is_corner = is_a_shape && self.cells(index).and(&around(&self.corridors)).is_empty();
        2 * along_corridors(index) >= count
            && !self.is_central(index)
            && (is_corner || is_common && !self.ends_corridors(self.cells(index)))
    }

    /// A dot must cover two fifths of the corridors. Any other symbol must cover three fifths, and
    /// the maze must have floor and power pills too: a game with one open symbol may keep its pills
    /// elsewhere.
    fn is_surely_pill(&self, index: usize) -> bool {
        let fifths = 5 * self.count(index) / self.corridors.len().max(1);
        match self.usual(index) {
            Some(Tile::Pill) => fifths >= 2,
            Some(Tile::Floor) => false,
            _ => {
                let cells_of = |tile| -> usize {
                    let symbols = self.all().filter(|other| self.tiles[*other] == Some(tile));
                    symbols.map(|other| self.count(other)).sum()
                };
                fifths >= 3
                    && cells_of(Tile::Floor) > 0
                    && cells_of(Tile::PowerPill) >= USUAL_POWER_PILLS
            }
        }
    }

    fn has_sure_pill(&self) -> bool {
        self.all().any(|index| self.tiles[index] == Some(Tile::Pill) && self.is_surely_pill(index))
    }

    /// A long stretch of the corridors that is not only the ghosts' house.
    fn is_surely_floor(&self, index: usize) -> bool {
        self.cells(index).and(&self.corridors).len() > 2 * FEW && !self.is_central(index)
    }

    /// Whether no other symbol could be Pac-Man.
    fn is_only_possible_pacman(&self, index: usize) -> bool {
        let is_rival = |other: usize| {
            other != index && self.tiles[other] != Some(Tile::Wall) && self.could_be_pacman(other)
        };
        !self.is_with_ghosts(index) && !self.all().any(is_rival)
    }
}
