//! `lint`: its status, its formats and its fixes.

use crate::sandbox::{BROKEN, CLEAN, EASY, NO_GHOST, Sandbox, items, utf16};

/// Has a fault with a safe fix, the lower-case `p`, and one with an unsafe fix, the title.
const MESSY: &str = "Title\nWWWWWWW\nWp...GW\nWWWWWWW\n";

fn one_map_of_each_kind() -> Sandbox {
    Sandbox::with(&[("clean", CLEAN), ("warned", EASY), ("broken", BROKEN)])
}

#[test]
fn the_status_is_1_for_a_bad_map_and_2_for_a_bad_call() {
    let sandbox = one_map_of_each_kind();
    sandbox.run("check clean").succeeds();
    sandbox.run("check warned").succeeds();
    sandbox.run("check broken").exits(1);
    sandbox.run("check warned --deny warnings").exits(1);
    sandbox.run("check clean missing").exits(2);
    // A search finds nothing, since no file has a map's extension.
    sandbox.run("check").exits(2);
    sandbox.run("check clean --allow uneven-row").exits(2);
    sandbox.run("check clean --deny nonsense").exits(2);
}

#[test]
fn a_missing_file_does_not_stop_the_others() {
    let outcome = one_map_of_each_kind().run("lint warned missing broken --format short");
    assert_eq!(outcome.faults(), ["broken error[invalid-tile]", "warned warning[sealed-ghost]"]);
    outcome.fails(2, "cannot read missing: no such file");
}

#[test]
fn each_format_has_its_shape() {
    let sandbox = Sandbox::with(&[("a.txt", BROKEN), ("b.txt", NO_GHOST), ("clean", CLEAN)]);
    let outputs = ["human", "short", "github", "json"]
        .map(|format| sandbox.run(&format!("lint --format {format}")).stdout);
    insta::assert_snapshot!(outputs.join("\n"));
    assert_eq!(sandbox.run("lint clean --format json").stdout, "[]\n");
}

#[test]
fn flags_ask_for_colour_and_for_ascii() {
    let sandbox = Sandbox::with_map(BROKEN);
    sandbox.run("lint map.txt --color always").prints("\x1b[");
    let in_ascii = sandbox.run("lint map.txt --ascii");
    in_ascii.prints("invalid-tile");
    assert!(in_ascii.stdout.is_ascii(), "{in_ascii:?}");
}

#[test]
fn line_ends_and_encodings_do_not_change_the_report_and_survive_a_fix() {
    type Encode = fn(&str) -> Vec<u8>;
    let forms: [(&str, Encode); 7] = [
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("CR", |text| text.replace('\n', "\r").into()),
        ("no last line end", |text| text.trim_end().into()),
        ("blank lines at the end", |text| format!("{text}\n \n").into()),
        ("UTF-8 with a byte order mark", |text| format!("\u{feff}{text}").into()),
        ("UTF-16 LE", |text| utf16(text, u16::to_le_bytes)),
        ("UTF-16 BE", |text| utf16(text, u16::to_be_bytes)),
    ];
    let sandbox = Sandbox::with(&[("map", EASY)]);
    let expected = sandbox.run("lint map").stdout.replace("Checked", "Fixed 1 fault. Checked");
    for (form, encode) in forms {
        sandbox.write("map", encode(&EASY.replace('P', "p")));
        assert_eq!(sandbox.run("lint map --fix").stdout, expected, "{form}");
        assert_eq!(sandbox.read_bytes("map"), encode(EASY), "{form}");
    }
}

#[test]
fn the_report_counts_what_can_be_fixed() {
    let report = Sandbox::with_map(MESSY).run("lint").stdout;
    assert!(report.ends_with("--fix can fix 1, and --unsafe-fixes 1 more.\n"), "{report}");
}

#[test]
fn a_diff_shows_the_fixes_and_writes_no_file() {
    let sandbox = Sandbox::with(&[("a.txt", MESSY)]);
    let diff = sandbox.run("lint --diff");
    diff.exits(1);
    assert_eq!(
        diff.stdout,
        "--- ./a.txt\n+++ ./a.txt\n@@ -1,4 +1,4 @@\n Title\n WWWWWWW\n\
         -Wp...GW\n+WP...GW\n WWWWWWW\n"
    );
    assert_eq!(sandbox.read("a.txt"), MESSY);
}

#[test]
fn standard_input_is_fixed_to_standard_output() {
    let sandbox = Sandbox::empty();
    let safely_fixed = sandbox.pipe("lint - --fix", MESSY);
    safely_fixed.fails(1, "<stdin>:1:1");
    assert_eq!(safely_fixed.stdout, format!("Title\n{CLEAN}"));
    assert_eq!(sandbox.pipe("lint - --fix --unsafe-fixes", MESSY).stdout, CLEAN);
}

#[cfg(unix)]
#[test]
fn a_file_with_nothing_to_fix_is_not_rewritten() {
    use std::os::unix::fs::MetadataExt;
    let sandbox = Sandbox::with_map(CLEAN);
    let inode = || sandbox.path("map.txt").metadata().unwrap().ino();
    let inode_before = inode();
    sandbox.run("lint map.txt --fix").succeeds();
    assert_eq!(inode(), inode_before);
}

#[test]
fn half_a_million_faults_give_a_short_report() {
    // 1024x1024, with every pill walled in.
    let two_rows = format!("{}\n{}\n", "W.".repeat(512), ".W".repeat(512));
    let checkerboard = two_rows.repeat(512).replacen('.', "P", 1).replacen('.', "G", 1);
    let sandbox = Sandbox::with(&[("board.txt", &checkerboard)]);

    let report = sandbox.run("lint");
    report.prints("524,276 more unreachable-pills left out");
    assert!(report.stdout.lines().count() < 400);
    for line in report.stdout.lines() {
        assert!(line.chars().count() <= 100, "{line}");
    }

    let diagnostics = sandbox.json("lint --allow blocked-tunnel,sealed-ghost");
    assert_eq!(items(&diagnostics).len(), 1000);
}
