//! The instructions for a player. Every sentence follows from the rules.

use super::engine::{Game, LevelSetup};
use super::maze::Maze;
use super::rules::{Aim, Respawn, STEP, Ticks};
use crate::map::draft::Tile;
use crate::support::text::{capitalised, count, list, thousands};

const MOST_GHOSTS_DESCRIBED: usize = 6;

pub(crate) struct Briefing {
    /// The game of the level that is described, before its first step.
    pub game: Game,
    /// The boards and the mazes of the whole game, which may be a set.
    boards: u32,
    mazes: Vec<Maze>,
}

/// Some sentences, which may have a picture beside them.
pub(crate) struct Paragraph {
    pub icon: Option<Icon>,
    pub text: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Pill,
    PowerPill,
    Fruit,
    Clover,
    /// Holds the ghost's index in [`Game::ghosts`].
    Ghost(usize),
}

impl Briefing {
    /// Describes `level`, which is one of `levels`.
    pub fn new(level: &LevelSetup, levels: &[LevelSetup]) -> Self {
        let boards = Game::of_set(levels.iter().map(LevelSetup::start)).boards();
        let mazes = levels.iter().map(|level| level.maze.clone()).collect();
        Self { game: level.start(), boards, mazes }
    }

    pub fn aims(&self) -> Vec<Paragraph> {
        let rules = self.game.rules();
        let goal = match (rules.goal, self.boards) {
            (Aim::Survive, _) => "Stay alive for as long as you can.".to_owned(),
            (Aim::Clear, 1) => "Eat every pill to win.".to_owned(),
            (Aim::Clear, all) => {
                format!("Eat every pill to clear a level. Clear {all} levels to win.")
            }
        };
        let mut lives = vec![format!("You have {}", lives(rules.lives))];
        if self.boards > 1 && rules.lives_per_level > 0 {
            lives.push(format!("each later level adds {}", rules.lives_per_level));
        }
        lives.extend(rules.extra_life.map(|at| format!("win one more at {} points", points(at))));
        let respawn = match rules.respawn {
            _ if rules.most_lives() == 1 => "",
            Respawn::Start => " A capture sends everyone back to their start.",
            Respawn::InPlace => " After a capture you go on where you were.",
            Respawn::Anywhere => " After a capture you reappear elsewhere.",
        };
        [goal, format!("{}.{respawn}", list(&lives))].map(plain).into()
    }

    pub fn prizes(&self) -> Vec<Paragraph> {
        let (rules, level) = (self.game.rules(), self.game.level_rules());
        let has_pills = rules.goal == Aim::Clear;
        let is_power = |maze: &Maze| maze.cells().any(|(_, tile)| tile == Tile::PowerPill);
        let has_power = has_pills && self.mazes.iter().any(is_power);
        let mut prizes = Vec::new();
        let scores = [
            ("a pill", rules.points.pill, has_pills),
            ("a power pill", rules.points.power_pill, has_power),
            ("a cleared level", rules.points.level, has_pills),
            ("each cell that you move", rules.points.cell, true),
        ];
        let scores = scores.into_iter().filter(|(_, worth, exists)| *exists && *worth > 0);
        let verb = |index| if index == 0 { " scores" } else { "" };
        let scores = scores
            .enumerate()
            .map(|(index, (what, worth, _))| format!("{what}{} {}", verb(index), points(worth)));
        if let text @ [_, ..] = &Vec::from_iter(scores)[..] {
            let icon = has_pills.then_some(Icon::Pill);
            prizes.push(Paragraph { icon, text: capitalised(&list(text)) + "." });
        }
        if has_power && level.power_time > 0 {
            let worths = Vec::from_iter(rules.points.ghosts.iter().copied().map(points));
            let worth = match &worths[..] {
                [] => String::new(),
                [each] => format!(" Each scores {each}."),
                all => format!(" In a row they score {}.", list(all)),
            };
            let time = self.time(level.power_time);
            let text = format!("A power pill lets you eat ghosts for {time}.{worth}");
            prizes.push(beside(Icon::PowerPill, text));
        }
        if has_pills && !level.fruit_after_pills.is_empty() {
            let (time, worth) = (self.time(level.fruit_time), points(level.fruit_points));
            let text = format!("Fruit appears on your start for {time}, and scores {worth}.");
            prizes.push(beside(Icon::Fruit, text));
        }
        if let Some(every) = level.clover_every {
            let (time, worth) = (self.time(every), points(rules.points.clover));
            let text = format!("A clover appears every {time}, and scores {worth}.");
            prizes.push(beside(Icon::Clover, text));
        }
        prizes
    }

    /// One line for each ghost, or one for all if they are alike.
    pub fn ghosts(&self) -> Vec<Paragraph> {
        let (level, all) = (self.game.level_rules(), self.game.ghosts().len());
        let are_alike = (1..all).all(|index| level.character(index) == level.character(0));
        let differ_in_pace =
            (1..all).any(|index| level.character(index).pace != level.character(0).pace);
        let describe = |index| {
            let character = level.character(index);
            let who = match all {
                2.. if are_alike => format!("Each of the {all} ghosts"),
                _ => capitalised(&level.name(index)),
            };
            let pace = match differ_in_pace {
                true => format!(", at {:.0}% of your speed", 100.0 * character.pace.speed()),
                false => String::new(),
            };
            beside(Icon::Ghost(index), format!("{who} {}{pace}.", character.mind.habit()))
        };
        let described = all.min(if are_alike { 1 } else { MOST_GHOSTS_DESCRIBED });
        let mut lines = Vec::from_iter((0..described).map(describe));
        if !are_alike && all > described {
            lines.push(plain(format!("There are {all} ghosts in all.")));
        }
        lines
    }

    /// "15 seconds", or "10 turns" where a key press is a step.
    fn time(&self, ticks: Ticks) -> String {
        if !self.game.rules().is_real_time() {
            return count(ticks.div_ceil(STEP) as usize, "turn");
        }
        let seconds = (self.game.level_rules().duration(ticks).as_secs_f64() * 10.0).round() / 10.0;
        format!("{seconds} second{}", if seconds == 1.0 { "" } else { "s" })
    }
}

fn plain(text: String) -> Paragraph {
    Paragraph { icon: None, text }
}

fn beside(icon: Icon, text: String) -> Paragraph {
    Paragraph { icon: Some(icon), text }
}

fn points(number: u32) -> String {
    thousands(number as usize)
}

fn lives(number: u32) -> String {
    if number == 1 { "one life".to_owned() } else { format!("{number} lives") }
}
