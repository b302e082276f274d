use super::{Analysis, Change, Check, CheckLevel, CheckOutput, Detect, Diagnostic, Safety};
use crate::map::draft::{Cell, Tile};
use crate::map::grid::{Pos, Run};
use crate::support::text::count;

pub(super) const CHECK: Check = Check {
    code: "uneven-row",
    level: CheckLevel::Error,
    summary: "a row that is longer or shorter than most others",
    explanation: "All rows of a map are equally long. The expected length is the one that most \
        rows have or, on a tie, that of the earliest row. --unsafe-fixes pads a short row with \
        wall; it leaves a long row alone, since only the author knows which cell to remove.",
    example: ("native", || "WWWWWWW\nWP..GW\nWWWWWWW\n".into()),
    detect: Detect::Text(detect),
};

fn detect(map: &Analysis, findings: &mut CheckOutput) {
    let (rows, width) = (map.draft.rows(), map.draft.layout().width);
    let even = rows.iter().filter(|row| row.len == width).count();
    if even == rows.len() {
        return;
    }
    let others = match even {
        1 => format!("row {} has", rows.iter().take_while(|row| row.len != width).count() + 1),
        _ if even + 1 == rows.len() => "the others have".into(),
        _ => "most rows have".into(),
    };
    for (y, row) in rows.iter().enumerate().filter(|(_, row)| row.len != width) {
        let message = format!("row {} has {}; {others} {width}", y + 1, count(row.len, "cell"));
        let difference = count(row.len.abs_diff(width), "cell");
        findings.add(if row.len > width {
            Diagnostic::new(message, format!("remove {difference} from this row"))
                .at(map.spans([Run { y, x: width..row.len }]), "past the edge")
        } else {
            Diagnostic::new(message, format!("add {difference} to this row"))
                .at(map.spans([Pos::new(row.len.saturating_sub(1), y)]), "the row ends here")
                .fixed_by(
                    if is_plainly_a_row(map, y) { Safety::Unsafe } else { Safety::Lossy },
                    "pad the row with wall",
                    Change::Paint((row.len..width).map(|x| Pos::new(x, y)).collect(), Tile::Wall),
                )
        });
    }
}

/// A short first or last line may be a title, which padding would build into the map.
fn is_plainly_a_row(map: &Analysis, y: usize) -> bool {
    let draft = map.draft;
    // In a game's own file, a lost cell is as likely to have been anywhere in the row.
    if draft.is_scanned() {
        return false;
    }
    let is_outer = y == 0 || y + 1 == draft.rows().len();
    let is_half_there = 2 * draft.rows()[y].len >= draft.layout().width;
    let is_ground = |cell: Cell| cell.likely().is_some_and(|tile| !tile.is_start());
    !is_outer || is_half_there && draft.cells(y).all(is_ground)
}
