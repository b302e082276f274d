//! Options that a rule set does not take.

use crate::game::engine::{RuleOption, RuleOptions, RuleSet};

#[test]
fn the_first_option_that_does_not_fit_is_named() {
    let options =
        RuleOptions { ghosts: Some(2), lives: Some(2), delay: Some(200), ..RuleOptions::default() };
    assert_eq!(options.misfit(RuleSet::Turns), Some(RuleOption::Lives));
    assert_eq!(options.misfit(RuleSet::Survival), None);
}
