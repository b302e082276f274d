//! The card that interrupts a game: at its start, after a capture or a level, and at its end.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use super::figures;
use super::keys::Control;
use super::session::{Mode, Session};
use crate::app::report;
use crate::app::tui::canvas::Canvas;
use crate::app::tui::theme::{self, Style};
use crate::game::engine::{Event, Game, Status};
use crate::game::live::Clock;
use crate::map::grid::{Rect, Size};
use crate::support::text::{capitalised, count};

const ANY_KEY: &str = "Press a key to go on";

struct Card {
    title: String,
    style: Style,
    lines: Vec<String>,
}

/// Draws the card, if there is one. So that it hides no part of the `board`, it goes under that or
/// else `beside` it, if there is room.
pub(super) fn draw(canvas: &mut Canvas, board: Rect, beside: Option<Rect>, session: &Session) {
    let Some(card) = card(session) else {
        return;
    };
    let screen = canvas.size().height - 1;
    let widest = card.lines.iter().chain([&card.title]).map(|line| line.width()).max().unwrap_or(0);
    let (width, height) = (widest + 6, card.lines.len() + 3);
    if let Some(room) = beside.filter(|_| board.origin.y + board.size.height + height > screen) {
        let height = card.wrapped(room.size.width).len() + 2;
        let top = room.origin.y.min(screen.saturating_sub(height));
        // The list of ghosts gives way to the card.
        canvas.fill(room, ' ', theme::TEXT);
        return card.draw(canvas, Rect::new(room.origin.x, top, room.size.width, height));
    }
    let left = (board.origin.x + board.size.width / 2).saturating_sub(width / 2);
    card.draw(canvas, Rect::new(left, top_row(session, board, height, screen), width, height));
}

impl Card {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.fill(area, ' ', theme::TEXT);
        canvas.frame(area, Style { bold: false, ..self.style });
        for (y, (line, style)) in (1..).zip(self.wrapped(area.size.width)) {
            canvas.centred(area, y, &line, style);
        }
    }

    /// The lines inside a frame of this width.
    fn wrapped(&self, width: usize) -> Vec<(Cow<'_, str>, Style)> {
        let lines = self.lines.iter().map(|line| (line, theme::TEXT));
        let all = [(&self.title, self.style)].into_iter().chain(lines);
        all.flat_map(|(text, style)| {
            textwrap::wrap(text, width - 2).into_iter().map(move |line| (line, style))
        })
        .collect()
    }
}

/// Places the card under the board, or else away from Pac-Man so that he stays visible.
fn top_row(session: &Session, board: Rect, height: usize, screen: usize) -> usize {
    let pacman = session.board.place_of(session.live.seen().pacman().pos).y;
    let under_board = board.origin.y + board.size.height;
    // Pac-Man's cell and its neighbours stay in view.
    let cell = session.board.zoom.extent(Size::new(1, 1)).height;
    let margin = cell.max(2);
    let under_pacman = pacman + cell + margin;
    if under_board + height <= screen {
        under_board
    } else if pacman >= height + margin {
        pacman - height - margin
    } else if under_pacman + height <= screen {
        under_pacman
    } else if 2 * pacman + cell < screen {
        screen.saturating_sub(height)
    } else {
        0
    }
}

fn card(session: &Session) -> Option<Card> {
    let game = session.game();
    let card = |title: &str, style, lines| Some(Card { title: title.to_owned(), style, lines });
    let cleared = format!("Cleared! Now level {}", game.level());
    let lives = format!("Lives left: {}", game.lives());
    let caught = || captor(game).into_iter().chain([lives.clone()]);
    match session.live.clock {
        Clock::Waiting(None, _) => card("Ready!", theme::KEY, vec!["Press an arrow key".into()]),
        Clock::Waiting(Some(Event::Cleared), _) => {
            card(&cleared, theme::GOOD.bold(), vec![ANY_KEY.into()])
        }
        Clock::ByTurns if session.live.last_event == Some(Event::Cleared) => {
            card(&cleared, theme::GOOD.bold(), Vec::new())
        }
        Clock::ByTurns if session.live.last_event.is_some() => {
            card("Caught!", theme::ERROR, caught().collect())
        }
        Clock::Mourning(_) => card("Caught!", theme::ERROR, caught().collect()),
        Clock::Waiting(..) => {
            card("Caught!", theme::ERROR, caught().chain([ANY_KEY.into()]).collect())
        }
        Clock::Paused if session.mode == Mode::Solo => {
            card("Paused", theme::KEY, vec![format!("Press {} to go on", Control::GoOn.key())])
        }
        Clock::Stopped => Some(last_card(session)),
        Clock::Paused | Clock::ByTurns | Clock::Running(_) => None,
    }
}

fn last_card(session: &Session) -> Card {
    let (game, is_solo) = (session.game(), session.mode == Mode::Solo);
    let (title, style) = match game.status() {
        Status::Won if game.boards() > 1 => ("Congratulations! You win", theme::GOOD.bold()),
        Status::Won => ("You win", theme::GOOD.bold()),
        Status::Playing if !is_solo => ("End of the moves", theme::KEY),
        _ => ("Game Over", theme::ERROR),
    };
    let mut lines = Vec::from_iter(captor(game));
    if is_solo {
        let results = figures::results(session);
        lines.extend(results.iter().map(|(name, value)| format!("{name} {value}")));
        let [yes, no] = [Control::PlayAgain, Control::Decline].map(Control::key);
        lines.push(format!("Play again? ({yes}/{no})"));
    } else if let Some(par) = &session.par
        && par.seed == session.seed()
        && game.status() == Status::Won
        && session.is_as_tested()
    {
        let steps = game.steps() as usize;
        lines.push(format!("{}: {}", count(steps, "step"), report::against_par(steps, par)));
    }
    Card { title: title.into(), style, lines }
}

fn captor(game: &Game) -> Option<String> {
    game.captor().map(|index| format!("{} got you", capitalised(&game.level_rules().name(index))))
}
