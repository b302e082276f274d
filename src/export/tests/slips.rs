//! Exports with the mistakes that people make when they edit them by hand.

use super::*;

const CSV: &str = "0,0,0,0,0\n0,5,1,2,0\n0,1,1,6,0\n0,0,0,0,0\n";
const CELLS: &str = "WWWWW WP.*W W..GW WWWWW";

/// Checks the message, and the line and column that it points at.
#[track_caller]
fn assert_named(text: &str, cause: &str, place: Option<(usize, usize)>) {
    let fault = read_text(text).expect("it is recognised").unwrap_err();
    assert!(refusal(text).contains(cause), "`{cause}` is not in: {}", refusal(text));
    assert_eq!(fault.spans().first().map(|span| (span.line(), span.column())), place, "{cause}");
}

#[test]
fn a_mistake_in_csv_is_named_and_pointed_at() {
    assert_named(&CSV.replace('5', "1"), "there is no Pac-Man; put a 5", None);
    assert_named(&CSV.replace('2', "5"), "a second Pac-Man", Some((2, 7)));
    assert_named(&CSV[1..], "row 1, column 1 is an empty cell", Some((1, 1)));
    assert_named(&CSV.replace('2', ""), "row 2, column 4 is an empty cell", Some((2, 7)));
    assert_named(&CSV.replace("6,0", "6,"), "row 3 has 4 cells, not 5", Some((3, 7)));
    assert_named(&CSV.replace('2', "22"), "has `22`, which is not a tile", Some((2, 7)));
    assert_named(&format!("Level 1\n{CSV}"), "has `Level 1`", Some((1, 1)));
    assert_named("W;W;W;W\nW;.;G;W\nW;W;W;W\n", "put a P where he starts", None);
}

#[test]
fn what_spreadsheets_add_to_csv_is_skipped() {
    for text in [
        format!("sep=,\n{CSV}"),
        format!("\u{feff}\"sep=;\"\r\n{}", CSV.replace(',', ";")),
        format!("SEP=|\n{}", CSV.replace(',', "|")),
        CSV.lines().flat_map(|line| [",,", line, ",\n"]).collect(),
        CSV.replace(',', ".0,"),
    ] {
        assert_eq!(cells_of(&text), CELLS, "{text}");
    }
}

#[test]
fn a_mistake_in_json_is_named_and_pointed_at() {
    let json = DataFormat::Json.write(&maze("WP.GW"));
    let end = json.trim_end().len();
    assert_named(&json.replace("]}", "],\n}"), "trailing comma", Some((1, end)));
    assert_named(&json.replace("GW\"", "GW\","), "trailing comma", Some((1, 50)));
    assert_named(&json.replacen('{', "{\n // mine\n", 1), "no comments", Some((2, 2)));
    assert_named(&json.replace('"', "'"), "straight double quotes", Some((1, 2)));
    assert_named(&json[..end - 1], "cut short", Some((1, end - 1)));
    assert_named(&format!("// mine\n{json}"), "no comments", Some((1, 1)));
    assert_named(&format!("```json\n{json}```\n"), "Markdown fence", Some((1, 1)));
    assert_named(&json.replace(":5", ":null"), "invalid type: null", Some((1, 13)));
    assert_named(&json.replace("pacman", "pacmen"), "missing field `pacman`", Some((1, end)));

    let tmj = DataFormat::Tmj.write(&maze("WP.GW")).replace("7,1]", "7,1,]");
    assert!(refusal(&tmj).contains("trailing comma"));
}
