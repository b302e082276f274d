//! The state of a game, as a board and as JSON.

use serde::Serialize;

use super::to_json;
use crate::game::engine::{Game, Ghost, GhostMode, Shown, Status};
use crate::map::grid::{Direction, Grid, Pos};
use crate::support::text::count;

/// A cell's position in JSON, counted from 1.
#[derive(Serialize)]
pub(super) struct PosJson {
    row: usize,
    column: usize,
}

impl From<Pos> for PosJson {
    fn from(pos: Pos) -> Self {
        Self { row: pos.row(), column: pos.column() }
    }
}

/// The board, and then a summary.
pub(crate) fn board(game: &Game) -> String {
    let symbol = |shown| match shown {
        Shown::Pacman => 'P',
        Shown::Ghost(_) => 'G',
        Shown::Clover => 'C',
        Shown::Fruit => 'F',
        Shown::Tile(tile) => tile.symbol(),
        Shown::HarmlessGhost(_) | Shown::Nothing => ' ',
    };
    let board = Grid::from_fn(game.maze().size(), |pos| match game.shown(pos) {
        // Plain text cannot dim a ghost, and one that looks real would mislead.
        Shown::HarmlessGhost(_) => game.shown_on_floor(pos),
        shown => shown,
    });
    let board = board.to_text(symbol);
    let ending = match game.status() {
        Status::Playing => "Still playing",
        Status::Won => "You win",
        Status::Lost => "Game Over",
    };
    let (steps, pills) = (count(game.steps() as usize, "step"), count(game.pills_left(), "pill"));
    format!(
        "{board}{ending} after {steps}: score {}, level {}, lives {}, {pills} left\n",
        game.score(),
        game.level(),
        game.lives()
    )
}

/// The state as one line of JSON.
pub(crate) fn state_json(game: &Game) -> String {
    #[derive(Serialize)]
    struct GameJson {
        step: u64,
        status: &'static str,
        level: u32,
        lives: u32,
        score: u64,
        power: u32,
        pills: usize,
        pacman: ActorJson,
        ghosts: Vec<GhostJson>,
        clover: Option<PosJson>,
        fruit: Option<PosJson>,
        time: u128,
    }
    #[derive(Serialize)]
    struct ActorJson {
        #[serde(flatten)]
        place: PosJson,
        facing: &'static str,
    }
    #[derive(Serialize)]
    struct GhostJson {
        name: String,
        #[serde(flatten)]
        actor: ActorJson,
        hidden: u32,
        mode: &'static str,
        edible: bool,
    }
    let actor =
        |pos: Pos, facing: Direction| ActorJson { place: pos.into(), facing: facing.into() };
    let ghost = |(index, (ghost, mode)): (usize, (&Ghost, GhostMode))| GhostJson {
        name: game.level_rules().name(index),
        actor: actor(ghost.pos, ghost.facing),
        hidden: ghost.hidden(),
        mode: mode.into(),
        edible: ghost.is_solid() && game.is_frightened(ghost),
    };
    let state = GameJson {
        step: game.steps(),
        status: game.status().into(),
        level: game.level(),
        lives: game.lives(),
        score: game.score(),
        power: game.power(),
        pills: game.pills_left(),
        pacman: actor(game.pacman().pos, game.pacman().facing),
        ghosts: game.ghosts().iter().zip(game.ghost_modes()).enumerate().map(ghost).collect(),
        clover: game.clover().map(PosJson::from),
        fruit: game.fruit().map(PosJson::from),
        time: (game.time().as_micros() + 500) / 1000,
    };
    to_json(&state) + "\n"
}
