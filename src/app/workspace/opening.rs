//! From a path to a map that is ready to edit.

use std::io;
use std::path::{Path, PathBuf};

use super::Workspace;
use super::file::{FileOrigin, OpenFile, on_disk};
use super::guessed::GuessedFile;
use crate::app::files::{self, BadChoice, Choice, Given, Recovery, Settings, SettingsError};
use crate::app::report::picked_starts;
use crate::design::convert::convert;
use crate::editor::{Action, Request, Turn, Work, blank_map};
use crate::export;
use crate::lint::{Diagnostic, LevelChoices, Linter, lint};
use crate::map::dialect::{Dialect, Likeness, guess};
use crate::map::draft::{Draft, Obstacle};
use crate::map::grid::Size;
use crate::support::text::{shell_path, visible_path};

const NEW_SIZE: Size = Size::new(28, 31);
/// An untitled map has the settings that a file of this name would have in the current folder.
pub(super) const UNTITLED: &str = "untitled.txt";

/// A map that is ready to edit.
pub(crate) struct Opened {
    /// As it was found in its file. The editor takes only the maze.
    pub draft: Draft,
    pub linter: Linter,
    pub file: OpenFile,
    pub remark: Option<String>,
}

pub(crate) enum OpenError {
    Unreadable(PathBuf, io::Error),
    /// With the text that the diagnostic is about.
    NotAMap(PathBuf, String, Box<Diagnostic>),
    /// The file holds a grid in no known dialect, so the author must confirm a guess.
    Unknown(Box<GuessedFile>),
    Settings(Box<SettingsError>),
    Choice(BadChoice),
}

impl Opened {
    pub fn from_path(
        path: &Path,
        levels: &LevelChoices,
        choice: &Choice,
    ) -> Result<Self, OpenError> {
        let settings = Settings::around(Some(path)).map_err(OpenError::Settings)?;
        let linter = settings.linter(path, levels);
        let given = choice.dialect_of(path, &settings).map_err(OpenError::Choice)?;
        let text = on_disk(path).map_err(|error| OpenError::Unreadable(path.to_owned(), error))?;
        let (draft, remark) = match text.clone() {
            Some(text) if text.obstacle() != Some(Obstacle::Empty) => {
                let draft = chosen_maze(text, path, given, choice, &settings)?;
                let remark = opening_remark(&draft);
                (draft, remark)
            }
            _ => {
                let dialect = given.or_else(|| files::dialect_of_extension(path));
                (blank_in(&dialect.unwrap_or_else(Dialect::native)), Some(new_map_remark(path)))
            }
        };
        if !draft.can_be_edited() {
            let fault = Box::new(linter.check(&draft).diagnostics.swap_remove(0));
            return Err(OpenError::NotAMap(path.to_owned(), draft.text().to_owned(), fault));
        }
        let file = OpenFile::holding(path.to_owned(), text, &draft);
        Ok(Self { draft, linter, file, remark })
    }

    /// Like [`Self::from_path`], but a file with unsaved work on it opens whatever has become of
    /// it or of its settings, so that the work can be recovered.
    pub fn for_recovery(
        path: &Path,
        levels: &LevelChoices,
        choice: &Choice,
        recovery: &Recovery,
    ) -> Result<Self, OpenError> {
        let opened = Self::from_path(path, levels, choice);
        if !matches!(opened, Err(OpenError::NotAMap(..) | OpenError::Unknown(_))) {
            return opened;
        }
        let Some(Work { host, mazes }) = recovery.orphan(Some(path)).map(|orphan| orphan.work)
        else {
            return opened;
        };
        let dialect = host.iter().chain(mazes.iter().map(|maze| &maze.draft)).next();
        let choice = Choice {
            dialect: dialect.map(|work| Given::Legend(work.dialect().clone())),
            maze: None,
        };
        Self::from_path(path, levels, &choice).or_else(|_| Self::in_place_of(path, levels))
    }

    /// The built-in maze, in the chosen dialect if it can hold that.
    pub fn built_in(levels: &LevelChoices, choice: &Choice) -> Result<Self, OpenError> {
        let settings = Settings::around(None).map_err(OpenError::Settings)?;
        let given = match choice.dialect {
            Some(_) => choice.dialect_of(Path::new(""), &settings).map_err(OpenError::Choice)?,
            None => None,
        };
        let dialect = given.unwrap_or_else(Dialect::native);
        let converted = convert(&Draft::built_in(), &dialect);
        Self::untitled(converted.map_or_else(|_| blank_in(&dialect), |it| it.draft), levels)
    }

    pub fn untitled(draft: Draft, levels: &LevelChoices) -> Result<Self, OpenError> {
        let settings = Settings::around(None).map_err(OpenError::Settings)?;
        let linter = settings.linter(Path::new(UNTITLED), levels);
        Ok(Self { draft, linter, file: OpenFile::default(), remark: None })
    }

    /// A new map. If the open one has a name but no file yet, the new one takes that name.
    pub fn new_map(draft: Draft, workspace: &Workspace) -> Result<Self, OpenError> {
        let (file, levels) = (&workspace.file, &workspace.flags.levels);
        let Some(path) = file.origin.file().filter(|_| file.is_blank()) else {
            return Self::untitled(draft, levels);
        };
        let settings = Settings::around(Some(path)).map_err(OpenError::Settings)?;
        if files::dialect_by_name(path, &settings).is_some_and(|own| own != *draft.dialect()) {
            return Self::untitled(draft, levels);
        }
        let file = OpenFile::holding(path.to_owned(), file.contents.clone(), &draft);
        Ok(Self { draft, linter: settings.linter(path, levels), file, remark: None })
    }

    /// A blank map that stands in for a file that is no map any more.
    fn in_place_of(path: &Path, levels: &LevelChoices) -> Result<Self, OpenError> {
        let mut opened = Self::untitled(blank_map(NEW_SIZE), levels)?;
        opened.file.origin = FileOrigin::Former(path.to_owned());
        let name = visible_path(path);
        opened.remark = Some(format!("{name} is no longer a map, so this one is untitled"));
        Ok(opened)
    }
}

impl OpenError {
    /// On one line, for when the editor is already on screen.
    pub fn summary(&self) -> String {
        match self {
            Self::Unreadable(path, error) => {
                format!("cannot read {}: {}", visible_path(path), files::cause(error))
            }
            Self::NotAMap(path, _, fault) => {
                format!("cannot open {}: {}", visible_path(path), fault.message())
            }
            Self::Settings(error) => format!("{}:{}", visible_path(&error.path), error.diagnostic),
            Self::Unknown(guessed) => {
                format!("{} is not in any known dialect", visible_path(&guessed.path))
            }
            Self::Choice(BadChoice(message, _)) => message.clone(),
        }
    }
}

/// Picks the maze to edit. A guessed dialect is returned as an error, for the author to confirm.
fn chosen_maze(
    text: Draft,
    path: &Path,
    given: Option<Dialect>,
    choice: &Choice,
    settings: &Settings,
) -> Result<Draft, OpenError> {
    let is_given = given.is_some();
    if export::needs_converting(&text, given.as_ref()) {
        let message =
            format!("{} is an export, and the editor opens only text maps", visible_path(path));
        let help = format!("`pacmaze convert {} -o level.txt` converts it", shell_path(path));
        return Err(OpenError::Choice(BadChoice(message, help)));
    }
    let pick = |drafts| Ok(choice.pick(drafts).map_err(OpenError::Choice)?.swap_remove(0));
    let drafts = files::interpret(text.clone(), path, given, Some(Likeness::Close)).drafts;
    let is_half_drawn = drafts[0].can_be_edited() && drafts[0].is_all_tiles();
    let is_map = drafts[0].obstacle().is_none() || is_half_drawn;
    if !is_given
        && !is_map
        && text.is_whole()
        && let Some(guess) = guess(text.text())
    {
        let maze: Draft = pick(text.read_as(&guess.dialect("guess")).drafts)?;
        if maze.obstacle().is_none() {
            let name = files::fresh_name(path, settings);
            let settings_file = files::settings_for(path, settings);
            let guessed = GuessedFile {
                path: path.to_owned(),
                maze,
                guess,
                name,
                settings_file,
                table: None,
            };
            return Err(OpenError::Unknown(Box::new(guessed)));
        }
    }
    pick(drafts)
}

fn blank_in(dialect: &Dialect) -> Draft {
    let blank = blank_map(dialect.spec().size.unwrap_or(NEW_SIZE));
    convert(&blank, dialect).map_or(blank, |converted| converted.draft)
}

/// A note on what the author cannot see in the grid, such as further mazes in the file.
fn opening_remark(draft: &Draft) -> Option<String> {
    let (mazes, next) = (draft.number().of, Action::Turn(Turn::Next).key());
    if let Some(fault) = fault_around(draft) {
        Some(format!("Note: {}; `pacmaze lint` shows where", fault.message()))
    } else if mazes > 1 {
        Some(format!("Note: the file holds {mazes} mazes: {next} goes to the next"))
    } else {
        picked_starts(draft).map(|remark| format!("Note: {remark}"))
    }
}

/// The editor checks only the maze, so it would not show a fault in the rest of the file.
fn fault_around(maze: &Draft) -> Option<Diagnostic> {
    maze.place()?;
    let in_editor = lint(&maze.alone());
    lint(maze).into_iter().find(|fault| in_editor.iter().all(|own| own.code() != fault.code()))
}

fn new_map_remark(path: &Path) -> String {
    let [resize, save, save_as] =
        [Request::Resize, Request::Save, Request::SaveAs].map(Request::key);
    if path.parent().is_none_or(|folder| folder == "" || folder.is_dir()) {
        format!("A new map: {resize} resizes it, and {save} saves it")
    } else {
        format!("A new map, in a folder that does not exist: {save_as} saves it elsewhere")
    }
}
