//! Saving, without ever replacing what the author has not seen.

use std::path::{Path, PathBuf};

use super::file::{OpenFile, on_disk};
use super::{Workspace, merging};
use crate::convert::{self, Converted, convert};
use crate::dialect::{Dialect, Likeness};
use crate::editor::commands;
use crate::files::{self, Choice, Folder};
use crate::map::Draft;
use crate::text::visible_path;

/// Why the map was not saved. Nothing has changed, here or on disk.
#[derive(Debug)]
pub(crate) enum Unsaved {
    /// [`save_as`] answers this.
    NeedsName,
    /// Someone else has written to the map's file. [`overwrite`] answers this, and the next.
    ChangedOnDisk(Target),
    /// The new name is another file's.
    Exists(Target),
    Failed {
        path: PathBuf,
        cause: String,
    },
}

/// Where to save, and in which dialect.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub path: PathBuf,
    dialect: Dialect,
}

pub(crate) fn save(workspace: &mut Workspace) -> Result<(), Unsaved> {
    let path = workspace.file.origin.file().ok_or(Unsaved::NeedsName)?.to_owned();
    let dialect = workspace.file.dialect_for(workspace.editor.draft()).clone();
    save_to_own_file(workspace, Target { path, dialect })
}

pub(crate) fn save_as(workspace: &mut Workspace, target: Target) -> Result<(), Unsaved> {
    let keeps_dialect = target.dialect == *workspace.editor.draft().dialect();
    if workspace.file.origin.file() == Some(&target.path) && keeps_dialect {
        return save_to_own_file(workspace, target);
    }
    match target.contents()? {
        Some(_) => Err(Unsaved::Exists(target)),
        None => overwrite(workspace, target),
    }
}

/// Saves, whatever is there.
pub(crate) fn overwrite(workspace: &mut Workspace, target: Target) -> Result<(), Unsaved> {
    let Converted { draft, remarks } =
        draft_for(workspace, &target).map_err(|cause| target.failure(cause))?;
    let bytes = draft.to_bytes();
    files::save(&target.path, &bytes).map_err(|error| target.failure(files::cause(&error)))?;

    let Workspace { editor, file, .. } = workspace;
    let mut news = vec![format!("Saved {}", visible_path(&target.path))];
    news.extend(remarks);
    if editor.document.is_modified() && editor.draft().has_shaped_walls() {
        news.push("this game spells walls by their shape, so those beside a change follow".into());
    }
    // A conversion is one more change, so that what it lost can be had back.
    commands::replace(editor, &draft);
    editor.document.mark_saved();
    if file.origin.file() != Some(&target.path) || file.dialect.as_ref() != Some(&target.dialect) {
        news.extend(reopening_remark(&draft, &target.path));
    }
    if draft.reads_back() {
        editor.inform(news.join("; "));
    } else {
        editor
            .refuse(news.join("; ") + ", but as it is now, the maze will not be found in it again");
    }
    let is_shared = file.is_shared && file.origin.file() == Some(&target.path);
    *file = OpenFile { is_shared, ..OpenFile::holding(target.path, target.dialect, Some(bytes)) };
    Ok(())
}

fn save_to_own_file(workspace: &mut Workspace, target: Target) -> Result<(), Unsaved> {
    // The watcher can miss a change, so the file itself is asked.
    let Some(theirs) = target.contents()? else {
        return overwrite(workspace, target);
    };
    let (file, mine) = (&mut workspace.file, workspace.editor.draft());
    if Some(theirs.to_bytes()) != file.base {
        file.is_shared = true;
        if !merging::only_code_differs(file.base.as_deref(), &theirs, mine) {
            return Err(Unsaved::ChangedOnDisk(target));
        }
    } else if file.is_shared && mine.has_company() && merging::into_code_of(mine, &theirs).is_none()
    {
        // Undo has led back past a reload, to code that cannot be brought up to date.
        return Err(Unsaved::ChangedOnDisk(target));
    }
    overwrite(workspace, target)
}

impl Target {
    /// In the `chosen` dialect, or else the one that the name stands for, or else the draft's.
    /// A name that promises another kind of file is refused, with the reason.
    pub fn new(path: PathBuf, chosen: Option<Dialect>, draft: &Draft) -> Result<Self, String> {
        let named = files::dialect_by_name(&path, &Folder::around(Some(&path)).unwrap_or_default());
        if named.is_none()
            && !draft.has_company()
            && let Some(other) = files::other_use_of(&path)
        {
            return Err(format!(
                "A map is saved as text, such as level1.txt, and not as {other}. \
                `pacmaze convert` writes those."
            ));
        }
        Ok(Self { path, dialect: chosen.or(named).unwrap_or_else(|| draft.dialect().clone()) })
    }

    fn contents(&self) -> Result<Option<Draft>, Unsaved> {
        on_disk(&self.path).map_err(|error| self.failure(files::cause(&error)))
    }

    fn failure(&self, cause: String) -> Unsaved {
        Unsaved::Failed { path: self.path.clone(), cause }
    }
}

/// The text to write. A map with errors is saved as it is, but cannot be converted.
fn draft_for(workspace: &Workspace, target: &Target) -> Result<Converted, String> {
    let draft = workspace.editor.draft();
    let mut converted = if *draft.dialect() == target.dialect {
        Converted { draft: draft.clone(), remarks: Vec::new() }
    } else {
        convert(draft, &target.dialect).map_err(|faults| faults[0].message().to_owned())?
    };
    let Ok(Some(theirs)) = on_disk(&target.path) else {
        return Ok(converted);
    };
    // A lone maze goes into the code that is there. A text with code of its own replaces that,
    // unless the code on disk may be newer.
    let is_own_file = workspace.file.origin.file() == Some(&target.path);
    let is_whole_file = converted.draft.has_company() && (is_own_file || draft.number().of > 1);
    if !is_whole_file {
        convert::implant(&mut converted, &theirs)?;
    } else if is_own_file && workspace.file.is_shared {
        converted.draft =
            merging::into_code_of(&converted.draft, &theirs).unwrap_or(converted.draft);
    }
    Ok(converted)
}

/// For a file whose name, settings and content all fail to say which dialect it is in.
fn reopening_remark(draft: &Draft, path: &Path) -> Option<String> {
    let folder = Folder::around(Some(path)).ok()?;
    let given = Choice::default().dialect_of(path, &folder).ok()?;
    let text = Draft::from_bytes(draft.to_bytes());
    let reopened = files::interpret(text, path, given, Some(Likeness::Close));
    let name = draft.dialect().name();
    (reopened.drafts[0].dialect().name() != name).then(|| {
        format!("to be read as {name} again, it has to be among the `files` of pacmaze.toml")
    })
}
