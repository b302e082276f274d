//! Going through the problems, mending them, and getting a maze to play.

use super::drawing::{Driver, Gesture};
use super::{Action, Editor, Mirror};
use crate::grid::Pos;
use crate::lint::{Diagnostic, Fix, fix_edit};
use crate::map::Tile;
use crate::maze::Maze;
use crate::text::count;

/// A problem's fixes, of which one is on the map for the author to look at.
pub(super) struct Offer {
    problem: Diagnostic,
    chosen: usize,
}

impl Offer {
    fn fix(&self) -> &Fix {
        &self.problem.fixes[self.chosen]
    }

    pub fn has_choice(&self) -> bool {
        self.problem.fixes.len() > 1
    }
}

impl Editor {
    pub fn problems(&self) -> &[Diagnostic] {
        &self.document.checked().report.diagnostics
    }

    /// The one that was jumped to, else the one under the cursor, else the first.
    pub fn shown_problem(&self) -> Option<(usize, &Diagnostic)> {
        let (problems, checked) = (self.problems(), self.document.checked());
        let is_here = |found: &Diagnostic| {
            let mut runs = found.spans().iter().filter_map(|span| self.draft().run(span));
            runs.any(|run| run.y == self.cursor.y && run.x.contains(&self.cursor.x))
        };
        let is_marked =
            checked.errors.contains(self.cursor) || checked.warnings.contains(self.cursor);
        let chosen = self.chosen_problem.filter(|index| *index < problems.len());
        let index =
            chosen.or_else(|| is_marked.then(|| problems.iter().position(is_here))?).unwrap_or(0);
        Some((index, problems.get(index)?))
    }

    pub fn has_jumped_to_a_problem(&self) -> bool {
        self.chosen_problem.is_some()
    }

    pub fn choose_problem(&mut self, index: usize) {
        self.finish_gesture();
        if let Some(span) = self.problems().get(index).and_then(|found| found.spans().first()) {
            self.move_to(self.draft().nearest_cell(span));
        }
        self.chosen_problem = Some(index);
    }

    /// The map as it is, to play. With errors, this says so and goes to the first.
    pub fn maze(&mut self) -> Option<Maze> {
        let errors = match Maze::new(self.draft()) {
            Ok(maze) => return Some(maze),
            Err(invalid) => invalid.errors().to_vec(),
        };
        self.choose_problem(
            self.problems().iter().position(Diagnostic::is_format_error).unwrap_or(0),
        );
        self.refuse(format!(
            "Cannot play with {}: {}",
            count(errors.len(), "error"),
            errors[0].message()
        ));
        None
    }

    /// A copy of the map with Pac-Man at the cursor.
    pub fn maze_from_cursor(&mut self) -> Option<Maze> {
        if matches!(self.draft().tile(self.cursor), Some(Tile::Wall | Tile::Den | Tile::Door)) {
            self.refuse(
                "Pac-Man cannot start on a wall, a door or a den: move the cursor to a corridor",
            );
            return None;
        }
        if !self.draft().dialect().has(Tile::Pacman) {
            return Maze::with_start(self.draft(), self.cursor).or_else(|| self.maze());
        }
        let mut copy = self.draft().clone();
        copy.apply(&Mirror::Off.paint(&copy, &[(self.cursor, Tile::Pacman.into())]));
        Maze::new(&copy).ok().or_else(|| self.maze())
    }

    /// The first jump goes to the problem that is shown, unless the cursor is there already.
    pub(super) fn jump_to_problem(&mut self, by: isize) {
        let Some((index, shown)) = self.shown_problem() else {
            return self.inform("No problems");
        };
        let is_there = self.chosen_problem.is_some()
            || shown
                .spans()
                .first()
                .is_some_and(|span| self.draft().nearest_cell(span) == self.cursor);
        let total = self.problems().len();
        self.choose_problem(if is_there {
            (index + total).wrapping_add_signed(by) % total
        } else {
            index
        });
    }

    /// The cells that the fix on show has painted, in reading order.
    pub fn fixed_cells(&self) -> &[Pos] {
        match &self.gesture {
            Some((Gesture::Fix(offer), _)) => offer.fix().change.cells(),
            _ => &[],
        }
    }

    /// Previews the first fix of the problem shown or, during a preview, the next one.
    pub(super) fn offer_fix(&mut self) {
        let Some(offer) = self.next_offer() else {
            return;
        };
        let (fix, before) = (offer.fix(), self.cursor);
        self.document.extend(&fix_edit(self.draft(), &[(&offer.problem, fix)]), before);
        self.cursor = fix.change.cells().first().copied().unwrap_or(before);
        self.after_change();
        let next = &offer.problem.fixes[(offer.chosen + 1) % offer.problem.fixes.len()];
        let [apply, cancel, again] =
            [Action::Confirm, Action::Cancel, Action::Fix].map(|action| action.key());
        let mut notice = format!("Fix: {}. {apply} keeps it, {cancel} drops it", fix.title);
        if offer.has_choice() {
            notice += &format!(", {again} tries \"{}\"", next.title);
        }
        self.inform(notice);
        self.gesture = Some((Gesture::Fix(offer), Driver::Keys));
    }

    fn next_offer(&mut self) -> Option<Offer> {
        let is_offer = |(gesture, _): &mut (Gesture, Driver)| matches!(gesture, Gesture::Fix(_));
        if let Some((Gesture::Fix(offer), _)) = self.gesture.take_if(is_offer) {
            self.document.cancel();
            return Some(Offer { chosen: (offer.chosen + 1) % offer.problem.fixes.len(), ..offer });
        }
        self.finish_gesture();
        match self.shown_problem() {
            None => self.inform("No problems"),
            Some((_, shown)) if shown.fixes.is_empty() => {
                self.refuse(format!("No automatic fix: {}", shown.help()));
            }
            Some((index, _)) => {
                return Some(Offer { problem: self.document.whole_problem(index), chosen: 0 });
            }
        }
        None
    }
}
