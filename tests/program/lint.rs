use std::fs;

use crate::sandbox::{BROKEN, CLEAN, EASY, Sandbox};

#[test]
fn the_status_tells_whose_fault_it_is() {
    let sandbox = Sandbox::with(&[("clean", CLEAN), ("warned", EASY), ("broken", BROKEN)]);
    let statuses = [
        "clean",
        "warned",
        "broken",
        "warned --deny warnings",
        "clean missing",
        "",
        "clean --allow uneven-row",
        "clean --deny nonsense",
    ];
    assert_eq!(
        statuses.map(|arguments| sandbox.run(&format!("check {arguments}")).status),
        [0, 0, 1, 1, 2, 2, 2, 2]
    );
    let ran = sandbox.run("lint warned missing broken --format short");
    assert_eq!(ran.faults(), ["broken error[invalid-tile]", "warned warning[sealed-ghost]"]);
    ran.fails(2, "cannot read missing: no such file");
}

#[test]
fn each_format_has_its_shape() {
    let sandbox = Sandbox::with(&[("a.txt", BROKEN), ("b.txt", "WP..W\n"), ("clean", CLEAN)]);
    let outputs = ["human", "short", "github", "json"]
        .map(|format| sandbox.run(&format!("lint --format {format}")).out);
    insta::assert_snapshot!(outputs.join("\n"));
    assert_eq!(sandbox.run("lint clean --format json").out, "[]\n");
    assert!(sandbox.run("lint a.txt --color always").out.contains("\x1b["));
    assert!(sandbox.run("lint a.txt --ascii").out.is_ascii());
}

#[test]
fn files_as_people_save_them_give_the_same_result_and_are_fixed_in_kind() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
    };
    type Form<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let forms: [Form; 7] = [
        &|text| text.replace('\n', "\r\n").into(),
        &|text| text.replace('\n', "\r").into(),
        &|text| text.trim_end().into(),
        &|text| format!("{text}\n \n").into(),
        &|text| format!("\u{feff}{text}").into(),
        &|text| utf16(text, u16::to_le_bytes),
        &|text| utf16(text, u16::to_be_bytes),
    ];
    let sandbox = Sandbox::with(&[("map", EASY)]);
    let plain = sandbox.run("lint map").out;
    for form in forms {
        sandbox.write("map", form(&EASY.replace('P', "p")));
        assert_eq!(
            sandbox.run("lint map --fix").out,
            plain.replace("Checked", "Fixed 1 fault. Checked")
        );
        assert_eq!(fs::read(sandbox.path("map")).unwrap(), form(EASY));
    }
}

#[test]
fn a_search_skips_prose_and_ignored_files_but_not_other_games_maps() {
    let readme = format!("About\nThis is the first level.\nIt is easy.\nHave fun!\n{BROKEN}");
    let sandbox = Sandbox::with(&[
        ("README.txt", &readme),
        ("empty.txt", ""),
        ("z.map", BROKEN),
        ("a/board.txt", "#####\n#P.G#\n#####\n"),
        ("a.txt", EASY),
        ("other.dat", BROKEN),
        ("old/x.txt", BROKEN),
        (".gitignore", "old/"),
    ]);
    let ran = sandbox.run("lint --format short");
    assert_eq!(
        ran.faults().join(", ").replace('\\', "/"),
        "a/board.txt error[not-a-map], a.txt warning[sealed-ghost], z.map error[invalid-tile]"
    );
    ran.fails(1, "Skipped 2 files");
    assert!(sandbox.run("lint a").out.contains("--from jpacman"));
}

#[test]
fn the_nearest_settings_count_and_flags_win() {
    let settings = "deny = ['warnings']\n[per-file-allow]\n'drafts/*' = ['sealed-ghost']\n";
    let sandbox = Sandbox::with(&[
        ("pacmaze.toml", settings),
        ("a.txt", EASY),
        ("drafts/b.txt", EASY),
        ("own/c.txt", EASY),
        ("own/pacmaze.toml", ""),
    ]);
    let severities = |flags: &str| {
        sandbox
            .run(&format!("lint --format json {flags}"))
            .json()
            .as_array()
            .unwrap()
            .iter()
            .map(|found| found["severity"].to_string())
            .collect::<String>()
    };
    assert_eq!(severities(""), r#""error""warning""#);
    assert_eq!(severities("--allow sealed-ghost"), "");
    assert_eq!(severities("--deny sealed-ghost"), r#""error""error""error""#);
    for (mistake, naming) in [
        ("\nallow = ['ded-end']", "pacmaze.toml:2:10"),
        ("alow = []", "unknown field `alow`"),
        ("allow = ['uneven-row']", "cannot be allowed"),
    ] {
        sandbox.write("pacmaze.toml", mistake);
        sandbox.run("lint a.txt").fails(2, naming);
    }
}

#[test]
fn diffs_and_pipes_write_no_file() {
    let messy = "Title\nWWWWWWW\nWp...GW\nWWWWWWW\n";
    let sandbox = Sandbox::with(&[("a.txt", messy)]);
    assert!(sandbox.run("lint").out.ends_with("--fix can mend 1, and --unsafe-fixes 1 more.\n"));
    let diff = sandbox.run("lint --diff");
    assert_eq!(
        (diff.status, &*diff.out),
        (
            1,
            "--- ./a.txt\n+++ ./a.txt\n@@ -1,4 +1,4 @@\n Title\n WWWWWWW\n\
             -Wp...GW\n+WP...GW\n WWWWWWW\n"
        )
    );
    assert_eq!(sandbox.read("a.txt"), messy);
    let piped = sandbox.pipe("lint - --fix", messy);
    piped.fails(1, "<stdin>:1:1");
    assert_eq!(piped.out, format!("Title\n{CLEAN}"));
    assert_eq!(sandbox.pipe("lint - --fix --unsafe-fixes", messy).out, CLEAN);
}

#[test]
fn half_a_million_faults_give_a_short_report() {
    let rows: String = (0..1024).map(|y| ["W.", ".W"][y % 2].repeat(512) + "\n").collect();
    let sandbox =
        Sandbox::with(&[("board.txt", &rows.replacen('.', "P", 1).replacen('.', "G", 1))]);
    let human = sandbox.run("lint").out;
    assert!(
        human.lines().count() < 400 && human.contains("524,276 more unreachable-pills left out")
    );
    assert!(human.lines().all(|line| line.chars().count() <= 100));
    assert_eq!(
        sandbox
            .run("lint --format json --allow blocked-tunnel,sealed-ghost")
            .json()
            .as_array()
            .unwrap()
            .len(),
        1000
    );
}

#[test]
fn explain_lists_and_describes() {
    let sandbox = Sandbox::with(&[]);
    let list = sandbox.run("explain").out;
    let listed: Vec<&str> = list.lines().filter_map(|line| line.split(' ').next()).collect();
    let page = include_str!("../../docs/checks.md").split("## What counts").next().unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| Code"));
    let mut codes: Vec<&str> =
        rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    codes.extend(["invalid-config", "malformed-import", "does-not-fit"]);
    assert_eq!(listed, codes);
    assert!(sandbox.run("explain invalid-config").out.contains("pacmaze.toml"));
    assert!(sandbox.run("explain stray-line").out.contains(" --unsafe-fixes "));
    assert!(sandbox.run("explain dead-end").out.contains("one way out"));
    sandbox.run("explain dead-ends").fails(2, "did you mean `dead-end`?");
}

#[cfg(unix)]
#[test]
fn bad_input_gets_a_clear_answer() {
    use std::os::unix::fs::{MetadataExt, symlink};
    let sandbox =
        Sandbox::with(&[("loop/\x1b[2J.txt", "WP\x1b[31m..G...W\n"), ("same.txt", CLEAN)]);
    fs::File::create(sandbox.path("huge")).unwrap().set_len(1 << 30).unwrap();
    symlink(".", sandbox.path("loop/again")).unwrap();
    symlink("nowhere", sandbox.path("dangling.txt")).unwrap();
    assert_eq!(
        sandbox.run("lint /dev/zero huge --format short").faults(),
        ["/dev/zero error[too-large]", "huge error[too-large]"]
    );
    sandbox.run("lint").fails(2, "dangling.txt: it is a link to nowhere, which does not exist");
    for arguments in [
        "lint loop",
        "lint loop --format github",
        "lint \x1b",
        "lint --\x1b",
        "lint --allow \x1b",
        "\x1b",
        "explain \x1b",
        "play --moves \x1b",
    ] {
        let ran = sandbox.run(arguments);
        assert!(ran.status > 0 && !(ran.out + &ran.err).contains('\x1b'), "{arguments:?}");
    }
    sandbox.pipe("lint --fix /dev/stdin", CLEAN.to_lowercase()).fails(2, "not a regular file");
    let inode = || fs::metadata(sandbox.path("same.txt")).unwrap().ino();
    let before = inode();
    assert_eq!(
        (sandbox.run("lint same.txt --fix").status, inode()),
        (0, before),
        "an untouched file is not rewritten"
    );
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    for arguments in ["explain", "completions bash", "generate --seed 1", "play --moves 9L --trace"]
    {
        let output = std::process::Command::new(crate::sandbox::PROGRAM)
            .args(arguments.split(' '))
            .stdout(writer.try_clone().unwrap())
            .output()
            .unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{arguments}");
    }
}
