//! Spots the commonest reasons for which an edited copy cannot compile, as one such copy makes a
//! whole batch compile twice. Moving `if (r == b) continue;` above `int r = ...`, or out of its loop,
//! is such an edit.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use tree_sitter::Node;

use super::Source;
use crate::syntax::children;

/// The variants that may compile, by number. Only what the program itself does not seem to do counts
/// against one, as not every kind of declaration is known here.
pub fn may_compile(program: &Source, variants: &[Source]) -> Vec<usize> {
    let usual = strays(program);
    (0..variants.len()).filter(|&number| strays(&variants[number]).is_subset(&usual)).collect()
}

/// The names that are used where none of their declarations reaches, and the jumps with no loop.
fn strays(source: &Source) -> HashSet<&str> {
    let mut walk =
        Walk { source, scopes: HashMap::new(), uses: Vec::new(), strays: HashSet::new() };
    if let Some(root) = source.nodes().next() {
        walk.visit(root, &root.byte_range(), false);
    }
    let Walk { scopes, uses, mut strays, .. } = walk;
    let is_stray = |&(name, at): &(&str, usize)| {
        scopes.get(name).is_some_and(|all| !all.iter().any(|scope| scope.contains(&at)))
    };
    strays.extend(uses.into_iter().filter(is_stray).map(|(name, _)| name));
    strays
}

struct Walk<'a> {
    source: &'a Source,
    /// The bytes that each declaration of a name reaches.
    scopes: HashMap<&'a str, Vec<Range<usize>>>,
    uses: Vec<(&'a str, usize)>,
    strays: HashSet<&'a str>,
}

impl<'a> Walk<'a> {
    /// `scope` is what a name reaches if this node declares it.
    fn visit(&mut self, node: Node<'a>, scope: &Range<usize>, can_jump: bool) {
        let (syntax, kind) = (&self.source.language.syntax, node.kind());
        if matches!(kind, "break_statement" | "continue_statement") && !can_jump {
            self.strays.insert(kind);
        }
        let is_loop = syntax.loops.contains(&kind);
        let can_jump =
            can_jump || is_loop || kind.starts_with("switch") || kind == "labeled_statement";
        let is_block = matches!(kind, "block" | "compound_statement");
        let declared = ["name", "declarator"].map(|field| node.child_by_field_name(field));
        // As in `int a, b;` or `auto [a, b]`, where the names are in no field of their own.
        let is_declaring = |child| {
            (kind.ends_with("declarator") || kind.ends_with("declaration"))
                && node.child_by_field_name("value") != Some(child)
        };
        for child in children(node) {
            let name = self.source.text_of(child);
            match child.kind() {
                "identifier" if declared.contains(&Some(child)) || is_declaring(child) => {
                    self.scopes.entry(name).or_default().push(scope.clone());
                }
                "identifier" => self.uses.push((name, child.start_byte())),
                _ if is_block => {
                    self.visit(child, &(child.start_byte()..node.end_byte()), can_jump);
                }
                _ if is_loop => self.visit(child, &node.byte_range(), can_jump),
                _ => self.visit(child, scope, can_jump),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_out_of_reach_or_a_jump_with_no_loop_rules_a_variant_out() {
        for (file, start, end) in [
            ("a.c", "int n; void f(int a) {", "}"),
            ("a.java", "class A { void f(int a) {", "} int n; }"),
        ] {
            let with = |body: &str| Source::example(file, &format!("{start} {body} {end}"));
            let program = with("while (a < n) { int r = a + 1; if (r > 0) break; }");
            let variants = [
                "while (a < n) { int r = a + 1; if (r > n) continue; a = r; }",
                "while (a < n) { if (r > 0) break; int r = a + 1; }",
                "while (a < n) { int r = a + 1; } if (a > 0) break;",
                "while (a < n) { int r = a + 1; } a = r;",
                "int r = 0; for (int i = 0; i < r; i++) { int j = i; r = j; }",
            ];
            assert_eq!(may_compile(&program, &variants.map(with)), [0, 4], "{file}");
        }
    }
}
