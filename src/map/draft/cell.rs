//! What a cell of a draft holds, which need not be a tile.

use crate::map::dialect::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Tile(Tile),
    /// A symbol that the dialect lacks, and the tile that it was likely meant as.
    Meant(Tile),
    /// A symbol that the dialect lacks, with no likely meaning.
    Unknown,
}

/// This bit is set in the code of a cell that is not a tile.
const INVALID: u8 = 0x80;

impl Cell {
    /// The tile that it is, or was likely meant to be.
    pub fn likely(self) -> Option<Tile> {
        match self {
            Self::Tile(tile) | Self::Meant(tile) => Some(tile),
            Self::Unknown => None,
        }
    }

    pub fn is_valid(self) -> bool {
        matches!(self, Self::Tile(_))
    }

    /// The cell as one byte. The code of a tile is its letter, so the bytes of a clean native row
    /// are already its codes.
    pub fn code(self) -> u8 {
        match self {
            Self::Tile(Tile::Other) => b'O',
            Self::Tile(tile) => tile.symbol() as u8,
            Self::Meant(tile) => Self::Tile(tile).code() | INVALID,
            Self::Unknown => b'?' | INVALID,
        }
    }

    pub fn of_code(code: u8) -> Self {
        let tile = match code & !INVALID {
            b'W' => Tile::Wall,
            b'.' => Tile::Pill,
            b'*' => Tile::PowerPill,
            b'P' => Tile::Pacman,
            b'G' => Tile::Den,
            b'_' => Tile::Floor,
            b'D' => Tile::Door,
            b'O' => Tile::Other,
            _ => return Self::Unknown,
        };
        if code & INVALID == 0 { Self::Tile(tile) } else { Self::Meant(tile) }
    }

    pub fn is_invalid_code(code: u8) -> bool {
        code & INVALID != 0
    }

    /// Whether the cell of `code` is likely `tile`, without decoding it.
    pub fn code_means(code: u8, tile: Tile) -> bool {
        code & !INVALID == Self::Tile(tile).code()
    }
}
