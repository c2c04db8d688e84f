//! A traced run as a tree of the positions that the program took up.

use std::ops::Range;

use tiltcart_core::Puzzle;

use super::SiteKind;
use super::current::Current;
use super::events::{Event, Trace};
use super::reader::read_both;
use super::rules::{Places, State, point};

/// One position that the program took up.
pub struct Node {
    pub places: Places,
    /// The events from then until it was done with it, with those of any recursive calls.
    pub events: Range<usize>,
    pub parent: Option<usize>,
    /// The event at which its parent passed it on, by a call or a queue.
    pub handed_on_at: Option<usize>,
    /// Whether it might have come from another parent, as a heap may take twins in any order.
    pub has_twin: bool,
}

/// A position that was put into a queue.
pub struct Queued {
    pub places: Places,
    pub event: usize,
    pub parent: usize,
    pub was_taken: bool,
}

/// A loop, or a statement outside any, and how many rounds of it have begun.
pub type Round = (usize, usize);

pub struct Tree<'a> {
    pub trace: &'a Trace<'a>,
    pub nodes: Vec<Node>,
    /// For each event, the innermost node that the program was working on.
    pub owners: Vec<Option<usize>>,
    pub queued: Vec<Queued>,
}

impl<'a> Tree<'a> {
    /// Finds the nodes, and the parents of those that came by recursion. If the carts move in
    /// separate calls, `first_mover` is the one that goes first, and half a turn makes no node.
    pub fn new(trace: &'a Trace<'a>, current: Current, first_mover: Option<usize>) -> Self {
        let mut tree = Self { trace, nodes: Vec::new(), owners: Vec::new(), queued: Vec::new() };
        let mut open: Vec<usize> = Vec::new();
        for (index, event) in trace.events.iter().enumerate() {
            while let Some(node) = open
                .pop_if(|node| ends_before(&trace.events[tree.nodes[*node].events.start], event))
            {
                tree.nodes[node].events.end = index;
            }
            let parent = open.last().copied();
            let is_whole = |places: &Places| {
                parent.zip(first_mover).is_none_or(|(parent, first)| {
                    !is_half_turn(tree.puzzle(), tree.nodes[parent].places, *places, first)
                })
            };
            let taken = (event.site_id == current.site)
                .then(|| read_both(current.readers, event, tree.puzzle().size()));
            if let Some(places) = taken.flatten().filter(is_whole) {
                let handed_on_at = parent.and_then(|_| trace.last_before(index, event.depth - 1));
                open.push(tree.nodes.len());
                tree.nodes.push(Node {
                    places,
                    events: index..trace.events.len(),
                    parent,
                    handed_on_at,
                    has_twin: false,
                });
            }
            tree.owners.push(open.last().copied());
        }
        tree
    }

    pub fn puzzle(&self) -> &'a Puzzle {
        &self.trace.case.puzzle
    }

    pub fn start(&self) -> Places {
        State::start(self.puzzle()).places()
    }

    /// The depth of the call in which a node was taken up.
    pub fn depth(&self, node: usize) -> usize {
        self.trace.events[self.nodes[node].events.start].depth
    }

    /// A node's events, with those of its helper functions but not of its children.
    pub fn own_events(
        &self,
        node: usize,
    ) -> impl DoubleEndedIterator<Item = (usize, &'a Event<'a>)> {
        let own =
            self.nodes[node].events.clone().filter(move |&index| self.owners[index] == Some(node));
        own.map(|index| (index, &self.trace.events[index]))
    }

    /// The node that was taken up last before an event.
    pub fn latest(&self, event: usize) -> Option<usize> {
        self.nodes.partition_point(|node| node.events.start <= event).checked_sub(1)
    }

    /// Each position that was queued or passed to a call, with its parent and the event.
    pub fn handed_on(&self) -> impl Iterator<Item = (usize, usize, Places)> {
        let calls = self
            .nodes
            .iter()
            .filter(|_| self.queued.is_empty())
            .filter_map(|node| Some((node.parent?, node.handed_on_at?, node.places)));
        calls.chain(self.queued.iter().map(|entry| (entry.parent, entry.event, entry.places)))
    }

    /// Where a node's own call was at an event.
    pub fn round_of(&self, node: usize, event: usize) -> Option<Round> {
        let depth = self.depth(node);
        let own = self.trace.events.get(self.nodes[node].events.start..=event)?;
        let last =
            own.iter().rfind(|event| event.depth == depth && event.kind() != SiteKind::Operand)?;
        let Some(&round) =
            last.site.loops.last().filter(|round| !own[0].site.loops.contains(round))
        else {
            return Some((last.site_id, 0));
        };
        let begins = |event: &&Event| {
            event.depth == depth
                && event.kind() == SiteKind::Iteration
                && event.site.loops.last() == Some(&round)
        };
        Some((round, own.iter().filter(begins).count()))
    }

    /// Whether a node's parent is still unknown.
    pub fn is_orphan(&self, node: &Node) -> bool {
        node.parent.is_none() && node.places != self.start()
    }

    /// Gives each orphan the parent that queued it. The order in which positions come out tells a
    /// queue from a stack, and from anything else.
    pub fn link(&mut self, mut queued: Vec<Queued>) {
        let disciplines = [Discipline::Queue, Discipline::Stack, Discipline::Other];
        let matching =
            disciplines.into_iter().find_map(|discipline| self.matching(&queued, discipline));
        for (node, entry, has_twin) in matching.unwrap_or_default() {
            let (node, entry) = (&mut self.nodes[node], &mut queued[entry]);
            (node.parent, node.handed_on_at, node.has_twin) =
                (Some(entry.parent), Some(entry.event), has_twin);
            entry.was_taken = true;
        }
        self.queued = queued;
    }

    /// Each node with the entry that it was, and whether another would fit as well.
    fn matching(
        &self,
        queued: &[Queued],
        discipline: Discipline,
    ) -> Option<Vec<(usize, usize, bool)>> {
        let (mut waiting, mut arrived, mut pairs) = (Vec::new(), 0, Vec::new());
        for (index, node) in self.nodes.iter().enumerate().filter(|(_, node)| node.parent.is_none())
        {
            while queued.get(arrived).is_some_and(|entry| entry.event < node.events.start) {
                waiting.push(arrived);
                arrived += 1;
            }
            let mut fitting =
                (0..waiting.len()).filter(|&place| queued[waiting[place]].places == node.places);
            let (first, last) = (fitting.next(), fitting.next_back());
            let place = match discipline {
                _ if waiting.is_empty() => continue,
                Discipline::Queue => first.filter(|&place| place == 0)?,
                Discipline::Stack => last.or(first).filter(|&place| place + 1 == waiting.len())?,
                Discipline::Other => match first {
                    Some(place) => place,
                    None => continue,
                },
            };
            let entry = waiting.remove(place);
            let is_twin = |&other: &usize| {
                queued[other].places == node.places && queued[other].parent != queued[entry].parent
            };
            pairs.push((
                index,
                entry,
                discipline == Discipline::Other && waiting.iter().any(is_twin),
            ));
        }
        Some(pairs)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Discipline {
    Queue,
    Stack,
    Other,
}

/// Whether the work on a position, which began at `first`, is over by a later event: its call has
/// returned, or the round of the loop that took it up has ended.
fn ends_before(first: &Event, event: &Event) -> bool {
    if event.depth != first.depth || event.site.function != first.site.function {
        return event.depth < first.depth
            || (event.depth == first.depth && event.kind() == SiteKind::Entry);
    }
    let ends_round = first.site.loops.last().is_some_and(|round| {
        !event.site.loops.contains(round)
            || (event.kind() == SiteKind::Iteration && event.site.loops.last() == Some(round))
    });
    event.kind() == SiteKind::Entry || event.site_id == first.site_id || ends_round
}

/// Whether only the first mover has moved, while the other has yet to.
pub fn is_half_turn(puzzle: &Puzzle, before: Places, after: Places, first: usize) -> bool {
    let second = 1 - first;
    matches!(puzzle, Puzzle::Carts(maze) if after[second] == before[second] && before[second] != point(maze.carts()[second].goal))
}
