//! Who can go where: the one analysis behind the checks, [`Maze`](crate::Maze) and the overlays.
//!
//! [`Terrain`] holds the sets of open cells, pills and doors of a draft, and its starts. A start
//! that the grid does not show comes from the settings or is picked, and is then an
//! [`Unwritten`].

mod starts;

use std::cell::OnceCell;

pub(crate) use starts::{StartOrigin, Starts, Unwritten, unwritten_starts};

use crate::map::dialect::{Dialect, GhostStarts, Loader, PowerPills, Tile};
use crate::map::draft::{CellSets, Draft};
use crate::map::grid::{Bits, Direction, Ground, Pos, Size};

/// A map as ground to walk on, with each bad symbol read as what it likely means.
pub(crate) struct Terrain {
    pub dialect: Dialect,
    /// Every cell but the walls, which is where ghosts can walk.
    pub open: Ground,
    pub doors: Bits,
    /// The pills that must be eaten to clear the board. In most dialects that includes power pills.
    pub pills: Bits,
    /// The power pills that need not be eaten. A set of size zero if the dialect needs them all.
    pub optional_power: Bits,
    /// The cells whose symbols have no likely meaning. They count as open, so that they seal
    /// nothing in.
    pub unknown: Bits,
    pub pacmen: Starts,
    /// Empty where the den is left for [`Self::ghost_starts`] to pick.
    pub dens: Starts,
    /// `open` without the doors; `None` if there are no doors.
    walkable: Option<Ground>,
    reachable: OnceCell<Bits>,
    is_mirrored: OnceCell<bool>,
}

impl Terrain {
    /// `None` while the rows are uneven, since nothing lines up then.
    pub fn of(draft: &Draft) -> Option<Self> {
        let is_spreadsheet =
            || !draft.is_scanned() && draft.layout().separator(draft.text()).is_some();
        if draft.obstacle().is_some() || !draft.layout().is_even() || is_spreadsheet() {
            return None;
        }
        let CellSets { open, doors, mut pills, unknown } = draft.cell_sets();
        let [pacmen, dens] = [Tile::Pacman, Tile::Den].map(|tile| Starts::marked(draft, tile));
        for pos in pacmen.cells.iter().chain(&dens.cells) {
            pills.remove(*pos);
        }
        let optional_power = take_optional_power(draft, &mut pills);
        let edges = draft.dialect().spec().edges;
        let has_doors = draft.dialect().has(Tile::Door) && !doors.is_empty();
        let mut terrain = Self {
            dialect: draft.dialect().clone(),
            walkable: has_doors.then(|| Ground { cells: open.without(&doors), edges }),
            open: Ground { cells: open, edges },
            doors,
            pills,
            optional_power,
            unknown,
            pacmen,
            dens,
            reachable: OnceCell::new(),
            is_mirrored: OnceCell::new(),
        };
        terrain.settle_starts();
        Some(terrain)
    }

    /// How many ghosts the map itself calls for, given its [`Self::ghost_starts`]. A single den
    /// serves any number of ghosts, unless the dialect marks each ghost.
    pub fn own_ghosts(&self, starts: &Starts) -> Option<usize> {
        let is_marked = starts.origin == StartOrigin::Grid || starts.cells.len() > 1;
        let marked = if is_marked { starts.cells.len() } else { 0 };
        (marked > 1 || self.dialect.spec().ghosts == GhostStarts::OneAGhost).then_some(marked)
    }

    pub fn size(&self) -> Size {
        self.open.size()
    }

    /// Where Pac-Man can walk.
    pub fn walkable(&self) -> &Ground {
        self.walkable.as_ref().unwrap_or(&self.open)
    }

    /// The cells that Pac-Man can reach; `None` without a Pac-Man.
    pub fn reachable(&self) -> Option<&Bits> {
        let starts = &self.pacmen.cells;
        if starts.is_empty() {
            return None;
        }
        Some(self.reachable.get_or_init(|| self.walkable().reachable_from(starts)))
    }

    /// The cells from which a ghost can get to Pac-Man; `None` without a Pac-Man.
    pub fn open_to_ghosts(&self) -> Option<Bits> {
        let reachable = self.reachable()?;
        Some(match self.walkable {
            Some(_) => self.open.reachable_from(&self.pacmen.cells),
            None => reachable.clone(),
        })
    }

    /// The ground whose shape the checks judge: all of it or, where a dialect allows scenery, only
    /// what Pac-Man can reach.
    pub fn in_play(&self) -> Ground {
        let cells = match self.dialect.spec().loader {
            Loader::Strict => self.open.cells.clone(),
            _ => self.reachable().cloned().unwrap_or_else(|| Bits::new(self.size())),
        };
        Ground { cells, edges: self.open.edges }
    }

    /// Whether `pos` is in [`Self::in_play`], and is not an unknown symbol.
    pub fn matters(&self, pos: Pos) -> bool {
        let is_in_play = match self.dialect.spec().loader {
            Loader::Strict => self.open.contains(pos),
            _ => self.reachable().is_some_and(|reachable| reachable.contains(pos)),
        };
        is_in_play && !self.unknown.contains(pos)
    }

    /// The cells that [matter](Self::matters) on the edge that `way` leads to.
    pub fn openings(&self, way: Direction) -> Vec<Pos> {
        let mut cells = self.open.cells.on_edge(way);
        cells.retain(|pos| self.matters(*pos));
        cells
    }

    /// Cells in play with one way out, other than a den.
    pub fn dead_ends(&self) -> Bits {
        let mut ends = self.in_play().dead_ends().without(&self.unknown);
        for den in &self.dens.cells {
            ends.remove(*den);
        }
        ends
    }

    /// The cells that are open where their left-right image is a wall, or the other way round.
    /// Dens, doors, unknown symbols and their images never count.
    pub fn asymmetry(&self) -> Bits {
        let open = &self.open.cells;
        let mut exempt = self.unknown.or(&self.doors);
        for den in &self.dens.cells {
            exempt.insert(*den);
        }
        open.xor(&open.mirrored()).without(&exempt).without(&exempt.mirrored())
    }

    pub fn is_mirrored(&self) -> bool {
        *self.is_mirrored.get_or_init(|| self.asymmetry().is_empty())
    }
}

/// Removes the power pills from `pills` and returns them, if the dialect does not need them eaten.
fn take_optional_power(draft: &Draft, pills: &mut Bits) -> Bits {
    if draft.dialect().spec().power_pills == PowerPills::Needed {
        return Bits::default();
    }
    *pills = pills.without(draft.power_pills());
    draft.power_pills().clone()
}
