//! Reading a map without reading more than a map can be.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::map::draft::{Draft, MAX_BYTES};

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
        Ok(length @ ..=MAX_BYTES) => read_whole(file, length),
        _ => Ok(Draft::oversized(read_up_to(GLIMPSE, file, Vec::new())?)),
    }
}

/// For standard input.
pub(crate) fn read_stream(stream: impl Read) -> io::Result<Draft> {
    read_rest(stream, Vec::new())
}

/// `length` is only a hint: a file may grow, and pipes and devices report 0 whatever they hold.
fn read_whole(mut file: File, length: usize) -> io::Result<Draft> {
    // With room for one byte more, a read that brings just `length` has also found the end.
    let mut bytes = vec![0; length + 1];
    let read = match file.read(&mut bytes) {
        Err(error) if error.kind() == io::ErrorKind::Interrupted => return read_stream(file),
        read => read?,
    };
    bytes.truncate(read);
    if read == length { Ok(Draft::from_bytes(bytes)) } else { read_rest(file, bytes) }
}

fn read_rest(source: impl Read, so_far: Vec<u8>) -> io::Result<Draft> {
    let mut bytes = read_up_to(MAX_BYTES + 1, source, so_far)?;
    if bytes.len() > MAX_BYTES {
        bytes.truncate(GLIMPSE);
        return Ok(Draft::oversized(bytes));
    }
    Ok(Draft::from_bytes(bytes))
}

fn read_up_to(limit: usize, source: impl Read, mut bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    source.take((limit - bytes.len()) as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
