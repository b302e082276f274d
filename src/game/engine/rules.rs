//! What differs between rule sets, as data. The step never asks which set it runs.

use std::time::Duration;

use crate::game::maze::Maze;

/// How a game goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// How long a front end should take over a step; `None` where a key press is a step.
    pub(crate) tick: Option<Duration>,
    pub(crate) steering: Steering,
    pub(crate) aim: Aim,
    pub(crate) lives: u32,
    /// Added at the start of each later level.
    pub(crate) lives_a_level: u32,
    pub(crate) respawn: Respawn,
    /// Whether [`Input::GiveUp`](super::Input::GiveUp) costs a life, or does nothing.
    pub(crate) can_give_up: bool,
    pub(crate) power_steps: u32,
    pub(crate) stacking: Stacking,
    /// One for each ghost. With more ghosts than these, they are taken in turn.
    pub(crate) characters: Vec<(Mind, Pace)>,
    pub(crate) ghosts: Crowd,
    pub(crate) fright: Fright,
    pub(crate) eaten: Eaten,
    pub(crate) points: Points,
    /// The steps from one clover to the next.
    pub(crate) clover_every: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Steering {
    /// Pressing a new direction turns Pac-Man on the spot. Pressing the direction faced walks.
    Spot,
    /// Pressing a direction turns and walks in the same step.
    Free,
    /// Pac-Man always walks, and takes a pressed direction once it is open.
    Glide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Clear {
        levels: u32,
    },
    /// There are no pills, and no way to win.
    Survive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Respawn {
    /// Pac-Man stays on the same cell, and the ghosts hide in the den for some steps.
    InPlace { ghosts_hide: u32 },
    /// Pac-Man reappears on a random reachable cell that holds no ghost.
    Anywhere,
}

/// How many ghosts there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crowd {
    Exactly(usize),
    /// As many as the map calls for, or else this many.
    ByMap(usize),
}

/// What a power pill does to power that is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub(crate) enum Stacking {
    Reset,
    Add,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mind {
    /// Walks straight on until a wall turns it.
    Bounce,
    /// Takes a shortest way to Pac-Man.
    Chase,
    /// Comes from the side opposite the first ghost's, through a tunnel if one is handy.
    Ambush,
    /// Chases from afar, and sometimes runs away when near.
    Shy,
    /// Chooses at random at each junction.
    Wander,
    /// Half the time one cell nearer, otherwise anywhere.
    Drift,
}

/// A ghost makes `moves` moves in `steps` steps, evenly spread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pace {
    pub moves: u64,
    pub steps: u64,
}

/// What ghosts do while Pac-Man is powered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fright {
    CarryOn,
    FleeAtHalfPace,
}

/// What an eaten ghost does, and for how many steps it is invisible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Eaten {
    WalksOn(u32),
    WaitsInDen(u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Points {
    pub pill: u64,
    pub level: u64,
    /// For the first to the fourth ghost in a row.
    pub ghosts: [u64; 4],
    pub cell: u64,
    pub clover: u64,
}

impl Rules {
    /// These rules, with power pills that are only pills.
    pub(crate) fn without_power(self) -> Self {
        Self { power_steps: 0, ..self }
    }

    /// These rules, won by clearing `boards` boards. Rules that cannot be won stay as they are.
    pub(crate) fn with_boards(self, boards: u32) -> Self {
        match self.aim {
            Aim::Clear { .. } => Self { aim: Aim::Clear { levels: boards }, ..self },
            Aim::Survive => self,
        }
    }

    /// The most lives that one game can lose.
    pub(crate) fn most_lives(&self) -> u32 {
        self.lives + self.lives_a_level * (self.levels() - 1)
    }

    pub(crate) fn ghost_count(&self, maze: &Maze) -> usize {
        match self.ghosts {
            Crowd::Exactly(count) => count,
            Crowd::ByMap(otherwise) => maze.own_ghosts().unwrap_or(otherwise),
        }
    }

    pub(crate) fn character(&self, ghost: usize) -> (Mind, Pace) {
        self.characters[ghost % self.characters.len()]
    }

    pub(crate) fn has_score(&self) -> bool {
        self.points != Points::default()
    }

    pub(crate) fn levels(&self) -> u32 {
        match self.aim {
            Aim::Clear { levels } => levels,
            Aim::Survive => 1,
        }
    }
}

impl Pace {
    /// Whether a ghost moves in `step`, which is when [`Self::moves_by`] increases.
    pub fn is_due(self, step: u64) -> bool {
        !self.has_made(self.moves_by(step), step - 1)
    }

    /// Whether `self.moves_by(step) >= moves`, without the cost of dividing.
    pub fn has_made(self, moves: u64, step: u64) -> bool {
        step * self.moves >= moves * self.steps
    }

    /// The moves made in the steps up to and including `step`.
    pub fn moves_by(self, step: u64) -> u64 {
        step * self.moves / self.steps
    }
}
