//! Reads what the probes wrote on one board.

use std::rc::Rc;

use super::values::{PathId, Value, Values};
use super::{Instrumented, Site, SiteKind};
use crate::Case;

/// One number within one variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot {
    pub variable: usize,
    pub path: PathId,
}

pub struct Event<'a> {
    pub site_id: usize,
    pub site: &'a Site,
    /// How many calls are open.
    pub depth: usize,
    /// For an operand, whether it was true.
    pub is_true: bool,
    /// The values of the site's visible variables, in their order.
    values: Vec<Rc<Value>>,
}

impl Event<'_> {
    pub fn kind(&self) -> SiteKind {
        self.site.kind
    }

    pub fn value(&self, variable: usize) -> Option<&Value> {
        Some(&self.values[self.site.visible.iter().position(|&other| other == variable)?])
    }

    pub fn number(&self, slot: Slot) -> Option<i64> {
        self.value(slot.variable)?.number(slot.path)
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.site.visible.iter().zip(&self.values).flat_map(|(&variable, value)| {
            value.numbers.iter().map(move |&(path, _)| Slot { variable, path })
        })
    }
}

pub struct Trace<'a> {
    pub case: Case,
    /// The number that the program gave, if it gave one.
    pub answer: Option<i64>,
    pub events: Vec<Event<'a>>,
    /// For each site, the indexes of its events.
    by_site: Vec<Vec<usize>>,
    /// Whether the probes reported to the end of the run.
    pub is_complete: bool,
    /// How many calls were still open at the end.
    pub last_depth: usize,
}

impl<'a> Trace<'a> {
    /// A line that makes no sense ends the trace, as the program may have died while writing it.
    pub fn parse(
        text: &str,
        probes: &'a Instrumented,
        values: &mut Values,
        case: Case,
        answer: Option<i64>,
    ) -> Self {
        let mut trace = Self {
            case,
            answer,
            events: Vec::new(),
            by_site: vec![Vec::new(); probes.sites.len()],
            is_complete: false,
            last_depth: 0,
        };
        let mut latest = vec![values.parse("null"); probes.variables.len()];
        let is_whole =
            text.lines().all(|line| trace.add(line, probes, values, &mut latest).is_some());
        trace.is_complete = is_whole && trace.events.len() < Instrumented::MAX_EVENTS;
        trace
    }

    fn add(
        &mut self,
        line: &str,
        probes: &'a Instrumented,
        values: &mut Values,
        latest: &mut [Rc<Value>],
    ) -> Option<()> {
        let mut fields = line.split('\t');
        let head = fields.next()?;
        if head == "-" {
            self.last_depth = self.last_depth.checked_sub(1)?;
            return Some(());
        }
        let site_id: usize = head.trim_end_matches('+').parse().ok()?;
        let site = probes.sites.get(site_id)?;
        for field in fields {
            let (variable, value) = field.split_once(' ')?;
            *latest.get_mut(variable.parse::<usize>().ok()?)? = values.parse(value);
        }
        self.last_depth += usize::from(site.kind == SiteKind::Entry);
        let values = site.visible.iter().map(|&variable| Rc::clone(&latest[variable])).collect();
        self.by_site[site_id].push(self.events.len());
        self.events.push(Event {
            site_id,
            site,
            depth: self.last_depth,
            is_true: head.ends_with('+'),
            values,
        });
        Some(())
    }

    pub fn visits(&self, site: usize) -> &[usize] {
        &self.by_site[site]
    }

    /// A put shows only its payload, so this gives the statement round it. Any other event is its own.
    pub fn statement_of(&self, index: usize) -> usize {
        let put = &self.events[index];
        let is_round = |event: &Event| {
            event.depth == put.depth && !matches!(event.kind(), SiteKind::Put | SiteKind::Operand)
        };
        self.events[..=index].iter().rposition(is_round).unwrap_or(index)
    }

    /// The events after this one in the same call, without operands.
    pub fn rest_of_call(&self, index: usize) -> impl Iterator<Item = (usize, &Event<'a>)> {
        let depth = self.events[index].depth;
        let is_open = move |event: &Event| {
            event.depth > depth || (event.depth == depth && event.kind() != SiteKind::Entry)
        };
        let later = self
            .events
            .iter()
            .enumerate()
            .skip(index + 1)
            .take_while(move |(_, event)| is_open(event));
        later.filter(move |(_, event)| event.depth == depth && event.kind() != SiteKind::Operand)
    }

    /// The last event before this one at this depth or less, without operands.
    pub fn last_before(&self, index: usize, depth: usize) -> Option<usize> {
        self.events[..index]
            .iter()
            .rposition(|event| event.depth <= depth && event.kind() != SiteKind::Operand)
    }
}
