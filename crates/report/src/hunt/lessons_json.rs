//! What the report for scripts says beyond single lines: the approach, the other faults and the progress.

use serde::Serialize;
use tiltcart_hunt::Report;

use super::{Hunted, Stage, approach, progress};
use crate::Message;

#[derive(Default, Serialize)]
pub struct Lessons {
    #[serde(skip_serializing_if = "Option::is_none")]
    approach: Option<Approach>,
    /// The ids of the parts of the search that go wrong, the step's first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wrong_parts: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    outline: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    progress: Vec<String>,
}

#[derive(Serialize)]
struct Approach {
    id: &'static str,
    text: String,
    input: String,
}

impl Lessons {
    pub fn of(hunted: &Hunted, report: &Report) -> Self {
        let (finding, explanation) = (report.finding(), report.explanation());
        let analysis =
            explanation.filter(|_| hunted.stage >= Stage::Cause).map(|own| &own.analysis);
        let named = analysis.and_then(|own| own.misfit.as_ref()).map(|misfit| Approach {
            id: approach::id(&misfit.approach),
            text: join!(approach::name(misfit), ". ", approach::sentences(misfit)).english(),
            input: misfit.board.to_string(),
        });
        let others =
            finding.filter(|_| analysis.is_some()).map(progress::others).unwrap_or_default();
        let parts = analysis.and_then(|own| own.aspect).into_iter().chain(others);
        let has_outline = hunted.stage >= Stage::Outline && hunted.needs_outline();
        let news = hunted.before.iter().flat_map(|own| progress::since(own, report));
        let english = |own: Message| own.english();
        Self {
            approach: named,
            wrong_parts: parts.map(tiltcart_trace::Aspect::id).collect(),
            outline: approach::steps(report.judge).filter(|_| has_outline).map(english).collect(),
            progress: news.map(english).collect(),
        }
    }
}
