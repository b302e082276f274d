//! Means with 95% confidence intervals that hold up with few games and rare deaths.

/// This many standard errors on either side of the mean hold 95% of a normal distribution.
const Z: f64 = 1.96;
/// This many standard errors on one side of the mean leave out 5% of a normal distribution.
const ONE_SIDED_Z: f64 = 1.645;
/// With fewer successes than this, Wilson's lower bound is too high.
const FEW_SUCCESSES: f64 = 3.5;

/// A mean, with its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Estimate {
    pub value: f64,
    pub interval: (f64, f64),
}

impl Estimate {
    /// The proportion `some / all`.
    pub(crate) fn of_share(some: usize, all: usize) -> Self {
        let (some, all) = (some as f64, all as f64);
        Self { value: some / all, interval: modified_wilson(some, all) }
    }

    /// The mean of `counts`, each of which is between 0 and `most`. So are the interval's bounds.
    ///
    /// Each game is taken as `most` trials. Deaths come in clusters, so these trials are not
    /// independent, and their number is divided by the design effect: the variance that was seen,
    /// over the variance of independent trials.
    pub(super) fn of_counts(counts: &[usize], most: usize) -> Self {
        let (games, most) = (counts.len() as f64, most as f64);
        let value = counts.iter().sum::<usize>() as f64 / games;
        let share = value / most;
        let squares: f64 = counts.iter().map(|count| (*count as f64 - value).powi(2)).sum();
        let squares_if_independent = games * value * (1.0 - share);
        // A few deaths say little about clustering. So one unit of evidence is added for the worst
        // case, in which a game loses all its lives or none and the design effect is `most`.
        let design_effect = (squares + most) / (squares_if_independent + 1.0);
        let trials = games * most / design_effect;
        let (low, high) = modified_wilson(share * trials, trials);
        Self { value, interval: (low * most, high * most) }
    }
}

/// Wilson's score interval, with the correction of Brown, Cai and DasGupta near 0 and 1.
fn modified_wilson(successes: f64, trials: f64) -> (f64, f64) {
    (lower_bound(successes, trials), 1.0 - lower_bound(trials - successes, trials))
}

fn lower_bound(successes: f64, trials: f64) -> f64 {
    if successes <= 0.0 {
        return 0.0;
    }
    let spread = Z * (successes * (1.0 - successes / trials) + Z * Z / 4.0).sqrt();
    let wilson = (successes + Z * Z / 2.0 - spread) / (trials + Z * Z);
    if successes >= FEW_SUCCESSES {
        return wilson;
    }
    // The one-sided bound of a Poisson count, in the approximation of Wilson and Hilferty.
    let root = 1.0 - 1.0 / (9.0 * successes) - ONE_SIDED_Z / (3.0 * successes.sqrt());
    wilson.min(successes * root.powi(3) / trials).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::random::Random;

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
    fn counts_that_are_all_alike_still_have_an_interval_of_possible_values() {
        assert_eq!(interval(Estimate::of_counts(&[3; 10], 3)), "2.1674 3.0000");
        assert_eq!(interval(Estimate::of_counts(&[0; 200], 3)), "0.0000 0.0565");
    }

    /// How many of 1,000 games have no death, one death and so on, up to the number of lives.
    const DEATHS: [&[usize]; 12] = [
        &[995, 5],
        &[980, 20],
        &[700, 300],
        &[980, 20, 0, 0],
        &[670, 268, 54, 8],
        &[135, 271, 271, 323],
        &[950, 0, 0, 50],
        &[900, 40, 20, 40],
        &[30, 20, 50, 900],
        &[400, 240, 144, 86, 52, 31, 19, 11, 7, 4, 2, 2, 1, 1, 0, 0],
        &[7, 34, 84, 140, 176, 176, 146, 104, 65, 36, 18, 8, 4, 1, 1, 0],
        &[900, 30, 0, 40, 0, 0, 30, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    ];

    /// The share of simulated playtests whose interval holds the true mean.
    fn coverage(frequencies: &[usize], games: usize, random: &mut Random) -> f64 {
        const PLAYTESTS: usize = 1000;
        let repeated = |(deaths, games): (usize, &usize)| vec![deaths; *games];
        let all: Vec<usize> = frequencies.iter().enumerate().flat_map(repeated).collect();
        let mean = all.iter().sum::<usize>() as f64 / all.len() as f64;
        let most = frequencies.len() - 1;
        let mut covered = 0;
        for _ in 0..PLAYTESTS {
            let counts: Vec<usize> = (0..games).map(|_| all[random.below(all.len())]).collect();
            let Estimate { value, interval: (low, high) } = Estimate::of_counts(&counts, most);
            assert!([0.0, low, value, high, most as f64].is_sorted(), "{counts:?}");
            covered += usize::from((low..=high).contains(&mean));
        }
        covered as f64 / PLAYTESTS as f64
    }

    #[test]
    fn intervals_are_possible_and_cover_about_95_percent() {
        let mut random = Random::new(0);
        for games in [1, 3, 10, 30, 200] {
            let all = DEATHS.map(|frequencies| coverage(frequencies, games, &mut random));
            let mean = all.iter().sum::<f64>() / all.len() as f64;
            println!("{games} games: {mean:.3} on average, of {all:?}");
            assert!(all.iter().all(|coverage| *coverage >= 0.91), "{games} games: {all:?}");
            // Few games have few possible outcomes, so their intervals cannot be as tight.
            let most = if games < 30 { 0.995 } else { 0.975 };
            assert!((0.945..most).contains(&mean), "{games} games: {mean}");
        }
    }
}
