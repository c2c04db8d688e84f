//! A plan played out, in terms that every kind of picture shares.

use tiltcart_core::{Cell, Colour, Direction, Puzzle, carts, tilt};

use crate::{Message, Plan, terms};

/// A marble or a cart at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    /// Its colour.
    pub colour: Colour,
    /// The cells behind it, ending with its own: a cart's whole track, or a marble's last roll.
    pub trail: Vec<Cell>,
    /// Whether it has dropped into a hole.
    pub dropped: bool,
}

impl Token {
    /// Where it is.
    pub fn cell(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }
}

/// Every piece, in an order that holds throughout a game.
pub type Scene = Vec<Token>;

/// A scene with its name, and the cells where a rule is broken.
#[derive(Clone)]
pub struct Frame {
    /// Its name.
    pub label: Message,
    /// The pieces.
    pub scene: Scene,
    /// The cells to mark.
    pub marks: Vec<Cell>,
}

pub(crate) const CART_COLOURS: [Colour; 2] = [Colour::Red, Colour::Blue];

/// The cells from one to another, or just the last if they are not in line.
pub fn straight_trail(from: Cell, to: Cell) -> Vec<Cell> {
    let toward = |at: usize, end: usize| at + usize::from(at < end) - usize::from(at > end);
    let next = |&at: &Cell| {
        (at != to).then(|| Cell::new(toward(at.row, to.row), toward(at.column, to.column)))
    };
    let first = if from.row == to.row || from.column == to.column { from } else { to };
    std::iter::successors(Some(first), next).collect()
}

/// The marbles after a tilt.
pub fn tilt_scene(before: &tilt::Position, after: &tilt::Position) -> Scene {
    let token = |(from, to): (&tilt::Marble, &tilt::Marble)| Token {
        colour: to.colour,
        trail: straight_trail(from.cell, to.cell),
        dropped: to.dropped,
    };
    before.marbles().iter().zip(after.marbles()).map(token).collect()
}

/// The carts and their tracks.
pub fn carts_scene(position: &carts::Position) -> Scene {
    position
        .tracks()
        .zip(CART_COLOURS)
        .map(|(track, colour)| Token { colour, trail: track.to_vec(), dropped: false })
        .collect()
}

/// The pieces before any move.
pub fn opening_scene(puzzle: &Puzzle) -> Scene {
    match puzzle {
        Puzzle::Tilt(board) => tilt_scene(board.start(), board.start()),
        Puzzle::Carts(maze) => carts_scene(&maze.start()),
    }
}

/// A move that breaks a rule.
pub struct IllegalMove {
    /// The rule's name for scripts.
    pub id: &'static str,
    /// The rule, for people.
    pub reason: Message,
    /// What to draw for it.
    pub scene: Scene,
    /// Where it goes wrong.
    pub marks: Vec<Cell>,
}

impl IllegalMove {
    /// A tilt that drops blue, or that comes after the win.
    pub fn of_tilt(board: &tilt::Board, before: &tilt::Position, direction: Direction) -> Self {
        if before.is_won() {
            return Self {
                id: "already-won",
                reason: say!("rule-already-won"),
                scene: tilt_scene(before, before),
                marks: Vec::new(),
            };
        }
        let scene = tilt_scene(before, &board.tilt(before, direction));
        let marks = scene
            .iter()
            .filter(|marble| marble.dropped && marble.colour == Colour::Blue)
            .map(Token::cell)
            .collect();
        Self { id: "blue-drops", reason: say!("rule-blue-drops"), scene, marks }
    }

    /// A turn that the rules refuse.
    pub fn of_carts(before: &carts::Position, violation: carts::Violation) -> Self {
        use carts::Violation::{
            HitsWall, LeavesGoal, LeavesMaze, Revisits, SharedCell, Swap, Waits,
        };
        let mut scene = carts_scene(before);
        let here = |cart: usize| scene[cart].cell();
        let (id, cart, marks) = match violation {
            Waits(cart) => ("waits", cart, vec![here(cart)]),
            LeavesGoal(cart) => ("leaves-goal", cart, vec![here(cart)]),
            LeavesMaze(cart) => ("leaves-maze", cart, vec![here(cart)]),
            HitsWall(cart, cell) => ("hits-wall", cart, vec![cell]),
            Revisits(cart, cell) => ("revisits", cart, vec![cell]),
            SharedCell(cell) => ("shared-cell", 0, vec![cell]),
            Swap(first, second) => ("swap", 0, vec![first, second]),
            _ => ("illegal", 0, vec![here(0)]),
        };
        // Where the carts meet, the picture shows them doing so.
        let targets = match violation {
            SharedCell(cell) => vec![cell; 2],
            Swap(..) => vec![here(1), here(0)],
            _ => Vec::new(),
        };
        for (token, cell) in scene.iter_mut().zip(targets) {
            token.trail.extend((token.cell() != cell).then_some(cell));
        }
        let reason = say!(
            format!("rule-{id}"),
            cart = cart_name(cart),
            row = marks[0].row,
            column = marks[0].column
        );
        Self { id, reason, scene, marks }
    }
}

/// Red is cart 0, and blue is cart 1.
pub fn cart_name(cart: usize) -> Message {
    if cart == 0 { say!("red-cart") } else { say!("blue-cart") }
}

/// A plan, played out on its board.
pub struct Playback<'a> {
    /// The board.
    pub puzzle: &'a Puzzle,
    /// The plan.
    pub plan: &'a Plan,
    /// How many of the plan's moves are legal.
    pub moves: usize,
    /// Whether it wins.
    pub wins: bool,
    /// The first move that breaks a rule.
    pub illegal_move: Option<IllegalMove>,
    replay: EitherReplay,
}

enum EitherReplay {
    Tilt(tilt::Replay),
    Carts(carts::Replay),
}

impl<'a> Playback<'a> {
    /// Plays a plan that is for this kind of puzzle.
    pub fn new(puzzle: &'a Puzzle, plan: &'a Plan) -> Self {
        let (moves, wins, illegal_move, replay) = match (puzzle, plan) {
            (Puzzle::Tilt(board), Plan::Tilt(tilts)) => {
                let replay = board.replay(tilts);
                let illegal_move = replay.violation().map(|_| {
                    IllegalMove::of_tilt(board, replay.end(), tilts.tilts()[replay.moves()])
                });
                (replay.moves(), replay.wins(), illegal_move, EitherReplay::Tilt(replay))
            }
            (Puzzle::Carts(maze), Plan::Carts(routes)) => {
                let replay = maze.replay(routes);
                let illegal_move = replay
                    .violation()
                    .map(|violation| IllegalMove::of_carts(replay.end(), violation));
                (replay.moves(), replay.wins(), illegal_move, EitherReplay::Carts(replay))
            }
            _ => unreachable!("a plan is solved or parsed for its own puzzle"),
        };
        Self { puzzle, plan, moves, wins, illegal_move, replay }
    }

    /// The start, and the scene after each legal move.
    pub fn scenes(&self) -> Box<dyn Iterator<Item = Scene> + '_> {
        match &self.replay {
            EitherReplay::Tilt(replay) => {
                let befores = replay.positions().take(1).chain(replay.positions());
                Box::new(
                    befores
                        .zip(replay.positions())
                        .map(|(before, after)| tilt_scene(&before, &after)),
                )
            }
            EitherReplay::Carts(replay) => {
                Box::new(replay.positions().map(|position| carts_scene(&position)))
            }
        }
    }

    /// The start, each legal move, and last any move that breaks a rule.
    pub fn frames(&self) -> impl Iterator<Item = Frame> + '_ {
        let legal = self.scenes().enumerate().map(|(moves, scene)| Frame {
            label: self.label(moves),
            scene,
            marks: Vec::new(),
        });
        legal.chain(self.illegal_move.iter().map(|illegal| Frame {
            label: join!(self.label(self.moves + 1), " !"),
            scene: illegal.scene.clone(),
            marks: illegal.marks.clone(),
        }))
    }

    /// A short name for the scene after this many moves, such as "3: left" or "turn 2".
    pub fn label(&self, moves: usize) -> Message {
        match moves.checked_sub(1).map(|index| self.plan.step(index)).as_deref() {
            None => say!("start"),
            Some(&[Some(tilt)]) => join!(format!("{moves}: "), terms::direction(tilt)),
            Some(_) => say!("turn-number", number = moves),
        }
    }

    /// How the plan ends.
    pub fn ending(&self) -> Message {
        let moves = terms::moves(self.plan.kind(), self.moves);
        match &self.illegal_move {
            Some(illegal) => {
                say!("check-illegal", number = self.moves + 1, reason = illegal.reason.clone())
            }
            None if self.wins => {
                say!("solved", moves = terms::in_moves(self.plan.kind(), self.moves))
            }
            None => say!("check-unfinished", moves = moves),
        }
    }
}
