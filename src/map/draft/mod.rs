//! The text of a map: decoding it, finding its rows, and changing it without losing a byte.
//!
//! A [`Draft`] holds the text and its [`Layout`], which lists the [`Row`]s of one maze. A row knows
//! the [`Cell`] at each column and the bytes that spell it. If the text is not a map at all, the
//! draft has an [`Obstacle`] that says why.
//!
//! Painting a [`Patch`] or resizing the maze gives an [`Edit`], and applying that edit returns the
//! one that undoes it. [`Room`] says which symbols and sizes the surrounding file can hold.

mod alone;
mod cell;
mod edit;
mod encoding;
mod evidence;
mod in_place;
mod index;
mod layout;
mod lookup;
mod obstacle;
mod paint;
mod quirks;
mod quoting;
mod reshape;
mod room;
mod row;
mod rows;
mod scanned;
mod typo;
mod walls;

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use alone::Spacing;
pub(crate) use alone::Symbols;
pub(crate) use cell::Cell;
pub(crate) use edit::Edit;
pub(crate) use encoding::{Encoding, decode};
pub(crate) use index::CellSets;
use index::Index;
pub(crate) use layout::{Layout, StrayKind};
pub(crate) use obstacle::Obstacle;
use obstacle::Trust;
pub(crate) use paint::{Ink, Patch};
pub(crate) use room::Room;
pub(crate) use row::Row;
pub(crate) use typo::Typo;
use walls::WallStyle;

use crate::map::dialect::{Dialect, Loader, Place, Spec, scan};
pub(crate) use crate::map::dialect::{MAX_SIDE, Tile};
use crate::map::grid::{Grid, Pos, Size};
pub(crate) use crate::support::lines::{Line, Span, lines};

/// The largest map file.
pub(crate) const MAX_BYTES: usize = 8 << 20;

const BUILT_IN: &str = include_str!("../../../maps/arcade.txt");

/// The text of a map, valid or not.
///
/// Any bytes make a draft, and [`to_bytes`](Self::to_bytes) gives the same bytes back.
/// [`lint`](crate::lint()) says what is wrong with one, and [`Maze::new`](crate::Maze::new)
/// turns one without errors into something to play.
#[derive(Clone, Debug)]
pub struct Draft {
    /// The whole file, which all its mazes share.
    text: Arc<String>,
    reading: Reading,
    layout: Layout,
    trust: Trust,
    obstacle: Option<Obstacle>,
    index: OnceLock<Index>,
}

/// Everything besides the text that is needed to find a draft's rows.
#[derive(Clone, Debug)]
struct Reading {
    encoding: Encoding,
    dialect: Dialect,
    form: TextForm,
    number: Number,
    /// How the maze spells its walls. It is learnt before the first edit and then kept, so that a
    /// half-drawn wall is never taken as an example.
    wall_style: Arc<OnceLock<Option<WallStyle>>>,
}

/// How a draft's text holds its maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TextForm {
    /// The text is a native map, or a file in which no maze was found.
    WholeFile,
    /// The text is a file, and the scanner found the maze at this place in it.
    Found(Place),
    /// The text is only the maze's symbols. See [`Draft::alone`].
    Alone(Spacing),
}

/// Which of its file's mazes a draft is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    /// Counted from 1.
    pub maze: usize,
    pub of: usize,
}

/// What a file holds, in some dialect.
pub(crate) struct Mazes {
    /// Never empty: where no maze was found, one draft stands for the file, with an obstacle.
    pub drafts: Vec<Draft>,
    /// The lines of grids with too many symbols that the dialect lacks.
    pub passed_over: Vec<usize>,
}

impl Draft {
    /// Reads the contents of a file as a native map: UTF-8, UTF-16 with a byte-order mark, or
    /// else Windows-1252.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Self {
        let (text, encoding) = decode(&bytes.into());
        Self::new(text, encoding)
    }

    /// Reads every maze that the contents of a file hold in `dialect`. The file may be source code.
    ///
    /// There is always at least one draft. If no maze is found, it has an error that says so.
    pub fn all_in(bytes: impl Into<Vec<u8>>, dialect: &Dialect) -> Vec<Self> {
        Self::from_bytes(bytes).read_as(dialect).drafts
    }

    /// The maze of the 1980 arcade game.
    pub fn built_in() -> Self {
        Self::from_bytes(BUILT_IN)
    }

    /// The contents of the file, in the encoding and with the line ends that it came with.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.reading.encoding.encode(&self.text)
    }

    /// The decoded text, without a byte-order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn new(text: String, encoding: Encoding) -> Self {
        let reading = Reading::new(encoding, Dialect::native(), TextForm::WholeFile);
        Self::read(text.into(), reading, Trust::NeedsEvidence)
    }

    /// Stands for a file past [`MAX_BYTES`], of which only `beginning` was read.
    pub(crate) fn oversized(beginning: Vec<u8>) -> Self {
        Self { obstacle: Some(Obstacle::TooManyBytes), ..Self::from_bytes(beginning) }
    }

    /// A new file that holds `tiles`, each of which `dialect` must have a symbol for. `ghosts`
    /// are the cells of its first, second and further ghost symbols, where that matters.
    pub(crate) fn written_in(tiles: &Grid<Tile>, ghosts: &[Pos], dialect: &Dialect) -> Self {
        let legend = dialect.legend();
        let symbol = |pos: Pos| {
            let number = ghosts.iter().position(|ghost| *ghost == pos).unwrap_or(0);
            legend.symbols(tiles[pos]).nth(number).map(|symbol| legend.text(symbol).into())
        };
        let row = |y| (0..tiles.size().width).filter_map(|x| symbol(Pos::new(x, y))).collect();
        Self::new_file(&(0..tiles.size().height).map(row).collect(), dialect)
    }

    pub(crate) fn from_tiles(tiles: &Grid<Tile>) -> Self {
        Self::from_bytes(tiles.to_text(Tile::symbol)).taken_as_a_map()
    }

    /// The mazes that the same text holds in `dialect`.
    pub(crate) fn read_as(&self, dialect: &Dialect) -> Mazes {
        let read = |dialect: &Dialect, form, number| {
            let reading =
                Reading { number, ..Reading::new(self.encoding(), dialect.clone(), form) };
            Self::read(Arc::clone(&self.text), reading, Trust::NeedsEvidence)
        };
        let alone = |draft| Mazes { drafts: vec![draft], passed_over: Vec::new() };
        if self.obstacle == Some(Obstacle::TooManyBytes) {
            return alone(self.clone());
        }
        let is_scanned = dialect.spec().loader != Loader::Strict;
        let scanned = if is_scanned { scan(&self.text, dialect) } else { Default::default() };
        if scanned.mazes.is_empty() {
            return alone(read(dialect, TextForm::WholeFile, Number::ONLY));
        }
        let dialect = without_unused_symbols(dialect, &self.text, &scanned.mazes);
        let number = |maze| Number { maze, of: scanned.mazes.len() };
        let line = |byte: &usize| Some(Span::locate(&self.text, *byte..*byte)?.line());
        Mazes {
            drafts: (1..)
                .zip(&scanned.mazes)
                .map(|(at, place)| read(&dialect, TextForm::Found(*place), number(at)))
                .collect(),
            passed_over: scanned.passed_over.iter().take(100).filter_map(line).collect(),
        }
    }

    /// The maze of this number that the same text holds in `dialect`, or else its last.
    pub(crate) fn maze_in(&self, dialect: &Dialect, number: usize) -> Self {
        let mut drafts = self.read_as(dialect).drafts;
        drafts.swap_remove(number.clamp(1, drafts.len()) - 1)
    }

    /// This maze in another version of its file.
    pub(crate) fn counterpart_in(&self, file: &Self) -> Self {
        file.maze_in(self.dialect(), self.number().maze)
    }

    /// Whether reading its bytes from scratch gives the same maze.
    pub(crate) fn reads_back(&self) -> bool {
        self.place().is_none()
            || self.counterpart_in(&Self::from_bytes(self.to_bytes())).has_cells_of(self)
    }

    /// The same text, taken as a map even if it hardly looks like one, since its author says so.
    pub(crate) fn taken_as_a_map(self) -> Self {
        match self.obstacle {
            None => Self { trust: Trust::Trusted, ..self },
            Some(_) => Self::read(self.text, self.reading, Trust::Trusted),
        }
    }

    fn read(text: Arc<String>, reading: Reading, trust: Trust) -> Self {
        let mut layout = match (reading.form, reading.dialect.spec().loader) {
            (TextForm::Found(place), _) => scanned::layout(&text, &reading.dialect, &place),
            (TextForm::Alone(spacing), _) => alone::layout(&text, &reading.dialect, spacing),
            (TextForm::WholeFile, Loader::Strict) => Layout::of(&text),
            (TextForm::WholeFile, _) => Layout::default(),
        };
        quirks::overlook_cells(reading.dialect.spec().loader, &text, &mut layout);
        let obstacle = Obstacle::find(&text, &reading, &layout, trust);
        Self { text, reading, layout, trust, obstacle, index: OnceLock::new() }
    }

    pub(crate) fn encoding(&self) -> Encoding {
        self.reading.encoding
    }

    pub(crate) fn dialect(&self) -> &Dialect {
        &self.reading.dialect
    }

    pub(crate) fn number(&self) -> Number {
        self.reading.number
    }

    /// Whether the maze was found by the scanner, or taken from one that was. A native map is its
    /// whole file instead.
    pub(crate) fn is_scanned(&self) -> bool {
        self.reading.form != TextForm::WholeFile
    }

    /// Where the scanner found the maze, if the text is a file that it searched.
    pub(crate) fn place(&self) -> Option<Place> {
        match self.reading.form {
            TextForm::Found(place) => Some(place),
            TextForm::WholeFile | TextForm::Alone(_) => None,
        }
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Why this text cannot be taken as a map at all.
    pub(crate) fn obstacle(&self) -> Option<Obstacle> {
        self.obstacle
    }

    /// Whether a folder search should report on this file: a map, ours or another game's.
    pub(crate) fn looks_like_a_map(&self) -> bool {
        match self.obstacle {
            None | Some(Obstacle::OtherDialect) => true,
            Some(Obstacle::TooManyBytes | Obstacle::TooManyRows | Obstacle::TooManyColumns) => {
                self.is_scanned() || evidence::is_map(&self.text, &self.layout)
            }
            Some(_) => false,
        }
    }

    /// Whether the draft holds a whole file, and that file is not binary.
    pub(crate) fn is_whole(&self) -> bool {
        !matches!(
            self.obstacle,
            Some(Obstacle::TooManyBytes | Obstacle::Binary | Obstacle::BrokenUtf16)
        )
    }

    pub(crate) fn can_be_edited(&self) -> bool {
        matches!(self.obstacle, None | Some(Obstacle::Doubtful))
    }

    pub(crate) fn rows(&self) -> &[Row] {
        &self.layout.rows
    }

    /// The size of the smallest grid that holds every row, long ones too.
    pub(crate) fn size(&self) -> Size {
        Size::new(self.layout.longest, self.rows().len())
    }
}

impl Reading {
    fn new(encoding: Encoding, dialect: Dialect, form: TextForm) -> Self {
        Self { encoding, dialect, form, number: Number::ONLY, wall_style: Arc::default() }
    }
}

impl Number {
    const ONLY: Self = Self { maze: 1, of: 1 };
}

/// A legend's implied symbols count only in a file that uses them.
fn without_unused_symbols(dialect: &Dialect, text: &str, mazes: &[Place]) -> Dialect {
    if !dialect.legend().has_implied() {
        return dialect.clone();
    }
    let mut used = BTreeSet::new();
    for place in mazes {
        place.read(text, |strip| {
            used.extend(strip.cells.iter().map(|cell| place.syntax.symbol(&text[cell.clone()])));
        });
    }
    let legend = dialect.legend().pruned(|symbol| used.contains(symbol));
    Dialect::new(Spec { legend, ..dialect.spec().clone() })
}

#[cfg(test)]
mod tests;
