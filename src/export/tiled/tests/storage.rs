//! The ways in which a layer's numbers are stored, and what can be wrong with them.

use super::*;

/// The numbers 1, 6, 2, 7 and 1, with the 6 flipped, in each compression.
const PACKED: [(&str, &str); 4] = [
    ("", "AQAAAAYAAIACAAAABwAAAAEAAAA="),
    ("zlib", "eJxjZGBgYGNgaGAC0uxAzAjEAAdcAJI="),
    ("gzip", "H4sIAAAAAAACA2NkYGBgY2BoYALS7EDMCMQA2xwLxxQAAAA="),
    ("zstd", "KLUv/QRYoQAAAQAAAAYAAIACAAAABwAAAAEAAABi/gy4"),
];
/// Four million zeroes.
const ZSTD_BOMB: &str = "KLUv/QRYVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQ\
    AAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAAgAQAAIAEAAC\
    ABAAAgAQAAIAEAACABAAAgAQAAIAEAACABAAA0gIAFmZaAM=";

fn row(data: &str) -> String {
    tmx(5, 1, &format!("{TILESET}<layer name='maze'>{data}</layer>"))
}

fn packed(compression: &str, data: &str) -> String {
    row(&format!("<data encoding='base64' compression='{compression}'>\n   {data}\n  </data>"))
}

#[test]
fn base64_is_read_with_every_compression_in_both_formats() {
    for (compression, data) in PACKED {
        assert_eq!(cells(&packed(compression, data)), "WP.GW", "{compression}");
        let layer = json!({
            "type": "tilelayer", "encoding": "base64", "compression": compression, "data": data,
        });
        assert_eq!(cells(&tmj(5, 1, json!([layer]))), "WP.GW", "{compression}");
    }
}

#[test]
fn tiles_may_be_elements() {
    let tiles = "<tile gid='1'/><tile gid='6'/><tile/><tile gid='7'/><tile gid='1'/>";
    assert_eq!(cells(&row(&format!("<data>{tiles}</data>"))), "WP_GW");
}

#[test]
fn an_infinite_map_is_the_box_around_its_tiles() {
    let chunks = "<chunk x='-2' y='-2' width='2' height='2'>0,0,0,1</chunk>
        <chunk x='0' y='-2' width='4' height='2'>0,0,0,0,2,2,7,0</chunk>";
    let pacman = "<objectgroup><object type='pacman' x='16' y='-16'/></objectgroup>";
    let body = format!("{TILESET}<layer><data encoding='csv'>{chunks}</data></layer>{pacman}");
    assert_eq!(cells(&tmx(30, 20, &body).replace("<map ", "<map infinite='1' ")), "WP.G");

    let chunk = json!({"x": 16, "y": -16, "width": 4, "height": 1, "data": [0, 6, 2, 7]});
    let map = tmj(30, 20, json!([{"type": "tilelayer", "chunks": [chunk]}]));
    assert_eq!(cells(&map.replacen('{', r#"{"infinite":true,"#, 1)), "P.G");
}

#[test]
fn damaged_data_is_refused_with_its_cause() {
    let csv = |numbers: &str| row(&format!("<data encoding='csv'>{numbers}</data>"));
    for (map, cause) in [
        (csv("1,6,2,7,1,\n"), "the layer `maze`: its data has a trailing comma"),
        (csv("1,6,,7,1"), "the cell at 1:3 has no number"),
        (csv("1,6\n2,7,1"), "a comma is missing after the cell at 1:2"),
        (csv("1,6,x,7,1"), "`x`, which is not a tile's number"),
        (csv("1,6,-2,7,1"), "`-2`, which is not a tile's number"),
        (csv("1,6,7,1"), "it is 5x1, but has 4 cells"),
        (row("<data encoding='hex'>01</data>"), "the encoding `hex` is unknown"),
        (packed("lzma", PACKED[0].1), "the compression `lzma` is unknown"),
        (packed("zlib", PACKED[2].1), "its zlib data is damaged"),
        (packed("gzip", PACKED[1].1), "its gzip data is damaged"),
        (packed("zstd", PACKED[1].1), "its zstd data is damaged"),
        (packed("zstd", ZSTD_BOMB), "it is 5x1, but has more than 5 cells"),
    ] {
        assert_refused(&map, cause);
    }
}

#[test]
fn xml_that_would_exhaust_the_stack_or_the_memory_is_refused() {
    let nested = "<group>".repeat(100_000) + &"</group>".repeat(100_000);
    assert_refused(&tmx(5, 1, &nested), "nested more than 100 deep");
    let doctype = "<!DOCTYPE map SYSTEM 'map.dtd'>";
    assert_eq!(cells(&format!("{doctype}{}", packed("", PACKED[0].1))), "WP.GW");
    let entity = "<!DOCTYPE map [<!ENTITY a 'b'>]>";
    assert_refused(&format!("{entity}{}", packed("", PACKED[0].1)), "the XML is broken");
}

#[test]
fn a_small_file_cannot_ask_for_endless_work() {
    let points = "0,0 40000,0 0,40000 ".repeat(20);
    let wall = format!("<object type='wall'><polygon points='{points}'/></object>");
    assert_refused(&tmx(1024, 1024, &objects(&wall)), "million cells");
}
