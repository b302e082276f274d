//! Two editors and a text editor on two programs, each with several mazes, in random orders.
//!
//! Whatever the editors do and whatever their authors answer, every byte outside the cells stays
//! as the last other writer left it, and no maze is replaced unasked by one who has not seen it.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::editor::Key;
use crate::testing::seeded;

const FILES: [&str; 2] = ["a.py", "b.py"];
const SETTINGS: &str = "[dialects.extended]\nfiles = [\"*.py\"]\n";

#[derive(Clone, Debug)]
enum SharedEvent {
    /// By the editor with this index.
    Author(usize, AuthorStep),
    /// In the file with this index.
    Outsider(usize, OutsideChange),
}

#[derive(Clone, Debug)]
enum AuthorStep {
    /// A key on a cell of the third row, which has no start.
    Press(usize, char),
    Turn(Turn),
    Save(Answer),
    /// To the file and the maze with these indices.
    SaveAs(usize, usize, Answer),
    WatcherFires(Answer),
    Crash,
}

/// Each number picks a line of the file.
#[derive(Clone, Debug)]
enum OutsideChange {
    CommentAfter(usize),
    CommentAbove(usize),
    Repaint(usize),
    AddMaze,
}

fn event() -> impl Strategy<Value = SharedEvent> {
    // Wall, pill, power pill, undo, and insert or delete a row.
    let key = prop::sample::select(&['w', '.', '*', 'u', 'u', 'i', 'k'][..]);
    let step = prop_oneof![
        8 => (1..6_usize, key).prop_map(|(x, key)| AuthorStep::Press(x, key)),
        2 => prop::sample::select(&[Turn::Next, Turn::Previous][..]).prop_map(AuthorStep::Turn),
        4 => answer().prop_map(AuthorStep::Save),
        1 => (0..2_usize, 0..2_usize, answer())
            .prop_map(|(to, n, yes)| AuthorStep::SaveAs(to, n, yes)),
        3 => answer().prop_map(AuthorStep::WatcherFires),
        1 => Just(AuthorStep::Crash),
    ];
    let change = prop_oneof![
        3 => (0..40_usize).prop_map(OutsideChange::CommentAfter),
        2 => (0..40_usize).prop_map(OutsideChange::CommentAbove),
        3 => (0..40_usize).prop_map(OutsideChange::Repaint),
        1 => Just(OutsideChange::AddMaze),
    ];
    prop_oneof![
        4 => (0..2_usize, step).prop_map(|(editor, step)| SharedEvent::Author(editor, step)),
        1 => (0..2_usize, change).prop_map(|(file, change)| SharedEvent::Outsider(file, change)),
    ]
}

/// The cells of a line, if it is a row. This reads the files without the scanner.
fn row_of(line: &str) -> Option<&str> {
    line.strip_prefix("    '")?.split('\'').next()
}

fn mazes_of(text: &str) -> Vec<String> {
    let rows = |part: &str| part.lines().filter_map(row_of).flat_map(|row| [row, "\n"]).collect();
    text.split("= [").skip(1).map(rows).collect()
}

/// The text with each row's cells taken out.
fn without_cells(text: &str) -> String {
    let emptied = |line: &str| row_of(line).map_or(line.into(), |row| line.replacen(row, "", 1));
    text.split_inclusive('\n').map(emptied).collect::<Vec<String>>().concat()
}

/// The code and the comments, whatever rows have come or gone between them.
fn without_rows(text: &str) -> Vec<String> {
    let rest = without_cells(text).replace("'',", "");
    rest.lines().map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect()
}

struct Author {
    desk: Desk,
    /// Every maze that this editor has shown, or that its author has agreed to replace.
    seen: BTreeSet<String>,
}

struct SharedModel {
    authors: [Author; 2],
    /// Makes each comment and each name different.
    changes: usize,
}

impl SharedModel {
    fn new() -> Self {
        let mazes = [declaration("ONE", FIRST), declaration("TWO", THEIRS)].join("main()\n");
        let [a, b] = FILES.map(|name| format!("print('{name}')\n{mazes}"));
        let desk = Desk::with(&[(FILES[0], &a), (FILES[1], &b), ("pacmaze.toml", SETTINGS)]);
        let authors = [desk.second_editor(), desk].map(|desk| Author { desk, seen: [].into() });
        Self { authors, changes: 0 }
    }

    fn texts(&self) -> [String; 2] {
        FILES.map(|name| self.authors[0].desk.read(name).unwrap())
    }

    fn apply(&mut self, event: SharedEvent) {
        match event {
            SharedEvent::Outsider(file, change) => self.change(file, change),
            SharedEvent::Author(editor, step) => {
                let before = self.texts();
                let author = &mut self.authors[editor];
                author.seen.insert(author.desk.text().to_owned());
                author.take(step);
                for (before, after) in before.iter().zip(self.texts()) {
                    self.authors[editor].assert_nothing_lost(before, &after);
                }
            }
        }
    }

    fn change(&mut self, file: usize, change: OutsideChange) {
        self.changes += 1;
        let mut lines: Vec<String> = self.texts()[file].lines().map(str::to_owned).collect();
        let (comment, count) = (format!("# note {}", self.changes), lines.len());
        match change {
            OutsideChange::CommentAfter(line) => lines[line % count] += &format!("  {comment}"),
            OutsideChange::CommentAbove(line) => lines.insert(line % count, comment),
            OutsideChange::Repaint(line) => {
                lines[line % count] = lines[line % count].replacen('.', "*", 1)
            }
            OutsideChange::AddMaze => {
                let maze = "WWWWWWWWW\nWG..W..PW\nW.......W\nW.W.W.W.W\nWWWWWWWWW\n";
                lines.insert(0, declaration(&format!("NEW{}", self.changes), maze));
            }
        }
        self.authors[0].desk.write(FILES[file], &(lines.join("\n") + "\n"));
    }
}

impl Author {
    fn take(&mut self, step: AuthorStep) {
        let workspace = &mut self.desk.workspace;
        match step {
            AuthorStep::Press(x, key) => {
                // The third row must not be the border.
                if key != 'k' || workspace.editor.draft().rows().len() > 4 {
                    workspace.editor.cursor.pos = Pos::new(x, 2);
                    commands::press(&mut workspace.editor, Key::Char(key));
                }
            }
            AuthorStep::Turn(way) => _ = turning::turn(workspace, way),
            AuthorStep::Save(answer) => {
                let outcome = saving::save(workspace);
                self.answer(outcome, 0, answer);
            }
            AuthorStep::SaveAs(file, maze, answer) => {
                let outcome = self.desk.save_as(FILES[file]);
                self.answer(outcome, maze, answer);
            }
            AuthorStep::WatcherFires(answer) => {
                if let Some(conflict) = reloading::look_at_disk(workspace)
                    && answer == Answer::Yes
                {
                    reloading::reload(workspace, &conflict);
                }
            }
            AuthorStep::Crash => self.crash(),
        }
    }

    fn answer(&mut self, outcome: Result<(), Unsaved>, maze: usize, answer: Answer) {
        let target = match outcome {
            Ok(()) => return self.assert_is_on_disk(),
            Err(_) if answer == Answer::No => return,
            Err(Unsaved::WhichMaze(target, _)) => target.with_maze(maze + 1),
            Err(Unsaved::ChangedOnDisk(overwrite) | Unsaved::Exists(overwrite)) => {
                let text = fs::read_to_string(&overwrite.target.path).unwrap();
                // The question names the line of the one maze that may be replaced.
                let line: usize =
                    overwrite.maze.unwrap().rsplit(' ').next().unwrap().parse().unwrap();
                let index = text.lines().take(line).filter(|line| line.contains("= [")).count() - 1;
                self.seen.insert(mazes_of(&text).swap_remove(index));
                overwrite.target
            }
            Err(Unsaved::Failed { cause, .. }) => {
                return assert!(cause.contains("no longer in the file"), "{cause}");
            }
            Err(Unsaved::NeedsName) => panic!("the file has a name"),
        };
        let outcome = saving::save_as(&mut self.desk.workspace, target);
        self.answer(outcome, maze, answer);
    }

    fn crash(&mut self) {
        let mine = self.desk.text().to_owned();
        let was_modified = self.desk.workspace.editor.document.is_modified();
        self.desk.crash_and_recover();
        let is_kept = self.desk.text() == mine || self.mazes_on_disk().contains(&mine);
        assert!(is_kept || !was_modified, "the crash lost work");
    }

    fn mazes_on_disk(&self) -> Vec<String> {
        mazes_of(&self.desk.read(&self.desk.name()).unwrap())
    }

    fn assert_is_on_disk(&self) {
        if !self.desk.workspace.has_unsaved_work() {
            let index = self.desk.workspace.number().unwrap().maze - 1;
            assert_eq!(self.mazes_on_disk()[index], self.desk.text());
        }
    }

    fn assert_nothing_lost(&self, before: &str, after: &str) {
        let (old, new) = (mazes_of(before), mazes_of(after));
        assert_eq!(without_rows(after), without_rows(before));
        if old.iter().zip(&new).all(|(old, new)| old.lines().count() == new.lines().count()) {
            assert_eq!(without_cells(after), without_cells(before));
        }
        for (old, new) in old.iter().zip(&new).filter(|(old, new)| old != new) {
            assert!(self.seen.contains(old), "a maze was replaced unseen:\n{old}");
            assert!(self.seen.contains(new), "a maze was written that was never drawn:\n{new}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_order_of_events_changes_a_byte_outside_the_edited_cells(
        events in prop::collection::vec(event(), 0..60),
    ) {
        let mut model = SharedModel::new();
        for event in events {
            model.apply(event);
        }
    }
}
