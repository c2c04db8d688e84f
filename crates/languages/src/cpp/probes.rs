//! Probes for C++. Templates show the standard types, and each struct gains a method that shows it.

use itertools::Itertools;
use tree_sitter::Node;

use crate::c::declarations::{Declared, declared};
use crate::c::probes::Probes as CProbes;
use crate::prober::{Prober, Wrap, configured, method_call};
use crate::syntax::children;
use crate::{Source, Variable};

const PUTS: [&str; 4] = ["push", "push_back", "emplace", "emplace_back"];

pub struct Probes;

impl Prober for Probes {
    fn declared<'a>(&self, source: &'a Source, node: Node<'a>) -> Vec<Variable> {
        let is_constant =
            |length: &&str| !length.is_empty() && !length.contains(char::is_lowercase);
        let variable = |found: Declared| {
            let access = match found.lengths.first() {
                // No template can take an array whose length is a variable.
                Some(_)
                    if source.function_of(node).is_some()
                        && !found.has_value
                        && !found.lengths.iter().all(is_constant) =>
                {
                    None
                }
                Some(length) if found.is_parameter => {
                    Some(format!("tiltcart::first({}, {length})", found.name))
                }
                _ => Some(found.name.to_owned()),
            };
            Variable { access, ..Variable::new(found.name, &found.type_name(source)) }
        };
        let is_variable = !matches!(node.kind(), "type_definition" | "field_declaration");
        declared(source, node).into_iter().filter(|_| is_variable).map(variable).collect()
    }

    fn report(&self, site: usize, variables: &[(usize, String)]) -> String {
        let shown = variables
            .iter()
            .map(|(id, access)| format!("tiltcart::variable({id}, {access}), "))
            .join("");
        format!("(!tiltcart_begin({site}) || ({shown}tiltcart_end(), true))")
    }

    fn outcome(&self, site: usize) -> Wrap {
        (format!("(tiltcart_outcome({site}, ("), ") ? 1 : 0) != 0)".into())
    }

    /// A braced list cannot be passed through a function, so the container is read after the call.
    fn container<'a>(&self, source: &'a Source, call: Node<'a>) -> Option<(&'a str, Node<'a>)> {
        let (container, _) = method_call(source, call, &PUTS)?;
        let is_name = container.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        (is_name && call.parent()?.kind() == "expression_statement").then_some((container, call))
    }

    fn put(&self, site: usize, variable: usize, container: &str) -> Wrap {
        (String::new(), format!(", tiltcart::put({site}, {variable}, {container})"))
    }

    fn frame<'a>(
        &self,
        source: &'a Source,
        function: Node<'a>,
        probe: &str,
    ) -> Option<Vec<(Node<'a>, Wrap)>> {
        CProbes.frame(source, function, probe)
    }

    fn support(&self, source: &Source, node: Node) -> Option<Wrap> {
        let body = node.parent().filter(|body| {
            body.kind() == "field_declaration_list" && children(*body).first() == Some(&node)
        })?;
        let is_plain = |field: &Node| {
            field.kind() == "field_declaration" && !source.text_of(*field).starts_with("static")
        };
        let fields =
            children(body).into_iter().filter(is_plain).flat_map(|field| declared(source, field));
        let shown =
            fields.map(|field| format!("tiltcart::field(\"{0}\", {0});", field.name)).join(" ");
        let access = if body.parent()?.kind() == "class_specifier" { "private" } else { "public" };
        Some((
            format!("public: void tiltcart_show() const {{ {shown} }} {access}: "),
            String::new(),
        ))
    }

    fn with_runtime(&self, _: &Source, text: &str) -> String {
        configured(include_str!("../c/probes.h")) + include_str!("probes.hpp") + text
    }
}
