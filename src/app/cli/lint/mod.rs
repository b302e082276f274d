//! `pacmaze lint`.
//!
//! A search turns the [`Args`] into a [`LintJob`](file::LintJob) for each file ([`plan`]). A
//! [`pass`] runs those jobs on all cores while the search goes on, prints their results in order,
//! and adds them up in a [`LintSummary`](summary::LintSummary). [`watch`] repeats that pass.

mod args;
mod file;
mod neighbours;
mod pass;
mod plan;
mod summary;
mod unchecked;
mod watch;

pub(super) use args::Args;

use super::console::{Console, ExitStatus, Failure};

pub(super) fn run(args: &Args, console: &Console) -> Result<ExitStatus, Failure> {
    if args.reads_stdin() && (args.watch || args.riskiest_fix().is_some() && args.paths.len() > 1) {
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
    pass::run(args, console, &mut |printed, status| printed.print(console, status))
        .map(|summary| summary.status())
}
