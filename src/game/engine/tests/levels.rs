//! From one level to the next, and sets of mazes.

use super::{BLINKY, play, turns_with_ghosts};
use crate::game::engine::{Game, Input, Patrol, Recording, Status};
use crate::game::maze::Maze;
use crate::game::rules::{Rules, Stacking, Steering};
use crate::support::random::Random;
use crate::testing::{maze, maze_in};

/// A map that one step to the left clears.
const ONE_PILL: &str = "W.PWGW";
const NO_PILL: &str = "WPWGW";

/// A game with a level for each of `maps`.
fn game_of_set(maps: &[&str], rules: &Rules) -> Game {
    Game::of_set(maps.iter().map(|map| Game::new(&maze(map), rules, 0)))
}

/// A square of floor. Its last row has the only pill 3 cells to the left of Pac-Man, and the den
/// 10 cells to Pac-Man's right.
fn open_room(side: usize) -> Maze {
    let floor = vec!["_".repeat(side); side - 1].join(" ");
    let last_row = "W.__P_________G";
    maze_in("extended", &format!("{floor} {last_row:_<side$}"))
}

#[test]
fn a_level_begins_without_power_and_with_everyone_back_at_the_start() {
    let maze = maze_in("extended", "WWWWWWWWWWWWWW W..*P___G____W WWWWWWWWWWWWWW");
    let mut game = Game::new(&maze, &Rules::arcade(), 0);

    play(&mut game, "3.");

    assert_eq!(game.level(), 2);
    assert_eq!(game.power(), 0);
    assert_eq!(game.pills_left(), 3);
    assert_eq!(game.pacman().pos, maze.start());
    let ghost_cells: Vec<_> = game.ghosts().iter().map(|ghost| ghost.pos).collect();
    assert_eq!(ghost_cells, [maze.dens()[0]; 4]);
}

#[test]
fn under_turns_one_life_has_to_last_for_a_whole_set() {
    let mut game = game_of_set(&[ONE_PILL; 3], &Rules::turns());

    play(&mut game, "LL");

    assert_eq!(game.level(), 3);
    assert_eq!(game.lives(), 1);
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_maze_without_pills_is_won_on_the_first_level_except_in_survival() {
    assert_eq!(game_of_set(&["WPGW"], &Rules::turns()).status(), Status::Won);
    assert_eq!(game_of_set(&["WPGW"], &Rules::arcade()).status(), Status::Won);
    assert_eq!(game_of_set(&["WPGW"], &Rules::survival()).status(), Status::Playing);

    let arcade = game_of_set(&[NO_PILL], &Rules::arcade());
    assert_eq!(arcade.status(), Status::Won);
    assert_eq!(arcade.level(), 1);
    assert_eq!(arcade.lives(), 3);
}

#[test]
fn a_level_without_pills_is_passed_and_wins_only_if_it_is_the_last() {
    let mut game = game_of_set(&[NO_PILL, ONE_PILL, NO_PILL], &Rules::turns());
    assert_eq!(game.level(), 2);
    assert_eq!(game.status(), Status::Playing);

    play(&mut game, "L");
    assert_eq!(game.level(), 3);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn survival_takes_only_the_first_maze_of_a_set() {
    let game = game_of_set(&[ONE_PILL, NO_PILL], &Rules::survival());
    assert_eq!(game.boards(), 1);
    assert_eq!(game.mazes().count(), 1);
    assert_eq!(game.maze().size(), maze(ONE_PILL).size());
    assert_eq!(game.pills_left(), 0);
}

#[test]
fn the_ghosts_patrol_is_known_ahead_for_one_maze_but_not_for_a_set() {
    // In a set it depends on when Pac-Man ends each level.
    assert!(Patrol::of(&game_of_set(&[ONE_PILL], &Rules::turns())).is_some());
    assert!(Patrol::of(&game_of_set(&[ONE_PILL; 2], &Rules::turns())).is_none());
}

#[test]
fn ghosts_find_their_way_in_each_large_maze_of_a_set() {
    let start = |side| Game::new(&open_room(side), &Rules::arcade(), 0);
    let mut game = Game::of_set([150, 170].map(start));
    play(&mut game, "2.");
    assert!(game.effort() > 0, "the first maze is large enough to be searched");
    play(&mut game, ".");
    assert_eq!(game.level(), 2);

    play(&mut game, "4R");

    let den = game.maze().dens()[0];
    let blinky = game.ghosts()[BLINKY].pos;
    assert_eq!(blinky.row(), den.row());
    assert_eq!(blinky.column(), den.column() - 2);
}

/// Rules that differ in everything that settings can change.
fn assorted_rules() -> [Rules; 6] {
    let free = turns_with_ghosts(2);
    let free = Rules { turning: Steering::Free, power: Stacking::Add, ..free };
    let survival = crate::testing::rules("survival", "pacman-speed = 7; clover-every = 1");
    [Rules::turns(), free, turns_with_ghosts(9), Rules::arcade(), Rules::classic(), survival]
}

/// All that a player sees of a game but the figures that carry over between levels.
fn board(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    (game.pacman(), game.ghosts().to_vec(), game.power(), game.all_pills(), game.clover())
}

#[test]
fn a_later_level_is_the_same_game_as_its_map_alone_whatever_came_before() {
    // Seven steps, which is no multiple of any ghost's pace, while ghosts use up random numbers.
    let first_map = maze("WWWWWWWWWW W.......PW WWWWWWWWWW WGWWWWWWWW");
    let inputs: Vec<Input> = Input::moves().collect();
    let mut random = Random::new(0);
    for earlier in &assorted_rules()[..4] {
        for (seed, rules) in (1..).zip(assorted_rules()) {
            let mut alone = Game::new(&Maze::built_in(), &rules, seed);
            let set = Game::of_set([Game::new(&first_map, earlier, 99), alone.clone()]);
            let mut recording = Recording::new(set);
            while recording.game().level() == 1 {
                recording.step(Input::Press(crate::map::grid::Direction::Left));
            }
            while alone.status() == Status::Playing && alone.steps() < 150 {
                assert_eq!(board(recording.game()), board(&alone), "{earlier:?} {rules:?}");
                // Going back into the first level and on again must change nothing.
                if alone.steps() == 5 {
                    let moves = recording.moves().clone();
                    recording.rewind(8);
                    assert_eq!(recording.game().level(), 1);
                    for input in &moves.0[4..] {
                        recording.step(*input);
                    }
                }
                let input = inputs[random.below(inputs.len())];
                assert_eq!(recording.step(input), alone.step(input));
            }
        }
    }
}

#[test]
fn lives_carry_over_within_a_rule_set_and_the_score_through_all() {
    let [arcade, turns] = [Rules::arcade(), Rules::turns()];
    let rules = [&arcade, &arcade, &turns, &arcade, &Rules::survival(), &turns];
    let mut game = Game::of_set(rules.map(|rules| Game::new(&maze(ONE_PILL), rules, 0)));
    assert_eq!(game.boards(), 5, "no level can follow survival");

    let mut figures = Vec::new();
    for _ in 0..4 {
        play(&mut game, "L");
        figures.push((game.lives(), game.score()));
    }

    assert_eq!(figures, [(6, 510), (1, 1020), (3, 1020), (3, 1530)]);
    assert_eq!((game.status(), game.pills_left()), (Status::Playing, 0));
    assert_eq!(game.time().as_millis(), 3 * 125);
}
