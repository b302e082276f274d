use proptest::prelude::*;

use super::*;
use crate::named::Named;
use crate::testing::{maze, rows, seeded};

fn imported(text: &str, format: Foreign) -> String {
    import(text, format).unwrap().draft.text().to_owned()
}

fn fault(text: &str, format: Foreign) -> String {
    import(text, format).unwrap_err().to_string()
}

fn exported(map: &str, format: Foreign) -> (String, Vec<String>) {
    let export = export(&maze(map), format).unwrap();
    (String::from_utf8(export.bytes).unwrap(), export.remarks)
}

#[test]
fn floor_becomes_pills_or_wall_and_the_first_reachable_ghost_is_kept() {
    let import = import("#########\r\n#G #P GG#\r\n#########\r\n", Foreign::Jpacman).unwrap();
    assert_eq!(import.draft.text(), rows("WWWWWWWWW WWWWP.G.W WWWWWWWWW"));
    assert_eq!(
        import.remarks,
        [
            "of 3 ghost starts, kept the one at row 2 column 7",
            "laid pills on 2 cells of bare floor",
            "walled up 2 cells of floor that Pac-Man cannot reach"
        ]
    );
}

#[test]
fn spaces_after_every_row_are_floor_but_not_silently() {
    assert!(
        import("#### \n#PG# \n", Foreign::Jpacman).unwrap().remarks[0]
            .contains("stray white space")
    );
}

#[test]
fn berkeley_is_stripped_cut_and_walled_in_and_gets_a_den() {
    assert_eq!(
        imported("  %%%%%\n%P. oxx\n%%%%%  \n\n", Foreign::Berkeley),
        rows("WWWWWW WP.G*W WWWWWW")
    );
}

#[test]
fn a_map_without_pacman_or_room_is_left_for_the_editor() {
    assert_eq!(imported("####\n# G#\n", Foreign::Jpacman), rows("WWWW W.GW"));
    assert_eq!(imported("P", Foreign::Jpacman), "P\n");
}

#[test]
fn pacman4console_doors_are_floor_and_the_last_start_counts() {
    let level = format!("9 2 9 3 4 5 {}7", "1 ".repeat(28 * 29 - 6));
    assert!(imported(&level, Foreign::Pacman4console).starts_with("..P*.GWWW"));
}

#[test]
fn malformed_files_are_pointed_at() {
    assert!(
        fault("####\n#Px#\n", Foreign::Jpacman).starts_with("2:3: error[malformed-import]: `x`")
    );
    assert!(fault("####\n\n#PG#\n", Foreign::Jpacman).starts_with("2:1: "));
    assert!(
        fault("%%%%\n%P%\n", Foreign::Berkeley).ends_with("this row has 3 cells; the first has 4")
    );
    assert!(fault("1 1\n1 12 1", Foreign::Pacman4console).starts_with("2:3: "));
    assert!(fault("1 1\n1", Foreign::Pacman4console).ends_with("the level ends after 3 numbers"));
    assert!(fault(&"1 ".repeat(814), Foreign::Pacman4console).starts_with("1:1627: "));
}

#[test]
fn a_legend_reads_any_characters() {
    let legend: Legend = "==W,,=_,@=P,o=*".parse().unwrap();
    assert_eq!(
        legend.import("======\n=@,oG=\n======").unwrap().draft.text(),
        rows("WWWWWW WP.*GW WWWWWW")
    );
    assert!(legend.import("=@?").unwrap_err().help().contains("`?=W`"));
    assert!("#=Q".parse::<Legend>().is_err() && "#W".parse::<Legend>().is_err());
}

#[test]
fn exports_say_what_is_lost() {
    let map = "WWWWW .P*G. WWWWW";
    let (berkeley, lost) = exported(map, Foreign::Berkeley);
    assert_eq!((berkeley, lost[0].contains("no tunnels")), (rows("%%%%%%% %.PoG.% %%%%%%%"), true));
    let (jpacman, lost) = exported(map, Foreign::Jpacman);
    assert_eq!((jpacman, lost[0].contains("no power pill")), (rows("##### .P.G. #####"), true));
}

#[test]
fn pacman4console_is_padded_or_refused_and_has_four_ghosts() {
    for map in ["WWWWWWW .P...G. WWWWWWW", "PG"] {
        let (level, _) = exported(map, Foreign::Pacman4console);
        assert_eq!(level.split_whitespace().count(), 813);
        assert_eq!(["5", "6", "7", "8", "9"].map(|start| level.matches(start).count()), [1; 5]);
        assert!(
            level.lines().any(|line| line.starts_with("0 0") && line.ends_with("0 0")),
            "the tunnel reaches both edges"
        );
    }
    assert!(
        export(&Maze::built_in(), Foreign::Pacman4console).unwrap_err().message().contains("28x29")
    );
}

#[test]
fn pictures_show_the_maze_and_are_bounded() {
    let pixels = |maze: &Maze| {
        let mut reader = ::png::Decoder::new(std::io::Cursor::new(draw(maze, Picture::Png).bytes))
            .read_info()
            .unwrap();
        let mut data = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut data).unwrap();
        (frame.width, frame.height, data)
    };
    let (width, height, data) = pixels(&maze("WWWWW WP*GW WWWWW"));
    let at = |x: usize, y: usize| &data[3 * (y * 120 + x)..][..3];
    assert_eq!((width, height), (120, 72));
    assert_eq!(
        [at(60, 6), at(44, 36), at(60, 36), at(84, 42)],
        [[0x21, 0x21, 0xff], [0xff, 0xff, 0], [0xff; 3], [0xff, 0, 0]]
    );
    let (width, height, _) = pixels(&maze(&format!("PG{}", ".".repeat(1022))));
    assert_eq!((width, height), (2048, 2));
    insta::assert_snapshot!(
        String::from_utf8(draw(&maze("WWWWWW WP.*GW WWWWWW"), Picture::Svg).bytes).unwrap()
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_is_refused_or_imported_without_a_format_error(text in "([%#.oPG1 é\t]{3}.?\r?\n){0,4}") {
        for format in Foreign::all() {
            let found = import(&text, format).map(|import| crate::lint(&import.draft)).unwrap_or_default();
            prop_assert!(found.iter().all(|found| !found.is_format_error() || found.code().starts_with("missing-")));
        }
    }
}
