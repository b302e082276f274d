use proptest::prelude::*;

use super::*;
use crate::testing::{messy_text, seeded};

fn cells(text: &str) -> Vec<String> {
    let draft = Draft::from_bytes(text);
    (0..draft.rows().len())
        .map(|y| (0..draft.rows()[y].len).filter_map(|x| draft.spelling(Pos::new(x, y))).collect())
        .collect()
}

fn after(text: &str, edit: impl Fn(&Draft) -> Edit) -> String {
    let mut draft = Draft::from_bytes(text);
    draft.apply(&edit(&draft));
    draft.text().to_owned()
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
        assert_eq!((draft.text(), draft.encoding()), ("WP…G\r\n", encoding));
    }
}

#[test]
fn obstacles_are_told_apart() {
    let cases: [(Vec<u8>, _); 13] = [
        (" \n\n".into(), Some(Obstacle::Empty)),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), Some(Obstacle::Binary)),
        (b"W\0P\0G\0W\0\n\0".into(), Some(Obstacle::Binary)),
        (b"\xff\xfeW\0P".into(), Some(Obstacle::BrokenUtf16)),
        ("Notes\n_____\nOn maps.\n".into(), Some(Obstacle::Prose)),
        ("%%%%%\n%P.G%\n%%%%%\n".into(), Some(Obstacle::OtherDialect)),
        ("#####\n#P G#\n#####\n".into(), Some(Obstacle::OtherDialect)),
        ("1 2 ".repeat(400).into(), Some(Obstacle::OtherDialect)),
        ("#####\n#P.GW\n#####\n".into(), None),
        ("WWWWW\nWP\0GW\nWWWWW\n".into(), None),
        ("W\n".repeat(1025).into(), Some(Obstacle::TooManyRows)),
        ("W".repeat(1025).into(), Some(Obstacle::TooManyColumns)),
        (("W".repeat(1024) + "\n").repeat(1024).into(), None),
    ];
    for (index, (bytes, obstacle)) in cases.into_iter().enumerate() {
        assert_eq!(Draft::from_bytes(bytes).obstacle, obstacle, "case {index}");
    }
}

#[test]
fn only_tiles_and_line_ends_pass_the_fast_test() {
    for ch in (0..128).map(char::from) {
        assert_eq!(layout::all_tiles(&ch.to_string()), "WPG.*\r\n".contains(ch), "{ch:?}");
    }
}

#[test]
fn new_lines_take_the_commonest_end_and_keep_a_missing_last_one() {
    assert_eq!(after("WW\r\nPG\n..\r\nWW", |d| d.repeat_row(1, 1)), "WW\r\nPG\n..\r\n..\r\nWW");
    assert_eq!(after("WW\r\nPG", |d| d.resize(Size::new(3, 3))), "WWW\r\nPGW\r\nWWW");
    assert_eq!(after("Title\nWWW\nPG.\nWWW", |d| d.resize(Size::new(2, 2))), "Title\nWW\nPG");
}

#[test]
fn painting_touches_only_its_cell() {
    let paint =
        |x, y| move |d: &Draft| d.paint(&[(Pos::new(x, y), Tile::PowerPill)].into_iter().collect());
    assert_eq!(after("Title\n  WéW \r\n  PG.\n", paint(2, 0)), "Title\n  Wé* \r\n  PG.\n");
    assert_eq!(after("WWWWW\nW…W\n", paint(2, 1)), "WWWWW\nW.*.W\n");
    assert_eq!(after("WWWW\nP\n", paint(2, 1)), "WWWW\nPW*\n");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_bytes_write_back_unchanged(
        mark in 0..4_usize,
        rest in prop::collection::vec(any::<u8>(), 0..40),
    ) {
        let marks: [&[u8]; 4] = [b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
        let bytes = [marks[mark], &rest].concat();
        prop_assert_eq!(Draft::from_bytes(bytes.clone()).to_bytes(), bytes);
    }

    #[test]
    fn a_draft_changed_in_place_is_as_if_read_afresh(
        text in prop_oneof!["([WPG.*]{4}\r?\n){1,4}", messy_text()],
        cells in prop::collection::vec((0..5_usize, 0..4_usize, 0..Tile::ALL.len()), 0..4),
    ) {
        let before = Draft::from_bytes(text.clone()).vouched();
        let cells = cells.into_iter().map(|(x, y, tile)| (Pos::new(x, y), Tile::ALL[tile]));
        before.open_cells_if_clean();
        let mut draft = before.clone();
        let inverse = draft.apply(&before.paint(&cells.collect()));
        let afresh = Draft::from_bytes(draft.text()).vouched();
        let reading = |draft: &Draft| {
            let starts = [Tile::Pacman, Tile::Den].map(|tile| draft.known_places(Cell::Tile(tile)));
            format!("{:?}", (draft.layout(), draft.obstacle(), draft.open_cells_if_clean(), starts))
        };
        prop_assert_eq!(reading(&draft), reading(&afresh));
        prop_assert_eq!(before.text(), &text);
        draft.apply(&inverse);
        prop_assert_eq!(draft.text(), text);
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
        let lines = |draft: &Draft| Vec::from_iter(draft.rows().iter().map(|row| row.line.number));
        let before = lines(&draft);
        let inverse = draft.apply(&draft.paint(&[(pos, Tile::Wall)].into_iter().collect()));
        prop_assert!(before.iter().all(|line| lines(&draft).contains(line)));
        draft.apply(&inverse);
        prop_assert_eq!(draft.text(), text);
    }
}
