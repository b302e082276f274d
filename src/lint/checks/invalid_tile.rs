use std::collections::BTreeMap;

use super::{Analysis, Change, Check, Detect, Diagnostic, Findings, Level, Safety, keep_first};
use crate::map::{Slip, Span, Tile};
use crate::text::{steers_terminal, thousands};

pub(super) const CHECK: Check = Check {
    code: "invalid-tile",
    level: Level::Error,
    summary: "a character that is no tile",
    explanation: "The tiles are W (wall), P (Pac-Man), G (the ghosts' den), . (pill) and * (power pill). \
        There is no empty floor. Lower case and a word processor's ellipsis are mended by \
        --fix; floor, look-alike letters and other games' walls by --unsafe-fixes.",
    example: || "WWWWWWW\nWP. .GW\nWWWWWWW\n".into(),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, found: &mut Findings) {
    let text = map.draft.text();
    let mut places = BTreeMap::<char, Vec<Span>>::new();
    let rows = map.draft.rows().iter().filter(|row| row.tiles(text).is_none());
    for (ch, span) in
        rows.flat_map(|row| row.characters(text)).filter(|(ch, _)| Tile::from_symbol(*ch).is_none())
    {
        let spans = places.entry(ch).or_default();
        if !spans.last_mut().is_some_and(|last| last.absorb(&span)) {
            spans.push(span);
        }
    }
    let separator = map.draft.layout().separator(text);
    for (ch, spans) in places {
        found.add_with(|| {
            let message = match spans.iter().map(Span::length).sum() {
                1 => format!("{} is not a tile", describe(ch)),
                times => format!("{} is not a tile ({} times)", describe(ch), thousands(times)),
            };
            if separator == Some(ch) {
                let help = "cells stand side by side, with nothing between them; \
                    was this saved from a spreadsheet?";
                let fault = Diagnostic::new(message, help).at(spans, "between cells");
                return fault.fixed_by(Safety::Unsafe, "remove the separators", Change::Delete);
            }
            with_fix(Diagnostic::new(message, help(Slip::of(ch))).at(spans, "not a tile"), ch, map)
        });
    }
}

fn describe(ch: char) -> String {
    let code = u32::from(ch);
    match ch {
        ' ' => "a space".into(),
        '\t' => "a tab".into(),
        '`' => "a backtick".into(),
        _ if ch.is_ascii_graphic() => format!("`{ch}`"),
        _ if steers_terminal(ch) => format!("the control character U+{code:04X}"),
        _ if ch.is_whitespace() => format!("the special space U+{code:04X}"),
        _ if Slip::of(ch) == Slip::Invisible => format!("the invisible character U+{code:04X}"),
        _ => format!("`{ch}` (U+{code:04X})"),
    }
}

fn help(slip: Slip) -> String {
    match slip {
        Slip::LowerCase(tile) => {
            format!("tiles are upper case, not lower case: write `{}`", tile.symbol())
        }
        Slip::LookAlike(tile) => format!(
            "it only looks like `{0}`, and likely came from a word processor: type a plain `{0}`",
            tile.symbol()
        ),
        Slip::Ellipsis => {
            "a word processor joined three pills into an ellipsis: write `...`".into()
        }
        Slip::OtherGame(tile) => format!("a {} is written `{}`", tile.noun(), tile.symbol()),
        Slip::Floor => {
            "there is no empty floor: write `.` for a corridor with a pill, or `W` for a wall"
                .into()
        }
        Slip::Invisible => {
            "it likely came along from a web page or a word processor: delete it".into()
        }
        Slip::Unknown => {
            "use W (wall), P (Pac-Man), G (ghost den), . (pill) or * (power pill)".into()
        }
    }
}

fn with_fix(fault: Diagnostic, ch: char, map: &Analysis) -> Diagnostic {
    let slip = Slip::of(ch);
    if let Some(tile) = slip.tile().filter(|tile| tile.is_start())
        && map.starts(tile).all().count() > 1
    {
        // Writing the tile would bring a duplicate, so only the one that counts becomes it.
        let counts =
            map.starts(tile).all().next().is_some_and(|first| map.draft.cell(first) == Some(ch));
        return if counts {
            keep_first(fault, map, tile)
        } else {
            fault.fixed_by(Safety::Unsafe, "make it a pill", Change::Write(Tile::Pill))
        };
    }
    let cells: usize =
        fault.spans().iter().filter_map(|span| map.draft.run(span)).map(|run| run.x.len()).sum();
    let fits_as_meant =
        cells == slip.cells() * fault.spans().iter().map(Span::length).sum::<usize>();
    match (slip, slip.tile()) {
        (Slip::Invisible, _) if fits_as_meant => {
            fault.fixed_by(Safety::Safe, "delete it", Change::Delete)
        }
        (_, None) => fault,
        (Slip::LowerCase(_) | Slip::Ellipsis, Some(tile)) if fits_as_meant => {
            fault.fixed_by(Safety::Safe, "write the tile that was meant", Change::Write(tile))
        }
        (_, Some(tile)) => {
            let title = "write the tile that was likely meant";
            fault.fixed_by(Safety::Unsafe, title, Change::Write(tile))
        }
    }
}
