//! Enums whose values users spell out: in flags, dialogs and JSON.

/// One table of names serves parsing, printing and the lists that offer the values.
pub(crate) trait Named: Copy + PartialEq + 'static {
    const NAMES: &'static [(Self, &'static str)];

    fn name(self) -> &'static str {
        let entry = Self::NAMES.iter().find(|(value, _)| *value == self);
        entry.expect("every value is in NAMES").1
    }

    fn from_name(name: &str) -> Option<Self> {
        let entry = Self::NAMES.iter().find(|(_, known)| *known == name);
        entry.map(|(value, _)| *value)
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|(value, _)| *value)
    }

    /// The next value in the table, or the first after the last.
    fn cycled(self) -> Self {
        let mut later = Self::all().skip_while(|value| *value != self).skip(1);
        later.next().unwrap_or(Self::NAMES[0].0)
    }
}
