//! Loops. Each is one statement in the script, so that a label can stand before it.

use itertools::Itertools;

use super::Value;
use super::flow::{Flow, Target};
use crate::constant::Constant;
use crate::model::Type;
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::{Origin, Unit};

impl<'a> Unit<'a> {
    /// A part of a loop's head, with its line.
    fn head_part(
        &mut self,
        node: Node,
        work: impl FnOnce(&mut Self) -> Result<String>,
    ) -> Result<String> {
        let line = self.at_line(node).replace(';', ",");
        Ok(line + &work(self)?)
    }

    /// The test, and how things stand if it ends the loop.
    fn loop_test(&mut self, node: Option<Node<'a>>) -> Result<(String, Flow)> {
        let mut exit = Flow::DEAD;
        let Some(node) = node else { return Ok((String::new(), exit)) };
        let script = self.head_part(node, |unit| {
            let (test, when_false) = unit.condition(node)?;
            if test.constant != Some(Constant::Boolean(true)) {
                exit = when_false;
            }
            Ok(test.script)
        })?;
        Ok((script, exit))
    }

    /// The body, and how things stand at its `break`s. It looks at the clock now and then, since ending a
    /// Worker from outside takes far longer.
    fn loop_body(&mut self, node: Node<'a>, start: &str) -> Result<(String, Flow)> {
        let (body, jump) = self.with_target(Target::Loop, |unit| unit.branch(node.part("body")))?;
        self.function.flow.join(jump.continues);
        let tick = if self.is_library { "" } else { "if(--$fuel<0)$fuel=$tick();" };
        Ok((format!("{{{tick}{start}{body}}}"), jump.breaks))
    }

    /// `while`, or `for` with three parts.
    pub(super) fn test_first_loop(&mut self, node: Node<'a>) -> Result<String> {
        let mut start = Vec::new();
        for part in node.fields("init") {
            if part.kind() != "local_variable_declaration" {
                start.push(self.head_part(part, |unit| unit.effect(part))?);
            }
            for declarator in part.fields("declarator") {
                let script =
                    self.local_variable(part, declarator)?.trim_end_matches(';').to_owned();
                start.push(if self.is_library { script } else { script.replacen(';', ",", 1) });
            }
        }
        let (test, mut exit) = self.loop_test(node.field("condition"))?;
        let (body, breaks) = self.loop_body(node, "")?;
        let update = |own| self.head_part(own, |unit| unit.effect(own));
        let updates: Vec<_> = node.fields("update").into_iter().map(update).try_collect()?;
        exit.join(breaks);
        self.function.flow = exit;
        Ok(format!(
            "for({};{test};{}){body}",
            start.iter().filter(|own| !own.is_empty()).join(","),
            updates.join(",")
        ))
    }

    pub(super) fn do_loop(&mut self, node: Node<'a>) -> Result<String> {
        let (body, breaks) = self.loop_body(node, "")?;
        let comes_to_test = self.function.flow.is_reachable;
        let (test, mut exit) = self.loop_test(node.field("condition"))?;
        exit.is_reachable &= comes_to_test;
        exit.join(breaks);
        self.function.flow = exit;
        Ok(format!("do{body}while({test});"))
    }

    pub(super) fn each_loop(&mut self, node: Node<'a>) -> Result<String> {
        let line = self.at_line(node.part("value")).replace(';', ",");
        let (items, holder) = (self.value(node.part("value"))?, self.hidden_variable());
        let iterable = self.classes.as_supertype(&items.ty, self.classes.library["Iterable"]);
        let (head, item) = match (items.ty.element(), iterable) {
            (Some(element), _) => {
                let index = self.hidden_variable();
                let head = format!(
                    "{line}{holder}={},{index}=0;{index}<{holder}.length;{index}++",
                    items.script
                );
                (head, Value::new(format!("{holder}[{index}]"), element.clone()))
            }
            (_, Some(iterable)) => {
                let ty = iterable
                    .arguments()
                    .first()
                    .map_or(self.classes.named("Object"), |own| own.bound().clone());
                let head = format!(
                    "{line}{holder}={}.iterator$();{line}{holder}.hasNext$();",
                    items.script
                );
                (head, Value::new(format!("{holder}.next$()"), ty))
            }
            _ => return node.part("value").error("for-each not applicable to expression type"),
        };
        let ty: Type = if node.part("type").text() == "var" {
            item.ty.clone()
        } else {
            self.variable_type(node.part("type"), node)?
        };
        let item = self.assigned(node.part("value"), item, &ty)?.script;
        let id = self.declare_variable(node.part("name"), ty, Origin::Declaration)?;
        self.locals[id].is_final = node.has_modifier("final");
        let mut exit = self.function.flow.clone();
        let (body, breaks) =
            self.loop_body(node, &format!("{}={item};", self.locals[id].script_name))?;
        exit.join(breaks);
        self.function.flow = exit;
        Ok(format!("for({head}){body}"))
    }
}
