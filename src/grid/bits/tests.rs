use super::*;
use crate::grid::{Edges, Flood, Ground};
use crate::random::Random;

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

#[test]
fn word_floods_agree_with_cell_floods() {
    for cells in samples() {
        for edges in [Edges::Wrap, Edges::Stop] {
            let ground = Ground { cells: cells.clone(), edges };
            let size = ground.size();
            // Starting from every cell would be slow.
            for start in cells.iter().step_by(17) {
                let mut flood = Flood::new(&ground, start);
                let by_cells = Bits::from_cells(size, flood.finish(&ground).iter().copied());
                let by_words = ground.reachable_from([start]);
                assert_eq!(by_words, by_cells, "{size}, {edges:?}, from {start}");
            }
        }
    }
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
            let reachable: Vec<Pos> = open.reachable_from([cells[0]], Edges::Wrap).iter().collect();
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
