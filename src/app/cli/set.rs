//! The maps that a subcommand is to play: those of some files and folders, or the built-in one.

use std::path::{Path, PathBuf};

use super::console::{Console, ExitStatus, Failure, display_name};
use super::rule_args::RuleArgs;
use super::source::DialectArgs;
use crate::app::files::{self, Choice, Found, Settings};
use crate::app::report;
use crate::game::maze::Maze;
use crate::game::rules::RuleOptions;
use crate::lint::{LevelChoices, Report, Requirements};
use crate::map::dialect::Likeness;
use crate::map::draft::Draft;
use crate::support::text::{count, visible_path};

pub(super) struct Set {
    /// Never empty.
    pub levels: Vec<Level>,
    /// The worst status among the files that were left out, each of which has been reported.
    pub status: ExitStatus,
}

pub(super) struct Level {
    /// `None` for the built-in maze, to which settings only lend a rule set that a flag names.
    pub path: Option<PathBuf>,
    pub draft: Draft,
    settings: Settings,
}

impl Set {
    /// Files in the order given, and each folder's in natural order.
    pub fn read(
        paths: &[PathBuf],
        args: &DialectArgs,
        rules: &RuleArgs,
        console: &Console,
    ) -> Result<Self, Failure> {
        let mut set = Self { levels: Vec::new(), status: ExitStatus::Fine };
        if paths.is_empty() {
            if *args != DialectArgs::default() {
                let message = "--dialect, --legend and --maze need a file";
                return Err(Failure::call(message, "name the map"));
            }
            let settings =
                if rules.needs_settings() { console.settings_here()? } else { Settings::default() };
            set.levels.push(Level { path: None, draft: Draft::built_in(), settings });
        }
        let choice = args.choice();
        for path in paths {
            let added = if path.is_dir() && path != "-" {
                set.add_folder(path, &choice, console)
            } else {
                Level::all_in(path, &choice, console).map(|levels| set.levels.extend(levels))
            };
            set.report_and_go_on(added, console);
        }
        let Some(first) = set.levels.first() else {
            return Err(Failure::Silent(set.status));
        };
        console.notes(report::picked_starts(&first.draft));
        Ok(set)
    }

    /// For a subcommand that takes no set.
    pub fn only_level(mut self) -> Result<Level, Failure> {
        match self.levels.len() {
            1 => Ok(self.levels.swap_remove(0)),
            all => Err(Failure::call(
                format!("this takes one maze, and there are {all}"),
                "name one file, and pick one of its mazes with --maze N",
            )),
        }
    }

    /// Reports a failure and records its status, so that the other maps can still be played.
    pub fn report_and_go_on<T>(
        &mut self,
        result: Result<T, Failure>,
        console: &Console,
    ) -> Option<T> {
        result.inspect_err(|failure| self.status = self.status.max(console.fail(failure))).ok()
    }

    fn add_folder(
        &mut self,
        folder: &Path,
        choice: &Choice,
        console: &Console,
    ) -> Result<(), Failure> {
        let before = self.levels.len();
        let mut skipped = 0;
        for (path, found) in files::levels_under(folder) {
            let levels = match found {
                Found::Named | Found::Met => Level::all_in(&path, choice, console),
                Found::Unreadable(error) => Err(Failure::unreadable(&path, &error)),
                Found::Ignored | Found::Unsearched => continue,
            };
            match self.report_and_go_on(levels, console) {
                Some(levels) if levels[0].is_meant_as_a_map() => self.levels.extend(levels),
                Some(_) => skipped += 1,
                None => {}
            }
        }
        if skipped > 0 {
            let (files, folder) = (count(skipped, "file"), visible_path(folder));
            console.remark(&format!("note: skipped {files} in {folder} that held no map"));
        }
        if self.levels.len() == before {
            let help =
                "a folder is searched for *.txt, *.map, *.lay, *.dat and what pacmaze.toml names";
            let message = format!("there is no map in {}", visible_path(folder));
            return Err(Failure::call(message, help));
        }
        Ok(())
    }
}

impl Level {
    /// The chosen mazes of one file. The result is never empty.
    pub fn all_in(path: &Path, choice: &Choice, console: &Console) -> Result<Vec<Self>, Failure> {
        let settings = console.settings(path)?;
        let drafts = console.drafts(path, &settings, choice, Likeness::Close)?;
        let level = |draft| Self { path: Some(path.to_owned()), draft, settings: settings.clone() };
        Ok(drafts.into_iter().map(level).collect())
    }

    pub fn file(&self) -> Option<String> {
        self.path.as_deref().map(display_name)
    }

    /// The rule options that `pacmaze.toml` gives to this map.
    pub fn rule_options(&self) -> RuleOptions {
        match &self.path {
            Some(path) => self.settings.rules(path),
            None => {
                RuleOptions { known: self.settings.rules_for_all().known, ..Default::default() }
            }
        }
    }

    pub fn requirements(&self) -> Requirements {
        self.path.as_deref().map(|path| self.settings.requirements(path)).unwrap_or_default()
    }

    /// The problems that `lint` would report.
    pub fn problems(&self) -> Report {
        let path = self.path.as_deref().unwrap_or(Path::new(""));
        self.settings.linter(path, &LevelChoices::default()).check(&self.draft)
    }

    /// The maze to play. If the map has errors, this prints them and fails.
    pub fn playable(&self, console: &Console) -> Result<Maze, Failure> {
        console.playable(self.path.as_deref(), &self.draft)
    }

    fn is_meant_as_a_map(&self) -> bool {
        self.draft.looks_like_a_map()
            || self.path.as_ref().is_some_and(|path| self.settings.names(path))
    }
}

/// Short names that tell the `levels` apart: without the folders that they share.
pub(super) fn short_names(levels: &[Level]) -> Vec<String> {
    let paths: Vec<&Path> = levels.iter().filter_map(|level| level.path.as_deref()).collect();
    let shared = shared_folder(&paths).unwrap_or(Path::new(""));
    let name = |level: &Level| {
        let path = level.path.as_deref().unwrap_or(Path::new("built-in"));
        let name = visible_path(path.strip_prefix(shared).unwrap_or(path));
        let number = level.draft.number();
        if number.of > 1 { format!("{name} #{}", number.maze) } else { name }
    };
    levels.iter().map(name).collect()
}

/// The deepest folder that contains all of `paths`.
fn shared_folder<'a>(paths: &[&'a Path]) -> Option<&'a Path> {
    let mut folders = paths.first()?.ancestors().skip(1);
    folders.find(|folder| paths.iter().all(|path| path.starts_with(folder)))
}
