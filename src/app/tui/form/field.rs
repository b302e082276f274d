//! One line of a form.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf, is_separator};

use cursive::View;
use cursive::event::{Event, EventResult, Key};
use cursive::views::EditView;
use strum::IntoEnumIterator;

use crate::app::files;
use crate::game::rules::RuleOption;
use crate::support::text::{steers_terminal, thousands};

pub(super) const LABEL_WIDTH: usize = 11;
const NUMBER_WIDTH: usize = 10;
/// In characters, which is enough for a few dozen run codes.
const LONGEST_PASTE: usize = 100_000;

/// Names a field, to the author and to the code that reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub(in crate::app::tui) enum Label {
    Anchor,
    Bot,
    Codes,
    Colour,
    Dialect,
    #[strum(serialize = "File name")]
    File,
    Height,
    Levels,
    #[strum(serialize = "Your ID")]
    Player,
    Replace,
    RuleOption(RuleOption),
    Rules,
    Seed,
    #[strum(serialize = "Start with")]
    Start,
    Tunnels,
    Width,
    With,
}

impl Label {
    pub(super) fn text(self) -> &'static str {
        match self {
            Self::RuleOption(option) => option.label(),
            _ => self.into(),
        }
    }
}

pub(in crate::app::tui) struct Field {
    pub(super) label: Label,
    pub(super) value: Value,
    /// Shown beside the value.
    pub(super) note: Option<String>,
    /// The values that a number may have.
    pub(super) range: Option<RangeInclusive<usize>>,
    /// Shown only while the form's first field has this value.
    pub(super) only_for: Option<String>,
}

pub(super) enum Value {
    /// `fresh` until it is edited: the first key typed then replaces it.
    Text {
        view: Box<EditView>,
        fresh: bool,
    },
    Choice {
        options: Vec<String>,
        index: usize,
    },
}

impl Field {
    /// A text field that is as wide as the form.
    pub fn text(label: Label, text: &str) -> Self {
        Self::new(label, Value::Text { view: edit_view(text), fresh: false })
    }

    /// A file name. Typing appends to a suggested folder, but replaces a suggested file.
    pub fn file(suggestion: &Path) -> Self {
        let text = suggestion.to_string_lossy();
        let fresh = !text.ends_with(is_separator);
        Self::new(Label::File, Value::Text { view: edit_view(&text), fresh })
    }

    pub fn number(label: Label, value: usize, range: RangeInclusive<usize>) -> Self {
        let value = Value::Text { view: edit_view(&value.to_string()), fresh: true };
        let note = format!("{} to {}", thousands(*range.start()), thousands(*range.end()));
        Self { note: Some(note), range: Some(range), ..Self::new(label, value) }
    }

    /// `otherwise` says which seed an empty field stands for.
    pub fn seed(seed: Option<u64>, otherwise: &str) -> Self {
        let view = edit_view(&seed.map(|seed| seed.to_string()).unwrap_or_default());
        let note = Some(format!("empty: {otherwise}"));
        Self { note, ..Self::new(Label::Seed, Value::Text { view, fresh: true }) }
    }

    pub fn choice<T: IntoEnumIterator + Copy + PartialEq + Into<&'static str>>(
        label: Label,
        chosen: T,
    ) -> Self {
        Self::choice_with(label, chosen, |option| option.into().to_owned())
    }

    pub fn choice_with<T: IntoEnumIterator + PartialEq>(
        label: Label,
        chosen: T,
        show: impl Fn(T) -> String,
    ) -> Self {
        let index = T::iter().position(|option| option == chosen).unwrap_or(0);
        Self::among(label, T::iter().map(show).collect(), index)
    }

    pub fn among(label: Label, options: Vec<String>, index: usize) -> Self {
        let options = options.iter().map(|option| crate::support::text::visible(option)).collect();
        Self::new(label, Value::Choice { options, index })
    }

    pub fn only_for<'a>(self, first: impl Into<&'a str>) -> Self {
        Self { only_for: Some(first.into().to_owned()), ..self }
    }

    fn new(label: Label, value: Value) -> Self {
        Self { label, value, note: None, range: None, only_for: None }
    }

    pub(super) fn takes_a_file(&self) -> bool {
        matches!(self.label, Label::File | Label::Codes)
    }

    pub(super) fn content(&self) -> String {
        match &self.value {
            Value::Text { view, .. } => view.get_content().trim().to_owned(),
            Value::Choice { options, index } => options[*index].clone(),
        }
    }

    pub(super) fn width(&self, form: usize) -> usize {
        if self.note.is_some() { NUMBER_WIDTH } else { form.saturating_sub(LABEL_WIDTH) }
    }

    /// Extends a file name as far as is certain, and returns the names that it could become.
    pub(super) fn complete(&mut self) -> Vec<String> {
        let (completed, names) = complete_name(&self.content());
        self.value = Value::Text { view: edit_view(&completed), fresh: false };
        names
    }

    pub(super) fn edit(&mut self, event: Event) -> EventResult {
        match (&mut self.value, event) {
            (Value::Choice { options, index }, Event::Key(Key::Right) | Event::Char(' ')) => {
                *index = (*index + 1) % options.len()
            }
            (Value::Choice { options, index }, Event::Key(Key::Left)) => {
                *index = (*index + options.len() - 1) % options.len()
            }
            (Value::Choice { options, index }, Event::Char(ch)) => {
                *index = options.iter().position(|option| option.starts_with(ch)).unwrap_or(*index)
            }
            (Value::Choice { .. }, _) => return EventResult::Ignored,
            (Value::Text { view, fresh }, event) => {
                if std::mem::take(fresh) && matches!(event, Event::Char(_) | Event::Unknown(_)) {
                    view.set_content("");
                }
                let Event::Unknown(pasted) = event else {
                    return view.on_event(event);
                };
                let pasted = String::from_utf8_lossy(&pasted);
                let pasted = pasted.chars().filter(|ch| !steers_terminal(*ch));
                // The view takes long over each character that it inserts.
                let (old, at) = (view.get_content(), view.get_cursor());
                let head = old[..at].to_owned() + &String::from_iter(pasted.take(LONGEST_PASTE));
                view.set_content(format!("{head}{}", &old[at..]));
                view.set_cursor(head.len());
            }
        }
        EventResult::consumed()
    }
}

/// `typed` extended as far as is certain, and the names that it could become.
pub(in crate::app::tui) fn complete_name(typed: &str) -> (String, Vec<String>) {
    let (folder, start) = folder_and_name(typed);
    let names = files::names_in(&expand_home(&format!("{folder}.")), start);
    let first = names.first().map_or(start, String::as_str);
    let mut prefixes = (0..=first.len()).rev().filter_map(|end| first.get(..end));
    let shared = prefixes.find(|prefix| names.iter().all(|name| name.starts_with(prefix)));
    ([folder, shared.unwrap_or(start)].concat(), names)
}

/// Splits a path after its last separator.
pub(in crate::app::tui) fn folder_and_name(typed: &str) -> (&str, &str) {
    typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1))
}

fn edit_view(text: &str) -> Box<EditView> {
    Box::new(EditView::new().filler(" ").content(text.replace(steers_terminal, "?")))
}

/// Expands `~/`, since no shell processes what is typed here.
pub(in crate::app::tui) fn expand_home(typed: &str) -> PathBuf {
    match (typed.strip_prefix("~/"), etcetera::home_dir()) {
        (Some(rest), Ok(home)) => home.join(rest),
        _ => typed.into(),
    }
}
