//! What `generate` can aim at: a difficulty, a campaign that rises, or a puzzle's par.

use std::path::Path;

use super::{Args, Plan};
use crate::app::cli::maze_output::MazeOutputArgs;
use crate::app::cli::options::within;
use crate::app::cli::playtest::SkillArg;
use crate::app::cli::rule_args::SeededSetup;
use crate::app::cli::waiting::Waiting;
use crate::app::cli::{CommandResult, Console, ExitStatus, Failure};
use crate::app::report;
use crate::design::tune::{PARS, Puzzle, TOLERANCE, Trial, with_difficulty};
use crate::game::rules::Aim;
use crate::map::draft::Draft;
use crate::support::progress::Progress;
use crate::support::text::{count, thousands, visible_path};

const DIFFICULTIES: std::ops::RangeInclusive<f64> = 0.01..=50.0;

#[derive(clap::Args)]
#[command(next_help_heading = "Levels to order")]
pub(super) struct TargetArgs {
    /// Aim for D deaths of the bot per board; with --levels, give a range such as 0.1..0.8
    #[arg(long, value_name = "D", value_parser = difficulties)]
    difficulty: Option<[f64; 2]>,
    /// Write a campaign of N mazes into the folder that -o names
    #[arg(long, value_name = "N", requires_all = ["difficulty", "output"])]
    #[arg(value_parser = within(1..=99))]
    levels: Option<usize>,
    #[command(flatten)]
    skill: SkillArg,
    /// Make a small puzzle instead of a maze
    #[arg(long, requires = "par", conflicts_with_all = ["difficulty", "tunnels"])]
    puzzle: bool,
    /// The steps of the puzzle's shortest win
    #[arg(long, value_name = "N", requires = "puzzle", value_parser = within(PARS))]
    par: Option<usize>,
    /// Make the puzzle unwinnable without its power pill
    #[arg(long, requires = "puzzle")]
    needs_power: bool,
}

impl TargetArgs {
    /// Where each maze goes. A campaign's files are numbered, unless all its mazes go into one
    /// file.
    pub fn outputs(
        &self,
        output: &MazeOutputArgs,
        original: Option<&Draft>,
    ) -> Result<Vec<MazeOutputArgs>, Failure> {
        let (Some(levels), Some(folder)) = (self.levels, output.file.path()) else {
            if self.levels.is_some() || self.difficulty.is_some_and(|[first, last]| first != last) {
                return Err(Failure::call("a campaign needs --levels N and -o FOLDER", ""));
            }
            return Ok(vec![output.clone()]);
        };
        if output.appends() {
            return Ok(vec![output.clone(); levels]);
        }
        if output.is_partial() || folder.is_file() {
            let help = "name a folder with -o, or add the mazes to one file with --append";
            return Err(Failure::call(format!("{} is not a folder", visible_path(folder)), help));
        }
        std::fs::create_dir_all(folder).map_err(|error| Failure::unwritable(folder, &error))?;
        let extension = original.and_then(|maze| maze.dialect().spec().extension).unwrap_or("txt");
        Ok((1..=levels)
            .map(|number| output.to(folder.join(format!("level{number}.{extension}"))))
            .collect())
    }

    /// A puzzle's `--seed` is that of its game too, so a random one would not be the same puzzle.
    pub fn can_be_repeated(&self) -> bool {
        !self.puzzle
    }

    pub fn make_all(
        &self,
        plans: &[Plan],
        args: &Args,
        seed: u64,
        console: &Console,
    ) -> CommandResult {
        if let Some(par) = self.par {
            return self.make_puzzle(par, &plans[0], args, seed, console);
        }
        let Some([first, last]) = self.difficulty else {
            if args.rules.has_more_than_a_seed() {
                let help = "add --difficulty or --puzzle, or leave them out";
                return Err(Failure::call("the rule options have no effect on a plain maze", help));
            }
            let maze = plans[0].source.make(seed).map_err(|why| args.refusal(why, console))?;
            return plans[0].write(maze, console).map(|()| ExitStatus::Fine);
        };
        let (waiting, mut status) = (Waiting::begin(), ExitStatus::Fine);
        for (index, plan) in plans.iter().enumerate().take_while(|_| !waiting.is_interrupted()) {
            let target = first + (last - first) * index as f64 / (plans.len() - 1).max(1) as f64;
            // Each level's seeds are far from those of any other campaign's levels.
            let seed = seed.wrapping_add((index as u64) << 32);
            status = status.max(self.make_level(target, plan, args, seed, &waiting, console)?);
        }
        Ok(waiting.end(status, console))
    }

    fn make_level(
        &self,
        target: f64,
        plan: &Plan,
        args: &Args,
        seed: u64,
        waiting: &Waiting,
        console: &Console,
    ) -> CommandResult {
        let setup = rules_for(plan, args, console)?.setup.for_testing();
        // As a level of a set, a maze is played for one board.
        let is_in_a_set = self.levels.is_some_and(|levels| levels > 1);
        let rules = if is_in_a_set { setup.rules().with_boards(1) } else { setup.rules() };
        let trial = Trial { rules, skill: self.skill.bot, seed: 0, games: None };
        let name = plan.output.file.path().map_or("the maze".into(), visible_path);
        let describe =
            |progress: &Progress| format!("{name}: {} played", count(progress.done(), "game"));
        let made = waiting
            .on(|progress| with_difficulty(&plan.source, target, &trial, seed, progress), describe);
        let (maze, measured) = made.map_err(|why| args.refusal(why, console))?;
        plan.write(maze, console)?;
        let (rate, unit) = (measured.rate(), report::unit_of_difficulty(&trial.rules));
        let (bot, games) = (self.skill.bot.into_str(), thousands(measured.games as usize));
        let (rules, off) = (setup.name(), rate / target - 1.0);
        console.remark(&format!(
            "{name}: {rate:.2} {unit} for {target:.2} ({bot} bot, {rules} rules, {games} new games)"
        ));
        if off.abs() <= TOLERANCE {
            return Ok(ExitStatus::Fine);
        }
        let (side, wish) = if off < 0.0 { ("below", "harder") } else { ("above", "easier") };
        console.remark(&format!(
            "That is the nearest found, and {:.0}% {side} the target. `pacmaze suggest --{wish}` \
             may get nearer, and so may another seed, size or rule set.",
            100.0 * off.abs()
        ));
        Ok(ExitStatus::BadMap)
    }

    fn make_puzzle(
        &self,
        par: usize,
        plan: &Plan,
        args: &Args,
        seed: u64,
        console: &Console,
    ) -> CommandResult {
        let SeededSetup { setup, seed: game_seed } = rules_for(plan, args, console)?;
        let (rules, game_seed) = (setup.clone().for_testing().rules(), game_seed.unwrap_or(0));
        if rules.goal == Aim::Survive {
            let message = format!("the {} rules cannot be won, so there is no par", setup.name());
            return Err(Failure::call(message, "choose others with --rules"));
        }
        let (puzzle, waiting) =
            (Puzzle { par, needs_power: self.needs_power, rules, game_seed }, Waiting::begin());
        let describe = |progress: &Progress| format!("{} tried", count(progress.done(), "map"));
        let found = waiting.on(|progress| puzzle.make(&plan.source, seed, progress), describe);
        if found.is_err() && waiting.is_interrupted() {
            console.remark("No puzzle had been found yet.");
            return Ok(waiting.end(ExitStatus::BadMap, console));
        }
        let found = found.map_err(|why| args.refusal(why, console))?;
        plan.write(found.maze, console)?;
        let power = if self.needs_power && !found.misses_power {
            ", and it cannot be won without power"
        } else {
            ""
        };
        console.remark(&format!(
            "With --seed {game_seed}, its par is proved to be {}{power}.",
            found.par
        ));
        let miss = match found.par.abs_diff(par) {
            0 if found.misses_power => {
                "No map with that par was found that needs its power pill.".to_owned()
            }
            0 => return Ok(waiting.end(ExitStatus::Fine, console)),
            steps => format!("That is the nearest found, and {} from {par}.", count(steps, "step")),
        };
        console.remark(&miss);
        Ok(waiting.end(ExitStatus::BadMap, console))
    }
}

/// The rules that the new maze will be played by: the flags, over the settings of its file.
fn rules_for(plan: &Plan, args: &Args, console: &Console) -> Result<SeededSetup, Failure> {
    let path =
        plan.output.file.path().or(args.like.as_deref()).unwrap_or(Path::new("untitled.txt"));
    args.rules.over(console.settings(path)?.rules(path))
}

/// One number stands for both ends of a range.
fn difficulties(text: &str) -> Result<[f64; 2], String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let number =
        |text: &str| text.trim().parse().ok().filter(|number| DIFFICULTIES.contains(number));
    let (least, most) = DIFFICULTIES.into_inner();
    let refusal = || format!("give a number from {least} to {most}, or a range such as 0.1..0.8");
    number(first).zip(number(last)).map(Into::into).ok_or_else(refusal)
}
