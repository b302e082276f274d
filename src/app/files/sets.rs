//! The maps of a folder, in the order of a game's levels.

use std::path::{Path, PathBuf};

use super::{Found, SETTINGS_NAME, SettingsCache, is_map_name, search};

/// The search results for the files below `folder` that may be maps, in natural order.
pub(crate) fn levels_under(folder: &Path) -> Vec<(PathBuf, Found)> {
    let mut cache = SettingsCache::default();
    let mut entries = search(&[folder.to_owned()], &mut |path| may_be_map(path, &mut cache));
    entries.sort_by_cached_key(|(path, _)| natural_order(path));
    entries
}

/// The subfolders of `folder`, and its files that may be maps. Hidden names are left out.
pub(crate) fn contents_of(folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let listed = if folder == "" { Path::new(".") } else { folder };
    let names = listed.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    let shown = names.filter(|name| !name.as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = shown.map(|name| folder.join(name)).collect();
    paths.sort_by_cached_key(|path| natural_order(path));
    let (folders, mut files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
    let mut cache = SettingsCache::default();
    files.retain(|path| path.is_file() && may_be_map(path, &mut cache));
    (folders, files)
}

/// A key by which `level2` comes before `level10`, whatever the case.
pub(crate) fn natural_order(path: &Path) -> impl Ord + use<> {
    let pieces = |name: &std::ffi::OsStr| {
        let name = name.as_encoded_bytes().to_ascii_lowercase();
        let runs = name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        // Numbers sort by their count of significant digits, and then by those digits.
        let piece = |run: &[u8]| match run[0] {
            b'0'..=b'9' => {
                let digits: Vec<u8> =
                    run.iter().copied().skip_while(|digit| *digit == b'0').collect();
                (b'0', digits.len(), digits)
            }
            // The end of a name's stem, so that `level.txt` comes before `level-2.txt`.
            b'.' => (0, 0, Vec::new()),
            other => (other, 0, Vec::new()),
        };
        runs.map(piece).collect::<Vec<_>>()
    };
    (path.iter().map(pieces).collect::<Vec<_>>(), path.to_owned())
}

pub(super) fn may_be_map(path: &Path, cache: &mut SettingsCache) -> bool {
    let is_in_settings =
        cache.around(path).is_ok_and(|settings| settings.table_for(path).is_some());
    is_map_name(path)
        || super::dialect_of_extension(path).is_some()
        || is_in_settings && !path.ends_with(SETTINGS_NAME)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_their_value() {
        let sorted = ["1/z.txt", "2/a.txt", "10/a.txt", "a.txt", "a-2.txt", "A02.txt", "a10.txt"];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| natural_order(Path::new(name)));
        assert_eq!(names, sorted);
    }
}
