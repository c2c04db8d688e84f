//! The first stage: builds a program so that it reads its board, and settles its judge.

mod agreement;
mod fixed_file;
mod identify;
mod mismatch;

use itertools::Itertools;
use tiltcart_problem::{Entry, Problem};

use self::agreement::agreeing_judge;
use self::identify::identify;
use self::mismatch::explain_no_entry;
pub use self::mismatch::other_judge;
use crate::explain::trace::Tracer;
use crate::run::session::Session;
use crate::{Basis, Code, HuntError, Options, Runner, Subject, Warning};

pub struct Prepared<'a> {
    pub session: Session<'a>,
    /// One for each change or guess that the program needed.
    pub warnings: Vec<Warning>,
    /// The copy with probes, if its build has begun already.
    pub tracer: Option<Tracer<'a>>,
}

/// The inner error says why the program is not known to be for any problem.
pub async fn prepare<'a>(
    runner: &'a dyn Runner,
    subject: Option<&dyn Subject>,
    options: Options<'a>,
) -> Result<Result<Prepared<'a>, Warning>, HuntError> {
    let found = match options.basis {
        Basis::Unfounded => by_answers(runner, subject, options).await?,
        _ => Ok(reading_its_board(runner, subject, options).await?),
    };
    let Ok(mut prepared) = found else { return Ok(found) };
    if options.basis.is_provisional() && prepared.session.judge().problem.judges.len() > 1 {
        prepared.warnings.splice(..0, identify(&mut prepared.session).await?);
    }
    Ok(Ok(prepared))
}

/// Calls a program in each way that could suit it, until its answers follow some problem's rules.
async fn by_answers<'a>(
    runner: &'a dyn Runner,
    subject: Option<&dyn Subject>,
    options: Options<'a>,
) -> Result<Result<Prepared<'a>, Warning>, HuntError> {
    let is_function = options.judge.problem.entry.is_function();
    // A program that reads its input may call its own function `solution`.
    let may_be_whole = subject.is_some_and(Subject::reads_input);
    let differs = |problem: &&&Problem| problem.entry.is_function() != is_function;
    let fitting =
        options.problems.iter().filter(|own| !differs(own) || (is_function && may_be_whole));
    let alike = fitting.sorted_by_key(differs);
    let mut likely = Vec::new();
    for problem in alike.unique_by(|problem| problem.entry.rows()) {
        let options = Options { judge: problem.usual(), ..options };
        let mut prepared = match reading_its_board(runner, subject, options).await {
            Err(HuntError::NoEntry) => continue,
            built => built?,
        };
        if let Some(judge) = agreeing_judge(&mut prepared.session, &mut likely).await? {
            prepared.session.change_judge(judge, Basis::Behaviour);
            return Ok(Ok(prepared));
        }
    }
    Ok(Err(if likely.is_empty() {
        Warning::OtherProblem(options.problems)
    } else {
        Warning::LikelyProblems(likely.into_iter().unique().collect())
    }))
}

async fn reading_its_board<'a>(
    runner: &'a dyn Runner,
    subject: Option<&dyn Subject>,
    options: Options<'a>,
) -> Result<Prepared<'a>, HuntError> {
    let mut prepared = build_for_its_entry(runner, subject, options).await?;
    let Prepared { session, warnings, tracer } = &mut prepared;
    let reads_input = session.code().entry == Entry::Main;
    if let Some(name) = subject.filter(|_| reads_input).and_then(Subject::fixed_file)
        && let Some(copy) = fixed_file::redirected(session).await?
    {
        (*session, *tracer) = (copy, None);
        warnings.push(Warning::FixedFile(name));
    }
    warnings.extend(runner.adaptations(session.program()).into_iter().map(Warning::WouldNotBuild));
    Ok(prepared)
}

/// A program with no `solution` to call may read its board instead, as a problem package asks.
async fn build_for_its_entry<'a>(
    runner: &'a dyn Runner,
    subject: Option<&dyn Subject>,
    options: Options<'a>,
) -> Result<Prepared<'a>, HuntError> {
    let usual = options.judge.problem.entry;
    let built = build(runner, subject, usual, options).await;
    match built.map_err(|error| explain_no_entry(error, subject, &options)) {
        Err(HuntError::NoEntry)
            if usual.is_function() && subject.is_some_and(Subject::reads_input) =>
        {
            build(runner, subject, Entry::Main, options).await
        }
        built => built,
    }
}

async fn build<'a>(
    runner: &'a dyn Runner,
    subject: Option<&dyn Subject>,
    entry: Entry,
    options: Options<'a>,
) -> Result<Prepared<'a>, HuntError> {
    let code =
        Code { text: subject.map_or("", Subject::text).to_owned(), entry, ..Code::default() };
    let building = Session::build(runner, code.clone(), options);
    // The probes wait for a failure, unless their build is long and has an idle core to itself.
    let is_free = |subject: &&dyn Subject| {
        subject.builds_slowly_on_one_core() && runner.is_native() && runner.concurrency() > 1
    };
    let subject = subject.filter(is_free).filter(|_| options.basis != Basis::Unfounded);
    let tracer = subject.map(|subject| Tracer::build(runner, &code, subject));
    Ok(Prepared { session: building.await?, warnings: Vec::new(), tracer })
}

/// Puts a failed build in the user's terms. A missing library may show only once a board is run.
pub fn as_rejection(error: HuntError, subject: Option<&dyn Subject>) -> HuntError {
    match (&error, subject) {
        (HuntError::Build(output), Some(subject)) => {
            HuntError::Rejected(Box::new(subject.rejection(output)))
        }
        _ => error,
    }
}
