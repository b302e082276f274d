//! When a ghost moves, and what it does in each [`Activity`].

use std::ops::ControlFlow::{self, Continue};

use super::actors::{Activity, Ghost, GhostMode};
use super::game::{Event, Game};
use crate::game::maze::{Goal, Walker};
use crate::game::rules::{Character, Gait, Mind, Pace, Timing};
use crate::map::grid::Direction;

impl Game {
    /// What each of the [ghosts](Self::ghosts) is doing, in the same order.
    pub fn ghost_modes(&self) -> impl Iterator<Item = GhostMode> {
        self.ghosts.iter().enumerate().map(|(index, ghost)| match ghost.activity {
            Activity::Waiting | Activity::Housed => GhostMode::Waiting,
            Activity::Unseen | Activity::Eyes => GhostMode::Eyes,
            Activity::Leaving => GhostMode::Leaving,
            Activity::Roaming if self.is_frightened(ghost) => GhostMode::Frightened,
            Activity::Roaming if self.scatters(index) => GhostMode::Scatter,
            Activity::Roaming => GhostMode::Chase,
        })
    }

    /// Whether Pac-Man's power holds for this ghost. It can be eaten only if it is solid too.
    pub(crate) fn is_frightened(&self, ghost: &Ghost) -> bool {
        self.power.left > 0 && !ghost.is_fearless
    }

    /// Makes the moves that are due in this step. A ghost may meet Pac-Man between two of them.
    #[inline(always)]
    pub(super) fn move_ghost(&mut self, index: usize) -> ControlFlow<Event> {
        let activity = self.ghosts[index].activity;
        if matches!(activity, Activity::Waiting | Activity::Housed) {
            return Continue(());
        }
        let (moves, progress) = self.gait(index, self.pace(index)).advance(self.step_length);
        if self.rules.ghost_timing == Timing::Own {
            self.ghosts[index].progress = progress;
        }
        for later in (0..moves).rev() {
            self.move_once(index);
            if later > 0 {
                self.passed.push(self.ghosts[index].pos);
                self.meet(index)?;
                let now = self.ghosts[index].activity;
                if now != activity && now != Activity::Roaming {
                    break;
                }
            }
        }
        Continue(())
    }

    /// When this ghost would move at `pace`.
    #[inline]
    pub(crate) fn gait(&self, index: usize, pace: Pace) -> Gait {
        match self.rules.ghost_timing {
            Timing::Shared => pace.shared_gait(self.clock),
            Timing::Own => pace.own_gait(self.ghosts[index].progress),
        }
    }

    /// The first speed that applies, of: eyes, tunnel, frightened, Elroy and normal.
    #[inline(always)]
    pub(crate) fn pace(&self, index: usize) -> Pace {
        let ghost = &self.ghosts[index];
        match self.level.tunnel_pace {
            _ if ghost.activity == Activity::Eyes => self.level.eyes_pace,
            Some(pace) if self.maze.haunts().is_tunnel(ghost.pos) => pace,
            _ if self.is_frightened(ghost) => self.level.character(index).frightened_pace,
            _ => self.hunting_pace(index),
        }
    }

    /// The speed of a ghost that is neither in a tunnel nor frightened.
    #[inline]
    pub(crate) fn hunting_pace(&self, index: usize) -> Pace {
        let own = self.level.character(index).pace;
        self.elroy_pace(index).map_or(own, |elroy| own.faster_of(elroy))
    }

    #[inline]
    fn elroy_pace(&self, index: usize) -> Option<Pace> {
        if self.level.character(index).mind != Mind::Blinky {
            return None;
        }
        let is_reached = |(pills, _): &&(usize, Pace)| (1..=*pills).contains(&self.pills_left);
        let (_, pace) = self.level.elroy.iter().find(is_reached)?;
        (!self.is_elroy_suspended()).then_some(*pace)
    }

    pub(super) fn scatters(&self, index: usize) -> bool {
        self.is_scatter_wave()
            && self.level.character(index).mind.obeys_waves()
            && self.elroy_pace(index).is_none()
    }

    #[inline(never)]
    fn move_once(&mut self, index: usize) {
        let Ghost { pos, activity, .. } = self.ghosts[index];
        match activity {
            Activity::Leaving => {
                self.walk(index, self.maze.haunts().way_out(pos));
                self.wake(index);
            }
            Activity::Eyes => {
                let home = self.maze.haunts().home_for(self.maze.den_of(index));
                let way =
                    self.paths[Walker::Ghost as usize].toward(&self.maze, pos, Goal::Cell(home));
                self.walk(index, way);
                if self.ghosts[index].pos == home {
                    self.ghosts[index].wait_on(home, self.level.eaten_wait);
                }
            }
            _ => {
                let way = self.choose_way(index);
                self.walk(index, way);
            }
        }
    }

    #[inline(always)]
    fn walk(&mut self, index: usize, way: Option<Direction>) {
        let (graph, ghost) = (self.maze.graph(), &mut self.ghosts[index]);
        if let Some(way) = way
            && let Some(to) = graph.open.neighbour(graph.node(ghost.pos), way)
        {
            ghost.pos = graph.pos(to);
            ghost.facing = way;
            ghost.tactic_moves = ghost.tactic_moves.saturating_sub(1);
        }
    }

    /// A waiting ghost's timer stands still while Pac-Man is on its cell.
    #[inline]
    pub(super) fn count_down_ghost(&mut self, index: usize) {
        let ghost = &mut self.ghosts[index];
        let is_running = match ghost.activity {
            Activity::Unseen => true,
            Activity::Waiting => ghost.pos != self.pacman.pos,
            _ => false,
        };
        if is_running {
            ghost.hidden.count_down(self.step_length);
            if ghost.hidden.left == 0 {
                self.wake(index);
            }
        }
    }

    /// Sets a ghost roaming or, if doors stop it and it is in the house, leaving.
    pub(super) fn wake(&mut self, index: usize) {
        let ghost = &mut self.ghosts[index];
        let must_leave = self.level.character(index).is_stopped_by_doors
            && self.maze.haunts().way_out(ghost.pos).is_some();
        ghost.activity = if must_leave { Activity::Leaving } else { Activity::Roaming };
    }

    /// Whose ways a roaming ghost of this character takes.
    pub(crate) fn walker(character: &Character) -> Walker {
        if character.is_stopped_by_doors { Walker::Pacman } else { Walker::Ghost }
    }
}
