//! The run codes that `playtest --runs` and `play --run` are given.

use std::path::Path;

use super::console::read;
use super::{Console, Failure};
use crate::game::engine::{LevelSetup, Moves, Status};
use crate::game::playtest::{Estimate, PlayedGame, Unused};
use crate::game::rules::{Aim, RuleSet, Setup};
use crate::support::text::count;
use crate::web::{Fingerprints, Run, code};

/// More bad codes than this are only counted.
const MOST_NAMED: usize = 10;

/// The games that were played on some levels.
pub(super) struct Runs {
    /// The runs on exactly these levels.
    fitting: Vec<Run>,
    /// The runs on another set of levels, which reached at least one of these.
    overlapping: Vec<Run>,
    fingerprints: Fingerprints,
    pub unused: Unused,
}

impl Runs {
    /// `argument` is a text with codes in it, or the name of a file of such text, or `-`. This
    /// reports each code that is not used, and fails if none can be read.
    pub fn read(argument: &str, levels: &[LevelSetup], console: &Console) -> Result<Self, Failure> {
        let (mut runs, mut problems) = (Vec::new(), Vec::new());
        for found in code::find(&text_of(argument)?) {
            match found.run {
                Ok(run) => runs.push(run),
                Err(why) => problems.push(format!("the run code on line {} {why}", found.line)),
            }
        }
        if runs.is_empty() && problems.len() == 1 {
            return Err(Failure::call(problems.remove(0), ""));
        }
        console.notes(problems.iter().take(MOST_NAMED));
        if runs.is_empty() {
            let help =
                "a run code begins with `pacmaze:1:`, and a shared page shows it after a game";
            return Err(Failure::call("there is no readable run code in that text", help));
        }
        let fingerprints = Fingerprints::of(levels);
        let (fitting, others): (_, Vec<_>) =
            runs.into_iter().partition(|run| fingerprints.fit(run));
        let (overlapping, others): (_, Vec<_>) =
            others.into_iter().partition(|run| fingerprints.overlap(run));
        console.notes(why_left_out(&others, levels, &fingerprints));
        let unused = Unused { left_out: others.len(), unreadable: problems.len() };
        Ok(Self { fitting, overlapping, fingerprints, unused })
    }

    /// The games on the level with this `index`.
    pub fn games_on(&self, index: usize, level: &LevelSetup) -> Vec<PlayedGame> {
        let stages = self.fitting.iter().filter_map(|run| run.stages.get(index));
        let elsewhere = self.overlapping.iter().flat_map(|run| &run.stages);
        stages
            .chain(elsewhere.filter(|stage| stage.level == self.fingerprints.levels[index]))
            .map(|stage| PlayedGame { start: stage.start(level), moves: stage.moves.clone() })
            .collect()
    }

    /// The share of wins among the runs through all the `levels`. As for a bot, a game that was
    /// ended early is left out.
    pub fn chance_of_finishing(&self, levels: &[LevelSetup]) -> Option<Estimate> {
        levels.last().filter(|level| level.setup.rules().goal == Aim::Clear)?;
        let end = |run: &Run| {
            let (stage, level) = run.stages.iter().zip(levels).next_back()?;
            Some(stage.start(level).after(&stage.moves).status())
        };
        let ends = Vec::from_iter(self.fitting.iter().filter_map(end));
        let [wins, losses] = [Status::Won, Status::Lost]
            .map(|status| ends.iter().filter(|end| **end == status).count());
        (wins + losses > 0).then(|| Estimate::of_share(wins, wins + losses))
    }
}

/// Gives the `levels` the seeds of the first run in `argument`, and returns its moves.
pub(super) fn replay(
    argument: &str,
    levels: &mut [LevelSetup],
    console: &Console,
) -> Result<Moves, Failure> {
    let Runs { fitting, .. } = Runs::read(argument, levels, console)?;
    let Some(run) = fitting.first() else {
        let help = "name the same maps, in the same order and with the same rules, as `share` had";
        return Err(Failure::call(
            "that game was played on other mazes or under other rules",
            help,
        ));
    };
    if fitting.len() > 1 {
        console.notes([format!("playing the first of {}", count(fitting.len(), "game"))]);
    }
    for (level, stage) in levels.iter_mut().zip(&run.stages) {
        level.seed = Some(stage.seed);
    }
    Ok(run.moves())
}

fn text_of(argument: &str) -> Result<String, Failure> {
    if code::is_in(argument) || argument.contains('\n') {
        return Ok(argument.to_owned());
    }
    let file = read(Path::new(argument))?;
    if !file.is_whole() {
        let help = "keep only the part that has the run codes";
        return Err(Failure::call("that text is too large to search for run codes", help));
    }
    Ok(file.text().to_owned())
}

fn why_left_out(runs: &[Run], levels: &[LevelSetup], own: &Fingerprints) -> Vec<String> {
    let (other_rules, other_mazes): (Vec<&Run>, Vec<&Run>) =
        runs.iter().partition(|run| run.mazes == own.mazes);
    let mut notes = Vec::new();
    if !other_mazes.is_empty() {
        let games = count(other_mazes.len(), "game");
        notes.push(format!("left out {games} on other mazes, or on another version of these"));
    }
    if let Some(run) = other_rules.first() {
        let fits = |set: &&RuleSet| {
            let under = |level: &LevelSetup| LevelSetup {
                setup: Setup::new((*set).clone()),
                ..level.clone()
            };
            Fingerprints::of(&Vec::from_iter(levels.iter().map(under))).overlap(run)
        };
        let advice = match RuleSet::all_built_in().iter().find(fits) {
            Some(set) => format!("try --rules {}", set.name),
            None => "give the rule options that `share` had".to_owned(),
        };
        notes.push(format!(
            "left out {} under other rules; {advice}",
            count(other_rules.len(), "game")
        ));
    }
    notes
}
