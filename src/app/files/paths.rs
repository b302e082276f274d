//! Resolving paths and symbolic links, and finding the user's state folder.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// The most symbolic links that Linux follows in one path.
const MOST_LINKS: usize = 40;

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn absolute(folder: &Path) -> PathBuf {
    folder
        .canonicalize()
        .or_else(|_| std::path::absolute(folder))
        .unwrap_or_else(|_| folder.to_owned())
}

/// `path`, followed by the target of each symbolic link in turn.
pub(super) fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let target = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS)
}

/// Where pacmaze keeps recovery files and backups. `None` if the user has no home folder.
pub(super) fn state_folder() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.state_dir().unwrap_or_else(|| base.data_dir()).join("pacmaze"))
}
