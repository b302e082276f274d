//! How the values of a table of rules are read, checked and printed.
//!
//! A [`Format`] does all three for one kind of value, and formats nest: `Or("never", Whole(..))` is
//! a word or a number. The macro [`table!`] declares a struct in which every field has a format, so
//! a key is spelled out in only one place.

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use crate::support::mistake::Mistake;
use crate::support::text::nearest;

/// A value as it stands in a settings file, with its position.
pub(crate) type Written<'a> = Spanned<DeValue<'a>>;

pub(super) trait Format {
    type Value: Default;

    /// `value` comes from the base, and a table keeps those parts of it that are not written.
    fn read(&self, key: &str, written: &Written, value: &mut Self::Value) -> Result<(), Refusal>;

    /// As TOML that reads back to the same value.
    fn write(&self, value: &Self::Value) -> String;

    /// The values that are allowed, such as "a number from 0 to 4".
    fn describe(&self) -> String;

    /// The words that are allowed, from which a misspelt one is guessed.
    fn words(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The keys inside a value that is a table.
    fn keys(&self, _: &Self::Value) -> Vec<PrintedKey> {
        Vec::new()
    }
}

pub(super) enum Refusal {
    /// The value as a whole is not one of those that the format describes.
    NotAllowed,
    /// Something inside the value is wrong.
    Inside(Mistake),
}

/// A struct that [`table!`] has declared.
pub(super) trait Table: Default + 'static {
    const KEYS: &[Key<Self>];
    /// A key that must be written.
    const REQUIRED: Option<&str> = None;
}

pub(super) struct Key<T> {
    /// With underscores where the key has dashes.
    pub field: &'static str,
    pub read: fn(&str, &Written, &mut T) -> Result<(), Mistake>,
    pub print: fn(String, &T) -> Vec<PrintedKey>,
}

/// A key with its value, for `pacmaze rules` and the manual. A nested key has a dotted name.
pub(crate) struct PrintedKey {
    pub name: String,
    pub value: String,
    pub meaning: &'static str,
    pub allowed: String,
}

/// Declares a struct and its [`Table`]. A field is written `name: Type = format`. Its comment is
/// also what users read about the key.
macro_rules! table {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident $(requiring $required:literal)? {
            $($(#[doc = $meaning:literal])+ $field:ident: $type:ty = $format:expr,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        $visibility struct $name {
            $($(#[doc = $meaning])+ pub(crate) $field: $type,)*
        }

        impl Table for $name {
            $(const REQUIRED: Option<&str> = Some($required);)?
            const KEYS: &[Key<Self>] = &[$(Key {
                field: stringify!($field),
                read: |key, written, table| read_value(&$format, key, written, &mut table.$field),
                print: |key, table| {
                    print_value(&$format, key, concat!($($meaning),+), &table.$field)
                },
            }),*];
        }
    };
}
pub(super) use table;

/// Reads the value of `key`, and on failure says what is allowed.
pub(super) fn read_value<F: Format>(
    format: &F,
    key: &str,
    written: &Written,
    value: &mut F::Value,
) -> Result<(), Mistake> {
    format.read(key, written, value).map_err(|refusal| match refusal {
        Refusal::Inside(mistake) => mistake,
        Refusal::NotAllowed => not_allowed(key, written, &format.describe(), format.words()),
    })
}

/// The mistake of a value that is not among those `allowed`, of which some may be `words`.
pub(crate) fn not_allowed<'a>(
    key: &str,
    written: &Written,
    allowed: &str,
    words: impl IntoIterator<Item = &'a str>,
) -> Mistake {
    let shown = match written.get_ref() {
        DeValue::String(text) => format!("\"{text}\""),
        DeValue::Integer(number) => number.to_string(),
        DeValue::Float(number) => number.to_string(),
        DeValue::Boolean(truth) => truth.to_string(),
        DeValue::Datetime(_) => "a date".into(),
        DeValue::Array(items) => format!("a list of {}", items.len()),
        DeValue::Table(_) => "a table".into(),
    };
    let guess = written.get_ref().as_str().and_then(|text| nearest(&text.to_lowercase(), words));
    let guess = guess.map(|word| format!("did you mean \"{word}\"? ")).unwrap_or_default();
    Mistake::new(
        format!("`{key}` cannot be {shown}"),
        format!("{guess}write {allowed}"),
        written.span(),
    )
}

/// The mistake of a key that is not among those `known`.
pub(crate) fn unknown_key(key: &Spanned<DeString>, known: &[String], otherwise: &str) -> Mistake {
    let help = match nearest(&key.get_ref().to_lowercase(), known.iter().map(String::as_str)) {
        Some(guess) => format!("did you mean `{guess}`?"),
        None => otherwise.to_owned(),
    };
    Mistake::new(format!("unknown key `{}`", key.get_ref()), help, key.span())
}

/// The entries of `table` as they stand in the file, so that the first mistake is the one reported.
pub(crate) fn in_file_order<'t, 'i>(
    table: &'t DeTable<'i>,
) -> Vec<(&'t Spanned<DeString<'i>>, &'t Written<'i>)> {
    let mut entries = Vec::from_iter(table);
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}

/// Reads each key of `table` into `value`.
pub(super) fn read_table<T: Table>(table: &DeTable, value: &mut T) -> Result<(), Mistake> {
    let names: Vec<String> = T::KEYS.iter().map(Key::name).collect();
    for (name, written) in in_file_order(table) {
        let Some(index) = names.iter().position(|known| known == name.get_ref()) else {
            return Err(unknown_key(name, &names, &format!("the keys are {}", names.join(", "))));
        };
        (T::KEYS[index].read)(&names[index], written, value)?;
    }
    Ok(())
}

pub(super) fn print_table<T: Table>(value: &T) -> Vec<PrintedKey> {
    T::KEYS.iter().flat_map(|key| (key.print)(key.name(), value)).collect()
}

pub(super) fn print_value<F: Format>(
    format: &F,
    name: String,
    meaning: &'static str,
    value: &F::Value,
) -> Vec<PrintedKey> {
    let inner = format.keys(value);
    if inner.is_empty() {
        let (value, allowed) = (format.write(value), format.describe());
        return vec![PrintedKey { name, value, meaning: meaning.trim(), allowed }];
    }
    let dotted = |key: PrintedKey| PrintedKey { name: format!("{name}.{}", key.name), ..key };
    inner.into_iter().map(dotted).collect()
}

impl<T> Key<T> {
    pub fn name(&self) -> String {
        self.field.replace('_', "-")
    }
}

impl From<Mistake> for Refusal {
    fn from(mistake: Mistake) -> Self {
        Self::Inside(mistake)
    }
}
