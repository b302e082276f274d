//! `lint --watch`.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::mpsc;

use super::{Args, Printed, check_all, plan, print};
use crate::app::cli::terminal::is_dumb_terminal;
use crate::app::cli::{CommandResult, Console, ExitStatus, Failure};
use crate::app::files::{self, Found, SettingsCache, Watcher};
use crate::app::tui::CLEAR_SCREEN;

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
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
        let summary = check_all(args, console, &mut |printed, _| {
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
                print(console, printed, ExitStatus::Fine)?;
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
    let links = plan::search(args, &mut SettingsCache::default())
        .into_iter()
        .filter(|(path, found)| matches!(found, Found::Met) && path.is_symlink())
        .map(|(path, _)| path);
    let settings = args.paths.iter().flat_map(|path| SettingsCache::candidates(Some(path)));
    args.paths.iter().cloned().chain(settings).chain(links).collect()
}
