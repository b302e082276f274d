use proptest::prelude::*;

use super::*;
use crate::testing::hosts::C_ARRAY;
use crate::testing::{dialect, draft, letters, read, rows, seeded};

// A pacman4console level has a fixed size, and ends with its number. In its cells, 0 is floor,
// 1 a wall, 2 a pill, 3 a power pill, 4 a door, 5 to 8 the ghosts and 9 Pac-Man.
const LEVEL_WIDTH: usize = 28;
const LEVEL_HEIGHT: usize = 29;
const LEVEL_NUMBER: &str = "7\n";

/// The converted text, and the remarks on it.
fn converted(from: &str, text: &str, to: &str) -> (String, Vec<String>) {
    let converted = convert(&read(from, text), &dialect(to)).unwrap();
    (converted.draft.text().to_owned(), converted.remarks)
}

/// The text in the native dialect.
fn imported(from: &str, text: &str) -> String {
    converted(from, text, "native").0
}

/// The first reason why the text cannot be imported.
fn fault(from: &str, text: &str) -> String {
    convert(&read(from, text), &Dialect::native()).unwrap_err()[0].to_string()
}

/// A pacman4console level that begins with these cells, and is otherwise wall.
fn level(first_cells: &str, row_end: &str) -> String {
    let mut cells: Vec<&str> = first_cells.split(' ').collect();
    cells.resize(LEVEL_WIDTH * LEVEL_HEIGHT, "1");
    let rows = cells.chunks(LEVEL_WIDTH).map(|row| row.join(" ") + row_end);
    rows.collect::<String>() + LEVEL_NUMBER
}

#[test]
fn floor_becomes_pills_or_wall_and_the_first_reachable_ghost_is_kept() {
    let (text, remarks) = converted("jpacman", "#########\r\n#G #P GG#\r\n#########\r\n", "native");
    assert_eq!(text, rows("WWWWWWWWW WWWWP.G.W WWWWWWWWW"));
    assert_eq!(
        remarks,
        [
            "of 3 ghost starts, kept the one at row 2 column 7",
            "laid pills on 2 cells of bare floor",
            "walled up 2 cells of floor that Pac-Man cannot reach"
        ]
    );
}

#[test]
fn spaces_after_every_row_are_floor_but_not_silently() {
    let (_, remarks) = converted("jpacman", "#### \n#PG# \n", "native");
    assert!(remarks[0].contains("stray white space"), "{remarks:?}");
}

#[test]
fn berkeley_is_stripped_cut_and_walled_in_and_gets_a_den() {
    assert_eq!(imported("berkeley", "  %%%%%\n%P. oxx\n%%%%%  \n\n"), rows("WWWWWW WP.G*W WWWWWW"));
    assert_eq!(imported("berkeley", "%%%%%%\n%P.xG%\n%%%%%%\n"), rows("WWWWWW WP..GW WWWWWW"));
}

#[test]
fn a_map_without_pacman_or_room_is_left_for_the_editor() {
    assert_eq!(imported("jpacman", "####\n# G#\n"), rows("WWWW W.GW"));
    assert_eq!(imported("jpacman", "P"), "P\n");
}

#[test]
fn pacman4console_doors_are_floor_and_the_last_start_counts_however_the_lines_run() {
    for row_end in ["\n", " "] {
        let text = imported("pacman4console", &level("9 2 9 3 4 5", row_end));
        assert!(text.starts_with("..P*.GWWW"), "{text}");
    }
}

#[test]
fn malformed_files_are_pointed_at() {
    assert!(fault("jpacman", "####\n#Px#\n").starts_with("2:3: error[malformed-import]: `x`"));
    assert!(fault("extended", "WWWW\n\nWPGW\n").starts_with("2:1: "));
    assert!(fault("berkeley", "%%%%\n%P%\n").ends_with("row 2 has 3 cells; row 1 has 4"));
    assert!(fault("pacman4console", &level("9 12", "\n")).starts_with("1:3: "));
}

#[test]
fn a_pacman4console_level_needs_all_its_rows_and_a_missing_number_is_remarked_on() {
    let whole = level("9 5", "\n");
    let (_, without_first_row) = whole.split_once('\n').unwrap();
    let without_number = whole.trim_end_matches(LEVEL_NUMBER);
    assert!(fault("pacman4console", without_first_row).ends_with("loads only 28x29"));
    assert!(converted("pacman4console", without_number, "native").1[0].contains("level's number"));
}

#[test]
fn starts_that_the_grid_lacks_are_written_in() {
    let text = "1111111\n1000001\n1012101\n1012101\n1011101\n1000001\n1111111\n";
    let (map, _) = converted("1=W,0=.,2=D", text, "extended");
    assert_eq!(map, rows("WWWWWWW W.....W W.WDW.W W.WGW.W W.WWW.W W..P..W WWWWWWW"));
}

#[test]
fn the_loss_of_tunnels_or_power_pills_is_remarked_on() {
    for (to, expected, remark) in [
        ("berkeley", "%%%%%%% %.PoG.% %%%%%%%", "no tunnels"),
        ("jpacman", "##### .P.G. #####", "no power pill"),
    ] {
        let (text, remarks) = converted("native", &rows("WWWWW .P*G. WWWWW"), to);
        assert_eq!(text, rows(expected));
        assert!(remarks[0].contains(remark), "{remarks:?}");
    }
}

#[test]
fn another_rule_for_winning_is_remarked_on() {
    let (text, remarks) = converted("native", &rows("WWWWWWW WP*..GW WWWWWWW"), "berkeley");
    assert_eq!(remarks, ["berkeley is won without eating the power pills"]);
    let (_, remarks) = converted("berkeley", &text, "native");
    assert_eq!(remarks, ["unlike berkeley, native needs the power pills eaten too"]);
}

#[test]
fn the_faults_that_a_loss_brings_are_remarked_on() {
    // Only the tunnel joins the two halves.
    let (_, remarks) = converted("native", &rows("WWWWWWWWW .P..W..G. WWWWWWWWW"), "berkeley");
    assert!(remarks[1].contains("3 pills cannot be reached"), "{remarks:?}");
    assert!(remarks[1].contains("sealed off"), "{remarks:?}");
}

#[test]
fn floor_and_ghosts_survive_between_dialects_that_have_them() {
    let (text, remarks) = converted("berkeley", "%%%%%%%%\n%P . G2%\n%%%%%%%%\n", "jpacman");
    assert_eq!(text, "########\n#P . GG#\n########\n");
    assert_eq!(remarks, ["the ghost symbols `G` and `2` can no longer be told apart"]);
}

#[test]
fn a_small_map_is_padded_for_pacman4console_and_keeps_its_tunnel() {
    for map in ["WWWWWWW .P...G. WWWWWWW", "PG"] {
        let (level, _) = converted("native", &rows(map), "pacman4console");

        let cells_and_number = LEVEL_WIDTH * LEVEL_HEIGHT + 1;
        assert_eq!(level.split_whitespace().count(), cells_and_number, "{map}");
        for start in ["5", "6", "7", "8", "9"] {
            assert_eq!(level.matches(start).count(), 1, "{start} in\n{level}");
        }
        let reaches_both_edges = |line: &str| line.starts_with("0 0") && line.ends_with("0 0");
        assert!(level.lines().any(reaches_both_edges), "no tunnel in\n{level}");
    }
}

#[test]
fn pacman4consoles_first_ghost_is_on_the_den_and_the_others_follow() {
    let (level, _) = converted("native", &rows("WWWWWWWW WP....GW WWWWWWWW"), "pacman4console");
    assert!(level.contains("1 9 2 8 7 6 5 1"), "{level}");
}

#[test]
fn a_map_that_is_too_large_for_pacman4console_is_refused() {
    let faults = convert(&Draft::built_in(), &dialect("pacman4console")).unwrap_err();
    assert_eq!(faults[0].code(), "does-not-fit");
    assert!(faults[0].message().contains("28x29"), "{faults:?}");
}

#[test]
fn to_its_own_dialect_a_map_keeps_every_byte() {
    let level = level("9 5 6 7 8", " \r\n");
    let texts = [
        ("pacman4console", &*level),
        ("berkeley", "%%%%%\r\n%P 3%  \r\n%%%%%"),
        ("native", "\nPG\r"),
    ];
    for (name, text) in texts {
        let (converted, remarks) = converted(name, text, name);
        assert_eq!(converted, text, "{name}");
        assert!(remarks.is_empty(), "{name}: {remarks:?}");
    }
}

const NEW_MAZE: &str = "WWWWWW WP..GW W.WW.W W....W WWWWWW";

/// A file of C code, once `source` has taken the place of the maze in it.
fn implanted_in_c(source: &Draft) -> Result<Draft, String> {
    let file = Draft::from_bytes(C_ARRAY.write("WWWWWWW WP...GW WWWWWWW"));
    Ok(put_into(&file, source, &C_ARRAY.dialect())?.draft)
}

fn put_into(file: &Draft, source: &Draft, dialect: &Dialect) -> Result<Converted, String> {
    let slot = Slot::find(file, dialect, None, source.dialect()).map_err(|why| why.to_string())?;
    put(convert(source, dialect).unwrap(), source.dialect(), &slot).map_err(|why| why.to_string())
}

#[test]
fn a_maze_replaces_the_one_in_source_code_and_brings_no_code_of_its_own_along() {
    let other_code = format!("int other;{}", C_ARRAY.write(NEW_MAZE));
    for source in [&draft(NEW_MAZE), &Draft::all_in(other_code, &C_ARRAY.dialect())[0]] {
        let file = implanted_in_c(source).unwrap();
        assert_eq!(letters(&file), NEW_MAZE);
        assert_eq!(file.text(), C_ARRAY.write(NEW_MAZE));
    }
}

#[test]
fn a_maze_is_not_put_into_source_code_where_it_would_not_be_found_again() {
    let refusal = implanted_in_c(&Draft::from_bytes("WP..GW")).unwrap_err();
    assert!(refusal.contains("not be found"), "{refusal}");
}

#[test]
fn a_maze_put_into_source_code_keeps_its_ghosts_symbols() {
    let legend = "#=W,a=G,b=G";
    let file = Draft::from_bytes("m = ['#####', '#P..#', '#####']");
    let maze = read(legend, "#####\n#Pba#\n#####\n");

    let converted = put_into(&file, &maze, maze.dialect()).unwrap();

    assert_eq!(converted.draft.text(), "m = ['#####', '#Pba#', '#####']");
}

#[test]
fn a_converted_maze_takes_the_symbols_of_the_maze_that_it_replaces() {
    let file = Draft::from_bytes("%%%%%%%\r\n%P.123%\r\n%.....%\r\n%%%%%%%\r\n");
    let over_it = |map: &str| {
        let source = read("extended", &rows(map));
        let saved = put_into(&file, &source, &dialect("berkeley")).unwrap();
        (saved.draft.text().replace("\r\n", " "), saved.remarks)
    };
    let (moved, remarks) = over_it("WWWWWWW WP.G.GW W.G...W WWWWWWW");
    assert_eq!(moved, "%%%%%%% %P.1.3% %.2...% %%%%%%% ");
    assert!(remarks.is_empty(), "{remarks:?}");

    let (taller, remarks) = over_it("WWWWWWW W*****W WP..GGW W.....W WWWWWWW");
    assert_eq!(taller, "%%%%%%% %ooooo% %P..23% %.....% %%%%%%% ");
    assert_eq!(remarks[1..], ["the new maze lacks `1`"]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_is_refused_or_converted_to_a_map_that_lacks_at_most_a_start(
        text in "([%#.oPG1 é\t]{3}.?\r?\n){0,4}",
        from in prop::sample::select(Dialect::all_built_in()),
        to in prop::sample::select(Dialect::all_built_in()),
    ) {
        if let Ok(converted) = convert(&Draft::all_in(text, &from)[0], &to) && from != to {
            for error in lint(&converted.draft).iter().filter(|fault| fault.is_format_error()) {
                prop_assert!(error.code().starts_with("missing-"), "{:?}", error);
            }
        }
    }
}
