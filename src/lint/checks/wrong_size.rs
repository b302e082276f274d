use super::{Analysis, Check, CheckLevel, CheckOutput, Detect, Diagnostic};
use crate::map::grid::{Pos, Size};

pub(super) const CHECK: Check = Check {
    code: "wrong-size",
    level: CheckLevel::Error,
    summary: "a map whose size its game cannot load",
    explanation: "Some games read a fixed number of cells: pacman4console reads 28x29, and then \
        the level's number. With any other number of cells, the rows are read out of line.",
    example: ("pacman4console", || "1 1 1 1 1 1 1\n1 9 5 6 7 8 1\n1 1 1 1 1 1 1\n1\n".into()),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, findings: &mut CheckOutput) {
    let (draft, name) = (map.draft, map.dialect.name());
    let size = Size::new(draft.layout().width, draft.rows().len());
    let Some(wanted) = map.dialect.spec().size.filter(|wanted| *wanted != size) else {
        return;
    };
    let fault = Diagnostic::new(
        format!("the map is {size}, and {name} loads only {wanted}"),
        "add or delete rows and columns until it has that size",
    );
    let last = Pos::new(draft.rows()[size.height - 1].len - 1, size.height - 1);
    findings.add(fault.at(map.spans([last]), "the map ends here"));
}
