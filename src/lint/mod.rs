//! The one validator, behind `lint`, the editor and [`Maze`](crate::Maze).
//!
//! A [`Linter`] runs the [`CHECKS`] that its [`Levels`] switch on. Each [`Check`] reads an
//! [`Analysis`] of the draft, and adds [`Diagnostic`]s to a [`Report`]. A diagnostic may carry
//! [`Fix`]es, each with a [`Safety`] that says whether it can be applied unattended. One check
//! holds the map to the [`Requirements`] of its settings.

mod analysis;
mod checks;
mod codes;
mod diagnostic;
mod fix;
mod levels;
mod mixture;
mod opening;
mod requirements;

use std::collections::BTreeMap;

use analysis::Analysis;
pub(crate) use checks::{CHECKS, Check, CheckLevel};
pub(crate) use codes::{DOES_NOT_FIT, INVALID_CONFIG, MALFORMED_IMPORT, OTHER_CODES, OtherCode};
pub(crate) use diagnostic::Lead;
pub use diagnostic::{Diagnostic, Severity};
pub(crate) use fix::{Fix, Safety, edit as fix_edit, fix_all};
pub(crate) use levels::{LevelChoices, Levels, Selector, SelectorError};
pub(crate) use requirements::{Count, Requirements};

use crate::map::draft::{Draft, Number};
use crate::map::terrain::Terrain;

/// Checks a draft as `pacmaze lint` does by default.
///
/// Errors come first, and then the order is that of the file. Each check reports at most
/// 1,000 diagnostics.
///
/// ```
/// let faults = pacmaze::lint(&pacmaze::Draft::from_bytes("WWWWWW\nWP..gW\nWWWWWW\n"));
/// assert_eq!(faults[0].code(), "invalid-tile");
/// assert_eq!(faults[0].spans()[0].column(), 5);
/// ```
pub fn lint(draft: &Draft) -> Vec<Diagnostic> {
    Linter::default().check(draft).diagnostics
}

/// Whether the text holds several native maps, or several versions of one that a merge left.
pub(crate) fn is_several_maps(draft: &Draft) -> bool {
    Analysis::new(draft).mixture().is_some()
}

/// Runs the checks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Linter {
    levels: Levels,
    pub requirements: Requirements,
    /// The most diagnostics to build for one check. The rest are only counted.
    limit: usize,
    /// The most places to find for one bad symbol, which may fill a map.
    most_places: usize,
}

pub(crate) const NOT_A_MAP: &str = "not-a-map";
pub(crate) const LOADER_QUIRK: &str = "loader-quirk";

#[derive(Clone, Debug, Default)]
pub(crate) struct Report {
    pub diagnostics: Vec<Diagnostic>,
    pub omitted: Vec<Omitted>,
}

/// Diagnostics of one check that were counted but not kept.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Omitted {
    pub code: &'static str,
    pub severity: Severity,
    pub count: usize,
}

impl Linter {
    pub fn new(levels: Levels) -> Self {
        Self { levels, requirements: Requirements::default(), limit: 1000, most_places: usize::MAX }
    }

    pub fn requiring(self, requirements: Requirements) -> Self {
        Self { requirements, ..self }
    }

    /// The requirements that `draft` misses.
    pub fn unmet(&self, draft: &Draft) -> Vec<Diagnostic> {
        let mut faults = self.check(draft).diagnostics;
        faults.retain(Diagnostic::is_unmet_requirement);
        faults
    }

    pub fn with_most_places(&self, most_places: usize) -> Self {
        Self { most_places, ..self.clone() }
    }

    pub fn check(&self, draft: &Draft) -> Report {
        self.check_with(&Analysis::new(draft))
    }

    /// Also returns the terrain that the checks worked out, if the rows are even.
    pub fn check_keeping_terrain(&self, draft: &Draft) -> (Report, Option<Terrain>) {
        let analysis = Analysis::new(draft);
        (self.check_with(&analysis), analysis.into_terrain())
    }

    fn check_with(&self, analysis: &Analysis) -> Report {
        let mut report = Report::default();
        for (check, severity) in self.levels.enabled() {
            let Self { limit, most_places, .. } = *self;
            let mut findings = CheckOutput { kept: Vec::new(), limit, most_places, omitted: 0 };
            check.run(analysis, &self.requirements, &mut findings);
            for diagnostic in findings.kept {
                report.diagnostics.push(diagnostic.coded(check.code, severity));
            }
            if findings.omitted > 0 {
                let count = findings.omitted;
                report.omitted.push(Omitted { code: check.code, severity, count });
            }
        }
        fix::hold_back_openings(&mut report.diagnostics);
        report.diagnostics.sort_by_key(|fault| {
            (fault.severity(), fault.spans().first().map(|span| span.bytes.start))
        });
        report
    }
}

impl Default for Linter {
    fn default() -> Self {
        Self::new(Levels::default())
    }
}

impl Report {
    pub fn count(&self, severity: Severity) -> usize {
        let kept = self.diagnostics.iter().filter(|fault| fault.severity() == severity);
        let omitted = self.omitted.iter().filter(|omitted| omitted.severity == severity);
        kept.count() + omitted.map(|omitted| omitted.count).sum::<usize>()
    }

    /// Adds the report of another maze of the same file.
    pub fn add(&mut self, other: Self, number: Number) {
        for fault in other.diagnostics {
            let is_ambiguous = number.of > 1 && fault.spans().is_empty();
            self.diagnostics.push(if is_ambiguous { fault.in_maze(number.maze) } else { fault });
        }
        self.omitted.extend(other.omitted);
    }

    /// Keeps the first `limit` diagnostics of each check, and counts the rest as omitted.
    pub fn truncate(&mut self, limit: usize) {
        let mut kept = BTreeMap::<&str, usize>::new();
        for fault in std::mem::take(&mut self.diagnostics) {
            let (code, severity) = (fault.code(), fault.severity());
            let so_far = kept.entry(code).or_default();
            if *so_far < limit {
                *so_far += 1;
                self.diagnostics.push(fault);
            } else if let Some(omitted) = self.omitted.iter_mut().find(|other| other.code == code) {
                omitted.count += 1;
            } else {
                self.omitted.push(Omitted { code, severity, count: 1 });
            }
        }
    }
}

impl From<Vec<Diagnostic>> for Report {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self { diagnostics, omitted: Vec::new() }
    }
}

/// Where one check puts what it finds.
pub(crate) struct CheckOutput {
    kept: Vec<Diagnostic>,
    limit: usize,
    most_places: usize,
    omitted: usize,
}

impl CheckOutput {
    fn add(&mut self, diagnostic: Diagnostic) {
        self.add_with(|| diagnostic);
    }

    fn extend(&mut self, diagnostic: Option<Diagnostic>) {
        if let Some(diagnostic) = diagnostic {
            self.add(diagnostic);
        }
    }

    /// For checks that may find half a million faults: past the limit, `build` is not called.
    fn add_with(&mut self, build: impl FnOnce() -> Diagnostic) {
        if self.kept.len() < self.limit {
            self.kept.push(build());
        } else {
            self.omitted += 1;
        }
    }
}

#[cfg(test)]
mod tests;
