//! Which faults are found and where, and what the tests of the other topics share.

mod dialects;
mod fixes;
mod levels;
mod loaders;
mod messages;
mod mixtures;
mod openings;
mod safety;
mod starts;

use proptest::prelude::*;

use super::*;
use crate::testing::{draft, messy_text, read, rows, seeded};
use crate::{Dialect, Maze, Span};

/// No codes, messages or places.
const NONE: [&str; 0] = [];

/// The codes of what the default checks find.
fn codes(text: &str) -> Vec<&'static str> {
    lint(&Draft::from_bytes(text)).iter().map(Diagnostic::code).collect()
}

fn error_codes(draft: &Draft) -> Vec<&'static str> {
    let errors = lint(draft).into_iter().filter(|fault| fault.severity() == Severity::Error);
    errors.map(|error| error.code()).collect()
}

/// What every check finds, the pedantic ones too.
fn all_faults(draft: &Draft) -> Vec<Diagnostic> {
    Linter::new(Levels::pedantic()).check(draft).diagnostics
}

/// What one check finds, be it pedantic or not.
fn faults(code: &str, draft: &Draft) -> Vec<Diagnostic> {
    all_faults(draft).into_iter().filter(|fault| fault.code() == code).collect()
}

fn messages(code: &str, draft: &Draft) -> Vec<String> {
    faults(code, draft).iter().map(|fault| fault.message().to_owned()).collect()
}

/// The text of a file once `--unsafe-fixes` has been through it.
fn after_unsafe_fixes(draft: &Draft) -> String {
    let (fixed, _) = fix_all(std::slice::from_ref(draft), &Linter::default(), Safety::Unsafe);
    fixed[0].text().to_owned()
}

fn draft_in(dialect: &str, map: &str) -> Draft {
    read(dialect, &rows(map))
}

/// A map in a dialect with `#` for a wall, `G` for a ghost, and these further settings.
fn with_settings(settings: &str, map: &str) -> Draft {
    let table = format!("[dialects.own]\nwall=['#']\nghost=['G']\n{settings}");
    Draft::all_in(rows(map), &Dialect::from_settings(&table, "own").unwrap()).swap_remove(0)
}

/// The cells that each diagnostic of one check points at, as `line:column+length`.
fn places(code: &str, map: &str) -> Vec<String> {
    let place = |span: &Span| format!("{}:{}+{}", span.line(), span.column(), span.length());
    let places_of = |fault: &Diagnostic| fault.spans().iter().map(place).collect::<Vec<_>>();
    faults(code, &draft(map)).iter().map(|fault| places_of(fault).join(" ")).collect()
}

#[test]
fn every_example_has_its_fault() {
    for check in CHECKS {
        let linter = Linter::new(Levels::pedantic()).requiring(check.example_requirements());
        let faults = linter.check(&check.example()).diagnostics;
        assert!(faults.iter().any(|fault| fault.code() == check.code), "{}", check.code);
    }
}

#[test]
fn the_built_in_map_passes_every_check() {
    let faults = all_faults(&Draft::built_in());
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn a_fault_is_not_reported_again_as_the_faults_that_follow_from_it() {
    let cases: [(&str, &[&str]); 10] = [
        ("WWWWWWW\nWp...GW\nWWWWWWW\n", &["invalid-tile"]),
        ("WWWWWWW\nWPp..GW\nWWWWWWW\n", &["invalid-tile"]),
        ("WWWWWWW\nWP…GW\nWWWWWWW\n", &["invalid-tile"]),
        ("WWWxWWW\nWP.x.GW\nWWWWWWW\n", &["invalid-tile"]),
        ("WWWWWWW\nWP   GW\nWWWWWWW\n", &["invalid-tile"]),
        ("W,W,W,W,W\nW,P,.,G,W\nW,W,W,W,W\n", &["invalid-tile"]),
        ("WWWWWWW \nWP...GW\nWWWWWWW\t\n", &["stray-whitespace"]),
        ("Level 1\nWWWWWWW\nWP...GW\nWWWWWWW\n", &["stray-line"]),
        ("```\n  WWWWWWW\n  WP...GW\n  WWWWWWW\n```\n", &["stray-line", "stray-whitespace"]),
        ("wwwwwww\nwp...gw\nwwwwwww\n", &["invalid-tile"; 3]),
    ];
    for (text, expected) in cases {
        assert_eq!(codes(text), expected, "{text}");
    }
}

#[test]
fn text_that_only_resembles_a_map_is_not_a_map() {
    let texts = [
        "pip\n",
        "www\nftp\nwww\n",
        "www\nwww\nwww\n",
        "gpg\npgp\nwpp\n",
        "*.png\n*.jpg\n*.gpg\n",
        "name,grade\nP,G\nG,P\nP,P\n",
        "P\nG\nP\nP\n",
        "W.P.\nP.G.\nG.W.\n",
        "Notes go here\n*****************\n",
        "*******\n**WIP**\n*******\n",
        "##########\n# W.I.P. #\n##########\n",
        "......\n..**.. \n.*..*.\n......\n",
        "www.a.gp\nwww.b.pw\nwww.c.gp\n",
        "\"#P.....G#\",\ndraw(rows);\n\"#.......#\",\n",
        "  'WWWWWWWWWWWWWWWWWWWW',\n  'WP................GW',\n  'WWWWWWWWWWWWWWWWWWWW',\n",
        "MAZE = \"\"\"\n  WWWWWWW\n  WP...GW\n  WWWWWWW\n\"\"\"\n",
        "maze: |\n  WWWWWWW\n  WP...GW\n  WWWWWWW\n",
        "WWWWWWWWW\nWoooOoooW\nWobPGcioW\nWoooooooW\nWWWWWWWWW\n",
    ];
    for text in texts {
        assert_eq!(codes(text), ["not-a-map"], "{text}");
        assert!(!Draft::from_bytes(text).looks_like_a_map(), "{text}");
    }
}

#[test]
fn a_tiny_or_faulty_map_is_still_a_map() {
    let maps = [
        "PG",
        "WP..W\n",
        "WWW\nWWW\nWWW\n",
        "wwwww\nwp..w\nwwwww\n",
        "w.w.w\n.p.g.\nw.w.w\n",
        "#######\n#P * G#\n#.....#\n#######\n",
        "WWWWWWW\nWPxxxxW\nWxxxxxW\nWxxxxGW\nWWWWWWW\n",
        ".....\n.....\n..G..\n.....\n.....\n",
    ];
    for text in maps {
        assert!(!codes(text).contains(&"not-a-map"), "{text}");
    }
}

#[test]
fn warnings_show_beside_errors() {
    assert_eq!(
        codes("Title\nWWWWWWWW\nWp..G#.W\nWWWWWWWW\n"),
        ["stray-line", "invalid-tile", "invalid-tile", "unreachable-pills"]
    );
}

#[test]
fn each_fault_lists_all_its_places() {
    assert_eq!(
        places("unreachable-pills", "WWWWWWWW WP.GW..W WWWWW.WW W.WWWWWW WWWWWWWW"),
        ["2:6+2 3:6+1", "4:2+1"]
    );
    assert_eq!(places("unreachable-pills", "WWWWW .WPG. WWWWW"), NONE);
    assert_eq!(places("unreachable-pills", "WWWWWWWW WPGW…W WWWWWWWW"), ["2:5+1"]);
    assert_eq!(places("invalid-tile", "WWWWW WPGéW WééWW"), ["2:4+1 3:2+2"]);
    assert_eq!(places("uneven-row", "WWW WPGWW WW WWW"), ["2:4+2", "3:2+1"]);
    assert_eq!(places("uneven-row", "WWWWWWW WPGW WWWWWWW"), ["2:4+1"]);
    assert_eq!(places("blocked-tunnel", "W..WW WP.G. WWWWW"), ["1:2+1 1:3+1", "2:5+1"]);
    assert_eq!(places("open-area", "WWWWWW WP..GW W..W.W WWWWWW"), ["2:2+2 3:2+2"]);
    assert_eq!(places("dead-end", "WWWWWW WP..GW W..W.W WWWWWW"), ["3:5+1"]);
    assert_eq!(places("asymmetric", "WWWWWW WP..GW W..W.W WWWWWW"), ["3:3+2"]);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_are_kept_and_checked_without_a_panic(
        text in messy_text(),
        noise_at in any::<prop::sample::Index>(),
        noise in any::<[u8; 2]>(),
    ) {
        let mut bytes = text.into_bytes();
        let offset = noise_at.index(bytes.len());
        bytes.splice(offset..offset, noise);

        let draft = Draft::from_bytes(bytes.clone());

        for fault in all_faults(&draft) {
            for span in fault.spans() {
                let spanned = draft.text().get(span.bytes.clone());
                prop_assert!(spanned.is_some(), "{} points outside the text", fault.code());
            }
        }
        prop_assert_eq!(draft.to_bytes(), bytes);
    }

    #[test]
    fn the_engine_accepts_exactly_the_maps_without_errors(
        text in prop_oneof![messy_text(), "([W.]{2}[W.PG]\n){2,5}"],
    ) {
        let draft = Draft::from_bytes(text.clone());

        let maze = Maze::new(&draft);

        prop_assert_eq!(maze.is_ok(), error_codes(&draft).is_empty());
        if let Ok(maze) = maze {
            for row in text.split(['\r', '\n']).filter(|line| !line.trim().is_empty()) {
                prop_assert_eq!(row.len(), maze.width());
                prop_assert!(row.chars().all(|symbol| "WPG.*".contains(symbol)), "{}", row);
            }
            prop_assert_eq!(text.matches('P').count(), 1);
            prop_assert_eq!(text.matches('G').count(), 1);
        }
    }
}
