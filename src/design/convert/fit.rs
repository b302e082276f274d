//! Making a map suit a game that loads only one size, or one number of ghosts.

use super::adapt::Adaptation;
use crate::lint::{DOES_NOT_FIT, Diagnostic};
use crate::map::dialect::{Dialect, Tile};
use crate::map::grid::{Direction, Flood, Grid, Pos, Rect, Size};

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

/// Centres the map in wall, through which its tunnels are carried on.
pub(super) fn pad(map: &mut Adaptation, size: Size) {
    let old = map.tiles.size();
    if old == size {
        return;
    }
    let ground = map.ground(&[Tile::Wall]);
    let origin = Pos::new((size.width - old.width) / 2, (size.height - old.height) / 2);
    map.tiles = placed(&map.tiles, size, origin);
    let mut tunnels = "";
    for way in Direction::ALL {
        let is_mouth = |pos: &Pos| {
            ground.contains(*pos) && ground.neighbour(*pos, way).is_some_and(|to| to != *pos)
        };
        for mouth in old.edge(way).filter(is_mouth).map(|pos| pos.offset(origin)) {
            let onward = Rect::between(mouth, size.to_edge(mouth, way)).positions();
            for pos in onward.filter(|pos| *pos != mouth) {
                map.tiles[pos] = Tile::Floor;
            }
            tunnels = ", with its tunnels carried on to the edge";
        }
    }
    map.remarks.push(format!("padded the {old} map with wall to {size}{tunnels}"));
}

/// Adds ghost starts until there are as many as `wanted`: on the cells nearest to the first den or,
/// where there are too few, in the walls nearest to it.
pub(super) fn add_ghosts(map: &mut Adaptation, wanted: usize) {
    let dens = map.find(Tile::Den);
    map.ghosts.clone_from(&dens);
    if dens.is_empty() || dens.len() >= wanted {
        return;
    }
    let den = dens[0];
    let size = map.tiles.size();
    let ground = map.ground(&[Tile::Wall]);
    let mut flood = Flood::new(&ground, den);
    let is_free = |pos: &Pos| matches!(map.tiles[*pos], Tile::Pill | Tile::Floor);
    let near = flood.finish(&ground).iter().copied().filter(is_free);
    let mut walls = map.find(Tile::Wall);
    walls.sort_by_key(|pos| size.crow_distance(*pos, den));
    let missing = wanted - dens.len();
    let starts: Vec<Pos> =
        near.chain(walls).chain(map.find(Tile::PowerPill)).take(missing).collect();
    for pos in &starts {
        map.tiles[*pos] = Tile::Den;
    }
    map.ghosts.extend(starts);
    let remark =
        format!("each ghost needs a start of its own: {missing} more took the cells nearest to G");
    map.remarks.push(remark);
}
