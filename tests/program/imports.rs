//! Reading Tiled maps and other exports, with the files to which they refer.

use crate::sandbox::{Sandbox, utf16};

const MAZE: &str = "WWWWWWW\nWP...*W\nW.WWW.W\nW....GW\nWWWWWWW\n";
const TILESET: &str = r#"<tileset name="set" tilewidth="8" tileheight="8">
    <tile id="0" type="wall"/><tile id="1" type="pill"/><tile id="2" type="power"/>
    <tile id="3" type="pacman"/><tile id="4" type="ghost"/></tileset>"#;
const UNTYPED: &str = r#"<tileset name="set" tilewidth="8" tileheight="8"/>"#;

/// [`MAZE`], with its walls in one layer, its pills in another, and its tileset at `source`.
fn two_layers(source: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="7" height="5" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="{source}"/>
<layer name="walls"><data encoding="csv">
1,1,1,1,1,1,1,
1,0,0,0,0,0,1,
1,0,1,1,1,0,1,
1,0,0,0,0,0,1,
1,1,1,1,1,1,1
</data></layer>
<layer name="pills"><data encoding="csv">
0,0,0,0,0,0,0,
0,4,2,2,2,3,0,
0,2,0,0,0,2,0,
0,2,2,2,2,5,0,
0,0,0,0,0,0,0
</data></layer>
</map>"#
    )
}

#[test]
fn a_map_of_two_layers_is_the_same_game_as_its_text() {
    let map = two_layers("../art/set.tsx");
    let sandbox = Sandbox::with(&[("levels/a.tmx", &map), ("a.txt", MAZE)]);
    sandbox.write("art/set.tsx", utf16(TILESET, u16::to_le_bytes));
    assert_eq!(sandbox.run("convert levels/a.tmx").stdout, MAZE);
    sandbox.run("diff a.txt levels/a.tmx").succeeds();
    for file in ["a.txt", "levels/a.tmx"] {
        sandbox.run(&format!("solve {file} --ghosts 0")).succeeds().prints("15 steps");
    }
}

#[test]
fn tiles_with_no_type_take_a_legend_or_a_table() {
    let sandbox = Sandbox::with(&[("a.tmx", &two_layers("set.tsx")), ("set.tsx", UNTYPED)]);
    sandbox.run("convert a.tmx").fails(1, "has no type").notes("--legend");
    assert_eq!(sandbox.run("convert a.tmx --legend 1=W,2=.,3=*,4=P,5=G").stdout, MAZE);

    let lists = "wall=[1]\npill=[2]\npower=[3]\npacman=[4]\nghost=[5]";
    sandbox.write("pacmaze.toml", format!("[dialects.game]\nfiles=['*.tmx']\n{lists}"));
    assert_eq!(sandbox.run("convert a.tmx").stdout, MAZE);
    sandbox.run("lint a.tmx").exits(1).prints("this is a Tiled map");
    sandbox.run("generate --size 11x11 -o a.tmx --into 1").fails(2, "it is a Tiled map");
}

#[test]
fn a_legend_still_reads_a_plain_grid_in_csv_or_json() {
    let csv = "1,1,1,1,1\n1,5,0,6,1\n1,1,1,1,1\n";
    let json = r#"{"layers": [[1,1,1,1,1], [1,5,0,6,1], [1,1,1,1,1]]}"#;
    let sandbox = Sandbox::with(&[("a.csv", csv), ("a.json", json)]);
    for file in ["a.csv", "a.json"] {
        let outcome = sandbox.run(&format!("convert {file} --legend 1=W,0=.,5=G,6=P"));
        assert_eq!(outcome.stdout, "WWWWW\nWG.PW\nWWWWW\n");
    }
}

#[test]
fn a_tileset_that_cannot_be_read_is_named_with_the_reason() {
    let sandbox = Sandbox::with(&[("empty", ""), ("folder/file", "")]);
    sandbox.write("huge", " ".repeat(9 << 20));
    for (name, reason) in
        [("gone", "`gone`"), ("empty", "is empty"), ("folder", "regular file"), ("huge", "8 MiB")]
    {
        sandbox.write("a.tmx", two_layers(name));
        sandbox.run("convert a.tmx").fails(1, "cannot read the tileset").notes(reason);
    }
}

#[cfg(unix)]
#[test]
fn a_map_that_names_a_pipe_does_not_wait_for_it() {
    let sandbox = Sandbox::with(&[("a.tmx", &two_layers("pipe"))]);
    let made = std::process::Command::new("mkfifo").arg(sandbox.path("pipe")).status();
    assert!(made.unwrap().success());
    sandbox.run("convert a.tmx").fails(1, "not a regular file");
}

#[test]
fn lint_names_an_export_and_gives_a_command_that_checks_it() {
    let sandbox = Sandbox::with_map(MAZE);
    for (name, format) in
        [("a.tmx", "a Tiled map"), ("a.tmj", "a Tiled map"), ("a.json", "JSON"), ("a.csv", "CSV")]
    {
        sandbox.run(&format!("convert map.txt -o {name}")).succeeds();
        let convert = format!("convert {name} --to extended");
        let lint = "lint --dialect extended -";
        let advice = format!("`pacmaze {convert} | pacmaze {lint}`");
        sandbox.run(&format!("COLUMNS=200 lint {name}")).exits(1).prints(format).prints(&advice);
        sandbox.pipe(lint, sandbox.run(&convert).stdout).succeeds();
    }
}

#[test]
fn a_mistake_in_an_export_is_pointed_at() {
    let sandbox = Sandbox::with(&[("a.csv", "sep=,\n0,0,0,0,0\n0,5,1,,0\n0,0,0,0,0\n")]);
    sandbox.run("convert a.csv").fails(1, "is an empty cell").notes("a.csv:3:7");
}
