mod file;
mod neighbours;
mod plan;
mod summary;
mod unchecked;
mod watch;

use std::path::{Path, PathBuf};

use clap::builder::ArgPredicate;
use rayon::prelude::*;

use file::{FileResult, LintJob};
use summary::LintSummary;

use super::options::LevelArgs;
use super::source::DialectArgs;
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::lint::Safety;

/// Files are checked this many at a time, so that output starts early and memory stays bounded.
const BATCH: usize = 1024;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze lint
  pacmaze lint level1.txt --fix
  pacmaze lint maps --pedantic --deny warnings --format github")]
pub(super) struct Args {
    /// Maps, folders to search for *.txt and *.map, or `-` for standard input
    #[arg(value_name = "PATH", default_value = ".")]
    #[arg(default_value_if("stdin_filename", ArgPredicate::IsPresent, "-"))]
    paths: Vec<PathBuf>,
    /// Read standard input as if it were this file, for settings and reports
    #[arg(long, value_name = "PATH")]
    stdin_filename: Option<PathBuf>,
    /// Skip named files that are no maps, as a search does; for commit hooks
    #[arg(long)]
    only_maps: bool,
    /// Apply the fixes that cannot change what the author meant
    #[arg(long)]
    fix: bool,
    /// Apply the fixes that are guesses too (implies --fix)
    #[arg(long)]
    unsafe_fixes: bool,
    /// Print what fixing would change, and write nothing
    #[arg(long)]
    diff: bool,
    /// Check again whenever a map changes
    #[arg(long)]
    watch: bool,
    /// How to print diagnostics
    #[arg(long, default_value = "human")]
    format: ReportFormat,
    #[command(flatten)]
    levels: LevelArgs,
    #[command(flatten)]
    source: DialectArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum ReportFormat {
    Human,
    Short,
    Github,
    Json,
}

/// A piece of output.
#[derive(Debug, PartialEq, Eq)]
enum Printed {
    Stdout(Vec<u8>),
    Stderr(String),
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    if args.reads_stdin() && (args.watch || args.boldest().is_some() && args.paths.len() > 1) {
        return Err(Failure::call(
            "standard input cannot be watched, or fixed along with other paths",
            "name files or folders instead of `-`",
        ));
    }
    if args.stdin_filename.is_some() && !args.reads_stdin() {
        return Err(Failure::call(
            "--stdin-filename names standard input, which is not among the paths",
            "leave the paths out, or add `-`",
        ));
    }
    if args.watch {
        return watch::run(args, console);
    }
    check_all(args, console, &mut |printed, status| print(console, &printed, status))
        .map(|summary| summary.status())
}

impl Args {
    fn boldest(&self) -> Option<Safety> {
        if self.unsafe_fixes {
            Some(Safety::Unsafe)
        } else {
            (self.fix || self.diff).then_some(Safety::Safe)
        }
    }

    fn reads_stdin(&self) -> bool {
        self.paths.iter().any(|path| path == "-")
    }

    /// The name that a path goes by in settings and reports.
    fn name<'a>(&'a self, path: &'a Path) -> &'a Path {
        self.stdin_filename.as_deref().filter(|_| path == "-").unwrap_or(path)
    }

    fn report(&self, text: String) -> Printed {
        if self.reports_to_stderr() { Printed::Stderr(text) } else { Printed::Stdout(text.into()) }
    }

    /// Whether standard output is taken, by a diff or by a fixed map.
    fn reports_to_stderr(&self) -> bool {
        self.diff || self.reads_stdin() && self.boldest().is_some()
    }
}

fn print(console: &Console, printed: &Printed, status: ExitStatus) -> Result<(), Failure> {
    match printed {
        Printed::Stdout(bytes) => console.print_or(status, bytes),
        Printed::Stderr(text) => {
            console.remark(text);
            Ok(())
        }
    }
}

/// One pass over the paths. Output goes to `emit`, with the status so far.
fn check_all(
    args: &Args,
    console: &Console,
    emit: &mut impl FnMut(Printed, ExitStatus) -> Result<(), Failure>,
) -> Result<LintSummary, Failure> {
    let human = if args.reports_to_stderr() { console.err() } else { console.out() };
    let plan::LintPlan { jobs, mistakes } = plan::LintPlan::of(args)?;
    let mut summary = LintSummary::new(args);
    for mistake in mistakes {
        summary.failures += 1;
        let text = console.render(&mistake.path, &mistake.text, vec![mistake.diagnostic]);
        emit(Printed::Stderr(text), ExitStatus::BadCall)?;
    }
    let mut has_entries = false;
    for batch in jobs.chunks(BATCH) {
        let check = |job: &LintJob| job.check(args, console, human);
        let results: Vec<FileResult> = match batch {
            // Starting the threads takes longer than checking one map.
            [only] => vec![check(only)],
            _ => batch.par_iter().map(check).collect(),
        };
        for checked in &results {
            summary.add(&checked.summary);
        }
        for FileResult { failure, product, mut diagnostics, .. } in results {
            if let Some(failure) = failure {
                emit(Printed::Stderr(failure), summary.status())?;
            }
            if let Some(product) = product {
                emit(Printed::Stdout(product), summary.status())?;
            }
            if diagnostics.is_empty() {
                continue;
            }
            if args.format == ReportFormat::Json {
                diagnostics.insert(0, if has_entries { ',' } else { '[' });
                has_entries = true;
            }
            emit(args.report(diagnostics), summary.status())?;
        }
    }
    if args.format == ReportFormat::Json {
        emit(args.report(if has_entries { "]\n" } else { "[]\n" }.into()), summary.status())?;
    }
    for printed in last_words(&summary, args, console) {
        emit(printed, summary.status())?;
    }
    Ok(summary)
}

/// What was passed over, and the totals.
fn last_words(summary: &LintSummary, args: &Args, console: &Console) -> Vec<Printed> {
    let mut remarks = unchecked::remarks(&summary.unchecked);
    remarks.extend(summary.nothing_found().map(|failure| console.describe(&failure)));
    let mut words: Vec<Printed> = remarks.into_iter().map(Printed::Stderr).collect();
    if let Some(totals) = summary.closing(args) {
        match args.format {
            ReportFormat::Human => words.push(args.report(totals)),
            ReportFormat::Short | ReportFormat::Github => words.push(Printed::Stderr(totals)),
            ReportFormat::Json => {}
        }
    }
    words
}
