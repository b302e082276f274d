use super::*;
use crate::lint::lint;
use crate::random::Random;
use crate::testing::{draft, read, rows};

/// The rows and columns that came and went, and the other cells that changed.
fn summary(old: &Draft, new: &Draft) -> String {
    let comparison = Comparison::of(old, new);
    let Comparison { rows, columns, .. } = &comparison;
    let cells = comparison.cells().filter_map(|spot| Some(spot.old.and(spot.new)?.to_string()));
    let lines = [rows.inserted(), rows.deleted(), columns.inserted(), columns.deleted()];
    format!("{lines:?} {}", cells.collect::<Vec<_>>().join(" "))
}

#[test]
fn dialects_and_line_ends_make_no_difference() {
    let native = Draft::from_bytes("WWWWW\r\nWP*GW\r\nWWWWW");
    let berkeley = read("berkeley", &rows("%%%%% %PoG% %%%%%"));
    assert!(Comparison::of(&native, &berkeley).is_same());
}

#[test]
fn a_repainted_row_is_its_cells() {
    let old = draft("WWWWWW WP...W W....W W.WWGW WWWWWW");
    let new = draft("WWWWWW WP...W WWWWWW W.WWGW WWWWWW");
    assert_eq!(summary(&old, &new), "[[], [], [], []] 3:2 3:3 3:4 3:5");
}

#[test]
fn faults_are_cells_like_any_other() {
    let old = draft("WWWWWW WPx.GW WWWWWW");
    assert_eq!(summary(&old, &draft("WWWWWW WPy.GW WWWWW")), "[[], [], [], []] 2:3 3:6");
    assert_eq!(summary(&Draft::from_bytes(""), &draft("PG")), "[[0], [], [0, 1], []] ");
}

#[test]
fn rows_and_columns_that_come_and_go_are_one_change_each() {
    let (old, mut random) = (Draft::built_in(), Random::new(1));
    for _ in 0..200 {
        let mut grid: Vec<Vec<u8>> = old.text().lines().map(|row| row.into()).collect();
        let (rows, columns, painted) = (random.below(5), random.below(5), random.below(3));
        // From two fewer to two more of each.
        for _ in 0..rows.abs_diff(2) {
            let y = random.below(grid.len());
            if rows < 2 { drop(grid.remove(y)) } else { grid.insert(y, grid[y].clone()) }
        }
        for _ in 0..columns.abs_diff(2) {
            let x = random.below(grid[0].len());
            for row in &mut grid {
                if columns < 2 {
                    row.remove(x);
                } else {
                    row.insert(x, row[x]);
                }
            }
        }
        for _ in 0..painted {
            let (x, y) = (random.below(grid[0].len()), random.below(grid.len()));
            grid[y][x] = b'*';
        }
        let new = Draft::from_bytes(grid.join(&b'\n'));
        let comparison = Comparison::of(&old, &new);
        let lines = |it: &Alignment| it.inserted().len() + it.deleted().len();
        let cells = comparison.cells().filter(|spot| spot.old.and(spot.new).is_some()).count();
        let expected = [rows.abs_diff(2), columns.abs_diff(2)];
        assert_eq!(
            [lines(&comparison.rows), lines(&comparison.columns)],
            expected,
            "{}",
            new.text()
        );
        assert!(cells <= painted, "{}", new.text());
    }
}

#[test]
fn a_problem_that_only_moved_neither_came_nor_went() {
    let old = draft("WWWWWWW WP..G.W WWWWWWW W.WW.WW WWWWWWW");
    let new = draft("WWWWWWW WWWWWWW WP..G.W WWWWWWW W.WWW.W WWWWWWW");
    let problems = |draft| lint(draft).into_iter().map(|it| Problem::new(it, draft)).collect();
    let (came, went) = came_and_went(&Comparison::of(&old, &new), problems(&old), problems(&new));
    let cells = |all: Vec<Problem>| all.into_iter().flat_map(|it| it.cells).collect::<Vec<_>>();
    assert_eq!((cells(came), cells(went)), (vec![Pos::new(5, 4)], vec![Pos::new(4, 3)]));
}
