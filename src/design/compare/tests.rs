use super::*;
use crate::lint::lint;
use crate::support::random::Random;
use crate::testing::{draft, read, rows};

/// The indices of the rows and columns that came and went, and the other cells that changed.
#[derive(Debug, Default, PartialEq)]
struct Changes {
    rows_inserted: Vec<usize>,
    rows_deleted: Vec<usize>,
    columns_inserted: Vec<usize>,
    columns_deleted: Vec<usize>,
    /// As `row:column` in the new maze.
    repainted: Vec<String>,
}

impl Changes {
    fn between(old: &Draft, new: &Draft) -> Self {
        let comparison = Comparison::of(old, new);
        let in_both = comparison.cells().filter_map(|spot| spot.old.and(spot.new));
        Self {
            rows_inserted: comparison.rows.inserted(),
            rows_deleted: comparison.rows.deleted(),
            columns_inserted: comparison.columns.inserted(),
            columns_deleted: comparison.columns.deleted(),
            repainted: in_both.map(|pos| pos.to_string()).collect(),
        }
    }

    fn only_repainted(cells: &[&str]) -> Self {
        Self { repainted: cells.iter().map(ToString::to_string).collect(), ..Self::default() }
    }
}

#[test]
fn dialects_and_line_ends_make_no_difference() {
    let native = Draft::from_bytes("WWWWW\r\nWP*GW\r\nWWWWW");
    let berkeley = read("berkeley", &rows("%%%%% %PoG% %%%%%"));
    assert!(Comparison::of(&native, &berkeley).is_same());
}

#[test]
fn a_repainted_row_is_changed_cells_and_not_a_new_row() {
    let old = draft("WWWWWW WP...W W....W W.WWGW WWWWWW");
    let new = draft("WWWWWW WP...W WWWWWW W.WWGW WWWWWW");
    assert_eq!(
        Changes::between(&old, &new),
        Changes::only_repainted(&["3:2", "3:3", "3:4", "3:5"])
    );
}

#[test]
fn bad_symbols_and_missing_cells_are_compared_like_any_other() {
    let old = draft("WWWWWW WPx.GW WWWWWW");
    let new = draft("WWWWWW WPy.GW WWWWW");
    assert_eq!(Changes::between(&old, &new), Changes::only_repainted(&["2:3", "3:6"]));
}

#[test]
fn after_an_empty_file_every_row_and_column_is_new() {
    let expected =
        Changes { rows_inserted: vec![0], columns_inserted: vec![0, 1], ..Changes::default() };
    assert_eq!(Changes::between(&Draft::from_bytes(""), &draft("PG")), expected);
}

/// Repeats `change` random rows, or deletes them if `change` is negative.
fn change_rows(grid: &mut Vec<Vec<u8>>, change: isize, random: &mut Random) {
    for _ in 0..change.abs() {
        let y = random.below(grid.len());
        if change < 0 {
            grid.remove(y);
        } else {
            grid.insert(y, grid[y].clone());
        }
    }
}

/// Repeats `change` random columns, or deletes them if `change` is negative.
fn change_columns(grid: &mut [Vec<u8>], change: isize, random: &mut Random) {
    for _ in 0..change.abs() {
        let x = random.below(grid[0].len());
        for row in grid.iter_mut() {
            if change < 0 {
                row.remove(x);
            } else {
                row.insert(x, row[x]);
            }
        }
    }
}

#[test]
fn rows_and_columns_that_come_and_go_are_one_change_each() {
    const CHANGES: [isize; 5] = [-2, -1, 0, 1, 2];
    let old = Draft::built_in();
    let mut random = Random::new(1);
    for _ in 0..200 {
        let row_change = CHANGES[random.below(CHANGES.len())];
        let column_change = CHANGES[random.below(CHANGES.len())];
        let painted = random.below(3);
        let mut grid: Vec<Vec<u8>> = old.text().lines().map(|row| row.into()).collect();
        change_rows(&mut grid, row_change, &mut random);
        change_columns(&mut grid, column_change, &mut random);
        for _ in 0..painted {
            let (x, y) = (random.below(grid[0].len()), random.below(grid.len()));
            grid[y][x] = b'*';
        }
        let new = Draft::from_bytes(grid.join(&b'\n'));

        let changes = Changes::between(&old, &new);

        let rows = changes.rows_inserted.len() + changes.rows_deleted.len();
        let columns = changes.columns_inserted.len() + changes.columns_deleted.len();
        assert_eq!(rows, row_change.unsigned_abs(), "{}", new.text());
        assert_eq!(columns, column_change.unsigned_abs(), "{}", new.text());
        assert!(changes.repainted.len() <= painted, "{}", new.text());
    }
}

fn problems(draft: &Draft) -> Vec<Problem> {
    lint(draft).into_iter().map(|fault| Problem::new(fault, draft)).collect()
}

fn cells_of(problems: Vec<Problem>) -> Vec<Pos> {
    problems.into_iter().flat_map(|problem| problem.cells).collect()
}

#[test]
fn a_problem_that_only_moved_neither_came_nor_went() {
    // A new row pushes both sealed pills down, and the right one is also painted elsewhere.
    let old = draft("WWWWWWW WP..G.W WWWWWWW W.WW.WW WWWWWWW");
    let new = draft("WWWWWWW WWWWWWW WP..G.W WWWWWWW W.WWW.W WWWWWWW");

    let (came, went) = came_and_went(&Comparison::of(&old, &new), problems(&old), problems(&new));

    assert_eq!(cells_of(came), [Pos::new(5, 4)]);
    assert_eq!(cells_of(went), [Pos::new(4, 3)]);
}
