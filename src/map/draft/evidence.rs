//! Whether a text with row-like lines is a map at all. What is wrong with one is for `lint` to say.
//!
//! `www` and `*.png` are made of tiles too, so it takes positive evidence: a wall around the
//! rows, or cells that are nearly all tiles and include a start.

use super::{Layout, Row, StrayKind, Tile, Typo};

pub(super) fn is_map(text: &str, layout: &Layout) -> bool {
    if is_unmistakable(text, layout) {
        return true;
    }
    if layout.rows.is_empty() || is_mostly_prose(layout) || is_source_code(text, layout) {
        return false;
    }
    let cells = CellCounts::of(text, layout);
    let is_regular = has_even_rows(layout) && cells.has_few_starts();
    is_walled_map(text, layout, &cells)
        || is_regular && (cells.are_tiles() || layout.rows.len() >= 3 && cells.were_meant_as_map())
}

/// Whether an editor can show the text as a map all the same, as when one is half drawn.
pub(super) fn could_be_map(text: &str, layout: &Layout) -> bool {
    let cells = CellCounts::of(text, layout);
    !layout.rows.is_empty() && (cells.holds(cells.exact, 4, 5) || is_walled(text, layout))
}

/// Even rows of nothing but tiles, with one of each start, need no further evidence, however small.
fn is_unmistakable(text: &str, layout: &Layout) -> bool {
    let has_one = |start| memchr::memchr_iter(start, text.as_bytes()).take(2).count() == 1;
    layout.is_only_tiles(text) && layout.is_even() && has_one(b'P') && has_one(b'G')
}

fn is_mostly_prose(layout: &Layout) -> bool {
    layout.strays.iter().filter(|stray| stray.kind.is_text()).count() > layout.rows.len()
}

/// A maze inside a program belongs to that program: its quotes and indents are not faults.
fn is_source_code(text: &str, layout: &Layout) -> bool {
    let contents = || layout.rows.iter().map(|row| row.line.text(text).trim());
    let is_wrapped = |row: &&str| {
        row.starts_with(['"', '\'', '[', '{', '(', '`']) || row.ends_with(['"', '\'', '\\'])
    };
    let other_lines = layout.strays.iter().filter(|stray| stray.kind != StrayKind::Fence);
    let mut outer_lines = other_lines
        .map(|stray| stray.line.text(text).trim())
        .chain(contents().take(1))
        .chain(contents().next_back());
    2 * contents().filter(is_wrapped).count() > layout.rows.len() || outer_lines.any(is_code)
}

fn is_code(line: &str) -> bool {
    const STARTS: [&str; 6] = ["#!", ")", "]", "}", "</", "<?"];
    const ENDS: [&str; 6] = ["(", "[", "{", ");", ": |", ": >"];
    let opens_string = |quote| line.matches(quote).count() % 2 == 1 && line.ends_with(quote);
    STARTS.iter().any(|start| line.starts_with(start))
        || ENDS.iter().any(|end| line.ends_with(end))
        || ["\"\"\"", "'''", " = ", " <<"].iter().any(|sign| line.contains(sign))
        || ['"', '`'].into_iter().any(opens_string)
}

/// At least half of the rows are about as long as the commonest.
fn has_even_rows(layout: &Layout) -> bool {
    let slack = (layout.width / 4).max(2);
    let even = layout.rows.iter().filter(|row| row.len.abs_diff(layout.width) <= slack);
    2 * even.count() >= layout.rows.len()
}

/// Wall on all four sides, and inside them what a map of ours would hold.
fn is_walled_map(text: &str, layout: &Layout, cells: &CellCounts) -> bool {
    let has_content = cells.exact == cells.all || cells.pills > 0 || cells.has_both_starts();
    // More strange symbols than that are another game's legend.
    let is_ours =
        cells.holds(cells.known, 2, 3) || cells.strangers.len() <= 2 && cells.has_both_starts();
    is_walled(text, layout) && has_content && is_ours
}

fn is_walled(text: &str, layout: &Layout) -> bool {
    let [top, between @ .., bottom] = &layout.rows[..] else {
        return false;
    };
    !between.is_empty()
        && layout.width >= 3
        && is_mostly_wall(characters(text, top))
        && is_mostly_wall(characters(text, bottom))
        && is_mostly_wall(between.iter().filter_map(|row| characters(text, row).next()))
        && is_mostly_wall(between.iter().filter_map(|row| characters(text, row).next_back()))
}

/// The characters of a row, one for each cell.
fn characters<'a>(text: &'a str, row: &'a Row) -> impl DoubleEndedIterator<Item = char> + 'a {
    (0..row.written()).filter_map(|x| text[row.place(x)].chars().next())
}

/// `#` does not count here: it frames far more comments than maps.
fn is_mostly_wall(cells: impl Iterator<Item = char>) -> bool {
    let (mut walls, mut others) = (0, 0);
    for ch in cells {
        match Typo::of(ch) {
            Typo::LowerCase(Tile::Wall) | Typo::LookAlike(Tile::Wall) => walls += 1,
            _ if ch == Tile::Wall.symbol() => walls += 1,
            _ => others += 1,
        }
    }
    walls >= others
}

/// The cells of a text, counted.
#[derive(Default)]
struct CellCounts {
    all: usize,
    /// Tiles as they should be written.
    exact: usize,
    /// The tiles, plus the characters that were likely meant as a tile or as floor.
    known: usize,
    /// The first few other characters.
    strangers: Vec<char>,
    walls: usize,
    pills: usize,
    power_pills: usize,
    pacmen: usize,
    dens: usize,
}

impl CellCounts {
    fn of(text: &str, layout: &Layout) -> Self {
        let separator = layout.separator(text);
        let mut census = Self::default();
        for row in &layout.rows {
            for ch in characters(text, row).filter(|ch| Some(*ch) != separator) {
                census.count(ch);
            }
        }
        census
    }

    fn count(&mut self, ch: char) {
        self.all += 1;
        let exact = Tile::from_native(ch);
        self.exact += usize::from(exact.is_some());
        let meant = match Typo::of(ch) {
            Typo::Floor => {
                self.known += 1;
                return;
            }
            // An `o` is as likely another game's pill, or just a letter.
            Typo::OtherGame(Tile::PowerPill) => None,
            typo => typo.tile(),
        };
        let Some(tile) = exact.or(meant) else {
            if self.strangers.len() < 8 && !self.strangers.contains(&ch) {
                self.strangers.push(ch);
            }
            return;
        };
        self.known += 1;
        match tile {
            Tile::Wall => self.walls += 1,
            Tile::Pill => self.pills += 1,
            Tile::PowerPill => self.power_pills += 1,
            Tile::Pacman => self.pacmen += 1,
            Tile::Den => self.dens += 1,
            Tile::Floor | Tile::Door | Tile::Other => {}
        }
    }

    /// Whether nearly all cells are tiles, one is a start, and the text is more than a row of dots
    /// or stars.
    fn are_tiles(&self) -> bool {
        let kinds = [self.walls, self.pills, self.power_pills, self.pacmen, self.dens];
        let is_varied = kinds.iter().filter(|count| **count > 0).count() >= 3;
        self.holds(self.exact, 4, 5)
            && self.pacmen + self.dens > 0
            && 2 * self.power_pills <= self.all
            && (is_varied || self.all >= 25 && self.holds(self.exact, 19, 20))
    }

    /// Whether there are walls, pills and both starts, however they are spelled.
    fn were_meant_as_map(&self) -> bool {
        self.holds(self.known, 9, 10)
            && self.holds(self.walls, 1, 10)
            && self.pills > 0
            && self.has_both_starts()
    }

    fn has_both_starts(&self) -> bool {
        self.pacmen > 0 && self.dens > 0
    }

    fn has_few_starts(&self) -> bool {
        self.pacmen + self.dens <= (self.all / 5).max(3)
    }

    /// Whether `count` is at least the fraction `parts / whole` of all cells.
    fn holds(&self, count: usize, parts: usize, whole: usize) -> bool {
        count * whole >= self.all * parts
    }
}
