//! Drawing with help: new corridors in the selection, or around it.

use crate::design::redraw::{Redraw, Scope};
use crate::design::symmetry::Symmetry;
use crate::editor::{Action, Axis, EditResult, Editor, Mirror, Refusal, Side};
use crate::map::draft::Draft;
use crate::map::grid::Rect;
use crate::support::text::capitalised;

/// How often to draw again, if the result is the one that is shown already.
const TRIES: u64 = 8;

/// The last redrawing, while it can still be replaced by another.
pub(in crate::editor) struct LastRedraw {
    scope: Scope,
    /// The document's version with the result in it.
    version: u64,
    original: Draft,
}

/// Pressing the key again replaces the result, so that one undo always leads back to the original.
pub(super) fn redraw(editor: &mut Editor, side: Side) -> EditResult {
    let selection = editor.cursor.selection;
    let scope = scope(editor, side)?;
    let is_again =
        |last: &&LastRedraw| last.scope == scope && last.version == editor.document.version();
    let last = editor.last_redraw.as_ref().filter(is_again);
    let (original, replaces_last) =
        (last.map_or(editor.draft(), |last| &last.original).clone(), last.is_some());
    let new = another_maze(editor, &original, &scope)?;
    if replaces_last {
        editor.document.undo();
    }
    editor.commit(&editor.draft().change_to(&new))?;
    editor.cursor.selection = selection;
    editor.last_redraw = Some(LastRedraw { scope, version: editor.document.version(), original });
    let [again, undo] = [Action::Redraw(side), Action::Undo].map(Action::key);
    editor.inform(format!("Redrawn: {again} gives another, and {undo} undoes it"));
    Ok(())
}

/// With a mirror, the selection counts together with its images.
fn scope(editor: &Editor, side: Side) -> EditResult<Scope> {
    let selected = match side {
        Side::Inside => editor.cursor.selection,
        Side::Outside => Some(super::selection::require_selection(editor)?),
    };
    let reflections = mirror(editor).unwrap_or_default().reflections(editor.draft().size());
    let areas = reflections.filter_map(|reflect| {
        selected.map(|area| Rect::between(reflect(area.origin), reflect(area.end())))
    });
    Ok(match side {
        Side::Inside => Scope { only: areas.collect(), ..Scope::default() },
        Side::Outside => Scope { keep: areas.collect(), ..Scope::default() },
    })
}

fn mirror(editor: &Editor) -> Option<Symmetry> {
    let mirror = Some(editor.toolbox.mirror).filter(|mirror| *mirror != Mirror::Off)?;
    Some(Symmetry {
        left_right: mirror.has(Axis::LeftRight),
        top_bottom: mirror.has(Axis::TopBottom),
    })
}

fn another_maze(editor: &Editor, original: &Draft, scope: &Scope) -> EditResult<Draft> {
    let refusal = |why| Refusal(format!("Not redrawn. {}", capitalised(&format!("{why}"))));
    let requirements = &editor.document.linter().requirements;
    let site =
        Redraw { original, scope: scope.clone(), mirror: mirror(editor), requirements }.prepare();
    let site = site.map_err(refusal)?;
    // The version goes up with every change, so each press has new seeds.
    for seed in (0..TRIES).map(|attempt| editor.document.version() * TRIES + attempt) {
        let maze = site.draw(seed).map_err(refusal)?;
        if !maze.has_cells_of(editor.draft()) {
            return Ok(maze);
        }
    }
    Err(Refusal("No other way to draw this was found; select a larger area".into()))
}
