//! Places probes in a copy of a program, from its syntax tree.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use itertools::Itertools;
use tiltcart_hunt::{Instrumented, NoStep, Site, SiteKind, Subject};
use tree_sitter::Node;

use crate::Source;
use crate::prober::{Prober, Wrap, identifiers};
use crate::syntax::{children, descendants};

/// No solution to these puzzles comes near either limit.
const MAX_BYTES: usize = 1 << 16;
const MAX_NESTING: usize = 150;

pub fn instrument(source: &Source) -> Result<Instrumented, NoStep> {
    let prober = source.language.prober.ok_or(NoStep::Unsupported)?;
    if !source.is_editable() {
        return Err(NoStep::NoProbes);
    }
    let mut pass = Pass {
        source,
        prober,
        probes: Instrumented::default(),
        variable_ids: HashMap::new(),
        names: vec![names_in(source, source.root())],
        wraps: HashMap::new(),
        insertions: Vec::new(),
    };
    pass.visit(source.root(), Context::default());
    let (mut text, mut done) = (String::new(), 0);
    // The sort is stable, so what was opened first is closed last.
    for (offset, insertion) in pass.insertions.iter().sorted_by_key(|insertion| insertion.0) {
        text.extend([source.slice(done..*offset), insertion]);
        done = *offset;
    }
    text += &source.text()[done..];
    Ok(Instrumented { text: pass.prober.with_runtime(source, &text), ..pass.probes })
}

impl Source {
    /// Whether its language and its size let it be traced and edited.
    pub fn is_editable(&self) -> bool {
        fn is_shallow(node: Node, room: usize) -> bool {
            room > 0 && children(node).into_iter().all(|child| is_shallow(child, room - 1))
        }
        self.language.prober.is_some()
            && self.text().len() <= MAX_BYTES
            && is_shallow(self.root(), MAX_NESTING)
    }
}

fn names_in<'a>(source: &'a Source, node: Node<'a>) -> HashSet<&'a str> {
    identifiers(source, node).map(|name| source.text_of(name)).collect()
}

/// What is round a node.
#[derive(Clone, Default)]
struct Context {
    function: usize,
    loops: Vec<usize>,
    guard: Option<usize>,
}

struct Pass<'a> {
    source: &'a Source,
    prober: &'a dyn Prober,
    probes: Instrumented,
    variable_ids: HashMap<(usize, String), usize>,
    /// The names that each function uses. Its probes report no other variable.
    names: Vec<HashSet<&'a str>>,
    /// By node, what is to go round it when the pass gets there, the outermost first.
    wraps: HashMap<usize, Vec<Wrap>>,
    insertions: Vec<(usize, String)>,
}

impl<'a> Pass<'a> {
    fn visit(&mut self, node: Node<'a>, mut context: Context) {
        let (syntax, kind) = (&self.source.language.syntax, node.kind());
        if node.is_error() || syntax.unprobed.contains(&kind) {
            return;
        }
        let may_probe = syntax.runs_top_level || context.function > 0;
        if syntax.functions.contains(&kind) {
            context = self.function(node);
        } else if may_probe && syntax.loops.contains(&kind) {
            self.repetition(node, &mut context);
        } else if may_probe && syntax.ifs.contains(&kind) {
            context.guard = self.test(node, SiteKind::Test, &context).or(context.guard);
        } else if may_probe && syntax.statements.contains(&kind) && self.source.is_statement(node) {
            self.statement(node, &context);
        } else if kind == "if_clause" {
            for condition in children(node) {
                self.filter(condition, &context);
            }
        } else if let Some((container, payload)) =
            self.prober.container(self.source, node).filter(|_| may_probe)
        {
            let variable = self.variable(context.function, &format!("into {container}"));
            let site = self.site(SiteKind::Put, node.byte_range(), &context, vec![variable]);
            self.wrap(payload, self.prober.put(site, variable, container));
        }
        let mut wraps = self.wraps.remove(&node.id()).unwrap_or_default();
        wraps.extend(self.prober.support(self.source, node));
        self.insertions.extend(wraps.iter().map(|wrap| (node.start_byte(), wrap.0.clone())));
        for child in children(node) {
            self.visit(child, context.clone());
        }
        self.insertions.extend(wraps.into_iter().rev().map(|wrap| (node.end_byte(), wrap.1)));
    }

    fn wrap(&mut self, node: Node, wrap: Wrap) {
        self.wraps.entry(node.id()).or_default().push(wrap);
    }

    fn variable(&mut self, function: usize, name: &str) -> usize {
        *self.variable_ids.entry((function, name.to_owned())).or_insert_with(|| {
            self.probes.variables.push(name.to_owned());
            self.probes.variables.len() - 1
        })
    }

    fn site(
        &mut self,
        kind: SiteKind,
        span: Range<usize>,
        context: &Context,
        visible: Vec<usize>,
    ) -> usize {
        let Context { function, loops, guard } = context.clone();
        self.probes.sites.push(Site {
            kind,
            span,
            function,
            loops,
            guard,
            visible,
            mentions: Vec::new(),
            writes: Vec::new(),
        });
        self.probes.sites.len() - 1
    }

    /// A site that reports the variables in scope at a node, and the expression that does it.
    fn probe(
        &mut self,
        kind: SiteKind,
        span: Range<usize>,
        at: Node,
        context: &Context,
    ) -> (usize, String) {
        let mut variables = Vec::new();
        for variable in self.prober.in_scope(self.source, at) {
            if let Some(access) =
                variable.access.filter(|_| self.names[context.function].contains(&*variable.name))
            {
                variables.push((self.variable(context.function, &variable.name), access));
            }
        }
        let visible = variables.iter().map(|variable| variable.0).collect_vec();
        let whole =
            self.source.root().descendant_for_byte_range(span.start, span.end).unwrap_or(at);
        let named =
            identifiers(self.source, whole).filter(|name| span.contains(&name.start_byte()));
        let ids = named.filter_map(|name| {
            self.variable_ids.get(&(context.function, self.source.text_of(name).to_owned()))
        });
        let mentions = ids.copied().filter(|id| visible.contains(id)).unique().collect();
        let site = self.site(kind, span, context, visible);
        self.probes.sites[site].mentions = mentions;
        (site, self.prober.report(site, &variables))
    }

    fn precede(&mut self, statement: Node, probe: &str) {
        // After something that did not parse, such as a macro for a loop, this may be its body.
        if statement.prev_named_sibling().is_none_or(|before| !before.has_error()) {
            self.wrap(statement, self.prober.precede(self.source, statement, probe));
        }
    }

    /// The bytes of a loop or a function up to its body.
    fn head(&self, node: Node, body: Node) -> Range<usize> {
        let text = self.source.slice(node.start_byte()..body.start_byte());
        let before_comment =
            descendants(node).find(|part| part.is_extra() && part.end_byte() <= body.start_byte());
        let length =
            before_comment.map_or(text.len(), |comment| comment.start_byte() - node.start_byte());
        node.start_byte()..node.start_byte() + text[..length].trim_end().len()
    }

    fn function(&mut self, node: Node<'a>) -> Context {
        let context = Context { function: self.names.len(), ..Context::default() };
        self.names.push(names_in(self.source, node));
        match node.child_by_field_name("body") {
            Some(body) if self.source.is_block(body) => {
                let (_, probe) = self.probe(SiteKind::Entry, self.head(node, body), body, &context);
                for (node, wrap) in self.prober.frame(self.source, node, &probe).unwrap_or_default()
                {
                    self.wrap(node, wrap);
                }
            }
            Some(body) if self.source.is_condition(body) => self.filter(body, &context),
            _ => {}
        }
        context
    }

    fn repetition(&mut self, node: Node<'a>, context: &mut Context) {
        let Some(body) = node.child_by_field_name("body") else { return };
        // Nothing may come between a label and its loop.
        let anchor =
            node.parent().filter(|parent| parent.kind() == "labeled_statement").unwrap_or(node);
        let head = self.head(node, body);
        let (site, probe) = self.probe(SiteKind::Loop, head.clone(), anchor, context);
        let wrap = self.prober.precede(self.source, anchor, &probe);
        if anchor == node {
            self.precede(node, &probe);
        } else {
            self.insertions.extend([(anchor.start_byte(), wrap.0)]);
            self.wrap(node, (String::new(), wrap.1));
        }
        context.loops.push(site);
        self.test(node, SiteKind::LoopTest, context);
        if let Some(first) =
            if self.source.is_block(body) { children(body).first().copied() } else { Some(body) }
        {
            let (_, probe) = self.probe(SiteKind::Iteration, head, first, context);
            self.precede(first, &probe);
        }
    }

    fn test(&mut self, node: Node<'a>, kind: SiteKind, context: &Context) -> Option<usize> {
        let condition = self.source.condition_of(node)?;
        // A compiler treats a constant or a pattern specially, so neither may be wrapped.
        let is_special = |part: Node| part.kind() == "instanceof_expression" || part.has_error();
        if condition.kind() == "true" || descendants(condition).any(is_special) {
            return None;
        }
        let site = self.report_before(condition, kind, context);
        if kind == SiteKind::Test {
            self.operands(condition, context);
        }
        Some(site)
    }

    fn report_before(&mut self, condition: Node<'a>, kind: SiteKind, context: &Context) -> usize {
        let (site, probe) = self.probe(kind, condition.byte_range(), condition, context);
        self.wrap(
            condition,
            (format!("({probe} {} (", self.source.language.syntax.and), "))".into()),
        );
        site
    }

    fn filter(&mut self, condition: Node<'a>, context: &Context) {
        self.report_before(condition, SiteKind::Filter, context);
        if self.source.operands_of(condition) != [condition] {
            self.operand(condition, context);
        }
        self.operands(condition, context);
    }

    fn operands(&mut self, condition: Node<'a>, context: &Context) {
        self.source
            .operands_of(condition)
            .into_iter()
            .for_each(|operand| self.operand(operand, context));
    }

    fn operand(&mut self, operand: Node, context: &Context) {
        let site = self.site(SiteKind::Operand, operand.byte_range(), context, Vec::new());
        self.wrap(operand, self.prober.outcome(site));
    }

    fn statement(&mut self, node: Node<'a>, context: &Context) {
        let kind = match node.kind() {
            "return_statement" => SiteKind::Return,
            "break_statement" => SiteKind::Break,
            "continue_statement" => SiteKind::Continue,
            _ => SiteKind::Statement,
        };
        let value = children(node).first().copied();
        // A string alone is a docstring or a directive, and has to stay first.
        if node.has_error()
            || (kind == SiteKind::Statement && value.is_some_and(|value| value.kind() == "string"))
        {
            return;
        }
        let (site, probe) = self.probe(kind, node.byte_range(), node, context);
        self.precede(node, &probe);
        let declared =
            self.prober.declared(self.source, node).into_iter().map(|variable| variable.name);
        let assigned = self
            .source
            .assigned_names(node)
            .into_iter()
            .map(|name| self.source.text_of(name).to_owned());
        self.probes.sites[site].writes =
            declared.chain(assigned).map(|name| self.variable(context.function, &name)).collect();
        let is_plain =
            |value: &Node| !descendants(*value).any(|part| part.kind() == "instanceof_expression");
        if let Some(value) = value
            .filter(|&value| kind == SiteKind::Return && self.source.is_condition(value))
            .filter(is_plain)
        {
            self.operands(value, context);
        }
    }
}
