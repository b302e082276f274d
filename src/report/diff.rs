//! What fixing would change, as a unified diff.

use similar::TextDiff;

use super::Source;
use crate::map::lines;
use crate::text::visible;

pub(crate) fn diff(old: Source, new: &str) -> String {
    let name = visible(old.name);
    visible_lines(
        &TextDiff::from_lines(old.text, new).unified_diff().header(&name, &name).to_string(),
    )
}

/// Tabs and CRLF stay as they are, so that `patch` can apply a diff; other controls are spelled out.
pub(crate) fn visible_lines(text: &str) -> String {
    let cleaned = lines(text).map(|line| {
        let end = if &text[line.end..line.next] == "\r\n" { "\r\n" } else { "\n" };
        line.text(text).split('\t').map(visible).collect::<Vec<_>>().join("\t") + end
    });
    cleaned.collect()
}
