//! Where a [`Mind::Bounce`](crate::game::rules::Mind::Bounce) ghost may go. The game, the bots, the
//! solver and the editor's overlay all take that from [`Bounce::of`].

use crate::game::maze::{Links, Stance};
use crate::map::grid::{Bits, Direction, Ground, Pos};

/// What a bouncing ghost does with one move. `C` is a cell: a position, or a node.
pub(super) enum Bounce<C> {
    WalksTo(C),
    /// A wall is ahead, so the ghost stays and turns to one of these directions. A ghost that is
    /// walled in has none.
    TurnsTo([Option<Direction>; 4]),
}

impl<C> Bounce<C> {
    /// `neighbour` gives the open cell next to the ghost in a direction.
    #[inline]
    pub fn of(facing: Direction, neighbour: impl Fn(Direction) -> Option<C>) -> Self {
        match neighbour(facing) {
            Some(ahead) => Self::WalksTo(ahead),
            None => Self::TurnsTo(Direction::ALL.map(|way| neighbour(way).map(|_| way))),
        }
    }
}

/// Every position and facing that a bouncing ghost can have one move later.
pub(crate) fn after_bounce(open: &Links, ghost: Stance) -> impl Iterator<Item = Stance> + use<> {
    let only = |stance| [Some(stance), None, None, None];
    let stances = match Bounce::of(ghost.facing, |way| open.neighbour(ghost.node, way)) {
        Bounce::WalksTo(node) => only(Stance { node, ..ghost }),
        Bounce::TurnsTo([None, None, None, None]) => only(ghost),
        Bounce::TurnsTo(ways) => ways.map(|way| way.map(|facing| Stance { facing, ..ghost })),
    };
    stances.into_iter().flatten()
}

/// The cells that a bouncing ghost from one of `dens` can ever be on.
pub(crate) fn patrolled_cells(open: &Ground, dens: &[Pos]) -> Bits {
    // For each direction, the cells on which a ghost can face that way.
    let mut seen = Direction::ALL.map(|_| Bits::new(open.size()));
    let mut pending: Vec<(Pos, Direction)> =
        dens.iter().flat_map(|den| Direction::ALL.map(|facing| (*den, facing))).collect();
    while let Some((mut pos, facing)) = pending.pop() {
        let seen = &mut seen[facing as usize];
        while !seen.contains(pos) {
            seen.insert(pos);
            match Bounce::of(facing, |way| open.neighbour(pos, way)) {
                Bounce::WalksTo(ahead) => pos = ahead,
                Bounce::TurnsTo(ways) => {
                    pending.extend(ways.into_iter().flatten().map(|way| (pos, way)));
                }
            }
        }
    }
    seen.iter().fold(Bits::new(open.size()), |all, cells| all.or(cells))
}
