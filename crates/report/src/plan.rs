//! A plan for either puzzle.

use serde::{Serialize, Serializer};
use tiltcart_core::{Direction, Kind, Limits, Outcome, Puzzle, carts, tilt};

use crate::writer::printable;
use crate::{Message, Value};

/// A plan for either puzzle.
#[derive(Clone, Debug)]
pub enum Plan {
    /// Some tilts.
    Tilt(tilt::Plan),
    /// A route for each cart.
    Carts(carts::Plan),
}

impl Plan {
    /// A shortest plan.
    pub fn shortest(puzzle: &Puzzle, limits: &Limits) -> Outcome<Self> {
        match puzzle {
            Puzzle::Tilt(board) => board.solve(limits).map(Self::Tilt),
            Puzzle::Carts(maze) => maze.solve(limits).map(Self::Carts),
        }
    }

    /// The plan with no moves.
    pub fn empty(kind: Kind) -> Self {
        if kind == Kind::Tilt {
            Self::Tilt(tilt::Plan::default())
        } else {
            Self::Carts(carts::Plan::new([[], []]))
        }
    }

    /// Reads the words of a command line: one for a tilt board, and one for each cart.
    pub fn parse(kind: Kind, words: &[String]) -> Result<Self, Message> {
        let read = |word: &String| {
            word.parse::<tilt::Plan>().map_err(|error| {
                let start: String = word.chars().take(40).collect();
                say!(
                    "plan-bad-letter",
                    plan = printable(&start),
                    column = error.column,
                    letter = printable(&error.found.to_string())
                )
            })
        };
        match (kind, words) {
            (Kind::Tilt, [tilts]) => read(tilts).map(Self::Tilt),
            (Kind::Tilt, _) => Err(say!("plan-wants-one", found = words.len())),
            (Kind::Carts, [red, blue]) => Ok(Self::Carts(carts::Plan::new(
                [read(red)?, read(blue)?].map(|route| route.tilts().to_vec()),
            ))),
            (Kind::Carts, _) => Err(say!("plan-wants-two", found = words.len())),
        }
    }

    /// Which puzzle it is for.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Tilt(_) => Kind::Tilt,
            Self::Carts(_) => Kind::Carts,
        }
    }

    /// How many tilts or turns it takes.
    pub fn moves(&self) -> usize {
        match self {
            Self::Tilt(plan) => plan.moves(),
            Self::Carts(plan) => plan.moves(),
        }
    }

    /// The tilt, or each cart's step, of one move counted from 0.
    pub fn step(&self, index: usize) -> Vec<Option<Direction>> {
        match self {
            Self::Tilt(plan) => vec![plan.tilts().get(index).copied()],
            Self::Carts(plan) => plan.turn(index),
        }
    }
}

fn letters(route: &[Direction]) -> String {
    route.iter().map(ToString::to_string).collect()
}

impl From<&Plan> for Value {
    fn from(plan: &Plan) -> Self {
        match plan {
            Plan::Tilt(plan) => plan.to_string().into(),
            Plan::Carts(plan) => {
                // As a letter, `R` would mean both red and right.
                let arrows = |route: &[Direction]| {
                    route.iter().map(|&way| ['↑', '↓', '←', '→'][way as usize]).collect::<String>()
                };
                let mut routes = plan.routes().map(arrows);
                let mut next = || routes.next().unwrap_or_default();
                say!("routes", red = next(), blue = next()).into()
            }
        }
    }
}

impl Serialize for Plan {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Tilt(plan) => serializer.collect_str(plan),
            Self::Carts(plan) => serializer.collect_seq(plan.routes().map(letters)),
        }
    }
}
