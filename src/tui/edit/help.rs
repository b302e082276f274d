//! The menu bar, the list of keys, and explanations, from the tables of actions and checks.

use cursive::menu::Tree;
use cursive::style::{Effect, PaletteColor};
use cursive::utils::markup::StyledString;

use super::EditScreen;
use crate::editor::{Action, Key, Menu, Request};
use crate::grid::Direction;
use crate::lint::Check;
use crate::map::Tile;
use crate::named::{Listed, Named};
use crate::report::{self, Appearance, Human};
use crate::tui::dialogs;
use crate::tui::runner::{Ui, post};

pub(super) fn fill_menubar(ui: &mut Ui<EditScreen>) {
    for menu in Menu::all().filter(|menu| *menu != Menu::Move) {
        let width = menu.entries().map(|entry| entry.name.len()).max().unwrap_or(0);
        let tree = menu.entries().fold(Tree::new(), |tree, entry| {
            tree.leaf(format!("{:width$}  {}", entry.name, entry.keys[0]), |cursive| {
                post(
                    cursive,
                    Box::new(|screen: &mut EditScreen, ui| screen.perform(ui, entry.action)),
                );
            })
        });
        ui.menubar().add_subtree(menu.name(), tree);
    }
    ui.show_menubar();
}

pub(super) fn show_keys(ui: &mut Ui<EditScreen>) {
    let mut text = StyledString::plain(textwrap::fill(&introduction(), 70));
    for menu in [Menu::Draw, Menu::Play]
        .into_iter()
        .chain(Menu::all().filter(|menu| ![Menu::Draw, Menu::Play].contains(menu)))
    {
        text.append_styled(format!("\n{}\n", menu.name()), Effect::Bold);
        for entry in menu.entries() {
            text.append_styled(format!("  {:22}", entry.key_list()), PaletteColor::TitlePrimary);
            text.append_plain(format!("{}\n", entry.description));
        }
    }
    dialogs::page(ui, "Help", text);
}

fn introduction() -> String {
    let tiles = [Tile::Wall, Tile::Pill, Tile::PowerPill, Tile::Pacman, Tile::Den];
    let paints = tiles.map(|tile| Action::Paint(tile).key().to_string()).join(" ");
    let (right, find) = (Key::Arrow(Direction::Right), Action::Ask(Request::FindAction).key());
    format!(
        "Arrows move the cursor, and {paints} paint under it. Digits before a key repeat it: 12 \
         and {right} moves twelve cells. {find} finds any action by its name. With the mouse, \
         pick a tile and a tool at the right and drag on the map; the right button picks up a \
         tile. The map is checked as you draw: ! marks an error and ? a warning.\n"
    )
}

impl EditScreen {
    pub(super) fn explain(&mut self, ui: &mut Ui<Self>) {
        let Some(check) =
            self.editor.shown_problem().and_then(|(_, found)| Check::named(found.code()).ok())
        else {
            return self.editor.inform("No problems to explain");
        };
        let human = Human {
            appearance: Appearance { color: false, ..ui.appearance },
            width: ui.width().saturating_sub(10).clamp(30, 72),
        };
        dialogs::page(ui, check.code, StyledString::plain(report::explain(check, human)));
    }
}
