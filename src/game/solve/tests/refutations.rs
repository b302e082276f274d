//! Which pills a refutation tries, and which pills it blames.

use super::{TWO_TRAPS, corridor_of, game, two_traps_and_a_room};
use crate::game::engine::Game;
use crate::game::maze::Node;
use crate::game::solve::{Budget, REFUTATION, World, refute};
use crate::map::grid::Pos;
use crate::support::progress::Progress;

/// The pills that cannot all be eaten, in reading order, if a refutation finds any.
fn blamed(start: &Game, suspects: &[Pos]) -> Option<Vec<Pos>> {
    let (world, progress) = (World::of(start).unwrap(), Progress::default());
    let suspects: Vec<Node> = suspects.iter().map(|pos| world.graph.node(*pos)).collect();
    let refutation = refute::search(&world, &suspects, &mut Budget::new(REFUTATION, &progress))?;
    Some(world.cells_of(refutation.pills).iter().collect())
}

#[test]
fn suspects_that_are_not_to_blame_are_dropped() {
    let ends = [Pos::new(2, 1), Pos::new(7, 1)];
    let suspects = [ends[0], ends[1], Pos::new(5, 2), Pos::new(4, 1)];
    assert_eq!(blamed(&game(TWO_TRAPS), &suspects), Some(ends.to_vec()));
}

#[test]
fn where_pills_are_few_all_are_tried_when_the_suspects_can_be_eaten() {
    let safe_pill = Pos::new(5, 2);
    assert_eq!(blamed(&game(TWO_TRAPS), &[safe_pill]).map(|pills| pills.len()), Some(2));
}

#[test]
fn where_pills_are_many_the_dead_ends_are_tried_with_the_suspects() {
    let (by_the_den, dead_end) = (Pos::new(2, 1), Pos::new(10, 1));
    assert_eq!(blamed(&two_traps_and_a_room(), &[by_the_den]), Some(vec![by_the_den, dead_end]));
}

#[test]
fn suspects_past_the_bits_of_a_word_are_left_out() {
    let start = two_traps_and_a_room();
    let all_pills: Vec<Pos> = start.maze().pills().iter().collect();
    let (world, progress) = (World::of(&start).unwrap(), Progress::default());
    assert!(all_pills.len() > 64);
    let refutation = refute::search(&world, &world.pills, &mut Budget::new(10_000, &progress));
    assert!(refutation.is_none(), "so many cannot be tried in so few units");
}

#[test]
fn with_more_power_pills_than_bits_nothing_is_claimed() {
    let room = ["W**********W"; 7].join(" ");
    let start = game(&format!("WWWWWWWWWWWW WG........PW {room} WWWWWWWWWWWW"));
    assert_eq!(blamed(&start, &[Pos::new(2, 1)]), None);
}

#[test]
fn a_corridor_without_ghosts_is_not_refuted_whether_or_not_its_pills_fit_in_a_word() {
    for pills in [64, 65] {
        assert_eq!(blamed(&corridor_of(pills), &[]), None, "{pills} pills");
    }
}
