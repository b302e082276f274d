use std::io::Read;
use std::path::PathBuf;

use super::options::{ResultFormat, RuleArgs, Stdin, belongs, repeat_command, require_terminal};
use super::source::DialectArgs;
use super::{Console, Failure, Outcome, Status};
use crate::engine::{self, Game, Input, Moves, RuleSet, Setup};
use crate::files;
use crate::report::{board, state_json};
use crate::tui::{self, PlayOptions};

/// Ten million moves, with white space between them.
const MOST_MOVE_BYTES: u64 = 64 << 20;
/// A long trace is printed as it grows, in pieces of this size.
const TRACE_CHUNK: usize = 64 << 10;

/// Play a map, in the terminal or from a list of moves
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze play level1.txt --rules arcade
  pacmaze play level1.txt --moves 3L2U --format json
  pacmaze play level1.txt --seed 7 --moves 3L2U --show")]
pub(super) struct Args {
    /// The map, or `-` for standard input [default: the built-in maze]
    file: Option<PathBuf>,
    /// Play these steps, or `-` to read them: U D L R, `.` for no key, X to give up a life, each after an optional count
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,
    /// Play the moves on screen
    #[arg(long, requires = "moves", conflicts_with_all = ["trace", "format"])]
    show: bool,
    /// Print every state as a line of JSON
    #[arg(long, requires = "moves")]
    trace: bool,
    /// How to print the final state [default: human]
    #[arg(long, requires = "moves")]
    format: Option<ResultFormat>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: DialectArgs,
}

pub(super) fn run(args: Args, console: &Console) -> Outcome {
    let setup = args.rules.setup()?;
    let (map_is_piped, moves_are_piped) =
        (args.file.as_ref().is_some_and(|file| file == "-"), args.moves.as_deref() == Some("-"));
    if map_is_piped && moves_are_piped {
        return Err(Failure::call(
            "standard input cannot hold both the map and the moves",
            "put one of them in a file or an argument",
        ));
    }
    let moves = args.moves.as_deref().map(|text| read_moves(text, &setup)).transpose()?;
    let drafts = console.drafts_to_play(args.file.as_deref(), &args.source)?;
    let mazes = drafts.iter().map(|draft| console.playable(args.file.as_deref(), draft));
    let mazes = mazes.collect::<Result<Vec<_>, _>>()?;
    let seed = args.rules.seed.or(moves.as_ref().map(|_| 0));
    if let Some(moves) = moves.as_ref().filter(|_| !args.show) {
        return play_blind(
            Game::of_set(&mazes, &setup.rules(), seed.unwrap_or(0)),
            moves,
            &args,
            console,
        );
    }
    let options = PlayOptions {
        mazes,
        setup,
        seed,
        player: args.rules.player,
        hue: args.rules.pacman_color,
        show: moves,
    };
    let stdin = if map_is_piped || moves_are_piped { Stdin::Data } else { Stdin::Keys };
    let played =
        require_terminal(stdin).and_then(|()| tui::play(options, console.out().appearance));
    let (ending, played) = played
        .map_err(|error| Failure::call(files::cause(&error), "--moves plays without a terminal"))?;
    let status = console.ended(ending);
    if let Some(played) = played {
        console.remark("To repeat this game (add --show to watch it):");
        let _ = console.print(
            repeat_command(
                args.file.as_deref(),
                &args.source.words(),
                &played.setup,
                played.seed,
                &played.moves,
            ) + "\n",
        );
    }
    Ok(status)
}

fn read_moves(argument: &str, setup: &Setup) -> Result<Moves, Failure> {
    let mut piped = Vec::new();
    if argument == "-" {
        std::io::stdin()
            .take(MOST_MOVE_BYTES)
            .read_to_end(&mut piped)
            .map_err(|error| Failure::unreadable("-".as_ref(), &error))?;
    }
    let piped = crate::map::decode(piped).0;
    let help = "moves are U, D, L, R, `.` and X, each after an optional count, as in 3L12.";
    let moves = if argument == "-" { &piped } else { argument }
        .parse::<Moves>()
        .map_err(|error| Failure::call(error.to_string(), help))?;
    if moves.0.contains(&Input::GiveUp) {
        belongs("the move X", &[RuleSet::Survival], setup)?;
    }
    Ok(moves)
}

fn play_blind(mut game: Game, moves: &Moves, args: &Args, console: &Console) -> Outcome {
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
    console.print(text)?;
    Ok(Status::Fine)
}
