//! What can be laid over the map, as sets of marked cells.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Editor, route};
use crate::compare::Comparison;
use crate::engine::{Game, Trail, patrolled_cells};
use crate::grid::{Bits, Direction, Flood, Pos, Size};
use crate::named::Listed;
use crate::playtest::Statistics;
use crate::solve::Solution;
use crate::terrain::Terrain;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Overlay {
    #[default]
    Off,
    Unreachable,
    #[strum(serialize = "dead ends")]
    DeadEnds,
    #[strum(serialize = "who is first")]
    Race,
    #[strum(serialize = "safe in turns")]
    Unpatrolled,
    #[strum(serialize = "since last save")]
    Unsaved,
    #[strum(serialize = "last run")]
    Trail,
    #[strum(serialize = "solver's answer")]
    Route,
    #[strum(serialize = "bots' deaths")]
    Deaths,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Unreachable,
    DeadEnd,
    PacmanFirst,
    GhostsFirst,
    NoGhosts,
    Changed,
    Inserted,
    /// The row or column that follows some that were deleted.
    AfterDeleted,
    Walked,
    Caught,
    /// The way by which a win first leaves a cell.
    Onward(Direction),
    Waits,
    Finish,
    ToBlame,
    LeftOver,
    /// From 1 to 9, the deadliest.
    Heat(u8),
}

/// Of layers that share a cell, the first shows.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub mark: Mark,
    pub cells: Bits,
}

type Layers = Rc<[Layer]>;

#[derive(Default)]
pub(super) struct Overlays {
    shown: Overlay,
    trail: Option<Layers>,
    route: Option<Layers>,
    deaths: Option<Layers>,
    /// The last overlay worked out from the map, with the version of the map.
    cache: RefCell<Option<(Overlay, u64, Layers)>>,
}

impl Overlays {
    /// Skips the ones that nothing has been recorded for.
    pub fn cycle(&mut self) {
        self.shown = self.shown.cycled();
        if self.shown == Overlay::Trail && self.trail.is_none()
            || self.shown == Overlay::Route && self.route.is_none()
            || self.shown == Overlay::Deaths && self.deaths.is_none()
        {
            self.cycle();
        }
    }

    /// Drops what was recorded on the map, whose cells are no longer where they were.
    pub fn forget_places(&mut self) {
        (self.trail, self.deaths) = (None, None);
        if matches!(self.shown, Overlay::Trail | Overlay::Deaths) {
            self.hide();
        }
    }

    /// Likewise, if that was on a map of another size.
    pub fn keep_places_if_on(&mut self, size: Size) {
        let is_stale = |layers: &Layers| layers[0].cells.size() != size;
        if self.trail.iter().chain(&self.deaths).any(is_stale) {
            self.forget_places();
        }
    }

    pub fn hide(&mut self) {
        self.shown = Overlay::Off;
    }
}

impl Editor {
    pub fn overlay(&self) -> Overlay {
        self.overlays.shown
    }

    /// Empty while the rows are uneven.
    pub fn layers(&self) -> Layers {
        let Overlays { shown, trail, route, deaths, cache } = &self.overlays;
        let version = self.document.version();
        match shown {
            Overlay::Off => Rc::default(),
            Overlay::Unsaved if !self.document.is_modified() => unsaved(None).into(),
            Overlay::Trail => trail.clone().unwrap_or_default(),
            Overlay::Route => route.clone().unwrap_or_default(),
            Overlay::Deaths => deaths.clone().unwrap_or_default(),
            _ => {
                let mut cache = cache.borrow_mut();
                cache.take_if(|(overlay, of, _)| (*overlay, *of) != (*shown, version));
                let survey = || match shown {
                    Overlay::Unsaved => {
                        unsaved(Some(&Comparison::of(&self.document.saved(), self.draft())))
                    }
                    _ => Terrain::of(self.draft()).map(|it| shown.layers(&it)).unwrap_or_default(),
                };
                cache.get_or_insert_with(|| (*shown, version, survey().into())).2.clone()
            }
        }
    }

    pub fn show_overlay(&mut self, overlay: Overlay) {
        self.overlays.shown = overlay;
    }

    pub fn hide_overlay(&mut self, overlay: Overlay) {
        if self.overlays.shown == overlay {
            self.overlays.hide();
        }
    }

    /// What the overlay of the verdict is to show: a solution, and the game that it is for.
    pub fn set_route(&mut self, solved: Option<(&Solution, &Game)>) {
        self.overlays.route = solved.map(|(solution, start)| route::layers(solution, start).into());
    }

    pub fn show_trail(&mut self, trail: Trail) {
        self.overlays.trail = Some(
            [
                Layer { mark: Mark::Caught, cells: trail.caught },
                Layer { mark: Mark::Walked, cells: trail.visited },
            ]
            .into(),
        );
        self.overlays.shown = Overlay::Trail;
    }

    pub fn show_deaths(&mut self, statistics: &Statistics) {
        let (heat, size) = (statistics.heat(), statistics.unhaunted.size());
        let cells = |level| {
            Bits::from_cells(
                size,
                heat.iter().filter(|(_, heat)| **heat == level).map(|(pos, _)| *pos),
            )
        };
        let deaths =
            (1..=9).rev().map(|level| Layer { mark: Mark::Heat(level), cells: cells(level) });
        self.overlays.deaths = Some(
            deaths
                .chain([Layer { mark: Mark::NoGhosts, cells: statistics.unhaunted.clone() }])
                .collect(),
        );
        self.overlays.shown = Overlay::Deaths;
    }
}

impl Overlay {
    fn layers(self, terrain: &Terrain) -> Vec<Layer> {
        let layer = |mark, cells| vec![Layer { mark, cells }];
        match self {
            Self::Unreachable => layer(
                Mark::Unreachable,
                terrain.reachable().map_or_else(
                    || terrain.open.cells.clone(),
                    |reachable| terrain.open.cells.without(reachable),
                ),
            ),
            Self::DeadEnds => layer(Mark::DeadEnd, terrain.dead_ends()),
            Self::Unpatrolled => layer(
                Mark::NoGhosts,
                terrain
                    .in_play()
                    .cells
                    .without(&patrolled_cells(&terrain.open, &terrain.ghost_starts().cells)),
            ),
            Self::Race => race(terrain),
            Self::Off | Self::Unsaved | Self::Trail | Self::Route | Self::Deaths => Vec::new(),
        }
    }
}

fn unsaved(comparison: Option<&Comparison>) -> Vec<Layer> {
    let Some(comparison) = comparison else {
        return vec![Layer { mark: Mark::Changed, cells: Bits::default() }];
    };
    let size = comparison.new.size();
    let [mut changed, mut inserted, mut after_deleted] =
        [Mark::Changed, Mark::Inserted, Mark::AfterDeleted]
            .map(|mark| Layer { mark, cells: Bits::new(size) });
    for cell in comparison.cells() {
        match (cell.old, cell.new) {
            (Some(_), Some(pos)) => changed.cells.insert(pos),
            (None, Some(pos)) => inserted.cells.insert(pos),
            _ => {}
        }
    }
    let [rows, columns] = [&comparison.rows, &comparison.columns].map(|it| it.after_deletions());
    let is_after = |pos: &Pos| rows.contains(&pos.y) || columns.contains(&pos.x);
    for pos in size.positions().filter(is_after) {
        after_deleted.cells.insert(pos);
    }
    let reshaped = [inserted, after_deleted].into_iter().filter(|layer| !layer.cells.is_empty());
    [changed].into_iter().chain(reshaped).collect()
}

/// Who can be on each cell first, at equal speeds. A tie goes to the ghosts, since they catch him.
fn race(terrain: &Terrain) -> Vec<Layer> {
    let (open, walkable) = (&terrain.open, terrain.walkable());
    let flood = |ground, starts: &[Pos]| {
        let mut flood = Flood::new(ground, *starts.first()?);
        for start in &starts[1..] {
            flood.add_origin(*start);
        }
        Some(flood)
    };
    let mut pacman = flood(walkable, &terrain.pacmen.cells);
    let mut ghosts = flood(open, &terrain.ghost_starts().cells);
    let mut layers = [Mark::PacmanFirst, Mark::GhostsFirst]
        .map(|mark| Layer { mark, cells: Bits::new(open.size()) });
    for pos in open.cells.iter() {
        let his = pacman.as_mut().and_then(|flood| flood.distance(walkable, pos));
        let theirs = ghosts.as_mut().and_then(|flood| flood.distance(open, pos));
        if his.or(theirs).is_some() {
            layers[usize::from(theirs.is_some_and(|theirs| his.is_none_or(|his| theirs <= his)))]
                .cells
                .insert(pos);
        }
    }
    layers.into()
}

impl Mark {
    /// Of marks that differ only by degree or direction, the legend shows a sample.
    pub fn is_in_legend(self) -> bool {
        match self {
            Self::Heat(level) => level == 1 || level == 9,
            Self::Onward(way) => way == Direction::Right,
            _ => true,
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Unreachable => "out of his reach",
            Self::DeadEnd => "one way out",
            Self::PacmanFirst => "Pac-Man first",
            Self::GhostsFirst => "ghosts first",
            Self::NoGhosts => "no ghost comes",
            Self::Changed => "changed",
            Self::Inserted => "inserted",
            Self::AfterDeleted => "beside deleted",
            Self::Walked => "he walked here",
            Self::Caught => "caught here",
            Self::Onward(_) => "the way to win",
            Self::Waits => "he waits here",
            Self::Finish => "the last pill",
            Self::ToBlame => "to blame",
            Self::LeftOver => "left over",
            Self::Heat(1) => "fewest deaths",
            Self::Heat(_) => "most deaths",
        }
    }
}
