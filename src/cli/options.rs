//! Options that several subcommands share.

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::Failure;
use crate::engine::{DELAYS, GHOSTS, LIVES, Moves, RuleSet, Setup, Stacking, Turning};
use crate::lint::{Selector, SelectorError, Settings};
use crate::named::Named;
use crate::text::{shell_path, shell_word};
use crate::tui::{Hue, check_player};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Checks")]
pub(super) struct LevelArgs {
    /// Also run the checks of style
    #[arg(long)]
    pedantic: bool,
    /// Do not report this warning
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = |text: &str| Selector::allowable(text).map_err(explained))]
    allow: Vec<Selector>,
    /// Report this warning, or all `warnings`, as errors
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = |text: &str| text.parse::<Selector>().map_err(explained))]
    deny: Vec<Selector>,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleArgs {
    /// The rule set [default: turns]
    #[arg(long, value_parser = named::<RuleSet>())]
    rules: Option<RuleSet>,
    /// The same seed and moves give the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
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
    pub fn settings(&self) -> Settings {
        Settings { pedantic: self.pedantic, allow: self.allow.clone(), deny: self.deny.clone() }
    }
}

impl RuleArgs {
    pub fn setup(&self) -> Result<Setup, Failure> {
        let default = Setup::new(self.rules.unwrap_or(RuleSet::Turns));
        let setup = Setup {
            ghosts: self.ghosts,
            turning: self.turning.unwrap_or(default.turning),
            power: self.power.unwrap_or(default.power),
            lives: self.lives.unwrap_or(default.lives),
            delay: self.delay.unwrap_or(default.delay),
            ..default
        };
        let given = [
            self.ghosts.is_some(),
            self.turning.is_some(),
            self.power.is_some(),
            self.lives.is_some(),
            self.delay.is_some(),
        ];
        for ((flag, owners, _), _) in
            flags(&setup).into_iter().zip(given).filter(|(_, given)| *given)
        {
            belongs(flag, owners, &setup)?;
        }
        self.player.as_ref().map_or(Ok(()), |_| belongs("--player", &[RuleSet::Arcade], &setup))?;
        self.pacman_color
            .map_or(Ok(()), |_| belongs("--pacman-color", &[RuleSet::Survival], &setup))?;
        Ok(setup)
    }
}

/// Each rule option, the rule sets that have it, and its value.
fn flags(setup: &Setup) -> [(&'static str, &'static [RuleSet], String); 5] {
    [
        (
            "--ghosts",
            &[RuleSet::Turns, RuleSet::Survival],
            setup.ghosts.map(|count| count.to_string()).unwrap_or_default(),
        ),
        ("--turning", &[RuleSet::Turns], setup.turning.name().into()),
        ("--power", &[RuleSet::Turns], setup.power.name().into()),
        ("--lives", &[RuleSet::Survival], setup.lives.to_string()),
        ("--delay", &[RuleSet::Survival], setup.delay.to_string()),
    ]
}

/// Refuses an option that the chosen rules do not have.
pub(super) fn belongs(flag: &str, owners: &[RuleSet], setup: &Setup) -> Result<(), Failure> {
    if owners.contains(&setup.rule_set) {
        return Ok(());
    }
    let owners: Vec<String> =
        owners.iter().map(|owner| format!("--rules {}", owner.name())).collect();
    Err(Failure::call(
        format!("{flag} does not belong to the {} rules", setup.rule_set.name()),
        format!("leave it out, or use {}", owners.join(" or ")),
    ))
}

/// The command that plays `moves` again. `source` are the flags that read the file.
pub(super) fn repeat_command(
    file: Option<&Path>,
    source: &[String],
    setup: &Setup,
    seed: u64,
    moves: &Moves,
) -> String {
    let mut words = vec!["pacmaze play".to_owned()];
    words.extend(file.map(shell_path));
    words.extend_from_slice(source);
    words.push(format!("--rules {}", setup.rule_set.name()));
    let changed = flags(setup)
        .into_iter()
        .zip(flags(&Setup::new(setup.rule_set)))
        .filter(|(flag, default)| flag != default && flag.1.contains(&setup.rule_set));
    words.extend(changed.map(|((flag, _, value), _)| format!("{flag} {value}")));
    words.push(format!("--seed {seed} --moves {}", shell_word(moves.to_string().as_bytes())));
    words.join(" ")
}

/// What standard input brings. If data, keys are read from the controlling terminal.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stdin {
    Keys,
    Data,
}

pub(super) fn require_terminal(stdin: Stdin) -> io::Result<()> {
    let is_there =
        io::stdout().is_terminal() && (stdin == Stdin::Data || io::stdin().is_terminal());
    if !is_there {
        Err(io::Error::other("this needs a terminal, and its input or output is not one"))
    } else if is_dumb_terminal() {
        Err(io::Error::other("this needs a terminal that can move its cursor, and TERM is dumb"))
    } else {
        Ok(())
    }
}

pub(super) fn is_dumb_terminal() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

pub(super) fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::all().map(T::name))
        .try_map(|name| T::from_name(&name).ok_or("unknown value"))
}

pub(super) fn within(
    range: RangeInclusive<usize>,
) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        text.parse()
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(|| format!("give a number from {} to {}", range.start(), range.end()))
    }
}

fn explained(error: SelectorError) -> String {
    format!("{error}; {}", error.help())
}
