//! Which files `lint` is to check, each with its settings.

use std::path::{Path, PathBuf};

use super::Args;
use super::file::{LintJob, ReadPurpose};
use super::neighbours::CoveredFiles;
use crate::app::cli::Failure;
use crate::app::files::{self, Choice, Found, Settings, SettingsCache, SettingsError};

#[derive(Default)]
pub(super) struct LintPlan {
    pub jobs: Vec<LintJob>,
    /// One for each settings file that has any.
    pub mistakes: Vec<SettingsError>,
}

impl LintPlan {
    pub fn of(args: &Args) -> Result<Self, Failure> {
        let choice = args.source.choice();
        let (mut cache, mut plan) = (SettingsCache::default(), Self::default());
        let mut neighbours = CoveredFiles::default();
        for (path, found) in search(args, &mut cache) {
            let name = args.name(&path);
            let is_only_counted = matches!(found, Found::Ignored | Found::Unsearched);
            let folder = match cache.around(name) {
                Ok(folder) => folder.clone(),
                Err(_) if is_only_counted => Settings::default(),
                Err(mistake) => {
                    plan.note(*mistake);
                    continue;
                }
            };
            let dialect = choice.dialect_of(name, &folder)?;
            let is_sifted = args.only_maps && path != Path::new("-");
            let is_met = matches!(found, Found::Met) || is_sifted && matches!(found, Found::Named);
            let neighbours = match dialect {
                None if is_met => neighbours.of(name, &folder).to_vec(),
                _ => Vec::new(),
            };
            let may_be_map = files::is_map_name(name) || is_wanted(name, &choice, &folder);
            let is_file_met = is_met || matches!(found, Found::Ignored);
            let purpose =
                if is_file_met && !may_be_map { ReadPurpose::Compare } else { ReadPurpose::Check };
            if purpose == ReadPurpose::Compare && neighbours.is_empty() {
                continue;
            }
            let found = match found {
                Found::Named | Found::Met if folder.names(name) => Found::Named,
                Found::Named if is_sifted => Found::Met,
                found => found,
            };
            plan.jobs.push(LintJob { dialect, folder, path, found, neighbours, purpose });
        }
        Ok(plan)
    }

    fn note(&mut self, mistake: SettingsError) {
        if self.mistakes.iter().all(|known| known.path != mistake.path) {
            self.mistakes.push(mistake);
        }
    }
}

/// Settings with a mistake might name any file, so the file of them is taken, to report that.
pub(super) fn search(args: &Args, cache: &mut SettingsCache) -> Vec<(PathBuf, Found)> {
    let choice = args.source.choice();
    let mut neighbours = CoveredFiles::default();
    files::search(&args.paths, &mut |path| match cache.around(path) {
        Ok(folder) => is_wanted(path, &choice, folder) || !neighbours.of(path, folder).is_empty(),
        Err(_) => path.ends_with(files::SETTINGS_NAME),
    })
}

/// Whether the settings name a file, or it has the extension of the dialect that was asked for.
fn is_wanted(path: &Path, choice: &Choice, folder: &Settings) -> bool {
    if folder.table_for(path).is_some() && !path.ends_with(files::SETTINGS_NAME) {
        return true;
    }
    let asked_for = || choice.dialect_of(path, folder).ok().flatten();
    choice.dialect.is_some()
        && asked_for().is_some_and(|dialect| files::has_extension_of(path, &dialect))
}
