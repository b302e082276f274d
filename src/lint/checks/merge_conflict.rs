use super::{Analysis, Check, CheckLevel, Detect, Diagnostic};
use crate::lint::mixture::Mixture;

pub(super) const CHECK: Check = Check {
    code: "merge-conflict",
    level: CheckLevel::Error,
    summary: "conflict markers that a merge left in the map",
    explanation: "Two people changed the same rows, and the merge kept both versions between \
        markers. Only they know which is right, so nothing is fixed, and no other check runs, \
        until the markers are gone.",
    example: ("native", || {
        "WWWWWWW\n<<<<<<< ours\nWP...GW\n=======\nWP.*.GW\n>>>>>>> theirs\nWWWWWWW\n".into()
    }),
    detect: Detect::Mixture(detect),
};

fn detect(mixture: &Mixture, _: &Analysis) -> Option<Diagnostic> {
    let Mixture::Conflict(markers) = mixture else {
        return None;
    };
    let help = "keep the rows of one side, and delete the other side and the markers";
    let fault = Diagnostic::new("the file holds a merge conflict", help);
    Some(fault.at(markers.iter().cloned(), "conflict marker"))
}
