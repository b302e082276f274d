//! A grid whose legend is not known: its symbols, and the cells of each.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::dialect::scan::{Place, Source};
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::grid::{Bits, Pos, Size};
use crate::tally::commonest;

const MOST_SYMBOLS: usize = 80;
/// A maze has at most one symbol for so many cells, though the smallest may have a few.
const CELLS_A_SYMBOL: usize = 8;
const SYMBOLS_ALWAYS_ALLOWED: usize = 7;

pub(super) struct Sketch {
    pub source: Source,
    pub size: Size,
    /// The commonest first.
    pub symbols: Vec<Layer>,
    /// Outside the maze, whatever is written there.
    pub margins: Bits,
    is_uneven: bool,
}

/// One symbol, and where it stands.
pub(super) struct Layer {
    pub text: String,
    pub cells: Bits,
}

/// The rows of a grid, with a number in place of each symbol.
struct Numbered {
    numbers: BTreeMap<String, usize>,
    rows: Vec<Vec<usize>>,
}

impl Sketch {
    /// `None` if it has more symbols than any maze. The cells that a short row lacks are spaces.
    pub fn at(text: &str, place: &Place) -> Option<Self> {
        let Numbered { numbers, rows } = Numbered::read(text, place)?;
        let size = Size::new(rows.iter().map(Vec::len).max()?, rows.len());
        let space = numbers.get(" ").copied();
        let mut cells = vec![Bits::new(size); numbers.len()];
        for pos in size.positions() {
            if let Some(number) = rows[pos.y].get(pos.x).copied().or(space) {
                cells[number].insert(pos);
            }
        }
        let layer = |(text, number): (String, usize)| Layer { text, cells: cells[number].clone() };
        let mut symbols: Vec<Layer> = numbers.into_iter().map(layer).collect();
        symbols.sort_by_cached_key(|symbol| Reverse(symbol.cells.len()));

        // A row that only spaces make longer than the others is not uneven.
        let width = commonest(rows.iter().map(Vec::len))?;
        let is_uneven = rows.iter().any(|row| {
            row.len() < width || row[width..].iter().any(|number| Some(*number) != space)
        });
        let margins = margins(size, &symbols);
        Some(Self { source: place.syntax.source, size, symbols, margins, is_uneven })
    }

    /// Its top left corner of this size.
    pub fn cropped(&self, size: Size) -> Self {
        let crop = |cells: &Bits| {
            Bits::from_cells(size, size.positions().filter(|pos| cells.contains(*pos)))
        };
        let layer =
            |symbol: &Layer| Layer { text: symbol.text.clone(), cells: crop(&symbol.cells) };
        let symbols = self.symbols.iter().map(layer).collect();
        Self { size, symbols, margins: crop(&self.margins), ..*self }
    }

    /// Without a space among the symbols, a short row is a mistake rather than a habit.
    pub fn is_ragged(&self) -> bool {
        self.is_uneven && self.symbols.iter().any(|symbol| symbol.text == " ")
    }

    /// Few symbols, much repeated, and none of them part of another syntax.
    pub fn could_be_a_maze(&self) -> bool {
        let most = (self.size.area() / CELLS_A_SYMBOL).max(SYMBOLS_ALWAYS_ALLOWED);
        let is_syntax = |symbol| self.is_punctuation(symbol) || self.is_separator(symbol);
        (2..=most).contains(&self.symbols.len()) && !self.symbols.iter().any(is_syntax)
    }

    fn is_punctuation(&self, Layer { text, cells }: &Layer) -> bool {
        let is_on_most_rows = 2 * cells.len() >= self.size.height;
        let is_call = self.source == Source::Lists && text.contains(['(', ')']);
        is_call || is_on_most_rows && text.contains([',', ';', '"', '\'', '[', ']', '{', '}'])
    }

    /// Spaces that fill every second column only stand between the cells.
    fn is_separator(&self, Layer { text, cells }: &Layer) -> bool {
        let fills_column = |x| (0..self.size.height).all(|y| cells.contains(Pos::new(x, y)));
        let alternates_from = |first| (first..self.size.width).step_by(2).all(fills_column);
        text == " " && (alternates_from(0) || alternates_from(1))
    }
}

/// Padding: each side that is all of one symbol, of which the next side has less than half.
fn margins(size: Size, symbols: &[Layer]) -> Bits {
    let edge = |way| Bits::from_cells(size, size.edge(way));
    let mut margins = Bits::new(size);
    for (way, across) in [(Left, Up), (Right, Up), (Up, Left), (Down, Left)] {
        let (side, next) = (edge(way), edge(across));
        let pads = |Layer { cells, .. }: &Layer| {
            side.is_subset_of(cells) && 2 * next.and(cells).len() < next.len()
        };
        if symbols.iter().any(pads) {
            margins = margins.or(&side);
        }
    }
    margins
}

impl Numbered {
    /// `None` if there are more than [`MOST_SYMBOLS`].
    fn read(text: &str, place: &Place) -> Option<Self> {
        let mut numbers = BTreeMap::<String, usize>::new();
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
        (numbers.len() <= MOST_SYMBOLS).then_some(Self { numbers, rows })
    }
}
