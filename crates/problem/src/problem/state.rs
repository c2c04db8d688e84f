//! A game in progress.

use foldhash::HashSet;
use tiltcart_core::{Limits, Outcome};

use crate::{Board, Breach, Move, Places, Plan, Position, Rules, Status};

/// A position that legal play has reached, with that play. States are equal if their keys are.
#[derive(Clone, Debug)]
pub struct State {
    board: Board,
    position: Position,
    play: Plan,
    cost: usize,
}

impl State {
    /// Before any move.
    pub fn start(board: &Board) -> Self {
        let (position, play) = (board.problem().rules.start(board), Plan::empty(board.problem()));
        Self { board: board.clone(), position, play, cost: board.problem().rules.first_cost() }
    }

    fn rules(&self) -> &'static dyn Rules {
        self.board.problem().rules
    }

    /// The board that is played on.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the game stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that led here.
    pub fn play(&self) -> &Plan {
        &self.play
    }

    /// What a search has to tell this position from others by.
    pub fn key(&self) -> Position {
        self.rules().key(&self.position)
    }

    /// What the answer would be if the game were won here.
    pub fn cost(&self) -> usize {
        self.cost
    }

    /// Where the pieces are.
    pub fn places(&self) -> Places {
        self.position.places()
    }

    /// Whether a program that has the pieces in these places has them as they are here.
    pub fn is_at(&self, places: Places) -> bool {
        let is_out = |at| !self.board.is_in_play(at);
        let mut pairs = self.places().into_iter().zip(places);
        pairs.all(|(own, other)| own == other || (is_out(own) && is_out(other)))
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        self.rules().status(&self.board, &self.position)
    }

    /// Whether it is won.
    pub fn is_won(&self) -> bool {
        self.status() == Status::Won
    }

    /// Why it is lost, if it is.
    pub fn loss(&self) -> Option<Breach> {
        if let Status::Lost(breach) = self.status() { Some(breach) } else { None }
    }

    /// Whether it is lost.
    pub fn is_lost(&self) -> bool {
        self.loss().is_some()
    }

    /// Whether it is won or lost.
    pub fn is_over(&self) -> bool {
        self.status() != Status::Open
    }

    /// Makes a move, even if the game is over.
    ///
    /// # Errors
    /// If the rules forbid it. The state is then unchanged.
    pub fn advance(&mut self, played: Move) -> Result<(), Breach> {
        let cost = self.rules().cost(&self.position, played);
        self.rules().advance(&self.board, &mut self.position, played)?;
        self.play.moves.push(played);
        self.cost += cost;
        Ok(())
    }

    /// What a move leads to, if it can be made.
    pub fn after(&self, played: Move) -> Option<Self> {
        let mut next = (!self.is_over()).then(|| self.clone())?;
        next.advance(played).ok().map(|()| next)
    }

    /// Every move that can be made and what it leads to, those that lose included.
    pub fn moves(&self) -> Vec<(Move, Self)> {
        self.results(Move::all(self.board.problem())).collect()
    }

    /// The moves that lead to where a program has the pieces.
    pub fn moves_to(&self, places: Places) -> Vec<(Move, Self)> {
        let (problem, own) = (self.board.problem(), self.places());
        let steps =
            || Move::Steps(problem.by_piece(|piece| own[piece].direction_to(places[piece])));
        let tried = if problem.slides() { Move::all(problem) } else { vec![steps()] };
        self.results(tried).filter(|(_, state)| state.is_at(places)).collect()
    }

    fn results(&self, moves: Vec<Move>) -> impl Iterator<Item = (Move, Self)> {
        moves.into_iter().filter_map(|played| Some((played, self.after(played)?)))
    }

    /// A cheapest way to win from here.
    pub fn shortest(&self, limits: &Limits) -> Outcome<Plan> {
        match self.status() {
            Status::Open => self.rules().shortest(self, limits),
            Status::Won => Outcome::Solved(Plan::empty(self.board.problem())),
            Status::Lost(_) => Outcome::Unsolvable,
        }
    }

    /// The cost so far, and that of some legal moves from here.
    pub fn total_after(&self, plan: &Plan) -> usize {
        let mut end = self.clone();
        let _ = plan.moves.iter().try_for_each(|&played| end.advance(played));
        end.cost
    }

    /// Whether a piece is on a cell that has to be visited on the way to the goal.
    pub fn is_at_waypoint(&self) -> bool {
        self.board.waypoints().any(|waypoint| self.position.cells.contains(&waypoint))
    }

    /// The least that a whole game costs, if it is to pass through here.
    pub fn best_total(&self) -> Option<usize> {
        self.shortest(&Limits::new()).solved().map(|plan| self.total_after(&plan))
    }

    /// This and the states that follow from it, nearest first, up to about `most`.
    pub fn reachable(self, most: usize) -> Vec<Self> {
        let mut seen = HashSet::from_iter([self.key()]);
        let (mut found, mut next) = (vec![self], 0);
        while next < found.len() && found.len() < most {
            let after = found[next].moves().into_iter().map(|(_, state)| state);
            found.extend(after.filter(|state| seen.insert(state.key())));
            next += 1;
        }
        found
    }
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.position.cells == other.position.cells && self.key() == other.key()
    }
}
