use super::maze_output::MazeOutputArgs;
use super::output_format::OutputFormat;
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::design::convert::convert_for;
use crate::design::generate::Blueprint;
use crate::map::dialect::Dialect;
use crate::map::grid::Size;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze generate -o level1.txt
  pacmaze generate --size 41x25 --seed 7 --tunnels 2")]
pub(super) struct Args {
    /// Columns and rows, from 11x11 to 1024x1024
    #[arg(long, value_name = "WxH", default_value = "28x31", value_parser = size)]
    size: Size,
    /// The same seed gives the same maze [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many tunnels join the left edge to the right
    #[arg(long, value_name = "N", default_value_t = 1)]
    tunnels: usize,
    #[command(flatten)]
    output: MazeOutputArgs,
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    let dialect = args.output.dialect(console)?.unwrap_or_else(Dialect::native);
    args.output.file.require_fitting_name(&OutputFormat::Map(dialect.clone()), console)?;
    let seed = args.seed.unwrap_or_else(crate::app::seed::fresh);
    let draft = Blueprint { size: args.size, seed, tunnels: args.tunnels }
        .generate()
        .map_err(|error| Failure::call(error.to_string(), ""))?;
    let slot = args.output.slot(&dialect, draft.dialect())?;
    let converted = convert_for(&slot, &draft, &dialect)
        .map_err(|faults| Failure::call(faults[0].message(), faults[0].help()))?;
    args.output.write_map(converted, draft.dialect(), &slot, console)?;
    if args.seed.is_none() {
        console.remark(&format!("--seed {seed} gives this maze again"));
    }
    Ok(ExitStatus::Fine)
}

fn size(text: &str) -> Result<Size, &'static str> {
    if let Some((width, height)) = text.split_once(['x', 'X'])
        && let (Ok(width), Ok(height)) = (width.parse(), height.parse())
    {
        return Ok(Size::new(width, height));
    }
    Err("write columns and rows as in 28x31, from 11x11 to 1024x1024")
}
