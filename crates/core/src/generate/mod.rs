//! Boards to order: of an exact length, the hardest to be found, or all that there are.

mod any_board;
mod boards;
mod every;
mod hardest;
mod layouts;
mod order;
mod walk;

pub use boards::{Boards, Shortfall};
pub use every::every_board;
pub use order::{Order, OrderError, Target};
