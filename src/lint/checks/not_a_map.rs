use super::{Analysis, Check, Detect, Diagnostic, Level};
use crate::map::Obstacle;
use crate::named::Named;

pub(super) const CHECK: Check = Check {
    code: "not-a-map",
    level: Level::Error,
    summary: "binary data, prose, or another game's format",
    explanation: "A map is plain text, one row a line, made of the tiles W, P, G, . and *. In this file \
        no line is mostly tiles, or it is a map of another game. `pacmaze convert` reads \
        Berkeley, JPacman and pacman4console maps, and with --legend any other grid of \
        characters.",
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
        Obstacle::Prose => Diagnostic::new(
            "no line of this file looks like a row of a map",
            format!(
                "rows are made of W P G . and *; `pacmaze convert {file} --legend '#=W,o=*'` reads other characters"
            ),
        ),
        Obstacle::Foreign(format) => Diagnostic::new(
            format!("this is a {} map", format.title()),
            format!("`pacmaze convert {file} --from {} -o new.txt` imports it", format.name()),
        ),
        _ => return None,
    })
}
