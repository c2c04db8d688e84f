//! A row that is used where a column belongs, or the other way round.

use itertools::Itertools;

use super::{Investigation, Reason, Suspect, Weight};
use crate::flow::EventId;
use crate::program::{Operator, SiteKind};
use crate::search::Role;

impl Investigation<'_> {
    /// The roles of a comparison's two sides, or of the two indexes of `grid[y][x]`.
    pub(super) fn sides(&self, event: EventId) -> [Option<Role>; 2] {
        let role = |side| self.inquiry.search.roles.of(self.inquiry.tree, side);
        self.pair(event).map_or([None; 2], |pair| pair.map(role))
    }

    /// Those two sides or indexes.
    pub(super) fn pair(&self, event: EventId) -> Option<[EventId; 2]> {
        let trace = self.trace;
        let &[left, right] = trace.operands(event) else { return None };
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

    /// In the wrong move, a comparison of a row with a column, or a cell that is given by two rows.
    pub(super) fn mixed_axes(&self) -> Option<Suspect> {
        let trace = self.trace;
        let events = self.wrong_move().into_iter().unique_by(|&event| trace[event].site);
        events.into_iter().find_map(|event| {
            let [Some(one), Some(other)] = self.sides(event) else { return None };
            let is_index = *trace.kind(event) == SiteKind::Index;
            let is_mixed = if is_index {
                one == other && one.piece().is_some()
            } else {
                one.axis() != other.axis() && one.piece().or(other.piece()).is_some()
            };
            let reason = Reason::MixedAxes { roles: [one, other], is_index };
            is_mixed.then(|| Suspect::at(trace, event, reason, Weight::Decisive))
        })
    }
}
