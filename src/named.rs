//! Enums whose values users spell out: in flags, dialogs and JSON. strum derives the names.

use strum::VariantArray;

/// Any enum that derives `IntoStaticStr`.
pub(crate) trait Named: Copy + Into<&'static str> {
    fn name(self) -> &'static str {
        self.into()
    }
}

impl<T: Copy + Into<&'static str>> Named for T {}

/// One that derives `VariantArray` too, so that users can pick from it. Public enums do not, to
/// keep strum out of the API.
pub(crate) trait Listed: Named + VariantArray + PartialEq {
    /// In the order of their declaration, which is the order that users see.
    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|value| value.name() == name)
    }

    /// The next value, or the first after the last.
    fn cycled(self) -> Self {
        let mut later = Self::all().skip_while(|value| *value != self).skip(1);
        later.next().unwrap_or(Self::VARIANTS[0])
    }
}

impl<T: Named + VariantArray + PartialEq> Listed for T {}
