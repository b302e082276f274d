//! The ways in which a walk can use each corridor.

use crate::game::maze::{self, Maze, Node};
use crate::map::grid::Direction;

/// A [`maze::Network`], with the pills in it.
pub(super) struct TourNetwork {
    /// The start is the first.
    pub junctions: Vec<Junction>,
    pub corridors: Vec<TourCorridor>,
}

pub(super) struct Junction {
    pub node: Node,
    /// Whether the walk has to come here.
    pub is_needed: bool,
}

/// A [`maze::Corridor`], with its pills and the ways to eat them.
pub(super) struct TourCorridor {
    pub ends: [usize; 2],
    pub moves: Vec<(Node, Direction)>,
    /// The pills between its ends.
    pub pills: usize,
    /// The visits that eat those pills. Among visits that have the same effect on the two
    /// junctions, only the shortest is kept.
    pub visits: Vec<Visit>,
}

/// How a walk uses a corridor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Visit {
    /// From end to end, once or twice.
    Through(Times),
    /// Some way in from each end, but not all the way.
    Into([Spur; 2]),
}

/// The part of a corridor that a walk enters from one end, without going through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spur {
    pub length: usize,
    /// A spur that is walked once is where the walk ends.
    pub times: Times,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Times {
    Never = 0,
    Once = 1,
    Twice = 2,
}

impl TourNetwork {
    /// The network of the cells that Pac-Man can reach.
    pub fn of(maze: &Maze) -> Self {
        let (graph, start) = (maze.graph(), maze.graph().node(maze.start()));
        let has_pill = |node| maze.pills().contains(graph.pos(node));
        let maze::Network { junctions, corridors } =
            maze::Network::new(graph, &graph.walkable, maze.reachable(), start);
        let junction = |node| Junction { node, is_needed: node == start || has_pill(node) };
        Self {
            junctions: junctions.into_iter().map(junction).collect(),
            corridors: corridors
                .into_iter()
                .map(|cells| TourCorridor::new(cells, has_pill))
                .collect(),
        }
    }

    /// A lower bound on the walk: the sum of each corridor's cheapest visit, whether or not those
    /// visits fit together.
    pub fn least_length(&self) -> usize {
        let cheapest = |corridor: &TourCorridor| {
            corridor.visits.iter().map(|visit| corridor.length_of(*visit)).min().unwrap_or(0)
        };
        self.corridors.iter().map(cheapest).sum()
    }
}

impl TourCorridor {
    fn new(
        maze::Corridor { ends, moves }: maze::Corridor,
        has_pill: impl Fn(Node) -> bool,
    ) -> Self {
        let length = moves.len();
        let mut stops = vec![0];
        stops.extend((1..length).filter(|along| has_pill(moves[*along].0)));
        stops.push(length);
        let visits = vec![Visit::Through(Times::Once), Visit::Through(Times::Twice)];
        let mut corridor = Self { ends, moves, pills: stops.len() - 2, visits };
        // A stop is an end or a pill. Two spurs eat every pill if all that they leave out is the
        // gap between two stops that follow each other.
        for gap in stops.windows(2) {
            let spurs = |[first, second]: [Times; 2]| {
                Visit::Into([Spur::new(gap[0], first), Spur::new(length - gap[1], second)])
            };
            corridor.offer(spurs([Times::Twice, Times::Twice]));
            corridor.offer(spurs([Times::Once, Times::Twice]));
            corridor.offer(spurs([Times::Twice, Times::Once]));
        }
        corridor
    }

    pub fn length_of(&self, visit: Visit) -> usize {
        match visit {
            Visit::Through(times) => times as usize * self.moves.len(),
            Visit::Into(spurs) => spurs.iter().map(|spur| spur.times as usize * spur.length).sum(),
        }
    }

    /// How often `visit` takes the move at `index`.
    pub fn times_at(&self, visit: Visit, index: usize) -> Times {
        match visit {
            Visit::Through(times) => times,
            Visit::Into([first, _]) if index < first.length => first.times,
            Visit::Into([_, second]) if index >= self.moves.len() - second.length => second.times,
            Visit::Into(_) => Times::Never,
        }
    }

    /// Keeps `visit`, unless a visit with the same effect on the junctions is at least as short.
    fn offer(&mut self, visit: Visit) {
        let is_alike = |other: &Visit| !other.is_through() && other.at_ends() == visit.at_ends();
        match self.visits.iter().position(is_alike) {
            Some(index) if self.length_of(self.visits[index]) <= self.length_of(visit) => {}
            Some(index) => self.visits[index] = visit,
            None => self.visits.push(visit),
        }
    }
}

impl Visit {
    pub fn is_through(self) -> bool {
        matches!(self, Self::Through(_))
    }

    /// How often the walk passes between the corridor and each of its junctions.
    pub fn at_ends(self) -> [Times; 2] {
        match self {
            Self::Through(times) => [times; 2],
            Self::Into(spurs) => spurs.map(|spur| spur.times),
        }
    }

    pub fn ends_the_walk(self) -> bool {
        !self.is_through() && self.at_ends().contains(&Times::Once)
    }
}

impl Spur {
    fn new(length: usize, times: Times) -> Self {
        Self { length, times: if length == 0 { Times::Never } else { times } }
    }
}
