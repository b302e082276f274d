//! Finding the maps in folders.

use std::io;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

#[derive(Debug)]
pub(crate) enum Found {
    /// Named by the user, so it is checked whatever it holds.
    Named,
    /// Met in a folder, so it is skipped unless it looks like a map.
    Met,
    Unreadable(io::Error),
}

/// The files that `paths` stand for, in path order and each once.
pub(crate) fn search(paths: &[PathBuf]) -> Vec<(PathBuf, Found)> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() && path != "-" {
            walk(path, &mut files);
        } else {
            files.push((
                if path.file_name() == Some("-".as_ref()) {
                    path.clone()
                } else {
                    plain(path.clone())
                },
                Found::Named,
            ));
        }
    }
    // By bytes, with the separator first: the order of `Path`, without its cost for each comparison.
    files.sort_by_cached_key(|(path, found)| {
        let bytes = path
            .as_os_str()
            .as_encoded_bytes()
            .iter()
            .map(|byte| if std::path::is_separator(char::from(*byte)) { 0 } else { *byte });
        (bytes.collect::<Vec<u8>>(), !matches!(found, Found::Named))
    });
    files.dedup_by(|a, b| a.0.as_os_str() == b.0.as_os_str());
    files
}

/// The names in `folder` that begin with `start`, sorted, with a slash after a folder's.
pub(crate) fn names_in(folder: &Path, start: &str) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| {
        Some(entry.file_name().into_string().ok()? + if entry.path().is_dir() { "/" } else { "" })
    });
    let mut names: Vec<String> = names
        .filter(|name| name.starts_with(start) && name.starts_with('.') == start.starts_with('.'))
        .collect();
    names.sort();
    names
}

/// Without a leading `./`.
fn plain(path: PathBuf) -> PathBuf {
    let starts_with_dot = path.as_os_str().as_encoded_bytes().starts_with(b".");
    starts_with_dot
        .then(|| path.strip_prefix(".").ok().map(Path::to_owned))
        .flatten()
        .unwrap_or(path)
}

pub(crate) fn is_map_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        extension.eq_ignore_ascii_case("txt") || extension.eq_ignore_ascii_case("map")
    })
}

/// Links to folders are not followed, so a loop cannot trap the search.
fn walk(folder: &Path, files: &mut Vec<(PathBuf, Found)>) {
    for entry in WalkBuilder::new(folder).require_git(false).build() {
        match entry {
            Ok(entry) if is_map_name(entry.path()) => {
                // A dangling link is kept, to be reported; a pipe would block the reader.
                let leads_to_file =
                    || entry.path().metadata().map_or(true, |target| target.is_file());
                if entry
                    .file_type()
                    .is_some_and(|kind| kind.is_file() || kind.is_symlink() && leads_to_file())
                {
                    files.push((plain(entry.into_path()), Found::Met));
                }
            }
            Ok(_) => {}
            Err(error) => {
                let path = if let ignore::Error::WithPath { path, .. } = &error {
                    path.clone()
                } else {
                    folder.to_owned()
                };
                // Anything else is a mistake in an ignore file, which is not ours to report.
                files.extend(
                    error.io_error().map(|error| (path, Found::Unreadable(error.kind().into()))),
                );
            }
        }
    }
}
