//! git's patterns, rewritten in the glob syntax of the `ignore` crate.
//!
//! The two differ in details: to git, braces are plain characters, a bracket expression may hold
//! escapes and named classes such as `[:digit:]`, and one that is not closed matches nothing.

use std::path::Path;
use std::str::Chars;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

/// Whether the case of ASCII letters matters in names, as `core.ignoreCase` says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Case {
    Exact,
    Ignored,
}

/// The patterns in `file`, which are relative to `root`. `None` if there are none.
pub(super) fn read(file: &Path, root: &Path, case: Case) -> Option<Gitignore> {
    let text = super::regular_file::read_text(file)?;
    let mut builder = GitignoreBuilder::new(root);
    builder.case_insensitive(case == Case::Ignored).ok()?;
    for line in text.lines().filter(|line| !line.starts_with('#')).filter_map(rewrite_line) {
        // git silently skips a malformed pattern too.
        let _ = builder.add_line(None, &line);
    }
    builder.build().ok().filter(|patterns| !patterns.is_empty())
}

/// `pattern` with its bracket expressions spelled out, or `None` if one is malformed.
pub(crate) fn spell_out_classes(pattern: &str) -> Option<String> {
    let (mut rest, mut glob) = (pattern.chars(), String::new());
    while let Some(ch) = rest.next() {
        match ch {
            '\\' => glob.extend([ch].into_iter().chain(rest.next())),
            '[' => glob += &bracket_expression(&mut rest)?,
            _ => glob.push(ch),
        }
    }
    Some(glob)
}

/// `None` if the line can match nothing.
fn rewrite_line(line: &str) -> Option<String> {
    let (sign, pattern) = line.strip_prefix('!').map_or(("", line), |pattern| ("!", pattern));
    let (mut rest, mut glob) = (pattern.chars(), String::new());
    while let Some(ch) = rest.next() {
        match ch {
            '\\' => glob.extend([ch, rest.next()?]),
            '[' => glob += &bracket_expression(&mut rest)?,
            '{' | '}' => glob.extend(['\\', ch]),
            // No path has an empty component.
            '/' if glob.ends_with('/') => return None,
            // More than two stars in a row mean what two do.
            '*' if glob.ends_with("**") && !glob.ends_with("\\**") => {}
            _ => glob.push(ch),
        }
    }
    // A slash anchors a pattern, and a bracket expression may just have gained or lost one.
    let is_anchored = |text: &str| text.trim_end_matches(' ').trim_end_matches('/').contains('/');
    let start = match (is_anchored(pattern), is_anchored(&glob)) {
        (true, false) => "/",
        (false, true) => "**/",
        _ => "",
    };
    Some(format!("{sign}{start}{glob}"))
}

/// Reads a bracket expression from after its `[`, and writes it with every member listed.
fn bracket_expression(rest: &mut Chars) -> Option<String> {
    let is_negated = rest.as_str().starts_with(['!', '^']);
    if is_negated {
        rest.next();
    }
    let mut members = members(rest)?;
    // A bracket expression never matches the separator.
    members.retain(|member| *member != '/');
    members.extend(is_negated.then_some('/'));
    // A glob's class has no escapes, so `]` must come first and `-` last. NUL occurs in no file
    // name, and is added so that `!` or `^` never comes first and negates the class.
    members.push('\0');
    members.sort_unstable_by_key(|member| (*member != ']', *member == '-', *member));
    members.dedup();
    Some(format!("[{}{}]", if is_negated { "!" } else { "" }, String::from_iter(members)))
}

/// The characters that a bracket expression lists, up to its `]`.
fn members(rest: &mut Chars) -> Option<Vec<char>> {
    let unescaped = |ch, rest: &mut Chars| if ch == '\\' { rest.next() } else { Some(ch) };
    let mut members = Vec::new();
    let mut range_start = None;
    loop {
        let ch = rest.next()?;
        if ch == ']' && !members.is_empty() {
            return Some(members);
        }
        if let Some(start) = range_start.take()
            && ch == '-'
            && !rest.as_str().starts_with(']')
        {
            let end = unescaped(rest.next()?, rest)?;
            // git compares bytes, so a range of characters has a meaning in ASCII only.
            members.extend(
                (start..=end).take_while(char::is_ascii).chain((!end.is_ascii()).then_some(end)),
            );
        } else if ch == '['
            && let Some((inside, after)) = rest.as_str().split_once(']')
            && let Some(name) = inside.strip_prefix(':').and_then(|name| name.strip_suffix(':'))
        {
            members.extend(('\0'..='\x7f').filter(named_class(name)?));
            *rest = after.chars();
        } else {
            range_start = Some(unescaped(ch, rest)?);
            members.extend(range_start);
        }
    }
}

fn named_class(name: &str) -> Option<fn(&char) -> bool> {
    Some(match name {
        "alnum" => char::is_ascii_alphanumeric,
        "alpha" => char::is_ascii_alphabetic,
        "blank" => |ch| matches!(ch, ' ' | '\t'),
        "cntrl" => char::is_ascii_control,
        "digit" => char::is_ascii_digit,
        "graph" => char::is_ascii_graphic,
        "lower" => char::is_ascii_lowercase,
        "print" => |ch| matches!(ch, ' '..='~'),
        "punct" => char::is_ascii_punctuation,
        "space" => char::is_ascii_whitespace,
        "upper" => char::is_ascii_uppercase,
        "xdigit" => char::is_ascii_hexdigit,
        _ => return None,
    })
}
