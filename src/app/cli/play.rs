use std::io::Read;
use std::path::PathBuf;

use super::animation::GifArgs;
use super::options::ResultFormat;
use super::repeat::Repeat;
use super::rule_args::{RuleArgs, SeededSetup, require_option};
use super::set::{Level, Set, short_names};
use super::source::DialectArgs;
use super::terminal::{Stdin, require_terminal};
use super::{CommandResult, Console, Failure};
use crate::app::files;
use crate::app::report::{board, state_json};
use crate::app::tui::{self, PlayOptions, PlayerLook};
use crate::game::engine::{self, Game, Input, LevelSetup, Moves};
use crate::game::maze::Maze;
use crate::game::rules::{Aim, RuleOptions};
use crate::support::text::count;

/// Enough for ten million moves with white space between them.
const MOST_MOVE_BYTES: u64 = 64 << 20;
/// A long trace is printed as it grows, in pieces of this size.
const TRACE_CHUNK: usize = 64 << 10;

#[derive(clap::Args)]
#[command(mut_arg("gif", |gif| gif.requires("moves")))]
#[command(after_help = "Examples:
  pacmaze play level1.txt --rules arcade
  pacmaze play levels
  pacmaze play level1.txt --moves 3L2U --format json
  pacmaze play level1.txt --seed 7 --moves 3L2U --show")]
pub(super) struct Args {
    /// Maps or folders of them, one for each level; `-` is standard input [default: the built-in
    /// maze]
    files: Vec<PathBuf>,
    /// Play these steps, or `-` to read them: U D L R, `.` for no key, X to give up a life, each
    /// after an optional count
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,
    /// Play the moves on screen
    #[arg(long, requires = "moves", conflicts_with_all = ["trace", "format", "gif"])]
    show: bool,
    /// Print every state as a line of JSON
    #[arg(long, requires = "moves")]
    trace: bool,
    /// How to print the final state [default: human]
    #[arg(long, requires = "moves")]
    format: Option<ResultFormat>,
    /// One seed for each map of a set, in order and separated by commas
    #[arg(long, value_name = "N,N", value_delimiter = ',', conflicts_with = "seed")]
    level_seeds: Vec<u64>,
    #[command(flatten)]
    animation: GifArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: DialectArgs,
}

pub(super) fn run(args: Args, console: &Console) -> CommandResult {
    let piped = args.files.iter().filter(|file| *file == "-").count()
        + usize::from(args.moves.as_deref() == Some("-"));
    if piped > 1 {
        return Err(Failure::call(
            "standard input cannot hold both the map and the moves, nor two maps",
            "put one of them in a file or an argument",
        ));
    }
    args.animation.require_free_name()?;
    let mut set = Set::read(&args.files, &args.source, &args.rules, console)?;
    let (maps, mazes) = playable(&mut set, console)?;
    let settings: Vec<RuleOptions> = maps.iter().map(Level::rule_options).collect();
    let names = short_names(&maps);
    let mut levels = set_up(mazes, args.rules.over_each(&settings)?);
    drop_unreachable(&mut levels, &names, console);
    give_seeds(&mut levels, &args.level_seeds)?;
    let moves = args.moves.as_deref().map(|text| read_moves(text, &levels)).transpose()?;
    if let Some(moves) = moves.as_ref().filter(|_| !args.show) {
        let start = Game::of_set(levels.iter().map(LevelSetup::start));
        args.animation.write(&start, moves, console)?;
        return play_and_print(start, moves, &args, console).map(|()| set.status);
    }
    let options = PlayOptions {
        names: names[..levels.len()].to_vec(),
        levels,
        player: PlayerLook { id: args.rules.player, hue: args.rules.pacman_color },
        show: moves,
    };
    let stdin = if piped > 0 { Stdin::Data } else { Stdin::Keys };
    let played =
        require_terminal(stdin).and_then(|()| tui::play(options, console.out().appearance));
    let (ending, played) = played
        .map_err(|error| Failure::call(files::cause(&error), "--moves plays without a terminal"))?;
    let status = console.ended(ending);
    if let Some(played) = played {
        console.remark("To repeat this game (add --show to watch it):");
        let repeat = Repeat { files: &args.files, source: &args.source, settings: &settings };
        let _ = console.print(repeat.command(&played.levels, &played.moves) + "\n");
    }
    Ok(status.max(set.status))
}

/// Takes the levels that have no errors out of `set`, and reports the others.
fn playable(set: &mut Set, console: &Console) -> Result<(Vec<Level>, Vec<Maze>), Failure> {
    let (all, mut levels, mut mazes) = (set.levels.len(), Vec::new(), Vec::new());
    for level in std::mem::take(&mut set.levels) {
        if let Some(maze) = set.report_and_go_on(level.playable(console), console) {
            levels.push(level);
            mazes.push(maze);
        }
    }
    if levels.is_empty() {
        return Err(Failure::Silent(set.status));
    }
    if levels.len() < all {
        let kept = levels.len();
        console.remark(&format!("note: playing the {kept} of {all} maps that have no errors"));
    }
    Ok((levels, mazes))
}

fn set_up(mazes: Vec<Maze>, rules: Vec<SeededSetup>) -> Vec<LevelSetup> {
    let level = |(maze, SeededSetup { setup, seed })| LevelSetup { maze, setup, seed };
    mazes.into_iter().zip(rules).map(level).collect()
}

/// Drops the levels that follow one which cannot be cleared, and says so.
fn drop_unreachable(levels: &mut Vec<LevelSetup>, names: &[String], console: &Console) {
    let endless = levels.iter().position(|level| level.setup.rules().goal == Aim::Survive);
    if let Some(last) = endless.filter(|last| last + 1 < levels.len()) {
        let (name, rules) = (&names[last], levels[last].setup.name());
        console.remark(&format!(
            "note: {name} cannot be cleared under the {rules} rules, so no later map is played"
        ));
        levels.truncate(last + 1);
    }
}

/// Applies `--level-seeds`, which is empty if it was not given.
fn give_seeds(levels: &mut [LevelSetup], seeds: &[u64]) -> Result<(), Failure> {
    if !seeds.is_empty() && seeds.len() != levels.len() {
        let (seeds, maps) = (count(seeds.len(), "seed"), count(levels.len(), "map"));
        return Err(Failure::call(
            format!("--level-seeds has {seeds}, but the game has {maps}"),
            "give one seed for each map, or use --seed for all of them",
        ));
    }
    for (level, seed) in levels.iter_mut().zip(seeds) {
        level.seed = Some(*seed);
    }
    Ok(())
}

fn read_moves(argument: &str, levels: &[LevelSetup]) -> Result<Moves, Failure> {
    let mut piped = Vec::new();
    if argument == "-" {
        std::io::stdin()
            .take(MOST_MOVE_BYTES)
            .read_to_end(&mut piped)
            .map_err(|error| Failure::unreadable("-".as_ref(), &error))?;
    }
    let piped = crate::map::draft::decode(&piped).0;
    let help = "moves are U, D, L, R, `.` and X, each after an optional count, as in 3L12.";
    let moves = if argument == "-" { &piped } else { argument }
        .parse::<Moves>()
        .map_err(|error| Failure::call(error.to_string(), help))?;
    if moves.0.contains(&Input::GiveUp) {
        let chosen: Vec<_> = levels.iter().map(|level| &level.setup.rule_set).collect();
        require_option("the move X", |set| set.rules.give_up, &chosen)?;
    }
    Ok(moves)
}

fn play_and_print(
    mut game: Game,
    moves: &Moves,
    args: &Args,
    console: &Console,
) -> Result<(), Failure> {
    let mut text = String::new();
    for input in &moves.0 {
        if game.status() != engine::Status::Playing {
            break;
        }
        if args.trace {
            text += &state_json(&game);
        }
        if text.len() > TRACE_CHUNK {
            console.print(std::mem::take(&mut text))?;
        }
        game.step(*input);
    }
    text += &if args.trace || args.format == Some(ResultFormat::Json) {
        state_json(&game)
    } else {
        board(&game)
    };
    console.print(text)
}
