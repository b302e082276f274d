use super::{CommandResult, Console, ExitStatus};
use crate::app::report;
use crate::game::rules::BadSetup;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze rules
  pacmaze rules classic >> pacmaze.toml")]
pub(super) struct Args {
    /// The rule set to print as a table for pacmaze.toml; without one, the list of all
    name: Option<String>,
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    let options = console.settings_here()?.rules_for_all();
    let text = match &args.name {
        None => report::list_rule_sets(&options),
        Some(name) => {
            let set = options.known.named(name);
            report::rule_set_table(set.ok_or_else(|| BadSetup::unknown(name, &options.known))?)
        }
    };
    console.print(text)?;
    Ok(ExitStatus::Fine)
}
