//! Jumping to problems, fixing them, and getting a maze to play.

use super::drawing::move_to;
use crate::editor::gesture::FixOffer;
use crate::editor::{Action, Driver, EditResult, Editor, Gesture, Mirror, Turn, refuse};
use crate::game::maze::Maze;
use crate::lint::{Diagnostic, fix_edit};
use crate::map::draft::Tile;
use crate::support::text::count;

pub(crate) fn choose_problem(editor: &mut Editor, index: usize) {
    editor.finish_gesture();
    if let Some(problem) = editor.document.problems().get(index)
        && let Some(span) = problem.spans().first()
    {
        move_to(editor, editor.draft().nearest_cell(span));
    }
    editor.cursor.chosen_problem = Some(index);
}

/// The first jump goes to the problem that is shown, unless the cursor is there already.
pub(super) fn jump(editor: &mut Editor, way: Turn) {
    let Some((index, shown)) = editor.shown_problem() else {
        editor.inform("No problems");
        return;
    };
    let place = shown.spans().first().map(|span| editor.draft().nearest_cell(span));
    let is_there = editor.cursor.chosen_problem.is_some() || place == Some(editor.cursor.pos);
    let total = editor.document.problems().len();
    let index = match way {
        _ if !is_there => index,
        Turn::Next => (index + 1) % total,
        Turn::Previous => (index + total - 1) % total,
    };
    choose_problem(editor, index);
}

/// Previews the first fix of the problem shown or, during a preview, the next one.
pub(super) fn offer_fix(editor: &mut Editor) -> EditResult {
    let is_offer = |(gesture, _): &mut (Gesture, Driver)| matches!(gesture, Gesture::Fix(_));
    if let Some((Gesture::Fix(offer), _)) = editor.gesture.take_if(is_offer) {
        editor.document.cancel();
        preview_fix(editor, offer.next());
        return Ok(());
    }
    editor.finish_gesture();
    match editor.shown_problem() {
        None => editor.inform("No problems"),
        Some((_, shown)) if shown.fixes.is_empty() => {
            return refuse(format!("No automatic fix: {}", shown.help()));
        }
        Some((index, _)) => {
            preview_fix(editor, FixOffer::first_of(editor.document.whole_problem(index)));
        }
    }
    Ok(())
}

fn preview_fix(editor: &mut Editor, offer: FixOffer) {
    let fix = offer.fix();
    editor.extend(&fix_edit(editor.draft(), &[(&offer.problem, fix)]));
    if let Some(first) = fix.change.cells().first() {
        editor.cursor.pos = *first;
    }
    editor.after_change();
    let [keep, drop, again] = [Action::Confirm, Action::Cancel, Action::Fix].map(Action::key);
    let mut notice = format!("Fix: {}. {keep} keeps it, {drop} drops it", fix.title);
    if let Some(next) = offer.next_fix() {
        notice += &format!(", {again} tries \"{}\"", next.title);
    }
    editor.inform(notice);
    editor.gesture = Some((Gesture::Fix(offer), Driver::Keys));
}

/// The maze to play. If the map has errors, this reports them and jumps to the first.
pub(crate) fn maze(editor: &mut Editor) -> Option<Maze> {
    let invalid = match Maze::new(editor.draft()) {
        Ok(maze) => return Some(maze),
        Err(invalid) => invalid,
    };
    let first = editor.document.problems().iter().position(Diagnostic::is_format_error);
    choose_problem(editor, first.unwrap_or(0));
    let errors = invalid.errors();
    let number = count(errors.len(), "error");
    editor.refuse(format!("Cannot play with {number}: {}", errors[0].message()));
    None
}

/// A copy of the map with Pac-Man at the cursor.
pub(crate) fn maze_from_cursor(editor: &mut Editor) -> Option<Maze> {
    let (draft, start) = (editor.draft(), editor.cursor.pos);
    if matches!(draft.tile(start), Some(Tile::Wall | Tile::Den | Tile::Door)) {
        editor.refuse(
            "Pac-Man cannot start on a wall, a door or a den: move the cursor to a corridor",
        );
        return None;
    }
    let moved = if draft.dialect().has(Tile::Pacman) {
        let mut copy = draft.clone();
        copy.apply(&Mirror::Off.paint(draft, &[(start, Tile::Pacman.into())]));
        Maze::new(&copy).ok()
    } else {
        Maze::with_start(draft, start)
    };
    moved.or_else(|| maze(editor))
}
