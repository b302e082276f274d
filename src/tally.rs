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

/// The characters of `text` as they first appear, with how often. Only ASCII ones are merged.
pub(crate) fn characters(text: &str) -> Vec<(char, usize)> {
    let (mut distinct, mut ascii) = (Vec::new(), [0; 128]);
    for ch in text.chars() {
        let count = ascii.get_mut(ch as usize);
        if count.as_deref().is_none_or(|count| *count == 0) {
            distinct.push(ch);
        }
        if let Some(count) = count {
            *count += 1;
        }
    }
    distinct.into_iter().map(|ch| (ch, ascii.get(ch as usize).copied().unwrap_or(1))).collect()
}
