use super::{Analysis, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Terrain};
use crate::lint::{Count, Requirements};
use crate::map::dialect::quote;
use crate::map::draft::{Cell, Tile};
use crate::map::grid::{Bits, Size};
use crate::support::text::{count, thousands};

/// Of a symbol that occurs too often, the surplus is pointed out only up to this many.
const MOST_SHOWN: usize = 20;

pub(super) const CHECK: Check = Check {
    code: "unmet-requirement",
    level: CheckLevel::Error,
    summary: "a map that does not meet the requirements in `pacmaze.toml`",
    explanation: "A `[require]` or `[per-file-require.\"PATTERN\"]` table can ask for a size, for \
        symmetry, and for how often each symbol occurs, as in `counts = { \"*\" = 4 }`. A map that \
        misses one of these fails lint, but can still be played.",
    example: ("native", || "WWWWWWW\nWP..*GW\nWWWWWWW\n".into()),
    detect: Detect::Requirements(detect),
};

impl Check {
    /// The requirements under which this check's example has its fault.
    pub fn example_requirements(&self) -> Requirements {
        let counts = (self.code == CHECK.code).then(|| ("*".to_owned(), Count::exactly(4)));
        Requirements { counts: counts.into_iter().collect(), ..Requirements::default() }
    }
}

fn detect(required: &Requirements, map: &Analysis, findings: &mut CheckOutput) {
    findings.extend(required.size.and_then(|size| wrong_size(size, map)));
    if required.needs_symmetry() {
        findings.extend(map.terrain().and_then(|terrain| asymmetry(terrain, map)));
    }
    for (symbol, count) in &required.counts {
        findings.extend(wrong_count(symbol, *count, map));
    }
}

fn wrong_size(wanted: Size, map: &Analysis) -> Option<Diagnostic> {
    let size = Size::new(map.draft.layout().width, map.draft.rows().len());
    let is_swapped = Size::new(size.height, size.width) == wanted;
    let help = match is_swapped {
        true => "a size is columns x rows, and this map has them the other way round",
        false => "add or delete rows and columns; a size is columns x rows",
    };
    (size != wanted)
        .then(|| Diagnostic::new(format!("the map is {size}, and must be {wanted}"), help))
}

/// Walls, pills and power pills must mirror. A start may stand opposite anything that it could
/// hide.
fn asymmetry(terrain: &Terrain, map: &Analysis) -> Option<Diagnostic> {
    let starts = terrain.pacmen.cells.iter().chain(&terrain.dens.cells).copied();
    let exempt = Bits::from_cells(terrain.size(), starts).or(&terrain.unknown);
    let power = Bits::from_cells(terrain.size(), map.draft.find(Cell::Tile(Tile::PowerPill)));
    let unmirrored = |cells: &Bits| cells.xor(&cells.mirrored());
    let pills = unmirrored(&terrain.pills).or(&unmirrored(&power));
    let differing = terrain.asymmetry().or(&pills.without(&exempt).without(&exempt.mirrored()));
    let pairs = count(differing.len() / 2, "pair");
    let message = format!("the map must be symmetric, and its halves differ in {pairs} of cells");
    let fault = Diagnostic::new(message, "make each pair alike, or mirror one half onto the other");
    (!differing.is_empty())
        .then(|| fault.at(map.spans(differing.runs()), "differs from its mirror cell"))
}

fn wrong_count(symbol: &str, wanted: Count, map: &Analysis) -> Option<Diagnostic> {
    let found = map.draft.cells_written_as(symbol).count();
    let nearest = wanted.nearest(found);
    let help = match map.dialect.legend().tile_of(symbol) {
        _ if nearest == found => return None,
        None => format!(
            "the {} dialect has no such symbol; correct `counts` in pacmaze.toml",
            map.dialect.name()
        ),
        Some(_) if found < nearest => format!("add {}", thousands(nearest - found)),
        Some(_) => format!("remove {}", thousands(found - nearest)),
    };
    let kind = map.dialect.legend().tile_of(symbol).map(|tile| format!(" ({})", tile.noun()));
    let (name, found_text) = (quote(symbol) + &kind.unwrap_or_default(), thousands(found));
    let message = format!("the map has {found_text} of {name}, and must have {wanted}");
    let surplus = map.draft.cells_written_as(symbol).skip(nearest);
    let shown = surplus.filter(|_| found - nearest <= MOST_SHOWN);
    Some(Diagnostic::new(message, help).at(map.spans(shown), "one too many"))
}
