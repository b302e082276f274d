//! What a symbol's spelling and the text around a maze say about its role.
//!
//! Many games name their symbols (`Tile.WALL`), or explain them in a comment (`0 = dot, 1 = wall`)
//! or in constants (`WALL = 1`). Such a statement is believed only if the maze agrees on its wall.

use std::collections::BTreeMap;

use super::GuessedSymbol;
use crate::map::dialect::Tile;

/// What games usually mean by a character.
const USUAL: [(&str, Tile); 7] = [
    (".·•", Tile::Pill),
    ("oO*", Tile::PowerPill),
    ("P@", Tile::Pacman),
    ("G", Tile::Den),
    ("-=~^D", Tile::Door),
    (" _", Tile::Floor),
    ("#WX%█", Tile::Wall),
];

/// The legend of "so_long", a school exercise that many small games are built on.
const SO_LONG: [(&str, Tile); 5] = [
    ("1", Tile::Wall),
    ("0", Tile::Floor),
    ("C", Tile::Pill),
    ("E", Tile::Other),
    ("P", Tile::Pacman),
];

/// The words that games use for each tile, without a plural `s`.
const WORDS: [(&str, Tile); 8] = [
    ("door gate", Tile::Door),
    ("power energizer energiser super big large capsule powerup", Tile::PowerPill),
    ("wall", Tile::Wall),
    ("dot pellet pill food coin biscuit", Tile::Pill),
    ("empty blank floor nothing none", Tile::Floor),
    ("pacman man player", Tile::Pacman),
    ("ghost enemy enemie monster blinky pinky inky clyde", Tile::Den),
    ("fruit cherry portal teleport teleporter", Tile::Other),
];
/// A name with one of these words settles nothing. The ghosts' house may be a door, floor or a
/// start, and an invisible wall may stop only the ghosts.
const VAGUE_WORDS: &str = "house home lair pen box area zone room cage only invisible fake";
/// Words that the name of a constant may have beside the name of a tile.
const FILLER_WORDS: &str = "tile cell type char id pac";

/// The statements of one legend stand within this many lines of the one about the wall.
const LINES_OF_A_LEGEND: usize = 12;
const LONGEST_STATEMENT: usize = 80;

/// What games usually mean by this symbol.
pub(super) fn usual(symbol: &str) -> Option<Tile> {
    let is_among = |characters: &str| symbol.chars().count() == 1 && characters.contains(symbol);
    USUAL.into_iter().find(|(characters, _)| is_among(characters)).map(|(_, tile)| tile)
}

/// The first letter of the name or the colour of one of the arcade game's ghosts.
pub(super) fn is_ghost_initial(symbol: &str) -> bool {
    symbol.len() == 1 && "bpicrBPICR".contains(symbol)
}

/// Corrects the guessed `symbols` by what `text` states. A role is sure where the statement and
/// the maze agree, and doubtful where they do not.
pub(super) fn apply_statements(symbols: &mut [GuessedSymbol], text: &str) {
    let mut stated = stated_roles(symbols, text);
    stated.retain(|index, tile| *tile != Tile::Pacman || symbols[*index].count == 1);
    let states = |tile| stated.values().any(|stated| *stated == tile);
    let stated_pills = stated.values().filter(|tile| **tile == Tile::Pill).count();
    for (index, symbol) in symbols.iter_mut().enumerate() {
        match (stated.get(&index), symbol.tile) {
            // A game that calls its corridors empty, and has no symbol for pills, fills them with
            // pills.
            (Some(Tile::Floor), Tile::Pill) if !states(Tile::Pill) => symbol.is_doubtful = true,
            // Some games call a power pill a pellet, and an ordinary pill a dot.
            (Some(Tile::Pill), Tile::PowerPill) if stated_pills > 1 => symbol.is_doubtful = true,
            (Some(&tile), guessed) => {
                symbol.is_doubtful = tile != guessed;
                symbol.tile = tile;
            }
            (None, Tile::Pill) if states(Tile::Pill) => {
                (symbol.tile, symbol.is_doubtful) = (Tile::Floor, true);
            }
            (None, Tile::Pacman) if states(Tile::Pacman) => {
                (symbol.tile, symbol.is_doubtful) = (Tile::Other, true);
            }
            (None, _) => {}
        }
    }
}

/// The stated role of each symbol, by its index. A symbol with conflicting statements gets none.
fn stated_roles(symbols: &[GuessedSymbol], text: &str) -> BTreeMap<usize, Tile> {
    let index_of = |text: &str| symbols.iter().position(|known| known.text == text);
    let so_long = SO_LONG.iter().map(|(text, tile)| Some((index_of(text)?, *tile)));
    if let Some(roles) = so_long.collect::<Option<BTreeMap<_, _>>>()
        && index_of("1").is_some_and(|index| symbols[index].tile == Tile::Wall)
    {
        return roles;
    }
    let named = symbols.iter().enumerate().filter_map(|(index, symbol)| {
        Some((0, index, tile_named(symbol.text.rsplit(['.', ':']).next()?)?))
    });
    let written = text.lines().enumerate().flat_map(|(line, text)| {
        let statements = text.split([',', ';']).filter_map(statement);
        statements.flat_map(move |(symbols, tile)| {
            symbols.into_iter().filter_map(move |symbol| Some((line, index_of(symbol)?, tile)))
        })
    });
    let statements: Vec<(usize, usize, Tile)> = named.chain(written).collect();
    let is_of_wall = |&&(_, index, tile): &&(usize, usize, Tile)| {
        tile == Tile::Wall && symbols[index].tile == Tile::Wall
    };
    let Some((wall_line, ..)) = statements.iter().find(is_of_wall) else {
        return BTreeMap::new();
    };
    let mut roles = BTreeMap::new();
    for (line, index, tile) in &statements {
        if line.abs_diff(*wall_line) <= LINES_OF_A_LEGEND {
            let role = roles.entry(*index).or_insert(Some(*tile));
            *role = role.filter(|earlier| earlier == tile);
        }
    }
    roles.into_iter().filter_map(|(index, role)| Some((index, role?))).collect()
}

/// The symbols and the tile of `1 = wall`, `'#': wall`, `| and - -> walls` or `WALL = 1`.
fn statement(piece: &str) -> Option<(Vec<&str>, Tile)> {
    if piece.len() > LONGEST_STATEMENT || piece.trim_start().starts_with("case ") {
        return None;
    }
    let separators = ["->", "=", " - ", ":"];
    let (left, right) = separators.iter().find_map(|separator| piece.rsplit_once(separator))?;
    // A remark in brackets may stand between the symbols and their meaning.
    let left = left.split_once(" (").map_or(left, |(before, _)| before);
    let mut backwards = left.split_whitespace().rev();
    let last = backwards.next()?;
    if let Some(tile) = tile_of_constant(last) {
        return Some((vec![unquoted(right.split_whitespace().next()?)], tile));
    }
    let mut symbols = vec![unquoted(last.strip_prefix("//").unwrap_or(last))];
    while let (Some("and" | "or"), Some(symbol)) = (backwards.next(), backwards.next()) {
        symbols.push(unquoted(symbol));
    }
    Some((symbols, tile_named(right)?))
}

/// The tile of a constant such as `TILE_WALL`. `WALL_SIZE` has none.
fn tile_of_constant(name: &str) -> Option<Tile> {
    let is_known = |word: &String| is_among(word, FILLER_WORDS) || tile_of_word(word).is_some();
    let is_constant = !name.contains(char::is_lowercase) && words(name).iter().all(is_known);
    if is_constant { tile_named(name) } else { None }
}

fn unquoted(word: &str) -> &str {
    word.trim_matches(['"', '\'', '`'])
}

/// The one tile that a name such as `POWER_PELLET` or `empty (no dot)` stands for.
fn tile_named(name: &str) -> Option<Tile> {
    let words = words(name);
    let mut tiles: Vec<Tile> = words.iter().filter_map(|word| tile_of_word(word)).collect();
    let has_word = |list| words.iter().any(|word| is_among(word, list));
    if has_word("no without eaten") {
        return tiles.contains(&Tile::Pill).then_some(Tile::Floor);
    }
    // These two are named after other tiles, as in "ghost door" and "power pellet".
    if let Some(tile) = [Tile::Door, Tile::PowerPill].into_iter().find(|tile| tiles.contains(tile))
    {
        return Some(tile);
    }
    tiles.dedup();
    match tiles[..] {
        [tile] if !has_word(VAGUE_WORDS) => Some(tile),
        _ => None,
    }
}

fn tile_of_word(word: &str) -> Option<Tile> {
    let singular = word.strip_suffix('s').unwrap_or(word);
    WORDS.into_iter().find(|(list, _)| is_among(singular, list)).map(|(_, tile)| tile)
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// The words of a phrase or an identifier, in lower case.
fn words(name: &str) -> Vec<String> {
    let characters: Vec<char> = name.chars().collect();
    let in_one_word = |left: &char, right: &char| {
        left.is_alphabetic()
            && right.is_alphabetic()
            && (left.is_uppercase() || right.is_lowercase())
    };
    let words = characters.chunk_by(in_one_word).filter(|word| word[0].is_alphabetic());
    words.map(|word| String::from_iter(word).to_lowercase()).collect()
}
