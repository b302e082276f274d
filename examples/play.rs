//! Plays a few moves without a terminal: `cargo run --example play`.

use pacmaze::Direction::{Left, Right};
use pacmaze::{Draft, Game, Input, InvalidMap, Maze, Rules};

fn main() -> Result<(), InvalidMap> {
    let maze = Maze::new(&Draft::from_bytes("WWWWWWWWWW\nW*P.....GW\nWWWWWWWWWW\n"))?;
    let mut game = Game::new(&maze, &Rules::turns(), 0);
    // Under these rules a new direction only turns him, so the first `Right` does not walk.
    for way in [Left, Right, Right, Right, Right, Right, Right, Right] {
        game.step(Input::Press(way));
        println!(
            "at {}, {} pills left, power {}",
            game.pacman().pos,
            game.pills_left(),
            game.power()
        );
    }
    println!("{:?}", game.status());
    Ok(())
}
