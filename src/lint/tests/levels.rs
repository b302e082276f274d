//! How `allow` and `deny`, from several sources, set the severity of a check.

use crate::lint::Selector::{self, Code, Warnings};
use crate::lint::{LevelChoices, Levels, Severity};

fn allow(selectors: &[Selector]) -> LevelChoices {
    LevelChoices { allow: selectors.to_vec(), ..LevelChoices::default() }
}

fn deny(selectors: &[Selector]) -> LevelChoices {
    LevelChoices { deny: selectors.to_vec(), ..LevelChoices::default() }
}

/// `None` for a check that is off.
fn severity(code: &str, sources: &[&LevelChoices]) -> Option<Severity> {
    let levels = Levels::resolve(sources);
    levels.enabled().find(|(check, _)| check.code == code).map(|(_, severity)| severity)
}

#[test]
fn a_named_code_beats_all_warnings() {
    let sources = [&allow(&[Code("no-pills")]), &deny(&[Warnings])];
    assert_eq!(severity("no-pills", &sources), None);
    assert_eq!(severity("sealed-ghost", &sources), Some(Severity::Error));
}

#[test]
fn a_later_source_wins() {
    let allowing = allow(&[Code("no-pills")]);
    let denying = deny(&[Code("no-pills"), Code("dead-end")]);
    assert_eq!(severity("no-pills", &[&allowing, &denying]), Some(Severity::Error));
    assert_eq!(severity("no-pills", &[&denying, &allowing]), None);
}

#[test]
fn a_pedantic_check_is_denied_only_by_name() {
    let by_name = deny(&[Code("no-pills"), Code("dead-end")]);
    assert_eq!(severity("dead-end", &[&by_name]), Some(Severity::Error));
    assert_eq!(severity("dead-end", &[&deny(&[Warnings])]), None);
}
