//! What differs between two versions of a map: `diff`, under git too, and in the editor.

use std::process::Command;

use serde_json::json;

use crate::sandbox::{PROGRAM, Sandbox, assert_contains, assert_starts_with, items};

const OLD: &str = "WWWWWWW\nW*...*W\nW.WGW.W\nW.WWW.W\nW..P..W\nWWWWWWW\n";
/// [`OLD`] with two walls in row 2, and a new row 5.
const NEW: &str = "WWWWWWW\nW*W.W*W\nW.WGW.W\nW.WWW.W\nW.WWW.W\nW..P..W\nWWWWWWW\n";

fn versions() -> Sandbox {
    Sandbox::with(&[("old.txt", OLD), ("new.txt", NEW)])
}

/// `map` as a Python list of strings, with `#` for a wall.
fn in_python(map: &str) -> String {
    let map = map.replace('W', "#");
    let rows: Vec<&str> = map.lines().collect();
    format!("maze = {rows:#?}\n")
}

/// What git prints, without the user's own settings.
fn git(sandbox: &Sandbox, arguments: &[&str]) -> String {
    let identity = ["-c", "user.name=a", "-c", "user.email=a@example.com"];
    let mut command = Command::new("git");
    command.current_dir(sandbox.root()).env("GIT_CONFIG_GLOBAL", "").args(identity);
    let output = command.args(arguments).output().unwrap();
    String::from_utf8_lossy(&output.stdout).into_owned()
}

#[test]
fn a_change_is_drawn_with_its_problems_and_playtests() {
    let report = versions().run("diff old.txt new.txt --playtest --games 20 --ascii");
    report.exits(1);
    insta::assert_snapshot!(report.stdout);
}

#[test]
fn json_has_the_changed_cells_and_the_inserted_rows() {
    let change = versions().json("diff old.txt new.txt");
    let cells = items(&change["cells"]);
    assert_eq!(cells.len(), 9);
    assert_eq!(cells[0], json!({"row": 2, "column": 3, "old": ".", "new": "W"}));
    assert_eq!(cells[2], json!({"row": 5, "column": 1, "old": null, "new": "W"}));
    assert_eq!(change["rows"]["inserted"][0], 5);
}

#[test]
fn another_dialect_and_other_line_ends_are_no_change() {
    let sandbox = versions();
    sandbox.run("convert old.txt -o old.lay").succeeds();
    sandbox.pipe("diff - old.lay", OLD.replace('\n', "\r\n")).succeeds();
}

#[test]
fn a_file_that_is_missing_or_no_map_has_status_2() {
    let sandbox = versions();
    sandbox.write("notes.txt", "Not a map at all.\n");
    sandbox.run("diff old.txt notes.txt").fails(2, "not-a-map");
    sandbox.run("diff gone.txt new.txt").fails(2, "cannot read gone.txt");
}

#[test]
fn a_change_is_written_only_as_a_picture() {
    let sandbox = versions();
    sandbox.run("diff old.txt new.txt -o change.txt").fails(2, ".png or .svg");
    sandbox.run("diff old.txt new.txt -o change.svg").exits(1);
    assert_starts_with(&sandbox.read("change.svg"), "<svg");
}

#[test]
fn two_symbols_of_one_tile_that_change_places_are_a_change() {
    let map = |portals: &str| format!("WWWWWWW\nW{portals}W\nWP...GW\nWWWWWWW\n");
    let sandbox = Sandbox::with(&[("old.txt", &map("7...8")), ("new.txt", &map("8...7"))]);
    let command = "diff old.txt new.txt --legend 7=_,8=_";
    sandbox.run(command).exits(1).prints("`7` to `8`, 1 cell: 2:2");
    let first = json!({"row": 2, "column": 2, "old": "_", "new": "_", "symbols": ["7", "8"]});
    assert_eq!(sandbox.json(command)["cells"][0], first);
}

const SMALL: &str = "WWWWW\nWP.GW\nWWWWW\n";

fn with_levels(old: &[&str], new: &[&str]) -> Sandbox {
    let [old, new] = [old, new].map(|maps| maps.iter().copied().map(in_python).collect::<String>());
    Sandbox::with(&[("old.py", &old), ("new.py", &new)])
}

#[test]
fn an_inserted_level_is_one_new_maze_also_beside_an_edited_one() {
    let wide = "WWWWWWWWWWW\nW....G....W\nW.WWW.WWW.W\nW....P....W\nWWWWWWWWWWW\n";
    let edited = OLD.replace("W*...*W", "W.....W");
    let sandbox = with_levels(&[OLD, wide], &[SMALL, &edited, wide]);
    let reviews = sandbox.json("diff old.py new.py --legend #=W");
    let summary = |review: &serde_json::Value| {
        json!([review["old_maze"], review["maze"], items(&review["cells"]).len()])
    };
    let summaries: Vec<_> = items(&reviews).iter().map(summary).collect();
    assert_eq!(summaries, [json!([null, 1, 15]), json!([1, 2, 2]), json!([2, 3, 0])]);

    let report = sandbox.run("diff old.py new.py --legend #=W -o change.svg");
    report.exits(1).prints("new.py, maze 3 is the same maze as old.py, maze 2.");
    report.notes("shows only maze 1; 2 of 3 changed");
}

#[test]
fn a_file_with_more_mazes_than_are_read_is_refused() {
    let many = [SMALL; 1000];
    let sandbox = with_levels(&[&many[..], &[OLD]].concat(), &[&many[..], &[NEW]].concat());
    sandbox.run("diff old.py new.py --legend #=W").fails(2, "more than 1,000 mazes");
}

#[test]
fn the_manuals_recipe_works_under_git_on_a_maze_in_source_code() {
    if Command::new("git").arg("--version").output().is_err() {
        eprintln!("skipped: git is not installed");
        return;
    }
    let settings = "[dialects.mine]\nfiles = ['maps/m.py']\nwall = ['#']\npill = ['.']\n\
        power = ['*']\npacman = ['P']\nghost = ['G']\n";
    let sandbox = Sandbox::with(&[("pacmaze.toml", settings)]);
    git(&sandbox, &["init"]);
    for map in [OLD, NEW] {
        sandbox.write("maps/m.py", in_python(map));
        git(&sandbox, &["add", "."]);
        git(&sandbox, &["commit", "-m", "a"]);
    }

    let tool = format!("'{PROGRAM}' diff --path \"$BASE\"");
    let recipe = ["difftool", "-y", "--no-renames", "-x", &tool, "HEAD~", "HEAD", "--", "maps"];
    let report = git(&sandbox, &recipe);

    assert_contains(&report, "+++ b/maps/m.py: 7x7");
    assert_contains(&report, "inserted 1 row: 5");
}

#[cfg(unix)]
#[test]
fn the_editor_marks_what_changed_since_the_last_save() {
    use crate::keys::*;
    use crate::pty::Pty;

    let changed_power_pill = "●~";
    let sandbox = versions();
    let mut pty = Pty::edit(&sandbox, "old.txt");
    pty.types(&[DOWN, "2", RIGHT, POWER_PILL, "2", DOWN, INSERT_ROW]);
    pty.types(&[NEXT_OVERLAY; 5]).sees("since last save");
    pty.sees(changed_power_pill).sees("+ inserted");
    pty.types(&[SAVE]).sees("Saved").loses(changed_power_pill).loses("inserted");
    pty.types(&[UNDO]).sees("beside deleted");
}
