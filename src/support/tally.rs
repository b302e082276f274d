//! Counting votes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The item that occurs most; on a tie, the earliest.
pub(crate) fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut tally = BTreeMap::new();
    for (index, item) in items.enumerate() {
        let (count, _first_index) = tally.entry(item).or_insert((0, index));
        *count += 1;
    }
    let winner = tally.into_iter().max_by_key(|&(_, (count, first))| (count, Reverse(first)));
    winner.map(|(item, _)| item)
}

/// The characters of `text` as they first appear, with how often. For speed only ASCII ones are
/// counted together: any other is listed each time, with a count of 1.
pub(crate) fn characters(text: &str) -> Vec<(char, usize)> {
    let mut listed = Vec::new();
    let mut ascii_counts = [0; 128];
    for ch in text.chars() {
        if ch.is_ascii() {
            if ascii_counts[ch as usize] == 0 {
                listed.push(ch);
            }
            ascii_counts[ch as usize] += 1;
        } else {
            listed.push(ch);
        }
    }
    let count = |ch: char| if ch.is_ascii() { ascii_counts[ch as usize] } else { 1 };
    listed.into_iter().map(|ch| (ch, count(ch))).collect()
}
