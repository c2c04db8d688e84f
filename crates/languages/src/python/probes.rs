//! Probes for Python.

use itertools::Itertools;
use tree_sitter::Node;

use crate::prober::{Prober, Wrap, configured, method_call};
use crate::syntax::{ancestors, children, descendants};
use crate::{Source, Variable};

const PUTS: [&str; 5] = ["append", "appendleft", "add", "put", "put_nowait"];

pub struct Probes;

impl Prober for Probes {
    fn declared<'a>(&self, source: &'a Source, node: Node<'a>) -> Vec<Variable> {
        let names = match node.kind() {
            "parameters" | "lambda_parameters" => children(node)
                .into_iter()
                .filter_map(|parameter| source.names_in(parameter).first().copied())
                .collect(),
            "for_statement" | "for_in_clause" => node
                .child_by_field_name("left")
                .map(|left| source.names_in(left))
                .unwrap_or_default(),
            "assignment" => source.assigned_names(node),
            _ => Vec::new(),
        };
        names.into_iter().map(|name| Variable::new(source.text_of(name), "")).collect()
    }

    /// A variable belongs to its whole function. The probe looks each up as it runs, so one that is
    /// not yet set does no harm.
    fn in_scope(&self, source: &Source, at: Node) -> Vec<Variable> {
        let functions =
            ancestors(at).filter(|node| matches!(node.kind(), "function_definition" | "lambda"));
        let own = |scope: Option<Node<'_>>| {
            let nodes = descendants(scope.unwrap_or(source.root()))
                .map(|node| (node, self.declared(source, node)));
            let here = nodes.filter(|(node, found)| {
                !found.is_empty()
                    && source.function_of(*node).map(|home| home.id())
                        == scope.map(|scope| scope.id())
            });
            here.flat_map(|(_, found)| found).collect_vec()
        };
        functions
            .map(Some)
            .chain([None])
            .flat_map(own)
            .unique_by(|variable| variable.name.clone())
            .collect()
    }

    fn report(&self, site: usize, variables: &[(usize, String)]) -> String {
        let names = variables.iter().map(|(id, name)| format!("({id}, '{name}'),")).join(" ");
        format!("_tiltcart.at({site}, ({names}))")
    }

    fn outcome(&self, site: usize) -> Wrap {
        (format!("(_tiltcart.outcome({site}, ("), ")))".into())
    }

    fn container<'a>(&self, source: &'a Source, call: Node<'a>) -> Option<(&'a str, Node<'a>)> {
        let arguments =
            call.child_by_field_name("arguments").filter(|list| list.kind() == "argument_list")?;
        let (container, payload) = match children(arguments)[..] {
            [heap, payload] if source.text_of(call.child(0)?).ends_with("heappush") => {
                (source.text_of(heap), payload)
            }
            [payload] => (method_call(source, call, &PUTS)?.0, payload),
            _ => return None,
        };
        (!payload.kind().ends_with("splat") && payload.kind() != "keyword_argument")
            .then_some((container, payload))
    }

    fn put(&self, site: usize, variable: usize, _: &str) -> Wrap {
        (format!("_tiltcart.put({site}, {variable}, "), ")".into())
    }

    fn frame<'a>(
        &self,
        source: &'a Source,
        function: Node<'a>,
        probe: &str,
    ) -> Option<Vec<(Node<'a>, Wrap)>> {
        // A generator's body runs in pieces, after its call has returned.
        let is_own_yield =
            |node: Node| node.kind() == "yield" && source.function_of(node) == Some(function);
        if descendants(function).any(is_own_yield) || source.text_of(function).starts_with("async")
        {
            return None;
        }
        let first = *children(function.child_by_field_name("body")?).first()?;
        let decorator =
            (format!("@_tiltcart.frame\n{}", source.indent_of(function)), String::new());
        Some(vec![(function, decorator), (first, self.precede(source, first, probe))])
    }

    fn precede(&self, source: &Source, statement: Node, probe: &str) -> Wrap {
        let is_compound = children(statement).iter().any(|part| {
            matches!(part.kind(), "block" | "function_definition" | "class_definition")
        });
        (
            if is_compound {
                format!("{probe}\n{}", source.indent_of(statement))
            } else {
                format!("{probe}; ")
            },
            String::new(),
        )
    }

    fn with_runtime(&self, source: &Source, text: &str) -> String {
        // Nothing may come before a `__future__` import, and no probe does.
        let future = children(source.root())
            .into_iter()
            .rfind(|node| node.kind() == "future_import_statement");
        let (head, rest) =
            text.split_at(future.map_or(0, |import| import.end_byte()).min(text.len()));
        let runtime = configured(include_str!("probes.py"));
        format!(
            "{head}\n_tiltcart = type(__import__('sys'))('probes')\nexec({runtime:?}, vars(_tiltcart))\n{rest}"
        )
    }
}
