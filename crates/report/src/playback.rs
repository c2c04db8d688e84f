//! A plan played out, in terms that every kind of picture shares.

use tiltcart_core::{Cell, Colour};
use tiltcart_problem::{Board, Breach, ByPiece, Move, Piece, Plan, Point, Rule, State, Tile};

use crate::{Message, terms};

/// A piece at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    /// Its colour.
    pub colour: Colour,
    /// The letter that it is drawn with.
    pub letter: char,
    /// The cells behind it, ending with its own: its last move if it slides, or else all of them.
    pub trail: Vec<Cell>,
    /// Whether it has dropped into a hole.
    pub dropped: bool,
}

impl Token {
    /// A piece that a program or a play has at a point, if that is on the board.
    pub fn new(board: &Board, piece: Piece, at: Point) -> Option<Self> {
        let colour = board.problem().pieces[piece.0].colour;
        let dropped = board.tile(at) == Tile::Hole;
        Some(Self {
            colour,
            letter: letter(board, colour),
            trail: vec![at.cell(board.size())?],
            dropped,
        })
    }

    /// After it has gone to a point.
    #[must_use]
    pub fn moved(mut self, board: &Board, to: Point) -> Self {
        let (from, cell) = (self.cell(), to.cell(board.size()).unwrap_or(self.cell()));
        if board.problem().slides() {
            self.trail = straight_trail(from, cell);
        } else if cell != from {
            self.trail.push(cell);
        }
        Self { dropped: board.tile(to) == Tile::Hole, ..self }
    }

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

impl Frame {
    /// A frame with no cell marked.
    pub(crate) fn plain(label: Message, scene: Scene) -> Self {
        Self { label, scene, marks: Vec::new() }
    }

    /// The board before any move.
    pub fn opening(board: &Board) -> Self {
        Self::plain(say!("start"), opening_scene(board))
    }
}

/// The cells from one to another, or just the last if they are not in line.
fn straight_trail(from: Cell, to: Cell) -> Vec<Cell> {
    let toward = |at: usize, end: usize| at + usize::from(at < end) - usize::from(at > end);
    let next = |&at: &Cell| {
        (at != to).then(|| Cell::new(toward(at.row, to.row), toward(at.column, to.column)))
    };
    let first = if from.row == to.row || from.column == to.column { from } else { to };
    std::iter::successors(Some(first), next).collect()
}

/// The pieces before any move.
pub fn opening_scene(board: &Board) -> Scene {
    board.starts().filter_map(|(piece, at)| Token::new(board, piece, at)).collect()
}

/// The letter that a piece is drawn with.
pub(crate) fn letter(board: &Board, colour: Colour) -> char {
    if board.problem().is_walk() { 'S' } else { ['R', 'B'][colour as usize] }
}

/// The cell of each waypoint, with its symbol.
pub(crate) fn waypoints(board: &Board) -> impl Iterator<Item = (Cell, char)> {
    board.waypoints().filter_map(|at| Some((at.cell(board.size())?, board.symbol(at).into())))
}

/// The cell of each goal, with its piece's colour.
pub(crate) fn goals(board: &Board) -> impl Iterator<Item = (Cell, Colour)> {
    let goal = |piece: Piece| {
        Some((board.goal(piece)?.cell(board.size())?, board.problem().pieces[piece.0].colour))
    };
    board.problem().each_piece().filter_map(goal)
}

fn moved(board: &Board, scene: Scene, to: impl IntoIterator<Item = Point>) -> Scene {
    scene.into_iter().zip(to).map(|(token, at)| token.moved(board, at)).collect()
}

/// Makes a move, and gives the scene after it. After an error the state is of no more use.
pub fn play(state: &mut State, scene: Scene, played: Move) -> Result<Scene, IllegalMove> {
    let (board, from, was_won) =
        (state.board().clone(), state.position().cells.clone(), state.is_won());
    let (breach, to) = match state.advance(played) {
        Ok(()) if was_won => (Breach::between(Rule::AlreadyWon, ByPiece::default()), from),
        Ok(()) => match state.loss() {
            Some(loss) => (loss, state.position().cells.clone()),
            None => return Ok(moved(&board, scene, state.position().cells.iter().copied())),
        },
        // Where two pieces meet, the picture shows them doing so.
        Err(breach) if breach.piece.is_none() => {
            let step = |(index, &at): (usize, &Point)| {
                played.way_of(Piece(index)).map_or(at, |way| at.stepped(way))
            };
            (breach, from.iter().enumerate().map(step).collect())
        }
        Err(breach) => (breach, from),
    };
    Err(IllegalMove::new(&board, breach, moved(&board, scene, to)))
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
    fn new(board: &Board, Breach { rule, piece, cells }: Breach, scene: Scene) -> Self {
        // A cell off the board cannot be marked, so the piece's own is.
        let mark = |at: Point| at.cell(board.size()).or_else(|| Some(scene[piece?.0].cell()));
        let marks: Vec<_> = cells.into_iter().filter_map(mark).collect();
        let Cell { row, column } = marks.first().copied().unwrap_or(Cell::new(0, 0));
        let (id, piece) = (rule.id(), terms::subject(board.problem(), piece));
        let reason = say!(format!("rule-{id}"), piece = piece, row = row, column = column);
        Self { id, reason: reason.about(board.problem()), scene, marks }
    }
}

/// A plan, played out on its board.
pub struct Playback<'a> {
    /// The board.
    pub board: &'a Board,
    /// The plan.
    pub plan: &'a Plan,
    /// How many of the plan's moves are legal.
    pub moves: usize,
    /// Whether it wins.
    pub wins: bool,
    /// The first move that breaks a rule.
    pub illegal_move: Option<IllegalMove>,
}

impl<'a> Playback<'a> {
    /// Plays a plan that is for this board's problem.
    pub fn new(board: &'a Board, plan: &'a Plan) -> Self {
        let (mut state, mut moves) = (State::start(board), 0);
        let played = plan.moves.iter().try_fold(opening_scene(board), |scene, &played| {
            play(&mut state, scene, played).inspect(|_| moves += 1)
        });
        let wins = played.is_ok() && state.is_won();
        Self { board, plan, moves, wins, illegal_move: played.err() }
    }

    /// The start, and the scene after each legal move.
    pub fn scenes(&self) -> impl Iterator<Item = Scene> + '_ {
        let (mut state, mut moves) = (State::start(self.board), self.plan.moves.iter());
        let next = move |scene: &Scene| play(&mut state, scene.clone(), *moves.next()?).ok();
        std::iter::successors(Some(opening_scene(self.board)), next)
    }

    /// The start, each legal move, and last any move that breaks a rule.
    pub fn frames(&self) -> impl Iterator<Item = Frame> + '_ {
        let frame = |(moves, scene)| Frame::plain(self.label(moves), scene);
        let legal = self.scenes().enumerate().map(frame);
        legal.chain(self.illegal_move.iter().map(|illegal| Frame {
            label: join!(self.label(self.moves + 1), " !"),
            scene: illegal.scene.clone(),
            marks: illegal.marks.clone(),
        }))
    }

    /// The frames to set side by side. A walker's trail shows its whole play, so it needs only the
    /// last, and one for the way to any waypoint.
    pub fn panels(&self) -> Vec<Frame> {
        if !self.board.problem().is_walk() {
            return self.frames().collect();
        }
        let Some(mut last) = self.frames().last() else { return Vec::new() };
        let trail = &mut last.scene[0].trail;
        let is_waypoint = |&cell: &Cell| self.board.waypoints().any(|at| at == Point::of(cell));
        let stop = trail.iter().position(is_waypoint).filter(|&stop| stop + 1 < trail.len());
        trail.drain(..stop.unwrap_or_default());
        stop.and_then(|stop| self.frames().nth(stop)).into_iter().chain([last]).collect()
    }

    /// A short name for the scene after this many moves, such as "3: left" or "turn 2".
    pub fn label(&self, moves: usize) -> Message {
        match moves.checked_sub(1).map(|index| self.plan.moves[index]) {
            None => say!("start"),
            Some(played) if played.ways().len() > 1 => say!("turn-number", number = moves),
            Some(played) => {
                join!(format!("{moves}: "), terms::move_name(self.plan.problem, played))
            }
        }
    }

    /// How the plan ends.
    pub fn ending(&self) -> Message {
        let moves = terms::moves(self.plan.problem, self.moves);
        match &self.illegal_move {
            Some(illegal) => {
                say!("check-illegal", number = self.moves + 1, reason = illegal.reason.clone())
            }
            None if self.wins => say!("solved", moves = terms::taken(self.board, self.plan)),
            None => say!("check-unfinished", moves = moves),
        }
    }
}
