//! Checking, and fixing, one file.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::{Args, ReportFormat};
use super::neighbours::{CoveredFile, warning_severity};
use super::summary::LintSummary;
use super::unchecked::SkipReason;
use crate::app::cli::console::{Console, Failure, display_name, read};
use crate::app::files::{self, Found, Settings, SettingsError};
use crate::app::report::{self, Human, Source};
use crate::export;
use crate::lint::{self, Linter, Report, Safety};
use crate::map::dialect::Dialect;
use crate::map::draft::{Draft, Mazes, Obstacle};

pub(super) struct LintJob {
    pub path: PathBuf,
    pub found: Found,
    /// From a flag or the settings.
    pub dialect: Option<Dialect>,
    pub settings: Settings,
    /// For a file that was met in a search and has no dialect: the covered files beside it.
    pub neighbours: Vec<CoveredFile>,
    pub purpose: ReadPurpose,
}

/// Why a file is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReadPurpose {
    Check,
    /// Its name is not a map's, so it is only compared with its neighbours.
    Compare,
}

#[derive(Default)]
pub(super) struct FileResult {
    pub summary: LintSummary,
    /// Rendered.
    pub failure: Option<String>,
    /// The diff, or the fixed map from standard input.
    pub product: Option<Vec<u8>>,
    /// Rendered; for JSON, the entries with commas between them.
    pub diagnostics: String,
}

/// Why a file could not be checked, or not be fixed.
enum LintJobError {
    Call(Failure),
    Settings(Box<SettingsError>),
}

impl FileResult {
    pub fn of_mistake(mistake: &SettingsError, console: &Console) -> Self {
        let mut result = Self::default();
        result.fail(console.render(&mistake.path, &mistake.text, vec![mistake.diagnostic.clone()]));
        result
    }

    fn fail(&mut self, message: String) {
        self.summary.failures = 1;
        self.failure = Some(message);
    }
}

impl LintJob {
    pub fn check(&self, args: &Args, console: &Console, human: Human) -> FileResult {
        let mut checked = FileResult::default();
        match self.look(args, human, &mut checked) {
            Ok(()) => {}
            Err(LintJobError::Call(failure)) => checked.fail(console.describe(&failure)),
            Err(LintJobError::Settings(mistake)) => {
                return FileResult::of_mistake(&mistake, console);
            }
        }
        checked
    }

    fn look(
        &self,
        args: &Args,
        human: Human,
        checked: &mut FileResult,
    ) -> Result<(), LintJobError> {
        if self.purpose == ReadPurpose::Compare {
            if let Ok(file) = read(&self.path) {
                self.compare(&file, args, human, checked);
            }
            return Ok(());
        }
        let unchecked = &mut checked.summary.unchecked;
        match &self.found {
            Found::Unreadable(error) => return Err(Failure::unreadable(&self.path, error).into()),
            Found::Unsearched => unchecked.push((SkipReason::Unsearched, self.path.clone())),
            Found::Ignored => {
                if self.read(args).is_ok_and(|mazes| mazes.drafts[0].looks_like_a_map()) {
                    unchecked.push((SkipReason::Ignored, self.path.clone()));
                }
            }
            Found::Named | Found::Met => {
                let Mazes { drafts, passed_over } = self.read(args)?;
                if matches!(self.found, Found::Met) && !drafts[0].looks_like_a_map() {
                    self.compare(&drafts[0], args, human, checked);
                    if checked.diagnostics.is_empty() {
                        checked.summary.unchecked.push((SkipReason::NoMap, self.path.clone()));
                    }
                    return Ok(());
                }
                let place = |line| format!("{}:{line}", display_name(args.name(&self.path))).into();
                unchecked.extend(
                    passed_over.into_iter().map(|line| (SkipReason::OtherSymbols, place(line))),
                );
                let drafts = args.source.choice().pick(drafts).map_err(Failure::from)?;
                return self.check_mazes(drafts, args, human, checked);
            }
        }
        Ok(())
    }

    /// Warns of a skipped file that would read in the dialect of one of its neighbours.
    fn compare(&self, file: &Draft, args: &Args, human: Human, checked: &mut FileResult) {
        let severity = warning_severity(&self.path, &self.settings, &args.levels.settings());
        let report_on = |neighbour: &CoveredFile| neighbour.report_on(&self.path, file, severity?);
        if let Some(fault) = self.neighbours.iter().find_map(report_on) {
            let report = Report::from(vec![fault]);
            checked.summary.count_faults(&report);
            checked.diagnostics = render(&self.path, file.text(), report, args.format, human);
        }
    }

    fn read(&self, args: &Args) -> Result<Mazes, Failure> {
        let file = read(&self.path)?;
        // Scanning a Tiled map's text would take each of its layers for a maze.
        let dialect = self.dialect.clone().filter(|it| !export::needs_converting(&file, Some(it)));
        Ok(files::interpret(file, args.name(&self.path), dialect, None))
    }

    fn check_mazes(
        &self,
        mut drafts: Vec<Draft>,
        args: &Args,
        human: Human,
        checked: &mut FileResult,
    ) -> Result<(), LintJobError> {
        if let Some(error) = drafts.iter().find_map(|draft| self.settings.misplaced_start(draft)) {
            return Err(LintJobError::Settings(Box::new(error)));
        }
        let name = args.name(&self.path);
        let linter = self.settings.linter(name, &args.levels.settings());
        // A fix that cannot be written is reported, and so are the faults that it leaves.
        let fixing = match args.riskiest_fix() {
            Some(riskiest) => self.fix(&mut drafts, &linter, riskiest, args, checked),
            None => Ok(()),
        };
        let mut report = Report::default();
        for draft in &drafts {
            let of_maze = linter.check(draft);
            checked.summary.count(&of_maze);
            report.add(of_maze, draft.number());
        }
        let text = drafts[0].text();
        if args.watch {
            let mut hasher = DefaultHasher::new();
            (&self.path, text).hash(&mut hasher);
            checked.summary.contents = hasher.finish();
        }
        if !report.diagnostics.is_empty() {
            checked.diagnostics = render(name, text, report, args.format, human);
        }
        Ok(fixing?)
    }

    /// Leaves `drafts` as the file then is.
    fn fix(
        &self,
        drafts: &mut Vec<Draft>,
        linter: &Linter,
        riskiest: Safety,
        args: &Args,
        checked: &mut FileResult,
    ) -> Result<(), Failure> {
        let (fixed, fixes) = lint::fix_all(drafts, linter, riskiest);
        if args.diff {
            let diff = if io::stdout().is_terminal() { report::visible_diff } else { report::diff };
            let name = || files::from_here(args.name(&self.path));
            checked.product = (fixes > 0).then(|| diff(&name(), &drafts[0], &fixed[0]));
        } else {
            self.write(&fixed[0], fixes, checked)?;
            *drafts = fixed;
        }
        checked.summary.fixed = fixes;
        Ok(())
    }

    fn write(&self, fixed: &Draft, fixes: usize, checked: &mut FileResult) -> Result<(), Failure> {
        if self.path.as_path() != "-" {
            let saved = match fixes {
                0 => Ok(()),
                _ if self.path.is_file() => files::save(&self.path, &fixed.to_bytes()),
                _ => Err(io::Error::other(
                    "it is not a regular file; `pacmaze lint --fix -` fixes a pipe",
                )),
            };
            return saved.map_err(|error| Failure::unwritable(&self.path, &error));
        }
        // Only the beginning of an oversized map was read, and half a map must not pass for the
        // whole.
        if fixed.obstacle() != Some(Obstacle::TooManyBytes) {
            checked.product = Some(if io::stdout().is_terminal() {
                report::visible_lines(fixed.text()).into()
            } else {
                fixed.to_bytes()
            });
        }
        Ok(())
    }
}

impl From<Failure> for LintJobError {
    fn from(failure: Failure) -> Self {
        Self::Call(failure)
    }
}

fn render(
    path: &Path,
    text: &str,
    mut report: Report,
    format: ReportFormat,
    human: Human,
) -> String {
    let name = display_name(path);
    let diagnostics = report.diagnostics.into_iter();
    report.diagnostics = diagnostics.map(|fault| report::with_command(fault, path)).collect();
    let each = |entry: fn(&str, &lint::Diagnostic) -> String| {
        report.diagnostics.iter().map(|fault| entry(&name, fault)).collect::<Vec<_>>()
    };
    match format {
        ReportFormat::Short => each(report::short).join("\n") + "\n",
        ReportFormat::Github => each(report::github).join("\n") + "\n",
        ReportFormat::Json => each(report::json).join(","),
        ReportFormat::Human => human.report(Source { name: &name, text }, report),
    }
}
