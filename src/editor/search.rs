//! Finds actions by their names, and by the words that people know from other editors.

use std::cmp::Reverse;

use super::actions::{ACTIONS, Action, ActionInfo, Part, Request, Side, Turn};
use super::{Axis, Tool};
use crate::design::tune::Wish;
use crate::map::draft::Tile;

/// The actions that match all the `words`, the best first. A match in the name is best, then one
/// among the other words for the action, and then one in its description.
pub(crate) fn find(words: &str) -> Vec<&'static ActionInfo> {
    let typed = words.trim().to_lowercase();
    let words = || typed.split_whitespace().filter(|word| !["a", "an", "the"].contains(word));
    let is_in = |text: &str| {
        let text = text.to_lowercase();
        words().all(|word| {
            text.contains(word.strip_suffix('s').filter(|it| it.len() > 2).unwrap_or(word))
        })
    };
    let mut entries = Vec::from_iter(ACTIONS);
    entries.retain(|it| is_in(&[it.name, other_words(it.action), it.description].join(" ")));
    entries.sort_by_key(|entry| {
        let (name, others) = (entry.name.to_lowercase(), other_words(entry.action));
        let is_another_name = others.split(", ").any(|other| other == typed);
        Reverse((
            name == typed,
            is_another_name,
            name.starts_with(&typed),
            is_in(&name),
            is_in(others),
        ))
    });
    entries
}

fn other_words(action: Action) -> &'static str {
    match action {
        Action::Paint(Tile::Wall) => "draw wall, block, obstacle",
        Action::Paint(Tile::Pill) => {
            "erase, eraser, rubber, dig, corridor, path, dot, pellet, food, remove wall"
        }
        Action::Paint(Tile::PowerPill) => "energizer, capsule, power pellet, power-up",
        Action::Paint(Tile::Floor) => "erase, eraser, empty, blank",
        Action::Paint(Tile::Door) => "gate",
        Action::Paint(Tile::Pacman) => "pacman, player, spawn, start",
        Action::Paint(Tile::Den) => "enemy, monster, house, spawn",
        Action::Use(Tool::Pen) => "brush, pencil, freehand",
        Action::Use(Tool::Rectangle) => "rectangle, square, frame, border",
        Action::Use(Tool::Box) => "rectangle, square, block",
        Action::Use(Tool::Fill) => "bucket, paint bucket, flood, flood fill",
        Action::Use(Tool::Select) => "marquee, region, area",
        Action::Cancel => "deselect, escape",
        Action::Undo => "revert, history",
        Action::Copy => "duplicate, clipboard, yank",
        Action::Paste => "stamp, clipboard",
        Action::Flip(Axis::LeftRight) => "flip horizontally, reflect",
        Action::Flip(Axis::TopBottom) => "flip vertically, reflect",
        Action::Rotate => "turn, spin, 90 degrees",
        Action::CycleMirror | Action::MirrorHalf => "symmetry, symmetric",
        Action::Redraw(Side::Inside) => "regenerate, reroll, randomise, randomize, shuffle",
        Action::Tunnel => "warp, wrap, teleport",
        Action::Insert(Part::Row) => "add row, new row, add line, taller",
        Action::Insert(Part::Column) => "add column, new column, wider",
        Action::Delete(Part::Row) => "remove row, erase row, remove line",
        Action::Delete(Part::Column) => "remove column, erase column",
        Action::Delete(Part::Cell) => "erase, eraser, remove, clear",
        Action::NextProblem => "lint, check, validate, error, warning",
        Action::Fix => "repair, correct, quick fix",
        Action::CycleOverlay => "heat map, heatmap, dead ends, unreachable, route, layer",
        Action::Turn(Turn::Next) => "next level, next file, switch, tab",
        Action::Turn(Turn::Previous) => "previous level, previous file",
        Action::Ask(request) => other_words_for(request),
        _ => "",
    }
}

fn other_words_for(request: Request) -> &'static str {
    match request {
        Request::New => "blank, create, empty map, new file, second map, another map",
        Request::Generate => "generate, random, procedural, new level, second level",
        Request::AddMaze => "add level, append",
        Request::Open => "load, import, browse, recent, other map",
        Request::Save => "write",
        Request::SaveAs => "rename, convert",
        Request::Export => "png, svg, image, screenshot, tmx, json, csv, animation",
        Request::Share => "publish, html, browser, send, website, phone",
        Request::ReadRuns => "import runs, replay, friend",
        Request::Quit => "close",
        Request::Resize => "crop, canvas, dimensions, width, height, bigger, smaller",
        Request::Replace => "find and replace, substitute, swap, change all",
        Request::Legend => "dialect, symbols, mapping",
        Request::ZoomIn | Request::ZoomOut => "scale, magnify",
        Request::Play => "run, try, start game",
        Request::ChooseRules => {
            "settings, options, mode, speed, lives, seed, number of ghosts, turns, arcade, \
             classic, survival, real time"
        }
        Request::Playtest => "solve, solver, winnable, par, simulate, difficulty, statistics",
        Request::ShowWin => "solution, replay, hint",
        Request::Suggest(Wish::Harder | Wish::Easier) => "suggest, difficulty, balance",
        Request::Help => "shortcuts, keyboard, manual",
        _ => "",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_words_of_other_editors_find_the_action_first() {
        for (typed, name) in [
            ("solve", "Bot playtest"),
            ("erase", "Pill"),
            ("add row", "Insert row"),
            ("Add a column", "Insert column"),
            ("remove rows", "Delete row"),
            ("bucket", "Fill"),
            ("png", "Export"),
            ("generate", "New maze"),
            ("play", "Play"),
            ("classic", "Rules"),
            ("second map", "New"),
        ] {
            assert_eq!(find(typed).first().map(|entry| entry.name), Some(name), "{typed}");
        }
    }
}
