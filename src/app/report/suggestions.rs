//! Suggested changes, for people and as JSON.

use serde::Serialize;

use super::game::PosJson;
use super::playtest::two_places;
use super::to_json;
use crate::design::tune::{Suggestion, Trial, Wish};
use crate::game::bots::Skill;
use crate::game::rules::{Aim, Rules};
use crate::map::draft::{Draft, Ink, Tile};
use crate::map::grid::Pos;
use crate::support::text::capitalised;

/// What the figures of a difficulty count.
pub(crate) fn unit_of_difficulty(rules: &Rules) -> &'static str {
    if rules.goal == Aim::Survive { "deaths per minute" } else { "deaths per board" }
}

/// Such as "0.12 to 0.42", or "23 to 31" for a par.
pub(crate) fn effect(suggestion: &Suggestion, wish: Wish) -> String {
    let figure =
        |value: f64| if wish == Wish::Longer { value.to_string() } else { two_places(value) };
    format!("{} to {}", figure(suggestion.before), figure(suggestion.after))
}

/// Why a search may have found nothing, where another bot could help.
pub(crate) fn hint(wish: Wish, skill: Skill) -> Option<&'static str> {
    (wish != Wish::Longer && skill == Skill::Careful)
        .then_some("The careful bot may die too seldom to show a difference")
}

pub(crate) fn suggestions(all: &[Suggestion], wish: Wish, trial: &Trial, rule_set: &str) -> String {
    let wanted = wish.into_str();
    if all.is_empty() {
        let hint = hint(wish, trial.skill).map(|hint| format!("{hint}: try --bot casual.\n"));
        return format!(
            "No one small change makes this maze clearly {wanted} under the {rule_set} rules.\n{}",
            hint.unwrap_or_default()
        );
    }
    let measure = match wish {
        Wish::Longer => format!("par with seed {}", trial.seed),
        _ => format!("{} of a {} bot", unit_of_difficulty(&trial.rules), trial.skill.into_str()),
    };
    let mut text = format!("To make it {wanted} ({measure}, under the {rule_set} rules):\n");
    for (number, suggestion) in (1..).zip(all) {
        text += &format!(
            "  {number}. {}  {}\n",
            effect(suggestion, wish),
            capitalised(&suggestion.change.title)
        );
    }
    text
}

pub(crate) fn suggestions_json(all: &[Suggestion], wish: Wish, maze: &Draft) -> String {
    #[derive(Serialize)]
    struct SuggestionJson<'a> {
        title: &'a str,
        cells: Vec<CellJson>,
        before: serde_json::Value,
        after: serde_json::Value,
    }
    #[derive(Serialize)]
    struct CellJson {
        #[serde(flatten)]
        place: PosJson,
        old: Option<char>,
        new: char,
    }
    let cell = |&(pos, ink): &(Pos, Ink)| CellJson {
        place: pos.into(),
        old: maze.tile(pos).map(Tile::symbol),
        new: ink.tile.symbol(),
    };
    let figure =
        |value: f64| if wish == Wish::Longer { (value as u64).into() } else { value.into() };
    let entries = all.iter().map(|Suggestion { change, before, after }| SuggestionJson {
        title: &change.title,
        cells: change.cells.iter().map(cell).collect(),
        before: figure(*before),
        after: figure(*after),
    });
    to_json(&Vec::from_iter(entries)) + "\n"
}
