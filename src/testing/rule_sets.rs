//! Seeded random rule sets, for the properties that must hold under any rules.

use super::rules;
use crate::Rules;
use crate::support::random::Random;

const MINDS: &str =
    "random blinky pinky inky clyde chase greedy jitter bounce ambush shy drift flee";

/// Keys, each with some values to choose from. The values suit maps of a few cells.
const CHOICES: [(&str, &str); 31] = [
    ("pacman-speed", "'by-key' 1 2 60 0.5"),
    ("power-speed", "1 0.5 1.5"),
    ("pill-pause", "0 0.25"),
    ("turning", "'spot' 'free' 'glide'"),
    ("lives", "1 2 3"),
    ("lives-per-level", "0 1"),
    ("extra-life", "'never' 10 20"),
    ("respawn", "'start' 'in-place' 'anywhere'"),
    ("capture-wait", "0 1 2"),
    ("give-up", "true false"),
    ("power-time", "0 1 2 2.5 4"),
    ("power", "'reset' 'add'"),
    ("frightened.mind", "'usual' 'random' 'flee' 'bounce' 'greedy'"),
    ("frightened.speed", "'usual' 0 0.5 1 2"),
    ("frightened.reverse", "true false"),
    ("eaten.then", "'walks-on' 'waits-on-start' 'goes-home'"),
    ("eaten.wait", "0 1 1.5 3 5"),
    ("eaten.stays-edible", "true false"),
    ("ghost-count", "0 1 2"),
    ("ghost-speed", "0 0.5 1 1.5 4"),
    ("tunnel-speed", "'usual' 0.5 2"),
    ("ghost-timing", "'shared' 'own'"),
    ("doors", "'open' 'house'"),
    ("waves", "[] [1] [1,2,1] [0,0,0]"),
    ("elroy", "{pills=2,speed=2,second-speed=3} {pills=0}"),
    (
        "house",
        "{pills=[0,1,1],pills-after-capture=[1,2],patience=3} {pills=[2],patience='endless'}",
    ),
    ("pill-counts-for", "'any' 4"),
    ("fruit", "{after-pills=[1],time=3,points=10} {after-pills=[]}"),
    ("clover-every", "'never' 1 2"),
    ("points", "{pill=5,ghosts=[10],cell=1} {ghosts=[]}"),
    ("boards", "1 1 2"),
];

/// Rules that can be won, with their base and keys for a failure's message. Many differ from
/// `turns` in just a key or two, since those come closest to breaking the solver's assumptions.
pub(crate) fn random_rules(random: &mut Random) -> (String, Rules) {
    let base = ["turns", "turns", "turns", "arcade", "survival", "classic"][random.below(6)];
    let odds = [3, 10, 20][random.below(3)];
    let mut keys = vec!["goal = 'clear'; levels = 1".to_owned()];
    for (key, values) in CHOICES {
        if random.one_in(odds) {
            keys.push(format!("{key} = {}", pick(values, random)));
        }
    }
    if random.one_in(3) {
        let ghosts = Vec::from_iter((0..random.below(4)).map(|_| random_ghost(random)));
        keys.push(format!("ghosts = [{}]", ghosts.join(", ")));
    }
    let keys = keys.join("; ");
    (format!("{base}: {keys}"), rules(base, &keys))
}

fn random_ghost(random: &mut Random) -> String {
    let mind = if random.one_in(2) { "bounce" } else { pick(MINDS, random) };
    let more = pick(" , , ,speed=0.5 ,speed=2 ,stray=0.5 ,release=2", random).trim_end_matches(',');
    format!("{{ mind = '{mind}'{more} }}")
}

fn pick(words: &'static str, random: &mut Random) -> &'static str {
    random.pick(words.split(' ')).unwrap()
}
