//! Recorded runs of wrong programs give the right step and the right first cause, with no process.
//!
//! Each file in `recordings` holds its program's text.

mod common;

use common::evidence;
use tiltcart_problem::{Breach, Rule};
use tiltcart_trace::{
    Analysis, Cause, Conclusion, Decision, Held, Lapse, Miss, NoStep, Reason, Shown, StepKind,
    Symptom, analyse, rank,
};

struct Explained {
    analysis: Analysis,
    cause: Cause,
    /// The whole line of the first cause.
    line: String,
}

fn explain(name: &str) -> Explained {
    let evidence = evidence(name);
    let analysis = analyse(&evidence);
    let cause = rank(&evidence.source, &analysis.suspects, &[]).into_iter().next();
    let cause = cause.unwrap_or_else(|| panic!("{:?}", analysis.step));
    let number = evidence.source[..cause.quote.span.start].matches('\n').count();
    Explained {
        line: evidence.source.lines().nth(number).unwrap().trim().to_owned(),
        analysis,
        cause,
    }
}

macro_rules! explained {
    ($($name:ident: $step:pat, $reason:pat, $line:literal;)*) => {$(
        #[test]
        fn $name() {
            let Explained { analysis, cause, line } = explain(stringify!($name));
            assert!(matches!(analysis.step.as_ref().map(|step| &step.kind), Ok($step)), "{:?}", analysis.step);
            assert!(matches!(cause.reason, $reason) && line.contains($line), "{line}: {cause:?}");
        }
    )*};
}

explained! {
    alternating_queue: StepKind::IllegalMove { breach: Breach { rule: Rule::Passing, .. }, .. }, Reason::Decision(Decision::Orders { .. }), "red_steps < blue_steps";
    sorted_marbles: StepKind::MissedMove(Miss::Refused), Reason::Leftover(Lapse::SetsOnce, _), "blue_in = False";
    turned_grid: StepKind::MissedMove(Miss::Abandoned), Reason::Decision(Decision::Leaves), "return -1";
    every_play: StepKind::IllegalMove { breach: Breach { rule: Rule::SharedCell, .. }, .. }, Reason::Contrast { .. }, "(a, b) == (c, d)";
    one_cart_at_a_time: StepKind::IllegalMove { way: None, .. }, Reason::Decision(Decision::OnePiece), "queue.append";
    shallow_copy: StepKind::MissedMove(_), Reason::Leftover(Lapse::Shares, _), "copy = seen[:]";
    parallel_queues: StepKind::WrongEnding(Conclusion::OverCap), Reason::Decision(Decision::Cap(Some(11))), "time <= 11";
    half_turns: StepKind::IllegalMove { breach: Breach { rule: Rule::Swap, .. }, .. }, Reason::Decision(Decision::NoGuard), "cell";
}

#[test]
fn a_leftover_names_its_value_and_the_tilt_that_left_it() {
    let Reason::Leftover(_, leftover) = explain("sorted_marbles").cause.reason else { panic!() };
    assert_eq!(
        (&*leftover.name, leftover.held),
        ("blue_in", Held::Value(Shown::Text("true".into())))
    );
    assert_eq!(&evidence("sorted_marbles").source[leftover.written], "blue_in = True");
    assert_eq!(leftover.way, Some(tiltcart_core::Direction::Right));
}

#[test]
fn an_endless_loop_gets_its_line_and_the_values_that_never_change() {
    let Explained { analysis, line, .. } = explain("endless_roll");
    let names: Vec<_> =
        analysis.endless.unwrap().quote.values.into_iter().map(|value| value.0).collect();
    assert!(line.starts_with("while grid") && names.contains(&"x".into()), "{line} {names:?}");
    assert!(!names.contains(&"steps".into()));
}

#[test]
fn a_move_is_never_called_missed_in_a_run_that_was_not_seen_to_its_end() {
    let mut evidence = evidence("turned_grid");
    for recording in &mut evidence.failures {
        recording.text += "!\n";
    }
    assert_eq!(analyse(&evidence).step, Err(NoStep::TooLong));
}

#[test]
fn a_trace_that_is_damaged_anywhere_causes_no_panic() {
    for name in ["sorted_marbles", "shallow_copy", "parallel_queues"] {
        let whole = evidence(name);
        let lines: Vec<_> = whole.failures[0].text.lines().collect();
        for start in (0..lines.len()).step_by(lines.len() / 12) {
            let mut evidence = whole.clone();
            evidence.symptom = Symptom::Crash { line: None, status: None };
            let rest = lines.iter().skip(start + 1 + start % 7).take(start % 300);
            evidence.failures[0].text =
                lines[..start].iter().chain(rest).flat_map(|line| [line, "\n"]).collect();
            let spans = analyse(&evidence).suspects.into_iter().map(|suspect| suspect.quote.span);
            assert!(spans.into_iter().all(|span| whole.source.get(span).is_some()));
        }
    }
}
