//! Small tools that know nothing of maps.
//!
//! [`text`] puts users' text and numbers into messages safely. [`lines`] splits a file into
//! [`Line`](lines::Line)s, and a [`Span`](lines::Span) is a place in one.
//! [`Random`](random::Random) makes seeded choices that never change between releases.
//! [`Progress`](progress::Progress) lets one thread watch and cancel long work on another.
//! [`tally`] counts votes, and [`hash`] is for stored formats. A [`Mistake`](mistake::Mistake)
//! points into a settings file.

pub(crate) mod hash;
pub(crate) mod lines;
pub(crate) mod mistake;
pub(crate) mod progress;
pub(crate) mod random;
pub(crate) mod tally;
pub(crate) mod text;

/// The variant after `value`, or the first after the last.
pub(crate) fn next_variant<T: strum::IntoEnumIterator + PartialEq>(value: T) -> T {
    T::iter().cycle().skip_while(|other| *other != value).nth(1).unwrap_or(value)
}
