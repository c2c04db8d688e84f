//! Edits that let a Java file build away from its project. Every line stays where it was.

use super::source::{Source, closing, pattern};

/// With no package, and no public class to tie it to a file name.
pub fn as_any_file(source: &Source) -> Source {
    let (code, mut copy) = (source.bare_code(), source.clone());
    let mut depth = 0_usize;
    for found in pattern(r"[{}]|\bpublic\b|\bpackage\s[^;]*;").find_iter(&code) {
        match found.as_str() {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            _ if depth == 0 => copy.replace(found.range(), ""),
            _ => {}
        }
    }
    copy
}

/// With no imports from outside Java's own library, no annotations, and no test methods.
pub fn without_tests(source: &Source) -> Source {
    let (code, mut copy) = (source.bare_code(), source.clone());
    let is_standard = pattern(r"^import\s+(static\s+)?javax?\.");
    for import in pattern(r"\bimport\s[^;]*;").find_iter(&code) {
        if !is_standard.is_match(import.as_str()) {
            copy.replace(import.range(), "");
        }
    }
    let end_of = |open: usize| closing(&code, open).map_or(code.len(), |close| close + 1);
    for annotation in pattern(r"@[\w.]+(\s*\()?").find_iter(&code) {
        let has_arguments = annotation.as_str().ends_with('(');
        let mut end = if has_arguments { end_of(annotation.end() - 1) } else { annotation.end() };
        if annotation.as_str().trim_end_matches(['(', ' ']).ends_with("Test") {
            // Past the brackets of other annotations and of the parameters, to the body's.
            while let Some(open) = code[end..].find(['(', '{']).map(|offset| end + offset) {
                end = end_of(open);
                if code[open..].starts_with('{') {
                    break;
                }
            }
        }
        copy.replace(annotation.start()..end, "");
    }
    copy
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::source::Language;

    #[test]
    fn only_the_solution_is_left_on_its_own_line() {
        let text = "package 백준;\nimport java.util.*;\nimport static org.junit.Assert.*;\npublic class A {\n@ParameterizedTest @CsvSource({\"}\"})\nvoid 예제(int a) { if (a > 0) { check(); } }\n@Override public int solution() {}\n}";
        let source = Source { path: "A.java".into(), language: Language::Java, text: text.into() };
        let edited = without_tests(&as_any_file(&source)).text;
        let lines: Vec<_> = edited.lines().map(str::trim).collect();
        assert_eq!(
            lines,
            ["", "import java.util.*;", "", "class A {", "", "", "public int solution() {}", "}"]
        );
    }
}
