//! The positions that a program took up on one board, as a tree of plays held against the rules.

use foldhash::{HashMap, HashSet};
use index_vec::{IndexVec, define_index_type};
use tiltcart_problem::{Board, ByPiece, Places, Plan, Problem, State};

use super::Run;
use super::layout::{Held, Layout, Outset, Table, read_rounds};
use super::rounds::{Handover, RoundId, Rounds};
use crate::flow::{EventId, ScopeId, Trace};
use crate::program::SiteId;

/// More positions than any trace holds.
pub const MAX_SEARCHED: usize = 5000;

define_index_type! {
    /// A node's number. A parent comes before its children.
    pub struct NodeId = u32;
}

/// One position that a program handed on or took up.
pub struct Node {
    pub places: Option<Places>,
    pub held: Option<ByPiece<Held>>,
    pub parent: Option<NodeId>,
    pub handover: Option<Handover>,
    pub children: Vec<NodeId>,
    /// Its rounds. One that is still in the queue has none. It has several in a search of half
    /// turns, and in one that has a round for each direction.
    pub rounds: Vec<ScopeId>,
    pub depth: usize,
    pub standing: Standing,
}

/// What the rules say of a position.
pub enum Standing {
    /// Legal play leads here.
    Legal(State),
    /// Its parent is legal, and no move leads from there to here.
    Illegal,
    /// It could not be read, or it comes after one that is not legal or that ends the game.
    Unknown,
}

impl Node {
    pub fn state(&self) -> Option<&State> {
        if let Standing::Legal(state) = &self.standing { Some(state) } else { None }
    }
}

pub struct Tree<'a> {
    pub run: &'a Run<'a>,
    pub trace: &'a Trace<'a>,
    pub board: &'a Board,
    pub nodes: IndexVec<NodeId, Node>,
    pub outset: Outset,
    rounds: Rounds,
    round_nodes: IndexVec<RoundId, NodeId>,
    round_handovers: IndexVec<RoundId, Option<Handover>>,
    /// The puts that some round took up, halves of turns included.
    taken: HashSet<EventId>,
}

impl std::ops::Index<NodeId> for Tree<'_> {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node]
    }
}

impl<'a> Tree<'a> {
    /// With `is_by_direction`, the rounds that one round gives the same position to are one node.
    pub fn new(run: &'a Run<'a>, layout: &Layout, is_by_direction: bool) -> Self {
        let table =
            Table::for_readers(run, layout.body, &layout.readers.iter().collect::<Vec<_>>());
        let readings = read_rounds(&table, layout.readers.each_ref(), layout.half_turns);
        let mut tree = Self {
            run,
            trace: &run.trace,
            board: run.board,
            nodes: IndexVec::new(),
            outset: layout.outset,
            rounds: table.rounds,
            round_nodes: IndexVec::new(),
            round_handovers: readings.iter().map(|reading| reading.handover).collect(),
            taken: readings.iter().filter_map(|reading| Some(reading.handover?.event)).collect(),
        };
        let mut given = HashMap::default();
        for (round, reading) in readings.iter_enumerated() {
            let parent = reading.parent.map(|parent| tree.round_nodes[parent]);
            let node = match parent.filter(|_| reading.is_half) {
                Some(whole) => whole,
                None if is_by_direction && reading.held.is_some() => *given
                    .entry((reading.parent, reading.places()))
                    .or_insert_with(|| tree.add(parent, reading.handover, reading.places())),
                None => tree.add(parent, reading.handover, reading.places()),
            };
            tree.nodes[node].held = tree[node].held.or(reading.held);
            tree.nodes[node].rounds.push(tree.rounds.scopes[round]);
            tree.round_nodes.push(node);
        }
        tree
    }

    fn add(
        &mut self,
        parent: Option<NodeId>,
        handover: Option<Handover>,
        places: Option<Places>,
    ) -> NodeId {
        let depth = parent.map_or(0, |parent| self[parent].depth + 1);
        let node = self.nodes.push(Node {
            places,
            held: None,
            parent,
            handover,
            children: Vec::new(),
            rounds: Vec::new(),
            depth,
            standing: Standing::Unknown,
        });
        if let Some(parent) = parent {
            self.nodes[parent].children.push(node);
        }
        self.judge(node);
        node
    }

    fn judge(&mut self, node: NodeId) {
        let Some(places) = self[node].places else { return };
        self.nodes[node].standing = match self[node].parent.map(|parent| self[parent].state()) {
            None => self.origin_at(places).map_or(Standing::Unknown, Standing::Legal),
            // A search may begin again at a waypoint by queueing that cell once more.
            Some(Some(state)) if state.is_at(places) && state.is_at_waypoint() => {
                Standing::Legal(state.clone())
            }
            Some(Some(state)) if !state.is_over() => {
                match state.moves_to(places).into_iter().next() {
                    Some((_, after)) => Standing::Legal(after),
                    None => Standing::Illegal,
                }
            }
            Some(_) => Standing::Unknown,
        };
    }

    /// What a search stands for that begins in these places: its outset, or a cheapest play to a
    /// waypoint.
    fn origin_at(&self, places: Places) -> Option<State> {
        let states = if self.board.waypoints().any(|own| places.iter().any(|&at| at == own)) {
            State::start(self.board).reachable(MAX_SEARCHED)
        } else {
            self.outset.states(self.board)
        };
        states.into_iter().find(|state| state.is_at(places))
    }

    /// Adds what was put at these sites and never taken up, and fills in the positions that a round
    /// left before reading. `read` gives the position at a handover.
    pub fn complete(
        &mut self,
        sites: &HashSet<SiteId>,
        read: impl Fn(&Self, NodeId, Handover) -> Option<Places>,
    ) {
        let trace = self.trace;
        for event in trace.events.indices().filter(|&event| sites.contains(&trace[event].site)) {
            if let Some(giver) = self
                .owner(event)
                .filter(|_| trace[event].callee.is_none() || trace.is_write(event))
                .filter(|_| !self.taken.contains(&event))
            {
                self.add(Some(giver), Some(Handover::at(trace, event)), None);
            }
        }
        for node in self.nodes.indices() {
            if let (None, Some(giver), Some(handover)) =
                (self[node].places, self[node].parent, self[node].handover)
            {
                self.nodes[node].places = read(self, giver, handover);
            }
            if matches!(self[node].standing, Standing::Unknown) {
                self.judge(node);
            }
        }
    }

    pub fn problem(&self) -> &'static Problem {
        self.board.problem()
    }

    pub fn scope_owner(&self, scope: ScopeId) -> Option<NodeId> {
        self.rounds.owner(scope).map(|round| self.round_nodes[round])
    }

    /// What gave the round that a scope is in its position.
    pub fn handover_to(&self, scope: ScopeId) -> Option<Handover> {
        self.round_handovers[self.rounds.owner(scope)?]
    }

    /// What gave a node each piece's cell.
    pub fn handovers_to(&self, node: NodeId) -> Option<ByPiece<Handover>> {
        let round = self.rounds.owner(*self[node].rounds.first()?)?;
        self[node]
            .held?
            .map(|own| self.rounds.handover(self.trace, round, Some(own.events[0])))
            .all()
    }

    pub fn owner(&self, event: EventId) -> Option<NodeId> {
        self.scope_owner(self.trace[event].scope)
    }

    /// The events of a scope, without those of the positions that it calls on to.
    pub fn own_events(&self, scope: ScopeId) -> Vec<EventId> {
        let (owner, mut found) = (self.rounds.owner(scope), Vec::new());
        let std::ops::Range { start: mut event, end } = self.trace.scopes[scope].events;
        while event < end {
            let round = self.rounds.owner(self.trace[event].scope);
            if let Some(inner) = round.filter(|_| round != owner) {
                event = self.trace.scopes[self.rounds.scopes[inner]].events.end;
            } else {
                found.push(event);
                event += 1;
            }
        }
        found
    }

    pub fn events_of(&self, node: NodeId) -> Vec<EventId> {
        self[node].rounds.iter().flat_map(|&round| self.own_events(round)).collect()
    }

    /// The scopes within a node's rounds, in the order in which they began.
    pub fn scopes_of(&self, node: NodeId) -> impl Iterator<Item = ScopeId> {
        let scopes = self.events_of(node).into_iter().map(|event| (event, self.trace[event].scope));
        scopes
            .filter(move |&(event, scope)| {
                self.trace.scopes[scope].events.start == event
                    && !self[node].rounds.contains(&scope)
            })
            .map(|found| found.1)
    }

    /// The scopes from one out to its round, without that round.
    pub fn context(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        let round = self.rounds.owner(scope).map(|round| self.rounds.scopes[round]);
        self.trace.scopes_from(scope).take_while(move |&scope| Some(scope) != round)
    }

    /// The round that a scope is in.
    pub fn round_of(&self, scope: ScopeId) -> Option<ScopeId> {
        self.rounds.owner(scope).map(|round| self.rounds.scopes[round])
    }

    /// The nodes from the root to this one.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> =
            std::iter::successors(Some(node), |&node| self[node].parent).collect();
        path.reverse();
        path
    }

    /// How many moves a node is from the start, with those before its own search began.
    pub fn moves_from_start(&self, node: NodeId) -> usize {
        self.play(self.path(node)[0]).moves.len() + self[node].depth
    }

    /// The moves that lead to a legal node, without any slide that moves nothing.
    pub fn play(&self, node: NodeId) -> Plan {
        let moving = |node: NodeId| {
            let state = self[node].state()?;
            state.play().moves.last().copied().filter(|_| {
                self[node].parent.is_some_and(|parent| self[parent].state() != Some(state))
            })
        };
        let path = self.path(node);
        let before = self[path[0]].state().into_iter().flat_map(|root| root.play().moves.clone());
        let moves = before.chain(path.iter().copied().filter_map(moving)).collect();
        Plan { problem: self.problem(), moves }
    }

    /// Whether the whole search was seen, and every position in it has a known origin.
    pub fn is_whole(&self) -> bool {
        // A second search from the goal backward takes nothing from the first.
        let goals = self.problem().by_piece(|piece| self.board.goal(piece));
        let is_orphan = |node: &Node| {
            node.parent.is_none()
                && node.places.is_some_and(|own| own.map(Some) != goals)
                && node.state().is_none()
        };
        !self.trace.is_cut && !self.nodes.iter().any(is_orphan)
    }
}
