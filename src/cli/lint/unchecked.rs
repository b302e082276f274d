//! What a run of `lint` came across and did not check. None of it passes in silence.

use std::path::PathBuf;

use crate::report::some_paths;
use crate::text::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    NoMap,
    Ignored,
    Unsearched,
    OtherSymbols,
}

/// A line for each reason.
pub(super) fn remarks(unchecked: &[(Reason, PathBuf)]) -> Vec<String> {
    let mut remarks = Vec::new();
    for reason in [Reason::NoMap, Reason::Ignored, Reason::Unsearched, Reason::OtherSymbols] {
        let paths = unchecked.iter().filter(|(why, _)| *why == reason);
        let paths: Vec<PathBuf> = paths.map(|(_, path)| path.clone()).collect();
        let number = paths.len();
        let (names, it) = (some_paths(&paths), if number == 1 { "it" } else { "them" });
        remarks.push(match reason {
            _ if number == 0 => continue,
            Reason::NoMap => {
                format!("Skipped {} with no map in {it}: {names}.", count(number, "file"))
            }
            Reason::Ignored => {
                let maps = count(number, "hidden or ignored map");
                format!("Skipped {maps}: {names}. Name {it} to check {it}.")
            }
            Reason::OtherSymbols => {
                let grids = count(number, "grid");
                format!("Skipped {grids} with many symbols that the legend lacks: {names}.")
            }
            Reason::Unsearched => {
                let folders = count(number, "linked or large ignored folder");
                format!("Did not search {folders}: {names}.")
            }
        });
    }
    remarks
}
