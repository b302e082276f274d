//! What the checks need to know about a draft, worked out once and only when asked for.

use std::cell::OnceCell;

use super::mixture::Mixture;
use crate::grid::{Bits, Direction, Pos, Run, Size};
use crate::map::{Draft, Slip, Span, Tile, likely_tile};

pub(crate) struct Analysis<'a> {
    pub(super) draft: &'a Draft,
    pub(super) file_argument: &'a str,
    pacmen: OnceCell<Starts>,
    dens: OnceCell<Starts>,
    mixture: OnceCell<Option<Mixture>>,
    terrain: OnceCell<Option<Terrain>>,
}

/// Where `P`, or `G`, stands.
pub(super) struct Starts {
    pub exact: Vec<Pos>,
    /// Characters, such as `p`, that were likely meant as one.
    pub meant: Vec<Pos>,
}

/// The map as ground to walk on, with each bad character read as what it likely means.
pub(crate) struct Terrain {
    pub open: Bits,
    pub pills: Bits,
    /// Characters that could mean anything. They are open, so that they seal nothing in.
    pub(super) unknown: Bits,
    /// Spaces and the like: open, and without a pill until they are mended.
    pub(super) floor: Bits,
    pub pacmen: Vec<Pos>,
    pub dens: Vec<Pos>,
    reachable: OnceCell<Option<Bits>>,
    is_mirrored: OnceCell<bool>,
}

impl<'a> Analysis<'a> {
    pub(super) fn new(draft: &'a Draft, file_argument: &'a str) -> Self {
        Self {
            draft,
            file_argument,
            pacmen: OnceCell::new(),
            dens: OnceCell::new(),
            mixture: OnceCell::new(),
            terrain: OnceCell::new(),
        }
    }

    /// The ground of a draft, for callers outside the checks.
    pub fn terrain_of(draft: &Draft) -> Option<Terrain> {
        Analysis::new(draft, "").survey()
    }

    pub(super) fn starts(&self, tile: Tile) -> &Starts {
        let known = if tile == Tile::Pacman { &self.pacmen } else { &self.dens };
        known.get_or_init(|| {
            let meant = self.bad_cells().filter(|(_, ch)| Slip::of(*ch).tile() == Some(tile));
            Starts {
                exact: self.draft.find(tile).collect(),
                meant: meant.map(|(pos, _)| pos).collect(),
            }
        })
    }

    /// `None` while the rows are uneven, since nothing lines up then.
    pub(super) fn terrain(&self) -> Option<&Terrain> {
        self.terrain.get_or_init(|| self.survey()).as_ref()
    }

    pub(super) fn mixture(&self) -> Option<&Mixture> {
        self.mixture.get_or_init(|| Mixture::find(self)).as_ref()
    }

    pub(super) fn spans(
        &self,
        cells: impl IntoIterator<Item = impl Into<Run>>,
    ) -> impl Iterator<Item = Span> {
        cells.into_iter().map(|cells| self.draft.span(cells))
    }

    fn bad_cells(&self) -> impl Iterator<Item = (Pos, char)> {
        let rows = self
            .draft
            .rows()
            .iter()
            .enumerate()
            .filter(|(_, row)| row.tiles(self.draft.text()).is_none());
        let cells = rows.flat_map(|(y, _)| {
            self.draft.cells(y).enumerate().map(move |(x, ch)| (Pos::new(x, y), ch))
        });
        cells.filter(|(_, ch)| Tile::from_symbol(*ch).is_none())
    }

    fn survey(&self) -> Option<Terrain> {
        let draft = self.draft;
        let is_spreadsheet = draft.layout().separator(draft.text()).is_some();
        if draft.obstacle().is_some() || !draft.layout().is_even() || is_spreadsheet {
            return None;
        }
        let size = draft.size();
        let (mut open, mut unknown, mut floor) =
            (Bits::new(size), Bits::new(size), Bits::new(size));
        for (y, row) in draft.rows().iter().enumerate() {
            if let Some(tiles) = row.tiles(draft.text()) {
                open.set_row_except(y, tiles, b'W');
                continue;
            }
            for (x, ch) in draft.cells(y).enumerate() {
                let pos = Pos::new(x, y);
                match likely_tile(ch) {
                    Some(Tile::Wall) => continue,
                    None => unknown.insert(pos),
                    Some(_) if Slip::of(ch) == Slip::Floor => floor.insert(pos),
                    Some(_) => {}
                }
                open.insert(pos);
            }
        }
        let [pacmen, dens] = [Tile::Pacman, Tile::Den].map(|tile| self.starts(tile));
        let mut pills = open.without(&unknown).without(&floor);
        pacmen.all().chain(dens.all()).for_each(|pos| pills.remove(pos));
        Some(Terrain {
            open,
            pills,
            unknown,
            floor,
            pacmen: pacmen.likely(),
            dens: dens.likely(),
            reachable: OnceCell::new(),
            is_mirrored: OnceCell::new(),
        })
    }
}

impl Starts {
    pub fn all(&self) -> impl Iterator<Item = Pos> {
        self.exact.iter().chain(&self.meant).copied()
    }

    fn likely(&self) -> Vec<Pos> {
        if self.exact.is_empty() { self.meant.clone() } else { self.exact.clone() }
    }
}

impl Terrain {
    pub fn size(&self) -> Size {
        self.open.size()
    }

    /// The cells that Pac-Man can reach; `None` without a Pac-Man.
    pub fn reachable(&self) -> Option<&Bits> {
        let flood = || {
            (!self.pacmen.is_empty()).then(|| self.open.reachable_from(self.pacmen.iter().copied()))
        };
        self.reachable.get_or_init(flood).as_ref()
    }

    /// The cells that differ from their image, left to right. A den and its image never count.
    pub fn asymmetry(&self) -> Bits {
        let mut exempt = self.unknown.clone();
        self.dens.iter().for_each(|den| exempt.insert(*den));
        self.open.xor(&self.open.mirrored()).without(&exempt).without(&exempt.mirrored())
    }

    pub fn is_start(&self, pos: Pos) -> bool {
        self.pacmen.contains(&pos) || self.dens.contains(&pos)
    }

    pub fn is_mirrored(&self) -> bool {
        *self.is_mirrored.get_or_init(|| self.asymmetry().is_empty())
    }

    /// The other open cells one move from `pos`.
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        let steps = Direction::ALL.into_iter().map(move |way| self.size().step(pos, way));
        steps.filter(move |to| *to != pos && self.open.contains(*to))
    }

    /// Open cells with one way out, other than a den.
    pub fn dead_ends(&self) -> Bits {
        let size = self.size();
        let (mut once, mut twice) = (Bits::new(size), Bits::new(size));
        // In a map one cell wide, a step sideways comes back to the same cell and is no way out.
        for way in Direction::ALL
            .into_iter()
            .filter(|way| size.step(Pos::default(), *way) != Pos::default())
        {
            let exit = self.open.beside(way);
            twice = twice.or(&once.and(&exit));
            once = once.or(&exit);
        }
        let mut ends = self.open.and(&once).without(&twice).without(&self.unknown);
        self.dens.iter().for_each(|den| ends.remove(*den));
        ends
    }
}
