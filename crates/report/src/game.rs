//! The state of a game. It knows nothing of keys or the screen.

use std::collections::VecDeque;
use std::time::Duration;

use tiltcart_core::{Cell, Direction, Limits, Outcome, Puzzle, carts, tilt};

use crate::playback::{IllegalMove, Scene, cart_name, carts_scene, opening_scene, tilt_scene};
use crate::{Message, Plan, terms};

/// A large board must not freeze the game, so its outlook may be unknown.
const THOUGHT: Duration = Duration::from_millis(300);

/// Something that the player does.
#[derive(Clone, Copy)]
pub enum Action {
    /// Tilts the board, or steers the cart whose turn it is.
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

/// The tilt, or each cart's step, of one move.
type Step = Vec<Option<Direction>>;

enum Position {
    Tilt(tilt::Position),
    Carts(carts::Position),
}

struct Moment {
    position: Position,
    scene: Scene,
    /// A shortest way on from here.
    outlook: Outcome<VecDeque<Step>>,
}

/// A board being played.
pub struct Game {
    /// The board.
    pub puzzle: Puzzle,
    /// Never empty: the first is the start.
    history: Vec<Moment>,
    /// Red's step, while blue's is still to be chosen.
    pending: Option<Direction>,
    /// What the last action led to, and the cells that it concerns.
    notice: Option<(Message, Vec<Cell>)>,
    is_watching: bool,
}

impl Game {
    /// Starts a game, after looking for its solution for up to `time`.
    pub fn new(puzzle: Puzzle, time: Duration) -> Self {
        let position = match &puzzle {
            Puzzle::Tilt(board) => Position::Tilt(board.start().clone()),
            Puzzle::Carts(maze) => Position::Carts(maze.start()),
        };
        let start = Moment {
            outlook: outlook(&puzzle, &position, time),
            scene: opening_scene(&puzzle),
            position,
        };
        Self { puzzle, history: vec![start], pending: None, notice: None, is_watching: false }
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
        self.notice.as_ref().map_or(&[], |notice| &notice.1)
    }

    /// The fewest moves from the start, if that is known.
    pub fn best(&self) -> Option<usize> {
        if let Outcome::Solved(steps) = &self.history[0].outlook { Some(steps.len()) } else { None }
    }

    /// Whether it is solved.
    pub fn is_won(&self) -> bool {
        matches!(&self.now().outlook, Outcome::Solved(steps) if steps.is_empty())
    }

    /// Whether the last move was refused, or no win is left.
    pub fn is_in_trouble(&self) -> bool {
        self.now().outlook == Outcome::Unsolvable || !self.marks().is_empty()
    }

    /// Which carts have yet to arrive. A tilt board has none.
    fn driving(&self) -> Vec<usize> {
        let Puzzle::Carts(maze) = &self.puzzle else { return Vec::new() };
        (0..maze.carts().len())
            .filter(|&cart| self.scene()[cart].cell() != maze.carts()[cart].goal)
            .collect()
    }

    /// The cart that the next arrow key moves.
    fn cart_to_move(&self) -> Option<usize> {
        self.driving().get(usize::from(self.pending.is_some())).copied()
    }

    /// The cell to keep in view.
    pub fn focus(&self) -> Cell {
        let red = self
            .scene()
            .iter()
            .find(|token| !token.dropped && token.colour == tiltcart_core::Colour::Red);
        self.cart_to_move()
            .map(|cart| &self.scene()[cart])
            .or(red)
            .unwrap_or(&self.scene()[0])
            .cell()
    }

    /// What to tell the player, most pressing first.
    pub fn status(&self) -> Vec<Message> {
        let state = match &self.now().outlook {
            _ if self.is_won() && self.best() == Some(self.moves()) => Some(say!("play-perfect")),
            _ if self.is_won() => {
                Some(say!("play-won", moves = terms::moves(self.puzzle.kind(), self.moves())))
            }
            Outcome::Unsolvable if self.moves() == 0 => Some(say!("no-right-play")),
            Outcome::Unsolvable => Some(say!("play-stuck")),
            _ if self.is_watching => Some(say!("play-watching")),
            _ => None,
        };
        let prompt =
            self.cart_to_move().filter(|_| !self.is_watching).map(|cart| match self.pending {
                Some(red) => say!("play-choose-blue", red = terms::direction(red)),
                None => say!("play-choose", cart = cart_name(cart)),
            });
        self.notice.iter().map(|notice| notice.0.clone()).chain(state).chain(prompt).collect()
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
            self.make(&step);
        }
        self.is_watching &= !self.is_won();
    }

    fn restart(&mut self) {
        self.history.truncate(1);
        self.pending = None;
    }

    fn next_step(&self) -> Option<Step> {
        if let Outcome::Solved(steps) = &self.now().outlook { steps.front().cloned() } else { None }
    }

    fn hint(&mut self) {
        self.pending = None;
        let name =
            |step: Option<Direction>| step.map_or_else(|| say!("direction-stay"), terms::direction);
        let hint = match self.next_step().as_deref() {
            Some(&[red, blue]) => say!("play-hint-carts", red = name(red), blue = name(blue)),
            Some(tilt) => say!("play-hint-tilt", direction = name(tilt[0])),
            None if self.now().outlook == Outcome::Unsolvable => return,
            None => say!("play-no-hint"),
        };
        self.notice = Some((hint, Vec::new()));
    }

    fn steer(&mut self, direction: Direction) {
        let step = match (self.cart_to_move(), self.pending.take()) {
            (None, _) => vec![Some(direction)],
            (Some(0), _) => vec![Some(direction), None],
            (Some(_), red) => vec![red, Some(direction)],
        };
        // Red's step is sound by itself if all that the turn lacks is blue's.
        if let (Puzzle::Carts(maze), Position::Carts(position)) =
            (&self.puzzle, &self.now().position)
            && maze.turn(position, &step) == Err(carts::Violation::Waits(1))
        {
            self.pending = Some(direction);
        } else {
            self.make(&step);
        }
    }

    fn make(&mut self, step: &Step) {
        match self.after(step) {
            Ok((position, scene)) => {
                let outlook = match &self.now().outlook {
                    Outcome::Solved(steps) if steps.front() == Some(step) => {
                        Outcome::Solved(steps.iter().skip(1).cloned().collect())
                    }
                    Outcome::Unsolvable => Outcome::Unsolvable,
                    _ => outlook(&self.puzzle, &position, THOUGHT),
                };
                self.history.push(Moment { position, scene, outlook });
            }
            Err(refusal) => self.notice = Some(refusal),
        }
    }

    fn after(&self, step: &Step) -> Result<(Position, Scene), (Message, Vec<Cell>)> {
        let refusal = |illegal_move: IllegalMove| {
            (say!("play-illegal", reason = illegal_move.reason), illegal_move.marks)
        };
        match (&self.puzzle, &self.now().position, step[0]) {
            (Puzzle::Tilt(board), Position::Tilt(before), Some(direction)) => {
                match board.tilt(before, direction) {
                    next if next.is_lost() => {
                        Err(refusal(IllegalMove::of_tilt(board, before, direction)))
                    }
                    next if next == *before => Err((say!("play-nothing-moves"), Vec::new())),
                    next => Ok((Position::Tilt(next.clone()), tilt_scene(before, &next))),
                }
            }
            (Puzzle::Carts(maze), Position::Carts(before), _) => match maze.turn(before, step) {
                Ok(next) => Ok((Position::Carts(next.clone()), carts_scene(&next))),
                Err(violation) => Err(refusal(IllegalMove::of_carts(before, violation))),
            },
            _ => unreachable!("a game's positions and steps are its own puzzle's"),
        }
    }
}

fn outlook(puzzle: &Puzzle, position: &Position, time: Duration) -> Outcome<VecDeque<Step>> {
    let limits = Limits::new().time(time);
    let plan = match (puzzle, position) {
        (Puzzle::Tilt(board), Position::Tilt(position)) => {
            board.solve_from(position, &limits).map(Plan::Tilt)
        }
        (Puzzle::Carts(maze), Position::Carts(position)) => {
            maze.solve_from(position, &limits).map(Plan::Carts)
        }
        _ => unreachable!("a game's positions are its own puzzle's"),
    };
    plan.map(|plan| (0..plan.moves()).map(|index| plan.step(index)).collect())
}
