//! The tile that each symbol of one maze stands for, judged by how many cells it has and where
//! they lie. What games usually mean by a character only breaks ties.

mod doubt;
mod walls;

use std::collections::BTreeSet;

use super::GuessedSymbol;
use super::hints::{is_ghost_initial, usual};
use super::network::OpenSymbols;
use super::shapes::{around, ground, outline};
use super::sketch::{Sketch, SymbolCells};
use crate::map::dialect::Tile;
use crate::map::grid::{Bits, Direction, Pos, Size};

/// A symbol with no more cells than this marks single objects rather than parts of the maze.
const FEW: usize = 8;
/// A kind of wall with no more cells than this may be something else.
const MOST_CELLS_OF_A_RARE_WALL: usize = 2;
/// The most cells of a door that touch the corridors.
const WIDEST_DOOR: usize = 4;
const SMALLEST_HOUSE: usize = 4;
/// The most cells of a symbol for ghosts, for fruit or for portals.
const MOST_MARKERS: usize = 4;
/// A maze with this many wall symbols spells its walls by their shape.
const FEWEST_WALL_SHAPES: usize = 6;
const FEWEST_NAMED_GHOSTS: usize = 3;

pub(super) fn assign(sketch: &Sketch, network: &OpenSymbols) -> Vec<GuessedSymbol> {
    let mut roles = Roles::new(sketch, network);
    roles.close_wall_numbers();
    roles.open_low_numbers();
    roles.find_door();
    roles.open_what_is_no_wall();
    roles.find_pills();
    roles.find_power_pills();
    roles.find_pacman();
    roles.assign_the_rest()
}

/// The roles that are decided so far. A symbol is identified by its `index` in the sketch.
struct Roles<'a> {
    sketch: &'a Sketch,
    corridors: Bits,
    /// `None` for an open symbol whose role is not known yet.
    tiles: Vec<Option<Tile>>,
}

/// The steps, in the order in which they are taken.
impl<'a> Roles<'a> {
    fn new(sketch: &'a Sketch, network: &OpenSymbols) -> Self {
        let tile = |is_open: &bool| if *is_open { None } else { Some(Tile::Wall) };
        let tiles = network.is_open.iter().map(tile).collect();
        Self { sketch, corridors: network.corridors.clone(), tiles }
    }

    /// Picks the door. A character that is usual for doors wins, and then the one nearest the
    /// middle.
    fn find_door(&mut self) {
        let rank = |index: &usize| {
            // In half cells, so that the middle of an even width is a whole number.
            let centres = self.cells(*index).iter().map(|pos| 2 * pos.x + 1);
            let middle = centres.sum::<usize>() / self.count(*index);
            (self.usual(*index) != Some(Tile::Door), middle.abs_diff(self.size().width))
        };
        if let Some(door) = self.all().filter(|index| self.could_be_door(*index)).min_by_key(rank) {
            self.close(door, Tile::Door);
        }
    }

    /// Picks the pills: the commonest symbol of the corridors, and any symbol scattered among it.
    fn find_pills(&mut self) {
        let has_dots = self.unknown().iter().any(|index| self.usual(*index) == Some(Tile::Pill));
        let rank = |index: &usize| {
            // A dot wins with a tenth of another symbol's cells. A usual floor needs four times
            // as many, and never wins over a dot.
            let weight = match self.usual(*index) {
                Some(Tile::Pill) => 40,
                Some(Tile::Floor) => usize::from(!has_dots),
                _ => 4,
            };
            weight * self.cells(*index).and(&self.corridors).len()
        };
        let Some(main) = self.unknown().into_iter().max_by_key(rank) else {
            return;
        };
        for index in self.unknown() {
            if index == main || self.is_scattered_among(index, main) {
                self.tiles[index] = Some(Tile::Pill);
            }
        }
    }

    /// Picks the power pills. Symbols that lie in all four quarters of the maze are preferred, and
    /// then characters that are usual for power pills.
    fn find_power_pills(&mut self) {
        let is_usual = |index: usize| self.usual(index) == Some(Tile::PowerPill);
        let is_all_around = |index: usize| {
            let size = self.size();
            let quarter = |pos: Pos| (2 * pos.x < size.width, 2 * pos.y < size.height);
            self.cells(index).iter().map(quarter).collect::<BTreeSet<_>>().len() == 4
        };
        let rank = |index: &usize| (is_all_around(*index), is_usual(*index));
        let mut candidates = self.unknown();
        candidates.retain(|index| self.could_be_power_pills(*index));
        let best = candidates.iter().map(rank).max();
        candidates.retain(|index| Some(rank(index)) == best);
        for index in candidates {
            self.tiles[index] = Some(Tile::PowerPill);
        }
    }

    /// Picks Pac-Man. A usual character wins, and then the one nearest to his start in the arcade
    /// game. A `P` among the ghosts is Pinky, unless no other symbol could be Pac-Man.
    fn find_pacman(&mut self) {
        let home = Pos::new(self.size().width / 2, self.size().height * 3 / 4);
        let rank = |&index: &usize| {
            let pos = self.cells(index).iter().next().unwrap_or_default();
            let is_usual = self.usual(index) == Some(Tile::Pacman);
            let distance = pos.x.abs_diff(home.x) + pos.y.abs_diff(home.y);
            (self.is_with_ghosts(index), !is_usual, self.text(index) != "p", distance)
        };
        let candidates = self.unknown().into_iter().filter(|index| self.could_be_pacman(*index));
        if let Some(index) = candidates.min_by_key(rank) {
            self.tiles[index] = Some(Tile::Pacman);
        }
    }

    /// Gives each symbol that no step claimed its likeliest role, and says how sure each role is.
    fn assign_the_rest(mut self) -> Vec<GuessedSymbol> {
        let tiles: Vec<Tile> =
            self.all().map(|index| self.tiles[index].unwrap_or(self.likeliest(index))).collect();
        self.tiles = tiles.iter().copied().map(Some).collect();
        let guessed = |(index, tile)| GuessedSymbol {
            text: self.text(index).to_owned(),
            tile,
            count: self.count(index),
            is_doubtful: !self.is_sure(index, tile),
        };
        tiles.into_iter().enumerate().map(guessed).collect()
    }

    fn likeliest(&self, index: usize) -> Tile {
        let is_lone = |index: &usize| self.count(*index) == 1;
        // Several symbols that have one cell each are most often the ghosts.
        let is_one_of_a_team = is_lone(&index)
            && self.unknown().into_iter().filter(is_lone).count() >= FEWEST_NAMED_GHOSTS;
        let is_in_house = self.is_central(index) && self.is_with_ghosts(index);
        match self.usual(index) {
            Some(tile @ (Tile::Den | Tile::Floor)) => tile,
            _ if self.count(index) > MOST_MARKERS => Tile::Floor,
            _ if is_in_house || is_one_of_a_team || self.text(index) == "g" => Tile::Den,
            _ => Tile::Other,
        }
    }

    /// Gives a symbol a role that Pac-Man cannot walk on.
    fn close(&mut self, index: usize, tile: Tile) {
        self.corridors = self.corridors_without(index);
        self.tiles[index] = Some(tile);
    }
}

/// What the steps ask about a symbol.
impl<'a> Roles<'a> {
    /// A few cells in the middle that lead from the corridors into the house, or the whole house.
    fn could_be_door(&self, index: usize) -> bool {
        let cells = self.cells(index);
        let usual = self.usual(index);
        let corridors = self.corridors_without(index);
        let entrance = cells.and(&around(&corridors));
        let touching = entrance.len();
        let is_one_piece = |cells: &Bits| ground(cells).region_with_most(cells) == *cells;
        let outdoors = self.outdoors(&corridors);
        let gates = cells.iter().filter(|pos| self.is_gate(*pos, &corridors, &outdoors)).count();
        // A ghost that waits outside may hide half of the door.
        let is_gateway = 2 * gates >= cells.len();
        let is_house =
            cells.len() >= SMALLEST_HOUSE && touching < cells.len() && usual != Some(Tile::Den);
        self.is_central(index)
            && is_one_piece(cells)
            && is_one_piece(&entrance)
            && 2 * cells.len() < corridors.len()
            && (1..=WIDEST_DOOR).contains(&touching)
            && !matches!(usual, Some(Tile::Pacman | Tile::Floor))
            && !(cells.len() == 1 && is_ghost_initial(self.text(index)))
            && (is_house || is_gateway)
    }

    /// Whether the symbol has one cell, and either is usual for Pac-Man, or has no usual meaning
    /// and stands apart from the ghosts.
    fn could_be_pacman(&self, index: usize) -> bool {
        self.count(index) == 1
            && match self.usual(index) {
                Some(tile) => tile == Tile::Pacman,
                None => self.text(index) != "g" && !self.is_with_ghosts(index),
            }
    }

    /// Whether `pos` has a corridor above it and the house below, or the other way round.
    fn is_gate(&self, pos: Pos, corridors: &Bits, outdoors: &Bits) -> bool {
        [Direction::Up, Direction::Down].into_iter().any(|way| {
            let outside = self.size().step(pos, way);
            let inside = self.size().step(pos, way.opposite());
            corridors.contains(outside) && !outdoors.contains(inside)
        })
    }

    /// Many cells, all in the corridors, with the symbol `main` on two thirds of their neighbours.
    fn is_scattered_among(&self, index: usize, main: usize) -> bool {
        let cells = self.cells(index);
        let neighbours = around(cells).and(&self.corridors);
        cells.len() > self.most_power_pills()
            && cells.is_subset_of(&self.corridors)
            && 3 * neighbours.and(self.cells(main)).len() >= 2 * neighbours.len()
            && !matches!(self.usual(index), Some(Tile::Floor | Tile::PowerPill | Tile::Den))
    }

    /// A few cells, apart from each other, out among the pills.
    fn could_be_power_pills(&self, index: usize) -> bool {
        let cells = self.cells(index);
        let usual = self.usual(index);
        ((2..=self.most_power_pills()).contains(&cells.len()) || usual == Some(Tile::PowerPill))
            && around(cells).and(cells).is_empty()
            && cells.is_subset_of(&self.corridors)
            && cells.and(&outline(self.size())).is_empty()
            && (!self.is_central(index)
                || usual == Some(Tile::PowerPill) && !self.is_with_ghosts(index))
            && !matches!(usual, Some(Tile::Den | Tile::Floor))
    }

    fn most_power_pills(&self) -> usize {
        FEW.max(self.corridors.len() / 30)
    }

    /// Whether the symbol is off the corridors, or next to the door or to another one-cell symbol.
    fn is_with_ghosts(&self, index: usize) -> bool {
        let next = around(self.cells(index));
        let is_adjacent_ghost_or_door = |other: usize| {
            let is_figure =
                matches!(self.tiles[other], None | Some(Tile::Den)) && self.count(other) == 1;
            (is_figure || self.tiles[other] == Some(Tile::Door))
                && !self.cells(other).and(&next).is_empty()
        };
        self.cells(index).and(&self.corridors).is_empty()
            || self.all().any(is_adjacent_ghost_or_door)
    }

    /// The corridors, and the symbols that line them with over a third of their cells.
    fn outdoors(&self, corridors: &Bits) -> Bits {
        let lining = around(corridors).without(corridors);
        let mut outdoors = corridors.clone();
        for SymbolCells { cells, .. } in &self.sketch.symbols {
            if 3 * cells.and(&lining).len() > cells.len() {
                outdoors = outdoors.or(cells);
            }
        }
        outdoors
    }

    fn corridors_without(&self, index: usize) -> Bits {
        let rest = self.corridors.without(self.cells(index));
        ground(&rest).region_with_most(&rest)
    }

    /// Whether all the symbol's cells avoid the outer quarters of the width and fifths of the
    /// height.
    fn is_central(&self, index: usize) -> bool {
        let size = self.size();
        let is_inside = |at: usize, length: usize, part: usize| {
            (length / part..length - length / part).contains(&at)
        };
        self.cells(index)
            .iter()
            .all(|pos| is_inside(pos.x, size.width, 4) && is_inside(pos.y, size.height, 5))
    }

    /// What games usually mean by the symbol.
    fn usual(&self, index: usize) -> Option<Tile> {
        usual(self.text(index))
    }

    fn all(&self) -> std::ops::Range<usize> {
        0..self.tiles.len()
    }

    fn unknown(&self) -> Vec<usize> {
        self.all().filter(|index| self.tiles[*index].is_none()).collect()
    }

    fn walls(&self) -> impl Iterator<Item = usize> {
        self.all().filter(|index| self.tiles[*index] == Some(Tile::Wall))
    }

    fn text(&self, index: usize) -> &'a str {
        &self.sketch.symbols[index].text
    }

    fn cells(&self, index: usize) -> &'a Bits {
        &self.sketch.symbols[index].cells
    }

    fn count(&self, index: usize) -> usize {
        self.cells(index).len()
    }

    fn size(&self) -> Size {
        self.sketch.size
    }
}
