//! Diagnostics as miette draws them.

use std::fmt::Display;

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode, ThemeCharacters, ThemeStyles,
};
use textwrap::{WordSeparator, WordSplitter};

use super::snippet::{Detail, Snippets};
use super::{Human, Source};
use crate::lint::{Diagnostic, Report, Safety, Severity};
use crate::support::text::{count, thousands, visible};

/// The most diagnostics of one check that are shown for one file.
const MOST_SHOWN: usize = 10;

impl Human {
    pub fn report(&self, source: Source, mut report: Report) -> String {
        report.truncate(MOST_SHOWN);
        let mut text = String::new();
        for diagnostic in &report.diagnostics {
            text += &self.diagnostic(source, diagnostic);
            text.push('\n');
        }
        for omitted in report.omitted {
            let (name, number) = (visible(source.name), thousands(omitted.count));
            text += &format!("{name}: {number} more {} left out\n\n", omitted.code);
        }
        text
    }

    /// Draws one diagnostic with several of its places, and names the flag that fixes it.
    pub fn diagnostic(&self, source: Source, diagnostic: &Diagnostic) -> String {
        let snippets = Snippets::new(source, diagnostic, Detail::Full, *self);
        let mut help = visible(diagnostic.help());
        let unshown = diagnostic.spans().len() - snippets.labels().len();
        if unshown > 0 {
            help += &format!("\n{} not shown", count(unshown, "more place"));
        }
        if let Some(fix) = diagnostic.automatic_fix() {
            let flag = if fix.safety == Safety::Safe { "--fix" } else { "--unsafe-fixes" };
            help += &format!("\n{flag} will {}", fix.title);
        }
        // With no place there is no snippet, whose header would name the file.
        let message = match diagnostic.spans() {
            [] => format!("{}: {}", source.name, diagnostic.message()),
            _ => diagnostic.message().to_owned(),
        };
        let lines = self.render(&Rendered {
            heading: Some(diagnostic.heading()),
            severity: diagnostic.severity(),
            message: visible(&message),
            help: Some(help),
            snippets,
        });
        lines.join("\n") + "\n"
    }

    /// The lines for a panel of this `height`, which has a heading of its own.
    pub fn panel(
        &self,
        source: Source,
        diagnostic: &Diagnostic,
        detail: Detail,
        height: usize,
    ) -> Vec<String> {
        let report = Rendered {
            heading: None,
            severity: diagnostic.severity(),
            message: visible(diagnostic.message()),
            help: Some(visible(diagnostic.help())),
            snippets: Snippets::new(source, diagnostic, detail, *self),
        };
        let mut lines = self.render(&report);
        if lines.len() > height && !diagnostic.spans().is_empty() {
            // The help would be cut short, so drop the line that closes the snippet's frame.
            let above_help = self.render(&Rendered { help: None, ..report }).len();
            lines.remove(above_help - 1);
        }
        lines
    }

    fn render(&self, report: &Rendered) -> Vec<String> {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = self.handler().render_report(&mut text, report);
        let lines = text.lines().filter(|line| !line.is_empty());
        lines.map(|line| line.trim_end().to_owned()).collect()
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
        GraphicalReportHandler::new_themed(theme)
            .with_links(false)
            .without_primary_span_start()
            .with_word_separator(WordSeparator::AsciiSpace)
            .with_word_splitter(WordSplitter::NoHyphenation)
            .with_width(self.width.max(20))
            .with_break_words(false)
    }
}

/// A diagnostic in the shape that miette asks for.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct Rendered {
    heading: Option<String>,
    severity: Severity,
    message: String,
    help: Option<String>,
    snippets: Snippets,
}

impl miette::Diagnostic for Rendered {
    fn code<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        Some(Box::new(self.heading.as_ref()?))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.severity {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
        })
    }

    fn help<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        Some(Box::new(self.help.as_ref()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(&self.snippets)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.snippets.labels().iter().cloned()))
    }
}
