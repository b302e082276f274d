//! A maze as it was understood, and what was assumed about it.

use std::fmt::Write;
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};

use super::Human;
use crate::map::dialect::{Guess, Tile, quote};
use crate::map::draft::Draft;
use crate::map::grid::Pos;
use crate::map::terrain::{StartOrigin, Unwritten, unwritten_starts};
use crate::support::text::{count, list, thousands, visible_path};

/// A larger maze would be more than a few screens.
const MOST_ROWS_DRAWN: usize = 128;
const WIDEST_NOTE: usize = 80;
/// A remark names this many paths, and counts the rest.
const MOST_NAMED: usize = 3;
const INDENT: &str = "  ";

/// What `detect` found in the file `name`. There is at least one maze.
pub(crate) fn detection(
    name: &str,
    mazes: &[Draft],
    guess: Option<&Guess>,
    human: Human,
) -> String {
    // Show the first maze with the most kinds of tile, which illustrates the legend best.
    let fullest = mazes.iter().rev().max_by_key(|draft| kinds_of_tile(draft)).unwrap_or(&mazes[0]);
    let size = fullest.size();
    let number = fullest.number();
    let line = fullest.rows().first().map_or(1, |row| row.line.number);
    let mut text = match number.of {
        1 => format!("{name} holds a {size} maze at line {line}"),
        all => format!(
            "{name} holds {}. Number {} is {size}, at line {line}",
            count(all, "maze"),
            number.maze
        ),
    };
    let _ = match guess {
        Some(_) => writeln!(text, ". With this guess at its legend, it reads:\n"),
        None => writeln!(text, ", in the {} dialect:\n", fullest.dialect().name()),
    };
    text += &drawing(fullest, human);
    if let Some(guess) = guess {
        text += &doubts(guess);
    }
    if let Some(remark) = picked_starts(fullest) {
        let note = textwrap::fill(&format!("note: {remark}"), human.width.min(WIDEST_NOTE));
        let _ = writeln!(text, "\n{note}");
    }
    text
}

/// Which starts were picked because neither the grid nor the settings have them.
pub(crate) fn picked_starts(draft: &Draft) -> Option<String> {
    let picked =
        unwritten_starts(draft).into_iter().filter(|start| start.origin == StartOrigin::Picked);
    let (mut places, mut keys) = (Vec::new(), Vec::new());
    for Unwritten { pos, tile, .. } in picked {
        let (who, key) =
            if tile == Tile::Pacman { ("Pac-Man", "`start`") } else { ("the ghosts", "`den`") };
        places.push(format!("{pos} for {who}"));
        keys.push(key.to_owned());
    }
    if places.is_empty() {
        return None;
    }
    let (places, keys) = (list(&places), list(&keys));
    Some(format!("picked {places} to start on; to change that, set {keys} in pacmaze.toml"))
}

/// The first few of `paths` by name, and how many more there are.
pub(crate) fn some_paths(paths: &[PathBuf]) -> String {
    let mut names: Vec<String> =
        paths.iter().take(MOST_NAMED).map(|path| visible_path(path)).collect();
    if paths.len() > MOST_NAMED {
        names.push(format!("{} more", thousands(paths.len() - MOST_NAMED)));
    }
    list(&names)
}

fn kinds_of_tile(draft: &Draft) -> usize {
    let has = |tile: &Tile| draft.find(crate::map::draft::Cell::Tile(*tile)).next().is_some();
    Tile::ALL.into_iter().filter(has).count()
}

fn drawing(draft: &Draft, human: Human) -> String {
    let size = draft.size();
    if INDENT.len() + size.width > human.width || size.height > MOST_ROWS_DRAWN {
        return "  (It is too large to draw here; `pacmaze edit` shows it.)\n".into();
    }
    let starts = unwritten_starts(draft);
    let cell_width = if INDENT.len() + 2 * size.width <= human.width { 2 } else { 1 };
    let mut text = String::new();
    for y in 0..size.height {
        let mut line = String::from(INDENT);
        for (x, cell) in draft.cells(y).enumerate() {
            let start = starts.iter().find(|start| start.pos == Pos::new(x, y));
            let (glyphs, style) = look(start.map(|start| start.tile).or(cell.likely()), human);
            let glyphs: String = glyphs.chars().take(cell_width).collect();
            line += &human.appearance.styled(&glyphs, style);
        }
        let _ = writeln!(text, "{}", line.trim_end());
    }
    text
}

fn look(tile: Option<Tile>, human: Human) -> (&'static str, Style) {
    let plain = Style::new();
    match tile {
        Some(Tile::Wall) => {
            (if human.appearance.unicode { "██" } else { "##" }, AnsiColor::Blue.on_default())
        }
        Some(Tile::Pill) => (". ", plain),
        Some(Tile::PowerPill) => ("* ", plain.bold()),
        Some(Tile::Floor) => ("  ", plain),
        Some(Tile::Door) => ("--", AnsiColor::Magenta.on_default()),
        Some(Tile::Pacman) => ("P ", AnsiColor::Yellow.on_default().bold()),
        Some(Tile::Den) => ("G ", AnsiColor::Red.on_default().bold()),
        Some(Tile::Other) => ("& ", AnsiColor::Green.on_default()),
        None => ("? ", plain.bg_color(Some(AnsiColor::Red.into())).bold()),
    }
}

fn doubts(guess: &Guess) -> String {
    let doubtful: Vec<_> = guess.symbols.iter().filter(|symbol| symbol.is_doubtful).collect();
    if doubtful.is_empty() {
        return "\nNo symbol is in doubt.\n".into();
    }
    let mut text = String::from("\nDoubtful, so check them against the game's code:\n");
    for symbol in doubtful {
        let cells = if symbol.count == 1 { "cell" } else { "cells" };
        let (shown, number) = (quote(&symbol.text), thousands(symbol.count));
        let _ = writeln!(text, "  {shown:8} as {:7} {number:>5} {cells}", symbol.tile.key());
    }
    text
}
