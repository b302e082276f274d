//! The ways in which a ghost can choose where to go. The engine carries them out.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(const_into_str, serialize_all = "lowercase")]
pub(crate) enum Mind {
    #[default]
    Random,
    Blinky,
    Pinky,
    Inky,
    Clyde,
    Chase,
    Greedy,
    Jitter,
    Bounce,
    Ambush,
    Shy,
    Drift,
    Flee,
}

impl Mind {
    /// The four ghosts of the 1980 game, in their order. Only these obey waves.
    pub const OF_1980: [Self; 4] = [Self::Blinky, Self::Pinky, Self::Inky, Self::Clyde];

    /// What such a ghost does, as the instructions and the manual say it after the ghost's name.
    pub fn habit(self) -> &'static str {
        match self {
            Self::Random => "wanders at random",
            Self::Blinky => "heads straight for you",
            Self::Pinky => "aims ahead of you, to cut you off",
            Self::Inky => "closes in from the side opposite Blinky",
            Self::Clyde => "chases you from afar, but turns away when near",
            Self::Chase => "always takes the shortest way to you",
            Self::Greedy => "takes whichever turn points most towards you",
            Self::Jitter => "staggers in any direction",
            Self::Bounce => "walks straight on until a wall turns it",
            Self::Ambush => "flanks you, and likes tunnels",
            Self::Shy => "is cautious, and may run away when near",
            Self::Drift => "drifts towards you",
            Self::Flee => "runs away from you",
        }
    }

    /// Whether it steers by the straight-line distance to a target. Such a ghost would be trapped
    /// in the house if it could walk in, so doors always stop it.
    pub fn has_target(self) -> bool {
        self == Self::Greedy || self.obeys_waves()
    }

    pub fn obeys_waves(self) -> bool {
        matches!(self, Self::Blinky | Self::Pinky | Self::Inky | Self::Clyde)
    }

    /// Whether it turns back only in a dead end, or when the rules reverse it.
    pub fn keeps_onward(self) -> bool {
        self == Self::Random || self.has_target()
    }
}
