//! The rule that a cause goes against, with which its explanation begins.

use tiltcart_problem::Judge;
use tiltcart_trace::{Analysis, Aspect, Cause, Decision, Reason, StepKind, Use};

use super::step;
use crate::Message;

/// `None` if the reason's own words give the rule, or if the line is not known to break the step's.
pub fn broken_by(cause: &Cause, analysis: &Analysis, judge: &'static Judge) -> Option<Message> {
    use Decision as D;
    match &cause.reason {
        Reason::Decision(D::Orders { way, .. } | D::GoesFirst { way, .. }) => {
            Some(say!(format!("front-first-{way}")))
        }
        Reason::Decision(D::Shortcut) => Some(duty(Aspect::Answer, judge)),
        Reason::Decision(D::Unpaired(_)) => Some(say!("duty-together")),
        Reason::Decision(D::MissesWin | D::NoWinTest) => Some(duty(Aspect::Winning, judge)),
        Reason::LastWrite(Use::Answer | Use::Count(_) | Use::FirstValue(_)) => {
            Some(duty(Aspect::Answer, judge))
        }
        Reason::Experiment if cause.support.is_some_and(|own| !own.mends_step) => {
            analysis.step.is_ok().then(|| say!("cause-other-fault"))
        }
        Reason::Decision(D::Cap(_) | D::MissesStart { .. } | D::OnePiece | D::SingleStep)
        | Reason::LastWrite(Use::Price { .. } | Use::FirstCount { .. } | Use::Start(_))
        | Reason::NeverTrue(_)
        | Reason::NeverPasses { .. }
        | Reason::MixedAxes { .. }
        | Reason::NoEffect
        | Reason::Waste(_)
        | Reason::Halt(_)
        | Reason::Fix => None,
        _ => Some(match analysis.step.as_ref().ok()?.kind {
            StepKind::IllegalMove { breach, .. } => step::broken(judge.problem, breach),
            _ => duty(analysis.aspect?, judge),
        }),
    }
}

/// What a search has to do in one part of its work.
fn duty(aspect: Aspect, judge: &'static Judge) -> Message {
    say!(format!("duty-{}", aspect.id()), none = judge.impossible.to_string())
}
