//! Reads the values of a map's tree, where a number may be a string because it came from XML.

use std::borrow::Cow;

use serde_json::Value;

use crate::export::fault::{Fault, fault};
use crate::map::dialect::quote;

/// Far beyond any map, and small enough that sums of such numbers are exact.
const LARGEST: f64 = 1e12;

/// A map, a tileset, a tile, a layer or an object.
#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    own: &'a Value,
    /// Supplies the values that an object does not have itself.
    template: &'a Value,
}

impl<'a> Element<'a> {
    pub fn new(own: &'a Value) -> Self {
        Self { own, template: &Value::Null }
    }

    pub fn inheriting(self, template: &'a Value) -> Self {
        Self { template, ..self }
    }

    /// The value of `key`, or `Null` if that is missing or an empty string.
    pub fn get(self, key: &str) -> &'a Value {
        let mut values = [&self.own[key], &self.template[key]].into_iter();
        values.find(|value| !value.is_null() && *value != "").unwrap_or(&Value::Null)
    }

    pub fn has(self, key: &str) -> bool {
        !self.get(key).is_null()
    }

    pub fn text(self, key: &str) -> &'a str {
        self.get(key).as_str().unwrap_or_default()
    }

    pub fn child(self, key: &str) -> Self {
        Self::new(self.get(key))
    }

    pub fn items(self, key: &str) -> impl Iterator<Item = Self> + use<'a> {
        self.get(key).as_array().into_iter().flatten().map(Self::new)
    }

    /// The element's own fields, without those of its template.
    pub fn fields(self) -> impl Iterator<Item = (&'a str, &'a Value)> {
        self.own.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
    }

    /// 0 if it is missing.
    pub fn number(self, key: &str) -> Result<f64, Fault> {
        let value = self.get(key);
        let number = if value.is_null() { Some(0.0) } else { as_number(value) };
        number.ok_or_else(|| not_a("number", key, value))
    }

    /// 0 if it is missing.
    pub fn integer<T: TryFrom<i64>>(self, key: &str) -> Result<T, Fault> {
        let value = self.get(key);
        let number = if value.is_null() { T::try_from(0).ok() } else { as_integer(value) };
        number.ok_or_else(|| not_a("whole number in range", key, value))
    }

    pub fn pair(self, first: &str, second: &str) -> Result<(f64, f64), Fault> {
        Ok((self.number(first)?, self.number(second)?))
    }

    /// The type of a tile or an object. Tiled 1.9 saved that as `class`.
    pub fn type_name(self) -> &'a str {
        let names = [self.own, self.template].map(|it| [&it["type"], &it["class"]]);
        let mut names = names.into_iter().flatten().filter_map(Value::as_str);
        names.find(|name| !name.is_empty()).unwrap_or_default()
    }

    pub fn is_visible(self) -> bool {
        as_flag(self.get("visible")) != Some(false) && as_number(self.get("opacity")) != Some(0.0)
    }

    /// The names and values of its custom properties.
    pub fn properties(self) -> impl Iterator<Item = (&'a str, &'a Value)> {
        [self.own, self.template].into_iter().map(Self::new).flat_map(|element| {
            let listed = element.items("properties").map(|it| (it.text("name"), it.get("value")));
            // Before Tiled 1.2, JSON had an object in place of the array.
            listed.chain(element.child("properties").fields())
        })
    }
}

pub(super) fn as_integer<T: TryFrom<i64>>(value: &Value) -> Option<T> {
    T::try_from(as_number(value).filter(|number| number.fract() == 0.0)? as i64).ok()
}

pub(super) fn as_flag(value: &Value) -> Option<bool> {
    match as_text(value).trim().to_ascii_lowercase().as_str() {
        "1" | "true" => Some(true),
        "0" | "false" => Some(false),
        _ => None,
    }
}

/// A string's content, or any other value as JSON.
pub(super) fn as_text(value: &Value) -> Cow<'_, str> {
    value.as_str().map_or_else(|| value.to_string().into(), Cow::from)
}

fn as_number(value: &Value) -> Option<f64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number.abs() <= LARGEST).then_some(number)
}

fn not_a(noun: &str, key: &str, value: &Value) -> Fault {
    let message = format!("`{key}` is {}, which is not a {noun}", quote(&as_text(value)));
    fault(message, "correct it, or save the file from Tiled again")
}
