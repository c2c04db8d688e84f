//! Probes for JavaScript.

use itertools::Itertools;
use tree_sitter::Node;

use crate::prober::{Prober, Wrap, configured, method_call};
use crate::syntax::children;
use crate::{Source, Variable};

const PUTS: [&str; 4] = ["push", "unshift", "add", "enqueue"];

pub struct Probes;

impl Prober for Probes {
    fn declared<'a>(&self, source: &'a Source, node: Node<'a>) -> Vec<Variable> {
        let is_field = |field| {
            node.parent().and_then(|parent| parent.child_by_field_name(field)) == Some(node)
        };
        let is_loop_variable = is_field("left")
            && node.parent().is_some_and(|parent| parent.kind() == "for_in_statement");
        let patterns = match node.kind() {
            "lexical_declaration" | "variable_declaration" => children(node)
                .iter()
                .filter_map(|declarator| declarator.child_by_field_name("name"))
                .collect(),
            _ if node.kind() == "formal_parameters"
                || is_field("parameter")
                || is_loop_variable =>
            {
                vec![node]
            }
            _ => Vec::new(),
        };
        let names = patterns.into_iter().flat_map(|pattern| source.names_in(pattern));
        names.map(|name| Variable::new(source.text_of(name), "")).collect()
    }

    /// A function also sees what is declared round it later. The probe copes with one not yet set.
    fn sees(&self, source: &Source, at: Node, declaration: Node) -> bool {
        declaration.end_byte() <= at.start_byte()
            || source.function_of(declaration) != source.function_of(at)
    }

    fn report(&self, site: usize, variables: &[(usize, String)]) -> String {
        let getters = variables.iter().map(|(id, name)| format!("[{id}, () => {name}]")).join(", ");
        format!("tiltcartProbes.at({site}, [{getters}])")
    }

    fn outcome(&self, site: usize) -> Wrap {
        (format!("(tiltcartProbes.outcome({site}, ("), ")))".into())
    }

    fn container<'a>(&self, source: &'a Source, call: Node<'a>) -> Option<(&'a str, Node<'a>)> {
        let (container, payload) = method_call(source, call, &PUTS)?;
        Some((container, payload.filter(|payload| payload.kind() != "spread_element")?))
    }

    fn put(&self, site: usize, variable: usize, _: &str) -> Wrap {
        (format!("tiltcartProbes.put({site}, {variable}, "), ")".into())
    }

    fn frame<'a>(
        &self,
        source: &'a Source,
        function: Node<'a>,
        probe: &str,
    ) -> Option<Vec<(Node<'a>, Wrap)>> {
        // These run in pieces, after their call has returned.
        let is_resumed = function.kind().starts_with("generator")
            || source.text_of(function).starts_with("async");
        let wrap = (format!("{{ {probe}; try "), " finally { tiltcartProbes.leave(); } }".into());
        Some(vec![(function.child_by_field_name("body").filter(|_| !is_resumed)?, wrap)])
    }

    fn with_runtime(&self, _: &Source, text: &str) -> String {
        let text = text.strip_prefix("#!").map_or(text.to_owned(), |rest| format!("//{rest}"));
        configured(include_str!("probes.cjs")) + &text
    }
}
