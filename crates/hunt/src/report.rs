//! What a hunt found.

use tiltcart_problem::Judge;

use crate::{Basis, Code, Coverage, Explanation, Finding, Slowest, Trial, Warning};

/// What a hunt found.
#[derive(Debug)]
pub struct Report {
    /// The judge that the program was held to.
    pub judge: &'static Judge,
    /// Why that one.
    pub basis: Basis,
    /// The verdict on the program's logic.
    pub verdict: Verdict,
    /// What a judge would reject, apart from the logic.
    pub warnings: Vec<Warning>,
    /// What was tried.
    pub coverage: Coverage,
    /// The run of each board that the user gave, if they gave any.
    pub given: Vec<Trial>,
    /// The indexes of the given boards that the judge could not set, and that were not run.
    pub illegal_boards: Vec<usize>,
    /// How many boards had run when the first one failed.
    pub found_at: Option<usize>,
    /// Whether it is right on the first of the boards that were to be tried first.
    pub passes_latest_suspect: bool,
    /// A run that met a limit of the runner's own, and so left the verdict inconclusive.
    pub unjudged: Option<Trial>,
    /// The slowest board found, if it did not fail.
    pub slowest: Option<Slowest>,
    /// Why it is too costly on that board, if it is.
    pub slowness: Option<Explanation>,
    /// The source that was tested, and how it had to be built.
    pub code: Code,
}

impl Report {
    /// Before anything has run.
    pub(crate) fn new(judge: &'static Judge, basis: Basis, code: Code) -> Self {
        Self {
            judge,
            basis,
            verdict: Verdict::Inconclusive,
            warnings: Vec::new(),
            coverage: Coverage::default(),
            given: Vec::new(),
            illegal_boards: Vec::new(),
            found_at: None,
            passes_latest_suspect: false,
            unjudged: None,
            slowest: None,
            slowness: None,
            code,
        }
    }

    /// The judge, unless nothing showed that the program is for any.
    pub fn known_judge(&self) -> Option<&'static Judge> {
        (self.basis != Basis::Unfounded).then_some(self.judge)
    }

    /// The failure that was explained, if the program failed.
    pub fn finding(&self) -> Option<&Finding> {
        if let Verdict::Failed(finding) = &self.verdict { Some(finding) } else { None }
    }

    /// What watching it showed of its failure, or else of its slowness.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.finding().map_or(self.slowness.as_ref(), |finding| finding.explanation.as_ref())
    }

    /// The run that a verdict of failure rests on. Among given boards that is the worst, while the
    /// one that is explained is the first.
    pub fn failure(&self) -> Option<&Trial> {
        self.finding().map(|finding| Trial::worst(&self.given).unwrap_or(&finding.trial))
    }
}

/// The verdict on a program's logic.
#[derive(Debug)]
pub enum Verdict {
    /// It was right on every board that it finished.
    Passed,
    /// Too few boards ran to say anything, or its problem is in doubt.
    Inconclusive,
    /// It failed.
    Failed(Box<Finding>),
}
