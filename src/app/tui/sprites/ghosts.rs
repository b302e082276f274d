//! Ghosts, which show who they are and where they face by letters and arrows, not by colour alone.

use super::subject::{MOST_NAMED, Mood, Portrait, Subject};
use super::{Sprite, arrow, direction_bits};
use crate::app::report::Appearance;
use crate::app::tui::theme::{
    BLUE, CYAN, Color, FAINT, GREY, MINT, ORANGE, RED, ROSE, SLATE, Style, TEXT, WHITE,
};
use crate::game::engine::Tint;
use crate::map::grid::Direction;

/// Chosen to stay apart under protanopia and deuteranopia, from each other and from the maze.
pub(in crate::app::tui) const GHOST_COLORS: [Color; 4] = [RED, ROSE, MINT, ORANGE];
/// The initials of Blinky, Pinky, Inky and Clyde, and then letters for further ghosts.
const INITIALS: [char; 16] =
    ['B', 'P', 'I', 'C', 'E', 'F', 'H', 'J', 'K', 'L', 'M', 'N', 'Q', 'R', 'S', 'T'];

/// One ghost, as it is to be shown.
#[derive(Clone, Copy, Debug)]
pub(in crate::app::tui) struct GhostLook {
    /// The index of its name.
    pub persona: usize,
    pub facing: Direction,
    pub color: Color,
    pub mood: Mood,
}

impl Sprite {
    /// The ghost `front` and the `others` on its cell. One ghost shows as its initial and an arrow.
    /// Several show as their number, and a sign that points in every direction that they face.
    pub fn ghosts(front: GhostLook, others: &[GhostLook], look: Appearance) -> Self {
        let all = || [&front].into_iter().chain(others);
        let mut names = [[' '; 2]; MOST_NAMED];
        for (name, ghost) in names.iter_mut().zip(all()) {
            *name = ghost.name();
        }
        let count = 1 + others.len();
        let text = match count {
            _ if front.mood == Mood::Eyes => [if look.unicode { '°' } else { '"' }; 2],
            1 => names[0],
            _ => {
                let ways = Direction::ALL.map(|way| all().any(|ghost| ghost.facing == way));
                let sign =
                    if front.mood == Mood::Waiting { names[0][1] } else { compass(ways, look) };
                [char::from_digit(count as u32, 10).unwrap_or('#'), sign]
            }
        };
        let sprite = match front.mood {
            Mood::Hunting => Self::figure(text, front.color),
            // The compact zoom uses blue, because white stands for a power pill there.
            Mood::Frightened if look.color => {
                Self { pixel: BLUE, ..Self::figure(text, front.color) }
            }
            Mood::Frightened => Self::new(text, TEXT.bold().underlined(), BLUE),
            Mood::Waiting if look.color => Self::new(text, Style::new(SLATE).reversed(), SLATE),
            Mood::Waiting => Self::new(text, FAINT, SLATE),
            Mood::Eyes => Self::new(text, Style::new(WHITE).bold(), GREY),
        };
        sprite.of(Subject::Ghost(Portrait { facing: front.facing, mood: front.mood, names, count }))
    }

    pub fn ghost(ghost: GhostLook, look: Appearance) -> Self {
        Self::ghosts(ghost, &[], look)
    }
}

impl GhostLook {
    /// A hunting ghost in the usual colour of its `persona`.
    pub fn new(persona: usize, facing: Direction) -> Self {
        let color = GHOST_COLORS[persona % GHOST_COLORS.len()];
        Self { persona, facing, color, mood: Mood::Hunting }
    }

    pub fn tinted(self, tint: Tint) -> Self {
        let color = match tint {
            Tint::Red => RED,
            Tint::Pink => ROSE,
            Tint::Green => MINT,
            Tint::Cyan => CYAN,
            Tint::Orange => ORANGE,
            Tint::White => WHITE,
            Tint::Blue => BLUE,
        };
        Self { color, ..self }
    }

    /// A ghost that cannot catch Pac-Man has a lower-case initial.
    fn name(self) -> [char; 2] {
        let initial = INITIALS[self.persona % INITIALS.len()];
        match self.mood {
            Mood::Hunting => [initial, arrow(self.facing)],
            Mood::Frightened | Mood::Eyes => [initial.to_ascii_lowercase(), arrow(self.facing)],
            Mood::Waiting => [initial.to_ascii_lowercase(), 'z'],
        }
    }
}

/// The sign that points all these `ways`: up, down, left and right.
fn compass(ways: [bool; 4], look: Appearance) -> char {
    const SIGNS: [char; 16] =
        [' ', '→', '←', '↔', '↓', '┌', '┐', '┬', '↑', '└', '┘', '┴', '↕', '├', '┤', '┼'];
    const ASCII: [char; 16] =
        [' ', '>', '<', '-', 'v', 'r', '7', 'T', '^', 'L', 'J', '+', '|', '+', '+', '+'];
    let index = direction_bits(ways);
    if look.unicode { SIGNS[index] } else { ASCII[index] }
}
