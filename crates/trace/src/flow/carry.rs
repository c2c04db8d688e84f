//! Follows a value back through the events that only carry it.

use super::{EventId, Trace};
use crate::program::SiteKind;

/// An event that passed a number on, and which item of its value that is, if it is known.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Link {
    pub event: EventId,
    pub item: Option<usize>,
}

impl Trace<'_> {
    /// An event, and the earlier ones whose whole value it passes on, through calls too.
    pub fn passed_from(&self, event: EventId) -> impl Iterator<Item = EventId> {
        std::iter::successors(Some(event), |&event| match self.kind(event) {
            SiteKind::Return | SiteKind::Assign => self.operands(event).last().copied(),
            SiteKind::Variable(_) | SiteKind::Bind => self.source(event),
            _ => self.source(event).filter(|_| self[event].callee.is_some()),
        })
    }
}

/// The events that a link's value came from. In `y, x = slide()`, `x` comes from the second item.
pub fn inputs(trace: &Trace, Link { event, item }: Link) -> impl Iterator<Item = Link> {
    let (operands, sources) = (trace.operands(event), trace.sources(event));
    let (operands, item) = match trace.kind(event) {
        _ if trace[event].callee.is_some() => (&[][..], item),
        SiteKind::Index | SiteKind::Field(_) if !sources.is_empty() => (&[][..], item),
        SiteKind::Index | SiteKind::Field(_) => {
            let index = operands.get(1).and_then(|&index| trace.number(index)?.try_into().ok());
            (&operands[..1], index.filter(|_| item.is_none()))
        }
        SiteKind::List if sources.is_empty() => {
            (item.and_then(|item| operands.get(item..=item)).unwrap_or(operands), None)
        }
        SiteKind::Bind => (&operands[1..], item_unpacked(trace, event).filter(|_| item.is_none())),
        _ if trace.is_write(event) => (&operands[1..], item),
        SiteKind::Variable(_) | SiteKind::Return => (operands, item),
        _ => (operands, None),
    };
    sources.iter().chain(operands).map(move |&event| Link { event, item })
}

/// Which of a call's or a variable's items a name takes, if the names are a flat list.
fn item_unpacked(trace: &Trace, bind: EventId) -> Option<usize> {
    let (outline, site) = (trace.outline, trace[bind].site);
    let owner = outline.parent(site).filter(|&owner| *outline.kind(owner) == SiteKind::Unpack)?;
    let (whole, names) = outline.children(owner).split_first()?;
    let value = trace.source(bind).filter(|&value| trace[value].site == *whole)?;
    let is_flat = trace[value].value.as_ref()?.flat_length() == Some(names.len());
    names.iter().position(|&name| name == site).filter(|_| is_flat)
}
