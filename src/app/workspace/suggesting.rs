//! Searches for suggestions in the background, and hands them to the editor to preview.

use super::job::Job;
use super::{Workspace, trials};
use crate::app::report;
use crate::design::tune::{NoSuggestion, Suggestion, Trial, Wish, Workbench, suggest};
use crate::editor::commands;
use crate::map::grid::Bits;
use crate::support::text::capitalised;

pub(crate) struct Search {
    pub job: Job<Result<Vec<Suggestion>, NoSuggestion>>,
    pub wish: Wish,
}

/// A selection limits where the changes may be. Their mirror images count as inside it.
pub(crate) fn start(workspace: &mut Workspace, wish: Wish) {
    if commands::maze(&mut workspace.editor).is_none() {
        return;
    }
    trials::forget_if_outdated(workspace);
    let (editor, skill) = (&workspace.editor, workspace.rules.skill);
    let everywhere = Bits::new(editor.draft().size()).inverted();
    let bench =
        Workbench::new(editor.draft(), everywhere, editor.document.linter().requirements.clone());
    let bench = editor.cursor.selection.into_iter().fold(bench, Workbench::within);
    let trial = Trial {
        rules: trials::rules_to_test(workspace),
        skill,
        seed: workspace.findings.seed,
        games: None,
    };
    let job =
        Job::start(&workspace.wake_screen, move |progress| suggest(&bench, wish, &trial, progress));
    workspace.findings.search = Some(Search { job, wish });
    workspace.editor.inform(format!(
        "Looking for changes that make it {}; editing cancels the search",
        wish.into_str()
    ));
}

pub(super) fn take_result(workspace: &mut Workspace) {
    let Some(Search { job, wish }) = &mut workspace.findings.search else {
        return;
    };
    let (Some(result), wish) = (job.take_result(), *wish) else {
        return;
    };
    workspace.findings.search = None;
    let unit = if wish == Wish::Longer {
        "steps"
    } else {
        report::unit_of_difficulty(&trials::rules_to_test(workspace))
    };
    let with_effect = |suggestion: Suggestion| {
        let effect = format!("{} {unit}", report::effect(&suggestion, wish));
        (suggestion.change, effect)
    };
    match result {
        Err(why) => workspace.editor.refuse(capitalised(&why.to_string())),
        Ok(all) if all.is_empty() => {
            let hint =
                report::hint(wish, workspace.rules.skill).map(|_| "; try the casual bot, in F4");
            let (wanted, hint) = (wish.into_str(), hint.unwrap_or_default());
            workspace.editor.caution(format!("No small change makes it clearly {wanted}{hint}"));
        }
        Ok(all) => {
            commands::offer(&mut workspace.editor, wish, all.into_iter().map(with_effect).collect())
        }
    }
}
