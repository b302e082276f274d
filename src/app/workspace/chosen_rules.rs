//! The rules for test play, the solver and the bot in the editor.

use crate::game::engine::{RuleOptions, Setup};

/// The dialog's choice overrides the flags, and the flags override the settings.
pub(crate) struct ChosenRules {
    dialog: Option<(Setup, Option<u64>)>,
    flags: RuleOptions,
    settings: RuleOptions,
}

impl ChosenRules {
    pub(super) fn new(flags: RuleOptions) -> Self {
        Self { dialog: None, flags, settings: RuleOptions::default() }
    }

    pub fn setup(&self) -> Setup {
        self.dialog.map_or_else(|| self.flags.over(self.settings).setup(), |(setup, _)| setup)
    }

    pub fn seed(&self) -> Option<u64> {
        self.dialog.map_or(self.flags.over(self.settings).seed, |(_, seed)| seed)
    }

    pub(super) fn choose(&mut self, setup: Setup, seed: Option<u64>) {
        self.dialog = Some((setup, seed));
    }

    /// Takes the rules from the settings. If they changed, drops the dialog's choice and returns
    /// true.
    pub(super) fn follow(&mut self, settings: RuleOptions) -> bool {
        let is_new = settings != self.settings;
        if is_new {
            self.dialog = None;
            self.settings = settings;
        }
        is_new
    }
}
