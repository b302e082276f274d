//! Turning a guess at a file's dialect into a table of `pacmaze.toml`.

use std::io;
use std::path::{Path, PathBuf};

use super::config::absolute;
use super::save::folder_of;
use super::{CONFIG_NAME, Folder};
use crate::dialect::Dialect;
use crate::map::Draft;

/// A name for the dialect of `map` that no table in `folder`'s settings has yet.
pub(crate) fn fresh_name(map: &Path, folder: &Folder) -> String {
    let stem = map.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let letters = stem.split(|ch: char| !ch.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let words = letters.collect::<Vec<_>>().join("-");
    let base = if words.is_empty() { "game".into() } else { words };
    let taken = folder.dialects();
    let mut names =
        [base.clone()].into_iter().chain((2..).map(|number| format!("{base}-{number}")));
    names.find(|name| taken.iter().all(|dialect| dialect.name() != name)).unwrap_or_default()
}

/// The table for `map`, to stand in a settings file in `home`. It begins with a line end, since
/// that file may lack its last.
pub(crate) fn table(dialect: &Dialect, map: &Path, home: &Path) -> String {
    let name = map.file_name().unwrap_or_default();
    let path = absolute(folder_of(map)).join(name);
    let steps = path.strip_prefix(absolute(home)).unwrap_or(name.as_ref()).iter();
    let steps: Vec<String> = steps.map(|step| globset::escape(&step.to_string_lossy())).collect();
    let pattern = steps.join("/").replace('\\', r"\\");
    let patterns = if map == "-" { Vec::new() } else { vec![pattern.as_str()] };
    format!("\n{}", dialect.to_table(&patterns))
}

/// The nearest settings or, with none, a new file: in the current folder if `map` is below that.
pub(crate) fn settings_for(map: &Path, folder: &Folder) -> PathBuf {
    let is_below_here = absolute(folder_of(map)).starts_with(absolute(Path::new(".")));
    match folder.settings_path() {
        Some(nearest) => super::from_here(nearest),
        None if is_below_here => CONFIG_NAME.into(),
        None => folder_of(map).join(CONFIG_NAME),
    }
}

/// Adds the table to the end of `settings`, which otherwise stays byte for byte.
pub(crate) fn append_table(dialect: &Dialect, map: &Path, settings: &Path) -> io::Result<()> {
    let table = table(dialect, map, folder_of(settings));
    let old = match super::read_map(settings) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Draft::from_bytes(""),
        read => read?,
    };
    let table = if old.text().contains("\r\n") { table.replace('\n', "\r\n") } else { table };
    let table = if old.text().is_empty() { table.trim_start() } else { &table };
    super::save(settings, &old.encoding().encode(&[old.text(), table].concat()))
}
