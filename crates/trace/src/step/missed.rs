//! A move of a shortest play that a program never makes.

use itertools::Itertools;
use tiltcart_core::Direction;
use tiltcart_problem::{Move, Piece, State};

use super::{Conclusion, Focus, Found, Inquiry, Miss, StepKind};
use crate::flow::{EventId, Origin, ScopeId, between};
use crate::program::SiteKind;
use crate::search::{Aim, Attempt, Moment, NodeId};

/// What a right program would do with the move that leads to a state.
pub fn aim(after: &State) -> Aim {
    if after.is_won() { Aim::Win } else { Aim::HandOn }
}

impl Inquiry<'_> {
    /// Goes down the tree for as long as it has a shortest play, and asks why that goes no further.
    pub fn missed_move(self) -> Option<Found> {
        let (tree, right) = (self.tree, self.right_answer());
        let is_missed =
            right != self.judge.number(None) && (!tree.run.claims_win || tree.run.answer? > right);
        let fewest =
            State::start(tree.board).best_total().filter(|_| is_missed && tree.is_whole())?;
        let is_on_track =
            |&node: &NodeId| tree[node].state().and_then(State::best_total) == Some(fewest);
        let roots = tree.nodes.indices().filter(|&node| tree[node].parent.is_none());
        let is_at_waypoint = |&node: &NodeId| tree[node].state().is_some_and(State::is_at_waypoint);
        let (restarts, roots): (Vec<_>, Vec<_>) =
            roots.filter(is_on_track).partition(is_at_waypoint);
        let below = |level: &Vec<NodeId>| {
            Some(
                level
                    .iter()
                    .flat_map(|&node| tree[node].children.iter().copied())
                    .filter(is_on_track)
                    .collect_vec(),
            )
            .filter(|next| !next.is_empty())
        };
        let mut deepest = std::iter::successors(Some(roots), below).last()?;
        // A search for a waypoint rightly ends when it sees it, and another goes on from there.
        let (reached, first_leg) = (tree[*deepest.first()?].state()?, restarts.first());
        let ends_first_leg = |restart: &State| reached.cost() + 1 >= restart.cost();
        if first_leg.and_then(|&node| tree[node].state()).is_some_and(ends_first_leg) {
            deepest = std::iter::successors(Some(restarts), below).last()?;
        }
        if tree[*deepest.first()?].state()?.is_won() {
            return self.win_not_used(deepest[0], None);
        }
        // A second copy of a position is rightly dropped, so the one that went on is asked.
        let went_on = |node: NodeId| {
            !tree[node].children.is_empty() || !self.search.slides.attempts(tree, node).is_empty()
        };
        let is_copy = |&node: &NodeId| {
            !went_on(node)
                && deepest.iter().any(|&other| {
                    tree[other].state() == tree[node].state() && (went_on(other) || other < node)
                })
        };
        let mut all = Vec::new();
        for node in deepest.iter().copied().filter(|node| !is_copy(node)) {
            let needed = tree[node]
                .state()?
                .moves()
                .into_iter()
                .filter(|(_, after)| after.best_total() == Some(fewest));
            all.extend(needed.filter_map(|(played, after)| self.why_not(node, played, &after)));
        }
        all.into_iter().min_by_key(|found| match found.step.kind {
            StepKind::WrongEnding(_) => 0,
            StepKind::IllegalMove { .. } => 1,
            StepKind::MissedMove(miss) => 2 + miss as usize,
        })
    }

    fn why_not(self, node: NodeId, played: Move, after: &State) -> Option<Found> {
        let (tree, search) = (self.tree, self.search);
        if tree[node].rounds.is_empty() {
            return self.end_of_search().map(|end| self.missed(node, played, Miss::Abandoned, end));
        }
        let (tried, knows_attempts) = self.attempt(node, played, after);
        let within = tried.map_or_else(|| tree[node].rounds.clone(), |scope| vec![scope]);
        if after.is_won() && within.iter().any(|&scope| search.has_won_in(tree, scope)) {
            return self.win_not_used(node, Some(played)).filter(|_| tried.is_some());
        }
        let is_within = |&&child: &&NodeId| {
            tree[child].handover.is_some_and(|handover| {
                within.iter().any(|&scope| tree.trace.scopes_from(handover.scope).contains(&scope))
            })
        };
        let children = tree[node].children.iter().filter(is_within).copied().collect_vec();
        if children.iter().any(|&child| tree[child].places.is_none()) {
            return None;
        }
        let slide = if let Move::Slide(way) = played { Some(way) } else { None };
        if let (Some(_), Some(_), Some(&child)) = (tried, slide, children.first()) {
            return self.illegal_node(child, slide);
        }
        let exit = self.early_exit(node, knows_attempts).filter(|_| tried.is_none());
        let refusal = match tried {
            Some(scope) => search.refusal(tree, scope, aim(after)),
            None => search.refusal_without_loop(tree, node, played).filter(|_| exit.is_none()),
        };
        // Without a known way of winning, taking the win and turning the move away look alike.
        let is_sure = !after.is_won() || !search.winning_sites.is_empty();
        if let Some(test) = refusal {
            let wrong = slide.and_then(|way| self.refused_wrong_slide(node, test, way, after));
            return wrong
                .or_else(|| is_sure.then(|| self.missed(node, played, Miss::Refused, test)));
        }
        if let Some(exit) = exit {
            return Some(self.missed(node, played, Miss::Abandoned, exit));
        }
        let events = tree.events_of(node);
        let moves = events.into_iter().find(|&event| search.begins_moves(tree.trace, event));
        let taken_up = tree.trace.scopes[tree[node].rounds[0]].events.start;
        is_sure.then(|| self.missed(node, played, Miss::NeverMade, moves.unwrap_or(taken_up)))
    }

    /// The scope in which a move was tried, and whether the round's attempts can be seen at all.
    pub fn attempt(self, node: NodeId, played: Move, after: &State) -> (Option<ScopeId>, bool) {
        let Move::Slide(way) = played else {
            let own = self.steps_attempt(node, after);
            return if own.1 { own } else { self.attempt_by_heading(node, played) };
        };
        let attempts = self.search.slides.attempts(self.tree, node);
        let own = attempts.into_iter().find(|attempt| attempt.way == way);
        (own.map(|attempt| attempt.scope), self.search.slides.has(way))
    }

    /// For a walk that keeps its next cell in no variable, as with `queue.append((y + dy, x + dx))`.
    fn attempt_by_heading(self, node: NodeId, played: Move) -> (Option<ScopeId>, bool) {
        let (tree, search) = (self.tree, self.search);
        let mut attempts = search.headings.attempts(tree, node).into_iter();
        let own = attempts.find(|attempt| Some(attempt.way) == played.way_of(Piece(0)));
        let is_stopped =
            |&scope: &ScopeId| search.has_won_in(tree, scope) || !search.goes_on(tree, scope);
        (own.map(|attempt| attempt.scope).filter(is_stopped), own.is_some())
    }

    /// For pieces that step, only an attempt that went no further counts.
    fn steps_attempt(self, node: NodeId, after: &State) -> (Option<ScopeId>, bool) {
        let (tree, search, wanted) = (self.tree, self.search, after.places());
        let attempts = search.steps.attempts(tree, node);
        let fits = |attempt: &&Attempt| {
            let is_wanted =
                |piece: Piece| attempt.cells[piece].is_none_or(|at| at == wanted[piece]);
            !attempt.has_inner && wanted.pieces().all(is_wanted)
        };
        // The site that stopped an attempt, or `None` for the win.
        let ending = |attempt: &Attempt| {
            if search.has_won_in(tree, attempt.scope) {
                return Some(None);
            }
            let test = search.refusal(tree, attempt.scope, aim(after))?;
            (!search.goes_on(tree, attempt.scope)).then_some(Some(tree.trace[test].site))
        };
        let moves =
            |piece: Piece| tree[node].places.is_some_and(|here| here[piece] != wanted[piece]);
        let known = |attempt: &Attempt| {
            wanted.pieces().filter(|&piece| moves(piece) && attempt.cells[piece].is_some()).count()
        };
        // An attempt that shows only one piece's cell may be for any of the other's. It speaks for
        // this move only if all such attempts end alike.
        let is_telling = |attempt: &&Attempt| {
            let mut alike =
                attempts.iter().filter(|other| !other.has_inner && other.cells == attempt.cells);
            let is_whole = known(attempt) == wanted.pieces().filter(|&piece| moves(piece)).count();
            ending(attempt).is_some()
                && known(attempt) > 0
                && (is_whole || alike.all(|other| ending(other) == ending(attempt)))
        };
        // A piece on its goal has one cell to try, and a loop may try it four times over.
        let best = attempts
            .iter()
            .filter(fits)
            .filter(is_telling)
            .max_by_key(|attempt| (known(attempt), tree.own_events(attempt.scope).len()));
        (best.map(|attempt| attempt.scope), !attempts.is_empty())
    }

    /// A slide that is turned away may have been worked out wrongly first, and then the test is innocent.
    fn refused_wrong_slide(
        self,
        node: NodeId,
        test: EventId,
        way: Direction,
        after: &State,
    ) -> Option<Found> {
        let (got, carried) = self.settled_at(test).filter(|found| !after.is_at(found.0))?;
        let moment = Moment { before: test, scope: self.tree.trace[test].scope };
        // A program may keep a drop in a flag, and leave the piece short of the hole. That can explain only
        // a test that guards the win, which any may be if the program wins and is never seen to do so rightly.
        let may_guard_win = if self.search.winning_sites.is_empty() {
            self.tree.run.answer != Some(self.judge.number(None))
        } else {
            self.guards_win(test)
        };
        let is_flagged = self.may_be_flagged(node, way, got) && may_guard_win;
        (!is_flagged).then(|| self.illegal_position(node, moment, got, carried, Some(way), test))?
    }

    fn guards_win(self, test: EventId) -> bool {
        let trace = self.tree.trace;
        let mut governed = crate::outline::each(trace.outline.governed(trace[test].site));
        governed.any(|site| self.search.winning_sites.contains(&site))
    }

    /// The jump or the test by which a round ended before it had tried all its moves.
    pub fn early_exit(self, node: NodeId, knows_attempts: bool) -> Option<EventId> {
        let (tree, search, trace) = (self.tree, self.search, self.tree.trace);
        // Where each direction has a round, it is the giver's loop that leaves one out.
        let round = *tree[node].rounds.first().filter(|_| !search.slides.is_by_round())?;
        let outline = trace.outline;
        let holds_handover =
            |site| outline.within(site).any(|inner| search.handover_sites.contains(&inner));
        let leaves = |&jump: &EventId| {
            let site = trace[jump].site;
            let left = match outline.kind(site) {
                SiteKind::Break(left) => Some(*left),
                SiteKind::Continue(left) => Some(*left).filter(|&left| {
                    trace.scopes[round].site.and_then(|body| outline.parent(body)) == Some(left)
                }),
                _ => outline.function_of(site).filter(|_| outline.is_jump(site)),
            };
            let is_exit = outline.effect(site) == crate::program::Effect::Exit;
            (is_exit || left.is_some_and(holds_handover)) && trace.guard(jump).is_some()
        };
        let events = tree.events_of(node);
        let move_loop = events.iter().copied().find(|&event| search.begins_moves(trace, event));
        let has_begun = move_loop.is_some() || !tree[node].children.is_empty();
        // A jump that comes after the loop over moves has cut no move short.
        let is_in_time = |&jump: &EventId| {
            move_loop.is_none_or(|start| jump < start) || search.move_around(tree, jump).is_some()
        };
        let jump = events.iter().copied().filter(is_in_time).rfind(leaves);
        let jump = jump.filter(|_| knows_attempts || !has_begun);
        jump.or_else(|| {
            search
                .refusal(tree, round, Aim::HandOn)
                .filter(|_| !has_begun && !search.move_loops.is_empty())
        })
    }

    /// What ended the search while positions were still waiting: a jump, or a loop that ran out.
    fn end_of_search(self) -> Option<EventId> {
        let (tree, trace) = (self.tree, self.tree.trace);
        let last = tree.nodes.iter().flat_map(|node| &node.rounds).copied().max()?;
        let (body, home) =
            (trace.scopes[last].site?, trace.scopes[trace.scopes[last].parent?].frame);
        let end = trace.scopes[home].events.end;
        let encloses_body = |site| trace.outline.extent(site).contains(&body);
        let stops = |&event: &EventId| {
            let is_guarded = trace.guard(event).is_some();
            let is_in_loop = trace
                .outline
                .ancestors(trace[event].site)
                .any(|outer| *trace.outline.kind(outer) == SiteKind::Loop && encloses_body(outer));
            match trace.kind(event) {
                _ if trace.outline.effect(trace[event].site) == crate::program::Effect::Exit => {
                    is_guarded
                }
                SiteKind::Break(left) => encloses_body(*left),
                SiteKind::Return => trace.frame(event) == home && is_in_loop,
                _ => false,
            }
        };
        let later = || between(trace.scopes[last].events.start, end);
        later().find(stops).or_else(|| {
            let outermost = trace.scopes_from(last).take_while(|&scope| scope != home).last()?;
            let Origin::Iteration { of, .. } = trace.scopes[outermost].origin else { return None };
            let is_its_test = |&event: &EventId| {
                *trace.kind(event) == SiteKind::Test
                    && trace.outline.parent(trace[event].site) == Some(trace[of].site)
            };
            Some(later().rfind(is_its_test).unwrap_or(of))
        })
    }

    fn missed(self, node: NodeId, played: Move, miss: Miss, event: EventId) -> Found {
        let (focus, shows_at) = match miss {
            Miss::Refused => (Focus::Test(event), event),
            Miss::Abandoned => (Focus::Exit(event), self.guard_of(event)),
            Miss::NeverMade => (Focus::Round, event),
        };
        self.found(node, Some(played), StepKind::MissedMove(miss), shows_at, focus)
    }

    /// A jump says nothing by itself, so its test is quoted where they share a statement.
    pub fn guard_of(self, exit: EventId) -> EventId {
        let trace = self.tree.trace;
        trace.guard(exit).filter(|_| trace.outline.is_jump(trace[exit].site)).unwrap_or(exit)
    }

    /// The program reaches a shortest win, and yet gives another answer.
    fn win_not_used(self, node: NodeId, last: Option<Move>) -> Option<Found> {
        let (tree, output) = (self.tree, self.tree.run.output?);
        let has_won = last.is_some()
            || tree[node].rounds.iter().any(|&round| self.search.has_won_in(tree, round));
        let exit = if tree[node].rounds.is_empty() {
            self.end_of_search()
        } else {
            self.early_exit(node, true)
        };
        let kind = StepKind::WrongEnding(Conclusion::WinNotUsed);
        Some(match exit.filter(|_| !has_won && !self.search.winning_sites.is_empty()) {
            Some(exit) => self.found(node, last, kind, output, Focus::Exit(exit)),
            None => self.found(node, last, kind, output, Focus::Output(output)),
        })
    }
}
