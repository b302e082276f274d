//! Where new mazes come from: from nothing, or from an original.

use super::{Impossible, Order};
use crate::design::convert::{Converted, convert};
use crate::design::redraw::{Redraw, Site};
use crate::lint::{Linter, Requirements};
use crate::map::dialect::Dialect;

/// Makes a maze for each seed. Every maze is in one dialect, and meets the requirements.
pub(crate) enum Source {
    Scratch(Order),
    Like(Box<Site>, Dialect, Requirements),
}

impl Source {
    /// Mazes like the original of `redraw`, written in `dialect`.
    pub fn like(redraw: &Redraw, dialect: &Dialect) -> Result<Self, Impossible> {
        let requirements = redraw.requirements.clone();
        // Counts are by symbol, so they say nothing about a maze in another dialect.
        let mut own = requirements.clone();
        own.counts.retain(|_, _| redraw.original.dialect() == dialect);
        let site =
            Redraw { requirements: &own, scope: redraw.scope.clone(), ..*redraw }.prepare()?;
        Ok(Self::Like(Box::new(site), dialect.clone(), requirements))
    }

    pub fn make(&self, seed: u64) -> Result<Converted, Impossible> {
        let (site, dialect, requirements) = match self {
            Self::Scratch(order) => return order.generate(seed),
            Self::Like(site, dialect, requirements) => (site, dialect, requirements),
        };
        let maze =
            convert(&site.draw(seed)?, dialect).map_err(|faults| Impossible::of(&faults[0]))?;
        let unmet = Linter::default().requiring(requirements.clone()).unmet(&maze.draft);
        unmet.first().map_or(Ok(maze), |unmet| Err(Impossible::unmet(unmet)))
    }

    /// What the user may not expect of these mazes.
    pub fn caveat(&self) -> Option<&'static str> {
        let is_one_sided = matches!(self, Self::Like(site, ..) if site.loses_symmetry);
        is_one_sided.then_some("the area lies on one side, so the maze is no longer symmetric")
    }
}
