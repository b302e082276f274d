use super::starts::keep_first;
use super::{Analysis, Change, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Lead, Safety};
use crate::map::dialect::{Dialect, quote, recognise};
use crate::map::draft::{Cell, Draft, Span, Tile, Typo};
use crate::support::text::{steers_terminal, thousands};

pub(super) const CHECK: Check = Check {
    code: "invalid-tile",
    level: CheckLevel::Error,
    summary: "a symbol that is not a tile",
    explanation: "The tiles of a native map are W (wall), P (Pac-Man), G (the ghosts' den), . \
        (pill) and * (power pill), and there is no empty floor; another dialect has the tiles of \
        its own legend. --fix corrects lower case and a word processor's ellipsis. --unsafe-fixes \
        also replaces floor, look-alike letters and other games' walls.",
    example: ("native", || "WWWWWWW\nWP. .GW\nWWWWWWW\n".into()),
    detect: Detect::Text(detect),
};

/// The help names this many of a tile's symbols.
const MOST_NAMED: usize = 4;

fn detect(map: &Analysis, findings: &mut CheckOutput) {
    let draft = map.draft;
    if draft.layout().is_clean {
        return;
    }
    let separator = draft.layout().separator(draft.text()).filter(|_| !draft.is_scanned());
    let most_places = findings.most_places;
    for (symbol, rows) in draft.bad_symbols() {
        findings.add_with(|| {
            let message = match rows.values().sum() {
                1 => format!("{} is not a tile", describe(symbol)),
                times => format!("{} is not a tile ({} times)", describe(symbol), thousands(times)),
            };
            let spans = places(draft, symbol, rows.keys().copied(), most_places);
            match symbol.parse::<char>() {
                Ok(ch) if separator == Some(ch) => between_cells(message, spans),
                Ok(ch) if !draft.is_scanned() => typo(map, ch, message, spans),
                _ => not_in_legend(map, message, spans),
            }
        });
    }
}

/// The first `most` places of a bad symbol in these `rows`. Adjacent cells count as one place.
fn places(
    draft: &Draft,
    symbol: &str,
    rows: impl Iterator<Item = usize>,
    most: usize,
) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    for row in rows.map(|y| &draft.rows()[y]) {
        for bytes in row.faults().filter(|bytes| draft.symbol_in(bytes.clone()) == symbol) {
            if spans.len() == most {
                return spans;
            }
            let span = row.span_of(draft.text(), bytes);
            if !spans.last_mut().is_some_and(|last| last.absorb(&span)) {
                spans.push(span);
            }
        }
    }
    spans
}

fn describe(symbol: &str) -> String {
    let Ok(ch) = symbol.parse::<char>() else {
        return quote(symbol);
    };
    let code = u32::from(ch);
    match ch {
        _ if ch.is_ascii_graphic() || ch == ' ' || ch == '\t' => quote(symbol),
        _ if steers_terminal(ch) => format!("the control character U+{code:04X}"),
        _ if ch.is_whitespace() => format!("the special space U+{code:04X}"),
        _ if Typo::of(ch) == Typo::Invisible => format!("the invisible character U+{code:04X}"),
        _ => format!("`{ch}` (U+{code:04X})"),
    }
}

fn between_cells(message: String, spans: Vec<Span>) -> Diagnostic {
    let help = "cells stand side by side, with nothing between them; \
        was this saved from a spreadsheet?";
    let fault = Diagnostic::new(message, help).at(spans, "between cells");
    fault.fixed_by(Safety::Unsafe, "remove the separators", Change::Delete)
}

/// A symbol in the wrong case may be one that the legend lacks, so no fix here is safe.
fn not_in_legend(map: &Analysis, message: String, spans: Vec<Span>) -> Diagnostic {
    let meant = spans.first().and_then(|span| map.draft.cell(map.draft.nearest_cell(span)));
    let help = format!("{}; or add it to the legend", choices(map.dialect));
    let fault = Diagnostic::new(message, help).at(spans, "not a tile");
    match meant {
        Some(Cell::Meant(tile)) => {
            fault.fixed_by(Safety::Lossy, &format!("make it {}", tile.noun()), Change::Write(tile))
        }
        _ => fault,
    }
}

fn choices(dialect: &Dialect) -> String {
    let legend = dialect.legend();
    let choice = |tile: Tile| {
        let symbols =
            legend.symbols(tile).take(MOST_NAMED).map(|symbol| quote(legend.text(symbol)));
        let more = if legend.symbols(tile).nth(MOST_NAMED).is_some() { " ..." } else { "" };
        format!("{}{more} ({})", symbols.collect::<Vec<_>>().join(" "), tile.key())
    };
    format!("use {}", legend.tiles().map(choice).collect::<Vec<_>>().join(", "))
}

/// A character of a native map.
fn typo(map: &Analysis, ch: char, message: String, spans: Vec<Span>) -> Diagnostic {
    let mut fault = Diagnostic::new(message, help(Typo::of(ch))).at(spans, "not a tile");
    if "_D".contains(ch)
        && let Some((dialect, _)) = recognise(map.draft.text())
    {
        let help = format!("{}; the {} dialect has floor and doors", fault.help(), dialect.name());
        fault = fault.with_help(help).leading_to(Lead::FloorAndDoors(dialect));
    }
    with_fix(fault, ch, map)
}

fn help(typo: Typo) -> String {
    match typo {
        Typo::LowerCase(tile) => {
            format!("tiles are upper case, not lower case: write `{}`", tile.symbol())
        }
        Typo::LookAlike(tile) => format!(
            "it only looks like `{0}`, and likely came from a word processor: type a plain `{0}`",
            tile.symbol()
        ),
        Typo::Ellipsis => {
            "a word processor joined three pills into an ellipsis: write `...`".into()
        }
        Typo::OtherGame(tile) => format!("a {} is written `{}`", tile.noun(), tile.symbol()),
        Typo::Floor => {
            "there is no empty floor: write `.` for a corridor with a pill, or `W` for a wall"
                .into()
        }
        Typo::Invisible => {
            "it likely came along from a web page or a word processor: delete it".into()
        }
        Typo::Unknown => {
            "use W (wall), P (Pac-Man), G (ghost den), . (pill) or * (power pill)".into()
        }
    }
}

fn with_fix(fault: Diagnostic, ch: char, map: &Analysis) -> Diagnostic {
    let typo = Typo::of(ch);
    if let Some(tile) = typo.tile().filter(|tile| tile.is_start())
        && map.starts(tile).all().count() > 1
    {
        // Writing the tile would bring a duplicate, so only the first start becomes it.
        let first = map.starts(tile).all().next().and_then(|pos| map.draft.spelling(pos));
        return if first.is_some_and(|symbol| symbol.starts_with(ch)) {
            keep_first(fault, map, tile)
        } else {
            fault.fixed_by(Safety::Unsafe, "make it a pill", Change::Write(Tile::Pill))
        };
    }
    let cells: usize =
        fault.spans().iter().filter_map(|span| map.draft.run(span)).map(|run| run.x.len()).sum();
    // An ellipsis that the row has room for only as one cell was not meant as three.
    let fits_as_meant =
        cells == typo.cells() * fault.spans().iter().map(Span::length).sum::<usize>();
    match (typo, typo.tile()) {
        (Typo::Invisible, _) if fits_as_meant => {
            fault.fixed_by(Safety::Safe, "delete it", Change::Delete)
        }
        (_, None) => fault,
        (Typo::LowerCase(_) | Typo::Ellipsis, Some(tile)) if fits_as_meant => {
            fault.fixed_by(Safety::Safe, "write the tile that was meant", Change::Write(tile))
        }
        (_, Some(tile)) => {
            let title = "write the tile that was likely meant";
            fault.fixed_by(Safety::Unsafe, title, Change::Write(tile))
        }
    }
}
