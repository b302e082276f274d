mod replacing;
mod slips;

use super::*;
use crate::map::dialect::Tile;
use crate::map::grid::Pos;
use crate::testing::{self, letters, maze, maze_in};

const FORMATS: [DataFormat; 4] =
    [DataFormat::Json, DataFormat::Csv, DataFormat::Tmx, DataFormat::Tmj];

/// `None` for a text that is in none of the formats.
fn read_text(text: &str) -> Option<Result<Converted, Fault>> {
    read(&Draft::from_bytes(text), None, &|_| Err("no such file".into()))
}

#[track_caller]
fn written_and_read_back(format: DataFormat, maze: &Maze) -> Draft {
    read_text(&format.write(maze)).unwrap().unwrap().draft
}

#[track_caller]
fn cells_of(text: &str) -> String {
    letters(&read_text(text).unwrap().unwrap().draft)
}

/// The message and the help for a text that cannot be read.
#[track_caller]
fn refusal(text: &str) -> String {
    let fault = read_text(text).unwrap().unwrap_err();
    format!("{}; {}", fault.message(), fault.help())
}

#[test]
fn every_format_reads_back_whole() {
    for format in FORMATS {
        let native = written_and_read_back(format, &Maze::built_in());
        assert_eq!(native.text(), Draft::built_in().text(), "{format:?}");
        assert_eq!(*native.dialect(), Dialect::native(), "{format:?}");
        for map in ["WWWWW WP_*W WWDWW WG.GW WWWWW", "P . G", "PG"] {
            assert_eq!(cells_of(&format.write(&maze_in("extended", map))), map, "{format:?}");
        }
    }
}

#[test]
fn edges_that_stop_and_the_lack_of_ghosts_are_kept() {
    let stopping = maze_in("berkeley", "%%%%% .P..% %%%%%");
    for format in [DataFormat::Json, DataFormat::Tmx, DataFormat::Tmj] {
        let draft = written_and_read_back(format, &stopping);
        let read_back = Maze::new(&draft).unwrap();
        assert_eq!(read_back.open().edges, Edges::Stop, "{format:?}");
        assert_eq!(read_back.own_ghosts(), Some(0), "{format:?}");
    }
}

#[test]
fn csv_loses_edges_that_stop_only_where_they_would_become_a_tunnel() {
    let open_on_one_side = maze_in("berkeley", "%%%%% .P..% %%%%%");
    let open_on_both_sides = maze_in("berkeley", "%%%%% .P... %%%%%");
    assert!(DataFormat::Csv.losses(&open_on_one_side).is_empty());
    assert!(DataFormat::Csv.losses(&open_on_both_sides)[0].contains("tunnels"));
}

#[test]
fn starts_that_the_grid_lacks_are_written_in_and_all_but_json_keep_fruit() {
    let table = "wall=['#']\npill=['.']\nother=['F']\nstart={row=2,column=2}\nden={row=2,column=5}";
    let source = maze_in(table, "###### #..F.# ######");
    for format in FORMATS {
        let draft = written_and_read_back(format, &source);
        assert_eq!(letters(&draft), "WWWWWW WP._GW WWWWWW", "{format:?}");
        let fruit = if format == DataFormat::Json { Tile::Floor } else { Tile::Other };
        assert_eq!(draft.tile(Pos::new(3, 1)), Some(fruit), "{format:?}");
    }
}

#[test]
fn tiled_may_flip_renumber_erase_and_call_a_type_a_class() {
    // 2147483668 is tile 20 with the top bit set, which flips it. 0 is an erased cell.
    let text = r#"<map width="4" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="20"><tile id="0" class="Wall"><objectgroup>
          <object type="ghost" x="0" y="0"/></objectgroup></tile><tile id="3" type="pacman"/>
        </tileset>
        <layer name="sky" visible="0"><data encoding="base64">AAAA</data></layer>
        <group><layer name="maze"><data encoding="csv">2147483668,0,0,20</data></layer></group>
        <objectgroup><object gid="23" x="8" y="8" width="8" height="8"/>
          <object class="ghost" x="20" y="4"><point/></object></objectgroup></map>"#;
    assert_eq!(cells_of(text), "WPGW");
}

#[test]
fn an_object_that_was_moved_off_its_tile_is_remarked_on() {
    // Tiles are 32 pixels wide, so this moves Pac-Man's object one cell to the right.
    let moved = DataFormat::Tmx.write(&maze("WP.GW")).replace(r#"x="32""#, r#"x="64""#);
    let Converted { draft, remarks } = read_text(&moved).unwrap().unwrap();
    assert_eq!(letters(&draft), "WP.GW");
    assert_eq!(remarks.len(), 1, "{remarks:?}");
}

#[test]
fn what_cannot_be_read_is_refused_with_the_way_out() {
    let [json, tmx, tmj] = [DataFormat::Json, DataFormat::Tmx, DataFormat::Tmj]
        .map(|format| format.write(&maze("WP.GW")));
    let cases = [
        (tmx.replace(r#"encoding="csv""#, r#"encoding="base64""#), "base64 is damaged"),
        (tmx.replace(r#" type="pill""#, ""), "the tile at 1:3 has no type"),
        (tmx.replace("</layer>", ""), "the XML is broken"),
        (tmx.replace(r#"width="5""#, r#"width="6""#), "is 6x1, but has 5 cells"),
        (tmx.replace(r#"width="5""#, r#"width="99999999999""#), "from 1 to 1,024"),
        (tmj.replace(r#""tiles":"#, r#""source":"a.tsj","t":"#), "tileset `a.tsj`: no such file"),
        (tmj.replace("[1,6,2,7,1]", r#""AAAA""#), "its data has no encoding"),
        (json.replace("WP.GW", "WP\\u001bGW"), r"row 1 has `\u{1b}`"),
        (json.replace("WP.GW", "WP.G"), "row 1 has 4 cells, not 5"),
        (json.replace("WP.GW", "WW.GW"), "at 1:2 is not on an open cell"),
        (json.replace(r#""row":1"#, r#""row":0"#), "nonzero"),
    ];
    for (text, expected) in cases {
        let refusal = refusal(&text);
        assert!(refusal.contains(expected), "`{expected}` is not in: {refusal}");
    }
}

#[test]
fn a_spreadsheet_of_letters_or_tile_numbers_is_read_however_it_is_laid_out() {
    assert_eq!(cells_of("W;\"P\"; . ;G\r\nW;W;W;W\r\n"), "WP.G WWWW");
    // 0 is a wall, 5 Pac-Man and 6 the den.
    for text in ["0,5\r0,6\r", "0\t5\n0\t6\n", "0,5,\n0,6,\n,,\n", "\n0,5\n  \n0,6"] {
        assert_eq!(cells_of(text), "WP WG", "{text:?}");
    }
    assert_eq!(cells_of("-2147483648,5,-1,6\n"), "WP_G", "flipped, and erased, in Tiled");
}

#[test]
fn other_files_are_left_alone() {
    let others =
        ["1,1,1\n1,0,1\n", "0,5,9\n", "0,5\n0\n", "{\"rows\":[]}", "{", "<svg/>", "P\nx\n", ""];
    let walls_of_ones = "1,1,1,1\n1,0,6,1\n1,1,1,1\n";
    let page = "<html><map name='tilewidth'/></html>";
    let others = others.into_iter().chain([walls_of_ones, page, "<map><row>WPG</row></map>"]);
    for text in others {
        assert!(read_text(text).is_none(), "{text}");
    }
}

#[test]
fn a_plain_grid_in_the_users_dialect_is_left_to_that_dialect() {
    let dialect = testing::dialect("0=.,5=W,6=P");
    for format in [DataFormat::Csv, DataFormat::Json] {
        let file = Draft::from_bytes(format.write(&maze("WP.GW")));
        assert!(read(&file, Some(&dialect), &|_| Err(String::new())).is_none(), "{format:?}");
        assert!(!needs_converting(&file, Some(&dialect)), "{format:?}");
    }
}

#[test]
fn lint_names_every_export_and_the_editor_asks_for_it_to_be_converted() {
    for format in FORMATS {
        let file = Draft::from_bytes(format.write(&Maze::built_in()));
        let faults = crate::lint(&file);
        assert!(matches!(faults[0].lead, Some(crate::lint::Lead::Convert)), "{faults:?}");
        assert!(needs_converting(&file, None), "{format:?}");
    }
}
