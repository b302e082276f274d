//! A verdict, for people and as JSON.

use std::cmp::Ordering;

use serde::Serialize;

use super::game::PosJson;
use super::set::{Align, aligned};
use super::to_json;
use crate::game::engine::Moves;
use crate::game::solve::{Reason, Solution, Verdict};
use crate::map::grid::Bits;
use crate::support::text::{capitalised, count, list, thousands};

/// A longer command would bury the report; JSON always has the moves.
const LONGEST_COMMAND: usize = 1500;
const MOST_PILLS_NAMED: usize = 6;
pub(super) const MOST_CELLS_LISTED: usize = 10_000;

/// How many seeds got each verdict.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct SeedCounts {
    pub yes: usize,
    pub no: usize,
    pub unknown: usize,
    /// The first seed that can be won, and the first that cannot.
    #[serde(skip)]
    pub first_yes: Option<u64>,
    #[serde(skip)]
    pub first_no: Option<u64>,
    /// The shortest and the longest of the seeds' best wins.
    #[serde(skip)]
    pub pars: Option<(usize, usize)>,
    /// Whether one of those wins was not proved to be the shortest.
    #[serde(skip)]
    pub has_unproved_par: bool,
}

/// One of several mazes that were solved together.
pub(crate) struct Solved {
    /// Short, and safe for a terminal.
    pub name: String,
    pub file: String,
    pub maze: usize,
    pub solution: Solution,
    pub seeds: Option<SeedCounts>,
}

impl SeedCounts {
    /// Takes a seed out of the unknown ones, if its verdict is certain.
    pub fn add(&mut self, solution: &Solution) {
        let (count, first) = match solution.verdict {
            Verdict::Yes(_) => (&mut self.yes, &mut self.first_yes),
            Verdict::No(..) => (&mut self.no, &mut self.first_no),
            Verdict::Unknown(_) => return,
        };
        *count += 1;
        first.get_or_insert(solution.seed);
        self.unknown -= 1;
        if let Some(steps) = solution.steps() {
            let (least, most) = self.pars.unwrap_or((steps, steps));
            self.pars = Some((least.min(steps), most.max(steps)));
            self.has_unproved_par |= !solution.is_shortest();
        }
    }
}

/// The verdict and its evidence. `command` gives the command that replays a win, if there is one.
pub(crate) fn verdict(solution: &Solution, command: impl Fn(&Moves) -> Option<String>) -> String {
    let (seed, finding) = (solution.seed, capitalised(&finding(solution)));
    let text = match &solution.verdict {
        Verdict::No(Reason::OutOfReach, _) => format!("Winnable: no. {finding}.\n"),
        _ => format!(
            "Winnable: {}, with seed {seed}. {finding}.\n\
             This verdict holds for one seed; `pacmaze solve --seeds N` tries more.\n",
            winnable(solution)
        ),
    };
    let Some(moves) = solution.win() else {
        return text;
    };
    match command(moves) {
        Some(command) if command.len() <= LONGEST_COMMAND => {
            format!("{text}To replay it (add --show to watch):\n{command}\n")
        }
        _ => text + "--format json gives the moves.\n",
    }
}

/// The length of the win, or why there is none.
pub(crate) fn finding(solution: &Solution) -> String {
    match &solution.verdict {
        Verdict::Yes(moves) if solution.is_shortest() => {
            format!("shortest win: {}", count(moves.0.len(), "step"))
        }
        Verdict::Yes(moves) => {
            let [best, at_least] = [moves.0.len(), solution.at_least].map(thousands);
            format!("win in {best}, none under {at_least}")
        }
        Verdict::No(reason, pills) => why_not(*reason, pills),
        Verdict::Unknown(left) => format!("the best try left {}", named(left)),
    }
}

/// Compares a player's win in `steps` steps with the solver's best win.
pub(crate) fn against_par(steps: usize, par: &Solution) -> String {
    let Some(best) = par.steps() else {
        return "the first win found".to_owned();
    };
    let mark = if par.is_shortest() { "par" } else { "the best found" };
    let (apart, best_shown) = (thousands(steps.abs_diff(best)), thousands(best));
    match steps.cmp(&best) {
        Ordering::Greater => format!("{apart} over {mark} ({best_shown})"),
        Ordering::Equal => format!("level with {mark}"),
        Ordering::Less => format!("{apart} under {mark} ({best_shown})"),
    }
}

pub(crate) fn seeds(counts: SeedCounts, first: u64) -> String {
    let SeedCounts { yes, no, unknown, .. } = counts;
    let all = count(yes + no + unknown, "seed");
    let [yes, no, unknown] = [yes, no, unknown].map(thousands);
    let mut text =
        format!("Of {all} from {first} on: {yes} winnable, {no} not, {unknown} unknown.");
    if let (Some(won), Some(lost)) = (counts.first_yes, counts.first_no) {
        text += &format!(" Seed {won} can be won, and seed {lost} cannot.");
    }
    if let Some(range) = par_range(counts) {
        let what = if counts.has_unproved_par { "The best wins found take" } else { "Par is" };
        text += &format!("\n{what} {range} steps.");
    }
    text + "\n"
}

fn par_range(counts: SeedCounts) -> Option<String> {
    let (least, most) = counts.pars?;
    Some(if least == most {
        thousands(least)
    } else {
        format!("{} to {}", thousands(least), thousands(most))
    })
}

/// A line for each maze.
pub(crate) fn solution_table(all: &[Solved]) -> String {
    let column =
        |title, cell: &dyn Fn(&Solved) -> String| aligned(title, all.iter().map(cell), Align::Left);
    let mut columns = vec![
        column("Map", &|map| map.name.clone()),
        column("Seed", &|map| map.solution.seed.to_string()),
        column("Winnable", &|map| winnable(&map.solution).to_owned()),
    ];
    if all.iter().any(|map| map.seeds.is_some()) {
        let won = |it: SeedCounts| format!("{} of {}", it.yes, it.yes + it.no + it.unknown);
        let pars = |it: SeedCounts| {
            Some(format!("{}{}", if it.has_unproved_par { "<=" } else { "" }, par_range(it)?))
        };
        columns.push(column("Seeds won", &|map| map.seeds.map(won).unwrap_or_default()));
        columns.push(column("Their pars", &|map| map.seeds.and_then(pars).unwrap_or("-".into())));
    }
    columns.push(column("Finding", &|map| finding(&map.solution)));
    let line = |row: usize| {
        columns.iter().map(|cells| cells[row].as_str()).collect::<String>().trim_end().to_owned()
            + "\n"
    };
    (0..=all.len()).map(line).collect::<String>()
        + "\nName one map to get the command that replays its win.\n"
}

pub(super) fn winnable(solution: &Solution) -> &'static str {
    match solution.verdict {
        Verdict::Yes(_) => "yes",
        Verdict::No(..) => "no",
        Verdict::Unknown(_) => "unknown",
    }
}

fn why_not(reason: Reason, pills: &Bits) -> String {
    match (reason, pills.iter().next()) {
        (Reason::OutOfReach, Some(first)) => format!(
            "Pac-Man cannot reach {}, the first at row {} column {}",
            count(pills.len(), "pill"),
            first.row(),
            first.column()
        ),
        (Reason::CaughtBy(step), _) => format!("Pac-Man has lost by step {step} whatever he does"),
        (Reason::CannotBeEaten, _) => match pills.len() {
            1 => format!("the ghosts never let him eat {}", named(pills)),
            2 => format!("the ghosts never let him eat both of {}", named(pills)),
            _ => format!("the ghosts never let him eat all of {}", named(pills)),
        },
        _ => "every way of playing was tried, and all of them lose".to_owned(),
    }
}

/// "the pill at 2:3", "the pills at 2:3 and 2:4", "9 pills, the first at 2:3".
fn named(pills: &Bits) -> String {
    let places: Vec<String> =
        pills.iter().take(MOST_PILLS_NAMED).map(|pos| pos.to_string()).collect();
    match pills.len() {
        1 => format!("the pill at {}", places[0]),
        all if all > MOST_PILLS_NAMED => {
            format!("{}, the first at {}", count(all, "pill"), places[0])
        }
        _ => format!("the pills at {}", list(&places)),
    }
}

/// The fields that `solve` and `playtest` share. All are empty under rules that cannot be won.
#[derive(Default, Serialize)]
pub(super) struct VerdictFields {
    winnable: Option<&'static str>,
    moves: Option<String>,
    steps: Option<usize>,
    at_least: Option<usize>,
    reason: Option<String>,
    stuck: Vec<PosJson>,
    seed: Option<u64>,
}

impl VerdictFields {
    pub fn of(solution: &Solution) -> Self {
        let reason = match &solution.verdict {
            Verdict::No(Reason::OutOfReach, _) => Some(finding(solution)),
            Verdict::No(..) => Some(format!("with this seed, {}", finding(solution))),
            Verdict::Yes(_) | Verdict::Unknown(_) => None,
        };
        Self {
            winnable: Some(winnable(solution)),
            moves: solution.win().map(Moves::to_string),
            steps: solution.steps(),
            at_least: Some(solution.at_least),
            reason,
            stuck: solution.stuck().iter().take(MOST_CELLS_LISTED).map(PosJson::from).collect(),
            seed: Some(solution.seed),
        }
    }
}

pub(crate) fn solution_json(solution: &Solution, seeds: Option<SeedCounts>) -> String {
    to_json(&SolutionJson::of(solution, seeds)) + "\n"
}

pub(crate) fn solutions_json(all: &[Solved]) -> String {
    #[derive(Serialize)]
    struct MemberJson<'a> {
        file: &'a str,
        maze: usize,
        #[serde(flatten)]
        solution: SolutionJson,
    }
    let members = all.iter().map(|map| MemberJson {
        file: &map.file,
        maze: map.maze,
        solution: SolutionJson::of(&map.solution, map.seeds),
    });
    to_json(&Vec::from_iter(members)) + "\n"
}

#[derive(Serialize)]
struct SolutionJson {
    #[serde(flatten)]
    fields: VerdictFields,
    #[serde(flatten)]
    over_seeds: Option<SeedsJson>,
}

#[derive(Serialize)]
struct SeedsJson {
    seeds: SeedCounts,
    par_range: Option<(usize, usize)>,
    pars_proved: bool,
}

impl SolutionJson {
    fn of(solution: &Solution, seeds: Option<SeedCounts>) -> Self {
        let over_seeds = seeds.map(|seeds| SeedsJson {
            seeds,
            par_range: seeds.pars,
            pars_proved: !seeds.has_unproved_par,
        });
        Self { fields: VerdictFields::of(solution), over_seeds }
    }
}
