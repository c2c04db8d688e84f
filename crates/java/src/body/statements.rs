//! Blocks, declarations, `if` and `return`.

use super::flow::Target;
use super::{Returns, Want};
use crate::declare::class_kind;
use crate::model::{Nesting, Type};
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::{Origin, Unit};

/// Whether an expression may stand by itself.
pub fn is_statement(node: Node) -> bool {
    matches!(
        node.kind(),
        "assignment_expression"
            | "update_expression"
            | "method_invocation"
            | "object_creation_expression"
    )
}

impl<'a> Unit<'a> {
    /// Some tokens of a block, of which the braces are passed over.
    pub fn statements(&mut self, nodes: impl IntoIterator<Item = Node<'a>>) -> Result<String> {
        let mut script = String::new();
        for node in nodes.into_iter().filter(|own| !matches!(own.kind(), "{" | "}" | ":")) {
            node.require(self.function.flow.is_reachable, || "unreachable statement".into())?;
            script += &self.statement(node)?;
        }
        Ok(script)
    }

    /// The body of an `if` or a loop, in braces.
    pub(super) fn branch(&mut self, node: Node<'a>) -> Result<String> {
        node.require(node.kind() != "local_variable_declaration", || {
            "variable declaration not allowed here".into()
        })?;
        Ok(format!("{{{}}}", self.scoped(|unit| unit.statement(node))?))
    }

    pub fn statement(&mut self, node: Node<'a>) -> Result<String> {
        match node.kind() {
            ";" => Ok(String::new()),
            "block" => self.scoped(|unit| unit.statements(node.tokens())),
            "local_variable_declaration" => self.declaration(node),
            "expression_statement" if node.first().kind() == "switch_expression" => {
                self.statement(node.first())
            }
            "expression_statement" => {
                Ok(format!("{}{};", self.at_line(node), self.effect(node.first())?))
            }
            "if_statement" => self.if_statement(node),
            "while_statement" | "for_statement" => self.scoped(|unit| unit.test_first_loop(node)),
            "do_statement" => self.do_loop(node),
            "enhanced_for_statement" => self.scoped(|unit| unit.each_loop(node)),
            "labeled_statement" => self.labelled(node),
            "break_statement" | "continue_statement" => self.jump(node),
            "return_statement" => {
                Ok(self.at_line(node) + &self.return_statement(node, node.children().pop())?)
            }
            "switch_expression" => self.switch_statement(node),
            "yield_statement" => Ok(self.at_line(node) + &self.yield_value(node.first())?),
            "throw_statement" => self.throw(node),
            "try_statement" | "try_with_resources_statement" => self.try_statement(node),
            "assert_statement" => self.assertion(node),
            _ if class_kind(node).is_some() => self.local_class(node),
            "explicit_constructor_invocation" | "synchronized_statement" => node.beyond(),
            _ => node.error("illegal start of expression"),
        }
    }

    /// An expression whose value is not used.
    pub fn effect(&mut self, node: Node<'a>) -> Result<String> {
        node.require(is_statement(node), || "not a statement".into())?;
        Ok(self.expression(node, &Want::ANY)?.script)
    }

    fn declaration(&mut self, node: Node<'a>) -> Result<String> {
        let is_plain = node.within("modifiers").len() + usize::from(node.has_modifier("final"))
            == node.find("modifiers").map_or(0, |own| own.tokens().len());
        node.require(is_plain, || "illegal start of expression".into())?;
        let declare = |own| self.local_variable(node, own);
        node.fields("declarator").into_iter().map(declare).collect()
    }

    /// `declaration` has its modifiers and its type, and `declarator` its name and any value.
    pub(super) fn local_variable(
        &mut self,
        declaration: Node<'a>,
        declarator: Node<'a>,
    ) -> Result<String> {
        let (ty, name, line) =
            (declaration.part("type"), declarator.part("name"), self.at_line(declarator));
        let (id, value) = if ty.text() == "var" {
            let cannot = || format!("cannot infer type for local variable {}", name.text());
            let value = declarator
                .field("value")
                .filter(|own| !matches!(own.kind(), "array_initializer" | "null_literal"));
            let value = self.value(value.map_or_else(|| name.error(cannot()), Ok)?)?;
            (self.declare_variable(name, value.ty.clone(), Origin::Assignment)?, Some(value))
        } else {
            let ty = self.variable_type(ty, declarator)?;
            let id = self.declare_variable(name, ty.clone(), Origin::Assignment)?;
            (id, declarator.field("value").map(|own| self.initial_value(own, &ty)).transpose()?)
        };
        let local = &mut self.locals[id];
        local.is_final = declaration.has_modifier("final");
        let Some(value) = value else { return Ok(String::new()) };
        (local.origin, local.constant) =
            (Origin::Declaration, value.constant.filter(|_| local.is_final));
        Ok(format!("{line}{}={};", local.script_name, value.script))
    }

    fn if_statement(&mut self, node: Node<'a>) -> Result<String> {
        let line = self.at_line(node);
        let (test, when_false) = self.condition(node.part("condition"))?;
        let then = self.branch(node.part("consequence"))?;
        let after = std::mem::replace(&mut self.function.flow, when_false);
        let otherwise = node.field("alternative").map(|own| self.branch(own)).transpose()?;
        self.function.flow.join(after);
        Ok(format!(
            "{line}if({}){then}{}",
            test.script,
            otherwise.map(|own| format!("else{own}")).unwrap_or_default()
        ))
    }

    fn labelled(&mut self, node: Node<'a>) -> Result<String> {
        let (label, inner) = (node.first().text(), node.end());
        let is_taken = self
            .function
            .jumps
            .iter()
            .any(|own| matches!(own.target, Target::Label(own) if own == label));
        node.require(!is_taken, || format!("label {label} already in use"))?;
        let (script, jump) =
            self.with_target(Target::Label(label), |unit| unit.statement(inner))?;
        self.function.flow.join(jump.breaks);
        // `continue` needs the label on the loop itself.
        let is_loop = ["for_", "enhanced_for_", "while_", "do_"]
            .iter()
            .any(|own| inner.kind().starts_with(own));
        match inner.kind() {
            "labeled_statement" => node.beyond(),
            _ if is_loop => Ok(format!("{label}_:{script}")),
            _ => Ok(format!("{label}_:{{{script}}}")),
        }
    }

    pub fn return_statement(&mut self, node: Node<'a>, value: Option<Node<'a>>) -> Result<String> {
        let is_in_switch =
            self.function.jumps.iter().any(|own| matches!(own.target, Target::SwitchExpression(_)));
        node.require(!is_in_switch, || "attempt to return out of a switch expression".into())?;
        let script = match (self.function.returns.clone(), value) {
            (Returns::Never, _) => return node.error("return outside method"),
            (Returns::This, None) => "this".into(),
            (Returns::Value(Type::Void), None) => String::new(),
            (Returns::This | Returns::Value(Type::Void), Some(value)) => {
                return value.error("incompatible types: unexpected return value");
            }
            (_, None) => return node.error("incompatible types: missing return value"),
            (Returns::Value(ty), Some(value)) => self.initial_value(value, &ty)?.script,
            (Returns::Inferred(ty), Some(node)) => {
                let value = self.expression(node, &Want::of(&ty))?;
                self.function.returned.push(value.ty.clone());
                self.assigned(node, value, &ty)?.script
            }
        };
        self.leave();
        Ok(format!("return {script};"))
    }

    /// It is checked, and never runs, as on a judge.
    fn assertion(&mut self, node: Node<'a>) -> Result<String> {
        let before = self.function.flow.clone();
        self.condition(node.first())?;
        node.children().get(1).map(|&own| self.value(own)).transpose()?;
        self.function.flow = before;
        Ok(String::new())
    }

    fn local_class(&mut self, node: Node<'a>) -> Result<String> {
        let id = self.declare_local(node, None)?;
        let (name, nesting) = (self.classes[id].script_name.clone(), self.classes[id].nesting);
        if nesting == Nesting::Static {
            let script = self.define(&[id])?;
            self.definitions.push((usize::MAX, script));
            return Ok(String::new());
        }
        self.add_variable(name.clone());
        Ok(format!("{name}={};", self.class_expression(id)?))
    }
}
