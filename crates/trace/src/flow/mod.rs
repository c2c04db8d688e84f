//! A run as a graph: each event is linked to its operands, to the writes that it read, and to the
//! test that let it happen.

mod build;
mod carry;
mod containers;
mod copies;
mod line;
mod links;
mod memory;
mod slice;
mod value;

use std::ops::Range;
use std::rc::Rc;

use index_vec::{IndexVec, define_index_type};

pub use self::carry::{Link, inputs};
pub use self::line::Identity;
pub use self::memory::Location;
pub use self::slice::Slice;
pub use self::value::{Contents, Path, Shown, Value, Values};
use crate::outline::Outline;
use crate::program::{Effect, SiteId, SiteKind};

define_index_type! {
    /// An event's number. They are in the order of time.
    pub struct EventId = u32;
}

define_index_type! {
    /// A scope's number. They are in the order in which they began.
    pub struct ScopeId = u32;
}

/// One run of one site.
pub struct Event {
    pub site: SiteId,
    pub value: Option<Rc<Value>>,
    pub identity: Option<Identity>,
    /// The place that it read or wrote.
    pub location: Option<Location>,
    pub scope: ScopeId,
    /// The latest test on which its running depended.
    pub control: Option<EventId>,
    /// For a call, the scope of the user's function that it ran.
    pub callee: Option<ScopeId>,
    /// For a write, the one that it replaced.
    pub replaced: Option<EventId>,
    operands: Range<u32>,
    sources: Range<u32>,
}

/// One call of a function, one iteration of a loop, or the whole run.
pub struct Scope {
    /// Its `Function` or `Iteration`.
    pub site: Option<SiteId>,
    pub parent: Option<ScopeId>,
    /// The innermost call that it is or is in, or else the whole run.
    pub frame: ScopeId,
    pub origin: Origin,
    pub events: Range<EventId>,
    /// Whether it ended before the trace did.
    pub is_closed: bool,
}

/// How a scope came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// From outside the program.
    Start,
    /// This site called it by name.
    Call(SiteId),
    /// The library function at this site called it, as `filter` does.
    Callback(SiteId),
    /// It is this iteration, from 0, of the loop that began at this event.
    Iteration { ordinal: usize, of: EventId },
}

pub struct Trace<'a> {
    pub outline: &'a Outline<'a>,
    /// Which of a program's recordings it is.
    pub recording: usize,
    pub events: IndexVec<EventId, Event>,
    pub scopes: IndexVec<ScopeId, Scope>,
    links: Vec<EventId>,
    /// Whether the probes stopped the run, or wrote something that makes no sense.
    pub is_cut: bool,
}

impl std::ops::Index<EventId> for Trace<'_> {
    type Output = Event;

    fn index(&self, event: EventId) -> &Event {
        &self.events[event]
    }
}

impl<'a> Trace<'a> {
    pub fn kind(&self, event: EventId) -> &'a SiteKind {
        self.outline.kind(self[event].site)
    }

    pub fn span(&self, event: EventId) -> Range<usize> {
        self.outline.span(self[event].site)
    }

    /// Whether two events' code starts on one line of the source.
    pub fn share_line(&self, one: EventId, other: EventId) -> bool {
        let (one, other) = (self.span(one).start, self.span(other).start);
        !self.outline.source[one.min(other)..one.max(other)].contains('\n')
    }

    pub fn number(&self, event: EventId) -> Option<i64> {
        self[event].value.as_ref()?.number()
    }

    /// The events of the sites directly within its own.
    pub fn operands(&self, event: EventId) -> &[EventId] {
        &self.links[self[event].operands.start as usize..self[event].operands.end as usize]
    }

    /// Where its value came from, apart from its operands: the writes that a read saw, the argument
    /// that a parameter took, the put that a take found, or the `return` that ended a call.
    pub fn sources(&self, event: EventId) -> &[EventId] {
        &self.links[self[event].sources.start as usize..self[event].sources.end as usize]
    }

    pub fn source(&self, event: EventId) -> Option<EventId> {
        self.sources(event).first().copied()
    }

    /// What a library did in a call. A function of the user's does nothing unseen.
    pub fn effect(&self, event: EventId) -> Effect {
        if self[event].callee.is_some() {
            Effect::None
        } else {
            self.outline.effect(self[event].site)
        }
    }

    pub fn is_write(&self, event: EventId) -> bool {
        self.outline.target(self[event].site).is_some()
    }

    /// The right side of a plain assignment, also where it is one of several.
    pub fn assigned_value(&self, event: EventId) -> Option<EventId> {
        let is_unpacked = self
            .outline
            .parent(self[event].site)
            .is_some_and(|owner| *self.outline.kind(owner) == SiteKind::Unpack);
        match self.kind(event) {
            SiteKind::Assign => self.operands(event).get(1).copied(),
            SiteKind::Bind if is_unpacked => self.source(event),
            _ => None,
        }
    }

    /// Whether it gives a parameter its argument, or a loop's variable its item.
    pub fn is_parameter(&self, event: EventId) -> bool {
        *self.kind(event) == SiteKind::Bind && self.assigned_value(event).is_none()
    }

    /// A place and those that it is a part of: `grid[y][x]`, `grid[y]` and `grid`.
    pub fn bases(&self, place: EventId) -> impl Iterator<Item = EventId> {
        std::iter::successors(Some(place), |&place| {
            self.operands(place)
                .first()
                .copied()
                .filter(|_| self.outline.is_place(self[place].site))
        })
    }

    /// The bytes of a write's statement, where a `Bind` has only those of its name.
    pub fn statement_span(&self, event: EventId) -> Range<usize> {
        let owner = self
            .outline
            .parent(self[event].site)
            .filter(|&owner| *self.outline.kind(owner) == SiteKind::Unpack);
        self.outline.span(owner.unwrap_or(self[event].site))
    }

    /// Whether it reads a place, which the left side of a plain assignment does not.
    pub fn is_read(&self, event: EventId) -> bool {
        let site = self[event].site;
        let is_target = self.outline.parent(site).is_some_and(|parent| {
            self.outline.target(parent) == Some(site)
                && !matches!(self.outline.kind(parent), SiteKind::Update(_))
        });
        self.outline.is_place(site) && !is_target
    }

    pub fn frame(&self, event: EventId) -> ScopeId {
        self.scopes[self[event].scope].frame
    }

    /// A scope and those round it, the innermost first.
    pub fn scopes_from(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(scope), |&scope| self.scopes[scope].parent)
    }

    pub fn events_in(&self, scope: ScopeId) -> impl DoubleEndedIterator<Item = EventId> + use<> {
        between(self.scopes[scope].events.start, self.scopes[scope].events.end)
    }

    pub fn is_in(&self, event: EventId, scope: ScopeId) -> bool {
        self.scopes[scope].events.contains(&event)
    }

    /// An event's operands, theirs, and so on, with the event itself first.
    pub fn expression(&self, event: EventId) -> Vec<EventId> {
        let (mut found, mut stack) = (Vec::new(), vec![event]);
        while let Some(event) = stack.pop() {
            found.push(event);
            stack.extend(self.operands(event).iter().rev());
        }
        found
    }

    /// The numbers and strings that an event gave, or if it is silent, that its operands gave.
    pub fn contents(&self, event: EventId) -> Option<Contents> {
        match self[event].value.as_deref().filter(|value| !value.is_hidden()) {
            Some(value) => Some(value.contents),
            None if matches!(self.kind(event), SiteKind::List | SiteKind::Call(_)) => {
                self.joined_contents(self.operands(event))
            }
            None => None,
        }
    }

    fn joined_contents(&self, events: &[EventId]) -> Option<Contents> {
        let (first, rest) = events.split_first()?;
        rest.iter()
            .try_fold(self.contents(*first)?, |all, &next| Some(all.then(self.contents(next)?)))
    }
}

/// The events from one up to, and without, another.
pub fn between(start: EventId, end: EventId) -> impl DoubleEndedIterator<Item = EventId> {
    (start.index()..end.index()).map(EventId::new)
}
