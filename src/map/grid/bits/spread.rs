//! A flood within one word.

/// Grows `seeds` to the whole of each run of ones in `open` that holds one.
pub(super) fn spread(seeds: u64, open: u64) -> u64 {
    let mut reached = spread_up(seeds, open);
    let is_whole = reached >> 1 & open & !reached == 0;
    if is_whole {
        return reached;
    }
    // Downwards there is no carry, so it goes in jumps that double. A bit of `passable` is set
    // where `shift` open bits in a row begin, which is where such a jump may land.
    let mut passable = open;
    for shift in [1, 2, 4, 8, 16, 32] {
        reached |= reached >> shift & passable;
        passable &= passable >> shift;
    }
    reached
}

/// Grows each of `seeds` to the top of its run of ones in `open`.
pub(super) fn spread_up(seeds: u64, open: u64) -> u64 {
    // Adding a seed sends a carry to the top of its run, flipping each bit on the way.
    (open.wrapping_add(seeds) ^ open) & open | seeds
}
