//! The first wrong step: what a run shows a program doing against the rules.
//!
//! docs/steps.md says what each kind claims. Nothing is claimed that the tree does not show.

mod ending;
mod illegal;
mod missed;
mod origin;

use tiltcart_core::Direction;
use tiltcart_problem::{Board, Breach, Judge, Move, Piece, Places, Plan, State};

pub use self::illegal::clash_of_routes;
pub use self::missed::aim;
use crate::flow::EventId;
use crate::grounds::Grounds;
use crate::quote::Quote;
use crate::search::{Moment, NodeId, Search, Tree};

/// The first thing that a program does wrong on a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The board.
    pub board: Board,
    /// A legal play from the start. It ends with a missed move, and otherwise at the last right
    /// position. No slide in it moves nothing.
    pub plan: Plan,
    /// What goes wrong.
    pub kind: StepKind,
    /// Where it shows.
    pub quote: Quote,
    /// The events that show it.
    pub grounds: Grounds,
    /// Whether the program found each piece's route by a search of its own.
    pub routes_apart: bool,
}

/// What goes wrong at a step.
#[derive(Clone, Debug, PartialEq)]
pub enum StepKind {
    /// The program arrives at a position that its move does not lead to.
    IllegalMove {
        /// For pieces that slide, the way that it was trying.
        way: Option<Direction>,
        /// Where it has the pieces.
        got: Places,
        /// The rule that it breaks.
        breach: Breach,
    },
    /// The program never makes a move of a shortest play.
    MissedMove(Miss),
    /// The program's answer does not follow from the play that it made.
    WrongEnding(Conclusion),
}

/// How a move is missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It tries the move, and a test turns it away.
    Refused,
    /// It leaves the position before, or ends its search, without trying the move.
    Abandoned,
    /// None of the moves that it makes from the position before is this one.
    NeverMade,
}

/// How a program concludes wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// It accepts a win that takes more moves than the judge allows.
    OverCap,
    /// It takes a slide this way for a win, though it loses.
    Loses(Direction),
    /// It takes a position for a win that is none.
    NotWon,
    /// Its search gets as far as a shortest win, whether or not it sees that, and it answers otherwise.
    WinNotUsed,
    /// Its answer comes from a shortest win, and is not that win's length.
    Miscounted,
    /// No play wins, and it does not give the judge's number for that.
    NoWin,
}

/// Why there is no step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoStep {
    /// There are no probes for its language.
    Unsupported,
    /// It is not known to be for any problem.
    OtherProblem,
    /// The program is too long, or too deeply nested, to be given probes.
    TooLarge,
    /// The copy with probes does not build.
    NoProbes,
    /// The copy does not behave as the original does.
    Differs,
    /// The search is too long to follow to its end.
    TooLong,
    /// No variables behave like the pieces' positions.
    NoPositions,
    /// It searches for each piece by itself, and its two routes do not show the fault.
    Apart,
    /// The trace proves nothing wrong.
    Unproven,
}

/// A step, with the events that its cause is looked for from.
pub struct Found {
    pub step: Step,
    /// The position that the program was going on from.
    pub node: NodeId,
    /// The event at which it shows.
    pub event: EventId,
    pub focus: Focus,
}

/// A row or a column that a piece should not have.
pub struct WrongCoordinate {
    pub piece: Piece,
    /// The event that has it.
    pub holder: EventId,
    /// The program's own number for it.
    pub number: Option<i64>,
}

pub enum Focus {
    /// A wrong position is there at this moment, with these coordinates wrong.
    Position { moment: Moment, wrong: Vec<WrongCoordinate> },
    /// This test turned a move away.
    Test(EventId),
    /// This jump, test or loop's head ended the work too soon.
    Exit(EventId),
    /// No event is to blame more than the rest of the round.
    Round,
    /// This statement took a position for the win.
    Win(EventId),
    /// The answer was given here.
    Output(EventId),
}

/// One run, with what all the runs have shown of the program.
#[derive(Clone, Copy)]
pub struct Inquiry<'a> {
    pub judge: &'static Judge,
    pub search: &'a Search<'a>,
    pub tree: &'a Tree<'a>,
}

impl Inquiry<'_> {
    /// The step on the way to a wrong answer comes first, and then an illegal move outranks a missed one.
    pub fn first_wrong_step(self) -> Option<Found> {
        self.false_win()
            .or_else(|| self.illegal_move())
            .or_else(|| self.missed_move())
            .or_else(|| self.no_win())
            .or_else(|| self.wrong_slide())
    }

    /// The first wrong step, and the first wrong move if that is another. A run that ends in the
    /// right answer can still have the latter.
    pub fn wrong_steps(self) -> impl Iterator<Item = Found> {
        let is_wrong = self.tree.run.answer != Some(self.right_answer());
        let first = is_wrong.then(|| self.first_wrong_step()).flatten();
        first.into_iter().chain(self.illegal_move().or_else(|| self.wrong_slide()))
    }

    /// The number that the judge wants.
    pub fn right_answer(self) -> i64 {
        self.judge.number(State::start(self.tree.board).best_total())
    }

    fn found(
        self,
        node: NodeId,
        last: Option<Move>,
        kind: StepKind,
        shows_at: EventId,
        focus: Focus,
    ) -> Found {
        let mut plan = self.tree.play(node);
        plan.moves.extend(last);
        let (tree, trace) = (self.tree, self.tree.trace);
        let handovers = tree.path(node).into_iter().filter_map(|node| tree[node].handover);
        let grounds = handovers
            .fold(Grounds::new(trace, shows_at), |all, handover| all.and(trace, handover.event));
        let step = Step {
            board: tree.board.clone(),
            plan,
            kind,
            quote: Quote::at(trace, shows_at),
            grounds,
            routes_apart: false,
        };
        Found { step, node, event: shows_at, focus }
    }
}
