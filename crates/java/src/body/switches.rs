//! Both kinds of `switch`, as statements and as expressions.

use std::collections::BTreeSet;
use std::fmt::Write;

use itertools::Itertools;

use super::flow::{Flow, Jump, Target};
use super::{Value, Want};
use crate::model::{ClassId, Kind, Primitive, Type};
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::Unit;

/// Stands for a yielded value until the type of them all is known. No script has this character.
const HOLE: char = '\0';

/// What a switch chooses by, and the labels so far.
struct Selector {
    ty: Type,
    enumeration: Option<ClassId>,
    labels: BTreeSet<String>,
}

impl<'a> Unit<'a> {
    pub(super) fn switch_statement(&mut self, node: Node<'a>) -> Result<String> {
        let line = self.at_line(node);
        let ((script, unmatched), jump) =
            self.with_target(Target::Switch, |unit| unit.switch(node, false))?;
        self.function.flow.join(jump.breaks);
        self.function.flow.join(unmatched);
        Ok(line + &script)
    }

    /// It becomes a function, from which each `yield` returns.
    pub(super) fn switch_expression(&mut self, node: Node<'a>, want: &Want) -> Result<Value> {
        self.note_newer(node);
        let target = Target::SwitchExpression(want.clone());
        let ((script, unmatched), Jump { breaks, results, .. }) =
            self.with_target(target, |unit| unit.switch(node, true))?;
        node.require(!unmatched.is_reachable, || {
            "the switch expression does not cover all possible input values".into()
        })?;
        node.require(!self.function.flow.is_reachable && !results.is_empty(), || {
            "switch expression completes without providing a value".into()
        })?;
        self.function.flow = breaks;
        let (scripts, value) = self.alternatives(results, want, want.ty != Type::Unknown)?;
        let script = script.split(HOLE).interleave(scripts.iter().map(String::as_str)).join("");
        Ok(Value { script: format!("(()=>{{{script}}})()"), ..value })
    }

    pub(super) fn yield_value(&mut self, node: Node<'a>) -> Result<String> {
        let want = |(at, own): (usize, &Jump)| match &own.target {
            Target::SwitchExpression(want) => Some((at, want.clone())),
            _ => None,
        };
        let Some((at, want)) = self.function.jumps.iter().enumerate().rev().find_map(want) else {
            return node.error("yield outside of switch expression");
        };
        let (value, flow) = (self.expression(node, &want)?, self.leave());
        self.function.jumps[at].results.push((value, node));
        self.function.jumps[at].breaks.join(flow);
        Ok(format!("return {HOLE};"))
    }

    /// The script, and how things stand if no label matches.
    fn switch(&mut self, node: Node<'a>, has_value: bool) -> Result<(String, Flow)> {
        let value = self.value(node.part("condition"))?;
        let enumeration = value.ty.class().filter(|&id| self.classes[id].kind == Kind::Enum);
        let (key, ty) = match self.classes.unboxed(&value.ty) {
            Some(own) if own.is_int_or_less() => (self.converted(value, &own.into()), own.into()),
            _ if self.classes.is_named(&value.ty, "String") => (value.script + "._text", value.ty),
            _ if enumeration.is_some() => (value.script + "._ordinal", value.ty),
            Some(Primitive::Long | Primitive::Float | Primitive::Double | Primitive::Boolean) => {
                return node.error(format!(
                    "selector type {} is not allowed",
                    self.classes.show(&value.ty)
                ));
            }
            _ => return node.beyond(),
        };
        let (mut selector, start) =
            (Selector { ty, enumeration, labels: BTreeSet::new() }, self.leave());
        let (groups, mut script) = (node.part("body").children(), format!("switch({key}){{"));
        self.scoped(|unit| {
            for group in groups {
                unit.function.flow.join(start.clone());
                let (labels, rest): (Vec<_>, Vec<_>) =
                    group.tokens().into_iter().partition(|own| own.kind() == "switch_label");
                for label in labels {
                    script += &unit.switch_label(label, &mut selector)?;
                }
                script += &if group.kind() == "switch_rule" {
                    unit.switch_rule(group.end(), has_value)?
                } else {
                    unit.statements(rest)?
                };
            }
            Ok(())
        })?;
        let is_whole = |id: ClassId| {
            has_value && self.classes[id].enum_constants().count() == selector.labels.len()
        };
        let is_covered = selector.labels.contains("default") || enumeration.is_some_and(is_whole);
        Ok((script + "}", if is_covered { Flow::DEAD } else { start }))
    }

    /// What follows an arrow.
    fn switch_rule(&mut self, body: Node<'a>, has_value: bool) -> Result<String> {
        self.note_newer(body);
        if has_value && body.kind() == "expression_statement" {
            return Ok(self.at_line(body) + &self.yield_value(body.first())?);
        }
        let (script, flow) = (self.statement(body)?, self.leave());
        body.end().require(!has_value || !flow.is_reachable, || {
            "switch rule completes without providing a value".into()
        })?;
        if let Some(jump) = self.function.jumps.last_mut() {
            jump.breaks.join(flow);
        }
        Ok(script + "break;")
    }

    fn switch_label(&mut self, label: Node<'a>, selector: &mut Selector) -> Result<String> {
        let (nodes, mut script) = (label.children(), String::new());
        let mut keys: Vec<_> = nodes
            .iter()
            .map(|&own| Ok(format!("case {}", self.case_key(own, selector)?)))
            .try_collect()?;
        keys.extend(nodes.is_empty().then(|| "default".into()));
        if keys.len() > 1 {
            self.note_newer(label);
        }
        for key in keys {
            _ = write!(script, "{key}:");
            label.require(selector.labels.insert(key), || "duplicate case label".into())?;
        }
        Ok(script)
    }

    fn case_key(&mut self, node: Node<'a>, selector: &Selector) -> Result<String> {
        match (node.kind(), selector.enumeration) {
            ("identifier", Some(id)) => {
                let ordinal =
                    self.classes[id].enum_constants().position(|own| own.name == node.text());
                ordinal.map_or_else(
                    || node.error("an enum switch case label must be one of its constants"),
                    |own| Ok(own.to_string()),
                )
            }
            ("pattern" | "guard" | "null_literal", _) | (_, Some(_)) => node.beyond(),
            _ => match self.initial_value(node, &selector.ty)?.constant {
                Some(constant) => Ok(constant.script(None)),
                None => node.error("constant expression required"),
            },
        }
    }
}
