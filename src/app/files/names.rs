//! What a file's extension implies about its contents.

use std::ffi::OsStr;
use std::path::Path;

use crate::map::dialect::Dialect;

/// The built-in dialect that uses the extension of `path`.
pub(crate) fn dialect_of_extension(path: &Path) -> Option<Dialect> {
    let extension = path.extension()?;
    Dialect::all_built_in().iter().find(|dialect| is_extension_of(extension, dialect)).cloned()
}

pub(crate) fn has_extension_of(path: &Path, dialect: &Dialect) -> bool {
    path.extension().is_some_and(|extension| is_extension_of(extension, dialect))
}

fn is_extension_of(extension: &OsStr, dialect: &Dialect) -> bool {
    dialect.spec().extension.is_some_and(|wanted| extension.eq_ignore_ascii_case(wanted))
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

/// A name for the game in this file or folder, which shows no other part of its path.
pub(crate) fn title_of(path: &Path) -> String {
    let whole = path.canonicalize().unwrap_or(path.to_owned());
    let name = if path.is_dir() { whole.file_name() } else { path.file_stem() };
    name.filter(|name| *name != "-").map_or("pacmaze".into(), |name| name.to_string_lossy().into())
}
