//! What the 1980 rules time for all ghosts together: the waves, and leaving the house.

use super::actors::Activity;
use super::game::Game;
use crate::game::rules::Ticks;

/// The clocks and counters behind the waves and the house. They start over with each life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Schedule {
    /// How many waves have ended, and the time for which the waves have run.
    wave: usize,
    wave_time: Ticks,
    /// The pills that count towards the next ghost's leaving.
    pills: usize,
    /// The time since a pill was eaten, or since a ghost left for want of one.
    idle_time: Ticks,
    /// Whether a capture has sent everyone back on this board.
    is_after_capture: bool,
}

impl Schedule {
    pub fn after_capture() -> Self {
        Self { is_after_capture: true, ..Self::default() }
    }

    pub fn restart_waves(&mut self) {
        (self.wave, self.wave_time) = (0, 0);
    }

    pub fn count_pill(&mut self) {
        self.pills += 1;
        self.idle_time = 0;
    }
}

impl Game {
    /// Runs the waves and the house for the step that was just played.
    pub(super) fn advance_schedule(&mut self) {
        if self.power.left == 0 && self.schedule.wave < self.level.wave_ends.len() {
            self.advance_waves();
        }
        if self.level.has_house() && self.first_housed().is_some() {
            self.schedule.idle_time += self.step_length;
            self.open_house();
        } else {
            // Counters that nothing waits for would only make equal states look different.
            (self.schedule.pills, self.schedule.idle_time) = (0, 0);
        }
    }

    fn advance_waves(&mut self) {
        self.schedule.wave_time += self.step_length;
        let wave = self.level.wave_ends.partition_point(|end| *end <= self.schedule.wave_time);
        if wave == self.schedule.wave {
            return;
        }
        // Two changes before a ghost's next move reverse it only once, as in the arcade.
        self.schedule.wave = wave;
        for (index, ghost) in self.ghosts.iter_mut().enumerate() {
            let obeys = self.level.character(index).mind.obeys_waves();
            ghost.must_reverse |= obeys && ghost.activity == Activity::Roaming;
        }
    }

    /// Lets out each ghost whose turn has come. None leaves from under Pac-Man.
    pub(super) fn open_house(&mut self) {
        while let Some(index) = self.first_housed() {
            let (level, schedule) = (&self.level, &mut self.schedule);
            let counts = match schedule.is_after_capture {
                true if !level.house_pills_after_capture.is_empty() => None,
                _ => Some(&level.house_pills),
            };
            let needed = counts.unwrap_or(&level.house_pills_after_capture).get(index);
            let has_enough = needed.is_none_or(|needed| schedule.pills >= *needed);
            let is_impatient = level.house_patience.is_some_and(|time| schedule.idle_time >= time);
            if !(has_enough || is_impatient) || self.ghosts[index].pos == self.pacman.pos {
                return;
            }
            if !has_enough {
                schedule.idle_time = 0;
            }
            // At first each ghost counts its own pills, but after a capture they share one count.
            if counts.is_some() {
                schedule.pills = 0;
            }
            self.wake(index);
        }
    }

    pub(super) fn is_scatter_wave(&self) -> bool {
        self.schedule.wave < self.level.wave_ends.len() && self.schedule.wave.is_multiple_of(2)
    }

    /// The least time until the next change of wave, if there is one.
    pub(crate) fn time_to_next_wave(&self) -> Option<Ticks> {
        Some(self.level.wave_ends.get(self.schedule.wave)?.saturating_sub(self.schedule.wave_time))
    }

    /// After a capture, Blinky is not Elroy until every ghost has left its start.
    pub(super) fn is_elroy_suspended(&self) -> bool {
        self.schedule.is_after_capture && self.first_housed().is_some()
    }

    fn first_housed(&self) -> Option<usize> {
        self.ghosts.iter().position(|ghost| ghost.activity == Activity::Housed)
    }
}
