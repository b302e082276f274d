//! Texts that cannot be taken as a map: empty, binary, prose, too large, or another dialect's.

use super::evidence::{could_be_map, is_map};
use super::{Encoding, Layout, MAX_BYTES, MAX_SIDE, Reading, TextForm};
use crate::map::dialect::{Likeness, Loader, recognise};

/// Why a text cannot be taken as a map at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Empty,
    Binary,
    BrokenUtf16,
    /// No rows of its dialect were found.
    Prose,
    /// The text has tiles, but too few to show that it is a map. Its author can open it anyway.
    Doubtful,
    /// A map in one of the other built-in dialects.
    OtherDialect,
    TooManyBytes,
    TooManyRows,
    TooManyColumns,
}

/// Whether a text has to show that it is a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trust {
    NeedsEvidence,
    /// It is being drawn, so it stays a map whatever is painted over.
    Trusted,
}

impl Obstacle {
    pub(super) fn find(
        text: &str,
        reading: &Reading,
        layout: &Layout,
        trust: Trust,
    ) -> Option<Self> {
        let is_known = trust == Trust::Trusted || reading.form != TextForm::WholeFile;
        if text.len() > MAX_BYTES && reading.encoding == Encoding::Utf8 {
            Some(Self::TooManyBytes)
        } else if is_known && !layout.rows.is_empty() || layout.is_clean && is_map(text, layout) {
            Self::of_size(layout)
        } else if text.trim_start().is_empty() {
            Some(Self::Empty)
        } else if reading.encoding.is_broken_utf16(text) {
            Some(Self::BrokenUtf16)
        } else if is_binary(text) {
            Some(Self::Binary)
        } else if reading.dialect.spec().loader == Loader::Strict {
            Self::of_whole_file(text, layout)
        } else {
            Some(Self::Prose)
        }
    }

    fn of_whole_file(text: &str, layout: &Layout) -> Option<Self> {
        if recognise(text).is_some_and(|(_, likeness)| likeness > Likeness::Possible) {
            Some(Self::OtherDialect)
        } else if is_map(text, layout) {
            Self::of_size(layout)
        } else if layout.is_only_tiles(text) {
            Self::of_size(layout).or(Some(Self::Doubtful))
        } else if Self::of_size(layout).is_none() && could_be_map(text, layout) {
            Some(Self::Doubtful)
        } else {
            Some(Self::Prose)
        }
    }

    fn of_size(layout: &Layout) -> Option<Self> {
        if layout.has_too_many_rows() {
            Some(Self::TooManyRows)
        } else {
            (layout.longest > MAX_SIDE).then_some(Self::TooManyColumns)
        }
    }
}

/// A few control characters in a map are faults to report. In random bytes, about one in ten is a
/// control character.
fn is_binary(text: &str) -> bool {
    let controls =
        text.bytes().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    let tiles = text.bytes().filter(|byte| b"WPG.*".contains(byte)).count();
    let suspect = text.contains('\0') || controls * 20 > text.len();
    suspect && controls >= 4 && controls * 4 > tiles
}
