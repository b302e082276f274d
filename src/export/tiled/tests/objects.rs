//! Objects: their alignment, their rotation and their shapes.

use super::*;

/// A map of 3 by 3 pills, with a `tileset` and an object.
fn field(tileset: &str, object: &str) -> String {
    tmx(3, 3, &[tileset, &layer("", "2,2,2,2,2,2,2,2,2"), &objects(object)].concat())
}

#[track_caller]
fn with(object: &str) -> String {
    cells(&field(TILESET, object))
}

#[test]
fn a_tile_object_is_placed_by_its_tilesets_alignment() {
    for (alignment, x, y) in [
        ("topleft", 0, 0),
        ("top", 48, 0),
        ("topright", 96, 0),
        ("left", 0, 48),
        ("center", 48, 48),
        ("right", 96, 48),
        ("bottomleft", 0, 96),
        ("unspecified", 0, 96),
        ("bottom", 48, 96),
        ("bottomright", 96, 96),
    ] {
        let tileset = TILESET.replace("name=", &format!("objectalignment='{alignment}' name="));
        let object = format!("<object gid='6' x='{x}' y='{y}' width='96' height='96'/>");
        assert_eq!(cells(&field(&tileset, &object)), "... .P. ...", "{alignment}");
    }
}

#[test]
fn an_object_rotates_clockwise_about_its_position() {
    let rotated = |kind, degrees| {
        with(&format!("<object {kind} x='32' y='32' width='32' height='32' rotation='{degrees}'/>"))
    };
    assert_eq!(rotated("gid='6'", 0), ".P. ... ...");
    assert_eq!(rotated("gid='6'", 90), "... .P. ...");
    assert_eq!(rotated("gid='6'", -90), "P.. ... ...");
    assert_eq!(rotated("type='pacman'", 90), "... P.. ...");
}

#[test]
fn a_tile_object_may_be_flipped_lack_a_size_or_be_moved_by_its_tileset() {
    assert_eq!(with("<object gid='2147483651' x='32' y='64'/>"), "... .*. ...");
    let moved = TILESET.replacen("<tile ", "<tileoffset x='32' y='-32'/><tile ", 1);
    assert_eq!(cells(&field(&moved, "<object gid='3' x='32' y='64'/>")), "..* ... ...");
}

#[test]
fn walls_and_floor_fill_the_cells_that_they_cover() {
    assert_eq!(with("<object type='wall' x='-64' width='128' height='32'/>"), "WW. ... ...");
    assert_eq!(with("<object gid='4' y='96' width='96' height='64'/>"), "... ___ ___");
    let turned = "<object type='wall' x='32' width='96' height='32' rotation='90'/>";
    assert_eq!(with(turned), "W.. W.. W..");
    let ellipse = "<object type='wall' x='8' y='8' width='80' height='80'><ellipse/></object>";
    assert_eq!(with(ellipse), ".W. WWW .W.");
    let corner = "<polygon points='0,0 96,0 96,32 32,32 32,96 0,96'/>";
    assert_eq!(with(&format!("<object type='wall'>{corner}</object>")), "WWW W.. W..");
}

#[test]
fn objects_are_stacked_in_their_drawing_order() {
    let both = "<object type='power' x='1' y='9'/><object type='wall' x='1' y='1'/>";
    assert_eq!(with(both), "*.. ... ...");
    let by_index = field(TILESET, both).replace("name='things'", "draworder='index'");
    assert_eq!(cells(&by_index), "W.. ... ...");
}

#[test]
fn a_ghost_that_is_a_tile_object_joins_those_in_the_layer() {
    let body = [TILESET, &layer("", "6,2,7"), &objects("<object gid='7' x='32' y='32'/>")];
    assert_eq!(cells(&tmx(3, 1, &body.concat())), "PGG");
}

#[test]
fn objects_that_are_no_part_of_the_maze_are_remarked_on() {
    for (object, remark) in [
        ("<object name='camera' width='96' height='96'/>", "objects of no known type"),
        ("<object type='wall' x='-32' width='32' height='96'/>", "objects outside the map"),
    ] {
        let Converted { draft, remarks } = open(&field(TILESET, object), None, &[]).unwrap();
        assert_eq!(letters(&draft), "... ... ...");
        assert_eq!(remarks, [format!("left out {remark} in the layer `things`")]);
    }
}

#[test]
fn an_object_that_cannot_be_placed_is_refused_by_name() {
    for (object, cause) in [
        ("<object id='9' type='pacman' x='-200'/>", "object 9: this Pac-Man is outside the map"),
        ("<object type='ghost' x='-1'/>", "this ghost den is outside the map"),
        ("<object gid='3' y='128'/>", "this power pill is outside the map"),
        ("<object type='pacman' x='1,5'/>", "`x` is `1,5`, which is not a number"),
        ("<object type='pacman' x='NaN'/>", "`x` is `NaN`, which is not a number"),
        ("<object type='wall'><polyline points='0,0 96,0'/></object>", "it is a polyline"),
        ("<object type='wall' width='96' height='4'/>", "covers no cell's centre"),
        ("<object id='9' gid='5' y='32'/>", "9 shows a tile that has no type (number 5"),
    ] {
        assert_refused(&field(TILESET, object), cause);
    }
}
