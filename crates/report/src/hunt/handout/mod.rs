//! Reports to hand on: a web page and a Markdown text for each program, and a class's index and roster.

mod class;
mod html;
mod markdown;

pub use self::class::{Class, INDEX, ROSTER};
use super::{Hunted, phrases, verdict};
use crate::Message;
use crate::outline::Section;
use crate::outline::html::POLICY;

/// Whether a file that starts so is a report or an index.
pub fn starts_handout(start: &str) -> bool {
    let start = start.trim_start_matches('\u{feff}');
    start.starts_with(markdown::HEADING)
        || (start.starts_with("<!DOCTYPE html>") && start.contains(POLICY))
}

impl Hunted {
    /// The sections that were asked for. A handout's reader has no command, so no flag is offered.
    fn handed_on(&self) -> impl Iterator<Item = Section> {
        verdict::story(self).into_iter().filter(|section| section.stage <= self.stage)
    }

    fn problem(&self) -> Option<Message> {
        self.judge.map(|judge| phrases::choice(judge, tiltcart_hunt::Basis::Given))
    }
}

#[cfg(test)]
mod tests {
    use tiltcart_hunt::{HuntError, Rejection};

    use super::*;
    use crate::{Language, Voice};

    const VOICE: Voice = Voice { language: Language::En, is_from_page: false };

    fn hostile() -> Hunted {
        let text = "```\n</script><img src=x onerror=alert(1)>\n````\n";
        let rejection = Rejection {
            text: text.into(),
            span: Some(4..13),
            message: "`</code>` [a](b) <b>".into(),
            bracket: None,
            output: text.into(),
            may_build_elsewhere: false,
            lacking: None,
        };
        Hunted::failed("=cmd|<i>*a*.py", HuntError::Rejected(Box::new(rejection)))
    }

    #[test]
    fn a_programs_text_and_name_stay_text_in_html() {
        let hunted = hostile();
        let index = Class::new(["=cmd|<i>*a*.py"]).index(std::slice::from_ref(&hunted), VOICE);
        for page in [hunted.html(VOICE), index] {
            assert!(page.contains("=cmd|&lt;i&gt;*a*.py"), "{page}");
            assert!(["<img", "<i>", "<b>"].iter().all(|tag| !page.contains(tag)), "{page}");
        }
    }

    #[test]
    fn a_programs_text_and_name_stay_text_in_markdown() {
        use pulldown_cmark::{Event, Parser, Tag};
        let text = hostile().markdown(VOICE);
        let is_live = |event: &Event| {
            matches!(
                event,
                Event::Html(_)
                    | Event::InlineHtml(_)
                    | Event::Start(Tag::Link { .. } | Tag::Emphasis)
            )
        };
        assert_eq!(Parser::new(&text).find(is_live), None, "{text}");
        let shown: String = Parser::new(&text)
            .filter_map(
                |event| if let Event::Text(text) = event { Some(text.to_string()) } else { None },
            )
            .collect();
        assert!(
            shown.contains("=cmd|<i>*a*.py")
                && shown.contains("```\n</script><img src=x onerror=alert(1)>\n````"),
            "{shown}"
        );
    }

    #[test]
    fn each_handout_is_known_by_its_start() {
        assert!(
            starts_handout(&hostile().html(VOICE)) && starts_handout(&hostile().markdown(VOICE))
        );
        assert!(!starts_handout("# 13460\n\n## The whole program\n"));
    }

    #[test]
    fn a_roster_has_no_formula() {
        let roster = Class::new(["=cmd|<i>*a*.py"]).roster(&[hostile()], VOICE);
        assert!(roster.lines().nth(1).unwrap().starts_with("'=cmd|"), "{roster}");
    }

    #[test]
    fn programs_with_alike_names_get_files_of_their_own() {
        let class = Class::new(["a/Main.java", "a/main.java", "../index", "김 학생.py#2", "con"]);
        let stems = ["1-a_Main.java", "2-a_main.java", "3-index", "4-김_학생.py_2", "5-con"];
        assert_eq!(
            class.files().map(|[html, _]| html).collect::<Vec<_>>(),
            stems.map(|stem| format!("{stem}.html"))
        );
    }
}
