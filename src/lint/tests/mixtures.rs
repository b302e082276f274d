//! Files that hold several maps or a merge conflict, and single maps that only look like them.

use super::{codes, faults};
use crate::testing::{read, rows};
use crate::{Draft, lint};

const FIRST_MAP: &str = "WWWWW WP..W W..GW WWWWW";
const SECOND_MAP: &str = "wwwwww wg.*.w w...pw wwwwww";

/// Asserts that `text` has one fault, whose message has `phrase`, and that no fix is offered.
#[track_caller]
fn assert_one_fault_without_a_fix(text: &str, phrase: &str) {
    let faults = lint(&Draft::from_bytes(text));
    assert_eq!(faults.len(), 1, "{text}{faults:?}");
    assert!(faults[0].message().contains(phrase), "{text}{faults:?}");
    assert!(faults[0].fixes.is_empty(), "{text}{faults:?}");
}

#[test]
fn several_maps_in_a_file_are_one_fault_without_a_fix() {
    let (first, second) = (rows(FIRST_MAP), rows(SECOND_MAP));
    let startless = rows("WWWWW W...W WWWWW");
    let texts = [
        format!("{first}\n{second}"),
        format!("Level 1\n{first}Level 2\n{second}"),
        format!("{first}2\n{first}"),
        format!("{first}-----\n{first}"),
        format!("{first}{second}"),
        format!("{first}\n{startless}"),
    ];
    for text in texts {
        assert_one_fault_without_a_fix(&text, "several maps");
    }
}

#[test]
fn a_merge_conflict_is_one_fault_without_a_fix() {
    let (ours, theirs) = (rows(FIRST_MAP), rows(SECOND_MAP));
    let conflict = format!("<<<<<<< HEAD\n{ours}=======\n{theirs}>>>>>>> side\n");
    assert_one_fault_without_a_fix(&conflict, "merge conflict");
}

/// The lines that the diagnostic of a merge conflict points at, in a game's own file.
fn conflict_markers(text: &str) -> Vec<usize> {
    let conflicts = faults("merge-conflict", &read("extended", text));
    conflicts.iter().flat_map(|fault| fault.spans()).map(|span| span.line()).collect()
}

const MAZE_IN_CODE: &str = "'WWWWW',\n'WP.GW',\n'WWWWW',\n";

#[test]
fn conflict_markers_that_touch_a_maze_in_code_are_pointed_at() {
    let text = format!("<<<<<<< HEAD\n{MAZE_IN_CODE}=======\nx = (\n>>>>>>> side\n");
    assert_eq!(conflict_markers(&text), [1, 5]);
}

#[test]
fn a_conflict_elsewhere_in_the_code_is_not_the_mazes() {
    let conflict = "<<<<<<< HEAD\na = 1\n=======\na = 2\n>>>>>>> side\n";
    let text = format!("{conflict}m = [\n{MAZE_IN_CODE}]\n{conflict}");
    assert!(conflict_markers(&text).is_empty());
}

/// The lines on which further maps are said to start. `lines` has spaces between them.
fn further_maps(lines: &str) -> Vec<usize> {
    let draft = Draft::from_bytes(rows(lines));
    assert_eq!(draft.obstacle(), None, "{lines}");
    let faults = faults("stray-line", &draft);
    let several = faults.iter().filter(|fault| fault.message().contains("several maps"));
    several.flat_map(|fault| fault.spans()).map(|span| span.line()).collect()
}

#[test]
fn each_further_map_is_pointed_at_on_its_first_row() {
    assert_eq!(further_maps(&[FIRST_MAP; 3].join(" ----- ")), [6, 11]);
    assert_eq!(further_maps(&[FIRST_MAP; 3].join(" ")), [5, 9]);
}

#[test]
fn a_rule_between_maps_is_over_two_thirds_unknown_symbols_and_begins_with_no_wall() {
    let further_maps_after = |line| further_maps(&format!("WWWWWW WP..GW {line} WP..GW WWWWWW"));
    assert_eq!(further_maps_after(".-----"), [4]);
    assert!(further_maps_after("..----").is_empty());
    assert!(further_maps_after("W-----").is_empty());
}

#[test]
fn a_rule_ends_the_border_of_the_map_above_it() {
    assert_eq!(further_maps(&format!("WWWWW W...W WWWWW ----- {FIRST_MAP}")), [5]);
}

#[test]
fn a_single_row_with_a_start_is_a_further_map() {
    assert_eq!(further_maps(&format!("{FIRST_MAP}  WP.GW")), [6]);
}

#[test]
fn a_rule_is_no_map_even_with_a_start_in_it() {
    assert!(further_maps("WWWWWW WP..GW --P--- W....W WWWWWW").is_empty());
}

#[test]
fn a_start_below_a_blank_line_is_not_also_that_of_the_part_above() {
    assert!(further_maps("WWWWW W...W  WP.GW WWWWW").is_empty());
}

#[test]
fn a_part_without_a_start_is_a_map_if_three_rows_have_a_border_above_and_below() {
    let further_maps_with = |part| further_maps(&format!("{FIRST_MAP}  {part}"));
    assert_eq!(further_maps_with("WW.WW W...W WWWWW"), [6], "a border is four fifths wall");
    for part in ["WWWWW WWWWW", "W...W W...W WWWWW", "WWWWW W...W W...W"] {
        assert!(further_maps_with(part).is_empty(), "{part}");
    }
    assert!(further_maps("WWWW WPGW WWWW  W.WW W..W WWWW").is_empty(), "three quarters is less");
}

#[test]
fn maps_with_nothing_between_them_each_have_a_border_there_and_both_starts() {
    let one_border = rows("WWWWW WP.GW WWWWW WP.GW WWWWW");
    assert!(codes(&one_border).contains(&"duplicate-pacman"));
    assert!(further_maps("WWWWW WPPGW WWWWW WWWWW W..GW WWWWW").is_empty());
}
