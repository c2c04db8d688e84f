//! Chooses the search that suits a maze.

use super::{Maze, Plan, Position, large, small};
use crate::limits::Meter;
use crate::{Cell, Limits, Outcome};

impl Maze {
    /// Finds a shortest plan, or proves that there is none. A maze always gets the same plan.
    ///
    /// ```
    /// use tiltcart_core::{Limits, Outcome, carts::Maze};
    ///
    /// let maze: Maze = "[[1,2,4,3]]".parse()?;
    /// assert_eq!(maze.solve(&Limits::new()), Outcome::Unsolvable);
    /// # Ok::<(), tiltcart_core::text::ReadError>(())
    /// ```
    pub fn solve(&self, limits: &Limits) -> Outcome<Plan> {
        let [red, blue] = self.carts;
        self.search([&[red.start], &[blue.start]], limits)
    }

    /// Like [`Self::solve`], from a position reached in play. The carts' tracks still bind them.
    ///
    /// # Panics
    /// If the position comes from another maze, and has a track off this one's floor.
    pub fn solve_from(&self, position: &Position, limits: &Limits) -> Outcome<Plan> {
        let fits = position.tracks().flatten().all(|&cell| !self.is_wall(cell));
        assert!(fits, "the position belongs to another maze");
        if self.is_won(position) {
            return Outcome::Solved(Plan::new([[], []]));
        }
        self.search([&position.tracks[0], &position.tracks[1]], limits)
    }

    /// How many different shortest plans there are. `u128::MAX` stands for that many or more.
    ///
    /// The cart that is not the slower may take any route that arrives in time, and each counts.
    pub fn count_plans(&self, limits: &Limits) -> Outcome<u128> {
        Meter::run(limits, |meter| large::count_plans(self, meter))
    }

    fn search(&self, tracks: [&[Cell]; 2], limits: &Limits) -> Outcome<Plan> {
        if self.size().area() <= small::MAX_CELLS {
            small::solve(self, tracks, limits.max_moves)
        } else {
            Meter::run(limits, |meter| large::solve(self, tracks, meter))
        }
    }
}
