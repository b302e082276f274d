use std::io::Cursor;

use super::scene::{BLACK, BLUE, GREEN, PEACH, RED, Rgb, YELLOW};
use super::*;
use crate::game::engine::{Game, Moves};
use crate::game::rules::Rules;
use crate::map::grid::{Direction, Grid, Pos, Size};
use crate::testing::{draft, maze, maze_in};

/// The side of a cell in a small still picture, in pixels.
const STILL_CELL: usize = 24;
/// The side of a cell in a small animation, in pixels.
const FILM_CELL: usize = 32;

/// The pixels of a maze's PNG.
fn png_of(maze: &Maze) -> Grid<Rgb> {
    let png = Cursor::new(draw(maze, Picture::Png));
    let mut reader = ::png::Decoder::new(png).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let size = Size::new(frame.width as usize, frame.height as usize);
    let colors: &[Rgb] = bytes.as_chunks().0;
    Grid::from_fn(size, |pos| colors[size.index(pos)])
}

/// Each frame of a GIF as it is shown, on top of those before it.
fn frames(gif: &[u8]) -> Vec<Grid<Rgb>> {
    const NEVER_DRAWN: Rgb = [1, 1, 1];
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let palette: Vec<Rgb> = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    let size = Size::new(decoder.width().into(), decoder.height().into());
    let mut screen = Grid::from_fn(size, |_| NEVER_DRAWN);
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let corner = Pos::new(frame.left.into(), frame.top.into());
        let patch = Size::new(frame.width.into(), frame.height.into());
        for (pos, index) in patch.positions().zip(frame.buffer.iter()) {
            if frame.transparent != Some(*index) {
                screen[pos.offset(corner)] = palette[usize::from(*index)];
            }
        }
        frames.push(screen.clone());
    }
    frames
}

#[test]
fn a_png_shows_the_maze() {
    let pixels = png_of(&maze("WWWWW WP*GW WWWWW"));

    assert_eq!(pixels.size(), Size::new(5 * STILL_CELL, 3 * STILL_CELL));
    assert_eq!(pixels[Pos::new(60, 6)], [0x21, 0x21, 0xff], "a wall is blue");
    assert_eq!(pixels[Pos::new(44, 36)], [0xff, 0xff, 0], "Pac-Man is yellow");
    assert_eq!(pixels[Pos::new(60, 36)], [0xff, 0xff, 0xff], "a power pill is white");
    assert_eq!(pixels[Pos::new(84, 42)], [0xff, 0, 0], "the ghost is red");
}

#[test]
fn a_png_of_the_widest_maze_has_two_pixels_per_cell() {
    let widest = maze(&format!("{:.<1024}", "PG"));
    assert_eq!(png_of(&widest).size(), Size::new(2048, 2));
}

#[test]
fn an_svg_shows_the_maze() {
    insta::assert_snapshot!(
        String::from_utf8(draw(&maze("WWWWWW WP.*GW WWWWWW"), Picture::Svg)).unwrap()
    );
}

#[test]
fn floor_is_bare_and_a_door_is_a_bar() {
    let svg = draw(&maze_in("extended", "WWWWW WP_.W WWDWW WWGWW WWWWW"), Picture::Svg);
    let svg = String::from_utf8(svg).unwrap();

    let pink_bar = r##"stroke="#ffb8ff" stroke-width="0.2" d="M1.9 2.5l"##;
    let a_single_pill = r#"stroke-width="0.24" d="M3.5 1.5l0 0"/>"#;
    assert!(svg.contains(pink_bar), "{svg}");
    assert!(svg.contains(a_single_pill), "{svg}");
}

/// A game, and moves in which Pac-Man eats his way from `x` = 4 to `x` = 2.
fn two_moves_left() -> (Game, Moves) {
    let maze = maze("WWWWWWW W...P.W WWWWWWW WG....W WWWWWWW");
    (Game::new(&maze, &Rules::turns(), 0), "2L".parse().unwrap())
}

#[test]
fn in_an_animation_pacman_chomps_and_eats() {
    let (start, moves) = two_moves_left();

    let frames = frames(&animate(&start, &moves).bytes);

    assert_eq!(frames.len(), 6);
    let (first, after_one_move, last) = (&frames[0], &frames[2], &frames[5]);
    assert_eq!(first.size().width, 7 * FILM_CELL);

    let yellow_pixels =
        |frame: &Grid<Rgb>| frame.size().positions().filter(|pos| frame[*pos] == YELLOW).count();
    assert!(yellow_pixels(after_one_move) > yellow_pixels(first) * 11 / 10, "his mouth shuts");

    let middle_of = |x, y| Pos::new(x * FILM_CELL + FILM_CELL / 2, y * FILM_CELL + FILM_CELL / 2);
    let (eaten_pill, spared_pill) = (middle_of(3, 1), middle_of(1, 1));
    assert_eq!(first[eaten_pill], PEACH);
    assert_eq!(last[eaten_pill], BLACK);
    assert_eq!(last[spared_pill], PEACH);
}

#[test]
fn an_animation_leaves_no_smear() {
    let (start, moves) = two_moves_left();

    let last = frames(&animate(&start, &moves).bytes).pop().unwrap();

    // A film that begins where this one ends shows the same, except for Pac-Man's mouth.
    let fresh = &frames(&animate(&start.after(&moves), &Moves::default()).bytes)[0];
    let is_near_pacman = |pixel: &Pos| (56..104).contains(&pixel.x) && pixel.y < 70;
    for pixel in fresh.size().positions().filter(|pixel| !is_near_pacman(pixel)) {
        assert_eq!(last[pixel], fresh[pixel], "at pixel {pixel}");
    }
}

/// The pixel midway between the pupils of a ghost that faces `way`.
fn middle_of_pupils(way: Direction) -> Pos {
    let shapes = figures::ghost(crate::game::engine::Tint::Red, way)
        .into_iter()
        .map(|shape| shape.moved((1.0, 1.0)));
    let image = Image::of(&Scene { shapes: shapes.collect(), ..Scene::new(Size::new(2, 2)) });
    let pupils: Vec<Pos> =
        image.size().positions().filter(|pixel| image.color_at(*pixel) == BLUE).collect();
    let sum_x: usize = pupils.iter().map(|pixel| pixel.x).sum();
    let sum_y: usize = pupils.iter().map(|pixel| pixel.y).sum();
    Pos::new(sum_x / pupils.len(), sum_y / pupils.len())
}

#[test]
fn a_ghosts_pupils_point_its_way() {
    let [up, down, left, right] = Direction::ALL.map(middle_of_pupils);
    assert!(up.y + 4 < down.y, "{up} and {down}");
    assert!(left.x + 4 < right.x, "{left} and {right}");
}

#[test]
fn a_change_is_framed_in_red_before_and_in_green_after() {
    let comparison = Comparison::of(&draft("WP.GW"), &draft("WP*GW"));

    let image = Image::of(&change::scene(&comparison));

    // The two mazes stand side by side, one cell apart.
    assert_eq!(image.size(), Size::new((5 + 1 + 5) * STILL_CELL, STILL_CELL));
    let top_of_cell = |x: usize| image.color_at(Pos::new(x * STILL_CELL + STILL_CELL / 2, 0));
    assert_eq!(top_of_cell(2), RED);
    assert_eq!(top_of_cell(5 + 1 + 2), GREEN);
}
