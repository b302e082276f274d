use super::{Console, Failure, Outcome, Status};
use crate::lint::Check;
use crate::report;

/// Say what a check finds and why it matters
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze explain
  pacmaze explain unreachable-pills")]
pub(super) struct Args {
    /// The check; without one, the list of all
    code: Option<String>,
}

pub(super) fn run(args: &Args, console: &Console) -> Outcome {
    let check = args
        .code
        .as_deref()
        .map(Check::named)
        .transpose()
        .map_err(|error| Failure::call(error.to_string(), error.help()))?;
    console.print(
        check.map_or_else(report::list_checks, |check| report::explain(check, console.out())),
    )?;
    Ok(Status::Fine)
}
