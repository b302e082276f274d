use std::io::Read;
use std::path::PathBuf;

use super::animation::GifArgs;
use super::lineup::Lineup;
use super::options::ResultFormat;
use super::repeat::Repeat;
use super::rule_args::{RuleArgs, require_option};
use super::set::Set;
use super::source::DialectArgs;
use super::terminal::{Stdin, require_terminal};
use super::{CommandResult, Console, Failure, runs};
use crate::app::files;
use crate::app::report::{board, state_json};
use crate::app::tui::{self, PlayOptions, PlayerLook};
use crate::game::engine::{self, Game, Input, LevelSetup, Moves};
use crate::support::text::count;

/// Enough for ten million moves with white space between them.
const MOST_MOVE_BYTES: u64 = 64 << 20;
/// A long trace is printed as it grows, in pieces of this size.
const TRACE_CHUNK: usize = 64 << 10;

#[derive(clap::Args)]
#[command(mut_arg("gif", |gif| gif.requires("script")))]
#[command(group(clap::ArgGroup::new("script").args(["moves", "run"])))]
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
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = "Replay")]
    moves: Option<String>,
    /// Play the game in this run code from a shared page, or in a file that holds it
    #[arg(long, value_name = "CODE", conflicts_with = "level_seeds", help_heading = "Replay")]
    run: Option<String>,
    /// Play the moves on screen
    #[arg(long, requires = "script", conflicts_with_all = ["trace", "format", "gif"])]
    #[arg(help_heading = "Replay")]
    show: bool,
    /// Print every state as a line of JSON
    #[arg(long, requires = "script", help_heading = "Output")]
    trace: bool,
    /// How to print the final state [default: human]
    #[arg(long, requires = "script", help_heading = "Output")]
    format: Option<ResultFormat>,
    /// One seed for each map of a set, in order and separated by commas
    #[arg(long, value_name = "N,N", value_delimiter = ',', conflicts_with = "seed")]
    #[arg(help_heading = "Replay")]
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
        + usize::from(args.moves.as_deref().or(args.run.as_deref()) == Some("-"));
    if piped > 1 {
        return Err(Failure::call(
            "standard input cannot hold both the map and the moves, nor two maps",
            "put one of them in a file or an argument",
        ));
    }
    args.animation.require_free_name()?;
    let mut set = Set::read(&args.files, &args.source, &args.rules, console)?;
    let Lineup { mut levels, names, settings } = Lineup::of(&mut set, &args.rules, console)?;
    give_seeds(&mut levels, &args.level_seeds)?;
    let moves = match (&args.moves, &args.run) {
        (Some(text), _) => Some(read_moves(text, &levels)?),
        (_, Some(code)) => Some(runs::replay(code, &mut levels, console)?),
        _ => None,
    };
    if let Some(moves) = moves.as_ref().filter(|_| !args.show) {
        let start = Game::of_set(levels.iter().map(LevelSetup::start));
        args.animation.write(&start, moves, console)?;
        return play_and_print(start, moves, &args, console).map(|()| set.status);
    }
    let options = PlayOptions {
        names,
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
