//! Questions and pages of text.

use std::sync::Arc;

use cursive::Cursive;
use cursive::event::Key::{Enter, Esc};
use cursive::utils::markup::StyledString;
use cursive::view::{Resizable, Scrollable};
use cursive::views::{Dialog, OnEventView, TextView};

use super::runner::{Screen, Ui, post};
use crate::editor::Key;

type OnAnswer<S> = Arc<dyn Fn(&mut S, &mut Ui<S>) + Send + Sync>;

/// A question with buttons. Enter presses the first button, which must therefore destroy nothing.
/// Esc closes the question without an answer.
pub(super) struct Question<S> {
    title: &'static str,
    text: String,
    choices: Vec<(&'static str, &'static str, OnAnswer<S>)>,
}

impl<S: Screen> Question<S> {
    pub fn new(title: &'static str, text: impl Into<String>) -> Self {
        Self { title, text: text.into(), choices: Vec::new() }
    }

    /// Each character of `keys` presses the button too.
    pub fn choice(
        mut self,
        label: &'static str,
        keys: &'static str,
        answer: impl Fn(&mut S, &mut Ui<S>) + Send + Sync + 'static,
    ) -> Self {
        self.choices.push((label, keys, Arc::new(answer)));
        self
    }

    pub fn or_cancel(self) -> Self {
        self.choice("Cancel", "c", |_, _| {})
    }

    pub fn ask(self, ui: &mut Ui<S>) {
        let press = |answer: &OnAnswer<S>| {
            let answer = Arc::clone(answer);
            move |cursive: &mut Cursive| {
                cursive.pop_layer();
                let answer = Arc::clone(&answer);
                post::<S>(cursive, Box::new(move |screen, ui| answer(screen, ui)));
            }
        };
        let mut dialog =
            Dialog::around(TextView::new(self.text)).title(self.title).padding_lrtb(2, 2, 1, 0);
        for (label, _, answer) in &self.choices {
            dialog.add_button(*label, press(answer));
        }
        let mut view = OnEventView::new(dialog.max_width(64));
        for (_, keys, answer) in &self.choices {
            let in_place = Key::places().filter(|(_, latin)| keys.contains(*latin));
            for key in keys.chars().chain(in_place.map(|(letter, _)| letter)) {
                for either_case in key.to_uppercase().chain([key]) {
                    view.set_on_event(either_case, press(answer));
                }
            }
        }
        ui.open(view.on_event(Esc, |cursive| _ = cursive.pop_layer()));
    }
}

/// Text to read and scroll through.
pub(super) fn page<S: Screen>(ui: &mut Ui<S>, title: &str, text: StyledString) {
    let close = |cursive: &mut Cursive| _ = cursive.pop_layer();
    let dialog = Dialog::around(TextView::new(text).scrollable())
        .title(format!("{title}: arrows scroll, {} closes", Key::Esc));
    let view = OnEventView::new(dialog.button("Close", close));
    ui.open(
        view.on_event(Esc, close).on_event(Enter, close).on_event('q', close).on_event('?', close),
    );
}
