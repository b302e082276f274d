//! Checks that the source keeps to the layers of `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

const PAGE: &str = include_str!("../../docs/architecture.md");
const ROOT: &str = include_str!("../../src/lib.rs");

/// A file of the library, without its comments and its tests.
struct SourceFile {
    /// Such as `app::tui::edit`.
    module: String,
    code: String,
}

/// The modules, in the order of the page's table.
fn layers() -> Vec<&'static str> {
    let table = PAGE.lines().skip_while(|line| !line.starts_with("| Module"));
    let rows = table.take_while(|line| line.starts_with('|'));
    rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect()
}

/// The index of the layer that holds the item at `path`.
fn layer_of(path: &str) -> Option<usize> {
    let holds = |layer: &str| format!("{path}::").starts_with(&format!("{layer}::"));
    layers().into_iter().position(holds)
}

fn source_files() -> Vec<SourceFile> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut files, mut to_visit): (_, Vec<PathBuf>) = (Vec::new(), vec![source.clone()]);
    while let Some(path) = to_visit.pop() {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if ["tests", "testing", "snapshots", "lib", "main"].contains(&name) {
            continue;
        }
        if path.is_dir() {
            to_visit.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let relative = path.strip_prefix(&source).unwrap().with_extension("");
        let steps = relative.iter().map(|step| step.to_str().unwrap());
        let module = steps.filter(|step| *step != "mod").collect::<Vec<_>>().join("::");
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        let code = lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>();
        files.push(SourceFile { module, code: code.join("\n") });
    }
    files
}

/// Every path in `code` that has a `::`, with groups such as `a::{b, c::{d, e}}` spelled out.
fn paths_in(code: &str) -> Vec<String> {
    let (mut paths, mut word) = (Vec::new(), String::new());
    // For each open brace, what stands before the names inside it.
    let mut prefixes: Vec<String> = Vec::new();
    for ch in code.chars().chain([' ']) {
        if ch.is_alphanumeric() || "_:".contains(ch) {
            word.push(ch);
            continue;
        }
        let path = prefixes.last().cloned().unwrap_or_default() + &word;
        if ch == '{' {
            prefixes.push(if word.ends_with("::") { path } else { String::new() });
        } else if !word.is_empty() && path.contains("::") {
            paths.push(path);
        }
        if ch == '}' {
            prefixes.pop();
        }
        word.clear();
    }
    paths
}

/// The crate's own items that `file` names, as paths from the root.
fn items_used_by(file: &SourceFile) -> Vec<String> {
    let public =
        paths_in(&ROOT.lines().filter(|line| line.starts_with("pub use")).collect::<String>());
    let from_root = |path: String| {
        if let Some(path) = path.strip_prefix("crate::") {
            // `crate::Game` is the public name of `game::engine::Game`.
            let name = format!("::{}", path.split("::").next().unwrap());
            let is_public_name = |item: &&String| item.ends_with(&name);
            return Some(public.iter().find(is_public_name).cloned().unwrap_or(path.to_owned()));
        }
        let ups = path.split("::").take_while(|step| *step == "super").count();
        let mut steps: Vec<&str> = file.module.split("::").collect();
        steps.truncate(steps.len().saturating_sub(ups));
        steps.extend(path.split("::").skip(ups));
        (ups > 0).then(|| steps.join("::"))
    };
    paths_in(&file.code).into_iter().filter_map(from_root).collect()
}

/// The items that `file` uses from a layer below its own.
fn violations(file: &SourceFile) -> Vec<String> {
    let mut items = items_used_by(file);
    items.retain(|item| layer_of(&file.module).is_some_and(|own| layer_of(item) > Some(own)));
    items
}

#[test]
fn the_table_has_every_module_and_at_most_ten_are_at_the_top() {
    let files = source_files();
    for file in &files {
        let is_group =
            layers().iter().any(|layer| layer.starts_with(&format!("{}::", file.module)));
        assert!(layer_of(&file.module).is_some() || is_group, "the table lacks `{}`", file.module);
    }
    for layer in layers() {
        assert!(files.iter().any(|file| file.module == layer), "there is no module `{layer}`");
    }
    let top = files.iter().filter(|file| !file.module.contains("::")).count();
    assert!(top <= 10, "there are {top} modules at the top");
}

#[test]
fn a_module_uses_only_those_above_it() {
    for file in source_files() {
        assert_eq!(violations(&file), [""; 0], "`{}` uses a layer below it", file.module);
    }
}

#[test]
fn no_way_of_writing_an_import_escapes_that_test() {
    let found = |code: &str| {
        violations(&SourceFile { module: "map::grid::bits".into(), code: code.into() })
    };
    assert_eq!(found("use crate::{support::text, editor};"), ["editor"]);
    assert_eq!(found("use crate::map::{\n grid::Pos,\n draft::{self, Row},\n};").len(), 2);
    assert_eq!(found("use super::super::dialect::Tile;"), ["map::dialect::Tile"]);
    assert_eq!(found("fn f() { crate::Game::new(); }").len(), 1);
    assert_eq!(found("use crate::Maze;"), ["game::maze::Maze"]);
    assert_eq!(found("use crate::support::{lines, text};\nuse super::Pos;"), [""; 0]);
}

#[test]
fn the_outside_world_comes_in_only_where_the_page_says() {
    let first_allowed = [
        ("std::fs", "app::files"),
        ("std::path", "app::files"),
        ("notify::", "app::files"),
        ("std::time::SystemTime", "app::files"),
        ("Instant::now", "app::tui"),
        ("cursive::", "app::tui"),
        ("clap::", "app::cli"),
    ];
    // `support::text` shows paths in messages.
    for file in source_files().iter().filter(|file| file.module != "support::text") {
        let (paths, own) = (paths_in(&file.code), layer_of(&file.module));
        for (name, _) in first_allowed.iter().filter(|(_, first)| own < layer_of(first)) {
            let is_used = paths.iter().any(|path| path.starts_with(name));
            assert!(!is_used, "`{}` must not use `{name}`", file.module);
        }
    }
}
