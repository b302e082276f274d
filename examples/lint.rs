//! Lints a map: `cargo run --example lint -- maps/arcade.txt`.

use pacmaze::Draft;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let draft = match std::env::args_os().nth(1) {
        Some(path) => Draft::from_bytes(std::fs::read(path)?),
        None => Draft::from_bytes("WWWWWWWW\nWp..GW.W\nWWWWWWWW\n"),
    };
    let diagnostics = pacmaze::lint(&draft);
    for diagnostic in &diagnostics {
        println!("{diagnostic}\n  help: {}", diagnostic.help());
    }
    println!("problems: {}", diagnostics.len());
    Ok(())
}
