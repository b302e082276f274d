mod dialects;
mod habits;

use proptest::prelude::*;

use super::actions::ACTIONS;
use super::*;
use crate::grid::{Direction, Size};
use crate::lint::Levels;
use crate::map::Tile;
use crate::named::Listed;
use crate::testing::{messy_text, rows, seeded};

fn open(text: &str) -> Editor {
    Editor::new(Draft::from_bytes(text), Linter::new(Levels::default()))
}

/// Arrows are `←↑→↓`, and other named keys stand in angle brackets, as in `<Ctrl-Z>`.
fn keys(mut text: &str) -> Vec<Key> {
    let mut keys = Vec::new();
    while let Some(ch) = text.chars().next() {
        let length = if ch == '<' { text.find('>').unwrap() + 1 } else { ch.len_utf8() };
        keys.push(match "↑↓←→".chars().position(|arrow| arrow == ch) {
            Some(index) => Key::Arrow(Direction::ALL[index]),
            None if ch == '<' => *ACTIONS
                .iter()
                .flat_map(|entry| entry.keys)
                .find(|key| key.to_string() == text[1..length - 1])
                .unwrap(),
            None => Key::Char(ch),
        });
        text = &text[length..];
    }
    keys
}

fn press(editor: &mut Editor, text: &str) {
    for key in keys(text) {
        commands::press(editor, key);
    }
}

/// Map before, keys, map after; and one undo takes it all back.
#[track_caller]
fn check(before: &str, keys: &str, after: &str) {
    let mut editor = open(&rows(before));
    press(&mut editor, keys);
    assert_eq!(editor.draft().text(), rows(after));
    press(&mut editor, "<Ctrl-Z>");
    assert_eq!((editor.draft().text(), editor.document.is_modified()), (&*rows(before), false));
}

const FIELD: &str = "..... ..... ..... .....";

#[test]
fn tile_keys_paint_under_the_cursor_and_starts_move() {
    check("WPG.", "3→W", "WPGW");
    check("WPG.", "9→p", "W.GP");
    check("WPG.", "g", "GP..");
    check("WPG.", "<End>←*", "WP*.");
}

#[test]
fn tools_draw_their_shapes() {
    check(FIELD, "d2→↓d→", "WWW.. ..W.. ..... .....");
    check(FIELD, "↓l4→<Enter>", "..... WWWWW ..... .....");
    check(FIELD, "r3→2↓*", "****. *..*. ****. .....");
    check(FIELD, "→R→2↓R", ".WW.. .WW.. .WW.. .....");
    check("..W.. ..W.. WWW..", "f*", "**W.. **W.. WWW..");
    check(FIELD, "r4→3↓<Esc>w", "..... ..... ..... ....W");
}

#[test]
fn a_preview_is_on_the_map_and_checked_until_it_is_dropped() {
    let mut editor = open(&rows("WWWWWWW WP.G..W WWWWWWW"));
    press(&mut editor, "4→l2↓");
    assert!(
        editor.document.problems().iter().any(|problem| problem.code() == "unreachable-pills")
            && editor.document.is_modified()
    );
    press(&mut editor, "<Esc>");
    assert_eq!(
        (editor.draft().text(), editor.document.is_modified()),
        (&*rows("WWWWWWW WP.G..W WWWWWWW"), false)
    );
}

#[test]
fn mirrors_work_at_odd_and_even_sizes_and_spare_the_starts() {
    check(FIELD, "md2→d", "WWWWW ..... ..... .....");
    check(".... .... ....", "mmm→w", ".WW. .... .WW.");
    check("..... .....", "mm→*", ".*... .*...");
    check("WWWW .PG.", "mp", "PWW. ..G.");
    check("WWWW .PG.", "mg", "GWWW .P..");
    check("..PG", "md→d", "WWPG");
}

#[test]
fn a_half_is_mirrored_from_the_cursors_side() {
    check("W*P.... WW.G...", "|", "W*P..*W WW.G.WW");
    check("W*P... WW..G*", "<End>|", "..P... *...G*");
    check("WGWW *...", "|", "WGWW *..*");
    check("W*... ..... ....P", "mmm|", "W*.*W ..... W*.*P");
}

#[test]
fn a_tunnel_opens_both_edges_as_far_as_a_corridor() {
    check("WWWWWW WPGWWW WWWWWW", "↓=", "WWWWWW .PG... WWWWWW");
    check("WWWWW WP.GW WWWWW", "2→=", "WW.WW WP.GW WW.WW");
}

#[test]
fn selections_are_copied_cut_moved_and_flipped() {
    check("W*... ..... .....", "s→y2↓<Ctrl-V>→<Enter>", "W*... ..... ..W*.");
    check("W*.WW", "<Shift-Right>x", "...WW");
    check("WP... *....", "s→↓v3→<Enter>", "...WP ...*.");
    check("W*P.G", "s2→h", "P*W.G");
    check("WP *G", "<Ctrl-A>H", "*G WP");
    check("W*...", "s→y2→<Ctrl-V>h<Enter>", "W*.*W");
    check(FIELD, "s→↓w", "WW... WW... ..... .....");
}

#[test]
fn blocks_lose_nothing_at_edges_or_on_broken_rows() {
    check("*.PG. .....", "s→y<End><Ctrl-V><Enter>", "*.P*. .....");
    check("W?P.W W.G", "<Ctrl-A>h<Ctrl-A>v", "W?P.W W.G");
    let mut editor = open(&rows("WWW WPG.W WWW"));
    press(&mut editor, "<PgDn>");
    commands::paste_text(&mut editor, "W.W\nW*W");
    assert_eq!(editor.draft().text(), rows("WWW WPG.W W.W W*W"));
}

#[test]
fn undo_drops_a_shape_that_has_changed_nothing_yet() {
    check("..W", "w<End>ru", "W.W");
}

#[test]
fn pasted_text_is_a_block_and_grows_the_map() {
    let mut editor = open(&rows("WPW WGW"));
    press(&mut editor, "→↓");
    commands::paste_text(&mut editor, "```\r  *p.\r  .x.\r```");
    assert_eq!(editor.draft().text(), rows("W.WW W*P. W.W."));
    commands::paste_text(&mut editor, "quit the editor");
    assert!(matches!(editor.notice.as_ref(), Some(Notice::Refusal(_))));
    press(&mut editor, "u");
    assert_eq!(editor.draft().text(), rows("WPW WGW"));
}

#[test]
fn rows_columns_and_cells_come_and_go() {
    check("WPW WGW", "2i", "WPW W.W W.W WGW");
    check("WPW W*G", "→I", "WP.W W**G");
    check("WPW W*G ...", "↓9k", "WPW");
    check("WPW W*G", "2K", "W G");
    check("WWW WP.G WWW", "↓2→<Del>", "WWW WPG WWW");
    check("WWW W* WPG", "↓→+", "WWW W** WPG");
    check("WPG", "k3K<Del>+", "WPG");
}

#[test]
fn a_fast_drag_leaves_no_gaps_and_a_lost_release_paints_no_more() {
    let mut editor = open(&rows(FIELD));
    commands::click(&mut editor, Pos::new(0, 0));
    commands::drag(&mut editor, Pos::new(40, 0));
    press(&mut editor, "↓");
    commands::drag(&mut editor, Pos::new(0, 3));
    assert_eq!(editor.draft().text(), rows("WWWWW ..... ..... ....."));
    commands::click(&mut editor, Pos::new(0, 2));
    commands::click(&mut editor, Pos::new(4, 2));
    assert_eq!(editor.draft().text(), rows("WWWWW ..... W...W ....."));
    press(&mut editor, "3u");
    assert_eq!(editor.draft().text(), rows(FIELD));
}

#[test]
fn the_mouse_drags_shapes_starts_and_selections() {
    let mut editor = open(&rows("P.... WWWWW ....."));
    let stroke = |editor: &mut Editor, cells: &[(usize, usize)]| {
        commands::click(editor, Pos::new(cells[0].0, cells[0].1));
        for (x, y) in cells {
            commands::drag(editor, Pos::new(*x, *y));
        }
        commands::release(editor);
    };
    commands::choose_brush(&mut editor, Tile::Pacman);
    stroke(&mut editor, &[(0, 1), (1, 1), (1, 2)]);
    commands::choose_brush(&mut editor, Tile::PowerPill);
    press(&mut editor, "l");
    stroke(&mut editor, &[(3, 0), (4, 0)]);
    commands::choose_tool(&mut editor, Tool::Select);
    stroke(&mut editor, &[(3, 0), (4, 0)]);
    stroke(&mut editor, &[(3, 0), (0, 0)]);
    assert_eq!(editor.draft().text(), rows("**... WWWWW .P..."));
}

#[test]
fn undoing_to_the_saved_state_clears_modified() {
    let mut editor = open(&rows(FIELD));
    press(&mut editor, "w→w");
    editor.document.mark_saved();
    let modified = ["u", "<Ctrl-Y>", "→w", "u", "u*"].map(|keys| {
        press(&mut editor, keys);
        editor.document.is_modified()
    });
    assert_eq!(modified, [true, false, true, false, true]);
}

#[test]
fn problems_are_visited_and_fixed() {
    let mut editor = open(&rows("WWWWWWW WP.x.gW WWWWWW"));
    let visits = ["n", "n", "n", "n", "N"].map(|key| {
        press(&mut editor, key);
        editor.cursor.pos.to_string()
    });
    assert_eq!(visits, ["2:4", "2:6", "3:6", "2:4", "3:6"]);
    press(&mut editor, "ana");
    assert!(matches!(editor.notice.as_ref(), Some(Notice::Refusal(_))));
    press(&mut editor, "na<PgUp>");
    assert_eq!(editor.draft().text(), rows("WWWWWWW WP.x.GW WWWWWWW"));
    assert!(commands::maze(&mut editor).is_none());
    assert_eq!(editor.cursor.pos.to_string(), "2:4");
}

#[test]
fn a_fix_is_previewed_and_then_kept_dropped_or_changed_for_the_next() {
    let sealed = "WWWWWWWWW WP...GW.W WWWWWWWWW";
    let mut editor = open(&rows(sealed));
    press(&mut editor, "a");
    assert_eq!(editor.fixed_cells(), [Pos::new(6, 1)]);
    assert!(
        matches!(editor.notice.as_ref(), Some(Notice::Info(text)) if text.contains("wall at 2:7"))
    );
    check(sealed, "a<Enter>", "WWWWWWWWW WP...G..W WWWWWWWWW");
    check(sealed, "aa<Enter>", "WWWWWWWWW WP...GWWW WWWWWWWWW");
    check(sealed, "aaa<Enter>", "WWWWWWWWW WP...G..W WWWWWWWWW");
    check(sealed, "aa<Esc>", sealed);
}

#[test]
fn caps_lock_and_everyday_keys_rewrite_no_map() {
    check("W*P.... WW.G...", "MMMMhH", "W*P.... WW.G...");
    check(FIELD, "WUD→D", "WW... ..... ..... .....");
}

#[test]
fn a_moved_block_stops_at_every_edge_and_comes_straight_back() {
    check("WP... *G...", "s→↓v9→9↓<Enter>", "...WP ...*G");
    check("WP... *G...", "→↓s←↑v9→←<Enter>", "..WP. ..*G.");
    check("...WP ...*G", "3→s→↓v9←9↑→<Enter>", ".WP.. .*G..");
}

#[test]
fn a_map_stays_one_whatever_is_painted_over() {
    let mut editor = open(&rows("WWWWW WP.GW WWWWW"));
    press(&mut editor, "<Ctrl-A>.");
    let codes: Vec<_> = editor.document.problems().iter().map(|problem| problem.code()).collect();
    assert_eq!(codes, ["missing-pacman", "missing-ghost"]);
}

#[test]
fn playing_from_the_cursor_leaves_the_map_alone() {
    let mut editor = open(&rows("WP...GW"));
    assert!(commands::maze_from_cursor(&mut editor).is_none());
    press(&mut editor, "3→");
    assert_eq!(commands::maze_from_cursor(&mut editor).unwrap().start(), Pos::new(3, 0));
    assert!(!editor.document.is_modified());
}

#[test]
fn overlays_mark_the_right_cells() {
    let mut editor = open(&rows("WWWWWWWWW WG....W.W WWW.WWWWW WWWPWWWWW WWWWWWWWW"));
    let mut next = || {
        press(&mut editor, "o");
        editor
            .overlays
            .layers(&editor.document)
            .iter()
            .map(|layer| {
                layer.cells.iter().map(|pos| pos.to_string()).collect::<Vec<_>>().join(" ")
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(next(), ["2:8"]);
    assert_eq!(next(), ["2:6 4:4"]);
    assert_eq!(next(), ["3:4 4:4", "2:2 2:3 2:4 2:5 2:6"]);
    assert_eq!(next(), ["2:8 3:4 4:4"]);
    assert_eq!(next(), [""], "nothing has changed since the last save");
    assert_eq!(next(), [""; 0]);
}

#[test]
fn the_built_in_maze_takes_117_keys() {
    let sequence = concat!(
        // Mirror on, the den in its place, and all else wall.
        "m12↓13→g11↑12←fw",
        // The top quarter, and down the long corridor.
        ".d11→4↓→12←4↑7↓5→7↑25↓d",
        // Over the den, and the tunnel.
        "21↑3→d3↓3→3↓→4←3↓9←d",
        // Under the den, and the bottom loop.
        "9→d3↓4→4←3↓8←3↓2→3↓3→5←3↓12→←3↑3←3↑3←7→p←3↑3←d",
        // The power pills.
        "8←17↑*20↓*",
    );
    // Ctrl-N and Enter make the new map.
    assert_eq!(2 + keys(sequence).len(), 117, "the manual gives this number");
    let mut editor = Editor::new(blank_map(Size::new(28, 31)), Linter::new(Levels::default()));
    press(&mut editor, sequence);
    assert_eq!(
        editor.draft().text(),
        Draft::built_in().text(),
        "after {} keys",
        keys(sequence).len()
    );
}

#[test]
fn keys_are_unique_and_function_keys_have_plain_twins() {
    for entry in ACTIONS {
        assert!(entry.keys.iter().all(|key| Action::of(*key) == Some(entry.action)), "{entry:?}");
        assert!(
            !matches!(entry.keys[0], Key::F(_)) || matches!(entry.keys[1], Key::Char(_)),
            "{entry:?}"
        );
    }
}

#[derive(Clone, Debug)]
enum Step {
    Key(Key),
    Click(Pos),
    Drag(Pos),
    Brush(Tile),
    Paste(String),
    Resize(Size),
    Reload(String),
}

impl Step {
    fn take(self, editor: &mut Editor) {
        match self {
            Self::Key(key) => _ = commands::press(editor, key),
            Self::Click(pos) => commands::click(editor, pos),
            Self::Drag(pos) => commands::drag(editor, pos),
            Self::Brush(tile) => commands::choose_brush(editor, tile),
            Self::Paste(text) => commands::paste_text(editor, &text),
            Self::Resize(size) => {
                commands::resize(editor, size, Anchor::all().nth(size.area() % 9).unwrap())
            }
            Self::Reload(text) => {
                commands::replace(editor, &Draft::from_bytes(format!("\u{feff}{text}")))
            }
        }
    }
}

fn step() -> impl Strategy<Value = Step> {
    let keys: Vec<Key> =
        ACTIONS.iter().map(|entry| entry.keys[0]).chain(keys("23←→↑↓→↓")).collect();
    let pos = || (0..9_usize, 0..9_usize).prop_map(|(x, y)| Pos::new(x, y));
    prop_oneof![
        40 => prop::sample::select(keys).prop_map(Step::Key),
        3 => pos().prop_map(Step::Click),
        3 => pos().prop_map(Step::Drag),
        1 => prop::sample::select(&Tile::ALL[..]).prop_map(Step::Brush),
        1 => messy_text().prop_map(Step::Paste),
        1 => pos().prop_map(|pos| Step::Resize(Size::new(pos.x + 1, pos.y + 1))),
        1 => messy_text().prop_map(Step::Reload),
    ]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_actions_undone_restore_the_bytes_and_redone_the_result(
        text in messy_text(),
        steps in prop::collection::vec(step(), 0..60),
    ) {
        let mut editor = open(&text);
        prop_assume!(editor.draft().can_be_edited());
        for step in steps {
            step.take(&mut editor);
            prop_assert!(editor.draft().size().contains(editor.cursor.pos));
            editor.overlays.layers(&editor.document);
            let _ = (editor.shown_problem(), hints(&editor));
        }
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
