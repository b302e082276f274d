//! `pacmaze.toml`: the settings for the maps in and below its folder.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobMatcher};
use serde::Deserialize;
use toml::Spanned;

use super::save::folder_of;
use crate::lint::{Diagnostic, INVALID_CONFIG, Levels, Selector, SelectorError, Settings};
use crate::map::Span;
use crate::text::visible;

pub(crate) const CONFIG_NAME: &str = "pacmaze.toml";

/// Finds the levels for each map, reading each folder's settings once.
pub(crate) struct Configs<'a> {
    flags: &'a Settings,
    /// Keyed by the text of the path, which compares far faster than its components.
    folders: BTreeMap<OsString, Folder>,
}

/// A mistake in a settings file, with the text to show it in.
#[derive(Clone, Debug)]
pub(crate) struct ConfigError {
    pub path: PathBuf,
    pub text: String,
    pub diagnostic: Diagnostic,
}

struct Folder {
    /// The nearest settings, and the way from their folder down to this one.
    config: Option<(Config, PathBuf)>,
    /// The levels of a map that no pattern matches.
    levels: Levels,
}

struct Config {
    settings: Settings,
    per_file: Vec<(GlobMatcher, Vec<Selector>)>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Written {
    pedantic: bool,
    allow: Vec<Spanned<String>>,
    deny: Vec<Spanned<String>>,
    per_file_allow: BTreeMap<Spanned<String>, Vec<Spanned<String>>>,
}

/// What is wrong, what to do, and where.
type Mistake = (String, String, Option<Range<usize>>);

impl<'a> Configs<'a> {
    pub fn new(flags: &'a Settings) -> Self {
        Self { flags, folders: BTreeMap::new() }
    }

    pub fn levels(&mut self, map: &Path) -> Result<Levels, Box<ConfigError>> {
        let folder = folder_of(map);
        if !self.folders.contains_key(folder.as_os_str()) {
            let config = nearest(folder)?;
            let settings = config.iter().map(|(config, _)| &config.settings).chain([self.flags]);
            let levels = Levels::resolve(&settings.collect::<Vec<_>>());
            self.folders.insert(folder.into(), Folder { config, levels });
        }
        let Folder { config, levels } = &self.folders[folder.as_os_str()];
        let Some((config, below)) =
            config.as_ref().filter(|(config, _)| !config.per_file.is_empty())
        else {
            return Ok(*levels);
        };
        let name = map.file_name().unwrap_or_default();
        let matching = config
            .per_file
            .iter()
            .filter(|(glob, _)| glob.is_match(name) || glob.is_match(below.join(name)));
        let per_file = Settings {
            allow: matching.flat_map(|(_, allow)| allow).copied().collect(),
            ..Settings::default()
        };
        Ok(Levels::resolve(&[&config.settings, &per_file, self.flags]))
    }

    /// Every place where the settings for `map`, or for the current folder, could be.
    pub fn candidates(map: Option<&Path>) -> Vec<PathBuf> {
        absolute(map.map_or(Path::new("."), folder_of))
            .ancestors()
            .map(|folder| folder.join(CONFIG_NAME))
            .collect()
    }
}

fn absolute(folder: &Path) -> PathBuf {
    folder
        .canonicalize()
        .or_else(|_| std::path::absolute(folder))
        .unwrap_or_else(|_| folder.to_owned())
}

fn nearest(folder: &Path) -> Result<Option<(Config, PathBuf)>, Box<ConfigError>> {
    let folder = absolute(folder);
    let Some(home) = folder.ancestors().find(|above| above.join(CONFIG_NAME).is_file()) else {
        return Ok(None);
    };
    let path = home.join(CONFIG_NAME);
    let fail = |text: &str, (message, help, place): Mistake| {
        let place = place.and_then(|bytes| Span::locate(text, bytes));
        let diagnostic =
            INVALID_CONFIG.on(Diagnostic::new(visible(&message), help).at(place, "here"));
        let path = path.strip_prefix(absolute(Path::new("."))).unwrap_or(&path).to_owned();
        Box::new(ConfigError { path, text: text.to_owned(), diagnostic })
    };
    let unreadable = |error: io::Error| {
        fail(
            "",
            (
                format!("cannot read the settings: {}", super::cause(&error)),
                "check the file's permissions".into(),
                None,
            ),
        )
    };
    // Read as maps are, so that a byte-order mark or UTF-16 is no mistake.
    let file = super::read_map(&path).map_err(unreadable)?;
    let config = parse(file.text()).map_err(|mistake| fail(file.text(), mistake))?;
    Ok(Some((config, folder.strip_prefix(home).unwrap_or(&folder).to_owned())))
}

fn parse(text: &str) -> Result<Config, Mistake> {
    let help = r#"the settings are pedantic = true, allow = ["CODE"], deny = ["CODE"] and a [per-file-allow] table"#;
    let written: Written = toml::from_str(text)
        .map_err(|error| (error.message().trim().to_owned(), help.to_owned(), error.span()))?;
    let selectors = |codes: &[Spanned<String>],
                     read: fn(&str) -> Result<Selector, SelectorError>| {
        let each = codes.iter().map(|code| {
            read(code.get_ref())
                .map_err(|error| (error.to_string(), error.help(), Some(code.span())))
        });
        each.collect::<Result<Vec<_>, Mistake>>()
    };
    let mut per_file = Vec::new();
    for (pattern, codes) in &written.per_file_allow {
        let glob = GlobBuilder::new(pattern.get_ref().trim_start_matches("./"))
            .literal_separator(true)
            .build();
        let glob = glob.map_err(|error| {
            (
                error.kind().to_string(),
                r#"write a pattern such as "drafts/*.txt""#.to_owned(),
                Some(pattern.span()),
            )
        })?;
        per_file.push((glob.compile_matcher(), selectors(codes, Selector::allowable)?));
    }
    let settings = Settings {
        pedantic: written.pedantic,
        allow: selectors(&written.allow, Selector::allowable)?,
        deny: selectors(&written.deny, str::parse)?,
    };
    Ok(Config { settings, per_file })
}
