//! A game's source file has two authors: we change its mazes, and another editor the code around
//! them. Neither may undo the other's work.

use std::ops::Range;

use crate::map::Draft;

/// The mazes of `mine` in the code of `theirs`, another version of the same file. `None` if the two
/// have different numbers of mazes, or the result would not read as `mine` does.
pub(super) fn into_code_of(mine: &Draft, theirs: &Draft) -> Option<Draft> {
    let (my_mazes, their_mazes) = (maze_bytes(mine, mine), maze_bytes(theirs, mine));
    if my_mazes.len() != their_mazes.len() {
        return None;
    }
    let mut text = String::new();
    let mut copied = 0;
    for (my_maze, their_maze) in my_mazes.into_iter().zip(their_mazes) {
        text += theirs.text().get(copied..their_maze.start)?;
        text += &mine.text()[my_maze];
        copied = their_maze.end;
    }
    text += &theirs.text()[copied..];
    let merged = mine.counterpart_in(&Draft::new(text, theirs.encoding()));
    (merged.has_cells_of(mine) && merged.reads_back()).then_some(merged)
}

/// Whether `theirs` differs from the bytes of `base` only around its mazes, so that `mine` can go
/// into it with nothing lost.
pub(super) fn only_code_differs(base: Option<&[u8]>, theirs: &Draft, mine: &Draft) -> bool {
    let Some(base) = base.filter(|_| mine.has_company()).map(Draft::from_bytes) else {
        return false;
    };
    let mazes = |file: &Draft| -> Vec<String> {
        maze_bytes(file, mine).into_iter().map(|bytes| file.text()[bytes].to_owned()).collect()
    };
    mazes(&base) == mazes(theirs) && into_code_of(mine, theirs).is_some()
}

/// From the first cell to the last, of each maze that `file` holds in the dialect of `open`.
fn maze_bytes(file: &Draft, open: &Draft) -> Vec<Range<usize>> {
    let mazes = file.read_as(open.dialect()).drafts;
    let bytes =
        |maze: &Draft| Some(maze.rows().first()?.bytes.start..maze.rows().last()?.bytes.end);
    mazes.iter().filter_map(bytes).collect()
}
