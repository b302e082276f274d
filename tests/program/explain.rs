//! `explain`, which lists and describes the checks.

use crate::sandbox::Sandbox;

/// The codes in the manual's table of checks, in its order.
fn codes_in_the_manual() -> Vec<&'static str> {
    let page = include_str!("../../docs/checks.md").split("## Fix problems").next().unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| Code"));
    rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect()
}

#[test]
fn the_list_has_the_manuals_checks_and_then_the_other_errors() {
    let mut expected = codes_in_the_manual();
    expected.extend(["invalid-config", "malformed-import", "does-not-fit"]);
    let list = Sandbox::empty().run("explain").stdout;
    let listed: Vec<&str> = list.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(listed, expected);
}

#[test]
fn a_code_is_described() {
    let sandbox = Sandbox::empty();
    sandbox.run("explain invalid-config").prints("pacmaze.toml");
    sandbox.run("explain stray-line").prints(" --unsafe-fixes ");
    sandbox.run("explain dead-end").prints("one way out");
}

#[test]
fn a_misspelt_code_gets_a_suggestion() {
    Sandbox::empty().run("explain dead-ends").fails(2, "did you mean `dead-end`?");
}
