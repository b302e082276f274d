use super::*;
use crate::map::grid::{Edges, Flood, Ground};
use crate::support::random::Random;

/// Random sets, two thirds full, at widths on both sides of each word boundary.
fn samples() -> Vec<Bits> {
    let mut random = Random::new(1);
    let mut samples = Vec::new();
    for width in [1, 2, 7, 63, 64, 65, 128, 130] {
        for height in [1, 2, 9] {
            let size = Size::new(width, height);
            samples.push(Bits::from_cells(size, size.positions().filter(|_| !random.one_in(3))));
        }
    }
    samples
}

/// The cells that a flood from `start` gets to, going one cell at a time.
fn flood_by_cells(cells: &Bits, start: Pos, edges: Edges) -> Bits {
    if !cells.contains(start) {
        return Bits::new(cells.size());
    }
    let ground = Ground { cells: cells.clone(), edges };
    Bits::from_cells(cells.size(), Flood::new(&ground, start).finish(&ground).iter().copied())
}

#[test]
fn floods_by_words_and_by_rows_agree_with_floods_by_cells() {
    let (mut floods, mut sweeps) = (0, 0);
    for cells in samples() {
        // Starting from every cell would be slow. Some of these are walls.
        for start in cells.size().positions().step_by(11) {
            for edges in [Edges::Wrap, Edges::Stop] {
                let case = format!("{}, {edges:?}, from {start}", cells.size());
                let expected = flood_by_cells(&cells, start, edges);
                assert_eq!(cells.flood_by_words(&[start], edges), expected, "{case}");
                floods += 1;
                if let Some(swept) = cells.sweep(start, edges) {
                    assert_eq!(swept, expected, "{case}");
                    sweeps += 1;
                }
            }
        }
    }
    assert!(sweeps > floods / 2, "only {sweeps} of {floods} sweeps came to an end");
}

#[test]
fn a_flood_goes_out_from_each_of_its_starts() {
    let size = Size::new(130, 1);
    let [left, middle, right] = [0, 64, 129].map(|x| Pos::new(x, 0));
    let islands = Bits::from_cells(size, [left, middle, right]);
    let reached = islands.reachable_from(&[left, right], Edges::Stop);
    assert_eq!(reached, Bits::from_cells(size, [left, right]));
}

#[test]
fn a_sweep_goes_through_a_tunnel_either_way() {
    let size = Size::new(130, 1);
    let walled_in_the_middle = Bits::from_cells(size, size.positions().filter(|pos| pos.x != 70));
    for start in [Pos::new(69, 0), Pos::new(71, 0)] {
        let reached = walled_in_the_middle.sweep(start, Edges::Wrap);
        assert_eq!(reached.as_ref(), Some(&walled_in_the_middle), "from {start}");
    }
}

#[test]
fn sweeps_fill_a_maze_of_loops() {
    let size = Size::new(201, 201);
    let corridors = size.positions().filter(|pos| pos.x % 3 == 1 || pos.y % 3 == 1);
    let corridors = Bits::from_cells(size, corridors);
    assert_eq!(corridors.sweep(Pos::new(100, 100), Edges::Stop).as_ref(), Some(&corridors));
}

#[test]
fn a_corridor_that_winds_up_and_down_is_flooded_although_sweeps_give_up() {
    let size = Size::new(129, 9);
    let is_open = |pos: &Pos| match pos.x % 4 {
        1 => pos.y == size.height - 1,
        3 => pos.y == 0,
        _ => true,
    };
    let corridor = Bits::from_cells(size, size.positions().filter(is_open));
    let start = Pos::new(0, 0);
    assert_eq!(corridor.sweep(start, Edges::Stop), None);
    assert_eq!(corridor.reachable_from(&[start], Edges::Stop), corridor);
}

#[test]
fn regions_share_out_the_set() {
    for open in samples() {
        let mut cells_in_regions = 0;
        open.clone().for_each_region(&open, Edges::Wrap, |region| {
            let mut cells = Vec::new();
            for run in open.runs_in(region) {
                cells.extend(run.x.map(|x| Pos::new(x, run.y)));
            }
            let reachable: Vec<Pos> =
                open.reachable_from(&cells[..1], Edges::Wrap).iter().collect();
            assert_eq!(cells, reachable, "{}", open.size());
            cells_in_regions += cells.len();
        });
        assert_eq!(cells_in_regions, open.len(), "{}", open.size());
    }
}

#[test]
fn a_set_is_rebuilt_from_its_runs() {
    for bits in samples() {
        let mut rebuilt = Bits::new(bits.size());
        for run in &bits.runs() {
            rebuilt.insert_run(run);
        }
        assert_eq!(rebuilt, bits, "{}", bits.size());
    }
}

#[test]
fn shifts_agree_with_positions() {
    for bits in samples() {
        let size = bits.size();
        for way in Direction::ALL {
            let expected = size.positions().filter(|pos| bits.contains(size.step(*pos, way)));
            assert_eq!(bits.beside(way), Bits::from_cells(size, expected), "{size}, {way:?}");
        }
    }
}

#[test]
fn mirrors_agree_with_positions() {
    for bits in samples() {
        let size = bits.size();
        let expected = bits.iter().map(|pos| size.mirror_x(pos));
        assert_eq!(bits.mirrored(), Bits::from_cells(size, expected), "{size}");
    }
}

#[test]
fn rows_are_read_from_bytes() {
    for bits in samples() {
        let mut read = Bits::new(bits.size());
        for y in 0..bits.height {
            let mut row = vec![b'W'; bits.width];
            for (x, open_tile) in (0..bits.width).zip(b"PG.*".iter().cycle()) {
                if bits.contains(Pos::new(x, y)) {
                    row[x] = *open_tile;
                }
            }
            read.set_row_except(y, &row, b'W');
        }
        assert_eq!(read, bits, "{}", bits.size());
    }
}
