mod captures;
mod characters;
mod dialects;
mod levels;
mod survival;
mod trails;

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::moves::MovesError;
use super::*;
use crate::grid::Direction::{Left, Right};
use crate::grid::Pos;
use crate::map::Tile;
use crate::maze::Maze;
use crate::named::Listed;
use crate::testing::{maze, seeded};

fn play(game: &mut Game, moves: &str) {
    moves.parse::<Moves>().unwrap().0.into_iter().for_each(|input| _ = game.step(input));
}

fn turns(ghosts: usize) -> Setup {
    Setup { ghosts: Some(ghosts), ..Setup::new(RuleSet::Turns) }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Thing {
    Pacman,
    PoweredPacman,
    Ghost,
    InvisibleGhost,
    Wall,
    Pill,
    PowerPill,
    Empty,
}

/// Walks `mover` from column 3 into `met` on column 2, and tells what became of whom.
fn pair(mover: Thing, met: Thing) -> (Status, Vec<u32>, [Shown; 2]) {
    let (target, origin) = (Pos::new(1, 1), Pos::new(2, 1));
    let tile = match met {
        Thing::Wall => 'W',
        Thing::Pill => '.',
        Thing::PowerPill => '*',
        _ => 'G',
    };
    let spare = if tile == 'G' { '.' } else { 'G' };
    let mut game =
        Game::new(&maze(&format!("WWWWWWWW W{tile}PW.W{spare}W WWWWWWWW")), &turns(2).rules(), 0);
    let parked = Pos::new(4, 1);
    game.pacman.pos = parked;
    let mut ghosts = Vec::new();
    for (thing, pos) in [(mover, origin), (met, target)] {
        match thing {
            Thing::Pacman | Thing::PoweredPacman => {
                (game.pacman.pos, game.power.left) =
                    (pos, 5 * u32::from(thing == Thing::PoweredPacman))
            }
            Thing::Ghost | Thing::InvisibleGhost => {
                let mut ghost = Ghost { pos, facing: Left, ..game.ghosts[0] };
                ghost.hidden.left = 2 * u32::from(thing == Thing::InvisibleGhost);
                ghosts.push(ghost);
            }
            _ => {}
        }
    }
    game.ghosts = ghosts;
    game.pills.insert(Pos::new(0, 0));
    game.pills_left += 1;
    let is_his_move = matches!(mover, Thing::Pacman | Thing::PoweredPacman);
    game.step(if is_his_move { Input::Press(Left) } else { Input::Wait });
    (
        game.status(),
        game.ghosts.iter().map(Ghost::hidden).collect(),
        [game.shown(target), game.shown(origin)],
    )
}

#[test]
fn every_pairing_has_its_survivor_and_its_picture() {
    use Shown::Nothing;
    use Status::{Lost, Playing};
    use Thing::*;
    let (him, it) = (Shown::Pacman, Shown::Ghost(0));
    let [wall, pill, power] = [Tile::Wall, Tile::Pill, Tile::PowerPill].map(Shown::Tile);
    // Who moves, onto what; then the status, the ghosts' hidden timers, and what the two cells
    // show.
    let table: [(_, _, _, &[u32], _); 28] = [
        (Pacman, Wall, Playing, &[], [wall, him]),
        (Pacman, Pill, Playing, &[], [him, Nothing]),
        (Pacman, PowerPill, Playing, &[], [him, Nothing]),
        (Pacman, Empty, Playing, &[], [him, Nothing]),
        (Pacman, Ghost, Lost, &[0], [it, Nothing]),
        (Pacman, InvisibleGhost, Playing, &[1], [him, Nothing]),
        (PoweredPacman, Wall, Playing, &[], [wall, him]),
        (PoweredPacman, Pill, Playing, &[], [him, Nothing]),
        (PoweredPacman, PowerPill, Playing, &[], [him, Nothing]),
        (PoweredPacman, Empty, Playing, &[], [him, Nothing]),
        (PoweredPacman, Ghost, Playing, &[3], [him, Nothing]),
        (PoweredPacman, InvisibleGhost, Playing, &[1], [him, Nothing]),
        (Ghost, Wall, Playing, &[0], [wall, it]),
        (Ghost, Pill, Playing, &[0], [it, Nothing]),
        (Ghost, PowerPill, Playing, &[0], [it, Nothing]),
        (Ghost, Empty, Playing, &[0], [it, Nothing]),
        (Ghost, Pacman, Lost, &[0], [it, Nothing]),
        (Ghost, PoweredPacman, Playing, &[3], [him, Nothing]),
        (Ghost, Ghost, Playing, &[0, 0], [it, Nothing]),
        (Ghost, InvisibleGhost, Playing, &[0, 1], [it, Nothing]),
        (InvisibleGhost, Wall, Playing, &[1], [wall, Nothing]),
        (InvisibleGhost, Pill, Playing, &[1], [pill, Nothing]),
        (InvisibleGhost, PowerPill, Playing, &[1], [power, Nothing]),
        (InvisibleGhost, Empty, Playing, &[1], [Nothing, Nothing]),
        (InvisibleGhost, Pacman, Playing, &[1], [him, Nothing]),
        (InvisibleGhost, PoweredPacman, Playing, &[1], [him, Nothing]),
        (InvisibleGhost, Ghost, Playing, &[1, 0], [Shown::Ghost(1), Nothing]),
        (InvisibleGhost, InvisibleGhost, Playing, &[1, 1], [Nothing, Nothing]),
    ];
    for (mover, met, status, hidden, shown) in table {
        assert_eq!(pair(mover, met), (status, hidden.to_vec(), shown), "{mover:?} meets {met:?}");
    }
}

#[test]
fn a_new_direction_turns_on_the_spot_unless_turning_is_free() {
    for (turning, column) in [(Turning::Spot, 3), (Turning::Free, 4)] {
        let mut game = Game::new(&maze("WP...GW"), &Setup { turning, ..turns(0) }.rules(), 0);
        play(&mut game, "RR.");
        assert_eq!((game.pacman.pos.column(), game.pacman.facing), (column, Right));
    }
}

#[test]
fn power_lasts_ten_turns_and_resets_or_adds() {
    for (power, expected) in [(Stacking::Reset, [10, 10, 1, 0]), (Stacking::Add, [10, 19, 10, 9])] {
        let mut game = Game::new(&maze("WG.**PW"), &Setup { power, ..turns(0) }.rules(), 0);
        let left = ["L", "L", "9.", "."].map(|moves| {
            play(&mut game, moves);
            game.power()
        });
        assert_eq!(left, expected);
    }
}

#[test]
fn the_last_pill_wins_through_a_tunnel_and_none_wins_at_once() {
    let mut game = Game::new(&maze("PWGW."), &Rules::turns(), 0);
    play(&mut game, "LLL");
    assert_eq!((game.status(), game.steps()), (Status::Won, 1));
    let empty = [Rules::turns(), Rules::arcade(), Rules::survival()]
        .map(|rules| Game::new(&maze("WPGW"), &rules, 0).status());
    assert_eq!(empty, [Status::Won, Status::Won, Status::Playing]);
}

#[test]
fn bouncing_ghosts_pass_side_openings_by() {
    let maze = maze("WWWWWWW WG....W WWW.WWW WWWPWWW WWWWWWW");
    let mut game = Game::new(&maze, &Rules::turns(), 3);
    let mut visited = BTreeSet::new();
    for _ in 0..50 {
        game.step(Input::Wait);
        visited.extend(game.ghosts.iter().map(|ghost| ghost.pos));
    }
    assert_eq!(visited, (1..6).map(|x| Pos::new(x, 1)).collect());
    assert_eq!(patrolled_cells(maze.open(), maze.dens()).iter().collect::<BTreeSet<_>>(), visited);
}

#[test]
fn arcade_remembers_an_early_key() {
    let mut game = Game::new(&maze("WWWWWWWW W.WWWWGW W...PWWW WWWWWWWW"), &Rules::arcade(), 0);
    play(&mut game, "U..");
    assert_eq!((game.pacman.pos, game.pacman.facing, game.level), (Pos::new(1, 2), Left, 1));
    assert_eq!(game.step(Input::Wait), Some(Event::Cleared));
}

#[test]
fn arcade_has_five_levels_and_lives_that_add_up() {
    let mut game = Game::new(&maze("W.PWGW"), &Rules::arcade(), 0);
    play(&mut game, "4.");
    assert_eq!((game.level, game.lives, game.status), (5, 15, Status::Playing));
    play(&mut game, ".");
    assert_eq!((game.score, game.status), (5 * 510, Status::Won));
}

#[test]
fn four_ghosts_are_worth_a_thousand_and_wait_while_he_is_on_the_den() {
    let mut game = Game::new(&maze("WWWWWWW WG*PW.W WWWWWWW"), &Rules::arcade(), 0);
    play(&mut game, "40.");
    assert_eq!(game.score, 10 + 1000);
    assert!(game.ghosts.iter().all(|ghost| ghost.hidden() == 24));
    play(&mut game, "R");
    assert_eq!(game.shown(Pos::new(1, 1)), Shown::WaitingGhost(0));
}

#[test]
fn caught_in_the_arcade_he_resumes_in_place() {
    let mut game = Game::new(&maze("WWWWWWW WP...GW WWWWWWW"), &Rules::arcade(), 0);
    let event = std::iter::repeat_with(|| game.step(Input::Wait)).flatten().next();
    assert_eq!(
        (event, game.lives, game.pacman.pos),
        (Some(Event::Caught(Pos::new(1, 1))), 2, Pos::new(1, 1))
    );
    assert!(game.ghosts.iter().all(|ghost| (ghost.pos, ghost.hidden()) == (Pos::new(5, 1), 16)));
}

/// The cells that arcade ghost `index` walks while Pac-Man stands, the others hidden in the den.
fn walk_of(index: usize, map: &str, seed: u64) -> Vec<Pos> {
    let mut game = Game::new(&maze(map), &Rules::arcade(), seed);
    game.ghosts
        .iter_mut()
        .enumerate()
        .filter(|(other, _)| *other != index)
        .for_each(|(_, ghost)| ghost.hidden.left = 999);
    let mut walk = vec![game.ghosts[index].pos];
    while game.steps < 200 {
        let before = game.ghosts[index].pos;
        match game.step(Input::Wait) {
            Some(_) => break,
            None => walk.extend(Some(game.ghosts[index].pos).filter(|pos| *pos != before)),
        }
    }
    walk
}

/// Pac-Man stands against the left wall, two cells nearer to the den by the top than by the bottom.
const RING: &str = "WWWWWWWWW W......GW WPWWWWW.W W.......W WWWWWWWWW";

#[test]
fn blinky_takes_the_shortest_way_whatever_the_seed() {
    let top: Vec<Pos> = (1..8).rev().map(|x| Pos::new(x, 1)).collect();
    assert!((0..10).all(|seed| walk_of(0, RING, seed) == top));
}

#[test]
fn pinky_comes_from_the_other_side() {
    assert_eq!(walk_of(1, RING, 0).last(), Some(&Pos::new(1, 3)));
}

#[test]
fn pinky_takes_a_tunnel_unless_it_is_a_long_detour() {
    let uses_tunnel = |index, map| {
        walk_of(index, map, 0).windows(2).any(|pair| pair[0].x.abs_diff(pair[1].x) > 1)
    };
    let handy = "WWWWWWWWWWWW ...G.....W.. WWWWWWWW.W.W WWWWWWWW...W WWWWWWWWPWWW WWWWWWWWWWWW";
    assert!(uses_tunnel(1, handy) && !uses_tunnel(0, handy));
    assert!(!uses_tunnel(
        1,
        "WWWWWWWWWWWW .......G.W.. WWWWWWWW.W.W WWWWWWWW...W WWWWWWWWPWWW WWWWWWWWWWWW"
    ));
}

#[test]
fn inky_approaches_from_afar_and_sometimes_runs_when_near() {
    let walks =
        (0..20).map(|seed| walk_of(2, "WWWWWWWWWWWWWWWW WP............GW WWWWWWWWWWWWWWWW", seed));
    let first_retreats: Vec<usize> = walks
        .filter_map(|walk| {
            walk.windows(2).find(|pair| pair[1].x > pair[0].x).map(|pair| pair[0].x - 1)
        })
        .collect();
    assert!(
        first_retreats.len() >= 10 && first_retreats.iter().all(|distance| *distance <= 6),
        "{first_retreats:?}"
    );
}

#[test]
fn clyde_chooses_at_random_at_a_junction() {
    let turns: BTreeSet<Pos> = (0..30)
        .map(|seed| walk_of(3, "WWWWW WW.WW WP..W WWGWW WWWWW", seed))
        .map(|walk| *walk.get(2).unwrap_or(&Pos::new(1, 2)))
        .collect();
    assert_eq!(turns, [Pos::new(2, 1), Pos::new(1, 2), Pos::new(3, 2)].into());
}

#[test]
fn ghosts_keep_their_pace_and_flee_at_half_of_it() {
    for (power, expected) in [(0, [12, 18, 10, 6]), (120, [6, 9, 5, 3])] {
        let corridor = ".".repeat(40);
        let mut game = Game::new(
            &maze(&format!("{0} WP{corridor}G{corridor}W {0}", "W".repeat(84))),
            &Rules::arcade(),
            0,
        );
        game.power.left = power;
        play(&mut game, "20.");
        let moved: Vec<usize> = game.ghosts.iter().map(|ghost| ghost.pos.x.abs_diff(42)).collect();
        assert_eq!(moved, expected);
        assert!(power == 0 || game.ghosts.iter().all(|ghost| ghost.pos.x > 42));
    }
}

#[test]
fn survival_scores_moves_and_the_clover() {
    let rules = Setup { ghosts: Some(0), ..Setup::new(RuleSet::Survival) }.rules();
    let mut game = Game::new(&maze("WWWWWW WP*WGW WWWWWW"), &rules, 0);
    play(&mut game, "RRL9996.");
    assert_eq!((game.score, game.power(), game.clover), (2, 0, None));
    play(&mut game, ".");
    assert_eq!(game.shown(Pos::new(2, 1)), Shown::Clover);
    play(&mut game, "R3X");
    assert_eq!((game.score, game.clover, game.status), (103, None, Status::Lost));
}

#[test]
fn moves_are_read_and_written() {
    assert_eq!("3l 1 2.\nUx".parse::<Moves>().unwrap().to_string(), "3L12.UX");
    assert_eq!("10000000L".parse::<Moves>().unwrap().0.len(), 10_000_000);
    assert_eq!("aL".parse::<Moves>(), Err(MovesError::Unknown { text: "a".into(), place: 1 }));
    assert_eq!("L3".parse::<Moves>(), Err(MovesError::DanglingCount));
    assert_eq!("99999999999999999999999L".parse::<Moves>(), Err(MovesError::TooMany));
    assert_eq!(
        "L\x1b".parse::<Moves>(),
        Err(MovesError::Unknown { text: r"\u{1b}".into(), place: 2 })
    );
}

#[test]
fn a_long_recording_keeps_few_checkpoints() {
    let mut recording = Recording::new(Game::new(&Maze::built_in(), &turns(0).rules(), 0));
    (0..200_000).for_each(|_| _ = recording.step(Input::Wait));
    assert!(recording.checkpoints() < 40, "{}", recording.checkpoints());
}

#[test]
fn large_mazes_give_the_distances_of_small_ones() {
    let padded: String = crate::Draft::built_in()
        .text()
        .lines()
        .flat_map(|row| [row, "\n"])
        .chain(
            [
                "WWWWWWWWWWWWWWWWWWWWWWWWWWWW\n",
                "............................\n",
                "............................\n",
            ]
            .repeat(300),
        )
        .collect();
    let large = Maze::new(&crate::Draft::from_bytes(padded)).unwrap();
    let [mut small, mut large] =
        [Maze::built_in(), large].map(|maze| Game::new(&maze, &Rules::arcade(), 5));
    for game in [&mut small, &mut large] {
        play(game, "7L9U9L9U40R30D");
    }
    assert_eq!((small.effort(), small.ghosts(), small.lives), (0, large.ghosts(), large.lives));
    assert!(large.effort() > 0);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn seed_and_moves_repeat_any_game_with_its_rewinds(
        rule_set in prop::sample::select(RuleSet::all().collect::<Vec<_>>()),
        seed: u64,
        plan in prop::collection::vec((0..7_usize, 1..40_u64), 1..60),
    ) {
        let start = Game::new(&Maze::built_in(), &Setup::new(rule_set).rules(), seed);
        let mut recording = Recording::new(start.clone());
        let inputs: Vec<Input> = Input::moves().chain([Input::GiveUp]).collect();
        for (choice, times) in plan {
            match inputs.get(choice) {
                Some(Input::GiveUp) => _ = recording.step(Input::GiveUp),
                Some(input) => (0..times).for_each(|_| _ = recording.step(*input)),
                None => recording.rewind(times * 2),
            }
        }
        let mut repeat = start;
        play(&mut repeat, &recording.moves().to_string());
        let game = recording.game();
        prop_assert!(repeat.state_key() == game.state_key());
        let results = |game: &Game| (game.score, game.steps, game.status);
        prop_assert_eq!(results(&repeat), results(game));
    }
}
