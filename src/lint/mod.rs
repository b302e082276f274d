//! The one validator, behind `lint`, the editor and [`Maze`](crate::Maze).

mod analysis;
mod checks;
mod codes;
mod diagnostic;
mod fix;
mod levels;
mod mixture;
mod opening;

use analysis::Analysis;
pub(crate) use checks::{CHECKS, Check, Level};
pub(crate) use codes::{DOES_NOT_FIT, INVALID_CONFIG, MALFORMED_IMPORT, OTHER_CODES, OtherCode};
pub use diagnostic::{Diagnostic, Severity};
pub(crate) use fix::{Fix, Safety, edit as fix_edit, fix_all};
pub(crate) use levels::{Levels, Selector, SelectorError, Settings};

use crate::map::{Draft, Number};

/// Checks a draft as `pacmaze lint` does by default.
///
/// Errors come first, and then the order is that of the file. Each check reports at most
/// 1,000 diagnostics.
///
/// ```
/// let found = pacmaze::lint(&pacmaze::Draft::from_bytes("WWWWWW\nWP..gW\nWWWWWW\n"));
/// assert_eq!(found[0].code(), "invalid-tile");
/// assert_eq!(found[0].spans()[0].column(), 5);
/// ```
pub fn lint(draft: &Draft) -> Vec<Diagnostic> {
    Linter::default().check(draft).diagnostics
}

/// Runs the checks.
#[derive(Clone, Debug)]
pub(crate) struct Linter {
    levels: Levels,
    /// The most diagnostics to build for one check. The rest are only counted.
    limit: usize,
    /// The most places to find for one bad symbol, which may fill a map.
    most_places: usize,
    /// The file as a suggested command should name it.
    file_argument: String,
}

pub(crate) const NOT_A_MAP: &str = "not-a-map";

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
        Self { levels, limit: 1000, most_places: usize::MAX, file_argument: "FILE".into() }
    }

    pub fn with_most_places(&self, most_places: usize) -> Self {
        Self { most_places, ..self.clone() }
    }

    pub fn for_file(self, path: &std::path::Path) -> Self {
        Self { file_argument: crate::text::shell_path(path), ..self }
    }

    pub fn check(&self, draft: &Draft) -> Report {
        let analysis = Analysis::new(draft, &self.file_argument);
        let mut report = Report::default();
        for (check, severity) in self.levels.enabled() {
            let mut found = Findings {
                kept: Vec::new(),
                limit: self.limit,
                most_places: self.most_places,
                omitted: 0,
            };
            check.run(&analysis, &mut found);
            report.diagnostics.extend(
                found.kept.into_iter().map(|diagnostic| diagnostic.coded(check.code, severity)),
            );
            if found.omitted > 0 {
                report.omitted.push(Omitted { code: check.code, severity, count: found.omitted });
            }
        }
        fix::hold_back_openings(&mut report.diagnostics);
        report.diagnostics.sort_by_key(|found| {
            (found.severity(), found.spans().first().map(|span| span.bytes.start))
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
        let omitted = self.omitted.iter().filter(|omitted| omitted.severity == severity);
        self.diagnostics.iter().filter(|found| found.severity() == severity).count()
            + omitted.map(|omitted| omitted.count).sum::<usize>()
    }

    /// Takes in the report of another maze of the same file.
    pub fn add(&mut self, other: Self, number: Number) {
        let named = |found: Diagnostic| {
            if number.of > 1 && found.spans().is_empty() {
                found.in_maze(number.maze)
            } else {
                found
            }
        };
        self.diagnostics.extend(other.diagnostics.into_iter().map(named));
        self.omitted.extend(other.omitted);
    }

    /// Keeps the first `limit` diagnostics of each check, and counts the rest as omitted.
    pub fn truncate(&mut self, limit: usize) {
        let mut seen = std::collections::BTreeMap::<&str, usize>::new();
        self.diagnostics.retain(|found| {
            let seen = seen.entry(found.code()).or_default();
            *seen += 1;
            if *seen > limit {
                match self.omitted.iter_mut().find(|omitted| omitted.code == found.code()) {
                    Some(omitted) => omitted.count += 1,
                    None => self.omitted.push(Omitted {
                        code: found.code(),
                        severity: found.severity(),
                        count: 1,
                    }),
                }
            }
            *seen <= limit
        });
    }
}

impl From<Vec<Diagnostic>> for Report {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self { diagnostics, omitted: Vec::new() }
    }
}

/// Where one check puts what it finds.
pub(crate) struct Findings {
    kept: Vec<Diagnostic>,
    limit: usize,
    most_places: usize,
    omitted: usize,
}

impl Findings {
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
