//! Making room for one more maze in a file, after its last.
//!
//! The last maze is copied, together with the text that makes it an element of a list, a
//! declaration or a section of a level file. That [`Addition`] is inserted, and the copy becomes a
//! [`Slot`] which the new maze replaces like any other. So the new maze is written in the style of
//! the file.

mod code;
mod declaration;
mod element;

use std::ops::Range;

use code::Code;

use super::Slot;
use crate::map::dialect::{Dialect, Loader, MOST_MAZES};
use crate::map::draft::{Draft, lines};

/// Why a file has no room for another maze.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NoRoom {
    #[error("it holds no maze in the {0} dialect to add one after")]
    NoMaze(String),
    #[error("a file in the {0} dialect holds only one maze")]
    OneMazeOnly(String),
    #[error("it holds the most mazes that are read from one file")]
    Full,
    #[error("pacmaze cannot tell how to add a maze to the text around the one at line {0}")]
    Unclear(usize),
}

/// Replacements that add a copy of the last maze, in order, and what they amount to.
struct Addition {
    splices: Vec<(Range<usize>, String)>,
    description: String,
}

impl Slot {
    /// A slot after the last maze of `file`, and words such as "as `level3`" for how it was added.
    pub fn after_last(file: &Draft, dialect: &Dialect) -> Result<(Self, String), NoRoom> {
        let name = || dialect.name().to_owned();
        let mazes = file.read_as(dialect).drafts;
        let last = &mazes[mazes.len() - 1];
        let loader = dialect.spec().loader;
        if loader == Loader::Strict || loader.is_known_game() && last.is_level_file() {
            return Err(NoRoom::OneMazeOnly(name()));
        }
        if last.place().is_none() || !file.is_whole() {
            return Err(NoRoom::NoMaze(name()));
        }
        if mazes.len() >= MOST_MAZES {
            return Err(NoRoom::Full);
        }
        let unclear = || NoRoom::Unclear(last.rows()[0].line.number);
        let addition = if last.is_level_file() { section(&mazes) } else { in_code(&mazes) };
        let Addition { splices, description } = addition.ok_or_else(unclear)?;
        let mut text = file.text().to_owned();
        for (bytes, new) in splices.into_iter().rev() {
            text.replace_range(bytes, &new);
        }
        let mut grown = Draft::new(text, file.encoding()).read_as(dialect).drafts;
        let expected = mazes.iter().chain([last]);
        if grown.len() != mazes.len() + 1
            || !grown.iter().zip(expected).all(|(a, b)| a.has_symbols_of(b))
        {
            return Err(unclear());
        }
        Ok((Self::cells_of(grown.swap_remove(mazes.len())), description))
    }
}

fn in_code(mazes: &[Draft]) -> Option<Addition> {
    let code = Code::around(mazes);
    match element::list_of_mazes(&code) {
        Some(list) => element::add(&code, &list),
        None => declaration::copy(&code),
    }
}

/// In a file of bare rows, the new maze is set off as the last one is: by blank lines, or by a
/// title whose number goes up. A lone maze with other text around it gives no such model.
fn section(mazes: &[Draft]) -> Option<Addition> {
    let (last, text) = (mazes.last()?, mazes[0].text());
    let lines_of =
        |maze: &Draft| Some(maze.rows().first()?.line.start..maze.rows().last()?.line.end);
    let own = lines_of(last)?;
    if !text[own.end..].trim().is_empty() {
        return None;
    }
    let gap = match mazes {
        [.., before, _] => counted_up(&text[lines_of(before)?.end..own.start]),
        _ if last.is_among_other_text() => return None,
        _ => line_end(text).repeat(2),
    };
    let splices = vec![(own.end..own.end, gap + &text[own])];
    let description = match mazes {
        [_] => "to the file; if your game reads only one maze from a file, give it its own",
        _ => "to the file",
    };
    Some(Addition { splices, description: description.into() })
}

/// `text` with its last number raised by one, if it has a number.
fn counted_up(text: &str) -> String {
    let end = text.trim_end_matches(|ch: char| !ch.is_ascii_digit()).len();
    let start = text[..end].trim_end_matches(|ch: char| ch.is_ascii_digit()).len();
    match text[start..end].parse::<u32>() {
        Ok(number) => {
            let (next, digits) = (u64::from(number) + 1, end - start);
            format!("{}{next:0digits$}{}", &text[..start], &text[end..])
        }
        Err(_) => text.to_owned(),
    }
}

/// The first name after `name` that does not occur in `text`: `level3` after `level2`, and `MAP_2`
/// or `board2` after a name with no number.
fn next_name(name: &str, text: &str) -> String {
    let is_taken = |name: &str| text.split(|ch| !code::is_in_name(ch)).any(|word| word == name);
    let joint = if name.contains('_') || !name.contains(char::is_lowercase) { "_" } else { "" };
    let mut next =
        Some(counted_up(name)).filter(|next| next != name).unwrap_or(format!("{name}{joint}2"));
    while is_taken(&next) && counted_up(&next) != next {
        next = counted_up(&next);
    }
    next
}

fn line_end(text: &str) -> &str {
    let first = lines(text).next().map(|line| &text[line.end..line.next]);
    first.filter(|end| !end.is_empty()).unwrap_or("\n")
}

#[cfg(test)]
mod tests;
