//! For a wrong slide: what runs when slides go wrong, and does not when they go right.
//!
//! A search runs nearly every line on every board, so it is moves that are compared, not boards.

use std::cmp::Reverse;

use foldhash::HashSet;
use itertools::Itertools;
use tiltcart_problem::Rule;

use super::{Investigation, Reason, Suspect, Weight};
use crate::flow::EventId;
use crate::program::{SiteId, SiteKind};
use crate::search::{Search, Tree};
use crate::step::{Focus, StepKind};

/// A line is named only if it runs in a share of wrong moves this many times its share of right ones.
const MIN_LIFT: usize = 2;
const MAX_SUSPECTS: usize = 3;

/// A statement, or a test with its result.
type Feature = (SiteId, Option<bool>);

fn feature(tree: &Tree, event: EventId) -> Option<Feature> {
    let trace = tree.trace;
    match trace.kind(event) {
        SiteKind::Test => Some((trace[event].site, trace.truth(event))),
        SiteKind::Assign | SiteKind::Update(_) | SiteKind::Return | SiteKind::Break(_) => {
            Some((trace[event].site, None))
        }
        SiteKind::Bind => trace.assigned_value(event).map(|_| (trace[event].site, None)),
        _ => None,
    }
}

/// The features of the moves that go right, and of those that go wrong.
#[derive(Default)]
struct Moves {
    right: Vec<HashSet<Feature>>,
    wrong: Vec<HashSet<Feature>>,
}

impl Moves {
    fn of(search: &Search) -> Self {
        let mut moves = Self::default();
        for tree in &search.trees {
            for made in search.moves_made(tree) {
                let events = made.events(tree).into_iter();
                let features = events.filter_map(|event| feature(tree, event)).collect();
                if made.is_right { moves.right.push(features) } else { moves.wrong.push(features) }
            }
        }
        moves
    }
}

/// In how many of some moves a feature is, and out of how many.
fn share(moves: &[HashSet<Feature>], feature: Feature) -> [usize; 2] {
    [moves.iter().filter(|own| own.contains(&feature)).count(), moves.len()]
}

impl Investigation<'_> {
    pub(super) fn contrast(&self) -> Vec<Suspect> {
        let (&StepKind::IllegalMove { way: Some(_), breach, .. }, &Focus::Position { moment, .. }) =
            (&self.found.step.kind, &self.found.focus)
        else {
            return Vec::new();
        };
        if breach.rule.is_loss() {
            return Vec::new();
        }
        let (tree, mut moves) = (self.inquiry.tree, Moves::of(self.inquiry.search));
        let own = tree.events_of_move(self.found.node, moment);
        // A wrong slide that was turned away is in no tree.
        let mut handovers = tree.nodes.iter().filter_map(|node| node.handover);
        if !handovers.any(|handover| handover.event == moment.before) {
            moves.wrong.push(own.iter().filter_map(|&event| feature(tree, event)).collect());
        }
        // The code that should have parted two pieces has had no effect, so it is in no slice.
        let own = own
            .into_iter()
            .filter(|event| breach.rule == Rule::SharedCell || self.slice.contains_key(event));
        // What a round does before its loop over moves is the same for all of them.
        let own = own.filter(|&event| {
            self.inquiry.search.move_loops.is_empty() || self.move_of(event).is_some()
        });
        let features = own.filter_map(|event| Some((event, feature(tree, event)?)));
        let scored = features.unique_by(|&(_, feature)| feature).filter_map(|(event, feature)| {
            let (wrong, right) = (share(&moves.wrong, feature), share(&moves.right, feature));
            let ([bad, all_bad], [good, all_good]) = (wrong, right);
            // Ochiai's measure, squared so that it stays a ratio of whole numbers.
            let score = || 1000 * bad * bad / (all_bad * (bad + good));
            (bad * all_good >= (MIN_LIFT * good * all_bad).max(1))
                .then(|| (score(), event, Reason::Contrast { wrong, right }))
        });
        scored
            .sorted_by_key(|&(score, event, _)| (Reverse(score), self.slice.get(&event).copied()))
            .take(MAX_SUSPECTS)
            .map(|(_, event, reason)| Suspect::at(self.trace, event, reason, Weight::Involved))
            .collect()
    }
}
