//! Named tables of rules: the built-in ones, and those under `[rule-sets]` in a `pacmaze.toml`.

use std::sync::{Arc, LazyLock};

use toml::Spanned;
use toml::de::{DeString, DeTable};

use super::format::{PrintedKey, Written, in_file_order, not_allowed, print_table, read_table};
use super::ratio::Ratio;
use super::table::Rules;
use super::values::one_of;
use crate::support::mistake::Mistake;

const LONGEST_NAME: usize = 40;

static BUILT_IN: LazyLock<Vec<RuleSet>> = LazyLock::new(|| {
    let file = DeTable::parse(include_str!("built_in.toml")).expect("the file is TOML");
    let tables = file.get_ref()[RuleSets::KEY].get_ref().as_table().expect("it holds tables");
    let mut sets = Vec::new();
    for (name, table) in in_file_order(tables) {
        sets.push(RuleSet::read(name, table, &sets).expect("the built-in rule sets are valid"));
    }
    sets
});

/// Rules with a name. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RuleSet {
    pub name: Arc<str>,
    pub rules: Arc<Rules>,
    /// The built-in set that gave the keys which this one leaves out.
    base: Arc<str>,
}

/// The rule sets that a map can be played by: the built-in ones, and those of its settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleSets {
    /// `None` if the settings define none, so that lint allocates nothing for each map.
    own: Option<Arc<[RuleSet]>>,
}

/// Why a rule set cannot be read from settings.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct InvalidRules(String);

impl Rules {
    /// One step for each key press, one life, and ghosts that only walls turn: four, or one for
    /// each start where a maze has several.
    pub fn turns() -> Self {
        RuleSet::expect("turns").rules.as_ref().clone()
    }

    /// Five levels against Blinky, Pinky, Inky and Clyde, at 125 ms a step.
    pub fn arcade() -> Self {
        RuleSet::expect("arcade").rules.as_ref().clone()
    }

    /// A point for each move while two ghosts close in, at 20 ms a step. It cannot be won.
    pub fn survival() -> Self {
        RuleSet::expect("survival").rules.as_ref().clone()
    }

    /// The 1980 arcade game. Its steps vary in length: see [`Game::time`](crate::Game::time).
    pub fn classic() -> Self {
        RuleSet::expect("classic").rules.as_ref().clone()
    }

    /// The rules of the table `[rule-sets.NAME]` in the text of a `pacmaze.toml`, or else the
    /// built-in rules with that name.
    ///
    /// ```
    /// use pacmaze::{Game, Maze, Rules};
    ///
    /// let settings = r#"
    ///     [rule-sets.mine]
    ///     base = "classic"
    ///     ghosts = [{ mind = "chase", speed = 0.8 }, { mind = "random" }]
    /// "#;
    /// let rules = Rules::from_settings(settings, "mine")?;
    /// assert_eq!(Game::new(&Maze::built_in(), &rules, 0).ghosts().len(), 2);
    /// # Ok::<(), pacmaze::InvalidRules>(())
    /// ```
    pub fn from_settings(settings: &str, name: &str) -> Result<Self, InvalidRules> {
        let sets = RuleSets::in_text(settings).map_err(|Mistake { message, help, .. }| {
            InvalidRules([message, help].join("; ").trim_end_matches("; ").to_owned())
        })?;
        let missing = || InvalidRules(format!("there is no table [rule-sets.{name}]"));
        Ok(sets.named(name).ok_or_else(missing)?.rules.as_ref().clone())
    }
}

impl Rules {
    /// Every key but `base`, with its value.
    pub(crate) fn keys(&self) -> Vec<PrintedKey> {
        print_table(self)
    }

    /// Every key as a line of TOML, so that reading it back needs no base.
    pub(crate) fn to_toml(&self) -> String {
        self.keys().iter().map(|key| format!("{} = {}\n", key.name, key.value)).collect()
    }

    pub(crate) fn from_toml(text: &str) -> Option<Self> {
        let mut rules = Self::default();
        read_table(DeTable::parse(text).ok()?.get_ref(), &mut rules).ok()?;
        Some(rules)
    }
}

impl RuleSets {
    /// The key of the settings that holds the tables.
    pub const KEY: &str = "rule-sets";

    /// Reads the value of [`Self::KEY`].
    pub fn read(written: &Written) -> Result<Self, Mistake> {
        let allowed = "a table for each rule set, such as [rule-sets.mine]";
        let tables = written.get_ref().as_table();
        let tables = tables.ok_or_else(|| not_allowed(Self::KEY, written, allowed, []))?;
        let read = |(name, table)| {
            require_free_name(name)?;
            RuleSet::read(name, table, &BUILT_IN)
        };
        let own = in_file_order(tables).into_iter().map(read).collect::<Result<_, _>>()?;
        Ok(Self { own: Some(own) })
    }

    /// The rule sets of a whole settings file. Its other settings are passed over.
    pub(super) fn in_text(settings: &str) -> Result<Self, Mistake> {
        let file = DeTable::parse(settings).map_err(|error| Mistake::of_syntax(&error, ""))?;
        file.get_ref().get(Self::KEY).map_or(Ok(Self::default()), Self::read)
    }

    /// The built-in sets first.
    pub fn iter(&self) -> impl Iterator<Item = &RuleSet> + Clone {
        BUILT_IN.iter().chain(self.own.as_deref().unwrap_or_default())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.iter().map(|set| &*set.name)
    }

    pub fn named(&self, name: &str) -> Option<&RuleSet> {
        self.iter().find(|set| *set.name == *name)
    }

    /// These sets, or `other` if there are only the built-in ones.
    pub(super) fn or(self, other: Self) -> Self {
        Self { own: self.own.or(other.own) }
    }
}

impl RuleSet {
    /// The set that is played unless another is chosen.
    pub const DEFAULT: &str = "turns";

    pub fn all_built_in() -> &'static [Self] {
        &BUILT_IN
    }

    pub fn built_in(name: &str) -> Option<Self> {
        RuleSets::default().named(name).cloned()
    }

    /// The built-in set with a `name` that the code, and not a user, has given.
    pub fn expect(name: &str) -> Self {
        Self::built_in(name).expect("it is built in")
    }

    pub fn is_built_in(&self) -> bool {
        self.name == self.base
    }

    /// This set if it is built in, and otherwise its base.
    pub fn base(&self) -> &str {
        &self.base
    }

    /// Reads a table over one of the `bases`. Only the first built-in set has none.
    fn read(name: &Spanned<DeString>, written: &Written, bases: &[Self]) -> Result<Self, Mistake> {
        let allowed = "a table that begins with a base, such as base = \"classic\"";
        let table = written.get_ref().as_table();
        let mut table =
            table.ok_or_else(|| not_allowed(name.get_ref(), written, allowed, []))?.clone();
        let base = find_base(name, table.remove("base"), bases)?;
        let mut rules = base.map(|base| base.rules.as_ref().clone()).unwrap_or_default();
        drop_overridden(&mut rules, &table);
        read_table(&table, &mut rules)?;
        if let Some(level) = table.get("level").filter(|_| rules.level > rules.levels) {
            let allowed = format!("a level from 1 to {}, or raise `levels`", rules.levels);
            return Err(not_allowed("level", level, &allowed, []));
        }
        let name: Arc<str> = name.get_ref().as_ref().into();
        let is_own = !BUILT_IN_NAMES.contains(&&*name);
        let base = base.filter(|_| is_own).map_or(&name, |base| &base.name).clone();
        Ok(Self { name, rules: Arc::new(rules), base })
    }
}

/// The names in `built_in.toml`, for the uses that should not pay for parsing it.
pub(super) const BUILT_IN_NAMES: [&str; 4] = ["turns", "arcade", "survival", "classic"];

fn find_base<'a>(
    name: &Spanned<DeString>,
    written: Option<Written>,
    bases: &'a [RuleSet],
) -> Result<Option<&'a RuleSet>, Mistake> {
    let allowed = one_of(BUILT_IN_NAMES);
    let Some(written) = written else {
        let message = format!("the rule set `{}` has no `base`", name.get_ref());
        let help = format!("add `base =` and {allowed}; it gives the keys that you leave out");
        return if bases.is_empty() {
            Ok(None)
        } else {
            Err(Mistake::new(message, help, name.span()))
        };
    };
    let base = bases.iter().find(|base| written.get_ref().as_str() == Some(&base.name));
    base.map(Some).ok_or_else(|| not_allowed("base", &written, &allowed, BUILT_IN_NAMES))
}

/// Resets those keys of the base that would otherwise override or distort a key that is written.
/// For example, a table that lists three ghosts means three, whatever the map marks.
fn drop_overridden(rules: &mut Rules, table: &DeTable) {
    rules.summary.clear();
    if table.contains_key("ghosts") {
        rules.ghosts_by_map = false;
    }
    if table.contains_key("ghost-speed") {
        rules.delay = None;
        for ghost in &mut rules.ghosts {
            ghost.speed = None;
        }
    }
    if table.get("frightened").is_some_and(|inner| inner.get_ref().get("speed").is_some()) {
        rules.frightened.factor = Ratio::ONE;
    }
}

/// A name is printed in commands and on screens, so it may hold only harmless characters.
fn require_free_name(name: &Spanned<DeString>) -> Result<(), Mistake> {
    let text = name.get_ref().as_ref();
    if BUILT_IN_NAMES.contains(&text) {
        let help = format!("choose another name, and write base = \"{text}\" in its table");
        return Err(Mistake::new(format!("`{text}` is a built-in rule set"), help, name.span()));
    }
    let is_valid = text.starts_with(char::is_alphanumeric)
        && text.chars().all(|ch| ch.is_alphanumeric() || " -_.".contains(ch))
        && text.chars().count() <= LONGEST_NAME;
    if is_valid {
        return Ok(());
    }
    let help = format!(
        "begin with a letter, and use up to {LONGEST_NAME} letters, digits, spaces, `-`, `_` and \
         `.`"
    );
    Err(Mistake::new(format!("`{text}` cannot name a rule set"), help, name.span()))
}
