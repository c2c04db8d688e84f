//! A replay as data for the viewer in `assets/replay.js`.

use itertools::Itertools;
use tiltcart_core::Puzzle;
use tiltcart_trace::replay::{Branch, Fate, Line, LineId, Outcome, PositionId, Progress, Replay};
use tiltcart_trace::{Quote, StepKind};

use super::{flag, frame, move_name, notes, path, step_position};
use crate::hunt::quote;
use crate::hunt::step;
use crate::outline::{Listing, MAX_LINE, Tone};
use crate::playback::{Frame, opening_scene};
use crate::{Message, view};

/// Every position and line of a replay, with its sentences.
pub fn replay_view(replay: &Replay, program: &str) -> view::Replay {
    let listing = Listing { name: "", text: program };
    let ends = program.match_indices('\n').map(|end| end.0).collect_vec();
    let line = |line: &Line| view::Line {
        number: ends.partition_point(|&end| end < line.span.start) + 1,
        values: line
            .values
            .iter()
            .map(|(name, value)| [name.clone(), quote::brief(value)])
            .collect(),
        truth: line.truth,
        position: line.position.map(PositionId::index),
        follows_gap: line.follows_gap,
    };
    view::Replay {
        board: (&replay.puzzle).into(),
        start: start(&replay.puzzle).into(),
        source: program.lines().map(|line| line.chars().take(MAX_LINE).collect()).collect(),
        positions: replay.positions.indices().map(|id| position(replay, id, listing)).collect(),
        lines: replay.lines.iter().map(line).collect(),
        landmarks: landmarks(replay),
        notes: notes(replay).map(Into::into).collect(),
        words: words(replay),
    }
}

fn start(puzzle: &Puzzle) -> Frame {
    Frame { label: say!("start"), scene: opening_scene(puzzle), marks: Vec::new() }
}

fn position(replay: &Replay, id: PositionId, listing: Listing) -> view::Position {
    let (own, flag) = (&replay.positions[id], flag(replay, id));
    let step = replay.step.as_ref().filter(|_| step_position(replay) == Some(id));
    let step = step.map(|(_, step)| step::sentences(step, listing));
    let broken = own.broken.filter(|_| step.is_none()).map(step::broken);
    let lost = (replay.lost_at == Some(id) && step.is_none()).then(|| say!("replay-lost-here"));
    let stop = match &own.progress {
        Progress::Stops(Some(quote)) => {
            Some(say!("replay-stops-at", line = listing.line(&quote.span).to_string()))
        }
        Progress::Stops(None) => Some(say!("replay-stops")),
        _ => None,
    };
    let [red, blue] = [own.at.red, own.at.blue].map(|at| format!("({},{})", at.row, at.column));
    view::Position {
        parent: own.parent.map(PositionId::index),
        depth: path(replay, id).len() - 1,
        frame: frame(replay, id).into(),
        cells: format!("R{red} B{blue}"),
        tone: flag.as_ref().map_or(Tone::Plain, |flag| flag.0),
        flag: flag.map(|flag| flag.1.into()),
        about: [step, broken, lost, stop].into_iter().flatten().map(Into::into).collect(),
        first_line: own.first_line.map(LineId::index),
        held: [own.held.start.index(), own.held.end.index()],
        branches: own.branches.iter().map(|own| branch(replay, id, own, listing)).collect(),
    }
}

fn is_missed(replay: &Replay, from: PositionId, branch: &Branch) -> bool {
    replay.lost_at == Some(from) && matches!(branch.outcome, Outcome::Shortest | Outcome::Wins)
}

fn branch(replay: &Replay, from: PositionId, branch: &Branch, listing: Listing) -> view::Branch {
    let quoted = |id: &'static str, quote: &Quote| {
        let text = say!(id, line = listing.line(&quote.span).to_string());
        quote::values(quote).map_or(text.clone(), |values| join!(text, " ", values))
    };
    let (mut tone, mut shown) = (Tone::Plain, None);
    let (fate, text, line): (Message, Message, _) = match &branch.fate {
        Fate::Made(child) => {
            let own = &replay.positions[*child];
            let number = child.index() + 1;
            let text = match &own.progress {
                _ if own.broken.is_some() => {
                    tone = Tone::Bad;
                    say!("replay-made-wrongly", number = number)
                }
                Progress::GoesOn => say!("replay-made", number = number),
                Progress::Waits => say!("replay-made-waits"),
                Progress::Stops(quote) => {
                    shown = quote.as_ref();
                    let stop = shown
                        .map_or(say!("replay-stops"), |quote| quoted("replay-stops-at", quote));
                    join!(say!("replay-made", number = number), " ", stop)
                }
            };
            (say!("replay-fate-made"), text, own.first_line)
        }
        Fate::Won => (say!("replay-fate-won"), say!("replay-won"), None),
        Fate::Refused(quote, line) => {
            shown = Some(quote);
            (say!("replay-fate-refused"), quoted("step-refused", quote), Some(*line))
        }
        Fate::Abandoned(quote, line) => {
            shown = Some(quote);
            (say!("replay-fate-abandoned"), quoted("step-abandoned", quote), Some(*line))
        }
        Fate::Unknown => (say!("replay-fate-unknown"), say!("replay-unknown"), None),
    };
    let outcome = match branch.outcome {
        Outcome::Wins => say!("replay-outcome-wins"),
        Outcome::Loses => say!("replay-outcome-loses"),
        Outcome::Idle => say!("replay-outcome-idle"),
        Outcome::Shortest => say!("replay-outcome-shortest"),
        Outcome::Other => say!("replay-outcome-other"),
    };
    view::Branch {
        name: move_name(branch.played).into(),
        tone: if is_missed(replay, from, branch) { Tone::Notice } else { tone },
        fate: fate.into(),
        text: join!(outcome, " ", text).into(),
        marks: shown.into_iter().flat_map(quote::marks).map(|mark| listing.marked(mark)).collect(),
        line: line.map(LineId::index),
    }
}

/// The first wrong step, and where the shortest play is lost and the rules are first broken, if
/// those are elsewhere.
fn landmarks(replay: &Replay) -> Vec<view::Landmark> {
    let missed_at = |id: PositionId| {
        let mut missed =
            replay.positions[id].branches.iter().filter(|own| is_missed(replay, id, own));
        missed.find_map(|own| match own.fate {
            Fate::Refused(_, line) | Fate::Abandoned(_, line) => Some(line),
            _ => None,
        })
    };
    let quoted_at = |id: PositionId| {
        let (from, step) = replay
            .step
            .as_ref()
            .filter(|(_, step)| !matches!(step.kind, StepKind::MissedMove(_)))?;
        let is_quoted = |line: &Line| line.position == Some(id) && line.span == step.quote.span;
        replay
            .lines
            .rposition(is_quoted)
            .filter(|_| *from == id && matches!(step.kind, StepKind::WrongEnding(_)))
    };
    let places = [
        (step_position(replay), say!("replay-go-to-step")),
        (replay.lost_at, say!("replay-go-to-lost")),
        (replay.positions.position(|own| own.broken.is_some()), say!("replay-go-to-illegal")),
    ];
    let places =
        places.into_iter().filter_map(|(id, label)| Some((id?, label))).unique_by(|place| place.0);
    let landmark = |(id, label): (PositionId, Message)| {
        let line = missed_at(id).or_else(|| quoted_at(id)).or(replay.positions[id].first_line)?;
        Some(view::Landmark { label: label.into(), line: line.index() })
    };
    places.filter_map(landmark).collect()
}

fn words(replay: &Replay) -> view::ReplayWords {
    view::ReplayWords {
        title: say!("replay-heading").into(),
        keys: say!("replay-keys").into(),
        previous_position: say!("replay-previous-position").into(),
        previous_line: say!("replay-previous-line").into(),
        next_line: say!("replay-next-line").into(),
        next_position: say!("replay-next-position").into(),
        slider: say!("replay-slider").into(),
        tree: say!("replay-tree").into(),
        held: if replay.is_recursive { say!("replay-stack") } else { say!("replay-queue") }.into(),
        empty: say!("replay-empty").into(),
        why: say!("replay-why").into(),
        see_line: say!("replay-see-line").into(),
        is_true: say!("replay-true").into(),
        is_false: say!("replay-false").into(),
        gap: say!("replay-gap").into(),
    }
}
