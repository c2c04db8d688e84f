//! A second search that begins in the wrong cell.

use itertools::Itertools;
use tiltcart_problem::Piece;

use super::{Suspect, Use, Weight};
use crate::flow::{EventId, ScopeId};
use crate::program::SiteKind;
use crate::search::Tree;

/// The statement that chose that cell. A program with more searches than the route has legs may
/// well begin them anywhere.
pub fn stray_start(tree: &Tree) -> Option<Suspect> {
    let (trace, board) = (tree.trace, tree.board);
    let rounds =
        tree.nodes.iter().filter_map(|node| Some((node, &trace.scopes[*node.rounds.first()?])));
    let outer =
        rounds.filter(|(_, round)| round.parent.is_none_or(|own| tree.round_of(own).is_none()));
    let firsts = outer.unique_by(|(_, round)| round.frame).collect_vec();
    let (node, round) = *firsts.get(1).filter(|_| firsts.len() <= 1 + board.waypoints().count())?;
    let held = node.held?[Piece(0)];
    let has_row = |&event: &EventId| {
        let mut numbers = trace[event].value.iter().flat_map(|value| &value.numbers);
        numbers.any(|own| Some(own.1) == held.numbers[0])
    };
    let parameters = |frame: ScopeId| {
        trace
            .events_in(frame)
            .filter(move |&own| trace.is_parameter(own) && trace[own].scope == frame)
    };
    // What both searches are given, as the board is, says nothing of where one begins.
    let shared = parameters(firsts[0].1.frame).map(|own| trace.contents(own)).collect_vec();
    let parameter = parameters(round.frame)
        .filter(|&own| !shared.contains(&trace.contents(own)))
        .find(has_row)?;
    let chain = trace.passed_from(parameter);
    let is_statement =
        |&own: &EventId| matches!(trace.kind(own), SiteKind::Return | SiteKind::Assign);
    let source = chain.filter(is_statement).last()?;
    // A search may well begin at another landmark that the program has looked up, and go backward.
    let is_searched = node.parent.is_some() || tree.owner(source).is_some();
    let is_stray = board.symbol(held.at) == tree.problem().layout.floor
        || (is_searched && !board.waypoints().contains(&held.at));
    is_stray.then(|| {
        Suspect::at(trace, source, Use::Start(held.at), Weight::Strong)
            .resting_on(trace, &held.events)
    })
}
