//! The ways in which games keep a maze in their files.

use crate::{Dialect, Tile};

/// Each part is text; a row is `open`, its cells with `between` them, and `close`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Host {
    pub before: &'static str,
    /// `open`, `between` and `close`.
    pub row: [&'static str; 3],
    pub between_rows: &'static str,
    pub after: &'static str,
    /// For the letters `W.*_DPG`.
    pub symbols: [&'static str; 7],
}

const SIGNS: [&str; 7] = ["#", ".", "o", " ", "-", "P", "G"];
const DIGITS: [&str; 7] = ["1", "0", "3", "4", "2", "9", "8"];
const NUMBERS: [&str; 7] = ["100", "2", "3", "0", "1", "4", "10"];
const BLOCKS: [&str; 7] = ["█", "·", "●", " ", "═", "ᗧ", "ᗣ"];
const WORDS: [&str; 7] = ["WALL", "DOT", "BIG", "NONE", "GATE", "PAC", "GHOST"];

const fn host(
    before: &'static str,
    row: [&'static str; 3],
    between_rows: &'static str,
    after: &'static str,
    symbols: [&'static str; 7],
) -> Host {
    Host { before, row, between_rows, after, symbols }
}

#[rustfmt::skip]
pub(crate) const HOSTS: [Host; 22] = [
    host("", ["", "", ""], "\n", "\n", SIGNS),
    host("", ["", "", ""], "\r\n", "", BLOCKS),
    host("Level 1\n28 31\n", ["", "", ""], "\n", "\nspeed: 3\n", SIGNS),
    host("", ["", " ", ""], "\n", "\n", SIGNS),
    host("# width 9\n\n", ["", " ", " "], "\n", "\n# end\n", NUMBERS),
    host("", ["", ",", ""], "\n", "\n", DIGITS),
    host("", ["", "\t", ""], "\r\n", "\r\n", NUMBERS),
    host("", ["", ";", ";"], "\n", "\n", WORDS),
    host("// it's it\nconst m = [\n", ["  '", "", "'"], ",\n", "\n];\ndraw(m, 'red');\n", SIGNS),
    host("static const char* m =\n", ["    \"", "", "\""], " // row\n", ";\nint x;\n", SIGNS),
    host("var m = ", ["\"", "", "\\n\""], " +\n  ", ";\n", SIGNS),
    host("{\"name\":\"one\",\"map\":\"", ["", "", ""], "\\n", "\"}", SIGNS),
    host("def f():\n    m = \"\"\"\n", ["    ", "", ""], "\n", "\n    \"\"\"\n", SIGNS),
    host("let m = `", ["", "", ""], "\n", "`;\n", BLOCKS),
    host("L = [\n", ["  '", " ", "'"], ",\n", ",\n]\n", SIGNS),
    host("# 1 = wall\nboard = [\n", ["    [", ", ", "]"], ",  # row\n", "\n]\nfps = 60\n", DIGITS),
    host("int m[][9] = {\r\n", ["\t{ ", ",", " }"], ",\r\n", ",\r\n};\r\n", NUMBERS),
    host("var a=[1,2,3],m=[", ["[", ",", "]"], ",", "];f(a)", DIGITS),
    host("{\n \"rows\": [\n", ["  [\n   ", ",\n   ", "\n  ]"], ",\n", "\n ]\n}\n", DIGITS),
    host("char[][] m = {\n", ["  {'", "', '", "'}"], ",\n", "\n};\n", SIGNS),
    host("m = {\n", ["  {", ", ", "}"], ", -- row\n", "\n}\n", WORDS),
    host("const layout = [\n", ["  ", ", ", ""], ",\n", "\n]\nlet score = 0\n", DIGITS),
];

impl Host {
    /// `map` is rows of the tiles' letters, with spaces between them. Other letters stay.
    pub fn write(&self, map: &str) -> String {
        let [open, between, close] = self.row;
        let symbol = |letter: char| match "W.*_DPG".find(letter) {
            Some(index) => self.symbols[index].to_owned(),
            None => letter.to_string(),
        };
        let row = |row: &str| {
            format!("{open}{}{close}", row.chars().map(symbol).collect::<Vec<_>>().join(between))
        };
        let rows: Vec<String> = map.split(' ').map(row).collect();
        [self.before, &rows.join(self.between_rows), self.after].concat()
    }

    pub fn dialect(&self) -> Dialect {
        let tiles = "W.*_DPG".chars().filter_map(Tile::from_letter);
        let list = |(symbol, tile): (&str, Tile)| format!("{} = [{symbol:?}]\n", tile.key());
        let lists: String = self.symbols.into_iter().zip(tiles).map(list).collect();
        Dialect::from_settings(&format!("[dialects.host]\n{lists}"), "host").unwrap()
    }
}
