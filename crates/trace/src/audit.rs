//! Which parts of a search's work go wrong, on all the boards that were watched.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tiltcart_problem::{Move, Rule, State};

use crate::moves::meet;
use crate::search::Search;
use crate::step::{Conclusion, Step, StepKind};

/// A part of a search's work. Each builds on those before it, so a fault there hides or feigns
/// faults in the later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aspect {
    /// Where a move takes a piece that has nothing else in its way.
    Moving,
    /// What pieces do to each other.
    Meeting,
    /// Which moves lose.
    Losing,
    /// Seeing the win.
    Winning,
    /// Which moves it goes on with, and which it skips.
    Choosing,
    /// The order in which it takes positions up.
    Order,
    /// The cap on moves.
    Limit,
    /// The number that it gives.
    Answer,
}

impl Aspect {
    /// Its name in JSON and in the catalogue of messages.
    pub fn id(self) -> &'static str {
        ["moving", "meeting", "losing", "winning", "choosing", "order", "limit", "answer"]
            [self as usize]
    }

    /// The part that a step shows to be wrong, going by its kind alone.
    pub(crate) fn of(step: &Step) -> Self {
        let meets = |way| {
            let play = |state: State, &played: &Move| state.after(played);
            let end = step.plan.moves.iter().try_fold(State::start(&step.board), play);
            end.is_some_and(|end| meet(&step.board, end.places(), way))
        };
        match step.kind {
            StepKind::IllegalMove { way, breach, .. } => match breach.rule {
                Rule::Loses(_) => Self::Losing,
                Rule::SharedCell | Rule::Swap | Rule::Passing => Self::Meeting,
                Rule::Revisits => Self::Choosing,
                _ if way.is_some_and(meets) => Self::Meeting,
                _ => Self::Moving,
            },
            StepKind::MissedMove(_) => Self::Choosing,
            StepKind::WrongEnding(Conclusion::Loses(_)) => Self::Losing,
            StepKind::WrongEnding(Conclusion::NotWon | Conclusion::WinNotUsed) => Self::Winning,
            StepKind::WrongEnding(Conclusion::OverCap) => Self::Limit,
            StepKind::WrongEnding(Conclusion::Miscounted | Conclusion::NoWin) => Self::Answer,
        }
    }
}

/// How a search did, part by part.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Audit {
    /// The parts that were seen to go wrong, in their order.
    pub wrong: Vec<Aspect>,
    /// How many different moves were seen, if all were right and some went in each direction.
    pub right_moves: Option<usize>,
}

impl Audit {
    pub(crate) fn new(search: &Search, wrong: impl Iterator<Item = Aspect>) -> Self {
        let made = search.trees.iter().flat_map(|tree| search.moves_made(tree)).collect_vec();
        let ways = made.iter().flat_map(|own| {
            let steps = own.from.pieces().map(|piece| own.from[piece].direction_to(own.got[piece]));
            steps.filter_map(|step| own.way.or(step)).collect_vec()
        });
        let are_right = made.iter().all(|own| own.is_right) && ways.unique().count() == 4;
        Self {
            wrong: wrong.sorted().dedup().collect(),
            right_moves: are_right.then_some(made.len()),
        }
    }
}
