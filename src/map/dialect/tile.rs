//! The tiles.

/// What a cell of a map holds. A native map has only the first five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// `W`.
    Wall,
    /// `P`: where Pac-Man starts.
    Pacman,
    /// `G`: the den, where ghosts start.
    Den,
    /// `.`
    Pill,
    /// `*`
    PowerPill,
    /// `_`: open, with nothing to eat.
    Floor,
    /// `D`: ghosts pass, and Pac-Man does not.
    Door,
    /// Fruit, a portal or the like, which plays as floor.
    Other,
}

impl Tile {
    /// In the order of a palette.
    pub(crate) const ALL: [Self; 8] = [
        Self::Wall,
        Self::Pill,
        Self::PowerPill,
        Self::Floor,
        Self::Door,
        Self::Pacman,
        Self::Den,
        Self::Other,
    ];

    /// The character that stands for this tile in a native or an extended map.
    pub fn symbol(self) -> char {
        match self {
            Self::Wall => 'W',
            Self::Pacman => 'P',
            Self::Den => 'G',
            Self::Pill => '.',
            Self::PowerPill => '*',
            Self::Floor | Self::Other => '_',
            Self::Door => 'D',
        }
    }

    /// The tile that `letter` is in an extended map.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.symbol() == letter)
    }

    /// The tile that `symbol` is in a native map.
    pub(crate) fn from_native(symbol: char) -> Option<Self> {
        match symbol {
            'W' => Some(Self::Wall),
            'P' => Some(Self::Pacman),
            'G' => Some(Self::Den),
            '.' => Some(Self::Pill),
            '*' => Some(Self::PowerPill),
            _ => None,
        }
    }

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Pacman => "Pac-Man",
            Self::Den => "ghost den",
            Self::Pill => "pill",
            Self::PowerPill => "power pill",
            Self::Floor => "floor",
            Self::Door => "door",
            Self::Other => "other",
        }
    }

    /// The name of its list in a `[dialects]` table.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Pacman => "pacman",
            Self::Den => "ghost",
            Self::PowerPill => "power",
            _ => self.noun(),
        }
    }

    pub(crate) fn is_pill(self) -> bool {
        matches!(self, Self::Pill | Self::PowerPill)
    }

    /// `P` and `G`.
    pub(crate) fn is_start(self) -> bool {
        matches!(self, Self::Pacman | Self::Den)
    }
}
