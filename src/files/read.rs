//! Reading a map without reading more than a map can be.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::map::{Draft, MAX_BYTES};

/// Enough of an oversized file to tell a map from a log.
const GLIMPSE: usize = 64 << 10;

pub(crate) fn read_map(path: &Path) -> io::Result<Draft> {
    let file = File::open(path).map_err(|error| match path.read_link() {
        Ok(target) if error.kind() == io::ErrorKind::NotFound => io::Error::new(
            error.kind(),
            format!("it is a link to {}, which does not exist", target.display()),
        ),
        _ => error,
    })?;
    match usize::try_from(file.metadata()?.len()) {
        Ok(length @ ..=MAX_BYTES) => read_bounded(file, length),
        _ => Ok(Draft::oversized(read_at_most(file, GLIMPSE, GLIMPSE)?)),
    }
}

/// For standard input.
pub(crate) fn read_stream(stream: impl Read) -> io::Result<Draft> {
    read_bounded(stream, 0)
}

/// Pipes and devices report a length of 0 whatever they hold, so `expected` is only a hint.
fn read_bounded(source: impl Read, expected: usize) -> io::Result<Draft> {
    let mut bytes = read_at_most(source, MAX_BYTES + 1, expected)?;
    if bytes.len() > MAX_BYTES {
        bytes.truncate(GLIMPSE);
        return Ok(Draft::oversized(bytes));
    }
    Ok(Draft::from_bytes(bytes))
}

fn read_at_most(source: impl Read, limit: usize, expected: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected + 1);
    source.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
