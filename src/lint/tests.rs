mod dialects;
mod fixes;
mod messages;
mod openings;
mod safety;
mod starts;

use proptest::prelude::*;

use super::*;
use crate::Maze;
use crate::testing::{draft, messy_text, read, rows, seeded};

fn codes(text: &str) -> Vec<&'static str> {
    lint(&Draft::from_bytes(text)).iter().map(Diagnostic::code).collect()
}

/// What one check finds, be it pedantic or not.
fn found_by(code: &str, draft: &Draft) -> Vec<Diagnostic> {
    let mut found = Linter::new(Levels::pedantic()).check(draft).diagnostics;
    found.retain(|found| found.code() == code);
    found
}

fn messages(code: &str, draft: &Draft) -> Vec<String> {
    found_by(code, draft).iter().map(|found| found.message().to_owned()).collect()
}

/// The text of a file once `--unsafe-fixes` has been through it.
fn guessed(draft: &Draft) -> String {
    let drafts = std::slice::from_ref(draft);
    fix_all(drafts, &Linter::default(), Safety::Unsafe).0[0].text().to_owned()
}

fn draft_in(dialect: &str, map: &str) -> Draft {
    read(dialect, &rows(map))
}

/// The cells that each diagnostic of one check points at, as `line:column+length`.
fn places(map: &str, code: &str) -> Vec<String> {
    let place = |span: &crate::Span| format!("{}:{}+{}", span.line(), span.column(), span.length());
    found_by(code, &draft(map))
        .iter()
        .map(|found| found.spans().iter().map(place).collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn every_example_has_its_fault() {
    for check in CHECKS {
        let found = Linter::new(Levels::pedantic()).check(&check.example());
        assert!(found.diagnostics.iter().any(|found| found.code() == check.code), "{}", check.code);
    }
}

#[test]
fn the_built_in_map_passes_every_check() {
    assert_eq!(Linter::new(Levels::pedantic()).check(&Draft::built_in()).diagnostics.len(), 0);
}

#[test]
fn one_cause_brings_no_echoes() {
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
fn only_positive_evidence_makes_a_map() {
    let others = [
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
    for text in others {
        assert_eq!(codes(text), ["not-a-map"], "{text}");
        assert!(!Draft::from_bytes(text).looks_like_a_map(), "{text}");
    }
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
fn each_cause_lists_all_its_places() {
    assert_eq!(
        places("WWWWWWWW WP.GW..W WWWWW.WW W.WWWWWW WWWWWWWW", "unreachable-pills"),
        ["2:6+2 3:6+1", "4:2+1"]
    );
    assert_eq!(places("WWWWW .WPG. WWWWW", "unreachable-pills"), [""; 0]);
    assert_eq!(places("WWWWWWWW WPGW…W WWWWWWWW", "unreachable-pills"), ["2:5+1"]);
    assert_eq!(places("WWWWW WPGéW WééWW", "invalid-tile"), ["2:4+1 3:2+2"]);
    assert_eq!(places("WWW WPGWW WW WWW", "uneven-row"), ["2:4+2", "3:2+1"]);
    assert_eq!(places("W..WW WP.G. WWWWW", "blocked-tunnel"), ["1:2+1 1:3+1", "2:5+1"]);
    assert_eq!(places("WWWWWW WP..GW W..W.W WWWWWW", "open-area"), ["2:2+2 3:2+2"]);
    assert_eq!(places("WWWWWW WP..GW W..W.W WWWWWW", "dead-end"), ["3:5+1"]);
    assert_eq!(places("WWWWWW WP..GW W..W.W WWWWWW", "asymmetric"), ["3:3+2"]);
}

#[test]
fn a_named_code_beats_warnings_and_later_sources_win() {
    let no_pills = Selector::Code("no-pills");
    let severity = |sources: &[&Settings], code| {
        Levels::resolve(sources)
            .enabled()
            .find(|(check, _)| check.code == code)
            .map(|(_, severity)| severity)
    };
    let allow = Settings { allow: vec![no_pills], ..Settings::default() };
    let deny_all = Settings { deny: vec![Selector::Warnings], ..Settings::default() };
    let deny = Settings { deny: vec![no_pills, Selector::Code("dead-end")], ..Settings::default() };
    assert_eq!(severity(&[&allow, &deny_all], "no-pills"), None);
    assert_eq!(severity(&[&allow, &deny_all], "sealed-ghost"), Some(Severity::Error));
    assert_eq!(severity(&[&deny_all], "dead-end"), None);
    assert_eq!(severity(&[&allow, &deny], "no-pills"), Some(Severity::Error));
    assert_eq!(severity(&[&deny, &allow], "no-pills"), None);
    assert_eq!(severity(&[&deny], "dead-end"), Some(Severity::Error));
}

fn errors(draft: &Draft) -> Vec<&'static str> {
    lint(draft)
        .iter()
        .filter(|found| found.severity() == Severity::Error)
        .map(Diagnostic::code)
        .collect()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_bytes_cause_a_panic(
        text in messy_text(),
        at in any::<prop::sample::Index>(),
        noise in any::<[u8; 2]>(),
    ) {
        let mut bytes = text.into_bytes();
        let at = at.index(bytes.len());
        bytes.splice(at..at, noise);
        let draft = Draft::from_bytes(bytes.clone());
        for found in Linter::new(Levels::pedantic()).check(&draft).diagnostics {
            let mut places = found.spans().iter().map(|span| span.bytes.clone());
            prop_assert!(places.all(|bytes| draft.text().get(bytes).is_some()));
        }
        prop_assert_eq!(draft.to_bytes(), bytes);
    }

    #[test]
    fn the_engine_accepts_exactly_the_maps_without_errors(
        text in prop_oneof![messy_text(), "([W.]{2}[W.PG]\n){2,5}"],
    ) {
        let lines: Vec<&str> = text.split(['\r', '\n']).collect();
        let draft = Draft::from_bytes(text.clone());
        prop_assert_eq!(Maze::new(&draft).is_ok(), errors(&draft).is_empty());
        if let Ok(maze) = Maze::new(&draft) {
            let mut rows = lines.iter().filter(|line| !line.trim().is_empty());
            let is_tiles = |row: &str| row.chars().all(|ch| "WPG.*".contains(ch));
            prop_assert!(rows.all(|row| row.len() == maze.width() && is_tiles(row)));
            prop_assert_eq!((text.matches('P').count(), text.matches('G').count()), (1, 1));
        }
    }
}
