//! From a file's bytes to text and back, exactly.

use encoding_rs::WINDOWS_1252;
use serde::{Deserialize, Serialize};

const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";

/// Recovery files store these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Encoding {
    Utf8,
    Utf8Bom,
    Utf16Le,
    Utf16Be,
    /// Gives every byte a character, so it takes whatever the others cannot.
    Windows1252,
    /// Claims to be UTF-8, but is not.
    Windows1252Bom,
}

pub(crate) fn decode(mut bytes: Vec<u8>) -> (String, Encoding) {
    let utf16 = match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => {
            decode_utf16(rest, u16::from_le_bytes).zip(Some(Encoding::Utf16Le))
        }
        [0xfe, 0xff, rest @ ..] => {
            decode_utf16(rest, u16::from_be_bytes).zip(Some(Encoding::Utf16Be))
        }
        _ => None,
    };
    if let Some(decoded) = utf16 {
        return decoded;
    }
    let (unicode, fallback) = if bytes.starts_with(UTF8_MARK) {
        bytes.drain(..UTF8_MARK.len());
        (Encoding::Utf8Bom, Encoding::Windows1252Bom)
    } else {
        (Encoding::Utf8, Encoding::Windows1252)
    };
    match String::from_utf8(bytes) {
        Ok(text) => (text, unicode),
        Err(error) => {
            (WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned(), fallback)
        }
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks::<2>() else {
        return None;
    };
    char::decode_utf16(pairs.iter().map(|pair| unit(*pair))).collect::<Result<_, _>>().ok()
}

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        let units = || [0xfeff].into_iter().chain(text.encode_utf16());
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8Bom => [UTF8_MARK, text.as_bytes()].concat(),
            Self::Utf16Le => units().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => units().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => WINDOWS_1252.encode(text).0.into_owned(),
            Self::Windows1252Bom => [UTF8_MARK, &WINDOWS_1252.encode(text).0].concat(),
        }
    }

    pub fn can_hold(self, text: &str) -> bool {
        let is_unicode = !matches!(self, Self::Windows1252 | Self::Windows1252Bom);
        is_unicode || !WINDOWS_1252.encode(text).2
    }

    /// Whether `text` came from a file that has UTF-16's mark but could not be read as that.
    pub fn is_broken_utf16(self, text: &str) -> bool {
        self == Self::Windows1252 && (text.starts_with("ÿþ") || text.starts_with("þÿ"))
    }
}
