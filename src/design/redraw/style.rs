//! How wide a maze's corridors are, and how thick its walls.

use std::collections::BTreeMap;

use crate::map::grid::{Bits, Ground, Pos, Size};

/// Wider open ground is a room or a blank field, and says nothing about corridors.
const WIDEST_CORRIDOR: usize = 4;
/// A thickness counts as usual if at least one wall in this many has it.
const WALLS_PER_USUAL: usize = 6;
const THICKEST_WALL: usize = 6;
/// From this size on, a maze with no style of its own gets the arcade's walls, two cells thick.
const ROOMY: usize = 19;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::design) struct Style {
    pub corridor: usize,
    /// The thinnest usual wall: its width between two columns of corridor, and its height between
    /// two rows.
    pub wall: Size,
}

impl Style {
    pub fn of(corridors: &Ground) -> Self {
        let (open, size) = (&corridors.cells, corridors.size());
        let square = |side| Size::new(side, side);
        let is_mostly = |side: &usize| {
            4 * open.eroded(square(*side)).dilated(square(*side)).len() >= 3 * open.len()
        };
        let corridor = (2..=WIDEST_CORRIDOR + 1).take_while(is_mostly).last().unwrap_or(1);
        let default = if size.width.min(size.height) >= ROOMY { 2 } else { 1 };
        if corridor > WIDEST_CORRIDOR || open.is_empty() {
            return Self { corridor: 1, wall: square(default) };
        }
        let rows = (0..size.height).map(|y| (0..size.width).map(move |x| Pos::new(x, y)));
        let columns = (0..size.width).map(|x| (0..size.height).map(move |y| Pos::new(x, y)));
        let (width, height) = (thickness(open, rows), thickness(open, columns));
        Self { corridor, wall: Size::new(width.unwrap_or(default), height.unwrap_or(default)) }
    }
}

/// The thinnest usual run of wall between two open cells of one of the `lines`.
fn thickness(open: &Bits, lines: impl Iterator<Item = impl Iterator<Item = Pos>>) -> Option<usize> {
    let mut runs = BTreeMap::<usize, usize>::new();
    for line in lines {
        let places = Vec::from_iter(line.enumerate().filter(|(_, pos)| open.contains(*pos)));
        for gap in places.windows(2).map(|pair| pair[1].0 - pair[0].0 - 1).filter(|gap| *gap > 0) {
            *runs.entry(gap).or_default() += 1;
        }
    }
    let all: usize = runs.values().sum();
    let usual = runs.into_iter().find(|(_, count)| count * WALLS_PER_USUAL >= all);
    usual.map(|(thickness, _)| thickness).filter(|thickness| *thickness <= THICKEST_WALL)
}
