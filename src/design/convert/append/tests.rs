use super::*;
use crate::design::convert::{convert, put};
use crate::testing::{dialect, read};

const OLD: [&str; 5] = ["#######", "#P....#", "#.#.#.#", "#....G#", "#######"];
const NEW: [&str; 5] = ["#######", "#P.#..#", "#.....#", "#.#..G#", "#######"];

/// `text` with each `OLD` and `NEW` spelled out as quoted rows, and each `old` and `new` as bare
/// ones.
fn spelled_out(text: &str) -> String {
    let quoted = |rows: [&str; 5]| rows.map(|row| format!("\"{row}\"")).join(",\n");
    let text = text.replace("OLD", &quoted(OLD)).replace("NEW", &quoted(NEW));
    text.replace("old", &OLD.join("\n")).replace("new\n", &(NEW.join("\n") + "\n"))
}

fn appended(text: &str) -> Result<String, NoRoom> {
    let (legend, file) = ("#=W,.=.,P=P,G=G", Draft::from_bytes(text));
    let (slot, _) = Slot::after_last(&file, &dialect(legend))?;
    let new = read(legend, &NEW.join("\n"));
    let maze = convert(&new, new.dialect()).unwrap();
    Ok(put(maze, new.dialect(), &slot).unwrap().draft.text().to_owned())
}

#[track_caller]
fn assert_appends(cases: &[(&str, &str)]) {
    for (before, after) in cases {
        for line_end in ["\n", "\r\n"] {
            let [before, after] =
                [before, after].map(|text| spelled_out(text).replace('\n', line_end));
            assert_eq!(appended(&before).map_err(|why| why.to_string()), Ok(after));
        }
    }
}

#[test]
fn a_list_of_mazes_gets_another_element() {
    assert_appends(&[
        ("L = [\n  [OLD],\n]\n", "L = [\n  [OLD],\n  [NEW],\n]\n"),
        ("L = [\n[OLD],\n[OLD] # b, c\n]\n", "L = [\n[OLD],\n[OLD], # b, c\n[NEW]\n]\n"),
        ("L = [[OLD], [OLD]];", "L = [[OLD], [OLD], [NEW]];"),
        (
            "L = [{ map: [OLD], speed: 2 }]",
            "L = [{ map: [OLD], speed: 2 }, { map: [NEW], speed: 2 }]",
        ),
        (
            "L = {\n'l1': [OLD],\n'l2': [OLD],\n}",
            "L = {\n'l1': [OLD],\n'l2': [OLD],\n'l3': [NEW],\n}",
        ),
        ("LEVELS = {'l1': [OLD]}", "LEVELS = {'l1': [OLD], 'l2': [NEW]}"),
        ("{\"levels\": [[OLD]]}", "{\"levels\": [[OLD], [NEW]]}"),
    ]);
}

#[test]
fn a_copied_id_or_name_is_pointed_out() {
    let how = |text| {
        let file = Draft::from_bytes(spelled_out(text));
        Slot::after_last(&file, &dialect("#=W,.=.,P=P,G=G")).unwrap().1
    };
    assert!(how("L = [{ id: 1, rows: [OLD] }]").contains("check its name"));
    assert_eq!(how("L = [[OLD]]"), "to the list of mazes");
}

#[test]
fn a_stated_length_goes_up() {
    assert_appends(&[
        ("char m[1][5][8] = {{OLD}};", "char m[2][5][8] = {{OLD}, {NEW}};"),
        ("char *m[1][5] = {{OLD}};", "char *m[2][5] = {{OLD}, {NEW}};"),
        ("struct L m[1] = {{3, {OLD}}};", "struct L m[2] = {{3, {OLD}}, {3, {NEW}}};"),
        ("char m[9][5][8] = {{OLD}};", "char m[9][5][8] = {{OLD}, {NEW}};"),
        ("const L: [[&str; 5]; 1] = [[OLD]];", "const L: [[&str; 5]; 2] = [[OLD], [NEW]];"),
    ]);
}

#[test]
fn a_declaration_is_copied_under_the_next_free_name() {
    assert_appends(&[
        ("MAP = [OLD]\nrun()\n", "MAP = [OLD]\n\nMAP_2 = [NEW]\nrun()\n"),
        ("l1 = [OLD]\nl2 = 0\n", "l1 = [OLD]\n\nl3 = [NEW]\nl2 = 0\n"),
        (
            "class A {\n  String[] map = {OLD};\n}\n",
            "class A {\n  String[] map = {OLD};\n\n  String[] map2 = {NEW};\n}\n",
        ),
        ("char a09[5][8] =\n{OLD};", "char a09[5][8] =\n{OLD};\n\nchar a10[5][8] =\n{NEW};"),
        ("const m: string[] = [OLD];", "const m: string[] = [OLD];\n\nconst m2: string[] = [NEW];"),
        ("m = \"\"\"\nold\n\"\"\"\n", "m = \"\"\"\nold\n\"\"\"\n\nm2 = \"\"\"\nnew\n\"\"\"\n"),
        ("m = np.array([OLD])", "m = np.array([OLD])\n\nm2 = np.array([NEW])"),
        ("if a:\n  m = [OLD]\n", "if a:\n  m = [OLD]\n\n  m2 = [NEW]\n"),
        ("l[0] = [OLD];", "l[0] = [OLD];\n\nl[1] = [NEW];"),
        ("l.push([OLD]);", "l.push([OLD]);\n\nl.push([NEW]);"),
    ]);
}

#[test]
fn a_level_file_gets_another_section() {
    assert_appends(&[
        ("old\n", "old\n\nnew\n"),
        ("Level 1\nold\n\nLevel 2\nold\n", "Level 1\nold\n\nLevel 2\nold\n\nLevel 3\nnew\n"),
    ]);
}

#[test]
fn code_that_is_unclear_is_refused() {
    for text in [
        "x = 1\ndef maze():\n    return [OLD]\n",
        "export default [OLD]",
        "module.exports = [OLD]",
        "play(size=3, rows=[OLD])",
        "m = [OLD]\n  .map(parse)\n",
        "class D {\n D() {\n  this.map = new String[] {OLD};\n }\n String[] map;\n}",
        "let map;\nfunction load() {\n  map = [OLD];\n}",
        "if (a &&\n  b)\n  game.map = [OLD];\nelse\n  quit();",
        "if (a)\n  l.push([OLD]);",
        "maze, lives = [OLD], 3",
        "game = Game([OLD], 3)",
        "char m[LEVELS][5][8] = {{OLD}, {OLD}};",
        "Title\nold\n",
        "old\nlives 3\n",
    ] {
        let result = appended(&spelled_out(text));
        assert!(matches!(result, Err(NoRoom::Unclear(_))), "{text}: {result:?}");
    }
}
