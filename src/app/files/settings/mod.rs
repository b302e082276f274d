//! `pacmaze.toml`: the settings for the maps in and below its folder.
//!
//! A [`SettingsCache`] finds the nearest such file and reads it into [`ParsedSettings`], or returns
//! a [`SettingsError`]. [`Settings`] is that file as seen from one folder. It matches a map against
//! each [`Pattern`] to find its levels of checks, its rule options and its [`OwnDialect`].

mod parse;
mod pattern;
mod require;
mod rule_options;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use parse::OwnDialect;
pub(super) use parse::ParsedSettings;
use pattern::{Matched, Pattern};

use super::paths::{absolute, folder_of};
use crate::game::rules::RuleOptions;
use crate::lint::{Diagnostic, INVALID_CONFIG, LevelChoices, Levels, Linter, Requirements};
use crate::map::dialect::{Dialect, Tile};
use crate::map::draft::{Draft, Span};
use crate::map::terrain::{StartOrigin, Terrain};
use crate::support::mistake::Mistake;
use crate::support::text::visible;

pub(crate) const SETTINGS_NAME: &str = "pacmaze.toml";

/// Finds the settings for each map, reading each file of them once.
#[derive(Default)]
pub(crate) struct SettingsCache {
    /// Keyed by the text of the path, which is hashed far faster than its components.
    folders: FxHashMap<OsString, Result<Settings, Box<SettingsError>>>,
    files: BTreeMap<PathBuf, Result<Arc<SettingsFile>, Box<SettingsError>>>,
}

/// A mistake in a settings file, with the text to show it in.
#[derive(Clone, Debug)]
pub(crate) struct SettingsError {
    pub path: PathBuf,
    pub text: String,
    pub diagnostic: Diagnostic,
}

/// The nearest settings file, if there is one, and the path from its folder to the map's folder.
#[derive(Clone, Default)]
pub(crate) struct Settings(Option<(Arc<SettingsFile>, PathBuf)>);

struct SettingsFile {
    path: PathBuf,
    text: String,
    parsed: ParsedSettings,
}

impl SettingsCache {
    /// The settings for the folder that holds `map`.
    pub fn around(&mut self, map: &Path) -> Result<&Settings, Box<SettingsError>> {
        let folder = folder_of(map);
        if !self.folders.contains_key(folder.as_os_str()) {
            let nearest = self.nearest(folder);
            self.folders.insert(folder.into(), nearest);
        }
        self.folders[folder.as_os_str()].as_ref().map_err(Clone::clone)
    }

    /// Every place where the settings for `map`, or for the current folder, could be.
    pub fn candidates(map: Option<&Path>) -> Vec<PathBuf> {
        let folder = absolute(map.map_or(Path::new("."), folder_of));
        folder.ancestors().map(|folder| folder.join(SETTINGS_NAME)).collect()
    }

    fn nearest(&mut self, folder: &Path) -> Result<Settings, Box<SettingsError>> {
        let folder = absolute(folder);
        let Some(home) = folder.ancestors().find(|above| above.join(SETTINGS_NAME).is_file())
        else {
            return Ok(Settings(None));
        };
        let read = || SettingsFile::read(&home.join(SETTINGS_NAME)).map(Arc::new);
        let file = self.files.entry(home.to_owned()).or_insert_with(read).clone()?;
        Ok(Settings(Some((file, folder.strip_prefix(home).unwrap_or(&folder).to_owned()))))
    }
}

impl Settings {
    /// The settings for the folder that holds `map`, or else for the current folder.
    pub fn around(map: Option<&Path>) -> Result<Self, Box<SettingsError>> {
        SettingsCache::default().around(map.unwrap_or(Path::new("untitled"))).cloned()
    }

    /// The checks for `map`, with their levels and what is required of it.
    pub fn linter(&self, map: &Path, flags: &LevelChoices) -> Linter {
        Linter::new(self.levels(map, flags)).requiring(self.requirements(map))
    }

    /// What is required of all maps, and then by each table whose pattern matches `map`.
    pub fn requirements(&self, map: &Path) -> Requirements {
        let for_all = self.0.as_ref().map(|(file, _)| file.parsed.requirements.clone());
        let mut required = for_all.unwrap_or_default();
        self.own_requirements(map).for_each(|table| required.add(table));
        required
    }

    /// Whether a `per-file-require` pattern names `map`.
    pub fn has_own_requirements(&self, map: &Path) -> bool {
        self.own_requirements(map).next().is_some() && !map.ends_with(SETTINGS_NAME)
    }

    /// Whether there is a `per-file-require` table with exactly this pattern.
    pub fn has_requirements_for(&self, written: &str) -> bool {
        let mut tables = self.0.iter().flat_map(|(file, _)| &file.parsed.per_file_require);
        tables.any(|(pattern, _)| pattern.written == written)
    }

    fn own_requirements(&self, map: &Path) -> impl Iterator<Item = &Requirements> {
        self.0.iter().flat_map(move |(file, below)| {
            let tables = file.parsed.per_file_require.iter();
            tables.filter_map(move |(pattern, table)| pattern.matches(below, map).and(Some(table)))
        })
    }

    pub fn levels(&self, map: &Path, flags: &LevelChoices) -> Levels {
        let Some((file, below)) = &self.0 else {
            return Levels::resolve(&[flags]);
        };
        let mut allow = Vec::new();
        for (pattern, codes) in &file.parsed.per_file_allow {
            match pattern.matches(below, map) {
                Some(_) if pattern.is_negated => allow.retain(|code| !codes.contains(code)),
                Some(_) => allow.extend(codes),
                None => {}
            }
        }
        let per_file = LevelChoices { allow, ..LevelChoices::default() };
        Levels::resolve(&[&file.parsed.levels, &per_file, flags])
    }

    /// The rule options for all maps, overridden in turn by each table whose pattern matches `map`.
    pub fn rules(&self, map: &Path) -> RuleOptions {
        let Some((file, below)) = &self.0 else {
            return RuleOptions::default();
        };
        let tables = file.parsed.per_file_rules.iter();
        let matching = tables.filter(|(pattern, _)| pattern.matches(below, map).is_some());
        matching.fold(self.rules_for_all(), |weaker, (_, rules)| rules.over(&weaker))
    }

    /// The rule options at the top of the file, with the rule sets that it defines.
    pub fn rules_for_all(&self) -> RuleOptions {
        self.0.as_ref().map(|(file, _)| file.parsed.rules.clone()).unwrap_or_default()
    }

    /// The table whose `files` match `map`; of several, the last.
    pub fn table_for(&self, map: &Path) -> Option<&OwnDialect> {
        let (file, below) = self.0.as_ref()?;
        let covers = |pattern: &&Pattern| match pattern.matches(below, map) {
            Some(Matched::Folder) => pattern.is_negated || may_hold_a_maze(map),
            matched => matched.is_some(),
        };
        // In a list of patterns, the last that matches decides.
        let is_listed =
            |own: &&OwnDialect| own.files.iter().rfind(covers).is_some_and(|last| !last.is_negated);
        file.parsed.dialects.iter().rfind(is_listed)
    }

    /// Whether `files` names `map` itself, and not just by a wildcard or by its folder.
    pub fn names(&self, map: &Path) -> bool {
        let (Some(own), Some((_, below))) = (self.table_for(map), &self.0) else {
            return false;
        };
        let mut names =
            own.files.iter().filter(|pattern| pattern.is_literal && !pattern.is_negated);
        names.any(|pattern| pattern.matches(below, map) == Some(Matched::File))
    }

    pub fn tables(&self) -> &[OwnDialect] {
        self.0.as_ref().map_or(&[], |(file, _)| &file.parsed.dialects)
    }

    /// The built-in dialects, and then the game's own.
    pub fn dialects(&self) -> Vec<Dialect> {
        let own = self.tables().iter().map(|own| &own.dialect);
        let own = own.filter(|dialect| Dialect::built_in(dialect.name()).is_none());
        Dialect::all_built_in().iter().chain(own).cloned().collect()
    }

    /// The path of the settings file, if there is one.
    pub fn settings_path(&self) -> Option<&Path> {
        self.0.as_ref().map(|(file, _)| file.path.as_path())
    }

    /// An error if the settings put `start` or `den` on a cell of this maze that is not open.
    pub fn misplaced_start(&self, draft: &Draft) -> Option<SettingsError> {
        let own = self.tables().iter().find(|own| own.dialect == *draft.dialect())?;
        let places = [(Tile::Pacman, own.start.clone()), (Tile::Den, own.den.clone())];
        if own.start.is_none() && own.den.is_none() {
            return None;
        }
        let terrain = Terrain::of(draft)?;
        let (tile, place) = places.into_iter().find(|(tile, _)| {
            let starts = if *tile == Tile::Pacman { &terrain.pacmen } else { &terrain.dens };
            starts.origin == StartOrigin::Settings && starts.cells.is_empty()
        })?;
        let pos = terrain.closed_start(tile)?;
        let what = draft.tile(pos).map_or("outside".into(), |tile| format!("a {} in", tile.noun()));
        let (size, line) = (draft.size(), draft.rows()[0].line.number);
        let message = format!("{pos} is {what} the {size} maze at line {line}");
        let help =
            "name an open cell; rows and columns count from 1, at the maze's top left corner";
        let (file, _) = self.0.as_ref()?;
        Some(*error(&file.path, &file.text, Mistake::new(message, help, place?)))
    }
}

impl SettingsFile {
    fn read(path: &Path) -> Result<Self, Box<SettingsError>> {
        let unreadable = |cause: io::Error| {
            let message = format!("cannot read the settings: {}", super::cause(&cause));
            let help = "check the file's permissions".into();
            error(path, "", Mistake { message, help, place: None })
        };
        // Read as maps are, so that a byte-order mark or UTF-16 is no mistake.
        let text = super::read_map(path).map_err(unreadable)?.text().to_owned();
        if let Some(mistake) = appended_utf16(&text) {
            return Err(error(path, "", mistake));
        }
        let parsed = ParsedSettings::parse(&text).map_err(|mistake| error(path, &text, mistake))?;
        Ok(Self { path: path.to_owned(), text, parsed })
    }
}

/// Whether a pattern for its folder covers `file`. Settings, binary files, pictures and Tiled maps
/// are not covered, but CSV and JSON are, since a game may keep its levels in those.
fn may_hold_a_maze(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    let is_data = ["csv", "json"].iter().any(|data| extension.eq_ignore_ascii_case(data));
    !file.ends_with(SETTINGS_NAME)
        && (is_data || super::names::other_use_of(file).is_none())
        && !is_binary(file)
}

/// Uses git's test, a NUL byte near the start, except that UTF-16 counts as text.
fn is_binary(file: &Path) -> bool {
    const START: usize = 8000;
    let mut start = Vec::with_capacity(START);
    // Reading from a pipe would take the bytes away from the real reader.
    if file.is_file() {
        let _ = File::open(file).and_then(|file| file.take(START as u64).read_to_end(&mut start));
    }
    start.contains(&0) && encoding_rs::Encoding::for_bom(&start).is_none()
}

/// In Windows PowerShell, `>>` appends UTF-16 whatever the file's encoding is. Read as UTF-8, every
/// second byte of that text is a NUL.
fn appended_utf16(text: &str) -> Option<Mistake> {
    let line = text.lines().position(|line| line.contains('\0'))? + 1;
    Some(Mistake {
        message: format!(
            "the settings turn into UTF-16 at line {line}, which is what `>>` in PowerShell appends"
        ),
        help: "delete the added text, and run `pacmaze detect FILE --write`".into(),
        place: None,
    })
}

fn error(path: &Path, text: &str, mistake: Mistake) -> Box<SettingsError> {
    let place = mistake.place.and_then(|bytes| Span::locate(text, bytes));
    let fault =
        Diagnostic::new(visible(&mistake.message), visible(&mistake.help)).at(place, "here");
    let path = path.strip_prefix(absolute(Path::new("."))).unwrap_or(path).to_owned();
    Box::new(SettingsError { path, text: text.to_owned(), diagnostic: INVALID_CONFIG.on(fault) })
}
