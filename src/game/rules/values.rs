//! The [`Format`]s of numbers, words, lists and nested tables.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use strum::IntoEnumIterator;
use toml::de::DeValue;

use super::format::{
    Format, Key, PrintedKey, Refusal, Table, Written, print_table, read_table, read_value,
};
use super::ratio::Ratio;
use crate::support::mistake::Mistake;
use crate::support::text::{steers_terminal, thousands};

/// A whole number in a range.
pub(super) struct Whole(pub RangeInclusive<u32>);

impl Format for Whole {
    type Value = u32;

    fn read(&self, _: &str, written: &Written, value: &mut u32) -> Result<(), Refusal> {
        let number = integer(written).filter(|number| self.0.contains(number));
        *value = number.ok_or(Refusal::NotAllowed)?;
        Ok(())
    }

    fn write(&self, value: &u32) -> String {
        value.to_string()
    }

    fn describe(&self) -> String {
        format!("a whole number from {} to {}", self.0.start(), thousands(*self.0.end() as usize))
    }
}

pub(super) fn integer(written: &Written) -> Option<u32> {
    let number = written.get_ref().as_integer()?;
    u32::from_str_radix(number.as_str(), number.radix()).ok()
}

/// A number in a range, written as a decimal or as a fraction in quotes.
pub(super) struct Number(pub RangeInclusive<Ratio>);

impl Format for Number {
    type Value = Ratio;

    fn read(&self, _: &str, written: &Written, value: &mut Ratio) -> Result<(), Refusal> {
        let number = match written.get_ref() {
            DeValue::Float(number) => number.as_str().parse().ok().and_then(Ratio::of_decimal),
            DeValue::String(text) => Ratio::of_fraction(text),
            _ => integer(written).map(|number| Ratio::whole(number.into())),
        };
        *value = number.filter(|number| self.0.contains(number)).ok_or(Refusal::NotAllowed)?;
        Ok(())
    }

    fn write(&self, value: &Ratio) -> String {
        value.to_string()
    }

    fn describe(&self) -> String {
        format!("a number from {} to {}", self.0.start(), self.0.end())
    }
}

/// `true` or `false`.
pub(super) struct Switch;

impl Format for Switch {
    type Value = bool;

    fn read(&self, _: &str, written: &Written, value: &mut bool) -> Result<(), Refusal> {
        *value = written.get_ref().as_bool().ok_or(Refusal::NotAllowed)?;
        Ok(())
    }

    fn write(&self, value: &bool) -> String {
        value.to_string()
    }

    fn describe(&self) -> String {
        "true or false".into()
    }
}

/// One line of text, of at most this many characters.
pub(super) struct Text(pub usize);

impl Format for Text {
    type Value = String;

    fn read(&self, _: &str, written: &Written, value: &mut String) -> Result<(), Refusal> {
        let is_fit =
            |text: &&str| text.chars().count() <= self.0 && !text.contains(steers_terminal);
        *value = written.get_ref().as_str().filter(is_fit).ok_or(Refusal::NotAllowed)?.to_owned();
        Ok(())
    }

    fn write(&self, value: &String) -> String {
        format!("\"{}\"", value.replace('\\', r"\\").replace('"', "\\\""))
    }

    fn describe(&self) -> String {
        format!("one line of up to {} characters", self.0)
    }
}

/// The name of one of an enum's values.
pub(super) struct Word<T>(PhantomData<T>);

pub(super) const fn word<T>() -> Word<T> {
    Word(PhantomData)
}

impl<T: IntoEnumIterator + Into<&'static str> + Copy + Default> Format for Word<T> {
    type Value = T;

    fn read(&self, _: &str, written: &Written, value: &mut T) -> Result<(), Refusal> {
        let is_written = |choice: &T| written.get_ref().as_str() == Some((*choice).into());
        *value = T::iter().find(is_written).ok_or(Refusal::NotAllowed)?;
        Ok(())
    }

    fn write(&self, value: &T) -> String {
        format!("\"{}\"", (*value).into())
    }

    fn describe(&self) -> String {
        one_of(self.words())
    }

    fn words(&self) -> Vec<&'static str> {
        T::iter().map(Into::into).collect()
    }
}

pub(super) fn one_of<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let quoted: Vec<String> = words.into_iter().map(|word| format!("\"{word}\"")).collect();
    format!("one of {}", quoted.join(", "))
}

/// Another format, or a word that stands for `None`, since TOML has no null.
pub(super) struct Or<F>(pub &'static str, pub F);

impl<F: Format> Format for Or<F> {
    type Value = Option<F::Value>;

    fn read(&self, key: &str, written: &Written, value: &mut Self::Value) -> Result<(), Refusal> {
        if written.get_ref().as_str() == Some(self.0) {
            *value = None;
            return Ok(());
        }
        self.1.read(key, written, value.get_or_insert_default())
    }

    fn write(&self, value: &Self::Value) -> String {
        value.as_ref().map_or_else(|| format!("\"{}\"", self.0), |value| self.1.write(value))
    }

    fn describe(&self) -> String {
        format!("\"{}\", or {}", self.0, self.1.describe())
    }

    fn words(&self) -> Vec<&'static str> {
        [vec![self.0], self.1.words()].concat()
    }
}

/// A list whose length is in a range. It replaces the base's list as a whole.
pub(super) struct List<F>(pub RangeInclusive<usize>, pub F);

impl<F: Format> Format for List<F> {
    type Value = Vec<F::Value>;

    fn read(&self, key: &str, written: &Written, value: &mut Self::Value) -> Result<(), Refusal> {
        let items = written.get_ref().as_array().filter(|items| self.0.contains(&items.len()));
        value.clear();
        for written in items.ok_or(Refusal::NotAllowed)? {
            let mut item = F::Value::default();
            read_value(&self.1, key, written, &mut item)?;
            value.push(item);
        }
        Ok(())
    }

    fn write(&self, value: &Self::Value) -> String {
        let items: Vec<String> = value.iter().map(|item| self.1.write(item)).collect();
        if value.first().is_some_and(|first| !self.1.keys(first).is_empty()) {
            format!("[\n  {},\n]", items.join(",\n  "))
        } else {
            format!("[{}]", items.join(", "))
        }
    }

    fn describe(&self) -> String {
        format!("a list of {} to {}, each {}", self.0.start(), self.0.end(), self.1.describe())
    }
}

/// A table inside the table of rules.
pub(super) struct Nested<T>(PhantomData<T>);

pub(super) const fn nested<T>() -> Nested<T> {
    Nested(PhantomData)
}

impl<T: Table> Format for Nested<T> {
    type Value = T;

    fn read(&self, key: &str, written: &Written, value: &mut T) -> Result<(), Refusal> {
        let table = written.get_ref().as_table().ok_or(Refusal::NotAllowed)?;
        read_table(table, value)?;
        match T::REQUIRED.filter(|required| !table.contains_key(*required)) {
            Some(missing) => {
                let message = format!("this entry of `{key}` has no `{missing}`");
                Err(Mistake::new(message, format!("add `{missing} =`"), written.span()).into())
            }
            None => Ok(()),
        }
    }

    /// As an inline table, without the keys that have their default values.
    fn write(&self, value: &T) -> String {
        let keys = print_table(value).into_iter().zip(print_table(&T::default()));
        let is_needed = |(key, usual): &(PrintedKey, PrintedKey)| {
            key.value != usual.value || T::REQUIRED == Some(&key.name)
        };
        let pairs = keys.filter(is_needed).map(|(key, _)| format!("{} = {}", key.name, key.value));
        format!("{{ {} }}", Vec::from_iter(pairs).join(", "))
    }

    fn describe(&self) -> String {
        let names: Vec<String> = T::KEYS.iter().map(Key::name).collect();
        format!("a table with the keys {}", names.join(", "))
    }

    fn keys(&self, value: &T) -> Vec<PrintedKey> {
        print_table(value)
    }
}
