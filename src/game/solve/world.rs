//! A compact model of a game whose ghosts ignore Pac-Man, for the beam search, the exact search and
//! refutations.
//!
//! The ghosts' paths can be computed in advance, so a state is only Pac-Man's position and facing,
//! the timers and the pills. The model has its own step function, which a test compares with the
//! engine's.
//!
//! [`World::of`] checks these assumptions about the rules:
//! - The ghosts form a [`Patrol`]. So there is one life and one board, and every ghost bounces once
//!   in each step whatever Pac-Man does.
//! - There are at most 16 ghosts. An eaten one is hidden for at most 3 steps, and is then as edible
//!   as the others.
//! - Power and hiding last for whole steps.
//! - Pac-Man does not glide.
//!
//! The model also assumes, without checking, that the game has not begun and is won by eating
//! pills.

use crate::game::engine::{Game, Input, Patrol};
use crate::game::maze::{Graph, Node, PerNode, Stance};
use crate::game::rules::{STEP, Stacking, Steering, Ticks};
use crate::map::grid::{Bits, Direction};

/// Two bits of [`PacmanState::hidden`] hold each ghost's timer, so this is also the mask of one.
const LONGEST_HIDING: u32 = 0b11;
const LOW_BIT_OF_EACH_TIMER: u32 = 0x5555_5555;

pub(super) struct World<'a> {
    pub start: &'a Game,
    pub graph: &'a Graph,
    pub steering: Steering,
    /// The pills that must be eaten to win.
    pub pills: Vec<Node>,
    /// The power pills that Pac-Man can use but need not eat, in reading order.
    pub optional_power: Vec<Node>,
    pub is_power: PerNode<bool>,
    pub patrol: Patrol,
    /// The steps for which an eaten ghost is hidden.
    hiding: u32,
    power_steps: u32,
}

/// Pac-Man's position and facing, with the timers for power and for eaten ghosts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct PacmanState {
    pub stance: Stance,
    pub power: u32,
    /// The steps for which each ghost stays hidden: bits `2n` and `2n + 1` for ghost `n`.
    hidden: u32,
}

/// What Pac-Man eats in one step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meal {
    Nothing,
    Pill,
    LastPill,
}

/// Where each ghost is, or `None` for one that is left out.
pub(super) type Ghosts = [Option<Node>];

impl<'a> World<'a> {
    /// `None` if the rules break an assumption that is listed at the top of this module.
    pub fn of(start: &'a Game) -> Option<Self> {
        let (maze, rules) = (start.maze(), start.rules());
        let graph = maze.graph();
        let (patrol, level) = (Patrol::of(start)?, start.level_rules());
        let in_steps = |time: Ticks| time.is_multiple_of(STEP).then_some((time / STEP) as u32);
        let (hiding, power_steps) = (in_steps(level.eaten_wait)?, in_steps(level.power_time)?);
        let fits = hiding <= LONGEST_HIDING && 2 * start.ghosts().len() <= u32::BITS as usize;
        if !fits || !rules.eaten.stays_edible || rules.turning == Steering::Glide {
            return None;
        }
        let pills: Vec<Node> = maze.pills().iter().map(|pos| graph.node(pos)).collect();
        let is_power = match power_steps {
            0 => graph.filled(false),
            _ => maze.power_pills().clone(),
        };
        let in_reach = maze.optional_power().iter().filter(|pos| maze.reachable().contains(*pos));
        let optional_power =
            in_reach.map(|pos| graph.node(pos)).filter(|pill| is_power[*pill]).collect();
        Some(Self {
            start,
            graph,
            steering: rules.turning,
            pills,
            optional_power,
            is_power,
            patrol,
            hiding,
            power_steps,
        })
    }

    /// Every pill that matters to a search: first the needed ones, then the optional ones.
    pub fn all_pills(&self) -> impl Iterator<Item = Node> {
        self.pills.iter().chain(&self.optional_power).copied()
    }

    pub fn power_pills(&self) -> impl Iterator<Item = Node> {
        self.all_pills().filter(|pill| self.is_power[*pill])
    }

    pub fn cells_of(&self, nodes: impl IntoIterator<Item = Node>) -> Bits {
        let cells = nodes.into_iter().map(|node| self.graph.pos(node));
        Bits::from_cells(self.start.maze().size(), cells)
    }

    pub fn first_pacman(&self) -> PacmanState {
        let pacman = self.start.pacman();
        PacmanState { stance: self.graph.stance(pacman.pos, pacman.facing), power: 0, hidden: 0 }
    }

    /// Each input worth trying, with Pac-Man's stance after it. Turning to face a wall is left out.
    pub fn moves(&self, from: Stance) -> impl Iterator<Item = (Input, Stance)> {
        let press = move |(way, node): (Direction, Node)| {
            let stance = match self.steering {
                Steering::Spot if way != from.facing => Stance { facing: way, ..from },
                // With free turning the facing does not matter, so it stays fixed to save states.
                _ => Stance { node, ..from },
            };
            (Input::Press(way), stance)
        };
        self.graph.walkable.exits(from.node).map(press).chain([(Input::Wait, from)])
    }

    /// The rest of [`Game::step`], after Pac-Man has moved to `stance`. The last argument holds the
    /// ghosts before and after their own move. `None` if Pac-Man is caught.
    pub fn step(
        &self,
        before: PacmanState,
        stance: Stance,
        meal: Meal,
        [ghosts, moved_ghosts]: [&Ghosts; 2],
    ) -> Option<PacmanState> {
        let mut pacman = self.meet(PacmanState { stance, ..before }, ghosts)?;
        let mut power = before.power.saturating_sub(1);
        if meal != Meal::Nothing && self.is_power[stance.node] {
            let is_added = self.start.rules().power == Stacking::Add;
            power = self.power_steps + if is_added { power } else { 0 };
            pacman.power = power;
        }
        if meal != Meal::LastPill {
            pacman = self.meet(pacman, moved_ghosts)?;
        }
        // Decrement each timer that was running when the step began. Folding each timer's high bit
        // onto its low bit gives a 1 for exactly those timers, so one subtraction does them all.
        let running = (before.hidden | before.hidden >> 1) & LOW_BIT_OF_EACH_TIMER;
        Some(PacmanState { stance, power, hidden: pacman.hidden - running })
    }

    /// Eats the visible ghosts on Pac-Man's cell. `None` if there is one and Pac-Man has no power.
    fn meet(&self, mut pacman: PacmanState, ghosts: &Ghosts) -> Option<PacmanState> {
        for (index, ghost) in ghosts.iter().enumerate() {
            let is_visible = || pacman.hidden >> (2 * index) & LONGEST_HIDING == 0;
            if *ghost == Some(pacman.stance.node) && is_visible() {
                if pacman.power == 0 {
                    return None;
                }
                pacman.hidden |= self.hiding << (2 * index);
            }
        }
        Some(pacman)
    }
}

/// Where each ghost is at each step, computed on demand.
pub(super) struct Timetable {
    patrol: Patrol,
    ghosts: usize,
    /// Step by step, a node for each ghost.
    nodes: Vec<Option<Node>>,
}

impl Timetable {
    pub fn new(world: &World) -> Self {
        let patrol = world.patrol.clone();
        let nodes: Vec<_> = patrol.stances().map(|ghost| Some(ghost.node)).collect();
        Self { patrol, ghosts: nodes.len(), nodes }
    }

    /// The ghosts after `steps` steps, and after one more.
    pub fn around(&mut self, steps: usize) -> [&Ghosts; 2] {
        while self.nodes.len() < (steps + 2) * self.ghosts {
            self.patrol.step();
            self.nodes.extend(self.patrol.stances().map(|ghost| Some(ghost.node)));
        }
        [steps, steps + 1].map(|steps| &self.nodes[steps * self.ghosts..][..self.ghosts])
    }
}
