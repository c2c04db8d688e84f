//! The rounds of a search. A round is one iteration of its loop, or one call of its function.

use foldhash::HashSet;
use index_vec::{IndexVec, define_index_type};

use crate::flow::{EventId, Origin, ScopeId, Trace};
use crate::program::{Effect, SiteId, SiteKind};

define_index_type! {
    /// A round's number. They are in the order in which they began.
    pub struct RoundId = u32;
}

/// The point at which one round gives a position to a later one: a put, or a recursive call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handover {
    pub event: EventId,
    /// The giver's scope.
    pub scope: ScopeId,
    pub site: SiteId,
}

impl Handover {
    pub fn at(trace: &Trace, event: EventId) -> Self {
        Self { event, scope: trace[event].scope, site: trace[event].site }
    }
}

pub struct Rounds {
    pub scopes: IndexVec<RoundId, ScopeId>,
    /// The innermost round that each scope is or is in.
    owners: IndexVec<ScopeId, Option<RoundId>>,
}

impl Rounds {
    /// `body` is a function, or a loop's iteration.
    pub fn new(trace: &Trace, body: SiteId) -> Self {
        let mut rounds = Self { scopes: IndexVec::new(), owners: IndexVec::new() };
        for (id, scope) in trace.scopes.iter_enumerated() {
            let own = (scope.site == Some(body)).then(|| rounds.scopes.push(id));
            rounds.owners.push(own.or_else(|| rounds.owners[scope.parent?]));
        }
        rounds
    }

    pub fn owner(&self, scope: ScopeId) -> Option<RoundId> {
        self.owners[scope]
    }

    /// What gave a round the position that one of its events holds.
    pub fn handover(
        &self,
        trace: &Trace,
        round: RoundId,
        holder: Option<EventId>,
    ) -> Option<Handover> {
        let own = &trace.scopes[self.scopes[round]];
        if let Some(scope) = own.parent.filter(|&outer| self.owner(outer).is_some()) {
            let site = if let Origin::Call(site) = own.origin { site } else { own.site? };
            return Some(Handover { event: own.events.start, scope, site });
        }
        self.put_behind(trace, round, holder?).map(|put| Handover::at(trace, put))
    }

    /// Follows a value back through its copies, to the put or the write that an earlier round made.
    fn put_behind(&self, trace: &Trace, round: RoundId, holder: EventId) -> Option<EventId> {
        let (mut stack, mut seen) = (vec![holder], HashSet::default());
        let (mut put, mut write) = (None, None);
        while let Some(event) = stack.pop() {
            if !seen.insert(event) {
                continue;
            }
            let is_element = *trace.kind(event) == SiteKind::Index;
            let is_put = |source| {
                trace.effect(source) == Effect::Put || *trace.kind(source) == SiteKind::Yield
            };
            for &source in trace.sources(event) {
                let owner = self.owner(trace[source].scope);
                match owner {
                    _ if is_put(source) && owner != Some(round) => put = put.max(Some(source)),
                    Some(owner) if owner != round => {
                        write = write.max(Some(source).filter(|_| {
                            !matches!(trace.kind(event), SiteKind::Variable(_))
                                && !is_rebuilt(trace, source)
                                && !writes_symbol(trace, source)
                        }));
                    }
                    // What a `for` has put into its own variables comes from outside the round too.
                    _ if owner.is_none()
                        && (is_element
                            || put.is_some()
                            || !trace.is_write(source)
                                && trace.is_write(event)
                                && *trace.kind(event) != SiteKind::Bind) => {}
                    _ => stack.push(source),
                }
            }
            // An index says which entry it is, and not where the entry came from.
            let operands = trace.operands(event);
            let carried = if is_element {
                &operands[..1]
            } else if trace.is_write(event) {
                &operands[1..]
            } else {
                operands
            };
            stack.extend(carried);
        }
        put.or(write)
            .filter(|&found| self.owner(trace[found].scope).is_some_and(|giver| giver < round))
    }
}

/// Whether a write changes one cell of a grid, which is at most a part of a move.
fn writes_symbol(trace: &Trace, write: EventId) -> bool {
    trace[write].value.as_ref().and_then(|value| value.text()).is_some_and(|text| text.len() == 1)
}

/// Whether a write makes a container anew from itself, as `queue = [...queue, next]` does. That does
/// not show which round any one item came from.
fn is_rebuilt(trace: &Trace, write: EventId) -> bool {
    let (outline, site) = (trace.outline, trace[write].site);
    let Some(own @ SiteKind::Variable(_)) = outline.target(site).map(|it| outline.kind(it)) else {
        return false;
    };
    outline.within(site).filter(|&inner| outline.kind(inner) == own).count() > 1
}
