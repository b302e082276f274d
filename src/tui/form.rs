//! Dialogs that ask for a few values, and stay open until those are good.

use std::ops::RangeInclusive;
use std::sync::Arc;

use cursive::direction::Direction;
use cursive::event::{Event, EventResult, Key, MouseEvent};
use cursive::style::{self, Effect, PaletteStyle};
use cursive::view::{CannotFocus, Nameable};
use cursive::views::{Dialog, EditView, OnEventView};
use cursive::{Cursive, Printer, Vec2, View};

use super::runner::{Screen, Task, Ui, post};
use super::theme;
use crate::named::Named;
use crate::text::{steers_terminal, thousands};

const NAME: &str = "form";
const WIDTH: usize = 54;
const LABEL_WIDTH: usize = 11;
const NUMBER_WIDTH: usize = 10;

#[derive(Default)]
pub(super) struct Form {
    fields: Vec<Field>,
    focus: usize,
    refusal: String,
}

pub(super) struct Field {
    label: &'static str,
    value: Value,
    /// Shown only while the form's first field has this value.
    only_for: Option<&'static str>,
}

enum Value {
    /// `fresh` until it is edited: the first key typed then replaces it.
    Text {
        view: Box<EditView>,
        note: Option<String>,
        fresh: bool,
    },
    Number {
        view: Box<EditView>,
        range: RangeInclusive<usize>,
        fresh: bool,
    },
    Choice {
        options: Vec<String>,
        index: usize,
    },
}

impl Field {
    /// As wide as the form.
    pub fn text(label: &'static str, text: &str) -> Self {
        Self::new(label, Value::Text { view: edit_view(text), note: None, fresh: false })
    }

    /// A text that typing replaces, and that an arrow or Backspace starts to edit.
    pub fn suggestion(label: &'static str, text: &str) -> Self {
        Self::new(label, Value::Text { view: edit_view(text), note: None, fresh: true })
    }

    pub fn number(label: &'static str, value: usize, range: RangeInclusive<usize>) -> Self {
        Self::new(label, Value::Number { view: edit_view(&value.to_string()), range, fresh: true })
    }

    pub fn seed(seed: Option<u64>) -> Self {
        let view = edit_view(&seed.map(|seed| seed.to_string()).unwrap_or_default());
        Self::new(
            "Seed",
            Value::Text { view, note: Some("empty: a new one each time".into()), fresh: true },
        )
    }

    pub fn choice<T: Named>(label: &'static str, chosen: T) -> Self {
        Self::choice_with(label, chosen, |option| option.name().to_owned())
    }

    pub fn choice_with<T: Named>(
        label: &'static str,
        chosen: T,
        show: impl Fn(T) -> String,
    ) -> Self {
        Self::new(
            label,
            Value::Choice {
                options: T::all().map(show).collect(),
                index: T::all().position(|option| option == chosen).unwrap_or(0),
            },
        )
    }

    pub fn only_for(self, first: impl Named) -> Self {
        Self { only_for: Some(first.name()), ..self }
    }

    fn new(label: &'static str, value: Value) -> Self {
        Self { label, value, only_for: None }
    }

    fn content(&self) -> String {
        match &self.value {
            Value::Text { view, .. } | Value::Number { view, .. } => {
                view.get_content().trim().to_owned()
            }
            Value::Choice { options, index } => options[*index].clone(),
        }
    }

    fn note(&self) -> Option<String> {
        match &self.value {
            Value::Text { note, .. } => note.clone(),
            Value::Number { range, .. } => {
                Some(format!("{} to {}", thousands(*range.start()), thousands(*range.end())))
            }
            Value::Choice { .. } => None,
        }
    }

    fn width(&self, form: usize) -> usize {
        if self.note().is_some() { NUMBER_WIDTH } else { form.saturating_sub(LABEL_WIDTH) }
    }

    fn edit(&mut self, event: Event) -> EventResult {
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
            (Value::Text { view, fresh, .. } | Value::Number { view, fresh, .. }, event) => {
                if std::mem::take(fresh) && matches!(event, Event::Char(_) | Event::Unknown(_)) {
                    view.set_content("");
                }
                let Event::Unknown(pasted) = event else {
                    return view.on_event(event);
                };
                String::from_utf8_lossy(&pasted)
                    .chars()
                    .filter(|ch| !steers_terminal(*ch))
                    .take(4096)
                    .for_each(|ch| _ = view.insert(ch));
            }
        }
        EventResult::consumed()
    }
}

fn edit_view(text: &str) -> Box<EditView> {
    Box::new(EditView::new().filler(" ").content(text.replace(steers_terminal, "?")))
}

impl Form {
    pub fn new(fields: impl IntoIterator<Item = Field>) -> Self {
        Self { fields: fields.into_iter().collect(), ..Self::default() }
    }

    pub fn with_refusal(self, refusal: String) -> Self {
        Self { refusal, ..self }
    }

    /// `submit` either says what to do, or refuses the values with a reason to show.
    pub fn open<S: Screen>(
        self,
        ui: &mut Ui<S>,
        title: &str,
        submit: impl Fn(&Self) -> Result<Task<S>, String> + Send + Sync + 'static,
    ) {
        let submit = Arc::new(move |cursive: &mut Cursive| {
            let outcome = cursive.call_on_name(NAME, |form: &mut Self| {
                submit(form).map_err(|refusal| form.refusal = refusal)
            });
            if let Some(Ok(task)) = outcome {
                cursive.pop_layer();
                post(cursive, task);
            }
        });
        let (on_enter, close) =
            (Arc::clone(&submit), |cursive: &mut Cursive| _ = cursive.pop_layer());
        let dialog = Dialog::around(self.with_name(NAME)).title(title).padding_lrtb(2, 2, 1, 0);
        let dialog = dialog.button("OK", move |cursive| submit(cursive)).button("Cancel", close);
        ui.open(
            OnEventView::new(dialog)
                .on_event(Key::Enter, move |cursive| on_enter(cursive))
                .on_event(Key::Esc, close),
        );
    }

    pub fn text(&self, label: &str) -> String {
        self.field(label).map(Field::content).unwrap_or_default()
    }

    pub fn number(&self, label: &str) -> Result<usize, String> {
        let field = self.field(label);
        let number = field.and_then(|field| match &field.value {
            Value::Number { range, .. } => {
                field.content().parse().ok().filter(|number| range.contains(number))
            }
            _ => None,
        });
        number.ok_or_else(|| {
            format!(
                "{label} must be a number from {}.",
                field.and_then(Field::note).unwrap_or_default()
            )
        })
    }

    pub fn seed(&self) -> Result<Option<u64>, String> {
        let text = self.text("Seed");
        (!text.is_empty())
            .then(|| text.parse().map_err(|_| "Seed must be a whole number, or empty.".to_owned()))
            .transpose()
    }

    pub fn choice<T: Named>(&self, label: &str) -> T {
        let index = self.field(label).map_or(0, |field| {
            if let Value::Choice { index, .. } = field.value { index } else { 0 }
        });
        T::NAMES[index].0
    }

    fn field(&self, label: &str) -> Option<&Field> {
        self.shown().into_iter().map(|index| &self.fields[index]).find(|field| field.label == label)
    }

    fn shown(&self) -> Vec<usize> {
        let first = self.fields[0].content();
        (0..self.fields.len())
            .filter(|index| self.fields[*index].only_for.is_none_or(|wanted| wanted == first))
            .collect()
    }
}

impl View for Form {
    fn draw(&self, printer: &Printer) {
        let shown = self.shown();
        for (y, field) in shown.iter().map(|index| &self.fields[*index]).enumerate() {
            let (focused, width) =
                (printer.focused && y == self.focus, field.width(printer.size.x));
            printer.with_effect(if focused { Effect::Bold } else { Effect::Simple }, |printer| {
                printer.print((0, y), field.label)
            });
            let slot = printer.offset((LABEL_WIDTH, y)).cropped((width, 1)).focused(focused);
            match &field.value {
                Value::Text { view, .. } | Value::Number { view, .. } => view.draw(&slot),
                Value::Choice { options, index } => {
                    let style =
                        if focused { PaletteStyle::Highlight } else { PaletteStyle::Primary };
                    slot.with_style(style, |printer| {
                        printer.print((0, 0), &format!("◂ {} ▸", options[*index]))
                    });
                }
            }
            printer.with_style(PaletteStyle::Secondary, |printer| {
                printer.print((LABEL_WIDTH + width + 2, y), &field.note().unwrap_or_default())
            });
        }
        printer.with_style(
            style::Style::from(style::Color::from(theme::SALMON)).combine(Effect::Bold),
            |printer| {
                let lines = textwrap::wrap(&self.refusal, printer.size.x.max(1));
                lines
                    .iter()
                    .enumerate()
                    .for_each(|(y, line)| printer.print((0, shown.len() + 1 + y), line));
            },
        );
    }

    fn required_size(&mut self, constraint: Vec2) -> Vec2 {
        let width = WIDTH.min(constraint.x).max(1);
        let message = textwrap::wrap(&self.refusal, width).len();
        Vec2::new(width, self.shown().len() + 1 + message)
    }

    fn layout(&mut self, size: Vec2) {
        for field in &mut self.fields {
            let width = field.width(size.x);
            if let Value::Text { view, .. } | Value::Number { view, .. } = &mut field.value {
                view.layout(Vec2::new(width, 1));
            }
        }
    }

    fn take_focus(&mut self, _: Direction) -> Result<EventResult, CannotFocus> {
        Ok(EventResult::consumed())
    }

    fn on_event(&mut self, event: Event) -> EventResult {
        let shown = self.shown();
        match event {
            Event::Key(Key::Down | Key::Tab) if self.focus + 1 < shown.len() => self.focus += 1,
            Event::Key(Key::Up) | Event::Shift(Key::Tab) if self.focus > 0 => self.focus -= 1,
            Event::Mouse { offset, position, event: MouseEvent::Press(_) } => {
                let Some(at) = position.checked_sub(offset).filter(|at| at.y < shown.len()) else {
                    return EventResult::Ignored;
                };
                self.focus = at.y;
                if let field @ Field { value: Value::Choice { .. }, .. } =
                    &mut self.fields[shown[at.y]]
                {
                    field.edit(Key::Right.into());
                }
            }
            Event::Key(Key::Down | Key::Tab | Key::Up | Key::Enter | Key::Esc)
            | Event::Shift(_)
            | Event::Mouse { .. } => return EventResult::Ignored,
            event => return self.fields[shown[self.focus]].edit(event),
        }
        EventResult::consumed()
    }
}
