//! Copying, cutting, pasting, moving and flipping blocks.

use super::drawing::{Driver, Gesture};
use super::{Action, Axis, Block, Editor, Mirror, Request, Tool};
use crate::dialect::Dialect;
use crate::grid::{Pos, Rect, Size};
use crate::map::{Draft, Ink, MAX_SIDE};

/// A block that follows the cursor.
pub(super) struct Floating {
    block: Block,
    /// The block's cell that the cursor holds.
    grip: Pos,
    /// Where it was lifted from, if it is being moved.
    hole: Option<Rect>,
}

impl Floating {
    /// Where the block is with the cursor at `cursor`, and the cells to paint for that.
    /// It stops at the edges of `draft`, so that none of it is lost.
    pub fn put_down(&self, cursor: Pos, draft: &Draft) -> (Rect, Vec<(Pos, Ink)>) {
        let (block, size) = (self.block.size(), draft.size());
        let origin = Pos::new(
            cursor.x.saturating_sub(self.grip.x).min(size.width.saturating_sub(block.width)),
            cursor.y.saturating_sub(self.grip.y).min(size.height.saturating_sub(block.height)),
        );
        let hole = self.hole.into_iter().flat_map(|rect| emptied(draft, rect));
        (self.block.rect_at(origin), hole.chain(self.block.cells_at(origin)).collect())
    }

    /// The cell that the cursor holds when the block is at `place`.
    pub fn grip_at(&self, place: Rect) -> Pos {
        self.grip.offset(place.origin)
    }
}

fn emptied(draft: &Draft, rect: Rect) -> impl Iterator<Item = (Pos, Ink)> {
    rect.positions().map(|pos| (pos, draft.dialect().blank().into()))
}

/// Pasted rows in the map's own dialect or, failing that, in the letters of the tiles.
fn read_pasted(text: &str, dialect: &Dialect) -> Option<Draft> {
    let native = Draft::from_bytes(text);
    let is_sound =
        |draft: &Draft| draft.is_scanned() && draft.obstacle().is_none() && draft.is_all_tiles();
    let mut readings = [dialect, &Dialect::extended()].map(|it| native.maze_in(it, 1)).into_iter();
    let sound = readings.find(is_sound).filter(|_| *dialect != *native.dialect());
    sound.or(Some(native.vouched())).filter(|draft| draft.obstacle().is_none())
}

impl Editor {
    /// Text from the terminal lands at the cursor as a block of map. The map grows to hold it.
    pub fn paste_text(&mut self, text: &str) {
        self.count = None;
        self.finish_gesture();
        let Some(pasted) = read_pasted(text, self.draft().dialect()) else {
            return self
                .refuse("Not pasted: that text is not rows of this map's tiles, or is too large");
        };
        let (old, size) = (self.draft().size(), pasted.size());
        let needed = Size::new(
            old.width.max(self.cursor.x + size.width),
            old.height.max(self.cursor.y + size.height),
        );
        if needed.width.max(needed.height) > MAX_SIDE {
            return self.refuse(format!(
                "Not pasted: the map would be {needed}, and the most is {MAX_SIDE}x{MAX_SIDE}"
            ));
        }
        if !self.allows_size(needed) {
            return;
        }
        let growth = if needed.width > old.width {
            self.draft().resize(needed)
        } else {
            self.draft().append_rows(needed.height - old.height)
        };
        self.document.extend(&growth, self.cursor);
        let cells: Vec<_> = Block::copy(&pasted, Rect { origin: Pos::default(), size })
            .suited_to(self.draft().dialect())
            .cells_at(self.cursor)
            .collect();
        self.inform(match size.area() - cells.len() {
            0 => format!("Pasted {size}"),
            holes => format!(
                "Pasted {size}, but for {} without a tile",
                crate::text::count(holes, "cell")
            ),
        });
        self.commit(Mirror::Off.paint(self.draft(), &cells));
    }

    pub(super) fn copy(&mut self) -> Option<Request> {
        let rect = self.require_selection()?;
        self.clipboard = Some(Block::copy(self.draft(), rect));
        self.selection = None;
        self.inform(format!("Copied {}; {} pastes it", rect.size, Action::Paste.key()));
        Some(Request::Share)
    }

    /// In the tiles' letters, which an editor takes whatever its dialect.
    pub fn copied_text(&self) -> Option<String> {
        self.clipboard.as_ref().map(Block::to_text)
    }

    pub(super) fn cut(&mut self) -> Option<Request> {
        let (selection, request) = (self.selection, self.copy());
        self.selection = selection;
        self.clear_selection();
        request
    }

    pub(super) fn clear_selection(&mut self) {
        if let Some(rect) = self.selection {
            let cells: Vec<_> = emptied(self.draft(), rect).collect();
            self.commit(self.mirror.paint(self.draft(), &cells));
        }
    }

    pub(super) fn paste(&mut self) {
        let map = self.draft().size();
        let fits = |block: Size| block.width <= map.width && block.height <= map.height;
        match self.clipboard.as_ref().map(|block| block.suited_to(self.draft().dialect())) {
            Some(block) if !fits(block.size()) => self.refuse(format!(
                "Not pasted: the copy is {}, and the map only {map}",
                block.size()
            )),
            Some(block) => {
                self.float(Floating { block, grip: Pos::default(), hole: None }, Driver::Keys)
            }
            None => {
                let [select, copy] = [Action::Use(Tool::Select), Action::Copy].map(Action::key);
                self.refuse(format!("Nothing to paste: {select} selects, and {copy} copies"));
            }
        }
    }

    pub(super) fn lift_selection(&mut self, driver: Driver) {
        if let Some(rect) = self.require_selection()
            && let Some(block) = self.take_whole(rect)
        {
            let grip = rect.relative(self.cursor).unwrap_or_default();
            self.cursor = grip.offset(rect.origin);
            self.float(Floating { block, grip, hole: Some(rect) }, driver);
        }
    }

    pub(super) fn flip(&mut self, axis: Axis) {
        if let Some((Gesture::Float(floating), _)) = &mut self.gesture {
            floating.block = floating.block.flipped(axis);
            return self.preview();
        }
        self.finish_gesture();
        let Some(rect) = self.require_selection() else {
            return;
        };
        let Some(block) = self.take_whole(rect) else {
            return;
        };
        let cells: Vec<_> = block.flipped(axis).cells_at(rect.origin).collect();
        self.commit(self.mirror.paint(self.draft(), &cells));
        self.selection = Some(rect);
        self.inform("Flipped the selection");
    }

    fn float(&mut self, floating: Floating, driver: Driver) {
        self.gesture = Some((Gesture::Float(floating), driver));
        self.preview();
    }

    /// A block to put back elsewhere, unless that would drop a character that is no tile.
    fn take_whole(&mut self, rect: Rect) -> Option<Block> {
        let block = Some(Block::copy(self.draft(), rect))
            .filter(|block| block.cells_at(rect.origin).count() == rect.size.area());
        if block.is_none() {
            self.refuse(
                "Mend the stray characters and short rows here first, or they would be lost",
            );
        }
        block
    }

    fn require_selection(&mut self) -> Option<Rect> {
        if self.selection.is_none() {
            let [select, all] = [Action::Use(Tool::Select), Action::SelectAll].map(Action::key);
            self.refuse(format!(
                "Nothing is selected: {select} starts a selection, and {all} selects all"
            ));
        }
        self.selection
    }
}
