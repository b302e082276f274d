//! The file names that go with the formats.

use std::path::Path;

use super::console::Failure;
use crate::app::files::{self, OutputFormat};
use crate::export::DataFormat;
use crate::support::text::visible_path;

impl OutputFormat {
    /// Refuses a file name that other programs would take for a different format.
    pub(super) fn require_fitting_name(&self, path: &Path) -> Result<(), Failure> {
        let by_name = Self::of_name(path);
        let fits = match (&by_name, self) {
            // Phaser and others expect Tiled's JSON under that name.
            (Some(Self::Exchange(DataFormat::Json)), Self::Exchange(DataFormat::Tmj)) => true,
            // A maze can go into a page or a settings file that already has one.
            (None | Some(Self::Page), Self::Map(_)) if path.is_file() => true,
            (Some(named), _) => named == self,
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
            "`pacmaze convert MAP -o NAME.png` chooses the format by the name; .svg, .html, \
             .json, .csv, .tmx and .tmj work too, and `pacmaze solve --gif` writes an animation",
        ))
    }
}
