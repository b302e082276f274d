//! Holds the source to the layers of `docs/architecture.md`.

use std::fs;
use std::path::Path;

const PAGE: &str = include_str!("../../docs/architecture.md");

/// The modules, in the order of the page's table.
fn layers() -> Vec<&'static str> {
    let table = PAGE.lines().skip_while(|line| !line.starts_with("| Module"));
    let rows = table.take_while(|line| line.starts_with('|'));
    let first_cells = rows.filter_map(|row| row.split('|').nth(1));
    // Every second piece between backticks is a name.
    first_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect()
}

/// A module's source, without its comments and tests.
fn code_of(module: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module);
    let path = if folder.is_dir() { folder } else { folder.with_extension("rs") };
    let mut code = String::new();
    append_code(&path, &mut code);
    code
}

fn append_code(path: &Path, code: &mut String) {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return;
    }
    if path.is_dir() {
        for entry in path.read_dir().unwrap() {
            append_code(&entry.unwrap().path(), code);
        }
        return;
    }
    let text = fs::read_to_string(path).unwrap();
    for line in text.lines().take_while(|line| *line != "mod tests {") {
        if !line.trim_start().starts_with("//") {
            *code += line;
            code.push('\n');
        }
    }
}

#[test]
fn the_table_has_every_module() {
    let declared = include_str!("../../src/lib.rs").lines();
    let mut modules: Vec<&str> =
        declared.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    modules.retain(|module| *module != "testing");
    let mut layers = layers();
    layers.sort_unstable();
    assert_eq!(layers, modules);
}

#[test]
fn a_module_uses_only_those_above_it() {
    let layers = layers();
    for (index, module) in layers.iter().enumerate() {
        let code = code_of(module);
        for later in &layers[index + 1..] {
            let uses = code.contains(&format!("crate::{later}:"))
                || code.contains(&format!("crate::{later};"));
            assert!(!uses, "`{module}` uses `{later}`, which stands below it");
        }
    }
}

#[test]
fn the_outside_world_comes_in_only_where_the_page_says() {
    let layers = layers();
    let first_allowed = [
        ("std::fs", "files"),
        ("std::path", "files"),
        ("notify::", "files"),
        ("SystemTime::now", "files"),
        ("shell_path(", "report"),
        ("Instant::now", "tui"),
        ("cursive::", "tui"),
        ("clap::", "cli"),
    ];
    for (word, first_user) in first_allowed {
        // From `grid` on, since `text` defines `shell_path`.
        let modules = layers.iter().skip_while(|module| **module != "grid");
        for module in modules.take_while(|module| **module != first_user) {
            assert!(!code_of(module).contains(word), "`{module}` must not use `{word}`");
        }
    }
}
