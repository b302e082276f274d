//! Finding the part of a file that a new maze may replace.

use crate::lint::is_several_maps;
use crate::map::dialect::{Dialect, Likeness, Loader, Tile, recognise};
use crate::map::draft::{Cell, Draft, Obstacle};
use crate::map::grid::{Direction, Pos};
use crate::support::text::{count, short_list};

/// A message names the lines of this many grids.
const MOST_LISTED: usize = 12;

/// The part of a file that holds a maze and nothing else.
#[derive(Clone, Debug)]
pub(crate) enum Slot {
    /// The file is new or empty, or all of it is one maze.
    WholeFile,
    /// The cells of this maze, as it was found in the file.
    Cells(Box<Draft>),
}

/// Why no part of a file may be replaced.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NoSlot {
    #[error("it holds no maze in the {0} dialect, and text that is not a maze is never replaced")]
    NoMaze(String),
    #[error("it holds {}: {}", count(.0.len(), "grid"), grids(.0))]
    Several(Vec<Draft>),
    #[error("its only grid, {}, may not be a maze", place_of(.0))]
    Doubtful(Box<Draft>),
    #[error("the grid of {} has no start and no border, so it is not a maze", place_of(.0))]
    Picture(Box<Draft>),
    #[error("there is no maze {wanted}: it holds {}", count(*.found, "maze"))]
    NoSuchMaze { wanted: usize, found: usize },
    #[error("line {0} has text among the maze's cells, which would be lost")]
    TextInMaze(usize),
}

impl Slot {
    /// Where a maze in `dialect` goes in `file`: in place of the maze with this `number`, from 1,
    /// or else of the only one. The file may be one maze in `other`, or in a built-in dialect.
    pub fn find(
        file: &Draft,
        dialect: &Dialect,
        number: Option<usize>,
        other: &Dialect,
    ) -> Result<Self, NoSlot> {
        let mut mazes = mazes_in(file, dialect);
        let is_whole = is_one_maze(file, dialect) || is_one_maze(file, other);
        let found = if is_whole { 1 } else { mazes.len() };
        match number {
            _ if found == 0 => return Err(NoSlot::NoMaze(dialect.name().to_owned())),
            Some(wanted) if wanted > found => return Err(NoSlot::NoSuchMaze { wanted, found }),
            None if found > 1 => return Err(NoSlot::Several(mazes)),
            _ => {}
        }
        if is_whole {
            // Rewriting the cells of a sound maze keeps its line ends, and a level's number.
            let is_sound = |maze: &Draft| maze.is_all_tiles() && maze.layout().strays.is_empty();
            return Ok(mazes.pop().filter(is_sound).map_or(Self::WholeFile, Self::cells_of));
        }
        let maze = mazes.swap_remove(number.unwrap_or(1) - 1);
        if let Some((line, _)) = maze.stray_text().first() {
            return Err(NoSlot::TextInMaze(*line));
        }
        require_maze(maze, number).map(Self::cells_of)
    }

    pub fn cells_of(maze: Draft) -> Self {
        Self::Cells(Box::new(maze))
    }

    /// The maze that is replaced, if the file holds more than that.
    pub fn among_other_text(&self) -> Option<&Draft> {
        match self {
            Self::Cells(maze) if maze.is_among_other_text() => Some(maze),
            _ => None,
        }
    }
}

/// Whether `file` is empty or holds one maze and nothing else, in `dialect` or a built-in one.
pub(crate) fn is_one_maze(file: &Draft, dialect: &Dialect) -> bool {
    let is_only = |maze: &Draft| {
        maze.can_be_edited() && !maze.is_among_other_text() && maze.stray_text().is_empty()
    };
    let is_only_in = |dialect: &Dialect| {
        let maze = file.maze_in(dialect, 1);
        is_only(&maze) && maze.find(Cell::Tile(Tile::Wall)).next().is_some()
    };
    let built_in = || recognise(file.text()).filter(|(_, likeness)| *likeness != Likeness::Rough);
    let native = file.maze_in(&Dialect::native(), 1);
    file.obstacle() == Some(Obstacle::Empty)
        || file.is_whole()
            && (is_only(&native) && !is_several_maps(&native)
                || dialect.spec().loader != Loader::Strict && is_only_in(dialect)
                || built_in().is_some_and(|(dialect, _)| is_only_in(&dialect)))
}

/// Such as "the 28x31 maze at line 12".
pub(crate) fn describe(maze: &Draft) -> String {
    format!("the {} maze at line {}", maze.size(), maze.rows()[0].line.number)
}

/// A native map is its whole file. To find one among other text, the scanner is given the extended
/// dialect, which has the same letters.
fn mazes_in(file: &Draft, dialect: &Dialect) -> Vec<Draft> {
    let is_native = dialect.spec().loader == Loader::Strict;
    let mut mazes =
        file.read_as(&if is_native { Dialect::extended() } else { dialect.clone() }).drafts;
    // A grid of mostly other symbols belongs to another game.
    let is_ours = |maze: &Draft| {
        let invalid =
            (0..maze.rows().len()).flat_map(|y| maze.cells(y)).filter(|cell| !cell.is_valid());
        maze.place().is_some() && 5 * invalid.count() <= maze.size().area()
    };
    if !file.is_whole() || !mazes.iter().any(is_ours) {
        mazes.clear();
    }
    mazes
}

/// Refuses a sprite or a table, which can be written in the same symbols as a maze. A maze has a
/// Pac-Man if its game needs one in the grid, and otherwise a wall along most of its edge. A
/// doubtful grid is accepted if the user chose it by its `number`.
fn require_maze(grid: Draft, number: Option<usize>) -> Result<Draft, NoSlot> {
    let has = |start| grid.find(Cell::Tile(start)).next().is_some();
    let edge: Vec<Pos> = Direction::ALL.into_iter().flat_map(|way| grid.size().edge(way)).collect();
    let walls = edge.iter().filter(|pos| grid.tile(**pos) == Some(Tile::Wall)).count();
    let has_border = 4 * walls >= 3 * edge.len();
    match grid.dialect().needs(Tile::Pacman) {
        _ if has(Tile::Pacman) => Ok(grid),
        false if has_border => Ok(grid),
        true if !has_border && !has(Tile::Den) => Err(NoSlot::Picture(Box::new(grid))),
        _ if number.is_some() => Ok(grid),
        _ => Err(NoSlot::Doubtful(Box::new(grid))),
    }
}

fn grids(mazes: &[Draft]) -> String {
    let numbered = |maze: &Draft| format!("{} ({})", maze.number().maze, place_of(maze));
    short_list(mazes.iter().map(numbered), MOST_LISTED)
}

fn place_of(maze: &Draft) -> String {
    format!("{} at line {}", maze.size(), maze.rows()[0].line.number)
}
