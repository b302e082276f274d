//! Counting votes.

use std::collections::BTreeMap;

/// The item that occurs most; on a tie, the earliest.
pub(crate) fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut tally = BTreeMap::new();
    for (index, item) in items.enumerate() {
        tally.entry(item).or_insert((0, std::cmp::Reverse(index))).0 += 1;
    }
    tally.into_iter().max_by_key(|(_, votes)| *votes).map(|(item, _)| item)
}
