use super::{Analysis, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Terrain};

pub(super) const CHECK: Check = Check {
    code: "dead-end",
    level: CheckLevel::Pedantic,
    summary: "an open cell, other than `G`, with only one way out",
    explanation: "A ghost that follows Pac-Man into a dead end cannot be escaped. The arcade maze \
        has none: every corridor leads on to another.",
    example: ("native", || "WWWWWWW\nWP....W\nW.W.W.W\nW*..WGW\nWW.WWWW\nWWWWWWW\n".into()),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, map: &Analysis, findings: &mut CheckOutput) {
    for end in terrain.dead_ends().iter() {
        findings.add_with(|| {
            let fault = Diagnostic::new(
                "this corridor is a dead end",
                "join it to another corridor, or fill it with wall",
            );
            fault.at(map.spans([end]), "one way out")
        });
    }
}
