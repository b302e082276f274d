//! What things on a board look like, with and without colour and Unicode.
//!
//! A [`Sprite`] is one cell: two characters for the normal zoom, one colour for the compact zoom,
//! and a [`Subject`] from which [`draw_large`] draws the large zooms. [`GhostLook`] describes a
//! ghost.

mod ghosts;
mod large;
mod subject;

#[cfg(test)]
pub(super) use ghosts::GHOST_COLORS;
pub(super) use ghosts::GhostLook;
pub(super) use large::draw_large;
pub(super) use subject::{Mood, Mouth, Surroundings};
use subject::{Portrait, Subject};

use unicode_width::UnicodeWidthChar;

use super::theme::*;
use crate::app::report::Appearance;
use crate::editor::Mark;
use crate::lint::Severity;
use crate::map::draft::Tile;
use crate::map::grid::Direction;
use crate::support::text::{steers_terminal, visible};

/// A cell is two characters wide, to look square. The first character shows what is in the cell.
/// The second is free for a mark, which is how marks show without colour.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sprite {
    pub text: [char; 2],
    pub style: Style,
    /// The colour of the whole cell in the compact zoom.
    pub pixel: Color,
    subject: Subject,
    mark: Option<char>,
    has_cursor: bool,
}

pub(super) const NOTHING: Sprite = Sprite::new([' ', ' '], TEXT, BLACK);
/// Indexed by [`direction_bits`].
const WALL_LINES: [char; 16] =
    [' ', '─', '─', '─', '│', '╭', '╮', '┬', '│', '╰', '╯', '┴', '│', '├', '┤', '┼'];
/// The heat map's colours, from the fewest deaths to the most.
const HEAT: [u8; 9] = [58, 94, 130, 166, 166, 202, 202, 160, 196];

impl Sprite {
    const fn new(text: [char; 2], style: Style, pixel: Color) -> Self {
        Self { text, style, pixel, subject: Subject::Text, mark: None, has_cursor: false }
    }

    fn of(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    /// A figure stands out from the maze: it is reversed, with or without colour.
    fn figure(text: [char; 2], color: Color) -> Self {
        Self::new(text, Style::new(color).bold().reversed(), color)
    }

    /// A wall is given no outline; see [`Self::wall`].
    pub fn tile(tile: Tile, look: Appearance) -> Self {
        let either = |unicode, ascii| if look.unicode { unicode } else { ascii };
        let dot = |ch, color, pixel| Self::new([ch, ' '], Style::new(color).bold(), pixel);
        match tile {
            Tile::Wall => {
                let (ch, paper) = if look.color && look.unicode {
                    (' ', DEEP_BLUE)
                } else {
                    (either('▒', '#'), NAVY)
                };
                let solid = Self::new([ch; 2], Style::new(BLUE).on(paper), DEEP_BLUE);
                solid.of(Subject::Wall([[false; 3]; 3]))
            }
            Tile::Pill => dot(either('·', '.'), PEACH, ASH).of(Subject::Pill),
            Tile::PowerPill => dot(either('●', 'O'), WHITE, WHITE).of(Subject::PowerPill),
            Tile::Floor => NOTHING,
            Tile::Door => {
                Self::new([either('═', '='); 2], Style::new(PINK), Color(132)).of(Subject::Door)
            }
            Tile::Other => Self::other('&'),
            Tile::Pacman => {
                Self::figure(['P', ' '], YELLOW).of(Subject::Pacman(Direction::Left, Mouth::Wide))
            }
            Tile::Den => Self::figure(['G', ' '], PINK).of(Subject::Ghost(Portrait::DEN)),
        }
    }

    /// As in the arcade, a line runs through the wall cells that face a corridor.
    pub fn wall(open: Surroundings, look: Appearance) -> Self {
        if !(look.color && look.unicode) {
            return Self::tile(Tile::Wall, look).of(Subject::Wall(open));
        }
        let [[up_left, up, up_right], [left, _, right], [down_left, down, down_right]] = open;
        // The line goes on to a neighbouring wall if a corridor runs beside the two.
        let links = [
            !up && (up_left || up_right || left || right),
            !down && (down_left || down_right || left || right),
            !left && (up_left || down_left || up || down),
            !right && (up_right || down_right || up || down),
        ];
        let is_pillar = links == [false; 4] && up;
        let line = if is_pillar { '■' } else { WALL_LINES[direction_bits(links)] };
        let goes_right = links[Direction::Right as usize];
        let text = [line, if goes_right { '─' } else { ' ' }];
        Self::new(text, Style::new(BLUE).on(NAVY).bold(), DEEP_BLUE).of(Subject::Wall(open))
    }

    /// Fruit or a portal, by its own symbol.
    pub fn other(symbol: char) -> Self {
        Self::new(Self::stray(Some(symbol)).text, GOOD.bold(), Color(28))
    }

    /// A start that is not written in the grid. It has the figure's colour, but is not reversed.
    pub fn unwritten(start: Tile, look: Appearance) -> Self {
        let figure = Self::tile(start, look);
        let style = Style { reverse: false, ..figure.style }.underlined();
        Self { text: [start.symbol().to_ascii_lowercase(), ' '], style, ..figure }
    }

    /// A character that is no tile, or the lack of one in a short row.
    pub fn stray(ch: Option<char>) -> Self {
        let is_printable = |ch: char| ch.width() == Some(1) && !steers_terminal(ch);
        let shown = ch.map_or('~', |ch| if is_printable(ch) { ch } else { '?' });
        Self::new([shown, ' '], ERROR, SALMON)
    }

    /// Pac-Man's mouth opens in the direction that he faces.
    pub fn pacman(facing: Direction, mouth: Mouth, color: Color, look: Appearance) -> Self {
        let (shaped, ascii) = match facing {
            Direction::Up => (['◣', '◢'], ['\\', '/']),
            Direction::Down => (['◤', '◥'], ['/', '\\']),
            Direction::Left => (['>', '◗'], ['>', ')']),
            Direction::Right => (['◖', '<'], ['(', '<']),
        };
        let sprite = if look.unicode {
            Self::new(shaped, Style::new(color).bold(), color)
        } else {
            Self::figure(ascii, color)
        };
        sprite.of(Subject::Pacman(facing, mouth))
    }

    pub fn clover(look: Appearance) -> Self {
        Self::new([if look.unicode { '♣' } else { '&' }, ' '], GOOD.bold(), GREEN)
    }

    pub fn fruit(look: Appearance) -> Self {
        Self::new([if look.unicode { '♥' } else { '%' }, ' '], Style::new(RED).bold(), SALMON)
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
            Mark::Onward(way) => self.marked(arrow(way), Color(23)),
            Mark::Waits => self.marked('w', Color(97)),
            Mark::Finish => self.marked('$', Color(28)),
            Mark::ToBlame => self.marked('X', RED),
            Mark::LeftOver => self.marked('?', Color(130)),
            Mark::Heat(level) => {
                self.marked(char::from(b'0' + level), Color(HEAT[usize::from(level) - 1]))
            }
        }
    }

    /// Marks a cell that the previewed fix changes.
    pub fn fixed(self) -> Self {
        self.marked('+', Color(28))
    }

    pub fn selected(self) -> Self {
        let is_wall = matches!(self.subject, Subject::Wall(_));
        let marked = self.marked(':', if is_wall { Color(31) } else { Color(23) });
        Self { style: marked.style.underlined(), ..marked }
    }

    /// Shows the cell's own character, which also tells what is under the cursor.
    pub fn under_cursor(self, cell: Option<char>, fault: Option<Severity>) -> Self {
        let mark = fault.and_then(|severity| NOTHING.with_fault(severity).mark);
        let text = [Self::stray(cell).text[0], mark.unwrap_or('<')];
        Self { subject: self.subject, mark, has_cursor: true, ..Self::figure(text, CYAN) }
    }

    /// Puts `sign` in the second character, and leaves the colours alone.
    pub fn signed(self, sign: char) -> Self {
        Self { text: [self.text[0], sign], mark: Some(sign), ..self }
    }

    /// Adds a mark and a background. A figure keeps its own colour, so that it can still be found.
    fn marked(self, mark: char, paper: Color) -> Self {
        if self.style.reverse {
            return self.signed(mark);
        }
        Self { style: Style::new(WHITE).on(paper).bold(), pixel: paper, ..self.signed(mark) }
    }
}

/// A set of directions as a bit mask: up is 8, down 4, left 2 and right 1.
fn direction_bits([up, down, left, right]: [bool; 4]) -> usize {
    8 * usize::from(up) + 4 * usize::from(down) + 2 * usize::from(left) + usize::from(right)
}

/// The backend replaces these arrows with ASCII if the terminal lacks Unicode.
pub(super) fn arrow(way: Direction) -> char {
    match way {
        Direction::Up => '↑',
        Direction::Down => '↓',
        Direction::Left => '←',
        Direction::Right => '→',
    }
}

/// A legend's symbol, with a sign for one that would not show.
pub(super) fn symbol_label(symbol: &str, look: Appearance) -> String {
    match symbol {
        " " if look.unicode => "␣".into(),
        " " | "" => format!("'{symbol}'"),
        _ => visible(symbol),
    }
}

#[cfg(test)]
mod tests;
