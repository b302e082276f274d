use super::{Analysis, Check, Detect, Diagnostic, Findings, Level, Terrain};

pub(super) const CHECK: Check = Check {
    code: "no-pills",
    level: Level::Warning,
    summary: "nothing to eat",
    explanation: "With no pill and no power pill, the game is won before the first move. Only the \
        survival rules, which ignore pills, make a game of such a map.",
    example: || "WWWW\nWPGW\nWWWW\n".into(),
    detect: Detect::Terrain(detect),
};

fn detect(terrain: &Terrain, _: &Analysis, found: &mut Findings) {
    // Bad characters may yet be mended into pills.
    if terrain.pills.is_empty() && terrain.floor.is_empty() && terrain.unknown.is_empty() {
        found.add(Diagnostic::new(
            "there is nothing to eat, so the game is won at once",
            "lay pills (`.`) along the corridors",
        ));
    }
}
