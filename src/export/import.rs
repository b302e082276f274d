//! What every reader produces, and how that becomes a [`Draft`].

use super::fault::{Fault, fault};
use crate::design::convert::Converted;
use crate::map::dialect::{Dialect, GhostStarts, Legend, MAX_SIDE, Spec, Tile};
use crate::map::draft::Draft;
use crate::map::grid::{Edges, Grid, Pos, Size};

/// The maze that a reader found in a CSV, JSON or Tiled file.
pub(crate) struct Import {
    pub tiles: Grid<Tile>,
    pub edges: Edges,
    /// The starts that the file lists apart from its grid.
    pub starts: Vec<(Tile, Pos)>,
    pub remarks: Vec<String>,
}

impl Import {
    /// Writes the maze in the tiles' letters. The user's `own` dialect, if the file has one,
    /// supplies the settings, such as a fixed start.
    pub fn into_draft(mut self, own: Option<&Dialect>) -> Result<Converted, Fault> {
        for start in [Tile::Pacman, Tile::Den] {
            self.place(start)?;
            for pos in own.filter(|_| !self.has(start)).map_or(&[][..], |own| own.fixed(start)) {
                require_open(&self.tiles, start, *pos)?;
            }
        }
        let dialect = own.map_or_else(|| self.plainest_dialect(), |own| self.in_letters(own));
        Ok(Converted {
            draft: Draft::written_in(&self.tiles, &[], &dialect),
            remarks: self.remarks,
        })
    }

    /// Writes the listed starts of this kind into the grid, unless the grid has its own.
    fn place(&mut self, start: Tile) -> Result<(), Fault> {
        let listed = self.starts.iter().filter(|(tile, _)| *tile == start);
        let listed: Vec<Pos> = listed.map(|(_, pos)| *pos).collect();
        if let Some(first) = self.tiles.find(start).next() {
            if let Some(other) = listed.iter().find(|pos| self.tiles.get(**pos) != Some(start)) {
                let noun = start.noun();
                self.remarks.push(format!(
                    "used the {noun} that the grid has at {first}, and not the one that the \
                     list of starts has at {other}"
                ));
            }
            return Ok(());
        }
        for pos in listed {
            require_open(&self.tiles, start, pos)?;
            self.tiles[pos] = start;
        }
        Ok(())
    }

    fn plainest_dialect(&self) -> Dialect {
        for dialect in [Dialect::native(), Dialect::extended()] {
            if self.fits(&dialect) {
                return dialect;
            }
        }
        let ghosts =
            if self.has(Tile::Den) { GhostStarts::Optional } else { GhostStarts::OneAGhost };
        Dialect::new(Spec { edges: self.edges, ghosts, ..Spec::new(None, letters(|_| true)) })
    }

    /// The dialect `own` with letters for symbols. If `own` has no symbol for Pac-Man, his start is
    /// picked automatically, as with any legend.
    fn in_letters(&self, own: &Dialect) -> Dialect {
        let marks_pacman = own.has(Tile::Pacman) || self.has(Tile::Pacman);
        let legend = letters(|tile| tile != Tile::Pacman || marks_pacman);
        let edges = if own.spec().edges == Edges::Stop { Edges::Stop } else { self.edges };
        Dialect::new(Spec { name: None, legend, edges, ..own.spec().clone() })
    }

    fn fits(&self, dialect: &Dialect) -> bool {
        let most_dens = dialect.most_of(Tile::Den).unwrap_or(usize::MAX);
        dialect.spec().edges == self.edges
            && Tile::ALL.into_iter().all(|tile| dialect.has(tile) || !self.has(tile))
            && (1..=most_dens).contains(&self.tiles.find(Tile::Den).count())
    }

    fn has(&self, tile: Tile) -> bool {
        self.tiles.find(tile).next().is_some()
    }
}

/// Refuses a start that is in a wall or outside the grid.
pub(super) fn require_open(tiles: &Grid<Tile>, start: Tile, pos: Pos) -> Result<(), Fault> {
    if tiles.get(pos).is_some_and(|tile| tile != Tile::Wall) {
        return Ok(());
    }
    let message = format!("the {} at {pos} is not on an open cell", start.noun());
    Err(fault(message, "move it into a corridor"))
}

/// Refuses a size that no maze can have.
pub(super) fn require_size(size: Size) -> Result<Size, Fault> {
    let sides = 1..=MAX_SIDE;
    if sides.contains(&size.width) && sides.contains(&size.height) {
        return Ok(size);
    }
    Err(fault(format!("the map is {size}"), "the width and the height must be from 1 to 1,024"))
}

/// A grid of these `cells`, which are in reading order.
pub(super) fn grid(size: Size, cells: &[Tile]) -> Result<Grid<Tile>, Fault> {
    if cells.len() != require_size(size)?.area() {
        let message = format!("the map is {size}, but has {} cells", cells.len());
        return Err(fault(message, "make the size and the rows agree"));
    }
    Ok(Grid::from_fn(size, |pos| cells[size.index(pos)]))
}

fn letters(is_wanted: impl Fn(Tile) -> bool) -> Legend {
    // `Other` has no letter of its own: it shares the floor's.
    let symbol = |tile: Tile| if tile == Tile::Other { '&' } else { tile.symbol() };
    let tiles = Tile::ALL.into_iter().filter(|tile| is_wanted(*tile));
    tiles.map(|tile| (symbol(tile).into(), tile)).collect()
}
