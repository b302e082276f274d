//! Making and changing whole mazes, without touching the disk.
//!
//! - A [`Blueprint`](generate::Blueprint) is a size and a seed, and generates a new maze.
//! - A [`Redraw`](redraw::Redraw) makes a maze like another, or redraws a part of it.
//! - [`tune`] makes mazes of a given difficulty or par, and suggests changes to one.
//! - A [`Comparison`](compare::Comparison) aligns the rows and columns of two mazes, and lists the
//!   cells that differ.
//! - [`convert`](convert::convert) rewrites a maze in another dialect. [`put`](convert::put())
//!   writes a maze into a [`Slot`](convert::Slot) of a file, and keeps the rest of that file.

pub(crate) mod compare;
pub(crate) mod convert;
mod furnish;
pub(crate) mod generate;
pub(crate) mod redraw;
pub(crate) mod symmetry;
pub(crate) mod tune;
