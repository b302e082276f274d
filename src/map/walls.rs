//! Games that spell walls by their shape: one symbol for each corner and each edge.
//!
//! Which symbol goes where is learnt from the maze itself, by the eight cells around each wall.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Cell, Draft, Edit, Ink, Patch, Tile};
use crate::dialect::Symbol;
use crate::grid::{Pos, Rect};

/// The cells around one, the four that share a side with it first.
const AROUND: [(isize, isize); 8] =
    [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Neighbour {
    /// A door too, since walls run on into it.
    Wall,
    Open,
    Outside,
}

type Neighbours = [Neighbour; 8];

/// For the neighbours of each wall in a maze, the symbols used there, the commonest first.
#[derive(Debug)]
pub(super) struct Shapes(BTreeMap<Neighbours, Vec<(usize, Symbol)>>);

impl Draft {
    pub(crate) fn has_shaped_walls(&self) -> bool {
        self.shapes().is_some()
    }

    /// `None` if the maze's walls are all alike, or differ in some other way, such as colour.
    pub(super) fn shapes(&self) -> Option<&Shapes> {
        self.reading.shapes.get_or_init(|| Shapes::learn(self)).as_ref()
    }

    /// Gives the new walls of `changes`, and the walls beside any of them, their shapes.
    pub(super) fn respell_walls(&self, changes: &mut Patch) {
        let Some(shapes) = self.shapes() else {
            return;
        };
        let mut walls: Vec<Pos> = Vec::new();
        for (pos, ink) in changes.iter() {
            let was = self.cell(pos).and_then(Cell::likely);
            walls.push(pos);
            if was.map(Neighbour::of) != Some(Neighbour::of(ink.tile)) {
                walls.extend(AROUND.iter().filter_map(|step| offset(pos, *step)));
            }
        }
        walls.sort_unstable();
        walls.dedup();
        self.respell(shapes, &walls, changes);
    }

    /// Gives the walls in `area` their shapes, after rows or columns have come or gone there.
    pub(crate) fn reshape_walls(&self, area: Rect) -> Edit {
        let mut changes = Patch::default();
        if let Some(shapes) = self.shapes() {
            // For a shape that the maze never shows, a copy's own symbol is the best guess.
            let is_known = |pos: &Pos| shapes.0.contains_key(&self.neighbours(*pos, &changes));
            let known: Vec<Pos> = area.positions().filter(is_known).collect();
            self.respell(shapes, &known, &mut changes);
        }
        self.write(&changes)
    }

    /// A wall keeps its symbol if the maze uses that one for such neighbours too.
    fn respell(&self, shapes: &Shapes, cells: &[Pos], changes: &mut Patch) {
        let mut nearest = BTreeMap::new();
        for &pos in cells {
            let old = self.symbol(pos).filter(|_| self.cell(pos) == Some(Cell::Tile(Tile::Wall)));
            if !changes.get(pos).map_or(old.is_some(), |ink| ink.tile == Tile::Wall) {
                continue;
            }
            let around = self.neighbours(pos, changes);
            let used = *nearest.entry(around).or_insert_with(|| shapes.nearest(around));
            if !used.iter().any(|(_, symbol)| Some(*symbol) == old) {
                let symbol = used.first().map(|(_, commonest)| *commonest);
                changes.put(pos, Ink { tile: Tile::Wall, symbol });
            }
        }
    }

    fn neighbours(&self, pos: Pos, changes: &Patch) -> Neighbours {
        AROUND.map(|step| {
            let Some(next) = offset(pos, step) else {
                return Neighbour::Outside;
            };
            match changes.get(next).map(|ink| Cell::Tile(ink.tile)).or_else(|| self.cell(next)) {
                Some(cell) => cell.likely().map_or(Neighbour::Open, Neighbour::of),
                None => Neighbour::Outside,
            }
        })
    }
}

impl Shapes {
    fn learn(draft: &Draft) -> Option<Self> {
        if draft.dialect().legend().symbols(Tile::Wall).count() < 2 {
            return None;
        }
        let mut counts = BTreeMap::<(Neighbours, Symbol), usize>::new();
        let mut totals = BTreeMap::<Symbol, usize>::new();
        for pos in draft.find(Cell::Tile(Tile::Wall)) {
            let symbol = draft.symbol(pos)?;
            *counts.entry((draft.neighbours(pos, &Patch::default()), symbol)).or_default() += 1;
            *totals.entry(symbol).or_default() += 1;
        }
        let mut shapes = BTreeMap::<Neighbours, Vec<(usize, Symbol)>>::new();
        for ((neighbours, symbol), count) in counts {
            shapes.entry(neighbours).or_default().push((count, symbol));
        }
        for used in shapes.values_mut() {
            used.sort_by_key(|(count, _)| Reverse(*count));
        }
        // Guessing each wall's symbol by its neighbours must get a third fewer wrong than
        // guessing the commonest symbol for all.
        let walls: usize = totals.values().sum();
        let wrong_by_shape = walls - shapes.values().map(|used| used[0].0).sum::<usize>();
        let wrong_by_count = walls - totals.values().max()?;
        (3 * wrong_by_shape < 2 * wrong_by_count).then_some(Self(shapes))
    }

    /// The symbols for these neighbours or, if no wall has them, for the most alike.
    fn nearest(&self, wanted: Neighbours) -> &[(usize, Symbol)] {
        let difference = |known: &Neighbours| -> usize {
            let weighed = known.iter().zip(wanted).enumerate().map(|(index, (known, wanted))| {
                let is_side = index < 4;
                known.difference(wanted) * if is_side { 5 } else { 1 }
            });
            weighed.sum()
        };
        let best =
            self.0.iter().min_by_key(|(known, used)| (difference(known), Reverse(used[0].0)));
        best.map_or(&[], |(_, used)| used)
    }
}

impl Neighbour {
    fn of(tile: Tile) -> Self {
        if matches!(tile, Tile::Wall | Tile::Door) { Self::Wall } else { Self::Open }
    }

    /// What lies outside the map is no wall to join, so it is more like open ground.
    fn difference(self, other: Self) -> usize {
        match (self, other) {
            _ if self == other => 0,
            (Self::Wall, _) | (_, Self::Wall) => 3,
            _ => 1,
        }
    }
}

fn offset(pos: Pos, (across, down): (isize, isize)) -> Option<Pos> {
    Some(Pos::new(pos.x.checked_add_signed(across)?, pos.y.checked_add_signed(down)?))
}
