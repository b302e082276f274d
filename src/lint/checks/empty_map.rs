use super::{Analysis, Check, CheckLevel, Detect, Diagnostic, Lead};
use crate::map::draft::Obstacle;

pub(super) const CHECK: Check = Check {
    code: "empty-map",
    level: CheckLevel::Error,
    summary: "nothing but blank lines",
    explanation: "The file has no rows, so there is nothing to play. Open it in the editor to \
        start from a bordered map, or fill it with `pacmaze generate`.",
    example: ("native", || "\n".into()),
    detect: Detect::Obstacle(detect),
};

fn detect(obstacle: Obstacle, _: &Analysis) -> Option<Diagnostic> {
    let fault = Diagnostic::new("the file holds no map", "draw one").leading_to(Lead::Draw);
    (obstacle == Obstacle::Empty).then_some(fault)
}
