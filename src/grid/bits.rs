//! A set of cells, 64 to a word, so that whole-map questions cost a fraction of the cells.

use std::ops::Range;

use super::geometry::{next_index, previous_index};
use super::{Direction, Edges, Pos, Size};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bits {
    width: usize,
    height: usize,
    /// Words in a row. Bits past the width are always 0.
    stride: usize,
    words: Vec<u64>,
}

/// Cells side by side in one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub y: usize,
    pub x: Range<usize>,
}

impl From<Pos> for Run {
    fn from(pos: Pos) -> Self {
        Self { y: pos.y, x: pos.x..pos.x + 1 }
    }
}

/// Connected cells, as pieces of the words of the set that they were taken from.
#[derive(Default)]
pub(crate) struct Region {
    pieces: Vec<(usize, u64)>,
    pending: Vec<(usize, usize, u64)>,
}

impl Bits {
    pub fn new(size: Size) -> Self {
        let stride = size.width.div_ceil(64);
        Self {
            width: size.width,
            height: size.height,
            stride,
            words: vec![0; stride * size.height],
        }
    }

    pub fn from_cells(size: Size, cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut bits = Self::new(size);
        for pos in cells {
            bits.insert(pos);
        }
        bits
    }

    pub fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }

    /// False for any cell outside the grid.
    pub fn contains(&self, pos: Pos) -> bool {
        self.size().contains(pos) && self.words[self.word(pos)] >> (pos.x % 64) & 1 == 1
    }

    pub fn insert(&mut self, pos: Pos) {
        let word = self.word(pos);
        self.words[word] |= 1 << (pos.x % 64);
    }

    pub fn insert_run(&mut self, run: &Run) {
        let mut x = run.x.start;
        while x < run.x.end {
            let (word, length) = (self.word(Pos::new(x, run.y)), (64 - x % 64).min(run.x.end - x));
            self.words[word] |= u64::MAX >> (64 - length) << (x % 64);
            x += length;
        }
    }

    pub fn remove(&mut self, pos: Pos) {
        let word = self.word(pos);
        self.words[word] &= !(1 << (pos.x % 64));
    }

    /// Makes row `y` hold the cells whose byte in `ascii` is not `absent`, eight at a time.
    pub fn set_row_except(&mut self, y: usize, ascii: &[u8], absent: u8) {
        const EACH: u64 = 0x0101_0101_0101_0101;
        let differing = |bytes: [u8; 8]| {
            let difference = u64::from_le_bytes(bytes) ^ (EACH * u64::from(absent));
            let flags = ((difference + EACH * 0x7f) >> 7) & EACH;
            flags.wrapping_mul(0x0102_0408_1020_4080) >> 56
        };
        for (word, bytes) in self.words[y * self.stride..].iter_mut().zip(ascii.chunks(64)) {
            let (groups, rest) = bytes.as_chunks::<8>();
            let tail = rest.iter().rfold(0, |bits, byte| bits << 1 | u64::from(*byte != absent));
            *word = groups.iter().rfold(tail, |bits, group| bits << 8 | differing(*group));
        }
    }

    /// Makes row `y` hold the cells whose byte in `codes` is `wanted`.
    pub fn set_row_where(&mut self, y: usize, codes: &[u8], wanted: impl Fn(u8) -> bool) {
        for (word, bytes) in self.words[y * self.stride..].iter_mut().zip(codes.chunks(64)) {
            *word = bytes.iter().rfold(0, |bits, byte| bits << 1 | u64::from(wanted(*byte)));
        }
    }

    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|word| *word == 0)
    }

    pub fn and(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a & b)
    }

    pub fn or(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a | b)
    }

    pub fn xor(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a ^ b)
    }

    pub fn without(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }

    /// The cells whose neighbour in direction `way`, wrapping, is in the set.
    pub fn beside(&self, way: Direction) -> Self {
        let mut moved = self.clone();
        match way {
            Direction::Up => moved.words.rotate_right(self.stride),
            Direction::Down => moved.words.rotate_left(self.stride),
            Direction::Left | Direction::Right => {
                for row in moved.words.chunks_mut(self.stride) {
                    self.rotate_row(row, way);
                }
            }
        }
        moved
    }

    /// The set as a mirror at its side shows it.
    pub fn mirrored(&self) -> Self {
        let mut image = self.clone();
        let spare = self.stride * 64 - self.width;
        for row in image.words.chunks_mut(self.stride) {
            row.reverse();
            let mut above = 0;
            for word in row.iter_mut().rev() {
                let reversed = word.reverse_bits();
                *word = ((u128::from(above) << 64 | u128::from(reversed)) >> spare) as u64;
                above = reversed;
            }
        }
        image
    }

    /// Every cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        self.words.iter().enumerate().flat_map(move |(index, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|rest| *rest != 0)
                .map(move |rest| self.cell(index, rest.trailing_zeros()))
        })
    }

    /// The cell at `index` in reading order.
    pub fn nth(&self, mut index: usize) -> Option<Pos> {
        let (at, word) = self.words.iter().enumerate().find(|(_, word)| {
            let ones = word.count_ones() as usize;
            index.checked_sub(ones).map(|rest| index = rest).is_none()
        })?;
        let rest = (0..index).fold(*word, |rest, _| rest & (rest - 1));
        Some(self.cell(at, rest.trailing_zeros()))
    }

    pub fn runs(&self) -> Vec<Run> {
        self.runs_of(self.words.iter().copied().enumerate())
    }

    /// The cells of the set that can be walked to from `starts`.
    pub fn reachable_from(&self, starts: impl IntoIterator<Item = Pos>, edges: Edges) -> Self {
        let (mut rest, mut region) = (self.clone(), Region::default());
        for start in starts {
            rest.take_region(start, edges, &mut region);
        }
        self.without(&rest)
    }

    /// Visits each connected region of the set that holds a cell of `seeds`, in reading order.
    pub fn for_each_region(
        mut self,
        seeds: &Self,
        edges: Edges,
        mut visit: impl FnMut(&mut Region),
    ) {
        let mut region = Region::default();
        for index in 0..self.words.len() {
            while let live @ 1.. = self.words[index] & seeds.words[index] {
                self.take_region(self.cell(index, live.trailing_zeros()), edges, &mut region);
                visit(&mut region);
            }
        }
    }

    /// The cells that `region` shares with this set.
    pub fn runs_in(&self, region: &mut Region) -> Vec<Run> {
        region.pieces.sort_unstable();
        let words = region.pieces.chunk_by(|a, b| a.0 == b.0).map(|pieces| {
            let index = pieces[0].0;
            (index, pieces.iter().fold(0, |word, piece| word | piece.1) & self.words[index])
        });
        self.runs_of(words)
    }

    /// How many cells `region` shares with this set, and one of them.
    pub fn count_in(&self, region: &Region) -> (usize, Option<Pos>) {
        let shared =
            region.pieces.iter().map(|(index, piece)| (*index, piece & self.words[*index]));
        let any = shared.clone().find(|(_, word)| *word != 0);
        let count = shared.map(|(_, word)| word.count_ones() as usize).sum();
        (count, any.map(|(index, word)| self.cell(index, word.trailing_zeros())))
    }

    /// Moves the cells connected to `start` into `region`, a word's worth at a time.
    fn take_region(&mut self, start: Pos, edges: Edges, region: &mut Region) {
        let (stride, size) = (self.stride, self.size());
        let last_bit =
            |column: usize| if column + 1 == stride { (size.width - 1) % 64 } else { 63 };
        region.pieces.clear();
        region.pending.push((start.y, start.x / 64, 1 << (start.x % 64)));
        while let Some((y, column, seeds)) = region.pending.pop() {
            let index = y * stride + column;
            let taken = spread(seeds & self.words[index], self.words[index]);
            if taken == 0 {
                continue;
            }
            self.words[index] &= !taken;
            region.pieces.push((index, taken));
            let left = previous_index(column, stride);
            // Each with whether it lies across an edge.
            let neighbours = [
                (previous_index(y, size.height), column, taken, y == 0),
                (next_index(y, size.height), column, taken, y + 1 == size.height),
                (y, left, (taken & 1) << last_bit(left), column == 0),
                (y, next_index(column, stride), taken >> last_bit(column), column + 1 == stride),
            ];
            for (y, column, seeds, is_across) in neighbours {
                let is_stopped = is_across && edges == Edges::Stop;
                if self.words[y * stride + column] & seeds != 0 && !is_stopped {
                    region.pending.push((y, column, seeds));
                }
            }
        }
    }

    fn runs_of(&self, words: impl Iterator<Item = (usize, u64)>) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (index, mut word) in words {
            while word != 0 {
                let first = word.trailing_zeros();
                let start = self.cell(index, first);
                let end = start.x + (word >> first).trailing_ones() as usize;
                word &= word.wrapping_add(1 << first);
                match runs.last_mut() {
                    Some(run) if run.y == start.y && run.x.end == start.x => run.x.end = end,
                    _ => runs.push(Run { y: start.y, x: start.x..end }),
                }
            }
        }
        runs
    }

    fn rotate_row(&self, row: &mut [u64], way: Direction) {
        let (last, top) = (row.len() - 1, (self.width - 1) % 64);
        if way == Direction::Left {
            let mut carry = row[last] >> top;
            for word in row.iter_mut() {
                (*word, carry) = (*word << 1 | carry, *word >> 63);
            }
            row[last] &= u64::MAX >> (63 - top);
        } else {
            let mut carry = (row[0] & 1) << top;
            for word in row.iter_mut().rev() {
                (*word, carry) = (*word >> 1 | carry, *word << 63);
            }
        }
    }

    fn combine(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let words = self.words.iter().zip(&other.words).map(|(a, b)| op(*a, *b)).collect();
        Self { words, ..*self }
    }

    fn word(&self, pos: Pos) -> usize {
        pos.y * self.stride + pos.x / 64
    }

    fn cell(&self, word: usize, bit: u32) -> Pos {
        Pos::new(word % self.stride * 64 + bit as usize, word / self.stride)
    }
}

/// Grows `seeds` along the runs of `open` that hold them. Addition carries a bit up a run.
fn spread(seeds: u64, open: u64) -> u64 {
    let mut reached = (open.wrapping_add(seeds) ^ open) & open | seeds;
    // Downwards there is no carry, so the reach doubles with each shift.
    let mut passable = open;
    for shift in [1, 2, 4, 8, 16, 32] {
        reached |= reached >> shift & passable;
        passable &= passable >> shift;
    }
    reached
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Flood, Ground};
    use crate::random::Random;

    /// Random sets at widths on both sides of each word boundary.
    fn samples() -> impl Iterator<Item = Bits> {
        let mut random = Random::new(1);
        let sizes = [1, 2, 7, 63, 64, 65, 128, 130]
            .map(|width| [1, 2, 9].map(|height| Size::new(width, height)));
        sizes
            .into_iter()
            .flatten()
            .map(move |size| Bits::from_cells(size, size.positions().filter(|_| !random.one_in(3))))
    }

    #[test]
    fn word_floods_agree_with_cell_floods() {
        for (cells, edges) in
            samples().flat_map(|bits| [(bits.clone(), Edges::Wrap), (bits, Edges::Stop)])
        {
            let ground = Ground { cells, edges };
            for start in ground.cells.iter().step_by(17) {
                let mut flood = Flood::new(&ground, start);
                let expected =
                    Bits::from_cells(ground.size(), flood.finish(&ground).iter().copied());
                assert_eq!(ground.reachable_from([start]), expected);
            }
        }
    }

    #[test]
    fn regions_share_out_the_set() {
        for open in samples() {
            let mut cells = Vec::new();
            open.clone().for_each_region(&open, Edges::Wrap, |region| {
                let runs = open.runs_in(region);
                let found: Vec<Pos> = runs
                    .into_iter()
                    .flat_map(|run| run.x.map(move |x| Pos::new(x, run.y)))
                    .collect();
                assert_eq!(
                    found,
                    open.reachable_from([found[0]], Edges::Wrap).iter().collect::<Vec<_>>()
                );
                cells.extend(found);
            });
            assert_eq!(cells.len(), open.len());
            let mut rebuilt = Bits::new(open.size());
            for run in &open.runs() {
                rebuilt.insert_run(run);
            }
            assert_eq!(rebuilt, open);
        }
    }

    #[test]
    fn shifts_and_mirrors_agree_with_positions() {
        for bits in samples() {
            let size = bits.size();
            for way in Direction::ALL {
                let expected = size.positions().filter(|pos| bits.contains(size.step(*pos, way)));
                assert_eq!(bits.beside(way), Bits::from_cells(size, expected));
            }
            assert_eq!(
                bits.mirrored(),
                Bits::from_cells(size, bits.iter().map(|pos| size.mirror_x(pos)))
            );
        }
    }

    #[test]
    fn rows_are_read_from_bytes() {
        for bits in samples() {
            let mut read = Bits::new(bits.size());
            for y in 0..bits.height {
                let byte = |x| if bits.contains(Pos::new(x, y)) { b"PG.*"[x % 4] } else { b'W' };
                read.set_row_except(y, &(0..bits.width).map(byte).collect::<Vec<_>>(), b'W');
            }
            assert_eq!(read, bits);
        }
    }
}
