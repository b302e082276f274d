//! Which keys to suggest, for what the author is doing.

use super::drawing::Gesture;
use super::mirror::Axis;
use super::{Action, Editor, Request, Tool};
use crate::map::Tile;

impl Editor {
    /// Actions with what they do now, the most useful first.
    pub fn hints(&self) -> Vec<(Action, &'static str)> {
        use Action::*;
        let paints = [(Paint(Tile::Wall), "Wall"), (Paint(Tile::Pill), "Pill")];
        let named = |actions: &[Action]| {
            actions.iter().map(|action| (*action, action.entry().name)).collect::<Vec<_>>()
        };
        match &self.gesture {
            Some((Gesture::Stroke, _)) => {
                [&[(Use(Tool::Pen), "Lift the pen")], &paints[..], &named(&[CycleMirror, Undo])]
                    .concat()
            }
            Some((Gesture::Shape(_), _)) => {
                [&named(&[Confirm, Cancel])[..], &paints, &named(&[CycleMirror])].concat()
            }
            Some((Gesture::Float(_), _)) => [
                &[(Confirm, "Put down")],
                &named(&[Cancel, Flip(Axis::LeftRight), Flip(Axis::TopBottom)])[..],
            ]
            .concat(),
            Some((Gesture::Fix(offer), _)) => {
                let mut hints = vec![(Confirm, "Keep the fix"), (Cancel, "Drop it")];
                hints.extend(offer.has_choice().then_some((Fix, "Another fix")));
                hints
            }
            _ if self.selection.is_some() => [
                &named(&[Copy, Cut, MoveSelection, Cancel])[..],
                &[(Flip(Axis::LeftRight), "Flip")],
                &paints,
            ]
            .concat(),
            _ => {
                let mut hints = named(&[
                    Ask(Request::Help),
                    Ask(Request::Play),
                    Ask(Request::Save),
                    Undo,
                    Ask(Request::Quit),
                    Ask(Request::Menu),
                ]);
                if self.tool != Tool::Pen {
                    hints.insert(1, (Confirm, Use(self.tool).entry().name));
                }
                hints.extend(named(&[
                    Ask(Request::FindAction),
                    Ask(Request::ZoomOut),
                    CycleOverlay,
                    Ask(Request::Playtest),
                ]));
                hints
            }
        }
    }
}
