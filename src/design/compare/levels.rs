//! Pairs the mazes of two versions of a file, so that inserting a level counts as one change.

use super::align::{Alignment, edit_distance};
use crate::map::draft::Draft;

/// The cost of a maze that came or went.
const GAP: usize = 1000;

/// Pairs the mazes in order, each with the most similar.
pub(crate) fn pair_mazes(old: &[Draft], new: &[Draft]) -> Alignment {
    edit_distance(old, new, GAP, difference).0
}

/// For each old maze, its index among the new ones, if it is still there. Unlike [`pair_mazes`],
/// this also follows a maze that has moved past others unchanged.
pub(crate) fn follow_mazes(old: &[Draft], new: &[Draft]) -> Vec<Option<usize>> {
    let mut places = pair_mazes(old, new).new_places();
    let is_unchanged = |index: usize, place: usize| old[index].has_cells_of(&new[place]);
    for index in 0..old.len() {
        if places[index].is_some_and(|place| is_unchanged(index, place)) {
            continue;
        }
        let holder = |place: usize| places.iter().position(|held| *held == Some(place));
        let is_free = |place: usize| holder(place).is_none_or(|other| !is_unchanged(other, place));
        if let Some(place) = (0..new.len()).find(|at| is_unchanged(index, *at) && is_free(*at)) {
            if let Some(other) = holder(place) {
                places[other] = None;
            }
            places[index] = Some(place);
        }
    }
    places
}

/// Mazes that differ in a third of their cells count as unrelated. Even those cost less than two
/// gaps, so that a maze that was redrawn in its place is one changed maze.
fn difference(old: &Draft, new: &Draft) -> usize {
    let area = old.size().area().max(new.size().area()).max(1);
    let same_in_row = |y| old.codes(y).iter().zip(new.codes(y)).filter(|(a, b)| a == b).count();
    let same: usize = (0..old.rows().len().min(new.rows().len())).map(same_in_row).sum();
    let unrelated = 2 * GAP - 1;
    (3 * unrelated * (area - same)).div_ceil(area).min(unrelated)
}
