//! The other maps of the open one's folder.

use std::path::Path;

use super::{Flags, Opened, Workspace};
use crate::app::files::{self, Choice, natural_order};
use crate::editor::Turn;
use crate::map::draft::Obstacle;

/// The next or previous file that opens as a map, wrapping around at the end of the folder.
pub(crate) fn nearest(workspace: &Workspace, way: Turn) -> Option<Opened> {
    let here = workspace.file.origin.source()?;
    let (_, mut others) = files::contents_of(here.parent().unwrap_or(Path::new("")));
    others.retain(|path| path.file_name() != here.file_name());
    let before = others.partition_point(|path| natural_order(path) < natural_order(here));
    others.rotate_left(before);
    if way == Turn::Previous {
        others.reverse();
    }
    others.iter().find_map(|path| open_at_near_end(path, way, &workspace.flags))
}

/// Opens the file at its first maze when going forwards, and at its last when going back.
fn open_at_near_end(path: &Path, way: Turn, flags: &Flags) -> Option<Opened> {
    // An empty file would open as a blank map, and any text of tiles as a doubtful one.
    if files::read_map(path).ok()?.obstacle() == Some(Obstacle::Empty) {
        return None;
    }
    let open = |maze| {
        let choice = Choice { dialect: flags.dialect.clone(), maze };
        Opened::from_path(path, &flags.levels, &choice).ok()
    };
    let first = open(None).filter(|opened| opened.draft.looks_like_a_map())?;
    match first.draft.number().of {
        last if last > 1 && way == Turn::Previous => open(Some(last)).or(Some(first)),
        _ => Some(first),
    }
}
