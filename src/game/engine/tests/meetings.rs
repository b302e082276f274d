//! What happens when Pac-Man or a ghost walks into each thing that a cell can hold.

use super::turns_with_ghosts;
use crate::game::engine::{Game, Ghost, Input, Shown, Status};
use crate::map::draft::Tile;
use crate::map::grid::Direction::Left;
use crate::map::grid::Pos;
use crate::testing::maze_in;

/// The cell of what is met.
const TARGET: Pos = Pos::new(1, 1);
/// The cell that the mover comes from.
const ORIGIN: Pos = Pos::new(2, 1);
/// A walled-in cell, where Pac-Man waits while he has no part in a meeting.
const ASIDE: Pos = Pos::new(4, 1);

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

/// The game after the step in which `mover` walks from [`ORIGIN`] into `met` on [`TARGET`].
fn after_meeting(mover: Thing, met: Thing) -> Game {
    let tile = match met {
        Thing::Wall => 'W',
        Thing::Pill => '.',
        Thing::PowerPill => '*',
        _ => '_',
    };
    // The walled-in pill keeps the game from being won.
    let maze = maze_in("extended", &format!("WWWWWWWWWW W{tile}PW_W.WGW WWWWWWWWWW"));
    let mut game = Game::new(&maze, &turns_with_ghosts(0), 0);
    game.pacman.pos = ASIDE;
    place_actor(&mut game, mover, ORIGIN);
    place_actor(&mut game, met, TARGET);

    let is_pacmans_move = matches!(mover, Thing::Pacman | Thing::PoweredPacman);
    game.step(if is_pacmans_move { Input::Press(Left) } else { Input::Wait });
    game
}

/// Puts Pac-Man or a new ghost on a cell, facing left. Other things are part of the maze.
fn place_actor(game: &mut Game, thing: Thing, pos: Pos) {
    match thing {
        Thing::Pacman => game.pacman.pos = pos,
        Thing::PoweredPacman => {
            game.pacman.pos = pos;
            game.power.left = 5 * super::STEP;
        }
        Thing::Ghost => game.ghosts.push(Ghost::new(pos, Left)),
        Thing::InvisibleGhost => {
            let mut ghost = Ghost::new(pos, Left);
            super::hide(&mut ghost, super::Activity::Unseen, 2);
            game.ghosts.push(ghost);
        }
        Thing::Wall | Thing::Pill | Thing::PowerPill | Thing::Empty => {}
    }
}

#[test]
fn every_meeting_has_its_outcome_and_is_shown_accordingly() {
    use Shown::Nothing;
    use Status::{Lost, Playing};
    use Thing::*;
    let (pacman, ghost) = (Shown::Pacman, Shown::Ghost(0));
    let [wall, pill, power] = [Tile::Wall, Tile::Pill, Tile::PowerPill].map(Shown::Tile);
    // Who moves, onto what; then the status, the ghosts' hidden timers, and what the target and
    // the origin show.
    let table: [(_, _, _, &[u32], _); 28] = [
        (Pacman, Wall, Playing, &[], [wall, pacman]),
        (Pacman, Pill, Playing, &[], [pacman, Nothing]),
        (Pacman, PowerPill, Playing, &[], [pacman, Nothing]),
        (Pacman, Empty, Playing, &[], [pacman, Nothing]),
        (Pacman, Ghost, Lost, &[0], [ghost, Nothing]),
        (Pacman, InvisibleGhost, Playing, &[1], [pacman, Nothing]),
        (PoweredPacman, Wall, Playing, &[], [wall, pacman]),
        (PoweredPacman, Pill, Playing, &[], [pacman, Nothing]),
        (PoweredPacman, PowerPill, Playing, &[], [pacman, Nothing]),
        (PoweredPacman, Empty, Playing, &[], [pacman, Nothing]),
        (PoweredPacman, Ghost, Playing, &[3], [pacman, Nothing]),
        (PoweredPacman, InvisibleGhost, Playing, &[1], [pacman, Nothing]),
        (Ghost, Wall, Playing, &[0], [wall, ghost]),
        (Ghost, Pill, Playing, &[0], [ghost, Nothing]),
        (Ghost, PowerPill, Playing, &[0], [ghost, Nothing]),
        (Ghost, Empty, Playing, &[0], [ghost, Nothing]),
        (Ghost, Pacman, Lost, &[0], [ghost, Nothing]),
        (Ghost, PoweredPacman, Playing, &[3], [pacman, Nothing]),
        (Ghost, Ghost, Playing, &[0, 0], [ghost, Nothing]),
        (Ghost, InvisibleGhost, Playing, &[0, 1], [ghost, Nothing]),
        (InvisibleGhost, Wall, Playing, &[1], [wall, Nothing]),
        (InvisibleGhost, Pill, Playing, &[1], [pill, Nothing]),
        (InvisibleGhost, PowerPill, Playing, &[1], [power, Nothing]),
        (InvisibleGhost, Empty, Playing, &[1], [Nothing, Nothing]),
        (InvisibleGhost, Pacman, Playing, &[1], [pacman, Nothing]),
        (InvisibleGhost, PoweredPacman, Playing, &[1], [pacman, Nothing]),
        (InvisibleGhost, Ghost, Playing, &[1, 0], [Shown::Ghost(1), Nothing]),
        (InvisibleGhost, InvisibleGhost, Playing, &[1, 1], [Nothing, Nothing]),
    ];
    for (mover, met, status, hidden, shown) in table {
        let game = after_meeting(mover, met);

        let case = format!("{mover:?} meets {met:?}");
        let timers: Vec<u32> = game.ghosts().iter().map(|ghost| ghost.hidden()).collect();
        assert_eq!(game.status(), status, "{case}");
        assert_eq!(timers, hidden, "{case}");
        assert_eq!([game.shown(TARGET), game.shown(ORIGIN)], shown, "{case}");
    }
}
