//! What the variables held at some point of a round, from the reads and writes that led up to it.

use foldhash::HashMap;

use super::tree::Tree;
use crate::flow::{EventId, Location, Origin, Path, ScopeId};
use crate::program::{SiteKind, VariableId};

/// One number in one variable, such as `next.cell.row`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key {
    variable: VariableId,
    path: Path,
    /// The calls from the round to the variable's function. A helper has one for each piece.
    calls: Path,
}

/// The latest sight of a number.
#[derive(Clone, Copy)]
pub struct Sight {
    pub number: i64,
    pub event: EventId,
    /// The way to it within that event's value.
    pub within: Path,
}

/// A point in a round: just before an event, in some scope.
#[derive(Clone, Copy)]
pub struct Moment {
    pub before: EventId,
    pub scope: ScopeId,
}

impl Tree<'_> {
    /// The events that led to a moment, the latest first. Earlier iterations of the loops round it
    /// tried other moves, so they are left out.
    pub fn leading_to(&self, moment: Moment) -> Vec<EventId> {
        let (trace, owner) = (self.trace, self.round_of(moment.scope));
        let mut skips: HashMap<EventId, EventId> = HashMap::default();
        for scope in self.context(moment.scope) {
            if let Origin::Iteration { of, .. } = trace.scopes[scope].origin {
                skips.insert(trace.scopes[scope].events.start, of);
            }
        }
        let start = owner.map_or(moment.before, |round| trace.scopes[round].events.start);
        let (mut event, mut found) = (moment.before, Vec::new());
        while event > start {
            event -= 1;
            match self.round_of(trace[event].scope) {
                Some(inner) if Some(inner) != owner => event = trace.scopes[inner].events.start,
                _ => {
                    found.push(event);
                    event = skips.get(&event).copied().unwrap_or(event);
                }
            }
        }
        found
    }

    /// The numbers in the variables that the code at a moment, and its callers, can see.
    pub fn in_view(&self, moment: Moment) -> HashMap<Key, Sight> {
        let trace = self.trace;
        let open: Vec<_> = self
            .context(moment.scope)
            .chain(self.round_of(moment.scope))
            .map(|scope| trace.scopes[scope].frame)
            .collect();
        let mut sights = HashMap::default();
        // What a helper wrote through a reference, which the caller's names do not show.
        let mut hidden: Vec<(Location, EventId)> = Vec::new();
        for event in self.leading_to(moment) {
            let Some((variable, path)) = self.place_of(event) else { continue };
            let (seen, is_global) =
                (&trace[event], trace.outline.program.variables[variable].function.is_none());
            let is_own = |frame: ScopeId| {
                trace.scopes[frame].site == trace.outline.program.variables[variable].function
            };
            if !is_global && !open.contains(&trace.frame(event)) && is_own(trace.frame(event)) {
                let is_shared = |location: &Location| !matches!(location, Location::Variable(..));
                hidden.extend(
                    seen.location
                        .filter(is_shared)
                        .filter(|_| trace.is_write(event))
                        .map(|location| (location, event)),
                );
                continue;
            }
            let Some(value) = &seen.value else { continue };
            let overlaps = |location: Location| match (seen.location, location) {
                (_, Location::Part(..)) if !value.is_scalar() => true,
                (own, _) => own.is_some_and(|own| own.overlaps(location)),
            };
            let (event, value) = match hidden.iter().find(|write| overlaps(write.0)) {
                None => (event, value),
                Some(&(location, write))
                    if Some(location) == seen.location
                        && let Some(value) = &trace[write].value =>
                {
                    (write, value)
                }
                Some(_) => continue,
            };
            for &(within, number) in &value.numbers {
                sights
                    .entry(Key { variable, path: path.then(within), calls: Path::WHOLE })
                    .or_insert(Sight { number, event, within });
            }
        }
        sights
    }

    /// The numbers that an event writes.
    pub fn written(&self, event: EventId) -> Vec<(Key, i64)> {
        let trace = self.trace;
        let (Some((variable, path)), Some(value)) =
            (self.place_of(event).filter(|_| trace.is_write(event)), &trace[event].value)
        else {
            return Vec::new();
        };
        let callers =
            self.context(trace[event].scope).filter_map(|scope| match trace.scopes[scope].origin {
                Origin::Call(site) | Origin::Callback(site) => Some(Path::step(site)),
                _ => None,
            });
        let calls = callers.fold(Path::WHOLE, Path::then);
        value
            .numbers
            .iter()
            .map(|&(within, number)| (Key { variable, path: path.then(within), calls }, number))
            .collect()
    }

    /// The variable that an event reads or writes, and the way to that part of it.
    fn place_of(&self, event: EventId) -> Option<(VariableId, Path)> {
        let (trace, operands) = (self.trace, self.trace.operands(event));
        let step = match trace.kind(event) {
            SiteKind::Variable(variable) => return Some((*variable, Path::WHOLE)),
            SiteKind::Assign | SiteKind::Update(_) | SiteKind::Bind | SiteKind::Dereference => {
                Path::WHOLE
            }
            SiteKind::Field(name) => Path::field(name),
            SiteKind::Index => Path::index(trace.number(*operands.get(1)?)?),
            _ => return None,
        };
        self.place_of(*operands.first()?).map(|(variable, path)| (variable, path.then(step)))
    }
}
