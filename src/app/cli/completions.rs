use super::{CommandResult, Console, ExitStatus};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze completions bash > ~/.local/share/bash-completion/completions/pacmaze
  pacmaze completions fish > ~/.config/fish/completions/pacmaze.fish")]
pub(super) struct Args {
    shell: clap_complete::Shell,
}

pub(super) fn run(args: &Args, cli: &clap::Command, console: &Console) -> CommandResult {
    // Generate into memory, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut without_file(cli), "pacmaze", &mut script);
    // With `FILE` gone, zsh has to be told that a file may stand in a subcommand's place.
    let commands = r#"_describe -t commands 'pacmaze commands' commands "$@""#;
    let script = String::from_utf8_lossy(&script).replace(commands, &format!("{commands}; _files"));
    console.print(script)?;
    Ok(ExitStatus::Fine)
}

/// Removes the `FILE` argument, for which zsh would mistake a subcommand and complete nothing.
fn without_file(cli: &clap::Command) -> clap::Command {
    let options = cli.get_arguments().filter(|argument| argument.is_global_set());
    clap::Command::new("pacmaze")
        .version(env!("CARGO_PKG_VERSION"))
        .args(options.cloned())
        .subcommands(cli.get_subcommands().cloned())
}
