//! Edits that let a Java file build away from its project. Every line stays where it was.

use tree_sitter::Node;

use crate::Source;
use crate::syntax::{ancestors, children};

/// With no package, and no public class to tie it to a file name.
pub fn as_any_file(source: &Source) -> Source {
    // Above a top-level `public` are its modifiers, its class and the file.
    let is_tied = |node: &Node| {
        node.kind() == "package_declaration"
            || (node.kind() == "public" && ancestors(*node).count() == 3)
    };
    let edits = source.nodes().filter(is_tied).map(|node| (node.byte_range(), String::new()));
    source.with_text(&source.replaced(edits.collect()))
}

/// With no imports from outside Java's own library, no annotations, and no test methods.
pub fn without_tests(source: &Source) -> String {
    let removed = source.nodes().filter_map(|node| match node.kind() {
        "import_declaration" => {
            let name = source.text_of(*children(node).first()?);
            (!name.starts_with("java.") && !name.starts_with("javax.")).then_some(node)
        }
        "annotation" | "marker_annotation" => {
            let is_test = source.text_of(node.child_by_field_name("name")?).ends_with("Test");
            if is_test { ancestors(node).nth(1) } else { Some(node) }
        }
        _ => None,
    });
    source.replaced(removed.map(|node| (node.byte_range(), String::new())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_solution_is_left_on_its_own_line() {
        let text = "package 백준;\nimport java.util.*;\nimport static org.junit.Assert.*;\npublic class A {\n@ParameterizedTest @CsvSource({\"}\"})\nvoid 예제(int a) { if (a > 0) { check(); } }\n@Override public int solution() {}\n}";
        let source = Source::example("A.java", text);
        let edited = without_tests(&as_any_file(&source));
        let lines: Vec<_> = edited.lines().map(str::trim).collect();
        assert_eq!(
            lines,
            ["", "import java.util.*;", "", "class A {", "", "", "public int solution() {}", "}"]
        );
    }
}
