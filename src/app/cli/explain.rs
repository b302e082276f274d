use super::{CommandResult, Console, ExitStatus, Failure};
use crate::app::report;
use crate::lint::{Check, OTHER_CODES};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze explain
  pacmaze explain unreachable-pills")]
pub(super) struct Args {
    /// The check; without one, the list of all
    code: Option<String>,
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    let text = match args.code.as_deref() {
        None => report::list_checks(),
        Some(code) => explain(code, console)?,
    };
    console.print(text)?;
    Ok(ExitStatus::Fine)
}

fn explain(code: &str, console: &Console) -> Result<String, Failure> {
    if let Some(other) = OTHER_CODES.into_iter().find(|other| other.code == code) {
        return Ok(report::explain_other(other, console.out()));
    }
    let check =
        Check::named(code).map_err(|error| Failure::call(error.to_string(), error.help()))?;
    Ok(report::explain(check, console.out()))
}
