//! The paths in git's index, which are the files that it tracks.
//!
//! The format is that of `gitformat-index(5)`: versions 2 to 4, whole or split.

use std::path::Path;

use super::regular_file::read_regular;

/// The times, device, inode, mode, owner, group and size that begin each entry.
const STAT_LENGTH: usize = 40;
/// In an entry's flags: two more bytes of flags follow.
const EXTENDED: u16 = 0x4000;

/// `None` if there is no index in `git_folder`, or it is damaged.
pub(super) fn tracked_paths(git_folder: &Path, hash_length: usize) -> Option<Vec<Vec<u8>>> {
    let bytes = read_regular(&git_folder.join("index"))?;
    let mut index = Reader(&bytes);
    let mut paths = index.paths(hash_length)?;
    // A split index holds only the changes to a shared one.
    if let Some(mut link) = index.extension(b"link") {
        let hash: String =
            link.take(hash_length)?.iter().map(|byte| format!("{byte:02x}")).collect();
        let shared = read_regular(&git_folder.join(format!("sharedindex.{hash}")));
        let shared = shared.and_then(|bytes| Reader(&bytes).paths(hash_length)).unwrap_or_default();
        let deleted = link.bitmap(shared.len()).unwrap_or_default();
        let kept = shared.into_iter().enumerate().filter(|(at, _)| deleted.get(*at) != Some(&true));
        paths.extend(kept.map(|(_, path)| path));
    }
    Some(paths)
}

/// The bytes that are still to be read.
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// Reads the header and the entries.
    fn paths(&mut self, hash_length: usize) -> Option<Vec<Vec<u8>>> {
        let (b"DIRC", version @ 2..=4, count) = (&self.array()?, self.number()?, self.number()?)
        else {
            return None;
        };
        let mut paths: Vec<Vec<u8>> = Vec::new();
        for _ in 0..count {
            let length_before = self.0.len();
            self.take(STAT_LENGTH + hash_length)?;
            if u16::from_be_bytes(self.array()?) & EXTENDED != 0 {
                self.take(2)?;
            }
            let path = if version == 4 {
                // A path says how many bytes to drop from the one before, and what to append.
                let previous = paths.last().map_or(&[][..], Vec::as_slice);
                let kept = previous.len().checked_sub(self.varint()?)?;
                [&previous[..kept], self.up_to_nul()?].concat()
            } else {
                let path = self.up_to_nul()?.to_vec();
                let length = length_before - self.0.len();
                self.take(length.next_multiple_of(8) - length)?;
                path
            };
            paths.push(path);
        }
        Some(paths)
    }

    /// Skips to the extension with this signature, and returns its data.
    fn extension(&mut self, wanted: &[u8; 4]) -> Option<Self> {
        loop {
            let (signature, length) = (self.array()?, self.number()?);
            let data = self.take(length)?;
            if signature == *wanted {
                return Some(Self(data));
            }
        }
    }

    /// The first `length` bits of an EWAH bitmap. That is a series of marker words, each of which
    /// gives a run of equal words and the number of literal words that follow the marker.
    fn bitmap(&mut self, length: usize) -> Option<Vec<bool>> {
        let (_bit_count, word_count) = (self.number()?, self.number()?);
        let mut words = Self(self.take(word_count.checked_mul(8)?)?);
        let mut bits = Vec::new();
        while let Some(marker) = words.array().map(u64::from_be_bytes) {
            let run = ((marker >> 1) as u32 as usize).saturating_mul(64);
            bits.resize(bits.len().saturating_add(run).min(length), marker & 1 == 1);
            for _ in 0..marker >> 33 {
                let word = u64::from_be_bytes(words.array()?);
                bits.extend((0..64).map(|bit| word >> bit & 1 == 1));
            }
        }
        Some(bits)
    }

    /// git's offset varint: big-endian groups of seven bits, with one added for each continuation.
    fn varint(&mut self) -> Option<usize> {
        let mut value = 0_usize;
        loop {
            let [byte] = self.array()?;
            value |= usize::from(byte & 0x7f);
            if byte & 0x80 == 0 {
                return Some(value);
            }
            value = value.checked_add(1)?.checked_mul(128)?;
        }
    }

    fn up_to_nul(&mut self) -> Option<&'a [u8]> {
        let text = self.take(memchr::memchr(0, self.0)?)?;
        self.take(1).map(|_| text)
    }

    fn number(&mut self) -> Option<usize> {
        self.array().map(|bytes| u32::from_be_bytes(bytes) as usize)
    }

    fn array<const LENGTH: usize>(&mut self) -> Option<[u8; LENGTH]> {
        self.take(LENGTH)?.try_into().ok()
    }

    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }
}
