//! The workspace as a state machine, on real files: what an author, another program and a crash
//! can do to it, in chosen and in random orders.

mod events;
mod jobs;
mod shared_code;
mod two_editors;

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use proptest::prelude::Strategy;
use tempfile::TempDir;

use super::autosave::{DELAY, Parting};
use super::recovering::RecoveryOffer;
use super::saving::{Overwrite, Unsaved};
use super::*;
use crate::app::files::Choice;
use crate::editor::{Action, Turn, commands};
use crate::game::rules::{OptionValue, RuleOption, RuleSet};
use crate::map::draft::Tile;
use crate::map::grid::Pos;

/// The map as it is opened.
const FIRST: &str = "WWWWWWW\nWP...GW\nW.....W\nWWWWWWW\n";
/// As another program changes it.
const THEIRS: &str = "WWWWWWW\nWP...GW\nW..W..W\nWWWWWWW\n";
/// As the author changes it.
const MINE: &str = "WWWWWWW\nWP*..GW\nW.....W\nWWWWWWW\n";
const PROSE: &str = "This is a shopping list, and has no maze in it.\n";

/// What the author says to a question, if one is asked.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    No,
    Yes,
}

fn answer() -> impl Strategy<Value = Answer> {
    proptest::sample::select(&[Answer::No, Answer::Yes, Answer::Yes][..])
}

/// A maze in source code, with a row on each line.
fn declaration(name: &str, maze: &str) -> String {
    let rows: String = maze.lines().map(|row| format!("    '{row}',\n")).collect();
    format!("{name} = [\n{rows}]\n")
}

/// A folder, and an editor on one of its files: usually `map.txt`.
struct Desk {
    workspace: Workspace,
    folder: Rc<TempDir>,
}

impl Desk {
    fn new() -> Self {
        Self::with(&[("map.txt", FIRST)])
    }

    /// Opens the first of the `files`.
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self::start(Rc::new(folder), files[0].0)
    }

    /// With the edit that makes [`MINE`].
    fn edited() -> Self {
        let mut desk = Self::new();
        desk.paint(2, Tile::PowerPill);
        desk
    }

    /// Opens a file, as a new run of the editor would.
    fn start(folder: Rc<TempDir>, name: &str) -> Self {
        let state = Some(folder.path().join(".state"));
        let recovery = Recovery::in_folder(state, |error| panic!("{error}"));
        let path = folder.path().join(name);
        let flags = Flags::default();
        let opened = Opened::for_recovery(&path, &flags.levels, &Choice::default(), &recovery)
            .unwrap_or_else(|error| panic!("{}", error.summary()));
        Self { workspace: Workspace::new(opened, flags, recovery, Arc::new(|| {})), folder }
    }

    fn second_editor(&self) -> Self {
        Self::start(Rc::clone(&self.folder), &self.name())
    }

    /// Ends the editor as a crash would, and starts it again. Returns the work that it offers.
    fn crash(&mut self) -> Option<RecoveryOffer> {
        autosave::close(&mut self.workspace, Parting::Forced);
        *self = self.second_editor();
        recovering::offer(&mut self.workspace)
    }

    fn crash_and_recover(&mut self) -> Option<RecoveryOffer> {
        self.crash().inspect(|_| recovering::recover(&mut self.workspace))
    }

    /// The name of the open file.
    fn name(&self) -> String {
        self.workspace.file.origin.name()
    }

    /// Paints in Pac-Man's row.
    fn paint(&mut self, x: usize, tile: Tile) {
        self.workspace.editor.cursor.pos = Pos::new(x, 1);
        self.perform(Action::Paint(tile));
    }

    fn perform(&mut self, action: Action) {
        commands::perform(&mut self.workspace.editor, action);
    }

    fn save_as(&mut self, name: &str) -> Result<(), Unsaved> {
        let Workspace { editor, file, .. } = &self.workspace;
        let (dialect, from) = (editor.draft().dialect(), file.origin.source());
        let target = SaveTarget::new(self.path(name), None, dialect, from).unwrap();
        saving::save_as(&mut self.workspace, target)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// Writes the settings, and lets the workspace notice.
    fn change_settings(&mut self, settings: &str) {
        self.write("pacmaze.toml", settings);
        reloading::look_at_disk(&mut self.workspace);
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.path(name)).ok()
    }

    /// The text in the editor.
    fn text(&self) -> &str {
        self.workspace.editor.draft().text()
    }

    /// Counts them once the pending writes are done.
    fn count_recovery_files(&self) -> usize {
        self.workspace.autosave.recovery.wait();
        let Ok(entries) = self.path(".state").read_dir() else {
            return 0;
        };
        let paths = entries.map(|entry| entry.unwrap().path());
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "json")).count()
    }

    /// Saves, which must ask nothing, and leave all the work in a file with this `text`.
    #[track_caller]
    fn assert_saves(&mut self, text: &str) {
        saving::save(&mut self.workspace).unwrap();
        assert_eq!(self.read(&self.name()).unwrap(), text);
        assert!(!self.workspace.has_unsaved_work());
    }

    /// Tries to save, which must ask about a change on disk. Returns what it would overwrite.
    #[track_caller]
    fn expect_save_to_ask(&mut self) -> SaveTarget {
        match saving::save(&mut self.workspace) {
            Err(Unsaved::ChangedOnDisk(Overwrite { target, .. })) => target,
            other => panic!("the save did not ask about the change on disk: {other:?}"),
        }
    }
}

#[test]
fn save_as_asks_about_another_file_and_then_moves_there() {
    let mut desk = Desk::edited();
    desk.write("other.txt", THEIRS);
    assert!(matches!(desk.save_as("other.txt"), Err(Unsaved::Exists(_))));

    desk.save_as("new.lay").unwrap();
    assert_eq!(desk.name(), "new.lay");
    assert_eq!(desk.read("new.lay").unwrap(), "%%%%%%%\n%Po..G%\n%.....%\n%%%%%%%\n");
    assert_eq!(desk.read("map.txt").unwrap(), FIRST);
    assert_eq!(desk.read("other.txt").unwrap(), THEIRS);
}

#[test]
fn a_file_that_changes_again_while_the_question_is_open_is_asked_about_again() {
    let mut desk = Desk::edited();
    desk.write("map.txt", THEIRS);
    let target = desk.expect_save_to_ask();
    let newer = THEIRS.replace("..W..", ".WWW.");
    desk.write("map.txt", &newer);
    assert!(matches!(saving::save_as(&mut desk.workspace, target), Err(Unsaved::ChangedOnDisk(_))));
    assert_eq!(desk.read("map.txt").unwrap(), newer);
}

#[test]
fn text_that_is_no_maze_is_not_even_offered_for_overwriting() {
    let mut desk = Desk::edited();
    desk.write("notes.txt", PROSE);
    desk.write("map.txt", PROSE);
    for name in ["notes.txt", "map.txt"] {
        match desk.save_as(name) {
            Err(Unsaved::Failed { cause, .. }) => assert!(cause.contains("no maze"), "{cause}"),
            other => panic!("{name}: {other:?}"),
        }
        assert_eq!(desk.read(name).unwrap(), PROSE);
    }
}

#[test]
fn a_title_that_they_added_outlives_an_overwrite_and_an_undone_reload() {
    let titled = |map: &str| format!("Level one, by another\n{map}");

    let mut desk = Desk::edited();
    desk.write("map.txt", &titled(THEIRS));
    let target = desk.expect_save_to_ask();
    saving::save_as(&mut desk.workspace, target).unwrap();
    assert_eq!(desk.read("map.txt").unwrap(), titled(MINE));

    let mut desk = Desk::new();
    desk.write("map.txt", &titled(THEIRS));
    reloading::look_at_disk(&mut desk.workspace);
    desk.perform(Action::Undo);
    desk.assert_saves(&titled(FIRST));
}

#[test]
fn a_broken_native_map_is_saved_as_it_is_and_its_title_can_be_deleted() {
    let broken = format!("Level one\n{}", FIRST.replace("W.....W", "W..x.W"));
    let mut desk = Desk::with(&[("map.txt", &broken)]);
    desk.paint(2, Tile::PowerPill);
    let painted = broken.replace("WP.", "WP*");
    desk.assert_saves(&painted);

    commands::choose_problem(&mut desk.workspace.editor, 0);
    desk.perform(Action::Fix);
    desk.perform(Action::Confirm);
    desk.assert_saves(&painted.replace("Level one\n", ""));
}

#[test]
fn save_as_asks_which_of_several_native_maps_to_replace() {
    let mut desk = Desk::edited();
    desk.write("levels.txt", &format!("{FIRST}\n{THEIRS}"));
    let Err(Unsaved::WhichMaze(target, mazes)) = desk.save_as("levels.txt") else {
        panic!("it did not ask which");
    };
    assert_eq!(mazes, ["the 7x4 maze at line 1", "the 7x4 maze at line 6"]);
    let Err(Unsaved::Exists(overwrite)) = saving::save_as(&mut desk.workspace, target.with_maze(2))
    else {
        panic!("it did not ask before overwriting");
    };
    saving::save_as(&mut desk.workspace, overwrite.target).unwrap();
    assert_eq!(desk.read("levels.txt").unwrap(), format!("{FIRST}\n{MINE}"));
}

#[test]
fn a_failed_save_changes_nothing() {
    let mut desk = Desk::edited();
    assert!(matches!(desk.save_as("no/such/folder.txt"), Err(Unsaved::Failed { .. })));

    assert_eq!(desk.text(), MINE);
    assert_eq!(desk.name(), "map.txt");
    assert!(desk.workspace.has_unsaved_work());
}

#[test]
fn a_conflict_is_raised_once_and_keeping_mine_leaves_the_save_to_ask() {
    let mut desk = Desk::edited();
    desk.write("map.txt", THEIRS);
    assert!(reloading::look_at_disk(&mut desk.workspace).is_some());
    assert!(reloading::look_at_disk(&mut desk.workspace).is_none(), "it was raised twice");
    assert_eq!(desk.text(), MINE);
    desk.expect_save_to_ask();
}

#[test]
fn steady_drawing_does_not_put_the_recovery_file_off_and_a_save_removes_it() {
    let mut desk = Desk::edited();
    let start = Instant::now();
    let due = start + DELAY;
    assert_eq!(autosave::update(&mut desk.workspace, start), Some(due));

    desk.paint(3, Tile::Wall);
    assert_eq!(autosave::update(&mut desk.workspace, start + DELAY / 2), Some(due));
    assert_eq!(desk.count_recovery_files(), 0);

    assert_eq!(autosave::update(&mut desk.workspace, due), None);
    assert_eq!(desk.count_recovery_files(), 1);

    saving::save(&mut desk.workspace).unwrap();
    autosave::update(&mut desk.workspace, due);
    assert_eq!(desk.count_recovery_files(), 0);
}

#[test]
fn work_is_offered_until_it_is_deleted() {
    let mut desk = Desk::edited();
    assert!(!desk.crash().unwrap().is_outdated);

    recovering::pass_over(&mut desk.workspace);
    assert!(recovering::offer(&mut desk.workspace).is_some());

    recovering::delete(&mut desk.workspace);
    assert_eq!(desk.text(), FIRST);
    assert_eq!(desk.count_recovery_files(), 0);
}

#[test]
fn work_recovered_over_a_changed_file_is_not_saved_unasked() {
    let mut desk = Desk::edited();
    desk.write("map.txt", THEIRS);
    assert!(desk.crash_and_recover().unwrap().is_outdated);
    assert_eq!(desk.text(), MINE);
    assert_eq!(desk.count_recovery_files(), 1);
    desk.expect_save_to_ask();
}

#[test]
fn a_chosen_rule_set_follows_its_table_while_that_is_tuned() {
    let mut desk = Desk::new();
    desk.change_settings("[rule-sets.mine]\nbase = 'classic'\nlevels = 2");
    let mine = desk.workspace.rules.known().named("mine").unwrap().clone();
    let setup = Setup::new(mine).with(RuleOption::Lives, OptionValue::Number(5));
    desk.workspace.choose_rules(setup, None);

    desk.change_settings("[rule-sets.mine]\nbase = 'classic'\nlevels = 7");
    let rules = desk.workspace.rules.setup().rules();
    assert_eq!((rules.levels, rules.lives), (7, 5));

    desk.change_settings("");
    assert_eq!(desk.workspace.rules.setup().name(), "turns");
}

#[test]
fn only_settings_with_other_rules_replace_the_chosen_ones() {
    let mut desk = Desk::new();
    desk.workspace.choose_rules(Setup::new(RuleSet::expect("survival")), None);
    let survival_stamp = desk.workspace.stamp();

    desk.change_settings("pedantic = true");
    assert_eq!(desk.workspace.rules.setup().name(), "survival");
    assert_eq!(desk.workspace.stamp(), survival_stamp);

    desk.change_settings("rules = 'arcade'");
    let arcade_stamp = desk.workspace.stamp();
    assert_eq!(desk.workspace.rules.setup().name(), "arcade");
    assert_ne!(arcade_stamp, survival_stamp);

    // Settings that cannot be read change nothing.
    desk.change_settings("rules = ");
    assert_eq!(desk.workspace.rules.setup().name(), "arcade");
    assert_eq!(desk.workspace.stamp(), arcade_stamp);
}

#[test]
fn siblings_go_round_the_folder_past_what_is_no_map() {
    let desk = Desk::new();
    for (name, text) in [("a2.txt", MINE), ("a10.txt", THEIRS), ("n.txt", ""), ("o.txt", PROSE)] {
        desk.write(name, text);
    }
    let sibling = |turn| siblings::nearest(&desk.workspace, turn).unwrap().file.origin.name();
    assert_eq!(sibling(Turn::Next), "a2.txt");
    assert_eq!(sibling(Turn::Previous), "a10.txt");
}
