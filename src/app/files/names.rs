//! What a file's extension implies about its contents.

use std::path::Path;

use crate::map::dialect::Dialect;

/// The built-in dialect that uses the extension of `path`.
pub(crate) fn dialect_of_extension(path: &Path) -> Option<Dialect> {
    Dialect::all_built_in().iter().find(|dialect| has_extension_of(path, dialect)).cloned()
}

pub(crate) fn has_extension_of(path: &Path, dialect: &Dialect) -> bool {
    let both = path.extension().zip(dialect.spec().extension);
    both.is_some_and(|(extension, wanted)| extension.eq_ignore_ascii_case(wanted))
}

/// What other programs expect in a file with this extension, unless that could be a map's text.
pub(crate) fn other_use_of(path: &Path) -> Option<&'static str> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "png" | "svg" | "jpg" | "jpeg" | "gif" | "bmp" | "webp" | "pdf" => Some("a picture"),
        "json" => Some("JSON"),
        "csv" | "xls" | "xlsx" | "ods" => Some("a spreadsheet"),
        "tmx" | "tmj" => Some("a Tiled map"),
        "html" | "htm" | "xhtml" => Some("a web page"),
        "xml" => Some("XML"),
        "toml" | "yaml" | "yml" => Some("a settings file"),
        "doc" | "docx" | "odt" | "rtf" => Some("a document"),
        "zip" | "gz" | "tar" => Some("an archive"),
        _ => None,
    }
}
