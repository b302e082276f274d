//! What the author is doing, and which keys to suggest for that.

use super::{Action, Axis, Editor, Gesture, Request, Side, Tool};
use crate::map::draft::Tile;
use crate::map::grid::Rect;

/// An action, and its label in the hint bar.
type Hint = (Action, &'static str);

/// Describes the current gesture, for the status line.
pub(crate) fn activity(editor: &Editor) -> Option<String> {
    let size_from = |anchor| Rect::between(anchor, editor.cursor.pos).size;
    Some(match editor.gesture()? {
        Gesture::Stroke => "pen down".into(),
        Gesture::Shape(_) if editor.toolbox.tool == Tool::Fill => "filling".into(),
        Gesture::Shape(anchor) => format!("drawing {}", size_from(*anchor)),
        Gesture::Select(anchor) => format!("selecting {}", size_from(*anchor)),
        Gesture::Float(_) => "placing".into(),
        Gesture::Fix(_) => "previewing a fix".into(),
        Gesture::Suggestion(_) => "previewing a suggestion".into(),
    })
}

/// The actions to suggest, with the most useful first.
pub(crate) fn hints(editor: &Editor) -> Vec<Hint> {
    use Action::*;
    let [wall, pill] = [Paint(Tile::Wall), Paint(Tile::Pill)].map(named);
    match editor.gesture() {
        Some(Gesture::Stroke) => {
            vec![(Use(Tool::Pen), "Lift the pen"), wall, pill, named(CycleMirror), named(Undo)]
        }
        Some(Gesture::Shape(_)) => {
            vec![named(Confirm), named(Cancel), wall, pill, named(CycleMirror)]
        }
        Some(Gesture::Float(_)) => vec![
            (Confirm, "Put down"),
            named(Cancel),
            named(Flip(Axis::LeftRight)),
            named(Flip(Axis::TopBottom)),
        ],
        Some(Gesture::Fix(offer)) => {
            let mut hints = vec![(Confirm, "Keep the fix"), (Cancel, "Drop it")];
            if offer.next_fix().is_some() {
                hints.push((Fix, "Another fix"));
            }
            hints
        }
        Some(Gesture::Suggestion(suggested)) => {
            vec![
                (Confirm, "Keep it"),
                (Cancel, "Drop it"),
                (Ask(Request::Suggest(suggested.wish)), "Next suggestion"),
            ]
        }
        _ if editor.cursor.selection.is_some() => {
            let mut hints = [Copy, Cut, MoveSelection, Cancel].map(named).to_vec();
            hints.extend([named(Redraw(Side::Inside)), (Redraw(Side::Outside), "The rest")]);
            hints.extend([(Flip(Axis::LeftRight), "Flip"), wall, pill]);
            hints
        }
        _ => at_rest(editor.toolbox.tool),
    }
}

fn at_rest(tool: Tool) -> Vec<Hint> {
    use Action::*;
    let mut hints = vec![named(Ask(Request::Help))];
    if tool != Tool::Pen {
        hints.push((Confirm, Use(tool).entry().name));
    }
    let others = [
        Ask(Request::Play),
        Ask(Request::Save),
        Undo,
        Ask(Request::Quit),
        Ask(Request::Menu),
        Ask(Request::FindAction),
        Ask(Request::ZoomOut),
        CycleOverlay,
        Ask(Request::Playtest),
    ];
    hints.extend(others.map(named));
    hints
}

fn named(action: Action) -> Hint {
    (action, action.entry().name)
}
