//! Generates mazes that look like Pac-Man's, by tiling a coarse grid with random polyominoes.
//!
//! A [`Blueprint`] gives the size and the seed. A [`Lattice`] divides the map into blocks, with a
//! lane between neighbouring blocks. [`Pieces`] joins the blocks into polyominoes (I, L, T, +), and
//! a lane becomes a corridor wherever it separates two pieces. A crossing of lanes can never have
//! exactly one corridor, so there are no dead ends. No piece has a hole, so all corridors connect.
//!
//! An [`Order`] then makes that maze suit the dialect and the requirements of one file.

mod for_game;
mod lattice;
mod pieces;
mod source;

use std::ops::RangeInclusive;

pub(crate) use for_game::Order;
use lattice::Lattice;
use pieces::Pieces;
pub(crate) use source::Source;

use super::redraw::Obstruction;
use crate::lint::{Levels, Linter};
use crate::map::draft::{Draft, MAX_SIDE, Tile};
use crate::map::grid::{Grid, Pos, Rect, Size};
use crate::support::random::Random;

pub(crate) const SIDES: RangeInclusive<usize> = 11..=MAX_SIDE;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Blueprint {
    pub size: Size,
    pub seed: u64,
    pub tunnels: usize,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Impossible {
    #[error("a maze of {0} cannot be generated; the size must be from 11x11 to 1024x1024")]
    Size(Size),
    #[error("a maze of {size} has room for 0 to {most} tunnels")]
    Tunnels { size: Size, most: usize },
    /// The maze does not suit its game or its requirements: what is wrong, and what to do.
    #[error("{0}")]
    Unfit(String, String),
    #[error("the new maze could not be played, so a bot cannot measure it")]
    Unplayable,
    #[error("no map was found whose par could be proved under these rules")]
    NoPuzzle,
    #[error("no new maze fits: {0}")]
    Obstructed(#[from] Obstruction),
}

impl Blueprint {
    pub fn generate(&self) -> Result<Draft, Impossible> {
        if !SIDES.contains(&self.size.width) || !SIDES.contains(&self.size.height) {
            return Err(Impossible::Size(self.size));
        }
        let mut random = Random::new(self.seed);
        let lattice = Lattice::new(self.size, &mut random);
        let most = lattice.blocks().height - 1;
        if self.tunnels > most {
            return Err(Impossible::Tunnels { size: self.size, most });
        }
        let pieces = Pieces::new(&lattice, self.tunnels, &mut random);
        let mut tiles = carve(&lattice, &pieces, self.size);
        place_starts(&mut tiles, &lattice, &pieces);
        place_power_pills(&mut tiles, &mut random);
        let draft = Draft::from_tiles(&tiles);
        debug_assert!(
            Linter::new(Levels::pedantic()).check(&draft).diagnostics.is_empty(),
            "{self:?}\n{}",
            draft.text()
        );
        Ok(draft)
    }
}

/// Solid wall, with pills along each corridor and tunnel.
fn carve(lattice: &Lattice, pieces: &Pieces, size: Size) -> Grid<Tile> {
    let mut tiles = Grid::filled(size, Tile::Wall);
    let mut dig = |from: Pos, to: Pos| {
        for pos in Rect::between(from, to).positions() {
            tiles[pos] = Tile::Pill;
        }
    };
    let blocks = lattice.blocks();
    for corner in Size::new(blocks.width + 1, blocks.height + 1).positions() {
        if corner.x < blocks.width && pieces.has_corridor_above(corner) {
            dig(lattice.crossing(corner), lattice.crossing(Pos::new(corner.x + 1, corner.y)));
        }
        if corner.y < blocks.height && pieces.has_corridor_left_of(corner) {
            dig(lattice.crossing(corner), lattice.crossing(Pos::new(corner.x, corner.y + 1)));
        }
    }
    for mouth in &pieces.tunnels {
        let inner = lattice.crossing(*mouth);
        let outer = Pos::new(0, inner.y);
        dig(outer, inner);
        dig(size.mirror_x(outer), size.mirror_x(inner));
    }
    tiles
}

/// Places both starts in the middle column: the den in the top of its block, and Pac-Man below it.
fn place_starts(tiles: &mut Grid<Tile>, lattice: &Lattice, pieces: &Pieces) {
    let middle = (tiles.size().width - 1) / 2;
    let (den, blocks) = (lattice.den(), lattice.blocks());
    tiles[Pos::new(middle, lattice.crossing(den.origin).y + 1)] = Tile::Den;

    // Up to two lanes further down than the one under the den, which is always a corridor.
    let under_den = Pos::new(blocks.width / 2, den.origin.y + den.size.height);
    let lane = [2, 1]
        .map(|further| Pos::new(under_den.x, under_den.y + further))
        .into_iter()
        .find(|lane| lane.y < blocks.height && pieces.has_corridor_above(*lane))
        .unwrap_or(under_den);
    tiles[Pos::new(middle, lattice.crossing(lane).y)] = Tile::Pacman;
}

/// Places a power pill near each corner, in the outermost lanes.
fn place_power_pills(tiles: &mut Grid<Tile>, random: &mut Random) {
    let size = tiles.size();
    for row in [1 + random.below(3), size.height - 2 - random.below(3)] {
        let nearest = (0..size.height)
            .map(|y| Pos::new(1, y))
            .filter(|pos| tiles[*pos] == Tile::Pill)
            .min_by_key(|pos| pos.y.abs_diff(row));
        if let Some(pos) = nearest {
            tiles[pos] = Tile::PowerPill;
            tiles[size.mirror_x(pos)] = Tile::PowerPill;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::map::draft::Cell;
    use crate::map::grid::Direction;
    use crate::testing::seeded;

    fn generate(size: Size, seed: u64, tunnels: usize) -> Result<Draft, Impossible> {
        Blueprint { size, seed, tunnels }.generate()
    }

    /// Asserts that a maze passes every check, is what was asked for, and is laid out classically.
    fn assert_sound(draft: &Draft, size: Size, tunnels: usize) {
        let text = draft.text();
        let diagnostics = Linter::new(Levels::pedantic()).check(draft).diagnostics;
        assert!(diagnostics.is_empty(), "{}\n{text}", diagnostics[0]);

        assert_eq!(draft.size(), size);
        let mouths = size.edge(Direction::Left).filter(|pos| draft.tile(*pos) != Some(Tile::Wall));
        assert_eq!(mouths.count(), tunnels, "tunnels of\n{text}");
        assert_eq!(draft.find(Cell::Tile(Tile::PowerPill)).count(), 4, "power pills of\n{text}");

        let pacman = draft.find(Cell::Tile(Tile::Pacman)).next().unwrap();
        let den = draft.find(Cell::Tile(Tile::Den)).next().unwrap();
        let middle = (size.width - 1) / 2;
        assert_eq!(den.x, middle, "the den of\n{text}");
        assert_eq!(pacman.x, middle, "Pac-Man of\n{text}");
        assert!(pacman.y > den.y, "Pac-Man is not below the den in\n{text}");
    }

    #[test]
    fn every_small_size_and_the_largest_are_sound() {
        let mut sizes = vec![Size::new(1024, 11), Size::new(11, 1024), Size::new(1024, 1024)];
        for width in 11..34 {
            sizes.extend((11..34).map(|height| Size::new(width, height)));
        }
        for size in sizes {
            let seed = size.area() as u64;
            assert_sound(&generate(size, seed, 1).unwrap(), size, 1);
        }
    }

    #[test]
    fn seeds_repeat_and_differ() {
        let maze = |seed| generate(Size::new(28, 31), seed, 1).unwrap().text().to_owned();
        assert_eq!((0..200).map(maze).collect::<BTreeSet<_>>().len(), 200);
        insta::assert_snapshot!(maze(1));
    }

    #[test]
    fn impossible_requests_name_what_works() {
        assert_eq!(
            generate(Size::new(10, 31), 0, 1).unwrap_err().to_string(),
            "a maze of 10x31 cannot be generated; the size must be from 11x11 to 1024x1024"
        );
        assert_eq!(
            generate(Size::new(28, 31), 0, 9).unwrap_err().to_string(),
            "a maze of 28x31 has room for 0 to 8 tunnels"
        );
    }

    proptest! {
        #![proptest_config(seeded(1500))]

        #[test]
        fn any_maze_passes_every_check(
            width in 11..80_usize,
            height in 11..80_usize,
            seed: u64,
            tunnels in prop_oneof![0..3_usize, 0..30_usize],
        ) {
            let size = Size::new(width, height);
            // Where there is no room for so many tunnels, the most that the refusal names must fit.
            let tunnels = match generate(size, seed, tunnels) {
                Err(Impossible::Tunnels { most, .. }) => most,
                _ => tunnels,
            };
            let maze = generate(size, seed, tunnels).unwrap();
            assert_sound(&maze, size, tunnels);
        }
    }
}
