use super::*;
use crate::grid::{Edges, Flood, Ground};
use crate::random::Random;

/// Random sets at widths on both sides of each word boundary.
fn samples() -> impl Iterator<Item = Bits> {
    let mut random = Random::new(1);
    let sizes = [1, 2, 7, 63, 64, 65, 128, 130]
        .map(|width| [1, 2, 9].map(|height| Size::new(width, height)));
    sizes
        .into_iter()
        .flatten()
        .map(move |size| Bits::from_cells(size, size.positions().filter(|_| !random.one_in(3))))
}

#[test]
fn word_floods_agree_with_cell_floods() {
    for (cells, edges) in
        samples().flat_map(|bits| [(bits.clone(), Edges::Wrap), (bits, Edges::Stop)])
    {
        let ground = Ground { cells, edges };
        for start in ground.cells.iter().step_by(17) {
            let mut flood = Flood::new(&ground, start);
            let expected = Bits::from_cells(ground.size(), flood.finish(&ground).iter().copied());
            assert_eq!(ground.reachable_from([start]), expected);
        }
    }
}

#[test]
fn regions_share_out_the_set() {
    for open in samples() {
        let mut cells = Vec::new();
        open.clone().for_each_region(&open, Edges::Wrap, |region| {
            let runs = open.runs_in(region);
            let in_region: Vec<Pos> =
                runs.into_iter().flat_map(|run| run.x.map(move |x| Pos::new(x, run.y))).collect();
            assert_eq!(
                in_region,
                open.reachable_from([in_region[0]], Edges::Wrap).iter().collect::<Vec<_>>()
            );
            cells.extend(in_region);
        });
        assert_eq!(cells.len(), open.len());
        let mut rebuilt = Bits::new(open.size());
        for run in &open.runs() {
            rebuilt.insert_run(run);
        }
        assert_eq!(rebuilt, open);
    }
}

#[test]
fn shifts_and_mirrors_agree_with_positions() {
    for bits in samples() {
        let size = bits.size();
        for way in Direction::ALL {
            let expected = size.positions().filter(|pos| bits.contains(size.step(*pos, way)));
            assert_eq!(bits.beside(way), Bits::from_cells(size, expected));
        }
        assert_eq!(
            bits.mirrored(),
            Bits::from_cells(size, bits.iter().map(|pos| size.mirror_x(pos)))
        );
    }
}

#[test]
fn rows_are_read_from_bytes() {
    for bits in samples() {
        let mut read = Bits::new(bits.size());
        for y in 0..bits.height {
            let byte = |x| if bits.contains(Pos::new(x, y)) { b"PG.*"[x % 4] } else { b'W' };
            read.set_row_except(y, &(0..bits.width).map(byte).collect::<Vec<_>>(), b'W');
        }
        assert_eq!(read, bits);
    }
}
