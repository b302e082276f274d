use super::{Analysis, Change, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Safety};
use crate::map::dialect::{Loader, quote};
use crate::map::draft::{Row, Span, Tile};
use crate::map::grid::Pos;
use crate::support::text::count;

pub(super) const CHECK: Check = Check {
    code: crate::lint::LOADER_QUIRK,
    level: CheckLevel::Warning,
    summary: "a mistake that the map's own game silently ignores",
    explanation: "Berkeley's projects cut a row that is longer than the first, and treat an \
        unknown symbol as floor. JPacman uses the first Pac-Man from the left, and pacman4console \
        uses the last of a repeated start. If the level's number is missing, pacman4console keeps \
        the previous number. pacmaze reads the map as the game does, but that is likely not what \
        was meant.",
    example: ("berkeley", || "%%%%%%%\n%P.o.G%%%\n%%%%%%%\n".into()),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, findings: &mut CheckOutput) {
    if !map.dialect.spec().loader.is_known_game() {
        return;
    }
    let overlooked = map.draft.layout().overlooked.iter();
    let (starts, unknown) = overlooked.partition(|pos| map.draft.symbol(**pos).is_some());
    findings.extend(unknown_symbols(map, unknown));
    findings.extend(repeated_starts(map, starts));
    findings.extend(cut_cells(map));
    findings.extend(missing_trailer(map));
}

fn unknown_symbols(map: &Analysis, cells: Vec<Pos>) -> Option<Diagnostic> {
    let first = quote(&map.draft.spelling(*cells.first()?)?);
    let what = match cells.len() {
        1 => format!("{first} is not a tile, and {} takes it", map.dialect.name()),
        all => format!("{} takes {all} unknown symbols, such as {first},", map.dialect.name()),
    };
    let fault = Diagnostic::new(format!("{what} for floor"), "write the tile that was meant");
    let fault = fault.at(map.spans(cells), "read as floor");
    Some(fault.fixed_by(Safety::Lossy, "write floor", Change::Write(Tile::Floor)))
}

fn repeated_starts(map: &Analysis, cells: Vec<Pos>) -> Option<Diagnostic> {
    let first = quote(&map.draft.spelling(*cells.first()?)?);
    let message =
        format!("{first} appears more than once, and {} uses only one", map.dialect.name());
    let fault = Diagnostic::new(message, "keep the one that is meant, and make the others floor");
    let fault = fault.at(map.spans(cells), "not used");
    Some(fault.fixed_by(Safety::Unsafe, "make the unused ones floor", Change::Write(Tile::Floor)))
}

fn cut_cells(map: &Analysis) -> Option<Diagnostic> {
    let text = map.draft.text();
    if map.dialect.spec().loader != Loader::Forgiving || !map.draft.is_level_file() {
        return None;
    }
    let cut = |row: &Row| {
        let rest = text.get(row.bytes.end..row.line.end)?.trim_end();
        (!rest.is_empty()).then(|| row.line.span(text, row.bytes.end..row.bytes.end + rest.len()))
    };
    let spans: Vec<Span> = map.draft.rows().iter().filter_map(cut).collect();
    spans.first()?;
    let (name, rows) = (map.dialect.name(), count(spans.len(), "row"));
    let message = format!("{name} cuts {rows} to the length of the first");
    Some(Diagnostic::new(message, "make all rows equally long").at(spans, "ignored"))
}

fn missing_trailer(map: &Analysis) -> Option<Diagnostic> {
    let (draft, trailer) = (map.draft, map.dialect.spec().trailer?);
    let last = draft.rows().last().filter(|_| draft.is_level_file())?;
    let next_word = draft.text()[last.bytes.end..].split_whitespace().next();
    if next_word.is_some_and(|word| word.parse::<i64>().is_ok()) {
        return None;
    }
    let message = format!("the {} does not follow the map", trailer.noun);
    let help = format!("end the file with it, such as `{}`, on a line of its own", trailer.default);
    let end = Pos::new(last.len - 1, draft.rows().len() - 1);
    Some(Diagnostic::new(message, help).at(map.spans([end]), "the map ends here"))
}
