//! Cart mazes: bring each cart to its goal, moving all of them every turn.
//!
//! [`Maze::turn`] states the rules, and [`Maze::solve`] finds a shortest plan.

mod large;
mod maze;
mod plan;
mod rules;
pub(crate) mod small;
mod solve;

pub use maze::{Cart, Maze};
pub use plan::{Plan, Replay};
pub use rules::{Position, Violation};
