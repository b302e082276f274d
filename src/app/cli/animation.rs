//! `--gif`, which `play` and `solve` share.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};

use super::output::needs_force;
use super::{Console, Failure};
use crate::app::files;
use crate::export::picture;
use crate::game::engine::{Game, Moves};
use crate::support::text::{thousands, visible_path};

#[derive(clap::Args)]
pub(super) struct GifArgs {
    /// Also write the game as an animation
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(gif_name))]
    #[arg(help_heading = "Output")]
    pub gif: Option<PathBuf>,
    /// Replace the animation's file if it exists
    #[arg(long, requires = "gif", help_heading = "Output")]
    force: bool,
}

/// `--force` replaces the file, so its name must not be one that a map or a program could have.
fn gif_name(path: PathBuf) -> Result<PathBuf, &'static str> {
    if files::is_gif_name(&path) { Ok(path) } else { Err("the name must end in .gif") }
}

impl GifArgs {
    /// Refuses to replace a file without `--force`. Call it before any long work.
    pub fn require_free_name(&self) -> Result<(), Failure> {
        match &self.gif {
            Some(path) if path.is_file() && !self.force => Err(needs_force(path)),
            _ => Ok(()),
        }
    }

    /// Does nothing without `--gif`.
    pub fn write(&self, start: &Game, moves: &Moves, console: &Console) -> Result<(), Failure> {
        let Some(path) = &self.gif else {
            return Ok(());
        };
        let animation = picture::animate(start, moves);
        // The file may have appeared during the work.
        self.require_free_name()?;
        files::save(path, &animation.bytes).map_err(|error| Failure::unwritable(path, &error))?;
        if animation.steps_shown < animation.steps {
            let [shown, all] = [animation.steps_shown, animation.steps].map(thousands);
            let name = visible_path(path);
            let note =
                format!("note: {name} shows {shown} of the {all} steps, to keep the file small");
            console.remark(&note);
        }
        Ok(())
    }
}
