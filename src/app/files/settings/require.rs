//! The tables `[require]` and `[per-file-require."PATTERN"]`.

use toml::de::DeValue;

use crate::game::rules::{Written, in_file_order, not_allowed, unknown_key};
use crate::lint::{Count, Requirements};
use crate::map::draft::MAX_SIDE;
use crate::map::grid::Size;
use crate::support::mistake::Mistake;

const KEYS: [&str; 3] = ["size", "symmetric", "counts"];

/// Reads the table that is the value of `key`.
pub(super) fn read(key: &str, written: &Written) -> Result<Requirements, Mistake> {
    let help = "a table with the keys size, symmetric and counts";
    let table = written.get_ref().as_table().ok_or_else(|| not_allowed(key, written, help, []))?;
    let mut required = Requirements::default();
    for (key, value) in in_file_order(table) {
        let refusal = |allowed| not_allowed(key.get_ref(), value, allowed, []);
        match key.get_ref().as_ref() {
            "size" => {
                let size = value.get_ref().as_str().and_then(Size::parse).filter(is_possible);
                required.size =
                    Some(size.ok_or_else(|| refusal("columns and rows, as in \"19x21\""))?);
            }
            "symmetric" => {
                required.symmetric =
                    Some(value.get_ref().as_bool().ok_or_else(|| refusal("true or false"))?);
            }
            "counts" => {
                let counts = value.get_ref().as_table();
                let counts = counts.ok_or_else(|| refusal("a table, as in { \"*\" = 4 }"))?;
                for (symbol, written) in in_file_order(counts) {
                    required
                        .counts
                        .insert(symbol.get_ref().to_string(), count(symbol.get_ref(), written)?);
                }
            }
            _ => return Err(unknown_key(key, &KEYS.map(String::from), &format!("write {help}"))),
        }
    }
    Ok(required)
}

fn is_possible(size: &Size) -> bool {
    [size.width, size.height].iter().all(|side| (1..=MAX_SIDE).contains(side))
}

fn count(symbol: &str, written: &Written) -> Result<Count, Mistake> {
    let count = match written.get_ref() {
        DeValue::Integer(number) => {
            usize::from_str_radix(number.as_str(), number.radix()).ok().map(Count::exactly)
        }
        DeValue::String(range) => range.parse().ok(),
        _ => None,
    };
    let allowed = "a number such as 4, a range such as \"150-250\", or \"4-\" for at least four";
    count.ok_or_else(|| not_allowed(symbol, written, allowed, []))
}
