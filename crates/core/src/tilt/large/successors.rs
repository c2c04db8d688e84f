//! Finds the positions that one tilt leads to, a batch at a time.
//!
//! Tilts alternate between the axes, because two in a row along one axis end where the second
//! alone would have. The exception is a first tilt that drops a marble, so then both are tried.
//!
//! ```text
//! #.R.B.#   left, then right:  #...RB#    the same as right alone
//! #OR.B.#   a tilt that drops a marble changes what the opposite tilt does
//! ```

use super::best_first::{Expander, Frontier};
use super::bounds::{Bound, Positions};
use super::columns::{BATCH, Column, Place, any, count_ahead, vectorised};
use super::lanes::{DROPPED, Lanes};
use super::packing::Packing;
use super::queue::Node;
use super::{Start, UNREACHABLE};
use crate::{Direction, Limit};

/// The link of the start. Any other is an expanded position's number on its axis, and a tilt.
const ROOT: u32 = u32::MAX;
const MAX_POSITIONS: usize = (1 << 30) - 1;

/// What every part of one search reads.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub lanes: &'a Lanes,
    pub start: &'a Start,
    pub packing: &'a Packing,
    pub bound: Bound<'a>,
}

/// Expands the positions of one axis.
pub struct Successors<'a, T> {
    context: Context<'a>,
    axis: usize,
    /// How each expanded position was reached.
    links: Vec<u32>,
    /// The link of a position that is won.
    win: Option<u32>,
    parents: Batch<T>,
    children: Batch<T>,
    /// Positions in which a red has just dropped, to be tilted along the same axis again.
    same_axis: Batch<T>,
}

struct Batch<T> {
    lanes: Vec<Column<T>>,
    /// Any numbers that are in the order of the marbles within each lane.
    order: Vec<Column<T>>,
    ahead: [Vec<Column<T>>; 2],
    red_cells: [Vec<Column<u32>>; 2],
    tilts: Column<u32>,
    links: Column<u32>,
    len: usize,
}

impl<'a, T: Place> Successors<'a, T> {
    pub fn new(context: Context<'a>, axis: usize) -> Self {
        let [parents, children, same_axis] = [(); 3].map(|()| Batch::new(context.start));
        Self { context, axis, links: Vec::new(), win: None, parents, children, same_axis }
    }

    pub fn begin<const W: usize>(&mut self, frontier: &mut Frontier<W>) -> Result<(), Limit> {
        let Self { context, axis, same_axis: start, .. } = self;
        for (marble, lanes) in context.start.marbles.iter().enumerate() {
            start.lanes[marble][0] = T::from_bits(lanes[*axis].into());
            start.order[marble][0] = T::from_bits(lanes[1 - *axis].into());
        }
        (start.tilts[0], start.links[0], start.len) = (0, ROOT, 1);
        start.offer(context, *axis, frontier).map(drop)
    }

    /// The tilts that win, if either axis has found some.
    pub fn plan(by_axis: [&Self; 2]) -> Option<Vec<Direction>> {
        let tilt = |link: u32| Direction::ALL[link as usize % 4];
        let before = |&link: &u32| {
            Some(by_axis[tilt(link) as usize / 2].links[link as usize / 4])
                .filter(|&link| link != ROOT)
        };
        let win = by_axis[0].win.or(by_axis[1].win)?;
        let mut tilts: Vec<_> = std::iter::successors(Some(win), before).map(tilt).collect();
        tilts.reverse();
        Some(tilts)
    }

    #[inline(always)]
    fn expand_batch<const W: usize>(
        &mut self,
        batch: &[Node<W>],
        frontier: &mut Frontier<W>,
    ) -> Result<(), Limit> {
        let parents = &mut self.parents;
        self.context.packing.unpack(batch, &mut parents.lanes, &mut parents.order);
        count_ahead(&parents.lanes, &parents.order, &mut parents.ahead);
        parents.tilts.iter_mut().zip(batch).for_each(|(tilts, open)| *tilts = open.tilts);
        parents.links = std::array::from_fn(|row| (self.links.len() + row) as u32);
        parents.len = batch.len();
        self.links.extend(batch.iter().map(|open| open.link));
        self.tilt::<0, W>(frontier)?;
        self.tilt::<1, W>(frontier)
    }

    /// Queues what one tilt makes of the parents.
    #[inline(always)]
    fn tilt<const WAY: usize, const W: usize>(
        &mut self,
        frontier: &mut Frontier<W>,
    ) -> Result<(), Limit> {
        let Self { context, axis, parents, children, same_axis, .. } = self;
        let exits = context.lanes.0[*axis].exits(WAY);
        for ((to, from), ahead) in
            children.lanes.iter_mut().zip(&parents.lanes).zip(&parents.ahead[WAY])
        {
            for ((to, &from), &ahead) in to[..parents.len].iter_mut().zip(from).zip(ahead) {
                *to = T::from_bits(exits.of(from.into(), ahead.into()).into());
            }
        }
        children.order.copy_from_slice(&parents.lanes);
        children.tilts = parents.tilts.map(|tilts| tilts + 1);
        children.links = parents.links.map(|number| number << 2 | (2 * *axis + WAY) as u32);
        children.len = parents.len;

        let has_dropped = any(0..context.start.reds, |red, row| {
            children.lanes[red][row].has_dropped() & !parents.lanes[red][row].has_dropped()
        });
        for row in (0..children.len).filter(|&row| has_dropped[row]) {
            same_axis.push_undropped(parents, children, row);
            if same_axis.len == BATCH {
                same_axis.offer(context, *axis, frontier)?;
            }
        }
        self.win = self.win.or(children.offer(context, 1 - *axis, frontier)?);
        Ok(())
    }
}

impl<T: Place, const W: usize> Expander<W> for Successors<'_, T> {
    type Value = ();

    fn value(_: &Node<W>) {}

    fn expand(&mut self, positions: &[Node<W>], frontier: &mut Frontier<W>) -> Result<(), Limit> {
        if self.links.len() + positions.len() > self.links.capacity() {
            let more = self.links.len() / 4 + positions.len();
            if self.links.len() + more > MAX_POSITIONS {
                return Err(Limit::Memory);
            }
            frontier.room.grow(&mut self.links, more)?;
        }
        for batch in positions.chunks(BATCH) {
            vectorised(
                #[inline(always)]
                || self.expand_batch(batch, frontier),
            )?;
        }
        if self.same_axis.len > 0 {
            self.same_axis.offer(&self.context, self.axis, frontier)?;
        }
        Ok(())
    }
}

impl<T: Place> Batch<T> {
    fn new(start: &Start) -> Self {
        let columns = || vec![[T::default(); BATCH]; start.marbles.len()];
        Self {
            lanes: columns(),
            order: columns(),
            ahead: [columns(), columns()],
            red_cells: [(); 2].map(|()| vec![[DROPPED; BATCH]; start.reds]),
            tilts: [0; BATCH],
            links: [0; BATCH],
            len: 0,
        }
    }

    /// Adds a child as the axis that it was tilted along sees it: its parent, less what dropped.
    fn push_undropped(&mut self, parents: &Self, children: &Self, row: usize) {
        for (marble, child) in children.lanes.iter().map(|lanes| lanes[row]).enumerate() {
            self.lanes[marble][self.len] =
                if child.has_dropped() { child } else { parents.lanes[marble][row] };
            self.order[marble][self.len] = parents.order[marble][row];
        }
        (self.tilts[self.len], self.links[self.len]) = (children.tilts[row], children.links[row]);
        self.len += 1;
    }

    /// Empties itself into the queue for an axis, and gives the link of a position that is won.
    fn offer<const W: usize>(
        &mut self,
        context: &Context,
        axis: usize,
        frontier: &mut Frontier<W>,
    ) -> Result<Option<u32>, Limit> {
        vectorised(
            #[inline(always)]
            || self.bound_and_queue(context, axis, frontier),
        )
    }

    #[inline(always)]
    fn bound_and_queue<const W: usize>(
        &mut self,
        context: &Context,
        axis: usize,
        frontier: &mut Frontier<W>,
    ) -> Result<Option<u32>, Limit> {
        let Self { lanes, order, ahead, red_cells, .. } = self;
        let (len, reds, mut win) = (std::mem::take(&mut self.len), context.start.reds, None);
        count_ahead(lanes, order, ahead);
        let along = &context.lanes.0[axis];
        let bounds = context.bound.of(&Positions { axis, along, lanes, ahead, len }, red_cells);
        let is_lost = any(reds..lanes.len(), |blue, row| lanes[blue][row].has_dropped());
        let has_reds = any(0..reds, |red, row| !lanes[red][row].has_dropped());
        let words: [_; W] = context.packing.pack(lanes, &ahead[0]);
        for row in (0..len.min(BATCH)).filter(|&row| !is_lost[row] & (bounds[row] != UNREACHABLE)) {
            let (tilts, link) = (self.tilts[row], self.links[row]);
            if has_reds[row] {
                let key = std::array::from_fn(|word| words[word][row]);
                frontier.push(axis, bounds[row], Node { key, tilts, link })?;
            } else {
                win = win.or(Some(link));
            }
        }
        Ok(win)
    }
}
