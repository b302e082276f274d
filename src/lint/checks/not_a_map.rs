use super::{Analysis, Check, Detect, Diagnostic, Level};
use crate::map::Obstacle;
use crate::named::Named;

pub(super) const CHECK: Check = Check {
    code: "not-a-map",
    level: Level::Error,
    summary: "binary data, prose, source code, or another game's format",
    explanation: "A map is plain text, one row a line, made of the tiles W, P, G, . and *. A \
        broken one still has a wall around it, or is nearly all tiles and has a start. This \
        file has neither, or is another game's, so it is never fixed. `pacmaze convert` reads \
        Berkeley, JPacman and pacman4console maps, and with --legend any other grid.",
    example: || "%%%%%%%\n%P.o.G%\n%%%%%%%\n".into(),
    detect: Detect::Obstacle(detect),
};

fn detect(obstacle: Obstacle, map: &Analysis) -> Option<Diagnostic> {
    let file = map.file_argument;
    let resave = "if it is a map, save it again as plain text in UTF-8";
    Some(match obstacle {
        Obstacle::Binary => Diagnostic::new("this is binary data, not a map", resave),
        Obstacle::BrokenUtf16 => {
            Diagnostic::new("this starts as UTF-16 text, but is cut short or damaged", resave)
        }
        Obstacle::Prose | Obstacle::Doubtful => Diagnostic::new(
            "this does not look like a map",
            format!(
                "a map is rows of W P G . and *, with one P and one G; \
                `pacmaze convert {file} --legend PAIRS` reads other characters"
            ),
        ),
        Obstacle::Foreign(format) => Diagnostic::new(
            format!("this is a {} map", format.title()),
            format!("`pacmaze convert {file} --from {} -o new.txt` imports it", format.name()),
        ),
        _ => return None,
    })
}
