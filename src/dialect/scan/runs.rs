//! Gathering strips into runs of rows, and judging how much each run is like a maze.

use std::ops::Range;

use super::{Cells, Cut, Flow, Judge, Margins, Place, Source, Strip, Syntax};
use crate::dialect::{Dialect, MAX_SIDE, Rows, Tile};
use crate::grid::Size;
use crate::tally::commonest;

/// Rows with more text than this between them belong to different things.
const LONGEST_GAP: usize = 400;
/// The most rows in a row that are mostly typos, or symbols that the legend lacks.
const MOST_BAD_ROWS: usize = 12;
const SMALLEST_SIDE: usize = 3;

/// A run of rows that may be a maze.
pub(super) struct Candidate {
    pub place: Place,
    pub start: usize,
    pub size: Size,
    cells: Counts,
    /// Of the cells along its four sides, in hundredths.
    walled: usize,
}

#[derive(Clone, Copy, Default)]
struct Counts {
    /// Cells that are not blank. Indented code is half spaces, so those say nothing.
    solid: usize,
    unknown: usize,
    walls: usize,
    pills: usize,
}

/// A strip, measured.
#[derive(Clone)]
pub(super) struct Row {
    from: (usize, usize),
    bytes: Range<usize>,
    len: usize,
    cells: Counts,
    /// The cells from its first symbol to its last, blank ones too.
    extent: usize,
    /// Of its first and last symbols.
    wall_ends: usize,
    unknown_ends: usize,
    /// Every second cell is a space or a comma, so those are no cells at all.
    is_spread: bool,
}

pub(super) fn find(text: &str, dialect: &Dialect, syntax: Syntax) -> Vec<Candidate> {
    let judge = Judge::new(text, dialect, syntax);
    let (mut found, mut run) = (Vec::new(), Run::default());
    syntax.read(text, 0, |strip| {
        let row = judge.measure(strip);
        if !run.takes(&row, syntax) {
            judge.conclude(&mut run, &mut found);
        }
        run.add(row);
        Flow::Continue(())
    });
    judge.conclude(&mut run, &mut found);
    found
}

/// A file too small or too odd to stand out is still a maze, if it is hardly anything else.
pub(super) fn whole_file(text: &str, dialect: &Dialect) -> Option<Place> {
    let mut place = Place::bare(dialect, 0);
    let judge = Judge::new(text, dialect, place.syntax);
    let mut cells = Counts::default();
    place.syntax.read(text, 0, |strip| {
        cells.add(judge.measure(strip).cells);
        place.rows += 1;
        Flow::Continue(())
    });
    (cells.solid > 0 && 5 * cells.unknown <= cells.solid).then_some(place)
}

/// Rows that follow each other, from a good one on.
#[derive(Default)]
struct Run {
    rows: Vec<Row>,
    /// How many there are up to the last good one.
    good: usize,
}

impl Run {
    /// A bad row is taken on trust if it is as long as the good one before it.
    fn takes(&self, row: &Row, syntax: Syntax) -> bool {
        let (Some(last), Some(good)) = (self.rows.last(), self.rows[..self.good].last()) else {
            return true;
        };
        let is_same_list = syntax.cut == Cut::Whole || row.from.0 == last.from.0;
        let is_trusted =
            row.len.abs_diff(good.len) <= 1 && self.rows.len() - self.good < MOST_BAD_ROWS;
        row.bytes.start - last.bytes.end <= LONGEST_GAP
            && is_same_list
            && (row.is_good() || is_trusted)
    }

    fn add(&mut self, row: Row) {
        if row.is_good() {
            self.good = self.rows.len() + 1;
        }
        if self.good > 0 {
            self.rows.push(row);
        }
    }
}

impl Judge<'_> {
    pub(super) fn measure(&self, strip: Strip) -> Row {
        let (first, last) = (&strip.cells[0], &strip.cells[strip.cells.len() - 1]);
        let mut cells = Counts::default();
        let (mut ends, mut solid) = (None, 0..0);
        for (x, bytes) in strip.cells.iter().enumerate() {
            let symbol = self.syntax.symbol(&self.text[bytes.clone()]);
            if symbol != " " {
                let tile = self.legend.tile_of(&symbol);
                cells.count(tile);
                solid = if solid.is_empty() { x } else { solid.start }..x + 1;
                ends = Some((ends.map_or(tile, |(first, _)| first), tile));
            }
        }
        let ends_that_are = |wanted: Option<Tile>| {
            ends.map_or(0, |(first, last)| {
                usize::from(first == wanted) + usize::from(last == wanted)
            })
        };
        let is_separator =
            |bytes: &Range<usize>| matches!(&self.text[bytes.clone()], " " | "," | ";" | "\t");
        Row {
            from: strip.from,
            bytes: first.start..last.end,
            len: strip.cells.len(),
            cells,
            extent: solid.len(),
            wall_ends: ends_that_are(Some(Tile::Wall)),
            unknown_ends: ends_that_are(None),
            is_spread: strip.cells.len() >= 5
                && (0..2).any(|at| strip.cells.iter().skip(at).step_by(2).all(is_separator)),
        }
    }

    fn conclude(&self, run: &mut Run, found: &mut Vec<Candidate>) {
        let rows = &run.rows[..run.good];
        if rows.len() >= SMALLEST_SIDE {
            let parts = self.split(rows);
            found.extend(parts.into_iter().filter_map(|part| self.judge(self.trim(part))));
        }
        run.rows.clear();
        run.good = 0;
    }

    /// Parts one maze from the next: at a title or a number between two borders, and where the
    /// punctuation between rows is not the usual.
    fn split<'r>(&self, rows: &'r [Row]) -> Vec<&'r [Row]> {
        let gaps: Vec<Gap> = rows.windows(2).map(|pair| self.gap(&pair[0], &pair[1])).collect();
        let Some(usual) = commonest(gaps.iter().map(|gap| &gap.marks)) else {
            return vec![rows];
        };
        let is_heading = |index: usize| {
            let (above, row) = (&rows[index - 1], &rows[index]);
            let is_typo = row.len == above.len && row.cells.unknown == 1;
            let is_odd = !row.is_good() && !is_typo || 4 * row.len < above.len;
            is_odd && above.is_border() && rows.get(index + 1).is_some_and(Row::is_border)
        };
        let mut parts = Vec::new();
        let mut start = 0;
        for (index, gap) in (1..).zip(&gaps) {
            let (above, below) = (&rows[index - 1], &rows[index]);
            // A lost bracket or quote, or a blank line, in the middle of a maze.
            let is_typo = gap.is_one_break
                && gap.marks.len() <= usual.len() + 1
                && !(above.is_border() && below.is_border());
            if gap.marks != *usual && !is_typo || is_heading(index) {
                parts.push(&rows[start..index]);
                start = index;
            }
        }
        parts.push(&rows[start..]);
        parts
    }

    fn gap(&self, above: &Row, below: &Row) -> Gap {
        let gap = &self.text[above.bytes.end..below.bytes.start];
        let breaks = gap.matches('\n').count().max(gap.matches('\r').count());
        if self.syntax.is_in_code() {
            let code = super::code::without_comments(gap);
            let marks = code.bytes().filter(|byte| b"[](){};=:".contains(byte)).collect();
            Gap { marks, is_one_break: breaks == 1 }
        } else {
            let quotes = gap.bytes().filter(|byte| b"`\"".contains(byte));
            let marks = quotes.chain(std::iter::repeat_n(b'\n', breaks.min(2))).collect();
            Gap { marks, is_one_break: breaks <= 2 }
        }
    }

    /// Drops a header or a footer that happens to be made of the legend's symbols.
    fn trim<'r>(&self, mut rows: &'r [Row]) -> &'r [Row] {
        let width = commonest(rows.iter().map(|row| row.len)).unwrap_or(0);
        let belongs = |row: &Row, inner: &Row| {
            let is_near = row.len.abs_diff(width) <= (width / 4).max(1);
            let is_sound = row.cells.unknown == 0 && row.cells.walls > 0;
            match row.len {
                _ if !row.is_good() => false,
                len if len == width => true,
                ..SMALLEST_SIDE => false,
                _ if is_sound && (self.rows == Rows::Ragged || !inner.is_border()) => true,
                _ => is_near && row.cells.solid > 0 && 4 * row.cells.unknown <= row.cells.solid,
            }
        };
        while let [outer, inner, ..] = rows
            && !belongs(outer, inner)
        {
            rows = &rows[1..];
        }
        while let [.., inner, outer] = rows
            && !belongs(outer, inner)
        {
            rows = &rows[..rows.len() - 1];
        }
        rows
    }

    pub(super) fn judge(&self, rows: &[Row]) -> Option<Candidate> {
        let width = commonest(rows.iter().map(|row| row.len))?;
        let share = |wanted: &dyn Fn(&Row) -> bool| {
            100 * rows.iter().filter(|row| wanted(row)).count() / rows.len()
        };
        let mut cells = Counts::default();
        for row in rows {
            cells.add(row.cells);
        }
        let is_grid = width >= SMALLEST_SIDE
            && rows.len() >= SMALLEST_SIDE
            && (self.rows == Rows::Ragged || share(&|row| row.len.abs_diff(width) <= 1) >= 50)
            && 5 * cells.unknown <= 2 * cells.solid
            // Otherwise the quotes, brackets or commas of another syntax were taken for cells.
            && share(&|row| row.unknown_ends > 0) <= 50
            && (self.syntax.separator() != "" || share(&|row| row.is_spread) < 80);
        (is_grid && cells.solid > 0).then(|| Candidate {
            place: self.place(rows),
            start: rows[0].bytes.start,
            size: Size::new(width, rows.len()),
            cells,
            walled: walled_share(rows),
        })
    }

    fn place(&self, rows: &[Row]) -> Place {
        let margins = match (self.syntax.source, self.syntax.margins) {
            (Source::Lines(Cells::Touching | Cells::Spaced), Margins::Cells(_)) => {
                Margins::Cells(self.indent(rows))
            }
            (_, margins) => margins,
        };
        let syntax = Syntax { margins, ..self.syntax };
        Place { syntax, from: rows[0].from, rows: rows.len().min(MAX_SIDE + 1) }
    }

    /// Spaces before every row are the code's indent if there is code, and otherwise floor.
    fn indent(&self, rows: &[Row]) -> usize {
        let (first, last) = (&rows[0], &rows[rows.len() - 1]);
        let around = [&self.text[..first.from.0], &self.text[last.bytes.end..]];
        let spaces = |row: &Row| {
            self.text[row.from.0..].bytes().take_while(|byte| b" \t".contains(byte)).count()
        };
        let common = rows.iter().map(spaces).min().unwrap_or(0);
        if around.iter().all(|text| text.trim_start().is_empty()) { 0 } else { common }
    }
}

/// Of the cells along the four sides, in hundredths. Blank rows are no side.
fn walled_share(rows: &[Row]) -> usize {
    let solid: Vec<&Row> = rows.iter().filter(|row| row.cells.solid > 0).collect();
    let [top, between @ .., bottom] = &solid[..] else {
        return 0;
    };
    let wall_ends: usize = between.iter().map(|row| row.wall_ends).sum();
    let around = top.cells.solid + bottom.cells.solid + 2 * between.len();
    100 * (top.cells.walls + bottom.cells.walls + wall_ends) / around
}

/// The text between two rows.
struct Gap {
    /// Its brackets and the like or, between bare lines, its quotes and line ends.
    marks: Vec<u8>,
    is_one_break: bool,
}

impl Row {
    fn is_good(&self) -> bool {
        2 * self.cells.unknown < self.cells.solid
            || self.cells.solid == 0 && self.len >= SMALLEST_SIDE
    }

    fn is_border(&self) -> bool {
        self.cells.walls > 0
            && 4 * self.cells.walls >= 3 * self.extent
            && self.cells.pills + self.cells.unknown <= 1
    }
}

impl Counts {
    fn count(&mut self, tile: Option<Tile>) {
        self.solid += 1;
        self.unknown += usize::from(tile.is_none());
        self.walls += usize::from(tile == Some(Tile::Wall));
        self.pills += usize::from(tile.is_some_and(Tile::is_pill));
    }

    fn add(&mut self, other: Self) {
        self.solid += other.solid;
        self.unknown += other.unknown;
        self.walls += other.walls;
        self.pills += other.pills;
    }
}

impl Candidate {
    /// Known cells count, the more so with a wall around them and something else inside.
    pub fn score(&self) -> usize {
        let known = self.cells.solid - self.cells.unknown;
        let variety = if self.is_varied() { 8 } else { 1 };
        (known - self.cells.unknown / 2) * (10 + self.walled) * variety
    }

    pub fn is_like_a_maze(&self) -> bool {
        self.is_varied() && self.walled >= 60 && self.size.area() >= 15
    }

    /// Of about the same size and make-up, so a maze too even with no wall around it.
    pub fn is_sibling_of(&self, maze: &Self) -> bool {
        let is_near = |ours: usize, its: usize| 3 * ours.abs_diff(its) <= its;
        is_near(self.size.width, maze.size.width)
            && is_near(self.size.height, maze.size.height)
            && is_near(self.cells.pills, maze.cells.pills)
            && 3 * self.cells.walls >= maze.cells.walls
            && self.is_varied()
    }

    /// Whether its unknown symbols are few enough to be typos.
    pub fn is_known(&self) -> bool {
        self.cells.unknown <= (self.cells.solid / 10).max(3)
    }

    fn is_varied(&self) -> bool {
        self.cells.walls > 0 && self.cells.walls < self.size.area()
    }
}
