//! Tiles and objects that get their meaning from the user's legend.

use super::*;
use crate::export::needs_converting;
use crate::game::maze::Maze;
use crate::map::grid::{Edges, Pos};
use crate::testing::dialect;

const UNTYPED: &str = "<tileset firstgid='1' name='art' tilewidth='32' tileheight='32'>
    <tile id='29' type='gum'/></tileset>";

fn row(numbers: &str, object: &str) -> String {
    tmx(5, 1, &[UNTYPED, &layer("name='maze'", numbers), &objects(object)].concat())
}

#[track_caller]
fn cells_by(legend: &str, map: &str) -> String {
    letters(&open(map, Some(&dialect(legend)), &[]).unwrap().draft)
}

#[test]
fn the_refusal_lists_every_number_that_needs_a_meaning() {
    let map = row("1,2,3,9,1", "<object gid='20' y='32'/>");
    assert_refused(&map, "give the meaning of 1-3, 9 and 20 in a legend");
    assert_fails(open(&map, Some(&dialect("1-3=W,20=P")), &[]), "the tile at 1:4 has no type");
    assert_refused(&row("30,0,0,0,0", ""), "the tile at 1:1 has the unknown type `gum`");
}

#[test]
fn a_legend_explains_numbers_types_and_the_empty_cell() {
    let map = row("1,0,2147483657,30,3", "<object gid='20' x='32' y='32'/>");
    assert_eq!(cells_by("1-3=W,0=.,9=G,20=P,gum=*", &map), "WPG*W");
    assert_eq!(cells_by("0=W,2=P", &row("0,2,0,0,0", "")), "WPWWW");
}

#[test]
fn a_legend_explains_objects_by_type_name_property_or_layer() {
    let things = "<object type='hero' name='foe'/><object name='foe' x='32'/><object x='64'/>
        <object x='96'><properties><property name='big' value=''/></properties></object>";
    assert_eq!(cells_by("hero=P,foe=G,big=*,things=.", &row("0,0,0,0,0", things)), "PG.*_");
}

#[test]
fn an_objects_name_counts_before_its_tile_unless_the_name_is_a_number() {
    let things = "<object gid='2' name='foe' y='32'/><object gid='2' name='1' x='32' y='32'/>";
    assert_eq!(cells_by("1=W,2=.,3=P,foe=G", &row("0,0,3,0,1", things)), "G.P_W");
}

#[test]
fn a_tileset_that_the_legend_explains_may_be_missing() {
    let map = tmx(2, 1, &["<tileset firstgid='1' source='gone'/>", &layer("", "1,2")].concat());
    assert_eq!(cells_by("1=P,2=.", &map), "P.");
}

#[test]
fn a_type_counts_before_the_legend_with_a_remark() {
    let map = tmx(3, 1, &[TILESET, &layer("", "6,2,5")].concat());
    let Converted { draft, remarks } = open(&map, Some(&dialect("2=W,5=D")), &[]).unwrap();
    assert_eq!(letters(&draft), "P.D");
    assert!(remarks[0].contains("disagrees with the tiles' types about 2"), "{remarks:?}");
}

#[test]
fn a_table_also_gives_the_start_and_the_edges() {
    let read = |column| {
        let table = format!("wall=[1]\npill=[2]\nwrap=false\nstart={{row=1,column={column}}}");
        open(&row("1,2,2,2,2", ""), Some(&dialect(&table)), &[])
    };
    let maze = Maze::new(&read("4").unwrap().draft).unwrap();
    assert_eq!((maze.start(), maze.open().edges), (Pos::new(3, 0), Edges::Stop));
    assert_fails(read("1"), "the Pac-Man at 1:1 is not on an open cell");
}

#[test]
fn a_start_is_picked_only_if_the_legend_has_no_pacman() {
    let is_playable = |legend| {
        Maze::new(&open(&row("1,2,2,2,1", ""), Some(&dialect(legend)), &[]).unwrap().draft).is_ok()
    };
    assert!(is_playable("1=W,2=."));
    assert!(!is_playable("1=W,2=.,3=P"));
}

#[test]
fn only_a_map_whose_one_grid_is_the_whole_maze_is_edited_in_place() {
    let walls = layer("", "\n1,1,1,1,1,\n1,3,2,2,1,\n1,1,1,1,1\n");
    let needs = |more: &str| {
        let file = Draft::from_bytes(tmx(5, 3, &[UNTYPED, &walls, more].concat()));
        needs_converting(&file, Some(&dialect("0=_,1=W,2=.,3=P")))
    };
    assert!(!needs(""));
    assert!(needs(&layer("", "\n0,0,0,0,0,\n0,0,0,1,0,\n0,0,0,0,0\n")));
    assert!(needs(&objects("<object gid='1' x='96' y='64'/>")));
}
