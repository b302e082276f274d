//! Turning a guess at a file's dialect into a table of `pacmaze.toml`.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::covering::{Coverage, Covering, literal};
use super::family::holds_a_maze;
use super::paths::{absolute, folder_of};
use super::settings::ParsedSettings;
use super::{SETTINGS_NAME, Settings};
use crate::map::dialect::{Dialect, Tile};
use crate::map::draft::Draft;

/// A name for the dialect of `map` that no dialect in `settings` has yet.
pub(crate) fn fresh_name(map: &Path, settings: &Settings) -> String {
    let stem = map.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let letters = stem.split(|ch: char| !ch.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let words = letters.collect::<Vec<_>>().join("-");
    let base = if words.is_empty() { "game".into() } else { words };
    let taken = settings.dialects();
    let mut names =
        [base.clone()].into_iter().chain((2..).map(|number| format!("{base}-{number}")));
    names.find(|name| taken.iter().all(|dialect| dialect.name() != name)).unwrap_or_default()
}

/// The dialect that the nearest settings give to `map`. Settings with a mistake give none.
pub(crate) fn dialect_in_settings(map: &Path) -> Option<Dialect> {
    Some(Settings::around(Some(map)).ok()?.table_for(map)?.dialect.clone())
}

/// Patterns for a settings file in `home` that cover `maps` and the levels that will follow them.
/// They match no other file that holds a maze, or that a table covers.
pub(crate) fn patterns_for(
    maps: &[PathBuf],
    dialect: &Dialect,
    home: &Path,
    coverage: Coverage,
) -> Vec<String> {
    if maps.iter().any(|map| map == "-") {
        return Vec::new();
    }
    let is_off_limits =
        |path: &Path| dialect_in_settings(path).is_some() || holds_a_maze(path, dialect);
    Covering { files: maps, home, coverage, is_off_limits: &is_off_limits }.patterns()
}

/// The text of a table. It begins with a newline, in case the settings file does not end with one.
pub(crate) fn table(dialect: &Dialect, patterns: &[String]) -> String {
    let patterns: Vec<&str> = patterns.iter().map(String::as_str).collect();
    format!("\n{}", dialect.to_table(&patterns))
}

/// Tables that require of the files of `patterns` each ghost that all of the `mazes` have. A game
/// with only one symbol for ghosts usually takes any number of them, and gets no table.
pub(crate) fn ghost_requirements(
    mazes: &[Draft],
    patterns: &[String],
    settings: &Settings,
) -> String {
    let Some(legend) = mazes.first().map(|maze| maze.dialect().legend()) else {
        return String::new();
    };
    // Every escape of JSON is one of TOML too.
    let constant_count = |symbol: &str| {
        let mut counts = mazes.iter().map(|maze| maze.cells_written_as(symbol).count());
        let first = counts.next().filter(|count| *count > 0)?;
        counts
            .all(|count| count == first)
            .then(|| format!("{} = {first}", serde_json::json!(symbol)))
    };
    let ghosts = Vec::from_iter(legend.symbols(Tile::Den).map(|symbol| legend.text(symbol)));
    let counts = Vec::from_iter(ghosts.iter().filter_map(|symbol| constant_count(symbol)));
    let has_exceptions = patterns.iter().any(|pattern| pattern.starts_with('!'));
    if ghosts.len() < 2 || counts.is_empty() || has_exceptions {
        return String::new();
    }
    let table = |pattern: &String| {
        format!(
            "\n[per-file-require.{}]\ncounts = {{ {} }}\n",
            serde_json::json!(pattern),
            counts.join(", ")
        )
    };
    patterns.iter().filter(|pattern| !settings.has_requirements_for(pattern)).map(table).collect()
}

/// The path of the nearest settings file, or else of a new one. A new one goes in the current
/// folder if `map` is below that, and otherwise beside `map`.
pub(crate) fn settings_for(map: &Path, settings: &Settings) -> PathBuf {
    let is_below_here = absolute(folder_of(map)).starts_with(absolute(Path::new(".")));
    match settings.settings_path() {
        Some(nearest) => super::from_here(nearest),
        None if is_below_here => SETTINGS_NAME.into(),
        None => folder_of(map).join(SETTINGS_NAME),
    }
}

/// Appends a table that covers only `map` to the settings file.
pub(crate) fn append_table(dialect: &Dialect, map: &Path, settings_path: &Path) -> io::Result<()> {
    add_tables(&table(dialect, &[literal(map, folder_of(settings_path))]), settings_path)
}

/// Appends tables to the settings file, with that file's line endings.
pub(crate) fn add_tables(tables: &str, settings_path: &Path) -> io::Result<()> {
    let old = match super::read_map(settings_path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Draft::from_bytes(""),
        read => read?,
    };
    let table = tables.replace('\n', if old.text().contains("\r\n") { "\r\n" } else { "\n" });
    let table = if old.text().is_empty() { table.trim_start() } else { &table };
    insert(table, old.text().len(), &old, settings_path)
}

/// Adds to the `files` of the table called `name` those `patterns` that it lacks, and returns them.
pub(crate) fn extend_table(
    name: &str,
    patterns: &[String],
    settings_path: &Path,
) -> io::Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Tables {
        dialects: BTreeMap<String, FilesKey>,
    }
    #[derive(Deserialize)]
    struct FilesKey {
        files: Option<Spanned<Vec<Spanned<String>>>>,
    }
    let old = super::read_map(settings_path)?;
    let mut tables: Tables = toml::from_str(old.text()).map_err(io::Error::other)?;
    let files = tables.dialects.remove(name).and_then(|table| table.files).ok_or_else(|| {
        io::Error::other(format!("[dialects.{name}] has no list of `files` to add to"))
    })?;
    let is_new = |new: &&String| files.get_ref().iter().all(|listed| listed.get_ref() != *new);
    let added: Vec<String> = patterns.iter().filter(is_new).cloned().collect();
    // Every escape of JSON is one of TOML too.
    let items = added.iter().map(|pattern| serde_json::json!(pattern).to_string());
    let (text, at): (String, usize) = match files.get_ref().last() {
        Some(last) => (items.map(|item| format!(", {item}")).collect(), last.span().end),
        None => (items.collect::<Vec<_>>().join(", "), files.span().start + "[".len()),
    };
    insert(&text, at, &old, settings_path)?;
    Ok(added)
}

/// Saves `old` with `text` put in at the byte `at`. Everything else stays byte for byte, in the
/// same encoding, and settings that would no longer parse are not saved.
fn insert(text: &str, at: usize, old: &Draft, settings_path: &Path) -> io::Result<()> {
    let new = [&old.text()[..at], text, &old.text()[at..]].concat();
    if let Err(mistake) = ParsedSettings::parse(&new) {
        return Err(io::Error::other(format!("it would not be valid: {}", mistake.message)));
    }
    super::save(settings_path, &old.encoding().encode(&new))
}
