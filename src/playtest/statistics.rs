//! What many games add up to.

use std::collections::BTreeMap;

use crate::grid::{Bits, Pos};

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
    pub unvisited: Bits,
}

/// A mean, with its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Estimate {
    pub value: f64,
    pub interval: (f64, f64),
}

impl Statistics {
    /// The games that were won or lost. One that was stopped at a limit is no loss, so rates leave
    /// it out.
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
    pub(super) fn of_share(some: usize, all: usize) -> Self {
        let all = all as f64;
        let value = some as f64 / all;
        let (low, high) = score_interval(value, value * (1.0 - value), all);
        let scale = 1.0 + Z * Z / all;
        Self { value, interval: ((low / scale).max(0.0), (high / scale).min(1.0)) }
    }

    /// A score interval for counts, as Wilson's is for shares, so that no deaths in 200 games is
    /// not taken for never.
    pub(super) fn of_counts(counts: &[usize]) -> Self {
        let games = counts.len() as f64;
        let value = counts.iter().sum::<usize>() as f64 / games;
        let squares: f64 = counts.iter().map(|count| (*count as f64 - value).powi(2)).sum();
        // A few games may all be alike by chance, so one game's worth of Poisson spread is added.
        let (low, high) = score_interval(value, (squares + value) / games, games);
        Self { value, interval: (low.max(0.0), high) }
    }
}

/// The part that both intervals share: wider than the normal one, and shifted away from 0.
fn score_interval(mean: f64, variance: f64, samples: f64) -> (f64, f64) {
    let shift = Z * Z / (2.0 * samples);
    let spread = (Z * Z * variance / samples + shift * shift).sqrt();
    (mean + shift - spread, mean + shift + spread)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The two ends of its interval, to four places.
    fn interval(estimate: Estimate) -> String {
        let (low, high) = estimate.interval;
        format!("{low:.4} {high:.4}")
    }

    #[test]
    fn a_share_has_wilsons_interval() {
        assert_eq!(interval(Estimate::of_share(50, 100)), "0.4038 0.5962");
        assert_eq!(interval(Estimate::of_share(0, 200)), "0.0000 0.0188");
    }

    #[test]
    fn counts_have_an_interval_even_if_they_do_not_vary() {
        assert_eq!(interval(Estimate::of_counts(&[0; 200])), "0.0000 0.0192");
        assert_eq!(interval(Estimate::of_counts(&[3])), "1.0203 8.8213");
        assert_eq!(interval(Estimate::of_counts(&[1, 3].repeat(50))), "1.8203 2.2181");
    }
}
