//! A bitset of cells, with 64 cells in a word, so that questions about a whole map are quick.

mod regions;
mod spread;
mod sweep;

use std::ops::Range;

use super::{Direction, Pos, Size};

/// Each row starts a new word, and the lowest bit of a word is its leftmost cell.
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
            // As much of the run as lies in one word: `length` ones, moved up to where it starts.
            let length = (64 - x % 64).min(run.x.end - x);
            let ones = u64::MAX >> (64 - length);
            let word = self.word(Pos::new(x, run.y));
            self.words[word] |= ones << (x % 64);
            x += length;
        }
    }

    pub fn remove(&mut self, pos: Pos) {
        let word = self.word(pos);
        self.words[word] &= !(1 << (pos.x % 64));
    }

    /// Makes row `y` hold the cells whose byte in `ascii` is not `absent`, eight at a time.
    pub fn set_row_except(&mut self, y: usize, ascii: &[u8], absent: u8) {
        let row = self.row_words(y);
        for (word, bytes) in self.words[row].iter_mut().zip(ascii.chunks(64)) {
            let (groups, rest) = bytes.as_chunks::<8>();
            // From the last byte to the first, each shifted in under those that follow it.
            let tail = rest.iter().rfold(0, |bits, byte| bits << 1 | u64::from(*byte != absent));
            *word = groups
                .iter()
                .rfold(tail, |bits, group| bits << 8 | bytes_other_than(absent, *group));
        }
    }

    /// Makes row `y` hold the cells whose byte in `codes` is `wanted`.
    pub fn set_row_where(&mut self, y: usize, codes: &[u8], wanted: impl Fn(u8) -> bool) {
        let row = self.row_words(y);
        for (word, bytes) in self.words[row].iter_mut().zip(codes.chunks(64)) {
            *word = bytes.iter().rfold(0, |bits, byte| bits << 1 | u64::from(wanted(*byte)));
        }
    }

    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|word| *word == 0)
    }

    pub fn is_subset_of(&self, other: &Self) -> bool {
        self.words.iter().zip(&other.words).all(|(ours, theirs)| ours & !theirs == 0)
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
            Direction::Left => moved.rotate_rows_right(),
            Direction::Right => moved.rotate_rows_left(),
        }
        moved
    }

    /// The set flipped left to right.
    pub fn mirrored(&self) -> Self {
        let mut image = self.clone();
        let unused_bits = self.stride * 64 - self.width;
        for row in image.words.chunks_mut(self.stride) {
            // Reversing the words and their bits brings the unused bits to the start of the row.
            // Each word is shifted down by that many, and filled up from the word after it.
            row.reverse();
            let mut next = 0;
            for word in row.iter_mut().rev() {
                let reversed = word.reverse_bits();
                *word = ((u128::from(next) << 64 | u128::from(reversed)) >> unused_bits) as u64;
                next = reversed;
            }
        }
        image
    }

    /// Every cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        let words = self.words.iter().enumerate();
        words.flat_map(move |(index, &word)| set_bits(word).map(move |bit| self.cell(index, bit)))
    }

    /// The cells on the edge that `way` leads to, in reading order.
    pub fn on_edge(&self, way: Direction) -> Vec<Pos> {
        let corner = self.size().to_edge(Pos::new(0, 0), way);
        if way.is_vertical() {
            let cells = |index| set_bits(self.words[index]).map(move |bit| self.cell(index, bit));
            self.row_words(corner.y).flat_map(cells).collect()
        } else {
            let column = (0..self.height).map(|y| Pos::new(corner.x, y));
            column.filter(|pos| self.contains(*pos)).collect()
        }
    }

    /// The same as `iter().nth(n)`, but skips a word at a time.
    pub fn nth(&self, n: usize) -> Option<Pos> {
        let mut to_skip = n;
        for (index, &word) in self.words.iter().enumerate() {
            let count = word.count_ones() as usize;
            if to_skip < count {
                return set_bits(word).nth(to_skip).map(|bit| self.cell(index, bit));
            }
            to_skip -= count;
        }
        None
    }

    /// The set as runs of the greatest length, in reading order.
    pub fn runs(&self) -> Vec<Run> {
        self.runs_of(self.words.iter().copied().enumerate())
    }

    /// `words` come with their indices, in order. A run may go on from one word into the next.
    fn runs_of(&self, words: impl Iterator<Item = (usize, u64)>) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (index, mut word) in words {
            while word != 0 {
                let first = word.trailing_zeros() as usize;
                let start = self.cell(index, first);
                let end = start.x + (word >> first).trailing_ones() as usize;
                // Adding the run's lowest bit carries through the run, and so clears it.
                word &= word.wrapping_add(1 << first);
                match runs.last_mut() {
                    Some(run) if run.y == start.y && run.x.end == start.x => run.x.end = end,
                    _ => runs.push(Run { y: start.y, x: start.x..end }),
                }
            }
        }
        runs
    }

    /// Moves each cell one column to the right, and those of the last column to the first.
    fn rotate_rows_right(&mut self) {
        let last = self.stride - 1;
        let last_bit = self.last_bit(last);
        for row in self.words.chunks_mut(self.stride) {
            let mut carry = row[last] >> last_bit;
            for word in row.iter_mut() {
                let shifted_out = *word >> 63;
                *word = *word << 1 | carry;
                carry = shifted_out;
            }
            // The cell that wrapped was also shifted past the width.
            row[last] &= u64::MAX >> (63 - last_bit);
        }
    }

    /// Moves each cell one column to the left, and those of the first column to the last.
    fn rotate_rows_left(&mut self) {
        let last_bit = self.last_bit(self.stride - 1);
        for row in self.words.chunks_mut(self.stride) {
            let mut carry = (row[0] & 1) << last_bit;
            for word in row.iter_mut().rev() {
                let shifted_out = *word << 63;
                *word = *word >> 1 | carry;
                carry = shifted_out;
            }
        }
    }

    /// The highest bit that stands for a cell, in word number `column` of a row.
    fn last_bit(&self, column: usize) -> usize {
        if column + 1 == self.stride { (self.width - 1) % 64 } else { 63 }
    }

    fn combine(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let words = self.words.iter().zip(&other.words).map(|(a, b)| op(*a, *b)).collect();
        Self { words, ..*self }
    }

    /// The index of the word that holds `pos`.
    fn word(&self, pos: Pos) -> usize {
        pos.y * self.stride + pos.x / 64
    }

    /// The indices of the words of row `y`.
    fn row_words(&self, y: usize) -> Range<usize> {
        y * self.stride..(y + 1) * self.stride
    }

    fn cell(&self, word: usize, bit: usize) -> Pos {
        Pos::new(word % self.stride * 64 + bit, word / self.stride)
    }
}

/// The places of the bits that are set in `word`, lowest first.
pub(crate) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let lowest = word.trailing_zeros() as usize;
        // Subtracting 1 flips the lowest set bit and the zeros under it, so this clears that bit.
        word &= word - 1;
        Some(lowest)
    })
}

/// Bit `n` is set if byte `n` of `ascii` is not `byte`. Compares all eight in one word.
fn bytes_other_than(byte: u8, ascii: [u8; 8]) -> u64 {
    const ONE_IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let differences = u64::from_le_bytes(ascii) ^ (ONE_IN_EACH_BYTE * u64::from(byte));
    // Each difference is under 0x80, so adding 0x7f sets its top bit unless it is 0.
    let flags = ((differences + ONE_IN_EACH_BYTE * 0x7f) >> 7) & ONE_IN_EACH_BYTE;
    // The product is a sum of shifted copies, which puts the flag of byte `n` on bit `56 + n`.
    flags.wrapping_mul(0x0102_0408_1020_4080) >> 56
}

#[cfg(test)]
mod tests;
