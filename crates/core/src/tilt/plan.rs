//! A sequence of tilts, and its replay under the rules.

use std::fmt;
use std::str::FromStr;

use super::{Board, Position};
use crate::{Direction, PlanError};

/// Tilts in order. It parses from and prints as letters, such as `LDRDL`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plan {
    tilts: Vec<Direction>,
}

impl Plan {
    /// A plan of these tilts.
    pub fn new(tilts: Vec<Direction>) -> Self {
        Self { tilts }
    }

    /// The tilts.
    pub fn tilts(&self) -> &[Direction] {
        &self.tilts
    }

    /// How many tilts it takes.
    pub fn moves(&self) -> usize {
        self.tilts.len()
    }
}

impl FromStr for Plan {
    type Err = PlanError;

    fn from_str(text: &str) -> Result<Self, PlanError> {
        Direction::parse_all(text).map(Self::new)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tilts.iter().try_for_each(|tilt| tilt.fmt(f))
    }
}

/// A rule that a tilt breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// It drops a blue marble.
    #[error("a blue marble drops")]
    BlueDrops,
    /// It comes after the win.
    #[error("the puzzle is already won")]
    AlreadyWon,
}

/// A plan played up to its end, or up to the first tilt that breaks a rule.
#[derive(Clone, Debug)]
pub struct Replay {
    positions: Vec<Position>,
    violation: Option<Violation>,
}

impl Replay {
    /// The start, and the position after each legal tilt.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.positions.iter().cloned()
    }

    /// How many tilts were legal.
    pub fn moves(&self) -> usize {
        self.positions.len() - 1
    }

    /// The position after the last legal tilt.
    pub fn end(&self) -> &Position {
        &self.positions[self.moves()]
    }

    /// The rule that the next tilt breaks, if the plan has one more.
    pub fn violation(&self) -> Option<Violation> {
        self.violation
    }

    /// Whether the whole plan is legal and ends in a win.
    pub fn wins(&self) -> bool {
        self.violation.is_none() && self.end().is_won()
    }
}

impl Board {
    /// Plays a plan from the start. A tilt that moves nothing is legal.
    ///
    /// ```
    /// use tiltcart_core::tilt::{Board, Violation};
    ///
    /// let board: Board = "#####/#BOR#/#####".parse()?;
    /// let replay = board.replay(&"UR".parse()?);
    /// assert_eq!((replay.moves(), replay.violation()), (1, Some(Violation::BlueDrops)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(&self, plan: &Plan) -> Replay {
        let mut replay = Replay { positions: vec![self.start().clone()], violation: None };
        for &direction in plan.tilts() {
            let next = self.tilt(replay.end(), direction);
            if replay.end().is_won() {
                return Replay { violation: Some(Violation::AlreadyWon), ..replay };
            }
            if next.is_lost() {
                return Replay { violation: Some(Violation::BlueDrops), ..replay };
            }
            replay.positions.push(next);
        }
        replay
    }
}
