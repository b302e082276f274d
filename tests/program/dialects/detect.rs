//! `detect` on a game's level files, and `lint` on those that the settings forgot.

use super::BOARD;
use crate::sandbox::{CLEAN, Sandbox, assert_contains, assert_lacks, assert_starts_with, utf16};

const LEVEL: &str = "\
xxxxxxxxxxxxxxx
xooooooxoooooox
xoxxxxoxoxxxxox
xooooooooooooox
xoxxoxxxxxoxxox
xoxxooogoooxxox
xoxxoxxxxxoxxox
xooooooMoooooox
xoxxxxoxoxxxxox
xooooooxoooooox
xxxxxxxxxxxxxxx
";
/// A table that names only the first level, and whose author has made `g` a fruit.
const TABLE: &str = "[dialects.mine] # checked
files = ['levels/level1.txt'] # so far
wall = ['x']
pill = ['o']
pacman = ['M']
other = ['g']
";

fn with_typo() -> String {
    LEVEL.replacen("xoo", "xo?", 1)
}

fn two_levels() -> Sandbox {
    Sandbox::with(&[("levels/level1.txt", LEVEL), ("levels/level2.txt", &with_typo())])
}

fn files_line(table: &str) -> &str {
    table.lines().find(|line| line.starts_with("files")).unwrap()
}

#[test]
fn a_folder_or_one_level_gives_a_table_for_every_level_and_the_next() {
    for path in ["levels", "levels/level1.txt", "."] {
        let sandbox = two_levels();
        sandbox.run(&format!("detect {path} --write")).succeeds().notes("left out `?`");
        sandbox.write("levels/level10.txt", with_typo());

        let faults = sandbox.run("lint levels --format short").faults();
        let typo = |level| format!("levels/level{level}.txt error[invalid-tile]");
        assert_eq!(faults, [typo(10), typo(2)], "{path}");
    }
}

#[test]
fn a_symbol_that_only_later_levels_have_is_in_the_table() {
    let sandbox = two_levels();
    sandbox.write("levels/level2.txt", LEVEL.replace("xooooooxoooooox", "x*oooooxooooo*x"));
    sandbox.run("detect levels/level1.txt").succeeds().prints("power = [\"*\"]");
}

#[test]
fn a_pattern_takes_in_no_maze_of_another_dialect() {
    let sandbox = two_levels();
    sandbox.write("levels/native.txt", CLEAN);
    assert_eq!(files_line(&sandbox.run("detect levels").stdout), "files = [\"levels/level*.txt\"]");

    sandbox.write("levels/level3.txt", CLEAN);
    let outcome = sandbox.run("detect levels");
    outcome.notes("another dialect: levels/level3.txt and levels/native.txt");
    assert_eq!(
        files_line(&outcome.stdout),
        "files = [\"levels/level1.txt\", \"levels/level2.txt\"]"
    );
}

#[test]
fn a_pattern_without_a_folder_takes_in_no_map_further_down() {
    let sandbox = Sandbox::with(&[("a.txt", LEVEL), ("b.txt", LEVEL), ("maps/c.txt", CLEAN)]);
    sandbox.run("detect . --write").succeeds();
    assert_eq!(files_line(&sandbox.read("pacmaze.toml")), "files = [\"a.txt\", \"b.txt\"]");
}

#[test]
fn levels_with_other_names_are_pointed_out() {
    let sandbox = Sandbox::with(&[("maps/easy.ber", LEVEL), ("maps/hard.ber", LEVEL)]);
    let outcome = sandbox.run("detect maps/easy.ber");
    outcome.notes("maps/hard.ber would read").notes("pacmaze detect maps --write");
    sandbox.run("detect maps --write").succeeds();
    sandbox.run("lint").succeeds().prints("Checked 2 maps");
}

#[test]
fn a_folder_without_a_maze_is_refused() {
    let sandbox = Sandbox::with(&[("src/a.py", "print(1)\n")]);
    sandbox.run("detect src --write").fails(1, "found no grid");
    assert!(!sandbox.path("pacmaze.toml").exists());
}

#[test]
fn lint_warns_of_a_level_that_no_table_covers_whatever_its_extension() {
    for extension in ["txt", "ber"] {
        let name = |stem| format!("levels/{stem}.{extension}");
        let sandbox = Sandbox::with(&[
            (&name("level1"), LEVEL),
            (&name("level2"), &with_typo()),
            (&name("notes"), "xoxo, and good luck\n"),
            ("pacmaze.toml", &TABLE.replace("txt", extension)),
        ]);
        let warned = sandbox.run("lint levels --format short");
        warned.succeeds().prints("reads in the mine dialect");
        assert_eq!(warned.faults(), [format!("{} warning[not-a-map]", name("level2"))]);

        sandbox.run("lint levels --deny warnings").exits(1);
        sandbox.run(&format!("lint --only-maps --deny warnings {}", name("level2"))).exits(1);
        assert_lacks(&sandbox.run("lint levels --allow warnings").succeeds().stdout, "not-a-map");
    }
}

#[test]
fn write_adds_a_new_level_to_the_table_that_its_author_corrected() {
    let sandbox = two_levels();
    sandbox.write("pacmaze.toml", TABLE);
    sandbox.run("detect levels --write").succeeds().notes("to [dialects.mine]");
    let extended = TABLE.replace(".txt']", ".txt', \"levels/*.txt\"]");
    assert_eq!(sandbox.read("pacmaze.toml"), extended);
}

#[test]
fn writing_twice_changes_nothing() {
    for path in ["levels", "levels/level2.txt", "src/board.py", "a.lay"] {
        let sandbox = two_levels();
        sandbox.write("src/board.py", BOARD);
        sandbox.write("a.lay", "%%%%%%%\n%P. .G%\n%%%%%%%\n");
        let command = format!("detect {path} --write");
        assert_eq!(sandbox.run(&command).succeeds().stdout, "");
        let once = sandbox.read("pacmaze.toml");

        sandbox.run(&command).succeeds().notes("nothing was written");
        assert_eq!(sandbox.read("pacmaze.toml"), once);
    }
}

#[test]
fn write_keeps_the_encoding_and_the_line_ends_of_the_nearest_settings() {
    let sandbox = Sandbox::with(&[("game/src/board.py", BOARD), ("pacmaze.toml", "")]);
    let old = "# caf\u{e9}\r\npedantic = false";
    sandbox.write("game/pacmaze.toml", utf16(old, u16::to_le_bytes));
    sandbox.run("detect game/src/board.py --write").succeeds().notes("game/pacmaze.toml");

    let table = "\r\n[dialects.board]\r\nfiles = [\"src/board.py\"]\r\n";
    let start = utf16(&format!("{old}{table}"), u16::to_le_bytes);
    assert!(sandbox.read_bytes("game/pacmaze.toml").starts_with(&start));
    assert_eq!(sandbox.read("pacmaze.toml"), "");
    sandbox.run("lint game/src/board.py").succeeds();
}

#[test]
fn write_refuses_broken_settings_and_standard_input() {
    let sandbox = Sandbox::with(&[("board.py", BOARD), ("pacmaze.toml", "allow = [")]);
    sandbox.run("detect board.py --write").fails(2, "invalid-config");
    assert_eq!(sandbox.read("pacmaze.toml"), "allow = [");
    sandbox.pipe("detect - --write", BOARD).fails(2, "standard input");
}

#[test]
fn an_end_marker_stays_at_the_end_when_the_maze_changes_its_size() {
    let marked = format!("{}z\n", LEVEL.trim_end());
    let sandbox = Sandbox::with(&[("level.dat", &marked), ("small.txt", CLEAN)]);
    sandbox.run("detect level.dat --write").succeeds();
    sandbox.run("convert small.txt -o level.dat --force").succeeds();
    assert_eq!(sandbox.read("level.dat"), "xxxxxxx\nxMooogx\nxxxxxxxz\n");
}

#[test]
fn a_range_of_letters_is_refused_in_a_legend_and_in_a_table() {
    let sandbox = Sandbox::with(&[("a.txt", LEVEL)]);
    sandbox.run("lint a.txt --legend a-m=W").fails(2, "Ranges are numbers");

    sandbox.write("pacmaze.toml", "[dialects.mine]\nwall = ['a-m']\n");
    let outcome = sandbox.run("lint a.txt");
    assert_starts_with(&outcome.exits(2).stderr, "error[invalid-config]");
    assert_contains(&outcome.stderr, "Ranges are numbers");
}
