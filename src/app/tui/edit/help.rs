//! The list of keys and the explanations of problems, built from the tables of actions and checks.

use cursive::style::{Effect, PaletteColor};
use cursive::utils::markup::StyledString;
use strum::IntoEnumIterator;

use super::screen::EditScreen;
use crate::app::report::{self, Appearance, Human};
use crate::app::tui::dialogs;
use crate::app::tui::runner::Ui;
use crate::editor::{Action, Editor, Key, Menu, Request};
use crate::lint::Check;
use crate::map::dialect::Dialect;
use crate::map::grid::Direction;

pub(super) fn show_keys(ui: &mut Ui<EditScreen>, dialect: &Dialect) {
    let mut text = StyledString::plain(textwrap::fill(&introduction(dialect), 70));
    let most_wanted = [Menu::Draw, Menu::Play];
    let others = Menu::iter().filter(|menu| !most_wanted.contains(menu));
    for menu in most_wanted.into_iter().chain(others) {
        text.append_styled(format!("\n{}\n", menu.into_str()), Effect::Bold);
        for entry in menu.entries().filter(|entry| entry.action.suits(dialect)) {
            text.append_styled(format!("  {:22}", entry.key_list()), PaletteColor::TitlePrimary);
            text.append_plain(format!("{}\n", entry.description));
        }
    }
    dialogs::page(ui, "Help", text);
}

fn introduction(dialect: &Dialect) -> String {
    let keys = dialect.legend().tiles().map(|tile| Action::Paint(tile).key().to_string());
    let paints = Vec::from_iter(keys).join(" ");
    let (right, find) = (Key::Arrow(Direction::Right), Request::FindAction.key());
    format!(
        "Arrows move the cursor, and {paints} paint under it. Digits before a key repeat it: 12 \
         and {right} moves twelve cells. {find} finds any action by its name. With the mouse, \
         pick a tile and a tool at the right and drag on the map; the right button picks up a \
         tile. The map is checked as you draw: ! marks an error and ? a warning.\n"
    )
}

/// The page about the check whose problem is shown.
pub(super) fn explain(ui: &mut Ui<EditScreen>, editor: &mut Editor) {
    let check = editor.shown_problem().and_then(|(_, problem)| Check::named(problem.code()).ok());
    let Some(check) = check else {
        editor.inform("No problems to explain");
        return;
    };
    let human = Human {
        appearance: Appearance { color: false, ..ui.appearance },
        width: ui.width().saturating_sub(10).clamp(30, 72),
    };
    dialogs::page(ui, check.code, StyledString::plain(report::explain(check, human)));
}
