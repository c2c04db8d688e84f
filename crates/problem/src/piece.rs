//! The things that move.

use std::ops::{Index, IndexMut};

use tiltcart_core::Colour;

use crate::Point;

/// A piece's place in its problem's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece(pub usize);

impl Piece {
    /// The first and the second, for code that deals with just two.
    pub const PAIR: [Self; 2] = [Self(0), Self(1)];

    /// The other one of two.
    #[must_use]
    pub fn other(self) -> Self {
        Self(1 - self.0)
    }
}

/// How a board shows where a piece starts or has to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// The cell has this symbol.
    Symbol(u8),
    /// It is always the top left cell.
    TopLeft,
    /// It is always the bottom right cell.
    BottomRight,
}

impl Landmark {
    /// Its symbol, unless it is a corner.
    pub fn symbol(self) -> Option<u8> {
        if let Self::Symbol(symbol) = self { Some(symbol) } else { None }
    }
}

/// What a problem says of one of its pieces.
pub struct PieceKind {
    /// Where it starts.
    pub start: Landmark,
    /// The cell that it has to reach, unless it has to drop into a hole.
    pub goal: Option<Landmark>,
    /// Whether it stays on that cell for good once it is there.
    pub parks: bool,
    /// How it is drawn.
    pub colour: Colour,
    /// What programs have in their names for it, the longest first. Two pieces' lists pair up.
    pub names: &'static [&'static str],
}

/// One thing for each piece. A search is followed for at most two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ByPiece<T>([Option<T>; 2]);

/// Where each piece is.
pub type Places = ByPiece<Point>;

impl<T> ByPiece<T> {
    /// The things, in the order of their pieces.
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter().flatten()
    }

    /// The pieces that it has something for.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + Clone + use<T> {
        (0..self.iter().count()).map(Piece)
    }

    /// Both things, if there are two.
    pub fn pair(&self) -> Option<[&T; 2]> {
        Some([self.0[0].as_ref()?, self.0[1].as_ref()?])
    }

    /// Something else for each piece.
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> ByPiece<U> {
        ByPiece(self.0.map(|own| own.map(&mut change)))
    }

    /// References to the things.
    pub fn each_ref(&self) -> ByPiece<&T> {
        self.iter().collect()
    }
}

impl<T> ByPiece<Option<T>> {
    /// The values, if every piece has one.
    pub fn all(self) -> Option<ByPiece<T>> {
        self.into_iter().collect()
    }

    /// Whether no piece has one.
    pub fn is_blank(&self) -> bool {
        self.iter().all(Option::is_none)
    }
}

impl Places {
    /// Whether two pieces are in one cell.
    pub fn share_a_cell(&self) -> bool {
        self.pair().is_some_and(|[one, other]| one == other)
    }
}

impl<T> Default for ByPiece<T> {
    fn default() -> Self {
        Self([None, None])
    }
}

impl<T> FromIterator<T> for ByPiece<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = items.into_iter().fuse();
        Self([items.next(), items.next()])
    }
}

impl<T> IntoIterator for ByPiece<T> {
    type Item = T;
    type IntoIter = std::iter::Flatten<std::array::IntoIter<Option<T>, 2>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter().flatten()
    }
}

impl<T> Index<Piece> for ByPiece<T> {
    type Output = T;

    fn index(&self, piece: Piece) -> &T {
        self.0[piece.0].as_ref().expect("a piece of the same problem")
    }
}

impl<T> IndexMut<Piece> for ByPiece<T> {
    fn index_mut(&mut self, piece: Piece) -> &mut T {
        self.0[piece.0].as_mut().expect("a piece of the same problem")
    }
}
