//! Everything that touches the disk.
//!
//! [`read_map`] reads a file, and [`save()`] is the only way to write one. [`Settings`] is what the
//! nearest `pacmaze.toml` says about a map. Together with the command line's [`Choice`], it decides
//! the dialect in which [`interpret`] reads the file. [`search()`] finds the maps in folders, and a
//! [`Watcher`] reports changes to them. [`Recovery`] keeps an editor's unsaved work, which the next
//! editor finds as an [`Orphan`]. For `detect`, a [`Family`] is the level files of one game, and
//! [`add_tables`] writes their dialect into the settings.

mod adopt;
mod attributes;
mod choice;
mod covering;
mod family;
mod formats;
mod ignores;
mod legend;
mod names;
mod paths;
mod read;
mod recovery;
mod save;
mod search;
mod sets;
mod settings;
mod staged;
mod watch;

use std::io;

pub(crate) use adopt::{
    add_tables, append_table, dialect_in_settings, extend_table, fresh_name, ghost_requirements,
    patterns_for, settings_for, table,
};
pub(crate) use choice::{BadChoice, Choice, Given, dialect_by_name, interpret, named};
pub(crate) use covering::{Coverage, files_beside};
pub(crate) use family::{Family, FileKind, reads_in};
pub(crate) use formats::{OutputFormat, check_old_page, check_old_picture, is_gif_name};
pub(crate) use legend::change_legend;
pub(crate) use names::{dialect_of_extension, has_extension_of, other_use_of, title_of};
pub(crate) use read::{read_map, read_stream};
pub(crate) use recovery::{Orphan, Recovery};
pub(crate) use save::{is_read_only, save};
pub(crate) use search::{Found, from_here, is_map_name, names_in, search, search_each};
pub(crate) use sets::{contents_of, levels_under, natural_order};
pub(crate) use settings::{SETTINGS_NAME, Settings, SettingsCache, SettingsError};
pub(crate) use watch::Watcher;

/// The cause of an error, without the `(os error 2)` that means nothing to an author.
pub(crate) fn cause(error: &io::Error) -> String {
    if error.kind() == io::ErrorKind::IsADirectory {
        return "it is a folder".into();
    }
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or(&text);
    let (first, rest) = words.split_at(words.ceil_char_boundary(1));
    crate::support::text::visible(&(first.to_lowercase() + rest))
}
