//! A grid whose legend is not known: its symbols, and the cells of each.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::shapes::outline;
use crate::map::dialect::scan::{Container, Margins, Place};
use crate::map::grid::Direction::{Down, Left, Right, Up};
use crate::map::grid::{Bits, Pos, Rect, Size};
use crate::support::tally::commonest;

const MOST_SYMBOLS: usize = 80;
/// A maze has at most one symbol for this many cells, but even the smallest may have a few symbols.
const CELLS_PER_SYMBOL: usize = 8;
const SYMBOLS_ALWAYS_ALLOWED: usize = 7;
/// A cell and the spaces that line it up with the others take at most this many columns.
const WIDEST_PADDED_CELL: usize = 6;

#[derive(Clone)]
pub(super) struct Sketch {
    /// How the grid was read. Two different readings of one maze may disagree on its symbols.
    pub reading: (Container, Margins),
    pub size: Size,
    /// The commonest first.
    pub symbols: Vec<SymbolCells>,
    /// Padding along the sides. These cells are outside the maze, whatever their symbol.
    pub margins: Bits,
    is_uneven: bool,
}

/// One symbol, and where it stands.
#[derive(Clone)]
pub(super) struct SymbolCells {
    pub text: String,
    pub cells: Bits,
}

impl Sketch {
    /// `None` if it has more symbols than any maze. The cells that a short row lacks are spaces.
    pub fn at(text: &str, place: &Place) -> Option<Self> {
        let (numbers, rows) = numbered_rows(text, place)?;
        let size = Size::new(rows.iter().map(Vec::len).max()?, rows.len());
        let space = numbers.get(" ").copied();
        let mut cells = vec![Bits::new(size); numbers.len()];
        for pos in size.positions() {
            if let Some(number) = rows[pos.y].get(pos.x).copied().or(space) {
                cells[number].insert(pos);
            }
        }
        let layer =
            |(text, number): (String, usize)| SymbolCells { text, cells: cells[number].clone() };
        let mut symbols: Vec<SymbolCells> = numbers.into_iter().map(layer).collect();
        symbols.sort_by_cached_key(|symbol| Reverse(symbol.cells.len()));

        // A row that only spaces make longer than the others is not uneven.
        let width = commonest(rows.iter().map(Vec::len))?;
        let is_uneven = rows.iter().any(|row| {
            row.len() < width || row[width..].iter().any(|number| Some(*number) != space)
        });
        let margins = margins(size, &symbols);
        let reading = (place.syntax.source, place.syntax.margins);
        Some(Self { reading, size, symbols, margins, is_uneven })
    }

    /// The part inside `area`. All symbols are kept in order, even those with no cell in the area.
    pub fn cropped(&self, area: Rect) -> Self {
        let symbols = self.moved_symbols(area.size, |pos| area.relative(pos));
        Self { size: area.size, margins: margins(area.size, &symbols), symbols, ..*self }
    }

    /// The grid without the filler around its maze, if the symbol in the corner may be filler.
    /// That symbol may be the wall too, so a second crop leaves one ring of it.
    pub fn without_filler(&self) -> Vec<Self> {
        let is_in_corner = |symbol: &&SymbolCells| symbol.cells.contains(Pos::default());
        let Some(filler) = self.symbols.iter().find(is_in_corner) else {
            return Vec::new();
        };
        let others = || self.size.positions().filter(|pos| !filler.cells.contains(*pos));
        let bounds = others().map(|pos| (pos, pos)).reduce(|(low, high), (pos, _)| {
            (Pos::new(low.x.min(pos.x), low.y), Pos::new(high.x.max(pos.x), pos.y))
        });
        let Some((low, high)) = bounds else {
            return Vec::new();
        };
        let ringed = Rect::between(
            Pos::new(low.x.saturating_sub(1), low.y.saturating_sub(1)),
            self.size.clamp(Pos::new(high.x + 1, high.y + 1)),
        );
        let is_smaller = |area: &Rect| area.size != self.size;
        let has_inside = |area: &Rect| area.size.width > 2 && area.size.height > 2;
        let areas = [ringed, Rect::between(low, high)].into_iter();
        let crops = areas.filter(is_smaller).filter(has_inside).map(|area| self.cropped(area));
        crops.map(Self::without_absent_symbols).collect()
    }

    /// The grid inside a ring of cells that have no symbol, and so count as wall.
    pub fn padded(&self) -> Self {
        let size = Size::new(self.size.width + 2, self.size.height + 2);
        let symbols = self.moved_symbols(size, |pos| Some(pos.offset(Pos::new(1, 1))));
        Self { size, symbols, margins: Bits::new(size), ..*self }
    }

    /// The symbols in a grid of another `size`, with each cell `moved` to its place there, if any.
    fn moved_symbols(&self, size: Size, moved: impl Fn(Pos) -> Option<Pos>) -> Vec<SymbolCells> {
        let layer = |SymbolCells { text, cells }: &SymbolCells| SymbolCells {
            text: text.clone(),
            cells: Bits::from_cells(size, cells.iter().filter_map(&moved)),
        };
        self.symbols.iter().map(layer).collect()
    }

    fn without_absent_symbols(mut self) -> Self {
        self.symbols.retain(|symbol| !symbol.cells.is_empty());
        self.symbols.sort_by_cached_key(|symbol| Reverse(symbol.cells.len()));
        self
    }

    /// The outermost cells, except for the margins.
    pub fn frame(&self) -> Bits {
        outline(self.size).without(&self.margins)
    }

    /// Whether rows are uneven on purpose. If no symbol is a space, a short row is a mistake.
    pub fn is_ragged(&self) -> bool {
        self.is_uneven && self.symbols.iter().any(|symbol| symbol.text == " ")
    }

    /// Whether the grid has few symbols for its size, and none is a misread quote or separator.
    pub fn could_be_a_maze(&self) -> bool {
        let most = (self.size.area() / CELLS_PER_SYMBOL).max(SYMBOLS_ALWAYS_ALLOWED);
        let is_syntax = |symbol| self.is_punctuation(symbol) || self.is_separator(symbol);
        (2..=most).contains(&self.symbols.len()) && !self.symbols.iter().any(is_syntax)
    }

    /// Whether a symbol is really a separator or a quote. Those occur on most rows, including the
    /// top or the bottom wall, whereas a comma that stands for a tile is not in those walls.
    fn is_punctuation(&self, SymbolCells { text, cells }: &SymbolCells) -> bool {
        // Where a list is read as bare lines, its first and last cells take in its brackets.
        let has_lone_bracket =
            text.len() > 1 && text.contains(['[', '{']) != text.contains([']', '}']);
        if has_lone_bracket || self.reading.0 == Container::Lists && text.contains(['(', ')']) {
            return true;
        }
        // Where cells are cut at the wrong places, they take in some of the spaces between them.
        let is_miscut = text.len() > 1 && text.trim() != text;
        if !is_miscut && !text.contains([',', ';', '"', '\'', '[', ']', '{', '}']) {
            return false;
        }
        let rows: BTreeSet<usize> = cells.iter().map(|pos| pos.y).collect();
        let is_in_a_wall = rows.contains(&0) || rows.contains(&(self.size.height - 1));
        2 * rows.len() >= self.size.height && (is_in_a_wall || text.len() > 1)
    }

    /// Whether the symbol is a space that only separates cells, and so fills regular whole columns.
    fn is_separator(&self, SymbolCells { text, cells }: &SymbolCells) -> bool {
        let is_blank = |x| (0..self.size.height).all(|y| cells.contains(Pos::new(x, y)));
        let gaps = || (1..self.size.width).filter(|x| is_blank(x - 1) && !is_blank(*x)).count();
        text == " " && gaps() >= (self.size.width / WIDEST_PADDED_CELL).max(2)
    }
}

/// The sides that are padding: all of one symbol, which makes up less than half of an adjacent
/// side.
fn margins(size: Size, symbols: &[SymbolCells]) -> Bits {
    let edge = |way| Bits::from_cells(size, size.edge(way));
    let mut margins = Bits::new(size);
    for (way, across) in [(Left, Up), (Right, Up), (Up, Left), (Down, Left)] {
        let (side, next) = (edge(way), edge(across));
        let pads = |SymbolCells { cells, .. }: &SymbolCells| {
            side.is_subset_of(cells) && 2 * next.and(cells).len() < next.len()
        };
        if symbols.iter().any(pads) {
            margins = margins.or(&side);
        }
    }
    margins
}

type SymbolNumbers = BTreeMap<String, usize>;

/// A number for each symbol, and the rows of the grid in those numbers. `None` if there are more
/// than [`MOST_SYMBOLS`].
fn numbered_rows(text: &str, place: &Place) -> Option<(SymbolNumbers, Vec<Vec<usize>>)> {
    let mut numbers = SymbolNumbers::new();
    let mut rows = Vec::new();
    place.read(text, |strip| {
        let mut row = Vec::with_capacity(strip.cells.len());
        for cell in strip.cells {
            let symbol = place.syntax.symbol(&text[cell.clone()]);
            match numbers.get(&*symbol) {
                Some(number) => row.push(*number),
                None if numbers.len() > MOST_SYMBOLS => return,
                None => {
                    row.push(numbers.len());
                    numbers.insert(symbol.into_owned(), numbers.len());
                }
            }
        }
        rows.push(row);
    });
    (numbers.len() <= MOST_SYMBOLS).then_some((numbers, rows))
}
