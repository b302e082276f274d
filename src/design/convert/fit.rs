//! Making a map suit a game that loads only one size, or one number of ghosts.

use crate::lint::{DOES_NOT_FIT, Diagnostic};
use crate::map::dialect::{Dialect, Tile};
use crate::map::grid::{Direction, Flood, Grid, Ground, Pos, Rect, Size};

pub(super) fn check(size: Size, limit: Size, to: &Dialect) -> Result<(), Box<Diagnostic>> {
    if size.width <= limit.width && size.height <= limit.height {
        return Ok(());
    }
    Err(Box::new(DOES_NOT_FIT.on(Diagnostic::new(
        format!("the map is {size}, and {} needs {limit} or less", to.name()),
        format!("delete rows or columns in the editor, or generate a maze with --size {limit}"),
    ))))
}

/// `tiles` at `origin`, in a grid of wall.
pub(super) fn placed(tiles: &Grid<Tile>, size: Size, origin: Pos) -> Grid<Tile> {
    let mut larger = Grid::filled(size, Tile::Wall);
    for (pos, tile) in tiles.iter() {
        larger[pos.offset(origin)] = tile;
    }
    larger
}

/// Centres `tiles` in a grid of wall, extends the tunnels of `ground` to the new edges, and returns
/// a remark that says so.
pub(super) fn pad(tiles: &mut Grid<Tile>, ground: &Ground, size: Size) -> String {
    let old = tiles.size();
    let origin = Pos::new((size.width - old.width) / 2, (size.height - old.height) / 2);
    *tiles = placed(tiles, size, origin);
    let mut tunnels = "";
    for way in Direction::ALL {
        let is_mouth = |pos: &Pos| {
            ground.contains(*pos) && ground.neighbour(*pos, way).is_some_and(|to| to != *pos)
        };
        for mouth in old.edge(way).filter(is_mouth).map(|pos| pos.offset(origin)) {
            let onward = Rect::between(mouth, size.to_edge(mouth, way)).positions();
            for pos in onward.filter(|pos| *pos != mouth) {
                tiles[pos] = Tile::Floor;
            }
            tunnels = ", and extended its tunnels to the edge";
        }
    }
    format!("padded the {old} map with wall to {size}{tunnels}")
}

/// Cells for more ghost starts, best first: the free cells of `ground` by their distance from
/// `den`, then the walls nearest to `den`, and last the power pills.
pub(super) fn cells_for_ghosts(tiles: &Grid<Tile>, ground: &Ground, den: Pos) -> Vec<Pos> {
    let mut flood = Flood::new(ground, den);
    let is_free = |pos: &Pos| matches!(tiles[*pos], Tile::Pill | Tile::Floor);
    let near = flood.finish(ground).iter().copied().filter(is_free);
    let mut walls: Vec<Pos> = tiles.find(Tile::Wall).collect();
    walls.sort_by_key(|pos| tiles.size().crow_distance(*pos, den));
    near.chain(walls).chain(tiles.find(Tile::PowerPill)).collect()
}
