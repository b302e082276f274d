//! Makes a generated maze suit the file that it is for: its game's starts, and its requirements.

use super::{Blueprint, Impossible, SIDES};
use crate::design::convert::{Converted, convert};
use crate::design::furnish::furnish;
use crate::design::redraw::{House, Obstruction, Redraw, Scope};
use crate::design::symmetry::Symmetry;
use crate::lint::{Count, Diagnostic, Levels, Linter, Requirements};
use crate::map::dialect::{Dialect, GhostStarts, Tile};
use crate::map::draft::Draft;
use crate::map::grid::{Bits, Pos, Size};

const USUAL_SIZE: Size = Size::new(28, 31);
/// How many mazes are tried, before the requirements count as impossible.
const TRIES: u64 = 12;
/// A legend with more symbols for ghosts than this lists a range, and not the ghosts of a game.
const MOST_GHOST_SYMBOLS: usize = 8;
/// The usual percentage of a generated maze's cells that hold a pill.
const PILL_PERCENT: usize = 40;

/// A maze to generate for one file.
#[derive(Clone, Debug)]
pub(crate) struct Order {
    /// `None` leaves it to the requirements.
    pub size: Option<Size>,
    pub tunnels: usize,
    pub dialect: Dialect,
    pub requirements: Requirements,
}

impl Order {
    /// The maze is the blueprint's own, unless that misses a start or a requirement.
    pub fn generate(&self, seed: u64) -> Result<Converted, Impossible> {
        let linter = Linter::new(Levels::default()).requiring(self.with_each_ghost());
        let mut refusal = None;
        for attempt in 0..TRIES {
            let seed = seed.wrapping_add(attempt.wrapping_mul(0x9E37_79B9_7F4A_7C15));
            let native = Blueprint { size: self.size(), seed, tunnels: self.tunnels }.generate()?;
            let converted =
                convert(&native, &self.dialect).map_err(|faults| Impossible::of(&faults[0]))?;
            match suited(converted.draft, &linter, seed) {
                Ok(draft) => return Ok(Converted { draft, ..converted }),
                Err(why) => refusal = refusal.or(Some(why)),
            }
        }
        Err(refusal.expect("there was at least one try"))
    }

    /// Without a size, the maze is as large as its number of pills and its starts call for.
    fn size(&self) -> Size {
        if let Some(size) = self.size.or(self.requirements.size) {
            return size;
        }
        let legend = self.dialect.legend();
        let mut counts = self.requirements.counts.iter();
        let pills = counts.find(|(symbol, _)| legend.tile_of(symbol) == Some(Tile::Pill));
        let usual = USUAL_SIZE.area() * PILL_PERCENT / 100;
        let wanted = pills.map_or(usual, |(_, count)| count.nearest(usual));
        let middle = pills
            .filter(|_| wanted < usual)
            .map_or(wanted, |(_, count)| wanted - (wanted - count.least) / 4);
        let scale = (middle as f64 / usual as f64).sqrt();
        let starts =
            || [Tile::Pacman, Tile::Den].into_iter().flat_map(|tile| self.dialect.fixed(tile));
        let side = |usual: usize, of: fn(Pos) -> usize| {
            let least = starts().map(|pos| of(*pos) + 2).fold(*SIDES.start(), usize::max);
            ((usual as f64 * scale).round() as usize).max(least).min(*SIDES.end())
        };
        Size::new(side(USUAL_SIZE.width, |pos| pos.x), side(USUAL_SIZE.height, |pos| pos.y))
    }

    /// A game with a symbol for each ghost expects all of them, unless the settings say otherwise.
    fn with_each_ghost(&self) -> Requirements {
        let (legend, mut required) = (self.dialect.legend(), self.requirements.clone());
        let ghosts = Vec::from_iter(legend.symbols(Tile::Den).map(|symbol| legend.text(symbol)));
        let is_own = self.dialect.spec().ghosts == GhostStarts::Optional;
        let is_settled = ghosts.iter().any(|ghost| required.counts.contains_key(*ghost));
        if is_own && !is_settled && (2..=MOST_GHOST_SYMBOLS).contains(&ghosts.len()) {
            required
                .counts
                .extend(ghosts.iter().map(|ghost| (ghost.to_string(), Count::exactly(1))));
        }
        required
    }
}

fn suited(mut maze: Draft, linter: &Linter, seed: u64) -> Result<Draft, Impossible> {
    let (dialect, requirements) = (maze.dialect().clone(), &linter.requirements);
    let is_walled = |maze: &Draft, tile| {
        let is_closed = |pos: &Pos| maze.tile(*pos).is_none_or(|tile| tile == Tile::Wall);
        !dialect.has(tile) && dialect.fixed(tile).iter().any(is_closed)
    };
    let has_walled_start = is_walled(&maze, Tile::Pacman) || is_walled(&maze, Tile::Den);
    let symmetry = Symmetry { left_right: true, top_bottom: false };
    let everywhere = Bits::new(maze.size()).inverted();
    furnish(&mut maze, &everywhere, symmetry, requirements);
    if has_walled_start || !linter.unmet(&maze).is_empty() {
        let house = if has_walled_start { House::Redrawn } else { House::Kept };
        let scope = Scope { house, ..Scope::default() };
        let site =
            Redraw { original: &maze, scope, mirror: Some(symmetry), requirements }.prepare();
        maze = site.and_then(|site| site.draw(seed))?;
    }
    linter.unmet(&maze).first().map_or(Ok(maze), |unmet| Err(Impossible::unmet(unmet)))
}

impl Impossible {
    pub fn of(fault: &Diagnostic) -> Self {
        Self::Unfit(fault.message().to_owned(), fault.help().to_owned())
    }

    pub(super) fn unmet(fault: &Diagnostic) -> Self {
        let message = format!("no new maze meets the requirements: {}", fault.message());
        Self::Unfit(message, "change the request, or the requirement in pacmaze.toml".into())
    }

    pub fn is_bad_request(&self) -> bool {
        matches!(
            self,
            Self::Size(_) | Self::Tunnels { .. } | Self::Obstructed(Obstruction::Outside(..))
        )
    }

    pub fn help(&self) -> &str {
        if let Self::Unfit(_, help) = self { help } else { "" }
    }
}
