//! Grids of symbols, found without a legend: by rows that are equally long.

use std::collections::BTreeMap;

use crate::dialect::scan::{self, Cut, Flow, Place, Source, Strip, Syntax};
use crate::dialect::{Dialect, MAX_SIDE, Tile};
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::grid::{Bits, Pos, Size};
use crate::tally::commonest;

/// Of each syntax, only this many of the largest grids are looked at.
const MOST_TRIED: usize = 40;
/// A ragged maze has a few short rows in a row.
const MOST_ODD_ROWS: usize = 6;
const MOST_SYMBOLS: usize = 80;
const LONGEST_GAP: usize = 200;
const NARROWEST: usize = 5;
const LOWEST: usize = 3;

pub(super) struct Sketch {
    pub source: Source,
    pub size: Size,
    /// Each with its cells, the commonest first.
    pub symbols: Vec<(String, Bits)>,
    /// Outside the maze, whatever is written there.
    pub margins: Bits,
    is_uneven: bool,
}

/// Strips of one length, with few others between them.
struct Chain {
    from: (usize, usize),
    /// The numbers of its first and its last strip.
    first: usize,
    last: usize,
    /// Of the strips that have its length.
    rows: usize,
    width: usize,
}

pub(super) fn all_in(text: &str) -> Vec<Sketch> {
    let mut sketches = Vec::new();
    // Any dialect with a space among its symbols is read in every syntax there is.
    let spaced = Dialect::built_in("jpacman");
    for syntax in spaced.iter().flat_map(scan::syntaxes) {
        let places = match syntax.cut {
            Cut::Every(_) => folded(text, syntax),
            _ => chains(text, syntax),
        };
        let found = places.iter().filter_map(|place| Sketch::at(text, place));
        sketches.extend(found.filter(Sketch::could_be_a_maze));
    }
    sketches
}

fn chains(text: &str, syntax: Syntax) -> Vec<Place> {
    let (mut open, mut done) = (BTreeMap::<usize, Chain>::new(), Vec::new());
    let (mut number, mut last_end) = (0, 0);
    syntax.read(text, 0, |Strip { from, cells }| {
        number += 1;
        let (start, end) = (cells[0].start, cells[cells.len() - 1].end);
        if ends_a_grid(&text[std::mem::replace(&mut last_end, end)..start]) {
            done.extend(std::mem::take(&mut open).into_values().filter(Chain::is_a_grid));
        }
        let goes_on = |chain: &Chain| number - chain.last <= MOST_ODD_ROWS;
        match open.get_mut(&cells.len()) {
            Some(chain) if goes_on(chain) => {
                (chain.last, chain.rows) = (number, chain.rows + 1);
            }
            _ if (NARROWEST..=MAX_SIDE).contains(&cells.len()) => {
                let chain =
                    Chain { from, first: number, last: number, rows: 1, width: cells.len() };
                done.extend(open.insert(cells.len(), chain).filter(Chain::is_a_grid));
            }
            _ => {}
        }
        Flow::Continue(())
    });
    done.extend(open.into_values().filter(Chain::is_a_grid));
    done.sort_by_key(|chain| std::cmp::Reverse(chain.rows * chain.width));
    let place = |chain: &Chain| Place::new(syntax, chain.from, chain.last - chain.first + 1);
    done.iter().take(MOST_TRIED).map(place).collect()
}

/// Between two strips: much text, a blank line, or the end of the list of rows.
fn ends_a_grid(gap: &str) -> bool {
    let is_blank_line = gap.trim().is_empty() && gap.matches('\n').count() > 1;
    gap.len() > LONGEST_GAP || is_blank_line || gap.matches([']', '}']).count() > 1
}

impl Chain {
    fn is_a_grid(&self) -> bool {
        let height = self.last - self.first + 1;
        self.rows >= LOWEST && height <= MAX_SIDE && 2 * self.rows > height
    }
}

/// Grids in one piece, with the symbol in the corner taken for wall.
fn folded(text: &str, syntax: Syntax) -> Vec<Place> {
    let mut places = Vec::new();
    Syntax { cut: Cut::Every(usize::MAX), ..syntax }.read(text, 0, |Strip { from, cells }| {
        let tile = |cell: &std::ops::Range<usize>| {
            Some(if text[cell.clone()] == text[cells[0].clone()] { Tile::Wall } else { Tile::Pill })
        };
        if from.1 == 0
            && let Some(width) = scan::likeliest_width(cells.iter().map(tile))
        {
            let syntax = Syntax { cut: Cut::Every(width), ..syntax };
            places.push((cells.len(), Place::new(syntax, from, cells.len() / width)));
        }
        Flow::Continue(())
    });
    places.sort_by_key(|(cells, _)| std::cmp::Reverse(*cells));
    places.into_iter().take(MOST_TRIED).map(|(_, place)| place).collect()
}

impl Sketch {
    /// `None` if it has more symbols than any maze. The cells that a short row lacks are spaces.
    pub fn at(text: &str, place: &Place) -> Option<Self> {
        let mut ids = BTreeMap::<String, usize>::new();
        let mut rows: Vec<Vec<usize>> = Vec::new();
        place.read(text, |strip| {
            let mut row = Vec::with_capacity(strip.cells.len());
            for cell in strip.cells {
                let symbol = place.syntax.symbol(&text[cell.clone()]);
                match ids.get(&*symbol) {
                    Some(id) => row.push(*id),
                    None if ids.len() > MOST_SYMBOLS => return,
                    None => {
                        row.push(ids.len());
                        ids.insert(symbol.into_owned(), ids.len());
                    }
                }
            }
            rows.push(row);
        });
        let usual = commonest(rows.iter().map(Vec::len)).filter(|_| ids.len() <= MOST_SYMBOLS)?;
        let space = ids.get(" ").copied();
        let is_uneven = |row: &Vec<usize>| {
            row.len() < usual || row[usual..].iter().any(|id| Some(*id) != space)
        };
        let size = Size::new(rows.iter().map(Vec::len).max()?, rows.len());
        let mut cells = vec![Bits::new(size); ids.len()];
        for pos in size.positions() {
            if let Some(id) = rows[pos.y].get(pos.x).copied().or(space) {
                cells[id].insert(pos);
            }
        }
        let mut symbols: Vec<_> =
            ids.into_iter().map(|(text, id)| (text, cells[id].clone())).collect();
        symbols.sort_by_cached_key(|(_, cells)| std::cmp::Reverse(cells.len()));
        let sketch = Self {
            source: place.syntax.source,
            size,
            symbols,
            margins: Bits::new(size),
            is_uneven: rows.iter().any(is_uneven),
        };
        Some(Self { margins: sketch.find_margins(), ..sketch })
    }

    /// The sides that are all of one symbol which the sides next to them are not: padding.
    fn find_margins(&self) -> Bits {
        let side = |way| Bits::from_cells(self.size, self.size.edge(way));
        let mut margins = Bits::new(self.size);
        for (way, across) in [(Left, Up), (Right, Up), (Up, Left), (Down, Left)] {
            let (side, next) = (side(way), side(across));
            let pads = |(_, cells): &(String, Bits)| {
                side.without(cells).is_empty() && 2 * next.and(cells).len() < next.len()
            };
            if self.symbols.iter().any(pads) {
                margins = margins.or(&side);
            }
        }
        margins
    }

    pub fn cropped(&self, size: Size) -> Self {
        let crop = |cells: &Bits| {
            Bits::from_cells(size, size.positions().filter(|pos| cells.contains(*pos)))
        };
        let symbols =
            self.symbols.iter().map(|(text, cells)| (text.clone(), crop(cells))).collect();
        Self { size, symbols, margins: crop(&self.margins), ..*self }
    }

    /// Without a space among the symbols, a short row is a mistake rather than a habit.
    pub fn is_ragged(&self) -> bool {
        self.is_uneven && self.symbols.iter().any(|(text, _)| text == " ")
    }

    /// Few symbols, much repeated, and none of them another syntax's punctuation.
    pub fn could_be_a_maze(&self) -> bool {
        let is_punctuation = |(text, cells): &(String, Bits)| {
            let is_on_most_rows = 2 * cells.len() >= self.size.height;
            let is_call = self.source == Source::Lists && text.contains(['(', ')']);
            is_call || is_on_most_rows && text.contains([',', ';', '"', '\'', '[', ']', '{', '}'])
        };
        let is_spread = |(text, cells): &(String, Bits)| {
            let fills = |first| {
                let mut columns = (first..self.size.width).step_by(2);
                columns.all(|x| (0..self.size.height).all(|y| cells.contains(Pos::new(x, y))))
            };
            text == " " && (fills(0) || fills(1))
        };
        self.symbols.len() >= 2
            && self.symbols.len() <= (self.size.area() / 8).max(7)
            && !self.symbols.iter().any(|symbol| is_punctuation(symbol) || is_spread(symbol))
    }
}
