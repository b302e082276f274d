//! From the bytes of a file to a grid of tiles, valid or not.
//!
//! - [`grid`] is geometry without tiles: a [`Pos`](grid::Pos), a [`Size`](grid::Size), and
//!   [`Bits`](grid::Bits), a set of cells that can be flooded quickly.
//! - A [`Dialect`](dialect::Dialect) says how one game writes its mazes. Its
//!   [`Legend`](dialect::Legend) maps symbols to [`Tile`](dialect::Tile)s. The scanner finds the
//!   [`Place`](dialect::Place) of each maze in any text, and the guesser proposes a legend.
//! - A [`Draft`](draft::Draft) is a text with the rows of one maze found in it. It keeps every
//!   byte, and an [`Edit`](draft::Edit) is the only way to change it.
//! - [`Terrain`](terrain::Terrain) is worked out from a draft: who can walk where, and from which
//!   starts.
//!
//! Nothing here says what is wrong with a map. That is the job of [`lint`](mod@crate::lint).

pub(crate) mod dialect;
pub(crate) mod draft;
pub(crate) mod grid;
pub(crate) mod terrain;
