//! How to see the moves of an edited program without tracing it: it prints a few values wherever it
//! hands a position on, and these are read back as cells.

use std::ops::Range;

use tiltcart_core::Size;
use tiltcart_problem::{Axis, ByPiece, Places, Point};

use super::rounds::Handover;
use super::window::Sight;
use super::{Numbering, Outset};
use crate::flow::{Path, Trace, Value};

/// What to print, and where.
#[derive(Clone, Debug, Default)]
pub struct Tap {
    /// One for each statement that hands positions on, as far as its cells have names there.
    pub spots: Vec<Spot>,
    pub(crate) outset: Outset,
}

/// What to print before one handover.
#[derive(Clone, Debug)]
pub struct Spot {
    /// The put's or the call's bytes.
    pub span: Range<usize>,
    /// The code for each value.
    pub values: Vec<String>,
    /// Whether all of those are plain numbers.
    pub are_numbers: bool,
    next: ByPiece<[Field; 2]>,
    current: Option<ByPiece<[Field; 2]>>,
}

/// Where a row or a column is among the values.
#[derive(Clone, Copy, Debug)]
struct Field {
    value: usize,
    within: Path,
    numbering: Numbering,
}

/// For each piece, the sights of its row and of its column.
type Sights = ByPiece<[Vec<(Sight, Numbering)>; 2]>;

impl Spot {
    pub(super) fn new(
        trace: &Trace,
        handover: Handover,
        next: &Sights,
        current: &Sights,
    ) -> Option<Self> {
        let (outline, frame) = (trace.outline, trace.scopes[handover.scope].frame);
        let span = outline.span(handover.site);
        let place = |sight: Sight| {
            let site = trace[sight.event].site;
            outline.target(site).unwrap_or(site)
        };
        let (mut values, mut are_numbers) = (Vec::<String>::new(), true);
        let mut cells = |sights: &Sights, only_numbers: bool| {
            let is_number = |own: Sight| own.within == Path::WHOLE;
            let is_usable = |&&(own, _): &&(Sight, Numbering)| {
                trace.frame(own.event) == frame
                    && outline.is_usable_at(place(own), span.start)
                    && (is_number(own) || !only_numbers)
            };
            let plainest = |all: &Vec<(Sight, Numbering)>| {
                let plainness =
                    |own: &&(Sight, _)| (!is_number(own.0), outline.span(place(own.0)).len());
                all.iter().filter(is_usable).min_by_key(plainness).copied()
            };
            let both = |[row, column]: &[_; 2]| Some([plainest(row)?, plainest(column)?]);
            let chosen = sights.each_ref().map(both).all()?;
            let mut field = |(sight, numbering): (Sight, Numbering)| {
                values.push(outline.text(place(sight)).into());
                are_numbers &= is_number(sight);
                Field { value: values.len() - 1, within: sight.within, numbering }
            };
            Some((chosen.map(|own| own.map(&mut field)), are_numbers))
        };
        let (next, only_numbers) = cells(next, false)?;
        let current = cells(current, only_numbers).map(|found| found.0);
        Some(Self { span, values, are_numbers, next, current })
    }

    /// The position that was left, if it is known, and the one that was handed on.
    pub(crate) fn read(&self, values: &[Value], size: Size) -> Option<(Option<Places>, Places)> {
        let on = |field: Field, axis| {
            let number = values.get(field.value)?.number_at(field.within)?;
            Some(field.numbering.coordinate(number, axis, size))
        };
        let cell = |[row, column]: [Field; 2]| {
            Some(Point { row: on(row, Axis::Row)?, column: on(column, Axis::Column)? })
        };
        Some((self.current.and_then(|own| own.map(cell).all()), self.next.map(cell).all()?))
    }
}
