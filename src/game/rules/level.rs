//! The rules of one level on one maze, in the units that the engine counts in.

use std::time::Duration;

use super::by_level::ByLevel;
use super::minds::Mind;
use super::pace::{Pace, STEP, Ticks};
use super::ratio::Ratio;
use super::table::{Doors, GhostRules, Rules};

const NANOS_A_SECOND: u64 = 1_000_000_000;

/// Those values of the [`Rules`] that depend on the level, on Pac-Man's speed or on the number of
/// pills. Most fields have the meaning of the key with a similar name.
#[derive(Debug)]
pub(crate) struct LevelRules {
    pub number: u32,
    /// The pills that must be eaten in the maze.
    pub pills: usize,
    /// How long [`STEP`] ticks take. 0 where a key press is a step.
    step_nanos: u64,
    pub powered_step: Ticks,
    pub pill_pause: Ticks,
    pub power_pill_pause: Ticks,
    pub power_time: Ticks,
    pub capture_wait: Ticks,
    pub eaten_wait: Ticks,
    pub clover_every: Option<Ticks>,
    characters: Vec<Character>,
    /// For the first ghosts, the index of each one's name and colour.
    personas: Vec<usize>,
    pub eyes_pace: Pace,
    pub tunnel_pace: Option<Pace>,
    /// For the second stage of Elroy and then the first: the pills left, and the speed.
    pub elroy: [(usize, Pace); 2],
    /// The time at which each wave ends. The last to end is a scatter.
    pub wave_ends: Vec<Ticks>,
    pub house_pills: Vec<usize>,
    pub house_pills_after_capture: Vec<usize>,
    pub house_patience: Option<Ticks>,
    pub fruit_after_pills: Vec<usize>,
    pub fruit_time: Ticks,
    pub fruit_points: u32,
}

/// How one ghost behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Character {
    pub mind: Mind,
    pub pace: Pace,
    pub stray: Ratio,
    pub release: Option<Ticks>,
    pub frightened_mind: Mind,
    pub frightened_pace: Pace,
    /// Whether doors stop the ghost, except when it leaves the house or goes home.
    pub is_stopped_by_doors: bool,
}

/// Converts the values of a table for one level.
struct Converter<'a> {
    rules: &'a Rules,
    level: u32,
    /// The pills that must be eaten in the maze.
    pills: usize,
    /// Pac-Man's cells a second; `None` where a key press is a step.
    speed: Option<Ratio>,
}

impl Rules {
    /// The rules of level `number`, on a maze in which this many `pills` must be eaten.
    pub(crate) fn at_level(&self, number: u32, pills: usize) -> LevelRules {
        let speed = self.pacman_speed.as_ref().map(|speed| *speed.at(number));
        let to = Converter { rules: self, level: number, pills, speed };
        let Self { elroy, house, fruit, .. } = self;
        let elroy_pills = to.pills(*elroy.pills.at(number));
        LevelRules {
            number,
            pills,
            step_nanos: speed.map_or(0, |speed| speed.inverse().of(NANOS_A_SECOND)),
            powered_step: self.power_speed.at(number).inverse().of(STEP),
            pill_pause: to.ticks(self.pill_pause),
            power_pill_pause: to.ticks(self.power_pill_pause),
            power_time: to.ticks(*self.power_time.at(number)),
            capture_wait: to.ticks(self.capture_wait),
            eaten_wait: to.ticks(self.eaten.wait),
            clover_every: self.clover_every.map(|time| to.ticks(time)),
            characters: self.ghosts.iter().map(|ghost| to.character(ghost)).collect(),
            personas: personas(&self.ghosts),
            eyes_pace: to.pace(&self.eaten.speed),
            tunnel_pace: self.tunnel_speed.as_ref().map(|speed| to.pace(speed)),
            elroy: [
                (elroy_pills / 2, to.pace(&elroy.second_speed)),
                (elroy_pills, to.pace(&elroy.speed)),
            ],
            wave_ends: to.wave_ends(),
            house_pills: to.each_pills(house.pills.at(number)),
            house_pills_after_capture: to.each_pills(&house.pills_after_capture),
            house_patience: house.patience.as_ref().map(|time| to.ticks(*time.at(number))),
            fruit_after_pills: to.each_pills(&fruit.after_pills),
            fruit_time: to.ticks(fruit.time),
            fruit_points: *fruit.points.at(number),
        }
    }
}

impl LevelRules {
    /// The character of ghost number `ghost`. With more ghosts than are listed, the list repeats.
    pub fn character(&self, ghost: usize) -> &Character {
        match self.characters.get(ghost) {
            Some(character) => character,
            None => &self.characters[ghost % self.characters.len()],
        }
    }

    /// The index of a ghost's name and colour, of which the first four are those of 1980.
    pub fn persona(&self, ghost: usize) -> usize {
        self.personas.get(ghost).copied().unwrap_or(ghost)
    }

    pub fn name(&self, ghost: usize) -> String {
        let persona = self.persona(ghost);
        match Mind::OF_1980.get(persona) {
            Some(namesake) => namesake.into_str().to_owned(),
            None => format!("ghost{}", persona + 1),
        }
    }

    /// How long `ticks` take in real time, which is not at all where a key press is a step.
    pub fn duration(&self, ticks: Ticks) -> Duration {
        Duration::from_nanos(
            (u128::from(ticks) * u128::from(self.step_nanos) / STEP as u128) as u64,
        )
    }

    /// How many ordinary steps fit into `time`, but at least 1. Where a key press is a step, it is
    /// 1.
    pub fn steps_in(&self, time: Duration) -> u64 {
        (time.as_nanos() as u64).checked_div(self.step_nanos).unwrap_or(1).max(1)
    }

    /// Whether every step takes exactly [`STEP`] ticks.
    pub fn has_even_steps(&self) -> bool {
        self.powered_step == STEP && self.pill_pause == 0 && self.power_pill_pause == 0
    }

    pub fn has_house(&self) -> bool {
        !(self.house_pills.is_empty() && self.house_pills_after_capture.is_empty())
    }

    /// The soonest that a ghost can leave its start in a new game, if Pac-Man eats at every step.
    pub fn earliest_release(&self, ghost: usize) -> Ticks {
        let wait =
            |pills: &usize| (*pills as Ticks * STEP).min(self.house_patience.unwrap_or(Ticks::MAX));
        let in_house = || self.house_pills.iter().take(ghost + 1).map(wait).sum();
        self.character(ghost).release.unwrap_or_else(in_house)
    }
}

impl Character {
    /// Whether only walls ever turn this ghost.
    pub fn only_bounces(&self) -> bool {
        self.mind == Mind::Bounce && self.frightened_mind == Mind::Bounce && !self.may_stray()
    }

    pub fn may_stray(&self) -> bool {
        self.stray != Ratio::ZERO
    }
}

impl Converter<'_> {
    fn character(&self, ghost: &GhostRules) -> Character {
        let Rules { frightened, doors, delay, ghost_speed, .. } = self.rules;
        let by_delay = delay.zip(self.speed).map(|(milliseconds, cells_a_second)| {
            Ratio::new(1000, milliseconds.into()) * cells_a_second.inverse()
        });
        let at_level = |speed: &Option<ByLevel<Ratio>>| Some(*speed.as_ref()?.at(self.level));
        let speed = at_level(&ghost.speed).or(by_delay).unwrap_or(*ghost_speed.at(self.level));
        let frightened_mind = frightened.mind.unwrap_or(ghost.mind);
        Character {
            mind: ghost.mind,
            pace: Pace::of(speed),
            stray: ghost.stray,
            release: ghost.release.map(|time| self.ticks(time)),
            frightened_mind,
            frightened_pace: Pace::of(
                at_level(&frightened.speed).unwrap_or(speed) * frightened.factor,
            ),
            is_stopped_by_doors: *doors == Doors::House
                || ghost.mind.has_target()
                || frightened_mind.has_target(),
        }
    }

    fn wave_ends(&self) -> Vec<Ticks> {
        let mut elapsed = 0;
        let end = |time: &Ratio| {
            elapsed += self.ticks(*time);
            elapsed
        };
        let mut ends: Vec<Ticks> = self.rules.waves.at(self.level).iter().map(end).collect();
        // A chase at the end of the list goes on for good, so its end changes nothing.
        if ends.len().is_multiple_of(2) {
            ends.pop();
        }
        ends
    }

    fn ticks(&self, time: Ratio) -> Ticks {
        (time * self.speed.unwrap_or(Ratio::ONE)).of(STEP)
    }

    fn pace(&self, speed: &ByLevel<Ratio>) -> Pace {
        Pace::of(*speed.at(self.level))
    }

    /// Scales a count to the maze. A count above 0 stays above 0.
    fn pills(&self, count: u32) -> usize {
        let Some(meant_for) = self.rules.pill_counts_for else {
            return count as usize;
        };
        let scaled = Ratio::new(count.into(), meant_for.into()).of(self.pills as u64);
        (scaled as usize).max(usize::from(count > 0))
    }

    fn each_pills(&self, counts: &[u32]) -> Vec<usize> {
        counts.iter().map(|count| self.pills(*count)).collect()
    }
}

/// The first ghost with each 1980 mind takes that ghost's name and colour. The other ghosts take
/// those that are left, in order.
fn personas(ghosts: &[GhostRules]) -> Vec<usize> {
    let slots = ghosts.len().max(Mind::OF_1980.len());
    let owners = Mind::OF_1980.map(|mind| ghosts.iter().position(|ghost| ghost.mind == mind));
    let mut free = (0..slots).filter(|persona| owners.get(*persona).is_none_or(Option::is_none));
    let persona =
        |ghost| owners.iter().position(|owner| *owner == Some(ghost)).or_else(|| free.next());
    (0..slots).filter_map(persona).collect()
}
