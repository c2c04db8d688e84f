//! Conflict-based search: route each cart alone, and branch on who gives way where they meet.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::blocks::BlockFinder;
use super::branching::{meetings, split};
use super::constraints::{Constraint, Constraints};
use super::region::Region;
use super::route::{Request, Router};
use super::schedule::Schedule;
use super::{Attempt, Route, crossing};
use crate::Limit;
use crate::limits::Meter;

/// The plans that keep a set of constraints. Every plan belongs to some branch in the queue.
#[derive(Clone, Default)]
struct Branch {
    /// None of its plans is shorter.
    horizon: u32,
    constraints: [Constraints; 2],
    /// `None` for a cart that has yet to be routed under its constraints.
    routes: [Option<Rc<Route>>; 2],
    depth: usize,
    meetings: usize,
    effort: u32,
    /// Whether the cart to be routed has been tried with no horizon at all.
    tried_unhurried: bool,
}

impl Branch {
    fn bytes(&self) -> usize {
        let constraints: usize = self.constraints.iter().map(Constraints::len).sum();
        let cells: usize = self.routes.iter().flatten().map(|route| route.len()).sum();
        2 * size_of::<Self>() + cells * size_of::<u32>() + 2 * constraints * size_of::<Constraint>()
    }
}

pub struct Conflicts<'a> {
    regions: &'a [Region; 2],
    router: Router,
    /// By horizon, then by how near to a plan a branch looks, then newest first.
    queue: BTreeMap<(u32, usize, u64), Branch>,
    serial: u64,
}

impl<'a> Conflicts<'a> {
    pub fn new(
        regions: &'a [Region; 2],
        block_finder: BlockFinder,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let router = Router::new(regions[0].grid, block_finder, meter)?;
        let mut conflicts = Self { regions, router, queue: BTreeMap::new(), serial: u64::MAX };
        let routes = regions
            .each_ref()
            .map(|region| (region.start == region.goal).then(|| Rc::new(vec![region.goal])));
        conflicts.push(Branch { routes, ..Branch::default() }, meter)?;
        Ok(conflicts)
    }

    /// Works on for about `budget`, and keeps its place for the next call.
    pub fn resolve(
        &mut self,
        budget: u64,
        meter: &mut Meter,
    ) -> Result<Attempt<[Route; 2]>, Limit> {
        let end = meter.work().saturating_add(budget);
        while meter.work() < end {
            let Some((_, mut branch)) = self.queue.pop_first() else { return Ok(Attempt::Refuted) };
            meter.release(branch.bytes());
            meter.prove(branch.horizon as usize);
            if meter.is_over_max_moves() {
                break;
            }
            branch.horizon = meter.at_least() as u32;
            let [Some(red), Some(blue)] = &branch.routes else {
                if let Some(branch) = meter.scoped(|meter| self.route(branch, meter))? {
                    self.push(branch, meter)?;
                }
                continue;
            };
            meter.spend(red.len() + blue.len())?;
            let Some(turn) = meetings([red, blue]).next() else {
                return Ok(Attempt::Found([red.to_vec(), blue.to_vec()]));
            };
            let constraints = crossing::split(self.regions[0].grid, [red, blue], turn)
                .unwrap_or_else(|| {
                    split(self.regions, [red, blue], turn).map(|constraint| vec![constraint])
                });
            for (cart, constraints) in constraints.into_iter().enumerate() {
                let mut child = Branch {
                    depth: branch.depth + 1,
                    effort: 0,
                    tried_unhurried: false,
                    ..branch.clone()
                };
                child.constraints[cart].add(constraints);
                child.routes[cart] = None;
                self.push(child, meter)?;
            }
        }
        Ok(Attempt::OutOfBudget)
    }

    fn push(&mut self, branch: Branch, meter: &mut Meter) -> Result<(), Limit> {
        meter.reserve(branch.bytes())?;
        // Depth and effort count against a branch, so that one with no plan cannot take all the time.
        let promise = 2 * branch.meetings.min(4) + branch.depth + 2 * branch.effort as usize;
        self.serial -= 1;
        self.queue.insert((branch.horizon, promise, self.serial), branch);
        Ok(())
    }

    /// Routes a cart, or learns that the branch needs more turns or effort. `None` ends it.
    fn route(&mut self, mut branch: Branch, meter: &mut Meter) -> Result<Option<Branch>, Limit> {
        let cart = usize::from(branch.routes[0].is_some());
        let (region, constraints) = (&self.regions[cart], &branch.constraints[cart]);
        let Some(mut schedule) = Schedule::new(region, constraints, branch.horizon, meter)? else {
            let horizon = first_horizon(region, constraints, branch.horizon, meter)?;
            return Ok(horizon.map(|horizon| Branch { horizon, ..branch }));
        };
        let avoid = branch.routes[1 - cart].as_deref().map_or(&[][..], Vec::as_slice);
        let request = Request { region, constraints, avoid, effort: branch.effort };
        match self.router.find(&request, &mut schedule, meter)? {
            Attempt::Found(route) => {
                branch.meetings =
                    if avoid.is_empty() { 0 } else { meetings([&route, avoid]).count() };
                branch.routes[cart] = Some(Rc::new(route));
                branch.effort = 0;
            }
            Attempt::OutOfBudget => branch.effort += 1,
            Attempt::Refuted if branch.horizon >= region.longest() => return Ok(None),
            Attempt::Refuted => {
                // One proof with no horizon saves a proof for each horizon up to the longest.
                if !std::mem::replace(&mut branch.tried_unhurried, true)
                    && let Some(mut schedule) =
                        Schedule::new(region, constraints, region.longest(), meter)?
                    && matches!(self.router.find(&request, &mut schedule, meter)?, Attempt::Refuted)
                {
                    return Ok(None);
                }
                // A cart's routes all have one parity.
                branch.horizon += 2 - (branch.horizon - region.shortest()) % 2;
            }
        }
        Ok(Some(branch))
    }
}

/// The first horizon past `refuted` that has a schedule, by doubling and then halving the gap.
fn first_horizon(
    region: &Region,
    constraints: &Constraints,
    mut refuted: u32,
    meter: &mut Meter,
) -> Result<Option<u32>, Limit> {
    let mut fits = |horizon| {
        meter.scoped(|meter| Ok(Schedule::new(region, constraints, horizon, meter)?.is_some()))
    };
    let mut gap = 2;
    while !fits(refuted + gap)? {
        refuted += gap;
        if refuted >= region.longest() {
            return Ok(None);
        }
        gap *= 4;
    }
    while gap > 1 {
        if fits(refuted + gap / 2)? {
            gap /= 2;
        } else {
            (refuted, gap) = (refuted + gap / 2, gap - gap / 2);
        }
    }
    Ok(Some(refuted + gap))
}
