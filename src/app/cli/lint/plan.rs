//! Which files `lint` is to check, each with its settings.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::args::Args;
use super::file::{LintJob, ReadPurpose};
use super::neighbours::CoveredFiles;
use crate::app::files::{self, BadChoice, Choice, Found, Settings, SettingsCache, SettingsError};

/// What the search has to say of one file.
pub(super) enum Planned {
    Job(LintJob),
    /// Each settings file that has a mistake is reported once.
    BadSettings(Box<SettingsError>),
    /// The dialect that the command line names does not exist here.
    BadDialect(BadChoice),
}

struct LintPlanner<'a> {
    args: &'a Args,
    choice: Choice,
    neighbours: CoveredFiles,
    reported: BTreeSet<PathBuf>,
}

/// Searches the paths, and visits the plan for each file as soon as that file is found.
pub(super) fn plan_each(args: &Args, mut visit: impl FnMut(Planned)) {
    let (neighbours, reported) = Default::default();
    let mut planner = LintPlanner { args, choice: args.source.choice(), neighbours, reported };
    let mut cache = SettingsCache::default();
    search_each(args, &mut |path, found| {
        planner.plan(path, found, &mut cache).into_iter().for_each(&mut visit)
    });
}

/// Settings with a mistake might name any file, so the settings file itself is taken, to report
/// the mistake.
pub(super) fn search_each(args: &Args, visit: &mut dyn FnMut(PathBuf, Found)) {
    let choice = args.source.choice();
    let (mut cache, mut neighbours) = (SettingsCache::default(), CoveredFiles::default());
    let mut wanted = |path: &Path| match cache.around(path) {
        Ok(settings) => {
            is_wanted(path, &choice, settings) || !neighbours.of(path, settings).is_empty()
        }
        Err(_) => path.ends_with(files::SETTINGS_NAME),
    };
    files::search_each(&args.paths, &mut wanted, visit);
}

impl LintPlanner<'_> {
    fn plan(&mut self, path: PathBuf, found: Found, cache: &mut SettingsCache) -> Option<Planned> {
        let name = self.args.name(&path);
        let settings = match cache.around(name) {
            Ok(settings) => settings.clone(),
            Err(_) if matches!(found, Found::Ignored | Found::Unsearched) => Settings::default(),
            Err(mistake) => {
                return self
                    .reported
                    .insert(mistake.path.clone())
                    .then_some(Planned::BadSettings(mistake));
            }
        };
        let dialect = match self.choice.dialect_of(name, &settings) {
            Ok(dialect) => dialect,
            Err(bad) => return Some(Planned::BadDialect(bad)),
        };
        // `--only-maps` treats a named file as if a search had met it.
        let found = match found {
            Found::Named if self.args.only_maps && path != Path::new("-") => Found::Met,
            found => found,
        };
        // A hand-in is checked whatever its name and content, but `*` matches `.gitignore` too.
        let is_hidden =
            name.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let found = match found {
            Found::Met | Found::Ignored if settings.has_own_requirements(name) => {
                if is_hidden {
                    Found::Met
                } else {
                    Found::Named
                }
            }
            found => found,
        };
        let neighbours = match (&dialect, &found) {
            (None, Found::Met) => self.neighbours.of(name, &settings).to_vec(),
            _ => Vec::new(),
        };
        let may_be_map = !matches!(found, Found::Met | Found::Ignored)
            || files::is_map_name(name)
            || is_wanted(name, &self.choice, &settings);
        if !may_be_map && neighbours.is_empty() {
            return None;
        }
        let purpose = if may_be_map { ReadPurpose::Check } else { ReadPurpose::Compare };
        let found =
            if matches!(found, Found::Met) && settings.names(name) { Found::Named } else { found };
        Some(Planned::Job(LintJob { dialect, settings, path, found, neighbours, purpose }))
    }
}

/// Whether the settings name a file, or it has the extension of the dialect that was asked for.
fn is_wanted(path: &Path, choice: &Choice, settings: &Settings) -> bool {
    let has_dialect = settings.table_for(path).is_some() && !path.ends_with(files::SETTINGS_NAME);
    if has_dialect || settings.has_own_requirements(path) {
        return true;
    }
    let asked_for = || choice.dialect_of(path, settings).ok().flatten();
    choice.dialect.is_some()
        && asked_for().is_some_and(|dialect| files::has_extension_of(path, &dialect))
}
