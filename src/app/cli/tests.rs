//! Checks that the manual agrees with the program.

use clap::{CommandFactory, Parser};
use strum::IntoEnumIterator;

use super::Cli;
use crate::app::tui::BINDINGS;
use crate::editor::{Key, Menu};
use crate::game::rules::{Mind, PrintedKey, RuleSet};
use crate::lint::CHECKS;
use crate::map::dialect::Dialect;

const CHECKS_PAGE: &str = include_str!("../../../docs/checks.md");
const COMMANDS_PAGE: &str = include_str!("../../../docs/commands.md");
const DIALECTS_PAGE: &str = include_str!("../../../docs/dialects.md");
const EDITOR_PAGE: &str = include_str!("../../../docs/editor.md");
const OWN_RULES_PAGE: &str = include_str!("../../../docs/own-rules.md");
const RULES_PAGE: &str = include_str!("../../../docs/rules.md");
const PAGES: [&str; 16] = [
    include_str!("../../../README.md"),
    include_str!("../../../docs/architecture.md"),
    CHECKS_PAGE,
    COMMANDS_PAGE,
    DIALECTS_PAGE,
    EDITOR_PAGE,
    include_str!("../../../docs/formats.md"),
    include_str!("../../../docs/levels.md"),
    OWN_RULES_PAGE,
    include_str!("../../../docs/performance.md"),
    RULES_PAGE,
    include_str!("../../../docs/settings.md"),
    include_str!("../../../docs/sharing.md"),
    include_str!("../../../docs/solver.md"),
    include_str!("../../../docs/testing.md"),
    include_str!("../../../docs/walkthrough.md"),
];

#[track_caller]
fn assert_has_table(page: &str, rows: impl Iterator<Item = String>) {
    let table = format!("---|\n{}\n", rows.collect::<String>());
    assert!(page.contains(&table), "the page should have this table:\n{table}");
}

/// `keys` as a cell of a table in Markdown.
fn keys_cell(keys: &[Key]) -> String {
    let quoted = keys.iter().map(|key| format!("`{key}`").replace('|', r"\|"));
    quoted.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_manuals_table_of_game_keys_matches_the_bindings() {
    let rows = BINDINGS
        .iter()
        .map(|row| format!("| {} | {} | {} |\n", keys_cell(row.keys), row.name, row.description));
    assert_has_table(RULES_PAGE, rows);
}

#[test]
fn the_manuals_tables_of_editor_keys_match_the_menus() {
    for menu in Menu::iter() {
        let rows = menu.entries().map(|entry| {
            format!("| {} | {} | {} |\n", keys_cell(entry.keys), entry.name, entry.description)
        });
        assert_has_table(EDITOR_PAGE, rows);
    }
}

#[test]
fn the_manuals_table_of_checks_matches_the_linter() {
    let rows = CHECKS.iter().map(|check| {
        format!("| `{}` | {} | {} |\n", check.code, check.level.into_str(), check.summary)
    });
    assert_has_table(CHECKS_PAGE, rows);
}

/// The command line with every subcommand's arguments built, which clap otherwise defers.
fn whole_cli() -> clap::Command {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    cli
}

fn help_of(flag: &str) -> String {
    let cli = whole_cli();
    let mut arguments = cli.find_subcommand("play").unwrap().get_arguments();
    let argument = arguments.find(|argument| argument.get_long() == Some(flag));
    argument.unwrap().get_help().unwrap().to_string()
}

#[test]
fn every_built_in_dialect_is_in_the_help_and_the_manual() {
    for name in Dialect::all_built_in().iter().map(Dialect::name) {
        assert!(help_of("dialect").contains(name), "the help of --dialect lacks {name}");
        assert!(DIALECTS_PAGE.contains(&format!("\n| `{name}` |")), "dialects.md lacks {name}");
    }
}

#[test]
fn every_rule_set_is_in_the_manual_and_named_by_each_flag_that_it_takes() {
    for rule_set in RuleSet::all_built_in() {
        let name = &*rule_set.name;
        assert!(RULES_PAGE.contains(&format!("\n## {name}\n")), "rules.md lacks {name}");
        assert!(help_of("rules").contains(name), "the help of --rules lacks {name}");
        for flag in rule_set.options().map(|option| option.into_str()) {
            let mut rows = COMMANDS_PAGE.lines();
            let row = rows.find(|row| row.starts_with(&format!("| `--{flag}` |"))).unwrap();
            let rules_column = row.split('|').nth(2).unwrap();
            assert!(rules_column.contains(name), "--{flag} in commands.md lacks {name}");
        }
    }
}

#[test]
fn the_manual_lists_every_key_of_a_rule_set_and_every_mind() {
    let row = |key: PrintedKey| format!("| `{}` | {} | {} |\n", key.name, key.meaning, key.allowed);
    assert_has_table(OWN_RULES_PAGE, RuleSet::expect("turns").rules.keys().into_iter().map(row));
    for mind in Mind::iter() {
        let name = format!("`{}`", mind.into_str());
        let is_its_row = |row: &str| row.split('|').nth(1).is_some_and(|cell| cell.contains(&name));
        assert!(OWN_RULES_PAGE.lines().any(is_its_row), "own-rules.md lacks {name}");
    }
}

/// The words that a shell would pass on from `line`, without a comment, a pipe or a redirection.
fn arguments_in(line: &str) -> impl Iterator<Item = &str> {
    // In the help, two spaces set a description apart from its command.
    let command = line.split("  ").next().unwrap();
    let words = command.split(' ').take_while(|word| !["#", ">", ">>", "|"].contains(word));
    words.map(|word| word.trim_matches('\''))
}

#[test]
fn every_command_in_the_manual_and_the_help_is_accepted() {
    let cli = whole_cli();
    let examples: Vec<String> = cli
        .get_subcommands()
        .chain([&cli])
        .map(|command| command.get_after_help().expect("every command has examples").to_string())
        .collect();
    let lines = PAGES.into_iter().chain(examples.iter().map(String::as_str)).flat_map(str::lines);
    let commands: Vec<&str> = lines
        .map(|line| line.trim().trim_start_matches("- run: "))
        .filter(|line| line.starts_with("pacmaze ") && !line.starts_with("pacmaze = "))
        .collect();
    assert!(commands.len() > 40, "only {} commands were found", commands.len());
    for command in commands {
        if let Err(error) = Cli::try_parse_from(arguments_in(command)) {
            panic!("`{command}` is refused: {error}");
        }
    }
}

/// The text of commands.md under `## heading`, or above the first such heading for `None`.
fn section(heading: Option<&str>) -> &'static str {
    let mut sections = COMMANDS_PAGE.split("\n## ");
    let found = sections.find(|text| heading.is_none() || text.lines().next() == heading);
    found.unwrap_or_else(|| panic!("commands.md lacks the heading {heading:?}"))
}

/// Whether `section` names exactly this flag, outside its examples.
fn names_flag(section: &str, flag: &str) -> bool {
    let prose = section.split("```").step_by(2);
    let mut words = prose.flat_map(|text| text.split(['`', ' ']));
    words.any(|word| word.strip_prefix("--") == Some(flag))
}

#[test]
fn every_command_has_a_section_of_the_manual_that_names_its_flags() {
    for command in whole_cli().get_subcommands() {
        let name = command.get_name();
        assert!(
            section(Some(name)).contains(&format!("\npacmaze {name}")),
            "{name} has no example"
        );
        for argument in command.get_arguments() {
            let Some(flag) = argument.get_long().filter(|flag| *flag != "help") else { continue };
            // A group of flags that several commands share is documented in one section only.
            let heading = match argument.get_help_heading() {
                _ if argument.is_global_set() => None,
                Some("Dialect") => None,
                Some("Checks") => Some("lint"),
                Some("Rules") => Some("play"),
                _ => Some(name),
            };
            assert!(names_flag(section(heading), flag), "{heading:?} lacks --{flag} of {name}");
        }
    }
}

#[test]
fn help_hides_the_flags_that_mean_nothing_to_a_command() {
    let mut cli = whole_cli();
    let mut help = |name| cli.find_subcommand_mut(name).unwrap().render_help().to_string();
    assert!(help("play").contains("--player"));
    for name in ["solve", "playtest", "suggest", "generate", "diff", "share"] {
        assert!(
            !help(name).contains("--player") && !help(name).contains("--pacman-color"),
            "{name}"
        );
    }
}
