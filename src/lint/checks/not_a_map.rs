use super::{Analysis, Check, Detect, Diagnostic, Level};
use crate::dialect::{Likeness, Loader, guess, recognise};
use crate::map::{Draft, Obstacle};

pub(super) const CHECK: Check = Check {
    code: crate::lint::NOT_A_MAP,
    level: Level::Error,
    summary: "binary data, prose, source code, or a map in another dialect",
    explanation: "A native map is plain text, one row a line, made of the tiles W, P, G, . and \
        *. A broken one still has a wall around it, or is nearly all tiles and has a start. This \
        file has neither, so it is never fixed. Lint never guesses at a dialect: name one with \
        --dialect, or let `pacmaze detect` write a table for pacmaze.toml.",
    example: ("native", || "%%%%%%%\n%P.o.G%\n%%%%%%%\n".into()),
    detect: Detect::Obstacle(detect),
};

fn detect(obstacle: Obstacle, map: &Analysis) -> Option<Diagnostic> {
    let resave = "if it is a map, save it again as plain text in UTF-8";
    Some(match obstacle {
        Obstacle::Binary => Diagnostic::new("this is binary data, not a map", resave),
        Obstacle::BrokenUtf16 => {
            Diagnostic::new("this starts as UTF-16 text, but is cut short or damaged", resave)
        }
        Obstacle::Prose | Obstacle::Doubtful | Obstacle::OtherDialect => what_it_is(map),
        _ => return None,
    })
}

fn what_it_is(map: &Analysis) -> Diagnostic {
    let (draft, file) = (map.draft, map.file_argument);
    let detect = format!("`pacmaze detect {file}` shows a guess at its legend, for pacmaze.toml");
    if let Some((dialect, Likeness::Close)) =
        recognise(draft.text()).filter(|(it, _)| it != map.dialect)
    {
        let name = dialect.name();
        let help = format!(
            "`pacmaze lint --dialect {name} {file}` checks it as it is, and \
            `pacmaze convert {file} --from {name} -o new.txt` imports it"
        );
        return Diagnostic::new(format!("this is a map in the {name} dialect"), help);
    }
    let grid = guess(draft.text())
        .map(|guess| draft.read_as(&guess.dialect("guess")).drafts.swap_remove(0));
    match (grid.as_ref().filter(|grid| grid.obstacle().is_none()), map.dialect.spec().loader) {
        (Some(grid), _) => {
            let message =
                format!("this is no {} map, but it has {}", map.dialect.name(), describe(grid));
            Diagnostic::new(message, detect)
        }
        (None, Loader::Strict) => Diagnostic::new(
            "this does not look like a map",
            "a map is rows of W P G . and *, with one P and one G; another game's must be one \
            grid of text, not an engine's scene, layers, bit masks or a list of rectangles",
        ),
        (None, _) => Diagnostic::new(
            format!("found no grid of the {} dialect's symbols", map.dialect.name()),
            "a maze must be one grid of text, not an engine's scene, layers, bit masks or a list \
            of rectangles",
        ),
    }
}

fn describe(grid: &Draft) -> String {
    format!("a {} grid at line {}", grid.size(), grid.rows()[0].line.number)
}
