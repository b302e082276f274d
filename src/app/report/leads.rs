//! Turns a diagnostic's [`Lead`], which is a suggested next step, into a command to run.

use std::path::Path;

use crate::lint::{Diagnostic, Lead};
use crate::support::text::shell_path;

/// The diagnostic with a help that can be pasted into a shell, if it has a lead.
pub(crate) fn with_command(diagnostic: Diagnostic, file: &Path) -> Diagnostic {
    let Some(lead) = &diagnostic.lead else {
        return diagnostic;
    };
    let file = shell_path(file);
    let help = match lead {
        Lead::Draw => format!("draw one with `pacmaze edit {file}`"),
        Lead::Detect => {
            format!("`pacmaze detect {file}` shows a guess at its legend, for pacmaze.toml")
        }
        Lead::Dialect(dialect) => format!(
            "`pacmaze lint --dialect {name} {file}` checks it as it is, and \
            `pacmaze convert {file} --from {name} -o new.txt` imports it",
            name = dialect.name()
        ),
        Lead::Convert => format!(
            "`pacmaze convert {file} --to extended | pacmaze lint --dialect extended -` checks \
            its maze"
        ),
        Lead::FloorAndDoors(dialect) => {
            format!("{}: use --dialect {}", diagnostic.help(), dialect.name())
        }
    };
    diagnostic.with_help(help)
}
