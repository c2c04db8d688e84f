//! Tilt mazes: drop every red marble into a hole, and no blue one.
//!
//! [`Board::tilt`] states the rules, and [`Board::solve`] finds a shortest plan.

pub(crate) mod bitboard;
mod board;
mod count;
pub(crate) mod distance_table;
mod large;
pub(crate) mod layout;
mod plan;
mod rules;
mod slides;
pub(crate) mod small;
mod solve;

pub use board::{Board, Tile};
pub use plan::{Plan, Replay, Violation};
pub use rules::{Marble, Position};
