//! What a game, a teacher or a team demands of a map, beyond its format.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::map::draft::{Cell, Draft};
use crate::map::grid::{Pos, Size};

/// The `[require]` tables of the settings that apply to one map. By default there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Requirements {
    /// Whether walls and pills must mirror left to right. `Some(false)` lifts a weaker table's
    /// demand.
    pub symmetric: Option<bool>,
    pub size: Option<Size>,
    /// By the symbols of the map's dialect.
    pub counts: BTreeMap<String, Count>,
}

/// How often a symbol must occur.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub least: usize,
    /// `usize::MAX` if there is no limit.
    pub most: usize,
}

impl Requirements {
    /// Adds a later table, whose keys and symbols override those that both have.
    pub fn add(&mut self, later: &Self) {
        self.symmetric = later.symmetric.or(self.symmetric);
        self.size = later.size.or(self.size);
        self.counts.extend(later.counts.clone());
    }

    pub fn needs_symmetry(&self) -> bool {
        self.symmetric == Some(true)
    }
}

impl Count {
    pub fn exactly(number: usize) -> Self {
        Self { least: number, most: number }
    }

    /// The allowed number that is nearest to `number`.
    pub fn nearest(self, number: usize) -> usize {
        number.clamp(self.least, self.most)
    }
}

/// Reads `4`, `150-250`, or `4-` for at least four.
impl FromStr for Count {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let number = |text: &str| text.trim().parse::<usize>().map_err(drop);
        let (least, most) = match text.split_once(['-', '–']) {
            None => (number(text)?, number(text)?),
            Some((least, most)) if most.trim().is_empty() => (number(least)?, usize::MAX),
            Some((least, most)) => (number(least)?, number(most)?),
        };
        if least <= most { Ok(Self { least, most }) } else { Err(()) }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { least, most } if least == most => write!(f, "{least}"),
            Self { least, most: usize::MAX } => write!(f, "at least {least}"),
            Self { least, most } => write!(f, "{least} to {most}"),
        }
    }
}

impl Draft {
    /// The cells that are written as `symbol`, in reading order.
    pub(crate) fn cells_written_as(&self, symbol: &str) -> impl Iterator<Item = Pos> {
        let legend = self.dialect().legend();
        let tile = legend.tile_of(symbol);
        let is_the_only_one = tile.is_some_and(|tile| legend.symbols(tile).nth(1).is_none());
        let of_its_tile = tile.into_iter().flat_map(|tile| self.find(Cell::Tile(tile)));
        of_its_tile.filter(move |pos| {
            is_the_only_one || self.spelling(*pos).is_some_and(|written| written == symbol)
        })
    }
}
