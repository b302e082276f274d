use super::*;
use crate::engine::{Game, Moves, Rules};
use crate::grid::Size;
use crate::testing::{draft, maze, maze_in};

#[test]
fn pictures_show_the_maze_and_are_bounded() {
    let pixels = |maze: &Maze| {
        let mut reader = ::png::Decoder::new(std::io::Cursor::new(draw(maze, Picture::Png)))
            .read_info()
            .unwrap();
        let mut data = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut data).unwrap();
        (frame.width, frame.height, data)
    };
    let (width, height, data) = pixels(&maze("WWWWW WP*GW WWWWW"));
    let at = |x: usize, y: usize| &data[3 * (y * 120 + x)..][..3];
    assert_eq!((width, height), (120, 72));
    assert_eq!(
        [at(60, 6), at(44, 36), at(60, 36), at(84, 42)],
        [[0x21, 0x21, 0xff], [0xff, 0xff, 0], [0xff; 3], [0xff, 0, 0]]
    );
    let (width, height, _) = pixels(&maze(&format!("PG{}", ".".repeat(1022))));
    assert_eq!((width, height), (2048, 2));
    insta::assert_snapshot!(
        String::from_utf8(draw(&maze("WWWWWW WP.*GW WWWWWW"), Picture::Svg)).unwrap()
    );
}

#[test]
fn floor_is_bare_and_a_door_is_a_bar() {
    let svg = draw(&maze_in("extended", "WWWWW WP_.W WWDWW WWGWW WWWWW"), Picture::Svg);
    let svg = String::from_utf8(svg).unwrap();
    assert!(svg.contains(r##"stroke="#ffb8ff" stroke-width="0.2" d="M1.9 2.5l"##), "{svg}");
    assert!(svg.contains(r#"stroke-width="0.24" d="M3.5 1.5l0 0"/>"#), "one pill only");
}

/// Each frame as it is shown, row by row, and their width.
fn frames(gif: &[u8]) -> (Vec<Vec<[u8; 3]>>, usize) {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let (width, palette) =
        (usize::from(decoder.width()), decoder.global_palette().unwrap().to_vec());
    let (mut screen, mut all) = (vec![[1; 3]; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, index) in (usize::from(frame.left)..).zip(row) {
                if frame.transparent != Some(*index) {
                    screen[y * width + x] = palette.as_chunks().0[usize::from(*index)];
                }
            }
        }
        all.push(screen.clone());
    }
    (all, width)
}

#[test]
fn an_animation_chomps_eats_and_leaves_no_smear() {
    let start = Game::new(&maze("WWWWWWW W...P.W WWWWWWW WG....W WWWWWWW"), &Rules::turns(), 0);
    let moves: Moves = "2L".parse().unwrap();
    let (all, width) = frames(&animate(&start, &moves).bytes);
    assert_eq!((all.len(), width), (6, 7 * 32));
    let yellow = |frame: &Vec<[u8; 3]>| frame.iter().filter(|it| **it == scene::YELLOW).count();
    assert!(yellow(&all[2]) > yellow(&all[0]) * 11 / 10, "his mouth shuts");
    let middle_of = |frame: usize, x: usize| all[frame][48 * width + 32 * x + 16];
    assert_eq!(
        [middle_of(0, 3), middle_of(5, 3), middle_of(5, 1)],
        [scene::PEACH, [0; 3], scene::PEACH]
    );
    // A film that begins where this one ends shows the same, but for his mouth.
    let (fresh, _) = frames(&animate(&start.after(&moves), &Moves::default()).bytes);
    let is_his = |index: usize| index / width < 70 && (56..104).contains(&(index % width));
    assert!((0..fresh[0].len()).all(|index| is_his(index) || fresh[0][index] == all[5][index]));
}

#[test]
fn a_ghosts_pupils_point_its_way() {
    let pupils = |way| {
        let shapes = figures::ghost(RED, way).into_iter().map(|it| it.moved((1.0, 1.0)));
        let image = Image::of(&Scene { shapes: shapes.collect(), ..Scene::new(Size::new(2, 2)) });
        let blue: Vec<Pos> =
            image.size().positions().filter(|it| image.color_at(*it) == scene::BLUE).collect();
        blue.iter().fold([0, 0], |[x, y], pos| [x + pos.x, y + pos.y]).map(|sum| sum / blue.len())
    };
    let [up, down, left, right] = Direction::ALL.map(pupils);
    assert!(up[1] + 4 < down[1] && left[0] + 4 < right[0]);
}

#[test]
fn a_change_is_framed_in_red_before_and_in_green_after() {
    let comparison = Comparison::of(&draft("WP.GW"), &draft("WP*GW"));
    let image = Image::of(&change::scene(&comparison));
    let above = |x: usize| image.color_at(Pos::new(24 * x + 12, 0));
    assert_eq!((image.size(), above(2), above(8)), (Size::new(11 * 24, 24), RED, scene::GREEN));
}
