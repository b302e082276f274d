//! A map that can be played.

mod routes;

use std::sync::Arc;

use routes::Routes;
pub(crate) use routes::{Goal, Pathfinder};

use crate::grid::{Bits, Direction, Grid, Pos, Size};
use crate::lint::{Diagnostic, Levels, Linter};
use crate::map::{Draft, Tile};

/// A [`Draft`] that passed the error checks. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Maze(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    tiles: Grid<Tile>,
    open: Bits,
    pills: Bits,
    reachable: Bits,
    start: Pos,
    dens: Vec<Pos>,
    tunnels: Vec<(Pos, Direction)>,
    routes: Routes,
}

/// Why a draft cannot be played.
#[derive(Clone, Debug, thiserror::Error)]
#[error("the map has errors, the first at {}", .errors[0])]
pub struct InvalidMap {
    errors: Vec<Diagnostic>,
}

impl InvalidMap {
    /// The errors, as [`lint`](crate::lint()) reports them. Never empty.
    pub fn errors(&self) -> &[Diagnostic] {
        &self.errors
    }
}

impl Maze {
    /// Takes a draft that has no errors. Warnings do not matter here.
    pub fn new(draft: &Draft) -> Result<Self, InvalidMap> {
        let errors = Linter::new(Levels::errors_only()).check(draft).diagnostics;
        if !errors.is_empty() {
            return Err(InvalidMap { errors });
        }
        let size = draft.size();
        let tiles =
            Grid::from_fn(size, |pos| draft.tile(pos).expect("the checks let only tiles pass"));
        let cells = |wanted: fn(Tile) -> bool| {
            Bits::from_cells(
                size,
                tiles.iter().filter(|(_, tile)| wanted(*tile)).map(|(pos, _)| pos),
            )
        };
        let (open, pills) = (cells(|tile| tile != Tile::Wall), cells(Tile::is_pill));
        let start = draft.find(Tile::Pacman).next().expect("the checks require a Pac-Man");
        let edges =
            Direction::ALL.into_iter().flat_map(|way| size.edge(way).map(move |pos| (pos, way)));
        let tunnels = edges.filter(|&(pos, way)| {
            open.contains(pos) && open.contains(size.step(pos, way)) && size.step(pos, way) != pos
        });
        Ok(Self(Arc::new(Shared {
            reachable: open.reachable_from([start]),
            dens: draft.find(Tile::Den).collect(),
            tunnels: tunnels.collect(),
            routes: Routes::new(&open),
            tiles,
            open,
            pills,
            start,
        })))
    }

    /// The maze of the 1980 arcade game.
    pub fn built_in() -> Self {
        Self::new(&Draft::built_in()).expect("the built-in map is valid")
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.size().width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.size().height
    }

    /// Every cell with its tile, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Tile)> {
        self.0.tiles.iter()
    }

    /// Where Pac-Man starts.
    pub fn start(&self) -> Pos {
        self.0.start
    }

    /// Where ghosts start. Today a map has exactly one den.
    pub fn dens(&self) -> &[Pos] {
        &self.0.dens
    }

    /// The cell one move from `from`, through a wrapping edge if need be; `None` at a wall,
    /// and for a position from a larger maze.
    pub fn neighbour(&self, from: Pos, way: Direction) -> Option<Pos> {
        let size = self.size();
        size.contains(from).then(|| size.step(from, way)).filter(|to| self.0.open.contains(*to))
    }

    /// The open ways out of a cell, each with the cell that it leads to.
    pub fn exits(&self, from: Pos) -> impl Iterator<Item = (Direction, Pos)> + Clone {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.neighbour(from, way)?)))
    }

    pub(crate) fn size(&self) -> Size {
        self.0.tiles.size()
    }

    pub(crate) fn tiles(&self) -> &Grid<Tile> {
        &self.0.tiles
    }

    pub(crate) fn den(&self) -> Pos {
        self.0.dens[0]
    }

    pub(crate) fn open(&self) -> &Bits {
        &self.0.open
    }

    pub(crate) fn pills(&self) -> &Bits {
        &self.0.pills
    }

    /// The cells that Pac-Man can reach.
    pub(crate) fn reachable(&self) -> &Bits {
        &self.0.reachable
    }

    /// Each edge cell from which a step wraps to an open cell, with that step.
    pub(crate) fn tunnels(&self) -> &[(Pos, Direction)] {
        &self.0.tunnels
    }
}
