//! Reading and printing tables of rules, and choosing among them.

use super::sets::BUILT_IN_NAMES;
use super::{OptionValue, RuleOption, RuleOptions, RuleSet, RuleSets, Rules, STEP};
use crate::support::random::Random;
use crate::testing::{random_rules, rules};

/// The message, the help and the text that is pointed at, for a table that has these lines.
/// Unless they speak of a base, it is `turns`.
fn mistake_in(lines: &str) -> [String; 3] {
    let base = if lines.contains("base") { "" } else { "base = 'turns'\n" };
    let text = format!("[rule-sets.mine]\n{base}{}", lines.replace(';', "\n"));
    let mistake = RuleSets::in_text(&text).expect_err(lines);
    [mistake.message, mistake.help, text[mistake.place.unwrap()].to_owned()]
}

#[test]
fn the_built_in_sets_have_their_names() {
    assert!(RuleSets::default().names().eq(BUILT_IN_NAMES));
}

#[test]
fn any_rules_read_back_from_their_printed_keys_over_any_base() {
    let mut random = Random::new(1);
    let built_in = RuleSet::all_built_in().iter().map(|set| set.rules.as_ref().clone());
    let quoting = rules("turns", r#"summary = 'a "b" \c'"#);
    for original in built_in.chain([quoting]).chain((0..100).map(|_| random_rules(&mut random).1)) {
        let keys = super::format::print_table(&original);
        let lines: String =
            keys.iter().map(|key| format!("{} = {}\n", key.name, key.value)).collect();
        for base in BUILT_IN_NAMES {
            assert_eq!(rules(base, &lines), original, "{base}: {lines}");
        }
    }
}

#[test]
fn a_mistake_is_pointed_at_with_the_nearest_name_or_the_limits() {
    let cases = [
        ("base = 'arcde'", "`base` cannot be \"arcde\"", "did you mean \"arcade\"?", "'arcde'"),
        ("# no base", "the rule set `mine` has no `base`", "add `base =`", "mine"),
        ("pacman_speed = 8", "unknown key `pacman_speed`", "`pacman-speed`?", "pacman_speed"),
        ("pacman-speed = 0", "`pacman-speed` cannot be 0", "from 0.5 to 60", "0"),
        ("lives = -1", "`lives` cannot be -1", "from 1 to 99", "-1"),
        ("lives = 2.5", "`lives` cannot be 2.5", "a whole number", "2.5"),
        ("power-time = nan", "`power-time` cannot be nan", "from 0 to 3600", "nan"),
        ("power-time = '1/0'", "`power-time` cannot be \"1/0\"", "a number", "'1/0'"),
        ("power-time = { 2 = 1 }", "`power-time` has no value for level 1", "`1 =`", "{ 2 = 1 }"),
        ("power-time = { one = 1 }", "`one` is not a level", "from 1 to 255", "one"),
        ("respawn = 'Start'", "`respawn` cannot be \"Start\"", "mean \"start\"?", "'Start'"),
        ("frightened.sped = 1", "unknown key `sped`", "`speed`?", "sped"),
        ("ghosts = 4", "`ghosts` cannot be 4", "a list of 0 to 16", "4"),
        (
            "ghosts = [{ mind = 'chaser' }]",
            "`mind` cannot be \"chaser\"",
            "mean \"chase\"?",
            "'chaser'",
        ),
        (
            "ghosts = [{ speed = 1 }]",
            "this entry of `ghosts` has no `mind`",
            "add `mind",
            "{ speed = 1 }",
        ),
        ("ghosts = [{ mind = 'shy', stray = 2 }]", "`stray` cannot be 2", "from 0 to 1", "2"),
        ("base = 'arcade'; level = 6", "`level` cannot be 6", "from 1 to 5", "6"),
    ];
    for (lines, message, help, place) in cases {
        let [actual_message, actual_help, actual_place] = mistake_in(lines);
        assert_eq!([actual_message, actual_place], [message, place]);
        assert!(actual_help.contains(help), "{lines}: {actual_help}");
    }
}

#[test]
fn a_name_is_neither_built_in_nor_able_to_harm_a_command_or_a_terminal() {
    for name in ["classic", "-x", "", "a;b", "a\\u001b[2J"] {
        let text = format!("[rule-sets.\"{name}\"]\nbase = 'turns'");
        assert!(RuleSets::in_text(&text).is_err(), "{name}");
    }
    assert!(Rules::from_settings("[rule-sets.'Émile 2']\nbase = 'turns'", "Émile 2").is_ok());
}

#[test]
fn a_written_key_is_not_overridden_by_another_key_of_the_base() {
    let speed = |base, keys| rules(base, keys).at_level(1, 100).character(0).pace.speed();
    assert_eq!(speed("arcade", "ghost-speed = 2"), 2.0);
    assert_eq!(speed("survival", "ghost-speed = 0.5"), 0.5);
    let frightened = rules("arcade", "frightened.speed = 0.5").at_level(1, 100);
    assert_eq!(frightened.character(0).frightened_pace.speed(), 0.5);
    assert_eq!(rules("turns", "ghosts = [{ mind = 'shy' }]").count_ghosts(Some(3)), 1);
    assert_eq!(rules("turns", "lives = 2").count_ghosts(Some(3)), 3);
}

#[test]
fn times_are_seconds_or_else_steps() {
    let steps = |base, keys| rules(base, keys).at_level(1, 100).power_time / STEP;
    assert_eq!(steps("arcade", "power-time = 6"), 48);
    assert_eq!(steps("arcade", "power-time = 6; pacman-speed = 10"), 60);
    assert_eq!(steps("turns", "power-time = 6"), 6);
}

#[test]
fn classic_has_the_dossiers_figures_for_each_level() {
    let fright = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0];
    let elroy = [2, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 8, 8, 8, 10, 10, 10, 10, 12, 12, 12];
    let fruit = [1, 3, 5, 5, 7, 7, 10, 10, 20, 20, 30, 30, 50, 50, 50, 50, 50, 50, 50, 50, 50];
    for (index, number) in (1..=21).enumerate() {
        let level = Rules::classic().at_level(number, 244);
        assert_eq!(level.duration(level.power_time).as_secs_f64().round() as u32, fright[index]);
        assert_eq!(level.elroy.map(|(pills, _)| pills), [5 * elroy[index], 10 * elroy[index]]);
        assert_eq!(level.fruit_points, 100 * fruit[index]);
    }
}

#[test]
fn a_set_ignores_the_options_of_others_and_is_tested_on_its_own_number_of_boards() {
    let setup = |name: &str, option, number| {
        let values = [(option, OptionValue::Number(number))].into();
        RuleOptions { rule_set: Some(name.into()), values, ..RuleOptions::default() }.setup()
    };
    assert_eq!(setup("arcade", RuleOption::Lives, 1).unwrap().rules(), Rules::arcade());
    let boards = |name, option, number| {
        let setup = setup(name, option, number).unwrap();
        [setup.rules(), setup.for_testing().rules()].map(|rules| rules.board_count())
    };
    assert_eq!(boards("classic", RuleOption::Level, 20), [2, 1]);
    assert_eq!(boards("classic", RuleOption::Boards, 3), [3, 3]);
    assert_eq!(boards("arcade", RuleOption::Level, 2), [4, 4]);
    assert!(setup("classic", RuleOption::Level, 22).is_err());
}
