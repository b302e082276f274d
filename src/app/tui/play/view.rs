//! Drawing a game: the board, with the figures beside it and the keys under it.

use std::cmp::Ordering;

use unicode_width::UnicodeWidthStr;

use super::keys::{BINDINGS, Control};
use super::session::{Mode, Session};
use super::{Hues, card, figures, instructions};
use crate::app::report::Appearance;
use crate::app::tui::board::{Zoom, surroundings};
use crate::app::tui::canvas::Canvas;
use crate::app::tui::sprites::{GhostLook, Mood, Mouth, NOTHING, Sprite};
use crate::app::tui::theme::{self, Style};
use crate::game::briefing::Briefing;
use crate::game::engine::{Activity, Game, Ghost, Shown};
use crate::game::live::Clock;
use crate::game::rules::{Aim, Steering};
use crate::map::draft::Tile;
use crate::map::grid::{Pos, Rect, Size};
use crate::support::text::capitalised;

const SIDEBAR: usize = 22;
const USUAL_SIDEBAR_HEIGHT: usize = 16;
/// Where a figure's value stands, if it fits beside its name.
const VALUE_COLUMN: usize = 8;
/// Narrower than this, the figures go on one line above the board.
const NARROWEST_WITH_SIDEBAR: usize = 60;
/// A small map gets this much room, so that a card does not cover the figures.
const WIDEST_CARD: usize = 36;

impl Session {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        if self.is_helping {
            let briefing = Briefing::new(self.level(), &self.levels);
            return instructions::draw(canvas, &briefing, self.hues(), "Press any key to go back");
        }
        let (size, look) = (canvas.size(), canvas.appearance);
        let body = size.height - 1;
        let has_sidebar = size.width >= NARROWEST_WITH_SIDEBAR;
        let room = if has_sidebar {
            Rect::new(0, 0, size.width - SIDEBAR - 2, body)
        } else {
            Rect::new(0, 1, size.width, body - 1)
        };
        let (area, right_edge) = place_board(self, room, look);
        let seen = self.live.seen();
        self.board.draw(canvas, |pos| sprite(self, &seen, pos, look));
        mark_ghosts_out_of_view(canvas, self, &seen);
        let beside = has_sidebar.then(|| {
            let y = area.origin.y.min(body.saturating_sub(USUAL_SIDEBAR_HEIGHT) / 2);
            let width = (size.width - right_edge - 2).min(WIDEST_CARD);
            draw_sidebar(canvas, Rect::new(right_edge + 2, y, width, body - y), self, &seen)
        });
        if !has_sidebar {
            let mut line = canvas.line(Rect::new(0, 0, size.width, 1), 0);
            for (name, value) in figures::all(self) {
                line.text(name, theme::FAINT).skip(1).text(&value, theme::HEADING).skip(1);
            }
        }
        card::draw(canvas, area, beside, self);
        draw_hints(canvas, Rect::new(0, body, size.width, 1), self);
    }
}

/// Centres the board in `room`. Returns its area, and where the room for it and a card ends.
fn place_board(session: &mut Session, room: Rect, look: Appearance) -> (Rect, usize) {
    let (map, pacman) = (session.game().maze().size(), session.live.seen().pacman().pos);
    let zoom = session.chosen_zoom.unwrap_or_else(|| fitting_zoom(session.game(), room.size, look));
    let cells = zoom.capacity(room.size);
    let size = zoom.extent(Size::new(cells.width.min(map.width), cells.height.min(map.height)));
    let column = size.width.max(WIDEST_CARD);
    let left = (room.size.width - column) / 2;
    let top = room.origin.y + (room.size.height - size.height) / 2;
    let area = Rect { origin: Pos::new(left + (column - size.width) / 2, top), size };
    session.board.zoom = zoom;
    session.board.place(area, map);
    // Pac-Man stays in the middle, so the view scrolls one cell at a time and never jumps.
    session.board.follow(pacman, usize::MAX / 2);
    (area, left + column)
}

/// The compact zoom shows only coloured squares, so it is the last resort. A maze scrolls instead
/// if most of it stays in view, and always under `turns`, where it matters which way a ghost faces.
fn fitting_zoom(game: &Game, room: Size, look: Appearance) -> Zoom {
    let (map, shown) = (game.maze().size(), Zoom::Normal.capacity(room));
    let in_view = shown.width.min(map.width) * shown.height.min(map.height);
    let zoom = Zoom::fitting(map, room, look);
    let must_shrink = game.rules().is_real_time() && 3 * in_view < 2 * map.area();
    if must_shrink && zoom.fits(map, room) { zoom } else { zoom.max(Zoom::Normal) }
}

/// While the maze scrolls, a triangle on its edge points to each ghost that is out of view.
fn mark_ghosts_out_of_view(canvas: &mut Canvas, session: &Session, game: &Game) {
    let (view, look) = (session.board.visible(), canvas.appearance);
    let (first, last) = (view.origin, view.end());
    for (index, ghost) in game.ghosts().iter().enumerate().filter(|(_, ghost)| ghost.is_solid()) {
        let Pos { x, y } = ghost.pos;
        let edge = Pos::new(x.clamp(first.x, last.x), y.clamp(first.y, last.y));
        let signs = match (y.cmp(&edge.y), x.cmp(&edge.x)) {
            (Ordering::Less, _) => ['▲', '^'],
            (Ordering::Greater, _) => ['▼', 'v'],
            (_, Ordering::Less) => ['◂', '<'],
            (_, Ordering::Greater) => ['▸', '>'],
            _ => continue,
        };
        // The mark must not hide anyone who is really on that cell.
        if !matches!(game.shown(edge), Shown::Pacman | Shown::Ghost(_)) {
            let style = Style::new(ghost_look(game, index, session.hues()).color).bold();
            canvas.put(session.board.place_of(edge), signs[usize::from(!look.unicode)], style);
        }
    }
}

fn sprite(session: &Session, game: &Game, pos: Pos, look: Appearance) -> Sprite {
    let ghosts_here = |is_wanted: fn(&Ghost) -> bool| {
        let mut here = Vec::new();
        for (index, ghost) in game.ghosts().iter().enumerate() {
            if ghost.pos == pos && is_wanted(ghost) {
                here.push(ghost_look(game, index, session.hues()));
            }
        }
        here.split_first().map_or(NOTHING, |(front, others)| Sprite::ghosts(*front, others, look))
    };
    match game.shown(pos) {
        Shown::Pacman if session.live.shows_capture() => ghosts_here(Ghost::is_solid),
        Shown::Pacman => {
            let color = session.hues().map_or(theme::YELLOW, |hues| hues.pacman.color());
            // Pac-Man's mouth opens and closes as he goes from cell to cell.
            let is_wide = game.steps() == 0 || (pos.row() + pos.column()).is_multiple_of(2);
            let mouth = if is_wide { Mouth::Wide } else { Mouth::Narrow };
            Sprite::pacman(game.pacman().facing, mouth, color, look)
        }
        Shown::Ghost(_) => ghosts_here(Ghost::is_solid),
        Shown::HarmlessGhost(_) => ghosts_here(|ghost| ghost.activity != Activity::Unseen),
        Shown::Fruit => Sprite::fruit(look),
        Shown::Clover => Sprite::clover(look),
        Shown::Tile(Tile::Wall) => {
            Sprite::wall(surroundings(pos, |pos| game.maze().open().contains(pos)), look)
        }
        Shown::Tile(tile) => Sprite::tile(tile, look),
        Shown::Nothing => NOTHING,
    }
}

/// `hues` give all ghosts one colour, under rules in which the player picks Pac-Man's.
pub(super) fn ghost_look(game: &Game, index: usize, hues: Option<Hues>) -> GhostLook {
    let ghost = &game.ghosts()[index];
    let own = GhostLook::new(game.level_rules().persona(index), ghost.facing);
    let own = own.tinted(game.own_tint(index));
    let own = GhostLook { color: hues.map_or(own.color, |hues| hues.ghosts.color()), ..own };
    match (ghost.activity, game.fright_tint(ghost)) {
        (Activity::Eyes, _) => GhostLook { mood: Mood::Eyes, ..own },
        (Activity::Waiting | Activity::Housed | Activity::Unseen, _) => {
            GhostLook { mood: Mood::Waiting, ..own }
        }
        (_, Some(tint)) => GhostLook { mood: Mood::Frightened, ..own.tinted(tint) },
        (_, None) => own,
    }
}

/// Returns the room that is left under the figures.
fn draw_sidebar(canvas: &mut Canvas, area: Rect, session: &Session, game: &Game) -> Rect {
    let title = match session.mode {
        Mode::Solo => "PACMAZE",
        Mode::Test => "TEST PLAY",
        Mode::Show(_) => "REPLAY",
    };
    let rule_set = session.level().setup.name();
    canvas.line(area, 0).text(title, theme::KEY).skip(2).text(rule_set, theme::FAINT);
    if session.live.clock == Clock::Paused && session.mode != Mode::Solo {
        canvas.line(area, 1).text(" Paused ", theme::CHOSEN);
    }
    let mut y = 2;
    for (name, value) in figures::all(session) {
        canvas.line(area, y).text(name, theme::FAINT);
        if VALUE_COLUMN + value.width() <= area.size.width {
            canvas.line(area, y).skip(VALUE_COLUMN).text(&value, theme::HEADING);
            y += 1;
        } else {
            canvas.line(area, y + 1).text(&value, theme::HEADING);
            y += 2;
        }
    }
    let y = (y + 1).min(area.size.height);
    let rest = Rect::new(area.origin.x, area.origin.y + y, area.size.width, area.size.height - y);
    draw_ghosts(canvas, rest, session, game);
    if session.live.clock == Clock::ByTurns {
        let lines = textwrap::wrap(first_advice(game), area.size.width);
        for (y, line) in (game.ghosts().len() + 1..).zip(lines) {
            canvas.line(rest, y).text(&line, theme::FAINT);
        }
    }
    rest
}

/// A game by turns starts without a page of instructions, so the essentials stand beside it.
fn first_advice(game: &Game) -> &'static str {
    match (game.rules().goal, game.rules().turning) {
        (Aim::Survive, _) => "Stay alive. The ghosts move only when you press a key.",
        (_, Steering::Spot) => {
            "Eat every pill. A new arrow key only turns you. Press it again to move."
        }
        _ => "Eat every pill. The ghosts move only when you press a key.",
    }
}

fn draw_ghosts(canvas: &mut Canvas, area: Rect, session: &Session, game: &Game) {
    let look = canvas.appearance;
    for (index, (ghost, mode)) in game.ghosts().iter().zip(game.ghost_modes()).enumerate() {
        let mut line = canvas.line(area, index);
        let ghost_look = ghost_look(game, index, session.hues());
        let mut sprite = Sprite::ghost(ghost_look, look);
        if !session.shows_positions() {
            sprite.text[1] = ' ';
        }
        line.sprite(sprite).skip(1);
        line.text(&format!("{:8}", capitalised(&game.level_rules().name(index))), theme::TEXT);
        let place = match ghost.activity {
            _ if !session.shows_positions() => continue,
            Activity::Roaming | Activity::Leaving => ghost.pos.to_string(),
            Activity::Unseen => "hidden".into(),
            Activity::Waiting | Activity::Housed | Activity::Eyes => <&str>::from(mode).into(),
        };
        line.text(&place, theme::FAINT);
    }
}

/// Hints at each key that does something now, once.
fn draw_hints(canvas: &mut Canvas, area: Rect, session: &Session) {
    let look = canvas.appearance;
    let mut line = canvas.line(area, 0);
    for binding in BINDINGS {
        let now_does = Control::of(binding.keys[0], |control| session.offers(control, look));
        if now_does == Some(binding.control) {
            line.hint(&binding.control.key_name(look), binding.name);
        }
    }
}
