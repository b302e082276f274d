//! Options that several subcommands share.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::IntoEnumIterator;

use super::console::Failure;
use crate::app::tui::{Hue, check_player};
use crate::game::engine::{
    DELAYS, GHOSTS, Identity, LIVES, RuleOptions, RuleSet, Stacking, Turning,
};
use crate::lint::{LevelChoices, Selector, SelectorError};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Checks")]
pub(super) struct LevelArgs {
    /// Also run the checks of style
    #[arg(long)]
    pedantic: bool,
    /// Do not report this warning
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    #[arg(value_parser = |text: &str| Selector::allowable(text).map_err(explained))]
    allow: Vec<Selector>,
    /// Report this warning, or all `warnings`, as errors
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    #[arg(value_parser = |text: &str| text.parse::<Selector>().map_err(explained))]
    deny: Vec<Selector>,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleArgs {
    /// The rule set [default: as pacmaze.toml says, or turns]
    #[arg(long, value_parser = named::<RuleSet>())]
    rules: Option<RuleSet>,
    /// The same seed and moves give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// turns, survival: how many ghosts, 0 to 16 [default: 4 or one a start; 2 in survival]
    #[arg(long, value_name = "N", value_parser = within(GHOSTS))]
    ghosts: Option<usize>,
    /// turns: whether a new direction turns on the spot, or also walks [default: spot]
    #[arg(long, value_parser = named::<Turning>())]
    turning: Option<Turning>,
    /// turns: what a second power pill does to the power left [default: reset]
    #[arg(long, value_parser = named::<Stacking>())]
    power: Option<Stacking>,
    /// survival: lives, 1 to 5 [default: 3]
    #[arg(long, value_name = "N", value_parser = within(LIVES))]
    lives: Option<usize>,
    /// survival: the time between ghosts' moves, 100 to 1000 [default: 300]
    #[arg(long, value_name = "MS", value_parser = within(DELAYS))]
    delay: Option<usize>,
    /// survival: Pac-Man's colour
    #[arg(long, value_name = "COLOR", value_parser = named::<Hue>())]
    pub pacman_color: Option<Hue>,
    /// arcade: the player's ID, which is shown and never stored
    #[arg(long, value_name = "ID", value_parser = check_player)]
    pub player: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum ResultFormat {
    Human,
    Json,
}

impl LevelArgs {
    pub fn settings(&self) -> LevelChoices {
        LevelChoices { pedantic: self.pedantic, allow: self.allow.clone(), deny: self.deny.clone() }
    }
}

impl RuleArgs {
    pub fn options(&self) -> RuleOptions {
        let Self { rules, seed, ghosts, turning, power, lives, delay, .. } = *self;
        RuleOptions { rule_set: rules, seed, ghosts, turning, power, lives, delay }
    }

    /// The rule options of `settings`, overridden by these flags.
    pub fn over(&self, settings: RuleOptions) -> Result<RuleOptions, Failure> {
        Ok(self.over_each(&[settings])?[0])
    }

    /// Like [`Self::over`], for each map in a set. A flag is refused only if no map's rules take
    /// it.
    pub fn over_each(&self, settings: &[RuleOptions]) -> Result<Vec<RuleOptions>, Failure> {
        let flags = self.options();
        let options: Vec<_> = settings.iter().map(|settings| flags.over(*settings)).collect();
        let chosen: Vec<_> = options.iter().map(|options| options.setup().rule_set).collect();
        for option in flags.given() {
            require_option(&format!("--{}", option.into_str()), |set| set.takes(option), &chosen)?;
        }
        if self.player.is_some() {
            require_option("--player", |set| set.identity() == Identity::Id, &chosen)?;
        }
        if self.pacman_color.is_some() {
            require_option("--pacman-color", |set| set.identity() == Identity::Colour, &chosen)?;
        }
        Ok(options)
    }
}

/// Refuses an option that none of the `chosen` rule sets has. `chosen` must not be empty.
pub(super) fn require_option(
    flag: &str,
    has_it: impl Fn(RuleSet) -> bool,
    chosen: &[RuleSet],
) -> Result<(), Failure> {
    if chosen.iter().any(|set| has_it(*set)) {
        return Ok(());
    }
    let owners = RuleSet::iter().filter(|set| has_it(*set));
    let owners: Vec<String> = owners.map(|owner| format!("--rules {}", owner.into_str())).collect();
    Err(Failure::call(
        format!("{flag} does not belong to the {} rules", chosen[0].into_str()),
        format!("leave it out, or use {}", owners.join(" or ")),
    ))
}

/// A parser for the names of an enum's values.
pub(super) fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: IntoEnumIterator + Into<&'static str> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::iter().map(T::into))
        .try_map(|name| T::iter().find(|value| (*value).into() == name).ok_or("unknown value"))
}

/// A parser for the numbers of a range.
pub(super) fn within(
    range: RangeInclusive<usize>,
) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(format!("give a number from {} to {}", range.start(), range.end())),
    }
}

fn explained(error: SelectorError) -> String {
    format!("{error}; {}", error.help())
}
