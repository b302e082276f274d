//! What the text of a `pacmaze.toml` says.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::pattern::Pattern;
use super::require;
use super::rule_options::{rule_keys, take_rule_options};
use crate::game::rules::{self, RuleOptions, RuleSets, Written, not_allowed, unknown_key};
use crate::lint::{LevelChoices, Requirements, Selector, SelectorError};
use crate::map::dialect::{Dialect, DialectTable, Tile};
use crate::support::mistake::Mistake;

const HELP: &str = "the settings are pedantic = true, allow = [\"CODE\"], deny = [\"CODE\"], a \
    [per-file-allow] table, [require] and [per-file-require.\"PATTERN\"] tables, rules = \
    \"arcade\" and the rule options, [per-file-rules.\"PATTERN\"] tables of those, \
    [rule-sets.NAME] tables as `pacmaze rules NAME` prints them, and [dialects.NAME] tables as \
    `pacmaze detect` writes them";
const PER_FILE_RULES: &str = "per-file-rules";
const REQUIRE: &str = "require";
const PER_FILE_REQUIRE: &str = "per-file-require";
/// The keys of [`SettingsToml`].
const OTHER_KEYS: [&str; 5] = ["pedantic", "allow", "deny", "per-file-allow", "dialects"];

pub(in crate::app::files) struct ParsedSettings {
    pub levels: LevelChoices,
    pub rules: RuleOptions,
    pub requirements: Requirements,
    /// These four are in the order of the file.
    pub per_file_require: Vec<(Pattern, Requirements)>,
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

/// The settings that are not about rules.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct SettingsToml {
    pedantic: bool,
    allow: Vec<Spanned<String>>,
    deny: Vec<Spanned<String>>,
    per_file_allow: BTreeMap<Spanned<String>, Vec<Spanned<String>>>,
    dialects: BTreeMap<Spanned<String>, DialectTable>,
}

impl ParsedSettings {
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        Self::read(text).map_err(|mistake| with_misplaced_key_explained(mistake, text))
    }

    fn read(text: &str) -> Result<Self, Mistake> {
        let syntax = |error| Mistake::of_syntax(&error, HELP);
        let mut file = DeTable::parse(text).map_err(syntax)?;
        let table = file.get_mut();
        let keys = OTHER_KEYS
            .into_iter()
            .chain([RuleSets::KEY, PER_FILE_RULES, REQUIRE, PER_FILE_REQUIRE])
            .chain(rule_keys());
        require_known_keys(table, keys, HELP)?;
        let known = table.remove(RuleSets::KEY).as_ref().map(RuleSets::read).transpose()?;
        let known = known.unwrap_or_default();
        let rules = take_rule_options(table, &known)?;
        let per_file_rules = per_file(PER_FILE_RULES, table, |table| rule_table(table, &known))?;
        let requirements = table.remove(REQUIRE).map(|table| require::read(REQUIRE, &table));
        let requirements = requirements.transpose()?.unwrap_or_default();
        let per_file_require =
            per_file(PER_FILE_REQUIRE, table, |table| require::read(PER_FILE_REQUIRE, table))?;

        let written = SettingsToml::deserialize(Deserializer::from(file)).map_err(syntax)?;
        let mut per_file_allow = Vec::new();
        let (patterns, codes): (Vec<_>, Vec<_>) = in_file_order(&written.per_file_allow).unzip();
        for (pattern, codes) in Pattern::parse_list(patterns)?.into_iter().zip(codes) {
            per_file_allow.push((pattern, selectors(codes, Selector::allowable)?));
        }
        let levels = LevelChoices {
            pedantic: written.pedantic,
            allow: selectors(&written.allow, Selector::allowable)?,
            deny: selectors(&written.deny, str::parse)?,
        };
        let dialects =
            in_file_order(&written.dialects).map(|(name, table)| OwnDialect::parse(name, table));
        let dialects = dialects.collect::<Result<_, _>>()?;
        Ok(Self {
            levels,
            requirements,
            per_file_require,
            per_file_allow,
            rules,
            per_file_rules,
            dialects,
        })
    }
}

/// In TOML a key belongs to the table above it, so a setting that is pasted at the end of the file
/// is unknown there.
fn with_misplaced_key_explained(mistake: Mistake, text: &str) -> Mistake {
    let key = mistake.place.clone().and_then(|place| text.get(place)).unwrap_or_default();
    let is_a_setting = OTHER_KEYS.into_iter().chain(rule_keys()).any(|known| known == key);
    if !is_a_setting || !mistake.message.starts_with("unknown ") {
        return mistake;
    }
    let help = format!("move `{key}` to the top of the file, above the first [table]");
    Mistake { help, ..mistake }
}

/// Takes the tables under `key` out of the `settings`. Each has a pattern for its name.
fn per_file<T>(
    key: &str,
    settings: &mut DeTable,
    read: impl Fn(&Written) -> Result<T, Mistake>,
) -> Result<Vec<(Pattern, T)>, Mistake> {
    let Some(tables) = settings.remove(key) else {
        return Ok(Vec::new());
    };
    let allowed = format!("tables such as [{key}.\"puzzles/*\"]");
    let no_table = |written| not_allowed(key, written, &allowed, []);
    let mut all = Vec::new();
    for (pattern, table) in
        rules::in_file_order(tables.get_ref().as_table().ok_or_else(|| no_table(&tables))?)
    {
        table.get_ref().as_table().ok_or_else(|| no_table(table))?;
        let pattern = Spanned::new(pattern.span(), pattern.get_ref().to_string());
        all.push((table_pattern(&pattern)?, read(table)?));
    }
    Ok(all)
}

fn rule_table(written: &Written, known: &RuleSets) -> Result<RuleOptions, Mistake> {
    let mut table = written.get_ref().as_table().cloned().unwrap_or_default();
    let help = format!("the keys are {}", Vec::from_iter(rule_keys()).join(", "));
    require_known_keys(&table, rule_keys(), &help)?;
    take_rule_options(&mut table, known)
}

fn require_known_keys<'a>(
    table: &DeTable,
    known: impl Iterator<Item = &'a str>,
    help: &str,
) -> Result<(), Mistake> {
    let known = Vec::from_iter(known.map(str::to_owned));
    let mut keys = rules::in_file_order(table).into_iter().map(|(key, _)| key);
    match keys.find(|key| !known.iter().any(|known| known == key.get_ref())) {
        Some(key) => Err(unknown_key(key, &known, help)),
        None => Ok(()),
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

/// The pattern that names a table. It is not part of a list, so it cannot be negated.
fn table_pattern(written: &Spanned<String>) -> Result<Pattern, Mistake> {
    if written.get_ref().starts_with('!') {
        let help = "give those maps a later table of their own, since the last match wins; for a \
            name that begins with `!`, write \"**/!NAME\"";
        return Err(Mistake::new("a table's pattern cannot begin with `!`", help, written.span()));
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
