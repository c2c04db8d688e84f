//! A plan played out, in terms that every kind of picture shares.

use tiltcart_core::{Cell, Colour, Direction, Puzzle, carts, tilt};

use crate::messages::Message;
use crate::plan::Plan;

/// A marble or a cart at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Actor {
    pub colour: Colour,
    /// The cells behind it, ending with its own: a cart's whole track, or a marble's last roll.
    pub trail: Vec<Cell>,
    pub dropped: bool,
}

impl Actor {
    pub fn cell(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }
}

/// Every actor, in an order that holds throughout a game.
pub type Scene = Vec<Actor>;

pub const CART_COLOURS: [Colour; 2] = [Colour::Red, Colour::Blue];

pub fn tilt_scene(before: &tilt::Position, after: &tilt::Position) -> Scene {
    let actor = |(from, to): (&tilt::Marble, &tilt::Marble)| {
        let toward = |at: usize, end: usize| at + usize::from(at < end) - usize::from(at > end);
        let next = |&at: &Cell| {
            (at != to.cell)
                .then(|| Cell::new(toward(at.row, to.cell.row), toward(at.column, to.cell.column)))
        };
        Actor {
            colour: to.colour,
            trail: std::iter::successors(Some(from.cell), next).collect(),
            dropped: to.dropped,
        }
    };
    before.marbles().iter().zip(after.marbles()).map(actor).collect()
}

pub fn carts_scene(position: &carts::Position) -> Scene {
    position
        .tracks()
        .zip(CART_COLOURS)
        .map(|(track, colour)| Actor { colour, trail: track.to_vec(), dropped: false })
        .collect()
}

pub fn opening_scene(puzzle: &Puzzle) -> Scene {
    match puzzle {
        Puzzle::Tilt(board) => tilt_scene(board.start(), board.start()),
        Puzzle::Carts(maze) => carts_scene(&maze.start()),
    }
}

/// A move that breaks a rule.
pub struct Breach {
    /// The rule's name for scripts.
    pub id: &'static str,
    pub reason: Message,
    pub scene: Scene,
    /// Where it goes wrong.
    pub marks: Vec<Cell>,
}

impl Breach {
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
            .map(Actor::cell)
            .collect();
        Self { id: "blue-drops", reason: say!("rule-blue-drops"), scene, marks }
    }

    pub fn of_carts(before: &carts::Position, violation: carts::Violation) -> Self {
        use carts::Violation::{
            HitsWall, LeavesGoal, LeavesMaze, Revisits, SharedCell, Swap, Waits,
        };
        let scene = carts_scene(before);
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
        let reason = say!(
            format!("rule-{id}"),
            cart = cart_name(cart),
            row = marks[0].row + 1,
            column = marks[0].column + 1
        );
        Self { id, reason, scene, marks }
    }
}

pub fn cart_name(cart: usize) -> Message {
    if cart == 0 { say!("red-cart") } else { say!("blue-cart") }
}

pub struct Story<'a> {
    pub puzzle: &'a Puzzle,
    pub plan: &'a Plan,
    /// How many of the plan's moves are legal.
    pub moves: usize,
    pub wins: bool,
    pub breach: Option<Breach>,
    replay: Replay,
}

enum Replay {
    Tilt(tilt::Replay),
    Carts(carts::Replay),
}

impl<'a> Story<'a> {
    pub fn new(puzzle: &'a Puzzle, plan: &'a Plan) -> Self {
        let (moves, wins, breach, replay) = match (puzzle, plan) {
            (Puzzle::Tilt(board), Plan::Tilt(tilts)) => {
                let replay = board.replay(tilts);
                let breach = replay
                    .violation()
                    .map(|_| Breach::of_tilt(board, replay.end(), tilts.tilts()[replay.moves()]));
                (replay.moves(), replay.wins(), breach, Replay::Tilt(replay))
            }
            (Puzzle::Carts(maze), Plan::Carts(routes)) => {
                let replay = maze.replay(routes);
                let breach =
                    replay.violation().map(|violation| Breach::of_carts(replay.end(), violation));
                (replay.moves(), replay.wins(), breach, Replay::Carts(replay))
            }
            _ => unreachable!("a plan is solved or parsed for its own puzzle"),
        };
        Self { puzzle, plan, moves, wins, breach, replay }
    }

    /// The start, and the scene after each legal move.
    pub fn scenes(&self) -> Box<dyn Iterator<Item = Scene> + '_> {
        match &self.replay {
            Replay::Tilt(replay) => {
                let befores = replay.positions().take(1).chain(replay.positions());
                Box::new(
                    befores
                        .zip(replay.positions())
                        .map(|(before, after)| tilt_scene(&before, &after)),
                )
            }
            Replay::Carts(replay) => {
                Box::new(replay.positions().map(|position| carts_scene(&position)))
            }
        }
    }

    /// A short name for the scene after this many moves, such as `3: L` or `2: R -`.
    pub fn label(&self, moves: usize) -> String {
        let Some(index) = moves.checked_sub(1) else { return say!("start").to_string() };
        let steps = self
            .plan
            .step(index)
            .into_iter()
            .map(|step| step.map_or("-".to_owned(), |way| way.to_string()));
        format!("{moves}: {}", steps.collect::<Vec<_>>().join(" "))
    }
}
