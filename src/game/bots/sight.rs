//! What a bot may know.

use std::time::Duration;

use crate::game::engine::{Activity, Game, Ghost, Pacman};
use crate::game::maze::{Maze, Stance, Walker};
use crate::game::rules::{AfterEaten, Gait, LevelRules, Mind, Rules, Steering, Ticks};
use crate::map::draft::Tile;
use crate::map::grid::{Bits, Direction, Pos};

/// The least time between two keys, so that a bot is no quicker than a quick player.
const FASTEST_KEY: Duration = Duration::from_millis(120);

/// What a player sees of a game: no invisible ghost, and no way to try the future out.
#[derive(Clone, Copy)]
pub struct Sight<'a>(&'a Game);

impl<'a> Sight<'a> {
    /// Looks at a game.
    pub fn of(game: &'a Game) -> Self {
        Self(game)
    }

    /// The maze.
    pub fn maze(&self) -> &'a Maze {
        self.0.maze()
    }

    /// Pac-Man.
    pub fn pacman(&self) -> Pacman {
        self.0.pacman()
    }

    /// The cell and the facing of each ghost that can catch Pac-Man or be eaten.
    pub fn ghosts(&self) -> impl Iterator<Item = (Pos, Direction)> {
        let solid = self.0.ghosts().iter().filter(|ghost| ghost.is_solid());
        solid.map(|ghost| (ghost.pos, ghost.facing))
    }

    /// The cell of each ghost that Pac-Man can eat. Under the classic rules, a ghost that was eaten
    /// comes back dangerous even while the power lasts.
    pub fn edible_ghosts(&self) -> impl Iterator<Item = Pos> {
        let is_edible = |ghost: &&Ghost| ghost.is_solid() && self.0.is_frightened(ghost);
        self.0.ghosts().iter().filter(is_edible).map(|ghost| ghost.pos)
    }

    /// The pill or power pill that still lies on a cell.
    pub fn pill_at(&self, pos: Pos) -> Option<Tile> {
        self.0.pill_at(pos)
    }

    /// The steps for which Pac-Man can still eat ghosts.
    pub fn power(&self) -> u32 {
        self.0.power()
    }

    /// The clover of the survival rules, while there is one.
    pub fn clover(&self) -> Option<Pos> {
        self.0.clover()
    }

    /// The steps played.
    pub fn steps(&self) -> u64 {
        self.0.steps()
    }

    pub(super) fn clock(&self) -> Ticks {
        self.0.clock()
    }

    /// Where each move takes a key, a bot lets steps pass so as to type no faster than a person.
    pub(super) fn steps_per_move(&self) -> u64 {
        match self.rules().turning {
            Steering::Glide => 1,
            Steering::Spot | Steering::Free => self.level().steps_in(FASTEST_KEY),
        }
    }

    pub(super) fn level(&self) -> &'a LevelRules {
        self.0.level_rules()
    }

    pub(super) fn rules(&self) -> &'a Rules {
        self.0.rules()
    }

    pub(super) fn stance(&self) -> Stance {
        self.maze().graph().stance(self.pacman().pos, self.pacman().facing)
    }

    pub(super) fn pills(&self) -> &'a Bits {
        self.0.pills()
    }

    pub(super) fn optional_power(&self) -> &'a Bits {
        self.0.optional_power()
    }

    pub(super) fn level_and_lives(&self) -> (u32, u32) {
        (self.0.board(), self.0.lives())
    }

    pub(super) fn pills_left(&self) -> usize {
        self.0.pills_left()
    }

    pub(super) fn ghost_count(&self) -> usize {
        self.0.ghosts().len()
    }

    /// How ghost number `index` appears. A player tells the ghosts apart by colour.
    #[inline]
    pub(super) fn ghost(&self, index: usize) -> Glimpse {
        let ghost = &self.0.ghosts()[index];
        match ghost.activity {
            Activity::Roaming | Activity::Leaving => Glimpse::Solid(ghost.pos, ghost.facing),
            Activity::Unseen => Glimpse::Unseen,
            Activity::Waiting | Activity::Housed => Glimpse::DueAt(ghost.pos),
            Activity::Eyes => {
                Glimpse::DueAt(self.maze().haunts().home_for(self.maze().den_of(index)))
            }
        }
    }

    /// How many ghosts are solid, and how many of those are not frightened.
    pub(super) fn count_ghosts(&self) -> (usize, usize) {
        self.0.ghosts().iter().fold((0, 0), |(solid, dangerous), ghost| {
            let is_dangerous = ghost.is_solid() && !self.0.is_frightened(ghost);
            (solid + usize::from(ghost.is_solid()), dangerous + usize::from(is_dangerous))
        })
    }

    /// The moves that all ghosts make for each of the bot's, leaving out those that only bounce.
    pub(super) fn hunting_speed(&self) -> f64 {
        let characters = (0..self.ghost_count()).map(|index| self.level().character(index));
        let hunters = characters.filter(|character| !character.only_bounces());
        hunters.fold(0.0, |sum, hunter| sum + hunter.pace.speed()) * self.steps_per_move() as f64
    }

    /// Whether a ghost could be eaten in the next move, and then walk on unseen.
    pub(super) fn may_a_ghost_vanish(&self) -> bool {
        let (size, pos) = (self.maze().size(), self.pacman().pos);
        let has_power = |way| self.pill_at(size.step(pos, way)) == Some(Tile::PowerPill);
        self.rules().eaten.then == AfterEaten::WalksOn
            && (self.power() > 0 || Direction::ALL.into_iter().any(has_power))
    }

    /// Whether there are ghosts, and no hunting one ever chooses at random.
    pub(super) fn are_ghosts_predictable(&self) -> bool {
        let is_predictable = |index| {
            let character = self.level().character(index);
            (character.mind.has_target() || character.mind == Mind::Chase) && !character.may_stray()
        };
        self.ghost_count() > 0 && (0..self.ghost_count()).all(is_predictable)
    }

    pub(super) fn is_frightened(&self, index: usize) -> bool {
        self.0.is_frightened(&self.0.ghosts()[index])
    }

    /// When a ghost's next moves are due at the soonest. A player who knows the rules can count.
    #[inline]
    pub(super) fn fastest_gait(&self, index: usize) -> Gait {
        let level = self.level();
        let frightened = (self.power() > 0).then(|| level.character(index).frightened_pace);
        let others = frightened.into_iter().chain(level.tunnel_pace);
        self.0.gait(index, others.fold(self.0.hunting_pace(index), |a, b| a.faster_of(b)))
    }

    /// How freely a ghost can move within `time`, as far as the rules tell.
    #[inline]
    pub(super) fn freedom(&self, index: usize, time: Ticks) -> Freedom {
        let (character, ghost) = (self.level().character(index), &self.0.ghosts()[index]);
        let may_reverse =
            || ghost.must_reverse || self.0.time_to_next_wave().is_some_and(|next| next <= time);
        if character.mind.keeps_onward() && character.frightened_mind.keeps_onward() {
            if ghost.activity == Activity::Roaming && !may_reverse() {
                return Freedom::Onward(Game::walker(character));
            }
        } else if self.0.bounces_once_a_step(index) && !character.is_stopped_by_doors {
            return Freedom::Bouncing;
        }
        Freedom::AnyWay
    }
}

#[derive(Clone, Copy)]
pub(super) enum Glimpse {
    Solid(Pos, Direction),
    /// It walks on, invisible.
    Unseen,
    /// It is harmless now, and may turn solid on this cell at any step.
    DueAt(Pos),
}

#[derive(Clone, Copy)]
pub(super) enum Freedom {
    /// Only walls turn it, and it moves once in every step.
    Bouncing,
    /// It turns back only in a dead end.
    Onward(Walker),
    AnyWay,
}
