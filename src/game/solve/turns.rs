//! A lower bound on the turns on the spot that Pac-Man needs to eat a set of pills.
//!
//! Pac-Man eats a pill by walking along the horizontal (*across*) or vertical (*down*) straight
//! corridor through it. So the corridors walked form a vertex cover of the bipartite graph whose
//! edges are the pills. Changing corridors takes one turn, or two if the corridors are parallel.
//!
//! Assumes that a turn takes a whole step (`Steering::Spot`), and that Pac-Man is never teleported.

use rustc_hash::FxHashSet;

use crate::game::maze::{Graph, Maze, Node, PerNode};
use crate::map::grid::{Direction, set_bits};

/// The most horizontal corridors to branch on. Any further ones are left out of the bound.
const MOST_CHOICES: usize = 8;

/// Indices into a node's two corridors.
const ACROSS: usize = 0;
const DOWN: usize = 1;

/// The bound for any subset of up to 64 pills. A subset is a bit mask, as in [`super::few`].
pub(super) struct Turns {
    /// The pills of each horizontal corridor that has any.
    across: Vec<u64>,
    /// For each pill, a number under 64 for its vertical corridor, if it has one.
    down_through: Vec<Option<usize>>,
}

/// A weaker bound for all the pills of a maze, by greedy matching: pills that share no corridor
/// need one corridor each.
pub(super) fn to_clear(maze: &Maze) -> usize {
    let graph = maze.graph();
    let corridors = corridors(graph);
    let mut taken = FxHashSet::default();
    let mut needed = 0_usize;
    // A pill on the start cell can be eaten without moving.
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
    /// Each pill's bit is its index in `pills`.
    pub fn new(graph: &Graph, pills: &[Node]) -> Self {
        let corridors = corridors(graph);
        // A corridor is numbered by the index of the first pill in it.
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
        // Pac-Man walks either a horizontal corridor, or the vertical ones through all its pills.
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

    /// A bit for the vertical corridor through each of `pills`. `None` if a pill has none.
    fn corridors_down(&self, pills: u64) -> Option<u64> {
        let mut down = 0;
        for pill in set_bits(pills) {
            down |= 1 << self.down_through[pill]?;
        }
        Some(down)
    }
}

/// The fewest straight stretches of a walk that needs `across` horizontal corridors and the set
/// `down` of vertical ones. Each of `choices` is a set of vertical corridors that can replace one
/// further horizontal corridor. The recursion tries both alternatives.
fn fewest_stretches(choices: &[u64], across: u32, down: u64) -> u32 {
    let Some((instead, rest)) = choices.split_first() else {
        // Horizontal and vertical stretches alternate, so `n` of one kind have `n - 1` between
        // them.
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

/// For each node, the numbers of the horizontal and the vertical straight corridor through it.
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
