use super::*;

type Matrix = [[f32; 3]; 3];

/// Colour blindness simulated on linear RGB, after Machado, Oliveira and Fernandes.
const SIGHTS: [(&str, Matrix); 3] = [
    ("normal sight", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
];
/// From linear RGB to XYZ, as shares of white's.
const XYZ: Matrix = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];
const GAMMA: f32 = 2.2;
/// In CIE 1976 units, of which about 2 can just be told apart.
const PLAINLY_DIFFERENT: f32 = 20.0;

/// xterm's values: from 16 on a cube of six levels a side, and from 232 on a ramp of greys.
fn rgb(Color(index): Color) -> [u8; 3] {
    if index >= 232 {
        return [8 + 10 * (index - 232); 3];
    }
    let in_cube = index - 16;
    let levels = [in_cube / 36, in_cube / 6 % 6, in_cube % 6];
    levels.map(|level| if level == 0 { 0 } else { 55 + 40 * level })
}

fn transform(matrix: Matrix, [red, green, blue]: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| (row[0] * red + row[1] * green + row[2] * blue).clamp(0.0, 1.0))
}

/// `color` as `sight` sees it, by the formulas of CIE 1976 L*a*b*.
fn lab(color: Color, sight: Matrix) -> [f32; 3] {
    let linear = rgb(color).map(|value| (f32::from(value) / 255.0).powf(GAMMA));
    let bend = |share: f32| if share > 0.008856 { share.cbrt() } else { 7.787 * share + 0.1379 };
    let [x, y, z] = transform(XYZ, transform(sight, linear)).map(bend);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn difference(first: Color, second: Color, sight: Matrix) -> f32 {
    let axes = lab(first, sight).into_iter().zip(lab(second, sight));
    axes.map(|(first, second)| (first - second).powi(2)).sum::<f32>().sqrt()
}

/// One sprite of each thing that a player must tell apart.
fn all_sprites(look: Appearance) -> Vec<Sprite> {
    let ghost = |index| GhostLook::new(index, Direction::Left);
    let mut sprites = vec![
        Sprite::tile(Tile::Pill, look),
        Sprite::tile(Tile::PowerPill, look),
        Sprite::tile(Tile::Floor, look),
        Sprite::wall([[false; 3]; 3], look),
        Sprite::pacman(Direction::Left, Mouth::Wide, YELLOW, look),
        Sprite::ghost(GhostLook { mood: Mood::Frightened, ..ghost(0) }, look),
    ];
    sprites.extend((0..4).map(|index| Sprite::ghost(ghost(index), look)));
    sprites
}

#[test]
fn the_compact_zooms_colours_are_distinct_for_colour_blind_eyes_too() {
    let sprites = all_sprites(Appearance { color: true, unicode: true });
    let mut pairs = vec![(NAVY, BLACK)];
    for (index, sprite) in sprites.iter().enumerate() {
        pairs.extend(sprites[..index].iter().map(|earlier| (sprite.pixel, earlier.pixel)));
    }
    for (first, second) in pairs {
        for (name, sight) in SIGHTS {
            let apart = difference(first, second, sight);
            assert!(apart >= PLAINLY_DIFFERENT, "{name}: {first:?} is {apart} from {second:?}");
        }
    }
}

#[test]
fn without_colour_everything_has_characters_of_its_own() {
    for unicode in [true, false] {
        let mut texts = std::collections::BTreeSet::new();
        for sprite in all_sprites(Appearance { color: false, unicode }) {
            assert!(texts.insert(sprite.text), "two sprites are {:?}", sprite.text);
        }
    }
}

#[test]
fn a_stack_shows_its_number_and_every_way_that_it_faces() {
    use Direction::*;
    let stack_facing = |ways: &[Direction]| {
        let ghosts: Vec<_> =
            ways.iter().enumerate().map(|(index, way)| GhostLook::new(index, *way)).collect();
        let look = Appearance { color: false, unicode: true };
        String::from_iter(Sprite::ghosts(ghosts[0], &ghosts[1..], look).text)
    };
    assert_eq!(stack_facing(&[Up]), "B↑");
    assert_eq!(stack_facing(&[Left, Left]), "2←");
    assert_eq!(stack_facing(&[Up, Down]), "2↕");
    assert_eq!(stack_facing(&[Right, Up, Up]), "3└");
    assert_eq!(stack_facing(&[Up, Down, Left, Right]), "4┼");
}

#[test]
fn a_stack_that_waits_looks_harmless() {
    let waiting = GhostLook { mood: Mood::Waiting, ..GhostLook::new(0, Direction::Up) };
    let look = Appearance { color: false, unicode: false };
    assert_eq!(Sprite::ghosts(waiting, &[waiting; 3], look).text, ['4', 'z']);
}
