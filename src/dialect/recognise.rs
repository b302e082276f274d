//! Telling by its content that a file is in a built-in dialect.

use super::{Dialect, Loader, Tile};

/// A file with more strange characters than this is another game's, and not one with a typo.
const MOST_TYPOS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    /// A native map with a few mistakes would look the same.
    Possible,
    /// Mostly its symbols, and many others.
    Rough,
    Close,
}

/// Lenient, so that a file with a mistake is still read by the dialect that can point at it.
pub(crate) fn recognise(text: &str) -> Option<(Dialect, Likeness)> {
    let census = Census::of(text);
    let native = Dialect::native();
    let others = Dialect::all_built_in().iter().filter(|it| it.spec().loader != Loader::Strict);
    others.into_iter().find_map(|dialect| {
        let likeness = if dialect.legend().tile_of("W").is_some() {
            census.likeness_to_extension(dialect, &native)
        } else {
            census.likeness(dialect, text)
        };
        Some((dialect.clone(), likeness?))
    })
}

/// How often each ASCII character occurs.
struct Census([usize; 128]);

impl Census {
    /// As the safe fixes would leave the text, so that fixing cannot change the answer.
    fn of(text: &str) -> Self {
        let mut counts = [0; 128];
        for byte in text.bytes().filter(u8::is_ascii) {
            let is_slip = matches!(byte, b'w' | b'p' | b'g');
            counts[usize::from(if is_slip { byte.to_ascii_uppercase() } else { byte })] += 1;
        }
        counts[usize::from(b'.')] += 3 * text.matches('…').count();
        Self(counts)
    }

    fn likeness(&self, dialect: &Dialect, text: &str) -> Option<Likeness> {
        let (all, known) = (self.all(), self.count(dialect, |_| true));
        let is_shaped = match dialect.spec().size {
            Some(size) => {
                let is_cell = |word: &&str| dialect.legend().find(word).is_some();
                10 * text.split_whitespace().filter(is_cell).count() >= 9 * all
                    && all.abs_diff(size.area()) <= 3 * size.width
            }
            None => {
                10 * self.count(dialect, |tile| tile == Tile::Wall) >= all
                    && self.count(dialect, Tile::is_start) > 0
            }
        };
        let has_native_tiles = self.0[usize::from(b'W')] + self.0[usize::from(b'*')] > 0;
        // The census takes a `p` for `P`, but to another game it is a stranger.
        let strangers = all - known + text.matches(['p', 'g']).count();
        (is_shaped && !has_native_tiles && 5 * known >= 4 * all)
            .then_some(if strangers <= MOST_TYPOS { Likeness::Close } else { Likeness::Rough })
    }

    /// For a dialect that only adds to `base`: one added symbol alone is more likely a slip.
    fn likeness_to_extension(&self, dialect: &Dialect, base: &Dialect) -> Option<Likeness> {
        let of = |wanted: Tile| self.count(dialect, |tile| tile == wanted);
        let added = self.count(dialect, |tile| !base.has(tile));
        let is_known = self.all() - self.count(dialect, |_| true) <= MOST_TYPOS;
        if !is_known || of(Tile::Wall) == 0 || of(Tile::Pacman) == 0 || added == 0 {
            None
        } else if of(Tile::Floor) > 0 && of(Tile::Door) > 0 {
            Some(Likeness::Close)
        } else {
            (added > 1 || of(Tile::Den) > 1).then_some(Likeness::Possible)
        }
    }

    /// White space is left out, here and in [`Self::count`].
    fn all(&self) -> usize {
        self.0[usize::from(b'!')..].iter().sum()
    }

    fn count(&self, dialect: &Dialect, wanted: impl Fn(Tile) -> bool) -> usize {
        let entries =
            dialect.legend().entries().filter(|(text, tile)| *text != " " && wanted(*tile));
        entries.map(|(text, _)| self.0[usize::from(text.as_bytes()[0])]).sum()
    }
}
