//! Endless files, odd links and escape sequences get a clear answer.

use std::fs::File;

use crate::sandbox::{CLEAN, Sandbox};

/// A folder that links to itself, and holds a map with escape sequences in its name and text.
fn looping_folder() -> Sandbox {
    let map = CLEAN.replace("...", ".\x1bc");
    let sandbox = Sandbox::with(&[("loop/\x1b[2J.txt", &map)]);
    sandbox.symlink("loop/again", ".");
    sandbox
}

#[test]
fn endless_and_huge_files_are_too_large() {
    const GIBIBYTE: u64 = 1 << 30;
    let sandbox = Sandbox::empty();
    File::create(sandbox.path("huge")).unwrap().set_len(GIBIBYTE).unwrap();
    let outcome = sandbox.run("lint /dev/zero huge --format short");
    assert_eq!(outcome.faults(), ["/dev/zero error[too-large]", "huge error[too-large]"]);
}

#[test]
fn a_search_ends_despite_a_loop_and_names_a_dangling_link() {
    let sandbox = looping_folder();
    sandbox.symlink("dangling.txt", "nowhere");
    sandbox.run("lint").fails(2, "dangling.txt: it is a link to nowhere, which does not exist");
}

#[test]
fn no_escape_in_a_file_or_an_argument_reaches_the_terminal() {
    let sandbox = looping_folder();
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
        let outcome = sandbox.run(arguments);
        outcome.exits(if arguments.starts_with("lint loop") { 1 } else { 2 });
        assert!(!outcome.stdout.contains('\x1b'), "{outcome:?}");
        assert!(!outcome.stderr.contains('\x1b'), "{outcome:?}");
    }
}

#[test]
fn only_a_regular_file_is_fixed_in_place() {
    let outcome = Sandbox::empty().pipe("lint --fix /dev/stdin", CLEAN.to_lowercase());
    outcome.fails(2, "not a regular file");
}
