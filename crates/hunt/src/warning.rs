//! What a judge would hold against a program, apart from its logic.

use std::ops::Range;

use tiltcart_problem::{Case, Judge, Problems};

/// Something that a judge would reject, apart from the logic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// It prints more than the answer, such as this line.
    ExtraOutput(String),
    /// It reads or writes this file instead of standard input or output.
    FixedFile(String),
    /// Its slowest board is clearly over the judge's time limit.
    TooSlow,
    /// That board is clearly over the judge's memory limit.
    TooMuchMemory,
    /// It prints the same for every board, and for no board at all.
    IgnoresInput,
    /// It prints nothing on any board.
    PrintsNothing,
    /// It gave different results on one board.
    Unsteady,
    /// A sanitizer stopped it.
    UndefinedBehaviour(Undefined),
    /// It built only after this change to the private copy.
    WouldNotBuild(Adaptation),
    /// Nothing shows that it is for any of these problems.
    OtherProblem(Problems),
    /// Nothing names its problem, and its answers are those of a faulty program for one of these.
    LikelyProblems(Vec<&'static Judge>),
    /// Nothing shows which of its problem's judges it is for, so it is held to the usual one.
    AssumedJudge,
    /// It is held to a judge with no cap only because it wins past the usual one on this board.
    NoCap(Case),
    /// It seems to be for this judge, and not the one that it is held to.
    OtherJudge(&'static Judge),
}

/// What a sanitizer reported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undefined {
    /// The board.
    pub case: Case,
    /// The bytes of the line that it blames.
    pub span: Range<usize>,
    /// Its own words, such as `index 9 out of bounds for type 'int [8]'`.
    pub message: String,
}

/// A change that a program needed in order to build, and that a judge would not make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adaptation {
    /// Its class does not have this name, which the judge calls.
    ClassName(&'static str),
    /// It has a `package` line.
    Package,
    /// It lacks imports.
    Imports,
    /// It lacks headers.
    Headers,
    /// It has tests or imports from its author's project.
    ProjectCode,
    /// It uses `scanf_s`, or a header of Visual Studio's.
    VisualStudio,
    /// It is an ES module.
    Module,
    /// It uses something that came after Java 11.
    NewerJava,
    /// It has no-break spaces or the like.
    Spaces,
}
