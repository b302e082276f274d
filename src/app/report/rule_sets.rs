//! Rule sets, as a list and as a table for `pacmaze.toml`.

use crate::game::rules::{PrintedKey, RuleOptions, RuleSet, RuleSets};

/// Comments in a printed table are wrapped at this column.
const WIDTH: usize = 100;

/// One line for each set that `options` know.
pub(crate) fn list_rule_sets(options: &RuleOptions) -> String {
    let default = options.rule_set.as_deref().unwrap_or(RuleSet::DEFAULT);
    let width = options.known.names().map(|name| name.chars().count()).max().unwrap_or(0);
    let line = |set: &RuleSet| {
        let summary = match set.rules.summary.as_str() {
            "" => format!("Your own, based on {}", set.base()),
            summary => summary.to_owned(),
        };
        let mark = if *set.name == *default { " (the default)" } else { "" };
        format!("{:width$}  {summary}{mark}\n", set.name)
    };
    let lines: String = options.known.iter().map(line).collect();
    lines + "\n`pacmaze rules NAME` prints one as a table, to paste into pacmaze.toml and change.\n"
}

/// A complete table named `NAME-copy`, with a comment on each key.
pub(crate) fn rule_set_table(set: &RuleSet) -> String {
    let name = format!("{}-copy", set.name);
    let is_bare = name.chars().all(|ch| ch.is_ascii_alphanumeric() || "-_".contains(ch));
    let key = if is_bare { name } else { format!("\"{name}\"") };
    // The first line is empty, so that the table can be appended to a file with no final line end.
    let mut text = format!(
        "\n[{}.{key}]\n\
         # Times are in seconds, or in steps where a key press is a step. A speed is a multiple \
         of\n\
         # Pac-Man's. Any key but `base` can be left out, and then comes from the base.\n\
         base = \"{}\"\n",
        RuleSets::KEY,
        set.base()
    );
    let options = textwrap::Options::new(WIDTH).initial_indent("# ").subsequent_indent("# ");
    for PrintedKey { name, value, meaning, allowed } in set.rules.keys() {
        let comment = format!("{meaning} ({allowed})");
        text += &format!("\n{}\n{name} = {value}\n", textwrap::fill(&comment, &options));
    }
    text
}
