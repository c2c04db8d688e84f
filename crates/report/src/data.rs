//! The words of `testset`, `validate` and `checker`.

use tiltcart_hosting::{Aim, Expected, InputFault, OutputFault, Stage, Test};
use tiltcart_problem::{Judge, Load};

use crate::writer::clipped;
use crate::{Message, terms};

/// A test's line in its set's index: name, size, answer and purpose, with tabs between.
pub fn index_line(name: &str, judge: &'static Judge, test: &Test) -> Message {
    let (size, answer) = (test.case.board.size(), judge.number(test.case.fewest));
    join!(format!("{name}\t{size}\t{answer}\t"), aim(test), "\n")
}

/// What a test is for.
pub fn aim(test: &Test) -> Message {
    let moves = |count| terms::amount(test.case.board.problem(), count);
    match (&test.aim, test.case.fewest) {
        (Aim::Faults(ids), _) => say!("aim-faults", faults = ids.join(", ")),
        (Aim::Edge, Some(count)) => say!("aim-edge", moves = moves(count)),
        (Aim::Edge, None) => say!("aim-edge-unsolvable"),
        (Aim::Answer, count) => say!("aim-answer", moves = moves(count.unwrap_or_default())),
        (Aim::Heavy(Load::Positions(count)), _) => {
            say!("aim-positions", count = *count).about(test.case.board.problem())
        }
        (Aim::Heavy(Load::Cells(count)), _) => say!("aim-cells", count = *count),
        (Aim::Heavy(Load::Plays(count)), _) => say!("aim-plays", count = *count),
    }
}

/// How far the choosing of tests has come.
pub fn progress(stage: Stage, tests: usize) -> Message {
    let sought = match stage {
        Stage::Edges => say!("testset-stage-edges"),
        Stage::Heavy => say!("testset-stage-heavy"),
        Stage::Faults => say!("testset-stage-faults"),
        Stage::Answers => say!("testset-stage-answers"),
    };
    say!("testset-choosing", stage = stage as usize + 1, sought = sought, count = tests)
}

/// The report that testlib writes after `-appes`.
pub fn testlib_result(outcome: &str, text: &str) -> String {
    let result = maud::html! { result outcome=(outcome) { (text) } };
    format!(r#"<?xml version="1.0" encoding="UTF-8"?>{}"#, result.into_string())
}

/// `LINE:COLUMN`, and what is wrong there.
pub fn input_fault(bytes: &[u8], fault: &InputFault) -> Message {
    let mut lines = bytes[..fault.offset].split(|&byte| byte == b'\n');
    let place =
        format!("{}:{}: ", lines.clone().count(), lines.next_back().map_or(0, <[u8]>::len) + 1);
    let found = bytes.get(fault.offset).map_or(say!("byte-end"), |&found| byte(found));
    let instead = |wanted: Message| say!("input-expected", wanted = wanted, found = found);
    let cause = match &fault.expected {
        Expected::Number(range) => {
            say!("input-number", least = *range.start(), most = *range.end())
        }
        Expected::NoSecond(piece) => say!("input-second", piece = byte(*piece)),
        Expected::Piece(piece) => say!("input-lacks", piece = byte(*piece)),
        Expected::Board(board, flaw) => crate::input::flaw(board, *flaw),
        Expected::End => instead(say!("byte-end")),
        Expected::OneOf(bytes) => instead(Message::list(bytes.iter().copied().map(byte), " / ")),
    };
    join!(place, cause)
}

fn byte(byte: u8) -> Message {
    match byte {
        b'\n' => say!("byte-line-feed"),
        b'\r' => say!("byte-return"),
        b' ' => say!("byte-space"),
        b'!'..=b'~' => join!(format!("`{}`", char::from(byte))),
        _ => join!(format!("0x{byte:02X}")),
    }
}

/// Why an output is wrong.
pub fn output_fault(output: &str, fault: &OutputFault) -> Message {
    let first = output.split_ascii_whitespace().next();
    let got = first.map_or(say!("printed-nothing"), |word| join!(clipped(word, 40)));
    match fault {
        OutputFault::Number(right) => say!("output-number", right = right.to_string(), got = got),
        OutputFault::Plan => say!("plan-is-wrong"),
        OutputFault::Extra => say!("output-extra"),
    }
}
