//! Several layers, groups, visibility and offsets.

use super::*;

fn row(layers: &[String]) -> String {
    tmx(5, 1, &format!("{TILESET}{}", layers.concat()))
}

#[test]
fn the_top_tile_counts_whatever_the_layers_are_called_and_a_covered_tile_needs_no_type() {
    let background = layer("name='maze'", "4,5,4,5,4");
    let map = row(&[background, layer("", "1,0,0,0,1"), layer("", "0,6,0,7,3")]);
    assert_eq!(cells(&map), "WP_G*");
}

#[test]
fn what_is_hidden_or_transparent_is_left_out_with_a_remark() {
    let walls = |attributes| layer(attributes, "1,1,1,1,1");
    for hidden in [
        walls("name='old' visible='0'"),
        walls("name='old' opacity='0'"),
        format!("<group name='old' visible='0'><group>{}</group></group>", walls("")),
        "<objectgroup name='old' visible='0'><object type='wall' x='64'/></objectgroup>".into(),
    ] {
        let Converted { draft, remarks } =
            open(&row(&[layer("", "1,6,2,7,1"), hidden]), None, &[]).unwrap();
        assert_eq!(letters(&draft), "WP.GW");
        assert_eq!(remarks, ["left out the hidden layer `old`"]);
    }
}

#[test]
fn json_has_the_same_layers_groups_and_objects() {
    let tiles = |visible, data| json!({"type": "tilelayer", "visible": visible, "data": data});
    let power = json!({"gid": 3, "x": 0, "y": 32, "width": 32, "height": 32});
    let hidden = json!({"type": "wall", "x": 0, "y": 0, "visible": false});
    let layers = json!([
        tiles(true, [1, 0, 0, 0, 1]),
        {"type": "group", "offsetx": 32, "layers": [
            tiles(true, [6, 2, 7, 0, 0]),
            {"type": "objectgroup", "offsetx": 32, "objects": [power, hidden]},
        ]},
        tiles(false, [1, 1, 1, 1, 1]),
    ]);
    assert_eq!(cells(&tmj(5, 1, layers)), "WP*GW");
}

#[test]
fn the_offsets_of_a_layer_and_its_groups_add_up_to_the_nearest_cell() {
    let moved = format!("<group offsetx='64'>{}</group>", layer("offsetx='-30'", "6,2,7,0,0"));
    assert_eq!(cells(&row(&[layer("", "1,0,0,0,1"), moved])), "WP.GW");
}

#[test]
fn what_has_no_place_in_a_grid_is_refused_by_name() {
    let with = |attributes| row(&[layer(attributes, "1,6,2,7,1")]);
    assert_refused(&with("offsetx='16'"), "halfway between two cells");
    assert_refused(&with("offsety='32'"), "puts tiles outside the map");
    assert_refused(&with("offsety='far'"), "`offsety` is `far`, which is not a number");
    assert_refused(&with("visible='0'"), "no visible layer");
    assert_refused(&with("").replace("tilewidth='32'", "tilewidth='0'"), "no size in pixels");
    for name in ["hexagonal", "isometric", "staggered", "oblique"] {
        let map = with("").replace("<map ", &format!("<map orientation='{name}' "));
        assert_refused(&map, &format!("orientation is `{name}`"));
    }
}
