//! Texts that are no map of ours: empty, binary, prose, too large, or another game's.

use std::iter::repeat_n;

use super::evidence::{could_be_map, is_map};
use super::{Encoding, Layout, MAX_BYTES, MAX_SIDE, Slip, Tile};
use crate::named::Named;

/// Why a text cannot be taken as a map at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Empty,
    Binary,
    BrokenUtf16,
    Prose,
    /// Tiles, but too little to show that it is a map. Its author may know better.
    Doubtful,
    Foreign(Foreign),
    TooManyBytes,
    TooManyRows,
    TooManyColumns,
}

/// Whether a text has to show that it is a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Unknown,
    /// It is being drawn, so it stays a map whatever is painted over.
    Vouched,
}

/// Another game's map format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foreign {
    Berkeley,
    Jpacman,
    Pacman4console,
}

impl Obstacle {
    pub(super) fn find(
        text: &str,
        encoding: Encoding,
        layout: &Layout,
        standing: Standing,
    ) -> Option<Self> {
        let only_tiles = layout.is_only_tiles(text);
        if text.len() > MAX_BYTES && encoding == Encoding::Utf8 {
            Some(Self::TooManyBytes)
        } else if layout.is_blank() {
            Some(Self::Empty)
        } else if encoding.is_broken_utf16(text) {
            Some(Self::BrokenUtf16)
        } else if !only_tiles && is_binary(text) {
            Some(Self::Binary)
        } else if !only_tiles && let Some(format) = Foreign::detect(text) {
            Some(Self::Foreign(format))
        } else if layout.rows.is_empty() {
            Some(Self::Prose)
        } else {
            Self::find_among_rows(text, layout, standing)
        }
    }

    fn find_among_rows(text: &str, layout: &Layout, standing: Standing) -> Option<Self> {
        let is_map = standing == Standing::Vouched || is_map(text, layout);
        let is_too_large = layout.has_too_many_rows() || layout.longest > MAX_SIDE;
        let is_candidate =
            || layout.is_only_tiles(text) || !is_too_large && could_be_map(text, layout);
        if !is_map && !is_candidate() {
            Some(Self::Prose)
        } else if layout.has_too_many_rows() {
            Some(Self::TooManyRows)
        } else if layout.longest > MAX_SIDE {
            Some(Self::TooManyColumns)
        } else {
            (!is_map).then_some(Self::Doubtful)
        }
    }
}

/// A few control characters in a map are faults to point at. Random bytes have one in ten.
fn is_binary(text: &str) -> bool {
    let controls =
        text.bytes().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    let tiles = text.bytes().filter(|byte| b"WPG.*".contains(byte)).count();
    let suspect = text.contains('\0') || controls * 20 > text.len();
    suspect && controls >= 4 && controls * 4 > tiles
}

impl Foreign {
    /// Lenient, so that a file with a mistake still reaches the reader that can point at it.
    fn detect(text: &str) -> Option<Self> {
        // Read as the safe fixes would leave it, so that fixing cannot change the answer.
        let mended = || {
            text.chars().flat_map(|ch| match Slip::of(ch) {
                slip @ (Slip::LowerCase(_) | Slip::Ellipsis | Slip::Invisible) => {
                    repeat_n(slip.tile().map_or(ch, Tile::symbol), slip.cells())
                }
                _ => repeat_n(ch, 1),
            })
        };
        if mended().any(|ch| matches!(ch, 'W' | '*')) {
            return None;
        }
        let share = |alphabet: &str| mended().filter(|ch| alphabet.contains(*ch)).count();
        let all = mended().filter(|ch| !ch.is_whitespace()).count();
        let mostly = |alphabet: &str| 5 * share(alphabet) >= 4 * all;
        let walled_with = |wall: &str| 10 * share(wall) >= all;
        let has_start = share("PG") > 0;
        if has_start && walled_with("%") && mostly("%.oPG1234") {
            Some(Self::Berkeley)
        } else if has_start && walled_with("#") && mostly("#.PG") {
            Some(Self::Jpacman)
        } else {
            let digits = text
                .split_whitespace()
                .filter(|word| matches!(word.as_bytes(), [b'0'..=b'9']))
                .count();
            (digits >= 56 && 10 * digits >= 9 * all).then_some(Self::Pacman4console)
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Berkeley => "Berkeley",
            Self::Jpacman => "JPacman",
            Self::Pacman4console => "pacman4console",
        }
    }
}

impl Named for Foreign {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::Berkeley, "berkeley"),
        (Self::Jpacman, "jpacman"),
        (Self::Pacman4console, "pacman4console"),
    ];
}
