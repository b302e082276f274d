//! Judging whether some rows are a grid, and how much that grid is like a maze.

use super::row::{Counts, MeasuredStrip, SMALLEST_SIDE};
use super::{Attempt, CellSpacing, Container, Cut, Margins, Place, Syntax};
use crate::map::dialect::{MAX_SIDE, Rows};
use crate::map::grid::Size;
use crate::support::tally::commonest;

/// The score is multiplied by this if a grid has both walls and other cells.
const WEIGHT_OF_VARIETY: usize = 8;
/// Added to the percentage of walled sides, so that a grid with none still scores.
const SCORE_WITHOUT_WALLS: usize = 10;
/// To be like a maze, a grid needs this percentage of wall on its border, and this many cells.
const LEAST_WALLED: usize = 60;
const SMALLEST_AREA: usize = 15;
/// A shorter list or string is taken for a row rather than for a whole level.
const SMALLEST_FOLDED_AREA: usize = 49;
/// The longest side of a grid that may be taken for a sprite.
const LARGEST_SPRITE: usize = 16;
/// This many open cells in a row are a corridor, however wide the grid is.
const LONG_CORRIDOR: usize = 5;

/// A grid that may be a maze.
pub(super) struct Candidate {
    pub place: Place,
    /// The byte of its first cell.
    pub start: usize,
    pub size: Size,
    counts: Counts,
    /// The percentage of wall among the cells along its four sides.
    walled: usize,
    has_corridor: bool,
}

impl Candidate {
    /// `None` if the rows do not form a grid of the legend's symbols.
    pub fn of(rows: &[MeasuredStrip], attempt: &Attempt) -> Option<Self> {
        let width = commonest(rows.iter().map(|row| row.len))?;
        if width < SMALLEST_SIDE || rows.len() < SMALLEST_SIDE {
            return None;
        }
        let even_rows = percent(rows, |row| row.len.abs_diff(width) <= 1);
        if attempt.rows == Rows::Even && even_rows < 50 {
            return None;
        }
        let mut counts = Counts::default();
        for row in rows {
            counts.add(row.counts);
        }
        // Up to two symbols in five may be unknown.
        if counts.solid == 0 || 5 * counts.unknown > 2 * counts.solid {
            return None;
        }
        if is_in_another_syntax(rows, attempt.syntax) || has_padded_cells(rows, counts, attempt) {
            return None;
        }
        if is_list_of_grids(rows, width, attempt.syntax) {
            return None;
        }
        Some(Self {
            place: place(rows, width, attempt),
            start: rows[0].bytes.start,
            size: Size::new(width, rows.len()),
            counts,
            walled: walled_percent(rows),
            has_corridor: has_corridor(rows, width),
        })
    }

    /// Ranks the candidates. The weight is multiplied by a bonus for a walled border, and by
    /// another for having both walls and other cells.
    pub fn score(&self) -> usize {
        let variety = if self.is_varied() { WEIGHT_OF_VARIETY } else { 1 };
        self.weight() * (SCORE_WITHOUT_WALLS + self.walled) * variety
    }

    /// The number of known cells, minus half the number of unknown cells.
    pub fn weight(&self) -> usize {
        let known = self.counts.solid - self.counts.unknown;
        known - self.counts.unknown / 2
    }

    pub fn is_like_a_maze(&self) -> bool {
        self.is_varied() && self.walled >= LEAST_WALLED && self.size.area() >= SMALLEST_AREA
    }

    /// Whether this grid has about the size, the pills and the walls of `maze`. Such a grid is
    /// another level, even if it has no wall around it.
    pub fn is_sibling_of(&self, maze: &Self) -> bool {
        let is_within_a_third = |ours: usize, its: usize| 3 * ours.abs_diff(its) <= its;
        let has_a_third_of_its_walls = 3 * self.counts.walls >= maze.counts.walls;
        is_within_a_third(self.size.width, maze.size.width)
            && is_within_a_third(self.size.height, maze.size.height)
            && is_within_a_third(self.counts.pills, maze.counts.pills)
            && has_a_third_of_its_walls
            && self.is_varied()
    }

    /// A sprite is small and solid: it has no start, and no gap in it is longer than an eye.
    pub fn is_like_a_sprite(&self) -> bool {
        let is_small = self.size.width.max(self.size.height) <= LARGEST_SPRITE;
        is_small && self.counts.starts == 0 && !self.has_corridor
    }

    /// Whether its unknown symbols are few enough to be typos: one in ten, or three in all.
    pub fn has_known_symbols(&self) -> bool {
        self.counts.unknown <= (self.counts.solid / 10).max(3)
    }

    fn is_varied(&self) -> bool {
        self.counts.walls > 0 && self.counts.walls < self.size.area()
    }
}

/// Whether a corridor runs between two walls of a row, or right across the grid between two rows
/// that have walls. In a narrow grid, a third of the `width` is long enough.
fn has_corridor(rows: &[MeasuredStrip], width: usize) -> bool {
    let shortest = width.div_ceil(3).min(LONG_CORRIDOR);
    let bands_of_wall = rows.split(|row| row.counts.walls == 0).filter(|band| !band.is_empty());
    rows.iter().any(|row| row.longest_corridor >= shortest) || bands_of_wall.count() > 1
}

/// Whether quotes or brackets around the rows, or commas in them, were taken for cells.
fn is_in_another_syntax(rows: &[MeasuredStrip], syntax: Syntax) -> bool {
    // In an empty room every second cell is a space too, but not in the top and bottom walls.
    let has_spread_side = rows[0].is_spread || rows[rows.len() - 1].is_spread;
    percent(rows, |row| row.unknown_ends > 0) > 50
        || syntax.cells_touch() && has_spread_side && percent(rows, |row| row.is_spread) >= 80
}

/// Whether each row is a whole level in one list or string, which has yet to be folded. Such rows
/// are very long, begin and end with wall, and none is all wall as the top of a maze is.
fn is_list_of_grids(rows: &[MeasuredStrip], width: usize, syntax: Syntax) -> bool {
    let is_a_level = |row: &MeasuredStrip| row.wall_ends == 2 && !row.is_border();
    syntax.is_in_code()
        && syntax.cut == Cut::Whole
        && width >= SMALLEST_FOLDED_AREA.max(4 * rows.len())
        && rows.iter().all(is_a_level)
}

/// Whether the spaces that line up the columns were taken for floor. If they were, hardly any
/// two symbols touch, not even in the top and the bottom wall.
fn has_padded_cells(rows: &[MeasuredStrip], counts: Counts, attempt: &Attempt) -> bool {
    let (Container::Lines(cells) | Container::Strings(cells)) = attempt.syntax.source else {
        return false;
    };
    let longest = attempt.legend.longest_symbol();
    let is_padded =
        |row: &MeasuredStrip| row.longest_word <= longest && row.counts.solid > 2 * longest;
    cells != CellSpacing::Separated
        && counts.walls < counts.solid
        && is_padded(&rows[0])
        && is_padded(&rows[rows.len() - 1])
        && percent(rows, is_padded) >= 80
}

fn percent(rows: &[MeasuredStrip], counts: impl Fn(&MeasuredStrip) -> bool) -> usize {
    100 * rows.iter().filter(|row| counts(row)).count() / rows.len()
}

/// The percentage of wall on the border. Blank rows above and below the grid are ignored.
fn walled_percent(rows: &[MeasuredStrip]) -> usize {
    let solid: Vec<&MeasuredStrip> = rows.iter().filter(|row| row.counts.solid > 0).collect();
    let [top, between @ .., bottom] = &solid[..] else {
        return 0;
    };
    let wall_ends: usize = between.iter().map(|row| row.wall_ends).sum();
    let around = top.counts.solid + bottom.counts.solid + 2 * between.len();
    100 * (top.counts.walls + bottom.counts.walls + wall_ends) / around
}

fn place(rows: &[MeasuredStrip], width: usize, attempt: &Attempt) -> Place {
    let mut syntax = attempt.syntax;
    if let Container::Lines(CellSpacing::Touching | CellSpacing::Spaced) = syntax.source
        && let Margins::Cells { .. } = syntax.margins
    {
        syntax.margins = Margins::Cells { indent: indent(rows, attempt.text) };
    }
    // One row beyond the limit is enough to see that the maze is too large.
    Place::new(syntax, rows[0].from, rows.len().min(MAX_SIDE + 1))
        .before_end_marker(rows[rows.len() - 1].end_marker(width, syntax))
}

/// The spaces before every row are an indent if the file holds other text, and otherwise floor.
fn indent(rows: &[MeasuredStrip], text: &str) -> usize {
    let before = &text[..rows[0].from.byte];
    let after = &text[rows[rows.len() - 1].bytes.end..];
    if before.trim_start().is_empty() && after.trim_start().is_empty() {
        return 0;
    }
    let spaces = |row: &MeasuredStrip| {
        text[row.from.byte..].bytes().take_while(|byte| b" \t".contains(byte)).count()
    };
    rows.iter().map(spaces).min().unwrap_or(0)
}
