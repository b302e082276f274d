//! The totals of a run of `lint`.

use std::path::PathBuf;

use super::args::Args;
use super::unchecked::SkipReason;
use crate::app::cli::console::{ExitStatus, Failure};
use crate::lint::{Diagnostic, Report, Safety, Severity};
use crate::support::text::{count, thousands};

#[derive(Debug, Default)]
pub(super) struct LintSummary {
    maps: usize,
    errors: usize,
    warnings: usize,
    safe_fixes: usize,
    unsafe_fixes: usize,
    /// Faults that were mended or, with `--diff`, would be.
    pub fixed: usize,
    pub unchecked: Vec<(SkipReason, PathBuf)>,
    /// Whether it is fine to find no map.
    may_be_empty: bool,
    /// Paths and settings that could not be read or written.
    pub failures: usize,
    /// A hash of the maps, when watching.
    pub contents: u64,
}

impl LintSummary {
    pub fn new(args: &Args) -> Self {
        Self { may_be_empty: args.only_maps, ..Self::default() }
    }

    pub fn count(&mut self, report: &Report) {
        self.maps += 1;
        self.count_faults(report);
    }

    /// For a report on a file that was not checked as a map.
    pub fn count_faults(&mut self, report: &Report) {
        self.errors += report.count(Severity::Error);
        self.warnings += report.count(Severity::Warning);
        for fix in report.diagnostics.iter().filter_map(Diagnostic::automatic_fix) {
            if fix.safety == Safety::Safe {
                self.safe_fixes += 1;
            } else {
                self.unsafe_fixes += 1;
            }
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.maps += other.maps;
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.safe_fixes += other.safe_fixes;
        self.unsafe_fixes += other.unsafe_fixes;
        self.fixed += other.fixed;
        self.unchecked.extend_from_slice(&other.unchecked);
        self.failures += other.failures;
        self.contents ^= other.contents;
    }

    pub fn status(&self) -> ExitStatus {
        match self {
            Self { failures: 1.., .. } | Self { maps: 0, may_be_empty: false, .. } => {
                ExitStatus::BadCall
            }
            Self { errors: 1.., .. } => ExitStatus::BadMap,
            _ => ExitStatus::Fine,
        }
    }

    pub fn faults(&self) -> [usize; 3] {
        [self.errors, self.warnings, self.failures]
    }

    pub fn nothing_found(&self) -> Option<Failure> {
        let help = "folders are searched for *.txt and *.map, but not in hidden or ignored \
            places; name any other file itself";
        let is_fault = self.maps == 0 && self.failures == 0 && !self.may_be_empty;
        is_fault.then(|| Failure::call("found no maps", help))
    }

    pub fn closing(&self, args: &Args) -> Option<String> {
        if self.maps == 0 {
            return None;
        }
        let mut sentences = Vec::new();
        if self.fixed > 0 {
            let verb = if args.diff { "Would fix" } else { "Fixed" };
            sentences.push(format!("{verb} {}.", count(self.fixed, "fault")));
        }
        sentences.push(format!("Checked {}: {}.", count(self.maps, "map"), self.problems()));
        sentences.extend(self.mendable());
        Some(sentences.join(" ") + "\n")
    }

    fn problems(&self) -> String {
        let (errors, warnings) = (count(self.errors, "error"), count(self.warnings, "warning"));
        match (self.errors, self.warnings) {
            (0, 0) => "no problems".into(),
            (_, 0) => errors,
            (0, _) => warnings,
            _ => format!("{errors} and {warnings}"),
        }
    }

    fn mendable(&self) -> Option<String> {
        let (safe, guessed) = (thousands(self.safe_fixes), thousands(self.unsafe_fixes));
        match (self.safe_fixes, self.unsafe_fixes) {
            (0, 0) => None,
            (0, _) => Some(format!("--unsafe-fixes can fix {guessed}.")),
            (_, 0) => Some(format!("--fix can fix {safe}.")),
            _ => Some(format!("--fix can fix {safe}, and --unsafe-fixes {guessed} more.")),
        }
    }
}
