//! Which dialect a file is in, and which of its mazes is wanted.

use std::path::Path;

use super::Settings;
use crate::lint::is_several_maps;
use crate::map::dialect::{Dialect, Likeness, recognise};
use crate::map::draft::{Draft, Mazes, Obstacle};
use crate::support::text::{count, nearest, visible};

/// The dialect and the maze that the command line asks for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choice {
    pub dialect: Option<Given>,
    /// Counted from 1.
    pub maze: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum Given {
    Name(String),
    Legend(Dialect),
}

/// A choice that cannot be met: what is wrong, and what to do instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadChoice(pub String, pub String);

impl Choice {
    /// The dialect that the command line or the settings give to `map`, if either does.
    pub fn dialect_of(
        &self,
        map: &Path,
        settings: &Settings,
    ) -> Result<Option<Dialect>, BadChoice> {
        match &self.dialect {
            Some(Given::Legend(dialect)) => Ok(Some(dialect.clone())),
            Some(Given::Name(name)) => named(name, settings).map(Some),
            None => Ok(settings.table_for(map).map(|own| own.dialect.clone())),
        }
    }

    /// The one maze that was asked for, or else all.
    pub fn pick(&self, mut drafts: Vec<Draft>) -> Result<Vec<Draft>, BadChoice> {
        let Some(number) = self.maze else {
            return Ok(drafts);
        };
        // A native file of several maps has an error of its own, which says more.
        if number > drafts.len() && drafts[0].obstacle().is_none() && !is_several_maps(&drafts[0]) {
            let held = count(drafts.len(), "maze");
            let message = format!("there is no maze {number}: the file holds {held}");
            return Err(BadChoice(message, "--maze counts from 1".into()));
        }
        Ok(vec![drafts.swap_remove(number.min(drafts.len()) - 1)])
    }
}

/// The dialect that a new file of this name should be in, if its name says.
pub(crate) fn dialect_by_name(path: &Path, settings: &Settings) -> Option<Dialect> {
    let in_settings = settings.table_for(path).map(|own| own.dialect.clone());
    in_settings.or_else(|| super::dialect_of_extension(path))
}

pub(crate) fn named(name: &str, settings: &Settings) -> Result<Dialect, BadChoice> {
    let dialects = settings.dialects();
    let names = || dialects.iter().map(Dialect::name);
    dialects.iter().find(|dialect| dialect.name() == name).cloned().ok_or_else(|| {
        let help = match nearest(name, names()) {
            Some(known) => format!("did you mean `{known}`?"),
            None => format!(
                "there are {}; pacmaze.toml can add more",
                names().collect::<Vec<_>>().join(", ")
            ),
        };
        BadChoice(format!("there is no dialect called `{}`", visible(name)), help)
    })
}

/// The mazes of `file`, which was read from `path` as a native map. The dialect is the `given` one,
/// or else follows from the extension, or else from the content if that has the likeness `guess`.
pub(crate) fn interpret(
    file: Draft,
    path: &Path,
    given: Option<Dialect>,
    guess: Option<Likeness>,
) -> Mazes {
    let dialect = given.or_else(|| by_extension(&file, path)).or_else(|| by_content(&file, guess?));
    match dialect.filter(|dialect| dialect != file.dialect()) {
        Some(dialect) => file.read_as(&dialect),
        None => Mazes { drafts: vec![file], passed_over: Vec::new() },
    }
}

fn by_extension(file: &Draft, path: &Path) -> Option<Dialect> {
    let dialect = super::dialect_of_extension(path)?;
    let is_recognised =
        || recognise(file.text()).is_some_and(|(recognised, _)| recognised == dialect);
    let is_all_tiles = || {
        let draft = file.read_as(&dialect).drafts.swap_remove(0);
        draft.obstacle().is_none() && draft.is_all_tiles()
    };
    let agrees = match file.obstacle() {
        Some(Obstacle::Empty) => true,
        None => false,
        Some(_) => is_recognised() || is_all_tiles(),
    };
    agrees.then_some(dialect)
}

fn by_content(file: &Draft, least: Likeness) -> Option<Dialect> {
    if file.layout().is_clean {
        return None;
    }
    let (dialect, likeness) = recognise(file.text())?;
    (likeness >= least || likeness == Likeness::Possible).then_some(dialect)
}
