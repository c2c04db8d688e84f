//! What a hunt may ask about a program.

use std::ops::Range;

use tiltcart_hunt::{JudgeLimits, Rejection, Reordered, Subject};
use tiltcart_problem::{Judge, Problem, Problems};
use tiltcart_trace::NoStep;
use tiltcart_trace::program::Program;

use crate::signs::plain_problem;
use crate::{Source, redirected};

impl Subject for Source {
    fn text(&self) -> &str {
        // The inherent method, which the rest of this crate calls.
        self.text()
    }

    fn plain_judge(&self, problems: Problems) -> Option<&'static Judge> {
        plain_problem(&self.signs(), problems).map(Problem::usual)
    }

    fn reads_input(&self) -> bool {
        self.signs().reads_input
    }

    fn fixed_file(&self) -> Option<String> {
        redirected(self).map(|copy| copy.name)
    }

    fn probed(&self) -> Result<(String, Program), NoStep> {
        self.language.probed.ok_or(NoStep::Unsupported)?;
        let copy = || (self.lowered().copy.clone(), self.lowered().program.clone());
        self.is_editable().then(copy).ok_or(NoStep::TooLarge)
    }

    fn reordered(&self) -> Option<Reordered> {
        self.is_editable().then(|| self.with_directions_reversed())?
    }

    fn limits(&self, judge: &'static Judge) -> JudgeLimits {
        self.language.limits(judge)
    }

    fn builds_slowly_on_one_core(&self) -> bool {
        self.language.has_slow_headers
    }

    fn has_sanitizers(&self) -> bool {
        self.language.has_sanitizers
    }

    fn rejection(&self, output: &str) -> Rejection {
        self.rejection_of(output)
    }

    fn crash_line(&self, errors: &str) -> Option<Range<usize>> {
        let number = (self.language.crash_line)(errors, &self.path.file_name()?.to_string_lossy())?;
        let mut lines = self.text().split_inclusive('\n');
        let start: usize = lines.by_ref().take(number.checked_sub(1)?).map(str::len).sum();
        let line = lines.next().filter(|line| !line.trim().is_empty())?;
        Some(start + line.len() - line.trim_start().len()..start + line.trim_end().len())
    }
}
