//! A web page that plays some levels. It is one file, and makes no request.
//!
//! The page's sources are in `web/`. The module and the levels go into it compressed and in base64,
//! so no name that a user has chosen can be taken for markup.

use std::io::Write;

use data_encoding::BASE64;
use flate2::Compression;
use flate2::write::GzEncoder;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::game::briefing::{Briefing, Icon, Paragraph};
use crate::game::engine::{Game, LevelSetup};
use crate::game::rules::Steering;
use crate::game::solve::playable_seed;
use crate::web::Bundle;

pub(crate) const ENGINE: &[u8] = include_bytes!("../../web/engine.wasm");
const TEMPLATE: &str = include_str!("../../web/page/page.html");
const STYLE: &str = include_str!("../../web/page/page.css");
const SCRIPTS: [&str; 8] = [
    include_str!("../../web/page/engine.js"),
    include_str!("../../web/page/sprites.js"),
    include_str!("../../web/page/motion.js"),
    include_str!("../../web/page/walls.js"),
    include_str!("../../web/page/board.js"),
    include_str!("../../web/page/controls.js"),
    include_str!("../../web/page/panels.js"),
    include_str!("../../web/page/main.js"),
];
/// Every page begins with this, which tells it from a page that someone has written.
const FIRST_LINES: &str = "<!doctype html>\n<!-- Written by `pacmaze share`";

/// How many seeds a level in real time has, so that it is not the same game each time.
const SEEDS: u64 = 12;
/// The solver's work for making sure that one seed is not lost from the start.
const UNITS_A_SEED: usize = 1_500_000;
const UNITS_A_PAGE: usize = 30_000_000;

pub(crate) struct Page<'a> {
    pub title: &'a str,
    /// There is at least one level, and each has a name.
    pub levels: &'a [LevelSetup],
    pub names: &'a [String],
}

impl Page<'_> {
    pub fn write(&self) -> String {
        let units = UNITS_A_SEED.min(UNITS_A_PAGE / self.levels.len());
        let bundle = Bundle::of(self.levels, |level| seeds(level, units));
        let briefing = Briefing::new(&self.levels[0], self.levels);
        let paragraphs = [briefing.aims(), briefing.prizes(), briefing.ghosts()].into_iter();
        let instructions =
            Vec::from_iter(paragraphs.flatten().map(|it| paragraph(it, &briefing.game)));
        let turns_on_the_spot = |level: &LevelSetup| level.setup.rules().turning == Steering::Spot;
        let about = json!({
            "title": self.title,
            "names": self.names,
            "rules": Vec::from_iter(self.levels.iter().map(|level| level.setup.name())),
            "turnsOnTheSpot": self.levels.iter().any(turns_on_the_spot),
            "instructions": instructions,
            "key": format!("{:08x}{:08x}", bundle.fingerprints.mazes, bundle.fingerprints.rules),
        });
        TEMPLATE
            .replace("/* style */", STYLE)
            .replace("/* script */", &SCRIPTS.concat())
            .replace("@about@", &packed(about.to_string().as_bytes()))
            .replace("@levels@", &packed(json!(bundle).to_string().as_bytes()))
            .replace("@engine@", &packed(ENGINE))
    }

    /// Whether `text` is a page that was written here.
    pub fn is_ours(text: &str) -> bool {
        text.starts_with(FIRST_LINES)
    }
}

/// A seed that the user has set is always played. A game by turns is a puzzle, so it has only one
/// too: the first from 0 that is not known to be lost.
fn seeds(level: &LevelSetup, units: usize) -> Vec<u64> {
    if let Some(seed) = level.seed {
        return vec![seed];
    }
    let start = level.start();
    let count = if start.rules().is_real_time() { SEEDS } else { 1 };
    let playable =
        |first| playable_seed(&start.restarted(first), units / count as usize).unwrap_or(first);
    (0..count).into_par_iter().map(|round| playable(1000 * round)).collect()
}

fn paragraph(Paragraph { icon, text }: Paragraph, game: &Game) -> Value {
    let icon = icon.map(|icon| match icon {
        Icon::Pill => json!("pill"),
        Icon::PowerPill => json!("power"),
        Icon::Fruit => json!("fruit"),
        Icon::Clover => json!("clover"),
        Icon::Ghost(index) => {
            let tint = <&str>::from(game.own_tint(index));
            json!({ "persona": game.level_rules().persona(index), "tint": tint })
        }
    });
    json!({ "icon": icon, "text": text })
}

fn packed(bytes: &[u8]) -> String {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    let compressed = encoder.write_all(bytes).and_then(|()| encoder.finish());
    BASE64.encode(&compressed.expect("writing to memory cannot fail"))
}
