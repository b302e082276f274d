//! The small changes that a maze allows: open or close a corridor, move a power pill, move a start.

use std::collections::BTreeSet;

use super::corridors;
use crate::design::furnish::in_orbits;
use crate::design::redraw::Style;
use crate::design::symmetry::Symmetry;
use crate::lint::{CheckLevel, Diagnostic, Levels, Linter, Requirements};
use crate::map::draft::{Cell, Draft, Ink, Patch, Tile};
use crate::map::grid::{Bits, Ground, Pos, Rect};
use crate::map::terrain::Terrain;
use crate::support::random::Random;

/// How many cells to try for each power pill, and for each start.
const PLACES_FOR_POWER: usize = 12;
const PLACES_FOR_A_START: usize = 6;
/// A map with up to this many open cells is a puzzle, in which every cell is worth trying.
const PUZZLE_CELLS: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub title: String,
    /// In reading order.
    pub cells: Vec<(Pos, Ink)>,
}

/// A maze, and what may be done to it.
#[derive(Clone)]
pub(crate) struct Workbench {
    pub maze: Draft,
    /// The cells that may change. The border never does.
    pub free: Bits,
    pub requirements: Requirements,
    /// Whether the number of pills must stay the same, by way of bare floor.
    pub keeps_pills: bool,
}

/// What [`Workbench::changes`] has worked out about its maze.
struct Survey<'a> {
    bench: &'a Workbench,
    corridors: Ground,
    symmetry: Symmetry,
    /// The free cells that hold a pill or bare floor, and that Pac-Man can reach.
    plain: Bits,
}

impl Change {
    pub fn patch(&self) -> Patch {
        self.cells.iter().copied().collect()
    }

    /// Whether it moves a power pill or a start, and leaves the walls as they are.
    pub fn is_a_move(&self) -> bool {
        self.cells.iter().any(|(_, ink)| ink.tile == Tile::PowerPill || ink.tile.is_start())
    }

    pub fn applied_to(&self, maze: &Draft) -> Draft {
        let mut changed = maze.clone();
        changed.apply(&maze.paint(&self.patch()));
        changed
    }
}

impl Workbench {
    pub fn new(maze: &Draft, free: Bits, requirements: Requirements) -> Self {
        let border = Rect { origin: Pos::default(), size: maze.size() }.outline();
        let free = free.without(&Bits::from_cells(maze.size(), border));
        Self { maze: maze.alone(), free, requirements, keeps_pills: false }
    }

    /// With only `area` and its mirror images left free.
    pub fn within(self, area: Rect) -> Self {
        let symmetry = Terrain::of(&self.maze).as_ref().map(Symmetry::of).unwrap_or_default();
        let cells = symmetry.with_images(&Bits::from_cells(self.maze.size(), area.positions()));
        Self { free: self.free.and(&cells), ..self }
    }

    /// Up to `most` changes in a random order, each with its result. They are mirrored if the maze
    /// is, and bring no new problem.
    pub fn changes(&self, most: usize, random: &mut Random) -> Vec<(Change, Draft)> {
        let Some(terrain) = Terrain::of(&self.maze) else {
            return Vec::new();
        };
        let mut changes =
            Survey::of(self, &terrain).map_or(Vec::new(), |survey| survey.all(&terrain, random));
        random.shuffle(&mut changes);
        let linter = Linter::new(Levels::pedantic()).requiring(self.requirements.clone());
        let before = linter.check(&self.maze).diagnostics;
        let mut seen = BTreeSet::new();
        let is_first = |change: &Change| {
            seen.insert(Vec::from_iter(
                change.cells.iter().map(|(pos, ink)| (*pos, ink.tile.symbol())),
            ))
        };
        let results = changes
            .into_iter()
            .filter(is_first)
            .map(|change| (change.applied_to(&self.maze), change));
        let sound =
            results.filter(|(maze, _)| !has_new_problem(&before, &linter.check(maze).diagnostics));
        sound.map(|(maze, change)| (change, maze)).take(most).collect()
    }
}

/// A map that already breaks a rule of style, as a puzzle with its dead ends does, may do so again.
fn has_new_problem(before: &[Diagnostic], after: &[Diagnostic]) -> bool {
    let count =
        |all: &[Diagnostic], code| all.iter().filter(|problem| problem.code() == code).count();
    after.iter().map(Diagnostic::code).any(|code| {
        let is_style =
            crate::lint::Check::named(code).is_ok_and(|check| check.level == CheckLevel::Pedantic);
        let is_worse =
            !is_style && count(after, code) > count(before, code) || code == "unreachable-pills";
        count(before, code) == 0 || is_worse
    })
}

impl<'a> Survey<'a> {
    fn of(bench: &'a Workbench, terrain: &Terrain) -> Option<Self> {
        let corridors = Ground { cells: terrain.reachable()?.clone(), edges: terrain.open.edges };
        let is_plain = |pos: &Pos| {
            matches!(bench.maze.tile(*pos), Some(Tile::Pill | Tile::Floor))
                && !terrain.pacmen.cells.contains(pos)
                && !terrain.dens.cells.contains(pos)
        };
        let plain = Bits::from_cells(
            terrain.size(),
            corridors.cells.and(&bench.free).iter().filter(is_plain),
        );
        let is_puzzle = corridors.cells.len() <= PUZZLE_CELLS;
        let symmetry = Symmetry::of(terrain);
        // A puzzle that is one straight corridor is not meant to mirror top to bottom.
        let symmetry = Symmetry { top_bottom: symmetry.top_bottom && !is_puzzle, ..symmetry };
        Some(Self { bench, corridors, symmetry, plain })
    }

    fn all(&self, terrain: &Terrain, random: &mut Random) -> Vec<Change> {
        let (style, open) = (Style::of(&self.corridors), &terrain.open.cells);
        let mut to_open = corridors::to_open(&self.corridors, open, style);
        let mut to_close = corridors::to_close(&self.corridors, style);
        if self.is_puzzle() {
            let [walls, dead_ends] = corridors::single_cells(&self.corridors, open);
            to_open.extend(walls);
            to_close.extend(dead_ends);
        }
        let mut changes = Vec::from_iter(to_open.iter().filter_map(|run| self.opening(run)));
        changes.extend(to_close.iter().filter_map(|run| self.closing(run)));
        let maze = &self.bench.maze;
        for tile in [Tile::PowerPill, Tile::Pacman, Tile::Den] {
            let cells = Vec::from_iter(maze.find(Cell::Tile(tile)));
            // In a maze that is no puzzle, the ghosts belong in their house.
            for from in cells.into_iter().filter(|_| tile != Tile::Den || self.is_puzzle()) {
                changes.extend(
                    self.places_for(tile, from, random)
                        .into_iter()
                        .filter_map(|to| self.moving(from, to)),
                );
            }
        }
        changes
    }

    fn is_puzzle(&self) -> bool {
        self.corridors.cells.len() <= PUZZLE_CELLS
    }

    fn opening(&self, run: &[Pos]) -> Option<Change> {
        let cells = self.with_images(run, |pos| {
            self.bench.maze.tile(pos) == Some(Tile::Wall) && self.bench.free.contains(pos)
        })?;
        let tile = self.bench.maze.dialect().nearest(if self.bench.keeps_pills {
            Tile::Floor
        } else {
            Tile::Pill
        });
        Some(self.change(
            format!("open {}", name("a corridor", run)),
            run.len(),
            cells.iter().map(|pos| (*pos, tile.into())),
        ))
    }

    fn closing(&self, run: &[Pos]) -> Option<Change> {
        let cells = self.with_images(run, |pos| self.plain.contains(pos))?;
        let maze = &self.bench.maze;
        let walls = cells.iter().map(|pos| (*pos, Tile::Wall.into()));
        let mut change =
            self.change(format!("close {}", name("the corridor", run)), run.len(), walls);
        if self.bench.keeps_pills {
            let lost = cells.iter().filter(|pos| maze.tile(**pos) == Some(Tile::Pill)).count();
            let bare = self
                .plain
                .iter()
                .filter(|pos| maze.tile(*pos) == Some(Tile::Floor) && !cells.contains(pos));
            let laid =
                in_orbits(Bits::from_cells(maze.size(), bare), self.symmetry, lost, |cells, _| {
                    cells.nth(0)
                });
            change.cells.extend(laid.iter().map(|pos| (*pos, Tile::Pill.into())));
            change.cells.sort_by_key(|(pos, _)| *pos);
            return (laid.len() == lost).then_some(change);
        }
        Some(change)
    }

    /// Some cells to try. A start in the middle of a symmetric maze stays in its column.
    fn places_for(&self, tile: Tile, from: Pos, random: &mut Random) -> Vec<Pos> {
        let size = self.corridors.size();
        let is_central = self.symmetry.left_right && size.mirror_x(from).x.abs_diff(from.x) <= 1;
        let mut cells = Vec::from_iter(
            self.plain.iter().filter(|pos| self.is_puzzle() || !is_central || pos.x == from.x),
        );
        random.shuffle(&mut cells);
        if !self.is_puzzle() {
            cells.truncate(if tile == Tile::PowerPill {
                PLACES_FOR_POWER
            } else {
                PLACES_FOR_A_START
            });
        }
        cells
    }

    /// Swaps two cells. A power pill takes its mirror images along.
    fn moving(&self, from: Pos, to: Pos) -> Option<Change> {
        let (maze, size) = (&self.bench.maze, self.corridors.size());
        let (moved, left) = (maze.ink(from)?, maze.ink(to)?);
        let twins = self.symmetry.orbit(size, from);
        let is_mirrored = moved.tile == Tile::PowerPill
            && twins.iter().all(|twin| maze.tile(*twin) == Some(moved.tile));
        let symmetry = if is_mirrored { self.symmetry } else { Symmetry::default() };
        let (sources, targets) = (symmetry.orbit(size, from), symmetry.orbit(size, to));
        let is_allowed = sources[0] == from
            && sources.len() == targets.len()
            && sources.iter().all(|pos| self.bench.free.contains(*pos))
            && targets.iter().all(|pos| self.plain.contains(*pos));
        let what = match moved.tile {
            Tile::PowerPill => "the power pill",
            Tile::Pacman => "Pac-Man's start",
            _ => "the ghosts' start",
        };
        let title =
            format!("move {what} from {from} to {}", if is_mirrored { targets[0] } else { to });
        let cells =
            sources.iter().map(|pos| (*pos, left)).chain(targets.iter().map(|pos| (*pos, moved)));
        is_allowed.then(|| self.change(title, 2, cells))
    }

    /// `run` and its images, if each cell `is_allowed`, and if `run` is the first of them.
    fn with_images(&self, run: &[Pos], is_allowed: impl Fn(Pos) -> bool) -> Option<BTreeSet<Pos>> {
        let size = self.corridors.size();
        let cells =
            BTreeSet::from_iter(run.iter().flat_map(|pos| self.symmetry.images(size, *pos)));
        (cells.first() == run.first() && cells.iter().all(|pos| is_allowed(*pos))).then_some(cells)
    }

    /// `named` is how many of the cells the title speaks of. Any others are mirror images.
    fn change(
        &self,
        title: String,
        named: usize,
        cells: impl Iterator<Item = (Pos, Ink)>,
    ) -> Change {
        let mut cells = Vec::from_iter(cells);
        cells.sort_by_key(|(pos, _)| *pos);
        let sides = match cells.len().div_ceil(named) {
            1 => "",
            2 => ", on both sides",
            _ => ", on all sides",
        };
        Change { title: title + sides, cells }
    }
}

fn name(corridor: &str, run: &[Pos]) -> String {
    match run {
        [first, .., last] => format!("{corridor} from {first} to {last}"),
        _ => format!("{corridor} at {}", run[0]),
    }
}
