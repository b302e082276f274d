//! Correcting the network's division into walls and open symbols.
//!
//! The search for the network opens only the symbols that improve it. Figures in the ghosts' house
//! or in a wide place add nothing, and portals may join it to the void outside, so the search
//! leaves those closed. It may also open a rare piece of wall.

use super::{FEW, FEWEST_WALL_SHAPES, MOST_CELLS_OF_A_RARE_WALL, MOST_MARKERS, Roles};
use crate::map::dialect::Tile;
use crate::map::dialect::guess::shapes::{around, diagonal, ground, outline};
use crate::map::grid::{Bits, Direction};

impl Roles<'_> {
    /// Games give their wall pieces neighbouring numbers. So a rare number is a wall too if three
    /// wall numbers differ from it by at most a third.
    pub(super) fn close_wall_numbers(&mut self) {
        // Games with one digit a cell have no families of walls.
        let large_number = |roles: &Self, index| roles.number(index).filter(|number| *number > 9);
        let common_walls =
            self.walls().filter(|wall| self.count(*wall) > MOST_CELLS_OF_A_RARE_WALL);
        let wall_numbers: Vec<u32> =
            common_walls.filter_map(|wall| large_number(self, wall)).collect();
        for index in self.unknown() {
            let Some(number) = large_number(self, index) else {
                continue;
            };
            let near = wall_numbers.iter().filter(|wall| wall.abs_diff(number) <= number / 3);
            if self.count(index) <= FEW && near.count() >= 3 && !self.is_a_way_through(index) {
                self.close(index, Tile::Wall);
            }
        }
    }

    /// For the same reason, a number far below those of most wall pieces is no wall, such as 0 or
    /// 21 beside walls that count from 100.
    pub(super) fn open_low_numbers(&mut self) {
        let numbered = |index: usize| Some((self.number(index)?, index));
        let mut walls: Vec<(u32, usize)> = self.walls().filter_map(numbered).collect();
        walls.sort_unstable();
        let is_leap = |pair: &[(u32, usize)]| pair[1].0 / 3 >= pair[0].0.max(10);
        let Some(last_low) = walls.windows(2).position(is_leap) else {
            return;
        };
        let (low, high) = walls.split_at(last_low + 1);
        let lining = around(&self.corridors);
        let along_corridors = |group: &[(u32, usize)]| -> usize {
            group.iter().map(|(_, index)| self.cells(*index).and(&lining).len()).sum()
        };
        if high.len() >= FEWEST_WALL_SHAPES && along_corridors(high) > 3 * along_corridors(low) {
            for (_, index) in low {
                self.tiles[*index] = None;
            }
        }
    }

    /// Opens the portals, the figures and the floor that were taken for walls.
    pub(super) fn open_what_is_no_wall(&mut self) {
        let walls: Vec<usize> = self.walls().collect();
        let border = outline(self.size());
        let lining = around(&self.corridors);
        for &index in walls.iter().skip(1) {
            let cells = self.cells(index);
            if is_drawn_line(self.text(index)) {
                continue;
            }
            let is_exit = cells.len() <= MOST_MARKERS && cells.is_subset_of(&border.and(&lining));
            if is_exit && (self.has_one_wall(&walls) || self.ends_corridors(cells)) {
                self.tiles[index] = Some(Tile::Other);
            } else if self.is_figure(index, &walls)
                || self.is_walled_in(index, walls[0])
                || self.opens_a_tunnel(cells)
                || self.text(index) == " "
            {
                self.tiles[index] = None;
            }
        }
    }

    /// Whether one symbol makes up five sixths of all `walls`. The game then probably has no other.
    fn has_one_wall(&self, walls: &[usize]) -> bool {
        let cells: usize = walls.iter().map(|index| self.count(*index)).sum();
        6 * self.count(walls[0]) >= 5 * cells
    }

    /// A rare symbol off the border, in a maze that does not spell its `walls` by their shape.
    /// Such a maze has one or two common wall symbols, and at most one rare one on its border.
    fn is_figure(&self, index: usize, walls: &[usize]) -> bool {
        let border = outline(self.size());
        let is_on_border = |index: usize| !self.cells(index).and(&border).is_empty();
        let (rare, common): (Vec<usize>, Vec<usize>) =
            walls.iter().partition(|wall| self.count(**wall) <= FEW);
        let has_plain_walls =
            common.len() <= 2 && rare.into_iter().filter(|wall| is_on_border(*wall)).count() <= 1;
        let is_corner = self.text(index) == "+";
        !is_on_border(index)
            && (self.has_one_wall(walls) && self.count(index) <= 3 * FEW
                || has_plain_walls && self.count(index) <= MOST_MARKERS && !is_corner)
    }

    /// Whether the symbol is the floor of the ghosts' house, or of sealed pockets in a maze whose
    /// corridors are lined by `main_wall`.
    fn is_walled_in(&self, index: usize, main_wall: usize) -> bool {
        let cells = self.cells(index);
        let lining = around(&self.corridors).without(&self.corridors);
        let near = around(&self.corridors).or(&diagonal(&self.corridors));
        let is_in_house = self.is_central(index) && cells.and(&near).is_empty();
        let is_in_pockets = cells.and(&outline(self.size())).is_empty()
            && 3 * cells.and(&lining).len() < cells.len()
            && 10 * self.cells(main_wall).and(&lining).len() >= 9 * lining.len();
        is_in_house || is_in_pockets
    }

    /// Whether `cells` are all that separates the two dead ends of a tunnel from the edges.
    fn opens_a_tunnel(&self, cells: &Bits) -> bool {
        let mouths = cells.and(&around(&self.dead_ends()));
        [Direction::Left, Direction::Up].into_iter().any(|way| {
            self.size()
                .edge(way)
                .any(|pos| mouths.contains(pos) && mouths.contains(self.size().step(pos, way)))
        })
    }

    /// Whether each of `cells` is next to a dead end.
    pub(super) fn ends_corridors(&self, cells: &Bits) -> bool {
        cells.is_subset_of(&around(&self.dead_ends()))
    }

    /// Whether the corridors would have more dead ends if this symbol were wall.
    fn is_a_way_through(&self, index: usize) -> bool {
        let dead_ends = |corridors: &Bits| ground(corridors).dead_ends().len();
        dead_ends(&self.corridors.without(self.cells(index))) > dead_ends(&self.corridors)
    }

    fn dead_ends(&self) -> Bits {
        ground(&self.corridors).dead_ends().without(&outline(self.size()))
    }

    fn number(&self, index: usize) -> Option<u32> {
        self.text(index).parse().ok()
    }
}

/// Whether `symbol` is one of Unicode's box-drawing characters.
fn is_drawn_line(symbol: &str) -> bool {
    symbol.starts_with(|ch| ('\u{2500}'..='\u{257F}').contains(&ch))
}
