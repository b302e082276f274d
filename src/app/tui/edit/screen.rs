//! The state of the editor's screen.

use super::adoption::Adoption;
use super::finder::Finder;
use super::picker::Picker;
use super::view::View;
use crate::app::files::Watcher;
use crate::app::tui::play::{PlayerLook, Session};
use crate::app::tui::runner::Ui;
use crate::app::workspace::Workspace;

pub(super) struct EditScreen {
    pub workspace: Workspace,
    /// `None` where the system has no watches to spare; saving still checks the disk.
    pub watcher: Option<Watcher>,
    pub view: View,
    pub front: Front,
    pub player: PlayerLook,
}

/// What is in front and receives the keys, unless a dialog or a menu is open.
pub(super) enum Front {
    Map,
    Finder(Finder),
    Picker(Box<Picker>),
    Adoption(Box<Adoption>),
    Game(Box<Session>),
}

impl EditScreen {
    pub fn show(&mut self, ui: &mut Ui<Self>, front: Front) {
        match front {
            Front::Map | Front::Finder(_) => ui.show_menubar(),
            Front::Picker(_) | Front::Adoption(_) | Front::Game(_) => ui.hide_menubar(),
        }
        self.front = front;
    }
}
