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
    let sandbox = Sandbox::with_map(CLEAN);
    sandbox.run("convert map.txt -o map.lay").succeeds();
    sandbox.run("convert map.txt -o map.lay").fails(2, "--force");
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
    ] {
        sandbox.run(&format!("convert map.txt --to {format} -o {name}")).fails(2, "would hold");
    }
}
