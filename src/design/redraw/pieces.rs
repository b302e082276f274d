//! Closes corridors of a lattice, which joins its small blocks of wall into larger pieces.
//!
//! This is Kruskal's algorithm on the walls, with a union-find structure. A corridor is closed from
//! junction to junction, so no dead end appears. It is closed only between two different pieces, so
//! no piece ever encloses a corridor, and the maze stays connected.

use super::Plot;
use crate::map::grid::{Bits, Direction, Grid, Ground, Pos, Rect, Size};
use crate::support::random::Random;

/// Each pass goes over all corridors. Later passes are less choosy, and run only while the maze has
/// too little wall.
const PASSES: [Limits; 4] = [
    Limits { smaller: 1, joined: 4, corridor: 3, bulk: 1 },
    Limits { smaller: 2, joined: 5, corridor: 3, bulk: 1 },
    Limits { smaller: 4, joined: 7, corridor: 5, bulk: 1 },
    Limits { smaller: 8, joined: 12, corridor: 10, bulk: 2 },
];
/// One in this many corridors along the outline may be closed.
const RING_ODDS: usize = 3;

#[derive(Clone, Copy)]
struct Limits {
    /// The most blocks in the smaller of the two pieces, and in both together.
    smaller: usize,
    joined: usize,
    /// The longest corridor without a junction, and the longest straight wall, that may result.
    /// This is in steps of the lattice.
    corridor: usize,
    /// No solid rectangle may appear that exceeds the usual wall by this many cells both ways.
    bulk: usize,
}

struct Joiner<'a> {
    open: &'a mut Ground,
    plot: &'a Plot,
    /// For each wall cell, a piece that it is in.
    piece_of: Grid<u32>,
    pieces: Vec<Piece>,
}

#[derive(Clone, Copy)]
struct Piece {
    /// The piece that it has been joined to, or itself.
    parent: u32,
    blocks: usize,
    kind: PieceKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PieceKind {
    Plain,
    Outline,
    /// All of it is kept, such as a letter of a logo, so nothing may be joined to it.
    Finished,
}

/// A corridor between two junctions.
struct Stretch {
    cells: Vec<Pos>,
    ends: [Pos; 2],
}

pub(super) fn join(open: &mut Ground, plot: &Plot, random: &mut Random) {
    let is_first_image =
        |pos: &Pos| plot.symmetry.images(plot.size(), *pos).all(|image| *pos <= image);
    let mut seeds = one_cell_of_each_stretch(open, plot.free.iter().filter(is_first_image));
    let beside_outline = plot.outline.grown();
    seeds.retain(|pos| !beside_outline.contains(*pos) || random.one_in(RING_ODDS));
    let mut surplus = open.cells.and(&plot.free).len().saturating_sub(plot.target);
    let mut joiner = Joiner::new(open, plot);
    for limits in PASSES {
        random.shuffle(&mut seeds);
        for seed in &seeds {
            if surplus == 0 {
                return;
            }
            surplus = surplus.saturating_sub(joiner.close_with_images(*seed, limits, surplus));
        }
    }
}

fn one_cell_of_each_stretch(open: &Ground, cells: impl Iterator<Item = Pos>) -> Vec<Pos> {
    let (mut seen, mut seeds) = (Bits::new(open.size()), Vec::new());
    for pos in cells {
        if let Some(stretch) =
            Some(pos).filter(|pos| !seen.contains(*pos)).and_then(|pos| Stretch::through(pos, open))
        {
            stretch.cells.iter().for_each(|cell| seen.insert(*cell));
            seeds.push(pos);
        }
    }
    seeds
}

impl<'a> Joiner<'a> {
    fn new(open: &'a mut Ground, plot: &'a Plot) -> Self {
        let walls = Ground { cells: open.cells.inverted(), edges: open.edges };
        let (mut piece_of, mut pieces) = (Grid::filled(plot.size(), u32::MAX), Vec::new());
        let mut cells = Vec::new();
        for first in walls.cells.iter() {
            if piece_of[first] != u32::MAX {
                continue;
            }
            let (parent, mut done) = (pieces.len() as u32, 0);
            piece_of[first] = parent;
            cells.splice(.., [first]);
            while let Some(&pos) = cells.get(done) {
                done += 1;
                for (_, to) in walls.exits(pos) {
                    if std::mem::replace(&mut piece_of[to], parent) != parent {
                        cells.push(to);
                    }
                }
            }
            let kind = match cells.iter().any(|pos| plot.outline.contains(*pos)) {
                true => PieceKind::Outline,
                false if cells.iter().any(|pos| plot.free.contains(*pos)) => PieceKind::Plain,
                false => PieceKind::Finished,
            };
            pieces.push(Piece { parent, blocks: (cells.len() / plot.wall.area()).max(1), kind });
        }
        Self { open, plot, piece_of, pieces }
    }

    /// Closes the stretch through `seed` and all its images, or none of them. Returns how many
    /// cells that closed. Overshooting the `surplus` is allowed only if it leaves the maze nearer
    /// its target.
    fn close_with_images(&mut self, seed: Pos, limits: Limits, surplus: usize) -> usize {
        let Some(stretch) = Stretch::through(seed, self.open) else {
            return 0;
        };
        let (mut closed, mut undo) = (Vec::new(), Vec::new());
        let mut is_done = true;
        for reflect in self.plot.symmetry.reflections(self.plot.size()) {
            if closed.contains(&reflect(seed)) {
                continue;
            }
            let image = Stretch::through(reflect(seed), self.open);
            // An image is longer if closing the stretch itself has removed a junction that they
            // shared.
            let image = image.filter(|image| image.cells.len() == stretch.cells.len());
            is_done = image.is_some_and(|image| self.close(&image, limits, &mut closed, &mut undo));
            if !is_done {
                break;
            }
        }
        if is_done && closed.len() < 2 * surplus {
            return closed.len();
        }
        closed.into_iter().for_each(|pos| self.open.cells.insert(pos));
        undo.into_iter().rev().for_each(|(index, piece)| self.pieces[index] = piece);
        0
    }

    /// Returns whether the result is within the `limits`. Even if not, it may have changed things,
    /// which `closed` and `undo` record.
    fn close(
        &mut self,
        stretch: &Stretch,
        limits: Limits,
        closed: &mut Vec<Pos>,
        undo: &mut Vec<(usize, Piece)>,
    ) -> bool {
        let is_free = stretch.cells.iter().all(|pos| self.plot.free.contains(*pos));
        let sides =
            self.sides_of(stretch).filter(|_| is_free && stretch.ends[0] != stretch.ends[1]);
        let Some([small, large]) = sides.filter(|sides| self.may_join(*sides, stretch, limits))
        else {
            return false;
        };
        undo.extend([small, large].map(|index| (index, self.pieces[index])));
        self.pieces[small].parent = large as u32;
        self.pieces[large].blocks += self.pieces[small].blocks;
        for pos in &stretch.cells {
            self.open.cells.remove(*pos);
            self.piece_of[*pos] = large as u32;
            closed.push(*pos);
        }
        let pitch = self.plot.pitch();
        let longest = limits.corridor * pitch.width.max(pitch.height) + 1;
        let is_short = |end: &Pos| {
            Stretch::through(*end, self.open).is_none_or(|it| it.cells.len() <= longest)
        };
        stretch.ends.iter().all(is_short)
            && !stretch.cells.iter().any(|pos| self.is_in_bulk(*pos, limits))
            && self.longest_bar(stretch.cells[0]) <= longest
    }

    /// The two pieces beside a stretch, with the outline or else the larger one second.
    fn sides_of(&self, stretch: &Stretch) -> Option<[usize; 2]> {
        let size = self.plot.size();
        let beside =
            stretch.cells.iter().flat_map(|pos| Direction::ALL.map(|way| size.step(*pos, way)));
        let mut roots = beside.filter(|pos| !self.open.contains(*pos)).map(|pos| self.root(pos));
        let first = roots.next()?;
        let mut sides = [first, roots.find(|root| *root != first)?];
        sides.sort_by_key(|side| {
            (self.pieces[*side].kind == PieceKind::Outline, self.pieces[*side].blocks)
        });
        Some(sides)
    }

    fn may_join(&self, sides: [usize; 2], stretch: &Stretch, limits: Limits) -> bool {
        let [small, large] = sides.map(|side| self.pieces[side]);
        let touches_outline = |pos: &Pos| {
            Direction::ALL
                .into_iter()
                .any(|way| self.plot.outline.contains(self.plot.size().step(*pos, way)))
        };
        small.blocks <= limits.smaller
            && match (small.kind, large.kind) {
                (PieceKind::Plain, PieceKind::Plain) => {
                    small.blocks + large.blocks <= limits.joined
                }
                (PieceKind::Plain, PieceKind::Outline) => stretch.cells.iter().any(touches_outline),
                _ => false,
            }
    }

    fn is_in_bulk(&self, pos: Pos, limits: Limits) -> bool {
        let size =
            Size::new(self.plot.wall.width + limits.bulk, self.plot.wall.height + limits.bulk);
        let is_solid = |origin| {
            let cells = Rect { origin, size };
            self.plot.size().contains(cells.end())
                && !cells.positions().any(|pos| self.open.contains(pos))
        };
        let corner =
            |back: Pos| Some(Pos::new(pos.x.checked_sub(back.x)?, pos.y.checked_sub(back.y)?));
        size.positions().filter_map(corner).any(is_solid)
    }

    /// The longest straight run of wall through `pos`, short of the outline.
    fn longest_bar(&self, pos: Pos) -> usize {
        let reach = |way| {
            let onward =
                std::iter::successors(Some(pos), |at| self.plot.size().step_inside(*at, way));
            onward
                .take_while(|at| !self.open.contains(*at) && !self.plot.outline.contains(*at))
                .count()
        };
        let [up, down, left, right] = Direction::ALL.map(reach);
        (up + down).max(left + right) - 1
    }

    fn root(&self, wall: Pos) -> usize {
        let mut index = self.piece_of[wall] as usize;
        while self.pieces[index].parent as usize != index {
            index = self.pieces[index].parent as usize;
        }
        index
    }
}

impl Stretch {
    /// `None` unless `pos` has two ways out, and both lead to a junction.
    fn through(pos: Pos, open: &Ground) -> Option<Self> {
        let two_exits = |pos| {
            let mut exits = open.exits(pos).map(|(_, to)| to);
            Some([exits.next()?, exits.next()?]).filter(|_| exits.next().is_none())
        };
        let mut ends = two_exits(pos).filter(|_| open.contains(pos))?;
        let mut cells = vec![pos];
        for end in &mut ends {
            let mut from = pos;
            while let Some([one, other]) = two_exits(*end) {
                if *end == pos {
                    return None;
                }
                cells.push(*end);
                (from, *end) = (*end, if one == from { other } else { one });
            }
        }
        ends.iter().all(|end| open.exits(*end).count() > 2).then_some(Self { cells, ends })
    }
}
