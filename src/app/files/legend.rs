//! Corrects the legend in a `[dialects]` table. Every other byte of the settings stays as it is.

use std::io;
use std::ops::Range;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::map::dialect::{Dialect, Tile};
use crate::map::grid::Edges;

/// The bytes to replace, and their replacement.
type Splice = (Range<usize>, String);

/// Moves each symbol to the list of its new tile, in the table called `name`.
pub(crate) fn change_legend(
    name: &str,
    changes: &[(&str, Tile)],
    edges: Edges,
    settings_path: &Path,
) -> io::Result<()> {
    let old = super::read_map(settings_path)?;
    let mut text = old.text().to_owned();
    for (symbol, tile) in changes {
        edit(&mut text, name, |table, text| without(symbol, table, text));
        edit(&mut text, name, |table, text| with(symbol, *tile, table, text));
    }
    let wraps = edges == Edges::Wrap;
    edit(&mut text, name, |table, text| match table.get("wrap") {
        Some(value) => Some((value.span(), wraps.to_string())),
        None => new_key("wrap = false", table, text).filter(|_| !wraps),
    });
    let is_as_wanted = |dialect: Dialect| {
        let has = |(symbol, tile): &(&str, Tile)| dialect.legend().tile_of(symbol) == Some(*tile);
        changes.iter().all(has) && dialect.spec().edges == edges
    };
    if !Dialect::from_settings(&text, name).is_ok_and(is_as_wanted) {
        return Err(io::Error::other(
            "its table has a range or a layout that must be changed by hand",
        ));
    }
    super::save(settings_path, &old.encoding().encode(&text))
}

fn edit(text: &mut String, name: &str, splice: impl Fn(&DeTable, &str) -> Option<Splice>) {
    let found = DeTable::parse(text).ok().and_then(|file| {
        splice(file.get_ref().get("dialects")?.get_ref().get(name)?.get_ref().as_table()?, text)
    });
    if let Some((bytes, new)) = found {
        text.replace_range(bytes, &new);
    }
}

/// Takes the symbol out of its list, with the comma that goes with it.
fn without(symbol: &str, table: &DeTable, text: &str) -> Option<Splice> {
    let is_it =
        |item: &&Spanned<DeValue>| item.get_ref().as_str().unwrap_or(&text[item.span()]) == symbol;
    let lists = Tile::ALL.iter().filter_map(|tile| table.get(tile.key())?.get_ref().as_array());
    let Range { start, end } = lists.flat_map(|list| list.iter()).find(is_it)?.span();
    let bytes = match text[end..].trim_start_matches(' ').strip_prefix(',') {
        Some(rest) => start..text.len() - rest.trim_start_matches(' ').len(),
        None => text[..start].strip_suffix(", ").map_or(start, str::len)..end,
    };
    Some((bytes, String::new()))
}

/// Adds the symbol last, since the editor paints with the first of a list.
fn with(symbol: &str, tile: Tile, table: &DeTable, text: &str) -> Option<Splice> {
    // Every escape of JSON is one of TOML too.
    let quoted = serde_json::json!(symbol);
    let Some(list) = table.get(tile.key()) else {
        return new_key(&format!("{} = [{quoted}]", tile.key()), table, text);
    };
    let (at, new) = match list.get_ref().as_array()?.last() {
        Some(last) => (last.span().end, format!(", {quoted}")),
        None => (list.span().start + 1, quoted.to_string()),
    };
    Some((at..at, new))
}

/// Puts `line` after the table's last line.
fn new_key(line: &str, table: &DeTable, text: &str) -> Option<Splice> {
    let end = table.values().map(|value| value.span().end).max()?;
    let at = text[end..].find(['\r', '\n']).map_or(text.len(), |length| end + length);
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    Some((at..at, format!("{line_end}{line}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changed(text: &str, changes: &[(&str, Tile)], edges: Edges) -> io::Result<String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        change_legend("x", changes, edges, file.path())
            .and_then(|()| std::fs::read_to_string(&file))
    }

    #[test]
    fn only_the_symbols_move() {
        let old =
            "[dialects.x] # mine\r\nwall = [1, 2, '3'] # blue\r\npill = [0]\r\n\r\n[require]\r\n";
        let new = "[dialects.x] # mine\r\nwall = [2] # blue\r\npill = [0, \"1\"]\r\n\
                   door = [\"3\"]\r\nwrap = false\r\n\r\n[require]\r\n";
        let changes = [("1", Tile::Pill), ("3", Tile::Door)];
        assert_eq!(changed(old, &changes, Edges::Stop).unwrap(), new);
    }

    #[test]
    fn a_symbol_inside_a_range_is_refused() {
        let old = "[dialects.x]\nwall = ['1-9']\npill = [0]\n";
        assert!(changed(old, &[("5", Tile::Pill)], Edges::Wrap).is_err());
    }
}
