//! Which symbol a wall gets, in a game that has several.
//!
//! Some games spell walls by their shape, with one symbol for each corner and each edge. Others
//! have a second symbol only as filler outside the maze, or several for different colours. The
//! maze itself shows which: each wall in it is an example of a symbol and its eight neighbours.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Cell, Draft, Edit, Ink, Patch, Tile};
use crate::map::dialect::Symbol;
use crate::map::grid::Pos;

/// The cells around one, the four that share a side with it first.
const AROUND: [(isize, isize); 8] =
    [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];

/// How one maze uses its wall symbols.
#[derive(Debug)]
pub(super) struct WallStyle {
    /// The symbols that the maze uses beside a corridor, in the order of the legend.
    beside_corridors: Vec<Symbol>,
    /// The symbols that it uses only away from all corridors.
    filler: Vec<Symbol>,
    /// `None` unless the maze gives good evidence that its walls are spelled by their shape.
    shapes: Option<Examples>,
}

/// For each set of neighbours, the symbols that the maze uses there, the commonest first.
#[derive(Debug)]
struct Examples(BTreeMap<Neighbours, Vec<(usize, Symbol)>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Neighbours([Neighbour; 8]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Neighbour {
    /// A door counts as a wall here, since walls join up with it.
    Wall,
    Open,
    Outside,
}

impl Draft {
    pub(crate) fn has_shaped_walls(&self) -> bool {
        self.wall_style().is_some_and(|style| style.shapes.is_some())
    }

    /// Lets this maze spell its new walls as `model` spells its own.
    pub(crate) fn with_wall_style_of(mut self, model: &Self) -> Self {
        model.wall_style();
        self.reading.wall_style = model.reading.wall_style.clone();
        self
    }

    /// `None` if the dialect has only one symbol for walls.
    pub(super) fn wall_style(&self) -> Option<&WallStyle> {
        self.reading.wall_style.get_or_init(|| WallStyle::learn(self)).as_ref()
    }

    /// The symbol to paint a wall with, unless its shape calls for another.
    pub(crate) fn usual_wall(&self) -> Option<Symbol> {
        let in_use = self.wall_style().and_then(|style| style.beside_corridors.first().copied());
        in_use.or(self.dialect().legend().first(Tile::Wall))
    }

    /// Whether `pos` holds filler although it is beside a corridor, where the game needs a wall.
    pub(super) fn is_exposed_filler(&self, pos: Pos) -> bool {
        let is_filler =
            |style: &WallStyle| self.symbol(pos).is_some_and(|own| style.filler.contains(&own));
        self.wall_style().is_some_and(is_filler)
            && self.neighbours(pos, &Patch::default()).touch_a_corridor()
    }

    /// Gives the new walls of `changes`, and the walls beside any of them, their shapes.
    pub(super) fn respell_walls(&self, changes: &mut Patch) {
        if !self.has_shaped_walls() {
            return;
        }
        let mut cells: Vec<Pos> = Vec::new();
        for (pos, ink) in changes.iter() {
            let was = self.cell(pos).and_then(Cell::likely);
            cells.push(pos);
            if was.map(Neighbour::of) != Some(Neighbour::of(ink.tile)) {
                cells.extend(AROUND.iter().filter_map(|step| offset(pos, *step)));
            }
        }
        cells.sort_unstable();
        cells.dedup();
        self.respell(cells, changes);
    }

    /// Gives the walls among `cells` their shapes, after rows or columns have come or gone there.
    pub(crate) fn reshape_walls(&self, cells: impl IntoIterator<Item = Pos>) -> Edit {
        let mut changes = Patch::default();
        self.respell(cells, &mut changes);
        self.write(&changes)
    }

    /// A wall that `changes` paints takes the symbol of the most similar example. Any other wall
    /// keeps its symbol, unless an example with the same four sides calls for another.
    fn respell(&self, cells: impl IntoIterator<Item = Pos>, changes: &mut Patch) {
        let Some(examples) = self.wall_style().and_then(|style| style.shapes.as_ref()) else {
            return;
        };
        let mut nearest = BTreeMap::new();
        for pos in cells {
            let old = self.symbol(pos).filter(|_| self.cell(pos) == Some(Cell::Tile(Tile::Wall)));
            let painted = changes.get(pos);
            if !painted.map_or(old.is_some(), |ink| ink.tile == Tile::Wall) {
                continue;
            }
            let around = self.neighbours(pos, changes);
            let Some((like, used)) =
                *nearest.entry(around).or_insert_with(|| examples.nearest(around))
            else {
                continue;
            };
            let is_wrong = like.sides() == around.sides()
                && used.iter().all(|(_, symbol)| Some(*symbol) != old);
            if painted.is_some() || is_wrong {
                changes.put(pos, Ink { tile: Tile::Wall, symbol: Some(used[0].1) });
            }
        }
    }

    fn neighbours(&self, pos: Pos, changes: &Patch) -> Neighbours {
        Neighbours(AROUND.map(|step| {
            let Some(next) = offset(pos, step) else {
                return Neighbour::Outside;
            };
            match changes.get(next).map(|ink| Cell::Tile(ink.tile)).or_else(|| self.cell(next)) {
                Some(cell) => cell.likely().map_or(Neighbour::Open, Neighbour::of),
                None => Neighbour::Outside,
            }
        }))
    }
}

impl WallStyle {
    fn learn(draft: &Draft) -> Option<Self> {
        let symbols = draft.dialect().legend().symbols(Tile::Wall);
        symbols.clone().nth(1)?;
        let examples = Examples::of(draft);
        let exposed = examples.totals(Neighbours::touch_a_corridor);
        let hidden = examples.totals(|around| !around.touch_a_corridor());
        let (beside_corridors, others): (Vec<_>, Vec<_>) =
            symbols.partition(|symbol| exposed.contains_key(symbol));
        Some(Self {
            beside_corridors,
            filler: others.into_iter().filter(|symbol| hidden.contains_key(symbol)).collect(),
            shapes: examples.show_shapes(&exposed).then_some(examples),
        })
    }
}

impl Examples {
    fn of(draft: &Draft) -> Self {
        let mut counts = BTreeMap::<(Neighbours, Symbol), usize>::new();
        for pos in draft.find(Cell::Tile(Tile::Wall)) {
            if let Some(symbol) = draft.symbol(pos) {
                *counts.entry((draft.neighbours(pos, &Patch::default()), symbol)).or_default() += 1;
            }
        }
        let mut examples = BTreeMap::<Neighbours, Vec<(usize, Symbol)>>::new();
        for ((neighbours, symbol), count) in counts {
            examples.entry(neighbours).or_default().push((count, symbol));
        }
        for used in examples.values_mut() {
            used.sort_by_key(|(count, _)| Reverse(*count));
        }
        Self(examples)
    }

    /// How often each symbol is used where the neighbours are as `wanted`.
    fn totals(&self, wanted: impl Fn(Neighbours) -> bool) -> BTreeMap<Symbol, usize> {
        let mut totals = BTreeMap::new();
        for (_, used) in self.0.iter().filter(|(around, _)| wanted(**around)) {
            for (count, symbol) in used {
                *totals.entry(*symbol).or_default() += count;
            }
        }
        totals
    }

    /// Only the walls beside a corridor are evidence, since filler is also easy to predict from
    /// its neighbours. No symbol may spell more than four fifths of those walls, and predicting
    /// each from its neighbours must make a third fewer mistakes than always taking the commonest.
    fn show_shapes(&self, exposed: &BTreeMap<Symbol, usize>) -> bool {
        let Some((commonest, most)) = exposed.iter().max_by_key(|(_, count)| **count) else {
            return false;
        };
        let walls: usize = exposed.values().sum();
        // A single example would always predict itself, so it proves nothing.
        let right_by_shape: usize = (self.0.iter())
            .filter(|(around, _)| around.touch_a_corridor())
            .map(|(_, used)| used[0])
            .filter(|(count, symbol)| *count > 1 || symbol == commonest)
            .map(|(count, _)| count)
            .sum();
        5 * most <= 4 * walls && 3 * (walls - right_by_shape) < 2 * (walls - most)
    }

    /// The example that is most like `wanted`. A wall beside a corridor is never compared with
    /// one that is not.
    fn nearest(&self, wanted: Neighbours) -> Option<(Neighbours, &[(usize, Symbol)])> {
        let comparable = self
            .0
            .iter()
            .filter(|(known, _)| known.touch_a_corridor() == wanted.touch_a_corridor());
        let (known, used) = comparable
            .min_by_key(|(known, used)| (known.difference(wanted), Reverse(used[0].0)))?;
        Some((*known, used))
    }
}

impl Neighbours {
    fn touch_a_corridor(self) -> bool {
        self.0.contains(&Neighbour::Open)
    }

    /// For each side, whether a wall joins there.
    fn sides(self) -> [bool; 4] {
        std::array::from_fn(|side| self.0[side] == Neighbour::Wall)
    }

    /// A side counts five times as much as a corner.
    fn difference(self, other: Self) -> usize {
        let weight = |index: usize| if index < 4 { 5 } else { 1 };
        (0..8).map(|index| weight(index) * self.0[index].difference(other.0[index])).sum()
    }
}

impl Neighbour {
    fn of(tile: Tile) -> Self {
        if matches!(tile, Tile::Wall | Tile::Door) { Self::Wall } else { Self::Open }
    }

    /// There is no wall to join outside the map, so the outside counts as open ground.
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
