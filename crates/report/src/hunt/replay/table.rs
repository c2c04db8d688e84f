//! The start of a replay as a table, for the terminal and for Markdown.

use std::io;

use itertools::Itertools;
use tiltcart_trace::replay::{Line, PositionId, Progress, Replay};

use super::{flag, label, notes};
use crate::hunt::quote::brief;
use crate::hunt::step::cell;
use crate::outline::Listing;
use crate::writer::{clipped, printable};
use crate::{Message, Writer, terms};

const MAX_POSITIONS: usize = 20;
/// With no positions, the last lines are shown, as the first only read the board.
const MAX_LINES: usize = 20;
const MAX_CODE: usize = 44;

pub fn write_table(out: &mut Writer, replay: &Replay, listing: Listing) -> io::Result<()> {
    let (rows, left_out) = if replay.positions.is_empty() {
        lines(replay, listing)
    } else {
        positions(replay, listing)
    };
    out.line("")?;
    out.table("  ", &rows)?;
    let left_out = (left_out > 0).then(|| say!("replay-rows-left-out", count = left_out));
    left_out.into_iter().chain(notes(replay)).try_for_each(|note| out.paragraph("  ", note))
}

fn positions(replay: &Replay, listing: Listing) -> (Vec<Vec<Message>>, usize) {
    let is_taken_up = |&id: &PositionId| replay.positions[id].progress != Progress::Waits;
    let taken_up = replay.positions.indices().filter(is_taken_up).collect_vec();
    // Tilts that move nothing would fill the table of a depth-first search.
    let is_idle = |&id: &PositionId| {
        let own = &replay.positions[id];
        replay.is_recursive
            && own.parent.is_some_and(|parent| replay.positions[parent].at == own.at)
            && flag(replay, id).is_none()
    };
    let telling = taken_up.iter().copied().filter(|id| !is_idle(id)).collect_vec();
    let flagged =
        telling.iter().skip(MAX_POSITIONS).filter(|&&id| flag(replay, id).is_some()).take(3);
    let shown = telling.iter().take(MAX_POSITIONS).chain(flagged).copied().collect_vec();
    let parent = |id: PositionId| {
        std::iter::successors(replay.positions[id].parent, |&own| replay.positions[own].parent)
            .find(|own| !is_idle(own))
    };
    let number = |id: PositionId| join!(id.index() + 1);
    let row = |&id: &PositionId| {
        let own = &replay.positions[id];
        let stop = match &own.progress {
            Progress::Stops(quote) => {
                Some(say!("replay-flag-stops", line = listing.line(&quote.span).to_string()))
            }
            _ => None,
        };
        let note = flag(replay, id).map(|(_, text)| join!("<- ", text)).or(stop);
        let mut row = vec![number(id), parent(id).map_or(join!(), number), label(replay, own)];
        row.extend(own.at.into_iter().map(cell));
        row.extend([join!(listing.line(&own.span).to_string()), join!(note)]);
        row
    };
    let problem = replay.board.problem();
    let mut heads = vec![join!("#"), say!("replay-from"), say!("replay-move")];
    heads.extend(problem.each_piece().map(|piece| terms::piece(problem, piece)));
    heads.extend([say!("replay-line"), join!()]);
    ([heads].into_iter().chain(shown.iter().map(row)).collect(), taken_up.len() - shown.len())
}

fn lines(replay: &Replay, listing: Listing) -> (Vec<Vec<Message>>, usize) {
    let left_out = replay.lines.len().saturating_sub(MAX_LINES);
    let row = |line: &Line| {
        let number = listing.line(&line.span);
        let code = listing.text.lines().nth(number - 1).unwrap_or_default().trim();
        let values = line.values.iter().map(|(name, value)| format!("{name} = {}", brief(value)));
        let values = printable(&values.format(", ").to_string());
        vec![join!(number.to_string()), join!(clipped(code, MAX_CODE)), join!(values)]
    };
    let heads = vec![say!("replay-line"), say!("replay-code"), say!("replay-values")];
    ([heads].into_iter().chain(replay.lines.iter().skip(left_out).map(row)).collect(), left_out)
}
