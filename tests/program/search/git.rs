//! A search checks the maps that git lists. git is the reference here, and the program runs with
//! an empty `PATH`, so that it cannot ask git itself.

use std::collections::BTreeSet;
use std::process::Command;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::sandbox::{BROKEN, PROGRAM, Sandbox, items};

const MAPS: &str = "a.txt B.txt {a,b}.txt 1.txt !.txt x/a.txt x/b.map x/y/a.txt x/y/2.txt X2/a.txt \
    y/B.txt y/x/c.txt";
const PATTERNS: &str = "a.txt /a.txt b.txt *.TXT {a,b}.txt x x/ /x /x/* x/** **/y y/*.txt x2/ \
    x/**/a.txt ***/c.txt [[:digit:]].txt [!a].txt x[!a]a.txt [a-c].* [\\!].txt \\!.txt [a.txt * */ \
    **// [a/].txt";

/// A home folder with a new repository in `game`, which holds all the `MAPS`.
struct Home(Sandbox);

impl Home {
    /// `None` if git is not installed.
    fn new(init_options: &str) -> Option<Self> {
        if Command::new("git").arg("--version").output().is_err() {
            eprintln!("skipped: git is not installed");
            return None;
        }
        let home =
            Self(Sandbox::with(&[(".gitconfig", "[user]\nname = A\nemail = a@b.invalid\n")]));
        home.git("", &format!("init -b main {init_options} game"));
        home.write_maps("game");
        Some(home)
    }

    fn write_maps(&self, folder: &str) {
        for map in MAPS.split_whitespace() {
            self.0.write(&format!("{folder}/{map}"), BROKEN);
        }
    }

    fn command(&self, program: &str, folder: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path(folder)).env_clear();
        command.env("HOME", self.0.root()).env("GIT_CONFIG_NOSYSTEM", "1");
        command
    }

    #[track_caller]
    fn git(&self, folder: &str, arguments: &str) -> String {
        let mut git = self.command("git", folder);
        git.env("PATH", std::env::var_os("PATH").unwrap()).args(arguments.split_whitespace());
        let output = git.output().unwrap();
        assert!(output.status.success(), "git {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn checked(&self, folder: &str) -> BTreeSet<String> {
        let mut lint = self.command(PROGRAM, folder);
        let output = lint.env("PATH", "").args(["lint", "--format", "json"]).output().unwrap();
        let report = serde_json::from_slice(&output.stdout).unwrap();
        items(&report).iter().map(|fault| fault["file"].as_str().unwrap().to_owned()).collect()
    }

    fn listed(&self, folder: &str) -> BTreeSet<String> {
        let names = self.git(folder, "ls-files -z -co --exclude-standard");
        let maps =
            names.split('\0').filter(|name| name.ends_with(".txt") || name.ends_with(".map"));
        maps.map(str::to_owned).collect()
    }

    /// Checks that the search agrees with git, and that both leave `ignored` out.
    #[track_caller]
    fn assert_ignores(&self, folder: &str, ignored: &str) {
        let checked = self.checked(folder);
        assert_eq!(checked, self.listed(folder));
        let left_out = MAPS.split_whitespace().filter(|map| !checked.contains(*map));
        assert_eq!(Vec::from_iter(left_out).join(" "), ignored);
    }
}

#[test]
fn random_patterns_and_tracked_files_agree_with_git() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut pick = |words: &'static str| {
        let words = Vec::from_iter(words.split_whitespace());
        words[random.next_u32() as usize % words.len()]
    };
    let Some(home) = Home::new("") else { return };
    for _ in 0..60 {
        let mut case = String::new();
        for file in
            [".config/git/ignore", "game/.git/info/exclude", "game/.gitignore", "game/x/.gitignore"]
        {
            let patterns = format!("{}\r\n!{}\n", pick(PATTERNS), pick(PATTERNS));
            home.0.write(file, &patterns);
            case += &format!("{file}: {patterns:?}\n");
        }
        home.git("game", &format!("config core.ignoreCase {}", pick("true false")));
        home.git("game", "read-tree --empty");
        home.git("game", &format!("update-index --add {} {}", pick(MAPS), pick(MAPS)));
        assert_eq!(home.checked("game"), home.listed("game"), "{case}");
    }
}

#[test]
fn tracked_maps_are_checked_in_every_form_of_index() {
    for object_format in ["sha1", "sha256"] {
        for form in ["--index-version 2", "--index-version 4", "--split-index"] {
            let Some(home) = Home::new(&format!("--object-format {object_format}")) else { return };
            home.0.write("game/.gitignore", "x/\n1.txt\n");
            home.git("game", "add -f x/a.txt x/b.map x/y/2.txt");
            home.git("game", &format!("update-index {form}"));
            home.git("game", "config splitIndex.maxPercentChange 100");
            home.git("game", "rm -f --cached x/b.map");
            // An intent-to-add entry has extended flags in the index.
            home.git("game", "add -f --intent-to-add 1.txt");
            home.assert_ignores("game", "x/b.map x/y/a.txt y/x/c.txt");
        }
    }
}

#[test]
fn a_damaged_index_is_no_obstacle() {
    let Some(home) = Home::new("") else { return };
    home.0.write("game/.gitignore", "x/");
    home.git("game", "add -f x/a.txt");
    let index = home.0.read_bytes("game/.git/index");
    for length in [0, 6, 12, 50, 76] {
        home.0.write("game/.git/index", &index[..length]);
        assert!(home.checked("game").contains("a.txt"), "cut at {length}");
    }
}

#[test]
fn the_configuration_is_read_with_its_includes() {
    let Some(home) = Home::new("") else { return };
    home.0.write("my ignores", "b.txt");
    home.0.write("extra", "[Core] excludesFile = \"~/my \\\nignores\" ; a comment\n\tignoreCase\n");
    home.git("game", "remote add origin ../elsewhere");
    for (section, is_included) in [
        ("include", true),
        ("includeIf \"gitdir:~/game/\"", true),
        ("includeIf \"gitdir:GAME/\"", false),
        ("includeIf \"gitdir/i:GAME/\"", true),
        ("includeIf \"onbranch:main\"", true),
        ("includeIf \"onbranch:other\"", false),
        ("includeIf \"hasconfig:remote.*.url:../else*\"", true),
        ("includeIf \"hasconfig:remote.*.url:other\"", false),
    ] {
        home.0.write(".gitconfig", format!("[{section}]\npath = extra\n"));
        home.assert_ignores("game", if is_included { "B.txt y/B.txt" } else { "" });
    }
    home.0.write("game/own", "1.txt");
    home.0.write(".gitconfig", "[include]\npath = extra\n");
    home.git("game", "config core.excludesFile own");
    home.assert_ignores("game", "1.txt");
}

#[test]
fn a_worktree_shares_the_excludes_and_has_its_own_index() {
    let Some(home) = Home::new("") else { return };
    home.git("game", "commit --allow-empty -m first");
    home.git("game", "worktree add ../tree");
    home.write_maps("tree");
    home.0.write("game/.git/info/exclude", "B.txt");
    home.git("tree", "add -f y/B.txt");
    home.assert_ignores("tree", "B.txt");
    home.assert_ignores("game", "B.txt y/B.txt");
}

#[test]
fn a_submodule_has_its_own_rules() {
    let Some(home) = Home::new("") else { return };
    home.git("game", "commit --allow-empty -m first");
    home.git("", "init outer");
    home.git("outer", "-c protocol.file.allow=always submodule add ../game levels");
    home.write_maps("outer/levels");
    home.0.write("outer/.gitignore", "a.txt\nlevels\n");
    home.0.write("outer/.git/modules/levels/info/exclude", "1.txt");
    home.assert_ignores("outer/levels", "1.txt");
    let from_outside = home.listed("outer/levels").into_iter().map(|map| format!("levels/{map}"));
    assert_eq!(home.checked("outer"), from_outside.collect());
}

#[test]
fn a_repository_cannot_make_a_search_run_a_program() {
    let Some(home) = Home::new("") else { return };
    home.0.write("game/.gitignore", "x/");
    home.git("game", "add a.txt");
    home.git("game", "config core.fsmonitor :>../ran;false");
    home.0.run("lint game").exits(1);
    assert!(!home.0.path("ran").exists());
    home.listed("game");
    assert!(home.0.path("ran").exists(), "git itself does run it");
}
