//! Spaces that line cells up, and end markers: neither is part of a maze.

use super::{all, verdict_on};
use crate::testing::dialect;
use crate::testing::hosts::{self, Host};

const MAZE: &str = "WWWWWWW WP...GW W.WWW.W W.....W WWWWWWW";

#[test]
fn spaces_that_line_up_the_cells_are_no_floor() {
    for between_cells in ["  ", "   ", "    "] {
        let text = Host { between_cells, ..hosts::COMMAS }.write(MAZE);
        assert_eq!(all(&dialect("1=W,0=.,9=P,8=G"), &text), [MAZE], "{text}");
    }
    let aligned = "  11  11  11  11  11\n  11   1   1   2  11\n  11  11  11  11  11\n";
    assert_eq!(all(&dialect("11=W,1=.,2=P"), aligned), ["WWWWW W..PW WWWWW"]);
}

#[test]
fn the_spaces_of_an_empty_room_are_floor() {
    let room = format!("WWWWWWW {}WWWWWWW", "W_____W ".repeat(12));
    let text = format!("The first level:\n{}", hosts::BARE.write(&room));
    assert_eq!(all(&hosts::BARE.dialect(), &text), [room]);
}

#[test]
fn what_follows_the_last_row_is_an_end_marker_unless_it_has_a_tile() {
    let dialect = hosts::BARE.dialect();
    for after in ["z", "END\n", " end\n", "```\n", "\u{1a}"] {
        let text = Host { after, ..hosts::BARE }.write(MAZE);
        assert_eq!(all(&dialect, &text), [MAZE], "{text}");
    }
    let one_wall_more = Host { after: "#\n", ..hosts::BARE }.write(MAZE);
    assert_eq!(verdict_on(&dialect, &one_wall_more), "uneven-row");
}

#[test]
fn the_line_under_a_comment_is_no_top_wall() {
    let map = format!("....... {MAZE}");
    let text = format!("# The first level\n{}\n\n{}", "#".repeat(30), hosts::BARE.write(&map));
    assert_eq!(all(&hosts::BARE.dialect(), &text), [map]);
}
