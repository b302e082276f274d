//! Dialogs that ask for a few values, and stay open until those values are valid.
//!
//! A [`Form`] is a list of [`Field`]s. Each field has a [`Label`], by which the caller reads it
//! back, and a [`Value`], which is typed or chosen. Submitting gives a [`Task`] for the screen.
//! [`OptionFields`] makes the fields for a rule set's options.

mod field;
mod rule_options;

use std::path::PathBuf;
use std::sync::Arc;

use cursive::direction::Direction;
use cursive::event::{Event, EventResult, Key, MouseEvent};
use cursive::style::{self, Effect, PaletteStyle};
use cursive::view::{CannotFocus, Nameable};
use cursive::views::{Dialog, OnEventView};
use cursive::{Cursive, Printer, Vec2, View};
use strum::IntoEnumIterator;

pub(super) use field::{Field, Label, complete_name, expand_home, folder_and_name};
use field::{LABEL_WIDTH, Value};
pub(super) use rule_options::OptionFields;

use super::runner::{Screen, Task, Ui, post};
use super::theme;
use crate::editor;
use crate::support::text::visible;

const NAME: &str = "form";
const WIDTH: usize = 54;
const MOST_NAMES: usize = 12;

#[derive(Default)]
pub(super) struct Form {
    fields: Vec<Field>,
    focus: usize,
    /// Shown under the fields: why they were refused, or else some advice, such as the names that
    /// Tab found.
    refusal: String,
    advice: String,
}

impl Form {
    pub fn new(fields: impl IntoIterator<Item = Field>) -> Self {
        Self { fields: fields.into_iter().collect(), ..Self::default() }
    }

    pub fn with_refusal(self, refusal: String) -> Self {
        Self { refusal, ..self }
    }

    pub fn with_advice(self, advice: String) -> Self {
        Self { advice, ..self }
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

    pub fn text(&self, label: Label) -> String {
        self.field(label).content()
    }

    pub fn number(&self, label: Label) -> Result<usize, String> {
        let field = self.field(label);
        let range = field.range.as_ref().expect("the field is a number");
        let number = field.content().parse().ok().filter(|number| range.contains(number));
        let allowed = field.note.as_deref().unwrap_or_default();
        number.ok_or_else(|| format!("{} must be a number from {allowed}.", label.text()))
    }

    pub fn file(&self) -> Result<PathBuf, String> {
        let typed = self.text(Label::File);
        if typed.is_empty() {
            let tab = editor::Key::Tab;
            return Err(format!("Type a file name, such as level1.txt. {tab} completes it."));
        }
        Ok(expand_home(&typed))
    }

    pub fn seed(&self) -> Result<Option<u64>, String> {
        let text = self.text(Label::Seed);
        if text.is_empty() {
            return Ok(None);
        }
        text.parse().map(Some).map_err(|_| "Seed must be a whole number, or empty.".to_owned())
    }

    pub fn choice<T: IntoEnumIterator>(&self, label: Label) -> T {
        T::iter().nth(self.index(label)).expect("the field lists the variants of this type")
    }

    /// Which of a field's options is chosen.
    pub fn index(&self, label: Label) -> usize {
        match self.field(label).value {
            Value::Choice { index, .. } => index,
            _ => panic!("the field {label:?} is no choice"),
        }
    }

    /// Panics if the form does not show that field, which is a bug that no input can cause.
    fn field(&self, label: Label) -> &Field {
        let mut shown = self.shown().into_iter().map(|index| &self.fields[index]);
        let field = shown.find(|field| field.label == label);
        field.unwrap_or_else(|| panic!("the form shows no field {label:?}"))
    }

    fn message(&self) -> &str {
        if self.refusal.is_empty() { &self.advice } else { &self.refusal }
    }

    fn shown(&self) -> Vec<usize> {
        let first = self.fields[0].content();
        (0..self.fields.len())
            .filter(|index| {
                self.fields[*index].only_for.as_ref().is_none_or(|wanted| *wanted == first)
            })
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
                printer.print((0, y), field.label.text())
            });
            let slot = printer.offset((LABEL_WIDTH, y)).cropped((width, 1)).focused(focused);
            match &field.value {
                Value::Text { view, .. } => view.draw(&slot),
                Value::Choice { options, index } => {
                    let style =
                        if focused { PaletteStyle::Highlight } else { PaletteStyle::Primary };
                    slot.with_style(style, |printer| {
                        printer.print((0, 0), &format!("◂ {} ▸", options[*index]))
                    });
                }
            }
            printer.with_style(PaletteStyle::Secondary, |printer| {
                printer
                    .print((LABEL_WIDTH + width + 2, y), field.note.as_deref().unwrap_or_default())
            });
        }
        let color = if self.refusal.is_empty() { theme::GREY } else { theme::SALMON };
        printer.with_style(style::Color::from(color), |printer| {
            let lines = textwrap::wrap(self.message(), printer.size.x.max(1));
            for (y, line) in lines.iter().enumerate() {
                printer.print((0, shown.len() + 1 + y), line);
            }
        });
    }

    fn required_size(&mut self, constraint: Vec2) -> Vec2 {
        let width = WIDTH.min(constraint.x).max(1);
        let message = textwrap::wrap(self.message(), width).len();
        Vec2::new(width, self.shown().len() + 1 + message)
    }

    fn layout(&mut self, size: Vec2) {
        for field in &mut self.fields {
            let width = field.width(size.x);
            if let Value::Text { view, .. } = &mut field.value {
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
            Event::Key(Key::Tab) if self.fields[shown[self.focus]].takes_a_file() => {
                let names = self.fields[shown[self.focus]].complete();
                let more = if names.len() > MOST_NAMES { "  ..." } else { "" };
                self.advice = visible(&names[..names.len().min(MOST_NAMES)].join("  ")) + more;
                self.refusal.clear();
            }
            Event::Key(Key::Down | Key::Tab) if self.focus + 1 < shown.len() => self.focus += 1,
            Event::Key(Key::Up) | Event::Shift(Key::Tab) if self.focus > 0 => self.focus -= 1,
            Event::Mouse { offset, position, event: MouseEvent::Press(_) } => {
                let Some(at) = position.checked_sub(offset).filter(|at| at.y < shown.len()) else {
                    return EventResult::Ignored;
                };
                self.focus = at.y;
                let field = &mut self.fields[shown[at.y]];
                if let Value::Choice { .. } = field.value {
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
