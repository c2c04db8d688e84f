//! A depth-first search that moves both carts at once, within a horizon of turns.

use arrayvec::ArrayVec;
use foldhash::HashMap;

use super::region::{FAR, Region};
use super::{Attempt, Route};
use crate::Limit;
use crate::limits::Meter;

const MAX_REMEMBERED: usize = 1 << 21;
/// About how many cells a flood handles in the time that one position takes.
const POSITION_WORK: usize = 8;

/// The carts' cells now and a turn ago, and the turn.
type Key = ([u32; 2], [u32; 2], u32);

struct Frame {
    at: [u32; 2],
    /// Each cart's possible next cells, nearest to its goal first.
    options: [ArrayVec<u32, 4>; 2],
    tried: usize,
    plans: u128,
    /// The earliest turn whose cell has barred a move from here on.
    barred_by: u32,
}

pub struct Joint<'a> {
    regions: &'a [Region; 2],
    /// The turn on which each cart entered each cell of its track, or [`FAR`].
    entered: [Vec<u32>; 2],
    stack: Vec<Frame>,
    remembered: HashMap<Key, u128>,
    horizon: u32,
    horizon_mattered: bool,
}

/// Tries one horizon after another, from the bound already proven up to `longest`.
pub fn deepen(
    regions: &[Region; 2],
    longest: u32,
    budget: u64,
    meter: &mut Meter,
) -> Result<Attempt<[Route; 2]>, Limit> {
    meter.scoped(|meter| {
        let mut joint = Joint::new(regions, meter)?;
        let end = meter.work().saturating_add(budget.saturating_mul(POSITION_WORK as u64) / 4);
        while !meter.is_over_max_moves() {
            let horizon = meter.at_least() as u32;
            match meter.scoped(|meter| joint.explore(horizon, Some(end), meter))? {
                Attempt::Found(_) => return Ok(Attempt::Found(joint.routes())),
                Attempt::Refuted if horizon >= longest || !joint.horizon_mattered => {
                    return Ok(Attempt::Refuted);
                }
                Attempt::Refuted => meter.prove(horizon as usize + 1),
                Attempt::OutOfBudget => break,
            }
        }
        Ok(Attempt::OutOfBudget)
    })
}

impl<'a> Joint<'a> {
    pub fn new(regions: &'a [Region; 2], meter: &mut Meter) -> Result<Self, Limit> {
        let cells = regions[0].grid.len;
        let entered = [meter.table(FAR, cells)?, meter.table(FAR, cells)?];
        let (stack, remembered) = (Vec::new(), HashMap::default());
        Ok(Self { regions, entered, stack, remembered, horizon: 0, horizon_mattered: false })
    }

    /// How many plans take at most `horizon` turns.
    pub fn count(&mut self, horizon: u32, meter: &mut Meter) -> Result<u128, Limit> {
        Ok(if let Attempt::Found(plans) = self.explore(horizon, None, meter)? { plans } else { 0 })
    }

    /// With a point of work to `end` at, it stops on the first plan. Without, it counts them all.
    fn explore(
        &mut self,
        horizon: u32,
        end: Option<u64>,
        meter: &mut Meter,
    ) -> Result<Attempt<u128>, Limit> {
        (self.horizon, self.horizon_mattered) = (horizon, false);
        self.remembered = HashMap::default();
        self.stack = meter.buffer(horizon as usize + 1)?;
        self.enter(self.regions.each_ref().map(|region| region.start));
        loop {
            meter.spend(POSITION_WORK)?;
            if end.is_some_and(|end| meter.work() > end) {
                return Ok(Attempt::OutOfBudget);
            }
            let turn = self.stack.len() - 1;
            let from = self.stack[turn].at;
            let (plans, barred_by) = match self.stack[turn].next_move() {
                Some(next) if next == self.regions.each_ref().map(|region| region.goal) => {
                    if end.is_some() {
                        return Ok(Attempt::Found(1));
                    }
                    (1, FAR)
                }
                Some(next) => {
                    let Some(&plans) = self.remembered.get(&(next, from, turn as u32 + 1)) else {
                        self.enter(next);
                        continue;
                    };
                    (plans, turn as u32)
                }
                None => self.leave(meter),
            };
            let Some(frame) = self.stack.last_mut() else {
                return Ok(if plans == 0 { Attempt::Refuted } else { Attempt::Found(plans) });
            };
            frame.plans = frame.plans.saturating_add(plans);
            frame.barred_by = frame.barred_by.min(barred_by);
        }
    }

    fn enter(&mut self, at: [u32; 2]) {
        let turn = self.stack.len() as u32;
        let mut frame =
            Frame { at, options: Default::default(), tried: 0, plans: 0, barred_by: FAR };
        for (cart, region) in self.regions.iter().enumerate() {
            self.entered[cart][at[cart] as usize] = turn;
            let options = &mut frame.options[cart];
            if at[cart] == region.goal {
                options.push(region.goal);
                continue;
            }
            for next in
                region.grid.around(at[cart]).into_iter().filter(|&next| region.is_open(next))
            {
                let entered = self.entered[cart][next as usize];
                let is_late = turn + 1 + region.to_goal(next) > self.horizon;
                match (is_late, entered) {
                    (false, FAR) => options.push(next),
                    (false, _) => frame.barred_by = frame.barred_by.min(entered),
                    // Stepping straight back is barred under any horizon, whatever the track.
                    (true, _) => self.horizon_mattered |= entered + 1 != turn,
                }
            }
            options.sort_by_key(|&next| region.to_goal(next));
        }
        self.stack.push(frame);
    }

    /// Backs out of the last position, and gives its plans and the earliest turn that barred it.
    fn leave(&mut self, meter: &mut Meter) -> (u128, u32) {
        let Some(Frame { at, plans, barred_by, .. }) = self.stack.pop() else { return (0, FAR) };
        let turn = self.stack.len() as u32;
        let mut never_barred = true;
        for (cart, region) in self.regions.iter().enumerate() {
            self.entered[cart][at[cart] as usize] = FAR;
            never_barred &= at[cart] == region.goal || region.shortest() == self.horizon;
        }
        // If no earlier cell of either track blocked a move from here, this position fails with
        // any tracks, so that is remembered. A count of plans is remembered only when no track can
        // block a move, which is when each cart has arrived or has no turn to spare.
        let recurs = never_barred || (plans == 0 && barred_by + 1 >= turn);
        if let Some(parent) = self.stack.last()
            && recurs
            && self.remembered.len() < MAX_REMEMBERED
            && meter.reserve(Meter::entry_bytes::<(Key, u128)>()).is_ok()
        {
            self.remembered.insert((at, parent.at, turn), plans);
        }
        (plans, barred_by)
    }

    fn routes(&self) -> [Route; 2] {
        [0, 1].map(|cart| {
            let goal = self.regions[cart].goal;
            let cells = self.stack.iter().map(|frame| frame.at[cart]);
            cells.take_while(|&cell| cell != goal).chain([goal]).collect()
        })
    }
}

impl Frame {
    /// The next untried pair of cells that neither shares nor swaps.
    fn next_move(&mut self) -> Option<[u32; 2]> {
        let [reds, blues] = &self.options;
        while self.tried < reds.len() * blues.len() {
            let next = [reds[self.tried / blues.len()], blues[self.tried % blues.len()]];
            self.tried += 1;
            if next[0] != next[1] && next != [self.at[1], self.at[0]] {
                return Some(next);
            }
        }
        None
    }
}
