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

#[test]
fn each_further_map_is_pointed_at_on_its_first_row() {
    let after_a_map = |part| format!("{FIRST_MAP}  {part}");
    // The lines of a file with spaces between them, and the lines on which further maps start.
    let cases: [(&str, &[usize]); 15] = [
        (&[FIRST_MAP; 3].join(" ----- "), &[6, 11]),
        (&[FIRST_MAP; 3].join(" "), &[5, 9]),
        // A rule between maps is over two thirds unknown symbols, and begins with no wall.
        ("WWWWWW WP..GW .----- WP..GW WWWWWW", &[4]),
        ("WWWWWW WP..GW ..---- WP..GW WWWWWW", &[]),
        ("WWWWWW WP..GW W----- WP..GW WWWWWW", &[]),
        // A rule ends the border of the map above it.
        (&format!("WWWWW W...W WWWWW ----- {FIRST_MAP}"), &[5]),
        // A single row with a start is a further map, but a rule with a start in it is not.
        (&after_a_map("WP.GW"), &[6]),
        ("WWWWWW WP..GW --P--- W....W WWWWWW", &[]),
        // A start below a blank line is not also that of the part above.
        ("WWWWW W...W  WP.GW WWWWW", &[]),
        // A part without a start needs three rows, with a border above and below.
        (&after_a_map("WW.WW W...W WWWWW"), &[6]),
        (&after_a_map("WWWWW WWWWW"), &[]),
        (&after_a_map("W...W W...W WWWWW"), &[]),
        (&after_a_map("WWWWW W...W W...W"), &[]),
        // A border is four fifths wall, and three quarters is less.
        ("WWWW WPGW WWWW  W.WW W..W WWWW", &[]),
        // Maps with nothing between them each have both starts.
        ("WWWWW WPPGW WWWWW WWWWW W..GW WWWWW", &[]),
    ];
    for (lines, expected) in cases {
        let draft = Draft::from_bytes(rows(lines));
        assert_eq!(draft.obstacle(), None, "{lines}");
        let faults = faults("stray-line", &draft);
        let several = faults.iter().filter(|fault| fault.message().contains("several maps"));
        let starts = several.flat_map(|fault| fault.spans()).map(|span| span.line());
        assert_eq!(Vec::from_iter(starts), expected, "{lines}");
    }
}

#[test]
fn maps_with_nothing_between_them_each_have_a_border_there() {
    let one_border = rows("WWWWW WP.GW WWWWW WP.GW WWWWW");
    assert!(codes(&one_border).contains(&"duplicate-pacman"));
}
