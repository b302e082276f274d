//! Copying the statement that declares a file's last maze, under the next free name.

use std::ops::Range;

use super::code::{Code, is_in_name};
use super::{Addition, counted_up, line_end, next_name};

/// A statement with more lines than this besides its maze is more than a maze's declaration.
const MOST_OTHER_LINES: usize = 24;
/// Calls that add their argument to a list. Such a statement is copied as it is.
const ADDING_CALLS: [&str; 5] = [".push(", ".append(", ".add(", ".Add(", ".push_back("];

/// Calls that only hold their argument. Any other may start a game, which a copy would do twice.
const HOLDING_CALLS: [&str; 10] =
    ["array", "Array", "asList", "of", "listOf", "arrayOf", "list", "tuple", "dedent", "freeze"];
/// Without braces, only one statement belongs to such a word.
const CONTROL_WORDS: [&str; 5] = ["if", "else", "for", "while", "do"];

pub(super) fn copy(code: &Code) -> Option<Addition> {
    let (maze, text) = (code.last_maze(), code.text);
    let (operator, is_call) = operator_before(code, &maze)?;
    let statement = code.line_start(operator)..end_of_statement(code, operator, &maze)?;
    let other_lines = [statement.start..maze.start, maze.end..statement.end]
        .map(|part| text[part].lines().count());
    let holds_another =
        code.mazes.iter().rev().nth(1).is_some_and(|other| other.end > statement.start);
    if holds_another
        || other_lines[0] + other_lines[1] > MOST_OTHER_LINES
        || is_controlled(code, statement.start)
    {
        return None;
    }
    let (copy, description) = if is_call {
        (text[statement.clone()].to_owned(), "with another call like the last".to_owned())
    } else {
        let (bytes, name) = renamed(code, statement.start..operator)?;
        if !declares(code, statement.start..operator, &bytes) || is_passed_on(code, operator, &maze)
        {
            return None;
        }
        let copy =
            [&text[statement.start..bytes.start], &name, &text[bytes.end..statement.end]].concat();
        (copy, format!("as `{name}`; your code must now use that name"))
    };
    let splices = vec![(statement.end..statement.end, line_end(text).repeat(2) + &copy)];
    Some(Addition { splices, description })
}

/// Where the statement assigns the maze, or passes it to a call that adds it to a list.
fn operator_before(code: &Code, maze: &Range<usize>) -> Option<(usize, bool)> {
    let head = &code.bare[..maze.start];
    let is_assignment = |at: &usize| {
        !head[..*at].ends_with(['=', '!', '<', '>', '+']) && !head[at + 1..].starts_with(['=', '>'])
    };
    let assignment = head.rmatch_indices('=').map(|(at, _)| at).find(is_assignment);
    let call = ADDING_CALLS.iter().filter_map(|call| head.rfind(call)).max();
    let operator = assignment.max(call)?;
    // Between the operator and the maze, a statement neither ends nor leaves its brackets.
    let ends_statement = |(at, byte): (usize, u8)| match byte {
        b'\n' => {
            !head[at..].trim_start().starts_with(['[', '{', '(', '"', '\'', '`'])
                && !head[at..].trim().is_empty()
        }
        _ => b";,)]}".contains(&byte),
    };
    let is_one_statement = !code.top_level(operator..maze.start).any(ends_statement);
    let is_in_arguments = code.pairs_around(operator..operator).next().is_some_and(|pair| {
        code.bare.as_bytes()[pair.start] != b'{' || code.before(pair.start) == Some('=')
    });
    (is_one_statement && !is_in_arguments).then_some((operator, call == Some(operator)))
}

/// Whether the statement at `start` is the whole body of an `if` or a loop that has no braces.
fn is_controlled(code: &Code, start: usize) -> bool {
    let begins_with_control = |line: &str| {
        let first = line.split(|ch| !is_in_name(ch)).find(|word| !word.is_empty());
        first.is_some_and(|word| CONTROL_WORDS.contains(&word))
    };
    let before = code.bare[..start].trim_end();
    let closed = code.pair_ending_at(before.len()).filter(|_| before.ends_with(')'));
    let opening = code.line_start(closed.map_or(before.len(), |pair| pair.start));
    begins_with_control(&code.bare[start..code.line_end(start)])
        || begins_with_control(&before[opening..]) && !before.ends_with(['{', '}', ':', ';'])
}

/// Whether `head` brings its `name` into being. A copy that assigned to a new name which must first
/// be declared elsewhere would not compile.
fn declares(code: &Code, head: Range<usize>, name: &Range<usize>) -> bool {
    let (words, name) = (code.bare[head.clone()].trim(), &code.bare[name.clone()]);
    if words.contains(',') && !words.contains(['<', '[']) {
        return false;
    }
    let has_a_type_or_keyword = words.contains([' ', ':']);
    let is_known = code.bare[..head.start].split(|ch| !is_in_name(ch)).any(|word| word == name);
    let is_constructed = code.bare[head.end + 1..].trim_start().starts_with("new ");
    has_a_type_or_keyword || name.ends_with(']') || !is_known && !is_constructed
}

/// Whether the maze is an argument of a call that does more than hold it.
fn is_passed_on(code: &Code, operator: usize, maze: &Range<usize>) -> bool {
    let mut pairs = code.pairs_around(maze.clone()).filter(|pair| pair.start > operator);
    pairs.any(|pair| {
        let callee = code.bare[..pair.start].rsplit(|ch| !is_in_name(ch)).next().unwrap_or("");
        code.bare[pair].starts_with('(') && !callee.is_empty() && !HOLDING_CALLS.contains(&callee)
    })
}

/// The end of the line on which the statement's brackets and its string are closed.
fn end_of_statement(code: &Code, operator: usize, maze: &Range<usize>) -> Option<usize> {
    let outermost = code.pairs_around(maze.clone()).filter(|pair| pair.start > operator).last();
    let closed = match outermost {
        Some(pair) => pair.end,
        None => maze.end + code.text[maze.end..].find(['"', '\'', '`'])?,
    };
    let end = code.line_end(closed);
    let (rest, next) = (code.bare[closed..end].trim_end(), code.bare[end..].trim_start());
    let goes_on =
        rest.ends_with(['+', '.', '\\', '(', '[', '{']) || next.starts_with(['.', '+', ';', ',']);
    let mut tail = code.top_level(closed..end).map(|(_, byte)| byte);
    let has_more = tail.any(|byte| b")]}=,".contains(&byte));
    (!goes_on && !has_more).then_some(end)
}

/// The bytes of the name that `head` declares, or of its index, and what the copy has there.
fn renamed(code: &Code, head: Range<usize>) -> Option<(Range<usize>, String)> {
    let words = code.bare[head.clone()].trim_end().trim_end_matches(':');
    if words.contains([';', '{', '(', '=']) && !words.contains(": ") {
        return None;
    }
    // A type follows the name after a colon, and sizes follow it in brackets.
    let mut name = words.replace("::", "__").split(':').next()?.trim_end().to_owned();
    let is_indexed =
        name.ends_with(']') && !name.trim_start().contains(' ') && name.matches('[').count() == 1;
    if is_indexed {
        let old = &code.text[head.start..head.start + name.len()];
        let new =
            Some(counted_up(old)).filter(|new| new != old && !code.text.contains(new.trim()))?;
        let indent = old.len() - old.trim_start().len();
        return Some((head.start + indent..head.start + old.len(), new[indent..].to_owned()));
    }
    while name.ends_with(']') {
        name.truncate(name[..name.rfind('[')?].trim_end().len());
    }
    let start = name.trim_end_matches(is_in_name).len();
    let bytes = head.start + start..head.start + name.len();
    let old = &code.text[bytes.clone()];
    let is_a_name = !old.is_empty() && old != "exports" && !name[..start].ends_with(']');
    is_a_name.then(|| (bytes, next_name(old, code.text)))
}
