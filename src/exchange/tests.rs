use super::*;
use crate::testing::{self, letters, maze, maze_in};

const ALL: [Exchange; 4] = [Exchange::Json, Exchange::Csv, Exchange::Tmx, Exchange::Tmj];

fn read_text(text: &str) -> Option<Result<Converted, Fault>> {
    read(&Draft::from_bytes(text))
}

#[track_caller]
fn cells_of(text: &str) -> String {
    letters(&read_text(text).unwrap().unwrap().draft)
}

#[track_caller]
fn refusal(text: &str) -> String {
    let fault = read_text(text).unwrap().unwrap_err();
    format!("{}; {}", fault.message(), fault.help())
}

#[test]
fn every_format_reads_back_whole() {
    for format in ALL {
        let native = read_text(&format.write(&Maze::built_in())).unwrap().unwrap().draft;
        assert_eq!(native.text(), Draft::built_in().text(), "{format:?}");
        assert_eq!(*native.dialect(), Dialect::native());
        for map in ["WWWWW WP_*W WWDWW WG.GW WWWWW", "P . G", "PG"] {
            assert_eq!(cells_of(&format.write(&maze_in("extended", map))), map, "{format:?}");
        }
    }
}

#[test]
fn edges_that_stop_and_the_lack_of_ghosts_are_kept() {
    let stopping = maze_in("berkeley", "%%%%% .P..% %%%%%");
    for format in [Exchange::Json, Exchange::Tmx, Exchange::Tmj] {
        let draft = read_text(&format.write(&stopping)).unwrap().unwrap().draft;
        let back = Maze::new(&draft).unwrap();
        assert_eq!((back.open().edges, back.own_ghosts()), (Edges::Stop, Some(0)), "{format:?}");
    }
    assert!(Exchange::Csv.loss(&stopping).is_none());
    assert!(Exchange::Csv.loss(&maze_in("berkeley", "%%%%% .P... %%%%%")).is_some());
}

#[test]
fn starts_that_the_grid_lacks_are_written_in_and_fruit_is_kept() {
    let settings = "[dialects.d]\nwall=['#']\npill=['.']\nother=['F']\n\
        start={row=2,column=2}\nden={row=2,column=5}";
    let dialect = Dialect::from_settings(settings, "d").unwrap();
    let source =
        Maze::new(&Draft::all_in(testing::rows("###### #..F.# ######"), &dialect)[0]).unwrap();
    for format in ALL {
        let draft = read_text(&format.write(&source)).unwrap().unwrap().draft;
        assert_eq!(letters(&draft), "WWWWWW WP._GW WWWWWW", "{format:?}");
        assert_eq!(draft.tile(Pos::new(3, 1)) == Some(Tile::Other), format != Exchange::Json);
    }
}

#[test]
fn tiled_may_flip_renumber_erase_and_call_a_type_a_class() {
    let text = r#"<map width="4" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="20"><tile id="0" class="Wall"><objectgroup>
          <object type="ghost" x="0" y="0"/></objectgroup></tile><tile id="3" type="pacman"/>
        </tileset>
        <layer name="sky"><data encoding="base64">AAAA</data></layer>
        <group><layer name="maze"><data encoding="csv">2147483668,0,0,20</data></layer></group>
        <objectgroup><object gid="23" x="8" y="8" width="8" height="8"/>
          <object class="ghost" x="20" y="4"><point/></object></objectgroup></map>"#;
    assert_eq!(cells_of(text), "WPGW");
}

#[test]
fn an_object_that_was_moved_off_its_tile_is_remarked_on() {
    let moved = Exchange::Tmx.write(&maze("WP.GW")).replace(r#"x="32""#, r#"x="64""#);
    let Converted { draft, remarks } = read_text(&moved).unwrap().unwrap();
    assert_eq!((letters(&draft).as_str(), remarks.len()), ("WP.GW", 1));
}

#[test]
fn what_cannot_be_read_is_refused_with_the_way_out() {
    let [json, _, tmx, tmj] = ALL.map(|format| format.write(&maze("WP.GW")));
    let cases = [
        (tmx.replace(r#"encoding="csv""#, r#"encoding="base64""#), "Tile Layer Format to CSV"),
        (tmx.replace(r#"infinite="0""#, r#"infinite="1""#), "untick Infinite"),
        (tmx.replace(r#" type="pill""#, ""), "the tile at 1:3 has no type"),
        (tmx.replace("</layer>", ""), "the XML is broken"),
        (tmx.replace(r#"width="5""#, r#"width="6""#), "is 6x1, but has 5 cells"),
        (tmx.replace(r#"width="5""#, r#"width="99999999999""#), "from 1 to 1,024"),
        (tmj.replace(r#""tiles":"#, r#""source":"#), "Embed Tileset"),
        (tmj.replace("[1,6,2,7,1]", r#""AAAA""#), "Tile Layer Format to CSV"),
        (json.replace("WP.GW", "WP\\u001bGW"), r"row 1 has `\u{1b}`"),
        (json.replace("WP.GW", "WP.G"), "row 1 has 4 cells, not 5"),
        (json.replace("WP.GW", "WW.GW"), "at 1:2 is on no open cell"),
        (json.replace(r#""row":1"#, r#""row":0"#), "nonzero"),
    ];
    for (text, expected) in cases {
        assert!(refusal(&text).contains(expected), "{}", refusal(&text));
    }
}

#[test]
fn a_spreadsheet_of_letters_is_read_but_other_files_are_left_alone() {
    assert_eq!(cells_of("W;\"P\"; . ;G\r\nW;W;W;W\r\n"), "WP.G WWWW");
    for text in ["0,5\r0,6\r", "0\t5\n0\t6\n", "0,5,\n0,6,\n,,\n", "\n0,5\n  \n0,6"] {
        assert_eq!(cells_of(text), "WP WG", "{text:?}");
    }
    assert_eq!(cells_of("-2147483648,5,-1,6\n"), "WP_G", "flipped, and erased, in Tiled");
    let others =
        ["1,1,1\n1,0,1\n", "0,5,9\n", "0,5\n0\n", "{\"rows\":[]}", "{", "<svg/>", "P\nx\n", ""];
    for text in others {
        assert!(read_text(text).is_none(), "{text}");
    }
}
