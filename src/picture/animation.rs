//! A game as an animation of bounded size.

use super::film::Film;
use super::raster::Image;
use super::scene::{Color, GREEN, ORANGE, PINK, Point, RED, Scene, Shape, WHITE, centre, vector};
use super::{board, figures};
use crate::engine::{Eaten, Game, Moves};
use crate::grid::{Bits, Direction, Pos, Rect, Size};

/// With the last frame, and a new level's board, that stays under 3 MB.
const MOST_BYTES: usize = 2_800_000;
/// Encoding this many takes a few seconds.
const MOST_PIXELS_WRITTEN: usize = 500_000_000;
/// Eight minutes.
const MOST_STRIDES: usize = 4000;
/// Up to so many steps, each has a frame half way too.
const MOST_STEPS_SMOOTH: usize = 600;
/// The longer side in pixels that a short game aims at, and a longer one; and the most for any.
const SHORT_GAMES_SIDE: usize = 620;
const LONG_GAMES_SIDE: usize = 500;
const LONGEST_SIDE: usize = 1024;
const PIXELS_A_CELL: std::ops::RangeInclusive<usize> = 8..=32;
/// In hundredths of a second.
const STEP: u16 = 12;
const PAUSE: u16 = 70;
const ENDING: u16 = 200;
/// How wide his mouth is, from frame to frame of walking.
const CHOMP: [f32; 4] = [1.0, 0.55, 0.1, 0.55];
const GHOST_COLORS: [Color; 4] = [RED, PINK, GREEN, ORANGE];

pub(crate) struct Animation {
    pub bytes: Vec<u8>,
    /// Those of the game, and how many of them there was room for.
    pub steps: usize,
    pub steps_shown: usize,
}

struct Studio {
    film: Film,
    /// Of the largest level. A smaller one is centred in it.
    size: Size,
    pixels_a_cell: usize,
    /// The level without its pills, with those that are left, and with the figures too.
    bare: Image,
    board: Image,
    frame: Image,
    /// The level that is drawn, where it stands, and its pills.
    level: u32,
    offset: Point,
    pills: Bits,
    /// Where the frame differs from the board, or from the last frame.
    soiled: Vec<Rect>,
    strides: usize,
}

pub(crate) fn animate(start: &Game, moves: &Moves) -> Animation {
    let steps = (start.clone().after(moves).steps() - start.steps()) as usize;
    // Where steps are quicker than frames can be, several make one stride.
    let tick = start.rules().tick.map_or(STEP, |tick| (tick.as_millis() / 10).max(1) as u16);
    let strides = moves.0[..steps].chunks(usize::from(STEP / tick).max(1));
    let is_short = strides.len() <= MOST_STEPS_SMOOTH;
    let (shares, side): (&[f32], _) =
        if is_short { (&[0.5, 1.0], SHORT_GAMES_SIDE) } else { (&[1.0], LONG_GAMES_SIDE) };
    let (mut studio, mut game) = (Studio::new(start, side), start.clone());
    studio.shoot(&game, &game, 1.0, PAUSE);
    for stride in strides.take(MOST_STRIDES) {
        if studio.film.bytes() > MOST_BYTES || studio.film.pixels_written() > MOST_PIXELS_WRITTEN {
            break;
        }
        let before = game.clone();
        let events = stride.iter().filter_map(|input| game.step(*input)).count();
        for &share in shares.iter().filter(|share| **share == 1.0 || before.level() == game.level())
        {
            let pauses = share == 1.0 && events > 0;
            studio.shoot(
                &before,
                &game,
                share,
                if pauses { PAUSE } else { STEP / shares.len() as u16 },
            );
        }
    }
    studio.shoot(&game, &game, 1.0, ENDING);
    Animation {
        bytes: studio.film.finish(),
        steps,
        steps_shown: (game.steps() - start.steps()) as usize,
    }
}

impl Studio {
    fn new(start: &Game, side: usize) -> Self {
        let sizes = || start.mazes().iter().map(|maze| maze.size());
        let [width, height] = [sizes().map(|it| it.width).max(), sizes().map(|it| it.height).max()];
        let size = Size::new(width.unwrap_or(1), height.unwrap_or(1));
        let longer = size.width.max(size.height);
        let fitting = (side / longer).clamp(*PIXELS_A_CELL.start(), *PIXELS_A_CELL.end());
        let pixels_a_cell = fitting.min(LONGEST_SIDE / longer).max(1);
        let blank = Image::of(&Scene { pixels_a_cell, ..Scene::new(size) });
        Self {
            film: Film::new(blank.size()),
            size,
            pixels_a_cell,
            bare: blank.clone(),
            board: blank.clone(),
            frame: blank,
            level: 0,
            offset: (0.0, 0.0),
            pills: Bits::default(),
            soiled: Vec::new(),
            strides: 0,
        }
    }

    /// One frame, this `share` of the way from `before` to `game`.
    fn shoot(&mut self, before: &Game, game: &Game, share: f32, hundredths: u16) {
        if game.level() != self.level {
            self.set_up_level(game);
        } else if share == 1.0 {
            self.take_eaten_pills(game);
        }
        let mut places = std::mem::take(&mut self.soiled);
        for place in &places {
            self.frame.copy_from(&self.board, *place);
        }
        self.strides += usize::from(before.pacman().pos != game.pacman().pos);
        for ((x, y), figure) in
            cast(before, &game.as_seen(), share, CHOMP[self.strides % CHOMP.len()])
        {
            let at = (x + self.offset.0, y + self.offset.1);
            for shape in figure {
                self.frame.draw(&shape.placed(1.0, at));
            }
            self.soiled.push(self.frame.around(at, figures::REACH + self.pixel()));
        }
        places.extend(&self.soiled);
        self.film.add(&self.frame, &places, hundredths);
    }

    fn set_up_level(&mut self, game: &Game) {
        let (tiles, pixels_a_cell) = (game.maze().tiles(), self.pixels_a_cell);
        let margins =
            [self.size.width - tiles.size().width, self.size.height - tiles.size().height];
        let offset = ((margins[0] / 2) as f32, (margins[1] / 2) as f32);
        let scenery = board::scenery(tiles, pixels_a_cell).into_iter();
        let shapes = scenery.map(|shape| shape.placed(1.0, offset)).collect();
        self.bare = Image::of(&Scene { size: self.size, pixels_a_cell, shapes });
        self.board = self.bare.clone();
        for shape in board::pills(tiles, |pos| game.pills().contains(pos)) {
            self.board.draw(&shape.placed(1.0, offset));
        }
        (self.level, self.offset, self.pills) = (game.level(), offset, game.pills().clone());
        self.soiled = vec![Rect { size: self.bare.size(), ..Rect::default() }];
    }

    fn take_eaten_pills(&mut self, game: &Game) {
        for (x, y) in self.pills.without(game.pills()).iter().map(centre) {
            let place = self.board.around((x + self.offset.0, y + self.offset.1), 0.49);
            self.board.copy_from(&self.bare, place);
            self.soiled.push(place);
        }
        self.pills.clone_from(game.pills());
    }

    /// In cells.
    fn pixel(&self) -> f32 {
        1.0 / self.pixels_a_cell as f32
    }
}

/// Each figure with its centre, in the order of drawing. Whoever caught him is on top.
fn cast(before: &Game, game: &Game, share: f32, gape: f32) -> Vec<(Point, Vec<Shape>)> {
    let place = |from: Pos, to: Pos| on_the_way(game.maze().size(), from, to, share);
    let mut cast = Vec::from_iter(game.clover().map(|pos| (centre(pos), figures::clover())));
    for (index, ghost) in game.ghosts().iter().enumerate().rev() {
        let from = before.ghosts().get(index).map_or(ghost.pos, |earlier| earlier.pos);
        let color = if game.power() > 0 { WHITE } else { GHOST_COLORS[index % GHOST_COLORS.len()] };
        match game.rules().eaten {
            _ if ghost.is_visible() => {
                cast.push((place(from, ghost.pos), figures::ghost(color, ghost.facing)))
            }
            Eaten::WaitsInDen(_) => cast.push((centre(ghost.pos), figures::eyes(ghost.facing))),
            Eaten::WalksOn(_) => {}
        }
    }
    let pacman = game.pacman();
    let him = (place(before.pacman().pos, pacman.pos), figures::pacman(pacman.facing, gape));
    cast.insert(if game.captor().is_some() { 0 } else { cast.len() }, him);
    cast
}

/// A figure that has jumped, rather than walked, is simply there.
fn on_the_way(size: Size, from: Pos, to: Pos, share: f32) -> Point {
    let way = Direction::ALL.into_iter().find(|way| from != to && size.step(from, *way) == to);
    let ((x, y), (across, down)) = (centre(to), way.map_or((0.0, 0.0), vector));
    (x - across * (1.0 - share), y - down * (1.0 - share))
}
