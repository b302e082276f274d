//! `lint --watch`.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::mpsc;

use super::args::Args;
use super::pass::{self, Printed};
use super::plan;
use crate::app::cli::console::{Console, ExitStatus, Failure};
use crate::app::cli::terminal::is_dumb_terminal;
use crate::app::files::{self, Found, SettingsCache, Watcher};
use crate::app::tui::CLEAR_SCREEN;

pub(super) fn run(args: &Args, console: &Console) -> Result<ExitStatus, Failure> {
    let cannot_watch = |error: std::io::Error| {
        Failure::call(
            format!("cannot watch for changes: {}", files::cause(&error)),
            "watch a smaller folder, or raise the system's limit on watches",
        )
    };
    let (changed, changes) = mpsc::channel();
    let mut watcher = Watcher::new(move || _ = changed.send(())).map_err(cannot_watch)?;
    let mut shown = None;
    loop {
        watcher.watch(&targets(args)).map_err(cannot_watch)?;
        let mut output = Vec::new();
        let summary = pass::run(args, console, &mut |printed, _| {
            output.push(printed);
            Ok(())
        })?;
        // Our own fixes raise events, and so does a log of this output in a watched folder.
        let state = Some((summary.contents, summary.status(), summary.faults()));
        if state != shown || summary.fixed > 0 && !args.diff {
            if std::io::stdout().is_terminal() && !is_dumb_terminal() {
                console.print(CLEAR_SCREEN)?;
            }
            output.push(Printed::Stderr("Watching for changes; Ctrl-C stops.".into()));
            for printed in &output {
                printed.print(console, ExitStatus::Fine)?;
            }
            shown = state;
        }
        if changes.recv().is_err() {
            return Ok(summary.status());
        }
        // One pass answers all the changes so far.
        while changes.try_recv().is_ok() {}
    }
}

/// The paths, the settings above them, and the links that are checked, whose targets may lie
/// elsewhere.
fn targets(args: &Args) -> Vec<PathBuf> {
    let mut links = Vec::new();
    plan::search_each(args, &mut |path, found| {
        if matches!(found, Found::Met) && path.is_symlink() {
            links.push(path);
        }
    });
    let settings = args.paths.iter().flat_map(|path| SettingsCache::candidates(Some(path)));
    args.paths.iter().cloned().chain(settings).chain(links).collect()
}
