//! The connected regions of a set, flooded a word at a time rather than a cell at a time.

use std::collections::VecDeque;

use super::spread::spread;
use super::{Bits, Run, set_bits};
use crate::map::grid::geometry::{next_index, previous_index};
use crate::map::grid::{Edges, Pos};

/// Connected cells of a set. One value is reused for region after region, to spare allocations.
#[derive(Default)]
pub(crate) struct Region {
    /// The index of a word of the set, and bits of it. A word may come more than once.
    pieces: Vec<(usize, u64)>,
}

/// Some cells of one word.
struct Seeds {
    y: usize,
    /// Which word of the row.
    column: usize,
    bits: u64,
}

impl Bits {
    /// The cells of the set that can be walked to from `starts`.
    pub fn reachable_from(&self, starts: &[Pos], edges: Edges) -> Self {
        // A sweep gains nothing if a row is only one word long.
        if let [start] = starts
            && self.stride > 1
            && let Some(reached) = self.sweep(*start, edges)
        {
            return reached;
        }
        self.flood_by_words(starts, edges)
    }

    pub(super) fn flood_by_words(&self, starts: &[Pos], edges: Edges) -> Self {
        let mut unreached = self.clone();
        let mut pending = VecDeque::new();
        for start in starts {
            unreached.take_region(*start, edges, &mut pending, |_| {});
        }
        // Work in place, since on a large map allocating a new set costs as much as the fill.
        let mut reached = unreached;
        for (word, all) in reached.words.iter_mut().zip(&self.words) {
            *word = all & !*word;
        }
        reached
    }

    /// Visits each connected region of the set that holds a cell of `seeds`, in reading order.
    pub fn for_each_region(
        mut self,
        seeds: &Self,
        edges: Edges,
        mut visit: impl FnMut(&mut Region),
    ) {
        let mut region = Region::default();
        let mut pending = VecDeque::new();
        for index in 0..self.words.len() {
            // Taking a region out of the set takes its other seeds with it.
            while let Some(bit) = set_bits(self.words[index] & seeds.words[index]).next() {
                region.pieces.clear();
                let keep = |piece| region.pieces.push(piece);
                self.take_region(self.cell(index, bit), edges, &mut pending, keep);
                visit(&mut region);
            }
        }
    }

    /// The cells that `region` shares with this set.
    pub fn runs_in(&self, region: &mut Region) -> Vec<Run> {
        region.pieces.sort_unstable();
        let words = region.pieces.chunk_by(|a, b| a.0 == b.0).map(|pieces| {
            let (index, _) = pieces[0];
            let in_region = pieces.iter().fold(0, |word, (_, bits)| word | bits);
            (index, in_region & self.words[index])
        });
        self.runs_of(words)
    }

    /// How many cells `region` shares with this set, and one of them.
    pub fn count_in(&self, region: &Region) -> (usize, Option<Pos>) {
        let mut count = 0;
        let mut example = None;
        for &(index, bits) in &region.pieces {
            let shared = bits & self.words[index];
            count += shared.count_ones() as usize;
            if example.is_none() {
                example = set_bits(shared).next().map(|bit| self.cell(index, bit));
            }
        }
        (count, example)
    }

    /// Removes the cells connected to `start` from the set, and passes each piece to `keep`.
    /// `pending` is scratch space for the stack of places still to visit.
    ///
    /// It goes up and down first, and only then to the sides. So it sweeps one column of words at
    /// a time and takes most of a word's runs together, even in winding corridors.
    fn take_region(
        &mut self,
        start: Pos,
        edges: Edges,
        pending: &mut VecDeque<Seeds>,
        mut keep: impl FnMut((usize, u64)),
    ) {
        let (stride, height, wraps) = (self.stride, self.height, edges == Edges::Wrap);
        pending.push_back(Seeds { y: start.y, column: start.x / 64, bits: 1 << (start.x % 64) });
        while let Some(Seeds { y, column, bits }) = pending.pop_front() {
            let index = y * stride + column;
            let seeds = bits & self.words[index];
            if seeds == 0 {
                continue;
            }
            let taken = spread(seeds, self.words[index]);
            self.words[index] &= !taken;
            keep((index, taken));

            let untaken = |y: usize, column: usize, bits: u64| {
                (self.words[y * stride + column] & bits != 0).then_some(Seeds { y, column, bits })
            };
            // Above and below, the same bits touch what was taken.
            if (wraps || y > 0)
                && let Some(above) = untaken(previous_index(y, height), column, taken)
            {
                pending.push_front(above);
            }
            if (wraps || y + 1 < height)
                && let Some(below) = untaken(next_index(y, height), column, taken)
            {
                pending.push_front(below);
            }
            // To each side only one can: this word's first cell touches the last of the word
            // before, and the other way round.
            let (before, after) = (previous_index(column, stride), next_index(column, stride));
            if taken & 1 == 1
                && (wraps || column > 0)
                && let Some(left) = untaken(y, before, 1 << self.last_bit(before))
            {
                pending.push_back(left);
            }
            if taken >> self.last_bit(column) == 1
                && (wraps || column + 1 < stride)
                && let Some(right) = untaken(y, after, 1)
            {
                pending.push_back(right);
            }
        }
    }
}
