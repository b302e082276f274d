//! Gestures: what happens between putting a tool down and lifting it, by keys or by mouse.

use super::problems::Offer;
use super::selection::Floating;
use super::{Editor, Tool};
use crate::grid::{Pos, Rect};
use crate::map::{Ink, Tile};

pub(super) enum Gesture {
    /// The pen is down, and each move adds to the change.
    Stroke,
    /// Anchored here, and drawn anew at each move.
    Shape(Pos),
    Select(Pos),
    Float(Floating),
    Fix(Offer),
}

/// What holds a gesture, and so what ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Driver {
    Keys,
    Shift,
    Mouse,
}

impl Editor {
    /// The mouse button goes down on a cell.
    pub fn click(&mut self, pos: Pos) {
        (self.notice, self.count) = (None, None);
        self.release();
        let pos = self.draft().size().clamp(pos);
        if let Some((Gesture::Float(_) | Gesture::Shape(_), driver)) = &mut self.gesture {
            *driver = Driver::Mouse;
            // A tool that was just chosen by its key has drawn nothing yet, and starts at the
            // click.
            if let Some((Gesture::Shape(anchor), _)) = &mut self.gesture
                && *anchor == self.cursor
            {
                *anchor = pos;
            }
            return self.move_to(pos);
        }
        self.finish_gesture();
        self.cursor = pos;
        if self.tool == Tool::Select
            && self.selection.is_some_and(|rect| rect.contains(pos) && rect.size.area() > 1)
        {
            self.lift_selection(Driver::Mouse);
        } else {
            self.begin_gesture(Driver::Mouse);
        }
    }

    /// The mouse moves with the button down. Without a click before it, this does nothing.
    pub fn drag(&mut self, pos: Pos) {
        if self.is_dragging() {
            self.move_to(self.draft().size().clamp(pos));
        }
    }

    /// The button is up, or must be: terminals lose releases, so any other input counts as one.
    pub fn release(&mut self) {
        if self.is_dragging() {
            self.finish_gesture();
        }
    }

    pub fn is_dragging(&self) -> bool {
        matches!(self.gesture, Some((_, Driver::Mouse)))
    }

    /// What is being done, for the status line.
    pub fn activity(&self) -> Option<String> {
        Some(match &self.gesture.as_ref()?.0 {
            Gesture::Stroke => "pen down".into(),
            Gesture::Shape(_) if self.tool == Tool::Fill => "filling".into(),
            Gesture::Shape(anchor) => {
                format!("drawing {}", Rect::between(*anchor, self.cursor).size)
            }
            Gesture::Select(anchor) => {
                format!("selecting {}", Rect::between(*anchor, self.cursor).size)
            }
            Gesture::Float(_) => "placing".into(),
            Gesture::Fix(_) => "previewing a fix".into(),
        })
    }

    /// Chooses the tile that tools paint with, without painting.
    pub fn choose_brush(&mut self, tile: Tile) {
        self.brush = self.draft().dialect().nearest(tile);
        if self.tool == Tool::Select {
            self.choose_tool(Tool::Pen);
        }
        self.preview();
    }

    /// Chooses a tool, without starting to draw.
    pub fn choose_tool(&mut self, tool: Tool) {
        if matches!(self.gesture, Some((Gesture::Shape(_), _))) {
            self.document.cancel();
        }
        self.finish_gesture();
        (self.tool, self.selection) = (tool, None);
    }

    pub(super) fn use_tool(&mut self, tool: Tool) {
        if self.tool == tool
            && matches!(
                self.gesture,
                Some((Gesture::Stroke | Gesture::Shape(_) | Gesture::Select(_), Driver::Keys))
            )
        {
            return self.finish_gesture();
        }
        self.choose_tool(tool);
        self.begin_gesture(Driver::Keys);
    }

    /// Paints the shape being drawn, the selection, or the cell under the cursor.
    pub(super) fn paint(&mut self, tile: Tile) {
        let symbol = self.draft().dialect().legend().first(tile);
        if symbol.is_some_and(|symbol| !self.draft().can_write(symbol)) {
            return self.refuse("This file is not in UTF-8, and cannot hold that tile's symbol");
        }
        if !self.draft().dialect().has(tile) {
            let (name, noun) = (self.draft().dialect().name(), tile.key());
            return self.refuse(format!("The {name} dialect has no `{noun}` tile"));
        }
        if !tile.is_start() {
            self.brush = tile;
        }
        match self.gesture {
            Some((Gesture::Stroke, _)) => return self.draw(vec![self.cursor], tile),
            Some((Gesture::Shape(_), _)) if !tile.is_start() => self.preview(),
            _ => {
                self.finish_gesture();
                let cells = self
                    .selection
                    .map_or_else(|| vec![self.cursor], |rect| rect.positions().collect());
                self.draw(cells, tile);
            }
        }
        self.finish_gesture();
        self.after_change();
    }

    pub(super) fn confirm(&mut self) {
        match (&self.gesture, self.tool) {
            (Some(_), _) => self.finish_gesture(),
            (None, Tool::Pen) => self.paint(self.brush),
            (None, _) => self.begin_gesture(Driver::Keys),
        }
    }

    /// A stroke is kept, since it was drawn cell by cell; undo takes it back.
    pub(super) fn cancel(&mut self) {
        match self.gesture.take() {
            Some((Gesture::Stroke, _)) => self.document.commit(),
            Some(_) => self.document.cancel(),
            None if self.selection.is_none() => self.overlays.hide(),
            None => {}
        }
        self.after_change();
    }

    pub(super) fn move_to(&mut self, pos: Pos) {
        let from = std::mem::replace(&mut self.cursor, pos);
        (self.selection, self.chosen_problem) = (None, None);
        match self.gesture {
            Some((Gesture::Stroke, _)) if from != pos => {
                self.draw(from.line_to(pos).skip(1).collect(), self.brush)
            }
            _ => self.preview(),
        }
    }

    /// Shows the gesture as it would be if it ended now.
    pub(super) fn preview(&mut self) {
        match &self.gesture {
            Some((Gesture::Shape(anchor), _)) => {
                self.document.cancel();
                self.draw(self.tool.cells(self.draft(), *anchor, self.cursor), self.brush);
            }
            Some((Gesture::Float(floating), _)) => {
                self.document.cancel();
                let (place, cells) = floating.put_down(self.cursor, self.draft());
                self.cursor = floating.grip_at(place);
                self.selection = Some(place);
                self.document.extend(&self.mirror.paint(self.draft(), &cells), self.cursor);
            }
            Some((Gesture::Select(anchor), _)) => {
                self.selection = Some(Rect::between(*anchor, self.cursor))
            }
            Some((Gesture::Stroke | Gesture::Fix(_), _)) | None => {}
        }
    }

    pub(super) fn finish_gesture(&mut self) {
        if let Some((Gesture::Float(_), _)) = self.gesture.take() {
            self.selection = None;
        }
        self.document.commit();
    }

    fn begin_gesture(&mut self, driver: Driver) {
        let gesture = match self.tool {
            Tool::Pen => Gesture::Stroke,
            Tool::Select => Gesture::Select(self.cursor),
            _ => Gesture::Shape(self.cursor),
        };
        self.gesture = Some((gesture, driver));
        (self.selection, self.chosen_problem) = (None, None);
        if self.tool == Tool::Pen {
            self.draw(vec![self.cursor], self.brush);
        }
        self.preview();
    }

    /// Ghosts and fruit differ by their symbols, so painting one over itself gives the next kind.
    fn ink_for(&self, tile: Tile, cells: &[Pos]) -> Ink {
        let (draft, legend) = (self.draft(), self.draft().dialect().legend());
        let has_kinds =
            matches!(tile, Tile::Den | Tile::Other) && draft.dialect().most_of(tile).is_none();
        let symbol = match cells {
            [pos] if has_kinds && self.gesture.is_none() && draft.tile(*pos) == Some(tile) => {
                legend
                    .symbols(tile)
                    .find(|next| Some(*next) > draft.symbol(*pos))
                    .or(legend.first(tile))
            }
            _ => None,
        };
        Ink { tile, symbol }
    }

    /// Adds painted cells to the open change. A start goes on the cursor alone.
    fn draw(&mut self, cells: Vec<Pos>, tile: Tile) {
        let cells = if tile.is_start() { vec![self.cursor] } else { cells };
        if tile.is_start() && self.is_dragging() {
            // Dragging it about must not leave a trail of pills.
            self.document.cancel();
        }
        let ink = self.ink_for(tile, &cells);
        let cells: Vec<(Pos, Ink)> = cells.into_iter().map(|pos| (pos, ink)).collect();
        self.document.extend(&self.mirror.paint(self.draft(), &cells), self.cursor);
    }
}
