//! A legend for the author to check: a guess at an unknown file's, or the open file's own again.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use super::{OpenError, Opened, Workspace};
use crate::app::files::{self, Choice, Given, Settings};
use crate::lint::LevelChoices;
use crate::map::dialect::{Dialect, Guess, GuessedSymbol, Spec, Tile};
use crate::map::draft::Draft;

pub(crate) struct GuessedFile {
    pub path: PathBuf,
    /// The maze to show, as the first guess reads it.
    pub maze: Draft,
    pub guess: Guess,
    /// The dialect's name, and the `pacmaze.toml` that has or will have its table.
    pub name: String,
    pub settings_file: PathBuf,
    /// The dialect as that table gives it now, if there is one.
    pub table: Option<Dialect>,
}

impl GuessedFile {
    /// The legend of the open file. The error is a sentence for the author.
    pub fn reopening(workspace: &Workspace) -> Result<Self, String> {
        let dialect = workspace.editor.draft().dialect();
        if Dialect::built_in(dialect.name()).is_some() {
            return Err(format!(
                "The {} dialect is built in, so its legend is fixed",
                dialect.name()
            ));
        }
        let (Some(path), Some(maze)) =
            (workspace.file.origin.file(), workspace.link.maze_in(&workspace.file))
        else {
            return Err("Save this map first".into());
        };
        let settings =
            Settings::around(Some(path)).map_err(|error| OpenError::Settings(error).summary())?;
        let table = files::named(dialect.name(), &settings).ok();
        let Spec { edges, rows, .. } = *dialect.spec();
        Ok(Self {
            path: path.to_owned(),
            guess: Guess { symbols: symbols_of(maze), edges, rows },
            maze: maze.clone(),
            name: table
                .as_ref()
                .map_or_else(|| files::fresh_name(path, &settings), |it| it.name().into()),
            settings_file: files::settings_for(path, &settings),
            table,
        })
    }

    /// The symbols whose meaning differs from that in the table.
    fn changes(&self) -> Vec<(&str, Tile)> {
        let old = |text| self.table.as_ref().and_then(|table| table.legend().tile_of(text));
        let all = self.guess.symbols.iter().map(|symbol| (symbol.text.as_str(), symbol.tile));
        all.filter(|(text, tile)| old(text) != Some(*tile)).collect()
    }

    pub fn is_as_in_its_table(&self) -> bool {
        let has_same_edges = |table: &Dialect| table.spec().edges == self.guess.edges;
        self.changes().is_empty() && self.table.as_ref().is_some_and(has_same_edges)
    }

    /// Symbols that this maze does not use keep their meaning.
    fn dialect(&self) -> Dialect {
        let old = self.maze.dialect();
        let is_listed = |text: &str| self.guess.symbols.iter().any(|symbol| symbol.text == text);
        let listed = self.guess.symbols.iter().map(|symbol| (symbol.text.as_str(), symbol.tile));
        let all = listed.chain(old.legend().entries().filter(|(text, _)| !is_listed(text)));
        let legend = all.map(|(text, tile)| (text.to_owned(), tile)).collect();
        let name = Some(self.name.clone());
        Dialect::new(Spec { name, legend, edges: self.guess.edges, ..old.spec().clone() })
    }

    /// Opens the file with the author's corrections, for now only.
    pub fn open(&self, levels: &LevelChoices) -> Result<Opened, OpenError> {
        self.open_in(Given::Legend(self.dialect()), levels)
    }

    /// Opens the file once [`Self::write_table`] has succeeded.
    pub fn open_by_table(&self, levels: &LevelChoices) -> Result<Opened, OpenError> {
        self.open_in(Given::Name(self.name.clone()), levels)
    }

    fn open_in(&self, dialect: Given, levels: &LevelChoices) -> Result<Opened, OpenError> {
        let choice = Choice { dialect: Some(dialect), maze: Some(self.maze.number().maze) };
        Opened::from_path(&self.path, levels, &choice)
    }

    /// Adds the dialect to the settings, or changes its table there.
    pub fn write_table(&self) -> io::Result<()> {
        match self.table {
            Some(_) => files::change_legend(
                &self.name,
                &self.changes(),
                self.guess.edges,
                &self.settings_file,
            ),
            None => files::append_table(&self.dialect(), &self.path, &self.settings_file),
        }
    }
}

/// The commonest first. A symbol that the legend lacks is in doubt.
fn symbols_of(maze: &Draft) -> Vec<GuessedSymbol> {
    let mut counts = BTreeMap::<String, usize>::new();
    for text in maze.size().positions().filter_map(|pos| maze.spelling(pos)) {
        *counts.entry(text.into_owned()).or_default() += 1;
    }
    let symbol = |(text, count): (String, usize)| {
        let tile = maze.dialect().legend().tile_of(&text);
        GuessedSymbol {
            text,
            tile: tile.unwrap_or(Tile::Other),
            count,
            is_doubtful: tile.is_none(),
        }
    };
    let mut symbols = Vec::from_iter(counts.into_iter().map(symbol));
    symbols.sort_by_key(|symbol| std::cmp::Reverse(symbol.count));
    symbols
}
