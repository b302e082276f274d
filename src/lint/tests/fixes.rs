use proptest::prelude::*;

use super::{codes, errors};
use crate::grid::{Bits, Size};
use crate::lint::fix::fix;
use crate::lint::{Levels, Linter, Safety, lint};
use crate::map::{Draft, Tile};
use crate::testing::{draft, messy_text, rows, seeded};

fn fixed(bytes: impl Into<Vec<u8>>, boldest: Safety) -> Draft {
    let mut draft = Draft::from_bytes(bytes);
    fix(&mut draft, &Linter::new(Levels::default()), boldest);
    draft
}

#[track_caller]
fn assert_guess(before: &str, after: &str) {
    assert_eq!(fixed(rows(before), Safety::Unsafe).text(), rows(after));
}

fn titles(map: &str) -> Vec<String> {
    lint(&draft(map)).into_iter().flat_map(|found| found.fixes).map(|fix| fix.title).collect()
}

#[test]
fn safe_fixes_keep_the_meaning_and_the_line_ends() {
    assert_eq!(
        fixed("  wwwwwww \r\n\r\n  wp…gw\n  wwwwwww", Safety::Safe).text(),
        "WWWWWWW\r\nWP...GW\nWWWWWWW"
    );
    for risky in
        ["WWWWWWW\nWPp..GW\n", "WWWWWWW\nWpp..GW\n", "WWWWWWW\nWP.….GW\n", "Title\nWP. .GW\n"]
    {
        assert_eq!(fixed(risky, Safety::Safe).text(), risky);
    }
}

#[test]
fn unsafe_fixes_guess() {
    let messy = "Level one\n#WWWWWWWWW\nWPp_P.GW.W\nWWWWWWW\n";
    assert_eq!(fixed(messy, Safety::Unsafe).text(), rows("WWWWWWWWWW WP....G..W WWWWWWWWWW"));
    assert_guess("WWWWWWW Wpp..gW WWWWWWW", "WWWWWWW WP...GW WWWWWWW");
    let long_title = "one\nand\nanother\nline\nWWWWW\nWP..W\nW..GW\nWWWWW\n";
    assert_eq!(fixed(long_title, Safety::Unsafe).text(), long_title);
}

#[test]
fn a_title_of_tiles_is_dropped_or_left_but_never_built_in() {
    let map = rows("WWWWWWW W*...*W W.WGW.W W.WWW.W W..P..W WWWWWWW");
    for title in ["WIP", "wip", "PG 2", "*** WIP ***", "Pg.1"] {
        for text in [format!("{title}\n{map}"), format!("{map}{title}\n")] {
            assert_eq!(fixed(text, Safety::Unsafe).text(), map, "{title}");
        }
    }
    for title in ["WIP...", "GG", "***", "P"] {
        let text = format!("{title}\n{map}");
        assert_eq!(fixed(text.clone(), Safety::Unsafe).text(), text);
    }
}

#[test]
fn several_maps_and_conflicts_stand_alone_and_are_left_alone() {
    let (first, second) = (rows("WWWWW WP..W W..GW WWWWW"), rows("wwwwww wg.*.w w...pw wwwwww"));
    let startless = rows("WWWWW W...W WWWWW");
    let several = [
        format!("{first}\n{second}"),
        format!("Level 1\n{first}Level 2\n{second}"),
        format!("{first}2\n{first}"),
        format!("{first}-----\n{first}"),
        format!("{first}{second}"),
        format!("{first}\n{startless}"),
    ];
    let conflict = format!("<<<<<<< HEAD\n{first}=======\n{second}>>>>>>> side\n");
    let cases = several.iter().map(|text| (text, "several maps"));
    for (text, naming) in cases.chain([(&conflict, "merge conflict")]) {
        let found = lint(&Draft::from_bytes(text.clone()));
        assert!(found.len() == 1 && found[0].message().contains(naming), "{text}{found:?}");
        assert!(found[0].fixes.is_empty());
    }
    let side_by_side = "WWWWWWWWWWWW WP..GWWG..PW WWWWWWWWWWWW";
    assert_guess(side_by_side, side_by_side);
}

#[test]
fn the_fewest_walls_are_opened() {
    assert_eq!(
        titles("WWWWWWWWWW WP...GWW.W WW.WWWWW.W WW.....W.W WWWWWWWWWW"),
        ["open the wall at 4:8", "wall up the pills"]
    );
    assert_eq!(titles("WWWWWWWW WP...WGW WWWWWWWW"), ["open the wall at 2:6"]);
    assert_guess(
        "WWWWWWWWW W.......W W.WWWWW.W W.WP.WW.W W.WWWWW.W W...G...W WWWWWWWWW",
        "WWWWWWWWW W.......W W.WWWWW.W W..P.WW.W W.WWWWW.W W...G...W WWWWWWWWW",
    );
    // The far pocket is reached through the near one, not by a way of its own.
    assert_guess("WWWWWWWWWWW WP..GWW.W.W WWWWWWWWWWW", "WWWWWWWWWWW WP..G.....W WWWWWWWWWWW");
}

#[test]
fn a_mirrored_maze_stays_mirrored() {
    assert_eq!(
        titles("WWWWWWWWW W.W.P.W.W WWW.W.WWW WWW.G.WWW WWWWWWWWW")[0],
        "open the walls at 2:3 and 2:7"
    );
    assert_eq!(
        titles("WWWWWWW W..P..W W.WWW.W W.WGW.W WWWWWWW"),
        ["open the wall at 3:4"],
        "one wall on the axis beats a pair"
    );
}

#[test]
fn a_blocked_tunnel_is_opened_as_far_as_a_corridor() {
    let blocked = "WWWWWWWW .P..GWWW WWWWWWWW";
    assert_eq!(titles(blocked), ["open the walls at 2:6, 2:7 and 2:8", "close this side"]);
    assert_guess(blocked, "WWWWWWWW .P..G... WWWWWWWW");
}

#[test]
fn one_run_is_enough_when_a_fix_changes_how_the_file_decodes() {
    let bytes = b"WWWWWWWWW\nWP.\xe2\x80\xa2\xb7GW\nWWWWWWWWW\n";
    let once = fixed(bytes, Safety::Unsafe).to_bytes();
    assert_ne!(once, bytes);
    assert_eq!(fixed(once.clone(), Safety::Unsafe).to_bytes(), once);
}

/// A valid map of any density, with or without a border.
fn any_map() -> impl Strategy<Value = String> {
    let tiles = prop::sample::select(&["[W.]", "[WW*]", "(W|W|W|\\.)"][..]);
    (3..12_usize, 3..9_usize, tiles, any::<bool>()).prop_flat_map(
        |(width, height, tile, walled)| {
            let cells = prop::collection::vec(tile, width * height);
            (cells, 0..width * height, 1..width * height).prop_map(
                move |(mut cells, start, gap)| {
                    cells[start] = "P".into();
                    cells[(start + gap) % (width * height)] = "G".into();
                    let (side, end) =
                        if walled { ("W", "W".repeat(width + 2)) } else { ("", "".into()) };
                    let lines =
                        cells.chunks(width).map(|row| format!("{side}{}{side}\n", row.concat()));
                    format!("{end}\n{}{end}\n", lines.collect::<String>())
                },
            )
        },
    )
}

fn pills(draft: &Draft, size: Size) -> Bits {
    Bits::from_cells(
        size,
        size.positions().filter(|pos| draft.tile(*pos).is_some_and(Tile::is_pill)),
    )
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn fixing_loses_no_pill_and_no_row_adds_no_error_and_takes_one_run(
        text in prop_oneof![messy_text(), any_map(), any_map().prop_map(|map| format!("WIP{map}"))],
        boldest in prop::sample::select(&[Safety::Safe, Safety::Unsafe][..]),
    ) {
        let (before, after) = (Draft::from_bytes(text.clone()), fixed(text, boldest));
        let (old, new) = (errors(&before), errors(&after));
        prop_assert!(new.iter().all(|code| old.contains(code)), "{:?} became {:?}", old, new);
        prop_assert_eq!(after.rows().len(), before.rows().len());
        let size = before.size();
        if before.layout().separator(before.text()).is_none() {
            prop_assert!(pills(&before, size).without(&pills(&after, size)).is_empty());
        }
        prop_assert_eq!(fixed(after.to_bytes(), boldest).to_bytes(), after.to_bytes());
    }

    #[test]
    fn a_valid_map_is_repaired_until_it_can_be_won(text in any_map()) {
        let left = codes(fixed(text, Safety::Unsafe).text());
        prop_assert!(left.iter().all(|code| ["ghost-too-close", "no-pills"].contains(code)));
    }
}
