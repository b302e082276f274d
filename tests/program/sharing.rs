//! `diff`, animations, and files for engines.

use std::process::Command;

use crate::pty::*;
use crate::sandbox::{EASY, Sandbox};

const OLD: &str = "WWWWWWW\nW*...*W\nW.WGW.W\nW.WWW.W\nW..P..W\nWWWWWWW\n";
const NEW: &str = "WWWWWWW\nW*W.W*W\nW.WGW.W\nW.WWW.W\nW.WWW.W\nW..P..W\nWWWWWWW\n";

fn versions() -> Sandbox {
    Sandbox::with(&[("old.txt", OLD), ("new.txt", NEW)])
}

#[test]
fn a_change_is_drawn_with_its_problems_and_playtests() {
    let changed = versions().run("diff old.txt new.txt --playtest --games 20 --ascii");
    assert_eq!(changed.status, 1);
    insta::assert_snapshot!(changed.out);
}

#[test]
fn json_has_the_cells_and_the_status_tells_same_from_changed_from_bad() {
    let sandbox = versions();
    let json = sandbox.run("diff old.txt new.txt --format json").json();
    assert_eq!(
        json["cells"][0],
        serde_json::json!({"row": 2, "column": 3, "old": ".", "new": "W"})
    );
    assert_eq!(
        json["cells"][2],
        serde_json::json!({"row": 5, "column": 1, "old": null, "new": "W"})
    );
    assert_eq!(
        (json["cells"].as_array().unwrap().len(), &json["rows"]["inserted"][0]),
        (9, &5.into())
    );
    sandbox.run("convert old.txt -o old.lay");
    assert_eq!(sandbox.pipe("diff - old.lay", OLD.replace('\n', "\r\n")).status, 0);
    sandbox.write("notes.txt", "Not a map at all.\n");
    sandbox.run("diff old.txt notes.txt").fails(2, "not-a-map");
    sandbox.run("diff gone.txt new.txt").fails(2, "cannot read gone.txt");
    sandbox.run("diff old.txt new.txt -o change.txt").fails(2, ".png or .svg");
    assert_eq!(sandbox.run("diff old.txt new.txt -o change.svg").status, 1);
    assert!(sandbox.read("change.svg").starts_with("<svg"));
}

#[test]
fn the_manuals_recipe_works_under_git_on_a_maze_in_source_code() {
    let code =
        |map: &str| format!("maze = {:#?}\n", map.replace('W', "#").lines().collect::<Vec<_>>());
    let settings = "[dialects.mine]\nfiles = ['maps/m.py']\nwall = ['#']\npill = ['.']\n\
        power = ['*']\npacman = ['P']\nghost = ['G']\n";
    let sandbox = Sandbox::with(&[("pacmaze.toml", settings), ("maps/m.py", &code(OLD))]);
    let git = |arguments: &[&str]| {
        let identity = ["-c", "user.name=a", "-c", "user.email=a@example.com"];
        let mut command = Command::new("git");
        command.current_dir(sandbox.path("")).env("GIT_CONFIG_GLOBAL", "").args(identity);
        command.args(arguments).output().map(|it| String::from_utf8_lossy(&it.stdout).into_owned())
    };
    if git(&["init"]).is_err() {
        return eprintln!("skipped: there is no git");
    }
    for map in [OLD, NEW] {
        sandbox.write("maps/m.py", code(map));
        git(&["add", "."]).and(git(&["commit", "-m", "a"])).unwrap();
    }
    let tool = format!("'{}' diff --path \"$BASE\"", env!("CARGO_BIN_EXE_pacmaze"));
    let shown =
        git(&["difftool", "-y", "--no-renames", "-x", &tool, "HEAD~", "HEAD", "--", "maps"])
            .unwrap();
    assert!(
        shown.contains("+++ b/maps/m.py: 7x7") && shown.contains("inserted 1 row: 5"),
        "{shown}"
    );
}

#[test]
fn the_editor_marks_what_changed_since_the_last_save() {
    let sandbox = versions();
    let mut pty = Pty::edit(&sandbox, "old.txt");
    pty.types(&[DOWN, "2", RIGHT, "*", "2", DOWN, "i", "ooooo"]).sees("since last save");
    pty.sees("●~").sees("+ inserted").types(&[SAVE]).sees("Saved").loses("●~").loses("inserted");
    pty.types(&[UNDO]).sees("beside deleted");
}

#[test]
fn games_are_written_as_animations_of_bounded_size() {
    let sandbox = Sandbox::with(&[("map.txt", EASY)]);
    let size =
        |name| std::fs::read(sandbox.path(name)).map(|it| (it.starts_with(b"GIF89a"), it.len()));
    assert_eq!(sandbox.run("solve map.txt --gif win.gif").err, "");
    assert!(matches!(size("win.gif"), Ok((true, 1000..))));
    let long = sandbox.run("play map.txt --moves 900000. --gif long.gif --ghosts 0");
    assert!(long.err.contains("of the 900,000 steps"), "{}", long.err);
    assert!(matches!(size("long.gif"), Ok((true, ..3_000_000))));
    sandbox.run("play map.txt --moves L --gif map.txt").fails(2, "must end in .gif");
    sandbox.run("play map.txt --gif a.gif").fails(2, "--moves");
}

#[test]
fn files_for_engines_go_by_their_names_and_come_back() {
    let sandbox = versions();
    for name in ["m.tmx", "m.tmj", "m.csv", "m.json", "tiled.json --to tmj"] {
        assert_eq!(sandbox.run(&format!("convert old.txt -o {name}")).status, 0);
        let name = name.split(' ').next().unwrap();
        assert_eq!(sandbox.run(&format!("convert {name}")).out, OLD, "{name}");
    }
    assert!(sandbox.read("m.csv").starts_with("0,0,0,0,0,0,0\n0,2,1,"));
    assert!(std::fs::read(sandbox.path("pacmaze-tiles.png")).unwrap().starts_with(b"\x89PNG"));
    sandbox.write("pacmaze-tiles.png", "repainted");
    sandbox.run("convert old.txt -o m.tmx --force");
    assert_eq!(sandbox.read("pacmaze-tiles.png"), "repainted");
    for wrong in
        ["native -o a.png", "json -o a.tmx", "svg -o a.gif", "native -o a.lay", "csv -o a.json"]
    {
        sandbox.run(&format!("convert old.txt --to {wrong}")).fails(2, "would hold");
    }
    sandbox.run("generate -o a.tmx").fails(2, "not a Tiled map");
}
