//! Exact fractions, so that a game is the same on every platform.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Mul;

/// A decimal number is kept to four places.
const DECIMAL_UNIT: u64 = 10_000;
/// The largest numerator or denominator of a written fraction. Products of a few cannot overflow.
const LARGEST_TERM: u64 = 100_000;

/// A fraction that is not negative, in its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ratio {
    pub numerator: u64,
    pub denominator: u64,
}

impl Ratio {
    pub const ZERO: Self = Self::whole(0);
    pub const ONE: Self = Self::whole(1);

    /// `denominator` is not 0.
    pub const fn new(numerator: u64, denominator: u64) -> Self {
        // Euclid's algorithm for the greatest common divisor.
        let (mut divisor, mut rest) = (numerator, denominator);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { numerator: numerator / divisor, denominator: denominator / divisor }
    }

    pub const fn whole(number: u64) -> Self {
        Self { numerator: number, denominator: 1 }
    }

    /// `None` for a number that is negative, huge or not finite.
    pub fn of_decimal(number: f64) -> Option<Self> {
        let units = (number * DECIMAL_UNIT as f64).round() as u64;
        (0.0..=LARGEST_TERM as f64).contains(&number).then(|| Self::new(units, DECIMAL_UNIT))
    }

    /// Reads text such as `75/80` or `2.5/8`.
    pub fn of_fraction(text: &str) -> Option<Self> {
        let term = |text: &str| Self::of_decimal(text.trim().parse().ok()?);
        let (above, below) = text.split_once('/')?;
        let fraction = term(above)? * term(below).filter(|below| *below > Self::ZERO)?.inverse();
        (fraction.numerator.max(fraction.denominator) <= LARGEST_TERM).then_some(fraction)
    }

    /// This must not be 0.
    pub fn inverse(self) -> Self {
        Self { numerator: self.denominator, denominator: self.numerator }
    }

    /// This fraction of `whole`, to the nearest integer.
    pub fn of(self, whole: u64) -> u64 {
        let (numerator, denominator) = (u128::from(self.numerator), u128::from(self.denominator));
        ((u128::from(whole) * numerator + denominator / 2) / denominator) as u64
    }
}

impl Default for Ratio {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Mul for Ratio {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.numerator * other.numerator, self.denominator * other.denominator)
    }
}

impl Ord for Ratio {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross = |a: &Self, b: &Self| u128::from(a.numerator) * u128::from(b.denominator);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As a TOML value that reads back exactly: a decimal number if possible, or else a fraction in
/// quotes.
impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if DECIMAL_UNIT.is_multiple_of(self.denominator) {
            write!(f, "{}", self.numerator as f64 / self.denominator as f64)
        } else {
            write!(f, "\"{}/{}\"", self.numerator, self.denominator)
        }
    }
}
