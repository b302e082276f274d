//! What fixing would change, as a unified diff that `patch` and `git apply` take.

use std::io::Write;
use std::ops::Range;
use std::path::Path;

use similar::{Algorithm, capture_diff_slices, group_diff_ops};

use crate::map::draft::{Draft, lines};
use crate::support::text::{steers_terminal, visible};

/// The unchanged lines to show on each side of a change.
const CONTEXT: usize = 3;

/// A diff of the raw bytes, whatever their encoding, since `patch` compares bytes.
pub(crate) fn diff(path: &Path, old: &Draft, new: &Draft) -> Vec<u8> {
    unified(&header(path), &old.to_bytes(), &new.to_bytes())
}

/// Like [`diff`], but for a terminal: decoded, and with control characters escaped.
pub(crate) fn visible_diff(path: &Path, old: &Draft, new: &Draft) -> Vec<u8> {
    let [old, new] = [old, new].map(|draft| visible_lines(draft.text()));
    unified(&header(path), old.as_bytes(), new.as_bytes())
}

/// Tabs stay as they are, and every line ends in LF; other controls are spelled out.
pub(crate) fn visible_lines(text: &str) -> String {
    let cleaned = |line: &str| line.split('\t').map(visible).collect::<Vec<_>>().join("\t");
    lines(text).map(|line| cleaned(line.text(text)) + "\n").collect()
}

fn unified(name: &str, old: &[u8], new: &[u8]) -> Vec<u8> {
    let [old, new] =
        [old, new].map(|bytes| bytes.split_inclusive(|byte| *byte == b'\n').collect::<Vec<_>>());
    let mut diff = format!("--- {name}\n+++ {name}\n").into_bytes();
    for hunk in group_diff_ops(capture_diff_slices(Algorithm::Myers, &old, &new), CONTEXT) {
        let (first, last) = (hunk[0], hunk[hunk.len() - 1]);
        let old_lines = hunk_range(first.old_range().start..last.old_range().end);
        let new_lines = hunk_range(first.new_range().start..last.new_range().end);
        let _ = writeln!(diff, "@@ -{old_lines} +{new_lines} @@");
        for change in hunk.iter().flat_map(|op| op.iter_changes(&old, &new)) {
            let _ = write!(diff, "{}", change.tag());
            diff.extend(change.value());
            if !change.value().ends_with(b"\n") {
                diff.extend(b"\n\\ No newline at end of file\n");
            }
        }
    }
    diff
}

/// The first line, from 1, and how many there are. An empty range names the line before it.
fn hunk_range(lines: Range<usize>) -> String {
    match lines.len() {
        0 => format!("{},0", lines.start),
        1 => format!("{}", lines.start + 1),
        count => format!("{},{count}", lines.start + 1),
    }
}

/// The file's name in a diff. The prefix `./` suits both `patch -p0` and `git apply`, which strips
/// it.
fn header(path: &Path) -> String {
    let bytes = Path::new(".").join(path).into_os_string().into_encoded_bytes();
    let slashed = |byte| if std::path::is_separator(char::from(byte)) { b'/' } else { byte };
    let bytes: Vec<u8> = bytes.into_iter().map(slashed).collect();
    let needs_quotes = |ch| ch == '"' || ch == '\\' || steers_terminal(ch);
    match str::from_utf8(&bytes) {
        Ok(name) if name.contains(needs_quotes) || name.ends_with(' ') => quoted(&bytes),
        // Both tools end a name at a tab, and without one at the first space.
        Ok(name) if name.contains(' ') => format!("{name}\t"),
        Ok(name) => name.to_owned(),
        Err(_) => quoted(&bytes),
    }
}

/// As a string in C, with every byte that is not plain ASCII in octal.
fn quoted(bytes: &[u8]) -> String {
    let escaped = |byte: &u8| match byte {
        b'"' | b'\\' | ..b' ' | 0x7f.. => format!("\\{byte:03o}"),
        _ => char::from(*byte).to_string(),
    };
    format!("\"{}\"", bytes.iter().map(escaped).collect::<String>())
}
