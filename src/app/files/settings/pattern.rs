//! The patterns of `pacmaze.toml`, which are written as in `.gitignore`.
//!
//! There are two differences: `{a,b}` is a choice, and `!` can take a file back out of a folder
//! that an earlier pattern matched.

use std::path::Path;

use globset::{GlobBuilder, GlobMatcher};
use toml::Spanned;

use crate::app::files::ignores::spell_out_classes;
use crate::support::mistake::Mistake;

pub(crate) struct Pattern {
    pub written: String,
    glob: GlobMatcher,
    /// The pattern begins with `/`, so it must match the whole path and not just the name.
    is_anchored: bool,
    /// The pattern ends with `/`.
    is_for_folders: bool,
    /// The pattern begins with `!`, and excludes what earlier patterns matched.
    pub is_negated: bool,
    /// The pattern has no wildcard.
    pub is_literal: bool,
}

/// What a pattern matched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Matched {
    File,
    /// One of the folders that the file is in.
    Folder,
}

impl Pattern {
    /// Parses a list in order. The first pattern has nothing to negate, so its `!` is literal.
    pub fn parse_list<'a>(
        list: impl IntoIterator<Item = &'a Spanned<String>>,
    ) -> Result<Vec<Self>, Mistake> {
        let parse = |(index, written): (usize, &Spanned<String>)| {
            let negated = written.get_ref().strip_prefix('!').filter(|_| index > 0);
            let pattern = Self::parse(negated.unwrap_or(written.get_ref())).map_err(|error| {
                let help = r#"write a pattern such as "drafts/" or "drafts/*.txt""#;
                Mistake::new(error.kind(), help, written.span())
            })?;
            Ok(Self { is_negated: negated.is_some(), ..pattern })
        };
        list.into_iter().enumerate().map(parse).collect()
    }

    fn parse(text: &str) -> Result<Self, globset::Error> {
        let (written, text) = (text.to_owned(), text.trim_start_matches("./"));
        let body = text.trim_matches('/');
        let spelled_out = body.contains("[:").then(|| spell_out_classes(body)).flatten();
        let mut builder = GlobBuilder::new(spelled_out.as_deref().unwrap_or(body));
        Ok(Self {
            written,
            glob: builder.literal_separator(true).build()?.compile_matcher(),
            is_anchored: text.starts_with('/'),
            is_for_folders: text.ends_with('/'),
            is_negated: false,
            is_literal: !text.contains(['*', '?']),
        })
    }

    /// Tests `map`. `below` is the path from the settings' folder to the map's folder.
    pub fn matches(&self, below: &Path, map: &Path) -> Option<Matched> {
        let fits = |path: &Path| {
            path.file_name().is_some_and(|name| {
                !self.is_anchored && self.glob.is_match(name) || self.glob.is_match(path)
            })
        };
        if !self.is_for_folders && fits(&below.join(map.file_name()?)) {
            return Some(Matched::File);
        }
        below.ancestors().any(fits).then_some(Matched::Folder)
    }
}
