//! Writes the open map as a picture, for Tiled or an engine, as an animation, or as a web page.

use std::path::{Path, PathBuf};

use super::{Opened, Workspace, trials};
use crate::app::files::{self, Choice, Found, OutputFormat, Settings};
use crate::editor::Request;
use crate::export::page::Page;
use crate::export::{TILESET_FILE, picture};
use crate::game::engine::LevelSetup;
use crate::game::maze::Maze;
use crate::game::rules::Aim;
use crate::map::draft::Draft;
use crate::support::text::visible_path;

const KNOWN_NAMES: &str = "the name must end in .png, .svg, .gif, .html, .tmx, .tmj, .json or .csv";

#[derive(Clone)]
pub(crate) struct Export {
    /// Its extension decides the format.
    pub path: PathBuf,
    pub extent: Extent,
}

/// Which levels go into a web page.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
pub(crate) enum Extent {
    #[strum(serialize = "this map")]
    Map,
    #[strum(serialize = "every maze in this file")]
    File,
    #[strum(serialize = "every map in this folder")]
    Folder,
}

/// What to write, and whether that replaces an earlier export.
pub(crate) struct Prepared {
    bytes: Vec<u8>,
    needs_tileset: bool,
    pub replaces: bool,
}

impl Export {
    /// The error says why not, and can follow "Cannot write FILE: ".
    pub fn prepare(&self, workspace: &mut Workspace) -> Result<Prepared, String> {
        let maze = Maze::new(workspace.editor.draft()).or(Err("the map has errors"))?;
        let old = super::file::on_disk(&self.path).map_err(|error| files::cause(&error))?;
        let format = OutputFormat::of_name(&self.path);
        let bytes = match (&format, &old) {
            (Some(OutputFormat::Picture(kind)), _) => {
                old.iter().try_for_each(|old| files::check_old_picture(&self.path, old))?;
                picture::draw(&maze, *kind)
            }
            (Some(OutputFormat::Page), _) => {
                old.iter().try_for_each(files::check_old_page)?;
                self.page(workspace, maze)?.into_bytes()
            }
            (Some(OutputFormat::Exchange(kind)), Some(old)) => {
                kind.replacing(&maze, old)?.into_bytes()
            }
            (Some(OutputFormat::Exchange(kind)), None) => kind.write(&maze).into_bytes(),
            _ if files::is_gif_name(&self.path) => animation(workspace)?,
            _ => return Err(KNOWN_NAMES.into()),
        };
        let needs_tileset =
            matches!(format, Some(OutputFormat::Exchange(it)) if it.needs_tileset());
        Ok(Prepared { bytes, needs_tileset, replaces: old.is_some() })
    }

    /// A tileset that is there already stays, since the author may have repainted it.
    pub fn write(&self, prepared: &Prepared) -> Result<(), String> {
        let save =
            |path: &Path, bytes| files::save(path, bytes).map_err(|error| files::cause(&error));
        save(&self.path, &prepared.bytes)?;
        let tileset = self.path.with_file_name(TILESET_FILE);
        if prepared.needs_tileset && tileset.symlink_metadata().is_err() {
            save(&tileset, &picture::tileset())?;
        }
        Ok(())
    }

    fn page(&self, workspace: &Workspace, maze: Maze) -> Result<String, String> {
        let source = workspace.file.origin.source();
        let (named, levels) = match (self.extent, source) {
            (Extent::Map, _) | (_, None) => {
                let (setup, seed) = (workspace.rules.setup().clone(), workspace.rules.seed());
                let level = (workspace.file.origin.name(), LevelSetup { maze, setup, seed });
                (source.unwrap_or(&self.path), vec![level])
            }
            _ if workspace.has_unsaved_work() => return Err("save your changes first".into()),
            (Extent::File, Some(file)) => (file, levels_in(file, workspace)?),
            (Extent::Folder, Some(file)) => {
                let folder = file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
                (folder, levels_under(folder, workspace)?)
            }
        };
        let (names, mut levels): (Vec<_>, Vec<_>) = levels.into_iter().unzip();
        let endless = levels.iter().position(|level| level.setup.rules().goal == Aim::Survive);
        levels.truncate(endless.map_or(usize::MAX, |last| last + 1));
        if levels.is_empty() {
            return Err("no saved map was found there".into());
        }
        Ok(Page { title: &files::title_of(named), levels: &levels, names: &names }.write())
    }
}

fn animation(workspace: &mut Workspace) -> Result<Vec<u8>, String> {
    let unknown =
        format!("a GIF shows the win, and none is known; {} finds one", Request::Playtest.key());
    let (level, moves) = trials::known_win(workspace).ok_or(unknown)?;
    Ok(picture::animate(&level.start(), &moves).bytes)
}

fn levels_under(folder: &Path, workspace: &Workspace) -> Result<Vec<(String, LevelSetup)>, String> {
    let mut levels = Vec::new();
    for (path, found) in files::levels_under(folder) {
        if matches!(found, Found::Named | Found::Met) {
            levels.extend(levels_in(&path, workspace)?);
        }
    }
    Ok(levels)
}

/// The saved mazes of one file, each under the rules that `pacmaze play` would give it. A file that
/// is not meant as a map has none.
fn levels_in(path: &Path, workspace: &Workspace) -> Result<Vec<(String, LevelSetup)>, String> {
    let (flags, name) = (&workspace.flags, visible_path(path.file_name().map_or(path, Path::new)));
    let choice = Choice { dialect: flags.dialect.clone(), maze: None };
    let opened = Opened::from_path(path, &flags.levels, &choice).ok();
    let Some(opened) = opened.filter(|opened| opened.draft.looks_like_a_map()) else {
        return Ok(Vec::new());
    };
    let rules = flags.rules.over(&Settings::around(Some(path)).unwrap_or_default().rules(path));
    let setup = rules.setup().map_err(|bad| bad.message)?;
    let level = |draft: &Draft| {
        let number = draft.number();
        let name = if number.of > 1 { format!("{name} #{}", number.maze) } else { name.clone() };
        let maze = Maze::new(draft).or(Err(format!("{name} has errors")))?;
        Ok((name, LevelSetup { maze, setup: setup.clone(), seed: rules.seed }))
    };
    opened.file.mazes.iter().map(level).collect()
}
