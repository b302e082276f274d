use proptest::prelude::*;

use super::*;
use crate::testing::{dialect, hosts, letters, read, rows, seeded};

fn converted(from: &str, text: &str, to: &str) -> (String, Vec<String>) {
    let converted = convert(&read(from, text), &dialect(to)).unwrap();
    (converted.draft.text().to_owned(), converted.remarks)
}

fn imported(from: &str, text: &str) -> String {
    converted(from, text, "native").0
}

fn fault(from: &str, text: &str) -> String {
    convert(&read(from, text), &Dialect::native()).unwrap_err()[0].to_string()
}

/// A pacman4console level that begins with these cells, and is otherwise wall.
fn level(cells: &str, between_rows: &str) -> String {
    let cells: Vec<&str> = cells.split(' ').chain(std::iter::repeat("1")).take(28 * 29).collect();
    cells.chunks(28).map(|row| row.join(" ") + between_rows).collect::<String>() + "7\n"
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
    assert!(converted("jpacman", "#### \n#PG# \n", "native").1[0].contains("stray white space"));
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
    for between_rows in ["\n", " "] {
        let text = imported("pacman4console", &level("9 2 9 3 4 5", between_rows));
        assert!(text.starts_with("..P*.GWWW"), "{text}");
    }
}

#[test]
fn malformed_files_are_pointed_at() {
    assert!(fault("jpacman", "####\n#Px#\n").starts_with("2:3: error[malformed-import]: `x`"));
    assert!(fault("jpacman", "####\n\n#PG#\n").starts_with("2:1: "));
    assert!(fault("berkeley", "%%%%\n%P%\n").ends_with("row 2 has 3 cells; row 1 has 4"));
    assert!(fault("pacman4console", &level("9 12", "\n")).starts_with("1:3: "));
    let whole = level("9 5", "\n");
    assert!(fault("pacman4console", &whole[56..]).ends_with("loads only 28x29"));
    assert!(fault("pacman4console", whole.trim_end_matches("7\n")).contains("level's number"));
}

#[test]
fn starts_that_the_grid_lacks_are_written_in() {
    let text = "1111111\n1000001\n1012101\n1012101\n1011101\n1000001\n1111111\n";
    let (map, _) = converted("1=W,0=.,2=D", text, "extended");
    assert_eq!(map, rows("WWWWWWW W.....W W.WDW.W W.WGW.W W.WWW.W W..P..W WWWWWWW"));
}

#[test]
fn what_is_lost_is_said_and_so_is_a_new_fault() {
    let map = rows("WWWWW .P*G. WWWWW");
    let (berkeley, lost) = converted("native", &map, "berkeley");
    assert_eq!((berkeley, lost[0].contains("no tunnels")), (rows("%%%%%%% %.PoG.% %%%%%%%"), true));
    let (jpacman, lost) = converted("native", &map, "jpacman");
    assert_eq!((jpacman, lost[0].contains("no power pill")), (rows("##### .P.G. #####"), true));
    let (_, lost) = converted("native", &rows("WWWWWWWWW .P..W..G. WWWWWWWWW"), "berkeley");
    assert!(lost[1].contains("3 pills cannot be reached") && lost[1].contains("sealed off"));
}

#[test]
fn floor_and_ghosts_survive_between_dialects_that_have_them() {
    let (text, lost) = converted("berkeley", "%%%%%%%%\n%P . G2%\n%%%%%%%%\n", "jpacman");
    assert_eq!((&*text, lost.len()), ("########\n#P . GG#\n########\n", 0));
}

#[test]
fn pacman4console_is_padded_or_refused_and_has_four_ghosts() {
    for map in ["WWWWWWW .P...G. WWWWWWW", "PG"] {
        let (level, _) = converted("native", &rows(map), "pacman4console");
        assert_eq!(level.split_whitespace().count(), 813);
        assert_eq!(["5", "6", "7", "8", "9"].map(|start| level.matches(start).count()), [1; 5]);
        assert!(
            level.lines().any(|line| line.starts_with("0 0") && line.ends_with("0 0")),
            "the tunnel reaches both edges"
        );
    }
    let (level, _) = converted("native", &rows("WWWWWWWW WP....GW WWWWWWWW"), "pacman4console");
    assert!(level.contains("1 9 2 8 7 6 5 1"), "the first ghost is on G, and the others follow");
    let refusal = convert(&Draft::built_in(), &dialect("pacman4console")).unwrap_err();
    assert!(refusal[0].code() == "does-not-fit" && refusal[0].message().contains("28x29"));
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
        assert_eq!(converted(name, text, name), (text.to_owned(), Vec::new()));
    }
}

#[test]
fn a_maze_is_put_into_source_code_in_place_of_the_old_one() {
    let (host, new) = (hosts::C_ARRAY, "WWWWWW WP..GW W.WW.W W....W WWWWWW");
    let file = Draft::from_bytes(host.write("WWWWWWW WP...GW WWWWWWW"));
    let implanted = |source: &Draft| {
        let mut maze = convert(source, &host.dialect()).unwrap();
        implant(&mut maze, &file).map(|()| maze.draft)
    };
    let whole = implanted(&Draft::from_bytes(rows(new))).unwrap();
    assert_eq!((letters(&whole), whole.text()), (new.into(), &*host.write(new)));
    let in_other_code = Draft::all_in(format!("int other;{}", host.write(new)), &host.dialect());
    assert_eq!(implanted(&in_other_code[0]).unwrap().text(), host.write(new));
    assert!(implanted(&Draft::from_bytes("WP..GW")).unwrap_err().contains("not be found"));
}

#[test]
fn a_maze_put_into_source_code_keeps_its_ghosts_symbols() {
    let legend = "#=W,a=G,b=G";
    let file = Draft::from_bytes("m = ['#####', '#P..#', '#####']");
    let maze = read(legend, "#####\n#Pba#\n#####\n");
    let mut converted = Converted { draft: maze, remarks: Vec::new() };
    implant(&mut converted, &file).unwrap();
    assert_eq!(converted.draft.text(), "m = ['#####', '#Pba#', '#####']");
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
            let diagnostics = lint(&converted.draft);
            let mut errors = diagnostics.iter().filter(|it| it.is_format_error());
            let lacks_starts = errors.all(|error| error.code().starts_with("missing-"));
            prop_assert!(lacks_starts, "{:?}", diagnostics);
        }
    }
}
