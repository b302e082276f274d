//! Offering the work that an earlier editor left behind.

use std::time::SystemTime;

use super::file::{OpenFile, editable_mazes};
use super::link::{Link, Parked, is_same_maze};
use super::{Workspace, autosave, turning};
use crate::design::compare::follow_mazes;
use crate::editor::{Action, Document, Fingerprint, UnsavedMaze, Work, commands};
use crate::map::dialect::Dialect;
use crate::map::draft::Draft;
use crate::map::grid::Size;
use crate::support::text::visible_path;

/// What to tell the author. [`recover`], [`pass_over`] or [`delete`] answers it.
pub(crate) struct RecoveryOffer {
    pub size: Size,
    pub written: SystemTime,
    /// Whether the file has changed since the work began.
    pub is_outdated: bool,
}

/// Where an earlier editor's work belongs in the file as it is now.
struct RecoveryPlan {
    /// The file's mazes, in the dialect of the work.
    mazes: Vec<Draft>,
    /// The mazes of the work that the file does not hold yet.
    recovered: Vec<RecoveredMaze>,
}

struct RecoveredMaze {
    draft: Draft,
    index: Option<usize>,
    /// Whether the file's version of the maze has changed since the work began.
    is_outdated: bool,
}

/// The newest work on the open map. Work that the file already holds is deleted on the way.
pub(crate) fn offer(workspace: &mut Workspace) -> Option<RecoveryOffer> {
    let Workspace { file, autosave, .. } = workspace;
    loop {
        let orphan = autosave.recovery.orphan(file.origin.source())?;
        let recovered = RecoveryPlan::new(&orphan.work, file).recovered;
        if let Some(first) = recovered.first() {
            let is_outdated = recovered.iter().any(|maze| maze.is_outdated);
            let offer =
                RecoveryOffer { size: first.draft.size(), written: orphan.written, is_outdated };
            autosave.offered = Some(orphan);
            return Some(offer);
        }
        if !orphan.discard() {
            return None;
        }
    }
}

/// Applies each maze of the offered work as one unsaved change.
pub(crate) fn recover(workspace: &mut Workspace) {
    let Some(orphan) = workspace.autosave.offered.take() else {
        return;
    };
    let RecoveryPlan { mazes, recovered } = RecoveryPlan::new(&orphan.work, &workspace.file);
    if recovered.iter().any(|maze| maze.draft.rows().is_empty()) {
        let place = visible_path(orphan.file());
        let refusal = format!("No maze can be found in that work. Its text is in {place}");
        return workspace.editor.refuse(refusal);
    }
    take_mazes(workspace, mazes);
    // The first maze is the one that was open. It is restored last, so that it stays open.
    for maze in recovered.into_iter().rev() {
        restore_maze(workspace, maze);
    }
    let undo = Action::Undo.key();
    workspace.editor.inform(format!("Recovered, and not yet saved; {undo} undoes that"));
    autosave::keep(workspace);
    workspace.autosave.recovery.adopt(orphan);
}

/// Leaves the offered work, if there is any, for this or another editor to offer again.
pub(crate) fn pass_over(workspace: &mut Workspace) {
    workspace.autosave.offered = None;
}

pub(crate) fn delete(workspace: &mut Workspace) {
    if let Some(orphan) = workspace.autosave.offered.take() {
        orphan.discard();
    }
}

/// Reads the file as the work did, if that differs: the file may be gone, or have another dialect.
fn take_mazes(workspace: &mut Workspace, mazes: Vec<Draft>) {
    let Workspace { file, link, parked, .. } = workspace;
    let dialect = |mazes: &[Draft]| mazes.first().map(|maze| maze.dialect().clone());
    if dialect(&mazes) != dialect(&file.mazes) {
        file.dialect = dialect(&mazes);
        file.mazes = mazes;
        *link = Link::default();
        parked.clear();
    }
}

fn restore_maze(workspace: &mut Workspace, maze: RecoveredMaze) {
    let RecoveredMaze { draft, index, is_outdated } = maze;
    match index {
        Some(index) => turning::go_to_maze(workspace, index),
        // Someone has taken this maze out of the file, so it must not stand in for another.
        None if workspace.link.index.is_some() || workspace.editor.document.is_modified() => {
            let linter = workspace.editor.document.linter().clone();
            let document = Document::new(workspace.editor.draft(), linter);
            turning::show(workspace, Parked { document, link: Link::default() });
        }
        None => {}
    }
    let Workspace { editor, file, link, .. } = workspace;
    commands::replace(editor, &draft);
    if is_outdated {
        // The work is based on an older version, so saving must ask. The offer has already warned
        // of the change, so no reload is offered.
        link.offered = link.base.take();
    }
    link.compare_with(file);
}

impl RecoveryPlan {
    fn new(work: &Work, file: &OpenFile) -> Self {
        let (mazes, moves) = match &work.host {
            Some(host) => {
                // The settings may have changed the dialect. Today's version of it counts.
                let is_its = |own: &&Dialect| own.name() == host.dialect().name();
                let dialect = file.dialect.as_ref().filter(is_its).unwrap_or(host.dialect());
                let then = host.read_as(host.dialect()).drafts;
                let now = file.contents.as_ref().map(|text| editable_mazes(text, dialect));
                let mazes = now.filter(|mazes| !mazes.is_empty()).unwrap_or_else(|| then.clone());
                let moves = follow_mazes(&then, &mazes);
                (mazes, Some(moves))
            }
            None => (file.mazes.clone(), None),
        };
        let index_of = |number: Option<usize>| match &moves {
            Some(moves) => *moves.get(number?.checked_sub(1)?)?,
            None => (!mazes.is_empty()).then_some(0),
        };
        let mut recovered = Vec::new();
        for maze in &work.mazes {
            let index = index_of(maze.number).filter(|index| mazes[*index].can_be_edited());
            let theirs = index.map(|index| &mazes[index]).filter(|_| !file.is_blank());
            if theirs.is_some_and(|theirs| is_same_maze(theirs, &maze.draft)) {
                continue;
            }
            let is_outdated = theirs.is_some_and(|theirs| !started_from(maze, theirs));
            let draft = in_dialect_of(&maze.draft, mazes.first());
            recovered.push(RecoveredMaze { draft, index, is_outdated });
        }
        Self { mazes, recovered }
    }
}

/// Version 2 of the recovery file has the fingerprint of the whole file, and not of the maze.
fn started_from(work: &UnsavedMaze, theirs: &Draft) -> bool {
    [&theirs.alone(), theirs].into_iter().any(|base| work.base == Some(Fingerprint::of(base)))
}

fn in_dialect_of(work: &Draft, today: Option<&Draft>) -> Draft {
    let is_its = |today: &&Draft| today.dialect().name() == work.dialect().name();
    match today.filter(|_| work.is_scanned()).filter(is_its) {
        Some(today) => Draft::of_symbols(&work.symbols(), today.dialect()),
        None => work.clone(),
    }
}
