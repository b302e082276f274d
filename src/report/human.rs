//! Diagnostics as miette draws them.

use std::fmt::{self, Display, Write};

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode, ThemeCharacters, ThemeStyles,
};
use textwrap::{WordSeparator, WordSplitter};

use super::snippet::Snippets;
use super::{Appearance, Source};
use crate::lint::{Diagnostic, Report, Safety, Severity};
use crate::named::Named;
use crate::text::{count, thousands, visible};

/// The most diagnostics of one check that are shown for one file.
const MOST_SHOWN: usize = 10;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Human {
    pub appearance: Appearance,
    pub width: usize,
}

/// How much of the map to show around a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Several places, each with the lines around it, and the flag that fixes it.
    Full,
    /// The first place with the lines around it, for a panel.
    Panel,
    /// The first place's line alone, for a low panel.
    Brief,
}

impl Human {
    pub fn report(&self, source: Source, mut report: Report) -> String {
        report.truncate(MOST_SHOWN);
        let mut text: String = report
            .diagnostics
            .iter()
            .map(|found| self.diagnostic(source, found, Detail::Full) + "\n")
            .collect();
        for omitted in report.omitted {
            let _ = writeln!(
                text,
                "{}: {} more {} left out\n",
                visible(source.name),
                thousands(omitted.count),
                omitted.code
            );
        }
        text
    }

    pub fn diagnostic(&self, source: Source, found: &Diagnostic, detail: Detail) -> String {
        let snippets = Snippets::new(source, found, detail, *self);
        let mut help = visible(found.help());
        if detail == Detail::Full {
            let unshown = found.spans().len() - snippets.labels().len();
            if unshown > 0 {
                let _ = write!(help, "\n{} not shown", count(unshown, "more place"));
            }
            if let Some(fix) = found.automatic_fix() {
                let _ = write!(
                    help,
                    "\n{} will {}",
                    if fix.safety == Safety::Safe { "--fix" } else { "--unsafe-fixes" },
                    fix.title
                );
            }
        }
        // With no place there is no snippet, whose header would name the file.
        let named = detail == Detail::Full && found.spans().is_empty();
        let message = visible(&if named {
            format!("{}: {}", source.name, found.message())
        } else {
            found.message().to_owned()
        });
        let mut text = String::new();
        let _ =
            self.handler().render_report(&mut text, &Rendered { found, message, help, snippets });
        text.lines()
            .filter(|line| !line.is_empty())
            .flat_map(|line| [line.trim_end(), "\n"])
            .collect()
    }

    fn handler(&self) -> GraphicalReportHandler {
        // The 16-colour theme follows the terminal's palette, and is the one that cursive can read.
        let theme = GraphicalTheme {
            characters: if self.appearance.unicode {
                ThemeCharacters::unicode()
            } else {
                ThemeCharacters::ascii()
            },
            styles: if self.appearance.color { ThemeStyles::ansi() } else { ThemeStyles::none() },
        };
        // Lines break at spaces only, so that flags and paths stay whole.
        let handler = GraphicalReportHandler::new_themed(theme)
            .with_links(false)
            .without_primary_span_start();
        let handler = handler
            .with_word_separator(WordSeparator::AsciiSpace)
            .with_word_splitter(WordSplitter::NoHyphenation);
        handler.with_width(self.width.max(20)).with_break_words(false)
    }
}

#[derive(Debug)]
struct Rendered<'a> {
    found: &'a Diagnostic,
    message: String,
    help: String,
    snippets: Snippets,
}

impl Display for Rendered<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Rendered<'_> {}

impl miette::Diagnostic for Rendered<'_> {
    fn code<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        Some(Box::new(format!("{}[{}]", self.found.severity().name(), self.found.code())))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(if self.found.severity() == Severity::Error {
            miette::Severity::Error
        } else {
            miette::Severity::Warning
        })
    }

    fn help<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        Some(Box::new(&self.help))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(&self.snippets)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.snippets.labels().iter().cloned()))
    }
}
