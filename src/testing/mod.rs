//! Helpers that the unit tests share.
//!
//! Tests write a map on one line, with spaces between its rows. [`draft`] and [`maze`] read that
//! form, and [`letters`] writes it. A [`Host`] is one way in which games keep a maze in a file, and
//! [`HOSTS`] lists them all. [`seeded`] and [`messy_text`] serve the property tests.

pub(crate) mod hosts;
mod rule_sets;

pub(crate) use hosts::{HOSTS, Host};
pub(crate) use rule_sets::random_rules;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::game::rules::Steering;
use crate::map::draft::Cell;
use crate::{Dialect, Draft, Maze, Rules};

/// The text of a map whose rows are given with spaces between them.
pub(crate) fn rows(rows: &str) -> String {
    rows.split(' ').flat_map(|row| [row, "\n"]).collect()
}

/// A native draft of these [`rows`].
pub(crate) fn draft(map: &str) -> Draft {
    Draft::from_bytes(rows(map))
}

/// A proptest configuration that generates the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1980), failure_persistence: None, ..Config::default() }
}

/// A small map as people might leave it: odd characters, ragged rows, titles, mixed line ends.
pub(crate) fn messy_text() -> impl Strategy<Value = String> {
    let cell = prop_oneof![
        30 => "[W.]",
        3 => "[PG*]",
        // Invalid tiles, including a zero-width space, a Cyrillic `Р`, a wide character and Esc.
        3 => "[wpg #_xo…\t\u{200b}\u{420}界\x1b]",
    ];
    let after_row = prop_oneof![
        12 => Just(""),
        1 => Just(" "),
        1 => Just("W"),
        1 => Just("\n"),
        1 => Just("\nLevel one"),
    ];
    let line_end = prop_oneof![6 => Just("\n"), 1 => Just("\r\n"), 1 => Just("\r")];
    let (title, indent, side) = ("(Title\n|```\n|\n)?", "(  )?", "W?");
    (1..8_usize, (title, indent, side)).prop_flat_map(move |(width, (title, indent, side))| {
        // Without a wall around them, few such texts would count as a map.
        let border = if side.is_empty() {
            "".into()
        } else {
            format!("{indent}{}\n", "W".repeat(width + 2))
        };
        let row = (prop::collection::vec(cell.clone(), width), after_row.clone(), line_end.clone());
        prop::collection::vec(row, 1..7).prop_map(move |rows| {
            let lines = rows.into_iter().map(|(cells, after_row, line_end)| {
                [&indent, &side, &cells.concat(), &side, after_row, line_end].concat()
            });
            format!("{title}{border}{}{border}", lines.collect::<String>())
        })
    })
}

/// A native maze of these [`rows`].
pub(crate) fn maze(map: &str) -> Maze {
    Maze::new(&draft(map)).expect("a test's map is valid")
}

/// A built-in dialect, or one from a legend such as `#=W,o=*`, or one from the lines of a table.
pub(crate) fn dialect(source: &str) -> Dialect {
    if source.contains('\n') {
        return Dialect::from_settings(&format!("[dialects.own]\n{source}"), "own").unwrap();
    }
    Dialect::built_in(source).unwrap_or_else(|| source.parse().unwrap())
}

/// The first maze of `text`.
pub(crate) fn read(dialect_source: &str, text: &str) -> Draft {
    Draft::all_in(text, &dialect(dialect_source)).swap_remove(0)
}

/// A maze of these [`rows`] in another dialect.
pub(crate) fn maze_in(dialect_source: &str, map: &str) -> Maze {
    Maze::new(&read(dialect_source, &rows(map))).expect("a test's map is valid")
}

/// A draft's rows in the letters of its tiles, with spaces between them; `?` is no tile.
pub(crate) fn letters(draft: &Draft) -> String {
    let letter = |cell| if let Cell::Tile(tile) = cell { tile.symbol() } else { '?' };
    let rows = (0..draft.rows().len()).map(|y| draft.cells(y).map(letter).collect::<String>());
    rows.collect::<Vec<_>>().join(" ")
}

/// The built-in rule set `base`, changed by `keys` as a user would write them. `;` is a line end.
pub(crate) fn rules(base: &str, keys: &str) -> Rules {
    let table = format!("[rule-sets.own]\nbase = '{base}'\n{}", keys.replace(';', "\n"));
    Rules::from_settings(&table, "own").unwrap_or_else(|error| panic!("{error}: {table}"))
}

/// The rule set `turns`, with exactly `ghosts` ghosts whatever the map.
pub(crate) fn turns_with(ghosts: usize, turning: Steering) -> Rules {
    Rules { ghost_count: Some(ghosts as u32), turning, ..Rules::turns() }
}

/// One of the project's `maps`.
pub(crate) fn bundled(name: &str) -> Maze {
    let path = format!("{}/maps/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    maze_in("extended", std::fs::read_to_string(path).unwrap().trim_end())
}
