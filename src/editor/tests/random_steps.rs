//! Properties that must hold after any keys, clicks, pastes and resizes, in any order.

use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::{HOSTED_MAZE, in_host, keys, open_draft, press, saved_in};
use crate::editor::actions::ACTIONS;
use crate::editor::{Anchor, Editor, Key, commands, hints};
use crate::map::draft::{Draft, Tile};
use crate::map::grid::{Pos, Size};
use crate::testing::{HOSTS, letters, messy_text, seeded};

/// One thing that an author does.
#[derive(Clone, Debug)]
enum Step {
    Key(Key),
    Click(Pos),
    Drag(Pos),
    Brush(Tile),
    Paste(String),
    Resize(Size, Anchor),
    Reload(String),
}

impl Step {
    fn take(self, editor: &mut Editor) {
        match self {
            Self::Key(key) => {
                commands::press(editor, key);
            }
            Self::Click(pos) => commands::click(editor, pos),
            Self::Drag(pos) => commands::drag(editor, pos),
            Self::Brush(tile) => commands::choose_brush(editor, tile),
            Self::Paste(text) => commands::paste_text(editor, &text),
            Self::Resize(size, anchor) => commands::resize(editor, size, anchor),
            Self::Reload(text) => {
                // The byte order mark makes the encoding change too.
                commands::replace(editor, &Draft::from_bytes(format!("\u{feff}{text}")));
            }
        }
    }

    /// A resize that makes `corner` the last cell. The anchor varies with the size.
    fn resize_up_to(corner: Pos) -> Self {
        let size = Size::new(corner.column(), corner.row());
        let anchors: Vec<Anchor> = Anchor::iter().collect();
        Self::Resize(size, anchors[size.area() % anchors.len()])
    }
}

fn any_step() -> impl Strategy<Value = Step> {
    let mut choices: Vec<Key> = ACTIONS.iter().map(|entry| entry.keys[0]).collect();
    // Counts, and more arrows, so that the cursor leaves its corner.
    choices.extend(keys("23←→↑↓→↓"));
    let any_pos = || (0..9_usize, 0..9_usize).prop_map(|(x, y)| Pos::new(x, y));
    prop_oneof![
        40 => prop::sample::select(choices).prop_map(Step::Key),
        3 => any_pos().prop_map(Step::Click),
        3 => any_pos().prop_map(Step::Drag),
        1 => prop::sample::select(&Tile::ALL[..]).prop_map(Step::Brush),
        1 => messy_text().prop_map(Step::Paste),
        1 => any_pos().prop_map(Step::resize_up_to),
        1 => messy_text().prop_map(Step::Reload),
    ]
}

/// Works out what a screen shows beside the map, which must not panic in any state.
fn work_out_screen(editor: &Editor) {
    editor.overlays.layers(&editor.document);
    editor.shown_problem();
    hints(editor);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_actions_undone_restore_the_bytes_and_redone_the_result(
        text in messy_text(),
        steps in prop::collection::vec(any_step(), 0..60),
    ) {
        let mut editor = open_draft(Draft::from_bytes(text.clone()));
        prop_assume!(editor.draft().can_be_edited());

        for step in steps {
            step.take(&mut editor);
            prop_assert!(editor.draft().size().contains(editor.cursor.pos));
            work_out_screen(&editor);
        }
        // The steps may have ended amid a shape or a count, or with some of them undone.
        editor.finish_gesture();
        editor.count = None;
        press(&mut editor, "99<Ctrl-Y>");
        let result = editor.draft().to_bytes();

        press(&mut editor, "99u");
        prop_assert_eq!(editor.draft().to_bytes(), text.into_bytes());
        prop_assert!(!editor.document.is_modified());

        press(&mut editor, "99<Ctrl-Y>");
        prop_assert_eq!(editor.draft().to_bytes(), result);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_edit_leaves_the_rest_of_the_file_and_reads_back_as_the_grid(
        host in prop::sample::select(&HOSTS[..]),
        steps in prop::collection::vec(any_step(), 0..30),
    ) {
        let file = in_host(host);
        let mut editor = open_draft(file.clone());

        for step in steps.into_iter().filter(|step| !matches!(step, Step::Reload(_))) {
            step.take(&mut editor);

            let grid = letters(editor.draft());
            prop_assert!(editor.draft().layout().is_even(), "{}", grid);
            prop_assert!(!grid.contains('?'), "a cell is no tile in {}", grid);
            // The scanner cannot find a grid among other text if none of its sides is a wall.
            let stands_out = grid.starts_with("WWW") && editor.draft().rows().len() > 2;
            let text = match saved_in(&file, &editor) {
                Ok(text) => text,
                Err(refusal) => {
                    prop_assert!(!stands_out, "{}: {}", refusal, grid);
                    continue;
                }
            };
            prop_assert!(text.starts_with(host.before), "{}", text);
            prop_assert!(text.ends_with(host.after), "{}", text);
            if stands_out || file.is_among_other_text() {
                let mazes = Draft::all_in(text.clone(), &host.dialect());
                let read_back: Vec<String> = mazes.iter().map(letters).collect();
                prop_assert_eq!(read_back, [grid], "{}", text);
            }
        }

        press(&mut editor, "<Esc>99u");
        prop_assert_eq!(saved_in(&file, &editor), Ok(host.write(HOSTED_MAZE)));
    }
}
