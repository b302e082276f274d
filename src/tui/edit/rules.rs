//! Which rules the editor tries the map by.

use crate::engine::{RuleOptions, Setup};

/// The dialog's choice wins over the flags, and those over the settings.
pub(super) struct ChosenRules {
    dialog: Option<(Setup, Option<u64>)>,
    flags: RuleOptions,
    settings: RuleOptions,
}

impl ChosenRules {
    pub fn new(flags: RuleOptions) -> Self {
        Self { dialog: None, flags, settings: RuleOptions::default() }
    }

    pub fn setup(&self) -> Setup {
        self.dialog.map_or_else(|| self.flags.over(self.settings).setup(), |(setup, _)| setup)
    }

    pub fn seed(&self) -> Option<u64> {
        self.dialog.map_or(self.flags.over(self.settings).seed, |(_, seed)| seed)
    }

    pub fn choose(&mut self, setup: Setup, seed: Option<u64>) {
        self.dialog = Some((setup, seed));
    }

    /// Settings that say something new outdate the dialog's choice. Tells whether they did.
    pub fn follow(&mut self, settings: RuleOptions) -> bool {
        let is_new = settings != self.settings;
        if is_new {
            (self.dialog, self.settings) = (None, settings);
        }
        is_new
    }
}
