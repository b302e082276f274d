//! What every step of one pass over a text needs to know.

use super::syntax::Syntax;
use crate::map::dialect::{Dialect, Legend, Rows};

/// A text that is being read in one syntax, with one dialect's legend.
#[derive(Clone, Copy)]
pub(super) struct Attempt<'a> {
    pub text: &'a str,
    pub legend: &'a Legend,
    pub rows: Rows,
    pub syntax: Syntax,
}

impl<'a> Attempt<'a> {
    pub fn new(text: &'a str, dialect: &'a Dialect, syntax: Syntax) -> Self {
        Self { text, legend: dialect.legend(), rows: dialect.spec().rows, syntax }
    }
}
