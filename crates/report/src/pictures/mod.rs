//! A board and a plan as an animated SVG, a GIF or a web page.

mod animate;
mod animation;
mod gif;
mod page;
mod svg;
mod viewport;

use std::path::Path;

use self::viewport::Viewport;
use crate::playback::Playback;
use crate::writer::printable;
use crate::{Language, Message, terms};

/// A kind of file.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// An SVG that animates itself.
    Svg,
    /// A looping GIF.
    Gif,
    /// A web page with controls.
    Page,
}

impl Format {
    /// The format that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_string_lossy().to_lowercase().as_str() {
            "svg" => Some(Self::Svg),
            "gif" => Some(Self::Gif),
            "html" | "htm" => Some(Self::Page),
            _ => None,
        }
    }
}

/// A finished picture.
pub struct Picture {
    /// The file's contents.
    pub bytes: Vec<u8>,
    /// What it shows.
    pub title: String,
    /// What it leaves out, if it shows only a part of the board.
    pub cropping: Option<Message>,
}

/// Draws a play. The error says why it is too much to draw.
pub fn draw(
    playback: &Playback,
    is_unsolvable: bool,
    format: Format,
    language: Language,
) -> Result<Picture, Message> {
    let most = if format == Format::Gif { gif::MAX_MOVES } else { svg::MAX_MOVES };
    if playback.moves > most {
        return Err(say!(
            "render-too-long",
            moves = playback.moves,
            gif = gif::MAX_MOVES,
            other = svg::MAX_MOVES
        ));
    }
    let viewport = Viewport::new(playback)
        .ok_or_else(|| say!("render-too-large", side = Viewport::MAX_SIDE))?;
    let ending = if is_unsolvable { say!("unsolvable") } else { playback.ending() };
    let animation = animate::animate(playback, &viewport);
    let title = join!(terms::board_name(playback.puzzle), ": ", ending).text(language);
    let bytes = match format {
        Format::Svg => svg::document(&animation, &title).into_bytes(),
        Format::Gif => gif::encode(&animation)
            .map_err(|error| say!("io-other", cause = printable(&error.to_string())))?,
        Format::Page => page::document(&animation, playback, &title, language).into_bytes(),
    };
    let Viewport { size, corner, .. } = viewport;
    let cropping = (size != playback.puzzle.size()).then(|| {
        say!(
            "render-cropped",
            size = size.to_string(),
            row = corner.row + 1,
            column = corner.column + 1
        )
    });
    Ok(Picture { bytes, title, cropping })
}
