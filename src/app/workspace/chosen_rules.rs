//! The rules for test play, the solver and the bot in the editor.

use crate::game::bots::Skill;
use crate::game::rules::{BadSetup, RuleOptions, RuleSets, Setup};

/// The dialog's choice overrides the flags, and the flags override the settings.
pub(crate) struct ChosenRules {
    flags: RuleOptions,
    /// `None` until they are first read.
    settings: Option<RuleOptions>,
    setup: Setup,
    seed: Option<u64>,
    /// The bot of playtests and suggestions.
    pub skill: Skill,
}

/// Whether new settings have changed the rules.
#[derive(PartialEq, Eq)]
pub(super) enum Followed {
    Changed,
    Same,
}

impl ChosenRules {
    pub(super) fn new(flags: RuleOptions) -> Self {
        Self { flags, settings: None, setup: Setup::default(), seed: None, skill: Skill::Careful }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// The rule sets that the dialog offers.
    pub fn known(&self) -> RuleSets {
        self.settings.as_ref().map(|settings| settings.known.clone()).unwrap_or_default()
    }

    pub(super) fn choose(&mut self, setup: Setup, seed: Option<u64>) {
        (self.setup, self.seed) = (setup, seed);
    }

    /// Takes the rules from the settings. If these changed, the dialog's choice is dropped, except
    /// that a chosen set of the user's own stays chosen while its table is being tuned. If the
    /// settings lack the set that a flag names, the rules stay as they were.
    pub(super) fn follow(&mut self, settings: RuleOptions) -> Result<Followed, BadSetup> {
        let Some(old) = self.settings.replace(settings.clone()) else {
            return self.resolve(self.flags.over(&settings));
        };
        if old == settings {
            return Ok(Followed::Same);
        }
        let only_tables_changed = RuleOptions { known: settings.known.clone(), ..old } == settings;
        match settings.known.named(self.setup.name()).filter(|_| only_tables_changed) {
            Some(rule_set) => {
                self.setup = self.setup.under(rule_set.clone());
                Ok(Followed::Changed)
            }
            None => self.resolve(self.flags.over(&settings)),
        }
    }

    fn resolve(&mut self, options: RuleOptions) -> Result<Followed, BadSetup> {
        self.choose(options.setup()?, options.seed);
        Ok(Followed::Changed)
    }
}
