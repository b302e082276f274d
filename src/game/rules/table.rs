//! Every key of a rule set, with its meaning and its limits.
//!
//! The comment on a field is what `pacmaze rules` and the manual say about that key. Times are in
//! seconds, or in steps where a key press is a step. Speeds are multiples of `pacman-speed`.

use super::by_level::{ByLevel, MOST_LEVELS, PerLevel};
use super::format::{Key, Table, print_value, read_value, table};
use super::minds::Mind;
use super::ratio::Ratio;
use super::values::{List, Number, Or, Switch, Text, Whole, nested, word};

pub(super) const MOST_GHOSTS: u32 = 16;

const TIME: Number = Number(Ratio::ZERO..=Ratio::whole(3600));
const PAUSE: Number = Number(Ratio::ZERO..=Ratio::ONE);
const SPEED: Number = Number(Ratio::ZERO..=Ratio::whole(4));
const POINTS: Whole = Whole(0..=1_000_000);
const PILLS: Whole = Whole(0..=1_000_000);
const LEVEL: Whole = Whole(1..=MOST_LEVELS);
const FOR_EACH_GHOST: List<Whole> = List(0..=MOST_GHOSTS as usize, PILLS);

table! {
    /// How a game goes: one of the built-in rule sets, or [a game's own](Self::from_settings).
    pub struct Rules {
        /// What `pacmaze rules` says about this set.
        summary: String = Text(100),
        /// The options that flags, settings and the editor may change. A set with several levels
        /// also takes `boards` and `level`.
        options: Vec<Adjustable> = List(0..=5, word::<Adjustable>()),
        /// What the player gives before a game: nothing, an ID, or a colour for Pac-Man.
        player: Identity = word::<Identity>(),

        /// Whether the game is won by eating the pills, or has no pills and cannot be won.
        goal: Aim = word::<Aim>(),
        /// How many levels there are. Clearing the last one wins.
        levels: u32 = LEVEL,
        /// The level to start at.
        level: u32 = LEVEL,
        /// How many boards make a win, if not all the levels that are left.
        boards: Option<u32> = Or("all", LEVEL),
        /// How many boards the solver and playtests ask about, unless `boards` is a number.
        test_boards: Option<u32> = Or("all", LEVEL),

        /// Pac-Man's cells a second. With "by-key" there is no clock, and each key is a step.
        pacman_speed: Option<ByLevel<Ratio>> =
            Or("by-key", PerLevel(Number(Ratio::new(1, 2)..=Ratio::whole(60)))),
        /// Pac-Man's speed while power lasts.
        power_speed: ByLevel<Ratio> = PerLevel(Number(Ratio::new(1, 4)..=Ratio::whole(4))),
        /// The extra time that a pill costs Pac-Man.
        pill_pause: Ratio = PAUSE,
        /// The extra time that a power pill costs Pac-Man.
        power_pill_pause: Ratio = PAUSE,
        /// Whether a new direction only turns Pac-Man on the spot, or also walks one cell, or
        /// whether Pac-Man keeps walking and takes it as soon as it is open.
        turning: Steering = word::<Steering>(),

        /// The lives at the start.
        lives: u32 = Whole(1..=99),
        /// The lives that each later level adds.
        lives_per_level: u32 = Whole(0..=99),
        /// The score that wins one more life.
        extra_life: Option<u32> = Or("never", Whole(1..=1_000_000)),
        /// Where Pac-Man goes on after a capture. With "start" everyone is back on their start,
        /// with "in-place" only the ghosts are, and with "anywhere" Pac-Man moves to a random cell.
        respawn: Respawn = word::<Respawn>(),
        /// How long the ghosts wait, harmless, after a capture "in-place".
        capture_wait: Ratio = TIME,
        /// Whether a key lets the player give up a life.
        give_up: bool = Switch,

        /// How long a power pill lasts.
        power_time: ByLevel<Ratio> = PerLevel(TIME),
        /// What a second power pill does to the time that is left.
        power: Stacking = word::<Stacking>(),
        /// What ghosts do while power lasts.
        frightened: Frightened = nested::<Frightened>(),
        /// What a ghost does once it is eaten.
        eaten: Eaten = nested::<Eaten>(),

        /// The ghosts, in the order in which they move and take the map's starts.
        ghosts: Vec<GhostRules> = List(0..=MOST_GHOSTS as usize, nested::<GhostRules>()),
        /// How many ghosts there are, if not as many as are listed. The list is repeated if need
        /// be.
        ghost_count: Option<u32> = Or("listed", Whole(0..=MOST_GHOSTS)),
        /// Whether a map that marks each ghost's start decides their number, unless `ghost-count`
        /// does.
        ghosts_by_map: bool = Switch,
        /// The speed of a ghost that has none of its own.
        ghost_speed: ByLevel<Ratio> = PerLevel(SPEED),
        /// The milliseconds between such a ghost's moves. In real time it overrides `ghost-speed`.
        delay: Option<u32> = Or("none", Whole(100..=1000)),
        /// The speed of any ghost in a tunnel, which runs from an open edge to the first junction.
        tunnel_speed: Option<ByLevel<Ratio>> = Or("usual", PerLevel(SPEED)),
        /// Whether ghosts of one speed all move in the same steps, or each keeps its own time.
        ghost_timing: Timing = word::<Timing>(),
        /// Whether ghosts walk through doors freely, or only to leave the house and to go home.
        doors: Doors = word::<Doors>(),
        /// The times for which the 1980 minds scatter, chase, scatter and so on. After the last,
        /// they chase for good.
        waves: ByLevel<Vec<Ratio>> = PerLevel(List(0..=32, TIME)),
        /// How a ghost with the mind `blinky` speeds up when few pills are left.
        elroy: Elroy = nested::<Elroy>(),
        /// When ghosts that have no `release` leave their starts.
        house: House = nested::<House>(),

        /// The size of maze, in pills, that the counts of pills in this table are meant for. They
        /// are scaled to the maze that is played.
        pill_counts_for: Option<u32> = Or("any", Whole(1..=1_000_000)),
        /// A prize that appears on Pac-Man's start.
        fruit: Fruit = nested::<Fruit>(),
        /// The time from one clover to the next. A clover appears on a random cell.
        clover_every: Option<Ratio> = Or("never", Number(Ratio::ONE..=Ratio::whole(3600))),
        /// What scores.
        points: Points = nested::<Points>(),
        /// Whether the count of ghosts eaten in a row lasts for a life, or for one power pill.
        ghost_streak: Streak = word::<Streak>(),
    }
}

table! {
    pub(crate) struct GhostRules requiring "mind" {
        /// How the ghost chooses its way.
        mind: Mind = word::<Mind>(),
        /// Its speed, if not `ghost-speed`.
        speed: Option<ByLevel<Ratio>> = Or("usual", PerLevel(SPEED)),
        /// Its chance of choosing at random at a junction.
        stray: Ratio = Number(Ratio::ZERO..=Ratio::ONE),
        /// How long it waits on its start, harmless, at the beginning and after a capture. This
        /// overrides `house` and `capture-wait`.
        release: Option<Ratio> = Or("usual", TIME),
    }
}

table! {
    pub(crate) struct Frightened {
        /// How a frightened ghost chooses its way, if not by its own mind.
        mind: Option<Mind> = Or("usual", word::<Mind>()),
        /// A frightened ghost's speed, if not its own.
        speed: Option<ByLevel<Ratio>> = Or("usual", PerLevel(SPEED)),
        /// A factor on that speed, such as 0.5 for half of each ghost's own.
        factor: Ratio = SPEED,
        /// Whether ghosts turn round at a power pill.
        reverse: bool = Switch,
        /// The colour of a frightened ghost.
        colour: FrightColour = word::<FrightColour>(),
    }
}

table! {
    pub(crate) struct Eaten {
        /// Whether an eaten ghost walks on unseen, is put on its start, or walks home as eyes.
        then: AfterEaten = word::<AfterEaten>(),
        /// How long it then stays harmless.
        wait: Ratio = TIME,
        /// The speed of the eyes.
        speed: ByLevel<Ratio> = PerLevel(SPEED),
        /// Whether it comes back frightened while the power lasts. If not, it is dangerous at once.
        stays_edible: bool = Switch,
    }
}

table! {
    pub(crate) struct Elroy {
        /// With this many pills left, a ghost with the mind `blinky` speeds up and no longer
        /// scatters. 0 means never.
        pills: ByLevel<u32> = PerLevel(PILLS),
        /// Its speed from then on, unless its own is higher.
        speed: ByLevel<Ratio> = PerLevel(SPEED),
        /// Its speed once half as many pills are left.
        second_speed: ByLevel<Ratio> = PerLevel(SPEED),
    }
}

table! {
    pub(crate) struct House {
        /// For each ghost in turn, how many more pills it waits for on its start.
        pills: ByLevel<Vec<u32>> = PerLevel(FOR_EACH_GHOST),
        /// For each ghost, the pills in all that it waits for when a capture has sent everyone
        /// back.
        pills_after_capture: Vec<u32> = FOR_EACH_GHOST,
        /// When no pill is eaten for this long, the next ghost leaves anyway.
        patience: Option<ByLevel<Ratio>> = Or("endless", PerLevel(TIME)),
    }
}

table! {
    pub(crate) struct Fruit {
        /// Fruit appears on Pac-Man's start after each of these numbers of pills.
        after_pills: Vec<u32> = List(0..=16, PILLS),
        /// How long it stays.
        time: Ratio = TIME,
        /// What it scores.
        points: ByLevel<u32> = PerLevel(POINTS),
    }
}

table! {
    pub(crate) struct Points {
        /// The points for a pill.
        pill: u32 = POINTS,
        /// The points for a power pill.
        power_pill: u32 = POINTS,
        /// The points for each ghost in a row. After the last, the list starts over.
        ghosts: Vec<u32> = List(0..=16, POINTS),
        /// The points for clearing a board.
        level: u32 = POINTS,
        /// The points for each cell that Pac-Man moves.
        cell: u32 = POINTS,
        /// The points for a clover.
        clover: u32 = POINTS,
    }
}

/// Declares enums whose values are written as their names. The first value is the default.
macro_rules! words {
    ($($(#[$meaning:meta])* $name:ident { $($values:tt)* })*) => {$(
        $(#[$meaning])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[derive(strum::IntoStaticStr, strum::EnumIter, strum::EnumString)]
        #[strum(const_into_str, serialize_all = "kebab-case")]
        pub(crate) enum $name { #[default] $($values)* }
    )*};
}

words! {
    /// The options that a rule set may list.
    Adjustable { Ghosts, Turning, Power, Lives, Delay }
    /// How a player may make Pac-Man their own. It changes nothing in the game.
    Identity { Anonymous, Id, Colour }
    Aim { Clear, Survive }
    Steering { Spot, Free, Glide }
    Respawn { Start, InPlace, Anywhere }
    Stacking { Reset, Add }
    FrightColour { White, Blue }
    AfterEaten { WalksOn, WaitsOnStart, GoesHome }
    Timing { Shared, Own }
    Doors { Open, House }
    Streak { Life, PowerPill }
}

impl Rules {
    /// These rules, with power pills that are only pills.
    pub(crate) fn without_power(mut self) -> Self {
        self.power_time = ByLevel::always(Ratio::ZERO);
        self.frightened.reverse = false;
        self
    }

    /// These rules, won by clearing `boards` boards.
    pub(crate) fn with_boards(self, boards: u32) -> Self {
        Self { boards: Some(boards), ..self }
    }

    /// How many boards a game on one map has.
    pub(crate) fn board_count(&self) -> u32 {
        match self.goal {
            Aim::Clear => self.boards.unwrap_or(self.levels.saturating_sub(self.level) + 1),
            Aim::Survive => 1,
        }
    }

    /// The most lives that one game can lose.
    pub(crate) fn most_lives(&self) -> u32 {
        let later = self.lives_per_level * (self.board_count() - 1);
        self.lives + later + u32::from(self.extra_life.is_some())
    }

    /// How many ghosts play on a map. `by_map` is the number that the map calls for, if it does.
    pub(crate) fn count_ghosts(&self, by_map: Option<usize>) -> usize {
        let chosen = self.ghost_count.map(|count| count as usize);
        let count = chosen.or(by_map.filter(|_| self.ghosts_by_map));
        count.filter(|_| !self.ghosts.is_empty()).unwrap_or(self.ghosts.len())
    }

    pub(crate) fn is_real_time(&self) -> bool {
        self.pacman_speed.is_some()
    }

    pub(crate) fn has_score(&self) -> bool {
        self.points != Points::default() || !self.fruit.after_pills.is_empty()
    }
}
