//! The tile that each symbol stands for, by how many there are and where they lie.

use super::Guessed;
use super::network::{Network, outline};
use super::sketch::Sketch;
use crate::dialect::Tile;
use crate::grid::{Bits, Direction, Edges, Ground, Pos, Size};

/// A symbol with no more cells than this marks things, not stretches of maze.
const FEW: usize = 8;

/// What games usually mean by a character, which settles doubts.
const USUAL: [(&str, Tile); 7] = [
    (".·•", Tile::Pill),
    ("oO*", Tile::PowerPill),
    ("P@", Tile::Pacman),
    ("G", Tile::Den),
    ("-=~^D", Tile::Door),
    (" _", Tile::Floor),
    ("#WX%█", Tile::Wall),
];

pub(super) fn assign(sketch: &Sketch, network: &Network) -> Vec<Guessed> {
    let mut scene = Scene::new(sketch, network);
    scene.close_wall_numbers();
    scene.find_door();
    scene.open_what_is_no_wall();
    scene.find_pills();
    scene.find_power_pills();
    scene.find_pacman();
    (0..sketch.symbols.len()).map(|index| scene.conclude(index)).collect()
}

struct Scene<'a> {
    sketch: &'a Sketch,
    corridors: Bits,
    /// `None` for an open symbol whose role is not known yet.
    tiles: Vec<Option<Tile>>,
}

impl<'a> Scene<'a> {
    fn new(sketch: &'a Sketch, network: &Network) -> Self {
        let tiles =
            network.is_open.iter().map(|is_open| (!is_open).then_some(Tile::Wall)).collect();
        Self { sketch, corridors: network.corridors.clone(), tiles }
    }

    /// Games number their wall pieces together, so a rare number among theirs is one more piece.
    fn close_wall_numbers(&mut self) {
        let number = |index: usize| self.text(index).parse::<u32>().ok().filter(|it| *it > 9);
        let walls =
            self.all().filter(|index| self.tiles[*index].is_some() && self.cells(*index).len() > 2);
        let walls: Vec<u32> = walls.filter_map(number).collect();
        let is_near =
            |found: u32| walls.iter().filter(|wall| wall.abs_diff(found) <= found / 3).count() >= 3;
        let is_piece =
            |index: &usize| self.cells(*index).len() <= FEW && number(*index).is_some_and(is_near);
        for index in self.unknown().filter(is_piece).collect::<Vec<_>>() {
            self.corridors = self.corridors_without(index);
            self.tiles[index] = Some(Tile::Wall);
        }
    }

    /// A few cells in the middle, or the whole house, between the corridors and what is not them.
    fn find_door(&mut self) {
        let is_door = |index: &usize| {
            let (cells, corridors) = (self.cells(*index), self.corridors_without(*index));
            let touching = cells.and(&around(&corridors)).len();
            let is_gate = |pos: Pos| {
                [Direction::Up, Direction::Down].into_iter().any(|way| {
                    let (outside, inside) =
                        (self.size().step(pos, way), self.size().step(pos, way.opposite()));
                    corridors.contains(outside) && self.is_indoors(inside, &corridors)
                })
            };
            // A ghost that waits outside may hide half of the door.
            let is_gateway = 2 * cells.iter().filter(|pos| is_gate(*pos)).count() >= cells.len();
            let is_one_piece = self.ground(cells).region_with_most(cells) == *cells;
            let is_house = cells.len() >= 4 && touching < cells.len();
            self.is_central(*index)
                && is_one_piece
                && 2 * cells.len() < corridors.len()
                && (1..=4).contains(&touching)
                && !matches!(self.usual(*index), Some(Tile::Pacman | Tile::Floor))
                && (is_house && self.usual(*index) != Some(Tile::Den) || is_gateway)
        };
        let off_centre = |index: &usize| {
            let cells = self.cells(*index);
            let middle = cells.iter().map(|pos| 2 * pos.x + 1).sum::<usize>() / cells.len();
            (self.usual(*index) != Some(Tile::Door), middle.abs_diff(self.size().width))
        };
        if let Some(door) = self.all().filter(is_door).min_by_key(off_centre) {
            self.corridors = self.corridors_without(door);
            self.tiles[door] = Some(Tile::Door);
        }
    }

    /// Figures in the ghosts' house or in a wide place add nothing to the network, and portals
    /// may join it to the void outside. Yet they are no walls.
    fn open_what_is_no_wall(&mut self) {
        let walls: Vec<usize> =
            self.all().filter(|index| self.tiles[*index] == Some(Tile::Wall)).collect();
        let wall_cells: usize = walls.iter().map(|index| self.cells(*index).len()).sum();
        let has_one_wall =
            walls.first().is_some_and(|it| 6 * self.cells(*it).len() >= 5 * wall_cells);
        let (beside, border) = (around(&self.corridors), outline(self.size()));
        let near = beside.or(&diagonal(&self.corridors));
        for index in walls.into_iter().skip(1) {
            let cells = self.cells(index);
            let is_portal = cells.len() <= 4 && cells.without(&border.and(&beside)).is_empty();
            let is_indoors = self.is_central(index) && cells.and(&near).is_empty();
            let is_figure = has_one_wall && cells.len() <= 3 * FEW && cells.and(&border).is_empty();
            if is_portal && (has_one_wall || self.ends_corridors(cells)) {
                self.tiles[index] = Some(Tile::Other);
            } else if is_indoors
                || is_figure
                || self.opens_a_tunnel(cells)
                || self.text(index) == " "
            {
                self.tiles[index] = None;
            }
        }
    }

    /// The commonest symbol of the corridors, and any that is scattered among it.
    fn find_pills(&mut self) {
        let in_corridors = |index: usize| self.cells(index).and(&self.corridors).len();
        let rank = |index: &usize| {
            let weight = match self.usual(*index) {
                Some(Tile::Pill) => 40,
                Some(Tile::Floor) => 1,
                _ => 4,
            };
            weight * in_corridors(*index)
        };
        let Some(main) = self.unknown().max_by_key(rank) else {
            return;
        };
        let is_pill = |index: &usize| {
            let cells = self.cells(*index);
            let next = around(cells).and(&self.corridors);
            cells.len() > FEW
                && in_corridors(*index) == cells.len()
                && 3 * next.and(self.cells(main)).len() >= 2 * next.len()
                && !matches!(self.usual(*index), Some(Tile::Floor | Tile::PowerPill | Tile::Den))
        };
        for index in self.unknown().filter(is_pill).chain([main]).collect::<Vec<_>>() {
            self.tiles[index] = Some(Tile::Pill);
        }
    }

    /// A few, apart from each other, out among the pills.
    fn find_power_pills(&mut self) {
        let could_be = |index: &usize| {
            let cells = self.cells(*index);
            let is_usual = self.usual(*index) == Some(Tile::PowerPill);
            ((2..=FEW).contains(&cells.len()) || is_usual)
                && around(cells).and(cells).is_empty()
                && cells.without(&self.corridors).is_empty()
                && cells.and(&outline(self.size())).is_empty()
                && !self.is_central(*index)
                && !matches!(self.usual(*index), Some(Tile::Den | Tile::Floor))
        };
        let mut found: Vec<usize> = self.unknown().filter(could_be).collect();
        if found.iter().any(|index| self.usual(*index) == Some(Tile::PowerPill)) {
            found.retain(|index| self.usual(*index) == Some(Tile::PowerPill));
        }
        for index in found {
            self.tiles[index] = Some(Tile::PowerPill);
        }
    }

    /// One cell by itself, below the middle.
    fn find_pacman(&mut self) {
        let home = Pos::new(self.size().width / 2, self.size().height * 3 / 4);
        let distance = |index: &usize| {
            let pos = self.cells(*index).iter().next().unwrap_or_default();
            (
                self.usual(*index) != Some(Tile::Pacman),
                pos.x.abs_diff(home.x) + pos.y.abs_diff(home.y),
            )
        };
        let could_be = |index: &usize| {
            let is_usual = self.usual(*index) == Some(Tile::Pacman);
            self.cells(*index).len() == 1
                && (is_usual || self.usual(*index).is_none() && !self.is_with_ghosts(*index))
        };
        if let Some(index) = self.unknown().filter(could_be).min_by_key(distance) {
            self.tiles[index] = Some(Tile::Pacman);
        }
    }

    fn conclude(&self, index: usize) -> Guessed {
        let (usual, count) = (self.usual(index), self.cells(index).len());
        let tile = self.tiles[index].unwrap_or(match usual {
            Some(tile @ (Tile::Den | Tile::Floor)) => tile,
            _ if count > 4 => Tile::Floor,
            _ if self.is_central(index) && self.is_with_ghosts(index) => Tile::Den,
            _ => Tile::Other,
        });
        let is_plain = match tile {
            Tile::Wall => count > 2,
            Tile::Pill => 5 * count >= 2 * self.corridors.len() && usual != Some(Tile::Floor),
            _ => false,
        };
        let is_doubtful = usual != Some(tile) && !is_plain;
        Guessed { text: self.text(index).to_owned(), tile, count, is_doubtful }
    }

    /// Off the corridors, or next to the door or to another lone figure.
    fn is_with_ghosts(&self, index: usize) -> bool {
        let next = around(self.cells(index));
        let is_company = |other: usize| {
            let is_figure = self.tiles[other].is_none() && self.cells(other).len() == 1;
            (is_figure || self.tiles[other] == Some(Tile::Door))
                && !self.cells(other).and(&next).is_empty()
        };
        self.cells(index).and(&self.corridors).is_empty() || self.all().any(is_company)
    }

    /// Not in the corridors, nor of the commonest kinds of wall that line them.
    fn is_indoors(&self, pos: Pos, corridors: &Bits) -> bool {
        let lining = around(corridors);
        let lines = |(_, cells): &(String, Bits)| {
            cells.contains(pos) && 3 * cells.and(&lining).without(corridors).len() > cells.len()
        };
        !corridors.contains(pos) && !self.sketch.symbols.iter().any(lines)
    }

    /// Whether `cells` are all that stands between the two blind ends of a tunnel and the edges.
    fn opens_a_tunnel(&self, cells: &Bits) -> bool {
        let mouths = cells.and(&around(&self.blind_ends()));
        [Direction::Left, Direction::Up].into_iter().any(|way| {
            self.size()
                .edge(way)
                .any(|pos| mouths.contains(pos) && mouths.contains(self.size().step(pos, way)))
        })
    }

    /// Whether each of `cells` is where a corridor would otherwise end blind.
    fn ends_corridors(&self, cells: &Bits) -> bool {
        cells.without(&around(&self.blind_ends())).is_empty()
    }

    fn blind_ends(&self) -> Bits {
        self.ground(&self.corridors).dead_ends().without(&outline(self.size()))
    }

    fn corridors_without(&self, index: usize) -> Bits {
        let rest = self.corridors.without(self.cells(index));
        self.ground(&rest).region_with_most(&rest)
    }

    /// In the middle half of the columns, and away from the top and the bottom.
    fn is_central(&self, index: usize) -> bool {
        let size = self.size();
        let is_inside = |at: usize, length: usize, part: usize| {
            (length / part..length - length / part).contains(&at)
        };
        self.cells(index)
            .iter()
            .all(|pos| is_inside(pos.x, size.width, 4) && is_inside(pos.y, size.height, 5))
    }

    fn usual(&self, index: usize) -> Option<Tile> {
        let text = self.text(index);
        let is_among = |characters: &str| text.chars().count() == 1 && characters.contains(text);
        USUAL.into_iter().find(|(characters, _)| is_among(characters)).map(|(_, tile)| tile)
    }

    fn all(&self) -> std::ops::Range<usize> {
        0..self.tiles.len()
    }

    fn unknown(&self) -> impl Iterator<Item = usize> {
        self.all().filter(|index| self.tiles[*index].is_none())
    }

    fn text(&self, index: usize) -> &'a str {
        &self.sketch.symbols[index].0
    }

    fn cells(&self, index: usize) -> &'a Bits {
        &self.sketch.symbols[index].1
    }

    fn ground(&self, cells: &Bits) -> Ground {
        Ground { cells: cells.clone(), edges: Edges::Stop }
    }

    fn size(&self) -> Size {
        self.sketch.size
    }
}

/// The cells that share a side with one of `cells`.
fn around(cells: &Bits) -> Bits {
    let ground = Ground { cells: cells.clone(), edges: Edges::Stop };
    Direction::ALL.into_iter().fold(Bits::new(cells.size()), |all, way| all.or(&ground.beside(way)))
}

/// The cells that share a corner with one of `cells`.
fn diagonal(cells: &Bits) -> Bits {
    let ground = Ground { cells: cells.clone(), edges: Edges::Stop };
    let sideways = Ground {
        cells: ground.beside(Direction::Left).or(&ground.beside(Direction::Right)),
        ..ground
    };
    sideways.beside(Direction::Up).or(&sideways.beside(Direction::Down))
}
