//! Enumerates the boards of a size.

use crate::census::playing_area;
use crate::{Cell, Kind, Puzzle, Size};

/// Every board of this size with one of each piece, and for tilt a rim. Only small sizes end in
/// reasonable time; past 63 free cells, or with no room for the pieces, it yields nothing.
///
/// ```
/// use tiltcart_core::{Kind, Size, generate::every_board};
///
/// assert_eq!(every_board(Kind::Carts, Size::new(2, 3)).count(), 6 * 5 * 4 * 3 * 2 * 2);
/// ```
pub fn every_board(kind: Kind, size: Size) -> impl Iterator<Item = Puzzle> {
    let (area, count) = playing_area(kind, size);
    let (pieces, rim): (&[u8], _) = if kind == Kind::Tilt { (b"RBO", 1) } else { (b"1234", 0) };
    let fillers = kind.floor_and_wall();
    let cells = if area.area() < 64 { area.area() } else { 0 };
    let spare = cells.saturating_sub(count);
    let placings = if cells < count { 0 } else { (spare + 1..=cells).product() };
    (0..1_u64 << spare).flat_map(move |walls| {
        (0..placings).filter_map(move |mut placing: usize| {
            let mut inner: Vec<u8> =
                (0..spare).map(|cell| fillers[(walls >> cell & 1) as usize]).collect();
            for &piece in pieces {
                let places = inner.len() + 1;
                inner.insert(placing % places, piece);
                placing /= places;
            }
            let mut symbols = vec![fillers[1]; size.area()];
            for (cell, symbol) in area.cells().zip(inner) {
                symbols[size.index(Cell::new(cell.row + rim, cell.column + rim))] = symbol;
            }
            Puzzle::new(kind, size, &symbols).ok()
        })
    })
}
