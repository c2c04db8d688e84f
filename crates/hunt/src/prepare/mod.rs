//! The first stage: builds a program so that it reads its board, and settles its judge.

mod fixed_file;
mod identify;
mod mismatch;

use self::identify::identify;
use self::mismatch::explain_no_entry;
pub use self::mismatch::other_judge;
use crate::explain::trace::Tracer;
use crate::run::session::Session;
use crate::{Code, Entry, HuntError, Options, Runner, Subject, Warning};

pub struct Prepared<'a> {
    pub session: Session<'a>,
    /// One for each change or guess that the program needed.
    pub warnings: Vec<Warning>,
    /// The copy with probes, if its build has begun already.
    pub tracer: Option<Tracer<'a>>,
}

pub async fn prepare<'a>(
    runner: &'a dyn Runner,
    subject: Option<&dyn Subject>,
    options: Options<'a>,
) -> Result<Prepared<'a>, HuntError> {
    let code = Code { text: subject.map_or("", Subject::text).to_owned(), ..Code::default() };
    let building = Session::build(runner, code.clone(), options);
    // Most programs that are hunted are wrong, and a compiler leaves the other cores idle.
    let has_idle_core = runner.concurrency() > 1;
    let mut tracer =
        subject.filter(|_| has_idle_core).map(|subject| Tracer::build(runner, &code, subject));
    let built = building.await;
    let mut session = built.map_err(|error| explain_no_entry(error, subject, options.judge))?;
    let mut warnings = Vec::new();
    let reads_input = Entry::of(options.judge) == Entry::Main;
    if let Some(name) = subject.filter(|_| reads_input).and_then(Subject::fixed_file)
        && let Some(copy) = fixed_file::redirected(&mut session).await?
    {
        (session, tracer) = (copy, None);
        warnings.push(Warning::FixedFile(name));
    }
    warnings.extend(runner.adaptations(session.program()).into_iter().map(Warning::WouldNotBuild));
    if options.basis.is_provisional() {
        warnings.splice(..0, identify(&mut session).await?);
    }
    Ok(Prepared { session, warnings, tracer })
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
