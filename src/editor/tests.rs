//! The editor's tests, by topic, and what they share.
//!
//! Most tests type keys, which `ACTIONS` explains. The cursor starts at the top left, and digits
//! repeat the next key, so `3→w` paints a wall on the fourth cell.

mod dialects;
mod drawing;
mod habits;
mod mouse;
mod overlays;
mod problems;
mod random_steps;
mod redrawing;
mod selections;
mod structure;

use super::actions::ACTIONS;
use super::{Editor, Key, Notice, commands};
use crate::design::convert::{Converted, Slot, put};
use crate::lint::Linter;
use crate::map::draft::Draft;
use crate::map::grid::Direction;
use crate::testing::{Host, draft, rows};

/// Nothing but pills.
const FIELD: &str = "..... ..... ..... .....";
/// It has every tile that a [`Host`] can write.
const HOSTED_MAZE: &str = "WWWWWWW W*.D.GW _.WWW._ W..P..W WWWWWWW";

fn open_draft(draft: Draft) -> Editor {
    Editor::new(draft, Linter::default())
}

/// `map` is rows with spaces between them.
fn open(map: &str) -> Editor {
    open_draft(draft(map))
}

/// The editor after `keys` were pressed on `map`.
fn after_keys(map: &str, keys: &str) -> Editor {
    let mut editor = open(map);
    press(&mut editor, keys);
    editor
}

/// [`HOSTED_MAZE`], as `host` writes it.
fn in_host(host: Host) -> Draft {
    Draft::all_in(host.write(HOSTED_MAZE), &host.dialect()).swap_remove(0)
}

/// The text of `file` with the editor's maze saved in it, or why that is refused.
fn saved_in(file: &Draft, editor: &Editor) -> Result<String, String> {
    let maze = Converted { draft: editor.draft().clone(), remarks: Vec::new() };
    let saved = put(maze, file.dialect(), &Slot::cells_of(file.clone()));
    saved.map(|saved| saved.draft.text().to_owned()).map_err(|misfit| misfit.to_string())
}

/// Arrows are `←↑→↓`, and other named keys stand in angle brackets, as in `<Ctrl-Z>`.
fn keys(text: &str) -> Vec<Key> {
    let mut keys = Vec::new();
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        keys.push(match character {
            '↑' => Key::Arrow(Direction::Up),
            '↓' => Key::Arrow(Direction::Down),
            '←' => Key::Arrow(Direction::Left),
            '→' => Key::Arrow(Direction::Right),
            '<' => {
                let name: String = characters.by_ref().take_while(|next| *next != '>').collect();
                key_named(&name)
            }
            _ => Key::Char(character),
        });
    }
    keys
}

fn key_named(name: &str) -> Key {
    let mut bound = ACTIONS.iter().flat_map(|entry| entry.keys);
    *bound.find(|key| key.to_string() == name).unwrap_or_else(|| panic!("no action has <{name}>"))
}

fn press(editor: &mut Editor, text: &str) {
    for key in keys(text) {
        commands::press(editor, key);
    }
}

/// Asserts that the keys turn one map into the other, and that one undo takes it all back.
#[track_caller]
fn assert_edit(before: &str, keys: &str, after: &str) {
    let mut editor = after_keys(before, keys);
    assert_eq!(editor.draft().text(), rows(after), "after {keys}");

    press(&mut editor, "<Ctrl-Z>");
    assert_eq!(editor.draft().text(), rows(before), "after undoing {keys}");
    assert!(!editor.document.is_modified(), "after undoing {keys}");
}

/// Asserts that the author is told of a refusal, in words that include `phrase`.
#[track_caller]
fn assert_refused(editor: &Editor, phrase: &str) {
    let notice = &editor.notice;
    assert!(matches!(notice, Some(Notice::Refusal(text)) if text.contains(phrase)), "{notice:?}");
}

/// Asserts that the author is given information, in words that include `phrase`.
#[track_caller]
fn assert_informed(editor: &Editor, phrase: &str) {
    let notice = &editor.notice;
    assert!(matches!(notice, Some(Notice::Info(text)) if text.contains(phrase)), "{notice:?}");
}
