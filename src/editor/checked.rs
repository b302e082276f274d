//! What the checks say of a draft, cell by cell.

use crate::lint::{Linter, Report, Severity};
use crate::map::draft::{Draft, Tile};
use crate::map::grid::{Bits, Pos};
use crate::map::terrain::{Terrain, Unwritten};

/// At most this many places of one bad symbol are listed. Finding all places of a symbol that fills
/// a large map would slow down each key.
const MOST_PLACES: usize = 500;
/// A picked ghost start is shown only in a maze of at most this many cells, since picking it means
/// searching the whole maze.
const LARGEST_SEARCH_FOR_A_DEN: usize = 256 * 256;

pub(crate) struct Checked {
    pub report: Report,
    /// `None` if there are no problems.
    faulty: Option<FaultyCells>,
    unwritten_starts: Vec<Unwritten>,
}

struct FaultyCells {
    errors: Bits,
    warnings: Bits,
}

impl Checked {
    pub(super) fn of(draft: &Draft, linter: &Linter) -> Self {
        let (report, terrain) = linter.with_most_places(MOST_PLACES).check_keeping_terrain(draft);
        let unwritten = |terrain: Terrain| {
            let is_quick =
                terrain.size().area() <= LARGEST_SEARCH_FOR_A_DEN || !terrain.dens.cells.is_empty();
            terrain
                .unwritten_pacman()
                .into_iter()
                .chain(is_quick.then(|| terrain.unwritten_dens()).into_iter().flatten())
        };
        let faulty = (!report.diagnostics.is_empty()).then(|| FaultyCells::of(draft, &report));
        Self { report, faulty, unwritten_starts: terrain.into_iter().flat_map(unwritten).collect() }
    }

    /// The severity of the worst problem on a cell.
    pub fn severity_at(&self, pos: Pos) -> Option<Severity> {
        let faulty = self.faulty.as_ref()?;
        if faulty.errors.contains(pos) {
            Some(Severity::Error)
        } else if faulty.warnings.contains(pos) {
            Some(Severity::Warning)
        } else {
            None
        }
    }

    /// A start that is on this cell, although the grid does not show it.
    pub fn unwritten_start_at(&self, pos: Pos) -> Option<Tile> {
        self.unwritten_starts.iter().find(|start| start.pos == pos).map(|start| start.tile)
    }
}

impl FaultyCells {
    fn of(draft: &Draft, report: &Report) -> Self {
        // The report may have left out some of the invalid cells, but all are to be marked.
        let mut errors = draft.invalid_cells().clone();
        let mut warnings = Bits::new(draft.size());
        for problem in &report.diagnostics {
            let cells = match problem.severity() {
                Severity::Error => &mut errors,
                Severity::Warning => &mut warnings,
            };
            for run in problem.spans().iter().filter_map(|span| draft.run(span)) {
                cells.insert_run(&run);
            }
        }
        Self { errors, warnings }
    }
}
