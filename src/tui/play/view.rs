//! Drawing a game: the board, the figures beside it, and the card that interrupts it.

use unicode_width::UnicodeWidthStr;

use super::keys::{BINDINGS, Control};
use super::session::{Clock, Mode, Session};
use crate::engine::{Aim, Event, Fright, Game, Ghost, Shown, Status};
use crate::grid::{Pos, Rect, Size};
use crate::map::Tile;
use crate::named::Named;
use crate::report::{self, Appearance};
use crate::text::{count, thousands};
use crate::tui::board::{Zoom, surroundings};
use crate::tui::canvas::Canvas;
use crate::tui::sprites::{GhostLook, Mood, Mouth, NOTHING, Sprite};
use crate::tui::theme::{self, Style};

const SIDEBAR: usize = 22;
/// Narrower than this, the figures go on one line above the board.
const NARROWEST_WITH_SIDEBAR: usize = 60;
/// A small map gets this much room, so that a card does not cover the figures.
const WIDEST_CARD: usize = 36;
/// Frightened ghosts blink for this many steps before the power runs out.
const BLINKING: u32 = 24;

/// A name, and its value.
type Figure = (&'static str, String);

impl Session {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let (size, map, look) = (canvas.size(), self.game().maze().size(), canvas.appearance);
        let sidebar = if size.width >= NARROWEST_WITH_SIDEBAR { SIDEBAR + 2 } else { 0 };
        let top = usize::from(sidebar == 0);
        let room = Size::new(size.width - sidebar, size.height - 1 - top);
        let zoom = self.chosen_zoom.unwrap_or_else(|| self.fitting_zoom(room, look));
        let shown = zoom.capacity(room);
        let Size { width, height } =
            zoom.extent(Size::new(shown.width.min(map.width), shown.height.min(map.height)));
        self.board.zoom = zoom;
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
        let seen = self.game().as_seen();
        self.board.draw(canvas, |pos| self.sprite(&seen, pos, look));
        if sidebar == 0 {
            let mut line = canvas.line(Rect::new(0, 0, size.width, 1), 0);
            for (name, value) in &self.figures() {
                _ = line.text(name, theme::FAINT).skip(1).text(value, theme::HEADING).skip(1)
            }
        } else {
            let y = area.origin.y.min((size.height - 1).saturating_sub(16) / 2);
            self.draw_sidebar(
                canvas,
                Rect::new(left + column + 2, y, SIDEBAR, size.height - 1 - y),
            );
        }
        self.draw_card(canvas, area);
        self.draw_hints(canvas, Rect::new(0, size.height - 1, size.width, 1));
    }

    /// Under `turns` the ghosts' facing is the whole game, so scrolling beats the compact zoom.
    fn fitting_zoom(&self, room: Size, look: Appearance) -> Zoom {
        let map = self.game().maze().size();
        let zoom = Zoom::fitting(map, room, look);
        let fits = zoom.extent(map).width <= room.width && zoom.extent(map).height <= room.height;
        if fits && self.game().rules().tick.is_some() { zoom } else { zoom.max(Zoom::Normal) }
    }

    fn sprite(&self, game: &Game, pos: Pos, look: Appearance) -> Sprite {
        let ghosts_here = |wanted: fn(&Ghost) -> bool| {
            let here =
                game.ghosts().iter().enumerate().filter(|(_, it)| it.pos == pos && wanted(it));
            let all: Vec<_> = here.map(|(index, ghost)| self.ghost_look(index, ghost)).collect();
            all.split_first()
                .map_or(NOTHING, |(front, others)| Sprite::ghosts(*front, others, look))
        };
        match game.shown(pos) {
            Shown::Pacman if game.captor().is_some() => ghosts_here(Ghost::is_visible),
            Shown::Pacman => {
                let color = self.hues.map_or(theme::YELLOW, |(his, _)| his.color());
                // He chomps as he goes from cell to cell.
                let is_wide = game.steps() == 0 || (pos.row() + pos.column()).is_multiple_of(2);
                Sprite::pacman(
                    game.pacman().facing,
                    if is_wide { Mouth::Wide } else { Mouth::Narrow },
                    color,
                    look,
                )
            }
            Shown::Ghost(_) => ghosts_here(Ghost::is_visible),
            Shown::WaitingGhost(_) => ghosts_here(|_| true),
            Shown::Clover => Sprite::clover(look),
            Shown::Tile(Tile::Wall) => {
                Sprite::wall(surroundings(pos, |pos| game.maze().open().contains(pos)), look)
            }
            Shown::Tile(tile) => Sprite::tile(tile, look),
            Shown::Nothing => NOTHING,
        }
    }

    fn ghost_look(&self, index: usize, ghost: &Ghost) -> GhostLook {
        let power = self.game().power();
        let blinks = self.game().rules().fright == Fright::FleeAtHalfPace
            && power <= BLINKING
            && power % 4 >= 2;
        let mood = match ghost.is_visible() {
            false => Mood::Waiting,
            true if power > 0 && !blinks => Mood::Frightened,
            true => Mood::Hunting,
        };
        let usual = GhostLook::new(index, ghost.facing);
        GhostLook {
            mood,
            color: self.hues.map_or(usual.color, |(_, theirs)| theirs.color()),
            ..usual
        }
    }

    /// What these rules make worth showing.
    fn figures(&self) -> Vec<Figure> {
        let (game, rules) = (self.game(), self.game().rules());
        let name = self.names.get(game.level() as usize - 1).filter(|_| self.names.len() > 1);
        let mut figures = self.results();
        figures.extend(name.map(|name| ("Map", name.clone())));
        figures.extend(rules.tick.map(|_| ("Lives", game.lives().to_string())));
        if rules.aim != Aim::Survive {
            let power = rules.tick.map_or(game.power().to_string(), |tick| {
                format!("{} s", (tick * game.power()).as_secs_f32().ceil())
            });
            figures.extend([("Pills", thousands(game.pills_left())), ("Power", power)]);
        }
        figures.push(("Facing", game.pacman().facing.name().to_owned()));
        figures.extend(game.clover().map(|pos| ("Clover", pos.to_string())));
        if self.mode != Mode::Solo {
            figures.extend(rules.tick.map(|_| ("Step", game.steps().to_string())));
            figures.push(("Seed", self.seed.to_string()));
        }
        figures
    }

    /// Those of the figures that sum up a finished game.
    fn results(&self) -> Vec<Figure> {
        let game = self.game();
        let mut results = Vec::from_iter(self.player.clone().map(|player| ("ID", player)));
        if game.rules().has_score() {
            results.push(("Score", thousands(game.score() as usize)));
        }
        if game.levels() > 1 {
            results.push(("Level", format!("{} of {}", game.level(), game.levels())));
        }
        results.push(self.time().map_or(("Turn", game.steps().to_string()), |it| ("Time", it)));
        results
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
        let seen = self.game().as_seen();
        for (index, ghost) in seen.ghosts().iter().enumerate().take(area.size.height) {
            let mut line = canvas.line(area, y + 1 + index);
            line.sprite(Sprite::ghost(self.ghost_look(index, ghost), look)).skip(1);
            line.text(&format!("{:8}", Ghost::name(index)), theme::TEXT);
            let place = if ghost.is_visible() { ghost.pos.to_string() } else { "hidden".into() };
            line.text(&place, theme::FAINT);
        }
        if self.clock == Clock::Paused && self.mode != Mode::Solo {
            canvas.line(area, 1).text(" Paused ", theme::CHOSEN);
        }
    }

    fn card(&self) -> Option<(String, Style, Vec<String>)> {
        let (game, is_solo) = (self.game(), self.mode == Mode::Solo);
        let key = || vec!["Press a key to go on".to_owned()];
        let captor = game.captor().map(|index| format!("{} got you", Ghost::name(index)));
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
            Clock::Waiting(..) => (
                format!("Caught! Lives left: {}", game.lives()),
                theme::ERROR,
                captor.into_iter().chain(key()).collect(),
            ),
            Clock::Paused if is_solo => {
                ("Paused".into(), theme::KEY, vec![format!("{} goes on", Control::GoOn.key())])
            }
            Clock::Stopped => {
                let (title, style) = match game.status() {
                    Status::Won if game.levels() > 1 => {
                        ("Congratulations! You win", theme::GOOD.bold())
                    }
                    Status::Won => ("You win", theme::GOOD.bold()),
                    Status::Playing if !is_solo => ("End of the moves", theme::KEY),
                    _ => ("Game Over", theme::ERROR),
                };
                let results = self.results().into_iter().filter(|_| is_solo);
                let [yes, no] = [Control::PlayAgain, Control::Decline].map(Control::key);
                let mut lines = Vec::from_iter(captor);
                lines.extend(results.map(|(name, value)| format!("{name} {value}")));
                lines.extend(self.standing());
                lines.extend(is_solo.then(|| format!("Play again? ({yes}/{no})")));
                (title.into(), style, lines)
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
        // His cell and those next to it stay in view.
        let cell = self.board.zoom.extent(Size::new(1, 1)).height;
        let margin = cell.max(2);
        let y = match him.checked_sub(height + margin) {
            _ if below + height <= screen => below,
            Some(above) => above,
            None if him + cell + margin + height <= screen => him + cell + margin,
            None if 2 * him + cell < screen => screen.saturating_sub(height),
            None => 0,
        };
        let middle = board.origin.x + board.size.width / 2;
        let card = Rect::new(middle.saturating_sub(width / 2), y, width, height);
        canvas.fill(card, ' ', theme::TEXT);
        canvas.frame(card, Style { bold: false, ..style });
        canvas.centred(card, 1, &title, style);
        for (y, line) in lines.iter().enumerate() {
            canvas.centred(card, 2 + y, line, theme::TEXT);
        }
    }

    /// Only keys that work, and each once.
    fn draw_hints(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.appearance;
        let mut line = canvas.line(area, 0);
        for binding in BINDINGS {
            if Control::of(binding.keys[0], |it| self.offers(it, look)) == Some(binding.control) {
                line.hint(&binding.control.key_name(look), binding.name);
            }
        }
    }
}
