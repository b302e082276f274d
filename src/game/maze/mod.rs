//! A map that can be played.
//!
//! A [`Maze`] is a draft without errors. Its [`Graph`] numbers the open cells as [`Node`]s, with
//! one set of [`Links`] for Pac-Man and one for the ghosts, and a [`PerNode`] holds a value for
//! each node. A [`Network`] reduces the graph to junctions and [`Corridor`]s. A [`Pathfinder`]
//! answers questions about shortest paths, from the maze's [`DistanceTable`] or, in a large maze,
//! by flood fill. [`Haunts`] are the places that matter only to ghosts: the house and the tunnels.
//! A [`Blueprint`] is a maze as plain data.

mod blueprint;
mod graph;
mod haunts;
mod network;
mod routes;
mod table;
mod ways;

use std::sync::{Arc, OnceLock};

pub(crate) use blueprint::Blueprint;
pub(crate) use graph::{Graph, Links, NO_WAY, Node, PerNode, Stance};
use haunts::Haunts;
pub(crate) use network::{Corridor, Network};
pub(crate) use routes::{Goal, Pathfinder, Walker};
use table::DistanceTable;
pub(crate) use ways::Ways;

use crate::lint::{Diagnostic, Levels, Linter};
use crate::map::draft::{Cell, Draft, Tile};
use crate::map::grid::{Bits, Direction, Grid, Ground, Pos, Size};
use crate::map::terrain::Terrain;

/// A [`Draft`] that passed the error checks. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Maze(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    tiles: Grid<Tile>,
    open: Ground,
    /// `open`, without the doors.
    walkable: Ground,
    pills: Bits,
    optional_power: Bits,
    reachable: Bits,
    open_to_ghosts: Bits,
    start: Pos,
    dens: Vec<Pos>,
    own_ghosts: Option<usize>,
    tunnels: Vec<(Pos, Direction)>,
    /// Made when first asked for: a maze that is only drawn or converted needs none.
    graph: OnceLock<Graph>,
    power_pills: OnceLock<PerNode<bool>>,
    haunts: OnceLock<Haunts>,
    /// The ghosts' distances. `None` inside if the maze is too large for a table.
    ghost_table: OnceLock<Option<DistanceTable>>,
    /// The same for Pac-Man. `None` in a maze without doors, where the ghosts' table serves both.
    pacman_table: Option<OnceLock<Option<DistanceTable>>>,
}

/// What a maze is made from. The rest of [`Shared`] follows from this.
struct Ingredients {
    tiles: Grid<Tile>,
    open: Ground,
    walkable: Ground,
    pills: Bits,
    optional_power: Bits,
    start: Pos,
    dens: Vec<Pos>,
    own_ghosts: Option<usize>,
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
        let terrain = Terrain::of(draft).expect("the checks require even rows");
        Ok(Self::of(draft, &terrain, terrain.pacmen.cells[0]))
    }

    /// The maze of a valid draft that has no symbol for Pac-Man, who starts on the open cell
    /// `start`.
    pub(crate) fn with_start(draft: &Draft, start: Pos) -> Option<Self> {
        Self::new(draft).ok()?;
        Some(Self::of(draft, &Terrain::of(draft)?, start))
    }

    fn of(draft: &Draft, terrain: &Terrain, start: Pos) -> Self {
        let size = draft.size();
        let tiles = Grid::from_fn(size, |pos| {
            draft.cell(pos).and_then(Cell::likely).expect("the checks let only tiles pass")
        });
        let dens = terrain.ghost_starts();
        Self::assemble(Ingredients {
            tiles,
            open: terrain.open.clone(),
            walkable: terrain.walkable().clone(),
            pills: terrain.pills.clone(),
            optional_power: terrain.optional_power.clone(),
            start,
            own_ghosts: terrain.own_ghosts(&dens),
            dens: dens.cells,
        })
    }

    fn assemble(ingredients: Ingredients) -> Self {
        let Ingredients { tiles, open, walkable, pills, optional_power, start, dens, own_ghosts } =
            ingredients;
        Self(Arc::new(Shared {
            tiles,
            pills,
            optional_power,
            reachable: walkable.reachable_from(&[start]),
            open_to_ghosts: open.reachable_from(&[start]),
            start,
            dens,
            own_ghosts,
            tunnels: tunnels(&open),
            graph: OnceLock::new(),
            power_pills: OnceLock::new(),
            haunts: OnceLock::new(),
            ghost_table: OnceLock::new(),
            pacman_table: (walkable != open).then(OnceLock::new),
            open,
            walkable,
        }))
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

    /// Where ghosts start, in reading order. Never empty, and in a native map just one.
    pub fn dens(&self) -> &[Pos] {
        &self.0.dens
    }

    /// The cell that Pac-Man reaches by one move from `from`, through a wrapping edge if need be.
    /// `None` at a wall, a door or an edge that does not wrap, and for a position outside the maze.
    pub fn neighbour(&self, from: Pos, way: Direction) -> Option<Pos> {
        if !self.size().contains(from) {
            return None;
        }
        self.0.walkable.neighbour(from, way)
    }

    /// Pac-Man's ways out of a cell, each with the cell that it leads to.
    pub fn exits(&self, from: Pos) -> impl Iterator<Item = (Direction, Pos)> + Clone {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.neighbour(from, way)?)))
    }

    pub(crate) fn size(&self) -> Size {
        self.0.tiles.size()
    }

    pub(crate) fn tiles(&self) -> &Grid<Tile> {
        &self.0.tiles
    }

    pub(crate) fn graph(&self) -> &Graph {
        self.0.graph.get_or_init(|| Graph::new(self.open(), self.walkable()))
    }

    /// Whether each node starts with a power pill.
    pub(crate) fn power_pills(&self) -> &PerNode<bool> {
        let is_power = |pos| self.tiles()[pos] == Tile::PowerPill;
        self.0.power_pills.get_or_init(|| self.graph().per_node(is_power))
    }

    pub(crate) fn haunts(&self) -> &Haunts {
        self.0.haunts.get_or_init(|| Haunts::of(self))
    }

    /// Where ghost number `ghost` starts. With more ghosts than dens, the dens are taken in turn.
    pub(crate) fn den_of(&self, ghost: usize) -> Pos {
        self.0.dens[ghost % self.0.dens.len()]
    }

    /// The dens, unless the map calls for no ghosts.
    pub(crate) fn dens_in_use(&self) -> &[Pos] {
        if self.own_ghosts() == Some(0) { &[] } else { self.dens() }
    }

    /// How many ghosts the map itself calls for, if it does.
    pub(crate) fn own_ghosts(&self) -> Option<usize> {
        self.0.own_ghosts
    }

    /// Where ghosts can walk.
    pub(crate) fn open(&self) -> &Ground {
        &self.0.open
    }

    /// Where Pac-Man can walk.
    pub(crate) fn walkable(&self) -> &Ground {
        &self.0.walkable
    }

    pub(crate) fn ground(&self, walker: Walker) -> &Ground {
        match walker {
            Walker::Pacman => self.walkable(),
            Walker::Ghost => self.open(),
        }
    }

    pub(crate) fn links(&self, walker: Walker) -> &Links {
        match walker {
            Walker::Pacman => &self.graph().walkable,
            Walker::Ghost => &self.graph().open,
        }
    }

    /// The cells from which `walker` can get to Pac-Man.
    pub(crate) fn region(&self, walker: Walker) -> &Bits {
        match walker {
            Walker::Pacman => self.reachable(),
            Walker::Ghost => &self.0.open_to_ghosts,
        }
    }

    /// The open cells, other than bare floor that is only scenery.
    pub(crate) fn in_play(&self) -> Bits {
        Bits::from_cells(self.size(), self.dens().iter().copied())
            .or(self.reachable())
            .or(self.pills())
    }

    /// Whether one is a clone of the other. Mazes that are only alike are not the same.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The pills that must be eaten to clear the board. In most dialects that includes power pills.
    pub(crate) fn pills(&self) -> &Bits {
        &self.0.pills
    }

    /// The power pills that Pac-Man may leave, and which [`Self::pills`] therefore lacks.
    pub(crate) fn optional_power(&self) -> &Bits {
        &self.0.optional_power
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

fn tunnels(open: &Ground) -> Vec<(Pos, Direction)> {
    let mut tunnels = Vec::new();
    for way in Direction::ALL {
        for pos in open.size().edge(way) {
            if open.contains(pos) && open.neighbour(pos, way).is_some_and(|to| to != pos) {
                tunnels.push((pos, way));
            }
        }
    }
    tunnels
}
