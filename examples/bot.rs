//! A bot of your own beside the built-in one: `cargo run --example bot`.

use std::collections::{BTreeSet, VecDeque};

use pacmaze::{Bot, CarefulBot, Game, Input, Maze, Rules, Sight, Status};

/// Ends a game that neither side can finish.
const MOST_STEPS: u64 = 20_000;
const SEED: u64 = 1;

/// Walks to the nearest pill, around the cells that hold ghosts.
struct Greedy;

impl Bot for Greedy {
    fn choose(&mut self, sight: &Sight) -> Input {
        let maze = sight.maze();
        // Breadth first. Each cell in the queue has the first move of the way to it.
        let mut seen: BTreeSet<_> = sight.ghosts().map(|(pos, _)| pos).collect();
        let mut queue: VecDeque<_> = maze.exits(sight.pacman().pos).collect();
        while let Some((first_move, pos)) = queue.pop_front() {
            if !seen.insert(pos) {
                continue;
            }
            if sight.pill_at(pos).is_some() {
                return Input::Press(first_move);
            }
            queue.extend(maze.exits(pos).map(|(_, next)| (first_move, next)));
        }
        Input::Wait
    }
}

fn score(mut bot: impl Bot) -> u64 {
    let mut game = Game::new(&Maze::built_in(), &Rules::arcade(), SEED);
    while game.status() == Status::Playing && game.steps() < MOST_STEPS {
        game.step(bot.choose(&Sight::of(&game)));
    }
    game.score()
}

fn main() {
    println!("greedy: {}, careful: {}", score(Greedy), score(CarefulBot::new(SEED)));
}
