//! Stage 2: strips the indents, comment marks and notes that stand round a line's content.

use std::ops::Range;

const PREFIXES: [&str; 11] = ["/*", "*/", "/", "*", ">", "`", "\"\"\"", "'''", "<!--", "-- ", "- "];
const SUFFIXES: [&str; 6] = ["*/", "`", "\"\"\"", "'''", "-->", "\u{1A}"];
const NOTE_MARKS: [&str; 9] = ["//", "/*", "<", "=", "->", "←", "→", "(", "--"];

/// The part of a line inside its indent and comment marks.
pub fn content(text: &str) -> Range<usize> {
    let mut rest = text.trim_start();
    while let Some(inner) =
        PREFIXES.iter().find_map(|mark| rest.strip_prefix(mark)).or_else(|| after_hash(rest))
    {
        rest = inner.trim_start();
    }
    let start = text.len() - rest.len();
    rest = rest.trim_end();
    while let Some(inner) = SUFFIXES.iter().find_map(|mark| rest.strip_suffix(mark)) {
        rest = inner.trim_end();
    }
    start..start + rest.len()
}

/// What follows `# `, unless the line is a tilt row with spaces between its cells.
fn after_hash(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('#').filter(|rest| rest.starts_with([' ', '\t']))?;
    let row = without_note(rest);
    let is_spaced_row = row.split_whitespace().all(|cell| cell.chars().count() == 1)
        && row.contains(|letter: char| "#.RBOGrbog".contains(letter));
    (!is_spaced_row && !row.trim().is_empty()).then_some(rest)
}

/// A row without a remark after it, as in `#R.B#  <- here`.
pub fn without_note(text: &str) -> &str {
    let mut words = text.match_indices([' ', '\t']).map(|(gap, _)| gap);
    let is_note =
        |&gap: &usize| gap > 0 && NOTE_MARKS.iter().any(|mark| text[gap + 1..].starts_with(mark));
    words.find(is_note).map_or(text, |gap| text[..gap].trim_end())
}

/// Whether this is the rule under a Markdown table's head.
pub fn is_table_rule(text: &str) -> bool {
    text.contains('|') && text.contains('-') && text.chars().all(|letter| "|-:+ ".contains(letter))
}
