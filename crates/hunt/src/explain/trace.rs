//! Has a copy with probes run on a few boards, for `tiltcart-trace` to read.

use std::pin::{Pin, pin};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{Either, MaybeDone, maybe_done, select, try_join_all};
use itertools::Itertools;
use tiltcart_core::Size;
use tiltcart_problem::{Board, Case, Entry, Judge, Problem, Symmetry};
use tiltcart_trace::program::Program;
use tiltcart_trace::{
    Analysis, Cause, Evidence, Halt, NoStep, Quote, Recording, Suspect, Symptom, Weight, analyse,
    rank,
};

use crate::find::outgrown::may_be_outgrown;
use crate::run::session::Session;
use crate::{
    Code, Ending, Finding, Grade, Grader, HuntError, Isolation, Job, Pending, ProgramId, Purpose,
    Runner, Subject, Trial,
};
use tiltcart_problem::generate::random_boards;

/// Only a last stop. A copy ends itself after a fixed number of events, which takes about a second.
const TIME_LIMIT: Duration = Duration::from_secs(20);

/// The sides of the boards on which a slow search is counted.
const COUNTED_SIDES: [usize; 4] = [3, 5, 7, 9];

/// What watching a program showed.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// Its first wrong step, and the evidence against each line.
    pub analysis: Analysis,
    /// The lines to edit, the likeliest first.
    pub causes: Vec<Cause>,
    /// The recordings that it rests on, which a replay can use again.
    pub evidence: Option<Arc<Evidence>>,
}

impl Explanation {
    /// Whether its search was too long for the probes even on a small board, so each run is slow.
    pub fn is_heavy(&self) -> bool {
        self.evidence.as_ref().is_some_and(|seen| seen.calibration.iter().all(Recording::is_cut))
    }
}

/// The boards on which a program shows how it keeps positions.
pub fn calibration_boards(problem: &'static Problem) -> Vec<Board> {
    let sizes = &problem.supply.calibration_sizes;
    let side = sizes.iter().map(|size| size.rows.max(size.columns)).max().unwrap_or_default();
    tiltcart_trace::calibration_boards(sizes, random_boards(problem, Size::new(side, side), 1))
}

/// A copy with probes, whose build has begun.
pub struct Tracer<'a> {
    copy: MaybeDone<Pending<'a, Result<(Program, ProgramId), NoStep>>>,
}

impl<'a> Tracer<'a> {
    pub fn build(runner: &'a dyn Runner, original: &Code, subject: &dyn Subject) -> Self {
        let building = subject.probed().map(|(text, program)| {
            (program, runner.build(Code { text, purpose: Purpose::Trace, ..original.clone() }))
        });
        let copy = async {
            let (program, building) = match building {
                Ok(building) => building,
                Err(reason) => return Ok(Err(reason)),
            };
            match building.await {
                Err(error) if error.is_failed_build() => Ok(Err(NoStep::NoProbes)),
                built => Ok(Ok((program, built?))),
            }
        };
        Self { copy: maybe_done(Box::pin(copy)) }
    }

    /// Keeps the build going during other work. In a browser it advances only while it is awaited.
    pub async fn alongside<T>(&mut self, work: impl Future<Output = T>) -> T {
        match select(pin!(work), &mut self.copy).await {
            Either::Left((done, _)) => done,
            Either::Right(((), work)) => work.await,
        }
    }

    /// The copy's sites, and the runner's name for it.
    pub async fn built(&mut self) -> Result<Result<(Program, ProgramId), NoStep>, HuntError> {
        (&mut self.copy).await;
        let built = Pin::new(&mut self.copy).take_output().expect("it has just finished")?;
        self.copy = MaybeDone::Done(Ok(built.clone()));
        Ok(built)
    }

    /// Counts the work of a program that is right but slow, on small boards that are heavy for
    /// their size. A problem that has none is watched on the `slowest` board.
    pub async fn slowness(
        &mut self,
        session: &Session<'_>,
        slowest: &Case,
    ) -> Result<Explanation, HuntError> {
        let growing = session.judge().problem.growing_cases(&COUNTED_SIDES).collect_vec();
        let cases = if growing.is_empty() { vec![slowest] } else { growing.iter().collect() };
        let evidence = self.evidence(session, &cases, &Symptom::Slow, &[]).await?;
        let analysis = evidence.as_ref().map_or_else(|&reason| Analysis::none(reason), analyse);
        let causes = rank(&session.code().text, &analysis.suspects, &[]);
        Ok(Explanation { analysis, causes, evidence: evidence.ok().map(Arc::new) })
    }

    /// Traces some boards that the program is known to fail, or to be slow on.
    pub async fn evidence(
        &mut self,
        session: &Session<'_>,
        cases: &[&Case],
        symptom: &Symptom,
        faults: &[&str],
    ) -> Result<Result<Evidence, NoStep>, HuntError> {
        let (program, copy) = match self.built().await? {
            Ok(built) => built,
            Err(reason) => return Ok(Err(reason)),
        };
        let (judge, record) = (session.judge(), session.record());
        let grade = |case| match symptom {
            Symptom::Slow => Some(Grade::Right),
            _ => record.grades.get(case).copied(),
        };
        let known = cases.iter().map(|&case| (case, grade(case))).collect_vec();
        let images = if *symptom == Symptom::Answer { images(cases[0]) } else { Vec::new() };
        let Recordings { calibration, others, images } = self::record(
            session.runner(),
            (copy, session.isolation()),
            session.code().entry,
            record.grader.clone(),
            judge,
            &known,
            &images,
        )
        .await?;
        // The symptom is that of the first board, so no other can stand in for it.
        let failures = if *symptom == Symptom::Answer {
            others.into_iter().flatten().collect()
        } else {
            others.into_iter().while_some().collect()
        };
        Ok(Ok(Evidence {
            judge,
            source: session.code().text.clone(),
            program,
            calibration,
            failures,
            images,
            has_stand_ins: *symptom == Symptom::Answer && !session.options().has_given_boards(),
            symptom: symptom.clone(),
            faults: faults.iter().map(ToString::to_string).collect(),
        }))
    }
}

/// The board turned and mirrored, unless it is too large for a wrong move to be looked for twice.
fn images(case: &Case) -> Vec<Case> {
    let allowed = Symmetry::all(case.board.problem());
    let symmetries = allowed.filter(|own| case.is_quick() && Evidence::SYMMETRIES.contains(own));
    symmetries.map(|own| Case { board: case.board.image(own), fewest: case.fewest }).collect()
}

pub struct Recordings {
    pub calibration: Vec<Recording>,
    /// One for each board that was asked for. It counts only if the copy did there what the program
    /// did, or was stopped by its own probes.
    pub others: Vec<Option<Recording>>,
    pub images: Vec<Recording>,
}

/// Runs a copy with probes on the calibration boards, on some whose grades are known, and on
/// some images of those.
pub async fn record(
    runner: &dyn Runner,
    (copy, isolation): (ProgramId, Isolation),
    entry: Entry,
    mut grader: Grader,
    judge: &'static Judge,
    known: &[(&Case, Option<Grade>)],
    images: &[Case],
) -> Result<Recordings, HuntError> {
    let calibration = calibration_boards(judge.problem).into_iter().map(Case::new).collect_vec();
    let all =
        calibration.iter().chain(known.iter().map(|found| found.0)).chain(images).collect_vec();
    let job = |case: &Case| Job::new(copy, entry.input(&case.board), isolation, TIME_LIMIT);
    let runs = try_join_all(all.iter().map(|case| runner.run(job(case)))).await?;
    let mut graded = Vec::new();
    for (run, case) in runs.into_iter().zip(all) {
        let Trial { run, grade, .. } =
            grader.grade(case.clone(), run.ok_or(HuntError::Interrupted)?);
        let mut recording = Recording {
            board: case.board.clone(),
            text: run.trace,
            answer: None,
            is_printed: entry == Entry::Main,
        };
        recording.answer = grade.number(judge, case).filter(|_| !recording.is_cut());
        graded.push((recording, grade));
    }
    let faithful =
        |((recording, grade), &(_, own)): ((Recording, Grade), &(&Case, Option<Grade>))| {
            (recording.is_cut() || (own == Some(grade) && !grade.is_unfinished()))
                .then_some(recording)
        };
    let images = graded.split_off(calibration.len() + known.len());
    let others = graded.split_off(calibration.len()).into_iter().zip(known).map(faithful).collect();
    let [calibration, images] =
        [graded, images].map(|all| all.into_iter().map(|(recording, _)| recording).collect());
    Ok(Recordings { calibration, others, images })
}

/// The step is from the finding's own board, or else from the first spare one that shows one.
pub async fn explain(
    session: &Session<'_>,
    subject: &dyn Subject,
    mut tracer: Tracer<'_>,
    finding: &Finding,
    spares: &[Case],
) -> Result<Explanation, HuntError> {
    let Trial { case, run, grade, .. } = &finding.trial;
    if grade.is_unfinished() && may_be_outgrown(case) {
        let slowness = tracer.slowness(session, case).await?;
        if finding.is_outgrown || !slowness.causes.is_empty() {
            return Ok(slowness);
        }
    }
    let symptom = match grade {
        Grade::Crash => Symptom::Crash {
            line: subject.crash_line(&run.errors),
            status: if let Ending::Exit(status) = run.ending { Some(status.into()) } else { None },
        },
        _ if grade.is_unfinished() => Symptom::Unfinished,
        _ => Symptom::Answer,
    };
    let faults = finding.diagnosis.as_ref().map_or(&[][..], |diagnosis| &diagnosis.faults);
    let cases = [case].into_iter().chain(spares).collect_vec();
    let evidence = tracer.evidence(session, &cases, &symptom, faults).await?;
    let mut analysis = evidence.as_ref().map_or_else(|&reason| Analysis::none(reason), analyse);
    // The crash's own message names its line, with or without a trace.
    if let (None, Symptom::Crash { line: Some(line), .. }) = (&analysis.crash, symptom) {
        analysis.crash = Some(Quote::of(line.clone()));
        analysis.suspects.push(Suspect::reported(line, Halt::Crashes, Weight::Likely));
    }
    let causes = rank(subject.text(), &analysis.suspects, &[]);
    Ok(Explanation { causes, analysis, evidence: evidence.ok().map(Arc::new) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_coordinate_of_the_calibration_boards_follows_from_another_or_from_the_size() {
        for &problem in tiltcart_problems::PROBLEMS {
            assert_eq!(calibration_boards(problem).len(), 6);
            if problem.starts_in_a_corner() {
                continue;
            }
            let numbers = |board: &Board| {
                let (size, starts) =
                    (board.size(), board.starts().flat_map(|(_, at)| [at.row, at.column]));
                starts.chain([size.rows as i64, size.columns as i64, 0]).collect_vec()
            };
            let boards = calibration_boards(problem).iter().map(numbers).collect_vec();
            let pairs = (0..boards[0].len()).tuple_combinations();
            for (one, other) in pairs.filter(|&(one, _)| one < 2 * problem.pieces.len()) {
                let mut gaps = boards.iter().map(|board| board[one] - board[other]);
                assert!(!gaps.all_equal(), "{problem:?}: {one} {other}");
            }
        }
    }
}
