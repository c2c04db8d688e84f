//! A row that is used where a column belongs, or the other way round.

use itertools::Itertools;

use super::{Reason, Suspect, Weight};
use crate::flow::EventId;
use crate::program::{Operator, SiteKind};
use crate::quote::{Quote, name};
use crate::search::Role;
use crate::step::Inquiry;

impl Inquiry<'_> {
    /// The roles of a comparison's two sides, or of the two indexes of `grid[y][x]`.
    pub(super) fn sides(self, event: EventId) -> [Option<Role>; 2] {
        let role = |side| self.search.roles.of(self.tree, side);
        self.pair(event).map_or([None; 2], |pair| pair.map(role))
    }

    /// Those two sides or indexes.
    pub(super) fn pair(self, event: EventId) -> Option<[EventId; 2]> {
        let trace = self.tree.trace;
        let is_constant = |side: EventId| matches!(trace.kind(side), SiteKind::Constant(_));
        // Of `0 <= x < n` and of `n > x >= 0`, it is the half without the constant.
        let [left, right] = match *trace.operands(event) {
            [left, right] => [left, right],
            [first, left, right] if is_constant(first) => [left, right],
            [left, right, last] if is_constant(last) => [left, right],
            _ => return None,
        };
        match (trace.kind(event), trace.kind(left), trace.operands(left)) {
            (SiteKind::Operation(Operator::Equality | Operator::Order), ..) => Some([left, right]),
            (SiteKind::Index, SiteKind::Index, &[table, first]) => {
                let is_whole = *trace.kind(table) != SiteKind::Index
                    && trace[event].value.as_ref().is_none_or(|value| value.is_scalar())
                    && trace
                        .outline
                        .parent(trace[event].site)
                        .is_none_or(|own| *trace.outline.kind(own) != SiteKind::Index);
                is_whole.then_some([first, right])
            }
            _ => None,
        }
    }

    /// Among some events, a comparison of a row with a column, or a cell that is given by two rows.
    pub fn mixed_axes(
        self,
        events: impl IntoIterator<Item = EventId>,
        weight: Weight,
    ) -> Option<Suspect> {
        let trace = self.tree.trace;
        events.into_iter().unique_by(|&event| trace[event].site).find_map(|event| {
            let [Some(one), Some(other)] = self.sides(event) else { return None };
            let is_index = *trace.kind(event) == SiteKind::Index;
            let is_mixed = if is_index {
                one == other && one.piece().is_some()
            } else {
                one.axis() != other.axis() && one.piece().or(other.piece()).is_some()
            };
            let reason = Reason::MixedAxes { roles: [one, other], is_index };
            let mut suspect = is_mixed.then(|| Suspect::at(trace, event, reason, weight))?;
            self.add_roles(&mut suspect.quote, event);
            Some(suspect)
        })
    }

    /// Says what the numbers in an event's quote stand for.
    pub(super) fn add_roles(self, quote: &mut Quote, event: EventId) {
        let (trace, roles) = (self.tree.trace, &self.search.roles);
        let places = trace
            .expression(event)
            .into_iter()
            .filter(|&own| trace.is_read(own) || trace.is_write(own));
        let named = places.map(|own| (name(trace, own), own)).unique_by(|own| own.0.clone());
        let quoted = named.filter(|own| quote.values.iter().any(|value| value.0 == own.0));
        quote.roles =
            quoted.filter_map(|(name, own)| Some((name, roles.of(self.tree, own)?))).collect();
    }
}
