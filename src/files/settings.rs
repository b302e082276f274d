//! What the text of a `pacmaze.toml` says.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use globset::{GlobBuilder, GlobMatcher};
use serde::Deserialize;
use toml::Spanned;

use super::rules::WrittenRules;
use crate::dialect::{Dialect, Mistake, Table, Tile};
use crate::engine::RuleOptions;
use crate::lint::{Selector, SelectorError, Settings};

const HELP: &str = "the settings are pedantic = true, allow = [\"CODE\"], deny = [\"CODE\"], a \
    [per-file-allow] table, rules = \"arcade\" and the rule options, [per-file-rules.\"PATTERN\"] \
    tables of those, and [dialects.NAME] tables as `pacmaze detect` writes them";

pub(super) struct Config {
    pub settings: Settings,
    pub per_file: Vec<(Pattern, Vec<Selector>)>,
    pub rules: RuleOptions,
    /// These two are in the order of the file.
    pub per_file_rules: Vec<(Pattern, RuleOptions)>,
    pub dialects: Vec<Own>,
}

/// A `[dialects]` table.
pub(crate) struct Own {
    pub dialect: Dialect,
    pub(super) files: Vec<Pattern>,
    /// Where these two are written.
    pub(super) start: Option<Range<usize>>,
    pub(super) den: Option<Range<usize>>,
}

pub(super) struct Pattern {
    glob: GlobMatcher,
    pub is_literal: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Written {
    pedantic: bool,
    allow: Vec<Spanned<String>>,
    deny: Vec<Spanned<String>>,
    per_file_allow: BTreeMap<Spanned<String>, Vec<Spanned<String>>>,
    per_file_rules: BTreeMap<Spanned<String>, WrittenRules>,
    dialects: BTreeMap<Spanned<String>, Table>,
    // The keys of `WrittenRules`. Flattening it would lose their places, and allow unknown keys.
    rules: Option<Spanned<String>>,
    seed: Option<u64>,
    ghosts: Option<Spanned<usize>>,
    turning: Option<Spanned<String>>,
    power: Option<Spanned<String>>,
    lives: Option<Spanned<usize>>,
    delay: Option<Spanned<usize>>,
}

impl Config {
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        let written: Written =
            toml::from_str(text).map_err(|error| Mistake::of_syntax(&error, HELP))?;
        let mut per_file = Vec::new();
        for (pattern, codes) in &written.per_file_allow {
            per_file.push((Pattern::parse(pattern)?, selectors(codes, Selector::allowable)?));
        }
        let mut per_file_rules = Vec::new();
        for (pattern, rules) in as_written(&written.per_file_rules) {
            per_file_rules.push((Pattern::parse(pattern)?, rules.read()?));
        }
        let settings = Settings {
            pedantic: written.pedantic,
            allow: selectors(&written.allow, Selector::allowable)?,
            deny: selectors(&written.deny, str::parse)?,
        };
        let dialects = as_written(&written.dialects).map(|(name, table)| Own::parse(name, table));
        let dialects = dialects.collect::<Result<_, _>>()?;
        let Written { rules, seed, ghosts, turning, power, lives, delay, .. } = written;
        let rules = WrittenRules { rules, seed, ghosts, turning, power, lives, delay }.read()?;
        Ok(Self { settings, per_file, rules, per_file_rules, dialects })
    }
}

impl Own {
    fn parse(name: &Spanned<String>, table: &Table) -> Result<Self, Mistake> {
        Ok(Self {
            dialect: table.dialect(name)?,
            files: table.files.iter().map(Pattern::parse).collect::<Result<_, _>>()?,
            start: table.place_of(Tile::Pacman),
            den: table.place_of(Tile::Den),
        })
    }
}

impl Pattern {
    fn parse(written: &Spanned<String>) -> Result<Self, Mistake> {
        let pattern = written.get_ref().trim_start_matches("./");
        let help = r#"write a pattern such as "drafts/*.txt""#;
        let glob = GlobBuilder::new(pattern).literal_separator(true).build();
        let glob = glob.map_err(|error| Mistake::new(error.kind(), help, written.span()))?;
        Ok(Self { glob: glob.compile_matcher(), is_literal: !pattern.contains(['*', '?']) })
    }

    /// Against the file's name, and against its path from the settings, whose folder is `below`.
    pub fn matches(&self, below: &Path, map: &Path) -> bool {
        let name = map.file_name().unwrap_or_default();
        self.glob.is_match(name) || self.glob.is_match(below.join(name))
    }
}

fn as_written<T>(
    tables: &BTreeMap<Spanned<String>, T>,
) -> impl Iterator<Item = (&Spanned<String>, &T)> {
    let mut tables: Vec<_> = tables.iter().collect();
    tables.sort_by_key(|(name, _)| name.span().start);
    tables.into_iter()
}

fn selectors(
    codes: &[Spanned<String>],
    read: fn(&str) -> Result<Selector, SelectorError>,
) -> Result<Vec<Selector>, Mistake> {
    let each = codes.iter().map(|code| {
        read(code.get_ref()).map_err(|error| Mistake::new(&error, error.help(), code.span()))
    });
    each.collect()
}
