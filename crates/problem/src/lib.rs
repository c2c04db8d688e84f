//! What the engine asks of a problem, and the types that the two speak in. It holds no problem.
//!
//! Start at [`Problem`]. docs/adding-a-problem.md goes through one. This crate is internal to
//! tiltcart. Its API may change in any release.

pub mod generate;
mod model;
mod piece;
mod point;
mod problem;
pub mod read;
mod signs;
mod symmetry;

pub use model::Model;
pub use piece::{ByPiece, Landmark, Piece, PieceKind, Places};
pub use point::{Axis, Point};
pub use problem::board::{Board, Flaw, Tile};
pub use problem::case::Case;
pub use problem::fault::{Fault, Faults, Form, Mistakes, Modelled, Rarity, Remedy, Style};
pub use problem::judge::{Allowance, Entry, Judge, Output, Rows, Site};
pub use problem::layout::Layout;
pub use problem::plan::{Move, Plan};
pub use problem::rules::{Breach, NoWin, Position, Rule, Rules, Status};
pub use problem::search::cheapest_play;
pub use problem::state::State;
pub use problem::supply::{Boards, Cases, Condition, Load, LongBoards, Supply};
pub use problem::{Motion, Problem, Problems, hosted, judges_of};
pub use signs::{Likeness, Signs};
pub use symmetry::Symmetry;
