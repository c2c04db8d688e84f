//! Diagnoses made-up programs, which are functions of the board and need no compiler.

use foldhash::HashMap;
use tiltcart_problem::{Case, Judge, Model, Rarity};

use super::*;
use crate::Grade;
use crate::find::survey::{OTHERS, WITNESSES};
use crate::supply::mixed;

fn numbered(id: &str) -> &'static Judge {
    tiltcart_problems::judge(id).unwrap()
}

fn boards(judge: &'static Judge) -> Vec<Case> {
    Witnesses::new(judge, 0)
        .take(WITNESSES)
        .chain(mixed(judge, 0).step_by(7).take(OTHERS))
        .collect()
}

fn grades(
    judge: &'static Judge,
    cases: &[Case],
    program: impl Fn(&Case, i64) -> i64,
) -> HashMap<Case, Grade> {
    let grade =
        |case: &Case| match (judge.number(case.fewest), program(case, judge.number(case.fewest))) {
            (right, got) if right == got => Grade::Right,
            (_, got) => Grade::WrongNumber(got),
        };
    cases.iter().map(|case| (case.clone(), grade(case))).collect()
}

fn named(judge: &'static Judge, grades: &HashMap<Case, Grade>) -> Vec<Vec<&'static str>> {
    let fits = Evidence::new(judge, grades).best_fits(&|| false);
    fits.iter()
        .map(|fit| fit.model.faults.iter().map(|fault| fault.id).collect())
        .unique()
        .collect()
}

#[test]
fn each_form_of_each_fault_is_told_from_every_other() {
    for judge in tiltcart_problems::PROBLEMS.iter().map(|problem| problem.usual()) {
        let cases = boards(judge);
        for (index, model) in Model::with_faults(judge, 1).iter().enumerate() {
            let style = index * 13 % model.styles();
            let grades = grades(judge, &cases, |case, _| model.answer(&case.board, style));
            let failures = grades.values().filter(|grade| **grade != Grade::Right).count();
            if failures >= 5 || model.faults[0].rarity == Rarity::OneBoard {
                assert_eq!(named(judge, &grades), [[model.faults[0].id]], "form {index}");
            } else {
                assert!(model.styles() > 1, "{} has too few witnesses", model.faults[0].id);
            }
        }
    }
}

#[test]
fn three_faults_are_named_together() {
    for (judge, ids) in [
        (numbered("13460"), ["move-limit", "blue-drop-ignored", "separate-visited"]),
        (numbered("250134"), ["shared-cell", "may-wait", "row-stride"]),
    ] {
        let models = Model::with_faults(judge, 3);
        let model =
            models.iter().find(|model| model.faults.iter().map(|fault| fault.id).eq(ids)).unwrap();
        let grades = grades(judge, &boards(judge), |case, _| model.answer(&case.board, 0));
        assert_eq!(named(judge, &grades), [ids]);
    }
}

#[test]
fn an_unknown_fault_gets_a_pattern_and_no_name() {
    type Program = fn(&Case, i64) -> i64;
    let programs: [(&'static Judge, &str, Program); 8] = [
        (numbered("250134"), "too-high-or-impossible", |_, right| match right {
            2 => 5,
            3 => 0,
            _ => right,
        }),
        (numbered("250134"), "off-by", |_, right| if right > 0 { right + 1 } else { 0 }),
        (numbered("250134"), "long", |_, right| if right > 4 { 0 } else { right }),
        (numbered("250134"), "unsolvable", |_, right| if right == 0 { -1 } else { right }),
        (numbered("250134"), "tall", |case, right| {
            if case.board.size().rows > case.board.size().columns { 0 } else { right }
        }),
        (numbered("13460"), "says-impossible", |_, right| if right > 5 { -1 } else { right }),
        (numbered("13460"), "long", |_, right| if right == 9 { 8 } else { right }),
        (numbered("13460"), "wide", |case, right| {
            if case.board.size().rows < case.board.size().columns { -1 } else { right }
        }),
    ];
    for (judge, pattern, program) in programs {
        let grades = grades(judge, &boards(judge), program);
        assert_eq!(named(judge, &grades), Vec::<Vec<&str>>::new(), "{pattern}");
        assert!(
            patterns(judge, &grades, Grade::is_wrong_answer)
                .iter()
                .any(|found| found.id == pattern),
            "{pattern}"
        );
    }
}

/// "Impossible" is what most faults of a search give, so it is the easiest answer to misread.
#[test]
fn giving_up_for_no_known_reason_is_not_taken_for_a_known_fault() {
    for judge in [numbered("13459"), numbered("13460"), numbered("250134")] {
        let cases = boards(judge);
        for (least, one_in) in [(2, 7), (3, 1), (5, 2), (8, 1)] {
            let grades = grades(judge, &cases, |case, right| {
                let scramble = case
                    .board
                    .symbols()
                    .iter()
                    .fold(0, |sum, &symbol| (sum * 31 + usize::from(symbol)) % 1009);
                if case.fewest >= Some(least) && scramble % one_in == 0 {
                    judge.number(None)
                } else {
                    right
                }
            });
            assert_eq!(
                named(judge, &grades),
                Vec::<Vec<&str>>::new(),
                "{judge}: from {least} moves, one in {one_in}"
            );
        }
    }
}

#[test]
fn a_constant_answer_gets_no_name() {
    for judge in [numbered("13459"), numbered("13460"), numbered("250134")] {
        let cases = boards(judge);
        for answer in [judge.number(None), 1] {
            let grades = grades(judge, &cases, |_, _| answer);
            assert_eq!(named(judge, &grades), Vec::<Vec<&str>>::new(), "{judge}: {answer}");
        }
    }
}

#[test]
fn one_odd_answer_does_not_add_a_second_fault() {
    let judge = numbered("13460");
    let ids = ["move-limit", "marbles-overlap"];
    let models = Model::with_faults(judge, 2);
    let both =
        models.iter().find(|model| model.faults.iter().map(|fault| fault.id).eq(ids)).unwrap();
    let overlaps = both.keeping(|id| id == "marbles-overlap");
    let answer = |model: &Model, case: &Case| model.answer(&case.board, 0);
    let (alike, past_cap): (Vec<_>, Vec<_>) =
        boards(judge).into_iter().partition(|case| answer(both, case) == answer(&overlaps, case));
    let named_with = |odd: &[Case]| {
        named(judge, &grades(judge, &[&alike, odd].concat(), |case, _| answer(both, case)))
    };
    assert!(named_with(&past_cap[..1]).iter().all(|faults| faults.len() == 1));
    assert_eq!(named_with(&past_cap), [ids]);
}
