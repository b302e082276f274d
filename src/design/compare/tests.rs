use super::*;
use crate::lint::lint;
use crate::support::random::Random;
use crate::testing::{draft, read, rows};

/// The cells that both mazes have and that differ, as `row:column` in the new maze.
fn repainted(comparison: &Comparison) -> Vec<String> {
    let in_both = comparison.cells().filter_map(|spot| spot.old.and(spot.new));
    in_both.map(|pos| pos.to_string()).collect()
}

/// How many rows, and how many columns, were inserted or deleted.
fn lines_changed(comparison: &Comparison) -> [usize; 2] {
    [&comparison.rows, &comparison.columns].map(|it| it.inserted().len() + it.deleted().len())
}

#[test]
fn dialects_and_line_ends_make_no_difference() {
    let native = Draft::from_bytes("WWWWW\r\nWP*GW\r\nWWWWW");
    let berkeley = read("berkeley", &rows("%%%%% %PoG% %%%%%"));
    assert!(Comparison::of(&native, &berkeley).is_same());
}

#[test]
fn a_repainted_row_a_bad_symbol_and_a_missing_cell_are_only_changed_cells() {
    let rows = |middle| format!("WWWWWW WP...W {middle} W.WWGW WWWWWW");
    for (old, new, cells) in [
        (rows("W....W"), rows("WWWWWW"), "3:2 3:3 3:4 3:5"),
        ("WWWWWW WPx.GW WWWWWW".into(), "WWWWWW WPy.GW WWWWW".into(), "2:3 3:6"),
    ] {
        let comparison = Comparison::of(&draft(&old), &draft(&new));
        assert_eq!(lines_changed(&comparison), [0, 0], "{new}");
        assert_eq!(repainted(&comparison).join(" "), cells);
    }
}

#[test]
fn after_an_empty_file_every_row_and_column_is_new() {
    let comparison = Comparison::of(&Draft::from_bytes(""), &draft("PG"));
    assert_eq!(comparison.rows.inserted(), [0]);
    assert_eq!(comparison.columns.inserted(), [0, 1]);
    assert_eq!(lines_changed(&comparison), [1, 2]);
}

/// Repeats `change` random rows, or deletes them if `change` is negative. The result is transposed,
/// so a second call changes the columns and turns the grid back.
fn change_and_transpose(
    mut grid: Vec<Vec<u8>>,
    change: isize,
    random: &mut Random,
) -> Vec<Vec<u8>> {
    for _ in 0..change.abs() {
        let y = random.below(grid.len());
        if change < 0 {
            grid.remove(y);
        } else {
            grid.insert(y, grid[y].clone());
        }
    }
    (0..grid[0].len()).map(|x| grid.iter().map(|row| row[x]).collect()).collect()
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
        grid = change_and_transpose(grid, row_change, &mut random);
        grid = change_and_transpose(grid, column_change, &mut random);
        for _ in 0..painted {
            let (x, y) = (random.below(grid[0].len()), random.below(grid.len()));
            grid[y][x] = b'*';
        }
        let new = Draft::from_bytes(grid.join(&b'\n'));

        let comparison = Comparison::of(&old, &new);

        let expected = [row_change, column_change].map(isize::unsigned_abs);
        assert_eq!(lines_changed(&comparison), expected, "{}", new.text());
        assert!(repainted(&comparison).len() <= painted, "{}", new.text());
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
