//! What the text of a `pacmaze.toml` says.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::pattern::Pattern;
use super::rule_options::WrittenRules;
use crate::game::engine::RuleOptions;
use crate::lint::{LevelChoices, Selector, SelectorError};
use crate::map::dialect::{Dialect, DialectTable, Mistake, Tile};

const HELP: &str = "the settings are pedantic = true, allow = [\"CODE\"], deny = [\"CODE\"], a \
    [per-file-allow] table, rules = \"arcade\" and the rule options, [per-file-rules.\"PATTERN\"] \
    tables of those, and [dialects.NAME] tables as `pacmaze detect` writes them";

pub(in crate::app::files) struct ParsedSettings {
    pub levels: LevelChoices,
    pub rules: RuleOptions,
    /// These three are in the order of the file.
    pub per_file_allow: Vec<(Pattern, Vec<Selector>)>,
    pub per_file_rules: Vec<(Pattern, RuleOptions)>,
    pub dialects: Vec<OwnDialect>,
}

/// A `[dialects]` table.
pub(crate) struct OwnDialect {
    pub dialect: Dialect,
    pub(super) files: Vec<Pattern>,
    /// The byte ranges of the `start` and `den` values in the file, for error messages.
    pub(super) start: Option<Range<usize>>,
    pub(super) den: Option<Range<usize>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct SettingsToml {
    pedantic: bool,
    allow: Vec<Spanned<String>>,
    deny: Vec<Spanned<String>>,
    per_file_allow: BTreeMap<Spanned<String>, Vec<Spanned<String>>>,
    per_file_rules: BTreeMap<Spanned<String>, WrittenRules>,
    dialects: BTreeMap<Spanned<String>, DialectTable>,
    // The keys of `WrittenRules`. `serde(flatten)` would lose their spans and allow unknown keys.
    rules: Option<Spanned<String>>,
    seed: Option<u64>,
    ghosts: Option<Spanned<usize>>,
    turning: Option<Spanned<String>>,
    power: Option<Spanned<String>>,
    lives: Option<Spanned<usize>>,
    delay: Option<Spanned<usize>>,
}

impl ParsedSettings {
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        let written: SettingsToml =
            toml::from_str(text).map_err(|error| Mistake::of_syntax(&error, HELP))?;
        let mut per_file_allow = Vec::new();
        let (patterns, codes): (Vec<_>, Vec<_>) = in_file_order(&written.per_file_allow).unzip();
        for (pattern, codes) in Pattern::parse_list(patterns)?.into_iter().zip(codes) {
            per_file_allow.push((pattern, selectors(codes, Selector::allowable)?));
        }
        let mut per_file_rules = Vec::new();
        for (pattern, rules) in in_file_order(&written.per_file_rules) {
            per_file_rules.push((rules_pattern(pattern)?, rules.read()?));
        }
        let levels = LevelChoices {
            pedantic: written.pedantic,
            allow: selectors(&written.allow, Selector::allowable)?,
            deny: selectors(&written.deny, str::parse)?,
        };
        let dialects =
            in_file_order(&written.dialects).map(|(name, table)| OwnDialect::parse(name, table));
        let dialects = dialects.collect::<Result<_, _>>()?;
        let SettingsToml { rules, seed, ghosts, turning, power, lives, delay, .. } = written;
        let rules = WrittenRules { rules, seed, ghosts, turning, power, lives, delay }.read()?;
        Ok(Self { levels, per_file_allow, rules, per_file_rules, dialects })
    }
}

impl OwnDialect {
    fn parse(name: &Spanned<String>, table: &DialectTable) -> Result<Self, Mistake> {
        Ok(Self {
            dialect: table.dialect(name)?,
            files: Pattern::parse_list(&table.files)?,
            start: table.place_of(Tile::Pacman),
            den: table.place_of(Tile::Den),
        })
    }
}

/// The pattern of a `per-file-rules` table. It is not part of a list, so it cannot be negated.
fn rules_pattern(written: &Spanned<String>) -> Result<Pattern, Mistake> {
    if written.get_ref().starts_with('!') {
        let help = "give those maps a later table of their own, since the last match wins; for a \
            name that begins with `!`, write \"**/!NAME\"";
        return Err(Mistake::new("`!` cannot take a table of rules back", help, written.span()));
    }
    Ok(Pattern::parse_list([written])?.remove(0))
}

fn in_file_order<T>(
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
