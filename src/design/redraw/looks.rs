//! Judges how hand-made a layout looks, by comparing it with the original.

use super::Plot;
use crate::map::grid::{Bits, Pos, Size};

/// A new maze should differ in this percentage of all cells or, if that is less, of the free cells.
const WANTED_CHANGE_OF_ALL: usize = 13;
const WANTED_CHANGE_OF_FREE: usize = 30;

pub(super) struct Looks {
    original: Blemishes,
    /// The free cells that must be open to hold all the pills.
    least_cells: usize,
    /// The free cells, and those that a shape which includes one can begin on.
    near_free: Bits,
}

/// Counts of what makes a maze look made by a machine.
struct Blemishes {
    /// Solid rectangles that exceed the usual wall by one cell both ways, and by two.
    thick: usize,
    bulky: usize,
    /// Wall cells in a place that is thinner than the usual wall.
    thin: usize,
    /// Places where two walls touch only at a corner, or where corridors open into a room.
    knots: usize,
    /// Places where three long corridors run side by side without a link.
    combs: usize,
}

impl Looks {
    pub fn of(plot: &Plot, least_cells: usize) -> Self {
        let near_free = plot.free.grown();
        let mut original = Blemishes::of(&plot.original.cells, plot, &near_free);
        // A blank field's rooms are no licence for new ones, but those that are kept must stay.
        original.knots = Blemishes::of(&plot.kept, plot, &near_free).knots.min(original.knots);
        Self { original, least_cells, near_free }
    }

    /// A weighted sum of everything that is worse than in the original. `None` if the layout is the
    /// original itself.
    pub fn flaws(&self, open: &Bits, plot: &Plot) -> Option<u64> {
        let changed = Some(open.xor(&plot.original.cells).len()).filter(|changed| *changed > 0)?;
        let wanted = (WANTED_CHANGE_OF_ALL * plot.size().area())
            .min(WANTED_CHANGE_OF_FREE * plot.free.len());
        let (cells, new, old) = (
            open.and(&plot.free).len(),
            Blemishes::of(open, plot, &self.near_free),
            &self.original,
        );
        let weighted = [
            (2, cells.abs_diff(plot.target)),
            (3, self.least_cells.saturating_sub(cells)),
            (3, (wanted / 100).saturating_sub(changed)),
            (2, new.thick.saturating_sub(old.thick)),
            (8, new.bulky.saturating_sub(old.bulky)),
            (8, new.thin.saturating_sub(old.thin)),
            (50, new.knots.saturating_sub(old.knots)),
            (10, new.combs),
        ];
        Some(weighted.into_iter().map(|(weight, count)| weight * count as u64).sum())
    }
}

impl Blemishes {
    fn of(open: &Bits, plot: &Plot, near_free: &Bits) -> Self {
        let (walls, wall) = (open.inverted(), plot.wall);
        let inner_walls = walls.without(&plot.outline);
        let solid = |cells: &Bits, more| {
            cells.eroded(Size::new(wall.width + more, wall.height + more)).len()
        };
        let is_knot = |corner: &Pos| {
            let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|(x, y)| open.contains(Pos::new(x, y).offset(*corner)));
            a == d && b == c && (a || b)
        };
        Self {
            thick: solid(&inner_walls, 1),
            bulky: solid(&inner_walls, 2),
            thin: walls
                .without(&walls.eroded(wall).dilated(wall))
                .and(near_free)
                .without(&plot.outline)
                .len(),
            knots: near_free.iter().filter(is_knot).count(),
            combs: combs(open, &inner_walls, plot),
        }
    }
}

fn combs(open: &Bits, walls: &Bits, plot: &Plot) -> usize {
    let (wall, pitch) = (plot.wall, plot.pitch());
    let (long, tall) = (2 * pitch.width + 1, 2 * pitch.height + 1);
    let across = (
        Size::new(long, wall.height),
        Size::new(long, 1),
        Pos::new(0, 1),
        Pos::new(0, pitch.height),
    );
    let down =
        (Size::new(wall.width, tall), Size::new(1, tall), Pos::new(1, 0), Pos::new(pitch.width, 0));
    let count = |(bar, corridor, beside, next): (Size, Size, Pos, Pos)| {
        let (bars, corridors) = (walls.eroded(bar), open.eroded(corridor));
        let is_tooth = |pos: Pos| corridors.contains(pos) && bars.contains(pos.offset(beside));
        corridors
            .iter()
            .filter(|pos| {
                is_tooth(*pos)
                    && is_tooth(pos.offset(next))
                    && corridors.contains(pos.offset(next).offset(next))
            })
            .count()
    };
    count(across) + count(down)
}
