//! What a character of a native map that is no tile was likely meant to be.

use std::sync::LazyLock;

use super::{Cell, Tile};

/// How a character came to be in a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typo {
    LowerCase(Tile),
    /// A letter of another script, or a typographer's dot or star.
    LookAlike(Tile),
    /// Three pills, joined by a word processor.
    Ellipsis,
    /// How other games write this tile.
    OtherGame(Tile),
    Floor,
    /// A character of zero width, which the author never saw.
    Invisible,
    Unknown,
}

impl Typo {
    pub fn of(ch: char) -> Self {
        match ch {
            'w' => Self::LowerCase(Tile::Wall),
            'p' => Self::LowerCase(Tile::Pacman),
            'g' => Self::LowerCase(Tile::Den),
            '\u{ff37}' | '\u{ff57}' | '\u{51c}' | '\u{51d}' => Self::LookAlike(Tile::Wall),
            '\u{ff30}' | '\u{ff50}' | '\u{420}' | '\u{440}' | '\u{3a1}' => {
                Self::LookAlike(Tile::Pacman)
            }
            '\u{ff27}' | '\u{ff47}' | '\u{50c}' => Self::LookAlike(Tile::Den),
            '·' | '•' | '∙' | '⋅' | '\u{2024}' | '\u{ff0e}' | '。' => {
                Self::LookAlike(Tile::Pill)
            }
            '∗' | '⁎' | '✱' | '★' | '\u{ff0a}' => Self::LookAlike(Tile::PowerPill),
            '…' => Self::Ellipsis,
            '#' | '%' | '█' => Self::OtherGame(Tile::Wall),
            'o' | 'O' => Self::OtherGame(Tile::PowerPill),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Self::Invisible,
            _ if ch == '_' || ch.is_whitespace() => Self::Floor,
            _ => Self::Unknown,
        }
    }

    /// The tile to put in its place.
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::LowerCase(tile) | Self::LookAlike(tile) | Self::OtherGame(tile) => Some(tile),
            Self::Ellipsis | Self::Floor => Some(Tile::Pill),
            Self::Invisible | Self::Unknown => None,
        }
    }

    /// How many cells the author meant.
    pub fn cells(self) -> usize {
        match self {
            Self::Ellipsis => 3,
            Self::Invisible => 0,
            _ => 1,
        }
    }
}

/// The tile that `ch` is, or was likely meant to be.
pub(super) fn likely_tile(ch: char) -> Option<Tile> {
    Tile::from_native(ch).or_else(|| Typo::of(ch).tile())
}

pub(super) fn native_cell(ch: char) -> Cell {
    match Tile::from_native(ch) {
        Some(tile) => Cell::Tile(tile),
        None => match Typo::of(ch) {
            Typo::Floor => Cell::Meant(Tile::Floor),
            typo => typo.tile().map_or(Cell::Unknown, Cell::Meant),
        },
    }
}

/// A fast path that gives the [`Cell::code`] of each [`native_cell`] in a row that is all ASCII.
pub(super) fn ascii_codes(row: &str) -> Option<Vec<u8>> {
    static CODES: LazyLock<[u8; 256]> =
        LazyLock::new(|| std::array::from_fn(|byte| native_cell(char::from(byte as u8)).code()));
    let codes = &*CODES;
    row.is_ascii().then(|| row.bytes().map(|byte| codes[usize::from(byte)]).collect())
}
