//! Parses JSON and XML, and names the mistakes that people make when they edit those by hand.

use roxmltree::{Document, ParsingOptions};
use serde_json::Value;

use super::fault::{Fault, fault, pointing_at};

/// The XML parser recurses, so deeper nesting than this is refused before it starts.
const DEEPEST: usize = 100;

pub(super) fn parse_json(text: &str) -> Result<Value, Fault> {
    serde_json::from_str(text).map_err(|error| {
        let at = position(&error, text);
        let (before, rest) = (text[..at].trim_end(), &text[at..]);
        if before.ends_with(',') && rest.starts_with([']', '}']) {
            let comma = before.len() - 1..before.len();
            let help = "delete it: JSON allows no comma after the last item";
            return pointing_at(fault("the JSON has a trailing comma", help), text, comma);
        }
        let help = match rest.chars().next() {
            _ if error.is_eof() => "the file is cut short, or a bracket or a quote is not closed",
            Some('`') => "delete the lines with the Markdown fence",
            Some('/' | '#') => "JSON allows no comments",
            Some('\'' | '“' | '”') => "JSON needs straight double quotes",
            _ => "correct it there, or export the map again",
        };
        pointing_at(fault(format!("the JSON is broken: {error}"), help), text, at..at + 1)
    })
}

pub(super) fn parse_xml(text: &str) -> Result<Document<'_>, Fault> {
    let help = "correct it there, or save the file from Tiled again";
    if depth(text) > DEEPEST {
        return Err(fault(format!("the XML is nested more than {DEEPEST} deep"), help));
    }
    // Old versions of Tiled wrote a DOCTYPE, but never entities, which can expand enormously.
    let allow_dtd = !text.contains("<!ENTITY");
    let options = ParsingOptions { allow_dtd, ..ParsingOptions::default() };
    Document::parse_with_options(text.trim_start(), options)
        .map_err(|error| fault(format!("the XML is broken: {error}"), help))
}

/// The name of the first element, also in XML that is broken further on.
pub(super) fn root_name(text: &str) -> Option<&str> {
    let mut rest = text.trim_start();
    while rest.starts_with("<?") || rest.starts_with("<!") {
        let end = if rest.starts_with("<!--") { "-->" } else { ">" };
        // A DOCTYPE with declarations in it ends with `]>`.
        rest = rest.split_once(end)?.1.trim_start().trim_start_matches("]>").trim_start();
    }
    rest.strip_prefix('<')?.split(|ch: char| ch.is_whitespace() || "/>".contains(ch)).next()
}

/// Whether a file that starts as a JSON object has a `key`. In broken JSON, the quoted word counts
/// wherever it is in the text.
pub(super) fn has_key(parsed: &Result<Value, Fault>, text: &str, key: &str) -> bool {
    match parsed {
        Ok(value) => value.get(key).is_some(),
        Err(_) => [('"', '"'), ('\'', '\''), ('“', '”')]
            .iter()
            .any(|(open, close)| text.contains(&format!("{open}{key}{close}"))),
    }
}

/// The first character after any comments or Markdown fence, which tells XML from JSON.
pub(super) fn opening(text: &str) -> Option<char> {
    let is_preamble = |line: &&str| ["//", "/*", "```"].iter().any(|mark| line.starts_with(mark));
    text.lines().map(str::trim).filter(|line| !is_preamble(line)).find_map(|it| it.chars().next())
}

/// The byte of `text` at which `error` was found.
pub(super) fn position(error: &serde_json::Error, text: &str) -> usize {
    let before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    text.floor_char_boundary(before.map(str::len).sum::<usize>() + error.column().saturating_sub(1))
}

/// How deeply the tags are nested.
fn depth(xml: &str) -> usize {
    let (mut open, mut deepest) = (0_usize, 0);
    for tag in xml.split('<').skip(1) {
        if tag.starts_with('/') {
            open = open.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !tag.trim_end().ends_with("/>") {
            open += 1;
        }
        deepest = deepest.max(open);
    }
    deepest
}
