//! Finding the files of one game: those whose mazes read in the same dialect.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::covering::{are_like_named, files_beside};
use super::{Found, SETTINGS_NAME, SettingsCache, interpret, natural_order, read_map, search};
use crate::map::dialect::{Dialect, Guess, Likeness, Tile, guess};
use crate::map::draft::Draft;
use crate::map::grid::Rect;

/// The fewest cells of a maze with and without a border. Smaller grids fit a legend by chance.
const SMALLEST_AREA: usize = 15;
const SMALLEST_UNFRAMED_AREA: usize = 100;

/// The files whose mazes are in one dialect, and that dialect.
pub(crate) struct Family {
    /// The file to show, which is among the members.
    pub first: PathBuf,
    pub file: Draft,
    pub members: Vec<PathBuf>,
    pub kind: FileKind,
    /// Files that were looked at and hold a maze, but in another dialect.
    pub outsiders: Vec<PathBuf>,
    /// Symbols that were left out of the guess as likely typos, each with the file that has it.
    pub typos: Vec<(String, PathBuf)>,
}

#[derive(Clone)]
pub(crate) enum FileKind {
    BuiltIn(Dialect),
    Guessed(Guess),
}

/// A file, and what it says about its dialect when it is judged alone.
struct Specimen {
    path: PathBuf,
    file: Draft,
    /// The built-in dialect that it reads in, perhaps with typos.
    built_in: Option<Dialect>,
    kind: Option<FileKind>,
}

impl Family {
    /// The family of `file`, among the similarly named files in its folder. The `unwanted` dialects
    /// are never chosen. `None` if the file holds no maze.
    pub fn of_file(path: &Path, file: Draft, unwanted: &[Dialect]) -> Option<Self> {
        let mut siblings = if path == "-" { Vec::new() } else { files_beside(path) };
        siblings.retain(|sibling| are_like_named(sibling, path));
        let mut specimens = vec![Specimen::new(path.to_owned(), file, unwanted)];
        specimens.extend(Specimen::read_all(siblings, unwanted));
        // A level that is too odd to be judged alone may still read as its siblings do.
        let model = specimens.iter().position(|specimen| specimen.kind.is_some())?;
        let family = Self::around(&specimens, model, Some(path))?;
        family.members.iter().any(|member| member == path).then_some(family)
    }

    /// The largest family in and below `folder`.
    pub fn of_folder(folder: &Path, unwanted: &[Dialect]) -> Option<Self> {
        let found = search(&[folder.to_owned()], &mut |path| !path.ends_with(SETTINGS_NAME));
        let met = found.into_iter().filter(|(_, found)| matches!(found, Found::Met));
        let mut paths: Vec<PathBuf> = met.map(|(path, _)| path).collect();
        paths.sort_by_cached_key(|path| natural_order(path));
        let mut specimens = Specimen::read_all(paths, unwanted);
        let model = specimens[most_typical(&specimens)?].path.clone();
        // One table cannot reach files that have other settings nearer to them.
        let mut cache = SettingsCache::default();
        let mut settings_of =
            |path: &Path| cache.around(path).ok()?.settings_path().map(Path::to_owned);
        let settings = settings_of(&model);
        specimens.retain(|specimen| settings_of(&specimen.path) == settings);
        Self::around(&specimens, specimens.iter().position(|one| one.path == model)?, None)
    }

    /// The family of the specimen at index `model`. `named` is the file that the user named.
    fn around(specimens: &[Specimen], model: usize, named: Option<&Path>) -> Option<Self> {
        let model = &specimens[model];
        let (members, kind, typos) = match model.kind.clone()? {
            FileKind::BuiltIn(dialect) => {
                let is_member = |one: &&Specimen| one.built_in.as_ref() == Some(&dialect);
                let members = specimens.iter().filter(is_member).collect();
                (members, FileKind::BuiltIn(dialect), Vec::new())
            }
            FileKind::Guessed(guess) => {
                let mut members = alike(specimens, model, &guess);
                let mut guess = guess_together(&members, guess);
                // The joint guess knows more symbols, so further files may now match.
                let wider = alike(specimens, model, &guess);
                if wider.len() > members.len() {
                    (guess, members) = (guess_together(&wider, guess), wider);
                }
                let typos = drop_typos(&mut guess, &members, named);
                (members, FileKind::Guessed(guess), typos)
            }
        };
        let first = members.iter().find(|one| Some(&*one.path) == named).unwrap_or(&model);
        let is_member = |one: &Specimen| members.iter().any(|member| std::ptr::eq(*member, one));
        let outsiders = specimens.iter().filter(|one| one.kind.is_some() && !is_member(one));
        Some(Self {
            first: first.path.clone(),
            file: first.file.clone(),
            members: members.iter().map(|member| member.path.clone()).collect(),
            outsiders: outsiders.map(|outsider| outsider.path.clone()).collect(),
            kind,
            typos,
        })
    }
}

/// Whether `file` holds a maze in `dialect`: a grid with both walls and open cells, in which at
/// most one symbol in ten is unknown.
pub(crate) fn reads_in(file: &Draft, dialect: &Dialect) -> bool {
    let maze = file.maze_in(dialect, 1);
    if maze.obstacle().is_some() {
        return false;
    }
    let (size, area) = (maze.size(), maze.size().area());
    let is_wall = |pos: &_| maze.tile(*pos) == Some(Tile::Wall);
    let known = size.positions().filter(|pos| maze.tile(*pos).is_some()).count();
    let walls = size.positions().filter(is_wall).count();
    let outline = || Rect { size, ..Rect::default() }.outline();
    let is_framed = 2 * outline().filter(is_wall).count() >= outline().count();
    area >= if is_framed { SMALLEST_AREA } else { SMALLEST_UNFRAMED_AREA }
        && 10 * known >= 9 * area
        && 20 * walls.min(known - walls) >= area
}

/// Whether the file at `path` holds a maze in any dialect, or one that would read in `dialect`.
pub(super) fn holds_a_maze(path: &Path, dialect: &Dialect) -> bool {
    let holds = |one: &Specimen| {
        one.kind.is_some() || one.built_in.is_some() || reads_in(&one.file, dialect)
    };
    Specimen::read_all(vec![path.to_owned()], &[]).iter().any(holds)
}

impl Specimen {
    /// Leaves out what cannot be read, or is not text.
    fn read_all(paths: Vec<PathBuf>, unwanted: &[Dialect]) -> Vec<Self> {
        let read = |path: PathBuf| {
            let file = read_map(&path).ok().filter(Draft::is_whole)?;
            Some(Self::new(path, file, unwanted))
        };
        paths.into_par_iter().filter_map(read).collect()
    }

    fn new(path: PathBuf, file: Draft, unwanted: &[Dialect]) -> Self {
        let known = interpret(file.clone(), &path, None, Some(Likeness::Close)).drafts.remove(0);
        let is_usable = known.obstacle().is_none() && !unwanted.contains(known.dialect());
        let built_in = is_usable.then(|| known.dialect().clone());
        let kind = match &built_in {
            Some(dialect) if known.is_all_tiles() => Some(FileKind::BuiltIn(dialect.clone())),
            _ if file.is_whole() => guess(file.text()).map(FileKind::Guessed),
            _ => None,
        };
        Self { path, file, built_in, kind }
    }

    fn is_like(&self, dialect: &Dialect) -> bool {
        match &self.kind {
            Some(FileKind::Guessed(guess)) => guess.agrees_with(dialect),
            _ => reads_in(&self.file, dialect),
        }
    }

    /// Whether `lint` reads it without any table: as a native map, or by its extension.
    fn needs_no_table(&self) -> bool {
        let as_linted = interpret(self.file.clone(), &self.path, None, None).drafts.remove(0);
        as_linted.obstacle().is_none() && self.built_in.is_some()
    }

    fn has_symbol(&self, symbol: &str) -> bool {
        match &self.kind {
            Some(FileKind::Guessed(guess)) => guess.symbols.iter().any(|own| own.text == symbol),
            _ => self.file.text().contains(symbol),
        }
    }
}

/// The first specimen of the largest group that reads alike. Files that need no table come last.
fn most_typical(specimens: &[Specimen]) -> Option<usize> {
    // The first specimen of each group, its dialect, and the size of the group.
    let mut groups: Vec<(usize, Dialect, usize)> = Vec::new();
    for (index, specimen) in specimens.iter().enumerate() {
        let (own, guess) = match &specimen.kind {
            Some(FileKind::BuiltIn(dialect)) => (dialect.clone(), None),
            Some(FileKind::Guessed(guess)) => (guess.dialect(""), Some(guess)),
            None => continue,
        };
        let is_its_group = |dialect: &Dialect| match guess {
            Some(guess) => dialect.name().is_empty() && guess.agrees_with(dialect),
            None => *dialect == own,
        };
        match groups.iter_mut().find(|(_, dialect, _)| is_its_group(dialect)) {
            Some((_, _, size)) => *size += 1,
            None => groups.push((index, own, 1)),
        }
    }
    let rank = |(index, _, size): &&(usize, _, usize)| (!specimens[*index].needs_no_table(), *size);
    groups.iter().rev().max_by_key(rank).map(|(index, ..)| *index)
}

/// The `model`, and the other specimens that `guess` fits.
fn alike<'a>(specimens: &'a [Specimen], model: &Specimen, guess: &Guess) -> Vec<&'a Specimen> {
    let dialect = guess.dialect("guess");
    // A file in which no maze was recognised must at least have the model's extension.
    let is_plausible =
        |one: &Specimen| one.kind.is_some() || one.path.extension() == model.path.extension();
    let is_member = |one: &&Specimen| {
        one.path == model.path
            || is_plausible(one) && !one.needs_no_table() && one.is_like(&dialect)
    };
    specimens.par_iter().filter(is_member).collect()
}

/// One guess from all the `members`. `of_model` is the guess from one of them alone.
fn guess_together(members: &[&Specimen], of_model: Guess) -> Guess {
    let texts: Vec<&str> = members.iter().map(|member| member.file.text()).collect();
    let together = if texts.len() > 1 { Guess::of_all(&texts) } else { None };
    together.unwrap_or(of_model)
}

/// Removes from `guess` each doubtful symbol that occurs only once in all the files, so that `lint`
/// reports it. The symbols of the file that the user `named` are always kept.
fn drop_typos(
    guess: &mut Guess,
    members: &[&Specimen],
    named: Option<&Path>,
) -> Vec<(String, PathBuf)> {
    let mut typos = Vec::new();
    guess.symbols.retain(|symbol| {
        let is_needed = !symbol.is_doubtful || matches!(symbol.tile, Tile::Pacman | Tile::Door);
        if symbol.count > 1 || is_needed || members.len() == 1 {
            return true;
        }
        let mut holders = members.iter().filter(|member| member.has_symbol(&symbol.text));
        match (holders.next(), holders.next()) {
            (Some(only), None) if Some(&*only.path) != named => {
                typos.push((symbol.text.clone(), only.path.clone()));
                false
            }
            _ => true,
        }
    });
    typos
}
