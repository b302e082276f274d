//! The string literal that holds a maze, and which characters would break it.
//!
//! No programming language is parsed, and the same quotes mean different things in different ones:
//! a backslash between backticks is an escape in JavaScript, and plain in Go. So a symbol is
//! escaped only in an ordinary one-line string, and refused wherever the right spelling is unsure.

use super::Draft;

const QUOTES: [char; 3] = ['"', '\'', '`'];
/// The quotes of strings that can hold many lines.
const LONG_QUOTES: [&str; 3] = ["\"\"\"", "'''", "`"];

/// The strings that a maze's rows stand in.
pub(super) struct Literal {
    /// The quotes that would end one.
    quotes: Vec<char>,
    /// What stands right before the first quote, such as Python's `r` or `f`.
    prefix: String,
    extent: Extent,
    /// Whether the file looks like a language that puts variables into double-quoted strings.
    has_variables: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    OneLine,
    ManyLines,
}

impl Literal {
    /// `None` if the rows are in no string: they are bare lines, or lists of cells.
    pub fn around(maze: &Draft) -> Option<Self> {
        let (place, text) = (maze.place()?, maze.text());
        let before = |y: usize| text[..maze.rows()[y].bytes.start].trim_end();
        let opening = before(0).trim_end_matches(['\\', '(']);
        let has_variables = has_variables(text);
        if place.syntax.is_in_code() {
            let opens_a_row =
                |quote: &char| (0..maze.rows().len()).any(|y| before(y).ends_with(*quote));
            let quotes: Vec<char> = QUOTES.into_iter().filter(opens_a_row).collect();
            return (!quotes.is_empty()).then(|| Self {
                quotes,
                prefix: prefix(opening),
                extent: Extent::OneLine,
                has_variables,
            });
        }
        // Three backticks are a code fence, which escapes nothing.
        let code = opening.replace("```", "");
        let is_open = |quote: &&str| code.matches(quote).count() % 2 == 1;
        let quote =
            LONG_QUOTES.into_iter().find(is_open).or(opening.ends_with('"').then_some("\""))?;
        let prefix = prefix(&opening[..opening.rfind(quote)?]);
        Some(Self {
            quotes: quote.chars().take(1).collect(),
            prefix,
            extent: Extent::ManyLines,
            has_variables,
        })
    }

    /// The characters that cannot be written here for sure.
    pub fn forbidden(&self) -> Vec<char> {
        let is_template = self.quotes.contains(&'`');
        let is_raw = self.prefix.len() <= 2 && self.prefix.contains(['r', '@']);
        let mut forbidden = Vec::new();
        if is_raw || is_template || self.extent == Extent::ManyLines {
            forbidden.extend(&self.quotes);
            // Even in a raw string of one line, a backslash hides the closing quote.
            if !is_raw || self.extent == Extent::OneLine {
                forbidden.push('\\');
            }
        }
        // These begin a placeholder.
        if is_template || self.prefix.len() <= 2 && self.prefix.contains(['f', '$']) {
            forbidden.extend(['{', '}']);
        }
        if self.has_variables && self.quotes.contains(&'"') {
            forbidden.extend(['$', '@']);
        }
        forbidden
    }

    /// `symbol` with a backslash before each character that needs one here.
    pub fn escaped(&self, symbol: &str) -> String {
        let forbidden = self.forbidden();
        let needs_escape = |ch: &char| {
            self.extent == Extent::OneLine
                && (*ch == '\\' || self.quotes.contains(ch))
                && !forbidden.contains(ch)
        };
        symbol
            .chars()
            .flat_map(|ch| needs_escape(&ch).then_some('\\').into_iter().chain([ch]))
            .collect()
    }
}

/// The letters and signs that `code` ends with before its quotes, in lower case. Rust puts `#`
/// between the two.
fn prefix(code: &str) -> String {
    let code = code.trim_end_matches(QUOTES).trim_end_matches('#');
    let is_part = |ch: char| ch.is_ascii_alphabetic() || "@$".contains(ch);
    code[code.trim_end_matches(is_part).len()..].to_ascii_lowercase()
}

/// Perl and PHP assign to `$name` or `@name`, Kotlin declares with `val`, and a shell script names
/// its shell.
fn has_variables(code: &str) -> bool {
    let assigns = |line: &str| {
        let name = line.split_once('=').and_then(|(left, _)| left.split_whitespace().next_back());
        line.split_whitespace().any(|word| word == "val")
            || name.is_some_and(|name| name.len() > 1 && name.starts_with(['$', '@']))
    };
    code.starts_with("#!/bin/") || code.lines().any(assigns)
}
