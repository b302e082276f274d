//! A hash for stored formats.

/// The 64-bit FNV-1a hash, which unlike the standard library's is the same in every release.
pub(crate) fn fnv(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// [`fnv`], with its two halves combined by exclusive or.
pub(crate) fn short_fnv(bytes: &[u8]) -> u32 {
    let hash = fnv(bytes);
    (hash ^ hash >> 32) as u32
}
