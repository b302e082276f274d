//! Finding mazes in whole files, and what the scanner's other tests share.

mod extent;
mod files;
mod folding;
mod neighbours;
mod padding;
mod quoting;
mod reading;

use proptest::prelude::*;

use crate::testing::{HOSTS, dialect, hosts, letters, read, seeded};
use crate::{Dialect, Draft, lint};

const ARCADE: &str = include_str!("../../../../maps/extended.txt");
const MAZE: &str = "WWWWWWWWW W*..W..*W W.W.D.W.W _.W.G.W._ W.WWWWW.W W...P...W WWWWWWWWW";

/// Each maze of `text`, in the letters of its tiles.
fn all(dialect: &Dialect, text: &str) -> Vec<String> {
    Draft::all_in(text, dialect).iter().map(letters).collect()
}

/// The code of the first fault that `lint` finds.
fn verdict_on(dialect: &Dialect, text: &str) -> &'static str {
    lint(&Draft::all_in(text, dialect)[0])[0].code()
}

#[test]
fn a_maze_is_found_however_it_is_kept() {
    for host in HOSTS {
        let text = host.write(MAZE);
        assert_eq!(all(&host.dialect(), &text), [MAZE], "{text}");
        let faults = lint(&Draft::all_in(text, &host.dialect())[0]);
        assert!(!faults.iter().any(|fault| fault.is_format_error()), "{faults:?}");
    }
}

#[test]
fn a_typo_anywhere_is_pointed_at_and_the_maze_stays_whole() {
    for host in HOSTS {
        for at in (0..MAZE.len()).filter(|at| &MAZE[*at..=*at] != " ") {
            let text = host.write(&[&MAZE[..at], "Z", &MAZE[at + 1..]].concat());
            let drafts = Draft::all_in(text.clone(), &host.dialect());
            assert_eq!(drafts.len(), 1, "{text}");
            let mut typos = lint(&drafts[0]);
            typos.retain(|fault| fault.code() == "invalid-tile");
            assert_eq!(typos.len(), 1, "{text}");
            let span = &typos[0].spans()[0];
            let line = text.lines().nth(span.line() - 1).unwrap();
            let pointed: String =
                line.chars().skip(span.column() - 1).take(span.length()).collect();
            assert_eq!(pointed.trim_matches('\''), "Z", "{text}");
        }
    }
}

#[test]
fn a_lost_or_an_extra_cell_makes_one_uneven_row() {
    for host in HOSTS {
        for broken in [MAZE.replace("W.WWWWW.W", "W.WWWW.W"), MAZE.replacen('W', "WW", 1)] {
            let text = host.write(&broken);
            assert_eq!(all(&host.dialect(), &text), [broken], "{text}");
        }
    }
}

#[test]
fn lost_punctuation_splits_no_maze() {
    let cases = [
        (hosts::JS_STRINGS, "#.#####.#',", "#.#####.#,"),
        (hosts::PYTHON_LISTS, "1, 1, 1, 1, 0, 1],", "1, 1, 1, 1, 0, 1,"),
        (hosts::PYTHON_LISTS, "1],  # row", "1,"),
    ];
    for (host, whole, broken) in cases {
        let text = host.write(MAZE);
        assert!(text.contains(whole));
        assert_eq!(all(&host.dialect(), &text.replace(whole, broken)), [MAZE], "{broken}");
    }
}

#[test]
fn several_mazes_are_told_apart() {
    let other = "WWWWWWW WP...GW W.WWW.W W.....W WWWWWWW";
    for host in HOSTS {
        let text = format!("{}\n\n{}", host.write(MAZE), host.write(other));
        assert_eq!(all(&host.dialect(), &text), [MAZE, other], "{text}");
    }
}

#[test]
fn mazes_are_told_from_a_sprite_and_a_table() {
    let list =
        |map| hosts::MINIFIED.write(map).replace("var a=[1,2,3],m=", "").replace(";f(a)", "");
    let sprite = "[[0,1,0],[1,1,1],[0,1,0]]";
    let seen = format!("[{}]", ["[0,0,0,0,0,0,0,0,0]"; 7].join(","));
    let levels = format!("s={sprite};v={seen};l=[{},{}]", list(MAZE), list(MAZE));
    assert_eq!(all(&hosts::MINIFIED.dialect(), &levels), [MAZE, MAZE]);
}

#[test]
fn a_maze_in_a_comment_is_none() {
    let old = hosts::JS_STRINGS.write(&MAZE.replace('*', ".")).replace('\n', "\n// ");
    assert_eq!(
        all(&hosts::JS_STRINGS.dialect(), &format!("{old}\n{}", hosts::JS_STRINGS.write(MAZE))),
        [MAZE]
    );
}

#[test]
fn a_grid_in_one_piece_is_folded_where_its_walls_line_up() {
    let cells = hosts::COMMAS.write(MAZE).replace('\n', ",");
    let wrapped = cells.as_bytes().chunks(24).map(|line| str::from_utf8(line).unwrap());
    let string = hosts::COMMAS.write(MAZE).replace([',', '\n'], "");
    for text in [
        format!("m=[{cells}]"),
        format!("m=[\n{}]", wrapped.collect::<Vec<_>>().join("\n")),
        format!("m='{string}'"),
    ] {
        assert_eq!(all(&hosts::COMMAS.dialect(), &text), [MAZE], "{text}");
    }
}

#[test]
fn levels_in_one_piece_each_are_not_the_rows_of_one_maze() {
    let cells = hosts::COMMAS.write(MAZE).replace('\n', ",");
    for level in [format!("[{cells}]"), format!("'{}'", cells.replace(',', ""))] {
        let text = format!("levels = [\n{}]", format!("{level},\n").repeat(4));
        assert_eq!(all(&hosts::COMMAS.dialect(), &text), [MAZE; 4], "{text}");
    }
}

#[test]
fn a_typo_in_a_corridor_of_spaces_splits_no_maze() {
    let spaces = dialect("wall=['X']\npill=[' ']");
    let text = "XXXXXXXXX\nX XXXXX X\nx       X\nX XXXXX X\nXXXXXXXXX\n";
    assert_eq!(all(&spaces, text)[0].split(' ').count(), 5);
}

#[test]
fn a_maze_without_a_border_is_found_beside_one_that_has_it() {
    let whole = ARCADE.trim_end().replace('\n', " ");
    let inner: Vec<&str> = ARCADE.lines().skip(1).take(29).map(|row| &row[1..27]).collect();
    for host in [hosts::JS_TEMPLATE, hosts::PYTHON_LISTS] {
        let text = host.write(&inner.join(" ")) + &host.write(&whole);
        assert_eq!(all(&host.dialect(), &text), [inner.join(" "), whole.clone()], "{text}");
    }
}

#[test]
fn short_rows_are_floor_only_in_a_ragged_dialect() {
    let (legend, text) = ("wall=['#']\npill=['.']\nfloor=[' ']\n", "#####\n  #\n#...#\n#####  \n");
    assert_eq!(all(&dialect(legend), text), ["WWWWW __W W...W WWWWW"]);
    assert_eq!(
        all(&dialect(&format!("{legend}ragged=true")), text),
        ["WWWWW__ __W____ W...W__ WWWWW__"]
    );
}

#[test]
fn escapes_in_a_string_are_one_cell() {
    let text = r#"m = ["/\u2588\\", "\u2588.\u2588", "\\\u2588/"]"#;
    assert_eq!(letters(&read("/=W,█=W,\\=W", text)), "WWW W.W WWW");
}

#[test]
fn a_grid_of_symbols_that_the_legend_lacks_is_passed_over_and_named() {
    let text =
        format!("{}\n{}", hosts::BARE.write(MAZE), hosts::BARE.write(&MAZE.replace('.', "x")));
    let mazes = Draft::from_bytes(text).read_as(&hosts::BARE.dialect());
    assert_eq!(mazes.drafts.len(), 1);
    assert_eq!(mazes.passed_over, [9], "the line on which it starts");
}

#[test]
fn texts_that_would_trap_a_backtracking_reader_hold_no_maze() {
    for unit in ["[", "[1,", "\"\\", "/*", "'", "(]", "1,"] {
        let text = unit.repeat(200_000);
        assert_eq!(verdict_on(&dialect("1=W,0=."), &text), "not-a-map", "{unit}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_text_causes_a_panic_or_loses_a_byte(
        host in prop::sample::select(&HOSTS[..]),
        // Where each is, how many characters it removes, and which it adds.
        typos in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..4_usize, "[\\[\\](){}\"'`,;#/*\\\\ \t\r\né1.n]{0,3}"),
            0..8,
        ),
    ) {
        let mut text: Vec<char> = host.write(MAZE).chars().collect();
        for (at, lost, added) in typos {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + lost), added.chars());
        }
        let text = String::from_iter(text);
        let guessed = crate::map::dialect::guess(&text).map(|guess| guess.dialect("guess"));
        for dialect in guessed.into_iter().chain([host.dialect(), dialect("berkeley")]) {
            for draft in Draft::all_in(text.clone(), &dialect) {
                prop_assert_eq!(draft.to_bytes(), text.as_bytes());
                for fault in lint(&draft) {
                    let mut places = fault.spans().iter().map(|span| span.bytes.clone());
                    prop_assert!(places.all(|bytes| text.get(bytes).is_some()));
                }
            }
        }
    }
}
