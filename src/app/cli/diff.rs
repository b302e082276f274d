use std::path::{Path, PathBuf};

use super::console::{display_name, read};
use super::options::ResultFormat;
use super::output::OutputArgs;
use super::playtest::{BotArgs, with_progress};
use super::rule_args::RuleArgs;
use super::source::DialectArgs;
use super::waiting::Waiting;
use super::{CommandResult, Console, ExitStatus, Failure};
use crate::app::files::{BadChoice, OutputFormat, Settings};
use crate::app::report::{self, Review};
use crate::design::compare::{Comparison, Pair, Problem, came_and_went, pair_mazes};
use crate::export::picture::{self, Picture};
use crate::game::maze::Maze;
use crate::lint::{LevelChoices, Linter};
use crate::map::dialect::{Likeness, MOST_MAZES};
use crate::map::draft::{Draft, Mazes, Obstacle};
use crate::support::text::{thousands, visible};

#[derive(clap::Args)]
#[command(mut_arg("output", |output| output.help("Also draw both mazes, as a .png or .svg file")))]
#[command(mut_args(crate::app::cli::rule_args::without_looks))]
#[command(after_help = "Examples:
  pacmaze diff old.txt new.txt
  pacmaze diff old.txt new.txt --playtest -o change.png
  git difftool -y --no-renames -x 'pacmaze diff --path \"$BASE\"' -- maps

Exit status: 0 if the mazes are the same, 1 if they differ, 2 on a usage or file error.")]
pub(super) struct Args {
    /// The map before, or `-` for standard input
    old: PathBuf,
    /// The map after
    new: PathBuf,
    /// Treat both as versions of this file, and use its settings and its name
    #[arg(long, value_name = "PATH")]
    path: Option<PathBuf>,
    /// Add the verdict and the deaths, before and after
    #[arg(long)]
    playtest: bool,
    #[command(flatten)]
    bot: BotArgs,
    /// How to print the changes
    #[arg(long, default_value = "human", help_heading = "Output")]
    format: ResultFormat,
    #[command(flatten)]
    picture: OutputArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: DialectArgs,
}

/// The file of which both inputs are taken to be versions, and its settings.
struct DiffedFile<'a> {
    path: &'a Path,
    settings: Settings,
}

pub(super) fn run(args: &Args, console: &Console) -> CommandResult {
    if args.old == Path::new("-") && args.new == Path::new("-") {
        return Err(Failure::call("standard input cannot hold both maps", "put one in a file"));
    }
    let picture = args.picture_format()?;
    let path = args.path.as_deref().unwrap_or(&args.new);
    let subject = DiffedFile { path, settings: console.settings(path)? };
    let old = args.mazes(&args.old, &subject, console)?;
    let new = args.mazes(&args.new, &subject, console)?;
    let waiting = Waiting::begin();
    let nothing = Draft::from_bytes("");
    let mut reviews = Vec::new();
    let has_several = old.len().max(new.len()) > 1;
    for pair in args.pairs(&old, &new)? {
        let versions = [(&old, pair.old), (&new, pair.new)]
            .map(|(mazes, index)| index.map_or(&nothing, |index| &mazes[index]));
        let mazes = has_several.then_some(pair);
        reviews.push(Review { mazes, ..args.review(versions, &subject, &waiting)? });
    }
    let changed: Vec<_> = reviews.iter().filter(|review| !review.comparison.is_same()).collect();
    if let Some(format) = picture {
        let shown = changed.first().copied().unwrap_or(&reviews[0]);
        let bytes = picture::draw_change(&shown.comparison, format);
        args.picture.write_picture(&bytes, console)?;
        if let Some(index) = shown.mazes.and_then(|pair| pair.new.or(pair.old))
            && reviews.len() > 1
        {
            let (number, all, changed) = (index + 1, reviews.len(), changed.len());
            console.remark(&format!(
                "note: the picture shows only maze {number}; {changed} of {all} changed, and \
                --maze N picks one"
            ));
        }
    }
    let status = waiting
        .end(if changed.is_empty() { ExitStatus::Fine } else { ExitStatus::BadMap }, console);
    console.print_or(status, args.text(&reviews, console))?;
    Ok(status)
}

impl Args {
    fn picture_format(&self) -> Result<Option<Picture>, Failure> {
        match self.picture.path().map(OutputFormat::of_name) {
            None => Ok(None),
            Some(Some(OutputFormat::Picture(format))) => Ok(Some(format)),
            _ => Err(Failure::call("-o writes a picture", "end its name in .png or .svg")),
        }
    }

    /// The mazes of one version. git passes an empty file for a file that was added or deleted.
    fn mazes(
        &self,
        path: &Path,
        subject: &DiffedFile,
        console: &Console,
    ) -> Result<Vec<Draft>, Failure> {
        let file = read(path)?;
        if file.obstacle() == Some(Obstacle::Empty) {
            return Ok(Vec::new());
        }
        let choice = self.source.choice();
        let own = match self.path {
            Some(_) => None,
            None => choice.dialect_of(path, &console.settings(path)?).ok().flatten(),
        };
        // The old version may be a copy in another folder, so it can borrow the new one's dialect.
        let subjects = choice.dialect_of(subject.path, &subject.settings)?;
        let is_borrowed = own.is_none() && subjects.is_some() && choice.dialect.is_none();
        let name = self.path.as_deref().unwrap_or(path);
        let read_in = |dialect| {
            console.mazes_of(file.clone(), name, dialect, Likeness::Close).map_err(as_bad_call)
        };
        let mut drafts = read_in(own.or(subjects))?;
        if is_borrowed && !drafts[0].can_be_edited() {
            drafts = read_in(None)?;
        }
        if !drafts[0].can_be_edited() {
            if self.path.is_some() {
                return Err(Failure::call(format!("{} is no map", display_name(name)), ""));
            }
            console.playable(Some(path), &drafts[0]).map_err(as_bad_call)?;
        }
        if drafts[0].is_among_other_text() && choice.maze.is_none() {
            require_all_read(&drafts[0], name, console)?;
        }
        Ok(drafts)
    }

    /// The mazes to compare. `--maze N` takes the Nth of each file.
    fn pairs(&self, old: &[Draft], new: &[Draft]) -> Result<Vec<Pair>, BadChoice> {
        let Some(number) = self.source.choice().maze else {
            let pairs = pair_mazes(old, new).pairs().to_vec();
            return Ok(if pairs.is_empty() { vec![Pair { old: None, new: None }] } else { pairs });
        };
        match [old, new].map(|mazes| (number <= mazes.len()).then_some(number - 1)) {
            [None, None] => Err(BadChoice(
                format!("neither file has a maze {number}"),
                "--maze counts from 1".into(),
            )),
            [old, new] => Ok(vec![Pair { old, new }]),
        }
    }

    fn review(
        &self,
        versions: [&Draft; 2],
        subject: &DiffedFile,
        waiting: &Waiting,
    ) -> Result<Review, Failure> {
        let comparison = Comparison::of(versions[0], versions[1]);
        let linter = subject.settings.linter(subject.path, &LevelChoices::default());
        let [old, new] = versions.map(|draft| problems(draft, &linter));
        let (came, went) = came_and_went(&comparison, old, new);
        let rules = self.rules.over(subject.settings.rules(subject.path))?;
        let test = |draft| {
            let playtest = self.bot.playtest(Maze::new(draft).ok()?, &rules);
            Some(with_progress(&playtest, "playtest", waiting))
        };
        // An interrupted playtest cannot be compared with a complete one, so both are dropped.
        let playtests =
            self.playtest.then(|| versions.map(test)).filter(|_| !waiting.is_interrupted());
        Ok(Review { mazes: None, comparison, came, went, playtests })
    }

    fn text(&self, reviews: &[Review], console: &Console) -> String {
        if self.format == ResultFormat::Json {
            return report::reviews_json(reviews);
        }
        let [old, new] = match self.path.as_deref().map(display_name) {
            Some(name) => [format!("a/{name}"), format!("b/{name}")],
            None => [&self.old, &self.new].map(|path| display_name(path)),
        };
        let texts =
            reviews.iter().map(|review| report::review(review, [&old, &new], console.out()));
        texts.collect::<Vec<_>>().join("\n")
    }
}

/// Fails or warns if some mazes of the file were not read, since those might differ unnoticed.
fn require_all_read(first: &Draft, name: &Path, console: &Console) -> Result<(), Failure> {
    let Mazes { drafts, passed_over } = first.read_as(first.dialect());
    let (name, Some(line)) = (visible(&display_name(name)), passed_over.first()) else {
        return Ok(());
    };
    if drafts.len() == MOST_MAZES {
        let message = format!("{name} holds more than {} mazes", thousands(MOST_MAZES));
        return Err(Failure::call(message, "split the file, or compare one with --maze N"));
    }
    console.remark(&format!(
        "note: {name}:{line} has a grid with symbols that the dialect lacks, which is not compared"
    ));
    Ok(())
}

/// A maze that was added or deleted has no problems in the version that lacks it.
fn problems(draft: &Draft, linter: &Linter) -> Vec<Problem> {
    if draft.obstacle() == Some(Obstacle::Empty) {
        return Vec::new();
    }
    let diagnostics = linter.check(draft).diagnostics;
    diagnostics.into_iter().map(|diagnostic| Problem::new(diagnostic, draft)).collect()
}

/// Changes a failure's status to 2, because status 1 from `diff` means that the mazes differ.
fn as_bad_call(failure: Failure) -> Failure {
    match failure {
        Failure::Silent(_) => Failure::Silent(ExitStatus::BadCall),
        call => call,
    }
}
