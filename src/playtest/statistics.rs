//! What many games add up to.

use std::collections::BTreeMap;

use crate::bots::step_limit;
use crate::engine::{Aim, Game, Input, Status};
use crate::grid::{Bits, Pos, Size};

/// So many standard errors either way hold 95% of a normal distribution.
const Z: f64 = 1.96;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Statistics {
    pub games: usize,
    pub wins: usize,
    pub losses: usize,
    /// Games that were still going at the limit.
    pub unfinished: usize,
    pub step_limit: u64,
    pub median_steps: u64,
    pub median_score: u64,
    /// `None` if no game was finished.
    pub deaths_per_game: Option<Estimate>,
    /// Deaths for each board's worth of pills eaten. A game has only so many lives, so where most
    /// are lost, this still tells a hard map from a harder one.
    pub deaths_per_board: Option<f64>,
    /// Lives lost on each cell.
    pub deaths: BTreeMap<Pos, usize>,
    /// Cells in play that no ghost was ever on.
    pub unhaunted: Bits,
}

/// A mean, with its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Estimate {
    pub value: f64,
    pub interval: (f64, f64),
}

impl Statistics {
    /// A game that was stopped at a limit is no loss, so rates leave it out.
    pub fn finished(&self) -> usize {
        self.wins + self.losses
    }

    /// `None` if no game was finished.
    pub fn win_rate(&self) -> Option<Estimate> {
        (self.finished() > 0).then(|| Estimate::of_share(self.wins, self.finished()))
    }

    /// Each deadly cell's share of the deadliest one's deaths, from 1 to 9.
    pub fn heat(&self) -> BTreeMap<Pos, u8> {
        let most = self.deaths.values().copied().max().unwrap_or(1);
        self.deaths.iter().map(|(pos, deaths)| (*pos, (9 * deaths).div_ceil(most) as u8)).collect()
    }
}

impl Estimate {
    /// Wilson's interval, which holds up near 0 and 1.
    fn of_share(some: usize, all: usize) -> Self {
        let (all, value) = (all as f64, some as f64 / all as f64);
        let (low, high) = score_interval(value, value * (1.0 - value), all);
        let scale = 1.0 + Z * Z / all;
        Self { value, interval: ((low / scale).max(0.0), (high / scale).min(1.0)) }
    }

    /// The like of Wilson's for counts, so that none in 200 games is not taken for never.
    fn of_counts(counts: &[usize]) -> Self {
        let games = counts.len() as f64;
        let value = counts.iter().sum::<usize>() as f64 / games;
        let squares: f64 = counts.iter().map(|count| (*count as f64 - value).powi(2)).sum();
        // A few games may all be alike by chance, so one game's worth of Poisson spread is added.
        let (low, high) = score_interval(value, (squares + value) / games, games);
        Self { value, interval: (low.max(0.0), high) }
    }
}

fn score_interval(mean: f64, variance: f64, samples: f64) -> (f64, f64) {
    let shift = Z * Z / (2.0 * samples);
    let spread = (Z * Z * variance / samples + shift * shift).sqrt();
    (mean + shift - spread, mean + shift + spread)
}

/// Running totals. Merging them in any order gives the same statistics.
pub(super) struct Tally {
    endings: Vec<Ending>,
    deaths: BTreeMap<Pos, usize>,
    haunted: Bits,
    first_game: Vec<Input>,
}

struct Ending {
    status: Status,
    steps: u64,
    score: u64,
    deaths: usize,
    pills_eaten: usize,
}

impl Tally {
    pub fn new(size: Size) -> Self {
        let (endings, first_game) = (Vec::new(), Vec::new());
        Self { endings, deaths: BTreeMap::new(), haunted: Bits::new(size), first_game }
    }

    pub fn haunt(&mut self, pos: Pos) {
        self.haunted.insert(pos);
    }

    pub fn record_first_game(&mut self, input: Input) {
        self.first_game.push(input);
    }

    pub fn first_game(&self) -> &[Input] {
        &self.first_game
    }

    /// `deaths` are the cells where he was caught.
    pub fn finish(&mut self, game: &Game, deaths: &[Pos]) {
        for ghost in game.ghosts() {
            self.haunt(ghost.pos);
        }
        for pos in deaths {
            *self.deaths.entry(*pos).or_default() += 1;
            self.haunt(*pos);
        }
        self.endings.push(Ending {
            status: game.status(),
            steps: game.steps(),
            score: game.score(),
            deaths: deaths.len(),
            pills_eaten: game.level() as usize * game.maze().pills().len() - game.pills_left(),
        });
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.endings.extend(other.endings);
        self.first_game.extend(other.first_game);
        for (pos, deaths) in other.deaths {
            *self.deaths.entry(pos).or_default() += deaths;
        }
        Self { haunted: self.haunted.or(&other.haunted), ..self }
    }

    /// `start` is any of the games before its first step.
    pub fn summarise(self, start: &Game) -> Statistics {
        let ended = |status| self.endings.iter().filter(|ending| ending.status == status).count();
        let eaten: usize = self.endings.iter().map(|ending| ending.pills_eaten).sum();
        let deaths: usize = self.deaths.values().sum();
        Statistics {
            games: self.endings.len(),
            wins: ended(Status::Won),
            losses: ended(Status::Lost),
            unfinished: ended(Status::Playing),
            step_limit: step_limit(start),
            median_steps: median(self.endings.iter().map(|ending| ending.steps).collect()),
            median_score: median(self.endings.iter().map(|ending| ending.score).collect()),
            deaths_per_game: self.deaths_per_game(start),
            deaths_per_board: (eaten > 0 && start.pills_left() > 0)
                .then(|| (deaths * start.pills_left()) as f64 / eaten as f64),
            unhaunted: start.maze().in_play().without(&self.haunted),
            deaths: self.deaths,
        }
    }

    fn deaths_per_game(&self, start: &Game) -> Option<Estimate> {
        // Only losing ends a game of survival, so there the limit is a game's full length.
        let all_count = start.rules().aim == Aim::Survive;
        let counted = self.endings.iter().filter(|it| all_count || it.status != Status::Playing);
        let deaths: Vec<usize> = counted.map(|ending| ending.deaths).collect();
        match (deaths.len(), start.lives()) {
            (0, _) => None,
            (games, 1) => Some(Estimate::of_share(deaths.iter().sum(), games)),
            _ => Some(Estimate::of_counts(&deaths)),
        }
    }
}

fn median(mut values: Vec<u64>) -> u64 {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(estimate: Estimate) -> String {
        format!("{:.4} {:.4}", estimate.interval.0, estimate.interval.1)
    }

    #[test]
    fn a_share_has_wilsons_interval() {
        assert_eq!(interval(Estimate::of_share(50, 100)), "0.4038 0.5962");
        assert_eq!(interval(Estimate::of_share(0, 200)), "0.0000 0.0188");
    }

    #[test]
    fn counts_are_never_certain() {
        assert_eq!(interval(Estimate::of_counts(&[0; 200])), "0.0000 0.0192");
        assert_eq!(interval(Estimate::of_counts(&[3])), "1.0203 8.8213");
        assert_eq!(interval(Estimate::of_counts(&[1, 3].repeat(50))), "1.8203 2.2181");
    }
}
