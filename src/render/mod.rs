//! `tiltcart render`: draws a board and a plan as an animated SVG, a GIF or a web page.

mod direct;
mod film;
mod gif;
mod page;
mod stage;
mod svg;

use std::io::Write;

use tiltcart_core::{Kind, Outcome};

use self::stage::Stage;
use crate::exit::{Exit, Failure};
use crate::messages::Message;
use crate::plan::Plan;
use crate::story::Story;
use crate::terminal::{self, Status, path_name};
use crate::{cli, files, input, wording};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Svg,
    Gif,
    Page,
}

pub fn run(arguments: &cli::Render) -> Result<Exit, Failure> {
    let output = &arguments.output;
    let format = match output
        .extension()
        .map(|extension| extension.to_string_lossy().to_lowercase())
        .as_deref()
    {
        Some("svg") => Format::Svg,
        Some("gif") => Format::Gif,
        Some("html" | "htm") => Format::Page,
        _ => return Err(say!("render-format", path = path_name(output)).into()),
    };
    files::check_free(output, arguments.force)?;
    let puzzle = input::one_board(&arguments.file)?;
    let kind = puzzle.kind();
    let given =
        (!arguments.plan.is_empty()).then(|| Plan::parse(kind, &arguments.plan)).transpose()?;
    let status = Status::new();
    let outcome = given.map_or_else(
        || Plan::shortest(&puzzle, &arguments.budget.limits(&status)),
        Outcome::Solved,
    );
    status.clear();
    let (plan, is_unsolvable) = match outcome {
        Outcome::Solved(plan) => (plan, false),
        Outcome::Unknown { at_least, limit, .. } => {
            return Err(Failure::Error(
                Exit::OutOfLimits,
                wording::ran_out(kind, limit, at_least).to_string(),
            ));
        }
        Outcome::Unsolvable | Outcome::OverMaxMoves => (Plan::empty(kind), true),
    };

    let story = Story::new(&puzzle, &plan);
    let most = if format == Format::Gif { gif::MAX_MOVES } else { svg::MAX_MOVES };
    if story.moves > most {
        return Err(say!(
            "render-too-long",
            moves = story.moves,
            gif = gif::MAX_MOVES,
            other = svg::MAX_MOVES
        )
        .into());
    }
    let stage =
        Stage::new(&story).ok_or_else(|| say!("render-too-large", side = Stage::MAX_SIDE))?;
    let ending = if is_unsolvable { say!("unsolvable") } else { ending(&story, kind) };
    let film = direct::film(&story, &stage);
    let title = format!("{}: {ending}", wording::board_name(&puzzle));
    let bytes = match format {
        Format::Svg => svg::document(&film, &title).into_bytes(),
        Format::Gif => Status::new().during(|| say!("render-progress"), || gif::encode(&film))?,
        Format::Page => page::document(&film, &story, &title).into_bytes(),
    };
    files::write(output, &bytes, arguments.force)?;

    if stage.size != puzzle.size() {
        terminal::warn(say!(
            "render-cropped",
            size = stage.size.to_string(),
            row = stage.corner.row + 1,
            column = stage.corner.column + 1
        ));
    }
    let mut out = terminal::stdout();
    writeln!(out, "{title}\n{}", say!("render-written", path = path_name(output)))?;
    out.flush()?;
    Ok(if story.wins || is_unsolvable { Exit::Fine } else { Exit::Wrong })
}

fn ending(story: &Story, kind: Kind) -> Message {
    let moves = wording::moves(kind, story.moves);
    match &story.breach {
        Some(breach) => {
            say!("check-illegal", number = story.moves + 1, reason = breach.reason.clone())
        }
        None if story.wins => say!("solved", moves = moves),
        None => say!("check-unfinished", moves = moves),
    }
}
