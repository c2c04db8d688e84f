//! Finds the positions that one tilt leads to, a batch at a time.
//!
//! Tilts alternate between the axes. That is sound because a second tilt along one axis ends where
//! it would have without the first, unless the first dropped a marble: then both axes are tried.

use super::best_first::{Expander, Outbox};
use super::bounds::{Bound, Positions};
use super::columns::{BATCH, Column, Place, any, count_ahead};
use super::lanes::{Lanes, SUNK};
use super::packing::Packing;
use super::queue::Open;
use super::{NEVER, Start};
use crate::{Direction, Limit};

/// The link of the start. Any other is an expanded position's number on its axis, and a tilt.
const ROOT: u32 = u32::MAX;
const MAX_POSITIONS: usize = (1 << 30) - 1;

/// What every part of one search reads.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub lanes: &'a Lanes,
    pub start: &'a Start,
    pub packing: &'a Packing,
    pub bound: Bound<'a>,
}

/// Expands the positions of one axis.
pub struct Tilter<'a, T> {
    setting: Setting<'a>,
    axis: usize,
    /// How each expanded position was reached.
    links: Vec<u32>,
    /// The link of a position that is won.
    win: Option<u32>,
    parents: Batch<T>,
    children: Batch<T>,
    /// Positions in which a red has just dropped, to be tilted along the same axis again.
    stayers: Batch<T>,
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

impl<'a, T: Place> Tilter<'a, T> {
    pub fn new(setting: Setting<'a>, axis: usize) -> Self {
        let [parents, children, stayers] = [(); 3].map(|()| Batch::new(setting.start));
        Self { setting, axis, links: Vec::new(), win: None, parents, children, stayers }
    }

    pub fn begin<const W: usize>(&mut self, outbox: &mut Outbox<W>) -> Result<(), Limit> {
        let Self { setting, axis, stayers: start, .. } = self;
        for (marble, lanes) in setting.start.marbles.iter().enumerate() {
            start.lanes[marble][0] = T::from_bits(lanes[*axis].into());
            start.order[marble][0] = T::from_bits(lanes[1 - *axis].into());
        }
        (start.tilts[0], start.links[0], start.len) = (0, ROOT, 1);
        start.offer(setting, *axis, outbox).map(drop)
    }

    /// The tilts that win, if either axis has found some.
    pub fn plan(tilters: [&Self; 2]) -> Option<Vec<Direction>> {
        let tilt = |link: u32| Direction::ALL[link as usize % 4];
        let before = |&link: &u32| {
            Some(tilters[tilt(link) as usize / 2].links[link as usize / 4])
                .filter(|&link| link != ROOT)
        };
        let win = tilters[0].win.or(tilters[1].win)?;
        let mut tilts: Vec<_> = std::iter::successors(Some(win), before).map(tilt).collect();
        tilts.reverse();
        Some(tilts)
    }

    /// Queues what one tilt makes of the parents.
    #[inline]
    fn tilt<const WAY: usize, const W: usize>(
        &mut self,
        outbox: &mut Outbox<W>,
    ) -> Result<(), Limit> {
        let Self { setting, axis, parents, children, stayers, .. } = self;
        let exits = setting.lanes.0[*axis].exits(WAY);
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

        let has_dropped = any(0..setting.start.reds, |red, row| {
            children.lanes[red][row].is_sunk() & !parents.lanes[red][row].is_sunk()
        });
        for row in (0..children.len).filter(|&row| has_dropped[row]) {
            stayers.push_undropped(parents, children, row);
            if stayers.len == BATCH {
                stayers.offer(setting, *axis, outbox)?;
            }
        }
        self.win = self.win.or(children.offer(setting, 1 - *axis, outbox)?);
        Ok(())
    }
}

impl<T: Place, const W: usize> Expander<W> for Tilter<'_, T> {
    type Note = ();

    fn note(_: &Open<W>) {}

    fn expand(&mut self, positions: &[Open<W>], outbox: &mut Outbox<W>) -> Result<(), Limit> {
        if self.links.len() + positions.len() > self.links.capacity() {
            let more = self.links.len() / 4 + positions.len();
            if self.links.len() + more > MAX_POSITIONS {
                return Err(Limit::Memory);
            }
            outbox.room.grow(&mut self.links, more)?;
        }
        for batch in positions.chunks(BATCH) {
            let parents = &mut self.parents;
            self.setting.packing.unpack(batch, &mut parents.lanes, &mut parents.order);
            count_ahead(&parents.lanes, &parents.order, &mut parents.ahead);
            parents.tilts.iter_mut().zip(batch).for_each(|(tilts, open)| *tilts = open.tilts);
            parents.links = std::array::from_fn(|row| (self.links.len() + row) as u32);
            parents.len = batch.len();
            self.links.extend(batch.iter().map(|open| open.link));
            self.tilt::<0, W>(outbox)?;
            self.tilt::<1, W>(outbox)?;
        }
        if self.stayers.len > 0 {
            self.stayers.offer(&self.setting, self.axis, outbox)?;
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
            red_cells: [(); 2].map(|()| vec![[SUNK; BATCH]; start.reds]),
            tilts: [0; BATCH],
            links: [0; BATCH],
            len: 0,
        }
    }

    /// Adds a child as the axis that it was tilted along sees it: its parent, less what dropped.
    fn push_undropped(&mut self, parents: &Self, children: &Self, row: usize) {
        for (marble, child) in children.lanes.iter().map(|lanes| lanes[row]).enumerate() {
            self.lanes[marble][self.len] =
                if child.is_sunk() { child } else { parents.lanes[marble][row] };
            self.order[marble][self.len] = parents.order[marble][row];
        }
        (self.tilts[self.len], self.links[self.len]) = (children.tilts[row], children.links[row]);
        self.len += 1;
    }

    /// Empties itself into the queue for an axis, and gives the link of a position that is won.
    fn offer<const W: usize>(
        &mut self,
        setting: &Setting,
        axis: usize,
        outbox: &mut Outbox<W>,
    ) -> Result<Option<u32>, Limit> {
        let Self { lanes, order, ahead, red_cells, .. } = self;
        let (len, reds, mut win) = (std::mem::take(&mut self.len), setting.start.reds, None);
        count_ahead(lanes, order, ahead);
        let along = &setting.lanes.0[axis];
        let bounds = setting.bound.of(&Positions { axis, along, lanes, ahead, len }, red_cells);
        let is_lost = any(reds..lanes.len(), |blue, row| lanes[blue][row].is_sunk());
        let has_reds = any(0..reds, |red, row| !lanes[red][row].is_sunk());
        let words: [_; W] = setting.packing.pack(lanes, &ahead[0]);
        for row in (0..len.min(BATCH)).filter(|&row| !is_lost[row] & (bounds[row] != NEVER)) {
            let (tilts, link) = (self.tilts[row], self.links[row]);
            if has_reds[row] {
                let key = std::array::from_fn(|word| words[word][row]);
                outbox.push(axis, bounds[row], Open { key, tilts, link })?;
            } else {
                win = win.or(Some(link));
            }
        }
        Ok(win)
    }
}
