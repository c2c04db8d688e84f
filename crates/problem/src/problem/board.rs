//! A board of any problem.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use tiltcart_core::{Cell, Size};

use crate::{Landmark, Piece, Point, Problem, State, Symmetry};

/// A grid of a problem's symbols. It is cheap to clone, and prints in its judges' format.
#[derive(Clone)]
pub struct Board(Arc<Grid>);

struct Grid {
    problem: &'static Problem,
    size: Size,
    symbols: Vec<u8>,
    /// Where the markers are, so that the rules need not look for them.
    markers: OnceLock<Vec<(u8, Point)>>,
    derived: OnceLock<Box<dyn Any + Send + Sync>>,
}

/// What a cell is, apart from any piece or goal on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Nothing can enter it.
    Wall,
    /// A piece can stand on it.
    Floor,
    /// A piece that enters it drops out of play.
    Hole,
}

/// Why no judge would set a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It has too many or too few rows or columns.
    Size,
    /// It has this marker this many times, and not once.
    Count(u8, usize),
    /// This cell of its rim is no wall.
    Gap(Cell),
    /// This corner, where play starts or ends, is a wall.
    Blocked(Cell),
    /// It cannot be won, and the judges promise that it can.
    NoWin,
}

impl Board {
    /// A board of any size, from cells that are known to make one, given row by row.
    pub fn new(problem: &'static Problem, size: Size, symbols: Vec<u8>) -> Self {
        let (markers, derived) = Default::default();
        Self(Arc::new(Grid { problem, size, symbols, markers, derived }))
    }

    /// The board with these cells, if the problem's judges could set it.
    pub fn legal(problem: &'static Problem, size: Size, symbols: Vec<u8>) -> Option<Self> {
        Some(Self::new(problem, size, symbols)).filter(|board| board.flaws().is_empty())
    }

    /// A board that is written in the source, with `/` between its rows.
    pub fn of_rows(problem: &'static Problem, rows: &str) -> Self {
        let (symbols, count) = (rows.replace('/', ""), rows.split('/').count());
        Self::new(problem, Size::new(count, symbols.len() / count), symbols.into())
    }

    /// The problem that it is for.
    pub fn problem(&self) -> &'static Problem {
        self.0.problem
    }

    /// Its size, with any rim.
    pub fn size(&self) -> Size {
        self.0.size
    }

    /// Its cells, row by row.
    pub fn symbols(&self) -> &[u8] {
        &self.0.symbols
    }

    /// Its rows.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.symbols().chunks(self.size().columns)
    }

    /// A cell's index in [`Self::symbols`].
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.size().columns + cell.column
    }

    /// The index of the first cell with this symbol, or past the end if there is none.
    pub fn find(&self, symbol: u8) -> usize {
        self.symbols().iter().take_while(|&&own| own != symbol).count()
    }

    /// The symbol at a point. Off the board is wall.
    pub fn symbol(&self, at: Point) -> u8 {
        let wall = self.problem().layout.wall;
        at.cell(self.size()).map_or(wall, |cell| self.symbols()[self.index(cell)])
    }

    /// What is at a point.
    pub fn tile(&self, at: Point) -> Tile {
        let layout = &self.problem().layout;
        match self.symbol(at) {
            symbol if symbol == layout.wall => Tile::Wall,
            symbol if Some(symbol) == layout.hole => Tile::Hole,
            _ => Tile::Floor,
        }
    }

    /// Whether a piece at this point has not dropped. Programs put a dropped piece in the hole, in
    /// a wall, or off the board as in `red = (-1, -1)`.
    pub fn is_in_play(&self, at: Point) -> bool {
        self.problem().layout.hole.is_none() || self.tile(at) == Tile::Floor
    }

    fn markers(&self) -> &[(u8, Point)] {
        self.0.markers.get_or_init(|| {
            let cells = self.symbols().iter().copied().zip(self.size().cells().map(Point::of));
            cells.filter(|(symbol, _)| self.problem().layout.markers.contains(symbol)).collect()
        })
    }

    fn locate(&self, landmark: Landmark) -> impl Iterator<Item = Point> {
        let Size { rows, columns, .. } = self.size();
        let (markers, corner) = match landmark {
            Landmark::Symbol(_) => (self.markers(), None),
            Landmark::TopLeft => (&[][..], Some(Cell::new(0, 0))),
            Landmark::BottomRight => {
                (&[][..], self.size().cells().next().map(|_| Cell::new(rows - 1, columns - 1)))
            }
        };
        let marked = markers.iter().filter(move |own| Some(own.0) == landmark.symbol());
        marked.map(|&(_, at)| at).chain(corner.map(Point::of))
    }

    /// Where each piece starts, in the order of the problem's list. A board that is past the
    /// judges' limits may have several of one kind, or none.
    pub fn starts(&self) -> impl Iterator<Item = (Piece, Point)> {
        let start = |piece: Piece| self.problem().pieces[piece.0].start;
        let own = move |piece| self.locate(start(piece)).map(move |at| (piece, at));
        self.problem().each_piece().flat_map(own)
    }

    /// The cell that a piece has to reach, if it has one of its own.
    pub fn goal(&self, piece: Piece) -> Option<Point> {
        self.locate(self.problem().pieces[piece.0].goal?).next()
    }

    /// The cells that have to be visited on the way to the goal.
    pub fn waypoints(&self) -> impl Iterator<Item = Point> {
        let own = self.markers().iter().filter(|(symbol, _)| self.problem().is_waypoint(*symbol));
        own.map(|&(_, at)| at)
    }

    /// Whether a piece at this point has arrived, and so has to stay.
    pub fn is_parked(&self, piece: Piece, at: Point) -> bool {
        self.problem().pieces[piece.0].parks && self.goal(piece) == Some(at)
    }

    /// Each reason why its problem's judges would not set it.
    pub fn flaws(&self) -> Vec<Flaw> {
        let (layout, size) = (&self.problem().layout, self.size());
        let mut flaws = Vec::from_iter((!layout.allows(size)).then_some(Flaw::Size));
        for &marker in layout.markers {
            let count = self.symbols().iter().map(|&own| usize::from(own == marker)).sum();
            flaws.extend((count != 1).then_some(Flaw::Count(marker, count)));
        }
        if layout.rim > 0 {
            let mut rim = size.cells().filter(|at| !layout.is_inside(size, at.row, at.column));
            flaws.extend(
                rim.find(|&at| self.symbols()[self.index(at)] != layout.wall).map(Flaw::Gap),
            );
        }
        let goals = self.problem().each_piece().filter_map(|piece| self.goal(piece));
        let ends = self.starts().map(|(_, at)| at).chain(goals);
        let walled = ends.filter(|&at| self.tile(at) == Tile::Wall);
        flaws.extend(walled.filter_map(|at| at.cell(size)).map(Flaw::Blocked));
        if layout.is_always_won && flaws.is_empty() && State::start(self).best_total().is_none() {
            flaws.push(Flaw::NoWin);
        }
        flaws
    }

    /// Its image under each of [`Symmetry::all`], itself first. A symmetric board repeats.
    pub fn images(&self) -> impl Iterator<Item = Self> + use<> {
        let board = self.clone();
        Symmetry::all(self.problem()).map(move |symmetry| board.image(symmetry))
    }

    /// The same board, turned or mirrored.
    #[must_use]
    pub fn image(&self, symmetry: Symmetry) -> Self {
        let (size, mut symbols) = (symmetry.size(self.size()), self.symbols().to_vec());
        for (cell, &symbol) in self.size().cells().zip(self.symbols()) {
            let at = symmetry.point(Point::of(cell), self.size());
            symbols[at.row as usize * size.columns + at.column as usize] = symbol;
        }
        Self::new(self.problem(), size, symbols)
    }

    /// A table that its problem works out from it, which is kept for the next call.
    ///
    /// # Panics
    /// If one problem asks for tables of two types.
    pub fn derived<T: Any + Send + Sync>(&self, make: fn(&Self) -> T) -> &T {
        let table = self.0.derived.get_or_init(|| Box::new(make(self)));
        table.downcast_ref().expect("a problem keeps one type of table")
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.problem() == other.problem()
            && self.size() == other.size()
            && self.symbols() == other.symbols()
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size(), self.symbols()).hash(state);
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.problem().entry.input(self))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.to_string())
    }
}
