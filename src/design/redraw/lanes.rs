//! Covers a plot with a lattice of corridors.
//!
//! A lane is a whole row or column. Lanes are chosen to continue the corridors that stay, and more
//! are added between those at the original's spacing. Each lane is dug wherever it does not run too
//! close beside another corridor, and then the dead ends are filled in again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use super::Plot;
use crate::map::grid::{Bits, Direction, Ground, Pos, Rect, Size};
use crate::support::random::Random;

/// For variety, one in this many lanes that would continue a corridor is left out.
const LANES_PER_OMISSION: usize = 5;
/// One in this many gaps gets a lane fewer than it has room for.
const GAPS_PER_WIDE_ONE: usize = 6;

/// The direction in which some lanes run. A lane is known by its *place* across that direction.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Rows,
    Columns,
}

pub(super) fn lay(plot: &Plot, random: &mut Random) -> Ground {
    let mut open = Ground { cells: plot.kept.clone(), edges: plot.original.edges };
    for run in [Run::Rows, Run::Columns] {
        for pos in plot.ring.iter() {
            let next = run.after(pos);
            if plot.ring.contains(next) || plot.kept.contains(next) {
                dig_pair(&mut open.cells, plot, run, pos);
            }
        }
    }
    for run in [Run::Rows, Run::Columns] {
        for place in choose_lanes(plot, run, random) {
            for along in 0..run.length(plot) - 1 {
                dig_pair(&mut open.cells, plot, run, run.cell(along, place));
            }
        }
    }
    narrow_rooms(&mut open.cells, plot, random);
    fill_dead_ends(&mut open, plot);
    for stub in &plot.stubs {
        reconnect(&mut open, plot, *stub);
    }
    // Corridors that the kept walls have sealed off are filled in too.
    open.cells = open.region_with_most(&plot.kept.or(&plot.ring)).or(&plot.kept);
    open
}

/// The places of the lanes. Those that come first have the right of way.
fn choose_lanes(plot: &Plot, run: Run, random: &mut Random) -> Vec<usize> {
    let (pitch, last) = (run.pitch(plot), run.other().length(plot) - 1);
    let is_mirrored =
        if run == Run::Rows { plot.symmetry.top_bottom } else { plot.symmetry.left_right };
    let image = |place: usize| if is_mirrored { last - place } else { place };
    let mut lanes = Vec::new();
    for place in plot.stubs.iter().filter_map(|stub| run.lane_from(*stub, plot)) {
        lanes.extend([place, image(place)]);
    }
    for place in places_to_continue(plot, run) {
        let has_room = |other: &usize| other.abs_diff(place) >= pitch;
        let clears_its_image = image(place) == place || has_room(&image(place));
        if lanes.iter().all(has_room) && clears_its_image && !random.one_in(LANES_PER_OMISSION) {
            lanes.extend([place, image(place)]);
        }
    }
    let mut bounds = lanes.clone();
    if let Some(area) = plot.outline.inverted().bounds() {
        let ends = [run.place(area.origin), run.place(area.end())];
        bounds.extend(ends.into_iter().flat_map(|place| [place, image(place)]));
    }
    bounds.sort_unstable();
    for pair in bounds.windows(2).filter(|pair| !is_mirrored || pair[0] < image(pair[0])) {
        let is_central = is_mirrored && image(pair[0]) == pair[1];
        let mut place = pair[0];
        for step in spacing(pair[1] - pair[0], pitch, is_central, random) {
            place += step;
            lanes.extend([place, image(place)].into_iter().filter(|_| place < pair[1]));
        }
    }
    let mut seen = vec![false; last + 1];
    lanes.retain(|place| !std::mem::replace(&mut seen[*place], true));
    lanes
}

/// The places of the ring's stretches and of the kept corridors, the longest first.
fn places_to_continue(plot: &Plot, run: Run) -> Vec<usize> {
    let known = plot.kept.or(&plot.ring);
    let mut lengths = BTreeMap::<usize, usize>::new();
    let near = plot.free.bounds().map(|area| area.grown(run.pitch(plot) - 1, plot.size()));
    for pos in known.iter().filter(|pos| near.is_some_and(|area| area.contains(*pos))) {
        *lengths.entry(run.place(pos)).or_default() += usize::from(known.contains(run.after(pos)));
    }
    let mut places = Vec::from_iter(lengths.into_iter().filter(|(_, length)| *length > 0));
    places.sort_by_key(|(_, length)| Reverse(*length));
    places.into_iter().map(|(place, _)| place).collect()
}

/// Splits `gap` into nearly equal steps of at least `pitch`. A central gap's steps are a
/// palindrome.
fn spacing(gap: usize, pitch: usize, is_central: bool, random: &mut Random) -> Vec<usize> {
    let mut count = gap / pitch;
    if count > 2 && random.one_in(GAPS_PER_WIDE_ONE) {
        count -= 1;
    }
    if is_central && gap % 2 == 1 && count.is_multiple_of(2) {
        count = count.saturating_sub(1);
    }
    if count < 2 {
        return Vec::new();
    }
    let mut steps = vec![gap / count; count];
    let (mut left, half) = (gap % count, count / 2);
    if is_central && left % 2 == 1 {
        steps[half] += 1;
        left -= 1;
    }
    let (varied, longer) = if is_central { (half, left / 2) } else { (count, left) };
    steps[..longer].iter_mut().for_each(|step| *step += 1);
    random.shuffle(&mut steps[..varied]);
    for index in (0..half).filter(|_| is_central) {
        steps[count - 1 - index] = steps[index];
    }
    steps
}

/// Digs `pos` and the cell after it, unless one must stay a wall or a corridor runs close beside.
fn dig_pair(open: &mut Bits, plot: &Plot, run: Run, pos: Pos) {
    let pair = [pos, run.after(pos)];
    let (along, place) = (run.other().place(pos), run.place(pos));
    let has_corridor =
        |place| open.contains(run.cell(along, place)) && open.contains(run.cell(along + 1, place));
    let is_crowded = || {
        (1..run.pitch(plot))
            .any(|gap| has_corridor(place + gap) || place >= gap && has_corridor(place - gap))
    };
    if pair.iter().all(|pos| plot.free.contains(*pos) || open.contains(*pos)) && !is_crowded() {
        pair.into_iter().for_each(|pos| plot.dig(open, pos));
    }
}

/// Walls up one cell of each square of four, which lanes can leave beside a ragged outline.
fn narrow_rooms(open: &mut Bits, plot: &Plot, random: &mut Random) {
    let size = Size::new(2, 2);
    for origin in Vec::from_iter(open.eroded(size).iter()) {
        let square = Rect { origin, size }.positions();
        if square.clone().all(|pos| open.contains(pos))
            && let Some(pos) = random.pick(square.filter(|pos| plot.free.contains(*pos)))
        {
            plot.symmetry.images(plot.size(), pos).for_each(|image| open.remove(image));
        }
    }
}

fn fill_dead_ends(open: &mut Ground, plot: &Plot) {
    let mut ends = Vec::from_iter(open.dead_ends().and(&plot.free).iter());
    while let Some(pos) = ends.pop() {
        if open.contains(pos) && plot.free.contains(pos) && open.exits(pos).count() < 2 {
            open.cells.remove(pos);
            ends.extend(open.exits(pos).map(|(_, to)| to));
        }
    }
}

/// Where no lane has carried a stub on, follows the original's corridors from it to the lattice.
fn reconnect(open: &mut Ground, plot: &Plot, stub: Pos) {
    for (_, first) in plot.original.exits(stub) {
        if open.exits(stub).count() >= 2 || open.contains(first) {
            continue;
        }
        let mut came_from = BTreeMap::from([(stub, stub), (first, stub)]);
        let mut queue = VecDeque::from([first]);
        while let Some(mut pos) = queue.pop_front() {
            if open.exits(pos).any(|(_, to)| to != stub) {
                while pos != stub {
                    plot.dig(&mut open.cells, pos);
                    pos = came_from[&pos];
                }
                break;
            }
            for (_, to) in plot.original.exits(pos) {
                came_from.entry(to).or_insert_with(|| {
                    queue.push_back(to);
                    pos
                });
            }
        }
    }
}

impl Run {
    fn other(self) -> Self {
        if self == Self::Rows { Self::Columns } else { Self::Rows }
    }

    fn cell(self, along: usize, place: usize) -> Pos {
        if self == Self::Rows { Pos::new(along, place) } else { Pos::new(place, along) }
    }

    fn place(self, pos: Pos) -> usize {
        if self == Self::Rows { pos.y } else { pos.x }
    }

    /// The next cell of the lane.
    fn after(self, pos: Pos) -> Pos {
        pos.offset(self.cell(1, 0))
    }

    fn length(self, plot: &Plot) -> usize {
        if self == Self::Rows { plot.size().width } else { plot.size().height }
    }

    fn pitch(self, plot: &Plot) -> usize {
        if self == Self::Rows { plot.pitch().height } else { plot.pitch().width }
    }

    /// The place of the lane by which the original leaves `stub`, if it runs this way. A start that
    /// is walled in gets a row.
    fn lane_from(self, stub: Pos, plot: &Plot) -> Option<usize> {
        let is_along = |way: Direction| way.is_vertical() == (self == Self::Columns);
        let mut exits = plot.original.exits(stub).peekable();
        let is_walled_in = exits.peek().is_none() && self == Self::Rows;
        (is_walled_in || exits.any(|(way, to)| is_along(way) && plot.free.contains(to)))
            .then(|| self.place(stub))
    }
}
