//! What a language has to supply so that its programs can be traced.

use std::collections::HashSet;

use tree_sitter::Node;

use crate::Source;
use crate::syntax::{ancestors, children, descendants};

/// The file that probes write to, in the worker's folder.
pub const TRACE_FILE: &str = "tiltcart-trace.txt";

/// Text to put before a node, and after it.
pub type Wrap = (String, String);

/// A variable that some code can use.
#[derive(Clone, Debug)]
pub struct Variable {
    /// Its name.
    pub name: String,
    /// Its type as it is written, or nothing in a language that writes none.
    pub type_name: String,
    /// The code by which a probe gets at it, if one safely can.
    pub(crate) access: Option<String>,
}

impl Variable {
    pub(crate) fn new(name: &str, type_name: &str) -> Self {
        Self {
            name: name.to_owned(),
            type_name: type_name.to_owned(),
            access: Some(name.to_owned()),
        }
    }
}

/// Writes probes in one language. The defaults suit one with braces and block scope.
pub trait Prober: Sync {
    /// The variables that a node declares for the code after it.
    fn declared<'a>(&self, source: &'a Source, node: Node<'a>) -> Vec<Variable>;

    /// Whether code at one node may use what another, in a scope round it, declares.
    fn sees(&self, source: &Source, at: Node, declaration: Node) -> bool {
        // A lambda may not use every local of the function round it.
        let home = source.function_of(declaration);
        declaration.end_byte() <= at.start_byte()
            && (home.is_none() || home == source.function_of(at))
    }

    /// The variables in scope at a node, the innermost first.
    fn in_scope(&self, source: &Source, at: Node) -> Vec<Variable> {
        let scopes = ancestors(at).flat_map(|scope| children(scope).into_iter().rev());
        let declarations = scopes.filter(|&node| self.sees(source, at, node));
        let mut names = HashSet::new();
        declarations
            .flat_map(|node| self.declared(source, node))
            .filter(|found| names.insert(found.name.clone()))
            .collect()
    }

    /// An expression that reports some numbered variables, and is true.
    fn report(&self, site: usize, variables: &[(usize, String)]) -> String;

    /// Reports an operand's truth, and keeps its effect on the condition.
    fn outcome(&self, site: usize) -> Wrap;

    /// If a call puts a value into a container: the container's name, and the node to wrap.
    fn container<'a>(&self, _source: &'a Source, _call: Node<'a>) -> Option<(&'a str, Node<'a>)> {
        None
    }

    /// Reports what such a call puts in, as this variable.
    fn put(&self, _site: usize, _variable: usize, _container: &str) -> Wrap {
        Wrap::default()
    }

    /// Makes a function run `probe` as it starts, and report its end. `None` leaves it alone.
    fn frame<'a>(
        &self,
        source: &'a Source,
        function: Node<'a>,
        probe: &str,
    ) -> Option<Vec<(Node<'a>, Wrap)>>;

    /// Runs a probe before a statement.
    fn precede(&self, source: &Source, statement: Node, probe: &str) -> Wrap {
        if source.is_in_block(statement) {
            (format!("{probe}; "), String::new())
        } else {
            (format!("{{ {probe}; "), " }".into())
        }
    }

    /// Any other edit that the copy needs at a node.
    fn support(&self, _source: &Source, _node: Node) -> Option<Wrap> {
        None
    }

    /// Adds the code that probes call.
    fn with_runtime(&self, source: &Source, text: &str) -> String;
}

/// Puts the limits and the file's name into a runtime, in place of the samples that it has.
pub fn configured(runtime: &str) -> String {
    use tiltcart_hunt::Instrumented;
    runtime
        .replace("= 11111", &format!("= {}", Instrumented::MAX_EVENTS))
        .replace("= 2222", &format!("= {}", Instrumented::MAX_VALUE))
}

/// The number after each place where `before` stands in a text.
pub fn numbers_after<'a>(text: &'a str, before: &'a str) -> impl Iterator<Item = usize> {
    text.split(before)
        .skip(1)
        .filter_map(|rest| rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok())
}

/// The first line that a message gives as `file:line`, as most runtimes do for the innermost call.
pub fn first_line_named(errors: &str, file: &str) -> Option<usize> {
    numbers_after(errors, &format!("{file}:")).next()
}

/// The names within a node, without those of fields.
pub fn identifiers<'a>(source: &'a Source, node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    descendants(node).filter(move |node| {
        let is_field = node.prev_sibling().is_some_and(|before| source.text_of(before) == ".");
        matches!(
            node.kind(),
            "identifier"
                | "shorthand_property_identifier"
                | "shorthand_property_identifier_pattern"
        ) && !is_field
    })
}

/// The receiver and the last argument of a call such as `queue.push(x)`, if its method is listed.
pub fn method_call<'a>(
    source: &'a Source,
    call: Node<'a>,
    methods: &[&str],
) -> Option<(&'a str, Option<Node<'a>>)> {
    let arguments = call.child_by_field_name("arguments")?;
    let (receiver, method) =
        source.slice(call.start_byte()..arguments.start_byte()).rsplit_once('.')?;
    methods.contains(&method.trim()).then(|| (receiver.trim(), children(arguments).pop()))
}
