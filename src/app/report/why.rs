//! Why Pac-Man dies in a maze, in a sentence or two.

use std::cmp::Reverse;

use crate::game::playtest::{Cause, Statistics};
use crate::support::text::{capitalised, count, list};

/// A ghost or a cause is named if it has at least this percentage of the deaths.
const NOTABLE_PERCENT: usize = 15;
const MOST_NAMED: usize = 2;

/// `None` if he never died.
pub(crate) fn why(statistics: &Statistics) -> Option<String> {
    let all: usize = statistics.deaths_by_cause.values().sum();
    let causes = main_ones(statistics.deaths_by_cause.iter(), all, |cause, percent| {
        format!("{percent}% {}", circumstance(*cause))
    });
    let mut text = format!("Of {}, {}.", count(all, "death"), list(&causes));
    let ghosts = &statistics.deaths_by_ghost;
    // Naming the worst of several equal ghosts would only report noise.
    let stands_out =
        ghosts.values().any(|deaths| 2 * deaths * ghosts.len() >= 3 * all) || ghosts.len() == 1;
    if stands_out {
        let named = main_ones(ghosts.iter(), all, |ghost, percent| {
            format!("{} {percent}%", capitalised(ghost))
        });
        text += &format!(" Deaths by ghost: {}.", list(&named));
    } else if !ghosts.is_empty() {
        text += " No one ghost stands out.";
    }
    (all > 0).then_some(text)
}

/// The main cause and ghost in a few words, for the editor.
pub(crate) fn why_in_brief(statistics: &Statistics) -> Option<String> {
    let (cause, _) =
        statistics.deaths_by_cause.iter().min_by_key(|(_, deaths)| Reverse(**deaths))?;
    let (ghost, _) =
        statistics.deaths_by_ghost.iter().min_by_key(|(_, deaths)| Reverse(**deaths))?;
    Some(format!("most {}, and {} caught the most", circumstance(*cause), capitalised(ghost)))
}

fn main_ones<'a, K>(
    counts: impl Iterator<Item = (K, &'a usize)>,
    all: usize,
    describe: impl Fn(K, usize) -> String,
) -> Vec<String> {
    let mut shares =
        Vec::from_iter(counts.map(|(key, deaths)| (key, (200 * deaths / all).div_ceil(2))));
    shares.sort_by_key(|(_, percent)| Reverse(*percent));
    let named = shares.into_iter().enumerate().take(MOST_NAMED);
    let notable = named.filter(|(rank, (_, percent))| *rank == 0 || *percent >= NOTABLE_PERCENT);
    notable.map(|(_, (key, percent))| describe(key, percent)).collect()
}

fn circumstance(cause: Cause) -> &'static str {
    match cause {
        Cause::GaveUp => "were lives given up",
        Cause::Opening => "came in the opening seconds",
        Cause::PowerRanOut => "came as the power ran out",
        Cause::DeadEnd => "came in a dead end",
        Cause::BetweenTwo => "came between two ghosts",
        Cause::OneGhost => "came from one ghost alone",
    }
}
