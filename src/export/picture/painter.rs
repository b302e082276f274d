//! Painting the frames of a game, each by redrawing only what has changed.

use std::ops::RangeInclusive;

use super::film::GifWriter;
use super::raster::Image;
use super::scene::{Point, Scene, Shape, centre, vector};
use super::{board, figures};
use crate::game::engine::{Activity, Game};
use crate::map::grid::{Bits, Direction, Pos, Rect, Size};

/// In pixels. A very large maze gets smaller cells than [`PIXELS_PER_CELL`] to stay within it.
const LONGEST_SIDE: usize = 1024;
const PIXELS_PER_CELL: RangeInclusive<usize> = 8..=32;
/// How wide Pac-Man's mouth is, from frame to frame of walking.
const CHOMP: [f32; 4] = [1.0, 0.55, 0.1, 0.55];
/// From a cell's centre to just short of its neighbours.
const WITHIN_A_CELL: f32 = 0.49;

/// How far a frame is on the way from one state of the game to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moment {
    HalfWay,
    End,
}

pub(super) struct Painter {
    pub film: GifWriter,
    /// The size of the largest level. A smaller level is centred in it.
    size: Size,
    pixels_per_cell: usize,
    /// Three stages of the picture: without pills, with the remaining pills, and with the figures.
    bare: Image,
    board: Image,
    frame: Image,
    /// The level that is drawn, where it stands, and its pills.
    level: Option<u32>,
    offset: Point,
    pills: Bits,
    /// Where the frame differs from the board.
    dirty: Vec<Rect>,
    frames_walked: usize,
}

/// A figure's centre, and its shapes around the origin.
type Figure = (Point, Vec<Shape>);

impl Painter {
    /// The longer side of the picture is to be near `side` pixels.
    pub fn new(start: &Game, side: usize) -> Self {
        let sizes = || start.mazes().map(|maze| maze.size());
        let width = sizes().map(|size| size.width).max().unwrap_or(1);
        let height = sizes().map(|size| size.height).max().unwrap_or(1);
        let size = Size::new(width, height);
        let longer = width.max(height);
        let fitting = (side / longer).clamp(*PIXELS_PER_CELL.start(), *PIXELS_PER_CELL.end());
        let pixels_per_cell = fitting.min(LONGEST_SIDE / longer).max(1);
        let blank = Image::of(&Scene { pixels_per_cell, ..Scene::new(size) });
        Self {
            film: GifWriter::new(blank.size()),
            size,
            pixels_per_cell,
            bare: blank.clone(),
            board: blank.clone(),
            frame: blank,
            level: None,
            offset: (0.0, 0.0),
            pills: Bits::default(),
            dirty: Vec::new(),
            frames_walked: 0,
        }
    }

    /// Adds a frame of a `moment` between `before` and `game`, lasting `hundredths` of a second.
    pub fn add_frame(&mut self, before: &Game, game: &Game, moment: Moment, hundredths: u16) {
        if self.level != Some(game.level()) {
            self.set_up_level(game);
        } else if moment == Moment::End {
            self.erase_eaten_pills(game);
        }
        let mut changed = std::mem::take(&mut self.dirty);
        for place in &changed {
            self.frame.copy_from(&self.board, *place);
        }
        if before.pacman().pos != game.pacman().pos {
            self.frames_walked += 1;
        }
        let gape = CHOMP[self.frames_walked % CHOMP.len()];
        for figure in figures_at(before, &game.as_seen(), moment, gape) {
            self.draw(figure);
        }
        changed.extend(&self.dirty);
        self.film.add(&self.frame, &changed, hundredths);
    }

    fn draw(&mut self, (centre, shapes): Figure) {
        let at = self.in_picture(centre);
        for shape in shapes {
            self.frame.draw(&shape.moved(at));
        }
        // Smoothed edges reach one pixel further than the shapes.
        let pixel = 1.0 / self.pixels_per_cell as f32;
        self.dirty.push(self.frame.around(at, figures::REACH + pixel));
    }

    fn set_up_level(&mut self, game: &Game) {
        let tiles = game.maze().tiles();
        let left = (self.size.width - tiles.size().width) / 2;
        let top = (self.size.height - tiles.size().height) / 2;
        self.level = Some(game.level());
        self.offset = (left as f32, top as f32);
        self.pills = game.all_pills();

        let scenery = board::scenery(tiles, self.pixels_per_cell);
        let shapes = scenery.into_iter().map(|shape| shape.moved(self.offset)).collect();
        self.bare =
            Image::of(&Scene { size: self.size, pixels_per_cell: self.pixels_per_cell, shapes });
        self.board = self.bare.clone();
        for shape in board::pills(tiles, |pos| self.pills.contains(pos)) {
            self.board.draw(&shape.moved(self.offset));
        }
        self.dirty = vec![Rect { size: self.bare.size(), ..Rect::default() }];
    }

    fn erase_eaten_pills(&mut self, game: &Game) {
        let left = game.all_pills();
        for pos in self.pills.without(&left).iter() {
            let place = self.board.around(self.in_picture(centre(pos)), WITHIN_A_CELL);
            self.board.copy_from(&self.bare, place);
            self.dirty.push(place);
        }
        self.pills = left;
    }

    /// Where a point of the level is, once the level is centred.
    fn in_picture(&self, (x, y): Point) -> Point {
        (x + self.offset.0, y + self.offset.1)
    }
}

/// In the order of drawing. Pac-Man is on top, unless a ghost has caught him.
fn figures_at(before: &Game, game: &Game, moment: Moment, gape: f32) -> Vec<Figure> {
    let place = |from: Pos, to: Pos| on_the_way(game.maze().size(), from, to, moment);
    let mut all = Vec::new();
    if let Some(pos) = game.clover() {
        all.push((centre(pos), figures::clover()));
    }
    if let Some(pos) = game.fruit() {
        all.push((centre(pos), figures::fruit()));
    }
    for (index, ghost) in game.ghosts().iter().enumerate().rev() {
        let from = before.ghosts().get(index).map_or(ghost.pos, |earlier| earlier.pos);
        let tint = game.fright_tint(ghost).unwrap_or(game.own_tint(index));
        match ghost.activity {
            Activity::Unseen => {}
            Activity::Waiting => all.push((centre(ghost.pos), figures::eyes(ghost.facing))),
            Activity::Eyes => all.push((place(from, ghost.pos), figures::eyes(ghost.facing))),
            Activity::Roaming | Activity::Leaving | Activity::Housed => {
                all.push((place(from, ghost.pos), figures::ghost(tint, ghost.facing)));
            }
        }
    }
    let pacman = game.pacman();
    let figure = (place(before.pacman().pos, pacman.pos), figures::pacman(pacman.facing, gape));
    if game.captor().is_some() {
        all.insert(0, figure);
    } else {
        all.push(figure);
    }
    all
}

/// A figure that has jumped, rather than walked, is at `to` from the first moment.
fn on_the_way(size: Size, from: Pos, to: Pos, moment: Moment) -> Point {
    let (x, y) = centre(to);
    let walked = Direction::ALL.into_iter().find(|way| from != to && size.step(from, *way) == to);
    match (walked, moment) {
        (Some(way), Moment::HalfWay) => {
            let (across, down) = vector(way);
            (x - across / 2.0, y - down / 2.0)
        }
        _ => (x, y),
    }
}
