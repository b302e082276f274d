//! Lint fails the files that a built-in dialect's game cannot load, and only those.

use crate::lint::{Linter, Safety, Severity, fix_all, lint};
use crate::map::draft::Encoding;
use crate::map::grid::Pos;
use crate::testing::{dialect, letters};
use crate::{Draft, Maze};

const BERKELEY: &str = "%%%%%%%\n%P...o%\n%.%%%.%\n%....G%\n%%%%%%%\n";
const JPACMAN: &str = "#######\n#P....#\n#.###.#\n#....G#\n#######\n";

/// A pacman4console level with one corridor.
fn console_level() -> String {
    let mut cells = vec!["1"; 28 * 29];
    cells[29..41].copy_from_slice(&["9", "2", "2", "2", "2", "2", "2", "3", "5", "6", "7", "8"]);
    cells.chunks(28).map(|row| row.join(" ") + "\n").collect::<String>() + "1\n"
}

fn read(name: &str, bytes: impl Into<Vec<u8>>) -> Draft {
    Draft::all_in(bytes, &dialect(name)).swap_remove(0)
}

fn findings(draft: &Draft) -> Vec<(Severity, &'static str)> {
    lint(draft).iter().map(|fault| (fault.severity(), fault.code())).collect()
}

/// Lint fails `broken`, the other commands read it as `clean`, and a fix of this safety makes it
/// so.
#[track_caller]
fn assert_unloadable(name: &str, broken: impl Into<Vec<u8>>, clean: &str, safety: Safety) {
    let draft = read(name, broken);
    assert_eq!(findings(&draft), [(Severity::Error, "unloadable")], "{}", draft.text());
    assert!(Maze::new(&draft).is_ok());
    assert_eq!(letters(&draft), letters(&read(name, clean)));
    assert_eq!(lint(&draft)[0].automatic_fix().unwrap().safety, safety);
    let (fixed, _) = fix_all(&[draft], &Linter::default(), safety);
    assert_eq!(String::from_utf8_lossy(&fixed[0].to_bytes()), clean);
}

#[test]
fn no_game_reads_a_title_a_byte_order_mark_or_utf16() {
    let level = console_level();
    for (name, clean) in [("berkeley", BERKELEY), ("jpacman", JPACMAN), ("pacman4console", &level)]
    {
        assert_eq!(findings(&read(name, clean)), []);
        assert_unloadable(name, format!("my level\n{clean}"), clean, Safety::Unsafe);
        for encoding in [Encoding::Utf8Bom, Encoding::Utf16Le] {
            assert_unloadable(name, encoding.encode(clean), clean, Safety::Safe);
        }
    }
}

#[test]
fn a_blank_line_breaks_a_game_that_reads_lines_and_not_one_that_reads_numbers() {
    let blanked = |clean: &str| {
        [
            format!("\n{clean}"),
            format!("{clean}\n"),
            clean.replacen('\n', "\n\n", 2).replacen("\n\n", "\n", 1),
        ]
    };
    for (name, clean) in [("berkeley", BERKELEY), ("jpacman", JPACMAN)] {
        for broken in blanked(clean) {
            assert_unloadable(name, broken, clean, Safety::Safe);
        }
    }
    for text in blanked(&console_level()) {
        assert_eq!(findings(&read("pacman4console", text)), []);
    }
}

#[test]
fn only_jpacman_minds_a_space_after_a_row() {
    let spaced = |clean: &str| clean.replacen('\n', " \n", 2).replacen(" \n", "\n", 1);
    assert_unloadable("jpacman", spaced(JPACMAN), JPACMAN, Safety::Safe);
    assert_unloadable("jpacman", format!("{}z\n", JPACMAN.trim_end()), JPACMAN, Safety::Unsafe);
    assert_eq!(findings(&read("berkeley", spaced(BERKELEY))), []);
    assert_eq!(findings(&read("pacman4console", spaced(&console_level()))), []);
}

#[test]
fn cells_must_be_separated_as_the_game_expects() {
    let level = console_level();
    for separator in ["", ",", ", "] {
        assert_unloadable("pacman4console", level.replace(' ', separator), &level, Safety::Safe);
    }
    let with_commas = |row: &str| Vec::from_iter(row.chars().map(String::from)).join(",") + "\n";
    let broken: String = BERKELEY.lines().map(with_commas).collect();
    assert_unloadable("berkeley", broken, BERKELEY, Safety::Safe);
}

#[test]
fn several_faults_are_mended_in_one_run() {
    let broken = read("jpacman", format!("\u{feff}\n{}\n", JPACMAN.replace("G#", "G# ")));
    let (fixed, fixes) = fix_all(&[broken], &Linter::default(), Safety::Safe);
    assert_eq!((fixed[0].to_bytes(), fixes), (JPACMAN.into(), 3));
}

#[test]
fn a_second_maze_in_a_level_file_is_an_error_but_mazes_in_code_are_no_level_file() {
    let two = Draft::all_in(format!("{JPACMAN}\n{JPACMAN}"), &dialect("jpacman"));
    assert_eq!(findings(&two[1]), [(Severity::Error, "unloadable")]);
    assert_eq!(findings(&read("berkeley", format!("layout = \"\"\"\n{BERKELEY}\"\"\"\n"))), []);
}

#[test]
fn what_a_game_overlooks_is_a_warning_and_is_played_as_the_game_has_it() {
    let level = console_level();
    let cases = [
        ("berkeley", BERKELEY.replace("o%", "o%%%"), Pos::new(1, 1)),
        ("berkeley", BERKELEY.replace("%P..", "%P.x"), Pos::new(1, 1)),
        // The first from the left, and not the first from the top.
        ("jpacman", JPACMAN.replace("#P..", "#..P").replace("#.###.", "#P###."), Pos::new(1, 2)),
        ("pacman4console", level.replace("9 2 2", "9 2 9"), Pos::new(3, 1)),
        ("pacman4console", level[..level.len() - 2].to_owned(), Pos::new(1, 1)),
    ];
    for (name, text, start) in cases {
        let draft = read(name, text);
        assert_eq!(findings(&draft), [(Severity::Warning, "loader-quirk")], "{}", draft.text());
        assert_eq!(Maze::new(&draft).unwrap().start(), start, "{}", draft.text());
    }
}
