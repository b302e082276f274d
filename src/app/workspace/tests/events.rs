//! Events in random orders, against a model of what must never be lost.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[derive(Clone, Debug)]
enum DeskEvent {
    Paint(usize, Tile),
    Undo,
    Save(Answer),
    WatcherFires(Answer),
    TheyWrite(&'static str),
    TheyDelete,
    Crash,
}

fn event() -> impl Strategy<Value = DeskEvent> {
    let tile = prop::sample::select(&[Tile::Wall, Tile::Pill, Tile::PowerPill][..]);
    prop_oneof![
        4 => (2..5_usize, tile).prop_map(|(x, tile)| DeskEvent::Paint(x, tile)),
        1 => Just(DeskEvent::Undo),
        2 => answer().prop_map(DeskEvent::Save),
        3 => answer().prop_map(DeskEvent::WatcherFires),
        2 => prop::sample::select(&[FIRST, THEIRS, PROSE][..]).prop_map(DeskEvent::TheyWrite),
        1 => Just(DeskEvent::TheyDelete),
        1 => Just(DeskEvent::Crash),
    ]
}

/// What must hold, kept apart from the workspace's own bookkeeping.
struct DeskModel {
    desk: Desk,
    /// The version on disk that the author last loaded or saved.
    known: Option<String>,
}

impl DeskModel {
    fn apply(&mut self, event: DeskEvent) {
        match event {
            DeskEvent::Paint(x, tile) => self.desk.paint(x, tile),
            DeskEvent::Undo => self.desk.perform(Action::Undo),
            DeskEvent::Save(answer) => self.save(answer),
            DeskEvent::WatcherFires(answer) => self.look_at_disk(answer),
            DeskEvent::TheyWrite(text) => self.desk.write("map.txt", text),
            DeskEvent::TheyDelete => _ = fs::remove_file(self.desk.path("map.txt")),
            DeskEvent::Crash => self.crash(),
        }
    }

    fn save(&mut self, answer: Answer) {
        let mine = self.desk.text().to_owned();
        let theirs = self.desk.read("map.txt");
        let is_unseen = theirs.is_some() && theirs != self.known;
        match saving::save(&mut self.desk.workspace) {
            Ok(()) => assert!(!is_unseen, "their version was replaced unasked"),
            Err(Unsaved::Failed { .. }) => {
                assert_eq!(theirs.as_deref(), Some(PROSE), "only other text is in the way");
                assert_eq!(self.desk.read("map.txt"), theirs);
                return;
            }
            Err(Unsaved::ChangedOnDisk(Overwrite { target, .. })) => {
                assert_ne!(theirs.as_deref(), Some(PROSE), "text must not be offered");
                assert!(is_unseen, "there was nothing to ask about");
                assert_eq!(self.desk.read("map.txt"), theirs);
                if answer == Answer::No {
                    return;
                }
                saving::save_as(&mut self.desk.workspace, target).unwrap();
            }
            Err(other) => panic!("{other:?}"),
        }
        assert_eq!(self.desk.read("map.txt").unwrap(), mine);
        self.known = Some(mine);
    }

    fn look_at_disk(&mut self, answer: Answer) {
        let mine = self.desk.text().to_owned();
        let theirs = self.desk.read("map.txt");
        let was_modified = self.desk.workspace.editor.document.is_modified();
        let conflict = reloading::look_at_disk(&mut self.desk.workspace);
        assert!(!was_modified || self.desk.text() == mine, "my changes were replaced unasked");
        if answer == Answer::Yes
            && let Some(conflict) = conflict
        {
            reloading::reload(&mut self.desk.workspace, &conflict);
        }
        if !self.desk.workspace.has_unsaved_work() {
            assert_eq!(theirs.as_deref(), Some(self.desk.text()), "quitting now would lose it");
            self.known = theirs;
        }
    }

    fn crash(&mut self) {
        let mine = self.desk.text().to_owned();
        let theirs = self.desk.read("map.txt");
        let is_a_map = theirs.as_ref().is_some_and(|text| text != PROSE);
        if !is_a_map || !self.desk.workspace.has_unsaved_work() {
            return;
        }
        let is_recovered = self.desk.crash_and_recover().is_some();
        // Work that began from another version has not seen this one.
        self.known = if is_recovered && self.known != theirs { None } else { theirs };
        assert_eq!(self.desk.text(), mine, "the crash lost work");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_order_of_events_loses_either_sides_work(events in prop::collection::vec(event(), 0..30)) {
        let mut model = DeskModel { desk: Desk::new(), known: Some(FIRST.into()) };
        for event in events {
            model.apply(event);
        }
    }
}
