//! Probes for Java.

use itertools::Itertools;
use tree_sitter::Node;

use crate::prober::{Prober, Wrap, configured, method_call};
use crate::syntax::{ancestors, children};
use crate::{Source, Variable};

const PUTS: [&str; 7] = ["add", "addFirst", "addLast", "offer", "offerFirst", "offerLast", "push"];

pub struct Probes;

fn has_modifier(source: &Source, node: Node, word: &str) -> bool {
    let modifiers = children(node).into_iter().find(|part| part.kind() == "modifiers");
    modifiers.is_some_and(|modifiers| source.text_of(modifiers).split_whitespace().contains(&word))
}

impl Prober for Probes {
    fn declared<'a>(&self, source: &'a Source, node: Node<'a>) -> Vec<Variable> {
        // `holder` has the type, and `declarator` the name and any further brackets.
        let variable = |holder: Node, declarator: Node| {
            let part = |node: Node, field| {
                node.child_by_field_name(field).map(|part| source.text_of(part))
            };
            let type_name =
                [part(holder, "type")?, part(declarator, "dimensions").unwrap_or_default()]
                    .concat();
            let is_unset = holder.kind() == "local_variable_declaration"
                && part(declarator, "value").is_none();
            let found = Variable::new(part(declarator, "name")?, &type_name);
            (!is_unset || !has_modifier(source, holder, "final")).then_some(found)
        };
        match (node.kind(), node.parent()) {
            ("local_variable_declaration" | "field_declaration", _) => {
                let declarators =
                    children(node).into_iter().filter(|part| part.kind() == "variable_declarator");
                declarators.filter_map(|declarator| variable(node, declarator)).collect()
            }
            ("formal_parameters", _) => {
                children(node).into_iter().filter_map(|part| variable(part, part)).collect()
            }
            ("identifier", Some(parent))
                if parent.kind() == "enhanced_for_statement"
                    && parent.child_by_field_name("name") == Some(node) =>
            {
                variable(parent, parent).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    fn sees(&self, source: &Source, at: Node, declaration: Node) -> bool {
        if declaration.kind() != "field_declaration" {
            return declaration.end_byte() <= at.start_byte()
                && source.function_of(declaration) == source.function_of(at);
        }
        let Some(method) = ancestors(at).find(|node| node.kind() == "method_declaration") else {
            return false;
        };
        has_modifier(source, declaration, "static")
            || (method.parent() == declaration.parent() && !has_modifier(source, method, "static"))
    }

    fn report(&self, site: usize, variables: &[(usize, String)]) -> String {
        format!(
            "TiltcartProbes.at({site}{})",
            variables.iter().map(|(id, name)| format!(", {id}, {name}")).join("")
        )
    }

    fn outcome(&self, site: usize) -> Wrap {
        (format!("(TiltcartProbes.outcome({site}, "), "))".into())
    }

    fn container<'a>(&self, source: &'a Source, call: Node<'a>) -> Option<(&'a str, Node<'a>)> {
        let (container, payload) = method_call(source, call, &PUTS)?;
        Some((container, payload.filter(|payload| payload.prev_named_sibling().is_none())?))
    }

    fn put(&self, site: usize, variable: usize, _: &str) -> Wrap {
        (format!("TiltcartProbes.put({site}, {variable}, "), ")".into())
    }

    fn frame<'a>(
        &self,
        _: &'a Source,
        function: Node<'a>,
        probe: &str,
    ) -> Option<Vec<(Node<'a>, Wrap)>> {
        let wrap = (format!("{{ {probe}; try "), " finally { TiltcartProbes.leave(); } }".into());
        Some(vec![(function.child_by_field_name("body")?, wrap)])
    }

    /// Java lets nothing read a local that may not be set, so each gets a first value.
    fn support(&self, source: &Source, node: Node) -> Option<Wrap> {
        let declaration =
            node.parent().filter(|parent| parent.kind() == "local_variable_declaration")?;
        if node.kind() != "variable_declarator"
            || node.child_by_field_name("value").is_some()
            || has_modifier(source, declaration, "final")
        {
            return None;
        }
        let value = match declaration.child_by_field_name("type")?.kind() {
            _ if node.child_by_field_name("dimensions").is_some() => "null",
            "integral_type" | "floating_point_type" => "0",
            "boolean_type" => "false",
            _ => "null",
        };
        Some((String::new(), format!(" = {value}")))
    }

    fn with_runtime(&self, _: &Source, text: &str) -> String {
        format!("{text}\n{}", configured(include_str!("TiltcartProbes.java")))
    }
}
