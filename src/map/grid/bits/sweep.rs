//! A flood fill that sweeps down and up a map, a whole row at a time.
//!
//! A Pac-Man maze is full of loops, so two or three sweeps fill it, several times faster than
//! filling word by word. In a maze of long dead ends, sweeps make little progress and are
//! abandoned.

use super::Bits;
use super::spread::{spread, spread_up};
use crate::map::grid::{Direction, Edges, Pos};

/// After this many sweeps, the attempt has added about a tenth to the time of the fill that takes
/// over.
const MOST_VISITS_TO_A_ROW: usize = 8;

/// A row of the map, and the cells of it that the flood has got to.
struct FloodedRow<'a> {
    open: &'a [u64],
    reached: &'a mut [u64],
    /// The bit of the last word that stands for the last cell.
    last_bit: usize,
    edges: Edges,
}

impl Bits {
    /// The cells that can be walked to from `start`, or `None` if sweeps do not suit this set.
    pub(super) fn sweep(&self, start: Pos, edges: Edges) -> Option<Self> {
        let mut reached = Self::new(self.size());
        let mut seeds = vec![0; self.stride];
        seeds[start.x / 64] = 1 << (start.x % 64);
        let first_row = &mut reached.words[self.row_words(start.y)];
        self.row_to_fill(start.y, first_row, edges).fill_from(&seeds);

        // Rows that have grown, and have still to spill into the next row: in the direction of
        // this sweep, and in that of the one after.
        let (mut onwards, mut backwards) = (vec![start.y], vec![start.y]);
        let mut way = Direction::Down;
        let mut visits_left = MOST_VISITS_TO_A_ROW * self.height;
        while !onwards.is_empty() {
            while let Some(from) = onwards.pop() {
                visits_left = visits_left.checked_sub(1)?;
                if let Some(grown) = self.spill(&mut reached, from, way, edges) {
                    backwards.push(grown);
                    if onwards.last() != Some(&grown) {
                        onwards.push(grown);
                    }
                }
            }
            std::mem::swap(&mut onwards, &mut backwards);
            way = way.opposite();
        }
        Some(reached)
    }

    /// Lets the flood go from row `from` into the next one. Returns that row, if it has grown.
    fn spill(
        &self,
        reached: &mut Self,
        from: usize,
        way: Direction,
        edges: Edges,
    ) -> Option<usize> {
        let to = edges.step(self.size(), Pos::new(0, from), way)?.y;
        // The only row of a map that wraps is its own neighbour, and has nothing to gain.
        let [source, target] =
            reached.words.get_disjoint_mut([self.row_words(from), self.row_words(to)]).ok()?;
        let mut row = self.row_to_fill(to, target, edges);
        if !row.would_gain_from(source) {
            return None;
        }
        row.fill_from(source);
        Some(to)
    }

    fn row_to_fill<'a>(&'a self, y: usize, reached: &'a mut [u64], edges: Edges) -> FloodedRow<'a> {
        let open = &self.words[self.row_words(y)];
        FloodedRow { open, reached, last_bit: self.last_bit(self.stride - 1), edges }
    }
}

impl FloodedRow<'_> {
    fn would_gain_from(&self, seeds: &[u64]) -> bool {
        // With no early exit, the compiler can take several words at once.
        let mut gain = 0;
        for ((seeds, open), reached) in seeds.iter().zip(self.open).zip(&*self.reached) {
            gain |= seeds & open & !reached;
        }
        gain != 0
    }

    /// Reaches each run of open cells that holds one of `seeds`.
    fn fill_from(&mut self, seeds: &[u64]) {
        self.fill_rightwards(seeds);
        self.fill_leftwards();
        if self.edges == Edges::Wrap && self.join_ends() {
            self.fill_rightwards(seeds);
            self.fill_leftwards();
        }
    }

    fn fill_rightwards(&mut self, seeds: &[u64]) {
        let mut entering = 0;
        for ((seeds, open), reached) in seeds.iter().zip(self.open).zip(&mut *self.reached) {
            *reached = spread_up((seeds | *reached | entering) & open, *open);
            entering = *reached >> 63;
        }
    }

    fn fill_leftwards(&mut self) {
        let mut entering = 0;
        for (open, reached) in self.open.iter().zip(&mut *self.reached).rev() {
            if (*reached >> 1 | entering) & open & !*reached != 0 {
                *reached = spread((*reached | entering) & open, *open);
            }
            entering = *reached << 63;
        }
    }

    /// Extends the fill through a tunnel, if it has reached only one end. Returns whether it did.
    fn join_ends(&mut self) -> bool {
        let (last, last_cell) = (self.open.len() - 1, 1 << self.last_bit);
        let ends = |row: &[u64]| (row[0] & 1 != 0, row[last] & last_cell != 0);
        let (has_left, has_right) = ends(self.reached);
        if ends(self.open) != (true, true) || has_left == has_right {
            return false;
        }
        self.reached[0] |= 1;
        self.reached[last] |= last_cell;
        true
    }
}
