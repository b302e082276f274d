//! The large zooms: a cell of 4 by 2 characters or more, drawn with block characters.

use super::Sprite;
use super::subject::{Mood, Mouth, Portrait, Subject, Surroundings};
use crate::app::tui::canvas::Canvas;
use crate::app::tui::theme::{
    BLACK, BLUE, CYAN, Color, DEEP_BLUE, NAVY, PEACH, PINK, Style, WHITE, YELLOW,
};
use crate::map::grid::{Direction, Pos, Rect};

/// Indexed by the filled quarters: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];
const UNDER_CURSOR: Color = Color(23);

/// A ghost at one size. `e` is an eye, and `n` is room for its name.
struct Stencil {
    rows: &'static [&'static str],
    /// The rows of one eye, as it looks up, down, left and right.
    pupils: [&'static [&'static str]; 4],
}

const SMALL_PUPILS: [&[&str]; 4] = [&["▲"], &["▼"], &["◄"], &["►"]];
#[rustfmt::skip]
const STENCILS: [Stencil; 4] = [
    Stencil {
        rows: &[
            "▟ee▙",
            "▛nn▜",
        ],
        pupils: SMALL_PUPILS,
    },
    Stencil {
        rows: &[
            "▗▟██▙▖",
            "█e██e█",
            "█▀nn▀█",
        ],
        pupils: SMALL_PUPILS,
    },
    Stencil {
        rows: &[
            " ▄████▄ ",
            "█ee██ee█",
            "nnnnnnnn",
            "█▀▀██▀▀█",
        ],
        pupils: [&["▝▘"], &["▗▖"], &["█ "], &[" █"]],
    },
    Stencil {
        rows: &[
            "  ▄▄████▄▄  ",
            " ██████████ ",
            "██eee██eee██",
            "██eee██eee██",
            "██nnnnnnnn██",
            "█▀ ▀█▀▀█▀ ▀█",
        ],
        pupils: [&["▐█▌", "   "], &["   ", "▐█▌"], &["▄▖ ", "▀▘ "], &[" ▗▄", " ▝▀"]],
    },
];

/// `cell` is twice as many characters across as down.
pub(in crate::app::tui) fn draw_large(canvas: &mut Canvas, cell: Rect, sprite: Sprite) {
    let paper = match sprite.subject {
        _ if sprite.has_cursor => UNDER_CURSOR,
        _ if sprite.style.reverse => BLACK,
        Subject::Wall(_) if sprite.mark.is_none() => NAVY,
        _ => sprite.style.paper,
    };
    let own_ink = |usual| if sprite.has_cursor { usual } else { sprite.style.ink };
    let mut easel = Easel { canvas, cell, paper };
    match sprite.subject {
        Subject::Text => easel.text(sprite),
        Subject::Wall(open) => easel.wall(open),
        Subject::Pill => easel.pill(),
        Subject::PowerPill => easel.shape(WHITE, |x, y| x.hypot(y) < 0.345),
        Subject::Door => easel.shape(PINK, |_, y| y.abs() < 0.13),
        Subject::Pacman(facing, mouth) => easel.pacman(facing, mouth, own_ink(YELLOW)),
        Subject::Ghost(portrait) => easel.ghost(portrait, sprite.text, own_ink(PINK)),
    }
    if sprite.has_cursor {
        easel.cursor();
    }
    if let Some(mark) = sprite.mark {
        let style =
            Style { underline: sprite.style.underline, ..Style::new(WHITE).on(paper).bold() };
        easel.put(cell.size.width - 1, 0, mark, style);
    }
}

struct Easel<'a> {
    canvas: &'a mut Canvas,
    cell: Rect,
    paper: Color,
}

impl Easel<'_> {
    fn put(&mut self, x: usize, y: usize, ch: char, style: Style) {
        self.canvas.put(Pos::new(x, y).offset(self.cell.origin), ch, style);
    }

    /// Colours each quarter of a character whose centre is `inside` the shape. On both axes, the
    /// cell's coordinates run from -0.5 to 0.5.
    fn shape(&mut self, ink: Color, inside: impl Fn(f32, f32) -> bool) {
        for Pos { x, y } in self.cell.size.positions() {
            self.put(x, y, QUARTERS[self.quarters(x, y, &inside)], Style::new(ink).on(self.paper));
        }
    }

    /// The index in [`QUARTERS`] for the character at `x`, `y`.
    fn quarters(&self, x: usize, y: usize, inside: impl Fn(f32, f32) -> bool) -> usize {
        let size = self.cell.size;
        let middle = |half: usize, length: usize| (half as f32 + 0.5) / (2 * length) as f32 - 0.5;
        let is_inked = |quarter: &usize| {
            inside(
                middle(2 * x + quarter % 2, size.width),
                middle(2 * y + quarter / 2, size.height),
            )
        };
        (0..4).filter(is_inked).map(|quarter| 1 << quarter).sum()
    }

    fn text(&mut self, sprite: Sprite) {
        self.shape(WHITE, |_, _| false);
        let size = self.cell.size;
        self.put(size.width / 2 - 1, (size.height - 1) / 2, sprite.text[0], sprite.style);
    }

    /// A line along each side that faces a corridor, set back where there is room, so that the
    /// figures do not touch it.
    fn wall(&mut self, open: Surroundings) {
        let width = self.cell.size.width;
        let setback = if width > 4 { 1.0 } else { 0.0 };
        // Whether a point of the cell is this near to an open neighbour.
        let is_within = |pixels: f32| {
            let rim = 0.5 - pixels / width as f32;
            let side = move |at: f32| usize::from(at > -rim) + usize::from(at > rim);
            move |x, y| open[side(y)][side(x)] || open[1][side(x)] || open[side(y)][1]
        };
        let (is_outside, is_shallow) = (is_within(setback), is_within(setback + 1.0));
        let filling = if self.canvas.appearance.color { ' ' } else { '░' };
        for Pos { x, y } in self.cell.size.positions() {
            let line = self.quarters(x, y, |x, y| is_shallow(x, y) && !is_outside(x, y));
            let (ch, paper) = match (line, self.quarters(x, y, is_outside)) {
                (0, 0) => (filling, self.paper),
                (_, 1..) if self.paper == NAVY => (QUARTERS[line], BLACK),
                _ => (QUARTERS[line], self.paper),
            };
            self.put(x, y, ch, Style::new(BLUE).on(paper));
        }
    }

    fn pill(&mut self) {
        let pixel = 1.0 / self.cell.size.width as f32;
        match self.cell.size.width {
            ..=6 => self.shape(PEACH, |x, y| x.abs() < pixel / 2.0 && (0.0..pixel).contains(&y)),
            _ => self.shape(PEACH, |x, y| x.abs() < pixel && y.abs() < pixel),
        }
    }

    fn pacman(&mut self, facing: Direction, mouth: Mouth, color: Color) {
        let gape = if mouth == Mouth::Wide { 0.85 } else { 0.55 };
        self.shape(color, |x, y| {
            let (ahead, aside) = match facing {
                Direction::Up => (-y, x),
                Direction::Down => (y, x),
                Direction::Left => (-x, y),
                Direction::Right => (x, y),
            };
            x.hypot(y) < 0.5 && aside.abs() > (ahead + 0.08) * gape
        });
    }

    /// `summary` is what the normal zoom shows.
    fn ghost(&mut self, portrait: Portrait, summary: [char; 2], color: Color) {
        let width = self.cell.size.width;
        let fits = |stencil: &&Stencil| stencil.rows[0].chars().count() <= width;
        let stencil = STENCILS.iter().rfind(fits).unwrap_or(&STENCILS[0]);
        let has_color = self.canvas.appearance.color;
        let room = stencil.rows.concat().matches('n').count();
        let mut name = name(portrait, summary, room).into_iter();
        let mut eye_rows = pupils(stencil, portrait.facing, has_color).into_iter();
        let body = Style::new(color).on(self.paper);
        let eye = Style::new(DEEP_BLUE).on(WHITE);
        // Without colour, only a ghost that can catch Pac-Man is solid.
        let is_solid = has_color || portrait.mood == Mood::Hunting;
        for (y, row) in stencil.rows.iter().enumerate() {
            let pupil =
                if row.contains('e') { eye_rows.next().unwrap_or_default() } else { String::new() };
            let mut pupil = pupil.chars().cycle();
            for (x, ch) in row.chars().enumerate() {
                let (ch, style) = match ch {
                    'e' => (pupil.next().unwrap_or(' '), eye),
                    _ if portrait.mood == Mood::Eyes => (' ', body),
                    'n' => (
                        name.next().unwrap_or(' '),
                        Style { reverse: is_solid, ..Style::new(color) },
                    ),
                    '█' if !is_solid => ('░', body),
                    _ => (ch, body),
                };
                self.put(x, y, ch, style);
            }
        }
    }

    fn cursor(&mut self) {
        let (right, bottom) = (self.cell.size.width - 1, self.cell.size.height - 1);
        for (x, y, corner) in [(0, 0, '┏'), (right, 0, '┓'), (0, bottom, '┗'), (right, bottom, '┛')]
        {
            self.put(x, y, corner, Style::new(CYAN).on(self.paper).bold());
        }
    }
}

/// Each ghost's initial and arrow if there is `room`, and otherwise the `summary`; centred.
fn name(portrait: Portrait, summary: [char; 2], room: usize) -> Vec<char> {
    let all = portrait.names.get(..portrait.count).filter(|names| 2 * names.len() <= room);
    let text = all.map_or(summary.to_vec(), <[_]>::concat);
    [vec![' '; (room - text.len()) / 2], text].concat()
}

/// Without colour a block for a pupil would merge with the body, so it is an arrowhead.
fn pupils(stencil: &Stencil, facing: Direction, has_color: bool) -> Vec<String> {
    let rows = stencil.pupils[facing as usize].iter();
    let arrowhead = SMALL_PUPILS[facing as usize][0];
    let drawn = |(y, row): (usize, &&str)| {
        let plain = if y == 0 { arrowhead } else { "" };
        format!("{:^1$}", if has_color { row } else { plain }, row.chars().count())
    };
    rows.enumerate().map(drawn).collect()
}
