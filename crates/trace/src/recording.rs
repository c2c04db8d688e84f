//! What is recorded of a program, for the other modules to read.

use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tiltcart_problem::{Board, Judge, Remedy, Symmetry};

use crate::program::Program;

/// What a copy with probes did on one board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recording<B = Board> {
    /// The board.
    pub board: B,
    /// What the probes wrote.
    pub text: String,
    /// The number that the copy gave, if it gave one.
    pub answer: Option<i64>,
    /// Whether its answer is what it prints, and not what `solution` returns.
    pub is_printed: bool,
}

impl Recording {
    /// Whether the probes ended the run at their limit.
    pub fn is_cut(&self) -> bool {
        self.text.trim_end().ends_with("\n!")
    }

    /// Every value that was reported, without the addresses, which differ from run to run.
    fn values(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter_map(|line| Some(line.split_once('\t')?.1))
    }
}

/// How the program itself failed on the first of its failing boards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Symptom {
    /// It gave a wrong answer, or none.
    Answer,
    /// It crashed.
    Crash {
        /// The bytes of the line that its message names.
        line: Option<Range<usize>>,
        /// Its exit status, if it exited.
        status: Option<i64>,
    },
    /// It ran out of time or memory.
    Unfinished,
    /// It is right on these boards, which grow in size, and too slow on larger ones.
    Slow,
}

/// All that is known of a failing program. Tests keep it with its judge and boards as text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Evidence<J = &'static Judge, B = Board> {
    /// The judge that it is held to.
    pub judge: J,
    /// Its text.
    pub source: String,
    /// Its sites.
    pub program: Program,
    /// Its runs on the boards from [`calibration_boards`](crate::calibration_boards).
    pub calibration: Vec<Recording<B>>,
    /// Its runs on boards that it fails, the one to explain first. A replay may be of any board.
    pub failures: Vec<Recording<B>>,
    /// Its runs on the first of those boards under some of [`Evidence::SYMMETRIES`].
    #[serde(default = "Vec::new")]
    pub images: Vec<Recording<B>>,
    /// Whether any board that it fails will do to explain it, and not only the first.
    #[serde(default)]
    pub has_stand_ins: bool,
    /// How it fails there.
    pub symptom: Symptom,
    /// The ids of the known faults that its answers fit.
    pub faults: Vec<String>,
}

impl<J, B> Evidence<J, B> {
    /// With its judge and its boards in another form.
    pub fn converted<K, C>(self, judge: K, convert: impl Fn(B) -> C) -> Evidence<K, C> {
        let Self {
            source,
            program,
            calibration,
            failures,
            images,
            has_stand_ins,
            symptom,
            faults,
            ..
        } = self;
        let one = |Recording { board, text, answer, is_printed }| Recording {
            board: convert(board),
            text,
            answer,
            is_printed,
        };
        let [calibration, failures, images] =
            [calibration, failures, images].map(|all| all.into_iter().map(one).collect());
        Evidence {
            judge,
            source,
            program,
            calibration,
            failures,
            images,
            has_stand_ins,
            symptom,
            faults,
        }
    }
}

impl Evidence {
    /// Between them, they put each direction's code in the place of another's.
    pub const SYMMETRIES: [Symmetry; 2] = [Symmetry::HALF_TURN, Symmetry::TRANSPOSE];

    /// Whether its answers fit a fault that an edit of this kind mends.
    pub(crate) fn calls_for(&self, remedy: Remedy) -> bool {
        let mut mended = self.judge.problem.faults_mended_by(remedy);
        mended.any(|fault| self.faults.iter().any(|id| id == fault.id))
    }

    /// Every recording, those of the calibration boards first.
    pub fn recordings(&self) -> impl Iterator<Item = &Recording> {
        self.calibration.iter().chain(&self.failures).chain(&self.images)
    }

    /// Whether the program's values differ from board to board, as they do once it has read one.
    pub fn varies_with_board(&self) -> bool {
        let values = |recording| Recording::values(recording).collect_vec();
        !self.calibration.iter().map(values).all_equal()
    }
}
