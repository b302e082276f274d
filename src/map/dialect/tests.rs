use super::*;
use crate::Draft;
use crate::testing::{dialect, letters, read};

/// The message about a faulty table, and the text that it points at.
fn mistake(name: &str, settings: &str) -> (String, String) {
    let text = format!("[dialects.{name}]\n{settings}");
    let mistake = table::find(&text, name).unwrap_err();
    (mistake.message, text[mistake.place.unwrap()].to_owned())
}

#[test]
fn a_legend_takes_its_own_punctuation_as_symbols() {
    // `=` is a wall, and `,` is floor.
    let draft = read("==W,,=_,@=P,o=*", "======\n=@,oG=\n======");
    assert_eq!(letters(&draft), "WWWWWW WP_*GW WWWWWW");
}

#[test]
fn a_legend_takes_tokens_ranges_and_doors() {
    let draft = read("100-199=W,07-08=.,gate=d", "100 101 199\n07 gate 08\n100 100 100\n");
    assert_eq!(letters(&draft), "WWW .D. WWW");
}

#[test]
fn a_malformed_legend_is_refused() {
    for legend in ["#=Q", "#W", "#=W,,", "9-1=W", "0-99999=W", "1-5=W,3=."] {
        assert!(legend.parse::<Dialect>().is_err(), "{legend}");
    }
}

#[test]
fn a_legends_implied_tiles_count_only_where_they_are_used() {
    let draft = read("1=W,0=.", "[[1,1,1,1],[1,0,0,1],[1,1,1,1]]");
    assert_eq!(draft.dialect().legend().tiles().collect::<Vec<_>>(), [Tile::Wall, Tile::Pill]);
}

#[test]
fn a_mistake_in_a_table_is_pointed_at() {
    let cases = [
        ("a", "wall=['1','#']\npill=['#']", "`#` is already a wall", "'#'"),
        ("a", "wall=['1-9']\ndoor=[5]", "`5` is already a wall", "5"),
        ("a", "walls=['#']", "unknown field `walls`", "walls"),
        ("berkley", "files=['*.lay']", "`berkley` is not a built-in dialect", "berkley"),
        ("berkeley", "power-needed=true", "takes only `files`", "true"),
        ("jpacman", "wrap=false", "takes only `files`", "false"),
        ("a", "wall=['#']\nden={row=0,column=1}", "no maze has this cell", "{row=0,column=1}"),
    ];
    for (name, settings, phrase, place) in cases {
        let (message, pointed_at) = mistake(name, settings);
        assert!(message.contains(phrase), "{message}");
        assert_eq!(pointed_at, place, "{message}");
    }
}

#[test]
fn a_table_reads_back_as_the_dialect_that_it_was_written_from() {
    let table = "[dialects.'my game']\nwall=['\"','\\','█']\nfloor=[' ']\nwrap=false\n\
        ragged=true\npower-needed=false\nstart={row=2,column=3}";
    let own = Dialect::from_settings(table, "my game").unwrap();
    assert_eq!(own.spec().power_pills, PowerPills::Optional);
    for dialect in Dialect::all_built_in().iter().chain([&own]) {
        let written = dialect.to_table(&["a"]);
        let read_back = Dialect::from_settings(&written, dialect.name()).unwrap();
        assert_eq!(&read_back, dialect, "{written}");
    }
}

#[test]
fn built_in_dialects_are_recognised_but_a_native_map_with_a_slip_is_not() {
    // 28x29 cells, and the level's number.
    let level = format!("{}1\n", "1 2 ".repeat(14 * 29));
    let cases = [
        ("%%%%%\n%P.o%\n%%%%%\n", Some(("berkeley", Likeness::Close))),
        ("######\n#P .G#\n######\n", Some(("jpacman", Likeness::Close))),
        ("########\n#P.bci.#\n########\n", Some(("jpacman", Likeness::Rough))),
        (&level, Some(("pacman4console", Likeness::Close))),
        ("WWWWWW\nWP_DGW\nWWWWWW\n", Some(("extended", Likeness::Close))),
        ("WWWWWW\nWP__GW\nWWWWWW\n", Some(("extended", Likeness::Possible))),
        ("WWWWWW\nWP._GW\nWWWWWW\n", None),
        ("WWWWWW\nWP.GGW\nWWWWWW\n", None),
        ("#######\n# ... #\n#######\n", None),
    ];
    for (text, expected) in cases {
        let recognised = recognise(text);
        let named = recognised.as_ref().map(|(dialect, likeness)| (dialect.name(), *likeness));
        assert_eq!(named, expected, "{text}");
    }
}

#[test]
fn a_text_in_another_dialect_is_faulty_when_it_is_read_as_native() {
    let text = "WWWWWW\nWP__GW\nWWWWWW\n";
    assert_eq!(crate::lint(&Draft::from_bytes(text))[0].code(), "invalid-tile");
    assert_eq!(letters(&Draft::all_in(text, &dialect("native"))[0]), "WWWWWW WP??GW WWWWWW");
}
