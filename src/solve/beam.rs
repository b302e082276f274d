//! A short win where pills are many. Games are played side by side, and after each step only the
//! most promising go on. It proves nothing about other games.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::leftovers::{Appraiser, Leftovers};
use super::lineage::{Line, Lineage};
use super::world::{Meal, Runner, Timetable, World};
use super::{Budget, Ending};
use crate::engine::Input;
use crate::maze::{Node, PerNode};

/// The steps for which it waits for any game to get further, at the least.
const PATIENCE: usize = 150;
/// What each step since his last pill adds to a score, so that dawdling does not pay.
const HUNGER: u32 = 3;
const NODES_A_UNIT: usize = 12;
/// No more than this share of the games may be on one cell, or one ghost could end them all.
const CROWD_SHARE: usize = 4;

#[derive(Clone)]
struct Try {
    runner: Runner,
    pills: Rc<Leftovers>,
    /// The steps since he last ate.
    hunger: u32,
    score: u32,
    /// The moves before the last one, and that.
    moves: (Line, Option<Input>),
}

/// About what it costs for each game that it keeps.
pub(super) fn units_a_game(world: &World) -> usize {
    let cells = world.start.maze().reachable().len();
    3 * cells / 2 * (6 + cells / NODES_A_UNIT)
}

/// Keeps `width` games. Pills with more `urgency` are eaten sooner.
pub(super) fn search(
    world: &World,
    width: usize,
    urgency: &PerNode<u32>,
    budget: &mut Budget,
) -> Ending {
    let mut appraiser = Appraiser::new(world, urgency);
    let (mut timetable, mut lineage) = (Timetable::new(world), Lineage::default());
    let mut furthest = Rc::new(appraiser.all_pills());
    let (runner, moves) = (world.first_runner(), (Line::default(), None));
    let mut tries = vec![Try { runner, pills: furthest.clone(), hunger: 0, score: 0, moves }];
    // Wider beams are the later tries, where only a long wait for the ghosts may be left to try.
    let patience = PATIENCE + 4 * width + world.start.maze().reachable().len() / 2;
    let (mut steps, mut give_up_at) = (0, patience);
    while !tries.is_empty() && steps < give_up_at {
        let ghosts = timetable.around(steps);
        let (mut next, mut seen) = (Vec::new(), FxHashSet::default());
        let mut sets: FxHashMap<u64, Rc<Leftovers>> = FxHashMap::default();
        for game in &tries {
            let line = game.moves.1.map_or(game.moves.0, |last| lineage.extend(game.moves.0, last));
            for (input, stance) in world.moves(game.runner.stance) {
                let (meal, key) = match game.pills.contains(stance.node) {
                    false => (Meal::Nothing, game.pills.key),
                    true if game.pills.count == 1 => (Meal::LastPill, 0),
                    true => (Meal::Pill, game.pills.key_without(stance.node)),
                };
                let Some(runner) = world.step(game.runner, stance, meal, ghosts) else {
                    continue;
                };
                if meal == Meal::LastPill {
                    let win = lineage.extend(line, input);
                    return Ending::Won(lineage.moves(win));
                }
                if !seen.insert((runner, key)) {
                    continue;
                }
                let (pills, hunger) = if meal == Meal::Nothing {
                    (game.pills.clone(), game.hunger + 1)
                } else {
                    let eat = || Rc::new(appraiser.without(&game.pills, stance.node));
                    (sets.entry(key).or_insert_with(eat).clone(), 0)
                };
                let score = appraiser.score(&pills, stance) + HUNGER * hunger;
                next.push(Try { runner, pills, hunger, score, moves: (line, Some(input)) });
            }
        }
        if budget.spend(2 * next.len() + appraiser.take_work() / NODES_A_UNIT).is_none() {
            break;
        }
        steps += 1;
        if let Some(game) = next.iter().find(|game| game.pills.count < furthest.count) {
            (furthest, give_up_at) = (game.pills.clone(), steps + patience);
        }
        tries = most_promising(next, width);
    }
    Ending::Stuck(world.cells_of(world.pills.iter().copied().filter(|it| furthest.contains(*it))))
}

fn most_promising(mut tries: Vec<Try>, width: usize) -> Vec<Try> {
    tries.sort_by_key(|game| game.score);
    let mut crowds: FxHashMap<Node, usize> = FxHashMap::default();
    let has_room = |game: &Try| {
        let crowd = crowds.entry(game.runner.stance.node).or_default();
        *crowd += 1;
        *crowd <= width.div_ceil(CROWD_SHARE)
    };
    tries.into_iter().filter(has_room).take(width).collect()
}
