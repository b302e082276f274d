//! What fixing makes of a whole file.

use proptest::prelude::*;

use super::{codes, error_codes};
use crate::lint::fix::{fix, next_fixes};
use crate::lint::{Levels, Linter, Safety, lint};
use crate::map::draft::{Draft, Tile};
use crate::map::grid::{Bits, Size};
use crate::testing::{draft, messy_text, rows, seeded};

/// The draft after every fix that is no bolder than `riskiest`.
fn fixed(bytes: impl Into<Vec<u8>>, riskiest: Safety) -> Draft {
    let mut draft = Draft::from_bytes(bytes);
    fix(&mut draft, &Linter::new(Levels::default()), riskiest);
    draft
}

#[track_caller]
fn assert_unsafe_fixes_give(before: &str, after: &str) {
    assert_eq!(fixed(rows(before), Safety::Unsafe).text(), rows(after));
}

/// The titles of all fixes on offer.
fn titles(map: &str) -> Vec<String> {
    lint(&draft(map)).into_iter().flat_map(|fault| fault.fixes).map(|fix| fix.title).collect()
}

#[test]
fn safe_fixes_keep_the_meaning_and_the_line_ends() {
    assert_eq!(
        fixed("  wwwwwww \r\n\r\n  wp…gw\n  wwwwwww", Safety::Safe).text(),
        "WWWWWWW\r\nWP...GW\nWWWWWWW"
    );
}

#[test]
fn safe_fixes_leave_what_could_mean_several_things() {
    let texts =
        ["WWWWWWW\nWPp..GW\n", "WWWWWWW\nWpp..GW\n", "WWWWWWW\nWP.….GW\n", "Title\nWP. .GW\n"];
    for text in texts {
        assert_eq!(fixed(text, Safety::Safe).text(), text);
    }
}

#[test]
fn unsafe_fixes_guess_what_was_meant() {
    let messy = "Level one\n#WWWWWWWWW\nWPp_P.GW.W\nWWWWWWW\n";
    assert_eq!(fixed(messy, Safety::Unsafe).text(), rows("WWWWWWWWWW WP....G..W WWWWWWWWWW"));
    assert_unsafe_fixes_give("WWWWWWW Wpp..gW WWWWWWW", "WWWWWWW WP...GW WWWWWWW");
}

#[test]
fn unsafe_fixes_leave_four_lines_of_text() {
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
fn maps_side_by_side_are_left_alone() {
    let side_by_side = "WWWWWWWWWWWW WP..GWWG..PW WWWWWWWWWWWW";
    assert_unsafe_fixes_give(side_by_side, side_by_side);
}

#[test]
fn the_fewest_walls_are_opened() {
    assert_eq!(
        titles("WWWWWWWWWW WP...GWW.W WW.WWWWW.W WW.....W.W WWWWWWWWWW"),
        ["open the wall at 4:8", "wall up the pills"]
    );
    assert_eq!(titles("WWWWWWWW WP...WGW WWWWWWWW"), ["open the wall at 2:6"]);
    assert_unsafe_fixes_give(
        "WWWWWWWWW W.......W W.WWWWW.W W.WP.WW.W W.WWWWW.W W...G...W WWWWWWWWW",
        "WWWWWWWWW W.......W W.WWWWW.W W..P.WW.W W.WWWWW.W W...G...W WWWWWWWWW",
    );
    // The far pocket is reached through the near one, not by a way of its own.
    assert_unsafe_fixes_give(
        "WWWWWWWWWWW WP..GWW.W.W WWWWWWWWWWW",
        "WWWWWWWWWWW WP..G.....W WWWWWWWWWWW",
    );
}

/// The codes of the faults that the first round of `--unsafe-fixes` mends.
fn first_round(map: &str) -> Vec<&'static str> {
    let faults = lint(&draft(map));
    next_fixes(&faults, Safety::Unsafe).iter().map(|(fault, _)| fault.code()).collect()
}

#[test]
fn text_is_deleted_before_cells_are_painted_and_errors_of_one_rank_are_mended_together() {
    assert_eq!(first_round("Title WWWWWWW WP.#.GW WWWWWWW"), ["stray-line"]);
    assert_eq!(first_round("WWWWWWW WP...GW W..... W..... WWWWWWW"), ["uneven-row"; 2]);
}

/// A corridor, and below it so many pills that are each walled in.
fn with_sealed_pockets(pockets: usize) -> String {
    let (wall, corridor) = ("W".repeat(2 * pockets + 1), ".".repeat(2 * pockets - 3));
    format!("{wall} WP{corridor}GW {wall} {}W {wall}", "W.".repeat(pockets))
}

#[test]
fn up_to_forty_openings_are_made_one_at_a_time() {
    assert_eq!(first_round(&with_sealed_pockets(40)).len(), 1);
    assert_eq!(first_round(&with_sealed_pockets(41)).len(), 41);
}

#[test]
fn more_sealed_pockets_than_there_are_rounds_are_all_opened_in_one_run() {
    // The map is mirrored, so that one fix opens two.
    let map = with_sealed_pockets(450);
    assert!(codes(fixed(rows(&map), Safety::Unsafe).text()).is_empty());
}

#[test]
fn a_fix_says_what_it_deletes() {
    assert_eq!(titles("WWWWWWW WP...GW  WWWWWWW"), ["delete the blank line"]);
    assert_eq!(titles("Title WWWWWWW WP...GW WWWWWWW"), ["delete the text"]);
}

#[test]
fn a_mirrored_maze_stays_mirrored() {
    assert_eq!(
        titles("WWWWWWWWW W.W.P.W.W WWW.W.WWW WWW.G.WWW WWWWWWWWW")[0],
        "open the walls at 2:3 and 2:7"
    );
}

#[test]
fn a_blocked_tunnel_is_opened_as_far_as_a_corridor() {
    let blocked = "WWWWWWWW .P..GWWW WWWWWWWW";
    assert_eq!(titles(blocked), ["open the walls at 2:6, 2:7 and 2:8", "close this side"]);
    assert_unsafe_fixes_give(blocked, "WWWWWWWW .P..G... WWWWWWWW");
}

#[test]
fn one_run_is_enough_when_a_fix_changes_how_the_file_decodes() {
    // A bullet in UTF-8, and then a middle dot in Latin-1.
    let bytes = b"WWWWWWWWW\nWP.\xe2\x80\xa2\xb7GW\nWWWWWWWWW\n";
    let once = fixed(bytes, Safety::Unsafe).to_bytes();
    assert_ne!(once, bytes);
    assert_eq!(fixed(once.clone(), Safety::Unsafe).to_bytes(), once);
}

/// A valid map of any density, with or without a border.
fn any_map() -> impl Strategy<Value = String> {
    let densities = prop::sample::select(&["[W.]", "[WW*]", "(W|W|W|\\.)"][..]);
    let shape = (3..12_usize, 3..9_usize, densities, any::<bool>());
    shape.prop_flat_map(|(width, height, any_tile, has_border)| {
        let area = width * height;
        let cells = prop::collection::vec(any_tile, area);
        (cells, 0..area, 1..area).prop_map(move |(mut cells, start, start_to_den)| {
            cells[start] = "P".into();
            cells[(start + start_to_den) % area] = "G".into();
            let side = if has_border { "W" } else { "" };
            let border = side.repeat(width + 2);
            let lines = cells.chunks(width).map(|row| format!("{side}{}{side}\n", row.concat()));
            format!("{border}\n{}{border}\n", lines.collect::<String>())
        })
    })
}

fn pills(draft: &Draft, size: Size) -> Bits {
    let cells = size.positions().filter(|pos| draft.tile(*pos).is_some_and(Tile::is_pill));
    Bits::from_cells(size, cells)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn fixing_loses_no_pill_and_no_row_adds_no_error_and_takes_one_run(
        text in prop_oneof![messy_text(), any_map(), any_map().prop_map(|map| format!("WIP{map}"))],
        riskiest in prop::sample::select(&[Safety::Safe, Safety::Unsafe][..]),
    ) {
        let before = Draft::from_bytes(text.clone());

        let after = fixed(text, riskiest);

        let old_errors = error_codes(&before);
        for code in error_codes(&after) {
            prop_assert!(old_errors.contains(&code), "{} is not among {:?}", code, old_errors);
        }
        prop_assert_eq!(after.rows().len(), before.rows().len());
        // Removing a spreadsheet's separators moves the pills.
        if before.layout().separator(before.text()).is_none() {
            let size = before.size();
            let lost_pills = pills(&before, size).without(&pills(&after, size));
            prop_assert!(lost_pills.is_empty());
        }
        prop_assert_eq!(fixed(after.to_bytes(), riskiest).to_bytes(), after.to_bytes());
    }

    #[test]
    fn a_valid_map_is_repaired_until_it_can_be_won(text in any_map()) {
        for code in codes(fixed(text, Safety::Unsafe).text()) {
            prop_assert!(["ghost-too-close", "no-pills"].contains(&code), "{} is left", code);
        }
    }
}
