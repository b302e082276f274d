//! What things on a board look like, with and without colour and Unicode.

use super::theme::*;
use crate::editor::Mark;
use crate::grid::Direction;
use crate::lint::Severity;
use crate::map::Tile;
use crate::report::Appearance;

/// A cell is two characters wide, to look square. The first is the thing; the second is free
/// for a mark, which is how marks show without colour.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sprite {
    pub text: [char; 2],
    pub style: Style,
    /// The whole cell, in the compact zoom.
    pub pixel: Color,
}

/// Which of the eight cells around a wall are open, by `[dy + 1][dx + 1]`.
pub(super) type Surroundings = [[bool; 3]; 3];

pub(super) const NOTHING: Sprite = Sprite { text: [' ', ' '], style: TEXT, pixel: BLACK };
pub(super) const GHOST_COLORS: [Color; 4] = [RED, PINK, GREEN, ORANGE];
/// From the fewest deaths to the most.
const HEAT: [u8; 9] = [58, 94, 130, 166, 166, 202, 202, 160, 196];

impl Sprite {
    /// A figure stands out from the maze: it is reversed, with or without colour.
    fn figure(text: [char; 2], color: Color) -> Self {
        Self { text, style: Style::new(color).bold().reversed(), pixel: color }
    }

    /// A wall is given no outline; see [`Self::wall`].
    pub fn tile(tile: Tile, look: Appearance) -> Self {
        let either = |unicode, ascii| if look.unicode { unicode } else { ascii };
        match tile {
            Tile::Wall if look.color && look.unicode => {
                Self { text: [' ', ' '], style: Style::new(BLUE).on(DEEP_BLUE), pixel: DEEP_BLUE }
            }
            Tile::Wall => Self {
                text: [either('▒', '#'); 2],
                style: Style::new(BLUE).on(NAVY),
                pixel: DEEP_BLUE,
            },
            Tile::Pill => Self {
                text: [either('·', '.'), ' '],
                style: Style::new(PEACH).bold(),
                pixel: Color(240),
            },
            Tile::PowerPill => Self {
                text: [either('●', 'O'), ' '],
                style: Style::new(WHITE).bold(),
                pixel: WHITE,
            },
            Tile::Floor => NOTHING,
            Tile::Door => {
                Self { text: [either('═', '='); 2], style: Style::new(PINK), pixel: Color(132) }
            }
            Tile::Other => Self::other('&'),
            Tile::Pacman => Self::figure(['P', ' '], YELLOW),
            Tile::Den => Self::figure(['G', ' '], PINK),
        }
    }

    /// As in the arcade, a line runs through the wall cells that face a corridor.
    pub fn wall(open: Surroundings, paper: Color, look: Appearance) -> Self {
        if !(look.color && look.unicode) {
            return Self::tile(Tile::Wall, look);
        }
        let up = !open[0][1] && (open[0][0] || open[0][2] || open[1][0] || open[1][2]);
        let down = !open[2][1] && (open[2][0] || open[2][2] || open[1][0] || open[1][2]);
        let left = !open[1][0] && (open[0][0] || open[2][0] || open[0][1] || open[2][1]);
        let right = !open[1][2] && (open[0][2] || open[2][2] || open[0][1] || open[2][1]);
        let line = match [up, down, left, right]
            .into_iter()
            .fold(0, |index, link| index * 2 + usize::from(link))
        {
            0 if open[0][1] => '■',
            index => {
                [' ', '─', '─', '─', '│', '╭', '╮', '┬', '│', '╰', '╯', '┴', '│', '├', '┤', '┼']
                    [index]
            }
        };
        Self {
            text: [line, if right { '─' } else { ' ' }],
            style: Style::new(BLUE).on(paper).bold(),
            pixel: DEEP_BLUE,
        }
    }

    /// Fruit or a portal, by its own symbol.
    pub fn other(symbol: char) -> Self {
        Self {
            text: [Self::stray(Some(symbol)).text[0], ' '],
            style: GOOD.bold(),
            pixel: Color(28),
        }
    }

    /// A start that is not in the grid: in its colour, but no solid figure.
    pub fn unwritten(start: Tile, look: Appearance) -> Self {
        let figure = Self::tile(start, look);
        let style = Style { reverse: false, ..figure.style }.underlined();
        Self { text: [start.symbol().to_ascii_lowercase(), ' '], style, ..figure }
    }

    /// A character that is no tile, or the lack of one in a short row.
    pub fn stray(ch: Option<char>) -> Self {
        let shown = ch.map_or('~', |ch| {
            if unicode_width::UnicodeWidthChar::width(ch) == Some(1)
                && !crate::text::steers_terminal(ch)
            {
                ch
            } else {
                '?'
            }
        });
        Self { text: [shown, ' '], style: ERROR, pixel: SALMON }
    }

    /// His mouth opens the way that he faces.
    pub fn pacman(facing: Direction, color: Color) -> Self {
        let text = match facing {
            Direction::Up => ['\\', '/'],
            Direction::Down => ['/', '\\'],
            Direction::Left => ['>', ')'],
            Direction::Right => ['(', '<'],
        };
        Self::figure(text, color)
    }

    /// Eyes in its colour or, without colour, the start of its name.
    pub fn ghost(index: usize, color: Color, look: Appearance) -> Self {
        let digit = |number: usize| char::from_digit(number as u32 % 10, 10).unwrap_or('?');
        let text = match [['B', 'l'], ['P', 'i'], ['I', 'n'], ['C', 'l']].get(index) {
            _ if look.color => [if look.unicode { '•' } else { 'o' }; 2],
            Some(name) => *name,
            None => [digit((index + 1) / 10), digit(index + 1)],
        };
        Self::figure(text, color)
    }

    /// White or, without colour, in lower case and not reversed.
    pub fn frightened_ghost(index: usize, look: Appearance) -> Self {
        let ghost = Self::ghost(index, WHITE, look);
        let style = if look.color { ghost.style.on(DEEP_BLUE) } else { TEXT.bold().underlined() };
        Self { text: ghost.text.map(|ch| ch.to_ascii_lowercase()), style, ..ghost }
    }

    pub fn waiting_ghost(index: usize, look: Appearance) -> Self {
        let ghost = Self::ghost(index, SLATE, look);
        Self { style: if look.color { ghost.style } else { FAINT }, ..ghost }
    }

    pub fn clover(look: Appearance) -> Self {
        Self {
            text: [if look.unicode { '♣' } else { '&' }, ' '], style: GOOD.bold(), pixel: GREEN
        }
    }

    pub fn with_fault(self, severity: Severity) -> Self {
        if severity == Severity::Error {
            self.marked('!', Color(160))
        } else {
            self.marked('?', Color(130))
        }
    }

    pub fn with_mark(self, mark: Mark) -> Self {
        match mark {
            Mark::Unreachable => self.marked('x', Color(90)),
            Mark::DeadEnd => self.marked('d', Color(127)),
            Mark::PacmanFirst => self.marked('p', Color(100)),
            Mark::GhostsFirst => self.marked('g', Color(89)),
            Mark::NoGhosts => self.marked('-', Color(22)),
            Mark::Changed => self.marked('~', Color(136)),
            Mark::Inserted => self.marked('+', Color(28)),
            Mark::AfterDeleted => self.marked('-', Color(88)),
            Mark::Walked => self.marked('+', Color(100)),
            Mark::Caught => self.marked('X', RED),
            Mark::Onward(way) => self.marked(['↑', '↓', '←', '→'][way as usize], Color(23)),
            Mark::Waits => self.marked('w', Color(97)),
            Mark::Finish => self.marked('$', Color(28)),
            Mark::ToBlame => self.marked('X', RED),
            Mark::LeftOver => self.marked('?', Color(130)),
            Mark::Heat(level) => {
                self.marked(char::from(b'0' + level), Color(HEAT[usize::from(level) - 1]))
            }
        }
    }

    /// A cell that a fix on show has changed.
    pub fn fixed(self) -> Self {
        self.marked('+', Color(28))
    }

    pub fn selected(self) -> Self {
        let is_wall = self.pixel == DEEP_BLUE;
        let marked = self.marked(':', if is_wall { Color(31) } else { Color(23) });
        Self { style: marked.style.underlined(), ..marked }
    }

    /// Shows the cell's own character, which also tells what is under the cursor.
    pub fn cursor(cell: Option<char>, second: char) -> Self {
        Self::figure([Self::stray(cell).text[0], second], CYAN)
    }

    /// A figure keeps its colour, so that it can still be found.
    fn marked(self, mark: char, paper: Color) -> Self {
        let text = [self.text[0], mark];
        if self.style.reverse {
            Self { text, ..self }
        } else {
            Self { text, style: Style::new(WHITE).on(paper).bold(), pixel: paper }
        }
    }
}

/// A legend's symbol, with a sign for one that would not show.
pub(super) fn symbol_label(symbol: &str, look: Appearance) -> String {
    match symbol {
        " " if look.unicode => "␣".into(),
        " " | "" => format!("'{symbol}'"),
        _ => crate::text::visible(symbol),
    }
}
