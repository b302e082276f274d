//! The cells that a new maze must keep, and why.

use super::obstruction::Kept;
use super::{House, Obstruction, Scope, Style};
use crate::design::symmetry::Symmetry;
use crate::map::draft::{Cell, Draft, Tile};
use crate::map::grid::{Bits, Direction, Edges, Grid, Ground, Pos, Rect, Size};
use crate::map::terrain::{StartOrigin, Terrain};
use crate::support::tally::commonest;

/// Walls around the ghosts that span more cells than this, and more than an eighth of the maze, are
/// ordinary walls and no house.
const SMALL_HOUSE: usize = 48;
/// A game whose grid has no symbol for a start often leaves just that cell without a pill. With
/// more such cells than this, they are a pattern and no starts.
const MOST_BARE_CELLS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fixture {
    Outline,
    House,
    Tunnel,
    Start,
    /// Fruit, a portal or the like.
    Symbol,
    Chosen,
    /// The image of a cell that stays, or a cell that one needs beside it.
    Implied,
}

pub(super) struct Fixtures {
    reasons: Grid<Option<Fixture>>,
    /// The border, with the scenery and the thick walls that join it.
    pub outline: Bits,
    /// The cells that the user said must not change, not even in their symbols.
    pub chosen: Bits,
}

/// Where Pac-Man can go. A start that the settings fix counts, even if a wall is there now.
pub(super) fn corridors(terrain: &Terrain) -> Ground {
    let all = || terrain.walkable().region_with_most(&terrain.walkable().cells);
    let mut cells = terrain.reachable().cloned().unwrap_or_else(all);
    walled_starts(terrain)
        .filter(|pos| terrain.size().contains(*pos))
        .for_each(|pos| cells.insert(pos));
    Ground { cells, edges: terrain.open.edges }
}

fn walled_starts(terrain: &Terrain) -> impl Iterator<Item = Pos> {
    let starts = [(Tile::Pacman, &terrain.pacmen), (Tile::Den, &terrain.dens)].into_iter();
    let walled = starts.filter(|(_, starts)| starts.cells.is_empty());
    let cells = walled.flat_map(|(tile, _)| terrain.dialect.fixed(tile)).copied();
    // Opening only one side would spoil the symmetry.
    let image = |pos| {
        Some(pos)
            .filter(|pos| terrain.size().contains(*pos) && terrain.is_mirrored())
            .map(|pos| terrain.size().mirror_x(pos))
    };
    cells.flat_map(move |pos| [Some(pos), image(pos)]).flatten()
}

impl Fixtures {
    pub fn find(
        original: &Draft,
        terrain: &Terrain,
        corridors: &Ground,
        style: Style,
        scope: &Scope,
    ) -> Result<Self, Obstruction> {
        let size = terrain.size();
        let inside = Rect::new(1, 1, size.width.saturating_sub(2), size.height.saturating_sub(2));
        if let Some(pos) = walled_starts(terrain).find(|pos| !inside.contains(*pos)) {
            return Err(Obstruction::StartOutside(pos, size));
        }
        let mut areas = scope.keep.iter().chain(&scope.only);
        if let Some(area) = areas.find(|area| !size.contains(area.end())) {
            return Err(Obstruction::Outside(*area, size));
        }
        let chosen = scope.kept_cells(size);
        let mut outline =
            outline(&corridors.cells.without(&outside(original, corridors, style)), style);
        // Whoever selects only solid wall wants corridors dug there.
        if !scope.only.is_empty() && chosen.or(&outline).inverted().len() < style.wall.area() {
            outline = Bits::from_cells(size, Rect { origin: Pos::default(), size }.outline());
        }
        let mut fixtures = Self { reasons: Grid::filled(size, None), outline, chosen };
        fixtures.keep(Fixture::Start, starts(original, terrain, corridors).iter());
        fixtures.keep(Fixture::Symbol, original.find(Cell::Tile(Tile::Other)));
        if scope.house == House::Kept {
            fixtures.keep(Fixture::House, house(terrain, corridors, &fixtures.outline).iter());
        }
        fixtures.keep(Fixture::Tunnel, tunnels(corridors).iter());
        fixtures.keep(Fixture::Outline, fixtures.outline.clone().iter());
        fixtures.keep(Fixture::Outline, Rect { origin: Pos::default(), size }.outline());
        fixtures.keep(Fixture::Chosen, fixtures.chosen.clone().iter());
        // A corridor that runs all round a kept area stays too, so that a logo stays readable.
        for margin in scope.keep.iter().map(|area| area.grown(1, size)) {
            if margin.outline().all(|pos| corridors.contains(pos) || !inside.contains(pos)) {
                fixtures.keep(Fixture::Implied, margin.outline());
            }
        }
        // Scenery that stays must also stay sealed.
        let scenery = terrain.open.cells.without(&corridors.cells).without(&fixtures.free());
        fixtures.keep(Fixture::Implied, scenery.grown().without(&corridors.cells).iter());
        Ok(fixtures)
    }

    /// The symmetry that the new maze can have, for which the images of all fixtures now stay too.
    /// An area to redraw that lies mostly on one side cannot be drawn symmetrically.
    pub fn settle_symmetry(
        &mut self,
        own: Symmetry,
        mirror: Option<Symmetry>,
        scope: &Scope,
    ) -> Symmetry {
        let (free, fixed) = (self.free(), self.free().inverted());
        let can_have = |axis: Symmetry| {
            scope.only.is_empty() || 2 * free.without(&axis.with_images(&fixed)).len() > free.len()
        };
        let symmetry = mirror.unwrap_or_else(|| Symmetry {
            left_right: own.left_right && can_have(Symmetry { top_bottom: false, ..own }),
            top_bottom: own.top_bottom && can_have(Symmetry { left_right: false, ..own }),
        });
        self.keep(Fixture::Implied, symmetry.with_images(&fixed).iter());
        symmetry
    }

    /// The cells that may change.
    pub fn free(&self) -> Bits {
        Bits::from_cells(self.reasons.size(), self.reasons.find(None))
    }

    /// The kept cell that is nearest to `pos`, to blame for a failure there.
    pub fn nearest(&self, pos: Pos) -> Kept {
        let kept = self.reasons.iter().filter_map(|(at, reason)| Some((reason?, at)));
        let named = kept.filter(|(reason, _)| *reason != Fixture::Implied);
        let distance = |(reason, at): &Kept| {
            (at.x.abs_diff(pos.x) + at.y.abs_diff(pos.y), *reason == Fixture::Outline)
        };
        named.min_by_key(distance).unwrap_or((Fixture::Outline, pos))
    }

    /// What covers most of the cells that were to be redrawn.
    pub fn commonest(&self, scope: &Scope) -> Fixture {
        let is_wanted =
            |pos: &Pos| scope.only.is_empty() || scope.only.iter().any(|area| area.contains(*pos));
        let reasons = self.reasons.iter().filter(|(pos, _)| is_wanted(pos));
        commonest(reasons.filter_map(|(_, reason)| reason)).unwrap_or(Fixture::Chosen)
    }

    /// A cell that stays for several reasons keeps the first.
    fn keep(&mut self, reason: Fixture, cells: impl Iterator<Item = Pos>) {
        for pos in cells {
            self.reasons[pos].get_or_insert(reason);
        }
    }
}

impl Fixture {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Outline => "the maze's outline",
            Self::House => "the ghost house",
            Self::Tunnel => "the tunnel",
            Self::Start => "the start",
            Self::Symbol => "the special symbol",
            Self::Chosen => "the kept area",
            Self::Implied => "the mirror image of what is kept",
        }
    }
}

impl Scope {
    fn kept_cells(&self, size: Size) -> Bits {
        let cells =
            |areas: &[Rect]| Bits::from_cells(size, areas.iter().flat_map(|area| area.positions()));
        if self.only.is_empty() {
            cells(&self.keep)
        } else {
            cells(&self.only).inverted().or(&cells(&self.keep))
        }
    }
}

/// The cells that a block larger than any wall can cover, if it slides in from outside the map
/// without touching a corridor. Thin walls that stick out from the border are no part of it.
fn outline(corridors: &Bits, style: Style) -> Bits {
    let block = Size::new(style.wall.width + 2, style.wall.height + 2);
    let (size, margin) = (corridors.size(), Pos::new(block.width, block.height));
    let padded = Size::new(size.width + 2 * margin.x, size.height + 2 * margin.y);
    let solid = Bits::from_cells(padded, corridors.iter().map(|pos| pos.offset(margin))).inverted();
    let covered = solid.eroded(block).reachable_from(&[Pos::default()], Edges::Stop).dilated(block);
    Bits::from_cells(size, size.positions().filter(|pos| covered.contains(pos.offset(margin))))
}

/// Bare floor around the border, which a tunnel happens to lead to.
fn outside(original: &Draft, corridors: &Ground, style: Style) -> Bits {
    let size = corridors.size();
    let edge = Bits::from_cells(size, Rect { origin: Pos::default(), size }.outline());
    let room = Size::new(style.corridor + 1, style.corridor + 1);
    let bare = Bits::from_cells(size, original.find(Cell::Tile(Tile::Floor))).and(&corridors.cells);
    let wide = bare.eroded(room).dilated(room).or(&bare.and(&edge));
    let cells = wide.reachable_from(&Vec::from_iter(wide.and(&edge).iter()), Edges::Stop);
    // A blank field without a border is all bare floor, and no outside.
    if 2 * cells.len() > size.area() { Bits::new(size) } else { cells }
}

fn starts(original: &Draft, terrain: &Terrain, corridors: &Ground) -> Bits {
    let marked = terrain.pacmen.cells.iter().chain(&terrain.dens.cells).copied();
    let mut starts = Bits::from_cells(terrain.size(), marked.chain(walled_starts(terrain)));
    if terrain.pacmen.origin == StartOrigin::Picked {
        let is_floor = |pos: &Pos| original.tile(*pos) == Some(Tile::Floor);
        let has_pills_around = |pos: &Pos| {
            let near = Rect::between(*pos, *pos).grown(2, terrain.size()).positions();
            near.filter(|pos| corridors.contains(*pos) && is_floor(pos)).count() <= 2
        };
        let bare = Vec::from_iter(corridors.cells.iter().filter(is_floor).filter(has_pills_around));
        bare.iter().filter(|_| bare.len() <= MOST_BARE_CELLS).for_each(|pos| starts.insert(*pos));
    }
    starts
}

/// The doors and what is behind them or, without doors, the ghosts' starts; the walls around those;
/// and the corridor around these walls.
fn house(terrain: &Terrain, corridors: &Ground, outline: &Bits) -> Bits {
    let size = terrain.size();
    let dens = Bits::from_cells(size, terrain.dens.cells.iter().copied());
    let doors = Vec::from_iter(terrain.doors.iter().chain(dens.without(&corridors.cells).iter()));
    let behind_doors =
        terrain.open.cells.without(&corridors.cells).reachable_from(&doors, Edges::Stop);
    let walls = corridors.cells.or(outline).inverted();
    let mut rooms = match (doors.is_empty(), dens.is_empty()) {
        (false, _) => behind_doors,
        (true, false) => dens,
        (true, true) => unmarked_house(terrain, &walls),
    };
    let mut house = Bits::new(size);
    while let Some(first) = rooms.nth(0) {
        let room = rooms.grown().reachable_from(&[first], Edges::Stop).and(&rooms);
        rooms = rooms.without(&room);
        let touching = Vec::from_iter(room.grown().and(&walls).iter());
        let bounds = walls.reachable_from(&touching, Edges::Stop).bounds();
        let is_house = |bounds: &Rect| {
            bounds.size.area() <= SMALL_HOUSE.max(size.area() / 8)
                && room.iter().any(|pos| bounds.contains(pos))
        };
        house = house.or(&match bounds.filter(is_house) {
            Some(bounds) => Bits::from_cells(size, bounds.grown(1, size).positions()),
            // Ghosts that start in an ordinary corridor have no house.
            None if doors.is_empty() => room,
            None => room.grown(),
        });
    }
    house
}

/// A game that marks neither doors nor ghosts has them in its code. Its house is then the largest
/// sealed room near the middle of the maze.
fn unmarked_house(terrain: &Terrain, walls: &Bits) -> Bits {
    let size = terrain.size();
    let middle =
        Rect::new(size.width / 3, size.height / 3, size.width.div_ceil(3), size.height.div_ceil(3));
    let sealed = Ground { cells: terrain.open.cells.and(walls), edges: Edges::Stop };
    let wanted = Bits::from_cells(size, middle.positions()).and(&sealed.cells);
    if wanted.is_empty() { wanted } else { sealed.region_with_most(&wanted) }
}

/// Each corridor from an open edge up to its first junction.
fn tunnels(corridors: &Ground) -> Bits {
    let size = corridors.size();
    let mut tunnels = Bits::new(size);
    for way in Direction::ALL {
        for mouth in corridors.cells.on_edge(way.opposite()) {
            let mut here = Some(mouth);
            while let Some(pos) = here.filter(|pos| corridors.contains(*pos)) {
                tunnels.insert(pos);
                let turns =
                    corridors.exits(pos).any(|(exit, _)| exit.is_vertical() != way.is_vertical());
                here = size.step_inside(pos, way).filter(|_| !turns);
            }
        }
    }
    tunnels
}
