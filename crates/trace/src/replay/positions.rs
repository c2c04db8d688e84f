//! Chooses the part of a search that is shown, and describes each position in it.

use foldhash::{HashMap, HashSet};
use index_vec::IndexVec;
use itertools::Itertools;
use tiltcart_problem::{Board, Breach, Move, Places, Point, State};

use super::lines::{Line, LineId, line_from};
use super::{Holding, Position, PositionId, Progress, fates};
use crate::quote::Quote;
use crate::search::{NodeId, Outset, Standing, Tree};
use crate::step::{Inquiry, StepKind};

/// More than anyone steps through. The way to a wrong step is kept wherever it lies.
const MAX_TAKEN_UP: usize = 200;

pub struct Selection<'a> {
    inquiry: Inquiry<'a>,
    nodes: IndexVec<PositionId, NodeId>,
    ids: HashMap<NodeId, PositionId>,
    /// The first so many were taken up within the replay.
    taken_up: usize,
    winner: Option<NodeId>,
    pub is_recursive: bool,
    pub is_cut: bool,
}

impl<'a> Selection<'a> {
    pub fn new(inquiry: Inquiry<'a>, landmarks: impl Iterator<Item = NodeId>) -> Option<Self> {
        let tree = inquiry.tree;
        let mut rounds = tree.nodes.iter().flat_map(|node| &node.rounds);
        let is_recursive = rounds.any(|&round| {
            tree.trace.scopes[round].parent.is_some_and(|outer| tree.round_of(outer).is_some())
        });
        let winner = winner(tree);
        let mut readable = HashSet::default();
        for (id, node) in tree.nodes.iter_enumerated() {
            let has_origin = match node.parent {
                Some(parent) => readable.contains(&parent) && !is_won(tree[parent].state()),
                None => node.state().is_some(),
            };
            // A function that tests a move as it starts is called with many that are not allowed.
            let is_mere_candidate = is_recursive
                && !tree.problem().slides()
                && node.state().is_none()
                && node.children.is_empty()
                && Some(id) != winner;
            let Some(places) = node.places.filter(|_| has_origin && !is_mere_candidate) else {
                continue;
            };
            if node.state().is_some() || is_on_board(tree.board, places) {
                readable.insert(id);
            } else if !node.children.is_empty() {
                // A search that goes on from off the board has more likely been misread.
                return None;
            }
        }
        let all = tree.nodes.indices().filter(|id| readable.contains(id)).collect_vec();
        let was_taken_up = |id: &NodeId| readable.contains(id) && !tree[*id].rounds.is_empty();
        let opening = all.iter().copied().filter(was_taken_up).take(MAX_TAKEN_UP);
        let marked =
            landmarks.flat_map(|node| [tree.path(node), tree[node].children.clone()].concat());
        let taken: HashSet<_> = opening.chain(marked.filter(was_taken_up)).collect();
        let is_handed_on = |id: &NodeId| {
            !taken.contains(id) && tree[*id].parent.is_some_and(|parent| taken.contains(&parent))
        };
        let waiting = all.iter().copied().filter(is_handed_on);
        let nodes: IndexVec<_, _> = taken.iter().copied().sorted().chain(waiting).collect();
        (!taken.is_empty()).then(|| Self {
            ids: nodes.iter_enumerated().map(|(id, &node)| (node, id)).collect(),
            is_cut: tree.trace.is_cut
                || all.iter().any(|id| was_taken_up(id) && !taken.contains(id)),
            taken_up: taken.len(),
            inquiry,
            nodes,
            winner,
            is_recursive,
        })
    }

    pub fn id(&self, node: NodeId) -> Option<PositionId> {
        self.ids.get(&node).copied()
    }

    /// The position that is shown while a node's lines run. A candidate that is left out counts as
    /// part of its parent's work.
    pub fn shown_for(&self, node: NodeId) -> Option<PositionId> {
        let tree = self.inquiry.tree;
        let is_shown = |id: &PositionId| id.index() < self.taken_up;
        match self.id(node) {
            Some(id) => Some(id).filter(is_shown),
            None => self.id(tree[node].parent?).filter(is_shown).filter(|_| self.is_recursive),
        }
    }

    pub fn positions(&self, lines: &IndexVec<LineId, Line>) -> IndexVec<PositionId, Position> {
        self.nodes.indices().map(|id| self.position(id, lines)).collect()
    }

    fn position(&self, id: PositionId, lines: &IndexVec<LineId, Line>) -> Position {
        let (Inquiry { tree, search, .. }, node) = (self.inquiry, self.nodes[id]);
        let (trace, own) = (tree.trace, &tree[node]);
        let round = own.rounds.first().filter(|_| id.index() < self.taken_up);
        let round = round.map(|&round| &trace.scopes[round]);
        let first_line = lines.position(|line| line.position == Some(id));
        let has_tried = || {
            own.state().is_some_and(|state| !state.is_over())
                && !(search.slides.attempts(tree, node).is_empty()
                    && search.steps.attempts(tree, node).is_empty())
        };
        let progress = match round {
            None => Progress::Waits,
            Some(_) if is_won(own.state()) && !own.children.is_empty() => Progress::TakenUp,
            Some(_) if !own.children.is_empty() || has_tried() => Progress::GoesOn,
            Some(_) => self.inquiry.early_exit(node, true).map_or(Progress::TakenUp, |exit| {
                Progress::Stops(Quote::at(trace, self.inquiry.guard_of(exit)))
            }),
        };
        let site =
            own.handover.map(|handover| handover.site).or(round.and_then(|round| round.site));
        Position {
            parent: own.parent.and_then(|parent| self.id(parent)),
            // A piece that has dropped is shown in the hole, wherever the program keeps it.
            at: own.state().map(State::places).or(own.places).unwrap_or_default(),
            played: self.played(node),
            broken: self.broken(node).filter(|_| round.is_some()),
            span: site.map(|site| trace.outline.span(site)).unwrap_or_default(),
            branches: if round.is_some() {
                fates::branches(self.inquiry, self, node, lines)
            } else {
                Vec::new()
            },
            progress,
            first_line,
        }
    }

    /// Every stay that the tree knows of, also of the positions that are not shown.
    pub fn held(&self, lines: &IndexVec<LineId, Line>) -> Vec<Holding> {
        let (tree, trace) = (self.inquiry.tree, self.inquiry.tree.trace);
        let mut all = Vec::new();
        for (node, own) in tree.nodes.iter_enumerated() {
            let rounds = own.rounds.iter().map(|&round| (round, &trace.scopes[round].events));
            let stays = if self.is_recursive {
                rounds.map(|(_, events)| events.clone()).collect_vec()
            } else if own.rounds.is_empty() {
                Vec::from_iter(own.handover.map(|put| put.event..trace.events.next_idx()))
            } else {
                rounds
                    .filter_map(|(round, events)| {
                        Some(tree.handover_to(round)?.event..events.start)
                    })
                    .collect()
            };
            all.extend(stays.into_iter().map(|events| Holding {
                position: self.id(node),
                lines: line_from(lines, events.start)..line_from(lines, events.end),
            }));
        }
        all.retain(|stay| !stay.lines.is_empty());
        all.sort_by_key(|stay| stay.lines.start);
        all
    }

    /// The slide that the program was trying, or else the one move that can have led to the position.
    pub fn played(&self, node: NodeId) -> Option<Move> {
        let Inquiry { tree, search, .. } = self.inquiry;
        let own = &tree[node];
        let Some(parent) = own.parent.map(|parent| &tree[parent]) else {
            let first = own.state()?.play().moves.first().copied();
            return first.filter(|_| tree.outset == Outset::AfterFirstMove);
        };
        if !tree.problem().slides() {
            let (from, to) = (parent.places?, own.places?);
            let are_steps = from.pieces().all(|piece| from[piece].distance(to[piece]) <= 1);
            let ways = tree.problem().by_piece(|piece| from[piece].direction_to(to[piece]));
            return are_steps.then_some(Move::Steps(ways));
        }
        let tried = search.slides.around(tree, own.handover?.scope);
        tried.map(|attempt| Move::Slide(attempt.way)).or_else(|| {
            // Several slides may move nothing, and one slide is not made twice.
            let alike = parent.children.iter().filter(|&&other| tree[other].places == own.places);
            let (played, _) =
                parent.state()?.moves_to(own.places?).into_iter().exactly_one().ok()?;
            (alike.count() == 1 && parent.places != own.places).then_some(played)
        })
    }

    /// Right programs hand on impossible positions too, and reject them as they take them up. So
    /// only one that the program goes on from, or takes its answer from, is held against it.
    fn broken(&self, node: NodeId) -> Option<Breach> {
        let own = &self.inquiry.tree[node];
        match &own.standing {
            _ if own.children.is_empty() && Some(node) != self.winner => None,
            Standing::Legal(state) => state.loss(),
            Standing::Unknown => None,
            Standing::Illegal => match self.inquiry.illegal_node(node, None)?.step.kind {
                StepKind::IllegalMove { breach, .. } => Some(breach),
                _ => None,
            },
        }
    }
}

/// The position whose round gave the answer, if the answer is a win.
fn winner(tree: &Tree) -> Option<NodeId> {
    let answer = tree.run.answer.filter(|_| tree.run.claims_win)?;
    tree.owner(tree.answering(tree.run.output?, answer)?)
}

fn is_on_board(board: &Board, places: Places) -> bool {
    let has_dropped = |at| at == Point::NOWHERE && !board.is_in_play(at);
    places.into_iter().all(|at| at.cell(board.size()).is_some() || has_dropped(at))
}

fn is_won(state: Option<&State>) -> bool {
    state.is_some_and(State::is_won)
}
