//! `pacmaze.toml`: the levels of checks, and the rules of games.

use crate::sandbox::{CLEAN, EASY, Sandbox, assert_contains, items, utf16};

/// Three copies of one map, each under other rules.
fn maps_with_rules() -> Sandbox {
    let settings = "ghosts = 2
turning = 'free'
[per-file-rules.'a/*']
rules = 'arcade'
[per-file-rules.'boss.txt']
rules = 'survival'
lives = 5
";
    Sandbox::with(&[
        ("pacmaze.toml", settings),
        ("m.txt", CLEAN),
        ("a/m.txt", CLEAN),
        ("a/boss.txt", CLEAN),
    ])
}

#[test]
fn levels_come_from_the_nearest_settings_and_flags_win() {
    let settings = "deny = ['warnings']\n[per-file-allow]\n'drafts/*' = ['sealed-ghost']\n";
    let sandbox = Sandbox::with(&[
        ("pacmaze.toml", settings),
        ("a.txt", EASY),
        ("drafts/b.txt", EASY),
        ("own/c.txt", EASY),
        ("own/pacmaze.toml", ""),
    ]);
    let severities = |flags: &str| -> Vec<_> {
        let diagnostics = sandbox.json(&format!("lint {flags}"));
        items(&diagnostics).iter().map(|diagnostic| diagnostic["severity"].clone()).collect()
    };
    assert_eq!(severities(""), ["error", "warning"]);
    assert_eq!(severities("--allow sealed-ghost").len(), 0);
    assert_eq!(severities("--deny sealed-ghost"), ["error"; 3]);
}

#[test]
fn a_mistake_in_the_levels_is_named() {
    let sandbox = Sandbox::with_map(EASY);
    for (mistake, cause) in [
        ("\nallow = ['ded-end']", "pacmaze.toml:2:10"),
        ("alow = []", "unknown key `alow`"),
        ("allow = ['uneven-row']", "cannot be allowed"),
    ] {
        sandbox.write("pacmaze.toml", mistake);
        sandbox.run("lint map.txt").fails(2, cause);
    }
}

#[test]
fn rules_come_from_the_settings_and_flags_win() {
    let sandbox = maps_with_rules();
    for (arguments, ghosts, lives) in [
        ("m.txt", 2, 1),
        ("a/m.txt", 4, 3),
        ("a/boss.txt", 2, 5),
        ("m.txt --ghosts 1", 1, 1),
        ("a/m.txt --rules turns", 2, 1),
        // The built-in maze is no file, so no settings apply to it.
        ("", 4, 1),
    ] {
        let state = sandbox.json(&format!("play {arguments} --moves ."));
        assert_eq!(items(&state["ghosts"]).len(), ghosts, "play {arguments}");
        assert_eq!(state["lives"], lives, "play {arguments}");
    }
}

#[test]
fn a_flag_must_belong_to_the_rules_that_the_settings_choose() {
    let outcome = maps_with_rules().run("play a/m.txt --ghosts 1 --moves .");
    outcome.fails(2, "does not belong to the arcade rules");
}

#[test]
fn a_printed_command_spells_out_a_default_that_the_settings_would_change() {
    let sandbox = maps_with_rules();
    let report = sandbox.run("solve m.txt --ghosts 0 --turning spot");
    assert_contains(report.suggested_command(), "--turning spot");
    sandbox.run(report.suggested_command()).prints("You win");
}

#[test]
fn a_mistake_in_the_rules_is_named() {
    let sandbox = Sandbox::with_map(CLEAN);
    for (mistake, cause) in [
        ("rules = 'arcane'", "write one of \"turns\""),
        ("[per-file-rules.'*']\nghosts = 17", "from 0 to 16"),
        ("rules = 'arcade'\nlives = 2", "does not belong"),
        ("[per-file-rules.'*']\nspeed = 2", "unknown key `speed`"),
    ] {
        sandbox.write("pacmaze.toml", mistake);
        sandbox.run("play map.txt --moves .").fails(2, cause);
    }
}

/// The maps that `per-file-allow` leaves without a warning, given its patterns in order.
fn allowed_by(patterns: &str) -> String {
    let maps = ["!a.txt", "a.txt", "drafts/b.txt", "drafts/old/2.txt", "x/a.txt", "x/drafts/c.txt"];
    let sandbox = Sandbox::with(&maps.map(|map| (map, EASY)));
    let lines = patterns.split(' ').map(|pattern| format!("'{pattern}' = ['sealed-ghost']\n"));
    sandbox.write("pacmaze.toml", format!("[per-file-allow]\n{}", String::from_iter(lines)));
    let faults = sandbox.run("lint --format short").succeeds().faults();
    let warned = |map: &str| faults.iter().any(|fault| fault.replace('\\', "/").starts_with(map));
    Vec::from_iter(maps.into_iter().filter(|map| !warned(map))).join(" ")
}

#[test]
fn patterns_work_as_in_gitignore() {
    for (patterns, maps) in [
        ("drafts/", "drafts/b.txt drafts/old/2.txt x/drafts/c.txt"),
        ("drafts", "drafts/b.txt drafts/old/2.txt x/drafts/c.txt"),
        ("/drafts", "drafts/b.txt drafts/old/2.txt"),
        ("/drafts/*", "drafts/b.txt drafts/old/2.txt"),
        ("drafts/old/", "drafts/old/2.txt"),
        ("/a.txt", "a.txt"),
        ("a.txt/", ""),
        ("[[:digit:]].txt", "drafts/old/2.txt"),
        ("drafts/ !b.txt", "drafts/old/2.txt x/drafts/c.txt"),
        ("?.txt !drafts/ old/", "a.txt drafts/old/2.txt x/a.txt"),
    ] {
        assert_eq!(allowed_by(patterns), maps, "{patterns}");
    }
}

#[test]
fn a_glob_matches_a_files_name_or_its_path() {
    for (pattern, maps) in [
        ("a.txt", "a.txt x/a.txt"),
        ("./a.txt", "a.txt x/a.txt"),
        ("!a.txt", "!a.txt"),
        ("{b,c}.txt", "drafts/b.txt x/drafts/c.txt"),
        ("{b.txt,x/a.txt}", "drafts/b.txt x/a.txt"),
        ("drafts/**", "drafts/b.txt drafts/old/2.txt"),
        ("drafts/*.txt", "drafts/b.txt"),
        ("**/drafts/*.txt", "drafts/b.txt x/drafts/c.txt"),
    ] {
        assert_eq!(allowed_by(pattern), maps, "{pattern}");
    }
}

#[test]
fn a_folder_can_have_rules_but_a_negated_pattern_cannot() {
    let sandbox = Sandbox::with(&[("drafts/x.txt", CLEAN)]);
    sandbox.write("pacmaze.toml", "[per-file-rules.'drafts/']\nghosts = 2");
    assert_eq!(items(&sandbox.json("play drafts/x.txt --moves .")["ghosts"]).len(), 2);
    sandbox.write("pacmaze.toml", "[per-file-rules.'!drafts/']\nghosts = 2");
    sandbox.run("play drafts/x.txt --moves .").fails(2, "cannot begin with `!`");
}

#[test]
fn a_dialects_folder_takes_in_only_its_mazes() {
    let board = "#######\n#P...G#\n#######\n";
    let symbols = "wall = ['#']\npill = ['.']\npacman = ['P']\nghost = ['G']";
    let sandbox = Sandbox::with(&[
        ("pacmaze.toml", &format!("[dialects.own]\nfiles = ['levels', '!native.txt']\n{symbols}")),
        ("levels/one", board),
        ("levels/more/two.dat", board),
        ("levels/native.txt", CLEAN),
        ("levels/README.md", "The levels of the game."),
        ("levels/one.svg", &format!("<svg><!--\n{board}--></svg>")),
        ("levels/one.o", &format!("\0\x01\x02\0\n{board}\0\0")),
    ]);
    sandbox.write("levels/wide.dat", utf16(board, u16::to_le_bytes));
    let outcome = sandbox.run("lint");
    outcome.succeeds().prints("Checked 4 maps: no problems");
    outcome.notes("Skipped 1 file with no map in it");
    sandbox.write("levels/more/pacmaze.toml", "[dialects.jpacman]\nfiles = ['*']");
    sandbox.run("lint levels/more").succeeds().prints("Checked 1 map");
}

#[test]
fn utf16_that_powershell_appended_is_named_as_the_cause() {
    let sandbox = Sandbox::with_map(CLEAN);
    let appended = utf16("\r\n[dialects.own]\r\n", u16::to_le_bytes);
    sandbox.write("pacmaze.toml", [&b"pedantic = true\n"[..], &appended[2..]].concat());
    sandbox.run("lint map.txt").fails(2, "UTF-16 at line 2").notes("--write");
}
