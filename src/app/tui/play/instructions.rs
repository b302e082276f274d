//! The page that explains a rule set before its game starts.

use super::Hue;
use super::intro::draw_logo;
use super::keys::Control;
use crate::app::report::Appearance;
use crate::app::tui::canvas::Canvas;
use crate::app::tui::sprites::{GhostLook, Sprite};
use crate::app::tui::theme;
use crate::game::engine::RuleSet;
use crate::map::draft::Tile;
use crate::map::grid::{Direction, Rect};

const WIDTH: usize = 60;
/// The rows that the logo takes.
const TOP: usize = 6;

pub(super) fn draw(canvas: &mut Canvas, rule_set: RuleSet, levels: u32, ghosts: Hue) {
    let page = match rule_set {
        // Under `turns` nothing moves before the first key, so the game starts at once.
        RuleSet::Turns => return,
        RuleSet::Arcade => arcade(levels, canvas.appearance),
        RuleSet::Survival => survival(ghosts, canvas.appearance),
    };
    draw_logo(canvas);
    let size = canvas.size();
    let height = size.height.saturating_sub(TOP);
    let area = Rect::new(size.width.saturating_sub(WIDTH) / 2, TOP, WIDTH, height);
    for (y, InstructionLine { sprite, text }) in page.lines.iter().enumerate() {
        let mut line = canvas.line(area, y);
        if let Some(sprite) = sprite {
            line.sprite(*sprite).skip(2);
        }
        line.text(text, theme::TEXT);
    }
    let footer_row = (page.lines.len() + 2).min(height.saturating_sub(1));
    canvas.centred(area, footer_row, page.footer, theme::KEY);
}

struct Page {
    lines: Vec<InstructionLine>,
    footer: &'static str,
}

struct InstructionLine {
    sprite: Option<Sprite>,
    text: String,
}

fn arcade(levels: u32, look: Appearance) -> Page {
    let pause = Control::Pause.key();
    let ghost = |index: usize| Sprite::ghost(GhostLook::new(index, Direction::Right), look);
    let lines = vec![
        plain(format!("Eat every pill to clear a level. Clear {levels} levels to win.")),
        plain("Each level adds 3 lives, and clearing it scores 500."),
        plain(format!("Arrows steer, and an early key is remembered. {pause} pauses.")),
        plain(""),
        beside(Sprite::tile(Tile::Pill, look), "A pill scores 10."),
        beside(
            Sprite::tile(Tile::PowerPill, look),
            "A power pill lets you eat ghosts for 15 seconds: 100,",
        ),
        plain("    300, 700 and 1,000 in all for one, two, three and four."),
        plain(""),
        beside(ghost(0), "Blinky, the leader, always takes the shortest way."),
        beside(ghost(1), "Pinky is very fast, flanks you, and likes tunnels."),
        beside(ghost(2), "Inky is cautious, and may run away when near."),
        beside(ghost(3), "Clyde is slow, and wanders at random."),
    ];
    Page { lines, footer: "Press any key to start" }
}

fn survival(ghosts: Hue, look: Appearance) -> Page {
    let [pause, give_up, end] =
        [Control::Pause, Control::GiveUp, Control::EndGame].map(Control::key);
    let ghost = GhostLook { color: ghosts.color(), ..GhostLook::new(0, Direction::Right) };
    let lines = vec![
        plain("Stay alive for as long as you can, and keep moving."),
        plain("Each arrow key moves you one cell, and each cell scores 1."),
        plain(""),
        beside(Sprite::ghost(ghost, look), "A ghost costs you a life, and you reappear elsewhere."),
        beside(Sprite::clover(look), "A clover appears every 200 seconds, and scores 100."),
        plain(""),
        plain(format!("{give_up} gives up a life. {pause} pauses. {end} ends the game.")),
    ];
    Page { lines, footer: "The game starts in 10 seconds, or with any key" }
}

fn plain(text: impl Into<String>) -> InstructionLine {
    InstructionLine { sprite: None, text: text.into() }
}

fn beside(sprite: Sprite, text: &str) -> InstructionLine {
    InstructionLine { sprite: Some(sprite), text: text.to_owned() }
}
