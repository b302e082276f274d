//! The rule options in a `pacmaze.toml`.

use std::ops::RangeInclusive;

use serde::Deserialize;
use strum::IntoEnumIterator;
use toml::Spanned;

use crate::game::engine::{DELAYS, GHOSTS, LIVES, RuleOptions, RuleSet};
use crate::map::dialect::Mistake;
use crate::support::text::thousands;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct WrittenRules {
    pub rules: Option<Spanned<String>>,
    pub seed: Option<u64>,
    pub ghosts: Option<Spanned<usize>>,
    pub turning: Option<Spanned<String>>,
    pub power: Option<Spanned<String>>,
    pub lives: Option<Spanned<usize>>,
    pub delay: Option<Spanned<usize>>,
}

impl WrittenRules {
    pub fn read(&self) -> Result<RuleOptions, Mistake> {
        let options = RuleOptions {
            rule_set: name("rules", &self.rules)?,
            seed: self.seed,
            ghosts: number("ghosts", &self.ghosts, GHOSTS)?,
            turning: name("turning", &self.turning)?,
            power: name("power", &self.power)?,
            lives: number("lives", &self.lives, LIVES)?,
            delay: number("delay", &self.delay, DELAYS)?,
        };
        if let (Some(rule_set), Some(written)) = (options.rule_set, &self.rules)
            && let Some(misfit) = options.misfit(rule_set)
        {
            let (option, rules) = (misfit.into_str(), rule_set.into_str());
            let message = format!("`{option}` does not belong to the {rules} rules");
            let owner = RuleSet::iter().find(|set| set.takes(misfit)).unwrap_or(rule_set);
            let help = format!("leave it out, or use rules = \"{}\"", owner.into_str());
            return Err(Mistake::new(message, help, written.span()));
        }
        Ok(options)
    }
}

fn name<T: IntoEnumIterator + Copy + Into<&'static str>>(
    key: &str,
    written: &Option<Spanned<String>>,
) -> Result<Option<T>, Mistake> {
    let Some(written) = written else {
        return Ok(None);
    };
    T::iter().find(|value| (*value).into() == written.get_ref()).map(Some).ok_or_else(|| {
        let names: Vec<String> = T::iter().map(|value| format!("\"{}\"", value.into())).collect();
        let message = format!("`{key}` cannot be \"{}\"", written.get_ref());
        Mistake::new(message, format!("write one of {}", names.join(", ")), written.span())
    })
}

fn number(
    key: &str,
    written: &Option<Spanned<usize>>,
    range: RangeInclusive<usize>,
) -> Result<Option<usize>, Mistake> {
    match written {
        Some(written) if !range.contains(written.get_ref()) => {
            let help =
                format!("give a number from {} to {}", range.start(), thousands(*range.end()));
            let message = format!("`{key}` cannot be {}", written.get_ref());
            Err(Mistake::new(message, help, written.span()))
        }
        _ => Ok(written.as_ref().map(|number| *number.get_ref())),
    }
}
