//! What a file's name promises about its contents.

use std::path::Path;

/// What a file of this name is taken for by other programs, if that is not a map's text.
pub(crate) fn other_use_of(path: &Path) -> Option<&'static str> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "png" | "svg" | "jpg" | "jpeg" | "gif" | "bmp" | "webp" | "pdf" => Some("a picture"),
        "json" => Some("JSON"),
        "csv" => Some("a spreadsheet"),
        "tmx" | "tmj" => Some("a Tiled map"),
        _ => None,
    }
}
