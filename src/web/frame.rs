//! What the page draws. `web/page/types.js` declares the same types for JavaScript.

use serde::Serialize;

use crate::game::engine::{Activity, Event, Game, Ghost};
use crate::game::live::LiveGame;
use crate::game::maze::{Blueprint, Maze};
use crate::game::rules::{Aim, Steering};
use crate::map::grid::{Bits, Pos};

/// How long a move is shown for, in milliseconds, if nothing else times it.
const USUAL_MOVE: u64 = 110;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Phase {
    Ready,
    Playing,
    Paused,
    Caught,
    Cleared,
    Over,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Frame {
    phase: Phase,
    status: &'static str,
    event: Option<&'static str>,
    /// The name of the ghost that has just caught Pac-Man.
    captor: Option<String>,
    /// Which map of a set is played, from 0.
    map: usize,
    level: u32,
    last_level: u32,
    lives: u32,
    score: u64,
    steps: u64,
    seconds: u64,
    /// The steps for which the power lasts.
    power: u32,
    controls: Controls,
    /// `None` while the board that was just cleared should stay on show.
    scene: Option<Scene>,
    /// The run code, once the game is over.
    code: Option<String>,
}

/// What the current level's rules offer.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Controls {
    by_turns: bool,
    glides: bool,
    can_give_up: bool,
    has_score: bool,
    has_pills: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Scene {
    /// Only when the maze is another than in the last scene. It then has all its pills.
    maze: Option<Blueprint>,
    /// The pills that have gone, and that have come back, since the last scene.
    eaten: Vec<Cell>,
    laid: Vec<Cell>,
    pills_left: usize,
    pacman: Actor,
    ghosts: Vec<GhostLook>,
    fruit: Option<Cell>,
    clover: Option<Cell>,
}

/// A column and a row, from 0.
type Cell = (usize, usize);

#[derive(Serialize)]
struct Actor {
    cell: Cell,
    facing: &'static str,
    /// The milliseconds that it takes for one cell.
    pace: u64,
}

#[derive(Serialize)]
struct GhostLook {
    #[serde(flatten)]
    actor: Actor,
    mood: &'static str,
    /// Decides its name and its hat.
    persona: usize,
    tint: &'static str,
}

/// What the page has been told so far.
#[derive(Default)]
pub(super) struct Picture {
    maze: Option<Maze>,
    pills: Bits,
}

impl Frame {
    pub fn of(live: &LiveGame, phase: Phase, code: Option<String>, picture: &mut Picture) -> Self {
        let (game, rules) = (live.game(), live.game().rules());
        let event = live.last_event.map(|event| match event {
            Event::Caught(_) => "caught",
            Event::Cleared => "cleared",
        });
        Self {
            phase,
            status: game.status().into(),
            event,
            captor: game.captor().map(|index| game.level_rules().name(index)),
            map: (game.board() as usize).min(game.mazes().count()) - 1,
            level: game.level(),
            last_level: game.last_level(),
            lives: game.lives(),
            score: game.score(),
            steps: game.steps(),
            seconds: game.time().as_secs(),
            power: game.power(),
            controls: Controls {
                by_turns: !rules.is_real_time(),
                glides: rules.turning == Steering::Glide,
                can_give_up: rules.give_up,
                has_score: rules.has_score(),
                has_pills: rules.goal == Aim::Clear,
            },
            scene: (phase != Phase::Cleared).then(|| picture.scene(&live.seen())),
            code,
        }
    }
}

impl Picture {
    fn scene(&mut self, game: &Game) -> Scene {
        let (maze, pills) = (game.maze(), game.all_pills());
        let is_new = self.maze.as_ref().is_none_or(|shown| !shown.is_same(maze));
        if is_new {
            self.maze = Some(maze.clone());
            self.pills =
                Bits::from_cells(maze.size(), maze.optional_power().iter()).or(maze.pills());
        }
        let before = std::mem::replace(&mut self.pills, pills.clone());
        let step = game.level_rules().duration(game.step_length()).as_millis() as u64;
        let glides = step > 0 && game.rules().turning == Steering::Glide;
        let (pacman, pace) = (game.pacman(), if glides { step } else { USUAL_MOVE });
        Scene {
            maze: is_new.then(|| Blueprint::of(maze)),
            eaten: before.without(&pills).iter().map(cell).collect(),
            laid: pills.without(&before).iter().map(cell).collect(),
            pills_left: game.pills_left(),
            pacman: Actor { cell: cell(pacman.pos), facing: pacman.facing.into(), pace },
            ghosts: game.ghosts().iter().enumerate().map(|it| ghost_look(game, it)).collect(),
            fruit: game.fruit().map(cell),
            clover: game.clover().map(cell),
        }
    }
}

fn ghost_look(game: &Game, (index, ghost): (usize, &Ghost)) -> GhostLook {
    let fright = game.fright_tint(ghost).filter(|_| ghost.is_solid());
    let mood = match ghost.activity {
        Activity::Unseen => "unseen",
        Activity::Eyes => "eyes",
        Activity::Waiting | Activity::Housed => "waiting",
        _ if game.is_frightened(ghost) => "frightened",
        _ => "hunting",
    };
    let time = game.pace(index).ticks_a_cell().map(|ticks| game.level_rules().duration(ticks));
    let pace = time.map(|time| time.as_millis() as u64).filter(|time| *time > 0);
    GhostLook {
        actor: Actor {
            cell: cell(ghost.pos),
            facing: ghost.facing.into(),
            pace: pace.unwrap_or(USUAL_MOVE),
        },
        mood,
        persona: game.level_rules().persona(index),
        tint: fright.unwrap_or(game.own_tint(index)).into(),
    }
}

fn cell(pos: Pos) -> Cell {
    (pos.x, pos.y)
}
