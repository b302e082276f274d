//! Run codes. This is a stored format, which `docs/sharing.md` describes.
//!
//! A code has only letters and digits after its prefix, so that no chat program takes a part of it
//! for markup. It states its own length, so its end is found even if it was broken across lines.

use data_encoding::BASE32_NOPAD;

use super::{Run, Stage};
use crate::game::engine::{Carried, Input, Moves};
use crate::map::grid::Direction::{Down, Left, Right, Up};
use crate::support::hash::short_fnv;

const NAME: &str = "pacmaze:";
const VERSION: &str = "1";
/// The bytes for the length at the start, and for the checksum at the end.
const LENGTH_BYTES: usize = 3;
const CHECKSUM_BYTES: usize = 4;
/// The first characters of a code, which decode to whole bytes and hold its length.
const HEAD_CHARACTERS: usize = 8;
const MOST_BYTES: usize = 500_000;
/// Over five hours under the fastest built-in rules.
const MOST_STEPS: usize = 1_000_000;
/// The steps of all the codes in one text. A few bytes can stand for many steps.
const MOST_STEPS_IN_ALL: usize = 50_000_000;
/// No game starts with more lives, or has more boards.
const MOST_LIVES: u64 = 100_000;
const MOST_BOARDS: u64 = 255;

/// A token of kind 0 to 5 repeats one of these. A token of kind 6 to 9 is one of the first four,
/// and then some waiting, which is what a game in real time mostly consists of.
const INPUTS: [Input; 6] = [
    Input::Press(Up),
    Input::Press(Down),
    Input::Press(Left),
    Input::Press(Right),
    Input::Wait,
    Input::GiveUp,
];
const KINDS: usize = 10;
/// What a chat or a mail that was saved as HTML has inside a long line.
const HTML_BREAKS: [&str; 5] = ["<br>", "<br/>", "<br />", "<wbr>", "&gt;"];

/// Why a code cannot be read. Each message can follow "the code".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadCode {
    #[error("is cut short, or has other text in the middle of it")]
    CutShort,
    #[error("is damaged: some of it is missing or was changed")]
    Damaged,
    #[error("is too long: a game may have at most 1,000,000 steps")]
    TooLong,
    #[error("was not read, since the codes before it have 50 million steps in all")]
    TooMany,
    #[error("is from a later version of pacmaze")]
    LaterVersion,
}

/// A code in some text.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct FoundCode {
    /// The line on which it begins, from 1.
    pub line: usize,
    pub run: Result<Run, BadCode>,
}

pub(crate) fn write(run: &Run) -> String {
    let mut body = [run.mazes, run.rules].map(u32::to_be_bytes).concat();
    for Stage { level, seed, boards, carried, moves } in &run.stages {
        body.extend(level.to_be_bytes());
        let Carried { lives, score, streak } = *carried;
        let tokens = tokens(moves);
        let head =
            [*seed, (*boards).into(), lives.into(), score, streak as u64, tokens.len() as u64];
        head.into_iter().chain(tokens).for_each(|number| write_number(number, &mut body));
    }
    let mut bytes = (body.len() as u32).to_be_bytes()[4 - LENGTH_BYTES..].to_vec();
    bytes.extend(body);
    bytes.extend(short_fnv(&bytes).to_be_bytes());
    format!("{NAME}{VERSION}:{}", BASE32_NOPAD.encode(&bytes))
}

/// Whether `text` holds anything that is meant as a code.
pub(crate) fn is_in(text: &str) -> bool {
    let (squeezed, _) = squeeze(text);
    starts(&squeezed).next().is_some()
}

/// Every code in `text`, in order. One that is quoted again is listed only once.
pub(crate) fn find(text: &str) -> Vec<FoundCode> {
    let (squeezed, line_ends) = squeeze(text);
    let (mut found, mut seen, mut steps) = (Vec::new(), std::collections::BTreeSet::new(), 0);
    for (at, version, rest) in starts(&squeezed) {
        let bytes = if version == VERSION { decode(rest) } else { Err(BadCode::LaterVersion) };
        if bytes.as_ref().is_ok_and(|bytes| !seen.insert(bytes.clone())) {
            continue;
        }
        let run = bytes.and_then(|bytes| match steps {
            MOST_STEPS_IN_ALL.. => Err(BadCode::TooMany),
            _ => Reader { bytes: &bytes, steps: 0 }.run(),
        });
        steps += run.iter().flat_map(|run| &run.stages).map(|it| it.moves.0.len()).sum::<usize>();
        found.push(FoundCode { line: 1 + line_ends.partition_point(|end| *end <= at), run });
    }
    found
}

/// `text` in lower case, without what chat and mail programs put into a long line. Also returns the
/// places in the result at which lines ended.
fn squeeze(text: &str) -> (String, Vec<usize>) {
    let (mut squeezed, mut line_ends) = (String::new(), Vec::new());
    let text = HTML_BREAKS.iter().fold(text.to_owned(), |text, markup| text.replace(markup, ""));
    for ch in text.chars() {
        match ch {
            '\n' => line_ends.push(squeezed.len()),
            // Quotation marks of mail, hyphens at a break, and invisible break points.
            '>' | '-' | '=' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            _ if ch.is_whitespace() => {}
            _ => squeezed.push(ch.to_ascii_lowercase()),
        }
    }
    (squeezed, line_ends)
}

/// For each prefix in `text`: its place, its version, and the text up to the next prefix.
fn starts(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    text.match_indices(NAME).filter_map(|(at, _)| {
        let (version, rest) = text[at + NAME.len()..].split(NAME).next()?.split_once(':')?;
        version.parse::<u8>().is_ok().then_some((at, version, rest))
    })
}

/// The body of the code with which `text` begins.
fn decode(text: &str) -> Result<Vec<u8>, BadCode> {
    let available = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let first = |count: usize| {
        let text = text[..available].get(..count).ok_or(BadCode::CutShort)?;
        BASE32_NOPAD.decode(text.to_ascii_uppercase().as_bytes()).or(Err(BadCode::Damaged))
    };
    let head = first(HEAD_CHARACTERS)?;
    let length = head[..LENGTH_BYTES].iter().fold(0, |sum, byte| sum << 8 | usize::from(*byte));
    let characters = BASE32_NOPAD.encode_len(LENGTH_BYTES + length + CHECKSUM_BYTES);
    if length > MOST_BYTES {
        let is_all_there = available >= BASE32_NOPAD.encode_len(MOST_BYTES);
        return Err(if is_all_there { BadCode::TooLong } else { BadCode::Damaged });
    }
    let bytes = first(characters)?;
    let (checked, checksum) = bytes.split_at(LENGTH_BYTES + length);
    let is_whole = checksum == short_fnv(checked).to_be_bytes();
    is_whole.then(|| checked[LENGTH_BYTES..].to_vec()).ok_or(BadCode::Damaged)
}

fn tokens(moves: &Moves) -> Vec<u64> {
    let (mut tokens, mut runs) = (Vec::new(), moves.0.chunk_by(|a, b| a == b).peekable());
    while let Some(run) = runs.next() {
        let kind = INPUTS.iter().position(|input| *input == run[0]).expect("all are listed");
        let is_one_key = run.len() == 1 && matches!(run[0], Input::Press(_));
        let (kind, count) = match runs.next_if(|next| is_one_key && next[0] == Input::Wait) {
            Some(waiting) => (INPUTS.len() + kind, waiting.len()),
            None => (kind, run.len()),
        };
        tokens.push(((count - 1) * KINDS + kind) as u64);
    }
    tokens
}

/// Unsigned LEB128: seven bits in each byte, the lowest first, and the top bit set if more follow.
fn write_number(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

struct Reader<'a> {
    bytes: &'a [u8],
    /// The steps read so far.
    steps: usize,
}

impl Reader<'_> {
    fn run(mut self) -> Result<Run, BadCode> {
        let (mazes, rules) = (self.fingerprint()?, self.fingerprint()?);
        let mut stages = vec![self.stage()?];
        while !self.bytes.is_empty() {
            stages.push(self.stage()?);
        }
        Ok(Run { mazes, rules, stages })
    }

    fn stage(&mut self) -> Result<Stage, BadCode> {
        let (level, seed) = (self.fingerprint()?, self.number()?);
        let boards = self.number_in(1..=MOST_BOARDS)? as u32;
        let carried = Carried {
            lives: self.number_in(1..=MOST_LIVES)? as u32,
            score: self.number_in(0..=u64::MAX >> 8)?,
            streak: self.number_in(0..=0xff)? as usize,
        };
        let mut moves = Moves::default();
        for _ in 0..self.number()? {
            self.token(&mut moves.0)?;
        }
        Ok(Stage { level, seed, boards, carried, moves })
    }

    fn token(&mut self, inputs: &mut Vec<Input>) -> Result<(), BadCode> {
        let token = usize::try_from(self.number()?).or(Err(BadCode::TooLong))?;
        let (kind, count) = (token % KINDS, token / KINDS + 1);
        let key = kind.checked_sub(INPUTS.len()).map(|way| INPUTS[way]);
        self.steps += count + usize::from(key.is_some());
        if self.steps > MOST_STEPS {
            return Err(BadCode::TooLong);
        }
        inputs.extend(key);
        inputs.extend(std::iter::repeat_n(*INPUTS.get(kind).unwrap_or(&Input::Wait), count));
        Ok(())
    }

    fn fingerprint(&mut self) -> Result<u32, BadCode> {
        let (bytes, rest) = self.bytes.split_first_chunk().ok_or(BadCode::Damaged)?;
        self.bytes = rest;
        Ok(u32::from_be_bytes(*bytes))
    }

    fn number_in(&mut self, range: std::ops::RangeInclusive<u64>) -> Result<u64, BadCode> {
        Some(self.number()?).filter(|number| range.contains(number)).ok_or(BadCode::Damaged)
    }

    fn number(&mut self) -> Result<u64, BadCode> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.bytes.split_off_first().ok_or(BadCode::Damaged)?;
            number |= u64::from(byte & 0x7f) << shift;
            if *byte < 0x80 {
                return Ok(number);
            }
        }
        Err(BadCode::Damaged)
    }
}
