//! Adding an element to the list, or an entry to the table, that holds a file's mazes.

use std::ops::Range;

use super::code::{Code, is_in_name};
use super::{Addition, line_end, next_name};

/// A table with one entry holds levels if its name has one of these words in it.
const PLURALS: [&str; 5] = ["levels", "maps", "mazes", "boards", "stages"];

pub(super) struct List {
    /// From its opening bracket to its closing one.
    bytes: Range<usize>,
    elements: Vec<Range<usize>>,
    /// The index of the element that holds the last maze.
    own: usize,
}

/// The list in which the last maze and the one before it are elements, or in which it is the only
/// one.
pub(super) fn list_of_mazes(code: &Code) -> Option<List> {
    let last = code.last_maze();
    let holds = |outer: &Range<usize>, inner: &Range<usize>| {
        outer.start <= inner.start && inner.end <= outer.end
    };
    let previous = code.mazes.iter().rev().nth(1);
    for bytes in code.pairs_around(last.clone()) {
        let inside = bytes.start + 1..bytes.end - 1;
        if code.top_level(inside.clone()).any(|(_, byte)| byte == b';') {
            return None;
        }
        let elements = elements(code, inside);
        let Some(own) = elements.iter().position(|element| holds(element, &last)) else {
            // These are the maze's own brackets, whose elements are its rows.
            continue;
        };
        if let Some(previous) = previous.filter(|previous| holds(&bytes, previous)) {
            // Two mazes in one element are two statements of a block.
            return (!holds(&elements[own], previous)).then_some(List { bytes, elements, own });
        }
        if elements.len() == 1 && is_list_of_levels(code, &bytes, &elements[0]) {
            return Some(List { bytes, elements, own });
        }
    }
    None
}

/// Whether brackets with this one `element` are a list, and not a call, a block or the maze's own.
fn is_list_of_levels(code: &Code, brackets: &Range<usize>, element: &Range<usize>) -> bool {
    let head = &code.bare[code.line_start(brackets.start)..brackets.start];
    let wraps_rows = code.bare[element.clone()].contains(['[', '{', '(', '\n']);
    match code.bare.as_bytes()[brackets.start] {
        b'[' => wraps_rows,
        b'{' if key_of(code, element).is_some() => {
            let head = &code.text[code.line_start(brackets.start)..brackets.start];
            PLURALS.iter().any(|word| head.to_lowercase().contains(word))
        }
        // In C and its relatives, the brackets of the type tell an array from a struct.
        b'{' => head.contains('[') && code.bare[element.clone()].contains('{'),
        _ => false,
    }
}

fn elements(code: &Code, inside: Range<usize>) -> Vec<Range<usize>> {
    let commas = code.top_level(inside.clone()).filter(|(_, byte)| *byte == b',').map(|(at, _)| at);
    let mut start = inside.start;
    let element = |end: usize| code.trimmed(std::mem::replace(&mut start, end + 1)..end);
    commas.chain([inside.end]).map(element).filter(|element| !element.is_empty()).collect()
}

pub(super) fn add(code: &Code, list: &List) -> Option<Addition> {
    let (own, text) = (list.elements[list.own].clone(), code.text);
    let mut splices = Vec::from_iter(raised_length(code, list)?);
    let (copy, description) = match key_of(code, &own) {
        Some(key) => {
            let keys = list.elements.iter().filter_map(|element| key_of(code, element));
            let name = next_name(
                &text[key.clone()],
                &Vec::from_iter(keys.map(|key| &text[key])).join(" "),
            );
            (
                [&text[own.start..key.start], &name, &text[key.end..own.end]].concat(),
                format!("as `{name}`"),
            )
        }
        None => (text[own.clone()].to_owned(), "to the list of mazes".to_owned()),
    };
    let description = match has_other_fields(code, &own) {
        true => description + ", with the other fields of the one before it; check its name",
        false => description,
    };
    let indent = &text[code.line_start(own.start)..own.start];
    let gap = if indent.trim().is_empty() { [line_end(text), indent].concat() } else { " ".into() };
    let (line_end, rest) = (code.line_end(own.end), &code.bare[own.end..code.line_end(own.end)]);
    // A comment after the element stays with it.
    match rest.trim() {
        "," if gap != " " => splices.push((line_end..line_end, format!("{gap}{copy},"))),
        "" if gap != " " && !code.bare[own.end..].trim_start().starts_with(',') => {
            splices.extend([
                (own.end..own.end, ",".into()),
                (line_end..line_end, format!("{gap}{copy}")),
            ]);
        }
        _ => splices.push((own.end..own.end, format!(",{gap}{copy}"))),
    }
    Some(Addition { splices, description })
}

/// Whether the `element` is a record that holds more than the maze, such as an id or a name.
fn has_other_fields(code: &Code, element: &Range<usize>) -> bool {
    let maze = code.last_maze();
    let mut records = code.pairs_around(maze.clone()).filter(|pair| pair.start >= element.start);
    records.any(|pair| {
        let fields = elements(code, pair.start + 1..pair.end - 1);
        fields.len() > 1 && fields.iter().any(|it| it.start <= maze.start && maze.end <= it.end)
    })
}

/// The last word of the key in an entry such as `level2: [...]` or `"big maze" => [...]`.
fn key_of(code: &Code, element: &Range<usize>) -> Option<Range<usize>> {
    let is_separator = |(at, byte): &(usize, u8)| {
        *byte == b'=' || *byte == b':' && !code.bare[at - 1..=at + 1].contains("::")
    };
    let (separator, _) = code.top_level(element.clone()).find(is_separator)?;
    let key = code.text[element.start..separator].trim_end_matches(|ch| !is_in_name(ch));
    Some(element.start + key.trim_end_matches(is_in_name).len()..element.start + key.len())
}

/// The change to a length that the list's declaration states, as in `levels[2][21][19]` or Rust's
/// `[Maze; 2]`, if it needs one. The outer `None` is for a length that is not a number.
fn raised_length(code: &Code, list: &List) -> Option<Option<(Range<usize>, String)>> {
    let head_end = code.bare[..list.bytes.start].trim_end().len();
    let head_start = code.line_start(head_end);
    let head = &code.bare[head_start..head_end];
    let length = match (head.rfind(';'), head.find('[')) {
        (Some(semicolon), Some(open)) if open < semicolon => semicolon + 1..head.rfind(']')?,
        (_, Some(open)) if code.bare.as_bytes()[list.bytes.start] == b'{' => {
            open + 1..open + head[open..].find(']')?
        }
        _ if head.contains("array<") => return None,
        _ => return Some(None),
    };
    let bytes = code.trimmed(head_start + length.start..head_start + length.end.max(length.start));
    if matches!(&code.bare[bytes.clone()], "" | "...") {
        return Some(None);
    }
    let stated: usize = code.bare[bytes.clone()].parse().ok()?;
    Some((stated == list.elements.len()).then(|| (bytes, (stated + 1).to_string())))
}
