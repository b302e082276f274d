//! Pac-Man, the ghosts and the prizes, as shapes around the origin. Lengths are in cells.

use super::scene::{
    BLACK, BLUE, CYAN, GREEN, ORANGE, PINK, RED, Shape, WHITE, YELLOW, centre, vector,
};
use crate::game::engine::Tint;
use crate::map::grid::{Direction, Pos};

/// No figure reaches further from its centre.
pub(super) const REACH: f32 = 0.7;
/// The gape of Pac-Man's mouth in a still picture.
pub(super) const WIDE_OPEN: f32 = 1.0;

/// `gape` goes from 0, for a shut mouth, to [`WIDE_OPEN`].
pub(super) fn pacman(facing: Direction, gape: f32) -> Vec<Shape> {
    let (x, y) = vector(facing);
    // Rotates a point that is given for a Pac-Man who faces right.
    let point = |ahead: f32, aside: f32| (ahead * x - aside * y, ahead * y + aside * x);
    let mouth = vec![point(-0.12, 0.0), point(0.64, -0.45 * gape), point(0.64, 0.45 * gape)];
    vec![Shape::discs(YELLOW, 1.2, [(0.0, 0.0)]), Shape::Polygon { color: BLACK, corners: mouth }]
}

pub(super) fn ghost(tint: Tint, facing: Direction) -> Vec<Shape> {
    let color = match tint {
        Tint::Red => RED,
        Tint::Pink => PINK,
        Tint::Green => GREEN,
        Tint::Cyan => CYAN,
        Tint::Orange => ORANGE,
        Tint::White => WHITE,
        Tint::Blue => BLUE,
    };
    let body = vec![(-0.56, 0.0), (0.56, 0.0), (0.56, 0.42), (-0.56, 0.42)];
    let head = Shape::discs(color, 1.12, [(0.0, -0.06)]);
    let hem = Shape::discs(color, 0.37, [-0.375, 0.0, 0.375].map(|across| (across, 0.42)));
    let mut shapes = vec![head, Shape::Polygon { color, corners: body }, hem];
    shapes.extend(eyes(facing));
    shapes
}

/// All that shows of a ghost that was eaten.
pub(super) fn eyes(facing: Direction) -> Vec<Shape> {
    let (x, y) = vector(facing);
    let pair = |glance: f32| [-0.23, 0.23].map(|across| (across + glance * x, glance * y - 0.1));
    let whites = Shape::discs(WHITE, 0.38, pair(0.06));
    let pupils = Shape::discs(BLUE, 0.22, pair(0.16));
    vec![whites, pupils]
}

pub(super) fn clover() -> Vec<Shape> {
    let leaves = Shape::discs(GREEN, 0.42, [(0.0, -0.24), (-0.22, 0.06), (0.22, 0.06)]);
    let stalk = Shape::Lines { color: GREEN, width: 0.12, lines: vec![((0.0, 0.0), (0.0, 0.42))] };
    vec![leaves, stalk]
}

/// Two cherries.
pub(super) fn fruit() -> Vec<Shape> {
    let (cherries, tip) = ([(-0.24, 0.2), (0.2, 0.28)], (0.3, -0.44));
    let stalks = cherries.map(|cherry| (cherry, tip)).into();
    vec![Shape::Lines { color: GREEN, width: 0.1, lines: stalks }, Shape::discs(RED, 0.5, cherries)]
}

/// Pac-Man and the ghosts, moved to the cells on which they start.
pub(super) fn starts(
    pacmen: impl IntoIterator<Item = Pos>,
    dens: impl IntoIterator<Item = Pos>,
) -> Vec<Shape> {
    let pacmen = pacmen.into_iter().map(|pos| (pos, pacman(Direction::Left, WIDE_OPEN)));
    let ghosts = dens.into_iter().map(|pos| (pos, ghost(Tint::Red, Direction::Up)));
    let mut shapes = Vec::new();
    for (pos, figure) in pacmen.chain(ghosts) {
        shapes.extend(figure.into_iter().map(|shape| shape.moved(centre(pos))));
    }
    shapes
}
