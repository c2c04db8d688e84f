//! Judges a run by its single moves, as a [`Tap`] shows them.
//!
//! With three faults no one edit puts a whole board right, but it does put single moves right.

use std::collections::VecDeque;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use tiltcart_problem::{Board, Places, Point, State};

use crate::flow::Value;
use crate::search::{Outset, Tap};

/// Only for speed: how many states of a run are played, and how many of a shortest play's at each move.
const MAX_STATES: usize = 600;
const MAX_ON_TRACK: usize = 200;

/// A board, with how many moves into a shortest play each position of one is.
pub struct Yardstick {
    board: Board,
    depths: HashMap<Places, usize>,
}

/// The moves of one run.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The positions that it reached by the rules.
    right: HashSet<Places>,
    /// The moves that are no moves, each with the position before it if that was printed.
    wrong: HashSet<(Option<Places>, Places)>,
    /// The moves that led to those.
    made: HashSet<(Option<Places>, Places)>,
    /// How many moves of a shortest play it made.
    reach: usize,
}

/// How the moves of an edited program differ from the program's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shift {
    /// How many wrong moves the program makes.
    pub wrong: usize,
    /// How many of those are gone.
    pub mended: usize,
    /// On how many boards it gets further along a shortest play.
    pub further: usize,
    /// How many wrong moves are new.
    pub fresh: usize,
    /// How many right positions are new.
    pub gained: usize,
    /// How many right positions it no longer reaches, although it should.
    pub lost: usize,
}

impl Yardstick {
    /// Solves the board.
    pub fn new(board: &Board) -> Self {
        let (start, mut depths) = (State::start(board), HashMap::default());
        let (best, mut level) = (start.best_total(), vec![start]);
        while best.is_some() && !level.is_empty() {
            depths.extend(level.iter().map(|own| (own.places(), own.play().moves.len())));
            let next = level.iter().flat_map(State::moves).map(|(_, after)| after);
            let on_track = next.unique_by(State::key).filter(|own| own.best_total() == best);
            level = on_track.take(MAX_ON_TRACK).collect();
        }
        Self { board: board.clone(), depths }
    }

    /// Judges what a tap printed: for each handover, a JSON list of the spot's number and its values.
    pub fn tally<'a>(&self, tap: &Tap, lines: impl Iterator<Item = &'a str>) -> Tally {
        let read = |line: &str| {
            let values: Vec<serde_json::Value> = serde_json::from_str(line).ok()?;
            let spot = tap.spots.get(usize::try_from(values.first()?.as_u64()?).ok()?)?;
            spot.read(&values.into_iter().skip(1).map(Value::new).collect_vec(), self.board.size())
        };
        self.judge(tap.outset, lines.filter_map(read))
    }

    /// Plays every move that was handed on and that the rules allow. The others are wrong.
    fn judge(
        &self,
        outset: Outset,
        moves: impl Iterator<Item = (Option<Places>, Places)>,
    ) -> Tally {
        let plain = |places| in_play(&self.board, places);
        let moves = moves.map(|(from, to)| (from.map(plain), plain(to)));
        let moves: HashSet<_> = moves.filter(|&(from, to)| from != Some(to)).collect();
        let mut queue = VecDeque::from(outset.states(&self.board));
        let mut seen: HashSet<_> = queue.iter().map(State::key).collect();
        let mut tally = Tally::default();
        while let Some(state) = queue.pop_front().filter(|_| seen.len() < MAX_STATES) {
            let (here, depth) = (plain(state.places()), state.play().moves.len());
            tally.right.insert(here);
            // Only a search that fails to see its win has any need to hand that on.
            if self.depths.get(&state.places()) == Some(&depth) && !state.is_won() {
                tally.reach = tally.reach.max(depth);
            }
            for (_, after) in state.moves() {
                let ways = [Some(here), None].map(|from| (from, plain(after.places())));
                let made = ways.into_iter().find(|own| moves.contains(own));
                tally.made.extend(made);
                // A search may end as it sees a waypoint, and another go on from there.
                if made.is_some() || after.is_at_waypoint() {
                    queue.extend(seen.insert(after.key()).then_some(after));
                }
            }
        }
        let is_wrong = |own: &(Option<Places>, Places)| {
            !tally.made.contains(own)
                && own.0.map_or(!tally.right.contains(&own.1), |from| tally.right.contains(&from))
        };
        let wrong =
            moves.into_iter().filter(|_| seen.len() < MAX_STATES).filter(is_wrong).collect();
        Tally { wrong, ..tally }
    }

    /// Whether an edit brought about the move between these places. One that moves nothing is not
    /// handed on, so it shows only in that a wrong move from there has gone.
    pub fn gains_move(&self, [before, after]: [&Tally; 2], places: [Places; 2]) -> bool {
        let [from, to] = places.map(|own| in_play(&self.board, own));
        if from == to {
            let mut gone = before.wrong.difference(&after.wrong);
            return gone.any(|own| own.0.is_none_or(|own| own == from));
        }
        let has =
            |tally: &Tally| [Some(from), None].iter().any(|&own| tally.made.contains(&(own, to)));
        !has(before) && has(after)
    }
}

/// A program may keep a piece that has dropped anywhere.
fn in_play(board: &Board, places: Places) -> Places {
    places.map(|at| if board.is_in_play(at) { at } else { Point::NOWHERE })
}

impl Tally {
    /// Whether nothing was seen of the search.
    pub fn is_empty(&self) -> bool {
        self.made.is_empty() && self.wrong.is_empty()
    }
}

impl Shift {
    /// Adds one board. A search that rightly ends at a win need not reach all that it did before.
    pub fn add(&mut self, before: &Tally, after: &Tally, has_won: bool) {
        self.wrong += before.wrong.len();
        self.mended += before.wrong.difference(&after.wrong).count();
        self.fresh += after.wrong.difference(&before.wrong).count();
        self.gained += after.right.difference(&before.right).count();
        self.further += usize::from(after.reach > before.reach);
        if !has_won {
            self.lost += before.right.difference(&after.right).count();
        }
    }

    /// Whether moves came right, and none went wrong. A search that gets further may meet another
    /// fault in the new positions. Wrong moves also go when a search is crippled, so unless right
    /// ones take their place, most have to go, and with no board `broken`.
    pub fn is_better(self, broken: usize) -> bool {
        let are_replaced = self.mended > 0 && 2 * self.gained >= self.mended;
        let are_skipped = self.mended > 0 && 2 * self.mended >= self.wrong && broken == 0;
        (are_replaced || are_skipped || self.further > 0)
            && self.lost == 0
            && self.fresh <= self.gained / 2
    }

    /// Whether it makes more wrong moves than it mends, or loses more right positions than it gains.
    pub fn is_worse(self) -> bool {
        self.fresh > self.mended + self.gained / 2 || self.lost > self.gained
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each move is red's cell before and after. Blue is walled in.
    fn tally(moves: &[[(i64, i64); 2]]) -> Tally {
        let board =
            tiltcart_problems::board("5 6\n######\n#R..##\n###.##\n#B#O##\n######\n").unwrap();
        let places =
            |(row, column)| Places::from_iter([Point { row, column }, Point { row: 3, column: 1 }]);
        Yardstick::new(&board)
            .judge(Outset::Start, moves.iter().map(|&[from, to]| (Some(places(from)), places(to))))
    }

    fn shift(before: &[[(i64, i64); 2]], after: &[[(i64, i64); 2]]) -> Shift {
        let mut shift = Shift::default();
        shift.add(&tally(before), &tally(after), false);
        shift
    }

    const RIGHT: [(i64, i64); 2] = [(1, 1), (1, 3)];
    const SHORT: [(i64, i64); 2] = [(1, 1), (1, 2)];

    #[test]
    fn only_the_first_wrong_move_of_a_play_counts_and_an_idle_one_never_does() {
        let own = tally(&[[(1, 1), (1, 1)], SHORT, [(1, 2), (3, 3)], RIGHT, [(1, 3), (3, 3)]]);
        assert_eq!((own.wrong.len(), own.made.len(), own.reach), (1, 2, 1));
    }

    #[test]
    fn a_move_that_comes_right_is_better_and_one_that_is_lost_is_worse() {
        assert!(shift(&[SHORT], &[RIGHT]).is_better(3));
        assert!(shift(&[RIGHT], &[SHORT]).is_worse());
        let crippled = shift(&[SHORT, RIGHT], &[]);
        assert!(crippled.is_worse() && !crippled.is_better(0));
    }

    #[test]
    fn an_edit_that_only_keeps_the_search_from_seeing_its_win_gets_no_further() {
        assert!(!shift(&[RIGHT], &[RIGHT, [(1, 3), (3, 3)]]).is_better(0));
    }

    #[test]
    fn moves_are_right_in_a_search_that_begins_at_a_lever_or_one_move_on() {
        let lever = ["SLOOE", "XXXXX", "XXXXX", "XXXXX", "XXXXX"].join("\n");
        for (judge, text, outset) in
            [("159993", &*lever, Outset::Start), ("1844", "[[1,1,1,1,1]]", Outset::AfterFirstMove)]
        {
            let problem = tiltcart_problems::judge(judge).map(|own| own.problem);
            let board = tiltcart_problems::board_for(text, problem).unwrap();
            let to = |column| (None, Places::from_iter([Point { row: 0, column }]));
            let own = Yardstick::new(&board).judge(outset, [2, 3].map(to).into_iter());
            assert_eq!((own.wrong.len(), own.reach), (0, 3), "{judge}");
        }
    }
}
