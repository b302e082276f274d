use super::*;
use crate::testing::{maze, maze_in};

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
