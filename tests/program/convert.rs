//! `convert`: other dialects, pictures, and files for game engines.

use crate::sandbox::{CLEAN, Sandbox, assert_starts_with, utf16};

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
/// Has every native tile.
const COURTYARD: &str = "WWWWWWW\nW*...*W\nW.WGW.W\nW.WWW.W\nW..P..W\nWWWWWWW\n";

#[test]
fn maps_go_out_by_extension_and_come_back_by_content() {
    let sandbox = Sandbox::with_map(CLEAN);
    sandbox.run("convert map.txt -o map.lay").succeeds();
    assert_eq!(sandbox.run("convert map.lay").stdout, CLEAN);

    let jpacman = sandbox.run("convert map.lay --to jpacman").stdout;
    assert_eq!(sandbox.pipe("convert -", jpacman).stdout, CLEAN);
}

#[test]
fn a_map_is_padded_for_a_dialect_of_one_size() {
    let sandbox = Sandbox::with_map(CLEAN);
    sandbox.run("convert map.txt -o map.dat").succeeds().notes("padded");
    assert_eq!(sandbox.run("convert map.dat").stdout.lines().count(), 29);
}

#[test]
fn pictures_are_png_or_svg() {
    let sandbox = Sandbox::with_map(CLEAN);
    sandbox.run("convert map.txt -o map.PNG").succeeds();
    assert!(sandbox.read_bytes("map.PNG").starts_with(PNG_SIGNATURE));
    assert_starts_with(&sandbox.run("convert map.txt --to svg").stdout, "<svg");
    sandbox.run("convert map.txt -o map.jpg").fails(2, "not a picture");
}

#[test]
fn no_file_is_replaced_unasked() {
    let sandbox = Sandbox::with(&[("map.txt", CLEAN), ("old.txt", COURTYARD)]);
    for command in ["convert map.txt", "generate"] {
        sandbox.run(&format!("{command} -o old.txt")).fails(2, "replace it with --force");
        assert_eq!(sandbox.read("old.txt"), COURTYARD);
    }
}

#[test]
fn an_import_may_be_in_utf16_and_gets_pills_on_its_floor() {
    let sandbox = Sandbox::empty();
    sandbox.write("board", utf16("\r\n#######\r\n#P. .G#\r\n#######", u16::to_le_bytes));
    let outcome = sandbox.run("convert board");
    outcome.succeeds().notes("laid pills on 1 cell");
    assert_eq!(outcome.stdout, CLEAN);
}

#[test]
fn a_legend_gives_an_imports_symbols() {
    let sandbox = Sandbox::with(&[("art.txt", "=======\n=@---G=\n=======\n")]);
    assert_eq!(sandbox.run("convert art.txt --legend -=_,==W,@=P").stdout, CLEAN);
}

#[test]
fn a_malformed_file_writes_nothing() {
    let sandbox = Sandbox::with(&[("bad", "#######\n#P.x.G#\n#######\n")]);
    sandbox.run("convert bad -o out.txt").fails(1, "bad:2:4");
    assert!(!sandbox.path("out.txt").exists());
}

#[test]
fn an_unfinished_map_is_written_and_its_error_reported() {
    let sandbox = Sandbox::with(&[("bare", "#####\n#..G#\n#####\n")]);
    sandbox.run("convert bare -o out.txt").fails(1, "missing-pacman");
    assert_eq!(sandbox.read("out.txt"), "WWWWW\nW..GW\nWWWWW\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named() {
    Sandbox::with_map(CLEAN).run("convert map.txt -o /dev/full").fails(2, "no space left");
}

#[test]
fn files_for_engines_go_by_their_names_and_come_back() {
    let sandbox = Sandbox::with_map(COURTYARD);
    for (name, flags) in
        [("m.tmx", ""), ("m.tmj", ""), ("m.csv", ""), ("m.json", ""), ("tiled.json", "--to tmj")]
    {
        sandbox.run(&format!("convert map.txt -o {name} {flags}")).succeeds();
        assert_eq!(sandbox.run(&format!("convert {name}")).stdout, COURTYARD, "{name}");
    }
    assert_starts_with(&sandbox.read("m.csv"), "0,0,0,0,0,0,0\n0,2,1,");
}

#[test]
fn a_tiled_map_gets_a_tile_set_which_is_never_replaced() {
    let sandbox = Sandbox::with_map(COURTYARD);
    sandbox.run("convert map.txt -o m.tmx").succeeds();
    assert!(sandbox.read_bytes("pacmaze-tiles.png").starts_with(PNG_SIGNATURE));

    sandbox.write("pacmaze-tiles.png", "repainted");
    sandbox.run("convert map.txt -o m.tmx --force").succeeds();
    assert_eq!(sandbox.read("pacmaze-tiles.png"), "repainted");
}

#[test]
fn a_format_that_contradicts_the_files_name_is_refused() {
    let sandbox = Sandbox::with_map(COURTYARD);
    for (format, name) in [
        ("native", "a.png"),
        ("json", "a.tmx"),
        ("svg", "a.gif"),
        ("native", "a.lay"),
        ("csv", "a.json"),
        ("native", "a.html"),
    ] {
        sandbox.run(&format!("convert map.txt --to {format} -o {name}")).fails(2, "would hold");
        assert!(!sandbox.path(name).exists(), "{name}");
    }
}

const PYTHON_SETTINGS: &str = "[dialects.game]\nfiles = ['*.py']\nwall = ['#']\npill = ['.']\n\
    power = ['o']\npacman = ['P']\nghost = ['G']\n";

/// A native map as a list of strings in the dialect of [`PYTHON_SETTINGS`].
fn declared(name: &str, map: &str) -> String {
    let rows: String = map.lines().map(|row| format!("    '{row}',\n")).collect();
    format!("{name} = [\n{}]\n", rows.replace('W', "#").replace('*', "o"))
}

#[test]
fn text_that_is_not_a_maze_is_never_replaced() {
    let code = "import sys\nMAZE = []\n";
    let program = format!("int a;\n{}", declared("m", CLEAN));
    let files = [("empty.py", code), ("game.c", &program), ("notes.txt", "Buy milk.\n")];
    let sandbox = Sandbox::with(&files);
    sandbox.write("map.txt", COURTYARD);
    sandbox.write("pacmaze.toml", PYTHON_SETTINGS);
    for (name, text) in files {
        for command in ["convert map.txt", "generate --size 11x11"] {
            for flag in ["--force", "--into 1"] {
                sandbox.run(&format!("{command} -o {name} {flag}")).fails(2, "never replaced");
            }
        }
        for format in ["json", "csv", "tmx"] {
            let command = format!("convert map.txt --to {format} -o {name} --force");
            sandbox.run(&command).fails(2, "not a maze that pacmaze exported");
        }
        for format in ["svg", "png"] {
            let command = format!("convert map.txt --to {format} -o {name} --force");
            sandbox.run(&command).fails(2, "nothing else is replaced");
        }
        assert_eq!(sandbox.read(name), text);
    }
}

#[test]
fn force_replaces_a_file_that_is_one_maze_in_any_dialect_and_keeps_a_title() {
    let sandbox = Sandbox::with_map(COURTYARD);
    for old in [CLEAN, "WWWWWWW\nWP.x.GW\nWWWWW\n", "#######\n#P. .G#\n#######\n", "\n"] {
        sandbox.write("old.txt", old);
        sandbox.run("convert map.txt -o old.txt --force").succeeds();
        assert_eq!(sandbox.read("old.txt"), COURTYARD, "over {old}");
    }
    sandbox.write("old.txt", format!("Level one\n{CLEAN}"));
    sandbox.run("convert map.txt -o old.txt --force").succeeds().notes("kept the rest");
    assert_eq!(sandbox.read("old.txt"), format!("Level one\n{COURTYARD}"));
}

#[test]
fn into_chooses_among_several_mazes_which_force_lists_by_line() {
    let both = |second: &str| declared("ONE", CLEAN) + &declared("TWO", second);
    let sandbox = Sandbox::with(&[("map.txt", COURTYARD), ("pacmaze.toml", PYTHON_SETTINGS)]);
    sandbox.write("two.py", both(CLEAN));
    sandbox.write("two.txt", format!("{CLEAN}\n{CLEAN}"));

    let listed = "1 (7x3 at line 2) and 2 (7x3 at line 7)";
    sandbox.run("convert map.txt -o two.py --force").fails(2, listed).notes("--into N");
    sandbox.run("convert map.txt -o two.txt --force").fails(2, "2 grids");
    sandbox.run("convert map.txt -o two.py --into 3").fails(2, "no maze 3");
    sandbox.run("convert map.txt -o new.py --into 1").fails(2, "leave --into out");
    assert_eq!(sandbox.read("two.py"), both(CLEAN));

    sandbox.run("convert map.txt -o two.py --into 2").succeeds();
    assert_eq!(sandbox.read("two.py"), both(COURTYARD));
    sandbox.run("convert map.txt -o two.txt --into 2").succeeds();
    assert_eq!(sandbox.read("two.txt"), format!("{CLEAN}\n{COURTYARD}"));
    sandbox.run("generate --size 11x11 -o two.py --into 1").succeeds();
    assert!(sandbox.read("two.py").ends_with(&declared("TWO", COURTYARD)));
}

#[test]
fn a_sprite_is_not_taken_for_the_maze() {
    let icon = declared("ICON", ".WWW.\nWW.WW\nWWWWW\nW.W.W\n");
    let sandbox = Sandbox::with(&[("map.txt", COURTYARD), ("pacmaze.toml", PYTHON_SETTINGS)]);
    sandbox.write("icon.py", &icon);
    sandbox.run("convert map.txt -o icon.py --force").fails(2, "not a maze");
    sandbox.run("convert map.txt -o icon.py --into 1").fails(2, "not a maze");
    assert_eq!(sandbox.read("icon.py"), icon);
}

#[test]
fn one_of_several_mazes_is_converted_with_a_remark_and_without_the_code() {
    let both = declared("ONE", CLEAN) + &declared("TWO", COURTYARD);
    let sandbox = Sandbox::with(&[("two.py", &both), ("pacmaze.toml", PYTHON_SETTINGS)]);
    sandbox.run("convert two.py").succeeds().notes("the first of 2 mazes");
    assert_eq!(sandbox.run("convert two.py --to game").stdout, both);
    let second = sandbox.run("convert two.py --to game --maze 2").stdout;
    assert_eq!(second, COURTYARD.replace('W', "#").replace('*', "o"));
}

#[test]
fn portals_keep_their_symbols_on_the_way_through_tiled() {
    let settings = "[dialects.m]\nfiles = ['m.js']\nwall = [1]\npill = [2]\nghost = [4]\n\
        pacman = [5]\nother = [7, 8]\n";
    let code = "m = [\n[1,1,1,1,1],\n[1,7,4,8,1],\n[1,2,5,2,1],\n[1,1,1,1,1],\n];\n";
    let sandbox = Sandbox::with(&[("m.js", code), ("pacmaze.toml", settings)]);
    sandbox
        .run("convert m.js -o m.tmx")
        .succeeds()
        .notes("`7` and `8` can no longer be told apart");
    sandbox.run("convert m.tmx -o m.js --force").succeeds();
    assert_eq!(sandbox.read("m.js"), code);
}

#[test]
fn a_tiled_map_with_a_layer_of_its_authors_is_not_replaced() {
    let sandbox = Sandbox::with_map(COURTYARD);
    sandbox.run("convert map.txt -o m.tmx").succeeds();
    let own = sandbox.read("m.tmx").replace("</map>", "<objectgroup name='sounds'/></map>");
    sandbox.write("m.tmx", &own);
    sandbox.run("convert map.txt -o m.tmx --force").fails(2, "sounds");
    assert_eq!(sandbox.read("m.tmx"), own);
}

#[test]
fn into_keeps_a_dialect_that_only_the_files_content_shows_and_its_line_ends() {
    let board = "#######\r\n#P. .G#\r\n#######\r\n";
    let native = CLEAN.replace('\n', "\r\n");
    let sandbox = Sandbox::with(&[("board.txt", board), ("native.txt", &native)]);
    for (name, text) in [("board.txt", board), ("native.txt", &native)] {
        sandbox.run(&format!("convert {name} -o trip.tmx --force")).succeeds();
        sandbox.run(&format!("convert trip.tmx -o {name} --into 1")).succeeds();
        assert_eq!(sandbox.read(name), text);
    }
    sandbox.run("convert native.txt -o board.txt --force").succeeds().notes("was in the jpacman");
}

#[test]
fn starts_that_only_the_export_has_do_not_come_back_and_ragged_rows_stay_ragged() {
    let settings = "[dialects.m]\nfiles = ['m.txt']\nwall = ['#']\npill = ['.']\nfloor = [' ']\n\
        door = ['-']\nragged = true\n";
    let maze = "#######\n#.....#\n#.#-#.#\n..###.\n#.....#\n#######\n";
    let sandbox = Sandbox::with(&[("m.txt", maze), ("pacmaze.toml", settings)]);
    for export in ["m.tmx", "m.csv", "m.json"] {
        sandbox.run(&format!("convert m.txt -o {export}")).succeeds();
        let back = sandbox.run(&format!("convert {export} -o m.txt --into 1"));
        assert_eq!(sandbox.read("m.txt"), maze, "{export}");
        assert!(!back.succeeds().stderr.contains("has no"), "{back:?}");
    }
}

#[test]
fn a_comment_beside_a_bare_row_is_not_read_as_cells_and_is_kept() {
    for comment in ["  // the den", " # tunnel row", " ; den", " <- keep this", " % Row 2."] {
        let beside = |map: &str| map.replacen("W\n", &format!("W{comment}\n"), 2).replace('W', "X");
        let sandbox = Sandbox::with(&[("new.txt", COURTYARD), ("m.map", &beside(COURTYARD))]);
        sandbox.run("detect m.map --write").succeeds().notes("7x6");
        sandbox.run("convert new.txt -o m.map --force").succeeds();
        assert_eq!(sandbox.read("m.map"), beside(COURTYARD), "{comment}");
    }
}

#[test]
fn pills_after_a_wall_at_the_end_of_a_tunnel_are_no_comment() {
    let sandbox = Sandbox::with_map("###########\n#oooPoGooo#\noooo # oooo\n###########\n");
    sandbox.run("convert map.txt --legend #=W,o=. --to extended").prints("\n...._W_....\n");
}

#[test]
fn a_drawing_and_a_table_of_numbers_are_not_replaced() {
    let files =
        [("logo.svg", "<svg><text>Ours</text></svg>\n"), ("data.csv", "1,2,3\n4,5,6\n7,0,1\n")];
    let sandbox = Sandbox::with(&files);
    sandbox.write("map.txt", CLEAN);
    for (name, text) in files {
        sandbox.run(&format!("convert map.txt -o {name} --force")).fails(2, "cannot write");
        assert_eq!(sandbox.read(name), text);
    }
    for _ in 0..2 {
        sandbox.run("convert map.txt -o map.svg --force").succeeds();
    }
}
