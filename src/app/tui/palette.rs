//! The theme's 256 colours, for a terminal that has only sixteen.

use super::theme::{ORANGE, PINK};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Palette {
    Sixteen,
    Full,
}

impl Palette {
    /// Nearly every terminal has 256 colours, so only those known to have fewer get sixteen.
    pub fn of_terminal() -> Self {
        const OLDER: [&str; 8] =
            ["ansi", "cons25", "cygwin", "rxvt", "screen", "tmux", "xterm", "xterm-color"];
        let term = std::env::var("TERM").unwrap_or_default();
        let is_older = OLDER.contains(&&*term) && std::env::var_os("COLORTERM").is_none();
        if is_older || term.starts_with("linux") || term.ends_with("-16color") {
            Self::Sixteen
        } else {
            Self::Full
        }
    }
}

/// Within one hue the theme tells things apart by brightness, so dark stays dark.
pub(super) fn among_sixteen(index: u8) -> u8 {
    const BRIGHT: u8 = 8;
    match index {
        0..16 => index,
        // Black and the darkest greys, dark grey, light grey, and white.
        16 | 232..=236 => 0,
        237..=243 => BRIGHT,
        244.. => 7,
        // The rule below would turn pink into white, and orange into Pac-Man's yellow.
        _ if index == PINK.0 => BRIGHT + 5,
        _ if index == ORANGE.0 => 3,
        _ => {
            // A cube of six levels each of red, green and blue.
            let levels = [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6];
            let top = levels[0].max(levels[1]).max(levels[2]);
            let [red, green, blue] = levels.map(|level| u8::from(2 * level > top));
            red + 2 * green + 4 * blue + if top == 5 { BRIGHT } else { 0 }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::tui::sprites::GHOST_COLORS;
    use crate::app::tui::theme::*;

    #[test]
    fn the_boards_colours_stay_distinct_among_sixteen() {
        let on_board = [YELLOW, DEEP_BLUE, WHITE, BLACK].into_iter().chain(GHOST_COLORS);
        let mut colors: Vec<u8> = on_board.map(|color| among_sixteen(color.0)).collect();
        colors.sort_unstable();
        colors.dedup();
        assert_eq!(colors.len(), 8, "{colors:?}");
    }

    #[test]
    fn ink_stays_distinct_from_its_paper_among_sixteen() {
        for (ink, paper) in [(BLUE, NAVY), (SILVER, NAVY), (GREY, COAL), (SLATE, BLACK)] {
            assert_ne!(among_sixteen(ink.0), among_sixteen(paper.0), "{ink:?} on {paper:?}");
        }
    }
}
