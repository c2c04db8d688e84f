//! The state of a game. It knows nothing of keys or the screen.

use std::collections::VecDeque;
use std::time::Duration;

use tiltcart_core::{Cell, Direction, Limits, Outcome};
use tiltcart_problem::{Board, Move, Piece, Plan, Rule, State};

use crate::playback::{self, Scene, opening_scene};
use crate::{Message, terms};

/// A large board must not freeze the game, so its outlook may be unknown.
const THOUGHT: Duration = Duration::from_millis(300);

/// Something that the player does.
#[derive(Clone, Copy)]
pub enum Action {
    /// Slides the pieces, or steers the one whose turn it is.
    Move(Direction),
    /// Takes a move back.
    Undo,
    /// Goes back to the start.
    Restart,
    /// Asks for the next move.
    Hint,
    /// Starts or stops watching the solution.
    Watch,
}

struct Moment {
    state: State,
    scene: Scene,
    /// A shortest way on from here.
    outlook: Outcome<VecDeque<Move>>,
}

/// A board being played.
pub struct Game {
    /// The board.
    pub board: Board,
    /// Never empty: the first is the start.
    history: Vec<Moment>,
    /// The first piece's step, while the second's is still to be chosen.
    pending: Option<Direction>,
    /// What the last action led to, and the cells that it concerns.
    notice: Option<(Message, Vec<Cell>)>,
    is_watching: bool,
}

impl Game {
    /// Starts a game, after looking for its solution for up to `time`.
    pub fn new(board: Board, time: Duration) -> Self {
        let state = State::start(&board);
        let start = Moment { outlook: outlook(&state, time), scene: opening_scene(&board), state };
        Self { board, history: vec![start], pending: None, notice: None, is_watching: false }
    }

    fn now(&self) -> &Moment {
        &self.history[self.moves()]
    }

    /// How many moves have been made.
    pub fn moves(&self) -> usize {
        self.history.len() - 1
    }

    /// Where the pieces are.
    pub fn scene(&self) -> &Scene {
        &self.now().scene
    }

    /// The cells that the last refusal concerns.
    pub fn marks(&self) -> &[Cell] {
        self.notice.as_ref().map_or(&[], |(_, marks)| marks)
    }

    /// The least cost of a win from the start, if that is known.
    fn best(&self) -> Option<usize> {
        let Moment { state, outlook: Outcome::Solved(moves), .. } = &self.history[0] else {
            return None;
        };
        Some(
            state.total_after(&Plan { problem: self.board.problem(), moves: moves.clone().into() }),
        )
    }

    /// The moves or the cost so far, beside the least if that is known.
    pub fn score(&self) -> Message {
        let (problem, spent) = (self.board.problem(), self.now().state.cost());
        match self.best() {
            Some(best) if problem.counts_moves() => say!("play-score", moves = spent, best = best),
            Some(best) => {
                let [spent, best] = [spent, best].map(|cost| terms::amount(problem, cost));
                say!("play-cost", spent = spent, best = best)
            }
            None => say!("play-score-alone", moves = self.moves()),
        }
    }

    /// Whether it is solved.
    pub fn is_won(&self) -> bool {
        matches!(&self.now().outlook, Outcome::Solved(steps) if steps.is_empty())
    }

    /// Whether the last move was refused, or no win is left.
    pub fn is_in_trouble(&self) -> bool {
        self.now().outlook == Outcome::Unsolvable || !self.marks().is_empty()
    }

    /// The piece that the next arrow key moves, if they step.
    fn piece_to_move(&self) -> Option<Piece> {
        let (problem, cells) = (self.board.problem(), &self.now().state.position().cells);
        let is_free =
            |&piece: &Piece| !problem.slides() && !self.board.is_parked(piece, cells[piece.0]);
        problem.each_piece().filter(is_free).nth(usize::from(self.pending.is_some()))
    }

    /// The cell to keep in view.
    pub fn focus(&self) -> Cell {
        let scene = self.scene();
        let first = scene.iter().find(|token| !token.dropped && token.colour == scene[0].colour);
        self.piece_to_move().map(|piece| &scene[piece.0]).or(first).unwrap_or(&scene[0]).cell()
    }

    /// What to tell the player, most pressing first.
    pub fn status(&self) -> Vec<Message> {
        let state = match &self.now().outlook {
            _ if self.is_won() && self.best() == Some(self.now().state.cost()) => {
                Some(say!("play-perfect").about(self.board.problem()))
            }
            _ if self.is_won() => {
                Some(say!("play-won", moves = terms::length(&self.board, self.now().state.play())))
            }
            Outcome::Unsolvable if self.moves() == 0 => Some(say!("no-right-play")),
            Outcome::Unsolvable => Some(say!("play-stuck")),
            _ if self.is_watching => Some(say!("play-watching")),
            _ => None,
        };
        let problem = self.board.problem();
        let mover = self.piece_to_move().filter(|_| !self.is_watching);
        let prompt = mover.map(|_| match self.pending {
            Some(first) => {
                say!("play-choose-second", first = terms::direction(first)).about(problem)
            }
            None => say!("play-choose", piece = terms::subject(problem, mover)).about(problem),
        });
        self.notice.iter().map(|(text, _)| text.clone()).chain(state).chain(prompt).collect()
    }

    /// Does what the player asks, or says why not in the status.
    pub fn act(&mut self, action: Action) {
        self.notice = None;
        if std::mem::take(&mut self.is_watching) && matches!(action, Action::Watch) {
            return;
        }
        match action {
            Action::Move(_) | Action::Hint if self.is_won() => {}
            Action::Move(direction) => self.steer(direction),
            Action::Undo if self.pending.take().is_some() => {}
            Action::Undo => self.history.truncate(self.moves().max(1)),
            Action::Restart => self.restart(),
            Action::Hint => self.hint(),
            Action::Watch => {
                if self.next_step().is_none() && self.best().is_some() {
                    self.restart();
                }
                (self.pending, self.is_watching) = (None, self.next_step().is_some());
                if !self.is_watching {
                    self.hint();
                }
            }
        }
    }

    /// Plays one move of the solution, if it is being watched.
    pub fn tick(&mut self) {
        if let Some(step) = self.next_step().filter(|_| self.is_watching) {
            self.make(step);
        }
        self.is_watching &= !self.is_won();
    }

    fn restart(&mut self) {
        self.history.truncate(1);
        self.pending = None;
    }

    fn next_step(&self) -> Option<Move> {
        if let Outcome::Solved(steps) = &self.now().outlook { steps.front().copied() } else { None }
    }

    fn hint(&mut self) {
        self.pending = None;
        let hint = match self.next_step().map(Move::ways).as_deref() {
            Some(&[first, second]) => {
                say!("play-hint-steps", first = terms::way(first), second = terms::way(second))
            }
            Some(ways) => say!("play-hint-slide", direction = terms::way(ways[0])),
            None if self.now().outlook == Outcome::Unsolvable => return,
            None => say!("play-no-hint"),
        };
        self.notice = Some((hint.about(self.board.problem()), Vec::new()));
    }

    fn steer(&mut self, direction: Direction) {
        let (mover, first) = (self.piece_to_move(), self.pending.take());
        let way = |piece| if Some(piece) == mover { Some(direction) } else { first };
        let played = mover
            .map_or(Move::Slide(direction), |_| Move::Steps(self.board.problem().by_piece(way)));
        // The first piece's step is sound by itself if all that the move lacks is the second's.
        match self.now().state.clone().advance(played) {
            Err(breach) if breach.rule == Rule::Waits && breach.piece > mover => {
                self.pending = Some(direction);
            }
            _ => self.make(played),
        }
    }

    fn make(&mut self, played: Move) {
        let Moment { state: before, scene, outlook: known } = self.now();
        let mut state = before.clone();
        let scene = match playback::play(&mut state, scene.clone(), played) {
            Ok(_) if state == *before => Err((say!("play-nothing-moves"), Vec::new())),
            Ok(scene) => Ok(scene),
            Err(illegal) => Err((say!("play-illegal", reason = illegal.reason), illegal.marks)),
        };
        let outlook = || match known {
            Outcome::Solved(moves) if moves.front() == Some(&played) => {
                Outcome::Solved(moves.iter().skip(1).copied().collect())
            }
            Outcome::Unsolvable => Outcome::Unsolvable,
            _ => outlook(&state, THOUGHT),
        };
        match scene.map(|scene| (scene, outlook())) {
            Ok((scene, outlook)) => self.history.push(Moment { state, scene, outlook }),
            Err(refusal) => self.notice = Some(refusal),
        }
    }
}

fn outlook(state: &State, time: Duration) -> Outcome<VecDeque<Move>> {
    state.shortest(&Limits::new().time(time)).map(|plan| plan.moves.into())
}
