//! Telling by its content that a file is in a built-in dialect.

use super::{Dialect, Loader, Tile};

/// A file with more unknown characters than this is another game's, and not one with a typo.
const MOST_TYPOS: usize = 2;
/// For a game with a fixed size, the number of cells may be wrong by this many rows.
const MOST_ROWS_OFF: usize = 3;

/// How like a dialect a file is, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    /// A native map with a few mistakes would look the same.
    Possible,
    /// Mostly its symbols, and many others.
    Rough,
    /// Its symbols, but for a typo or two.
    Close,
}

/// The built-in dialect that `text` resembles. The test is lenient, so that a file with a mistake
/// is still read in its own dialect, where lint can point at the mistake.
pub(crate) fn recognise(text: &str) -> Option<(Dialect, Likeness)> {
    let counts = CharacterCounts::of(text);
    let native = Dialect::native();
    let mut others = Dialect::all_built_in().iter().filter(|it| it.spec().loader != Loader::Strict);
    others.find_map(|dialect| {
        let likeness = if extends(dialect, &native) {
            counts.likeness_to_superset(dialect, &native)
        } else {
            counts.likeness(dialect, text)
        };
        likeness.map(|likeness| (dialect.clone(), likeness))
    })
}

/// Whether `dialect` has every symbol of `base`, with the same meaning.
fn extends(dialect: &Dialect, base: &Dialect) -> bool {
    base.legend().entries().all(|(text, tile)| dialect.legend().tile_of(text) == Some(tile))
}

/// How often each ASCII character occurs.
struct CharacterCounts([usize; 128]);

impl CharacterCounts {
    /// Counts as if lint's safe fixes had been applied, so that fixing cannot change the answer.
    fn of(text: &str) -> Self {
        let mut counts = [0; 128];
        for byte in text.bytes().filter(u8::is_ascii) {
            let is_lower_case_tile = matches!(byte, b'w' | b'p' | b'g');
            let fixed = if is_lower_case_tile { byte.to_ascii_uppercase() } else { byte };
            counts[usize::from(fixed)] += 1;
        }
        counts[usize::from(b'.')] += "...".len() * text.matches('…').count();
        Self(counts)
    }

    fn likeness(&self, dialect: &Dialect, text: &str) -> Option<Likeness> {
        let all = self.all();
        let known = self.count(dialect, |_| true);
        let has_native_tiles = self.0[usize::from(b'W')] + self.0[usize::from(b'*')] > 0;
        // Four characters in five must be the dialect's.
        if has_native_tiles || 5 * known < 4 * all || !self.is_shaped_like(dialect, text) {
            return None;
        }
        // A `p` was counted as `P`, but to another game it is an unknown symbol.
        let unknown = all - known + text.matches(['p', 'g']).count();
        Some(if unknown <= MOST_TYPOS { Likeness::Close } else { Likeness::Rough })
    }

    /// A game with a fixed size needs about that many cells, nine in ten of them separate words.
    /// Any other game needs a start, and wall in a tenth of the cells.
    fn is_shaped_like(&self, dialect: &Dialect, text: &str) -> bool {
        let all = self.all();
        match dialect.spec().size {
            Some(size) => {
                let is_cell = |word: &&str| dialect.legend().find(word).is_some();
                10 * text.split_whitespace().filter(is_cell).count() >= 9 * all
                    && all.abs_diff(size.area()) <= MOST_ROWS_OFF * size.width
            }
            None => {
                10 * self.count(dialect, |tile| tile == Tile::Wall) >= all
                    && self.count(dialect, Tile::is_start) > 0
            }
        }
    }

    /// For a dialect that only adds symbols to `base`. A single added symbol is more likely a typo.
    fn likeness_to_superset(&self, dialect: &Dialect, base: &Dialect) -> Option<Likeness> {
        let of = |wanted: Tile| self.count(dialect, |tile| tile == wanted);
        let added = self.count(dialect, |tile| !base.has(tile));
        let unknown = self.all() - self.count(dialect, |_| true);
        if unknown > MOST_TYPOS || of(Tile::Wall) == 0 || of(Tile::Pacman) == 0 || added == 0 {
            None
        } else if of(Tile::Floor) > 0 && of(Tile::Door) > 0 {
            Some(Likeness::Close)
        } else if added > 1 || of(Tile::Den) > 1 {
            Some(Likeness::Possible)
        } else {
            None
        }
    }

    /// White space is left out, here and in [`Self::count`].
    fn all(&self) -> usize {
        self.0[usize::from(b'!')..].iter().sum()
    }

    /// The cells of the `wanted` tiles. Every built-in symbol is one ASCII character.
    fn count(&self, dialect: &Dialect, wanted: impl Fn(Tile) -> bool) -> usize {
        let entries =
            dialect.legend().entries().filter(|(text, tile)| *text != " " && wanted(*tile));
        entries.map(|(text, _)| self.0[usize::from(text.as_bytes()[0])]).sum()
    }
}
