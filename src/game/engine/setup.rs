//! The three rule sets and their options, as a player chooses them.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::rules::{
    Aim, Crowd, Eaten, Fright, Mind, Pace, Points, Respawn, Rules, Stacking, Steering,
};

pub(crate) const GHOSTS: RangeInclusive<usize> = 0..=16;
pub(crate) const LIVES: RangeInclusive<usize> = 1..=5;
/// In milliseconds.
pub(crate) const DELAYS: RangeInclusive<usize> = 100..=1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub(crate) enum RuleSet {
    Turns,
    Arcade,
    Survival,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub(crate) enum Turning {
    Spot,
    Free,
}

/// A rule set with a value for every option. Each set ignores the options of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub rule_set: RuleSet,
    /// `None` leaves it to the rule set and the map.
    pub ghosts: Option<usize>,
    pub turning: Turning,
    pub power: Stacking,
    pub lives: usize,
    pub delay: usize,
}

impl Rules {
    /// One step for each key press, one life, and ghosts that only walls turn: four, or one for
    /// each start where a maze has several.
    pub fn turns() -> Self {
        Setup::new(RuleSet::Turns).rules()
    }

    /// Five levels against Blinky, Pinky, Inky and Clyde, at 125 ms a step.
    pub fn arcade() -> Self {
        Setup::new(RuleSet::Arcade).rules()
    }

    /// A point for each move while two ghosts close in, at 20 ms a step. It cannot be won.
    pub fn survival() -> Self {
        Setup::new(RuleSet::Survival).rules()
    }
}

impl Setup {
    pub fn new(rule_set: RuleSet) -> Self {
        Self {
            rule_set,
            ghosts: None,
            turning: Turning::Spot,
            power: Stacking::Reset,
            lives: 3,
            delay: 300,
        }
    }

    pub fn rules(&self) -> Rules {
        match self.rule_set {
            RuleSet::Turns => self.turns(),
            RuleSet::Arcade => Self::arcade(),
            RuleSet::Survival => self.survival(),
        }
    }

    fn turns(&self) -> Rules {
        Rules {
            tick: None,
            steering: match self.turning {
                Turning::Spot => Steering::Spot,
                Turning::Free => Steering::Free,
            },
            aim: Aim::Clear { levels: 1 },
            lives: 1,
            lives_a_level: 0,
            respawn: Respawn::Anywhere,
            can_give_up: false,
            power_steps: 10,
            stacking: self.power,
            characters: vec![(Mind::Bounce, Pace { moves: 1, steps: 1 })],
            ghosts: self.ghosts.map_or(Crowd::ByMap(4), Crowd::Exactly),
            fright: Fright::CarryOn,
            eaten: Eaten::WalksOn(3),
            points: Points::default(),
            clover_every: None,
        }
    }

    fn arcade() -> Rules {
        let ghosts = [(Mind::Chase, 6), (Mind::Ambush, 9), (Mind::Shy, 5), (Mind::Wander, 3)];
        Rules {
            tick: Some(Duration::from_millis(125)),
            steering: Steering::Glide,
            aim: Aim::Clear { levels: 5 },
            lives: 3,
            lives_a_level: 3,
            respawn: Respawn::InPlace { ghosts_hide: 16 },
            can_give_up: false,
            power_steps: 120,
            stacking: Stacking::Reset,
            ghosts: Crowd::Exactly(ghosts.len()),
            characters: ghosts.map(|(mind, moves)| (mind, Pace { moves, steps: 10 })).into(),
            fright: Fright::FleeAtHalfPace,
            eaten: Eaten::WaitsInDen(24),
            points: Points {
                pill: 10,
                level: 500,
                ghosts: [100, 200, 400, 300],
                ..Points::default()
            },
            clover_every: None,
        }
    }

    fn survival(&self) -> Rules {
        const TICK_MS: u64 = 20;
        Rules {
            tick: Some(Duration::from_millis(TICK_MS)),
            steering: Steering::Free,
            aim: Aim::Survive,
            lives: self.lives as u32,
            can_give_up: true,
            characters: vec![(Mind::Drift, Pace { moves: TICK_MS, steps: self.delay as u64 })],
            ghosts: Crowd::Exactly(self.ghosts.unwrap_or(2)),
            points: Points { cell: 1, clover: 100, ..Points::default() },
            clover_every: Some(10_000),
            ..self.turns()
        }
    }
}
