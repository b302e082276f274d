//! What a run of `lint` adds up to.

use std::path::PathBuf;

use super::Args;
use super::unchecked::Reason;
use crate::cli::console::{Failure, Status};
use crate::lint::{Report, Safety, Severity};
use crate::text::{count, thousands};

#[derive(Debug, Default)]
pub(super) struct Summary {
    maps: usize,
    errors: usize,
    warnings: usize,
    safe_fixes: usize,
    unsafe_fixes: usize,
    /// Faults that were mended or, with `--diff`, would be.
    pub fixed: usize,
    pub unchecked: Vec<(Reason, PathBuf)>,
    /// Whether it is fine to find no map.
    may_be_empty: bool,
    /// Paths and settings that could not be read or written.
    pub failures: usize,
    /// A hash of the maps, when watching.
    pub contents: u64,
}

impl Summary {
    pub fn new(args: &Args) -> Self {
        Self { may_be_empty: args.only_maps, ..Self::default() }
    }

    pub fn count(&mut self, found: &Report) {
        let fixes = |safety| {
            found
                .diagnostics
                .iter()
                .filter(|found| found.automatic_fix().is_some_and(|fix| fix.safety == safety))
                .count()
        };
        self.maps += 1;
        self.errors += found.count(Severity::Error);
        self.warnings += found.count(Severity::Warning);
        self.safe_fixes += fixes(Safety::Safe);
        self.unsafe_fixes += fixes(Safety::Unsafe);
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

    pub fn status(&self) -> Status {
        match self {
            Self { failures: 1.., .. } | Self { maps: 0, may_be_empty: false, .. } => {
                Status::BadCall
            }
            Self { errors: 1.., .. } => Status::BadMap,
            _ => Status::Fine,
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
        let counted = [(self.errors, "error"), (self.warnings, "warning")]
            .into_iter()
            .filter(|(number, _)| *number > 0);
        let found =
            counted.map(|(number, noun)| count(number, noun)).collect::<Vec<_>>().join(" and ");
        let mut sentences = vec![format!(
            "Checked {}: {}.",
            count(self.maps, "map"),
            if found.is_empty() { "no problems" } else { &found }
        )];
        if self.fixed > 0 {
            sentences.insert(
                0,
                format!(
                    "{} {}.",
                    if args.diff { "Would fix" } else { "Fixed" },
                    count(self.fixed, "fault")
                ),
            );
        }
        match (self.safe_fixes, self.unsafe_fixes) {
            (0, 0) => {}
            (0, bold) => sentences
                .push(format!("--fix can mend none, and --unsafe-fixes {}.", thousands(bold))),
            (safe, 0) => sentences.push(format!("--fix can mend {}.", thousands(safe))),
            (safe, bold) => sentences.push(format!(
                "--fix can mend {}, and --unsafe-fixes {} more.",
                thousands(safe),
                thousands(bold)
            )),
        }
        (self.maps > 0).then(|| sentences.join(" ") + "\n")
    }
}
