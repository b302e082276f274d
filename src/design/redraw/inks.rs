//! Turns a layout of corridors into a maze in the original's symbols, with its pills.

use std::collections::BTreeMap;

use super::Fixtures;
use crate::design::symmetry::Symmetry;
use crate::lint::Requirements;
use crate::map::dialect::Symbol;
use crate::map::draft::{Cell, Draft, Ink, Patch, Tile};
use crate::map::grid::{Bits, Flood, Grid, Ground, Pos, Rect};
use crate::support::tally::commonest;

pub(super) struct Inks {
    corridors: Ground,
    free: Bits,
    symmetry: Symmetry,
    /// The power pills on the free cells.
    power: Vec<(Pos, Ink)>,
    /// How many pills the free cells get. `None` if every corridor cell among them gets one.
    pills: Option<usize>,
    /// How far each cell is from the original's bare floor. The nearest cells stay bare.
    from_floor: Grid<usize>,
    /// What fills the cells that touch no corridor. Some games draw their thick walls hollow.
    core: Tile,
    /// The symbol for each tile and shape of corridor.
    symbols: BTreeMap<(char, Shape), Symbol>,
    /// How many of the free cells must be open to hold the pills.
    pub least_cells: usize,
    /// How many more than the original's should be open, to meet a requirement.
    pub extra_cells: isize,
}

/// Some games build a graph from their grid, and have other symbols for its nodes and its edges.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Across,
    Down,
    Node,
}

impl Inks {
    pub fn learn(
        original: &Draft,
        corridors: &Ground,
        free: &Bits,
        symmetry: Symmetry,
        required: &Requirements,
    ) -> Self {
        let redrawn = corridors.cells.and(free);
        let holding = |tile| {
            Vec::from_iter(original.find(Cell::Tile(tile)).filter(|pos| redrawn.contains(*pos)))
        };
        let power = original.find(Cell::Tile(Tile::PowerPill)).filter(|pos| free.contains(*pos));
        let power = Vec::from_iter(power.filter_map(|pos| Some((pos, original.ink(pos)?))));
        let (own_pills, floor) = (holding(Tile::Pill).len(), holding(Tile::Floor));
        let more_pills = shortfall(original, Tile::Pill, required);
        let can_be_bare =
            !floor.is_empty() || more_pills < 0 && original.dialect().has(Tile::Floor);
        let pills = can_be_bare.then(|| own_pills.saturating_add_signed(more_pills));
        let deep = free.without(&corridors.cells.grown());
        let hollow = deep.iter().filter(|pos| original.tile(*pos) == Some(Tile::Floor)).count();
        let for_pills =
            if can_be_bare { (more_pills - floor.len() as isize).max(0) } else { more_pills };
        Self {
            from_floor: distances_from(&floor, original, corridors),
            core: if 2 * hollow > deep.len() { Tile::Floor } else { Tile::Wall },
            symbols: symbols_by_shape(original, corridors, &redrawn),
            least_cells: pills.map_or(0, |pills| pills + power.len()),
            extra_cells: for_pills - shortfall(original, Tile::Wall, required),
            corridors: corridors.clone(),
            free: free.clone(),
            symmetry,
            power,
            pills,
        }
    }

    /// The original, with `open` for its corridors wherever it may change.
    pub fn paint(&self, original: &Draft, open: &Bits, fixtures: &Fixtures) -> Draft {
        let new = open.and(&self.free);
        let ground =
            Ground { cells: new.or(&self.corridors.cells.without(&self.free)), ..self.corridors };
        let mut tiles = Grid::filled(open.size(), None);
        for (pos, tile) in self.pills_on(&new) {
            tiles[pos] = Some(tile);
        }
        let (mut patch, near_corridors) = (Patch::default(), ground.cells.grown());
        for pos in self.free.without(&new).iter() {
            patch.put(pos, if near_corridors.contains(pos) { Tile::Wall } else { self.core });
        }
        for pos in ground.cells.iter() {
            let (old, shape) = (original.tile(pos).unwrap_or(Tile::Floor), Shape::at(pos, &ground));
            let tile = match tiles[pos] {
                Some(tile) => tile,
                // This is a start that the settings fix.
                None if old == Tile::Wall => original.dialect().blank(),
                None if shape != Shape::at(pos, &self.corridors) && self.goes_by_shape(old) => old,
                None => continue,
            };
            patch
                .put(pos, Ink { tile, symbol: self.symbols.get(&(tile.symbol(), shape)).copied() });
        }
        let mut maze = original.clone();
        maze.apply(&maze.paint(&patch));
        with_symbols_of(original, &fixtures.chosen.or(&plain_border(original)), maze)
    }

    fn goes_by_shape(&self, tile: Tile) -> bool {
        let symbol = |shape| self.symbols.get(&(tile.symbol(), shape));
        tile != Tile::Other
            && symbol(Shape::Node) != symbol(Shape::Across)
            && symbol(Shape::Node).is_some()
    }

    /// The tile for each of the `open` cells. Where the original has bare floor, the number of
    /// pills stays the same, since some games count to that number.
    fn pills_on(&self, open: &Bits) -> Vec<(Pos, Tile)> {
        let (size, mut left, mut tiles) = (open.size(), open.clone(), Vec::new());
        let mut waiting = Vec::from_iter(self.power.iter().map(|(pos, _)| *pos));
        while let Some(&old) = waiting.first() {
            let twins = self.symmetry.orbit(size, old);
            let is_mirrored = twins.iter().all(|twin| waiting.contains(twin));
            let group = |pos| if is_mirrored { self.symmetry.orbit(size, pos) } else { vec![pos] };
            let wanted = group(old);
            waiting.retain(|pos| !wanted.contains(pos));
            let fits = |pos: &Pos| {
                group(*pos).len() == wanted.len() && group(*pos).iter().all(|it| left.contains(*it))
            };
            let nearest = nearest_where(old, &left, fits);
            for pos in nearest.into_iter().flat_map(group) {
                left.remove(pos);
                tiles.push((pos, Tile::PowerPill));
            }
        }
        let mut bare = self.pills.map_or(0, |pills| left.len().saturating_sub(pills));
        let mut cells = Vec::from_iter(left.iter().filter(|_| bare > 0));
        cells.sort_by_key(|pos| self.from_floor[*pos]);
        for pos in cells {
            let twins = self.symmetry.orbit(size, pos);
            if twins.len() <= bare && twins.iter().all(|twin| left.contains(*twin)) {
                bare -= twins.len();
                twins.iter().for_each(|twin| left.remove(*twin));
                tiles.extend(twins.into_iter().map(|twin| (twin, Tile::Floor)));
            }
        }
        tiles.extend(left.iter().map(|pos| (pos, Tile::Pill)));
        tiles
    }
}

impl Shape {
    fn at(pos: Pos, ground: &Ground) -> Self {
        let vertical = ground.exits(pos).filter(|(way, _)| way.is_vertical()).count();
        match (ground.exits(pos).count(), vertical) {
            (2, 0) => Self::Across,
            (2, 2) => Self::Down,
            _ => Self::Node,
        }
    }
}

/// The cell of `cells` that `fits` and is nearest to `centre`, searched in ever larger squares.
fn nearest_where(centre: Pos, cells: &Bits, fits: impl Fn(&Pos) -> bool) -> Option<Pos> {
    let size = cells.size();
    (0..size.width.max(size.height)).find_map(|distance| {
        let square = Rect::between(centre, centre).grown(distance, size);
        let fitting = square.outline().filter(|pos| cells.contains(*pos)).filter(&fits);
        fitting.min_by_key(|pos| pos.x.abs_diff(centre.x) + pos.y.abs_diff(centre.y))
    })
}

/// How many more cells of `tile` the requirements call for, or how many fewer. It aims a little
/// inside a range, since a layout seldom hits its target exactly.
fn shortfall(original: &Draft, tile: Tile, required: &Requirements) -> isize {
    let of_tile = |symbol: &str| original.dialect().legend().tile_of(symbol) == Some(tile);
    let Some((symbol, count)) = required.counts.iter().find(|(symbol, _)| of_tile(symbol)) else {
        return 0;
    };
    let found = original.cells_written_as(symbol).count();
    let missing = count.nearest(found) as isize - found as isize;
    missing + missing.signum() * ((count.most - count.least) / 2).min(4) as isize
}

/// The distance of each cell from the `floor`, or else from the middle, through walls too.
fn distances_from(floor: &[Pos], original: &Draft, corridors: &Ground) -> Grid<usize> {
    let size = original.size();
    let everywhere = Ground { cells: Bits::new(size).inverted(), ..*corridors };
    let middle = Pos::new(size.width / 2, size.height / 2);
    let mut flood = Flood::new(&everywhere, floor.first().copied().unwrap_or(middle));
    floor.iter().skip(1).for_each(|pos| flood.add_origin(*pos));
    Grid::from_fn(size, |pos| flood.distance(&everywhere, pos).unwrap_or(0))
}

fn symbols_by_shape(
    original: &Draft,
    corridors: &Ground,
    cells: &Bits,
) -> BTreeMap<(char, Shape), Symbol> {
    let mut used = BTreeMap::<(char, Shape), Vec<Symbol>>::new();
    for pos in cells.iter() {
        if let Some(Ink { tile, symbol: Some(symbol) }) = original.ink(pos) {
            used.entry((tile.symbol(), Shape::at(pos, corridors))).or_default().push(symbol);
        }
    }
    used.into_iter()
        .filter_map(|(key, symbols)| Some((key, commonest(symbols.into_iter())?)))
        .collect()
}

/// The walls on the edge of the grid, if they all have one symbol. Such a border does not follow
/// the shapes of the walls that touch it.
fn plain_border(original: &Draft) -> Bits {
    let edge = Rect { origin: Pos::default(), size: original.size() }.outline();
    let walls = Vec::from_iter(edge.filter(|pos| original.tile(*pos) == Some(Tile::Wall)));
    let is_plain = walls.iter().all(|pos| original.spelling(*pos) == original.spelling(walls[0]));
    Bits::from_cells(original.size(), walls.into_iter().filter(|_| is_plain))
}

/// Painting may respell the cells beside a change. This gives the `chosen` ones their symbols back.
fn with_symbols_of(original: &Draft, chosen: &Bits, maze: Draft) -> Draft {
    let respelled =
        Vec::from_iter(chosen.iter().filter(|pos| maze.spelling(*pos) != original.spelling(*pos)));
    if respelled.is_empty() {
        return maze;
    }
    let mut rows = maze.symbols();
    for pos in respelled {
        if let (Some(cell), Some(symbol)) = (rows[pos.y].get_mut(pos.x), original.spelling(pos)) {
            *cell = symbol;
        }
    }
    Draft::of_symbols(&rows, maze.dialect()).with_wall_style_of(original)
}
