//! Writes mazes for game engines and for Tiled, reads them back, draws [`picture`]s of them,
//! and puts them into a web [`page`].
//!
//! [`DataFormat`] names a format and writes it. [`read`] recognises a file by its content as
//! [`Parsed`]. That format's reader returns an [`Import`](import::Import), which becomes a draft in
//! the tiles' letters, or else a [`Fault`]. Nothing here touches the disk: the caller passes a
//! [`ReadLinked`] function, which reads the files that a Tiled map refers to.

mod csv;
mod fault;
mod import;
mod json;
mod numbering;
pub(crate) mod page;
pub(crate) mod picture;
mod syntax;
mod tiled;
mod wording;

use serde_json::Value;

use fault::Fault;
pub(crate) use tiled::{ReadLinked, TILESET_FILE};
use wording::distinct_list;

use crate::design::convert::Converted;
use crate::game::maze::Maze;
use crate::map::dialect::{Dialect, Spec};
use crate::map::draft::{Draft, Obstacle};
use crate::map::grid::{Edges, Ground};
use crate::support::text::visible;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DataFormat {
    Json,
    Csv,
    /// Tiled's XML.
    Tmx,
    /// Tiled's JSON.
    Tmj,
}

/// A file in one of these formats, or the syntax error in it.
enum Parsed<'a> {
    Csv(csv::Sheet<'a>),
    Json(Result<Value, Fault>),
    Tiled(Result<Value, Fault>),
}

impl DataFormat {
    pub fn write(self, maze: &Maze) -> String {
        self.write_with(maze, TILESET_FILE)
    }

    /// The text to save over the file `old`, or else the reason why that would lose more than
    /// the maze in it. The reason can follow "cannot write to FILE: ".
    pub fn replacing(self, maze: &Maze, old: &Draft) -> Result<String, String> {
        // A native map holds nothing but a maze.
        if old.obstacle() == Some(Obstacle::Empty) || Maze::new(old).is_ok() {
            return Ok(self.write(maze));
        }
        let unreadable =
            |fault: Fault| format!("it may hold more than a maze: {}", fault.message());
        let mut image = TILESET_FILE.to_owned();
        let extras = match Parsed::of(old).ok_or("it is not a maze that pacmaze exported")? {
            Parsed::Csv(sheet) => Vec::from_iter(sheet.extra()),
            Parsed::Json(map) => json::extras(&map.map_err(unreadable)?),
            Parsed::Tiled(map) => {
                let map = map.map_err(unreadable)?;
                image = tiled::our_image(&map).map_or(image, str::to_owned);
                tiled::extras(&map)
            }
        };
        if extras.is_empty() {
            return Ok(self.write_with(maze, &image));
        }
        Err(visible(&format!("that would lose {}", distinct_list(extras))))
    }

    /// `image` is the path that a Tiled map gives for its tileset's image.
    fn write_with(self, maze: &Maze, image: &str) -> String {
        match self {
            Self::Json => json::write(maze),
            Self::Csv => csv::write(maze),
            Self::Tmx => tiled::write::tmx(maze, image),
            Self::Tmj => tiled::write::tmj(maze, image),
        }
    }

    /// Whether its numbers stand for the tiles of [`TILESET_FILE`].
    pub fn needs_tileset(self) -> bool {
        matches!(self, Self::Tmx | Self::Tmj)
    }

    /// A remark on each rule of `maze` that matters to a game, and that this format does not
    /// record.
    pub fn losses(self, maze: &Maze) -> Vec<&'static str> {
        let open = maze.open();
        let wrapped = Ground { edges: Edges::Wrap, ..open.clone() };
        let would_wrap = |pos| wrapped.exits(pos).count() > open.exits(pos).count();
        let mut losses = Vec::new();
        if self == Self::Csv && open.cells.iter().any(would_wrap) {
            losses.push(
                "CSV does not record that the edges stop, so open edges are read back as tunnels",
            );
        }
        if !maze.optional_power().is_empty() {
            losses.push("this format does not record that the power pills need not be eaten");
        }
        losses
    }
}

/// Reads the maze in `file`, or gives `None` if the file is in none of these formats. The draft is
/// a new text, not the file's.
///
/// In a Tiled map, a `given` dialect is the legend for the tiles that have no type. Any other
/// file with a given dialect is a plain grid in that dialect, and is not read here.
pub(crate) fn read(
    file: &Draft,
    given: Option<&Dialect>,
    read_linked: ReadLinked,
) -> Option<Result<Converted, Fault>> {
    let own = given.and_then(users_own);
    let import = match Parsed::of(file)? {
        Parsed::Tiled(map) => {
            map.and_then(|map| tiled::read(&map, own.as_ref().map(Dialect::legend), read_linked))
        }
        _ if given.is_some() => return None,
        Parsed::Json(map) => map.and_then(|_| json::read(file.text())),
        Parsed::Csv(sheet) => sheet.import(),
    };
    Some(import.and_then(|import| import.into_draft(own.as_ref())))
}

/// Whether `file` has to be converted to text before it can be edited.
///
/// A Tiled map with a `given` dialect needs no converting if one grid of numbers is its whole maze.
pub(crate) fn needs_converting(file: &Draft, given: Option<&Dialect>) -> bool {
    match (Parsed::of(file), given) {
        (Some(Parsed::Tiled(_)), Some(dialect)) => !is_one_plain_grid(file, dialect),
        (None, _) | (_, Some(_)) => false,
        // With a mistake in it, the table may well be another game's.
        (Some(Parsed::Csv(sheet)), None) => sheet.is_flawless(),
        (Some(_), None) => true,
    }
}

/// Whether scanning the text of a Tiled map finds the same maze as reading its layers does.
fn is_one_plain_grid(file: &Draft, dialect: &Dialect) -> bool {
    let imported = read(file, Some(dialect), &|_| Err(String::new()));
    match (imported, &file.read_as(dialect).drafts[..]) {
        (Some(Ok(Converted { draft, .. })), [scanned]) => {
            scanned.size() == draft.size()
                && draft.size().positions().all(|pos| scanned.tile(pos) == draft.tile(pos))
        }
        _ => false,
    }
}

/// The dialect with just the symbols that the user listed. A built-in dialect has none of those.
fn users_own(dialect: &Dialect) -> Option<Dialect> {
    let legend = dialect.legend().pruned(|_| false);
    let is_built_in = Dialect::all_built_in().contains(dialect);
    (!is_built_in).then(|| Dialect::new(Spec { legend, ..dialect.spec().clone() }))
}

impl<'a> Parsed<'a> {
    fn of(file: &'a Draft) -> Option<Self> {
        if !file.is_whole() || file.layout().is_clean {
            return None;
        }
        let text = file.text();
        match syntax::opening(text)? {
            '<' => tiled::parse_tmx(text).map(Self::Tiled),
            '{' => {
                let parsed = syntax::parse_json(text);
                let has_key = |key: &str| syntax::has_key(&parsed, text, key);
                if has_key("layers") && has_key("tilesets") {
                    Some(Self::Tiled(parsed))
                } else {
                    json::is_ours(has_key).then_some(Self::Json(parsed))
                }
            }
            _ => csv::Sheet::recognise(text).map(Self::Csv),
        }
    }
}

#[cfg(test)]
mod tests;
