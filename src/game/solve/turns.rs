//! The turns on the spot that eating some pills takes at the least.
//!
//! He eats a pill by walking along one of the two straight corridors through it. Between two
//! corridors he has to turn, and between two that run the same way, twice.

use rustc_hash::FxHashSet;

use crate::game::maze::{Graph, Maze, Node, PerNode};
use crate::map::grid::{Direction, set_bits};

/// With more corridors across than this to choose among, not every choice is tried.
const MOST_CHOICES: usize = 8;

/// Indices into a node's two corridors.
const ACROSS: usize = 0;
const DOWN: usize = 1;

/// The bound for any set of a few pills. A set is a word, as in [`super::few`].
pub(super) struct Turns {
    /// The pills of each corridor across that has any.
    across: Vec<u64>,
    /// For each pill, a number under 64 for its corridor down, if it has one.
    down_through: Vec<Option<usize>>,
}

/// For all the pills of a maze, and so only roughly: pills that share no corridor need one each.
pub(super) fn to_clear(maze: &Maze) -> usize {
    let graph = maze.graph();
    let corridors = corridors(graph);
    let mut taken = FxHashSet::default();
    let mut needed = 0_usize;
    // A pill under the start can be eaten standing.
    for pos in maze.pills().iter().filter(|pos| *pos != maze.start()) {
        let through = corridors[graph.node(pos)].into_iter().flatten();
        if !through.clone().any(|corridor| taken.contains(&corridor)) {
            taken.extend(through);
            needed += 1;
        }
    }
    needed.saturating_sub(1)
}

impl Turns {
    /// Each pill's bit is its place among `pills`.
    pub fn new(graph: &Graph, pills: &[Node]) -> Self {
        let corridors = corridors(graph);
        // A corridor is numbered by the place of the first pill in it.
        let number = |pill: Node, axis: usize| {
            let corridor = corridors[pill][axis]?;
            pills.iter().position(|other| corridors[*other][axis] == Some(corridor))
        };
        let mut across = vec![0; pills.len()];
        for (place, pill) in pills.iter().enumerate() {
            if let Some(corridor) = number(*pill, ACROSS) {
                across[corridor] |= 1 << place;
            }
        }
        across.retain(|pills| *pills != 0);
        Self { across, down_through: pills.iter().map(|pill| number(*pill, DOWN)).collect() }
    }

    /// The fewest turns from the first of `pills` to the last.
    pub fn fewest(&self, pills: u64) -> u32 {
        // Each corridor across is either walked, or else those down through its pills all are.
        let mut needed_across = 0;
        let mut choices = Vec::new();
        let mut only_down = pills;
        for in_corridor in self.across.iter().map(|all| all & pills).filter(|left| *left != 0) {
            only_down &= !in_corridor;
            match self.corridors_down(in_corridor) {
                None => needed_across += 1,
                Some(instead) if choices.len() < MOST_CHOICES => choices.push(instead),
                // Leaving a corridor out only lowers the bound.
                Some(_) => {}
            }
        }
        let needed_down = self.corridors_down(only_down).unwrap_or(0);
        fewest_stretches(&choices, needed_across, needed_down).saturating_sub(1)
    }

    /// A bit for the corridor down through each of `pills`. `None` if one of them has none.
    fn corridors_down(&self, pills: u64) -> Option<u64> {
        let mut down = 0;
        for pill in set_bits(pills) {
            down |= 1 << self.down_through[pill]?;
        }
        Some(down)
    }
}

/// The fewest straight stretches of a walk that needs a number of corridors `across` and the set
/// of corridors `down`. Each of `choices` is a set of corridors down that saves one more across.
fn fewest_stretches(choices: &[u64], across: u32, down: u64) -> u32 {
    let Some((instead, rest)) = choices.split_first() else {
        // Stretches across and down alternate, so `n` of one kind have `n - 1` between them.
        let down = down.count_ones();
        return (across + down).max((2 * across.max(down)).saturating_sub(1));
    };
    let by_going_down = fewest_stretches(rest, across, down | instead);
    let is_free = instead & !down == 0;
    if is_free {
        by_going_down
    } else {
        by_going_down.min(fewest_stretches(rest, across + 1, down))
    }
}

/// For each node, the number of the straight corridor across through it, and of that down.
fn corridors(graph: &Graph) -> PerNode<[Option<u32>; 2]> {
    let mut numbers = graph.filled([None; 2]);
    let mut count = 0;
    for node in graph.nodes() {
        for (axis, onward) in [(ACROSS, Direction::Right), (DOWN, Direction::Down)] {
            count += 1;
            // The first node of a corridor to get here numbers all of it.
            for way in [onward, onward.opposite()] {
                let mut at = node;
                while let Some(next) = graph.walkable.neighbour(at, way)
                    && numbers[next][axis].is_none()
                {
                    numbers[at][axis] = Some(count);
                    numbers[next][axis] = Some(count);
                    at = next;
                }
            }
        }
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::maze;

    #[test]
    fn pills_in_line_need_no_turn_and_parallel_lines_need_two() {
        let maze = maze("WWWWW W.PGW W.W.W W...W WWWWW");
        let pills: Vec<Node> = maze.pills().iter().map(|pos| maze.graph().node(pos)).collect();
        let turns = Turns::new(maze.graph(), &pills);
        // In reading order: the top left corner, the two sides, and the three at the bottom.
        let [corner, left, right, bottom] = [0b1, 0b10, 0b100, 0b11_1000];
        let sets = [corner, corner | left, bottom, left | bottom, left | right, 0b11_1111];
        assert_eq!(sets.map(|pills| turns.fewest(pills)), [0, 0, 0, 1, 2, 2]);
    }

    #[test]
    fn one_corridor_across_is_taken_rather_than_two_down() {
        let maze = maze("WWWWW W...W WPWGW WWWWW");
        let pills: Vec<Node> = maze.pills().iter().map(|pos| maze.graph().node(pos)).collect();
        assert_eq!(Turns::new(maze.graph(), &pills).fewest(0b101), 0);
    }

    #[test]
    fn a_pill_that_is_alone_in_its_corridor_across_can_be_eaten_along_it() {
        let maze = maze("WWWWW WP.GW W.WWW WWWWW");
        let pills: Vec<Node> = maze.pills().iter().map(|pos| maze.graph().node(pos)).collect();
        assert_eq!(Turns::new(maze.graph(), &pills).fewest(0b11), 1);
    }
}
