//! What the page asks of a hunt, and what it is told.

use super::{Board, Play, Text};

/// What the user has typed and chosen. An empty string leaves a choice to be inferred.
#[derive(serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Request {
    pub name: String,
    pub code: String,
    pub language: String,
    pub judge: String,
    /// Which program, in a post that has several.
    pub block: usize,
    #[cfg_attr(test, ts(type = "number"))]
    pub seed: u64,
    /// Boards to run instead of a search.
    #[cfg_attr(test, ts(optional))]
    pub boards: Option<Vec<String>>,
    /// The id of their problem.
    #[cfg_attr(test, ts(optional))]
    pub kind: Option<String>,
    /// Boards to try first.
    #[cfg_attr(test, ts(optional))]
    pub suspects: Option<Vec<String>>,
    /// The last report's `standing`.
    #[cfg_attr(test, ts(optional))]
    pub standing: Option<String>,
}

views! {
    /// One of the programs in the editor.
    pub struct Program {
        pub text: String,
        pub language: &'static str,
        pub extension: &'static str,
        pub runs_here: bool,
        /// Absent if the text does not say.
        pub judge: Option<&'static str>,
        /// The one that it is most likely for, if anything points to one.
        pub likely_judge: Option<&'static str>,
    }

    /// How much of the explanation a reader has asked for. Each gives more away than the last.
    #[derive(Copy, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Stage {
        Board,
        Step,
        Cause,
        Outline,
        Fix,
    }

    /// What kind of news something brings.
    #[derive(Copy, PartialEq)]
    pub enum Tone {
        Plain,
        Good,
        Bad,
        Notice,
    }

    /// A line of the user's source, with a part of it marked.
    pub struct Mark {
        pub line: usize,
        /// What comes before the marked part, that part, and what follows.
        pub pieces: [String; 3],
        pub label: Option<Text>,
    }

    #[serde(tag = "type", rename_all_fields = "camelCase")]
    pub enum Part {
        Heading { tone: Tone, text: Text },
        Paragraph { text: Text },
        Item { text: Text },
        Warning { text: Text },
        Error { text: Text },
        Input { board: Board },
        Example { input: String, output: String },
        Answers { right: Text, got: Text },
        Output { text: Text, lines: Vec<String>, is_cut: bool },
        Source { marks: Vec<Mark> },
        Cause { text: Text, marks: Vec<Mark> },
        Play { play: Play },
        /// Moments to compare.
        Moments { play: Play },
        /// How often each cell is taken up, row by row.
        Heat { board: Board, counts: Vec<usize> },
        Diff { lines: Vec<String> },
    }

    /// One board's result, while the hunt goes on.
    pub struct Early {
        pub parts: Vec<Part>,
        /// A given board's result follows those before it. Any other takes their place.
        pub is_given: bool,
    }

    pub struct Section {
        pub stage: Stage,
        pub parts: Vec<Part>,
    }

    #[derive(Default)]
    #[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
    pub struct Report {
        pub verdict: &'static str,
        pub sections: Vec<Section>,
        pub judge: Option<Text>,
        pub judge_id: &'static str,
        /// Whether neither the user nor the file named the problem.
        pub assumed: bool,
        pub boards: usize,
        /// Failing boards for the next hunt to try first.
        pub suspects: Vec<String>,
        /// What is wrong, for the next hunt to tell what has got better.
        pub standing: String,
        pub can_fix: bool,
        pub can_replay: bool,
        /// Whether it failed to build for a reason that may be the browser's alone.
        pub did_not_build: bool,
        /// Whether it uses something that the page is known to lack.
        pub needs_command: bool,
    }

    pub struct Starter {
        pub language: &'static str,
        pub extension: &'static str,
        pub text: String,
    }

    pub struct Statement {
        pub title: Text,
        pub parts: Vec<Part>,
        pub starters: Vec<Starter>,
    }

    /// Some whole lines, and what to put in their place.
    pub struct Edit {
        pub line: usize,
        pub old: String,
        pub new: String,
    }

    #[derive(Default)]
    pub struct Fix {
        pub parts: Vec<Part>,
        pub edits: Vec<Edit>,
    }
}
