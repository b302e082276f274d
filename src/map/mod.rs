//! Map text: decoding it, finding its rows, and changing it without losing a byte.

mod detect;
mod edit;
mod encoding;
mod evidence;
mod guess;
mod layout;
mod lines;
mod reshape;
mod row;
mod tile;

use detect::Standing;
pub(crate) use detect::{Foreign, Obstacle};
pub(crate) use edit::Edit;
pub(crate) use encoding::{Encoding, decode};
pub(crate) use guess::{Slip, likely_tile};
pub(crate) use layout::{Layout, StrayKind};
pub use lines::Span;
pub(crate) use lines::{Line, lines};
pub(crate) use reshape::Patch;
pub(crate) use row::Row;
pub use tile::Tile;

use crate::grid::{Grid, Pos, Run, Size};

/// The most rows, and the most columns, of a map.
pub(crate) const MAX_SIDE: usize = 1024;
/// The largest map file.
pub(crate) const MAX_BYTES: usize = 8 << 20;

const BUILT_IN: &str = include_str!("../../maps/arcade.txt");

/// The text of a map, valid or not.
///
/// Any bytes make a draft, and [`to_bytes`](Self::to_bytes) gives the same bytes back.
/// [`lint`](crate::lint()) says what is wrong with one, and [`Maze::new`](crate::Maze::new)
/// turns one without errors into something to play.
#[derive(Clone, Debug)]
pub struct Draft {
    text: String,
    encoding: Encoding,
    layout: Layout,
    standing: Standing,
    obstacle: Option<Obstacle>,
}

impl Draft {
    /// Reads the contents of a file: UTF-8, UTF-16 with a byte-order mark, or else Windows-1252.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Self {
        let (text, encoding) = decode(bytes.into());
        Self::new(text, encoding)
    }

    /// The maze of the 1980 arcade game.
    pub fn built_in() -> Self {
        Self::from_bytes(BUILT_IN)
    }

    /// The contents of the file, in the encoding and with the line ends that it came with.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.encoding.encode(&self.text)
    }

    /// The decoded text, without a byte-order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn new(text: String, encoding: Encoding) -> Self {
        Self::read(text, encoding, Standing::Unknown)
    }

    /// The same text, as a map on its author's word.
    pub(crate) fn vouched(self) -> Self {
        Self::read(self.text, self.encoding, Standing::Vouched)
    }

    fn read(text: String, encoding: Encoding, standing: Standing) -> Self {
        let layout = Layout::of(&text);
        let obstacle = Obstacle::find(&text, encoding, &layout, standing);
        Self { text, encoding, layout, standing, obstacle }
    }

    pub(crate) fn from_tiles(tiles: &Grid<Tile>) -> Self {
        Self::read(tiles.to_text(Tile::symbol), Encoding::Utf8, Standing::Vouched)
    }

    /// Stands for a file past [`MAX_BYTES`], of which only `beginning` was read.
    pub(crate) fn oversized(beginning: Vec<u8>) -> Self {
        Self { obstacle: Some(Obstacle::TooManyBytes), ..Self::from_bytes(beginning) }
    }

    pub(crate) fn encoding(&self) -> Encoding {
        self.encoding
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
            None | Some(Obstacle::Foreign(_)) => true,
            Some(Obstacle::TooManyBytes | Obstacle::TooManyRows | Obstacle::TooManyColumns) => {
                evidence::is_map(&self.text, &self.layout)
            }
            Some(_) => false,
        }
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

    /// The character of each cell in row `y`.
    pub(crate) fn cells(&self, y: usize) -> impl Iterator<Item = char> {
        self.rows()[y].cells(&self.text)
    }

    /// The character in a cell; `None` past the end of its row.
    pub(crate) fn cell(&self, pos: Pos) -> Option<char> {
        self.rows().get(pos.y)?.cell(&self.text, pos.x)
    }

    /// What a cell holds or was likely meant to hold.
    pub(crate) fn tile(&self, pos: Pos) -> Option<Tile> {
        self.cell(pos).and_then(likely_tile)
    }

    /// The cells that hold exactly `tile`, in reading order.
    pub(crate) fn find(&self, tile: Tile) -> impl Iterator<Item = Pos> {
        memchr::memchr_iter(tile.symbol() as u8, self.text.as_bytes()).filter_map(|byte| {
            let y = self.rows().partition_point(|row| row.bytes.end <= byte);
            let row = self.rows().get(y).filter(|row| row.bytes.contains(&byte))?;
            Some(Pos::new(row.cells_before(&self.text, byte), y))
        })
    }

    /// Where some cells are in the file.
    pub(crate) fn span(&self, cells: impl Into<Run>) -> Span {
        let run = cells.into();
        self.rows()[run.y].span(&self.text, run.x)
    }

    /// The cells that `span` covers: none if it is beside its row, `None` if not on a row's line.
    pub(crate) fn run(&self, span: &Span) -> Option<Run> {
        let y = self.rows().binary_search_by_key(&span.line(), |row| row.line.number).ok()?;
        Some(Run { y, x: self.rows()[y].cells_in(&self.text, span) })
    }

    /// The cell nearest to the start of `span`.
    pub(crate) fn nearest_cell(&self, span: &Span) -> Pos {
        let y = self.rows().partition_point(|row| row.line.number < span.line());
        self.size().clamp(Pos::new(self.run(span).map_or(0, |run| run.x.start), y))
    }
}

#[cfg(test)]
mod tests;
