//! Chooses the search that suits a board.

use super::{Board, Plan, Position, Tile, count, large, small};
use crate::limits::Meter;
use crate::{Limits, Outcome};

impl Board {
    /// Finds a shortest plan, or proves that there is none. A board always gets the same plan.
    pub fn solve(&self, limits: &Limits) -> Outcome<Plan> {
        self.search(self.start(), limits)
    }

    /// Like [`Self::solve`], from a position reached in play.
    ///
    /// ```
    /// use tiltcart_core::{Direction, Limits, tilt::Board};
    ///
    /// let board: Board = "#####/#R..#/#B#O#/#####".parse()?;
    /// let position = board.tilt(board.start(), Direction::Right);
    /// let rest = board.solve_from(&position, &Limits::new()).solved().unwrap();
    /// assert_eq!(rest.tilts(), [Direction::Down]);
    /// # Ok::<(), tiltcart_core::text::ReadError>(())
    /// ```
    ///
    /// # Panics
    /// If the position comes from another board, and has a marble off this one's floor.
    pub fn solve_from(&self, position: &Position, limits: &Limits) -> Outcome<Plan> {
        let fits = position.marbles().iter().all(|m| m.dropped || self.tile(m.cell) == Tile::Floor);
        assert!(fits, "the position belongs to another board");
        if position.is_lost() {
            Outcome::Unsolvable
        } else if position.is_won() {
            Outcome::Solved(Plan::default())
        } else {
            self.search(position, limits)
        }
    }

    /// How many different shortest plans there are. `u128::MAX` stands for that many or more.
    ///
    /// ```
    /// use tiltcart_core::{Limits, Outcome, tilt::Board};
    ///
    /// let board: Board = "R./.O".parse()?;
    /// assert_eq!(board.count_plans(&Limits::new()), Outcome::Solved(2));
    /// # Ok::<(), tiltcart_core::text::ReadError>(())
    /// ```
    pub fn count_plans(&self, limits: &Limits) -> Outcome<u128> {
        Meter::run(limits, |meter| count::shortest_plans(self, meter))
    }

    fn search(&self, position: &Position, limits: &Limits) -> Outcome<Plan> {
        small::solve(self, position, limits.max_moves)
            .unwrap_or_else(|| Meter::run(limits, |meter| large::solve(self, position, meter)))
    }
}
