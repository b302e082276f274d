//! git's configuration, as `git-config(1)` describes it: the system's, the user's and the
//! repository's files, what those include, and the environment.

use std::env;
use std::iter::Peekable;
use std::path::{Path, PathBuf};
use std::str::Chars;

use globset::GlobBuilder;

use super::regular_file::read_text;

/// Stops the recursion when configuration files include each other.
const MOST_FILES: usize = 100;

/// Where a repository keeps its data.
pub(super) struct GitFolders {
    /// Holds this worktree's `HEAD` and index.
    pub own: PathBuf,
    /// Holds what all worktrees share. Unless this is a linked worktree, it is the same folder.
    pub common: PathBuf,
}

/// Keys such as `core.ignorecase` with their values. Later values override earlier ones.
#[derive(Default)]
pub(super) struct GitConfig(Vec<(String, String)>);

/// One pass through the files.
struct ConfigReader<'a> {
    folders: &'a GitFolders,
    /// What an earlier pass found, for includes that depend on a remote's URL.
    earlier: &'a GitConfig,
    config: GitConfig,
    files_read: usize,
}

impl GitConfig {
    pub fn read(folders: &GitFolders) -> Self {
        let load = |earlier: &Self| {
            ConfigReader { folders, earlier, config: Self::default(), files_read: 0 }.load_all()
        };
        let config = load(&Self::default());
        let needs_remotes = config.0.iter().any(|(key, _)| key.starts_with("includeif.hasconfig:"));
        if needs_remotes { load(&config) } else { config }
    }

    /// `key` must be in lower case.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().rfind(|(other, _)| other == key).map(|(_, value)| value.as_str())
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.get(key).is_some_and(is_true)
    }

    /// The user's own file of patterns. A relative path starts from the top of the working tree.
    pub fn excludes_file(&self) -> Option<PathBuf> {
        self.get("core.excludesfile").map_or_else(|| users_file("ignore"), expand_home)
    }
}

impl ConfigReader<'_> {
    fn load_all(mut self) -> GitConfig {
        if !env::var("GIT_CONFIG_NOSYSTEM").is_ok_and(|value| is_true(&value)) {
            self.load(env::var_os("GIT_CONFIG_SYSTEM").unwrap_or("/etc/gitconfig".into()).as_ref());
        }
        let users_files = match env::var_os("GIT_CONFIG_GLOBAL") {
            Some(file) => [Some(file.into()), None],
            None => [users_file("config"), expand_home("~/.gitconfig")],
        };
        for file in users_files.into_iter().flatten() {
            self.load(&file);
        }
        self.load(&self.folders.common.join("config"));
        if self.config.is_on("extensions.worktreeconfig") {
            self.load(&self.folders.own.join("config.worktree"));
        }
        self.config.0.extend(from_environment());
        self.config
    }

    fn load(&mut self, file: &Path) {
        self.files_read += 1;
        if self.files_read > MOST_FILES {
            return;
        }
        let folder = file.parent().unwrap_or(file);
        for (key, value) in parse(&read_text(file).unwrap_or_default()) {
            let condition =
                key.strip_prefix("includeif.").and_then(|key| key.strip_suffix(".path"));
            let includes = key == "include.path"
                || condition.is_some_and(|condition| self.holds(condition, folder) == Some(true));
            if includes && let Some(included) = expand_home(&value) {
                self.load(&folder.join(included));
            }
            self.config.0.push((key, value));
        }
    }

    /// Tests the condition of an `includeIf` in a file in `folder`.
    fn holds(&self, condition: &str, folder: &Path) -> Option<bool> {
        let (kind, pattern) = condition.split_once(':')?;
        let glob = |pattern: &str| {
            let everything_inside = if pattern.ends_with('/') { "**" } else { "" };
            let pattern = format!("{pattern}{everything_inside}");
            let mut builder = GlobBuilder::new(&pattern);
            builder.literal_separator(true).case_insensitive(kind == "gitdir/i");
            builder.build().ok().map(|glob| glob.compile_matcher())
        };
        match kind {
            "gitdir" | "gitdir/i" => {
                Some(glob(&folder_pattern(pattern, folder)?)?.is_match(&self.folders.own))
            }
            "onbranch" => {
                let head = read_text(&self.folders.own.join("HEAD"))?;
                Some(glob(pattern)?.is_match(head.strip_prefix("ref: refs/heads/")?.trim_end()))
            }
            "hasconfig" => {
                let glob = glob(pattern.strip_prefix("remote.*.url:")?)?;
                let is_url = |key: &str| key.starts_with("remote.") && key.ends_with(".url");
                Some(self.earlier.0.iter().any(|(key, url)| is_url(key) && glob.is_match(url)))
            }
            _ => None,
        }
    }
}

/// The pattern of a `gitdir:` condition in a file in `folder`, as a glob for an absolute path.
fn folder_pattern(pattern: &str, folder: &Path) -> Option<String> {
    let (start, rest) = match pattern.split_once('/') {
        Some(("~", rest)) => (home()?, rest),
        Some((".", rest)) => (folder.to_owned(), rest),
        _ if Path::new(pattern).is_absolute() => return Some(pattern.to_owned()),
        _ => return Some(format!("**/{pattern}")),
    };
    let start = start.canonicalize().ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
    Some(format!("{}/{rest}", globset::escape(&start)))
}

/// The settings in `GIT_CONFIG_KEY_0`, `GIT_CONFIG_VALUE_0` and so on.
fn from_environment() -> impl Iterator<Item = (String, String)> {
    let count = env::var("GIT_CONFIG_COUNT").ok().and_then(|count| count.parse::<usize>().ok());
    (0..count.unwrap_or(0)).map_while(|number| {
        let variable = |part| env::var(format!("GIT_CONFIG_{part}_{number}")).ok();
        Some((variable("KEY")?.to_ascii_lowercase(), variable("VALUE")?))
    })
}

/// A file in the user's folder of git's settings.
fn users_file(name: &str) -> Option<PathBuf> {
    let chosen = env::var_os("XDG_CONFIG_HOME").filter(|folder| !folder.is_empty());
    Some(chosen.map(PathBuf::from).or_else(|| expand_home("~/.config"))?.join("git").join(name))
}

fn expand_home(path: &str) -> Option<PathBuf> {
    path.strip_prefix("~/").map_or(Some(path.into()), |rest| Some(home()?.join(rest)))
}

/// git follows `HOME` on Windows too.
fn home() -> Option<PathBuf> {
    env::var_os("HOME").map(PathBuf::from).or_else(env::home_dir)
}

fn is_true(value: &str) -> bool {
    ["true", "yes", "on"].iter().any(|word| value.eq_ignore_ascii_case(word))
        || value.parse::<i64>().is_ok_and(|number| number != 0)
}

/// The keys and values of one file. A key is `section.name` or `section.subsection.name`, in lower
/// case except for the subsection.
fn parse(text: &str) -> Vec<(String, String)> {
    let text = text.replace("\r\n", "\n");
    let rest = &mut text.chars().peekable();
    let (mut section, mut settings) = (String::new(), Vec::new());
    while let Some(&ch) = rest.peek() {
        if ch.is_ascii_alphabetic() {
            let name = take_name(rest);
            while rest.next_if(|ch| matches!(ch, ' ' | '\t')).is_some() {}
            // A name alone is a switch that is on.
            let value = rest.next_if_eq(&'=').map_or("true".into(), |_| take_value(rest));
            settings.push((format!("{section}.{name}"), value));
            continue;
        }
        match rest.next() {
            Some('[') => section = take_section(rest),
            Some('#' | ';') => _ = rest.find(|ch| *ch == '\n'),
            _ => {}
        }
    }
    settings
}

fn take_name(rest: &mut Peekable<Chars>) -> String {
    let is_in_name = |ch: &char| ch.is_ascii_alphanumeric() || matches!(ch, '-' | '.');
    String::from_iter(std::iter::from_fn(|| rest.next_if(is_in_name))).to_ascii_lowercase()
}

/// Parses `[section]` or `[section "subsection"]`, starting after the `[`.
fn take_section(rest: &mut Peekable<Chars>) -> String {
    let mut section = take_name(rest);
    if rest.find(|ch| matches!(ch, '"' | ']')) == Some('"') {
        section.push('.');
        while let Some(ch) = rest.next().filter(|ch| *ch != '"') {
            section.extend(if ch == '\\' { rest.next() } else { Some(ch) });
        }
    }
    section
}

/// Parses the rest of the line after `=`, dropping quotes, a comment and surrounding spaces.
fn take_value(rest: &mut Peekable<Chars>) -> String {
    let (mut value, mut length, mut is_quoted) = (String::new(), 0, false);
    while let Some(ch) = rest.next_if(|ch| *ch != '\n' && (is_quoted || !"#;".contains(*ch))) {
        match ch {
            ' ' | '\t' if !is_quoted => {
                value.extend((!value.is_empty()).then_some(ch));
                continue;
            }
            '"' => is_quoted = !is_quoted,
            '\\' => match rest.next() {
                Some('\n') | None => {}
                Some('n') => value.push('\n'),
                Some('t') => value.push('\t'),
                Some(escaped) => value.push(escaped),
            },
            _ => value.push(ch),
        }
        length = value.len();
    }
    value.truncate(length);
    value
}
