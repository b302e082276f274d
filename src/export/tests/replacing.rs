//! Writing an export over a file that is already there.

use super::*;

fn old(format: DataFormat) -> String {
    format.write(&maze_in("berkeley", "%%%%%% %PG.G% %%%%%%"))
}

fn replace(format: DataFormat, old: &str) -> Result<String, String> {
    format.replacing(&maze("WP.GW"), &Draft::from_bytes(old))
}

#[track_caller]
fn assert_replaced(format: DataFormat, old: &str) {
    assert_eq!(replace(format, old), Ok(format.write(&maze("WP.GW"))), "{old}");
}

#[track_caller]
fn assert_kept(format: DataFormat, old: &str, loss: &str) {
    let reason = replace(format, old).unwrap_err();
    assert!(reason.contains(loss), "`{loss}` is not in: {reason}");
}

#[test]
fn a_file_that_holds_only_a_maze_is_replaced() {
    for format in FORMATS {
        for text in FORMATS.map(old).iter().map(String::as_str).chain(["", " \n", "WP..GW\n"]) {
            assert_replaced(format, text);
        }
    }
}

#[test]
fn an_export_that_tiled_has_saved_again_is_replaced() {
    let tmx = old(DataFormat::Tmx)
        .replace(r#"<map version="1.8""#, r#"<map version="1.9" tiledversion="1.9.2""#)
        .replace(r#" type="ghost""#, r#" class="ghost""#)
        .replace(r#"name="starts""#, r#"name="starts" locked="1""#)
        .replace(r#"x="32" y="32""#, r#"x="40.5" y="32""#);
    assert_replaced(DataFormat::Tmx, &tmx);
    let tmj = old(DataFormat::Tmj)
        .replacen('{', "{ \"compressionlevel\":-1,\n \"tiledversion\":\"1.11.2\",", 1)
        .replace("\"rotation\":0", "\"opacity\":1,\"rotation\":0.0");
    assert_replaced(DataFormat::Tmj, &tmj);
}

#[test]
fn the_path_to_the_tilesets_image_is_kept() {
    for (format, path) in [(DataFormat::Tmx, "../a&amp;b/"), (DataFormat::Tmj, "../a&b/")] {
        let moved = |text: String| text.replace(TILESET_FILE, &format!("{path}{TILESET_FILE}"));
        assert_eq!(replace(format, &moved(old(format))), Ok(moved(format.write(&maze("WP.GW")))));
    }
}

#[test]
fn whatever_was_added_to_a_tmx_is_named() {
    let properties = "<properties><property name='speed' value='2'/></properties>";
    for (before, added, loss) in [
        ("</map>", "<layer name='art'/>", "that would lose the layer `art`"),
        ("</map>", "<layer name='maze'/>", "the layer `maze`"),
        ("</map>", "<imagelayer name='sky'/><group name='g'/>", "layer `sky` and the layer `g`"),
        ("</map>", "<tileset firstgid='9' source='a.tsx'/>", "its link to the tileset `a.tsx`"),
        ("</map>", "<tileset firstgid='9' name='mine'/>", "the tileset `mine`"),
        ("</map>", "<!-- note -->", "its comments"),
        ("</map>", "<future/>", "the `future` of the map"),
        ("</objectgroup>", "<object name='fruit'/>", "the object `fruit`"),
        ("</objectgroup>", "<object name='Inky' type='ghost'/>", "the object `Inky`"),
        ("</properties>", "<property name='music'/>", "the map's property `music`"),
        ("</layer>", properties, "the `properties` of the layer `maze`"),
        ("</tileset>", "<tile id='8' type='key'/>", "tile 8 of the tileset"),
        ("</tileset>", "<tile id='0' type='wall'><animation/></tile>", "`animation` of tile 0"),
        ("name=\"maze\"", "opacity='0.5' ", "the `opacity` of the layer `maze`"),
        ("name=\"pacman\"", "rotation='90' ", "the `rotation` of the object `pacman`"),
    ] {
        let text = old(DataFormat::Tmx).replace(before, &format!("{added}{before}"));
        assert_kept(DataFormat::Tmx, &text, loss);
    }
}

#[test]
fn what_was_changed_in_either_tiled_format_is_named() {
    for format in [DataFormat::Tmx, DataFormat::Tmj] {
        for (from, to, loss) in [
            (TILESET_FILE, "art.png", "the tileset `pacmaze`"),
            ("#000000", "#000080", "the `backgroundcolor` of the map"),
            ("\"starts\"", "\"spawns\"", "the layer `spawns`"),
            ("\"wrap\"", "\"music\"", "the map's property `music`"),
            ("32", "16", "the `width` of the object `pacman`"),
        ] {
            assert_kept(format, &old(format).replace(from, to), loss);
            assert_kept(DataFormat::Json, &old(format).replace(from, to), loss);
        }
    }
}

#[test]
fn what_was_added_to_json_or_csv_is_named() {
    let json = old(DataFormat::Json);
    assert_kept(DataFormat::Json, &json.replacen('{', r#"{"music":1,"#, 1), "the field `music`");
    assert_kept(DataFormat::Json, &json.replace("[{", r#"[{"name":1,"#), "field `ghosts.name`");
    assert_kept(DataFormat::Json, &json.replace("]}", "],}"), "trailing comma");
    let titled = format!("Level 1\n{}", old(DataFormat::Csv));
    assert_kept(DataFormat::Csv, &titled, "the cell `Level 1`");
}

#[test]
fn a_file_that_is_no_export_is_never_replaced() {
    let others = ["{\"name\":\"game\"}", "name,score\nAda,5\n", "<svg/>", "main()", "\0\0\0\0"];
    for (format, text) in FORMATS.into_iter().flat_map(|it| others.map(|text| (it, text))) {
        assert_kept(format, text, "it is not a maze that pacmaze exported");
    }
}
