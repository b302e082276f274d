//! Going through the problems, mending them, and getting a maze to play.

use super::{Editor, Mirror};
use crate::lint::Diagnostic;
use crate::map::Tile;
use crate::maze::Maze;
use crate::text::count;

impl Editor {
    pub fn problems(&self) -> &[Diagnostic] {
        &self.document.checked().report.diagnostics
    }

    /// The one that was jumped to, else the one under the cursor, else the first.
    pub fn shown_problem(&self) -> Option<(usize, &Diagnostic)> {
        let (problems, checked) = (self.problems(), self.document.checked());
        let line = self.draft().rows().get(self.cursor.y)?.line.number;
        let is_here = |found: &Diagnostic| {
            let on_line = found.spans().iter().filter(|span| span.line() == line);
            on_line
                .filter_map(|span| self.draft().run(span))
                .any(|run| run.x.contains(&self.cursor.x))
        };
        let is_marked =
            checked.errors.contains(self.cursor) || checked.warnings.contains(self.cursor);
        let chosen = self.chosen_problem.filter(|index| *index < problems.len());
        let index =
            chosen.or_else(|| is_marked.then(|| problems.iter().position(is_here))?).unwrap_or(0);
        Some((index, problems.get(index)?))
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
        if matches!(self.draft().tile(self.cursor), Some(Tile::Wall | Tile::Den)) {
            self.refuse("Pac-Man cannot start on a wall or the den: move the cursor to a corridor");
            return None;
        }
        let mut copy = self.draft().clone();
        copy.apply(&Mirror::Off.paint(&copy, &[(self.cursor, Tile::Pacman)]));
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

    pub(super) fn fix_problem(&mut self) {
        let Some((_, shown)) = self.shown_problem() else {
            return self.inform("No problems");
        };
        match shown.fix.zip(shown.edit(self.draft())) {
            Some((fix, edit)) => {
                self.inform(format!("Fixed: {}", fix.title));
                self.commit(edit);
            }
            None => self.refuse(format!("No automatic fix: {}", shown.help())),
        }
    }
}
