//! How a game writes its mazes, and how to find those mazes in any text.
//!
//! A [`Dialect`] is a shared [`Spec`]: a [`Legend`], which maps each [`Symbol`] to a [`Tile`], and
//! the game's other conventions, such as its [`Loader`] and its [`GhostStarts`]. A dialect is built
//! in, or parsed from `--legend`, or read from a [`DialectTable`] in the settings.
//!
//! [`scan()`] finds the [`Place`] of each maze in a text whose dialect is known. For other texts,
//! [`recognise()`] tries the built-in dialects, and [`guess()`] works out a new one as a [`Guess`].
//!
//! `native` is just one value of [`Dialect`]. Other modules ask what a dialect allows, and never
//! which dialect it is.

mod built_in;
mod guess;
mod legend;
mod pairs;
mod recognise;
mod scan;
mod table;
mod tile;

use std::sync::Arc;

pub(crate) use guess::{Guess, GuessedSymbol, guess};
pub(crate) use legend::{Legend, Symbol, quote};
pub(crate) use recognise::{Likeness, recognise};
pub(crate) use scan::{MOST_MAZES, Place, Strip, Token, Tokens, scan};
pub(crate) use table::DialectTable;
pub use tile::Tile;

use crate::map::grid::{Edges, Pos, Size};

/// The most rows, and the most columns, of a map.
pub(crate) const MAX_SIDE: usize = 1024;

/// How one game writes its mazes: its symbols, its starts and its edges. Cheap to clone.
///
/// ```
/// use pacmaze::{Dialect, Draft, Maze};
///
/// let dialect: Dialect = "1=W,0=.,9=P".parse()?;
/// let source = "const maze = [[1,1,1,1], [1,9,0,1], [1,1,1,1]];";
/// let maze = Maze::new(&Draft::all_in(source, &dialect)[0])?;
/// assert_eq!((maze.width(), maze.start().column()), (4, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dialect(Arc<Spec>);

/// Why a text does not describe a [`Dialect`].
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct InvalidDialect(String);

/// Everything that a [`Dialect`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spec {
    /// `None` for a dialect that was given only as a legend, as with `--legend`.
    pub name: Option<String>,
    pub legend: Legend,
    pub edges: Edges,
    pub rows: Rows,
    pub ghosts: GhostStarts,
    pub power_pills: PowerPills,
    /// Where Pac-Man and the ghosts start in a grid that does not say.
    pub start: Option<Pos>,
    /// In reading order. One serves all the ghosts, and several serve one ghost each.
    pub dens: Vec<Pos>,
    pub loader: Loader,
    /// The only size that the game loads.
    pub size: Option<Size>,
    /// What must follow the maze, and what a new file gets there.
    pub trailer: Option<Trailer>,
    /// The extension of the game's level files, without the dot.
    pub extension: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rows {
    Even,
    /// Cells that a short row lacks are floor.
    Ragged,
}

/// Whether the power pills must be eaten to clear a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PowerPills {
    Needed,
    /// The last ordinary pill clears the board.
    Optional,
}

/// How many ghost starts a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GhostStarts {
    One,
    OneOrMore,
    /// Any number. With none, the ghosts start on a cell that is picked for them.
    Optional,
    /// Any number, and each is a ghost: with none, there are no ghosts.
    OneAGhost,
    /// Each of the legend's ghost symbols, once.
    OneOfEach,
}

/// Which files the game's own loader accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loader {
    /// The file is one map and nothing else, and every cell of it is meant to be played on.
    Strict,
    /// Mazes stand anywhere in the file, and may have floor that is only scenery.
    Plain,
    /// Every line of the file is a row, exactly as it stands. Of several Pac-Man starts, the game
    /// takes the first from the left.
    ExactLines,
    /// Every line of the file is a row, once stripped of white space. The game cuts rows that are
    /// longer than the first, and takes unknown symbols for floor.
    Forgiving,
    /// The file is numbers with any white space between them. Of a repeated start, the game takes
    /// the last.
    Numbers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trailer {
    pub noun: &'static str,
    pub default: &'static str,
}

impl Dialect {
    /// The dialect that comes with pacmaze under this name: `native`, `extended`, `berkeley`,
    /// `jpacman` or `pacman4console`.
    pub fn built_in(name: &str) -> Option<Self> {
        Self::all_built_in().iter().find(|dialect| dialect.name() == name).cloned()
    }

    pub(crate) fn new(spec: Spec) -> Self {
        Self(Arc::new(spec))
    }

    pub(crate) fn spec(&self) -> &Spec {
        &self.0
    }

    pub(crate) fn legend(&self) -> &Legend {
        &self.0.legend
    }

    pub(crate) fn name(&self) -> &str {
        self.0.name.as_deref().unwrap_or("legend")
    }

    pub(crate) fn has(&self, tile: Tile) -> bool {
        self.legend().first(tile).is_some()
    }

    /// The tile that is left where something is erased or a wall is opened.
    pub(crate) fn blank(&self) -> Tile {
        let open = [Tile::Floor, Tile::Pill, Tile::PowerPill];
        open.into_iter().find(|tile| self.has(*tile)).unwrap_or(Tile::Wall)
    }

    /// `tile` itself or, if the dialect lacks it, the most similar tile that the dialect has.
    pub(crate) fn nearest(&self, tile: Tile) -> Tile {
        match tile {
            _ if self.has(tile) => tile,
            Tile::PowerPill => self.nearest(Tile::Pill),
            _ => self.blank(),
        }
    }

    /// How many of a start tile a grid may have, if there is a limit.
    pub(crate) fn most_of(&self, start: Tile) -> Option<usize> {
        match (start, self.0.ghosts) {
            (Tile::Pacman, _) | (Tile::Den, GhostStarts::One) => Some(1),
            (Tile::Den, GhostStarts::OneOfEach) => Some(self.legend().symbols(Tile::Den).count()),
            _ => None,
        }
    }

    /// Whether a grid must have this start tile.
    pub(crate) fn needs(&self, start: Tile) -> bool {
        match start {
            Tile::Pacman => self.has(start) && self.0.start.is_none(),
            _ => !matches!(self.0.ghosts, GhostStarts::Optional | GhostStarts::OneAGhost),
        }
    }

    /// Where the settings put this start, for a grid that has none.
    pub(crate) fn fixed(&self, start: Tile) -> &[Pos] {
        if start == Tile::Pacman { self.0.start.as_slice() } else { &self.0.dens }
    }

    /// The symbol of a tile as a message shows it.
    pub(crate) fn quote(&self, tile: Tile) -> String {
        match self.legend().first(tile) {
            Some(symbol) => quote(self.legend().text(symbol)),
            None => tile.noun().to_owned(),
        }
    }
}

impl Loader {
    /// Whether the game itself is known, so that lint can tell which files it would load.
    pub fn is_known_game(self) -> bool {
        matches!(self, Self::ExactLines | Self::Forgiving | Self::Numbers)
    }
}

impl Spec {
    /// A game's own dialect, with every default.
    pub fn new(name: Option<&str>, legend: Legend) -> Self {
        Self {
            name: name.map(str::to_owned),
            legend,
            edges: Edges::Wrap,
            rows: Rows::Even,
            ghosts: GhostStarts::Optional,
            power_pills: PowerPills::Needed,
            start: None,
            dens: Vec::new(),
            loader: Loader::Plain,
            size: None,
            trailer: None,
            extension: None,
        }
    }
}

#[cfg(test)]
mod tests;
