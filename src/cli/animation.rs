//! `--gif`, which `play` and `solve` share.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};

use super::{Console, Failure};
use crate::engine::{Game, Moves};
use crate::files;
use crate::picture;
use crate::text::{thousands, visible_path};

#[derive(clap::Args)]
pub(super) struct GifArgs {
    /// Also write the game as an animation, in place of any file of that name
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(gif_name))]
    pub gif: Option<PathBuf>,
}

/// A file of that name is replaced, so it must not be one that a map could have.
fn gif_name(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_gif = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gif"));
    if is_gif { Ok(path) } else { Err("the name must end in .gif") }
}

impl GifArgs {
    /// Does nothing unless it was asked for.
    pub fn write(&self, start: &Game, moves: &Moves, console: &Console) -> Result<(), Failure> {
        let Some(path) = &self.gif else {
            return Ok(());
        };
        let animation = picture::animate(start, moves);
        files::save(path, &animation.bytes).map_err(|error| Failure::unwritable(path, &error))?;
        if animation.steps_shown < animation.steps {
            let [shown, all] = [animation.steps_shown, animation.steps].map(thousands);
            let name = visible_path(path);
            let note = format!("note: to stay small, {name} shows {shown} of the {all} steps");
            console.remark(&note);
        }
        Ok(())
    }
}
