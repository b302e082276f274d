//! The state of a game, as a board and as JSON.

use serde::Serialize;

use super::to_json;
use crate::game::engine::{Game, Ghost, Shown, Status};
use crate::map::grid::{Grid, Pos};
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
    let board =
        Grid::from_fn(game.maze().size(), |pos| game.shown(pos)).to_text(|shown| match shown {
            Shown::Pacman => 'P',
            Shown::Ghost(_) => 'G',
            Shown::Clover => 'C',
            Shown::Tile(tile) => tile.symbol(),
            // Plain text cannot dim a ghost, and one that looks real would mislead.
            Shown::WaitingGhost(_) | Shown::Nothing => ' ',
        });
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
        ghosts: Vec<ActorJson>,
        clover: Option<PosJson>,
    }
    #[derive(Serialize)]
    struct ActorJson {
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<String>,
        #[serde(flatten)]
        place: PosJson,
        facing: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        hidden: Option<u32>,
    }
    let ghost = |(index, ghost): (usize, &Ghost)| ActorJson {
        name: Some(Ghost::name(index)),
        place: ghost.pos.into(),
        facing: ghost.facing.into(),
        hidden: Some(ghost.hidden()),
    };
    let state = GameJson {
        step: game.steps(),
        status: game.status().into(),
        level: game.level(),
        lives: game.lives(),
        score: game.score(),
        power: game.power(),
        pills: game.pills_left(),
        pacman: ActorJson {
            name: None,
            place: game.pacman().pos.into(),
            facing: game.pacman().facing.into(),
            hidden: None,
        },
        ghosts: game.ghosts().iter().enumerate().map(ghost).collect(),
        clover: game.clover().map(PosJson::from),
    };
    to_json(&state) + "\n"
}
