//! The five tiles.

/// What a cell of a map holds.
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
}

impl Tile {
    pub(crate) const ALL: [Self; 5] =
        [Self::Wall, Self::Pill, Self::PowerPill, Self::Pacman, Self::Den];

    /// The character that stands for this tile in a map file.
    pub fn symbol(self) -> char {
        match self {
            Self::Wall => 'W',
            Self::Pacman => 'P',
            Self::Den => 'G',
            Self::Pill => '.',
            Self::PowerPill => '*',
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.symbol() == symbol)
    }

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Pacman => "Pac-Man",
            Self::Den => "ghost den",
            Self::Pill => "pill",
            Self::PowerPill => "power pill",
        }
    }

    pub(crate) fn is_pill(self) -> bool {
        matches!(self, Self::Pill | Self::PowerPill)
    }

    /// `P` and `G`, of which a map has one each.
    pub(crate) fn is_start(self) -> bool {
        matches!(self, Self::Pacman | Self::Den)
    }

    /// This tile as it appears in a copy, which must not bring a second start.
    pub(crate) fn copied(self) -> Self {
        if self.is_start() { Self::Pill } else { self }
    }
}

/// Whether `text` is nothing but tiles and line ends. Arithmetic alone, so that it is vectorised.
pub(super) fn all_tiles(text: &str) -> bool {
    let distance = |byte: u8| {
        (byte ^ b'W')
            .min(byte ^ b'P')
            .min(byte ^ b'G')
            .min((byte | 4) ^ b'.')
            .min(byte ^ b'\n')
            .min(byte ^ b'\r')
    };
    text.as_bytes().iter().fold(0, |any, byte| any | distance(*byte)) == 0
}
