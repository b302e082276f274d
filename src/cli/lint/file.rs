//! Checking, and fixing, one file.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::unchecked::Reason;
use super::{Args, Format, Summary};
use crate::cli::console::{Failure, display_name, read};
use crate::files::{self, Found};
use crate::lint::{self, Levels, Linter, Report};
use crate::map::{Draft, Obstacle};
use crate::report::{self, Human, Source};

pub(super) struct Job {
    pub path: PathBuf,
    pub found: Found,
    pub levels: Levels,
}

#[derive(Default)]
pub(super) struct Checked {
    pub summary: Summary,
    pub failure: Option<Failure>,
    /// The diff, or the fixed map from standard input.
    pub product: Option<Vec<u8>>,
    /// Rendered; for JSON, the entries with commas between them.
    pub diagnostics: String,
}

impl Job {
    pub fn check(&self, args: &Args, human: Human) -> Checked {
        let mut checked = Checked::default();
        let mut skip = |reason| checked.summary.unchecked.push((reason, self.path.clone()));
        match &self.found {
            Found::Unreadable(error) => {
                checked.failure = Some(Failure::unreadable(&self.path, error))
            }
            Found::Unsearched => skip(Reason::Unsearched),
            Found::Ignored => {
                if read(&self.path).is_ok_and(|draft| draft.looks_like_a_map()) {
                    skip(Reason::Ignored);
                }
            }
            Found::Named | Found::Met => match read(&self.path) {
                Ok(draft) if matches!(self.found, Found::Met) && !draft.looks_like_a_map() => {
                    skip(Reason::NoMap);
                }
                Ok(draft) => self.check_map(draft, args, human, &mut checked),
                Err(failure) => checked.failure = Some(failure),
            },
        }
        checked.summary.failures = usize::from(checked.failure.is_some());
        checked
    }

    fn check_map(&self, mut draft: Draft, args: &Args, human: Human, checked: &mut Checked) {
        let name = args.name(&self.path);
        let linter = Linter::new(self.levels).for_file(name);
        let mut found = linter.check(&draft);
        if let Some(boldest) = args.boldest() {
            let mut fixed = draft.clone();
            let fixes = lint::fix(&mut fixed, &linter, boldest);
            if args.diff {
                checked.summary.fixed = fixes;
                let diff =
                    if io::stdout().is_terminal() { report::visible_diff } else { report::diff };
                checked.product =
                    (fixes > 0).then(|| diff(&files::from_here(name), &draft, &fixed));
            } else if let Err(failure) = self.write(&fixed, fixes, checked) {
                checked.failure = Some(failure);
            } else if fixes > 0 {
                checked.summary.fixed = fixes;
                (found, draft) = (linter.check(&fixed), fixed);
            }
        }
        checked.summary.count(&found);
        if args.watch {
            let mut hasher = DefaultHasher::new();
            (&self.path, draft.text()).hash(&mut hasher);
            checked.summary.contents = hasher.finish();
        }
        if !found.diagnostics.is_empty() {
            checked.diagnostics = render(
                Source { name: &display_name(name), text: draft.text() },
                found,
                args.format,
                human,
            );
        }
    }

    fn write(&self, fixed: &Draft, fixes: usize, checked: &mut Checked) -> Result<(), Failure> {
        if self.path.as_path() != "-" {
            let saved = match fixes {
                0 => Ok(()),
                _ if self.path.is_file() => files::save(&self.path, &fixed.to_bytes()),
                _ => Err(io::Error::other(
                    "it is not a regular file; `pacmaze lint --fix -` fixes a pipe",
                )),
            };
            return saved.map_err(|error| Failure::unwritable(&self.path, &error));
        }
        // Only the beginning of an oversized map was read, and half a map must not pass for the whole.
        if fixed.obstacle() != Some(Obstacle::TooManyBytes) {
            checked.product = Some(if io::stdout().is_terminal() {
                report::visible_lines(fixed.text()).into()
            } else {
                fixed.to_bytes()
            });
        }
        Ok(())
    }
}

fn render(source: Source, found: Report, format: Format, human: Human) -> String {
    let each = |entry: fn(&str, &lint::Diagnostic) -> String| {
        found.diagnostics.iter().map(|found| entry(source.name, found)).collect::<Vec<_>>()
    };
    match format {
        Format::Short => each(report::short).join("\n") + "\n",
        Format::Github => each(report::github).join("\n") + "\n",
        Format::Json => each(report::json).join(","),
        Format::Human => human.report(source, found),
    }
}
