//! Options that several subcommands share.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::IntoEnumIterator;

use crate::lint::{LevelChoices, Selector, SelectorError};
use crate::map::grid::Rect;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Checks")]
pub(super) struct LevelArgs {
    /// Also run the checks of style
    #[arg(long)]
    pedantic: bool,
    /// Do not report this warning
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    #[arg(value_parser = |text: &str| Selector::allowable(text).map_err(explained))]
    allow: Vec<Selector>,
    /// Report this warning, or all `warnings`, as errors
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    #[arg(value_parser = |text: &str| text.parse::<Selector>().map_err(explained))]
    deny: Vec<Selector>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum ResultFormat {
    Human,
    Json,
}

impl LevelArgs {
    pub fn settings(&self) -> LevelChoices {
        LevelChoices { pedantic: self.pedantic, allow: self.allow.clone(), deny: self.deny.clone() }
    }
}

/// A parser for the names of an enum's values.
pub(super) fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: IntoEnumIterator + Into<&'static str> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::iter().map(T::into))
        .try_map(|name| T::iter().find(|value| (*value).into() == name).ok_or("unknown value"))
}

/// A parser for the numbers of a range.
pub(super) fn within(
    range: RangeInclusive<usize>,
) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| match text.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(format!("give a number from {} to {}", range.start(), range.end())),
    }
}

pub(super) fn area(text: &str) -> Result<Rect, &'static str> {
    Rect::parse(text).ok_or("write two corners as ROW:COLUMN-ROW:COLUMN, from 1, as in 2:2-9:14")
}

fn explained(error: SelectorError) -> String {
    format!("{error}; {}", error.help())
}
