use super::*;

/// Normal sight, protanopia and deuteranopia, on linear RGB, after Machado, Oliveira and Fernandes.
const EYES: [[[f32; 3]; 3]; 3] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
];
/// From linear RGB to XYZ, as shares of white's.
const XYZ: [[f32; 3]; 3] = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];
/// In CIE 1976 units, of which about 2 can just be told apart.
const PLAINLY_DIFFERENT: f32 = 20.0;

fn lab(Color(index): Color, eye: [[f32; 3]; 3]) -> [f32; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let rgb = match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
    };
    let times = |matrix: [[f32; 3]; 3], color: [f32; 3]| {
        matrix.map(|row| (0..3).map(|at| row[at] * color[at]).sum::<f32>().clamp(0.0, 1.0))
    };
    let linear = rgb.map(|value| (f32::from(value) / 255.0).powf(2.2));
    let bend = |share: f32| if share > 0.008856 { share.cbrt() } else { 7.787 * share + 0.1379 };
    let [x, y, z] = times(XYZ, times(eye, linear)).map(bend);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn everything(look: Appearance) -> Vec<Sprite> {
    let ghost = |index| GhostLook::new(index, Direction::Left);
    let mut all =
        Vec::from([Tile::Pill, Tile::PowerPill, Tile::Floor].map(|it| Sprite::tile(it, look)));
    all.push(Sprite::wall([[false; 3]; 3], look));
    all.push(Sprite::pacman(Direction::Left, Mouth::Wide, YELLOW, look));
    all.push(Sprite::ghost(GhostLook { mood: Mood::Frightened, ..ghost(0) }, look));
    all.extend((0..4).map(|index| Sprite::ghost(ghost(index), look)));
    all
}

#[test]
fn the_compact_zooms_colours_are_distinct_for_colour_blind_eyes_too() {
    let all = everything(Appearance { color: true, unicode: true });
    let mut pairs = vec![(NAVY, BLACK)];
    for (index, one) in all.iter().enumerate() {
        pairs.extend(all[..index].iter().map(|other| (one.pixel, other.pixel)));
    }
    for ((one, other), eye) in pairs.into_iter().flat_map(|pair| EYES.map(|eye| (pair, eye))) {
        let (a, b) = (lab(one, eye), lab(other, eye));
        let apart = (0..3).map(|at| (a[at] - b[at]).powi(2)).sum::<f32>().sqrt();
        assert!(apart >= PLAINLY_DIFFERENT, "{one:?} {other:?} {apart}");
    }
}

#[test]
fn without_colour_everything_has_characters_of_its_own() {
    for unicode in [true, false] {
        let mut texts: Vec<_> =
            everything(Appearance { color: false, unicode }).iter().map(|it| it.text).collect();
        let all = texts.len();
        texts.sort_unstable();
        texts.dedup();
        assert_eq!(texts.len(), all);
    }
}

#[test]
fn a_stack_shows_its_number_and_every_way_that_it_faces() {
    use Direction::*;
    let text = |ways: &[Direction]| {
        let ghosts: Vec<_> =
            ways.iter().enumerate().map(|(at, way)| GhostLook::new(at, *way)).collect();
        let look = Appearance { color: false, unicode: true };
        String::from_iter(Sprite::ghosts(ghosts[0], &ghosts[1..], look).text)
    };
    let stacks =
        [&[Up][..], &[Left, Left], &[Up, Down], &[Right, Up, Up], &[Up, Down, Left, Right]];
    assert_eq!(stacks.map(text), ["B↑", "2←", "2↕", "3└", "4┼"]);
}

#[test]
fn a_stack_that_waits_looks_harmless() {
    let waiting = GhostLook { mood: Mood::Waiting, ..GhostLook::new(0, Direction::Up) };
    let look = Appearance { color: false, unicode: false };
    assert_eq!(Sprite::ghosts(waiting, &[waiting; 3], look).text, ['4', 'z']);
}
