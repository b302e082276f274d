use super::{Analysis, Check, CheckLevel, Detect, Diagnostic};
use crate::map::draft::{MAX_BYTES, MAX_SIDE, Obstacle};
use crate::support::text::thousands;

pub(super) const CHECK: Check = Check {
    code: "too-large",
    level: CheckLevel::Error,
    summary: "more than 1,024 rows, 1,024 columns or 8 MiB",
    explanation: "The limits keep every check instant, and are far beyond real maps: the largest \
        of 192 public ones is 148x65. A larger file is usually not the one that was meant, or \
        has lost its line ends.",
    example: ("native", || "W".repeat(MAX_SIDE + 1)),
    detect: Detect::Obstacle(detect),
};

fn detect(obstacle: Obstacle, map: &Analysis) -> Option<Diagnostic> {
    let side = thousands(MAX_SIDE);
    let message = match obstacle {
        Obstacle::TooManyBytes => format!("the file is larger than {} MiB", MAX_BYTES >> 20),
        Obstacle::TooManyRows => format!("the map has more than {side} rows"),
        Obstacle::TooManyColumns => {
            format!("a row has {} cells; the most is {side}", thousands(map.draft.size().width))
        }
        _ => return None,
    };
    Some(Diagnostic::new(
        message,
        format!("a map is at most {MAX_SIDE}x{MAX_SIDE}, one row a line; is this the right file?"),
    ))
}
