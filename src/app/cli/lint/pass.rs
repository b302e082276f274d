//! One pass of `lint` over its paths. One thread searches, while all cores check what it has found.

use std::sync::mpsc;

use rayon::prelude::*;

use super::args::{Args, ReportFormat};
use super::file::FileResult;
use super::plan::{Planned, plan_each};
use super::summary::LintSummary;
use super::unchecked;
use crate::app::cli::console::{Console, ExitStatus, Failure};

/// The search hands over its files this many at a time.
const HANDFUL: usize = 128;
/// At most so many handfuls are checked together, so that output starts early and memory stays
/// bounded.
const MOST_HANDFULS: usize = 16;

/// A piece of output.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Printed {
    Stdout(Vec<u8>),
    Stderr(String),
}

/// Takes each piece of output, with the status so far.
type Emit<'a> = &'a mut dyn FnMut(Printed, ExitStatus) -> Result<(), Failure>;

struct Pass<'a> {
    args: &'a Args,
    console: &'a Console,
    emit: Emit<'a>,
    summary: LintSummary,
    has_diagnostics: bool,
}

pub(super) fn run<'a>(
    args: &'a Args,
    console: &'a Console,
    emit: Emit<'a>,
) -> Result<LintSummary, Failure> {
    let mut pass =
        Pass { args, console, emit, summary: LintSummary::new(args), has_diagnostics: false };
    if args.paths.iter().any(|path| path.is_dir()) {
        pass.check_while_searching()?;
    } else {
        let mut files = Vec::new();
        plan_each(args, |planned| files.push(planned));
        let mut files = files.into_iter().peekable();
        while files.peek().is_some() {
            pass.check(files.by_ref().take(HANDFUL * MOST_HANDFULS).collect())?;
        }
    }
    pass.finish()
}

impl Printed {
    pub fn print(&self, console: &Console, status: ExitStatus) -> Result<(), Failure> {
        match self {
            Self::Stdout(bytes) => console.print_or(status, bytes)?,
            Self::Stderr(text) => console.remark(text),
        }
        Ok(())
    }
}

impl Pass<'_> {
    fn check_while_searching(&mut self) -> Result<(), Failure> {
        let (args, (sender, found)) = (self.args, mpsc::channel());
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let mut handful = Vec::new();
                plan_each(args, |planned| {
                    handful.push(planned);
                    if handful.len() == HANDFUL {
                        let _ = sender.send(std::mem::take(&mut handful));
                    }
                });
                let _ = sender.send(handful);
            });
            while let Ok(mut batch) = found.recv() {
                batch.extend(found.try_iter().take(MOST_HANDFULS - 1).flatten());
                self.check(batch)?;
            }
            Ok(())
        })
    }

    fn check(&mut self, batch: Vec<Planned>) -> Result<(), Failure> {
        let Self { args, console, .. } = *self;
        let human = if args.reports_to_stderr() { console.err() } else { console.out() };
        let check = |planned: Planned| match planned {
            Planned::Job(job) => Ok(job.check(args, console, human)),
            Planned::BadSettings(mistake) => Ok(FileResult::of_mistake(&mistake, console)),
            Planned::BadDialect(bad) => Err(Failure::from(bad)),
        };
        let results: Vec<Result<FileResult, Failure>> = match batch.len() {
            // Starting the threads takes longer than checking one map.
            0 | 1 => batch.into_iter().map(check).collect(),
            _ => batch.into_par_iter().map(check).collect(),
        };
        for result in results.iter().flatten() {
            self.summary.add(&result.summary);
        }
        results.into_iter().try_for_each(|result| self.show(result?))
    }

    fn show(
        &mut self,
        FileResult { failure, product, mut diagnostics, .. }: FileResult,
    ) -> Result<(), Failure> {
        for printed in failure.map(Printed::Stderr).into_iter().chain(product.map(Printed::Stdout))
        {
            self.emit(printed)?;
        }
        if diagnostics.is_empty() {
            return Ok(());
        }
        if self.args.format == ReportFormat::Json {
            diagnostics.insert(0, if self.has_diagnostics { ',' } else { '[' });
        }
        self.has_diagnostics = true;
        self.report(diagnostics)
    }

    /// Prints what was passed over, and the totals.
    fn finish(mut self) -> Result<LintSummary, Failure> {
        if self.args.format == ReportFormat::Json {
            self.report(if self.has_diagnostics { "]\n" } else { "[]\n" }.into())?;
        }
        let mut remarks = unchecked::remarks(&self.summary.unchecked);
        remarks.extend(self.summary.nothing_found().map(|failure| self.console.describe(&failure)));
        remarks.into_iter().try_for_each(|remark| self.emit(Printed::Stderr(remark)))?;
        match (self.summary.closing(self.args), self.args.format) {
            (None, _) | (_, ReportFormat::Json) => {}
            (Some(totals), ReportFormat::Human) => self.report(totals)?,
            (Some(totals), _) => self.emit(Printed::Stderr(totals))?,
        }
        Ok(self.summary)
    }

    fn report(&mut self, text: String) -> Result<(), Failure> {
        let to_stderr = self.args.reports_to_stderr();
        self.emit(if to_stderr { Printed::Stderr(text) } else { Printed::Stdout(text.into()) })
    }

    fn emit(&mut self, printed: Printed) -> Result<(), Failure> {
        (self.emit)(printed, self.summary.status())
    }
}
