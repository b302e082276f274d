//! [`Edit`], the only way to change a draft. Tools, fixes, pastes and reloads all make one.

use std::ops::Range;

use super::{Draft, Reading, Span};

/// Replacements in a draft's text. Only valid for the text that it was made from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Edit {
    /// In order, and not overlapping.
    splices: Vec<Splice>,
    /// How to find the rows afterwards, if the edit changes that.
    reading: Option<Box<Reading>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Splice {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Draft {
    /// Makes the change, and returns the edit that takes it back.
    pub(crate) fn apply(&mut self, edit: &Edit) -> Edit {
        let inverse = self.inverse_of(edit);
        let is_applied = edit.reading.is_none() && self.apply_in_place(&edit.splices);
        if !is_applied && !edit.is_empty() {
            let reading = edit.reading.as_deref().unwrap_or(&self.reading).clone();
            *self = Self::read(edit.applied_to(&self.text).into(), reading, self.trust);
        }
        inverse
    }

    /// The edit that makes this draft the same as `other`, byte for byte.
    pub(crate) fn change_to(&self, other: &Self) -> Edit {
        let splices =
            Splice::difference(&self.text, 0..self.text.len(), &other.text).into_iter().collect();
        let key = |reading: &Reading| {
            (reading.encoding, reading.dialect.clone(), reading.form, reading.number)
        };
        let reads_alike = key(&self.reading) == key(&other.reading);
        Edit { splices, reading: (!reads_alike).then(|| Box::new(other.reading.clone())) }
    }

    fn inverse_of(&self, edit: &Edit) -> Edit {
        let mut splices = Vec::with_capacity(edit.splices.len());
        // Where the last splice ends, in the old text and in the new.
        let (mut old_end, mut new_end) = (0, 0);
        for splice in &edit.splices {
            let start = new_end + splice.bytes.start - old_end;
            old_end = splice.bytes.end;
            new_end = start + splice.text.len();
            splices.push(Splice::new(start..new_end, &self.text[splice.bytes.clone()]));
        }
        Edit { splices, reading: edit.reading.as_ref().map(|_| Box::new(self.reading.clone())) }
    }
}

impl Edit {
    pub(super) fn new(mut splices: Vec<Splice>) -> Self {
        splices.sort_by_key(|splice| (splice.bytes.start, splice.bytes.end));
        Self { splices, reading: None }
    }

    pub(super) fn with_reading(self, reading: Reading) -> Self {
        Self { reading: Some(Box::new(reading)), ..self }
    }

    /// Deletes the text of `spans`, which may come in any order and overlap.
    pub fn delete<'a>(spans: impl Iterator<Item = &'a Span>) -> Self {
        let mut edit = Self::new(spans.map(|span| Splice::new(span.bytes.clone(), "")).collect());
        edit.splices.dedup_by(|later, earlier| {
            let overlaps = later.bytes.start < earlier.bytes.end;
            if overlaps {
                earlier.bytes.end = earlier.bytes.end.max(later.bytes.end);
            }
            overlaps
        });
        edit
    }

    pub fn is_empty(&self) -> bool {
        self.splices.is_empty() && self.reading.is_none()
    }

    fn applied_to(&self, old: &str) -> String {
        let mut new = String::with_capacity(old.len());
        let mut copied = 0;
        for splice in &self.splices {
            new.push_str(&old[copied..splice.bytes.start]);
            new.push_str(&splice.text);
            copied = splice.bytes.end;
        }
        new + &old[copied..]
    }
}

impl Splice {
    pub fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self { bytes, text: text.into() }
    }

    /// How many bytes longer the text gets.
    pub fn growth(&self) -> isize {
        self.text.len() as isize - self.bytes.len() as isize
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
