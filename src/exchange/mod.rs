//! Mazes for game engines and for Tiled: writing them, and reading them back.

mod csv;
mod json;
mod tiled;

pub(crate) use tiled::TILESET_FILE;

use crate::convert::Converted;
use crate::dialect::{Dialect, GhostStarts, Legend, MAX_SIDE, Spec, Tile};
use crate::grid::{Edges, Grid, Ground, Pos, Size};
use crate::lint::{Diagnostic, MALFORMED_IMPORT};
use crate::map::Draft;
use crate::maze::Maze;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exchange {
    Json,
    Csv,
    /// Tiled's XML.
    Tmx,
    /// Tiled's JSON.
    Tmj,
}

/// What a file of any of these formats holds.
struct Import {
    tiles: Grid<Tile>,
    edges: Edges,
    /// As the file lists them beside its grid.
    starts: Vec<(Tile, Pos)>,
    remarks: Vec<String>,
}

/// Why a file that is in one of these formats cannot be read.
type Fault = Box<Diagnostic>;

impl Exchange {
    pub fn write(self, maze: &Maze) -> String {
        match self {
            Self::Json => json::write(maze),
            Self::Csv => csv::write(maze),
            Self::Tmx => tiled::write_tmx(maze),
            Self::Tmj => tiled::write_tmj(maze),
        }
    }

    /// Whether its numbers stand for the tiles of [`TILESET_FILE`].
    pub fn needs_tileset(self) -> bool {
        matches!(self, Self::Tmx | Self::Tmj)
    }

    /// What this format cannot say of `maze`, if that matters to a game.
    pub fn loss(self, maze: &Maze) -> Option<&'static str> {
        if self != Self::Csv {
            return None;
        }
        let open = maze.open();
        let wrapped = Ground { edges: Edges::Wrap, ..open.clone() };
        let would_wrap = |pos| wrapped.exits(pos).count() > open.exits(pos).count();
        let loss = "csv cannot say that the edges stop, so its open edges read back as tunnels";
        open.cells.iter().any(would_wrap).then_some(loss)
    }
}

/// `None` if `file` is in none of these formats. The draft is a new text, not the file's.
pub(crate) fn read(file: &Draft) -> Option<Result<Converted, Fault>> {
    if !file.is_whole() || file.layout().is_clean {
        return None;
    }
    let text = file.text();
    let import = match text.trim_start().chars().next()? {
        '<' => tiled::read_tmx(text)?,
        '{' => {
            let value = serde_json::from_str(text).ok()?;
            tiled::read_tmj(&value).or_else(|| json::read(&value))?
        }
        _ => Ok(csv::read(text)?),
    };
    Some(import.and_then(Import::into_draft))
}

impl Import {
    fn into_draft(mut self) -> Result<Converted, Fault> {
        self.place(Tile::Pacman)?;
        self.place(Tile::Den)?;
        let draft = Draft::written_in(&self.tiles, &[], &self.dialect());
        Ok(Converted { draft, remarks: self.remarks })
    }

    /// Writes the listed starts of this kind into the grid, unless the grid has its own.
    fn place(&mut self, start: Tile) -> Result<(), Fault> {
        let in_grid: Vec<Pos> = self.tiles.find(start).collect();
        let listed = self.starts.iter().filter(|(tile, _)| *tile == start);
        let mut listed: Vec<Pos> = listed.map(|(_, pos)| *pos).collect();
        listed.sort_unstable();
        if let Some(first) = in_grid.first() {
            if !listed.is_empty() && listed != in_grid {
                let noun = start.noun();
                self.remarks.push(format!(
                    "the grid has the {noun} at {first}, and the list of starts differs; the \
                     grid counts"
                ));
            }
            return Ok(());
        }
        for pos in listed {
            if self.tiles.get(pos).is_none_or(|tile| tile == Tile::Wall) {
                let message = format!("the {} at {pos} is on no open cell", start.noun());
                return Err(fault(message, "move it into a corridor"));
            }
            self.tiles[pos] = start;
        }
        Ok(())
    }

    /// The plainest that can hold it.
    fn dialect(&self) -> Dialect {
        for dialect in [Dialect::native(), Dialect::extended()] {
            if self.fits(&dialect) {
                return dialect;
            }
        }
        // `Other` has no letter of its own: it shares the floor's.
        let symbol = |tile: Tile| if tile == Tile::Other { '&' } else { tile.symbol() };
        let legend: Legend =
            Tile::ALL.into_iter().map(|tile| (symbol(tile).into(), tile)).collect();
        let has_dens = self.tiles.find(Tile::Den).next().is_some();
        let ghosts = if has_dens { GhostStarts::Optional } else { GhostStarts::OneAGhost };
        Dialect::new(Spec { edges: self.edges, ghosts, ..Spec::new(None, legend) })
    }

    fn fits(&self, dialect: &Dialect) -> bool {
        let mut lacking = Tile::ALL.into_iter().filter(|tile| !dialect.has(*tile));
        let most_dens = dialect.most_of(Tile::Den).unwrap_or(usize::MAX);
        dialect.spec().edges == self.edges
            && lacking.all(|tile| self.tiles.find(tile).next().is_none())
            && (1..=most_dens).contains(&self.tiles.find(Tile::Den).count())
    }
}

/// The tiles, with the starts that play uses written in where the grid had none.
fn tiles_with_starts(maze: &Maze) -> Grid<Tile> {
    let mut tiles = maze.tiles().clone();
    for den in maze.dens_in_use() {
        tiles[*den] = Tile::Den;
    }
    tiles[maze.start()] = Tile::Pacman;
    tiles
}

/// Its place in the tileset, from 0.
fn number_of(tile: Tile) -> usize {
    Tile::ALL.iter().position(|other| *other == tile).unwrap_or(0)
}

/// `cells` in reading order.
fn grid(size: Size, cells: &[Tile]) -> Result<Grid<Tile>, Fault> {
    let sides = 1..=MAX_SIDE;
    if !sides.contains(&size.width) || !sides.contains(&size.height) {
        return Err(fault(format!("the map is {size}"), "a side has from 1 to 1,024 cells"));
    }
    if cells.len() != size.area() {
        let message = format!("the map is {size}, but has {} cells", cells.len());
        return Err(fault(message, "make the size and the rows agree"));
    }
    Ok(Grid::from_fn(size, |pos| cells[size.index(pos)]))
}

fn fault(message: impl AsRef<str>, help: &str) -> Fault {
    Box::new(MALFORMED_IMPORT.on(Diagnostic::new(crate::text::visible(message.as_ref()), help)))
}

#[cfg(test)]
mod tests;
