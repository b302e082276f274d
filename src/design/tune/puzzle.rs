//! Makes a small map whose shortest win is proved to take a given number of steps.
//!
//! This is generate and test: random maps of about the right size go to the solver, until one keeps
//! the promise.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use crate::design::convert::{Converted, convert};
use crate::design::furnish::furnish;
use crate::design::generate::{Impossible, Order, Source};
use crate::design::symmetry::Symmetry;
use crate::game::engine::Game;
use crate::game::maze::Maze;
use crate::game::rules::{Rules, Steering};
use crate::game::solve::{Effort, Verdict, solve};
use crate::lint::Linter;
use crate::map::draft::{Draft, Tile};
use crate::map::grid::{Bits, Direction, Grid, Pos, Rect, Size};
use crate::support::progress::Progress;
use crate::support::random::Random;

pub(crate) const PARS: RangeInclusive<usize> = 3..=80;
/// Maps are tried in batches, which are the same on any number of cores.
const BATCH: usize = 64;
const MOST_BATCHES: usize = 400;
/// A map like another takes longer to make, and offers fewer kinds.
const MOST_BATCHES_LIKE_ANOTHER: usize = 12;
/// The exact search seldom finishes on more open cells.
const MOST_CELLS: usize = 34;
/// One in this many cells that would close a loop is taken.
const LOOP_ODDS: usize = 4;

pub(crate) struct Puzzle {
    pub par: usize,
    /// Whether it must be proved unwinnable without its power pill.
    pub needs_power: bool,
    pub rules: Rules,
    /// The seed of the game, which decides where the ghosts go.
    pub game_seed: u64,
}

/// A map, and how well it keeps the promise.
pub(crate) struct Found {
    pub maze: Converted,
    pub par: usize,
    /// Whether it must need its power pill, and could not be proved to.
    pub misses_power: bool,
    /// Whether the ghosts make no difference to the par.
    is_dull: bool,
}

impl Puzzle {
    /// The first map that keeps the promise, or else the nearest.
    pub fn make(
        &self,
        source: &Source,
        seed: u64,
        progress: &Progress,
    ) -> Result<Found, Impossible> {
        let (mut random, mut best) = (Random::new(seed), None::<Found>);
        let batches = if matches!(source, Source::Scratch(_)) {
            MOST_BATCHES
        } else {
            MOST_BATCHES_LIKE_ANOTHER
        };
        let miss =
            |found: &Found| (found.par.abs_diff(self.par), found.misses_power, found.is_dull);
        for batch in 0..batches {
            let seeds = Vec::from_iter((0..BATCH).map(|_| random.seed()));
            let tried = seeds
                .into_par_iter()
                .filter_map(|seed| self.judge(self.candidate(source, seed)?, progress));
            best = best.into_iter().chain(tried.collect::<Vec<_>>()).min_by_key(miss);
            // A dull map will do, if a fair search has found no other.
            let is_done = |found: &Found| miss(found) <= (0, false, batch >= batches / 8);
            if best.as_ref().is_some_and(is_done) || progress.is_cancelled() {
                break;
            }
        }
        best.ok_or(Impossible::NoPuzzle)
    }

    fn candidate(&self, source: &Source, seed: u64) -> Option<Converted> {
        let mut random = Random::new(seed);
        match source {
            Source::Scratch(order) => self.random_map(order, &mut random),
            Source::Like(site, dialect, _) => {
                let mut maze =
                    source.make(seed).ok().or_else(|| convert(site.original(), dialect).ok())?;
                for _ in 0..=random.below(4) {
                    maze.draft = source.workbench(&maze.draft).changes(1, &mut random).pop()?.1;
                }
                Some(maze)
            }
        }
    }

    fn judge(&self, maze: Converted, progress: &Progress) -> Option<Found> {
        progress.count_one();
        let playable = Maze::new(&maze.draft).ok()?;
        let game = |rules: &Rules| Game::new(&playable, rules, self.game_seed);
        let par = proved_par(&game(&self.rules), Effort::Quick, progress)?;
        if par != self.par {
            return Some(Found { maze, par, misses_power: self.needs_power, is_dull: false });
        }
        let without_power =
            || solve(&game(&self.rules.clone().without_power()), Effort::Quick, progress);
        let misses_power = self.needs_power
            && !without_power().is_some_and(|it| matches!(it.verdict, Verdict::No(..)));
        let alone = game(&Rules { ghost_count: Some(0), ..self.rules.clone() });
        let is_dull = !game(&self.rules).ghosts().is_empty()
            && proved_par(&alone, Effort::Quick, progress) == Some(par);
        Some(Found { maze, par, misses_power, is_dull })
    }

    /// A map without a problem, in the dialect of the `order`.
    fn random_map(&self, order: &Order, random: &mut Random) -> Option<Converted> {
        // Turning on the spot takes steps too, so such a puzzle needs fewer cells.
        let percent = if self.rules.turning == Steering::Spot { 40 } else { 55 } + random.below(35);
        let cells = (2 + self.par * percent / 100).clamp(4, MOST_CELLS - random.below(8));
        let size = order.size.or(order.requirements.size);
        let symmetry = Symmetry::default().or_left_right(order.requirements.needs_symmetry());
        let open = grow(cells, size.unwrap_or(Size::new(13, 9)), symmetry, random)?;
        let bounds = match size {
            Some(size) => Rect { origin: Pos::default(), size },
            None => open.bounds()?.grown(1, open.size()),
        };
        let mut tiles = Grid::from_fn(bounds.size, |pos| {
            if open.contains(pos.offset(bounds.origin)) { Tile::Pill } else { Tile::Wall }
        });
        let has_power = self.needs_power || random.one_in(2);
        for tile in
            [Tile::Pacman, Tile::Den].into_iter().chain(has_power.then_some(Tile::PowerPill))
        {
            let pos = random.pick(Vec::from_iter(tiles.find(Tile::Pill)).into_iter())?;
            let images = if tile.is_start() { Symmetry::default() } else { symmetry };
            images.images(bounds.size, pos).for_each(|image| tiles[image] = tile);
        }
        let mut maze = convert(&Draft::from_tiles(&tiles), &order.dialect).ok()?;
        let everywhere = Bits::new(maze.draft.size()).inverted();
        furnish(&mut maze.draft, &everywhere, symmetry, &order.requirements);
        let linter = Linter::default().requiring(order.requirements.clone());
        linter.check(&maze.draft).diagnostics.is_empty().then_some(maze)
    }
}

/// The length of the shortest win, if the solver proves it.
pub(super) fn proved_par(start: &Game, effort: Effort, progress: &Progress) -> Option<usize> {
    solve(start, effort, progress).filter(|solution| solution.is_shortest())?.steps()
}

/// Corridors of about `count` cells inside a border. They grow from the middle in straight runs,
/// and never open into a room.
fn grow(count: usize, size: Size, symmetry: Symmetry, random: &mut Random) -> Option<Bits> {
    let inside = Rect::new(1, 1, size.width.checked_sub(2)?, size.height.checked_sub(2)?);
    let middle =
        Some(Pos::new(size.width / 2, size.height / 2)).filter(|pos| inside.contains(*pos))?;
    let mut open = Bits::from_cells(size, symmetry.images(size, middle));
    for _ in 0..20 * count {
        let (mut pos, way) =
            (open.nth(random.below(open.len()))?, random.pick(Direction::ALL.into_iter())?);
        for _ in 0..2 + random.below(4) {
            pos = size.step(pos, way);
            let touches =
                Direction::ALL.iter().filter(|way| open.contains(size.step(pos, **way))).count();
            let grown = open.or(&Bits::from_cells(size, symmetry.images(size, pos)));
            let is_allowed = inside.contains(pos)
                && !open.contains(pos)
                && (touches == 1 || random.one_in(LOOP_ODDS));
            if open.len() >= count || !is_allowed || !grown.eroded(Size::new(2, 2)).is_empty() {
                break;
            }
            open = grown;
        }
        if open.len() >= count {
            break;
        }
    }
    Some(open)
}
