//! Cells that can be walked on, and what happens at their edges.

use super::{Bits, Direction, Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edges {
    /// Leaving on one side comes back on the other.
    Wrap,
    Stop,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ground {
    pub cells: Bits,
    pub edges: Edges,
}

impl Edges {
    /// The neighbour of `pos` in a grid of `size`, if it has one that way.
    pub fn step(self, size: Size, pos: Pos, way: Direction) -> Option<Pos> {
        match self {
            Self::Wrap => Some(size.step(pos, way)),
            Self::Stop => size.step_inside(pos, way),
        }
    }
}

impl Ground {
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.cells.contains(pos)
    }

    /// The cell one move from `from`, unless that is blocked.
    #[inline]
    pub fn neighbour(&self, from: Pos, way: Direction) -> Option<Pos> {
        self.edges.step(self.size(), from, way).filter(|to| self.contains(*to))
    }

    /// The open ways out of a cell, each with the cell that it leads to.
    pub fn exits(&self, from: Pos) -> impl Iterator<Item = (Direction, Pos)> + Clone {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.neighbour(from, way)?)))
    }

    pub fn reachable_from(&self, starts: &[Pos]) -> Bits {
        self.cells.reachable_from(starts, self.edges)
    }

    /// The cells, of any kind, from which a move in direction `way` leads onto the ground.
    pub fn beside(&self, way: Direction) -> Bits {
        let mut cells = self.cells.beside(way);
        if self.edges == Edges::Stop {
            for pos in self.size().edge(way) {
                cells.remove(pos);
            }
        }
        cells
    }

    /// Cells with one way out.
    pub fn dead_ends(&self) -> Bits {
        let size = self.size();
        let mut one_or_more = Bits::new(size);
        let mut two_or_more = Bits::new(size);
        // In a map one cell wide, a step sideways comes back to the same cell and is no way out.
        let leads_on = |way: &Direction| size.step(Pos::default(), *way) != Pos::default();
        for way in Direction::ALL.into_iter().filter(leads_on) {
            let has_exit = self.beside(way);
            two_or_more = two_or_more.or(&one_or_more.and(&has_exit));
            one_or_more = one_or_more.or(&has_exit);
        }
        self.cells.and(&one_or_more).without(&two_or_more)
    }

    /// The cells of every 2x2 square. A square that wraps round an edge does not look like one,
    /// and does not count.
    pub fn open_areas(&self) -> Bits {
        let with_neighbour = |cells: Bits, way| {
            let unwrapped = Self { cells, edges: Edges::Stop };
            unwrapped.cells.and(&unwrapped.beside(way))
        };
        let left_of_pairs = with_neighbour(self.cells.clone(), Direction::Right);
        let top_lefts = with_neighbour(left_of_pairs, Direction::Down);
        let tops = top_lefts.or(&top_lefts.beside(Direction::Left));
        tops.or(&tops.beside(Direction::Up))
    }

    /// The connected region that holds the most of `wanted`; on a tie, the first.
    pub fn region_with_most(&self, wanted: &Bits) -> Bits {
        // Nearly every map is one region, which a single flood shows.
        let first = self.reachable_from(wanted.iter().next().as_slice());
        if 2 * first.and(wanted).len() > wanted.len() {
            return first;
        }
        let mut most = 0;
        let mut cell_of_best = None;
        self.cells.clone().for_each_region(wanted, self.edges, |region| {
            let (count, cell) = wanted.count_in(region);
            if count > most {
                most = count;
                cell_of_best = cell;
            }
        });
        self.reachable_from(cell_of_best.as_slice())
    }
}
