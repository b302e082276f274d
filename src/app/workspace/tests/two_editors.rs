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
const ROW_START: &str = "    '";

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
    let answer = || prop::sample::select(&[Answer::No, Answer::Yes, Answer::Yes][..]);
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

fn declaration(name: &str, maze: &str) -> String {
    let rows: String = maze.lines().map(|row| format!("{ROW_START}{row}',\n")).collect();
    format!("{name} = [\n{rows}]\n")
}

/// The cells of a line, if it is a row. This reads the files without the scanner.
fn row_of(line: &str) -> Option<&str> {
    line.strip_prefix(ROW_START)?.split('\'').next()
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
    workspace: Workspace,
    /// Every maze that this editor has shown, or that its author has agreed to replace.
    seen: BTreeSet<String>,
}

struct SharedModel {
    authors: [Author; 2],
    folder: TempDir,
    /// Makes each comment and each name different.
    changes: usize,
}

impl SharedModel {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("pacmaze.toml"), SETTINGS).unwrap();
        for name in FILES {
            let mazes = [declaration("ONE", FIRST), declaration("TWO", THEIRS)];
            let text = format!("print('{name}')\n{}", mazes.join("main()\n"));
            fs::write(folder.path().join(name), text).unwrap();
        }
        let author = || Author { workspace: Desk::start_on(&folder, FILES[0]), seen: [].into() };
        Self { authors: [author(), author()], folder, changes: 0 }
    }

    fn texts(&self) -> [String; 2] {
        FILES.map(|name| fs::read_to_string(self.folder.path().join(name)).unwrap())
    }

    fn apply(&mut self, event: SharedEvent) {
        match event {
            SharedEvent::Outsider(file, change) => self.change(file, change),
            SharedEvent::Author(editor, step) => {
                let before = self.texts();
                let author = &mut self.authors[editor];
                author.seen.insert(author.workspace.editor.draft().text().to_owned());
                author.take(step, &self.folder);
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
        fs::write(self.folder.path().join(FILES[file]), lines.join("\n") + "\n").unwrap();
    }
}

impl Author {
    fn take(&mut self, step: AuthorStep, folder: &TempDir) {
        let workspace = &mut self.workspace;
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
                let (path, dialect) = (folder.path().join(FILES[file]), crate::Dialect::extended());
                let outcome = saving::save_as(workspace, SaveTarget::at(path, dialect));
                self.answer(outcome, maze, answer);
            }
            AuthorStep::WatcherFires(answer) => {
                if let Some(conflict) = reloading::look_at_disk(workspace)
                    && answer == Answer::Yes
                {
                    reloading::reload(workspace, &conflict);
                }
            }
            AuthorStep::Crash => self.crash(folder),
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
        let outcome = saving::save_as(&mut self.workspace, target);
        self.answer(outcome, maze, answer);
    }

    fn crash(&mut self, folder: &TempDir) {
        let mine = self.workspace.editor.draft().text().to_owned();
        let was_modified = self.workspace.editor.document.is_modified();
        let name = self.workspace.file.origin.name();
        autosave::close(&mut self.workspace, Parting::Forced);
        self.workspace = Desk::start_on(folder, &name);
        if recovering::offer(&mut self.workspace).is_some() {
            recovering::recover(&mut self.workspace);
        }
        let on_disk = mazes_of(&fs::read_to_string(folder.path().join(name)).unwrap());
        let is_kept = self.workspace.editor.draft().text() == mine || on_disk.contains(&mine);
        assert!(is_kept || !was_modified, "the crash lost work");
    }

    fn assert_is_on_disk(&self) {
        if !self.workspace.has_unsaved_work() {
            let text = fs::read_to_string(self.workspace.file.origin.file().unwrap()).unwrap();
            let index = self.workspace.number().unwrap().maze - 1;
            assert_eq!(mazes_of(&text)[index], self.workspace.editor.draft().text());
        }
    }

    fn assert_nothing_lost(&self, before: &str, after: &str) {
        let (old, new) = (mazes_of(before), mazes_of(after));
        assert_eq!(without_rows(after), without_rows(before));
        if old
            .iter()
            .map(|maze| maze.lines().count())
            .eq(new.iter().map(|maze| maze.lines().count()))
        {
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
