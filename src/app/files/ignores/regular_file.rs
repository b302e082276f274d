//! Reading git's files, but only if they are regular files: a pipe or a device could block forever.

use std::fs;
use std::path::Path;

pub(super) fn read_regular(file: &Path) -> Option<Vec<u8>> {
    file.is_file().then(|| fs::read(file).ok())?
}

/// Like [`read_regular`], as text without a byte-order mark.
pub(super) fn read_text(file: &Path) -> Option<String> {
    Some(encoding_rs::UTF_8.decode_with_bom_removal(&read_regular(file)?).0.into_owned())
}
