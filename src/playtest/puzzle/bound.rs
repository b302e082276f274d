//! The steps that eating some pills takes at the least, were there no ghosts.

use std::collections::{HashMap, VecDeque};

use crate::engine::Steering;
use crate::grid::Direction;

pub(super) struct Bound {
    distances: Vec<Vec<u32>>,
    /// For each cell, the straight corridors through it, across and down. Empty if turns are free.
    lines: Vec<[u8; 2]>,
    known: HashMap<u64, u32>,
}

impl Bound {
    /// `ahead` is where a step in each direction leads from each cell.
    pub fn new(ahead: &[[u8; 4]], steering: Steering) -> Self {
        let line = |cell: usize, ways: [Direction; 2]| {
            let along = |way: Direction| {
                let next = move |cell: &u8| Some(ahead[usize::from(*cell)][way as usize]);
                std::iter::successors(Some(cell as u8), next).take(ahead.len())
            };
            ways.into_iter().flat_map(along).min().unwrap_or(0)
        };
        let axes = [[Direction::Left, Direction::Right], [Direction::Up, Direction::Down]];
        let turning_cells = if steering == Steering::Spot { ahead.len() } else { 0 };
        Self {
            distances: (0..ahead.len()).map(|from| distances(ahead, from)).collect(),
            lines: (0..turning_cells).map(|cell| axes.map(|ways| line(cell, ways))).collect(),
            known: HashMap::new(),
        }
    }

    pub fn steps_left(&mut self, from: u8, pills: u64) -> u32 {
        let nearest = each(pills).map(|pill| self.distances[usize::from(from)][pill]).min();
        let among = match self.known.get(&pills) {
            Some(steps) => *steps,
            None => self.spanning_tree(pills) + self.turns(pills),
        };
        self.known.insert(pills, among);
        nearest.unwrap_or(0) + among
    }

    /// A route through the pills is a tree on them, so it is no shorter than the shortest tree.
    fn spanning_tree(&self, pills: u64) -> u32 {
        let mut outside: Vec<(u32, usize)> = each(pills).map(|pill| (u32::MAX, pill)).collect();
        let (mut latest, mut length) = (outside.pop().map(|(_, pill)| pill), 0);
        while let Some(joined) = latest {
            for (gap, pill) in &mut outside {
                *gap = self.distances[joined][*pill].min(*gap);
            }
            let nearest = (0..outside.len()).min_by_key(|index| outside[*index].0);
            let next = nearest.map(|index| outside.swap_remove(index));
            length += next.map_or(0, |(gap, _)| gap);
            latest = next.map(|(_, pill)| pill);
        }
        length
    }

    /// Between two pills that share no straight corridor, he has to turn.
    fn turns(&self, pills: u64) -> u32 {
        let mut taken = [0_u128; 2];
        for [across, down] in each(pills).filter_map(|pill| self.lines.get(pill)) {
            if taken[0] >> across & 1 == 0 && taken[1] >> down & 1 == 0 {
                taken = [taken[0] | 1 << across, taken[1] | 1 << down];
            }
        }
        taken[0].count_ones().saturating_sub(1)
    }
}

fn each(pills: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(pills), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|rest| *rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

fn distances(ahead: &[[u8; 4]], from: usize) -> Vec<u32> {
    let mut distances = vec![u32::MAX; ahead.len()];
    distances[from] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        for next in ahead[cell].map(usize::from) {
            if distances[next] == u32::MAX {
                distances[next] = distances[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}
