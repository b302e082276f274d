//! From a file's bytes to text and back, without losing a byte.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::{Deserialize, Serialize};

/// Recovery files store these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Encoding {
    Utf8,
    Utf8Bom,
    Utf16Le,
    Utf16Be,
    Windows1252,
    /// The file has the mark of UTF-8, but is not valid UTF-8.
    Windows1252Bom,
}

/// Reads the encoding that a byte-order mark names, or else UTF-8. Bytes that are invalid in that
/// encoding are read as Windows-1252, which has a character for every byte, so that saving can
/// write them back.
pub(crate) fn decode(bytes: &[u8]) -> (String, Encoding) {
    let (named, mark) = encoding_rs::Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let body = &bytes[mark..];
    let as_1252 = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned();
    match named.decode_without_bom_handling_and_without_replacement(body) {
        Some(text) if named == UTF_16LE => (text.into(), Encoding::Utf16Le),
        Some(text) if named == UTF_16BE => (text.into(), Encoding::Utf16Be),
        Some(text) if mark > 0 => (text.into(), Encoding::Utf8Bom),
        Some(text) => (text.into(), Encoding::Utf8),
        None if named == UTF_8 && mark > 0 => (as_1252(body), Encoding::Windows1252Bom),
        None => (as_1252(bytes), Encoding::Windows1252),
    }
}

impl Encoding {
    /// encoding_rs cannot write UTF-16, so the standard library does that.
    pub fn encode(self, text: &str) -> Vec<u8> {
        const MARK: &str = "\u{feff}";
        let units = || MARK.encode_utf16().chain(text.encode_utf16());
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8Bom => [MARK, text].concat().into(),
            Self::Utf16Le => units().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => units().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => WINDOWS_1252.encode(text).0.into_owned(),
            Self::Windows1252Bom => [MARK.as_bytes(), &WINDOWS_1252.encode(text).0].concat(),
        }
    }

    pub fn can_hold(self, text: &str) -> bool {
        let is_unicode = !matches!(self, Self::Windows1252 | Self::Windows1252Bom);
        is_unicode || !WINDOWS_1252.encode(text).2
    }

    /// Whether `text` came from a file that has a UTF-16 mark and yet is not valid UTF-16.
    pub fn is_broken_utf16(self, text: &str) -> bool {
        let start = || self.encode(&text[..text.floor_char_boundary(4)]);
        self == Self::Windows1252 && encoding_rs::Encoding::for_bom(&start()).is_some()
    }
}
