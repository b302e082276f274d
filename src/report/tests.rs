use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::lint::{CHECKS, Levels, Linter};
use crate::map::Draft;
use crate::testing::{messy_text, seeded};

const PLAIN: Human = Human { appearance: Appearance { color: false, unicode: true }, width: 80 };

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
    let wall = "W".repeat(900) + "\r";
    let text = format!("{wall}WéP{}G\r{}{}PW\r", ".".repeat(896), wall.repeat(20), "W".repeat(898));
    insta::assert_snapshot!(render("wide.txt", &text, PLAIN));
}

#[test]
fn names_stay_text_in_every_format() {
    let (name, found) =
        ("a,b:\x1b[2J\n::error\u{9b}%.txt", &crate::lint(&Draft::from_bytes("WP\x1bGW"))[0]);
    assert_eq!(
        short(name, found),
        concat!(
            r"a,b:\u{1b}[2J\n::error\u{9b}%.txt:1:3: ",
            "error[invalid-tile]: the control character U+001B is not a tile"
        )
    );
    assert!(github(name, found).starts_with(concat!(
        r"::error file=a%2Cb%3A\u{1b}[2J%0A%3A%3Aerror\u{9b}%25.txt,line=1,col=3,endColumn=3,",
        r"title=invalid-tile::a,b:\u{1b}[2J%0A::error\u{9b}%25.txt:1:3: the"
    )));
    let json = json(name, found);
    assert!(!json.contains(char::is_control));
    assert_eq!(serde_json::from_str::<serde_json::Value>(&json).unwrap()["file"], name);
    let (old, new) = (Draft::from_bytes("w\x1b\r"), Draft::from_bytes("W\x1b\r"));
    let diff = String::from_utf8(visible_diff(name.as_ref(), &old, &new)).unwrap();
    assert!(!diff.contains(['\x1b', '\r', '\u{9b}']) && diff.contains("\n-w\\u{1b}\n"));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn reports_fit_and_hold_no_controls(
        text in messy_text(),
        stretch in 1..30_usize,
        width in 50..100_usize,
    ) {
        let times = |ch| if "W.界".contains(ch) { stretch } else { 1 };
        let text: String = text.chars().flat_map(|ch| std::iter::repeat_n(ch, times(ch))).collect();
        let report = render("\x07", &text, Human { width, ..PLAIN });
        prop_assert!(!report.contains("Failed to read"), "{}", report);
        for line in report.lines() {
            prop_assert!(line.width() <= width && !line.contains(char::is_control), "{}", report);
        }
    }
}
