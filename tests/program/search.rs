//! What `lint` looks at, and what it says of the rest.

#[cfg(unix)]
mod git;

use crate::sandbox::{BROKEN, CLEAN, EASY, Sandbox, assert_contains};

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
    let outcome = sandbox.run("lint --format short");
    // Windows has backslashes in its paths.
    assert_eq!(
        outcome.faults().join(", ").replace('\\', "/"),
        "a/board.txt error[not-a-map], a.txt warning[sealed-ghost], z.map error[invalid-tile]"
    );
    outcome.fails(1, "Skipped 2 files");
    sandbox.run("lint a").prints("--from jpacman");
}

#[test]
fn what_is_no_map_is_skipped_or_named_once_and_never_changed() {
    let files = [("hosts.txt", "www\nftp\nwww\n"), ("board.js", "\"#P...G#\",\ndraw(rows);\n")];
    let sandbox = Sandbox::with(&files);
    sandbox.write("a.txt", CLEAN);
    sandbox.run("lint --unsafe-fixes").succeeds().notes("1 file with no map in it: hosts.txt");
    for (name, text) in files {
        let outcome = sandbox.run(&format!("lint {name} --unsafe-fixes --format short"));
        assert_eq!(outcome.faults(), [format!("{name} error[not-a-map]")]);
        assert_eq!(sandbox.read(name), text);
    }
}

#[test]
fn a_gitignore_above_the_repository_does_not_count() {
    let sandbox = Sandbox::with(&[
        (".gitignore", "*.txt"),
        ("game/.git/HEAD", ""),
        ("game/maps/a.txt", BROKEN),
    ]);
    for path in ["", "game", "game/maps"] {
        sandbox.run(&format!("lint {path}")).exits(1);
    }
}

#[test]
fn ignored_and_hidden_maps_are_counted() {
    let sandbox = Sandbox::with(&[
        (".git/info/exclude", "old/"),
        (".gitignore", "*.map\n!kept.map"),
        ("maps/a.map", BROKEN),
        ("maps/kept.map", CLEAN),
        ("maps/app.js.map", "{}"),
        ("maps/old/b.txt", BROKEN),
        ("maps/.c.txt", BROKEN),
    ]);
    let outcome = sandbox.run("lint maps");
    outcome.succeeds().notes("Skipped 3 hidden or ignored maps");
    outcome.prints("Checked 1 map");
    sandbox.run("lint maps maps/a.map").fails(1, "Skipped 2 hidden or ignored maps");

    // Too many files to look through only for the count.
    for index in 0..=2000 {
        sandbox.write(&format!("maps/old/{index}"), "");
    }
    sandbox.run("lint maps").succeeds().notes("Did not search 1 linked or large ignored folder");
}

#[cfg(unix)]
#[test]
fn a_file_is_checked_once_however_it_is_reached() {
    let sandbox = Sandbox::with(&[("maps/a.txt", BROKEN)]);
    sandbox.symlink("link", "maps");
    let absolute = sandbox.path("maps");
    let paths = format!("maps ./maps/ link maps/../maps {}", absolute.display());
    let outcome = sandbox.run(&format!("lint --format short {paths}"));
    assert_eq!(outcome.faults(), ["maps/a.txt error[invalid-tile]"]);
    sandbox.run("lint").fails(1, "Did not search 1 linked or large ignored folder: link");
}

#[test]
fn a_commit_hook_checks_what_a_search_would() {
    let sandbox = Sandbox::with(&[
        ("app.js.map", r#"{"version":3}"#),
        ("README.txt", "Draw maps here."),
        ("notes.md", BROKEN),
        ("A.TXT", BROKEN),
    ]);
    assert_contains(include_str!("../../.pre-commit-hooks.yaml"), "pacmaze lint --only-maps\n");
    sandbox.run("lint --only-maps app.js.map README.txt notes.md").succeeds();
    sandbox.run("lint --only-maps README.txt A.TXT").exits(1);
}

#[test]
fn the_commit_hook_takes_a_name_that_looks_like_an_option() {
    let sandbox = Sandbox::with(&[("-x.txt", BROKEN)]);
    let hook = include_str!("../../.pre-commit-hooks.yaml");
    let field = |name| hook.lines().find_map(|line| line.trim().strip_prefix(name)).unwrap();
    let (entry, arguments) = (field("entry: pacmaze "), field("args: ").trim_matches(['[', ']']));
    sandbox.run(&format!("{entry} {arguments} -x.txt")).exits(1).prints("invalid-tile");
    // A user's own `args` replace the hook's.
    sandbox.write("-x.txt", CLEAN.to_lowercase());
    sandbox.run(&format!("{entry} --fix -x.txt")).succeeds();
    assert_eq!(sandbox.read("-x.txt"), CLEAN);
}

#[test]
fn standard_input_takes_its_name_and_its_settings_from_the_flag() {
    let sandbox = Sandbox::with(&[("strict/pacmaze.toml", "deny = ['warnings']")]);
    let outcome = sandbox.pipe("lint --stdin-filename strict/a.txt --format short", EASY);
    assert_eq!(outcome.faults(), ["strict/a.txt error[sealed-ghost]"]);
    sandbox.run("lint strict --stdin-filename a.txt").fails(2, "not among the paths");
}
