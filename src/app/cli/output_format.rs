//! The formats that can be written, and the file names that go with them.

use std::path::Path;

use super::console::Failure;
use crate::app::files;
use crate::export::DataFormat;
use crate::export::picture::Picture;
use crate::map::dialect::Dialect;
use crate::support::text::visible_path;

#[derive(Clone, PartialEq)]
pub(super) enum OutputFormat {
    Map(Dialect),
    Exchange(DataFormat),
    Picture(Picture),
}

impl OutputFormat {
    /// The export or picture format called `name`, which is also its extension.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "json" => Self::Exchange(DataFormat::Json),
            "csv" => Self::Exchange(DataFormat::Csv),
            "tmx" => Self::Exchange(DataFormat::Tmx),
            "tmj" => Self::Exchange(DataFormat::Tmj),
            "svg" => Self::Picture(Picture::Svg),
            "png" => Self::Picture(Picture::Png),
            _ => return None,
        })
    }

    /// The format that a file's extension implies.
    pub fn of_name(path: &Path) -> Option<Self> {
        let named = Self::named(&path.extension()?.to_str()?.to_ascii_lowercase());
        named.or_else(|| files::dialect_of_extension(path).map(Self::Map))
    }

    /// Refuses a file name that other programs would take for a different format.
    pub fn require_fitting_name(&self, path: &Path) -> Result<(), Failure> {
        let by_name = Self::of_name(path);
        let fits = match (&by_name, self) {
            // Phaser and others expect Tiled's JSON under that name.
            (Some(Self::Exchange(DataFormat::Json)), Self::Exchange(DataFormat::Tmj)) => true,
            (Some(named), _) => named == self,
            // A maze can go into a page or a settings file that already has one.
            (None, Self::Map(_)) if path.is_file() => true,
            (None, _) => files::other_use_of(path).is_none(),
        };
        if fits {
            return Ok(());
        }
        let expected = match by_name {
            Some(Self::Map(dialect)) => format!("a {} map", dialect.name()),
            _ => files::other_use_of(path).unwrap_or_default().to_owned(),
        };
        let held = if matches!(self, Self::Map(_)) { "a map's text" } else { "another format" };
        Err(Failure::call(
            format!("{} would hold {held}, not {expected}", visible_path(path)),
            "`pacmaze convert MAP -o NAME.png` goes by the name; .svg, .json, .csv, .tmx and .tmj \
             work too, and `pacmaze solve --gif` animates",
        ))
    }
}
