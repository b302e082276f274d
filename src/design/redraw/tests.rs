use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::design::generate::Blueprint;
use crate::lint::Count;
use crate::map::draft::{Cell, Tile};
use crate::map::grid::{Direction, Pos, Size};
use crate::testing::{draft, read, seeded};

fn redrawn(original: &Draft, scope: Scope, seed: u64) -> Result<Draft, Obstruction> {
    let requirements = &Requirements::default();
    Redraw { original, scope, mirror: None, requirements }.prepare()?.draw(seed)
}

fn arcade() -> Draft {
    read("extended", include_str!("../../../maps/extended.txt"))
}

fn area(text: &str) -> Rect {
    Rect::parse(text).unwrap()
}

fn codes(maze: &Draft) -> BTreeSet<&'static str> {
    Linter::new(Levels::pedantic()).check(maze).diagnostics.iter().map(Diagnostic::code).collect()
}

fn cells(maze: &Draft, tile: Tile) -> Vec<Pos> {
    maze.find(Cell::Tile(tile)).collect()
}

fn changed(old: &Draft, new: &Draft) -> Vec<Pos> {
    old.size().positions().filter(|pos| old.spelling(*pos) != new.spelling(*pos)).collect()
}

/// A border around nothing but pills and the starts.
fn field(size: Size) -> Vec<Vec<char>> {
    let inside = Rect::new(1, 1, size.width - 2, size.height - 2);
    let tile = |x, y| if inside.contains(Pos::new(x, y)) { '.' } else { 'W' };
    let mut rows = Vec::from_iter(
        (0..size.height).map(|y| Vec::from_iter((0..size.width).map(|x| tile(x, y)))),
    );
    (rows[1][1], rows[size.height - 2][size.width - 2]) = ('P', 'G');
    rows
}

fn of_rows(rows: &[Vec<char>]) -> Draft {
    draft(&Vec::from_iter(rows.iter().map(String::from_iter)).join(" "))
}

#[test]
fn a_maze_like_the_arcades_keeps_what_its_game_needs_and_is_still_new() {
    let (old, mut all) = (arcade(), BTreeSet::new());
    for seed in 0..6 {
        let new = redrawn(&old, Scope::default(), seed).unwrap();
        let (text, changed) = (new.text(), changed(&old, &new));
        assert_eq!(codes(&new), codes(&old), "{text}");
        // The house with the corridor round it, and the side bays with their tunnels.
        for kept in ["12:10-18:19", "10:1-20:6", "10:23-20:28", "24:14"].map(area) {
            assert!(!changed.iter().any(|pos| kept.contains(*pos)), "{kept} in\n{text}");
        }
        for tile in [Tile::Pill, Tile::PowerPill] {
            assert_eq!(cells(&new, tile).len(), cells(&old, tile).len(), "{text}");
        }
        assert!(
            cells(&new, Tile::Wall).len().abs_diff(cells(&old, Tile::Wall).len()) < 30,
            "{text}"
        );
        assert!(10 * changed.len() >= old.size().area(), "{text}");
        for corner in [Pos::new(1, 1), Pos::new(1, 29)] {
            assert_ne!(new.tile(corner), Some(Tile::Wall), "the outline shrank in\n{text}");
        }
        all.insert(text.to_owned());
    }
    assert_eq!(all.len(), 6);
}

#[test]
fn wide_corridors_stay_wide() {
    let narrow = Blueprint { size: Size::new(21, 19), seed: 1, tunnels: 0 }.generate().unwrap();
    let tile = |x: usize, y: usize| match narrow.tile(Pos::new(x / 2, y / 2)).unwrap() {
        Tile::Pacman | Tile::Den | Tile::PowerPill if x % 2 + y % 2 > 0 => '.',
        tile => tile.symbol(),
    };
    let old =
        of_rows(&Vec::from_iter((0..38).map(|y| Vec::from_iter((0..42).map(|x| tile(x, y))))));
    let new = redrawn(&old, Scope::default(), 0).unwrap();
    let open = Terrain::of(&new).unwrap().open.cells;
    assert!(open.eroded(Size::new(2, 2)).dilated(Size::new(2, 2)) == open, "{}", new.text());
    assert!(open.eroded(Size::new(3, 3)).is_empty(), "{}", new.text());
    assert!(changed(&old, &new).len() > 100);
}

#[test]
fn a_logo_on_a_blank_field_gets_a_maze_around_it() {
    let mut rows = field(Size::new(31, 25));
    for (y, letters) in
        ["WW.WW.WWWW", "WW.WW..WW.", "WWWWW..WW.", "WW.WW..WW.", "WW.WW.WWWW"].iter().enumerate()
    {
        rows[9 + y].splice(10..20, letters.chars());
    }
    let (old, logo) = (of_rows(&rows), area("10:11-14:20"));
    let new = redrawn(&old, Scope { keep: vec![logo], ..Scope::default() }, 0).unwrap();
    let text = new.text();
    assert!(!changed(&old, &new).iter().any(|pos| logo.contains(*pos)), "{text}");
    let around = logo.grown(1, old.size());
    assert!(around.outline().all(|pos| new.tile(pos) != Some(Tile::Wall)), "{text}");
    let rooms = Terrain::of(&new).unwrap().open.open_areas();
    assert!(rooms.iter().all(|pos| around.contains(pos)), "{text}");
    assert!(!codes(&new).contains("unreachable-pills"), "{text}");
}

#[test]
fn a_game_with_symbols_for_junctions_gets_them_at_its_new_junctions() {
    let old = arcade();
    let ground = Terrain::of(&old).unwrap().walkable().clone();
    let is_straight = |ground: &crate::map::grid::Ground, pos| {
        let ways = Vec::from_iter(ground.exits(pos).map(|(way, _)| way));
        ways == [Direction::Up, Direction::Down] || ways == [Direction::Left, Direction::Right]
    };
    let symbol = |pos| match old.tile(pos).unwrap() {
        Tile::Pill if !is_straight(&ground, pos) => '+',
        tile => tile.symbol(),
    };
    let text = crate::map::grid::Grid::from_fn(old.size(), symbol).to_text(|symbol| symbol);
    let new =
        redrawn(&read("W=W,.=.,+=.,*=*,_=_,D=D,P=P,G=G", &text), Scope::default(), 0).unwrap();
    let ground = Terrain::of(&new).unwrap().walkable().clone();
    for pos in cells(&new, Tile::Pill) {
        assert_eq!(
            new.spelling(pos).unwrap() == ".",
            is_straight(&ground, pos),
            "{pos} in\n{}",
            new.text()
        );
    }
}

#[test]
fn required_counts_are_met() {
    let counts = [("*", Count::exactly(6)), (".", "200-220".parse().unwrap())];
    let counts = counts.map(|(symbol, count)| (symbol.to_owned(), count)).into();
    let requirements = &Requirements { symmetric: Some(true), size: None, counts };
    let redraw =
        Redraw { original: &arcade(), scope: Scope::default(), mirror: None, requirements };
    let new = redraw.prepare().unwrap().draw(0).unwrap();
    assert_eq!(cells(&new, Tile::PowerPill).len(), 6);
    assert!(Linter::default().requiring(requirements.clone()).unmet(&new).is_empty());
}

#[test]
fn what_is_in_the_way_is_named() {
    for (only, cause) in [
        ("13:11-17:18", "the ghost house covers them"),
        ("2:2-2:4", "no room for other corridors"),
        ("2:2-40:4", "not inside the 28x31 maze"),
    ] {
        let scope = Scope { only: vec![area(only)], ..Scope::default() };
        let why = redrawn(&arcade(), scope, 0).unwrap_err().to_string();
        assert!(why.contains(cause), "{only}: {why}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn kept_cells_never_change_and_no_problem_is_new(
        (width, height) in (15..30_usize, 15..30_usize),
        seed: u64,
        corners: [usize; 4],
        is_kept: bool,
    ) {
        let size = Size::new(width, height);
        let old = Blueprint { size, seed, tunnels: 1 }.generate().unwrap();
        let corner = |index: usize| Pos::new(corners[index] % width, corners[index + 1] % height);
        let (area, mut scope) = (Rect::between(corner(0), corner(2)), Scope::default());
        if is_kept { &mut scope.keep } else { &mut scope.only }.push(area);
        let requirements = &Requirements::default();
        let site = Redraw { original: &old, scope, mirror: None, requirements }.prepare();
        let result = site.and_then(|site| Ok((site.draw(seed)?, site.loses_symmetry)));
        let free = if is_kept { width * height - area.size.area() } else { area.size.area() };
        prop_assert!(result.is_ok() || 4 * free < 3 * width * height, "{:?}", result.err());
        if let Ok((new, loses_symmetry)) = result {
            let changed = changed(&old, &new);
            prop_assert!(!changed.is_empty());
            let is_allowed = |pos: &Pos| area.contains(*pos) != is_kept;
            prop_assert!(changed.iter().all(is_allowed), "{}", new.text());
            prop_assert!(codes(&new).iter().all(|code| loses_symmetry && *code == "asymmetric"));
            for start in [Tile::Pacman, Tile::Den] {
                prop_assert_eq!(cells(&new, start), cells(&old, start));
            }
            prop_assert_eq!(cells(&new, Tile::PowerPill).len(), 4);
        }
    }
}
