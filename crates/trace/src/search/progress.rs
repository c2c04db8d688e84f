//! Whether a move went further, and which test stopped it if it did not.

use foldhash::HashMap;
use itertools::Itertools;
use tiltcart_problem::Move;

use super::rounds::Handover;
use super::{NodeId, Search, Tree};
use crate::flow::{EventId, Origin, ScopeId, Trace, between};
use crate::outline::each;
use crate::program::{Effect, SiteId, SiteKind};

/// What a right program would do with a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// List it, or hand it on. A test that does not take it for the win has not turned it away.
    HandOn,
    /// That, or take it for the win.
    Win,
}

impl Search<'_> {
    fn is_progress(&self, trace: &Trace, site: SiteId, aim: Aim) -> bool {
        self.handover_sites.contains(&site)
            || (aim == Aim::Win && self.winning_sites.contains(&site))
            || *trace.outline.kind(site) == SiteKind::Yield
            || trace.outline.effect(site) == Effect::Put
    }

    /// Whether some of these sites would take a move further. A helper that `home` calls does so only
    /// if it hands the move on.
    fn leads_on(
        &self,
        trace: &Trace,
        test: EventId,
        mut sites: impl Iterator<Item = SiteId>,
        home: ScopeId,
        aim: Aim,
    ) -> bool {
        let is_at_home = trace.frame(test) == home;
        sites.any(|site| {
            self.is_progress(trace, site, aim)
                && (is_at_home || self.handover_sites.contains(&site))
        })
    }

    /// Whether an event is a test that stands between a move and its going further.
    pub fn could_refuse(&self, tree: &Tree, test: EventId, home: ScopeId) -> bool {
        let trace = tree.trace;
        let governed = each(trace.outline.governed(trace[test].site));
        is_branch(trace, test) && self.leads_on(trace, test, governed, home, Aim::Win)
    }

    /// The last test in a scope whose result kept the move from going further. For a callback such
    /// as `filter`'s, that may be its `return`. Of `if is_floor and not seen: ... elif is_wall: ...`,
    /// it is the one that a mark decided, as the other is for another kind of move.
    pub fn refusal(&self, tree: &Tree, scope: ScopeId, aim: Aim) -> Option<EventId> {
        let (trace, home) = (tree.trace, tree.trace.scopes[scope].frame);
        let refuses = |&event: &EventId| match callback_result(trace, scope, event) {
            Some(result) => result == Some(false),
            None => {
                is_branch(trace, event)
                    && self.leads_on(trace, event, skipped_by(trace, event), home, aim)
            }
        };
        let tests = tree.own_events(scope).into_iter().filter(refuses).collect_vec();
        let (&last, earlier) = tests.split_last()?;
        let by_mark = || tests.iter().copied().rfind(|&test| finds_mark(tree, test));
        if earlier.is_empty() { Some(last) } else { by_mark().or(Some(last)) }
    }

    /// The handovers outside any loop over moves that always make the same move, with that move.
    pub(super) fn find_own_moves(&self) -> HashMap<SiteId, Move> {
        let handed =
            self.trees.iter().flat_map(|own| own.nodes.iter().map(move |node| (own, node)));
        let made = handed.filter_map(|(own, node)| {
            let is_unlooped = |handover: &Handover| self.move_around(own, handover.event).is_none();
            Some((node.handover.filter(is_unlooped)?.site, *node.state()?.play().moves.last()?))
        });
        let by_site = made.into_group_map().into_iter();
        by_site
            .filter_map(|(site, all)| Some((site, all.into_iter().all_equal_value().ok()?)))
            .collect()
    }

    /// Where each move has code of its own, and no loop, the test that skipped this move's code.
    pub fn refusal_without_loop(&self, tree: &Tree, node: NodeId, played: Move) -> Option<EventId> {
        let makes_it = |site| self.own_moves.get(&site) == Some(&played);
        let (trace, events) = (tree.trace, tree.events_of(node));
        if events.iter().any(|&event| makes_it(trace[event].site)) {
            return None;
        }
        // In `if red_first: ... else: ...`, the other arm may make the same move.
        let skips = |&test: &EventId| {
            let skipped = skipped_by(trace, test).collect_vec();
            let mut arms = each(trace.outline.governed(trace[test].site));
            skipped.iter().copied().any(makes_it)
                && arms
                    .all(|site| skipped.contains(&site) || !self.is_progress(trace, site, Aim::Win))
        };
        events.into_iter().rfind(|test| is_branch(trace, *test) && skips(test))
    }

    /// Whether a scope took its move further.
    pub fn goes_on(&self, tree: &Tree, scope: ScopeId) -> bool {
        let (trace, outline) = (tree.trace, tree.trace.outline);
        // A set's `add` that is tested, as in `if (seen.add(key))`, is only a look-up.
        let is_statement = |site| {
            outline.parent(site).is_none_or(|owner| {
                matches!(
                    outline.kind(owner),
                    SiteKind::Arm(_) | SiteKind::Iteration | SiteKind::Function(_)
                )
            })
        };
        tree.own_events(scope).into_iter().any(|event| {
            let site = trace[event].site;
            callback_result(trace, scope, event).is_some_and(|result| result != Some(false))
                || (self.is_progress(trace, site, Aim::Win) && is_statement(site))
        })
    }

    pub fn has_won_in(&self, tree: &Tree, scope: ScopeId) -> bool {
        let events = tree.own_events(scope);
        events.into_iter().any(|event| self.winning_sites.contains(&tree.trace[event].site))
    }

    /// The innermost iteration of a loop over moves that an event is in.
    pub fn move_around(&self, tree: &Tree, event: EventId) -> Option<ScopeId> {
        let is_move = |&scope: &ScopeId| {
            tree.trace.scopes[scope].site.is_some_and(|body| self.move_loops.contains(&body))
        };
        tree.context(tree.trace[event].scope).find(is_move)
    }

    /// Whether an event begins a loop over moves, which may then have none to go through.
    pub fn begins_moves(&self, trace: &Trace, event: EventId) -> bool {
        let mut parts = trace.outline.children(trace[event].site).iter();
        *trace.kind(event) == SiteKind::Loop && parts.any(|body| self.move_loops.contains(body))
    }
}

/// Whether a test was decided by an entry of a table or a set that an earlier round has written.
fn finds_mark(tree: &Tree, test: EventId) -> bool {
    let trace = tree.trace;
    let is_mark = |read: EventId| {
        let Some(write) = trace.source(read) else { return false };
        let is_entry = *trace.kind(read) == SiteKind::Index && trace.is_write(write);
        (is_entry || trace.effect(read) == Effect::Lookup)
            && tree.owner(write).is_some_and(|owner| Some(owner) != tree.owner(test))
    };
    trace.reasons(test).into_iter().flat_map(|(part, _)| trace.expression(part)).any(is_mark)
}

/// If an event is a callback's own `return`, the truth of what it gives.
#[expect(clippy::option_option, reason = "what it gives may be neither true nor false")]
fn callback_result(trace: &Trace, scope: ScopeId, event: EventId) -> Option<Option<bool>> {
    let is_its_return = matches!(trace.scopes[scope].origin, Origin::Callback(_))
        && trace.frame(event) == scope
        && *trace.kind(event) == SiteKind::Return;
    is_its_return.then(|| trace.truth(event))
}

/// Whether an event is a test that does not head a loop.
pub fn is_branch(trace: &Trace, event: EventId) -> bool {
    let owner = trace.outline.parent(trace[event].site);
    *trace.kind(event) == SiteKind::Test
        && owner.is_some_and(|owner| *trace.outline.kind(owner) != SiteKind::Loop)
}

/// The sites that a test's result kept from running: the arm that it did not take, and what the
/// other arm jumped past.
fn skipped_by(trace: &Trace, test: EventId) -> impl Iterator<Item = SiteId> {
    let (outline, site) = (trace.outline, trace[test].site);
    let owner = outline.parent(site).unwrap_or(site);
    let is_taken = |&&arm: &&SiteId| *outline.kind(arm) == SiteKind::Arm(trace.truth(test));
    let taken = outline.children(owner).iter().find(is_taken).map(|&arm| outline.extent(arm));
    let taken = taken.filter(|_| trace.truth(test).is_some());
    let frame_end = trace.scopes[trace.frame(test)].events.end;
    let in_frame =
        between(test + 1, frame_end).filter(|&event| trace.frame(event) == trace.frame(test));
    let has_jumped = in_frame
        .take_while(|&event| trace.is_within_arm(event, test) && trace[event].site != site)
        .any(|event| outline.is_jump(trace[event].site));
    let end = outline.extent(owner).end;
    each(outline.governed(site)).filter(move |other| {
        if *other < end {
            !taken.as_ref().is_some_and(|arm| arm.contains(other))
        } else {
            has_jumped
        }
    })
}
