//! The flags that choose the rules. Those for a rule set's options are made from [`RuleOption`].

use std::collections::BTreeMap;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command};
use strum::IntoEnumIterator;

use super::console::Failure;
use super::options::named;
use crate::app::tui::{Hue, check_player};
use crate::game::rules::{
    BadSetup, Domain, Identity, OptionValue, RuleOption, RuleOptions, RuleSet, Setup,
};
use crate::support::text::capitalised;

const HEADING: &str = "Rules";

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = HEADING)]
pub(super) struct RuleArgs {
    /// The rule set: turns, arcade, survival, classic, or one from pacmaze.toml [default: as
    /// pacmaze.toml says, or turns]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// The same seed and moves give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    values: OptionFlags,
    /// Pac-Man's colour, under rules that ask for one
    #[arg(long, value_name = "COLOR", value_parser = named::<Hue>())]
    pub pacman_color: Option<Hue>,
    /// The player's ID, under rules that ask for one; it is shown and never stored
    #[arg(long, value_name = "ID", value_parser = check_player)]
    pub player: Option<String>,
}

/// One flag for each [`RuleOption`].
#[derive(Default, PartialEq)]
struct OptionFlags(BTreeMap<RuleOption, OptionValue>);

/// A map's rules, once the flags have overridden its settings.
#[derive(Clone)]
pub(super) struct SeededSetup {
    pub setup: Setup,
    pub seed: Option<u64>,
}

impl RuleArgs {
    pub fn options(&self) -> RuleOptions {
        let (rule_set, values) = (self.rules.clone(), self.values.0.clone());
        RuleOptions { rule_set, seed: self.seed, values, ..RuleOptions::default() }
    }

    pub fn has_more_than_a_seed(&self) -> bool {
        *self != Self { seed: self.seed, ..Self::default() }
    }

    /// Whether `--rules` names a set that only settings can define.
    pub fn needs_settings(&self) -> bool {
        self.rules.as_deref().is_some_and(|name| RuleSet::built_in(name).is_none())
    }

    /// The rules of `settings`, overridden by these flags.
    pub fn over(&self, settings: RuleOptions) -> Result<SeededSetup, Failure> {
        Ok(self.over_each(&[settings])?.swap_remove(0))
    }

    /// Like [`Self::over`], for each map in a set. A flag is refused only if no map's rules take
    /// it.
    pub fn over_each(&self, settings: &[RuleOptions]) -> Result<Vec<SeededSetup>, Failure> {
        let flags = self.options();
        let resolve = |settings| {
            let options = flags.over(settings);
            Ok(SeededSetup { setup: options.setup()?, seed: options.seed })
        };
        let setups: Vec<_> = settings.iter().map(resolve).collect::<Result<_, BadSetup>>()?;
        let chosen: Vec<&RuleSet> = setups.iter().map(|seeded| &seeded.setup.rule_set).collect();
        for option in flags.values.keys() {
            require_option(&format!("--{}", option.into_str()), |set| set.takes(*option), &chosen)?;
        }
        if self.player.is_some() {
            require_option("--player", |set| set.rules.player == Identity::Id, &chosen)?;
        }
        if self.pacman_color.is_some() {
            require_option("--pacman-color", |set| set.rules.player == Identity::Colour, &chosen)?;
        }
        if settings.len() > 1 && flags.values.contains_key(&RuleOption::Boards) {
            return Err(Failure::call(
                "--boards is for one map, since a set has a board for each of its maps",
                "leave it out, or name one map",
            ));
        }
        Ok(setups)
    }
}

/// For a command that shows no game: hides the flags that only change how a game looks. They are
/// still accepted, so that one list of rule options suits every command.
pub(super) fn without_looks(argument: Arg) -> Arg {
    if ["player", "pacman_color"].contains(&argument.get_id().as_str()) {
        argument.hide(true)
    } else {
        argument
    }
}

/// Refuses an option that none of the `chosen` rule sets has. `chosen` must not be empty.
pub(super) fn require_option(
    flag: &str,
    has_it: impl Fn(&RuleSet) -> bool,
    chosen: &[&RuleSet],
) -> Result<(), Failure> {
    if chosen.iter().any(|set| has_it(set)) {
        return Ok(());
    }
    let RuleSet { name, .. } = chosen[0];
    let help = if chosen[0].is_built_in() {
        let owners = RuleSet::all_built_in().iter().filter(|set| has_it(set));
        let owners = Vec::from_iter(owners.map(|owner| format!("--rules {}", owner.name)));
        format!("leave it out, or use {}", owners.join(" or "))
    } else {
        format!(
            "leave it out, and change [rule-sets.{name}]; `pacmaze rules {name}` shows its keys"
        )
    };
    Err(Failure::call(format!("{flag} does not belong to the {name} rules"), help))
}

fn help(option: RuleOption) -> String {
    let owners = RuleSet::all_built_in().iter().filter(|set| set.takes(option));
    let names = Vec::from_iter(owners.clone().map(|set| &*set.name)).join(", ");
    let range = match option.domain() {
        Domain::Numbers(range) => format!(", {} to {}", range.start(), range.end()),
        Domain::Words(_) => String::new(),
    };
    let mut defaults = Vec::from_iter(owners.map(|set| option.value_in(&set.rules)));
    defaults.dedup();
    let default = match defaults[..] {
        [Some(value)] => value.to_string(),
        _ => "as the rules say".to_owned(),
    };
    format!("{}{range}, under {names} [default: {default}]", capitalised(option.meaning()))
}

impl clap::Args for OptionFlags {
    fn augment_args(command: Command) -> Command {
        let is_root = command.get_name() == env!("CARGO_PKG_NAME");
        // The bare `pacmaze` hides these flags, and is built at every start. Their help would cost
        // reading the built-in rule sets, which `lint` should not pay for.
        let flag = |option| if is_root { flag(option) } else { flag(option).help(help(option)) };
        command.args(RuleOption::iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for OptionFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |option: RuleOption| Some((option, *matches.get_one(option.into_str())?));
        Ok(Self(RuleOption::iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}

fn flag(option: RuleOption) -> Arg {
    let (name, domain) = (option.into_str(), option.domain());
    let flag = Arg::new(name).long(name).help_heading(HEADING);
    let parse = move |text: &str| {
        let domain = option.domain();
        domain.parse(text).ok_or_else(|| format!("give {domain}"))
    };
    match domain {
        Domain::Numbers(_) => flag.value_name("N").value_parser(parse),
        Domain::Words(words) => {
            let parser = PossibleValuesParser::new(words).try_map(move |word| parse(&word));
            flag.value_name("HOW").value_parser(parser)
        }
    }
}

impl From<BadSetup> for Failure {
    fn from(BadSetup { message, help }: BadSetup) -> Self {
        Self::call(message, help)
    }
}
