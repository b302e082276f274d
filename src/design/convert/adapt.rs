//! A map as bare tiles, changed step by step until another dialect can hold it.

use super::fit;
use crate::design::compare::Comparison;
use crate::lint::Diagnostic;
use crate::map::dialect::{Dialect, GhostStarts, MAX_SIDE, Tile};
use crate::map::draft::Draft;
use crate::map::grid::{Bits, Direction, Edges, Flood, Grid, Ground, Pos, Size};
use crate::map::terrain::{StartOrigin, Terrain, unwritten_starts};
use crate::support::text::count;

pub(super) struct Adaptation {
    pub tiles: Grid<Tile>,
    edges: Edges,
    pub remarks: Vec<String>,
    /// The starts in the order of their symbols, for a dialect that has one of each.
    pub ghosts: Vec<Pos>,
    /// The starts that play uses where the grid has none, and that are worth writing in.
    unwritten: Vec<(Pos, Tile)>,
}

impl Adaptation {
    /// `None` if the rows are uneven.
    pub fn of(draft: &Draft, mut remarks: Vec<String>) -> Option<Self> {
        let terrain = Terrain::of(draft)?;
        let tiles = Grid::from_fn(draft.size(), |pos| {
            draft.cell(pos).and_then(|cell| cell.likely()).unwrap_or(Tile::Floor)
        });
        let is_space = |pos| draft.spelling(pos).is_some_and(|symbol| symbol == " ");
        if draft.size().edge(Direction::Right).all(is_space) {
            let remark = "every row ends in floor; if that is stray white space, remove it and \
                convert again";
            remarks.push(remark.into());
        }
        let unwritten = starts_to_write(&terrain);
        Some(Self { tiles, edges: terrain.open.edges, remarks, ghosts: Vec::new(), unwritten })
    }

    /// An export has both starts in its grid, even if the game's own file has none. Where `source`
    /// still has such a start on the cell that play uses in `old`, that cell gets its tile back.
    pub fn restore_cells_under_starts(&mut self, old: &Draft, source: &Draft) {
        let starts = unwritten_starts(old);
        if starts.is_empty() {
            return;
        }
        let Comparison { rows, columns, .. } = Comparison::of(old, source);
        let (rows, columns) = (rows.new_places(), columns.new_places());
        for start in starts {
            if let (Some(x), Some(y)) = (columns[start.pos.x], rows[start.pos.y])
                && let Some(tile) = old.tile(start.pos)
                && self.tiles[Pos::new(x, y)] == start.tile
            {
                self.tiles[Pos::new(x, y)] = tile;
            }
        }
    }

    pub fn adapt(&mut self, to: &Dialect) -> Result<(), Box<Diagnostic>> {
        self.write_starts(to);
        self.replace_tiles(to);
        self.match_edges(to);
        let limit = to.spec().size.unwrap_or(Size::new(MAX_SIDE, MAX_SIDE));
        fit::check(self.tiles.size(), limit, to)?;
        let reachable = self.settle_starts(to);
        if !to.has(Tile::Floor) {
            self.cover_floor(&reachable, to);
        }
        if let Some(size) = to.spec().size.filter(|size| *size != self.tiles.size()) {
            let ground = self.ground(&[Tile::Wall]);
            self.remarks.push(fit::pad(&mut self.tiles, &ground, size));
        }
        if to.spec().ghosts == GhostStarts::OneOfEach {
            self.add_ghosts(to.most_of(Tile::Den).unwrap_or(0));
        }
        Ok(())
    }

    /// The cells that have none of the `blocking` tiles.
    fn ground(&self, blocking: &[Tile]) -> Ground {
        let open = self.tiles.iter().filter(|(_, tile)| !blocking.contains(tile));
        Ground {
            cells: Bits::from_cells(self.tiles.size(), open.map(|(pos, _)| pos)),
            edges: self.edges,
        }
    }

    fn find(&self, wanted: Tile) -> Vec<Pos> {
        self.tiles.find(wanted).collect()
    }

    fn fill(&mut self, cells: &[Pos], tile: Tile) {
        for pos in cells {
            self.tiles[*pos] = tile;
        }
    }

    fn write_starts(&mut self, to: &Dialect) {
        for (pos, tile) in std::mem::take(&mut self.unwritten) {
            if to.has(tile) {
                self.tiles[pos] = tile;
                let remark = format!("the grid had no {}: put one at {}", tile.noun(), place(pos));
                self.remarks.push(remark);
            }
        }
    }

    /// Floor is left for later, since what becomes of it depends on the starts.
    fn replace_tiles(&mut self, to: &Dialect) {
        for tile in Tile::ALL.into_iter().filter(|tile| !to.has(*tile) && *tile != Tile::Floor) {
            let new = if tile == Tile::PowerPill && to.has(Tile::Pill) {
                Tile::Pill
            } else {
                Tile::Floor
            };
            let cells = self.find(tile);
            self.fill(&cells, new);
            let lost = if tile == Tile::Other { "fruit or portal" } else { tile.noun() };
            if !cells.is_empty() {
                let (name, cells) = (to.name(), count(cells.len(), "cell"));
                self.remarks.push(format!(
                    "the {name} dialect has no {lost}: wrote {cells} as {}",
                    new.noun()
                ));
            }
        }
    }

    /// An open edge would become a tunnel, or a way off the map, so it gets a wall along it.
    fn match_edges(&mut self, to: &Dialect) {
        if self.edges == to.spec().edges {
            return;
        }
        self.edges = to.spec().edges;
        let size = self.tiles.size();
        let thickness = |way| usize::from(size.edge(way).any(|pos| self.tiles[pos] != Tile::Wall));
        let (top, bottom) = (thickness(Direction::Up), thickness(Direction::Down));
        let (left, right) = (thickness(Direction::Left), thickness(Direction::Right));
        let walled = Size::new(size.width + left + right, size.height + top + bottom);
        if walled != size {
            self.tiles = fit::placed(&self.tiles, walled, Pos::new(left, top));
            let reason = match self.edges {
                Edges::Stop => format!("{} has no tunnels", to.name()),
                Edges::Wrap => "the source does not wrap".into(),
            };
            self.remarks.push(format!(
                "added a wall along each open edge, since {reason}; the map is now {walled}"
            ));
        }
    }

    /// Removes or adds starts to suit `to`, and returns the cells that Pac-Man can reach. If the
    /// map has no Pac-Man, every open cell counts, because only the author can say where he starts.
    fn settle_starts(&mut self, to: &Dialect) -> Bits {
        let ground = self.ground(&[Tile::Wall, Tile::Door]);
        let pacman = self.keep(Tile::Pacman, 1, &ground.cells);
        let reachable = match pacman {
            Some(start) => ground.reachable_from(&[start]),
            None => ground.cells.clone(),
        };
        let den = self.keep(Tile::Den, to.most_of(Tile::Den).unwrap_or(usize::MAX), &reachable);
        if let Some(start) = pacman
            && den.is_none()
            && to.needs(Tile::Den)
        {
            self.add_den_far_from(start, &ground);
        }
        reachable
    }

    fn add_den_far_from(&mut self, start: Pos, ground: &Ground) {
        let mut flood = Flood::new(ground, start);
        let is_free = |pos: &Pos| matches!(self.tiles[*pos], Tile::Floor | Tile::Pill);
        let Some(den) = flood.finish(ground).iter().copied().rfind(is_free) else {
            return;
        };
        self.tiles[den] = Tile::Den;
        let place = place(den);
        let remark = format!("there was no ghost start: put G on the farthest cell, at {place}");
        self.remarks.push(remark);
    }

    /// Adds ghost starts near the first one, until there are as many as `wanted`.
    fn add_ghosts(&mut self, wanted: usize) {
        self.ghosts = self.find(Tile::Den);
        if self.ghosts.is_empty() || self.ghosts.len() >= wanted {
            return;
        }
        let missing = wanted - self.ghosts.len();
        let cells = fit::cells_for_ghosts(&self.tiles, &self.ground(&[Tile::Wall]), self.ghosts[0]);
        let added = &cells[..missing.min(cells.len())];
        self.fill(added, Tile::Den);
        self.ghosts.extend(added);
        self.remarks.push(format!(
            "each ghost needs a start of its own: {missing} more took the cells nearest to G"
        ));
    }

    /// Keeps at most `most` cells of a start `tile`, choosing `preferred` cells first, and turns
    /// the rest into floor. Returns the first cell that is kept.
    fn keep(&mut self, tile: Tile, most: usize, preferred: &Bits) -> Option<Pos> {
        let mut all = self.find(tile);
        all.sort_by_key(|pos| !preferred.contains(*pos));
        let first = *all.first()?;
        if all.len() > most {
            self.fill(&all[most..], Tile::Floor);
            let who = if tile == Tile::Den { "ghost" } else { "Pac-Man" };
            let kept = if most == 1 {
                format!("the one at {}", place(first))
            } else {
                format!("the first {most}")
            };
            self.remarks.push(format!("of {} {who} starts, kept {kept}", all.len()));
        }
        Some(first)
    }

    /// Replaces floor, for a dialect that has none. Floor that Pac-Man cannot reach becomes wall.
    fn cover_floor(&mut self, reachable: &Bits, to: &Dialect) {
        let (near, far): (Vec<Pos>, Vec<Pos>) =
            self.find(Tile::Floor).into_iter().partition(|pos| reachable.contains(*pos));
        self.fill(&near, to.blank());
        self.fill(&far, Tile::Wall);
        if !near.is_empty() {
            self.remarks.push(format!("laid pills on {} of bare floor", count(near.len(), "cell")));
        }
        if !far.is_empty() {
            let cells = count(far.len(), "cell");
            self.remarks.push(format!("walled up {cells} of floor that Pac-Man cannot reach"));
        }
    }
}

/// The starts that play uses where the grid has none.
fn starts_to_write(terrain: &Terrain) -> Vec<(Pos, Tile)> {
    let mut starts = Vec::new();
    if terrain.pacmen.origin != StartOrigin::Grid {
        starts.extend(terrain.pacmen.cells.iter().map(|pos| (*pos, Tile::Pacman)));
    }
    // A den that was picked automatically is kept only if it is in a house that Pac-Man cannot
    // enter.
    let dens = terrain.ghost_starts();
    let is_in_a_house = |den: &Pos| terrain.reachable().is_some_and(|cells| !cells.contains(*den));
    let is_meant = dens.origin == StartOrigin::Settings || dens.cells.iter().any(is_in_a_house);
    if dens.origin != StartOrigin::Grid && is_meant {
        starts.extend(dens.cells.iter().map(|pos| (*pos, Tile::Den)));
    }
    starts
}

fn place(pos: Pos) -> String {
    format!("row {} column {}", pos.row(), pos.column())
}
