//! The solver, which looks for the shortest win or a proof that there is none. Unlike a bot, it
//! knows the game's seed.
//!
//! [`solve`] runs several methods, each within a [`Budget`] that the [`Effort`] scales, and
//! collects their findings in a [`Solution`]: a [`Verdict`] and a lower bound. [`tour`] gives the
//! first bound. If the ghosts ignore Pac-Man, the game reduces to a compact [`World`], on which
//! [`beam`] finds wins, [`exact`] proves the shortest and [`refute`] proves losses. Otherwise
//! [`every_move`] searches on the engine. The careful bot and [`legs`] are the last resort.
//!
//! The rules are the user's, so each method that proves something has a precondition on them:
//! [`tour::bounds_every_win`] and [`World::of`]. [`every_move`] needs none. Where no method
//! applies, the answer is a win that was replayed on the engine, or "unknown". A seeded test
//! checks every bound and every "no" against brute force, on random rule sets.

mod beam;
mod bound;
mod budget;
mod every_move;
mod exact;
mod few;
mod leftovers;
mod legs;
mod move_tree;
mod phases;
mod refute;
mod seeds;
mod solution;
mod tour;
mod turns;
mod world;

use budget::Budget;
pub(crate) use seeds::playable_seed;
use solution::SearchEnd;
pub(crate) use solution::{Reason, Solution, Verdict};
use world::World;

use crate::game::bots::{Skill, Tester};
use crate::game::engine::{Game, Input, Moves};
use crate::game::maze::PerNode;
use crate::game::rules::{Aim, Steering};
use crate::map::grid::{Bits, Direction};
use crate::support::progress::Progress;

// Budgets at an effort of 1. Each takes a second or two at most.
const QUICK_TOUR: usize = 500_000;
const TOUR: usize = 20_000_000;
const FIRST_BEAMS: usize = 10_000_000;
const LATER_BEAMS: usize = 20_000_000;
const WIDE_BEAM: usize = 100_000_000;
const REFUTATION: usize = 6_000_000;
const EXACT: usize = 20_000_000;
const LEGS: usize = 30_000_000;
/// The most that [`Effort::Quick`] gives to any one method.
const QUICK: usize = 60_000;

/// With more pills than this, the exact search seldom finishes.
const FEW_PILLS: usize = 32;
/// Up to this many cells, going pill by pill is quick.
const FEW_CELLS: usize = 1000;
/// The widths of the beams that run before the exact search, and of those that run after it.
const FIRST_WIDTHS: [usize; 3] = [24, 60, 150];
const LATER_WIDTHS: [usize; 8] = [100, 100, 100, 200, 200, 400, 400, 800];
const NARROWEST_BEAM: usize = 12;
const WIDEST_BEAM: usize = 3000;
/// After a beam fails, the pills that it left share an extra score worth this many steps, so that
/// the next beam eats them sooner.
const URGENCY: u32 = 60;

/// How hard to search. The number multiplies the budgets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// Any win will do.
    Verdict(usize),
    /// A fair length to measure a player by: the first win, improved on only where that is quick.
    Par,
    Shortest(usize),
    /// Only the methods that prove something, on a small budget, for trying many small maps.
    Quick,
}

/// Solves a game that has not begun. Returns `None` under rules that cannot be won. A search that
/// is cancelled returns its best result so far.
pub(crate) fn solve(start: &Game, effort: Effort, progress: &Progress) -> Option<Solution> {
    if start.rules().goal == Aim::Survive {
        return None;
    }
    let mut solver = Solver { start, effort, progress, solution: Solution::unknown(start) };
    solver.run();
    Some(solver.solution)
}

struct Solver<'a> {
    start: &'a Game,
    effort: Effort,
    progress: &'a Progress,
    solution: Solution,
}

impl<'a> Solver<'a> {
    fn run(&mut self) {
        self.prove();
        if self.is_undecided() && self.effort != Effort::Quick {
            self.find_any_win();
        }
    }

    /// The methods that can prove a bound or a "no", each where its precondition holds.
    fn prove(&mut self) {
        let maze = self.start.maze();
        let sealed = maze.pills().without(maze.reachable());
        if !sealed.is_empty() {
            self.rule_out(Reason::OutOfReach, sealed);
            return;
        }
        if maze.pills().is_empty() {
            self.offer(Moves::default());
            return;
        }
        self.walk_the_tour();
        if self.solution.is_shortest() {
            return;
        }
        match World::of(self.start) {
            Some(world) => self.search_compact_model(&world),
            None => self.try_every_move(),
        }
    }

    /// The methods that work under any rules and on maps of any size, but prove no bound.
    fn find_any_win(&mut self) {
        self.let_the_bot_play();
        // The bot does not know the seed, so going pill by pill often beats the bot's win.
        let is_quick = self.effort == Effort::Par && self.start.maze().graph().len() <= FEW_CELLS;
        let is_worth_it = is_quick || self.effort.wants_shortest();
        if self.is_undecided() || self.could_be_shorter() && is_worth_it {
            let ending = legs::search(self.start, &mut self.budget(LEGS));
            self.take(ending);
        }
    }

    /// Proves a lower bound, if the rules allow. If no ghost or turn delays Pac-Man, the tour is
    /// also the shortest win.
    fn walk_the_tour(&mut self) {
        let (maze, rules) = (self.start.maze(), self.start.rules());
        let units = if !self.effort.wants_shortest() {
            QUICK_TOUR
        } else if rules.turning == Steering::Spot {
            // Turns make wins longer than the tour, so an exact tour is worth less effort.
            TOUR / 4
        } else {
            TOUR
        };
        let tour = tour::shortest(maze, &mut self.budget(units));
        if tour::bounds_every_win(self.start) {
            let turns = if rules.turning == Steering::Spot { turns::to_clear(maze) } else { 0 };
            self.prove_at_least((tour.at_least + turns) * self.start.boards() as usize);
        }
        if let Some(walk) = tour.walk {
            self.offer(keys_for(&walk, self.start));
        }
    }

    fn search_compact_model(&mut self, world: &World) {
        let mut urgency = world.graph.filled(0);
        let widths = if self.effort == Effort::Quick { &FIRST_WIDTHS[..1] } else { &FIRST_WIDTHS };
        self.find_a_win(world, widths, &mut urgency, FIRST_BEAMS);
        if self.is_undecided() {
            self.refute(world, &urgency);
        }
        let is_worth_it = self.effort.wants_shortest()
            || matches!(self.effort, Effort::Par | Effort::Quick) && world.pills.len() <= FEW_PILLS;
        if self.is_undecided() || self.could_be_shorter() && is_worth_it {
            self.search_exactly(world);
        }
        if self.effort == Effort::Quick {
            return;
        }
        if self.is_undecided() {
            self.find_a_win(world, &LATER_WIDTHS, &mut urgency, LATER_BEAMS);
        }
        if self.is_undecided() {
            self.refute(world, &urgency);
        }
        if self.could_be_shorter() && self.effort.wants_shortest() {
            // The budget only sets the width: a beam that is cut short has nothing to show.
            let width = self.budget(WIDE_BEAM).left() / beam::units_per_game(world);
            let width = width.min(WIDEST_BEAM * self.effort.factor());
            let ending = beam::search(world, width, &urgency, &mut self.budget(2 * WIDE_BEAM));
            self.take(ending);
        }
    }

    /// Runs beams of these `widths` until one wins. Each beam gives priority to the pills that the
    /// earlier beams left.
    fn find_a_win(
        &mut self,
        world: &World,
        widths: &[usize],
        urgency: &mut PerNode<u32>,
        units: usize,
    ) {
        let mut budget = self.budget(units);
        for width in widths.iter().cycle().take(widths.len() * self.effort.factor()) {
            let affordable = budget.left() / beam::units_per_game(world);
            if !self.is_undecided() || affordable < NARROWEST_BEAM {
                return;
            }
            let ending = beam::search(world, affordable.min(*width), urgency, &mut budget);
            if let SearchEnd::Stuck(left) = &ending {
                let share = (URGENCY * leftovers::STEP).div_ceil(left.len() as u32);
                for pos in left.iter() {
                    urgency[world.graph.node(pos)] += share;
                }
            }
            self.take(ending);
        }
    }

    /// Tries to prove that the pills that beams have left cannot all be eaten.
    fn refute(&mut self, world: &World, urgency: &PerNode<u32>) {
        let suspects = refute::suspects(world, urgency);
        let Some(refutation) = refute::search(world, &suspects, &mut self.budget(REFUTATION))
        else {
            return;
        };
        match refutation.caught_by {
            Some(step) => self.rule_out(Reason::CaughtBy(step), self.solution.stuck()),
            None => self.rule_out(Reason::CannotBeEaten, world.cells_of(refutation.pills)),
        }
    }

    fn search_exactly(&mut self, world: &World) {
        let units = if world.pills.len() <= FEW_PILLS { EXACT } else { EXACT / 4 };
        match exact::search(world, self.solution.steps(), &mut self.budget(units)) {
            exact::ExactResult::Shortest(moves) => self.offer_as_shortest(moves),
            exact::ExactResult::AtLeast(steps) => self.prove_at_least(steps),
            exact::ExactResult::NoWin => {
                self.rule_out(Reason::EveryGameIsLost, self.solution.stuck())
            }
        }
    }

    fn try_every_move(&mut self) {
        match every_move::search(self.start, &mut self.budget(every_move::UNITS)) {
            Some(every_move::ExhaustiveResult::Shortest(moves)) => self.offer_as_shortest(moves),
            Some(every_move::ExhaustiveResult::CaughtBy(step)) => {
                self.rule_out(Reason::CaughtBy(step), self.solution.stuck());
            }
            None => {}
        }
    }

    fn let_the_bot_play(&mut self) {
        let bot = Tester::new(Skill::Careful, self.start.maze());
        let mut inputs = Vec::new();
        bot.play(&mut self.start.clone(), self.progress, |game, input| {
            inputs.push(input);
            game.step(input);
        });
        self.offer(Moves(inputs));
    }

    fn take(&mut self, ending: SearchEnd) {
        match ending {
            SearchEnd::Won(moves) => self.offer(moves),
            SearchEnd::Stuck(left) => self.solution.note_left(left),
        }
    }

    fn offer(&mut self, moves: Moves) {
        self.solution.offer(self.start, moves);
        self.report();
    }

    fn offer_as_shortest(&mut self, moves: Moves) {
        let steps = moves.0.len();
        self.offer(moves);
        self.prove_at_least(steps);
    }

    fn prove_at_least(&mut self, steps: usize) {
        self.solution.at_least = self.solution.at_least.max(steps);
        self.report();
    }

    fn rule_out(&mut self, reason: Reason, pills: Bits) {
        self.solution.verdict = Verdict::No(reason, pills);
    }

    fn report(&self) {
        self.progress.set_bounds(self.solution.at_least, self.solution.steps());
    }

    fn is_undecided(&self) -> bool {
        matches!(self.solution.verdict, Verdict::Unknown(_))
    }

    fn could_be_shorter(&self) -> bool {
        self.solution.steps().is_some_and(|steps| steps > self.solution.at_least)
    }

    fn budget(&self, units: usize) -> Budget<'a> {
        let units = if self.effort == Effort::Quick { units.min(QUICK) } else { units };
        Budget::new(units.saturating_mul(self.effort.factor()), self.progress)
    }
}

impl Effort {
    fn factor(self) -> usize {
        match self {
            Self::Par | Self::Quick => 1,
            Self::Verdict(factor) | Self::Shortest(factor) => factor,
        }
    }

    fn wants_shortest(self) -> bool {
        matches!(self, Self::Shortest(_))
    }
}

/// The inputs that take Pac-Man along `walk` on every level, if no ghost is in the way.
fn keys_for(walk: &[Direction], start: &Game) -> Moves {
    let mut inputs = Vec::new();
    let mut facing = start.pacman().facing;
    for &way in walk {
        if way != facing && start.rules().turning == Steering::Spot {
            inputs.push(Input::Press(way));
        }
        inputs.push(Input::Press(way));
        facing = way;
    }
    Moves(inputs.repeat(start.boards() as usize))
}

#[cfg(test)]
mod tests;
