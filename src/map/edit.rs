//! The one kind of change: tools, fixes, pastes and reloads all make an `Edit`.

use std::ops::Range;

use super::{Draft, Encoding, Span};

/// Replacements in a draft's text. Only valid for the text that it was made from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Edit {
    /// In order, and not overlapping.
    splices: Vec<Splice>,
    encoding: Option<Encoding>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Splice {
    bytes: Range<usize>,
    text: String,
}

impl Draft {
    /// Makes the change, and returns the edit that takes it back.
    pub(crate) fn apply(&mut self, edit: &Edit) -> Edit {
        let encoding = edit.encoding.map(|_| self.encoding);
        let mut inverse = Edit { splices: Vec::with_capacity(edit.splices.len()), encoding };
        if edit.is_empty() {
            return inverse;
        }
        let (mut text, mut copied) = (String::with_capacity(self.text.len()), 0);
        for splice in &edit.splices {
            text.push_str(&self.text[copied..splice.bytes.start]);
            let bytes = text.len()..text.len() + splice.text.len();
            inverse.splices.push(Splice::new(bytes, &self.text[splice.bytes.clone()]));
            text.push_str(&splice.text);
            copied = splice.bytes.end;
        }
        text.push_str(&self.text[copied..]);
        *self = Self::read(text, edit.encoding.unwrap_or(self.encoding), self.standing);
        inverse
    }

    /// The edit that makes this draft the same as `other`, byte for byte.
    pub(crate) fn change_to(&self, other: &Self) -> Edit {
        let splices =
            Splice::difference(&self.text, 0..self.text.len(), &other.text).into_iter().collect();
        Edit { splices, encoding: (other.encoding != self.encoding).then_some(other.encoding) }
    }
}

impl Edit {
    pub(super) fn new(mut splices: Vec<Splice>) -> Self {
        splices.sort_by_key(|splice| (splice.bytes.start, splice.bytes.end));
        Self { splices, encoding: None }
    }

    /// Puts `text(span)` in the place of each span.
    pub fn replace(spans: &[Span], mut text: impl FnMut(&Span) -> String) -> Self {
        Self::new(spans.iter().map(|span| Splice::new(span.bytes.clone(), text(span))).collect())
    }

    pub fn delete(spans: &[Span]) -> Self {
        Self::replace(spans, |_| String::new())
    }

    /// All the edits at once, leaving out each one that overlaps one before it, and how many are in.
    pub fn merge(edits: impl IntoIterator<Item = Self>) -> (Self, usize) {
        let mut merged = 0;
        let mut taken = std::collections::BTreeMap::<usize, Splice>::new();
        for edit in edits {
            let overlaps = |splice: &Splice| {
                let before =
                    taken.range(..splice.bytes.end.max(splice.bytes.start + 1)).next_back();
                before.is_some_and(|(start, other)| {
                    other.bytes.end > splice.bytes.start || *start == splice.bytes.start
                })
            };
            if !edit.splices.iter().any(overlaps) {
                merged += 1;
                taken.extend(edit.splices.into_iter().map(|splice| (splice.bytes.start, splice)));
            }
        }
        (Self::new(taken.into_values().collect()), merged)
    }

    pub fn is_empty(&self) -> bool {
        self.splices.is_empty() && self.encoding.is_none()
    }
}

impl Splice {
    pub fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self { bytes, text: text.into() }
    }

    /// The smallest splice that turns `text[bytes]` into `new`, if they differ.
    pub fn difference(text: &str, bytes: Range<usize>, new: &str) -> Option<Self> {
        fn shared(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
            a.zip(b).take_while(|(a, b)| a == b).map(|(ch, _)| ch.len_utf8()).sum()
        }
        let old = &text[bytes.clone()];
        if old == new {
            return None;
        }
        let head = shared(old.chars(), new.chars());
        let tail = shared(old[head..].chars().rev(), new[head..].chars().rev());
        Some(Self::new(bytes.start + head..bytes.end - tail, &new[head..new.len() - tail]))
    }
}
