use proptest::prelude::*;

use super::*;
use crate::testing::{messy_text, seeded};

/// Each row of the map in `text`, as the spellings of its cells.
fn cells(text: &str) -> Vec<String> {
    let draft = Draft::from_bytes(text);
    let spelled = |y, len| (0..len).filter_map(|x| draft.spelling(Pos::new(x, y))).collect();
    draft.rows().iter().enumerate().map(|(y, row)| spelled(y, row.len)).collect()
}

/// The text after an edit of its draft.
fn edited(text: &str, edit: impl Fn(&Draft) -> Edit) -> String {
    let mut draft = Draft::from_bytes(text);
    draft.apply(&edit(&draft));
    draft.text().to_owned()
}

fn paint_cell(draft: &Draft, pos: Pos, tile: Tile) -> Edit {
    draft.paint(&Patch::from_iter([(pos, tile)]))
}

#[test]
fn rows_are_found_among_other_lines() {
    let plain = ["WWWW", "WPGW"];
    assert_eq!(cells("\n\nWWWW\r\nWPGW\r \r"), plain);
    assert_eq!(cells("## Map\n```\n  WWWW \n\n  WPGW\n```\n"), plain);
    assert_eq!(cells("WWWW\nthe middle\n WPGW"), plain);
    assert_eq!(cells("####\n#P*#\nXXXX\n--\n"), ["####", "#P*#", "XXXX"]);
}

#[test]
fn spaces_that_a_row_needs_are_cells() {
    assert_eq!(cells("WWWW\n PG \n .. \nWWWW\n"), ["WWWW", " PG ", " .. ", "WWWW"]);
}

#[test]
fn an_ellipsis_is_as_many_cells_as_fit() {
    assert_eq!(cells("WWWWW\nW…W\nWP…GW\nWW\u{200b}WWW\n"), ["WWWWW", "W………W", "WP…GW", "WWWWW"]);
}

#[test]
fn every_encoding_gives_the_same_text() {
    use Encoding::*;
    for encoding in [Utf8, Utf8Bom, Utf16Le, Utf16Be, Windows1252, Windows1252Bom] {
        let draft = Draft::from_bytes(encoding.encode("WP…G\r\n"));
        assert_eq!(draft.text(), "WP…G\r\n", "{encoding:?}");
        assert_eq!(draft.encoding(), encoding);
    }
}

#[test]
fn obstacles_are_told_apart() {
    use Obstacle::*;
    let cases: [(&str, Vec<u8>, Option<Obstacle>); 13] = [
        ("white space", " \n\n".into(), Some(Empty)),
        ("a PNG", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), Some(Binary)),
        ("UTF-16 without its mark", b"W\0P\0G\0W\0\n\0".into(), Some(Binary)),
        ("UTF-16 that is cut short", b"\xff\xfeW\0P".into(), Some(BrokenUtf16)),
        ("notes", "Notes\n_____\nOn maps.\n".into(), Some(Prose)),
        ("berkeley", "%%%%%\n%P.G%\n%%%%%\n".into(), Some(OtherDialect)),
        ("jpacman", "#####\n#P G#\n#####\n".into(), Some(OtherDialect)),
        ("numbers", "1 2 ".repeat(400).into(), Some(OtherDialect)),
        ("two kinds of wall", "#####\n#P.GW\n#####\n".into(), None),
        ("one zero byte", "WWWWW\nWP\0GW\nWWWWW\n".into(), None),
        ("a row too many", "W\n".repeat(1025).into(), Some(TooManyRows)),
        ("a column too many", "W".repeat(1025).into(), Some(TooManyColumns)),
        ("the largest map", ("W".repeat(1024) + "\n").repeat(1024).into(), None),
    ];
    for (case, bytes, obstacle) in cases {
        assert_eq!(Draft::from_bytes(bytes).obstacle, obstacle, "{case}");
    }
}

#[test]
fn only_tiles_and_line_ends_pass_the_fast_test() {
    for ascii in '\0'..='\x7f' {
        assert_eq!(layout::all_tiles(&ascii.to_string()), "WPG.*\r\n".contains(ascii), "{ascii:?}");
    }
}

#[test]
fn new_lines_take_the_commonest_end_and_keep_a_missing_last_one() {
    let repeated = edited("WW\r\nPG\n..\r\nWW", |draft| draft.repeat_row(1, 1));
    assert_eq!(repeated, "WW\r\nPG\n..\r\n..\r\nWW");

    let grown = edited("WW\r\nPG", |draft| draft.resize(Size::new(3, 3)));
    assert_eq!(grown, "WWW\r\nPGW\r\nWWW");

    let shrunk = edited("Title\nWWW\nPG.\nWWW", |draft| draft.resize(Size::new(2, 2)));
    assert_eq!(shrunk, "Title\nWW\nPG");
}

#[test]
fn painting_touches_only_its_cell() {
    let painted = |text, pos| edited(text, |draft| paint_cell(draft, pos, Tile::PowerPill));
    assert_eq!(painted("Title\n  WéW \r\n  PG.\n", Pos::new(2, 0)), "Title\n  Wé* \r\n  PG.\n");
    assert_eq!(painted("WWWWW\nW…W\n", Pos::new(2, 1)), "WWWWW\nW.*.W\n");
    assert_eq!(painted("WWWW\nP\n", Pos::new(2, 1)), "WWWW\nPW*\n");
}

/// None, and those of UTF-8, UTF-16LE and UTF-16BE.
const BYTE_ORDER_MARKS: &[&[u8]] = &[b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

/// All that a draft has worked out from its text, in a form that can be compared.
fn worked_out(draft: &Draft) -> String {
    let starts = [Tile::Pacman, Tile::Den].map(|tile| draft.known_places(Cell::Tile(tile)));
    let cells =
        (draft.cell_sets(), draft.power_pills(), draft.invalid_cells(), draft.bad_symbols());
    format!("{:?}", (draft.layout(), draft.obstacle(), cells, starts))
}

/// The numbers of the lines that are rows of the map.
fn row_lines(draft: &Draft) -> Vec<usize> {
    draft.rows().iter().map(|row| row.line.number).collect()
}

/// Paints up to three cells of a small map.
fn any_patch() -> impl Strategy<Value = Patch> {
    let pos = (0..5_usize, 0..4_usize).prop_map(|(x, y)| Pos::new(x, y));
    let cell = (pos, prop::sample::select(&Tile::ALL[..]));
    prop::collection::vec(cell, 0..4).prop_map(Patch::from_iter)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_bytes_write_back_unchanged(
        mark in prop::sample::select(BYTE_ORDER_MARKS),
        rest in prop::collection::vec(any::<u8>(), 0..40),
    ) {
        let bytes = [mark, &rest].concat();
        prop_assert_eq!(Draft::from_bytes(bytes.clone()).to_bytes(), bytes);
    }

    #[test]
    fn a_draft_changed_in_place_is_as_if_read_afresh(
        text in prop_oneof![
            "([WPG.*]{4}\r?\n){1,4}",
            "(Top\n)?([WWW..Px#p]{5}\n){1,4}",
            messy_text(),
        ],
        patch in any_patch(),
    ) {
        let original = Draft::from_bytes(text.clone()).taken_as_a_map();
        // This builds the index, which the edit then has to keep up to date.
        original.cell_sets();
        let mut draft = original.clone();

        let inverse = draft.apply(&original.paint(&patch));
        let afresh = Draft::from_bytes(draft.text()).taken_as_a_map();
        prop_assert_eq!(worked_out(&draft), worked_out(&afresh));
        prop_assert_eq!(original.text(), &text, "the edit changed a clone of its draft");

        draft.apply(&inverse);
        prop_assert_eq!(draft.text(), text);
        prop_assert_eq!(worked_out(&draft), worked_out(&original));
    }

    #[test]
    fn a_maze_of_any_dialect_changed_in_place_is_as_if_read_afresh(
        dialect in prop::sample::select(
            vec!["berkeley", "jpacman", "pacman4console", "100=W,2=.,9=P,é=G"],
        ),
        symbols in prop::collection::vec(prop::collection::vec(0..12_usize, 4), 1..4),
        patch in any_patch(),
    ) {
        let dialect = crate::testing::dialect(dialect);
        let legend = dialect.legend();
        let symbol = |index: &usize| legend.entries().nth(*index).map_or("?", |it| it.0).into();
        let rows = symbols.iter().map(|row| row.iter().map(symbol).collect()).collect();
        let mut draft = Draft::of_symbols(&rows, &dialect);
        let before = worked_out(&draft);

        let inverse = draft.apply(&draft.paint(&patch));
        let afresh = Draft::of_symbols(&draft.symbols(), &dialect);
        prop_assert_eq!(worked_out(&draft), worked_out(&afresh));

        draft.apply(&inverse);
        prop_assert_eq!(worked_out(&draft), before);
    }

    #[test]
    fn painting_keeps_every_row_and_can_be_taken_back(
        text in messy_text(),
        x in 0..8_usize,
        y in 0..7_usize,
    ) {
        let mut draft = Draft::from_bytes(text.clone());
        prop_assume!(!draft.rows().is_empty());
        let pos = draft.size().clamp(Pos::new(x, y));
        let lines_before = row_lines(&draft);

        let inverse = draft.apply(&paint_cell(&draft, pos, Tile::Wall));
        let lines_after = row_lines(&draft);
        for line in lines_before {
            prop_assert!(lines_after.contains(&line), "line {} is no longer a row", line);
        }

        draft.apply(&inverse);
        prop_assert_eq!(draft.text(), text);
    }
}
