//! A dialect in one argument, as `--legend` takes it: `#=W,o=*,100-199=W`.

use std::str::FromStr;

use super::{Dialect, InvalidDialect, Legend, Spec, Tile};

const HELP: &str = "write pairs such as '#=W,o=*,100-199=W': a symbol or a range, `=`, and one \
    of W P G . * _ (floor) and D (door)";

/// Reads comma-separated pairs, each a symbol or a range of numbers, then `=`, then the
/// [letter](Tile::symbol) of a tile. Unless a pair says otherwise, the native letters keep their
/// meaning and a space is floor, in a maze that uses them.
impl FromStr for Dialect {
    type Err = InvalidDialect;

    fn from_str(text: &str) -> Result<Self, InvalidDialect> {
        let mut pairs: Vec<(&str, Tile)> = Vec::new();
        let mut rest = text;
        while !rest.is_empty() {
            let (symbol, tile, after) = pair(rest).ok_or_else(|| InvalidDialect(HELP.into()))?;
            // Of two pairs for one symbol, the later counts.
            pairs.retain(|(earlier, _)| *earlier != symbol);
            pairs.push((symbol, tile));
            rest = after;
        }
        let mut legend = Legend::default();
        for (symbol, tile) in pairs {
            legend.add(symbol, tile).map_err(|error| InvalidDialect(error.to_string()))?;
        }
        for (symbol, tile) in Self::native().legend().entries() {
            legend.imply(symbol, tile);
        }
        legend.imply(" ", Tile::Floor);
        Ok(Self::new(Spec::new(None, legend)))
    }
}

/// The symbol and the tile of the first pair, and the text after its comma.
fn pair(text: &str) -> Option<(&str, Tile, &str)> {
    // A symbol's first character is taken as it comes, so that `,` and `=` can be symbols too.
    let first = text.chars().next()?.len_utf8();
    let (symbol, after) = text.split_at(first + text[first..].find(['=', ','])?);
    let mut after = after.strip_prefix('=')?.chars();
    let tile = match after.next()? {
        ' ' => Tile::Floor,
        letter => Tile::from_letter(letter.to_ascii_uppercase())?,
    };
    match after.next() {
        None | Some(',') => Some((symbol, tile, after.as_str())),
        Some(_) => None,
    }
}
