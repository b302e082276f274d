use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::console::read;
use super::options::{OutputArgs, named, named_among};
use super::{Console, Failure, Outcome, Status};
use crate::formats::{self, Export, Import, Legend, Picture, Refusal};
use crate::map::{Draft, Foreign, Obstacle};
use crate::maze::Maze;
use crate::named::Named;

/// Convert from and to other games' formats, and to pictures
#[derive(clap::Args)]
#[command(after_help = "Examples:
  pacmaze convert classic.lay -o level1.txt
  pacmaze convert level1.txt -o level1.png
  pacmaze convert level1.txt --to jpacman
  pacmaze convert drawing.txt --legend '#=W,o=*,-=_'")]
pub(super) struct Args {
    /// The map, or `-` for standard input
    file: PathBuf,
    /// Its format [default: detected]
    #[arg(long, value_name = "FORMAT", value_parser = named_among(Format::all().filter(|format| !matches!(format, Format::Picture(_)))))]
    from: Option<Format>,
    /// The format to write [default: by the output's extension, else native]
    #[arg(long, value_name = "FORMAT", value_parser = named::<Format>())]
    to: Option<Format>,
    /// Read any grid of characters: each pair is a character, `=`, and a tile or `_` for floor
    #[arg(long, value_name = "PAIRS", conflicts_with = "from", allow_hyphen_values = true)]
    legend: Option<Legend>,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Native,
    Foreign(Foreign),
    Picture(Picture),
}

pub(super) fn run(args: &Args, console: &Console) -> Outcome {
    let to = args
        .to
        .or_else(|| args.output.path().and_then(Format::of_extension))
        .unwrap_or(Format::Native);
    if args.to.is_none() && to == Format::Native {
        args.output.refuse_picture_name()?;
    }
    if to == Format::Picture(Picture::Png)
        && args.output.path().is_none()
        && std::io::stdout().is_terminal()
    {
        return Err(Failure::call(
            "a PNG is not for a terminal",
            "name a file with -o, or redirect the output",
        ));
    }
    let source = read(&args.file)?;
    let refuse =
        |fault: Refusal| console.refuse(&args.file, source.text(), vec![*fault], Status::BadMap);
    let import = import(args, &source).transpose().map_err(refuse)?;
    let draft = import.as_ref().map_or(&source, |import| &import.draft);
    let remarks = import.iter().flat_map(|import| &import.remarks);
    if import.is_some() && to == Format::Native && Maze::new(draft).is_err() {
        args.output.write(&draft.to_bytes(), console)?;
        remarks.for_each(|remark| console.remark(&format!("note: {remark}")));
        console
            .remark("note: the map was written, but is unfinished; `pacmaze edit` can finish it");
        return console
            .playable(args.output.path().unwrap_or(&args.file), draft)
            .map(|_| Status::Fine);
    }
    let maze = console.playable(&args.file, draft)?;
    let export = match to {
        Format::Native => {
            Export { bytes: Draft::from_tiles(maze.tiles()).to_bytes(), remarks: Vec::new() }
        }
        Format::Foreign(format) => formats::export(&maze, format).map_err(refuse)?,
        Format::Picture(format) => formats::draw(&maze, format),
    };
    args.output.write(&export.bytes, console)?;
    remarks.chain(&export.remarks).for_each(|remark| console.remark(&format!("note: {remark}")));
    Ok(Status::Fine)
}

/// `None` for a map of our own, and for a file that is no text to read in any format.
fn import(args: &Args, source: &Draft) -> Option<Result<Import, Refusal>> {
    match (source.obstacle(), &args.legend, args.from) {
        (
            Some(
                Obstacle::Empty | Obstacle::Binary | Obstacle::BrokenUtf16 | Obstacle::TooManyBytes,
            ),
            ..,
        ) => None,
        (_, Some(legend), _) => Some(legend.import(source.text())),
        (_, _, Some(Format::Foreign(format))) | (Some(Obstacle::Foreign(format)), _, None) => {
            Some(formats::import(source.text(), format))
        }
        _ => None,
    }
}

impl Format {
    fn of_extension(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "lay" => Some(Self::Foreign(Foreign::Berkeley)),
            "dat" => Some(Self::Foreign(Foreign::Pacman4console)),
            "svg" => Some(Self::Picture(Picture::Svg)),
            "png" => Some(Self::Picture(Picture::Png)),
            _ => None,
        }
    }
}

impl Named for Format {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::Native, "native"),
        (Self::Foreign(Foreign::Berkeley), "berkeley"),
        (Self::Foreign(Foreign::Jpacman), "jpacman"),
        (Self::Foreign(Foreign::Pacman4console), "pacman4console"),
        (Self::Picture(Picture::Svg), "svg"),
        (Self::Picture(Picture::Png), "png"),
    ];
}
