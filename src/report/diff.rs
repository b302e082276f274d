//! What fixing would change, as a unified diff.

use similar::TextDiff;

use crate::map::{Draft, lines};
use crate::text::visible;

pub(crate) fn diff(name: &str, old: &Draft, new: &Draft) -> String {
    // To `patch`, a byte-order mark is part of the first line.
    let [old, new] = [old, new].map(|draft| {
        String::from_utf8(draft.to_bytes()).unwrap_or_else(|_| draft.text().to_owned())
    });
    let name = visible(name);
    visible_lines(&TextDiff::from_lines(&old, &new).unified_diff().header(&name, &name).to_string())
}

/// Tabs and CRLF stay as they are, so that `patch` can apply a diff; other controls are spelled out.
pub(crate) fn visible_lines(text: &str) -> String {
    let cleaned = lines(text).map(|line| {
        let end = if &text[line.end..line.next] == "\r\n" { "\r\n" } else { "\n" };
        line.text(text).split('\t').map(visible).collect::<Vec<_>>().join("\t") + end
    });
    cleaned.collect()
}
