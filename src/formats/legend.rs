//! Any other map with one character for each cell, read through a legend such as `#=W,o=*`.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::sketch::{Cell, Edges, Sketch, read_grid};
use super::{Import, Refusal};
use crate::map::Tile;

/// Unless the legend says otherwise, our own tiles are themselves and a space is floor.
#[derive(Clone, Debug)]
pub(crate) struct Legend(BTreeMap<char, Cell>);

#[derive(Debug, thiserror::Error)]
#[error("write pairs such as '#=W,o=*,-=_': a character, `=`, and one of W P G . * or _ for floor")]
pub(crate) struct BadLegend;

impl Legend {
    pub fn import(&self, text: &str) -> Result<Import, Refusal> {
        let cells = read_grid(text, |ch| {
            let meaning = self.0.get(&ch).copied();
            meaning.ok_or_else(|| {
                format!(
                    "add it to the legend, as `{0}=W` for a wall or `{0}=_` for floor",
                    ch.escape_debug()
                )
            })
        })?;
        Sketch { cells, edges: Edges::Wrap }.finish()
    }
}

impl FromStr for Legend {
    type Err = BadLegend;

    /// Goes by position, so that `,` and `=` can be given a meaning too.
    fn from_str(text: &str) -> Result<Self, BadLegend> {
        let own = Tile::ALL.map(|tile| (tile.symbol(), Some(tile)));
        let mut legend: BTreeMap<char, Cell> = own.into_iter().chain([(' ', None)]).collect();
        for pair in text.chars().collect::<Vec<_>>().chunks(4) {
            let (&[from, '=', to] | &[from, '=', to, ',']) = pair else {
                return Err(BadLegend);
            };
            let cell = if matches!(to, '_' | ' ') {
                None
            } else {
                Some(Tile::from_symbol(to.to_ascii_uppercase()).ok_or(BadLegend)?)
            };
            legend.insert(from, cell);
        }
        Ok(Self(legend))
    }
}
