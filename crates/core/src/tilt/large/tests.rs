//! Forces the large-board searches, with each bound and key width, onto small boards.

use super::backward::BackwardSearch;
use super::best_first::BestFirst;
use super::forward::{Forward, forward_with};
use super::lane_table::{LanePair, LaneTable};
use super::successors::Successors;
use super::*;
use crate::support::{Dice, Grid, STEPS};
use crate::{Direction, Limits, Size};

const CROWDS: [&str; 8] = ["RBO", "RO", "RRO", "RRBO", "RRRBBO", "RRBOO", "RRRRRRBBBO", "RBBBOO"];
const DUOS: [&str; 3] = ["RBO", "RBO", "RBOO"];

/// Boards of up to `side` by `side`, with each set of pieces in turn.
fn boards(seed: u64, side: usize, pieces: &[&str]) -> impl Iterator<Item = (Grid, Board)> {
    let mut dice = Dice::new(seed);
    pieces.iter().cycle().map(move |pieces| {
        let (rows, columns) = (dice.between(3, side), dice.between(4, side));
        let grid = dice.tilt(rows, columns, 0.22, pieces);
        let board = Board::new(Size::new(rows, columns), &grid.cells).unwrap();
        (grid, board)
    })
}

fn metered<T>(step: impl FnOnce(&mut Meter) -> Result<T, Limit>) -> T {
    Meter::run(&Limits::new(), |meter| step(meter).map(Outcome::Solved)).solved().unwrap()
}

fn problem(board: &Board, position: &Position) -> Problem {
    metered(|meter| Problem::new(board, position, meter))
}

fn to_the_end<'a>(
    search: impl FnOnce(&mut Meter) -> Result<Box<dyn Forward + 'a>, Limit>,
) -> Outcome<Plan> {
    metered(|meter| run_for(&mut *search(meter)?, u64::MAX, usize::MAX, meter)).unwrap()
}

fn with_every_bound(problem: &Problem, mut test: impl FnMut(Bound)) {
    let single = metered(|meter| problem.single_bound(meter));
    test(Bound::Single(&single));
    if problem.start.reds > 1 {
        test(Bound::Pairs(&metered(|meter| Pairs::new(&problem.lanes, &problem.start, meter))));
    }
}

/// The length of a plan, which must win, or `None` if there is proved to be none.
fn checked(board: &Board, outcome: Outcome<Plan>) -> Option<usize> {
    match outcome {
        Outcome::Solved(plan) if board.replay(&plan).wins() => Some(plan.moves()),
        Outcome::Unsolvable => None,
        other => panic!("{other:?} for\n{board}"),
    }
}

/// The positions of some random play, which end before blue drops.
fn play(board: &Board, dice: &mut Dice) -> Vec<Position> {
    let tilted = |position: &Position| {
        Some(board.tilt(position, Direction::ALL[dice.between(0, 3)]))
            .filter(|next| !next.is_lost() && !next.is_won())
    };
    std::iter::successors(Some(board.start().clone()), tilted).take(16).collect()
}

#[test]
fn every_bound_and_key_width_finds_the_fewest_tilts() {
    for (grid, board) in boards(1, 6, &CROWDS).take(1600) {
        let (expected, problem) = (grid.fewest_tilts(STEPS), problem(&board, board.start()));
        with_every_bound(&problem, |bound| {
            let context = problem.context(bound);
            for outcome in [
                to_the_end(|meter| forward(context, meter)),
                to_the_end(|meter| forward_with::<u16, 8>(context, meter)),
                to_the_end(|meter| forward_with::<u32, 4>(context, meter)),
            ] {
                assert_eq!(checked(&board, outcome), expected, "{board}");
            }
        });
    }
}

/// With few marbles, a bound that allows one helper too few shows most.
#[test]
fn the_table_of_pairs_allows_for_every_helper() {
    for (grid, board) in boards(8, 8, &["RRO", "RRO", "RROO", "RRRO", "RRBO"]).take(6000) {
        let problem = problem(&board, board.start());
        let mut answers = Vec::new();
        with_every_bound(&problem, |bound| {
            answers
                .push(checked(&board, to_the_end(|meter| forward(problem.context(bound), meter))));
        });
        assert_eq!(answers[0], answers[1], "{}", grid.text());
    }
}

#[test]
fn a_red_that_is_called_trapped_never_drops() {
    let (mut shut_in, mut shut_out) = (0, 0);
    for (grid, board) in boards(9, 9, &CROWDS[..6]).take(3000) {
        let others = board.start().marbles().len() - 1;
        let mut proof = trapped::Proof { board: &board, others, steps: usize::MAX / 2 };
        let (leading, red) =
            (proof.leading_to_holes().unwrap(), board.start().cells(Colour::Red).next());
        let proofs = [proof.stops_from(red.unwrap()).is_some(), !leading.contains(&red.unwrap())];
        assert!(proofs == [false; 2] || grid.fewest_tilts(STEPS).is_none(), "{board}");
        (shut_in, shut_out) = (shut_in + usize::from(proofs[0]), shut_out + usize::from(proofs[1]));
    }
    assert!(shut_in > 100 && shut_out > 100, "{shut_in} {shut_out}");
}

#[test]
fn no_bound_falls_by_more_than_one_in_a_tilt() {
    let mut dice = Dice::new(2);
    for (_, board) in boards(3, 8, &CROWDS).take(800) {
        let (whole, positions) = (problem(&board, board.start()), play(&board, &mut dice));
        with_every_bound(&whole, |bound| {
            let bound_of = |position| {
                let mut later = problem(&board, position);
                // Those that have dropped keep their columns.
                let dropped = whole.start.reds - later.start.reds;
                later.start.marbles.splice(..0, vec![[lanes::DROPPED; 2]; dropped]);
                later.start.reds = whole.start.reds;
                let context = Context { start: &later.start, ..whole.context(bound) };
                let successors = |axis| Successors::<u32>::new(context, axis);
                let search =
                    metered(|meter| BestFirst::<4, _>::new(successors, Successors::begin, meter));
                search.cost().unwrap_or(usize::MAX)
            };
            let bounds: Vec<usize> = positions.iter().map(bound_of).collect();
            assert!(
                bounds.is_sorted_by(|before, after| *before <= after.saturating_add(1)),
                "{board}"
            );
        });
    }
}

#[test]
fn the_search_backward_and_its_dive_find_the_fewest_tilts() {
    let (mut helped, mut hindered) = (0, 0);
    for (grid, board) in boards(4, 11, &DUOS).take(4000) {
        let (expected, problem) = (grid.fewest_tilts(STEPS), problem(&board, board.start()));
        assert_eq!(
            checked(&board, metered(|meter| two_marbles::solve(&problem, meter))),
            expected,
            "{board}"
        );

        let lane_table =
            metered(|meter| LaneTable::new(&problem.lanes, &problem.start, usize::MAX, meter));
        let alone = [0, 1].map(|axis| lane_table.lane(axis, problem.start.marbles[0][axis]).alone);
        let (alone, fewest) =
            (alone[0].min(alone[1]) as usize, expected.unwrap_or(UNREACHABLE as usize));
        (helped, hindered) =
            (helped + usize::from(fewest < alone), hindered + usize::from(fewest > alone));
        let hasty = metered(|meter| two_marbles::solve_within(0, &problem, meter));
        assert!(hasty.is_none_or(|outcome| checked(&board, outcome) == expected), "{board}");
    }
    assert!(helped > 100 && hindered > 100, "{helped} {hindered}");
}

#[test]
fn nothing_is_reached_before_its_earliest_or_won_before_its_gain() {
    let mut dice = Dice::new(5);
    for (_, board) in boards(6, 9, &DUOS).take(600) {
        let whole = problem(&board, board.start());
        let lane_table =
            metered(|meter| LaneTable::new(&whole.lanes, &whole.start, usize::MAX, meter));
        let backward = metered(|meter| {
            let mut backward = BackwardSearch::new(&lane_table, &whole.start, meter)?;
            backward.resume(usize::MAX, u64::MAX, meter).map(|_| backward)
        });
        for (tilts, position) in play(&board, &mut dice).iter().enumerate() {
            let start = problem(&board, position).start;
            let fewest =
                board.solve_from(position, &Limits::new()).solved().map(|plan| plan.moves());
            assert!(
                fewest.is_none_or(|fewest| backward.bound().at(&start) as usize <= fewest),
                "{board}"
            );
            let earliest =
                [0, 1].map(|axis| lane_table.earliest(axis, LanePair::at(&start, axis)) as usize);
            assert!(earliest.iter().all(|&earliest| earliest <= tilts), "{board}");
        }
    }
}

#[test]
fn searches_long_enough_to_share_agree_and_repeat() {
    let mut dice = Dice::new(7);
    for (side, pieces, count) in [(20, "RRRBBO", 6), (70, "RBO", 60)] {
        for _ in 0..count {
            let grid = dice.tilt(side, side, 0.22, pieces);
            let board = Board::new(Size::new(side, side), &grid.cells).unwrap();
            let (outcome, problem) = (board.solve(&Limits::new()), problem(&board, board.start()));
            assert_eq!(outcome, board.solve(&Limits::new()));
            let single = metered(|meter| problem.single_bound(meter));
            let plain = to_the_end(|meter| forward(problem.context(Bound::Single(&single)), meter));
            assert_eq!(checked(&board, outcome), checked(&board, plain), "{board}");
        }
    }
}

/// The plan is longer than a byte of the table of pairs can count.
#[test]
fn a_staircase_takes_a_tilt_for_each_step() {
    let side = 200;
    let step = |index: usize| index / 2 * (side + 1) + index % 2;
    // The rear marble falls two steps behind at once.
    for (rear, tilts) in [(b'B', 2 * side - 3), (b'R', 2 * side - 1)] {
        let mut cells = vec![b'#'; side * side];
        (0..2 * side - 1).for_each(|index| cells[step(index)] = b'.');
        (cells[step(0)], cells[step(1)], cells[step(2 * side - 2)]) = (rear, b'R', b'O');
        let board = Board::new(Size::new(side, side), &cells).unwrap();
        assert_eq!(checked(&board, board.solve(&Limits::new())), Some(tilts));
        let problem = problem(&board, board.start());
        with_every_bound(&problem, |bound| {
            let outcome = to_the_end(|meter| forward(problem.context(bound), meter));
            assert_eq!(checked(&board, outcome), Some(tilts));
        });
    }
}
