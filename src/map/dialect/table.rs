//! A dialect as a `[dialects.NAME]` table of `pacmaze.toml`, read and written.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::{Dialect, InvalidDialect, Legend, MAX_SIDE, PowerPills, Rows, Spec, Tile};
use crate::map::grid::{Edges, Pos};
use crate::support::mistake::Mistake;
use crate::support::text::{nearest, steers_terminal, visible};

/// A table as it stands in the file, with the position of each value for error messages.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DialectTable {
    pub files: Vec<Spanned<String>>,
    wall: SymbolList,
    pill: SymbolList,
    power: SymbolList,
    floor: SymbolList,
    door: SymbolList,
    pacman: SymbolList,
    ghost: SymbolList,
    other: SymbolList,
    wrap: Option<Spanned<bool>>,
    ragged: Option<Spanned<bool>>,
    #[serde(rename = "power-needed")]
    power_needed: Option<Spanned<bool>>,
    start: Option<Spanned<StartKey>>,
    den: Option<Spanned<DenKey>>,
}

type SymbolList = Vec<Spanned<SymbolKey>>;

/// A symbol. Where a game's cells are numbers, users write `wall = [1]` without the quotes.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a symbol in quotes, such as \"#\"")]
enum SymbolKey {
    Text(String),
    Number(i64),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StartKey {
    row: usize,
    column: usize,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a cell such as { row = 2, column = 5 }, or a list of such cells")]
enum DenKey {
    One(StartKey),
    Several(Vec<StartKey>),
}

impl DialectTable {
    pub fn dialect(&self, name: &Spanned<String>) -> Result<Dialect, Mistake> {
        if let Some(dialect) = Dialect::built_in(name.get_ref()) {
            self.require_only_files(name.get_ref())?;
            return Ok(dialect);
        }
        Ok(Dialect::new(self.spec(name)?))
    }

    /// Where `start` or `den` is written.
    pub fn place_of(&self, start: Tile) -> Option<Range<usize>> {
        match start {
            Tile::Pacman => self.start.as_ref().map(Spanned::span),
            _ => self.den.as_ref().map(Spanned::span),
        }
    }

    fn spec(&self, name: &Spanned<String>) -> Result<Spec, Mistake> {
        let mut symbols: Vec<_> = self.symbols().collect();
        // In the file's order, so that of two lists the later is blamed.
        symbols.sort_by_key(|(written, _)| written.span().start);
        let mut legend = Legend::default();
        for (written, tile) in symbols {
            let text = match written.get_ref() {
                SymbolKey::Text(text) => text.clone(),
                SymbolKey::Number(number) => number.to_string(),
            };
            let help = r#"put each symbol in one list; a range of numbers is written "100-199""#;
            legend.add(&text, tile).map_err(|error| Mistake::new(error, help, written.span()))?;
        }
        if legend.tiles().next().is_none() {
            return Err(unknown_name(name));
        }
        let wraps = self.wrap.as_ref().is_none_or(|wrap| *wrap.get_ref());
        let is_ragged = self.ragged.as_ref().is_some_and(|ragged| *ragged.get_ref());
        let needs_power = self.power_needed.as_ref().is_none_or(|needed| *needed.get_ref());
        Ok(Spec {
            power_pills: if needs_power { PowerPills::Needed } else { PowerPills::Optional },
            edges: if wraps { Edges::Wrap } else { Edges::Stop },
            rows: if is_ragged { Rows::Ragged } else { Rows::Even },
            start: self.start.as_ref().map(|it| position(it.get_ref(), it.span())).transpose()?,
            dens: self.den.as_ref().map(dens).transpose()?.unwrap_or_default(),
            ..Spec::new(Some(name.get_ref()), legend)
        })
    }

    fn symbols(&self) -> impl Iterator<Item = (&Spanned<SymbolKey>, Tile)> {
        let lists = [
            (&self.wall, Tile::Wall),
            (&self.pill, Tile::Pill),
            (&self.power, Tile::PowerPill),
            (&self.floor, Tile::Floor),
            (&self.door, Tile::Door),
            (&self.pacman, Tile::Pacman),
            (&self.ghost, Tile::Den),
            (&self.other, Tile::Other),
        ];
        lists.into_iter().flat_map(|(list, tile)| list.iter().map(move |symbol| (symbol, tile)))
    }

    fn require_only_files(&self, name: &str) -> Result<(), Mistake> {
        let flags = [&self.wrap, &self.ragged, &self.power_needed];
        let flags = flags.into_iter().flatten().map(Spanned::span);
        let cells = [Tile::Pacman, Tile::Den].into_iter().filter_map(|tile| self.place_of(tile));
        let mut others =
            self.symbols().map(|(written, _)| written.span()).chain(flags).chain(cells);
        let Some(place) = others.next() else {
            return Ok(());
        };
        let message = format!("`{name}` is built in, and takes only `files`");
        Err(Mistake::new(message, "give your own dialect another name", place))
    }
}

fn unknown_name(name: &Spanned<String>) -> Mistake {
    let typed = visible(name.get_ref());
    let help = match nearest(&typed, Dialect::all_built_in().iter().map(Dialect::name)) {
        Some(known) => format!("did you mean `{known}`?"),
        None => r##"list its symbols, as in wall = ["#"]; `pacmaze detect` guesses them"##.into(),
    };
    let message = format!("`{typed}` is not a built-in dialect, and lists no symbols");
    Mistake::new(message, help, name.span())
}

fn dens(key: &Spanned<DenKey>) -> Result<Vec<Pos>, Mistake> {
    let cells = match key.get_ref() {
        DenKey::One(cell) => std::slice::from_ref(cell),
        DenKey::Several(cells) => cells,
    };
    let dens: Result<BTreeSet<Pos>, _> = cells.iter().map(|it| position(it, key.span())).collect();
    Ok(Vec::from_iter(dens?))
}

fn position(cell: &StartKey, place: Range<usize>) -> Result<Pos, Mistake> {
    let StartKey { row, column } = *cell;
    let numbers = 1..=MAX_SIDE;
    if !numbers.contains(&row) || !numbers.contains(&column) {
        let help = "rows and columns count from 1, at the maze's top left corner";
        return Err(Mistake::new("no maze has this cell", help, place));
    }
    Ok(Pos::new(column - 1, row - 1))
}

/// The dialect of the table with this `name`. Other settings are passed over.
pub(super) fn find(settings: &str, name: &str) -> Result<Dialect, Mistake> {
    #[derive(Deserialize)]
    struct DialectTables {
        #[serde(default)]
        dialects: BTreeMap<Spanned<String>, DialectTable>,
    }
    let settings: DialectTables =
        toml::from_str(settings).map_err(|error| Mistake::of_syntax(&error, ""))?;
    match settings.dialects.iter().find(|(known, _)| known.get_ref() == name) {
        Some((name, table)) => table.dialect(name),
        None => Err(Mistake::new(format!("there is no table [dialects.{name}]"), "", 0..0)),
    }
}

impl Dialect {
    /// The dialect of the table `[dialects.NAME]` in the text of a `pacmaze.toml`.
    pub fn from_settings(settings: &str, name: &str) -> Result<Self, InvalidDialect> {
        find(settings, name).map_err(|mistake| InvalidDialect(mistake.message))
    }

    /// The table that gives this dialect to the files that `patterns` match.
    pub(crate) fn to_table(&self, patterns: &[&str]) -> String {
        let spec = self.spec();
        let name = self.name();
        let is_bare = name.chars().all(|ch| ch.is_ascii_alphanumeric() || "-_".contains(ch));
        let key = if is_bare && !name.is_empty() { name.to_owned() } else { string(name) };
        let mut table = format!("[dialects.{key}]\nfiles = {}\n", array(patterns.iter().copied()));
        if Self::built_in(name).is_some() {
            return table;
        }
        for tile in spec.legend.tiles() {
            let symbols = spec.legend.symbols(tile).map(|symbol| spec.legend.text(symbol));
            let _ = writeln!(table, "{} = {}", tile.key(), array(symbols));
        }
        if spec.edges == Edges::Stop {
            table += "wrap = false\n";
        }
        if spec.rows == Rows::Ragged {
            table += "ragged = true\n";
        }
        if spec.power_pills == PowerPills::Optional {
            table += "power-needed = false\n";
        }
        let cell = |pos: &Pos| format!("{{ row = {}, column = {} }}", pos.row(), pos.column());
        for (key, tile) in [("start", Tile::Pacman), ("den", Tile::Den)] {
            match &Vec::from_iter(self.fixed(tile).iter().map(cell))[..] {
                [] => {}
                [one] => table += &format!("{key} = {one}\n"),
                several => table += &format!("{key} = [{}]\n", several.join(", ")),
            }
        }
        table
    }
}

fn array<'a>(items: impl Iterator<Item = &'a str>) -> String {
    format!("[{}]", items.map(string).collect::<Vec<_>>().join(", "))
}

/// A TOML string. The table is printed, so characters that control a terminal are escaped too.
fn string(text: &str) -> String {
    let escaped = |ch: char| match ch {
        '"' | '\\' => format!("\\{ch}"),
        _ if steers_terminal(ch) => format!("\\u{:04X}", u32::from(ch)),
        _ => ch.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
