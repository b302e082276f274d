//! Putting users' text and numbers into messages, safely and in plain English.

use std::path::Path;

/// The Jaro similarity, from 0 to 1, above which a word is taken for a misspelling of another.
const LEAST_SIMILARITY: f64 = 0.7;

/// `text` with every character that could control a terminal written as an escape.
pub(crate) fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for ch in text.chars() {
        if steers_terminal(ch) {
            shown.extend(ch.escape_default());
        } else {
            shown.push(ch);
        }
    }
    shown
}

pub(crate) fn visible_path(path: &Path) -> String {
    visible(&path.to_string_lossy())
}

/// Control characters, line separators and bidirectional formatting marks.
pub(crate) fn steers_terminal(ch: char) -> bool {
    ch.is_control()
        || matches!(ch, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `path` as one argument of a printed command, which cannot be taken for a flag.
pub(crate) fn shell_path(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    if bytes.len() > 1 && bytes.starts_with(b"-") {
        return shell_word(&[b"./", bytes].concat());
    }
    shell_word(bytes)
}

/// `bytes` as one word for this system's shells, quoted only where needed.
pub(crate) fn shell_word(bytes: &[u8]) -> String {
    if cfg!(windows) { windows_word(&String::from_utf8_lossy(bytes)) } else { posix_word(bytes) }
}

/// cmd and PowerShell both take double quotes. Where either would expand something inside them,
/// the word is quoted for PowerShell, the default shell.
fn windows_word(text: &str) -> String {
    let is_bare = |ch: char| ch.is_ascii_alphanumeric() || r"_-./\:".contains(ch);
    // PowerShell treats curly quotes as straight ones.
    let is_single_quote = |ch: char| ch == '\'' || ('‘'..='‛').contains(&ch);
    if !text.is_empty() && text.chars().all(is_bare) {
        text.to_owned()
    } else if text.contains(['$', '`', '%', '"', '“', '”', '„']) {
        // Inside single quotes, PowerShell reads two of them as one.
        let mut word = String::from("'");
        for ch in visible(text).chars() {
            if is_single_quote(ch) {
                word.push(ch);
            }
            word.push(ch);
        }
        word + "'"
    } else {
        format!("\"{}\"", visible(text))
    }
}

fn posix_word(bytes: &[u8]) -> String {
    let bare = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-./+,:@".contains(byte);
    match str::from_utf8(bytes) {
        Ok(text) if !text.is_empty() && bytes.iter().all(bare) => text.to_owned(),
        Ok(text) if !text.chars().any(steers_terminal) => {
            format!("'{}'", text.replace('\'', r"'\''"))
        }
        _ => {
            // Only `$'...'` can spell out any byte, as three octal digits.
            let escaped = |byte: &u8| {
                if bare(byte) { char::from(*byte).into() } else { format!("\\{byte:03o}") }
            };
            format!("$'{}'", bytes.iter().map(escaped).collect::<String>())
        }
    }
}

/// "1 pill", "1,024 pills".
pub(crate) fn count(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", thousands(number))
}

/// "a", "a and b", "a, b and c".
pub(crate) fn list(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Like [`list`], but names only the first `most` items: "a, b and 12 more".
pub(crate) fn short_list(items: impl IntoIterator<Item = String>, most: usize) -> String {
    let mut items = Vec::from_iter(items);
    if items.len() > most {
        let more = items.split_off(most).len();
        items.push(format!("{} more", thousands(more)));
    }
    list(&items)
}

/// `text` with its first letter in upper case.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "12,345".
pub(crate) fn thousands(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// The known word of which `typed` is most likely a misspelling.
pub(crate) fn nearest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let scored = known.into_iter().map(|word| (strsim::jaro(typed, word), word));
    let (similarity, word) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (similarity > LEAST_SIMILARITY).then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_spelled_out() {
        assert_eq!(visible("a\x1b[2J\n\u{202e}é"), r"a\u{1b}[2J\n\u{202e}é");
    }

    #[test]
    fn shell_words_stay_one_inert_word() {
        assert_eq!(posix_word(b"maps/a-1.txt"), "maps/a-1.txt");
        assert_eq!(posix_word(b""), "''");
        assert_eq!(posix_word(b"it's $(x)"), r"'it'\''s $(x)'");
        assert_eq!(posix_word(b"a\x1b'\xff"), r"$'a\033\047\377'");
        assert_eq!(shell_path(Path::new("-x")), "./-x");
    }

    #[test]
    fn words_for_windows_have_its_quotes() {
        assert_eq!(windows_word(r"C:\maps\a.txt"), r"C:\maps\a.txt");
        assert_eq!(windows_word(r"my maps\it's.txt"), r#""my maps\it's.txt""#);
        assert_eq!(windows_word("it's $(x)"), "'it''s $(x)'");
        assert_eq!(windows_word(""), r#""""#);
    }

    #[test]
    fn counts_read_as_english() {
        assert_eq!(count(1, "pill"), "1 pill");
        assert_eq!(count(1_002_003, "pill"), "1,002,003 pills");
    }
}
