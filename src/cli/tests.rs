//! Holds the manual to the program.

use clap::{CommandFactory, Parser};

use super::Cli;
use crate::editor::{Key, Menu};
use crate::lint::CHECKS;
use crate::named::{Listed, Named};
use crate::tui::BINDINGS;

const PAGES: [&str; 11] = [
    include_str!("../../README.md"),
    include_str!("../../docs/architecture.md"),
    include_str!("../../docs/checks.md"),
    include_str!("../../docs/commands.md"),
    include_str!("../../docs/dialects.md"),
    include_str!("../../docs/editor.md"),
    include_str!("../../docs/formats.md"),
    include_str!("../../docs/performance.md"),
    include_str!("../../docs/rules.md"),
    include_str!("../../docs/solver.md"),
    include_str!("../../docs/walkthrough.md"),
];

#[track_caller]
fn assert_has_table(page: &str, rows: impl Iterator<Item = String>) {
    let table = format!("---|\n{}\n", rows.collect::<String>());
    assert!(page.contains(&table), "the page should have this table:\n{table}");
}

fn keys(keys: &[Key]) -> String {
    let quoted = keys.iter().map(|key| format!("`{key}`").replace('|', r"\|"));
    quoted.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_table_of_a_games_keys_is_the_games() {
    let rows = BINDINGS
        .iter()
        .map(|it| format!("| {} | {} | {} |\n", keys(it.keys), it.name, it.description));
    assert_has_table(include_str!("../../docs/rules.md"), rows);
}

#[test]
fn the_table_of_keys_is_the_editors() {
    for menu in Menu::all() {
        let rows = menu.entries().map(|entry| {
            format!("| {} | {} | {} |\n", keys(entry.keys), entry.name, entry.description)
        });
        assert_has_table(include_str!("../../docs/editor.md"), rows);
    }
}

#[test]
fn the_table_of_checks_is_the_linters() {
    let rows = CHECKS.iter().map(|check| {
        format!("| `{}` | {} | {} |\n", check.code, check.level.name(), check.summary)
    });
    assert_has_table(include_str!("../../docs/checks.md"), rows);
}

#[test]
fn every_command_in_the_manual_and_the_help_is_accepted() {
    let cli = Cli::command();
    let examples: Vec<String> = cli
        .get_subcommands()
        .chain([&cli])
        .map(|command| command.get_after_help().expect("every command has examples").to_string())
        .collect();
    let lines = PAGES.into_iter().chain(examples.iter().map(String::as_str)).flat_map(str::lines);
    let commands: Vec<&str> = lines
        .map(|line| line.trim().trim_start_matches("- run: "))
        .filter(|line| line.starts_with("pacmaze "))
        .collect();
    assert!(commands.len() > 40);
    for line in commands {
        let words = line
            .split("  ")
            .next()
            .unwrap()
            .split(' ')
            .take_while(|word| !["#", ">", ">>", "|"].contains(word));
        let parsed = Cli::try_parse_from(words.map(|word| word.trim_matches('\'')));
        assert!(parsed.is_ok(), "{line}");
    }
}

#[test]
fn every_flag_is_in_the_manual() {
    let (cli, page) = (Cli::command(), include_str!("../../docs/commands.md"));
    for command in cli.get_subcommands().chain([&cli]) {
        assert!(page.contains(command.get_name()));
        for flag in command.get_arguments().filter_map(clap::Arg::get_long) {
            assert!(page.contains(&format!("`--{flag}")), "--{flag} of {}", command.get_name());
        }
    }
}
