//! What `lint` looks at, and what it says of the rest.

use crate::sandbox::{BROKEN, CLEAN, EASY, Sandbox};

#[test]
fn what_is_no_map_is_skipped_or_named_once_and_never_changed() {
    let files = [("hosts.txt", "www\nftp\nwww\n"), ("board.js", "\"#P...G#\",\ndraw(rows);\n")];
    let sandbox = Sandbox::with(&files);
    sandbox.write("a.txt", CLEAN);
    sandbox.run("lint --unsafe-fixes").fails(0, "1 file with no map in it: hosts.txt");
    for (name, text) in files {
        let ran = sandbox.run(&format!("lint {name} --unsafe-fixes --format short"));
        assert_eq!(ran.faults(), [format!("{name} error[not-a-map]")]);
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
        assert_eq!(sandbox.run(&format!("lint {path}")).status, 1, "{path}");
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
    let ran = sandbox.run("lint maps");
    ran.fails(0, "Skipped 3 hidden or ignored maps");
    assert!(ran.out.contains("Checked 1 map"));
    sandbox.run("lint maps maps/a.map").fails(1, "Skipped 2 hidden or ignored maps");
    (0..=2000).for_each(|index| sandbox.write(&format!("maps/old/{index}"), ""));
    sandbox.run("lint maps").fails(0, "Did not search 1 linked or large ignored folder");
}

#[cfg(unix)]
#[test]
fn a_file_is_checked_once_however_it_is_reached() {
    let sandbox = Sandbox::with(&[("maps/a.txt", BROKEN)]);
    std::os::unix::fs::symlink("maps", sandbox.path("link")).unwrap();
    let absolute = sandbox.path("maps");
    let paths = format!("maps ./maps/ link maps/../maps {}", absolute.display());
    let ran = sandbox.run(&format!("lint --format short {paths}"));
    assert_eq!(ran.faults(), ["maps/a.txt error[invalid-tile]"]);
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
    assert!(include_str!("../../.pre-commit-hooks.yaml").contains("pacmaze lint --only-maps\n"));
    assert_eq!(sandbox.run("lint --only-maps app.js.map README.txt notes.md").status, 0);
    assert_eq!(sandbox.run("lint --only-maps README.txt A.TXT").status, 1);
}

#[test]
fn standard_input_takes_its_name_and_its_settings_from_the_flag() {
    let sandbox = Sandbox::with(&[("strict/pacmaze.toml", "deny = ['warnings']")]);
    let ran = sandbox.pipe("lint --stdin-filename strict/a.txt --format short", EASY);
    assert_eq!(ran.faults(), ["strict/a.txt error[sealed-ghost]"]);
    sandbox.run("lint strict --stdin-filename a.txt").fails(2, "not among the paths");
}
