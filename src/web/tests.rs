use proptest::prelude::*;
use serde_json::json;

use super::code::{self, BadCode};
use super::{Bundle, Fingerprints, Run, WebGame};
use crate::export::page::ENGINE;
use crate::game::bots::{Skill, Tester};
use crate::game::engine::{Game, Input, LevelSetup, Moves};
use crate::game::maze::{Blueprint, Maze};
use crate::game::rules::{RuleSet, Rules, Setup};
use crate::support::progress::Progress;
use crate::support::random::Random;
use crate::testing::{bundled, maze, maze_in, random_rules, seeded};

const STALE: &str = "web/engine.wasm plays differently from the source; run web/build";

fn level(maze: Maze, rules: Rules) -> LevelSetup {
    let mut rule_set = RuleSet::expect("turns");
    rule_set.rules = rules.into();
    LevelSetup { maze, setup: Setup::new(rule_set), seed: Some(7) }
}

/// Small mazes with a house and a tunnel, with optional power, and with edges that do not wrap.
fn small_mazes() -> [Maze; 3] {
    let house = "WWWWWWWWW W*..G..*W W.WWDWW.W _.WG_GW._ W.WWWWW.W W...P...W WWWWWWWWW";
    [
        maze_in("extended", house),
        maze_in("berkeley", "%%%%%%% %P.o.G% %.%%%.% %....o% %%%%%%%"),
        maze("WWWWWWWW W*.P...W W.WWWW.W W..G...W WWWWWWWW"),
    ]
}

/// What a bot pressed in a whole game on `levels`, as a run, and that game's end.
fn bots_run(levels: &[LevelSetup]) -> (Run, Game) {
    let starts = Vec::from_iter(levels.iter().map(LevelSetup::start));
    let (mut game, mut inputs) = (Game::of_set(starts.clone()), Vec::new());
    let bot = Tester::of_set(Skill::Casual, levels.iter().map(|level| &level.maze));
    bot.play(&mut game, &Progress::default(), |game, input| {
        inputs.push(input);
        game.step(input);
    });
    (Run::of(&starts, &Fingerprints::of(levels), &Moves(inputs)), game)
}

fn some_run() -> Run {
    bots_run(&small_mazes().map(|maze| level(maze, Rules::arcade()))).0
}

fn read(text: &str) -> Vec<Result<Run, BadCode>> {
    code::find(text).into_iter().map(|found| found.run).collect()
}

/// The checked-in module, in an interpreter.
struct Module {
    store: wasmi::Store<()>,
    instance: wasmi::Instance,
}

impl Module {
    fn new() -> Self {
        let engine = wasmi::Engine::default();
        let module = wasmi::Module::new(&engine, ENGINE).unwrap();
        let mut store = wasmi::Store::new(&engine, ());
        let instance = wasmi::Instance::new(&mut store, &module, &[]).unwrap();
        Self { store, instance }
    }

    fn buffer(&mut self, length: usize) -> &mut [u8] {
        let buffer = self.instance.get_typed_func::<u32, u32>(&self.store, "buffer").unwrap();
        let address = buffer.call(&mut self.store, length as u32).unwrap() as usize;
        let memory = self.instance.get_memory(&self.store, "memory").unwrap();
        &mut memory.data_mut(&mut self.store)[address..][..length]
    }

    fn call(&mut self, name: &str, input: &[u8]) -> usize {
        self.buffer(input.len()).copy_from_slice(input);
        let function = self.instance.get_typed_func::<(), u32>(&self.store, name).unwrap();
        function.call(&mut self.store, ()).expect(STALE) as usize
    }

    /// Sends the same `commands` to this module and to the source. Each comes some time after the
    /// one before it.
    fn assert_plays_like_the_source(&mut self, levels: &[LevelSetup], commands: &[(u64, &str)]) {
        let bundle = serde_json::to_vec(&Bundle::of(levels, |level| vec![level.seed()])).unwrap();
        assert_eq!(self.call("load", &bundle), 1, "{STALE}");
        let (mut native, mut now) = (WebGame::new(&bundle).unwrap(), 0);
        let commands = commands.iter().map(|(wait, command)| (*wait, json!(command)));
        for (wait, command) in [(0, json!({ "start": 0 }))].into_iter().chain(commands) {
            now += wait;
            let message = json!({ "now": now, "command": command }).to_string();
            let length = self.call("answer", message.as_bytes());
            let own = native.answer(message.as_bytes()).unwrap();
            let texts = [self.buffer(length), &mut own.clone()]
                .map(|it| String::from_utf8_lossy(it).into_owned());
            assert_eq!(texts[0], texts[1], "{STALE}");
        }
    }
}

fn random_commands(count: usize, random: &mut Random) -> Vec<(u64, &'static str)> {
    let common = ["up", "down", "left", "right", "tick", "wait"];
    let rare = ["undo", "give-up", "pause", "resume", "resume"];
    let mut command = |_| {
        let choices: &[&str] = if random.one_in(30) { &rare } else { &common };
        (random.below(400) as u64, choices[random.below(choices.len())])
    };
    (0..count).map(&mut command).chain([(0, "end")]).collect()
}

#[test]
fn the_checked_in_module_plays_random_rules_like_the_source() {
    let (mut module, mut random) = (Module::new(), Random::new(1));
    for round in 0..60 {
        let mut mazes = small_mazes().to_vec();
        mazes.rotate_left(round % 3);
        mazes.truncate(1 + round % 2);
        let levels =
            Vec::from_iter(mazes.into_iter().map(|it| level(it, random_rules(&mut random).1)));
        module.assert_plays_like_the_source(&levels, &random_commands(60, &mut random));
    }
}

#[test]
fn the_checked_in_module_plays_whole_games_like_the_source() {
    let mut module = Module::new();
    for RuleSet { rules, .. } in RuleSet::all_built_in() {
        // A bot's keys reach the power pills, the fruit and the next level, as random keys do not.
        let levels = [level(bundled("extended"), rules.as_ref().clone().with_boards(2))];
        let (mut game, mut commands, mut length) = (levels[0].start(), Vec::new(), 0);
        for input in bots_run(&levels).0.moves().0.into_iter().take(900) {
            let before = game.time().as_millis();
            let event = game.step(input);
            let command = if let Input::Press(way) = input { way.into() } else { "wait" };
            commands.push((length, command));
            length = (game.time().as_millis() - before) as u64 + 1;
            commands.extend(event.map(|_| (1500, "tick")));
        }
        commands.push((0, "end"));
        module.assert_plays_like_the_source(&levels, &commands);
    }
}

#[test]
fn a_blueprint_and_a_table_give_back_the_same_game() {
    let mut random = Random::new(2);
    for maze in small_mazes().iter().cycle().take(60) {
        let (name, rules) = random_rules(&mut random);
        assert_eq!(Rules::from_toml(&rules.to_toml()).as_ref(), Some(&rules), "{name}");
        let (run, end) = bots_run(&[level(maze.clone(), rules.clone())]);
        let again = Game::new(&Blueprint::of(maze).build(), &rules, 7).after(&run.moves());
        let state =
            |game: &Game| (game.status(), game.score(), game.pacman(), game.ghosts().to_vec());
        assert_eq!(state(&again), state(&end), "{name}");
    }
}

#[test]
fn each_stage_alone_ends_as_it_did_in_the_set() {
    let levels = small_mazes().map(|maze| level(maze, Rules::arcade()));
    let (run, end) = bots_run(&levels);
    assert_eq!(run.stages.len(), 3);
    let last = run.stages[2].start(&levels[2]).after(&run.stages[2].moves);
    assert_eq!((last.status(), last.carried()), (end.status(), end.carried()));
}

#[test]
fn a_code_is_found_however_a_chat_has_broken_it() {
    let (run, text) = (some_run(), code::write(&some_run()));
    for joint in ["\n", "\r\n> ", " ", "\u{200b}", "-\n", "=\n", "<br>\n&gt; "] {
        let pieces = Vec::from_iter(text.as_bytes().chunks(7).map(String::from_utf8_lossy));
        let chat = format!("[9:01] Ann: pacmaze: fun!\n`{}`\nso close\n{text}", pieces.join(joint));
        assert_eq!(read(&chat), [Ok(run.clone())], "{joint:?}");
    }
    assert_eq!(read(&format!("{}\nand more words", text.to_lowercase())), [Ok(run)]);
}

#[test]
fn any_wrong_or_missing_character_is_noticed() {
    let text = code::write(&some_run());
    for at in "pacmaze:1:".len()..text.len() {
        let other = if &text[at..=at] == "A" { "B" } else { "A" };
        for changed in [other, ""].map(|new| [&text[..at], new, &text[at + 1..]].concat()) {
            assert!(matches!(read(&changed)[..], [Err(_)]), "{changed}");
        }
    }
    let cut = format!("{}\n{text}", &text[..40]);
    assert_eq!(read(&cut), [Err(BadCode::CutShort), Ok(some_run())]);
    assert_eq!(read("pacmaze:2:ABC"), [Err(BadCode::LaterVersion)]);
}

#[test]
fn a_short_code_cannot_stand_for_an_endless_game() {
    let mut run = some_run();
    run.stages[0].moves = Moves(vec![Input::Wait; 1_000_001]);
    assert_eq!(read(&code::write(&run)), [Err(BadCode::TooLong)]);
}

#[test]
fn a_fingerprint_follows_the_game_and_not_its_spelling() {
    let of = |maze, keys| Fingerprints::of(&[level(maze, crate::testing::rules("arcade", keys))]);
    let rows = "WWWWWW WP..GW WWWWWW";
    let usual = of(maze(rows), "");
    assert_eq!(of(maze_in("#=W,o=.,P=P,G=G", "###### #PooG# ######"), "summary = 'x'"), usual);
    assert_ne!(of(maze(rows), "lives = 2").rules, usual.rules);
    assert_ne!(of(maze("WWWWWW WP.*GW WWWWWW"), "").mazes, usual.mazes);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_moves_come_back(moves in "([1-9]?[UDLRX.]){0,40}", seed: u64) {
        let mut run = some_run();
        (run.stages[0].moves, run.stages[0].seed) = (moves.parse().unwrap(), seed);
        prop_assert_eq!(read(&code::write(&run)), [Ok(run)]);
    }
}
