//! Which symbols stand for which tiles.

use std::collections::BTreeMap;
use std::fmt;

use super::Tile;
use crate::support::text::visible;

/// Far more than any game has, and few enough to spell every range out.
const MOST_SYMBOLS: usize = 20_000;
/// A message shows no more characters of a symbol than this.
const LONGEST_QUOTED: usize = 24;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Legend {
    /// In the order given, because painting a tile writes its first symbol.
    entries: Vec<(String, Tile)>,
    by_text: BTreeMap<String, Symbol>,
    /// A faster lookup for symbols of one ASCII character, which nearly all symbols are.
    by_byte: [Option<Symbol>; 128],
    /// The entries from here on are implied: the user did not list them, so they count only in a
    /// maze that uses them.
    implied_from: usize,
    /// The number of characters in the longest symbol.
    longest: usize,
}

/// The index of a symbol in one legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Symbol(u16);

#[derive(Debug, thiserror::Error)]
pub(super) enum BadSymbol {
    #[error("{} is already a {}", quote(.0), .1.key())]
    Taken(String, Tile),
    #[error("this range runs backwards")]
    Backwards,
    #[error("`{0}` is not a range. Ranges are numbers, such as 100-199; list each letter")]
    RangeOfLetters(String),
    #[error("a legend has at most 20,000 symbols")]
    TooMany,
    #[error("a symbol cannot hold a line end or another control character")]
    Control,
}

impl Legend {
    pub fn find(&self, text: &str) -> Option<Symbol> {
        match text.as_bytes() {
            [byte] => self.by_byte[usize::from(*byte)],
            _ => self.by_text.get(text).copied(),
        }
    }

    pub fn tile_of(&self, text: &str) -> Option<Tile> {
        self.find(text).map(|symbol| self.tile(symbol))
    }

    pub fn tile(&self, symbol: Symbol) -> Tile {
        self.entries[usize::from(symbol.0)].1
    }

    pub fn text(&self, symbol: Symbol) -> &str {
        &self.entries[usize::from(symbol.0)].0
    }

    pub fn symbols(&self, tile: Tile) -> impl Iterator<Item = Symbol> + Clone {
        let all = (0..self.entries.len() as u16).map(Symbol);
        all.filter(move |symbol| self.tile(*symbol) == tile)
    }

    pub fn first(&self, tile: Tile) -> Option<Symbol> {
        self.symbols(tile).next()
    }

    /// The tiles that it has a symbol for, in the order of a palette.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone {
        Tile::ALL.into_iter().filter(|tile| self.first(*tile).is_some())
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, Tile)> {
        self.entries.iter().map(|(text, tile)| (text.as_str(), *tile))
    }

    /// Whether cells can stand side by side, with nothing between them.
    pub fn is_all_characters(&self) -> bool {
        self.entries().all(|(text, _)| text.chars().count() == 1)
    }

    /// The number of characters in the longest symbol.
    pub fn longest_symbol(&self) -> usize {
        self.longest
    }

    pub fn has_implied(&self) -> bool {
        self.implied_from < self.entries.len()
    }

    /// Without the implied symbols that are not used.
    pub fn pruned(&self, is_used: impl Fn(&str) -> bool) -> Self {
        let entries = self.entries.iter().enumerate();
        let kept = entries.filter(|(index, (text, _))| *index < self.implied_from || is_used(text));
        kept.map(|(_, entry)| entry.clone()).collect()
    }

    /// Adds a symbol as a user writes it, where `digits-digits` is a range.
    pub(super) fn add(&mut self, written: &str, tile: Tile) -> Result<(), BadSymbol> {
        if written.contains(char::is_control) && written != "\t" {
            return Err(BadSymbol::Control);
        }
        for text in spelled_out(written)? {
            match self.tile_of(&text) {
                Some(other) if other != tile => return Err(BadSymbol::Taken(text, other)),
                Some(_) => {}
                None if self.entries.len() == MOST_SYMBOLS => return Err(BadSymbol::TooMany),
                None => self.push(text, tile),
            }
        }
        self.implied_from = self.entries.len();
        Ok(())
    }

    /// Adds an implied symbol, unless the user listed it. No [`Self::add`] may follow.
    pub(super) fn imply(&mut self, text: &str, tile: Tile) {
        if self.find(text).is_none() {
            self.push(text.to_owned(), tile);
        }
    }

    fn push(&mut self, text: String, tile: Tile) {
        let symbol = Symbol(self.entries.len() as u16);
        if let [byte] = text.as_bytes() {
            self.by_byte[usize::from(*byte)] = Some(symbol);
        }
        self.longest = self.longest.max(text.chars().count());
        self.by_text.insert(text.clone(), symbol);
        self.entries.push((text, tile));
    }
}

/// A symbol as a message shows it.
pub(crate) fn quote(symbol: &str) -> String {
    match symbol {
        "" => "an empty cell".into(),
        " " => "a space".into(),
        "\t" => "a tab".into(),
        "`" => "a backtick".into(),
        _ => {
            let start: String = symbol.chars().take(LONGEST_QUOTED).collect();
            format!("`{}`", visible(&start))
        }
    }
}

/// Expands a range into its symbols. Leading zeroes are kept: `08-10` is `08`, `09` and `10`.
fn spelled_out(written: &str) -> Result<Vec<String>, BadSymbol> {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_range_of_letters(written) {
        return Err(BadSymbol::RangeOfLetters(written.to_owned()));
    }
    let range = written.split_once('-').filter(|(low, high)| is_number(low) && is_number(high));
    let Some((low, high)) = range else {
        return Ok(vec![written.to_owned()]);
    };
    let (Ok(first), Ok(last)) = (low.parse::<usize>(), high.parse::<usize>()) else {
        return Err(BadSymbol::TooMany);
    };
    if last < first {
        return Err(BadSymbol::Backwards);
    }
    if last - first >= MOST_SYMBOLS {
        return Err(BadSymbol::TooMany);
    }
    let digits = low.len();
    Ok((first..=last).map(|number| format!("{number:0digits$}")).collect())
}

/// Whether `written` is like `a-m` or `0-z`. Taken as one symbol, it would match no cell.
fn is_range_of_letters(written: &str) -> bool {
    let [low, '-', high] = written.chars().collect::<Vec<_>>()[..] else {
        return false;
    };
    low.is_alphanumeric() && high.is_alphanumeric() && (low.is_alphabetic() || high.is_alphabetic())
}

impl Default for Legend {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            by_text: BTreeMap::new(),
            by_byte: [None; 128],
            implied_from: 0,
            longest: 0,
        }
    }
}

/// The symbols must all differ.
impl FromIterator<(String, Tile)> for Legend {
    fn from_iter<I: IntoIterator<Item = (String, Tile)>>(entries: I) -> Self {
        let mut legend = Self::default();
        for (text, tile) in entries.into_iter().take(MOST_SYMBOLS) {
            legend.push(text, tile);
        }
        legend.implied_from = legend.entries.len();
        legend
    }
}

impl fmt::Debug for Legend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.entries()).finish()
    }
}
