//! Lists in the readers' messages, which must stay short whatever the file holds.

use std::collections::BTreeSet;

use crate::support::text::short_list;

const MOST_NAMED: usize = 6;
const MOST_RANGES: usize = 40;

/// "a, b and 12 more", with repeated items left out.
pub(super) fn distinct_list(mut items: Vec<String>) -> String {
    let mut seen = BTreeSet::new();
    items.retain(|item| seen.insert(item.clone()));
    short_list(items, MOST_NAMED)
}

/// "1-3, 7 and 9-12", for numbers in ascending order.
pub(super) fn ranges(numbers: &[u32]) -> String {
    let range = |run: &[u32]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    short_list(numbers.chunk_by(|a, b| a + 1 == *b).map(range), MOST_RANGES)
}
