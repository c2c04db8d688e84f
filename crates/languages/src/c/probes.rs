//! Probes for C. It has no reflection, so the code that shows a value is written from its type.

use itertools::Itertools;
use tree_sitter::Node;

use super::declarations::{Declared, declared};
use crate::prober::{Prober, Wrap, configured};
use crate::syntax::children;
use crate::{Source, Variable};

/// Deep enough for a struct of structs, and it ends any cycle.
const MAX_DEPTH: usize = 5;

pub struct Probes;

impl Prober for Probes {
    fn declared<'a>(&self, source: &'a Source, node: Node<'a>) -> Vec<Variable> {
        let variable = |found: Declared| Variable {
            access: show(source, found.name, &found, 0),
            ..Variable::new(found.name, &found.type_name(source))
        };
        declared(source, node)
            .into_iter()
            .filter(|_| node.kind() != "type_definition")
            .map(variable)
            .collect()
    }

    /// A statement expression, which GCC and Clang both have.
    fn report(&self, site: usize, variables: &[(usize, String)]) -> String {
        let shown =
            variables.iter().map(|(id, show)| format!("{show} tiltcart_variable({id});")).join(" ");
        format!("({{ if (tiltcart_begin({site})) {{ {shown} tiltcart_end(); }} 1; }})")
    }

    fn outcome(&self, site: usize) -> Wrap {
        (format!("(tiltcart_outcome({site}, !!("), ")))".into())
    }

    fn frame<'a>(
        &self,
        _: &'a Source,
        function: Node<'a>,
        probe: &str,
    ) -> Option<Vec<(Node<'a>, Wrap)>> {
        let open =
            format!("{{ char tiltcart_frame __attribute__((cleanup(tiltcart_leave))); {probe}; ");
        Some(vec![(function.child_by_field_name("body")?, (open, " }".into()))])
    }

    fn with_runtime(&self, _: &Source, text: &str) -> String {
        configured(include_str!("probes.h")) + text
    }
}

/// Statements that add an expression of this type to the value being written.
fn show(source: &Source, expression: &str, of: &Declared, depth: usize) -> Option<String> {
    let item = Declared {
        lengths: of.lengths.get(1..).unwrap_or_default().to_vec(),
        is_parameter: false,
        has_value: false,
        ..*of
    };
    if depth > MAX_DEPTH {
        return None;
    }
    if let Some(&written) = of.lengths.first() {
        // As a parameter, an array is only a pointer, and `sizeof` knows nothing of its length.
        let own = format!("sizeof({expression}) / sizeof({expression}[0])");
        let length =
            if of.is_parameter { Some(written).filter(|text| !text.is_empty())? } else { &own };
        if item.lengths.is_empty() && of.pointers == 0 && source.text_of(of.base) == "char" {
            return Some(format!("tiltcart_text({expression}, {length});"));
        }
        let index = format!("tiltcart_{depth}");
        let each = show(source, &format!("{expression}[{index}]"), &item, depth + 1)?;
        let inner = (1..of.lengths.len()).map(|level| {
            let row = format!("{expression}{}", "[0]".repeat(level));
            format!("tiltcart_number(sizeof({row}) / sizeof({row}[0]));")
        });
        return Some(format!(
            "if (({length}) * sizeof({expression}[0]) > TILTCART_MAX_VALUE) {{ tiltcart_open(\"{{\\\"#\\\":[\"); tiltcart_number({length}); {} tiltcart_close(\"]}}\"); }} \
             else {{ tiltcart_open(\"[\"); for (unsigned {index} = 0; {index} < ({length}); {index}++) {{ {each} }} tiltcart_close(\"]\"); }}",
            inner.format(" ")
        ));
    }
    if of.pointers > 0 {
        // Only a pointer that has surely been set is followed.
        let is_safe = of.pointers == 1
            && (of.is_parameter || of.has_value)
            && source.text_of(of.base) != "char";
        let target =
            show(source, &format!("(*{expression})"), &Declared { pointers: 0, ..item }, depth + 1)
                .filter(|_| is_safe)?;
        return Some(format!("if ({expression}) {{ {target} }} else tiltcart_open(\"null\");"));
    }
    show_plain(source, expression, of.base, depth)
}

fn show_plain(source: &Source, expression: &str, base: Node, depth: usize) -> Option<String> {
    let name = base.child_by_field_name("name").map(|name| source.text_of(name));
    match base.kind() {
        "primitive_type" | "sized_type_specifier" | "enum_specifier"
            if source.text_of(base) != "void" =>
        {
            Some(format!("tiltcart_number((long long)({expression}));"))
        }
        "type_identifier" => {
            let definitions = source.nodes().filter(|node| node.kind() == "type_definition");
            let alias = definitions
                .flat_map(|node| declared(source, node))
                .find(|alias| alias.name == source.text_of(base))?;
            show(source, expression, &alias, depth + 1)
        }
        "struct_specifier" => {
            let is_named = |node: &Node| {
                node.kind() == base.kind()
                    && name.is_some()
                    && node.child_by_field_name("name").map(|other| source.text_of(other)) == name
            };
            let body = [base]
                .into_iter()
                .chain(source.nodes().filter(is_named))
                .find_map(|node| node.child_by_field_name("body"))?;
            let fields = children(body)
                .into_iter()
                .flat_map(|field| declared(source, field))
                .filter_map(|field| {
                    let value =
                        show(source, &format!("{expression}.{}", field.name), &field, depth + 1)?;
                    Some(format!("tiltcart_open(\"\\\"{}\\\":\"); {value}", field.name))
                });
            Some(format!("tiltcart_open(\"{{\"); {} tiltcart_close(\"}}\");", fields.format(" ")))
        }
        _ => None,
    }
}
