//! What a git repository says about ignoring, apart from its `.gitignore` files.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use super::git_config::{GitConfig, GitFolders};
use super::syntax::Case;
use super::{index, regular_file::read_text};

pub(super) struct Repository {
    /// The top of the working tree.
    root: PathBuf,
    folders: GitFolders,
    /// The length of an object's name in bytes.
    hash_length: usize,
    pub case: Case,
    /// `core.excludesFile`, and then `info/exclude`, which outranks it.
    pub exclude_files: Vec<PathBuf>,
    /// The sorted paths in the index, which is read only once a pattern has matched something.
    tracked: OnceCell<Vec<Vec<u8>>>,
}

impl Repository {
    /// `root` holds a `.git`: a folder or, in a worktree or a submodule, a file that names one.
    pub fn at(root: &Path) -> Self {
        let dot_git = root.join(".git");
        let own = path_in(&dot_git, "gitdir: ").unwrap_or(dot_git);
        let common = path_in(&own.join("commondir"), "").unwrap_or_else(|| own.clone());
        let folders = GitFolders { own, common };
        let config = GitConfig::read(&folders);
        let excludes_file = config.excludes_file().map(|file| root.join(file));
        let info_exclude = folders.common.join("info/exclude");
        let uses_sha256 = config.get("extensions.objectformat") == Some("sha256");
        Self {
            root: root.to_owned(),
            hash_length: if uses_sha256 { 32 } else { 20 },
            case: if config.is_on("core.ignorecase") { Case::Ignored } else { Case::Exact },
            exclude_files: excludes_file.into_iter().chain([info_exclude]).collect(),
            folders,
            tracked: OnceCell::new(),
        }
    }

    /// Whether the index holds `path`, or anything below it.
    pub fn tracks(&self, path: &Path) -> bool {
        let Ok(relative) = path.strip_prefix(&self.root) else {
            return false;
        };
        let steps: Vec<&[u8]> = relative.iter().map(|step| step.as_encoded_bytes()).collect();
        let name = self.folded(steps.join(&b'/'));
        let as_folder = [&name[..], b"/"].concat();
        let tracked = self.tracked.get_or_init(|| self.read_index());
        let first_inside = tracked.get(tracked.partition_point(|other| *other < as_folder));
        tracked.binary_search(&name).is_ok()
            || first_inside.is_some_and(|other| other.starts_with(&as_folder))
    }

    /// The files whose change may change what is ignored.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = vec![self.folders.own.join("index"), self.folders.common.join("config")];
        files.extend(self.exclude_files.iter().filter(|file| file.is_file()).cloned());
        files
    }

    fn read_index(&self) -> Vec<Vec<u8>> {
        let paths = index::tracked_paths(&self.folders.own, self.hash_length).unwrap_or_default();
        let mut paths: Vec<Vec<u8>> = paths.into_iter().map(|path| self.folded(path)).collect();
        paths.sort();
        paths
    }

    fn folded(&self, mut path: Vec<u8>) -> Vec<u8> {
        if self.case == Case::Ignored {
            path.make_ascii_lowercase();
        }
        path
    }
}

/// The folder that `file` names after `label`. A relative path starts from the file's own folder.
fn path_in(file: &Path, label: &str) -> Option<PathBuf> {
    let text = read_text(file)?;
    file.parent()?.join(text.strip_prefix(label)?.trim_end()).canonicalize().ok()
}
