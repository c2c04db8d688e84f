//! Finds where a program that has played rightly draws the wrong conclusion.

use tiltcart_core::Puzzle;
use tiltcart_core::tilt::Tile;

use super::reader::read_both;
use super::replay::{Play, Replay};
use super::rules::{Places, point, tile};
use super::{Conclusion, SiteKind, Step, StepKind};

impl<'a> Replay<'a> {
    /// A win that the program counts, and that is none.
    pub fn false_win(&self) -> Option<Step> {
        self.wins
            .iter()
            .rev()
            .filter(|&&(node, event)| self.true_win(node, event).is_none())
            .find_map(|&(node, event)| {
                // If the program took the position up, the move that is in question is its parent's.
                let is_taken_up = self.plays[node].is_none();
                let from = if is_taken_up { self.tree.nodes[node].parent? } else { node };
                let play = self.plays[from].as_ref()?;
                let got = if is_taken_up {
                    Some(self.tree.nodes[node].places)
                } else {
                    self.candidate_at(node, event)
                };
                let drops_red = |places: Places| tile(self.tree.puzzle(), places[0]) == Tile::Hole;
                let moves = play.state.moves();
                if let Some((step, _)) =
                    moves.iter().find(|(_, state)| state.is_lost() && drops_red(state.places()))
                {
                    return Some(self.step(
                        play,
                        StepKind::WrongEnding(Conclusion::BlueDrops(step[0]?)),
                        event,
                    ));
                }
                match got.map(|got| (got, self.continued(play, got))) {
                    Some((got, None)) if self.looks_won(got) => {
                        self.illegal_step(play, from, got, event)
                    }
                    Some((_, Some(next))) if !self.anatomy.winning.is_empty() => {
                        Some(self.step(&next, StepKind::WrongEnding(Conclusion::NotWon), event))
                    }
                    None if !self.is_expanded[node] => {
                        Some(self.step(play, StepKind::WrongEnding(Conclusion::NotWon), event))
                    }
                    _ => None,
                }
            })
    }

    /// A true win, or the lack of one, that the program turns into the wrong number.
    pub fn wrong_number(&self) -> Option<Step> {
        let (judge, trace) = (self.anatomy.judge, self.tree.trace);
        let answer = trace.answer?;
        let wins = self
            .wins
            .iter()
            .filter_map(|&(node, event)| Some((self.true_win(node, event)?, event)));
        let ending = |play: &Play, conclusion, event| {
            Some(self.step(play, StepKind::WrongEnding(conclusion), event))
        };
        let Some((shortest, event)) = wins.clone().min_by_key(|win| win.0.moves.len()) else {
            let is_right =
                judge.number(trace.case.fewest) == judge.number(None) && self.wins.is_empty();
            let is_sure = is_right && trace.is_complete && !self.anatomy.winning.is_empty();
            return ending(
                self.plays.first()?.as_ref().filter(|_| is_sure)?,
                Conclusion::NoWin,
                self.last_word()?,
            );
        };
        let length = shortest.moves.len();
        if judge.max_moves().is_some_and(|cap| length > cap)
            && judge.number(trace.case.fewest) == judge.number(None)
        {
            return ending(&shortest, Conclusion::OverCap, event);
        }
        if let Some((longer, event)) = wins.rev().find(|win| win.0.moves.len() as i64 == answer) {
            return ending(&longer, Conclusion::NotShortest, event)
                .filter(|_| Some(length) == trace.case.fewest && trace.is_complete);
        }
        // A win that is counted and then given as "impossible" is lost on the way out.
        let event = if self.says_impossible() { self.last_word()? } else { event };
        ending(&shortest, Conclusion::Miscounted, event)
            .filter(|_| Some(length) == trace.case.fewest && trace.is_complete)
    }

    /// The winning play, if the program's win at this node is one.
    fn true_win(&self, node: usize, event: usize) -> Option<Play<'a>> {
        let play = self.plays[node].as_ref()?;
        if play.state.is_won() {
            return Some(play.clone());
        }
        // A cart's win that is seen before any move is tried is about the position itself.
        let tries_moves = matches!(self.tree.puzzle(), Puzzle::Tilt(_))
            || self.candidate_at(node, event).is_some();
        let (step, state) =
            play.state.moves().into_iter().find(|(_, state)| state.is_won() && tries_moves)?;
        Some(play.then(step, state))
    }

    /// The next position that the program was looking at, if it was looking at one.
    fn candidate_at(&self, node: usize, event: usize) -> Option<Places> {
        let mut earlier = self.tree.own_events(node).rev().skip_while(|(index, _)| *index > event);
        earlier.find_map(|(_, event)| {
            let candidates = &self.anatomy.candidates[event.site_id];
            let readers = candidates
                .both()
                .filter(|_| candidates.pieces.iter().flatten().any(|found| found.moves))?;
            read_both(readers, event, self.tree.puzzle().size()).filter(|_| self.is_expanded[node])
        })
    }

    fn looks_won(&self, places: Places) -> bool {
        match self.tree.puzzle() {
            Puzzle::Tilt(_) => tile(self.tree.puzzle(), places[0]) == Tile::Hole,
            Puzzle::Carts(maze) => maze.carts().iter().map(|cart| point(cart.goal)).eq(places),
        }
    }

    /// The last statement that gives the answer. A bare `return 0` after it is only the exit status.
    fn last_word(&self) -> Option<usize> {
        let events = &self.tree.trace.events;
        let is_program = matches!(self.tree.puzzle(), Puzzle::Tilt(_));
        events.iter().rposition(|event| match event.kind() {
            SiteKind::Return => !is_program || event.depth > 1 || !event.site.mentions.is_empty(),
            kind => kind == SiteKind::Statement,
        })
    }
}
