//! Where the open map came from, and what is known of that file.

use std::io;
use std::path::{Path, PathBuf};

use super::adopt::Adoption;
use crate::convert::convert;
use crate::dialect::{Dialect, Likeness, guess};
use crate::editor::{Action, Request, Turn, blank_map};
use crate::engine::RuleOptions;
use crate::exchange;
use crate::files::{self, BadChoice, Choice, ConfigError, Folder};
use crate::grid::Size;
use crate::lint::{Diagnostic, Linter, Settings};
use crate::map::{Draft, Obstacle};
use crate::report::picked_starts;
use crate::text::{shell_path, visible_path};

pub(super) const NEW_SIZE: Size = Size::new(28, 31);

#[derive(Default)]
pub(super) struct Disk {
    pub origin: Origin,
    /// The dialect that the file is in, which a save keeps to whatever is undone or recovered.
    pub dialect: Option<Dialect>,
    /// The file as we last loaded or saved it, and as we last saw it; `None` if it was not there.
    pub ours: Option<Vec<u8>>,
    pub seen: Option<Vec<u8>>,
    pub may_have_changed: bool,
    pub is_read_only: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) enum Origin {
    #[default]
    Untitled,
    /// A file that is no map any more, and so not ours to save over.
    Former(PathBuf),
    File(PathBuf),
}

/// A map that is ready to edit.
pub(super) struct Opened {
    pub draft: Draft,
    pub linter: Linter,
    pub disk: Disk,
    pub remark: Option<String>,
}

pub(crate) enum OpenError {
    Unreadable(PathBuf, io::Error),
    /// With the text that the diagnostic is about.
    NotAMap(PathBuf, String, Box<Diagnostic>),
    /// It holds a grid, in a dialect that has to be asked about.
    Unknown(Box<Adoption>),
    Config(Box<ConfigError>),
    Choice(BadChoice),
    Terminal(io::Error),
}

impl Opened {
    pub fn from_path(path: &Path, flags: &Settings, choice: &Choice) -> Result<Self, OpenError> {
        let folder = Folder::around(Some(path)).map_err(OpenError::Config)?;
        let linter = Linter::new(folder.levels(path, flags)).for_file(path);
        let given = choice.dialect_of(path, &folder).map_err(OpenError::Choice)?;
        let found = look(path).map_err(|error| OpenError::Unreadable(path.to_owned(), error))?;
        let bytes = found.as_ref().map(Draft::to_bytes);
        let (draft, remark) = match found.filter(|file| file.obstacle() != Some(Obstacle::Empty)) {
            Some(file) => {
                let draft = read(file, path, given, choice, &folder)?;
                if !draft.can_be_edited() {
                    let fault = Box::new(linter.check(&draft).diagnostics.swap_remove(0));
                    return Err(OpenError::NotAMap(
                        path.to_owned(),
                        draft.text().to_owned(),
                        fault,
                    ));
                }
                let others = (draft.number().of > 1).then(|| {
                    let (all, next) = (draft.number().of, Action::Turn(Turn::On).key());
                    format!("the file holds {all} mazes: {next} goes to the next")
                });
                let remark = others.or_else(|| picked_starts(&draft));
                let remark = remark.map(|remark| format!("Note: {remark}"));
                (draft, remark)
            }
            None => {
                let dialect = given.or_else(|| Dialect::of_extension(path));
                (blank_in(&dialect.unwrap_or_else(Dialect::native)), Some(new_map_remark(path)))
            }
        };
        let disk = Disk {
            origin: Origin::File(path.to_owned()),
            dialect: Some(draft.dialect().clone()),
            ours: bytes.clone(),
            seen: bytes,
            ..Disk::default()
        };
        Ok(Self { draft, linter, disk, remark })
    }

    /// The built-in maze, in the chosen dialect if it can hold that.
    pub fn built_in(flags: &Settings, choice: &Choice) -> Result<Self, OpenError> {
        let folder = Folder::around(None).map_err(OpenError::Config)?;
        let given = choice.dialect.as_ref().map(|_| choice.dialect_of(Path::new(""), &folder));
        let dialect =
            given.transpose().map_err(OpenError::Choice)?.flatten().unwrap_or_else(Dialect::native);
        let draft = convert(&Draft::built_in(), &dialect)
            .map_or_else(|_| blank_in(&dialect), |it| it.draft);
        Self::untitled(draft, flags)
    }

    /// A blank map that stands in for a file that is no map any more.
    pub fn in_place_of(path: PathBuf, flags: &Settings) -> Result<Self, OpenError> {
        let remark =
            Some(format!("{} is no longer a map, so this one is untitled", visible_path(&path)));
        Ok(Self {
            disk: Disk { origin: Origin::Former(path), ..Disk::default() },
            remark,
            ..Self::untitled(blank_map(NEW_SIZE), flags)?
        })
    }

    pub fn untitled(draft: Draft, flags: &Settings) -> Result<Self, OpenError> {
        Ok(Self { draft, linter: settings(None, flags)?.0, disk: Disk::default(), remark: None })
    }
}

/// The chosen maze of `file`. A grid in no known dialect is never read by a guess alone.
fn read(
    file: Draft,
    path: &Path,
    given: Option<Dialect>,
    choice: &Choice,
    folder: &Folder,
) -> Result<Draft, OpenError> {
    let is_given = given.is_some();
    if !is_given && exchange::read(&file).is_some() {
        let message = format!("{} is an export, which is edited as text", visible_path(path));
        let help = format!("`pacmaze convert {} -o level.txt` makes that", shell_path(path));
        return Err(OpenError::Choice(BadChoice(message, help)));
    }
    let drafts = files::interpret(file.clone(), path, given, Some(Likeness::Close)).drafts;
    let pick = |drafts| Ok(choice.pick(drafts).map_err(OpenError::Choice)?.swap_remove(0));
    let is_half_drawn = drafts[0].can_be_edited() && drafts[0].is_all_tiles();
    let is_map = drafts[0].obstacle().is_none() || is_half_drawn;
    let is_unknown = !is_given && !is_map && file.is_whole();
    if let Some(guess) = is_unknown.then(|| guess(file.text())).flatten() {
        let maze: Draft = pick(file.read_as(&guess.dialect("guess")).drafts)?;
        if maze.obstacle().is_none() {
            return Err(OpenError::Unknown(Box::new(Adoption::new(
                path.to_owned(),
                maze,
                guess,
                folder,
            ))));
        }
    }
    pick(drafts)
}

fn blank_in(dialect: &Dialect) -> Draft {
    let blank = blank_map(dialect.spec().size.unwrap_or(NEW_SIZE));
    convert(&blank, dialect).map_or(blank, |converted| converted.draft)
}

fn new_map_remark(path: &Path) -> String {
    let [resize, save, save_as] =
        [Request::Resize, Request::Save, Request::SaveAs].map(|it| Action::Ask(it).key());
    if path.parent().is_none_or(|folder| folder == "" || folder.is_dir()) {
        format!("A new map: {resize} resizes it, and {save} saves it")
    } else {
        format!("A new map, in a folder that does not exist: {save_as} saves it elsewhere")
    }
}

/// An untitled map has the settings of the current folder.
pub(super) fn settings(
    path: Option<&Path>,
    flags: &Settings,
) -> Result<(Linter, RuleOptions), OpenError> {
    let folder = Folder::around(path).map_err(OpenError::Config)?;
    let path = path.unwrap_or(Path::new("untitled.txt"));
    Ok((Linter::new(folder.levels(path, flags)), folder.rules(path)))
}

/// What is in a file now; `None` if there is no such file.
pub(super) fn look(path: &Path) -> io::Result<Option<Draft>> {
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        // Reading a pipe or a device could block the editor for good.
        Ok(metadata) if !metadata.is_file() => Err(io::Error::other(if metadata.is_dir() {
            "it is a folder"
        } else {
            "it is not a regular file"
        })),
        _ => files::read_map(path).map(Some),
    }
}

impl Origin {
    /// The file that was opened, ours or not.
    pub fn source(&self) -> Option<&Path> {
        match self {
            Self::Untitled => None,
            Self::Former(path) | Self::File(path) => Some(path),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub fn name(&self) -> String {
        let name = |path: &Path| visible_path(path.file_name().map_or(path, Path::new));
        match self {
            Self::Untitled => "untitled".into(),
            Self::Former(path) => format!("untitled (from {})", name(path)),
            Self::File(path) => name(path),
        }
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
            Self::Config(error) => format!("{}:{}", visible_path(&error.path), error.diagnostic),
            Self::Unknown(adoption) => {
                format!("{} is in no known dialect", visible_path(adoption.path()))
            }
            Self::Choice(BadChoice(message, _)) => message.clone(),
            Self::Terminal(error) => files::cause(error),
        }
    }
}
