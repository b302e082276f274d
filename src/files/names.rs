//! What a file's name promises about its contents.

use std::path::Path;

use crate::dialect::Dialect;

/// The built-in dialect whose files are named so.
pub(crate) fn dialect_of_extension(path: &Path) -> Option<Dialect> {
    Dialect::all_built_in().iter().find(|dialect| has_extension_of(path, dialect)).cloned()
}

pub(crate) fn has_extension_of(path: &Path, dialect: &Dialect) -> bool {
    match (path.extension(), dialect.spec().extension) {
        (Some(extension), Some(wanted)) => extension.eq_ignore_ascii_case(wanted),
        _ => false,
    }
}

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
