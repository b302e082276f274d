//! A bot goes where its appetite leads, but only by moves that leave it a way out.

use std::sync::Arc;

use super::appetite::Appetite;
use super::escape::Escape;
use super::forecasts::Forecasts;
use super::marks::Marks;
use super::threats::{HORIZON, Threats};
use super::{Sight, Skill};
use crate::engine::Input;
use crate::grid::Direction;
use crate::random::Random;

/// It presses no more keys than a quick player does.
const FASTEST_KEY_MS: u128 = 120;
/// After this many moves that got it nowhere, it starts to take risks.
const PATIENCE: usize = 100;
/// From then on it looks one move less far ahead for each so many more, until it is blind.
const MOVES_TO_GROW_BOLDER: usize = 10;

const CAREFUL: Habits = Habits { foresight: HORIZON, lateness: 0, errs_one_in: None };
const CASUAL: Habits = Habits { foresight: 6, lateness: 2, errs_one_in: Some(20) };

#[derive(Clone, Copy)]
struct Habits {
    /// For how many moves it wants to be sure of living.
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
}

/// Made at the first step in each maze.
struct Memory {
    forecasts: Arc<Forecasts>,
    threats: Threats,
    appetite: Appetite,
    marks: Marks,
}

impl Player {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let habits = match skill {
            Skill::Careful => CAREFUL,
            Skill::Casual => CASUAL,
        };
        // Not the game's own stream, which the same seed would give.
        Self { habits, random: Random::new(!seed), last_key: None, memory: None }
    }

    /// Spares it working out what other games in the same maze have.
    pub fn knowing(self, forecasts: Arc<Forecasts>) -> Self {
        Self { memory: Some(Memory::new(forecasts, self.habits)), ..self }
    }

    pub fn choose(&mut self, sight: &Sight) -> Input {
        let beat = sight.rules().tick.map_or(1, |tick| FASTEST_KEY_MS / tick.as_millis()).max(1);
        if !sight.steps().is_multiple_of(beat as u64) {
            return Input::Wait;
        }
        let meant = self.think(sight, beat as u64);
        let errs = self.habits.errs_one_in.is_some_and(|chances| self.random.one_in(chances));
        if !errs {
            self.last_key = meant;
        }
        self.last_key.map_or(Input::Wait, Input::Press)
    }

    /// It makes one move in `beat` steps.
    fn think(&mut self, sight: &Sight, beat: u64) -> Option<Direction> {
        self.memory.take_if(|memory| !memory.forecasts.maze().is_same(sight.maze()));
        let Memory { threats, appetite, marks, forecasts } = self.memory.get_or_insert_with(|| {
            Memory::new(Arc::new(Forecasts::new(sight.maze())), self.habits)
        });
        let boldness = appetite.idle_moves().saturating_sub(PATIENCE) / MOVES_TO_GROW_BOLDER;
        let foresight = self.habits.foresight.saturating_sub(boldness);
        threats.update(sight, forecasts, beat, foresight);
        let ways = shuffled_ways(&mut self.random);
        let wanted = appetite.way(sight, threats, marks, ways, &mut self.random);
        let is_power = sight.maze().power_pills();
        if (Escape { sight, threats, is_power, marks }).is_safe(wanted) {
            return wanted;
        }
        if !threats.is_fresh() {
            threats.refresh(sight, forecasts, beat);
        }
        Escape { sight, threats, is_power, marks }.safest(wanted, ways)
    }
}

impl Memory {
    fn new(forecasts: Arc<Forecasts>, habits: Habits) -> Self {
        let graph = forecasts.maze().graph();
        let (threats, marks) = (Threats::new(graph, habits.lateness), Marks::new(graph));
        Self { forecasts, threats, appetite: Appetite::new(), marks }
    }
}

/// The order in which ties are broken.
fn shuffled_ways(random: &mut Random) -> [Direction; 4] {
    let mut ways = Direction::ALL;
    random.shuffle(&mut ways);
    ways
}
