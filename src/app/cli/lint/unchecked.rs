//! What a run of `lint` found and did not check. All of it is reported, so that nothing is skipped
//! silently.

use std::path::PathBuf;

use crate::app::report::some_paths;
use crate::support::text::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SkipReason {
    NoMap,
    Ignored,
    Unsearched,
    OtherSymbols,
}

/// A line for each reason.
pub(super) fn remarks(unchecked: &[(SkipReason, PathBuf)]) -> Vec<String> {
    let mut remarks = Vec::new();
    for reason in
        [SkipReason::NoMap, SkipReason::Ignored, SkipReason::Unsearched, SkipReason::OtherSymbols]
    {
        let paths = unchecked.iter().filter(|(why, _)| *why == reason);
        let paths: Vec<PathBuf> = paths.map(|(_, path)| path.clone()).collect();
        let number = paths.len();
        let (names, it) = (some_paths(&paths), if number == 1 { "it" } else { "them" });
        remarks.push(match reason {
            _ if number == 0 => continue,
            SkipReason::NoMap => {
                format!("Skipped {} with no map in {it}: {names}.", count(number, "file"))
            }
            SkipReason::Ignored => {
                let maps = count(number, "hidden or ignored map");
                format!(
                    "Skipped {maps}: {names}. To check {it}, give the path on the command line."
                )
            }
            SkipReason::OtherSymbols => {
                let grids = count(number, "grid");
                format!("Skipped {grids} with many symbols that the legend lacks: {names}.")
            }
            SkipReason::Unsearched => {
                let folders = count(number, "linked or large ignored folder");
                format!("Did not search {folders}: {names}.")
            }
        });
    }
    remarks
}
