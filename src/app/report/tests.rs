use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::lint::{CHECKS, Diagnostic, Levels, Linter};
use crate::map::draft::Draft;
use crate::testing::{messy_text, seeded};

const PLAIN: Human = Human { appearance: Appearance { color: false, unicode: true }, width: 80 };
/// A file's name with what is special to a terminal, or to GitHub's annotations.
const AWKWARD_NAME: &str = "a,b:\x1b[2J\n::error\u{9b}%.txt";

/// The report of an ESC among the tiles.
fn escape_in_a_map() -> Diagnostic {
    crate::lint(&Draft::from_bytes("WP\x1bGW")).remove(0)
}

fn render(name: &str, text: &str, human: Human) -> String {
    let draft = Draft::from_bytes(text);
    human.report(Source { name, text: draft.text() }, Linter::new(Levels::default()).check(&draft))
}

#[test]
fn every_check_renders_as_its_snapshot() {
    insta::assert_snapshot!(CHECKS.map(|check| explain(check, PLAIN)).join("\n================\n"));
}

#[test]
fn distant_places_get_cropped_windows_of_their_own() {
    // 900 columns, with a Pac-Man near the top left and another near the bottom right.
    let wall = "W".repeat(900) + "\r";
    let second_row = format!("WéP{}G\r", ".".repeat(896));
    let last_row = format!("{}PW\r", "W".repeat(898));
    let text = format!("{wall}{second_row}{}{last_row}", wall.repeat(20));
    insta::assert_snapshot!(render("wide.txt", &text, PLAIN));
}

#[test]
fn the_short_format_spells_out_controls() {
    assert_eq!(
        short(AWKWARD_NAME, &escape_in_a_map()),
        concat!(
            r"a,b:\u{1b}[2J\n::error\u{9b}%.txt:1:3: ",
            "error[invalid-tile]: the control character U+001B is not a tile"
        )
    );
}

#[test]
fn an_annotation_escapes_what_github_would_act_on() {
    let expected_start = concat!(
        r"::error file=a%2Cb%3A\u{1b}[2J%0A%3A%3Aerror\u{9b}%25.txt,line=1,col=3,endColumn=3,",
        r"title=invalid-tile::a,b:\u{1b}[2J%0A::error\u{9b}%25.txt:1:3: the"
    );
    let annotation = github(AWKWARD_NAME, &escape_in_a_map());
    assert!(annotation.starts_with(expected_start), "{annotation:?}");
}

#[test]
fn json_escapes_controls_and_keeps_the_name() {
    let text = json(AWKWARD_NAME, &escape_in_a_map());
    assert!(!text.contains(char::is_control), "{text:?}");
    let parsed: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(parsed["file"], AWKWARD_NAME);
}

#[test]
fn a_visible_diff_spells_out_controls() {
    let old = Draft::from_bytes("w\x1b\r");
    let new = Draft::from_bytes("W\x1b\r");
    let diff = String::from_utf8(visible_diff(AWKWARD_NAME.as_ref(), &old, &new)).unwrap();
    assert!(!diff.contains(['\x1b', '\r', '\u{9b}']), "{diff:?}");
    assert!(diff.contains("\n-w\\u{1b}\n"), "{diff:?}");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn reports_fit_and_hold_no_controls(
        text in messy_text(),
        stretch in 1..30_usize,
        width in 50..100_usize,
    ) {
        // Stretched rows are wider than the report, and have to be cropped.
        let times = |ch| if "W.界".contains(ch) { stretch } else { 1 };
        let text: String = text.chars().flat_map(|ch| std::iter::repeat_n(ch, times(ch))).collect();
        let report = render("\x07", &text, Human { width, ..PLAIN });
        prop_assert!(!report.contains("Failed to read"), "{}", report);
        for line in report.lines() {
            prop_assert!(line.width() <= width, "too wide: {:?} in\n{}", line, report);
            prop_assert!(!line.contains(char::is_control), "a control: {:?} in\n{}", line, report);
        }
    }
}
