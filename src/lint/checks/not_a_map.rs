use super::{Analysis, Check, CheckLevel, Detect, Diagnostic, Lead};
use crate::map::dialect::{Likeness, Loader, guess, recognise};
use crate::map::draft::{Draft, Obstacle};

pub(super) const CHECK: Check = Check {
    code: crate::lint::NOT_A_MAP,
    level: CheckLevel::Error,
    summary: "binary data, prose, source code, or a map in another dialect",
    explanation: "A native map is plain text, one row a line, made of the tiles W, P, G, . and \
        *. A map with errors still has a wall around it, or is nearly all tiles and has a start. \
        This file has neither, so it is never fixed. Lint never guesses at a dialect: name one \
        with --dialect, or let `pacmaze detect` write a table for pacmaze.toml.",
    example: ("native", || "%%%%%%%\n%P.o.G%\n%%%%%%%\n".into()),
    detect: Detect::Obstacle(detect),
};

fn detect(obstacle: Obstacle, map: &Analysis) -> Option<Diagnostic> {
    let resave = "if it is a map, save it again as plain text in UTF-8";
    Some(match obstacle {
        Obstacle::Binary => Diagnostic::new("this is binary data, not a map", resave),
        Obstacle::BrokenUtf16 => {
            Diagnostic::new("this starts as UTF-16 text, but is cut short or damaged", resave)
        }
        Obstacle::Prose | Obstacle::Doubtful | Obstacle::OtherDialect => what_it_is(map),
        _ => return None,
    })
}

fn what_it_is(map: &Analysis) -> Diagnostic {
    if let Some(format) = export_format(map.draft.text()) {
        let message = format!("this is {format}, which lint does not read");
        return Diagnostic::new(message, "convert it to text first").leading_to(Lead::Convert);
    }
    let name = map.dialect.name();
    if let Some((dialect, Likeness::Close)) = recognise(map.draft.text())
        && dialect != *map.dialect
    {
        let message = format!("this is a map in the {} dialect", dialect.name());
        return Diagnostic::new(message, "read it in that dialect")
            .leading_to(Lead::Dialect(dialect));
    }
    if let Some(grid) = guessed_grid(map.draft) {
        let (size, line) = (grid.size(), grid.rows()[0].line.number);
        let message = format!("this is not a {name} map, but it has a {size} grid at line {line}");
        return Diagnostic::new(message, "say what its symbols mean").leading_to(Lead::Detect);
    }
    let one_grid =
        "one grid of text, not an engine's scene, layers, bit masks or a list of rectangles";
    if map.dialect.spec().loader == Loader::Strict {
        let native = "a map is rows of W P G . and *, with one P and one G";
        let help = format!("{native}; another game's must be {one_grid}");
        Diagnostic::new("this does not look like a map", help)
    } else {
        let message = format!("found no grid of the {name} dialect's symbols");
        Diagnostic::new(message, format!("a maze must be {one_grid}"))
    }
}

/// Names the format of a file that `convert` reads. This only chooses the advice, so it looks at a
/// few marks, and leaves the parsing to `convert`.
fn export_format(text: &str) -> Option<&'static str> {
    let has_keys = |keys: &[&str]| keys.iter().all(|key| text.contains(&format!("\"{key}\"")));
    match text.trim_start().chars().next()? {
        '<' => (text.contains("<map") && text.contains("tilewidth")).then_some("a Tiled map"),
        '{' if has_keys(&["layers", "tilesets"]) => Some("a Tiled map"),
        '{' => has_keys(&["rows", "wrap", "ghosts"]).then_some("a maze exported as JSON"),
        _ => is_table_of_our_numbers(text).then_some("a maze exported as CSV"),
    }
}

/// In our CSV, the tiles are numbers up to 7. The first is nearly always 0, for a wall, and there
/// is one 5, for Pac-Man, or at least a 6, for a ghost.
fn is_table_of_our_numbers(text: &str) -> bool {
    let table = text.strip_prefix("sep=").unwrap_or(text);
    let cells = table.split([',', ';', '\t', '\r', '\n']).map(|cell| cell.trim_matches([' ', '"']));
    let mut cells = cells.filter(|cell| !cell.is_empty());
    let count = |number| cells.clone().filter(|cell| *cell == number).count();
    cells.clone().all(|cell| matches!(cell.parse(), Ok(-1..=7)))
        && (count("5") == 1 || count("5") == 0 && count("6") > 0)
        && cells.next() == Some("0")
}

fn guessed_grid(draft: &Draft) -> Option<Draft> {
    let grid = draft.maze_in(&guess(draft.text())?.dialect("guess"), 1);
    grid.obstacle().is_none().then_some(grid)
}
