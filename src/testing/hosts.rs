//! The ways in which games keep a maze in their files.

use crate::{Dialect, Tile};

/// The text around and between the cells of a maze.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Host {
    pub before: &'static str,
    pub row_start: &'static str,
    pub between_cells: &'static str,
    pub row_end: &'static str,
    pub between_rows: &'static str,
    pub after: &'static str,
    /// The symbol for each of [`LETTERS`].
    pub symbols: [&'static str; 7],
}

impl Host {
    /// Writes `map`, which is rows of tile letters separated by spaces. Other letters are copied.
    pub fn write(&self, map: &str) -> String {
        let rows: Vec<String> = map.split(' ').map(|row| self.write_row(row)).collect();
        [self.before, &rows.join(self.between_rows), self.after].concat()
    }

    fn write_row(&self, row: &str) -> String {
        let symbol = |letter: char| match LETTERS.find(letter) {
            Some(index) => self.symbols[index].to_owned(),
            None => letter.to_string(),
        };
        let cells: Vec<String> = row.chars().map(symbol).collect();
        [self.row_start, &cells.join(self.between_cells), self.row_end].concat()
    }

    pub fn dialect(&self) -> Dialect {
        let tiles = LETTERS.chars().filter_map(Tile::from_letter);
        let list = |(symbol, tile): (&str, Tile)| format!("{} = [{symbol:?}]\n", tile.key());
        let lists: String = self.symbols.into_iter().zip(tiles).map(list).collect();
        Dialect::from_settings(&format!("[dialects.host]\n{lists}"), "host").unwrap()
    }
}

const LETTERS: &str = "W.*_DPG";
const SIGNS: [&str; 7] = ["#", ".", "o", " ", "-", "P", "G"];
const DIGITS: [&str; 7] = ["1", "0", "3", "4", "2", "9", "8"];
const NUMBERS: [&str; 7] = ["100", "2", "3", "0", "1", "4", "10"];
const BLOCKS: [&str; 7] = ["█", "·", "●", " ", "═", "ᗧ", "ᗣ"];
const WORDS: [&str; 7] = ["WALL", "DOT", "BIG", "NONE", "GATE", "PAC", "GHOST"];

pub(crate) const HOSTS: [Host; 22] = [
    BARE,
    BARE_BLOCKS,
    TITLED,
    SPACED,
    SPACED_NUMBERS,
    COMMAS,
    TABS,
    SEMICOLONS,
    JS_STRINGS,
    C_STRINGS,
    JOINED_STRINGS,
    JSON_STRING,
    PYTHON_TEXT,
    JS_TEMPLATE,
    SPACED_STRINGS,
    PYTHON_LISTS,
    C_ARRAY,
    MINIFIED,
    JSON_LISTS,
    JAVA_CHARS,
    LUA_TABLES,
    ONE_LIST,
];

pub(crate) const BARE: Host = Host {
    before: "",
    row_start: "",
    between_cells: "",
    row_end: "",
    between_rows: "\n",
    after: "\n",
    symbols: SIGNS,
};
pub(crate) const BARE_BLOCKS: Host =
    Host { between_rows: "\r\n", after: "", symbols: BLOCKS, ..BARE };
pub(crate) const TITLED: Host = Host { before: "Level 1\n28 31\n", after: "\nspeed: 3\n", ..BARE };
pub(crate) const SPACED: Host = Host { between_cells: " ", ..BARE };
pub(crate) const SPACED_NUMBERS: Host = Host {
    before: "# width 9\n\n",
    between_cells: " ",
    row_end: " ",
    after: "\n# end\n",
    symbols: NUMBERS,
    ..BARE
};
pub(crate) const COMMAS: Host = Host { between_cells: ",", symbols: DIGITS, ..BARE };
pub(crate) const TABS: Host =
    Host { between_cells: "\t", between_rows: "\r\n", after: "\r\n", symbols: NUMBERS, ..BARE };
pub(crate) const SEMICOLONS: Host =
    Host { between_cells: ";", row_end: ";", symbols: WORDS, ..BARE };
pub(crate) const JS_STRINGS: Host = Host {
    before: "// it's it\nconst m = [\n",
    row_start: "  '",
    row_end: "'",
    between_rows: ",\n",
    after: "\n];\ndraw(m, 'red');\n",
    ..BARE
};
pub(crate) const C_STRINGS: Host = Host {
    before: "static const char* m =\n",
    row_start: "    \"",
    row_end: "\"",
    between_rows: " // row\n",
    after: ";\nint x;\n",
    ..BARE
};
pub(crate) const JOINED_STRINGS: Host = Host {
    before: "var m = ",
    row_start: "\"",
    row_end: "\\n\"",
    between_rows: " +\n  ",
    after: ";\n",
    ..BARE
};
pub(crate) const JSON_STRING: Host =
    Host { before: "{\"name\":\"one\",\"map\":\"", between_rows: "\\n", after: "\"}", ..BARE };
pub(crate) const PYTHON_TEXT: Host = Host {
    before: "def f():\n    m = \"\"\"\n",
    row_start: "    ",
    after: "\n    \"\"\"\n",
    ..BARE
};
pub(crate) const JS_TEMPLATE: Host =
    Host { before: "let m = `", after: "`;\n", symbols: BLOCKS, ..BARE };
pub(crate) const SPACED_STRINGS: Host = Host {
    before: "L = [\n",
    row_start: "  '",
    between_cells: " ",
    row_end: "'",
    between_rows: ",\n",
    after: ",\n]\n",
    ..BARE
};
pub(crate) const PYTHON_LISTS: Host = Host {
    before: "# 1 = wall\nboard = [\n",
    row_start: "    [",
    between_cells: ", ",
    row_end: "]",
    between_rows: ",  # row\n",
    after: "\n]\nfps = 60\n",
    symbols: DIGITS,
};
pub(crate) const C_ARRAY: Host = Host {
    before: "int m[][9] = {\r\n",
    row_start: "\t{ ",
    between_cells: ",",
    row_end: " }",
    between_rows: ",\r\n",
    after: ",\r\n};\r\n",
    symbols: NUMBERS,
};
pub(crate) const MINIFIED: Host = Host {
    before: "var a=[1,2,3],m=[",
    row_start: "[",
    between_cells: ",",
    row_end: "]",
    between_rows: ",",
    after: "];f(a)",
    symbols: DIGITS,
};
pub(crate) const JSON_LISTS: Host = Host {
    before: "{\n \"rows\": [\n",
    row_start: "  [\n   ",
    between_cells: ",\n   ",
    row_end: "\n  ]",
    between_rows: ",\n",
    after: "\n ]\n}\n",
    symbols: DIGITS,
};
pub(crate) const JAVA_CHARS: Host = Host {
    before: "char[][] m = {\n",
    row_start: "  {'",
    between_cells: "', '",
    row_end: "'}",
    between_rows: ",\n",
    after: "\n};\n",
    ..BARE
};
pub(crate) const LUA_TABLES: Host = Host {
    before: "m = {\n",
    row_start: "  {",
    between_cells: ", ",
    row_end: "}",
    between_rows: ", -- row\n",
    after: "\n}\n",
    symbols: WORDS,
};
pub(crate) const ONE_LIST: Host = Host {
    before: "const layout = [\n",
    row_start: "  ",
    between_cells: ", ",
    between_rows: ",\n",
    after: "\n]\nlet score = 0\n",
    symbols: DIGITS,
    ..BARE
};
