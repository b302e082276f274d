//! The fields for the options of a rule set, made from their description.

use super::{Field, Form, Label};
use crate::game::maze::Maze;
use crate::game::rules::{Domain, OptionValue, RuleOption, Setup};

/// Some options of one rule set, as a form shows them.
pub(in crate::app::tui) struct OptionFields {
    setup: Setup,
    /// Each option, with the value that the form shows at first.
    shown: Vec<(RuleOption, OptionValue)>,
}

impl OptionFields {
    /// Where `setup` leaves a value to the map or to other keys, the form shows what it comes to.
    pub fn new(setup: Setup, options: impl Iterator<Item = RuleOption>, maze: &Maze) -> Self {
        let rules = setup.rules();
        let worked_out = |option| match option {
            RuleOption::Ghosts => Some(rules.count_ghosts(maze.own_ghosts()) as u32),
            RuleOption::Boards => Some(rules.board_count()),
            _ => None,
        };
        let value = |option| setup.value(option).or(worked_out(option).map(OptionValue::Number));
        let shown = options.filter_map(|option| Some((option, value(option)?))).collect();
        Self { setup, shown }
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.shown.iter().map(|(option, value)| {
            let label = Label::RuleOption(*option);
            match (option.domain(), *value) {
                (Domain::Numbers(range), OptionValue::Number(number)) => {
                    // A table or a map may give a number that no flag could.
                    let most = match option {
                        RuleOption::Level => self.setup.rule_set.rules.levels,
                        _ => number.max(*range.end()),
                    };
                    Field::number(label, number as usize, *range.start() as usize..=most as usize)
                }
                (Domain::Words(words), OptionValue::Word(word)) => {
                    let index = words.iter().position(|known| *known == word).unwrap_or(0);
                    Field::among(label, words.into_iter().map(String::from).collect(), index)
                }
                _ => unreachable!("an option's value is of its own kind"),
            }
        })
    }

    /// The setup with the values that were changed. A value that was left alone goes on following
    /// the map and the rules.
    pub fn read(&self, form: &Form) -> Result<Setup, String> {
        let mut setup = self.setup.clone();
        for (option, shown) in &self.shown {
            let (text, domain) = (form.text(Label::RuleOption(*option)), option.domain());
            if text != shown.to_string() {
                let refusal = || format!("{} must be {domain}.", option.label());
                setup = setup.with(*option, domain.parse(&text).ok_or_else(refusal)?);
            }
        }
        setup.checked().map_err(|bad| format!("Impossible: {}; {}.", bad.message, bad.help))
    }
}
