//! Level files that the settings forgot: no table covers them, but they read in the dialect of a
//! file beside them. Without a warning, their faults would never be reported.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::app::files::{self, Settings};
use crate::lint::{Diagnostic, LevelChoices, NOT_A_MAP, Selector, Severity};
use crate::map::dialect::Dialect;
use crate::map::draft::Draft;
use crate::support::text::{shell_path, visible, visible_path};

/// A file that a table covers, and the dialect of that table.
#[derive(Clone)]
pub(super) struct CoveredFile {
    path: PathBuf,
    dialect: Dialect,
}

/// Finds neighbours, and lists each folder only once for each extension.
#[derive(Default)]
pub(super) struct CoveredFiles(BTreeMap<(PathBuf, Option<OsString>), Vec<CoveredFile>>);

impl CoveredFiles {
    /// For each dialect, one covered file that has the folder and the extension of `path`, which
    /// no table covers.
    pub fn of(&mut self, path: &Path, settings: &Settings) -> &[CoveredFile] {
        if settings.tables().is_empty() {
            return &[];
        }
        let key = (path.with_file_name(""), path.extension().map(OsString::from));
        self.0.entry(key).or_insert_with(|| {
            let mut neighbours: Vec<CoveredFile> = Vec::new();
            for path in files::files_beside(path) {
                if let Some(own) = settings.table_for(&path)
                    && neighbours.iter().all(|known| known.dialect != own.dialect)
                {
                    neighbours.push(CoveredFile { dialect: own.dialect.clone(), path });
                }
            }
            neighbours
        })
    }
}

impl CoveredFile {
    /// The report on the skipped `file` at `path`, if it would read in this neighbour's dialect.
    pub fn report_on(&self, path: &Path, file: &Draft, severity: Severity) -> Option<Diagnostic> {
        if !files::reads_in(file, &self.dialect) {
            return None;
        }
        let name = visible(self.dialect.name());
        let message = format!(
            "this file was not checked, although it reads in the {name} dialect, as {} does",
            visible_path(&self.path)
        );
        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        let help = format!(
            "add it to `files` in [dialects.{name}], or run `pacmaze detect {} --write`",
            shell_path(folder)
        );
        let maze = file.maze_in(&self.dialect, 1);
        let first_row = maze.rows().first().map(|row| row.line.whole(maze.text()));
        Some(Diagnostic::new(message, help).at(first_row, "a maze").coded(NOT_A_MAP, severity))
    }
}

/// What a warning about `path` counts as, under the settings and the `flags`. `None` if warnings
/// are allowed there.
pub(super) fn warning_severity(
    path: &Path,
    settings: &Settings,
    flags: &LevelChoices,
) -> Option<Severity> {
    let others = |list: &[Selector]| -> Vec<Selector> {
        list.iter().copied().filter(|selector| *selector != Selector::Warnings).collect()
    };
    let with_warnings = |list: &[Selector]| [list, &[Selector::Warnings]].concat();
    let LevelChoices { pedantic, allow, deny } = flags;
    // A setting is already in force if adding it to the flags changes the level of no check.
    let changes_nothing = |allow, deny| {
        let wish = LevelChoices { pedantic: *pedantic, allow, deny };
        settings.levels(path, &wish) == settings.levels(path, flags)
    };
    if changes_nothing(allow.clone(), with_warnings(deny)) {
        Some(Severity::Error)
    } else if changes_nothing(with_warnings(allow), others(deny)) {
        None
    } else {
        Some(Severity::Warning)
    }
}
