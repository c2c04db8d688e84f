//! Chooses boards for a fixed test set, so that every modelled fault fails at least one.

use itertools::Itertools;
use tiltcart_problem::{Case, Judge, Model, Rarity};

use super::{Witnesses, mixed};

/// How many boards catch each model. A real program is seldom just like one.
const COVER: usize = 3;

/// A model in one style, which some board must get a wrong answer from.
type Mutant = (Model, usize);

fn mutants(judge: &'static Judge) -> Vec<Mutant> {
    let in_each_style = |model: Model| (0..model.styles()).map(move |style| (model.clone(), style));
    Model::with_faults(judge, 1).into_iter().flat_map(in_each_style).collect()
}

fn catches(case: &Case, (model, style): &Mutant) -> bool {
    model.errs(case, *style)
}

/// The faults that a board shows, at least in some order of search.
pub fn faults_shown(judge: &'static Judge, case: &Case) -> Vec<&'static str> {
    let caught = mutants(judge).into_iter().filter(|mutant| catches(case, mutant));
    caught.map(|(model, _)| model.faults[0].id).unique().collect()
}

/// A few boards that between them show every fault that is modelled.
pub fn fault_cover(judge: &'static Judge, seed: u64) -> Vec<Case> {
    let mut chosen = Vec::new();
    let mut alive = mutants(judge);

    // Greedy cover: each time, the board that catches most of what is left.
    let pool =
        Witnesses::new(judge, seed).take(200).flat_map(|case| case.board.images()).map(Case::new);
    let offer = |case: Case| {
        let caught = alive.iter().positions(|mutant| catches(&case, mutant)).collect_vec();
        (case, caught)
    };
    let mut offers = pool.unique().map(offer).collect_vec();
    let mut wanted = vec![COVER; alive.len()];
    // "Impossible" is what a broken program says anyway, so a board that can be won counts double.
    let worth = |(case, caught): &(Case, Vec<usize>)| {
        caught.len() * if judge.number(case.fewest) == judge.number(None) { 1 } else { 2 }
    };
    while let Some(best) = offers.iter().map(worth).position_max() {
        let (case, caught) = offers.remove(best);
        for mutant in caught {
            wanted[mutant] -= 1;
        }
        offers.retain_mut(|(_, caught)| {
            caught.retain(|&mutant| wanted[mutant] > 0);
            !caught.is_empty()
        });
        chosen.push(case);
    }
    alive.retain(|mutant| !chosen.iter().any(|case| catches(case, mutant)));
    // The few that are left get a wider search. Some styles of some faults are never wrong.
    let bred = if alive.iter().any(|(model, _)| model.faults[0].rarity == Rarity::Elusive) {
        1000
    } else {
        0
    };
    let bred = Witnesses::new(judge, !seed).take(bred).flat_map(|case| case.board.images());
    for case in mixed(judge, seed).take(6000).chain(bred.map(Case::new)) {
        let before = alive.len();
        alive.retain(|mutant| !catches(&case, mutant));
        if alive.len() < before {
            chosen.push(case);
        }
    }
    chosen
}

#[cfg(test)]
mod tests {
    use tiltcart_problem::judges_of;

    use super::*;
    use crate::supply::Supply;

    #[test]
    fn a_test_set_fails_every_fault_in_every_style_that_a_search_can_fail() {
        for judge in judges_of(tiltcart_problems::PROBLEMS) {
            let set = fault_cover(judge, 0);
            let others: Vec<_> = Supply::new(judge, 99)
                .filter(|case| case.board.size().area() <= 100)
                .take(400)
                .collect();
            assert!(
                set.len() <= 60 && set.iter().all(|case| judge.allows(&case.board)),
                "{judge}: {}",
                set.len()
            );
            let fails =
                |boards: &[Case], mutant: &Mutant| boards.iter().any(|case| catches(case, mutant));
            for model in Model::with_faults(judge, 1) {
                let styles = || (0..model.styles()).map(|style| (model.clone(), style));
                assert!(
                    styles().any(|mutant| fails(&set, &mutant)),
                    "{judge}: {}",
                    model.faults[0].id
                );
                assert!(
                    styles().all(|mutant| fails(&set, &mutant) || !fails(&others, &mutant)),
                    "{judge}: {}",
                    model.faults[0].id
                );
            }
        }
    }
}
