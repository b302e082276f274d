//! Draws the corridors of a maze anew, and keeps whatever its game or its author depends on.
//!
//! A [`Redraw`] names the original and the [`Scope`]. Preparing it gives a [`Site`], which can draw
//! any number of mazes, or an [`Obstruction`] that says what is in the way. One drawing goes so:
//!
//! 1. [`Fixtures`] are the cells that stay: the outline, the house, tunnels, starts and kept areas.
//!    The [`Style`] is the original's width of corridors and thickness of walls. The [`Plot`] is
//!    the ground that is left to draw on.
//! 2. [`lanes`] covers the plot with a full lattice of corridors, which leaves small blocks of
//!    wall.
//! 3. [`pieces`] closes corridors, which joins the blocks into pieces shaped like I, L, T and +.
//! 4. [`Looks`] ranks many such layouts. A good one has the original's style, and yet differs.
//! 5. [`Inks`] lays pills and picks the symbols. The best maze without a new problem is the result.

mod fixtures;
mod inks;
mod lanes;
mod looks;
mod obstruction;
mod pieces;
mod plot;
mod style;

use std::collections::BTreeMap;

use fixtures::{Fixture, Fixtures};
use inks::Inks;
use looks::Looks;
pub(crate) use obstruction::Obstruction;
use plot::Plot;
use rayon::prelude::*;
pub(super) use style::Style;

use super::furnish::furnish;
use super::symmetry::Symmetry;
use crate::lint::{Diagnostic, Levels, Linter, Requirements};
use crate::map::draft::{Draft, Span};
use crate::map::grid::{Bits, Pos, Rect};
use crate::map::terrain::Terrain;
use crate::support::random::Random;

/// One round draws as many layouts as have about this many cells together.
const CELLS_PER_ROUND: usize = 60_000;
const LAYOUTS_PER_ROUND: std::ops::RangeInclusive<usize> = 2..=120;
/// Later rounds run only if no layout of the earlier ones could be used.
const ROUNDS: usize = 5;

pub(crate) struct Redraw<'a> {
    pub original: &'a Draft,
    pub scope: Scope,
    /// The mirror to follow. With none, the symmetry is the original's.
    pub mirror: Option<Symmetry>,
    pub requirements: &'a Requirements,
}

/// Which cells may change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scope {
    /// If this is empty, the whole maze may change.
    pub only: Vec<Rect>,
    pub keep: Vec<Rect>,
    pub house: House,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum House {
    #[default]
    Kept,
    /// Only the ghosts' starts stay, because a start that the settings fix is in the way.
    Redrawn,
}

/// All that the drawings from one original share.
pub(crate) struct Site {
    original: Draft,
    fixtures: Fixtures,
    plot: Plot,
    looks: Looks,
    inks: Inks,
    linter: Linter,
    /// How many problems of each check the original has, and so a new maze may have.
    tolerated: BTreeMap<&'static str, usize>,
    /// Whether a symmetric original cannot stay so, because only one side may change.
    pub loses_symmetry: bool,
}

impl Redraw<'_> {
    pub fn prepare(&self) -> Result<Site, Obstruction> {
        let original = self.original.alone();
        let terrain = Terrain::of(&original).ok_or(Obstruction::UnevenRows)?;
        let corridors = fixtures::corridors(&terrain);
        let style = Style::of(&corridors);
        let mut fixtures = Fixtures::find(&original, &terrain, &corridors, style, &self.scope)?;
        let own = Symmetry::of(&terrain).or_left_right(self.requirements.needs_symmetry());
        let symmetry = fixtures.settle_symmetry(own, self.mirror, &self.scope);
        let loses_symmetry = terrain.is_mirrored() && !symmetry.left_right;
        if loses_symmetry && self.requirements.needs_symmetry() {
            return Err(Obstruction::OneSided);
        }
        let free = fixtures.free();
        if free.is_empty() {
            return Err(Obstruction::NothingFree(fixtures.commonest(&self.scope)));
        }
        let inks = Inks::learn(&original, &corridors, &free, symmetry, self.requirements);
        let plot = Plot::new(&corridors, &fixtures, style, symmetry).with_more(inks.extra_cells);
        let linter = Linter::new(Levels::pedantic()).requiring(self.requirements.clone());
        let mut tolerated = tally(&linter.check(&original).diagnostics);
        if loses_symmetry {
            tolerated.insert("asymmetric", 1);
        }
        let looks = Looks::of(&plot, inks.least_cells);
        Ok(Site { original, fixtures, plot, looks, inks, linter, tolerated, loses_symmetry })
    }
}

impl Site {
    /// A maze without a problem that the original lacks. If the original misses a requirement, the
    /// result meets it where that can be done, and otherwise misses it too.
    pub fn draw(&self, seed: u64) -> Result<Draft, Obstruction> {
        let mut random = Random::new(seed);
        let (mut first_obstruction, mut second_best) = (None, None);
        for _ in 0..ROUNDS {
            for layout in self.ranked_layouts(&mut random) {
                match layout.and_then(|open| self.finish(&open)) {
                    Ok((draft, 0)) => return Ok(draft),
                    Ok((draft, _)) => second_best = second_best.or(Some(draft)),
                    Err(obstruction) => first_obstruction = first_obstruction.or(Some(obstruction)),
                }
            }
            if let Some(draft) = second_best {
                return Ok(draft);
            }
        }
        Err(first_obstruction.unwrap_or(Obstruction::NoOtherWay))
    }

    /// The cells that may differ from the original's.
    pub fn free(&self) -> Bits {
        self.fixtures.free()
    }

    pub fn original(&self) -> &Draft {
        &self.original
    }

    /// Whether new mazes get as many pills as the original.
    pub fn keeps_pills(&self) -> bool {
        self.inks.least_cells > 0
    }

    /// The open cells of each layout of a round, the best first and the failed ones last.
    fn ranked_layouts(
        &self,
        random: &mut Random,
    ) -> impl Iterator<Item = Result<Bits, Obstruction>> {
        let count = CELLS_PER_ROUND / self.plot.size().area();
        let count = count.clamp(*LAYOUTS_PER_ROUND.start(), *LAYOUTS_PER_ROUND.end());
        // Each layout has a seed of its own, so the result does not depend on the number of cores.
        let seeds = Vec::from_iter((0..count).map(|_| random.seed()));
        let mut layouts: Vec<_> =
            seeds.into_par_iter().map(|seed| self.layout(&mut Random::new(seed))).collect();
        layouts.sort_by_key(|layout| layout.as_ref().map_or(u64::MAX, |(flaws, _)| *flaws));
        layouts.into_iter().map(|layout| layout.map(|(_, open)| open))
    }

    fn layout(&self, random: &mut Random) -> Result<(u64, Bits), Obstruction> {
        let mut open = lanes::lay(&self.plot, random);
        pieces::join(&mut open, &self.plot, random);
        if let Some(pos) = self.plot.stranded_cell(&open) {
            return Err(Obstruction::Stranded(self.fixtures.nearest(pos)));
        }
        let flaws = self.looks.flaws(&open.cells, &self.plot).ok_or(Obstruction::NoOtherWay)?;
        Ok((flaws, self.plot.widened(&open.cells)))
    }

    /// The maze with these corridors, and how many requirements it misses.
    fn finish(&self, open: &Bits) -> Result<(Draft, usize), Obstruction> {
        let mut draft = self.inks.paint(&self.original, open, &self.fixtures);
        let free = self.free();
        furnish(&mut draft, &free, self.plot.symmetry, &self.linter.requirements);
        let mut problems = self.linter.check(&draft).diagnostics;
        // What was one open field may now be several rooms, in the cells that had to stay.
        let is_free = |span: &Span| {
            draft
                .run(span)
                .is_some_and(|run| run.x.clone().any(|x| free.contains(Pos::new(x, run.y))))
        };
        problems.retain(|problem| {
            problem.code() != "open-area"
                || !self.tolerated.contains_key("open-area")
                || problem.spans().iter().any(is_free)
        });
        let counts = tally(&problems);
        let is_new = |code| counts[code] > self.tolerated.get(code).copied().unwrap_or(0);
        if let Some(index) = problems.iter().position(|problem| is_new(problem.code())) {
            let problem = problems.swap_remove(index);
            let place = problem.spans().first().map(|span| draft.nearest_cell(span));
            let near = place.map(|pos| self.fixtures.nearest(pos));
            return Err(Obstruction::Problem(problem.message().to_owned(), near));
        }
        Ok((draft, problems.iter().filter(|problem| problem.is_unmet_requirement()).count()))
    }
}

fn tally(problems: &[Diagnostic]) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    for problem in problems {
        *counts.entry(problem.code()).or_default() += 1;
    }
    counts
}

#[cfg(test)]
mod tests;
