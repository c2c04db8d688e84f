//! What must hold of every problem in the list, and the answers that pin each one down.

use itertools::Itertools;
use tiltcart_core::Direction::{self, Down, Left, Right};
use tiltcart_core::{Puzzle, Size, tilt};
use tiltcart_problem::generate::random;
use tiltcart_problem::read::Slip;
use tiltcart_problem::{Case, Entry, Model, Move, Plan, State, Style, cheapest_play};

use super::*;

fn cases(problem: &'static Problem, count: usize) -> impl Iterator<Item = Case> {
    let side = problem.layout.max_size().rows.min(9);
    random(problem, Size::new(side, side), 1).take(count)
}

#[test]
fn with_no_fault_every_style_agrees_with_the_rules() {
    for judge in judges_of(PROBLEMS) {
        let model = Model::right(judge);
        for (index, case) in cases(judge.problem, 1000).enumerate() {
            let answer =
                model.answer_in(&case.board, Style::new(index % Style::ORDERS, index / 97));
            assert_eq!(answer, judge.number(case.fewest), "{}", case.board);
        }
    }
}

#[test]
fn the_usual_search_over_the_rules_agrees_with_each_problems_own() {
    for case in PROBLEMS.iter().flat_map(|problem| cases(problem, 300)) {
        let start = State::start(&case.board);
        let found = cheapest_play(&start).map(|plan| start.total_after(&plan));
        assert_eq!(found, case.fewest, "{}", case.board);
    }
}

#[test]
fn a_move_is_legal_just_where_core_says_so() {
    for case in [&marbles::MARBLES, &carts::CARTS].into_iter().flat_map(|own| cases(own, 200)) {
        let puzzle: Puzzle = case.board.to_string().parse().unwrap();
        for state in State::start(&case.board).reachable(8).iter().filter(|own| !own.is_over()) {
            for played in Move::all(case.board.problem()) {
                let routes = state.play().then(played).routes();
                let by_core = match &puzzle {
                    Puzzle::Tilt(board) => {
                        let replay = board.replay(&tilt::Plan::new(routes.concat()));
                        (replay.violation().is_none(), replay.wins())
                    }
                    Puzzle::Carts(maze) => {
                        let replay =
                            maze.replay(&tiltcart_core::carts::Plan::new(state.play().routes()));
                        let next = maze.turn(replay.end(), &played.ways());
                        (next.is_ok(), next.is_ok_and(|next| maze.is_won(&next)))
                    }
                };
                let next = state.after(played).filter(|next| !next.is_lost());
                assert_eq!(
                    (next.is_some(), next.is_some_and(|next| next.is_won())),
                    by_core,
                    "{puzzle}{routes:?}"
                );
            }
        }
    }
}

/// The boards for marbles and carts are from a survey of public programs.
#[test]
fn each_fault_gives_the_answer_that_programs_with_it_give() {
    for (id, rows, got) in [
        ("move-limit", "#######/#O....#/#..B..#/#.R#.##/#######", 11),
        ("blue-drop-ignored", "#####/#BRO#/#####", 1),
        ("blue-drop-ends-search", "#####/#BOR#/#####", -1),
        ("separate-visited", "####/##.#/#R.#/##B#/#O.#/####", 5),
        ("rear-marble-first", "###/#B#/#R#/#O#/###", 1),
        ("shared-cell", "1243", 3),
        ("no-following", "1234", 0),
        ("leaves-goal", "2504/1030", 5),
        ("arrival-flags-reset", "103/420", 3),
        ("row-stride", "132/400", 0),
        ("pair-visited", "1253/0040", 0),
        ("independent-carts", "1243", 3),
        ("shared-visited", "125/043", 0),
        ("passing-the-goal-wins", "RG./DDD/DDD", 1),
        ("single-steps", "R.G/DDD/DDD", 2),
        ("edge-does-not-stop", "R.G/DDD/DDD", -1),
    ] {
        let case = Case::new(board(rows).unwrap());
        let judge = case.board.problem().usual();
        let mut forms =
            Model::with_faults(judge, 1).into_iter().filter(|own| own.faults[0].id == id);
        assert_ne!(judge.number(case.fewest), got);
        assert!(forms.any(|model| model.style_giving(&case.board, got).is_some()), "{id}");
    }
}

#[test]
fn each_example_has_the_answer_that_its_lesson_tells_of() {
    let answers: [&[_]; 8] = [
        &[Some(3), Some(2), None, Some(11)],
        &[Some(2), Some(2), None, Some(5)],
        &[Some(2), Some(4), None],
        &[Some(5), Some(12), None],
        &[Some(5), Some(12)],
        &[Some(8), Some(7), None],
        &[Some(5), Some(5), None],
        &[Some(900), Some(1300)],
    ];
    for (&problem, answers) in PROBLEMS.iter().zip_eq(answers) {
        let samples = problem.hosted.samples.iter().map(|own| Board::of_rows(problem, own.rows));
        assert_eq!(samples.map(|board| Case::new(board).fewest).collect_vec(), answers);
    }
}

/// The first two boards and their answers are from public reports of those faults.
#[test]
fn each_fault_of_a_walk_gives_the_answer_that_programs_with_it_give() {
    for (judge, id, rows, right, got) in [
        ("2206", "one-mark-for-a-cell", "0101/0010", 5, -1),
        ("67259", "one-cost-for-a-cell", "000000/010100/001010/100000/000001/111000", 3200, 3500),
        ("1844", "missing-direction", "10111/10101/11101", 11, -1),
        ("1844", "sides-swapped", "111/001", 4, -1),
        ("2178", "steps-for-cells", "11/11", 3, 2),
        ("159993", "failed-leg-added", "SOOLX/XXXXX/XXXXX/XXXXX/XXXXE", -1, 2),
        ("159993", "marks-kept-past-lever", "SEOOL/XXXXX/XXXXX/XXXXX/XXXXX", 7, -1),
        ("2206", "start-is-goal", "0", 1, -1),
        ("67259", "corner-replaces-step", "000/010/000", 900, 800),
    ] {
        let judge = super::judge(judge).unwrap();
        let case = Case::new(Board::of_rows(judge.problem, rows));
        let mut forms =
            Model::with_faults(judge, 1).into_iter().filter(|own| own.faults[0].id == id);
        assert_eq!(judge.number(case.fewest), right, "{id}");
        assert!(forms.any(|model| model.style_giving(&case.board, got).is_some()), "{id}");
    }
}

#[test]
fn a_walker_may_go_back_through_the_wall_that_it_broke_and_through_no_other() {
    let board = Board::of_rows(&wall_break::WALL_BREAK, "010/011/000");
    let play = |ways: &[Direction]| {
        let plan = Plan::of_routes(board.problem(), &[ways]);
        plan.moves.into_iter().try_fold(State::start(&board), |state, own| state.after(own))
    };
    assert_eq!(play(&[Right, Right]).unwrap().best_total(), Some(9));
    assert!(play(&[Right, Right, Left]).is_some() && play(&[Right, Down]).is_none());
}

#[test]
fn every_board_that_a_problem_supplies_by_name_is_legal() {
    for &problem in PROBLEMS.iter().filter(|own| puzzles::kind_of(own).is_none()) {
        let (supply, growing) = (&problem.supply, problem.growing_cases(&[3, 5, 7, 13]));
        let named = (supply.urgent_boards)(problem, 0).chain(problem.easy_cases()).chain(growing);
        for case in named {
            assert_eq!(case.board.flaws(), [], "{problem:?} {}", case.board.size());
        }
    }
}

#[test]
fn a_grid_of_digits_is_read_as_people_paste_it_and_its_problem_is_never_guessed() {
    let clean = Board::of_rows(&maze::MAZE, "110/011/001");
    let as_maze = |text: &str| read(text.as_bytes(), Some(&maze::MAZE));
    for text in [
        "3 3\n110\n011\n001\n",
        "\u{feff}Example 1\r\n\r\n3 3\r\n1 1 0\r\n0 1 1\r\n0 0 1\r\n\r\n",
        "1,1,0\n0,1,1\n0,0,1",
        "110\n\n011\n\n001\n",
        "solution([[1, 1, 0], [0, 1, 1], [0, 0, 1]])  # 5",
        "int[][] maps = {{1,1,0},{0,1,1},{0,0,1}};",
        "[[1,1,0],[0,1,1],[0,0,1]]\t11",
        "[\n [\n  1,\n  1,\n  0\n ],\n [\n  0, 1,\n  1\n ],\n [0, 0, 1]\n]\n",
    ] {
        let found = as_maze(text).into_iter().map(|own| own.map(|own| own.1)).collect_vec();
        assert_eq!(found, [Ok(clean.clone())], "{text}");
    }
    let slip = |mut readings: Vec<Reading>| readings.pop().unwrap().unwrap_err().slip;
    assert_eq!(slip(as_maze("2 2\n01\n11\n")), Slip::StartsInWall(&maze::MAZE));
    assert_eq!(slip(as_maze("2 2\n11\n17\n")), Slip::Symbol(&maze::MAZE, '7'));
    assert_eq!(slip(as_maze("[[null,1,1],[1,1,1]]")), Slip::Symbol(&maze::MAZE, 'N'));
    let fitting = vec![&game_map::GAME_MAP, &maze::MAZE];
    assert_eq!(slip(read(b"110\n011\n001", None)), Slip::Ambiguous(fitting));
}

#[test]
fn a_board_is_read_back_from_each_form_that_a_program_gets() {
    for case in PROBLEMS.iter().flat_map(|problem| cases(problem, 100)) {
        assert!(case.board.problem().usual().allows(&case.board));
        for text in [case.board.to_string(), Entry::Main.input(&case.board)] {
            let expected = Some(case.board.problem()).filter(|own| own.layout.markers.is_empty());
            assert_eq!(board_for(&text, expected).as_ref(), Some(&case.board), "{text}");
        }
    }
}

fn as_robot(text: &str) -> Vec<Reading> {
    read(text.as_bytes(), Some(&ricochet::RICOCHET))
}

#[test]
fn a_board_of_strings_is_read_as_people_paste_it() {
    let clean = Board::of_rows(&ricochet::RICOCHET, "R..D/..../..G.");
    for text in [
        "R..D\n....\n..G.",
        "\u{feff}3 4\r\nr..d\r\n....\r\n..g.\r\n\r\n",
        "Test 3\n\nR . . D\n\n. . . .\n\n. . G .\n",
        "R,.,.,D\n.,.,.,.\n.,.,G,.\n",
        "print(solution([\"R..D\", \"....\", \"..G.\"]))  # 2",
        "board = [\n  'R..D',\n  '....',\n  '..G.',\n]",
        "String[] board = {\"R..D\", \"....\", \"..G.\"};",
        "[['R', '.', '.', 'D'], ['.', '.', '.', '.'], ['.', '.', 'G', '.']]",
        "[“R..D”, “….”, “..G.”]\t2",
        "// R..D\n// ....\n// ..G.",
    ] {
        let found: Vec<_> = as_robot(text).into_iter().map(|own| own.map(|own| own.1)).collect();
        assert_eq!(found, [Ok(clean.clone())], "{text}");
    }
    for gap in ["\n\n", "\n3 4\n"] {
        assert_eq!(as_robot(&["R..D\n....\n..G."; 2].join(gap)).iter().flatten().count(), 2);
    }
}

#[test]
fn a_bad_board_of_strings_gets_its_place_and_cause() {
    let robot = &ricochet::RICOCHET;
    let width = tiltcart_core::text::Cause::RowWidth { expected: 4, found: 3 };
    for (text, place, slip) in [
        ("R..D\n..X.\n..G.", (2, 3), Slip::Symbol(robot, 'X')),
        ("[\"R..D\", \"...\", \"..G.\"]", (1, 11), Slip::Text(width)),
        ("R..D\n....\n....", (1, 1), Slip::Missing(robot, b'G')),
        ("R..D\n.R..\n..G.", (2, 2), Slip::Repeated(robot, b'R')),
        ("nothing here", (1, 1), Slip::NoBoard(robot)),
        (&format!("RG{}", ".".repeat(999)), (1, 1), Slip::TooLarge),
    ] {
        let error = as_robot(text).pop().unwrap().unwrap_err();
        assert_eq!(((error.line, error.column), error.slip), (place, slip), "{text}");
    }
}
