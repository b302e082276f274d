//! What a run of `lint` came across and did not check. None of it passes in silence.

use std::path::PathBuf;

use crate::text::{count, list, thousands, visible_path};

/// A remark names this many paths, and counts the rest.
const MOST_NAMED: usize = 3;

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
        let paths = unchecked.iter().filter(|(why, _)| *why == reason).map(|(_, path)| path);
        let number = paths.clone().count();
        let mut names: Vec<String> =
            paths.take(MOST_NAMED).map(|path| visible_path(path)).collect();
        if number > MOST_NAMED {
            names.push(format!("{} more", thousands(number - MOST_NAMED)));
        }
        let (names, it) = (list(&names), if number == 1 { "it" } else { "them" });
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
