//! The arguments of `lint`.

use std::path::{Path, PathBuf};

use clap::builder::ArgPredicate;

use crate::app::cli::options::LevelArgs;
use crate::app::cli::source::DialectArgs;
use crate::lint::Safety;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze lint
  pacmaze lint level1.txt --fix
  pacmaze lint maps --pedantic --deny warnings --format github")]
pub(in crate::app::cli) struct Args {
    /// Maps, folders to search for *.txt and *.map, or `-` for standard input
    #[arg(value_name = "PATH", default_value = ".")]
    #[arg(default_value_if("stdin_filename", ArgPredicate::IsPresent, "-"))]
    pub(super) paths: Vec<PathBuf>,
    /// Read standard input as if it were this file, for settings and reports
    #[arg(long, value_name = "PATH")]
    pub(super) stdin_filename: Option<PathBuf>,
    /// Skip named files that are not maps; this is meant for commit hooks
    #[arg(long)]
    pub(super) only_maps: bool,
    /// Apply the fixes that cannot change what the author meant
    #[arg(long, help_heading = "Fixes")]
    pub(super) fix: bool,
    /// Also apply the fixes that have to guess (implies --fix)
    #[arg(long, help_heading = "Fixes")]
    pub(super) unsafe_fixes: bool,
    /// Print what fixing would change, and write nothing
    #[arg(long, help_heading = "Fixes")]
    pub(super) diff: bool,
    /// Check again whenever a map changes
    #[arg(long)]
    pub(super) watch: bool,
    /// How to print diagnostics
    #[arg(long, default_value = "human", help_heading = "Output")]
    pub(super) format: ReportFormat,
    #[command(flatten)]
    pub(super) levels: LevelArgs,
    #[command(flatten)]
    pub(super) source: DialectArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum ReportFormat {
    Human,
    Short,
    Github,
    Json,
}

impl Args {
    pub(super) fn riskiest_fix(&self) -> Option<Safety> {
        if self.unsafe_fixes {
            Some(Safety::Unsafe)
        } else {
            (self.fix || self.diff).then_some(Safety::Safe)
        }
    }

    pub(super) fn reads_stdin(&self) -> bool {
        self.paths.iter().any(|path| path == "-")
    }

    /// The name that a path goes by in settings and reports.
    pub(super) fn name<'a>(&'a self, path: &'a Path) -> &'a Path {
        self.stdin_filename.as_deref().filter(|_| path == "-").unwrap_or(path)
    }

    /// Whether standard output is taken, by a diff or by a fixed map.
    pub(super) fn reports_to_stderr(&self) -> bool {
        self.diff || self.reads_stdin() && self.riskiest_fix().is_some()
    }
}
