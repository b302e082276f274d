//! The keys of a `pacmaze.toml` that choose the rules, at its top and in `per-file-rules` tables.

use strum::IntoEnumIterator;
use toml::de::DeTable;

use crate::game::rules::{RuleOption, RuleOptions, RuleSet, RuleSets, Written, not_allowed};
use crate::support::mistake::Mistake;

/// The names of those keys.
pub(super) fn rule_keys() -> impl Iterator<Item = &'static str> {
    ["rules", "seed"].into_iter().chain(RuleOption::iter().map(Into::into))
}

/// Reads the [`rule_keys`], and removes them from `table`. `rules` may name a set that is `known`.
pub(super) fn take_rule_options(
    table: &mut DeTable,
    known: &RuleSets,
) -> Result<RuleOptions, Mistake> {
    let mut options = RuleOptions { known: known.clone(), ..RuleOptions::default() };
    let rule_set = table.remove("rules").map(|written| rule_set(&written, known)).transpose()?;
    options.rule_set = rule_set.map(|set| set.name.to_string());
    options.seed = table.remove("seed").as_ref().map(seed).transpose()?;
    for option in RuleOption::iter() {
        let Some(written) = table.remove(option.into_str()) else {
            continue;
        };
        options.values.insert(option, option.read(&written)?);
        if let Some(rule_set) = rule_set {
            require_fit(option, rule_set, &written)?;
            options.setup().map_err(|bad| Mistake::new(bad.message, bad.help, written.span()))?;
        }
    }
    Ok(options)
}

fn rule_set<'a>(written: &Written, known: &'a RuleSets) -> Result<&'a RuleSet, Mistake> {
    written.get_ref().as_str().and_then(|name| known.named(name)).ok_or_else(|| {
        let names = Vec::from_iter(known.names().map(|name| format!("\"{name}\""))).join(", ");
        let allowed = format!("one of {names}, or add a [rule-sets.NAME] table");
        not_allowed("rules", written, &allowed, known.names())
    })
}

fn seed(written: &Written) -> Result<u64, Mistake> {
    let number = written.get_ref().as_integer();
    let seed = number.and_then(|number| u64::from_str_radix(number.as_str(), number.radix()).ok());
    seed.ok_or_else(|| not_allowed("seed", written, "a whole number that is not negative", []))
}

fn require_fit(option: RuleOption, rule_set: &RuleSet, written: &Written) -> Result<(), Mistake> {
    if rule_set.takes(option) {
        return Ok(());
    }
    let (key, name) = (option.into_str(), &rule_set.name);
    let owner = RuleSet::all_built_in().iter().find(|set| set.takes(option));
    let help = match owner.filter(|_| rule_set.is_built_in()) {
        Some(owner) => format!("leave it out, or use rules = \"{}\"", owner.name),
        None => format!("leave it out, and change [rule-sets.{name}] instead"),
    };
    Err(Mistake::new(format!("`{key}` does not belong to the {name} rules"), help, written.span()))
}
