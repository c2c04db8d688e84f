//! A hunt's report as data for the web page to draw.

use std::time::Duration;

use similar::{DiffTag, TextDiff};
use tiltcart_hunt::{HuntError, News, Occasion, Trial};
use tiltcart_problem::Judge;
use tiltcart_repair::Repair;

use super::{Hunted, Mending, fix, phrases, verdict};
use crate::outline::page::parts;
use crate::outline::{Listing, Part, Section, Stage};
use crate::view;

/// How many of one hunt's failing boards the next tries first.
const SUSPECTS: usize = 10;

impl Hunted {
    /// The report for the page.
    pub fn view(&self) -> view::Report {
        // The page has a button for the fix, and draws what comes of that by itself.
        let story = verdict::story(self).into_iter().filter(|section| section.stage < Stage::Fix);
        let section = |Section { stage, parts: own }| view::Section {
            stage,
            parts: parts(own, self.listing()),
        };
        let view = view::Report {
            verdict: self.verdict_id(),
            sections: story.map(section).collect(),
            standing: view::json(&self.standing()),
            ..Default::default()
        };
        match &self.result {
            Ok(report) => view::Report {
                judge: Some(phrases::choice(report.judge, report.basis).into()),
                judge_id: report.known_judge().map_or("", |judge| judge.id),
                assumed: report.basis.is_assumed(),
                boards: report.coverage.boards,
                suspects: self.failing_boards().take(SUSPECTS).map(ToString::to_string).collect(),
                can_fix: self.can_fix(),
                can_replay: report.known_judge().is_some()
                    && !matches!(self.mending, Mending::Impossible),
                ..view
            },
            Err(HuntError::Rejected(rejection)) => {
                let needs_command = rejection.lacking.is_some();
                view::Report { did_not_build: rejection.may_build_elsewhere, needs_command, ..view }
            }
            Err(error) => {
                view::Report { did_not_build: matches!(error, HuntError::BuildStopped(..)), ..view }
            }
        }
    }
}

/// One board's result, while the hunt goes on.
pub fn news_view(news: News, trial: &Trial, board_time: Duration) -> view::Early {
    let is_given = news.occasion == Occasion::Given;
    let lead = (news.occasion == Occasion::Suspect).then(|| Part::Paragraph(say!("web-rerun")));
    let outline = lead.into_iter().chain(verdict::trial(news.judge, trial, board_time, is_given));
    view::Early { is_given, parts: parts(outline.collect(), Listing::default()) }
}

/// What a search for a fix found, with the lines to change in the editor.
pub fn fix_view(judge: &'static Judge, program: &str, repair: &Repair) -> view::Fix {
    let listing = Listing { name: "", text: program };
    let shown = repair.fix().map(|found| fix::diff(listing, found, None).text);
    let diff = TextDiff::from_lines(program, repair.fix().map_or(program, |found| &found.text));
    let edits =
        diff.ops().iter().filter(|edit| edit.tag() != DiffTag::Equal).map(|edit| view::Edit {
            line: edit.old_range().start + 1,
            old: diff.old_slices()[edit.old_range()].concat(),
            new: diff.new_slices()[edit.new_range()].concat(),
        });
    view::Fix {
        parts: parts(fix::outline(judge, repair, shown, None), listing),
        edits: edits.collect(),
    }
}

#[cfg(test)]
mod tests {
    use tiltcart_hunt::Rejection;

    use super::*;

    #[test]
    fn a_failed_build_leads_with_the_users_line() {
        let rejection = Rejection {
            text: "a = 1\n값 = = 2\n".into(),
            span: Some(12..13),
            message: "invalid syntax".into(),
            bracket: None,
            output: String::new(),
            may_build_elsewhere: false,
            lacking: None,
        };
        let view = Hunted::failed("a.py", HuntError::Rejected(Box::new(rejection))).view();
        let view::Part::Source { marks } = &view.sections[0].parts[1] else { panic!("{view:?}") };
        assert_eq!(
            (marks[0].line, marks[0].pieces.clone()),
            (2, ["값 = ", "=", " 2"].map(String::from))
        );
        assert!(!view.did_not_build);
    }
}
