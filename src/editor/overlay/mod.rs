//! What can be laid over the map, as sets of marked cells.
//!
//! [`Overlays`] knows which [`Overlay`] is shown, and returns its [`Layer`]s. A layer is the cells
//! that have one [`Mark`]. Some overlays are computed from the map and cached in a [`Survey`]. The
//! others are recorded from a game, a playtest or the solver.

mod ghosts;
mod mark;
mod route;
mod survey;

use std::cell::RefCell;
use std::rc::Rc;

pub(crate) use mark::{Layer, Mark};

use super::Document;
use crate::game::engine::{Game, Trail};
use crate::game::playtest::Statistics;
use crate::game::rules::Rules;
use crate::game::solve::Solution;
use crate::map::grid::{Bits, Size};
use crate::support::next_variant;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub(crate) enum Overlay {
    #[default]
    Off,
    Unreachable,
    #[strum(serialize = "dead ends")]
    DeadEnds,
    #[strum(serialize = "who is first")]
    Race,
    #[strum(serialize = "never patrolled")]
    Unpatrolled,
    #[strum(serialize = "since last save")]
    Unsaved,
    #[strum(serialize = "last run")]
    Trail,
    #[strum(serialize = "solver's answer")]
    Route,
    #[strum(serialize = "deaths")]
    Deaths,
}

type Layers = Rc<[Layer]>;

#[derive(Default)]
pub(crate) struct Overlays {
    pub shown: Overlay,
    /// What the ghosts' overlays go by. `None` stands for the default rules.
    rules: Option<Rules>,
    /// These three are recorded, from a game or a search. The others are worked out from the map.
    trail: Option<Layers>,
    route: Option<Layers>,
    deaths: Option<Layers>,
    last_survey: RefCell<Option<Survey>>,
}

/// An overlay that was worked out from one version of the map.
struct Survey {
    overlay: Overlay,
    version: u64,
    layers: Layers,
}

impl Overlays {
    /// The layers of the overlay that is shown. Most overlays have none while the rows are uneven.
    pub fn layers(&self, document: &Document) -> Layers {
        match self.shown {
            Overlay::Off => Rc::default(),
            Overlay::Trail => self.trail.clone().unwrap_or_default(),
            Overlay::Route => self.route.clone().unwrap_or_default(),
            Overlay::Deaths => self.deaths.clone().unwrap_or_default(),
            Overlay::Unsaved if !document.is_modified() => {
                [Layer { mark: Mark::Changed, cells: Bits::default() }].into()
            }
            Overlay::Unsaved => self.surveyed(document, survey::unsaved),
            Overlay::Unreachable => self.surveyed(document, survey::unreachable),
            Overlay::DeadEnds => self.surveyed(document, survey::dead_ends),
            Overlay::Unpatrolled => {
                self.surveyed(document, |map| ghosts::unpatrolled(map, &self.rules()))
            }
            Overlay::Race => self.surveyed(document, |map| ghosts::race(map, &self.rules())),
        }
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = Some(rules);
        self.last_survey.take();
    }

    fn rules(&self) -> Rules {
        self.rules.clone().unwrap_or_else(Rules::turns)
    }

    pub fn show_trail(&mut self, trail: Trail) {
        let caught = Layer { mark: Mark::Caught, cells: trail.caught };
        let walked = Layer { mark: Mark::Walked, cells: trail.visited };
        self.trail = Some([caught, walked].into());
        self.shown = Overlay::Trail;
    }

    pub fn show_deaths(&mut self, statistics: &Statistics) {
        let (heat, size) = (statistics.heat(), statistics.unvisited.size());
        let mut layers = Vec::new();
        for level in (1..=9).rev() {
            let cells = heat.iter().filter(|(_, heat)| **heat == level).map(|(pos, _)| *pos);
            layers.push(Layer { mark: Mark::Heat(level), cells: Bits::from_cells(size, cells) });
        }
        layers.push(Layer { mark: Mark::NoGhosts, cells: statistics.unvisited.clone() });
        self.deaths = Some(layers.into());
        self.shown = Overlay::Deaths;
    }

    /// Records a solution of the game that begins at `start`, without showing it.
    pub fn set_route(&mut self, solution: &Solution, start: &Game) {
        self.route = Some(route::layers(solution, start).into());
    }

    pub fn forget_route(&mut self) {
        self.route = None;
    }

    /// Shows the next overlay, skipping those for which nothing has been recorded.
    pub(super) fn cycle(&mut self) {
        self.shown = next_variant(self.shown);
        let has_nothing = match self.shown {
            Overlay::Trail => self.trail.is_none(),
            Overlay::Route => self.route.is_none(),
            Overlay::Deaths => self.deaths.is_none(),
            _ => false,
        };
        if has_nothing {
            self.cycle();
        }
    }

    /// Drops what was recorded on the map, whose cells are no longer where they were.
    fn forget_places(&mut self) {
        self.trail = None;
        self.deaths = None;
        if matches!(self.shown, Overlay::Trail | Overlay::Deaths) {
            self.shown = Overlay::Off;
        }
    }

    /// Drops all that was recorded or worked out, since the editor has gone to another maze.
    pub(super) fn forget_maze(&mut self) {
        self.forget_places();
        self.last_survey.take();
    }

    /// Drops what was recorded, if that was on a map of another size.
    pub(super) fn forget_places_unless_on(&mut self, size: Size) {
        let is_stale = |layers: &Layers| layers[0].cells.size() != size;
        if self.trail.iter().chain(&self.deaths).any(is_stale) {
            self.forget_places();
        }
    }

    fn surveyed(
        &self,
        document: &Document,
        survey: impl FnOnce(&Document) -> Option<Vec<Layer>>,
    ) -> Layers {
        let (overlay, version) = (self.shown, document.version());
        if let Some(last) = &*self.last_survey.borrow()
            && last.overlay == overlay
            && last.version == version
        {
            return Rc::clone(&last.layers);
        }
        let layers: Layers = survey(document).unwrap_or_default().into();
        self.last_survey.replace(Some(Survey { overlay, version, layers: Rc::clone(&layers) }));
        layers
    }
}
