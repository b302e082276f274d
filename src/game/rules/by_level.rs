//! Values that change from level to level, written as `{ 1 = 6, 2 = 5, 9 = 1 }`.

use toml::de::DeValue;

use super::format::{Format, Refusal, Written, read_value};
use crate::support::mistake::Mistake;

/// The highest level, and the most boards of one game.
pub(super) const MOST_LEVELS: u32 = 255;

/// Each value holds from its level until the next one's. The first is for level 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ByLevel<T>(Vec<(u32, T)>);

/// One value for all levels, or a table from levels to values.
pub(super) struct PerLevel<F>(pub F);

impl<T> ByLevel<T> {
    pub fn always(value: T) -> Self {
        Self(vec![(1, value)])
    }

    pub fn at(&self, level: u32) -> &T {
        &self.0.iter().rfind(|(from, _)| *from <= level).unwrap_or(&self.0[0]).1
    }
}

impl<T: Default> Default for ByLevel<T> {
    fn default() -> Self {
        Self::always(T::default())
    }
}

impl<F: Format> Format for PerLevel<F> {
    type Value = ByLevel<F::Value>;

    fn read(&self, key: &str, written: &Written, value: &mut Self::Value) -> Result<(), Refusal> {
        let DeValue::Table(table) = written.get_ref() else {
            *value = ByLevel::default();
            return self.0.read(key, written, &mut value.0[0].1);
        };
        let mut levels = Vec::new();
        for (name, written) in table {
            let is_plain = |level: &u32| level.to_string() == *name.get_ref();
            let level = name.get_ref().parse().ok().filter(is_plain);
            let Some(level) = level.filter(|level| (1..=MOST_LEVELS).contains(level)) else {
                let help = format!("name the level, from 1 to {MOST_LEVELS}, at which it begins");
                let message = format!("`{}` is not a level", name.get_ref());
                return Err(Mistake::new(message, help, name.span()).into());
            };
            let mut of_level = F::Value::default();
            read_value(&self.0, key, written, &mut of_level)?;
            levels.push((level, of_level));
        }
        levels.sort_by_key(|(level, _)| *level);
        if levels.first().is_none_or(|(level, _)| *level != 1) {
            let message = format!("`{key}` has no value for level 1");
            return Err(Mistake::new(message, "begin with `1 =`", written.span()).into());
        }
        *value = ByLevel(levels);
        Ok(())
    }

    fn write(&self, value: &Self::Value) -> String {
        if let [(_, only)] = &value.0[..] {
            return self.0.write(only);
        }
        let each = value.0.iter().map(|(level, it)| format!("{level} = {}", self.0.write(it)));
        format!("{{ {} }}", Vec::from_iter(each).join(", "))
    }

    fn describe(&self) -> String {
        format!("{}; may differ by level", self.0.describe())
    }

    fn words(&self) -> Vec<&'static str> {
        self.0.words()
    }
}
