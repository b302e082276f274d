//! The formats that can be written, and the files that they may replace.

use std::path::Path;

use super::dialect_of_extension;
use crate::design::convert::is_one_maze;
use crate::export::DataFormat;
use crate::export::page::Page;
use crate::export::picture::Picture;
use crate::map::dialect::Dialect;
use crate::map::draft::Draft;

#[derive(Clone, PartialEq)]
pub(crate) enum OutputFormat {
    Map(Dialect),
    Exchange(DataFormat),
    Picture(Picture),
    Page,
}

impl OutputFormat {
    /// The format called `name`, which is also its extension. That is never a map's dialect.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "json" => Self::Exchange(DataFormat::Json),
            "csv" => Self::Exchange(DataFormat::Csv),
            "tmx" => Self::Exchange(DataFormat::Tmx),
            "tmj" => Self::Exchange(DataFormat::Tmj),
            "svg" => Self::Picture(Picture::Svg),
            "png" => Self::Picture(Picture::Png),
            "html" | "htm" => Self::Page,
            _ => return None,
        })
    }

    /// The format that a file's extension implies.
    pub fn of_name(path: &Path) -> Option<Self> {
        let named = Self::named(&path.extension()?.to_str()?.to_ascii_lowercase());
        named.or_else(|| dialect_of_extension(path).map(Self::Map))
    }
}

/// A picture replaces only a PNG, an SVG that begins as ours do, or a file that is one maze. Any
/// other SVG may be someone's work. The reason can follow "cannot write to FILE: ".
pub(crate) fn check_old_picture(path: &Path, old: &Draft) -> Result<(), &'static str> {
    let is_our_svg = |line: &str| line.starts_with("<svg") && line.ends_with(r#"linecap="round">"#);
    let is_expendable = OutputFormat::of_name(path) == Some(OutputFormat::Picture(Picture::Png))
        || old.to_bytes().starts_with(b"\x89PNG")
        || old.text().lines().next().is_some_and(is_our_svg)
        || is_one_maze(old, &Dialect::native());
    is_expendable
        .then_some(())
        .ok_or("it is not a picture from pacmaze, and nothing else is replaced")
}

/// A page replaces only an empty file or an earlier page, and never a game's own.
pub(crate) fn check_old_page(old: &Draft) -> Result<(), &'static str> {
    let is_expendable = Page::is_ours(old.text()) || old.text().trim().is_empty();
    is_expendable.then_some(()).ok_or("it is not a page from pacmaze, and nothing else is replaced")
}

/// Whether the name ends in `.gif`, in any case.
pub(crate) fn is_gif_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gif"))
}
