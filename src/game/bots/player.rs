//! A bot goes where its plan leads, but only by moves that leave it a way out.

use std::sync::Arc;

use super::Sight;
use super::escape::Escape;
use super::forecasts::Forecasts;
use super::marks::NodeMarks;
use super::planner::Planner;
use super::threats::{HORIZON, Threats};
use crate::game::engine::Input;
use crate::map::grid::Direction;
use crate::support::random::Random;

/// After this many moves without progress, a bot starts to take risks.
const PATIENCE: usize = 100;
/// From then on, its foresight shrinks by one each time this many more moves pass.
const MOVES_TO_GROW_BOLDER: usize = 10;

/// Once the hunting ghosts have made about this many moves between them, they could be nearly
/// anywhere. A bot that looks further ahead only flees more, and dies no less.
const MOST_HUNTING_MOVES: f64 = 28.0;
const LEAST_FORESIGHT: usize = 8;

const CAREFUL: Habits = Habits { foresight: HORIZON, lateness: 0, errs_one_in: None };
const CASUAL: Habits = Habits { foresight: 6, lateness: 2, errs_one_in: Some(20) };

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub(crate) enum Skill {
    Careful,
    Casual,
}

#[derive(Clone, Copy)]
struct Habits {
    /// How many moves ahead the bot wants to be sure of surviving.
    foresight: usize,
    /// How many moves old its knowledge of the ghosts is.
    lateness: usize,
    /// How often it repeats its last key instead of pressing the one that it meant.
    errs_one_in: Option<usize>,
}

pub(super) struct Player {
    habits: Habits,
    random: Random,
    last_key: Option<Direction>,
    memory: Option<Memory>,
    shared: Arc<[Arc<Forecasts>]>,
}

/// Made at the first step in each maze.
struct Memory {
    forecasts: Arc<Forecasts>,
    threats: Threats,
    planner: Planner,
    marks: NodeMarks,
    /// How many moves ahead the bot looks, until it grows bold.
    foresight: usize,
}

impl Player {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let habits = match skill {
            Skill::Careful => CAREFUL,
            Skill::Casual => CASUAL,
        };
        // The seed is inverted so that the bot does not draw the same random numbers as the game.
        Self {
            habits,
            random: Random::new(!seed),
            last_key: None,
            memory: None,
            shared: Arc::default(),
        }
    }

    /// Shares the forecasts of other games in the same mazes, instead of working them out again.
    pub fn sharing(self, shared: Arc<[Arc<Forecasts>]>) -> Self {
        Self { shared, ..self }
    }

    pub fn choose(&mut self, sight: &Sight) -> Input {
        let steps_per_move = sight.steps_per_move();
        if steps_per_move > 1 && !sight.steps().is_multiple_of(steps_per_move) {
            return Input::Wait;
        }
        let meant = self.think(sight, steps_per_move);
        let errs = self.habits.errs_one_in.is_some_and(|chances| self.random.one_in(chances));
        if !errs {
            self.last_key = meant;
        }
        self.last_key.map_or(Input::Wait, Input::Press)
    }

    /// The key that it means to press.
    fn think(&mut self, sight: &Sight, steps_per_move: u64) -> Option<Direction> {
        if let Some(memory) = &self.memory
            && !memory.forecasts.maze().is_same(sight.maze())
        {
            self.memory = None;
        }
        let Memory { threats, planner, marks, forecasts, foresight } =
            self.memory.get_or_insert_with(|| {
                let known =
                    self.shared.iter().find(|known| known.maze().is_same(sight.maze())).cloned();
                let forecasts = known.unwrap_or_else(|| Arc::new(Forecasts::new(sight.maze())));
                Memory::new(forecasts, self.habits, sight)
            });
        let boldness = planner.idle_moves().saturating_sub(PATIENCE) / MOVES_TO_GROW_BOLDER;
        let foresight = foresight.saturating_sub(boldness);
        threats.update(sight, forecasts, steps_per_move, foresight);
        let ways = shuffled_ways(&mut self.random);
        let wanted = planner.way(sight, threats, marks, ways, &mut self.random);
        if Escape::new(sight, threats, marks).is_safe(wanted) {
            return wanted;
        }
        // Older threats overstate the danger, so look again before giving up the plan.
        if !threats.is_fresh() {
            threats.refresh(sight, forecasts, steps_per_move);
        }
        Escape::new(sight, threats, marks).safest(wanted, ways)
    }
}

impl Memory {
    fn new(forecasts: Arc<Forecasts>, habits: Habits, sight: &Sight) -> Self {
        let graph = forecasts.maze().graph();
        let threats = Threats::new(graph, habits.lateness);
        let marks = NodeMarks::new(graph);
        let useful = ((MOST_HUNTING_MOVES / sight.hunting_speed()) as usize).max(LEAST_FORESIGHT);
        let foresight = habits.foresight.min(useful);
        Self { forecasts, threats, planner: Planner::new(), marks, foresight }
    }
}

/// The order in which ties are broken.
fn shuffled_ways(random: &mut Random) -> [Direction; 4] {
    // The Fisher-Yates shuffle, with the digits of one random number for its three choices.
    let (mut ways, number) = (Direction::ALL, random.below(4 * 3 * 2));
    ways.swap(3, number % 4);
    ways.swap(2, number / 4 % 3);
    ways.swap(1, number / 12);
    ways
}
