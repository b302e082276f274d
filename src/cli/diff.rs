use std::path::{Path, PathBuf};

use super::console::{display_name, read};
use super::options::{ResultFormat, RuleArgs};
use super::output::{Format, OutputArgs};
use super::playtest::{BotArgs, with_progress};
use super::source::DialectArgs;
use super::waiting::Waiting;
use super::{Console, Failure, Outcome, Status};
use crate::compare::{Comparison, Problem, came_and_went};
use crate::dialect::Likeness;
use crate::files::{BadChoice, Folder};
use crate::lint::{Linter, Settings};
use crate::map::{Draft, Obstacle};
use crate::maze::Maze;
use crate::picture::{self, Picture};
use crate::report::{self, Review};

/// Show what changed between two versions of a map
#[derive(clap::Args)]
#[command(mut_arg("output", |it| it.help("Also draw both mazes, as a .png or .svg file")))]
#[command(after_help = "Examples:
  pacmaze diff old.txt new.txt
  pacmaze diff old.txt new.txt --playtest -o change.png
  git difftool -y --no-renames -x 'pacmaze diff --path \"$BASE\"' -- maps

Exit status: 0 the same maze, 1 another, 2 a bad call.")]
pub(super) struct Args {
    /// The map before, or `-` for standard input
    old: PathBuf,
    /// The map after
    new: PathBuf,
    /// Take both for versions of this file, for settings and the report
    #[arg(long, value_name = "PATH")]
    path: Option<PathBuf>,
    /// Add the verdict and the deaths per game, before and after
    #[arg(long)]
    playtest: bool,
    #[command(flatten)]
    bot: BotArgs,
    /// How to print the changes
    #[arg(long, default_value = "human")]
    format: ResultFormat,
    #[command(flatten)]
    picture: OutputArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    source: DialectArgs,
}

/// The name that both versions go by, and its settings.
struct Home<'a> {
    path: &'a Path,
    folder: Folder,
}

pub(super) fn run(args: &Args, console: &Console) -> Outcome {
    if args.old == Path::new("-") && args.new == Path::new("-") {
        return Err(Failure::call("standard input cannot hold both maps", "put one in a file"));
    }
    let picture = args.picture_format()?;
    let path = args.path.as_deref().unwrap_or(&args.new);
    let home = Home { path, folder: console.settings(path)? };
    let [old, new] =
        [args.mazes(&args.old, &home, console)?, args.mazes(&args.new, &home, console)?];
    let (waiting, nothing, mut reviews) = (Waiting::begin(), Draft::from_bytes(""), Vec::new());
    let all = old.len().max(new.len());
    for number in args.numbers(all)? {
        let versions = [&old, &new].map(|mazes| mazes.get(number - 1).unwrap_or(&nothing));
        let maze = (all > 1).then_some(number);
        reviews.push(Review { maze, ..args.review(versions, &home, &waiting)? });
    }
    let changed = reviews.iter().find(|review| !review.comparison.is_same());
    if let Some(format) = picture {
        let comparison = &changed.unwrap_or(&reviews[0]).comparison;
        args.picture.write(&picture::draw_change(comparison, format), console)?;
    }
    let status =
        waiting.end(if changed.is_some() { Status::BadMap } else { Status::Fine }, console);
    console.print_or(status, args.text(&reviews, console))?;
    Ok(status)
}

impl Args {
    fn picture_format(&self) -> Result<Option<Picture>, Failure> {
        match self.picture.path().map(Format::of_name) {
            None => Ok(None),
            Some(Some(Format::Picture(format))) => Ok(Some(format)),
            Some(_) => Err(Failure::call("-o writes a picture", "end its name in .png or .svg")),
        }
    }

    /// An empty file, which git gives for one that was added or deleted, holds none.
    fn mazes(&self, path: &Path, home: &Home, console: &Console) -> Result<Vec<Draft>, Failure> {
        let (file, choice) = (read(path)?, self.source.choice());
        if file.obstacle() == Some(Obstacle::Empty) {
            return Ok(Vec::new());
        }
        let own = match self.path {
            Some(_) => None,
            None => choice.dialect_of(path, &console.settings(path)?).ok().flatten(),
        };
        let name = self.path.as_deref().unwrap_or(path);
        let read_in = |dialect| console.mazes_of(file.clone(), name, dialect, Likeness::Close);
        // A copy of the old version lies elsewhere, so the settings of the new one are tried too.
        let theirs = choice.dialect_of(home.path, &home.folder)?;
        let mut drafts = read_in(own.clone().or(theirs.clone())).map_err(as_bad_call)?;
        if own.is_none()
            && theirs.is_some()
            && !drafts[0].can_be_edited()
            && choice.dialect.is_none()
        {
            drafts = read_in(None).map_err(as_bad_call)?;
        }
        if !drafts[0].can_be_edited() && self.path.is_some() {
            return Err(Failure::call(format!("{} is no map", display_name(name)), ""));
        } else if !drafts[0].can_be_edited() {
            console.playable(Some(path), &drafts[0]).map_err(as_bad_call)?;
        }
        Ok(drafts)
    }

    /// Of the mazes to compare, from 1.
    fn numbers(&self, all: usize) -> Result<Vec<usize>, BadChoice> {
        match self.source.choice().maze {
            None => Ok((1..=all.max(1)).collect()),
            Some(number) if number <= all => Ok(vec![number]),
            Some(number) => Err(BadChoice(
                format!("neither file has a maze {number}"),
                "--maze counts from 1".into(),
            )),
        }
    }

    fn review(
        &self,
        versions: [&Draft; 2],
        home: &Home,
        waiting: &Waiting,
    ) -> Result<Review, Failure> {
        let comparison = Comparison::of(versions[0], versions[1]);
        let linter = Linter::new(home.folder.levels(home.path, &Settings::default()));
        let [old, new] = versions.map(|draft| match draft.obstacle() {
            Some(Obstacle::Empty) => Vec::new(),
            _ => linter
                .check(draft)
                .diagnostics
                .into_iter()
                .map(|it| Problem::new(it, draft))
                .collect(),
        });
        let (came, went) = came_and_went(&comparison, old, new);
        let rules = self.rules.over(home.folder.rules(home.path))?;
        let test = |draft| {
            let playtest = self.bot.playtest(Maze::new(draft).ok()?, rules);
            Some(with_progress(&playtest, "playtest", waiting))
        };
        // Half a playtest beside a whole one would mislead.
        let playtests =
            self.playtest.then(|| versions.map(test)).filter(|_| !waiting.is_interrupted());
        Ok(Review { maze: None, comparison, came, went, playtests })
    }

    fn text(&self, reviews: &[Review], console: &Console) -> String {
        if self.format == ResultFormat::Json {
            return report::reviews_json(reviews);
        }
        let [old, new] = match self.path.as_deref().map(display_name) {
            Some(name) => [format!("a/{name}"), format!("b/{name}")],
            None => [&self.old, &self.new].map(|path| display_name(path)),
        };
        let texts = reviews.iter().map(|it| report::review(it, [&old, &new], console.out()));
        texts.collect::<Vec<_>>().join("\n")
    }
}

/// Status 1 would say that the mazes differ.
fn as_bad_call(failure: Failure) -> Failure {
    match failure {
        Failure::Silent(_) => Failure::Silent(Status::BadCall),
        call => call,
    }
}
