//! Drawing a game: the board, the figures beside it, and the card that interrupts it.

use unicode_width::UnicodeWidthStr;

use super::session::{Clock, Mode, Session};
use crate::engine::{Aim, Event, Fright, Ghost, Shown, Status};
use crate::grid::{Direction, Pos, Rect};
use crate::map::Tile;
use crate::named::Named;
use crate::report::{self, Appearance};
use crate::text::{count, thousands};
use crate::tui::board::surroundings;
use crate::tui::canvas::Canvas;
use crate::tui::sprites::{GHOST_COLORS, NOTHING, Sprite};
use crate::tui::theme::{self, Style};

const SIDEBAR: usize = 22;
/// Narrower than this, the figures go on one line above the board.
const NARROWEST_WITH_SIDEBAR: usize = 60;
/// A small map gets this much room, so that a card does not cover the figures.
const WIDEST_CARD: usize = 36;
/// Frightened ghosts blink for this many steps before the power runs out.
const BLINKING: u32 = 24;

impl Session {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let (size, map, look) = (canvas.size(), self.game().maze().size(), canvas.appearance);
        let sidebar = if size.width >= NARROWEST_WITH_SIDEBAR { SIDEBAR + 2 } else { 0 };
        let top = usize::from(sidebar == 0);
        let wanted = self.board.zoom.extent(map);
        let (width, height) =
            (wanted.width.min(size.width - sidebar), wanted.height.min(size.height - 1 - top));
        let column = width.max(WIDEST_CARD);
        let left = (size.width - sidebar - column) / 2;
        let area = Rect::new(
            left + (column - width) / 2,
            top + (size.height - 1 - top - height) / 2,
            width,
            height,
        );
        self.board.place(area, map);
        // He stays in the middle, so the view moves one cell for each of his and never jumps.
        self.board.follow(self.game().pacman().pos, usize::MAX / 2);
        self.board.draw(canvas, |pos| self.sprite(pos, look));
        if sidebar == 0 {
            let mut line = canvas.line(Rect::new(0, 0, size.width, 1), 0);
            self.figures().iter().for_each(|(name, value)| {
                _ = line.text(name, theme::FAINT).skip(1).text(value, theme::HEADING).skip(1)
            });
        } else {
            let y = area.origin.y.min((size.height - 1).saturating_sub(16) / 2);
            self.draw_sidebar(
                canvas,
                Rect::new(left + column + 2, y, SIDEBAR, size.height - 1 - y),
            );
        }
        self.draw_card(canvas, area);
        let mut line = canvas.line(Rect::new(0, size.height - 1, size.width, 1), 0);
        self.hints(look).into_iter().for_each(|(key, label)| _ = line.hint(key, label));
    }

    fn sprite(&self, pos: Pos, look: Appearance) -> Sprite {
        let game = self.game();
        match game.shown(pos) {
            Shown::Pacman => Sprite::pacman(
                game.pacman().facing,
                self.hues.map_or(theme::YELLOW, |(his, _)| his.color()),
            ),
            Shown::Ghost(index) => self.ghost_sprite(index, look),
            Shown::WaitingGhost(index) => Sprite::waiting_ghost(index, look),
            Shown::Clover => Sprite::clover(look),
            Shown::Tile(Tile::Wall) => Sprite::wall(
                surroundings(pos, |pos| game.maze().open().contains(pos)),
                theme::BLACK,
                look,
            ),
            Shown::Tile(tile) => Sprite::tile(tile, look),
            Shown::Nothing => NOTHING,
        }
    }

    fn ghost_sprite(&self, index: usize, look: Appearance) -> Sprite {
        let power = self.game().power();
        let blinks = self.game().rules().fright == Fright::FleeAtHalfPace
            && power <= BLINKING
            && power % 4 >= 2;
        if power > 0 && !blinks {
            return Sprite::frightened_ghost(index, look);
        }
        Sprite::ghost(
            index,
            self.hues.map_or(GHOST_COLORS[index % 4], |(_, theirs)| theirs.color()),
            look,
        )
    }

    /// What these rules make worth showing.
    fn figures(&self) -> Vec<(&'static str, String)> {
        let (game, rules) = (self.game(), self.game().rules());
        let has_pills = rules.aim != Aim::Survive;
        let power = rules.tick.map_or(game.power().to_string(), |tick| {
            format!("{} s", (tick * game.power()).as_secs_f32().ceil())
        });
        let name = self.names.get(game.level() as usize - 1);
        let figures = [
            self.player.clone().map(|player| ("ID", player)),
            rules.has_score().then(|| ("Score", thousands(game.score() as usize))),
            (game.levels() > 1)
                .then(|| ("Level", format!("{} of {}", game.level(), game.levels()))),
            name.filter(|_| self.names.len() > 1).map(|name| ("Map", name.clone())),
            rules.tick.map(|_| ("Lives", game.lives().to_string())),
            Some(self.time().map_or(("Turn", game.steps().to_string()), |time| ("Time", time))),
            has_pills.then(|| ("Pills", thousands(game.pills_left()))),
            has_pills.then_some(("Power", power)),
            Some(("Facing", game.pacman().facing.name().to_owned())),
            game.clover().map(|pos| ("Clover", pos.to_string())),
            (self.mode != Mode::Solo && rules.tick.is_some())
                .then(|| ("Step", game.steps().to_string())),
            (self.mode != Mode::Solo).then(|| ("Seed", self.seed.to_string())),
        ];
        figures.into_iter().flatten().collect()
    }

    fn time(&self) -> Option<String> {
        let seconds = self.game().rules().tick?.as_millis() as u64 * self.game().steps() / 1000;
        Some(format!("{}:{:02}", seconds / 60, seconds % 60))
    }

    fn draw_sidebar(&self, canvas: &mut Canvas, area: Rect) {
        let title = match self.mode {
            Mode::Solo => "PACMAZE",
            Mode::Test => "TEST PLAY",
            Mode::Show(_) => "REPLAY",
        };
        canvas
            .line(area, 0)
            .text(title, theme::KEY)
            .skip(2)
            .text(self.setup.rule_set.name(), theme::FAINT);
        let mut y = 2;
        for (name, value) in self.figures() {
            canvas.line(area, y).text(name, theme::FAINT);
            let indent = if value.width() + 8 <= area.size.width { 8 } else { 0 };
            y += usize::from(indent == 0);
            canvas.line(area, y).skip(indent).text(&value, theme::HEADING);
            y += 1;
        }
        let look = canvas.appearance;
        for (index, ghost) in self.game().ghosts().iter().enumerate().take(4) {
            let mut line = canvas.line(area, y + 1 + index);
            let sprite = if ghost.is_visible() {
                self.ghost_sprite(index, look)
            } else {
                Sprite::waiting_ghost(index, look)
            };
            line.sprite(sprite).skip(1).text(&format!("{:7}", Ghost::name(index)), theme::TEXT);
            line.text(
                if ghost.is_visible() { arrow(ghost.facing) } else { "hidden" },
                theme::FAINT,
            );
        }
        if self.clock == Clock::Paused && self.mode != Mode::Solo {
            canvas.line(area, 1).text(" Paused ", theme::CHOSEN);
        }
    }

    fn card(&self) -> Option<(String, Style, Vec<String>)> {
        let (game, is_solo) = (self.game(), self.mode == Mode::Solo);
        let key = || vec!["Press a key to go on".to_owned()];
        Some(match self.clock {
            Clock::Waiting(None, _) => {
                ("Ready!".into(), theme::KEY, vec!["Press an arrow key".into()])
            }
            Clock::Waiting(Some(Event::Cleared), _) => {
                (format!("Cleared! Now level {}", game.level()), theme::GOOD.bold(), key())
            }
            Clock::ByTurns if self.cleared_at == Some(game.steps()) => {
                (format!("Cleared! Now level {}", game.level()), theme::GOOD.bold(), Vec::new())
            }
            Clock::Waiting(..) => {
                (format!("Caught! Lives left: {}", game.lives()), theme::ERROR, key())
            }
            Clock::Paused if is_solo => ("Paused".into(), theme::KEY, vec!["Space goes on".into()]),
            Clock::Stopped => {
                let (title, style) = match game.status() {
                    Status::Won if game.levels() > 1 => {
                        ("Congratulations! You win", theme::GOOD.bold())
                    }
                    Status::Won => ("You win", theme::GOOD.bold()),
                    Status::Playing if !is_solo => ("End of the moves", theme::KEY),
                    _ => ("Game Over", theme::ERROR),
                };
                let results = self.figures().into_iter().filter(|(name, _)| {
                    is_solo && ["ID", "Score", "Level", "Time", "Turn"].contains(name)
                });
                let prompt =
                    if is_solo { "Play again? (y/n)" } else { "Backspace rewinds, r restarts" };
                (
                    title.into(),
                    style,
                    results
                        .map(|(name, value)| format!("{name} {value}"))
                        .chain(self.standing())
                        .chain([prompt.into()])
                        .collect(),
                )
            }
            _ => return None,
        })
    }

    /// How a won game compares with the solver's.
    fn standing(&self) -> Option<String> {
        let (_, par) = self.par.as_ref().filter(|(seed, _)| *seed == self.seed)?;
        let steps = self.game().steps() as usize;
        (self.game().status() == Status::Won)
            .then(|| format!("{}: {}", count(steps, "step"), report::against_par(steps, par)))
    }

    /// In the half of the screen that Pac-Man is not in, so that what happened to him shows.
    fn draw_card(&self, canvas: &mut Canvas, board: Rect) {
        let Some((title, style, lines)) = self.card() else {
            return;
        };
        let width = lines.iter().chain([&title]).map(|line| line.width()).max().unwrap_or(0) + 6;
        let (height, screen) = (lines.len() + 3, canvas.size().height - 1);
        let (him, below) =
            (self.board.place_of(self.game().pacman().pos).y, board.origin.y + board.size.height);
        let y = match him.checked_sub(height + 3) {
            _ if below + height <= screen => below,
            Some(above) => above,
            None => (him + 4).min(screen.saturating_sub(height)),
        };
        let middle = board.origin.x + board.size.width / 2;
        let card = Rect::new(middle.saturating_sub(width / 2), y, width, height);
        canvas.fill(card, ' ', theme::TEXT);
        canvas.frame(card, Style { bold: false, ..style });
        canvas.centred(card, 1, &title, style);
        lines
            .iter()
            .enumerate()
            .for_each(|(y, line)| canvas.centred(card, 2 + y, line, theme::TEXT));
    }

    fn hints(&self, look: Appearance) -> Vec<(&'static str, &'static str)> {
        let (is_solo, rules) = (self.mode == Mode::Solo, self.game().rules());
        let hints = [
            Some((
                "Esc",
                if !is_solo {
                    "Back"
                } else if rules.aim == Aim::Survive {
                    "End"
                } else {
                    "Quit"
                },
            )),
            (!matches!(self.mode, Mode::Show(_)))
                .then_some((if look.unicode { "←↑↓→" } else { "Arrows" }, "Move")),
            Some(match self.clock {
                Clock::ByTurns => ("Space", "Stay"),
                Clock::Paused => ("Space", "Go"),
                _ => ("Space", "Pause"),
            })
            .filter(|_| self.clock != Clock::Stopped),
            (is_solo && rules.can_give_up).then_some(("End", "Give up a life")),
            (!is_solo && self.clock != Clock::ByTurns).then_some((".", "Step")),
            (!is_solo).then_some(("Bksp", "Rewind")),
            (!is_solo).then_some(("r", "Restart")),
            (self.mode == Mode::Test).then_some(("R", "Reseed")),
            (look.color && look.unicode).then_some(("z", "Zoom")),
        ];
        hints.into_iter().flatten().collect()
    }
}

fn arrow(way: Direction) -> &'static str {
    ["↑", "↓", "←", "→"][way as usize]
}
