//! Ways to read a piece's cell from a program's variables.

use itertools::{Itertools, iproduct};
use tiltcart_core::Size;

use super::events::{Event, Slot};
use super::rules::{Places, Point};

/// How a program numbers cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Numbering {
    /// What it calls our row 0 and column 0: 1 if it pads the board, and -1 if it strips the rim.
    pub origin: i64,
    /// How it packs a cell into one number, if it does.
    pub packing: Option<Packing>,
}

/// A cell as `major * stride + minor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Packing {
    is_column_major: bool,
    stride: Stride,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stride {
    Fixed(i64),
    /// The board's columns, and this many more.
    Columns(i64),
    Rows(i64),
}

impl Numbering {
    /// Every numbering that is looked for, the commonest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let by_size = (0..3).flat_map(|more| [Stride::Columns(more), Stride::Rows(more)]);
        let strides = by_size.chain((4..=16).chain([20, 32, 100, 256, 1000]).map(Stride::Fixed));
        let packings = iproduct!([false, true], strides)
            .map(|(is_column_major, stride)| Some(Packing { is_column_major, stride }));
        iproduct!([None].into_iter().chain(packings), [0, 1, -1])
            .map(|(packing, origin)| Self { origin, packing })
    }

    /// The row (0) or the column (1) that a number stands for.
    pub fn coordinate(self, number: i64, axis: usize, size: Size) -> i64 {
        // Far enough to be off any board, and near enough to do sums with.
        let number = number.clamp(-1 << 30, 1 << 30);
        let Some(Packing { is_column_major, stride }) = self.packing else {
            return number - self.origin;
        };
        let stride = match stride {
            Stride::Fixed(stride) => stride,
            Stride::Columns(more) => size.columns as i64 + more,
            Stride::Rows(more) => size.rows as i64 + more,
        };
        let is_major = (axis == 1) == is_column_major;
        (if is_major { number.div_euclid(stride) } else { number.rem_euclid(stride) }) - self.origin
    }

    /// The readers whose row and column come from slots that `suits` that axis.
    pub fn readers(self, slots: &[Slot], suits: impl Fn(Slot, usize) -> bool) -> Vec<Reader> {
        let [rows, columns] = [0, 1]
            .map(|axis| slots.iter().copied().filter(|&slot| suits(slot, axis)).collect_vec());
        let pairs = iproduct!(rows, columns)
            .filter(|(row, column)| (row == column) == self.packing.is_some());
        pairs.map(|(row, column)| Reader { slots: [row, column], numbering: self }).collect()
    }
}

/// Where a program keeps one piece's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reader {
    /// The row's and the column's. They are the same for a packed cell.
    pub slots: [Slot; 2],
    pub numbering: Numbering,
}

impl Reader {
    pub fn read(self, event: &Event, size: Size) -> Option<Point> {
        let on = |axis: usize| {
            Some(self.numbering.coordinate(event.number(self.slots[axis])?, axis, size))
        };
        Some([on(0)?, on(1)?])
    }

    /// Whether it reads only from these variables.
    pub fn is_among(self, variables: &[usize]) -> bool {
        self.slots.iter().all(|slot| variables.contains(&slot.variable))
    }
}

/// Stands for a piece that is nowhere, as a dropped marble is in a program that copies the grid.
pub const NOWHERE: Point = [-1, -1];

/// Where both pieces are, unless neither can be read.
pub fn read_both(readers: [Reader; 2], event: &Event, size: Size) -> Option<Places> {
    let places = readers.map(|reader| reader.read(event, size));
    (places != [None; 2]).then(|| places.map(|place| place.unwrap_or(NOWHERE)))
}
