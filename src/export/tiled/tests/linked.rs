//! Tilesets and templates in files of their own.

use super::*;

const JSON_TILESET: &str = r#"{"type":"tileset","tilewidth":32,"tileheight":32,"tiles":[
    {"id":0,"type":"wall"},{"id":1,"type":"pill"},{"id":2,"class":"power"},
    {"id":5,"type":"pacman"},{"id":6,"type":"ghost"}]}"#;

fn row(source: &str, object: &str) -> String {
    let tileset = format!("<tileset firstgid='11' source='{source}'/>");
    tmx(5, 1, &[tileset, layer("", "11,16,12,17,11"), objects(object)].concat())
}

#[track_caller]
fn cells_with(map: &str, files: &[(&str, &str)]) -> String {
    letters(&open(map, None, files).unwrap().draft)
}

#[test]
fn a_tileset_in_either_format_serves_a_map_in_either_format() {
    let mut json: Value =
        tmj(5, 1, json!([{"type": "tilelayer", "data": [1, 6, 3, 7, 1]}])).parse().unwrap();
    json["tilesets"] = json!([{"firstgid": 1, "source": "../art/set"}]);
    let before_tiled_1_2 = r#"{"tilewidth":32,"tiles":{"0":{"type":"wall"},"1":{"type":"pill"},
        "2":{"type":"power"},"5":{"type":"pacman"},"6":{"type":"ghost"}}}"#;
    for tileset in [TILESET, JSON_TILESET, before_tiled_1_2] {
        let files = [("../art/set", tileset)];
        assert_eq!(cells_with(&row("../art/set", ""), &files), "WP.GW");
        assert_eq!(cells_with(&json.to_string(), &files), "WP*GW");
    }
}

#[test]
fn a_tile_belongs_to_the_last_tileset_that_starts_at_or_before_it() {
    let map = |numbers| {
        tmx(3, 1, &[TILESET, "<tileset firstgid='7' source='b'/>", &layer("", numbers)].concat())
    };
    assert_eq!(cells_with(&map("6,7,8"), &[("b", JSON_TILESET)]), "PW.");
    assert_eq!(cells_with(&map("6,1,2"), &[]), "PW.", "an unused tileset may be missing");
    assert_fails(open(&map("6,5,8"), None, &[("b", JSON_TILESET)]), "ID 4 in the tileset `set`");
}

#[test]
fn an_instance_takes_from_its_template_what_it_does_not_say_itself() {
    let xml = "<template><object type='power' width='96' height='32'/></template>";
    let json = r#"{"type":"template","object":{"type":"power","width":96,"height":32}}"#;
    for template in [xml, json] {
        let with = |attributes| {
            let map = row("set", &format!("<object template='t' {attributes}/>"));
            cells_with(&map, &[("set", TILESET), ("t", template)])
        };
        assert_eq!(with("x='32'"), "WP*GW");
        assert_eq!(with("x='32' class='wall'"), "WWWWW");
        assert_eq!(with("width='8' height='8'"), "*P.GW");
        assert_eq!(with("x='32' visible='0'"), "WP.GW");
    }
}

#[test]
fn a_templates_tile_is_numbered_by_the_templates_own_tileset() {
    let template = |gid| {
        format!("<template><tileset firstgid='1' source='../set'/><object gid='{gid}'/></template>")
    };
    let map = row("./set", "<object template='things/t.tx' x='64' y='32'/>");
    assert_eq!(cells_with(&map, &[("set", TILESET), ("things/t.tx", &template(3))]), "WP*GW");

    // The tile with no type is 5 in the template, and 15 in the map.
    let files = [("set", TILESET), ("things/t.tx", &template(5))];
    let read = open(&map, Some(&"15=D".parse().unwrap()), &files);
    assert_eq!(letters(&read.unwrap().draft), "WPDGW");
}

#[test]
fn a_file_that_cannot_be_used_is_named() {
    let map = row("set", "");
    assert_fails(open(&map, None, &[]), "cannot read the tileset `set`: no such file");
    for other in ["a password", "<html/>", "{}", &map] {
        assert_fails(open(&map, None, &[("set", other)]), "`set`: it is not a Tiled tileset");
    }
    assert_fails(open(&map, None, &[("set", "<tileset")]), "tileset `set`: the XML is broken");
    let map = row("set", "<object template='p.tx'/>");
    assert_fails(open(&map, None, &[("set", TILESET)]), "cannot read the template `p.tx`");
}
