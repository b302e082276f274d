//! `share`, and the games that come back. `web/tests` plays the pages in a browser.

use serde_json::json;

use crate::sandbox::{BROKEN, CLEAN, Sandbox, items};

const HOOK: &str = include_str!("../../maps/puzzles/1-hook.txt");
/// Codes are a stored format. These came from pages, and must go on meaning the same games.
const WON_HOOK: &str = "pacmaze:1:AAABV4652DKLGQXMAXZ53UGUAAAQCAAABALCCCQOAAVBKFVLIL6DA";
const LOST_HOOK: &str = "pacmaze:1:AAABH4652DKLGQXMAXZ53UGUAAAQCAAAAEQPU6FMKE";
/// On the built-in maze under `classic`, as the first of two maps.
const LOST_SET: &str = "pacmaze:1:AAABZW37OWNYW5UDESD4A7IZ3A3ACAYAAAEDUEJQDI5BAHFWCMKU5CEZ";

#[test]
fn a_page_is_one_small_file_that_shows_no_path() {
    let sandbox = Sandbox::with(&[("secret/<b>.txt", CLEAN), ("secret/two.txt", HOOK)]);
    let outcome = sandbox.run("share secret --rules classic -o game.html");
    outcome.succeeds().notes("pacmaze playtest secret --rules classic --runs FILE");
    let page = sandbox.read("game.html");
    assert!(page.len() < 600_000, "{}", page.len());
    assert!(!page.contains("<b>") && !page.contains("http://") && !page.contains("https://"));

    sandbox.run("convert secret/two.txt -o one.html").succeeds();
    assert!(sandbox.read("one.html").contains(r#"id="run-code""#));
}

#[test]
fn only_an_earlier_page_is_replaced_and_a_broken_level_stops_all() {
    let files = [("map.txt", CLEAN), ("bad.txt", BROKEN), ("index.html", "<p>My game</p>")];
    let sandbox = Sandbox::with(&files);
    for command in ["share", "convert"] {
        sandbox
            .run(&format!("{command} map.txt -o index.html --force"))
            .fails(2, "not a page from");
    }
    sandbox.run("share map.txt -o map.txt --force").exits(2);
    assert_eq!([sandbox.read("index.html"), sandbox.read("map.txt")], ["<p>My game</p>", CLEAN]);

    sandbox.run("share map.txt bad.txt -o game.html").fails(1, "No page was written");
    sandbox.run("share map.txt -o game.html").succeeds();
    sandbox.run("share map.txt -o game.html").fails(2, "--force");
    sandbox.run("share map.txt -o game.html --force").succeeds();
}

#[test]
fn stored_codes_replay() {
    let sandbox =
        Sandbox::with(&[("map.txt", HOOK), ("1.txt", include_str!("../../maps/arcade.txt"))]);
    let end = sandbox.json(&format!("play map.txt --run {WON_HOOK}"));
    assert_eq!([&end["status"], &end["step"]], [&json!("won"), &json!(23)]);
    let end = sandbox.json(&format!("play 1.txt map.txt --rules classic --run {LOST_SET}"));
    assert_eq!([&end["status"], &end["score"]], [&json!("lost"), &json!(150)]);
}

#[test]
fn a_chat_gives_the_same_report_as_a_bot_and_other_codes_are_counted() {
    let (start, rest) = WON_HOOK.split_at(30);
    let chat =
        format!("Ann: {start}\n{rest}\nBo: {LOST_HOOK} ugh\n{LOST_SET}\n{start}!\n> {LOST_HOOK}");
    let sandbox = Sandbox::with(&[("map.txt", HOOK), ("chat.log", &chat)]);

    let outcome = sandbox.run("playtest map.txt --runs chat.log");
    outcome.succeeds().prints("People played 2 games").prints("1 won, 1 lost");
    outcome.notes("line 5 is cut short").notes("left out 1 game on other mazes");

    let people = sandbox.pipe("playtest map.txt --runs - --format json", chat).json();
    assert_eq!([&people["runs_left_out"], &people["runs_unreadable"]], [1, 1]);
    assert_eq!(items(&people["deaths"]).len(), 1);
    let bot = sandbox.json("playtest map.txt --games 2");
    assert!(bot.as_object().unwrap().keys().all(|field| people.get(field).is_some()));
}

#[test]
fn a_set_has_a_row_for_each_map_and_other_rules_are_named() {
    let sandbox =
        Sandbox::with(&[("map.txt", HOOK), ("1.txt", include_str!("../../maps/arcade.txt"))]);
    let playtest = format!("playtest 1.txt map.txt --runs {LOST_SET}");
    sandbox.run(&playtest).notes("1 game under other rules; try --rules classic");
    let levels = sandbox.json(&format!("{playtest} --rules classic"));
    assert_eq!([&levels[0]["losses"], &levels[1]["games"]], [1, 0]);
    assert_eq!(levels[0]["campaign_win_rate"], 0.0);
}

#[test]
fn a_run_counts_for_each_map_that_it_reached_whatever_else_its_set_had() {
    let sandbox =
        Sandbox::with(&[("map.txt", HOOK), ("1.txt", include_str!("../../maps/arcade.txt"))]);
    let alone = sandbox.json(&format!("playtest 1.txt --rules classic --runs {LOST_SET}"));
    assert_eq!([&alone["losses"], &alone["runs_left_out"]], [1, 0]);

    let levels = sandbox.json(&format!("playtest 1.txt map.txt --runs {WON_HOOK}"));
    assert_eq!([&levels[0]["games"], &levels[1]["wins"]], [0, 1]);
    assert!(levels[0]["campaign_win_rate"].is_null(), "nobody played these two as one game");

    let outcome = sandbox.run(&format!("playtest 1.txt --runs {WON_HOOK}"));
    outcome.prints("No run code is for this map").notes("left out 1 game");
}

#[test]
fn a_bad_code_gets_a_clear_message() {
    let sandbox = Sandbox::with(&[("map.txt", HOOK), ("other.txt", CLEAN)]);
    let damaged = WON_HOOK.replacen("AAAB", "AAABA", 1);
    sandbox.run(&format!("play map.txt --run {damaged}")).fails(2, "is damaged");
    sandbox.run(&format!("play other.txt --run {WON_HOOK}")).fails(2, "other mazes");
    sandbox.run("playtest map.txt --runs other.txt").fails(2, "no readable run code");
    let huge = format!("pacmaze:1:{}", "7".repeat(2_000_000));
    sandbox.pipe("playtest map.txt --runs -", huge).fails(2, "is too long");
}

#[cfg(unix)]
#[test]
fn the_editor_shares_a_map_and_replays_each_pasted_game() {
    use crate::keys::*;

    let sandbox = Sandbox::with_map(HOOK);
    let mut pty = crate::pty::Pty::edit(&sandbox, "map.txt");
    pty.types(&["@"]).sees("Share as a web page").types(&[ENTER]).sees("Wrote map.html");
    assert!(sandbox.read("map.html").contains(r#"id="run-code""#));

    pty.types(&[&format!("\x1b[200~look: {LOST_HOOK}\n{WON_HOOK}\x1b[201~")]);
    pty.sees("2 of 2 games fit this map").sees("people:").sees("won 1 of 2");
    pty.types(&["Y"]).sees("Game Over").types(&["q"]).sees("That was game 1 of 2");
    pty.types(&["Y"]).sees("You win").types(&["q"]).sees("That was game 2 of 2");
    assert!(!pty.screen().contains("[modified]"));
}
